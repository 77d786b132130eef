//! Command lists. An immediate list submits each command; a regular list records them.

use std::mem;
use std::sync::Arc;

use level_zero_sys::*;
use parking_lot::{Mutex, MutexGuard};

use crate::command::{Command, Operation};
use crate::counts;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::event::Event;
use crate::handle::{Ref, object};
use crate::memory::Allocations;
use crate::queue::Queue;

pub struct List {
    pub context: Ref<Context>,
    pub device: Ref<Device>,
    pub ordinal: u32,
    pub kind: ListKind,
}
object!(List, _ze_command_list_handle_t, LISTS, owned by context);

pub enum ListKind {
    Immediate(Queue),
    Regular {
        flags: ze_command_list_flags_t,
        mutable: bool,
        recording: Mutex<Recording>,
    },
}

#[derive(Default)]
pub struct Recording {
    commands: Vec<Arc<Command>>,
    closed: bool,
    /// The places of the commands that may be updated, in order. A command's ID is its place plus one.
    updatable: Vec<usize>,
}

/// A new value for an argument of a recorded launch, as `Kernel::set_argument` takes it.
pub struct ArgumentUpdate<'a> {
    pub command: u64,
    pub index: usize,
    pub size: usize,
    pub bytes: Option<&'a [u8]>,
}

impl List {
    pub fn allocations(&self) -> &Allocations {
        &self.context.driver.allocations
    }

    /// The queue inside an immediate list.
    pub fn queue(&self) -> Result<&Queue> {
        match &self.kind {
            ListKind::Immediate(queue) => Ok(queue),
            ListKind::Regular { .. } => Err(error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "the list is not immediate"
            )),
        }
    }

    pub fn append(&self, command: Command) -> Result {
        let abilities = self.device.queue_group(self.ordinal)?.flags;
        ensure!(
            abilities & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE != 0
                || !matches!(command.operation, Operation::Launch(_)),
            ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE,
            "a copy engine cannot run a kernel"
        );
        match &self.kind {
            ListKind::Immediate(queue) => {
                counts::APPENDED_IMMEDIATE.add(1);
                queue.submit([Arc::new(command)])
            }
            ListKind::Regular { recording, .. } => {
                let mut recording = recording.lock();
                ensure!(
                    !recording.closed,
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "the list is closed"
                );
                counts::APPENDED_REGULAR.add(1);
                if let Some(event) = &command.signal {
                    event.state.on_recorded();
                }
                recording.commands.push(Arc::new(command));
                Ok(())
            }
        }
    }

    /// Appends regular lists to this immediate one.
    pub fn append_lists(
        &self,
        waits: Vec<Ref<Event>>,
        lists: &[Ref<List>],
        signal: Option<Ref<Event>>,
    ) -> Result {
        let marker = |waits, signal| {
            Arc::new(Command {
                waits,
                operation: Operation::Nothing,
                signal,
            })
        };
        let before = (!waits.is_empty()).then(|| marker(waits, None));
        let after = signal.is_some().then(|| marker(Vec::new(), signal));
        self.queue()?.execute(before, lists, after)?;
        counts::APPENDED_IMMEDIATE.add(1);
        Ok(())
    }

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

    pub fn next_command_id(&self) -> Result<u64> {
        let mut recording = self.mutable_recording()?;
        ensure!(
            !recording.closed,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the list is closed"
        );
        let place = recording.commands.len();
        recording.updatable.push(place);
        Ok(place as u64 + 1)
    }

    /// Changes arguments of recorded launches, and leaves the list to be closed again. Submissions
    /// that are under way keep the old commands.
    pub fn update(&self, updates: &[ArgumentUpdate]) -> Result {
        let mut recording = self.mutable_recording()?;
        recording.closed = false;
        for update in updates {
            let place = (update.command as usize).wrapping_sub(1);
            let known = recording.updatable.binary_search(&place).is_ok();
            let command = recording.commands.get_mut(place).filter(|_| known);
            let Some(command) = command else {
                return Err(error!(
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "no command has the ID {}", update.command
                ));
            };
            let Operation::Launch(launch) = &command.operation else {
                return Err(error!(
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "command {} is not a launch", update.command
                ));
            };
            let launch = launch.with_argument(update.index, update.size, update.bytes)?;
            *command = Arc::new(Command {
                waits: command.waits.clone(),
                operation: Operation::Launch(launch),
                signal: command.signal.clone(),
            });
            counts::UPDATED_ARGUMENTS.add(1);
        }
        Ok(())
    }

    pub fn close(&self) {
        if let ListKind::Regular { recording, .. } = &self.kind {
            recording.lock().closed = true;
        }
    }

    pub fn reset(&self) {
        if let ListKind::Regular { recording, .. } = &self.kind {
            // Named, so that the commands are dropped after the lock.
            let _discarded = mem::take(&mut *recording.lock());
        }
    }

    pub fn copy_commands_to(&self, commands: &mut Vec<Arc<Command>>) -> Result {
        let ListKind::Regular { recording, .. } = &self.kind else {
            return Err(error!(
                ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE,
                "an immediate list cannot be submitted"
            ));
        };
        let recording = recording.lock();
        ensure!(
            recording.closed,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the list is not closed"
        );
        commands.extend_from_slice(&recording.commands);
        Ok(())
    }
}
