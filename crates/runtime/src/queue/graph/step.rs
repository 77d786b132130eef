//! Recorded commands, which own what they use.

use std::ops::Range;
use std::sync::Arc;

use super::StepEvents;
use crate::program::{DeviceKernel, Shape, inherit_arguments, overwrite_arguments};
use crate::queue::command::{Command, Plain};
use crate::queue::tasks::HostTask;
use crate::ze::Address;

/// A command without its arguments.
#[derive(Clone)]
pub enum Form {
    Launch {
        kernel: Arc<DeviceKernel>,
        shape: Shape,
    },
    /// It does nothing, but an update may give it a range and keep its arguments.
    EmptyLaunch,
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

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub form: &'a Form,
    pub arguments: &'a [u64],
}

/// A clone copies only the arguments, and shares the forms until one of those changes.
#[derive(Clone, Default)]
pub struct Steps {
    forms: Arc<Vec<(Form, Range<usize>)>>,
    words: Vec<u64>,
    /// How many of the words no step names any more.
    unused: usize,
}

impl Form {
    /// Splits a command from its arguments. `None` for one that only the driver can record.
    #[inline]
    pub fn of<'a>(command: &Command<'a>) -> Option<(Self, &'a [u64])> {
        Some(match *command {
            Command::Launch {
                kernel,
                shape,
                arguments,
            } => (
                Self::Launch {
                    kernel: kernel.clone(),
                    shape,
                },
                arguments,
            ),
            Command::Fill { to, size, pattern } => (
                Self::Fill {
                    to,
                    size,
                    pattern: pattern.to_vec(),
                },
                &[],
            ),
            Command::Plain(plain) => (Self::Plain(plain), &[]),
            Command::List(_) | Command::Custom(_) => return None,
        })
    }

    fn is_the_launch(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Launch { kernel, shape }, Self::Launch { kernel: same, shape: alike })
            if Arc::ptr_eq(kernel, same) && shape == alike)
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Launch { .. } | Self::EmptyLaunch => "kernel",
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

impl<'a> Step<'a> {
    /// `None` for a step that is no command of the driver's.
    #[inline]
    pub fn command(self) -> Option<Command<'a>> {
        Some(match *self.form {
            Form::Launch { ref kernel, shape } => Command::Launch {
                kernel,
                shape,
                arguments: self.arguments,
            },
            Form::Fill {
                to,
                size,
                ref pattern,
            } => Command::Fill { to, size, pattern },
            Form::Plain(plain) => Command::Plain(plain),
            Form::EmptyLaunch => Command::Plain(Plain::Marker),
            Form::HostTask(_) | Form::Await(_) | Form::Signal(_) => return None,
        })
    }
}

impl Steps {
    pub fn len(&self) -> usize {
        self.forms.len()
    }

    pub fn is_empty(&self) -> bool {
        self.forms.is_empty()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Step<'_> {
        let (form, words) = &self.forms[index];
        Step {
            form,
            arguments: &self.words[words.clone()],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Step<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Whether at most the values of arguments differ.
    pub fn has_the_forms_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.forms, &other.forms)
    }

    #[inline]
    pub fn push(&mut self, form: Form, arguments: &[u64]) {
        let words = append(&mut self.words, arguments);
        Arc::make_mut(&mut self.forms).push((form, words));
    }

    pub fn truncate(&mut self, length: usize) {
        Arc::make_mut(&mut self.forms).truncate(length);
    }

    /// Replaces a launch. With `inherit`, the new one takes the arguments that it lacks from the old.
    pub fn replace(&mut self, index: usize, form: Form, arguments: &[u64], inherit: bool) {
        let (old_form, old) = &self.forms[index];
        let old = &mut self.words[old.clone()];
        if inherit && old_form.is_the_launch(&form) && overwrite_arguments(old, arguments) {
            return;
        }
        self.unused += old.len();
        let arguments = inherit_arguments(if inherit { old } else { &[] }, arguments);
        let forms = Arc::make_mut(&mut self.forms);
        forms[index] = (form, append(&mut self.words, &arguments));
        if self.unused > self.words.len() / 2 + forms.len() {
            let scattered = std::mem::take(&mut self.words);
            for (_, words) in forms {
                *words = append(&mut self.words, &scattered[words.clone()]);
            }
            self.unused = 0;
        }
    }
}

#[inline]
fn append(words: &mut Vec<u64>, more: &[u64]) -> Range<usize> {
    words.extend_from_slice(more);
    words.len() - more.len()..words.len()
}
