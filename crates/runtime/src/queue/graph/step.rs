//! A recorded command, which owns what it uses.

use std::sync::Arc;

use smallvec::SmallVec;

use super::StepEvents;
use crate::program::{DeviceKernel, Shape};
use crate::queue::command::{Command, Plain};
use crate::queue::tasks::HostTask;
use crate::ze::Address;

/// Most launches fit, and are then recorded with no allocation.
pub type Words = SmallVec<[u64; 8]>;

#[derive(Clone)]
pub enum Step {
    Launch {
        kernel: Arc<DeviceKernel>,
        shape: Shape,
        arguments: Words,
    },
    /// It does nothing, but an update may give it a range and keep its arguments.
    EmptyLaunch(Words),
    Fill {
        to: Address,
        size: usize,
        pattern: Vec<u8>,
    },
    Plain(Plain),
    HostTask(HostTask),
    /// These two enclose the steps of a command that has events.
    Await(Arc<StepEvents>),
    Signal(Arc<StepEvents>),
}

impl Step {
    /// `None` for a command that only the driver can record.
    #[inline]
    pub fn of(command: &Command) -> Option<Self> {
        Some(match *command {
            Command::Launch {
                kernel,
                shape,
                arguments,
            } => Self::Launch {
                kernel: kernel.clone(),
                shape,
                arguments: Words::from_slice(arguments),
            },
            Command::Fill { to, size, pattern } => Self::Fill {
                to,
                size,
                pattern: pattern.to_vec(),
            },
            Command::Plain(plain) => Self::Plain(plain),
            Command::List(_) | Command::Custom(_) => return None,
        })
    }

    /// `None` for a step that is no command of the driver's.
    #[inline]
    pub fn command(&self) -> Option<Command<'_>> {
        Some(match *self {
            Self::Launch {
                ref kernel,
                shape,
                ref arguments,
            } => Command::Launch {
                kernel,
                shape,
                arguments,
            },
            Self::Fill {
                to,
                size,
                ref pattern,
            } => Command::Fill { to, size, pattern },
            Self::Plain(plain) => Command::Plain(plain),
            Self::EmptyLaunch(_) => Command::Plain(Plain::Marker),
            Self::HostTask(_) | Self::Await(_) | Self::Signal(_) => return None,
        })
    }

    pub fn words(&self) -> &[u64] {
        match self {
            Self::Launch { arguments, .. } => arguments,
            _ => &[],
        }
    }

    /// Whether an update has at most changed the values of its arguments.
    pub fn has_the_form_of(&self, newer: &Self) -> bool {
        match (self, newer) {
            (
                Self::Launch {
                    kernel,
                    shape,
                    arguments,
                },
                Self::Launch {
                    kernel: new_kernel,
                    shape: new_shape,
                    arguments: new,
                },
            ) => {
                Arc::ptr_eq(kernel, new_kernel)
                    && shape == new_shape
                    && arguments.len() == new.len()
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(newer),
        }
    }

    pub fn arguments(&mut self) -> Option<&mut Words> {
        match self {
            Self::Launch { arguments, .. } | Self::EmptyLaunch(arguments) => Some(arguments),
            _ => None,
        }
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Launch { .. } | Self::EmptyLaunch(_) => "kernel",
            Self::Fill { .. } => "fill",
            Self::Plain(Plain::Marker) => "barrier",
            Self::Plain(Plain::Copy { .. } | Plain::CopyRegion { .. }) => "copy",
            Self::Plain(Plain::Prefetch { .. } | Plain::Advise { .. }) => "memory hint",
            Self::HostTask(_) => "host task",
            Self::Await(_) => "wait",
            Self::Signal(_) => "signal",
        }
    }
}
