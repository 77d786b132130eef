//! Updates to the commands of a mutable list. Each leaves the list to be closed again, and
//! submissions that are under way keep the old commands.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use level_zero_sys::*;
use parking_lot::MutexGuard;

use crate::command::{Command, Operation};
use crate::counts;
use crate::error::{Result, ensure, error};
use crate::event::Event;
use crate::handle::Ref;
use crate::kernel::{Draft, Kernel};
use crate::list::{List, ListKind, Recording};
use crate::strict::Rule;

/// What may change in a command whose ID was asked for with no flags.
const BY_DEFAULT: ze_mutable_command_exp_flags_t = ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS
    | ZE_MUTABLE_COMMAND_EXP_FLAG_GROUP_COUNT
    | ZE_MUTABLE_COMMAND_EXP_FLAG_GROUP_SIZE
    | ZE_MUTABLE_COMMAND_EXP_FLAG_GLOBAL_OFFSET
    | ZE_MUTABLE_COMMAND_EXP_FLAG_SIGNAL_EVENT
    | ZE_MUTABLE_COMMAND_EXP_FLAG_WAIT_EVENTS;

pub const OFFERED: ze_mutable_command_exp_flags_t =
    BY_DEFAULT | ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_INSTRUCTION;

/// What is known of a command that has an ID, which is its place in the list plus one.
pub struct Updatable {
    flags: ze_mutable_command_exp_flags_t,
    kernels: Vec<Ref<Kernel>>,
    /// Its events as appended. An update may empty their places and fill them again.
    signal: Option<Ref<Event>>,
    waits: Vec<Ref<Event>>,
    /// A launch whose kernel has changed. It need not be complete until the list is closed.
    draft: Option<Draft>,
}

impl Updatable {
    pub fn on_appended(&mut self, command: &Command) {
        (self.signal, self.waits) = (command.signal.clone(), command.waits.clone());
    }
}

pub enum Change<'a> {
    /// As [`Kernel::set_argument`] takes it.
    Argument {
        index: usize,
        size: usize,
        bytes: Option<&'a [u8]>,
    },
    GroupCount([u32; 3]),
    GroupSize([u32; 3]),
    GlobalOffset([u32; 3]),
}

impl Change<'_> {
    fn flag(&self) -> ze_mutable_command_exp_flags_t {
        match self {
            Self::Argument { .. } => ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS,
            Self::GroupCount(_) => ZE_MUTABLE_COMMAND_EXP_FLAG_GROUP_COUNT,
            Self::GroupSize(_) => ZE_MUTABLE_COMMAND_EXP_FLAG_GROUP_SIZE,
            Self::GlobalOffset(_) => ZE_MUTABLE_COMMAND_EXP_FLAG_GLOBAL_OFFSET,
        }
    }

    fn apply(&self, draft: &mut Draft) -> Result {
        match *self {
            Self::Argument { index, size, bytes } => {
                draft.set_argument(index, size, bytes)?;
                counts::UPDATED_ARGUMENTS.add(1);
            }
            Self::GroupCount(groups) => draft.groups = groups,
            Self::GroupSize(size) => draft.settings.group_size = size,
            Self::GlobalOffset(offset) => draft.settings.global_offset = offset,
        }
        Ok(())
    }
}

impl Recording {
    /// The command with this ID, if the client asked to change what `flag` stands for.
    fn find(
        &mut self,
        id: u64,
        flag: ze_mutable_command_exp_flags_t,
    ) -> Result<(&mut Arc<Command>, &mut Updatable)> {
        let place = (id as usize).wrapping_sub(1);
        let found = self
            .commands
            .get_mut(place)
            .zip(self.updatable.get_mut(&place));
        let (command, updatable) = found.ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "no command has the ID {id}"
            )
        })?;
        ensure!(
            updatable.flags & flag != 0,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the ID {id} was asked for without the flag {flag:#x}"
        );
        Ok((command, updatable))
    }

    /// Turns the launches whose kernels have changed into commands.
    pub fn complete_drafts(&mut self) -> Result {
        for (&place, updatable) in &mut self.updatable {
            if let Some(draft) = &updatable.draft {
                relaunch(&mut self.commands[place], draft.clone())?;
                updatable.draft = None;
            }
        }
        Ok(())
    }
}

fn draft_of(command: &Command) -> Result<Draft> {
    match &*command.operation {
        Operation::Launch(launch) => Ok(launch.draft()),
        _ => Err(error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the command is not a launch"
        )),
    }
}

fn relaunch(command: &mut Arc<Command>, draft: Draft) -> Result {
    Arc::make_mut(command).operation = Operation::Launch(draft.finish()?).into();
    Ok(())
}

/// The command, about to get other events. Their next submission counts as their first.
fn rewire(command: &mut Arc<Command>) -> &mut Command {
    let command = Arc::make_mut(command);
    command.first_waits.as_mut().map(OnceLock::take);
    command
}

fn check_replacement(original: &Event, replacement: Option<&Ref<Event>>) -> Result {
    let kind = |event: &Event| {
        let pool = event
            .pool
            .as_ref()
            .map(|pool| (pool.flags, pool.counter_based));
        (
            pool,
            event.counter_flags,
            event.signal_scope,
            event.wait_scope,
        )
    };
    ensure!(
        replacement.is_none_or(|event| kind(event) == kind(original)),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "the event differs in type, scope or flags from the one that it replaces"
    );
    Ok(())
}

impl Ref<List> {
    fn mutable_recording(&self) -> Result<MutexGuard<'_, Recording>> {
        match &self.kind {
            ListKind::Regular {
                mutable: true,
                recording,
                ..
            } => Ok(recording.lock()),
            _ => Err(error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "the list is not mutable"
            )),
        }
    }

    fn begin_update(&self) -> Result<MutexGuard<'_, Recording>> {
        let mut recording = self.mutable_recording()?;
        self.life().expect_idle(Rule::UpdateInUse);
        let commands = recording.commands.iter();
        commands.for_each(|command| command.expect_intact());
        recording.closed = false;
        Ok(recording)
    }

    /// `kernels` are those that the command may be changed to launch.
    pub fn next_command_id(
        &self,
        flags: ze_mutable_command_exp_flags_t,
        kernels: Vec<Ref<Kernel>>,
    ) -> Result<u64> {
        ensure!(
            flags & !OFFERED == 0,
            ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
            "no update has the flags {:#x}",
            flags & !OFFERED
        );
        let mut recording = self.mutable_recording()?;
        recording.require_open()?;
        let updatable = Updatable {
            flags: if flags == 0 { BY_DEFAULT } else { flags },
            kernels,
            signal: None,
            waits: Vec::new(),
            draft: None,
        };
        let place = recording.commands.len();
        recording.updatable.insert(place, updatable);
        Ok(place as u64 + 1)
    }

    /// Each launch is checked when all its changes are made, so their order does not matter.
    pub fn update_launches(&self, changes: &[(u64, Change)]) -> Result {
        let mut recording = self.begin_update()?;
        let mut drafts = BTreeMap::new();
        for (id, change) in changes {
            let (command, updatable) = recording.find(*id, change.flag())?;
            if let Some(draft) = &mut updatable.draft {
                change.apply(draft)?;
                continue;
            }
            let mut draft = drafts.remove(id).map_or_else(|| draft_of(command), Ok)?;
            change.apply(&mut draft)?;
            drafts.insert(*id, draft);
        }
        let mut drafts = drafts.into_iter();
        drafts.try_for_each(|(id, draft)| relaunch(&mut recording.commands[id as usize - 1], draft))
    }

    /// A launch that gets another kernel keeps its shape and loses its arguments.
    pub fn update_kernels(&self, changes: impl Iterator<Item = (u64, Ref<Kernel>)>) -> Result {
        let mut recording = self.begin_update()?;
        for (id, kernel) in changes {
            let (command, updatable) =
                recording.find(id, ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_INSTRUCTION)?;
            ensure!(
                updatable.kernels.contains(&kernel),
                ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE,
                "{} was not listed for the ID {id}",
                kernel.life()
            );
            let draft = updatable
                .draft
                .take()
                .map_or_else(|| draft_of(command), Ok)?;
            updatable.draft = Some(draft.with_kernel(kernel));
        }
        Ok(())
    }

    pub fn update_signal(&self, id: u64, signal: Option<Ref<Event>>) -> Result {
        let mut recording = self.begin_update()?;
        let (command, updatable) = recording.find(id, ZE_MUTABLE_COMMAND_EXP_FLAG_SIGNAL_EVENT)?;
        let original = updatable.signal.as_ref().ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "the command was appended without an event"
            )
        })?;
        check_replacement(original, signal.as_ref())?;
        if let Some(event) = &signal {
            event.state.on_recorded();
        }
        rewire(command).signal = signal;
        Ok(())
    }

    /// `waits` has an entry for each wait of the command as appended, or is `None` to remove all.
    pub fn update_waits(&self, id: u64, waits: Option<Vec<Option<Ref<Event>>>>) -> Result {
        let mut recording = self.begin_update()?;
        let (command, updatable) = recording.find(id, ZE_MUTABLE_COMMAND_EXP_FLAG_WAIT_EVENTS)?;
        let count = updatable.waits.len();
        let waits = waits.unwrap_or_else(|| vec![None; count]);
        ensure!(
            waits.len() == count,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "the command was appended with {count} waits, not {}",
            waits.len()
        );
        for (original, wait) in updatable.waits.iter().zip(&waits) {
            check_replacement(original, wait.as_ref())?;
        }
        rewire(command).waits = waits.into_iter().flatten().collect();
        Ok(())
    }
}
