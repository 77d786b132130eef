//! Commands that are held back. The storage is reused, so a steady queue does not allocate.

use std::ops::Range;
use std::sync::Arc;

use super::command::{Command, Plain};
use crate::event::Profile;
use crate::program::{DeviceKernel, Shape};
use crate::ze::Address;

/// How far back a launch looks for its kernel before taking another reference to it.
const RECENT_KERNELS: usize = 8;

#[derive(Default)]
pub struct Batch {
    records: Vec<Record>,
    /// Kernel arguments and fill patterns.
    words: Vec<u64>,
    kernels: Vec<Arc<DeviceKernel>>,
}

struct Record {
    action: Action,
    words: Range<usize>,
    profile: Option<Arc<Profile>>,
}

#[derive(Clone, Copy)]
enum Action {
    Launch {
        kernel: usize,
        shape: Shape,
    },
    Fill {
        to: Address,
        size: usize,
        pattern_size: usize,
    },
    Plain(Plain),
}

impl Batch {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn push(&mut self, command: Command, profile: Option<Arc<Profile>>) {
        let start = self.words.len();
        let action = match command {
            Command::Launch {
                kernel,
                shape,
                arguments,
            } => {
                self.words.extend_from_slice(arguments);
                Action::Launch {
                    kernel: self.index_of(kernel),
                    shape,
                }
            }
            Command::Fill { to, size, pattern } => {
                self.words.resize(start + pattern.len().div_ceil(8), 0);
                bytemuck::cast_slice_mut(&mut self.words[start..])[..pattern.len()]
                    .copy_from_slice(pattern);
                Action::Fill {
                    to,
                    size,
                    pattern_size: pattern.len(),
                }
            }
            Command::Plain(plain) => Action::Plain(plain),
        };
        self.records.push(Record {
            action,
            words: start..self.words.len(),
            profile,
        });
    }

    fn index_of(&mut self, kernel: &Arc<DeviceKernel>) -> usize {
        let mut recent = self.kernels.iter().enumerate().rev().take(RECENT_KERNELS);
        recent
            .find_map(|(index, known)| Arc::ptr_eq(known, kernel).then_some(index))
            .unwrap_or_else(|| {
                self.kernels.push(kernel.clone());
                self.kernels.len() - 1
            })
    }

    pub fn commands(&self) -> impl Iterator<Item = (Command<'_>, Option<&Arc<Profile>>)> {
        self.records.iter().map(|record| {
            let words = &self.words[record.words.clone()];
            let command = match record.action {
                Action::Launch { kernel, shape } => Command::Launch {
                    kernel: &self.kernels[kernel],
                    shape,
                    arguments: words,
                },
                Action::Fill {
                    to,
                    size,
                    pattern_size,
                } => Command::Fill {
                    to,
                    size,
                    pattern: &bytemuck::cast_slice(words)[..pattern_size],
                },
                Action::Plain(plain) => Command::Plain(plain),
            };
            (command, record.profile.as_ref())
        })
    }

    /// Empties the batch, and hands over the kernels that its commands use.
    pub fn clear(&mut self) -> impl Iterator<Item = Arc<DeviceKernel>> {
        self.records.clear();
        self.words.clear();
        self.kernels.drain(..)
    }
}
