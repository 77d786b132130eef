//! Command lists. An immediate list submits each command; a regular list records them.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, OnceLock};

use level_zero_sys::*;
use parking_lot::Mutex;

use crate::command::{Command, Operation};
use crate::counts;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::event::Event;
use crate::graph::capture;
use crate::handle::{Ref, object};
use crate::lane::Task;
use crate::life::Use;
use crate::memory::Allocations;
use crate::mutable::Updatable;
use crate::options::{self, Profile};
use crate::queue::Queue;
use crate::strict::{self, Rule, rule, traps};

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
    pub commands: Vec<Arc<Command>>,
    pub closed: bool,
    /// By their places in `commands`.
    pub updatable: BTreeMap<usize, Updatable>,
}

impl Recording {
    pub fn require_open(&self) -> Result {
        ensure!(
            !self.closed,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the list is closed"
        );
        Ok(())
    }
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

    fn is_in_order(&self) -> bool {
        match &self.kind {
            ListKind::Immediate(queue) => queue.is_in_order(),
            ListKind::Regular { flags, .. } => flags & ZE_COMMAND_LIST_FLAG_IN_ORDER != 0,
        }
    }

    /// Whether kernels and transfers between two barriers may run in any order.
    fn reorders(&self) -> bool {
        options::get().seed.is_some() && !self.is_in_order() && !Profile::OneEngine.is_on()
    }

    pub fn task(&self, command: Arc<Command>) -> Task {
        Task {
            movable: self.reorders() && command.operation.is_work(),
            ..command.into()
        }
    }

    pub fn check_signal(&self, signal: Option<&Ref<Event>>) {
        rule!(
            Rule::CounterEvent,
            self.is_in_order() || !signal.is_some_and(|event| event.is_counter_based()),
            "only an in-order list can signal a counter-based event"
        );
    }

    fn check_reach(&self, operation: &Operation) {
        rule!(
            Rule::UnreachableMemory,
            operation
                .allocations()
                .filter_map(|allocation| allocation.home())
                .all(|home| self.device.reaches(home)),
            "the command names memory of a device to which the list's has no access"
        );
    }
}

impl Ref<List> {
    pub fn append(&self, command: Command) -> Result {
        let abilities = self.device.queue_group(self.ordinal)?.flags;
        ensure!(
            abilities & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE != 0
                || !matches!(*command.operation, Operation::Launch(_)),
            ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE,
            "a copy engine cannot run a kernel"
        );
        self.check_signal(command.signal.as_ref());
        self.check_reach(&command.operation);
        let Some(mut command) = capture::intercept(self, command)? else {
            return Ok(());
        };
        match &self.kind {
            ListKind::Immediate(queue) => {
                counts::APPENDED_IMMEDIATE.add(1);
                queue.submit(vec![self.task(Arc::new(command))], &[self.life()])
            }
            ListKind::Regular { recording, .. } => {
                let mut recording = recording.lock();
                recording.require_open()?;
                counts::APPENDED_REGULAR.add(1);
                if let Some(event) = &command.signal {
                    event.state.on_recorded();
                }
                let place = recording.commands.len();
                if let Some(updatable) = recording.updatable.get_mut(&place) {
                    updatable.on_appended(&command);
                }
                command.operation = traps::recorded(command.operation);
                command.first_waits = strict::is_on().then(OnceLock::new);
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
        capture::refuse(self, &waits, signal.as_ref())?;
        self.check_signal(signal.as_ref());
        let marker = |waits, signal| Arc::new(Command::new(waits, Operation::Nothing, signal));
        let before = (!waits.is_empty()).then(|| marker(waits, None));
        let after = signal.is_some().then(|| marker(Vec::new(), signal));
        self.queue()?
            .execute(before, lists, after, &[self.life()])?;
        counts::APPENDED_IMMEDIATE.add(1);
        Ok(())
    }

    pub fn close(&self) -> Result {
        if let ListKind::Regular { recording, .. } = &self.kind {
            let mut recording = recording.lock();
            recording.complete_drafts()?;
            recording.closed = true;
        }
        Ok(())
    }

    pub fn reset(&self) {
        self.life().expect_idle(Rule::ResetInUse);
        if let ListKind::Regular { recording, .. } = &self.kind {
            // Named, so that the commands are dropped after the lock.
            let _discarded = mem::take(&mut *recording.lock());
        }
    }

    pub fn add_tasks_to(&self, tasks: &mut Vec<Task>) -> Result {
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
        self.life().expect_idle(Rule::SubmitInUse);
        // Commands change places only within their list.
        let edge = || {
            self.reorders()
                .then(|| Command::alone(Operation::Nothing).into())
        };
        tasks.extend(edge());
        for command in &recording.commands {
            let mut task = self.task(command.clone());
            task.uses
                .extend(strict::is_on().then(|| Use::new(self.life())));
            tasks.push(task);
        }
        tasks.extend(edge());
        Ok(())
    }
}
