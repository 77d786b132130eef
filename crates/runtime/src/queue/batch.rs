//! Commands that are held back. The storage is reused, so a steady queue does not allocate.

use std::ops::Range;
use std::sync::Arc;

use super::command::{Command, Plain};
use super::digest::Digest;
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
    /// By place in the batch, in order.
    profiles: Vec<(usize, Arc<Profile>)>,
}

#[derive(Clone, Copy)]
struct Record {
    action: Action,
    digest: Digest,
    /// An index into `kernels`, for a launch.
    kernel: u32,
    /// Where this record's words start.
    words: u32,
}

/// A command without its words. It holds nothing alive, so a replayed list can keep it.
#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Launch {
        identity: u64,
        shape: Shape,
        words: u32,
    },
    Fill {
        to: Address,
        size: usize,
        pattern_size: u32,
    },
    Plain(Plain),
}

impl Action {
    pub fn words(&self) -> usize {
        match *self {
            Self::Launch { words, .. } => words as usize,
            Self::Fill { pattern_size, .. } => (pattern_size as usize).div_ceil(8),
            Self::Plain(_) => 0,
        }
    }
}

/// Consecutive commands of a batch. Not empty.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    batch: &'a Batch,
    records: &'a [Record],
}

impl Batch {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    #[inline]
    pub fn push(&mut self, command: &Command, digest: Digest, profile: Option<&Arc<Profile>>) {
        let start = self.words.len();
        let (action, kernel) = match *command {
            Command::Launch {
                kernel,
                shape,
                arguments,
            } => {
                self.words.extend_from_slice(arguments);
                (
                    Action::Launch {
                        identity: kernel.identity(),
                        shape,
                        words: arguments.len() as u32,
                    },
                    self.index_of(kernel),
                )
            }
            Command::Fill { to, size, pattern } => {
                self.words.resize(start + pattern.len().div_ceil(8), 0);
                bytemuck::cast_slice_mut(&mut self.words[start..])[..pattern.len()]
                    .copy_from_slice(pattern);
                (
                    Action::Fill {
                        to,
                        size,
                        pattern_size: pattern.len() as u32,
                    },
                    0,
                )
            }
            Command::Plain(plain) => (Action::Plain(plain), 0),
            Command::List(_) | Command::Custom(_) => unreachable!("such a command is never held"),
        };
        if let Some(profile) = profile {
            self.profiles.push((self.records.len(), profile.clone()));
        }
        self.records.push(Record {
            action,
            digest,
            kernel: kernel as u32,
            words: start as u32,
        });
    }

    #[inline]
    fn index_of(&mut self, kernel: &Arc<DeviceKernel>) -> usize {
        let mut recent = self.kernels.iter().enumerate().rev().take(RECENT_KERNELS);
        recent
            .find_map(|(index, known)| Arc::ptr_eq(known, kernel).then_some(index))
            .unwrap_or_else(|| {
                self.kernels.push(kernel.clone());
                self.kernels.len() - 1
            })
    }

    pub fn run(&self, places: Range<usize>) -> Run<'_> {
        Run {
            batch: self,
            records: &self.records[places],
        }
    }

    pub fn profile(&self, place: usize) -> Option<&Arc<Profile>> {
        self.profiles
            .binary_search_by_key(&place, |entry| entry.0)
            .ok()
            .map(|index| &self.profiles[index].1)
    }

    /// Empties the batch, and hands over the kernels that its commands use.
    pub fn clear(&mut self) -> impl Iterator<Item = Arc<DeviceKernel>> {
        self.records.clear();
        self.words.clear();
        self.profiles.clear();
        self.kernels.drain(..)
    }
}

impl<'a> Run<'a> {
    pub fn len(self) -> usize {
        self.records.len()
    }

    pub fn digest(self) -> Digest {
        self.records
            .iter()
            .fold(Digest::default(), |digest, record| {
                digest.then(record.digest)
            })
    }

    pub fn actions(self) -> impl Iterator<Item = &'a Action> {
        self.records.iter().map(|record| &record.action)
    }

    /// The words of all its commands.
    pub fn words(self) -> &'a [u64] {
        let last = &self.records[self.len() - 1];
        &self.batch.words[self.records[0].words as usize..last.words as usize + last.action.words()]
    }

    pub fn commands(self) -> impl Iterator<Item = Command<'a>> {
        self.records.iter().map(move |record| {
            let words = &self.batch.words[record.words as usize..][..record.action.words()];
            match record.action {
                Action::Launch { shape, .. } => Command::Launch {
                    kernel: &self.batch.kernels[record.kernel as usize],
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
                    pattern: &bytemuck::cast_slice(words)[..pattern_size as usize],
                },
                Action::Plain(plain) => Command::Plain(plain),
            }
        })
    }
}
