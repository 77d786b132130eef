//! Command queues and their fences. An immediate list has a queue inside it.

use std::sync::Arc;

use level_zero_sys::*;

use crate::command::Command;
use crate::counts;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure};
use crate::handle::{Ref, object};
use crate::list::List;
use crate::options::Profile;
use crate::scheduler::{SCHEDULER, Stream, Timeout};
use crate::signal::Signal;

pub struct Queue {
    pub context: Ref<Context>,
    pub ordinal: u32,
    pub index: u32,
    pub flags: ze_command_queue_flags_t,
    pub mode: ze_command_queue_mode_t,
    pub priority: ze_command_queue_priority_t,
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

    pub fn submit(&self, commands: impl IntoIterator<Item = Arc<Command>>) -> Result {
        SCHEDULER.submit(self.stream, commands)?;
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
    ) -> Result {
        ensure!(
            !lists.is_empty(),
            ZE_RESULT_ERROR_INVALID_SIZE,
            "there is no list to execute"
        );
        let mut commands = Vec::from_iter(before);
        for list in lists {
            list.copy_commands_to(&mut commands)?;
        }
        commands.extend(after);
        counts::SUBMITTED_LISTS.add(lists.len() as i64);
        self.submit(commands)
    }

    pub fn synchronize(&self, timeout: Timeout) -> Result {
        SCHEDULER.wait_for_stream(self.stream, timeout)
    }
}

pub struct Fence {
    pub queue: Ref<Queue>,
    pub signal: Signal,
}
object!(Fence, _ze_fence_handle_t, FENCES, owned by queue.context);
