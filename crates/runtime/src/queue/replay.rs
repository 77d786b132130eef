//! Closed lists that are submitted again when their commands recur, with changed arguments patched.
//!
//! A list here holds no events, keeps no kernel or memory alive, and is used only while idle. It names
//! kernels by identities that are never reused, and is dropped once any memory has been freed.

use super::batch::{Action, Run};
use super::command::Command;
use super::digest::{Digest, Recent};
use crate::program::patch_arguments;
use crate::{Device, Result, ze};

/// Enough to fill the window of commands in flight. It bounds the cache at 16,384 commands.
const MOST_LISTS: usize = 64;
/// Building a list for replay costs over twice what plain encoding does, so it is paid for from what
/// earlier replays have saved. Credit is in units of one plainly encoded command.
const MOST_CREDIT: usize = 32_768;
const BUILD_COST: usize = 2;
/// Plain commands that earn one unit. This bounds the loss on work that only seems to repeat at 3%.
const PLAIN_PER_CREDIT: usize = 32;

pub struct Recording {
    pub list: ze::List,
    digest: Digest,
    actions: Vec<Action>,
    words: Vec<u64>,
    /// One for each action, if the list can be patched.
    ids: Vec<ze::CommandId>,
    /// The command after which the list is idle.
    last_use: u64,
}

/// What to do with a run of commands.
pub enum Plan {
    /// It matches this list, which is idle.
    Reuse(Recording),
    /// It has come up before, so build a list to keep.
    Record,
    /// It matches a list that will be idle after this command.
    Busy(u64),
    Encode,
}

pub struct Replay {
    device: &'static Device,
    patches: bool,
    recordings: Vec<Recording>,
    /// Dropped from the cache, perhaps while running. The queue retires them.
    pub evicted: Vec<ze::List>,
    seen: Recent<256>,
    credit: usize,
    frees: u64,
    buffer: ze::PatchBuffer,
}

impl Replay {
    pub fn new(device: &'static Device) -> Self {
        Self {
            device,
            patches: device.properties().mutable_arguments,
            recordings: Vec::new(),
            evicted: Vec::new(),
            seen: Recent::default(),
            credit: MOST_CREDIT,
            frees: ze::frees(),
            buffer: ze::PatchBuffer::default(),
        }
    }

    /// Takes the best idle match out of the cache, or says why there is none.
    pub fn find(&mut self, digest: Digest, completed: u64) -> Plan {
        if self.frees != ze::frees() {
            self.frees = ze::frees();
            self.evicted
                .extend(self.recordings.drain(..).map(|recording| recording.list));
        }
        let patches = self.patches;
        let fits = |known: &Digest| {
            if patches {
                known.structure == digest.structure
            } else {
                *known == digest
            }
        };
        let likeness = |known: &Recording| {
            (
                known.digest == digest,
                known.digest.binding == digest.binding,
                known.last_use,
            )
        };
        let matches = || {
            self.recordings
                .iter()
                .enumerate()
                .filter(|(_, known)| fits(&known.digest))
        };
        let best = matches()
            .filter(|(_, known)| known.last_use <= completed)
            .max_by_key(|(_, known)| likeness(known));
        let oldest = matches().map(|(_, known)| known.last_use).min();
        match (best, oldest) {
            // Layers that differ only in their pointers are cheaper with a list each, while there is room.
            (Some((_, known)), _)
                if known.digest.binding != digest.binding
                    && self.recordings.len() < MOST_LISTS / 2
                    && self.credit > MOST_CREDIT / 2
                    && self.seen.insert(digest.binding) =>
            {
                Plan::Record
            }
            (Some((index, _)), _) => Plan::Reuse(self.recordings.swap_remove(index)),
            (None, Some(last_use)) => Plan::Busy(last_use),
            (None, None)
                if self.seen.insert(if patches {
                    digest.structure
                } else {
                    digest.content
                }) =>
            {
                Plan::Record
            }
            (None, None) => Plan::Encode,
        }
    }

    /// Brings a recording up to date with `run`. `None` if it cannot be, and the recording is dropped.
    pub fn adapt(
        &mut self,
        mut recording: Recording,
        run: Run,
        digest: Digest,
    ) -> Option<Recording> {
        let words = run.words();
        let same_actions = recording.actions.len() == run.len()
            && recording
                .actions
                .iter()
                .zip(run.actions())
                .all(|(a, b)| a == b);
        if same_actions && (recording.words == words || self.patch(&mut recording, words)) {
            recording.digest = digest;
            self.credit = MOST_CREDIT.min(self.credit + run.len());
            return Some(recording);
        }
        self.evicted.push(recording.list);
        None
    }

    fn patch(&mut self, recording: &mut Recording, words: &[u64]) -> bool {
        let mut patch = self.buffer.start();
        let mut start = 0;
        let possible = self.patches
            && recording
                .actions
                .iter()
                .zip(&recording.ids)
                .all(|(action, &id)| {
                    let range = start..start + action.words();
                    start = range.end;
                    let (old, new) = (&recording.words[range.clone()], &words[range]);
                    match action {
                        Action::Launch { .. } => {
                            patch_arguments(old, new, |index, value| patch.set(id, index, value))
                        }
                        _ => old == new,
                    }
                });
        recording.words.copy_from_slice(words);
        possible
            && patch
                .apply(&mut recording.list, self.frees)
                .inspect_err(|error| log::info!("cannot patch a list: {error}"))
                == Ok(true)
    }

    /// Encodes `run` into a list to keep. `None` if there is no credit or no idle list to make room.
    pub fn record(
        &mut self,
        context: &ze::Context,
        run: Run,
        digest: Digest,
        completed: u64,
    ) -> Result<Option<Recording>> {
        let Some(credit) = self.credit.checked_sub(BUILD_COST * run.len()) else {
            return Ok(None);
        };
        let mut list = if self.recordings.len() < MOST_LISTS {
            if self.patches {
                ze::List::mutable(context, &self.device.driver)
            } else {
                ze::List::regular(context, &self.device.driver)
            }?
        } else {
            let oldest = self
                .recordings
                .iter()
                .map(|known| known.last_use)
                .zip(0..)
                .min();
            let Some((_, index)) = oldest.filter(|&(last_use, _)| last_use <= completed) else {
                return Ok(None);
            };
            let mut list = self.recordings.swap_remove(index).list;
            list.reset().map(|()| list)?
        };
        self.credit = credit;
        let mut ids = Vec::new();
        for command in run.commands() {
            if self.patches {
                ids.push(if matches!(command, Command::Launch { .. }) {
                    list.name_next_launch()?
                } else {
                    ze::CommandId::default()
                });
            }
            command.encode(&mut list, self.device, ze::Edges::default())?;
        }
        list.close()?;
        Ok(Some(Recording {
            list,
            digest,
            actions: run.actions().copied().collect(),
            words: run.words().to_vec(),
            ids,
            last_use: 0,
        }))
    }

    /// Puts back a recording that has just been submitted, as the commands up to `last_use`.
    pub fn keep(&mut self, recording: Recording, last_use: u64) {
        self.recordings.push(Recording {
            last_use,
            ..recording
        });
    }

    pub fn note_encoded(&mut self, commands: usize) {
        self.credit = MOST_CREDIT.min(self.credit + commands.div_ceil(PLAIN_PER_CREDIT));
    }
}
