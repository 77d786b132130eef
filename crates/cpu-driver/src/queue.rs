//! Command queues and their fences. An immediate list has a queue inside it.

use std::sync::Arc;

use level_zero_sys::*;

use crate::command::Command;
use crate::counts;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure};
use crate::handle::{Ref, object};
use crate::lane::Task;
use crate::life::{Life, Use};
use crate::list::List;
use crate::options::Profile;
use crate::scheduler::{SCHEDULER, Stream, Timeout};
use crate::signal::Signal;
use crate::strict::{self, Rule, output, rule, traps};

pub struct Queue {
    pub context: Ref<Context>,
    pub ordinal: u32,
    pub index: u32,
    pub flags: ze_command_queue_flags_t,
    pub mode: ze_command_queue_mode_t,
    pub priority: ze_command_queue_priority_t,
    /// As in [`Device`].
    root: usize,
    stream: Stream,
}
object!(Queue, _ze_command_queue_handle_t, QUEUES, owned by context);

impl Queue {
    pub fn new(
        context: Ref<Context>,
        device: &Device,
        desc: &ze_command_queue_desc_t,
    ) -> Result<Self> {
        let &ze_command_queue_desc_t {
            ordinal,
            index,
            flags,
            mode,
            priority,
            ..
        } = desc;
        ensure!(
            index < device.queue_group(ordinal)?.numQueues,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "queue group {ordinal} has no queue {index}"
        );
        Ok(Self {
            context,
            ordinal,
            index,
            flags,
            mode,
            priority,
            root: device.root,
            stream: if Profile::OneEngine.is_on() {
                Stream::Engine {
                    device: device.root,
                    group: ordinal,
                }
            } else {
                Stream::unique()
            },
        })
    }

    pub fn is_in_order(&self) -> bool {
        self.flags & ZE_COMMAND_QUEUE_FLAG_IN_ORDER != 0
    }

    /// `users` are the handles, besides the context's, that are busy until the tasks have finished.
    pub fn submit(&self, mut tasks: Vec<Task>, users: &[&Arc<Life>]) -> Result {
        for Task { command, uses, .. } in &mut tasks {
            if strict::is_on() {
                command.expect_intact();
                let lives = command.needs().chain(users.iter().copied());
                uses.extend(lives.chain([self.context.life()]).map(Use::new));
            }
            traps::migrate(&command.operation, &self.context.driver.allocations);
        }
        SCHEDULER.submit(self.stream, tasks)?;
        if self.mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS {
            self.synchronize(Timeout::NEVER)?;
        }
        Ok(())
    }

    /// Submits closed regular lists, between two optional commands.
    pub fn execute(
        &self,
        before: Option<Arc<Command>>,
        lists: &[Ref<List>],
        after: Option<Arc<Command>>,
        users: &[&Arc<Life>],
    ) -> Result {
        ensure!(
            !lists.is_empty(),
            ZE_RESULT_ERROR_INVALID_SIZE,
            "there is no list to execute"
        );
        let mut tasks = Vec::from_iter(before.map(Task::from));
        for list in lists {
            rule!(
                Rule::WrongEngine,
                (list.device.root, list.ordinal) == (self.root, self.ordinal),
                "{} is for another device or queue group",
                list.life()
            );
            list.add_tasks_to(&mut tasks)?;
        }
        tasks.extend(after.map(Task::from));
        counts::SUBMITTED_LISTS.add(lists.len() as i64);
        self.submit(tasks, users)
    }

    pub fn synchronize(&self, timeout: Timeout) -> Result {
        SCHEDULER
            .wait_for_stream(self.stream, timeout)
            .map(|()| output::release())
    }
}

pub struct Fence {
    pub queue: Ref<Queue>,
    pub signal: Signal,
}
object!(Fence, _ze_fence_handle_t, FENCES, owned by queue.context);
