//! Command queues and fences.

use level_zero_sys::*;

use super::convert::{Out, objects};
use crate::command::{Command, Operation};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure};
use crate::handle::Ref;
use crate::queue::{Fence, Queue};
use crate::scheduler::{SCHEDULER, Timeout};
use crate::signal::Signal;
use crate::strict::{Rule, output};

pub fn zeCommandQueueCreate(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &ze_command_queue_desc_t,
    out: Out<ze_command_queue_handle_t>,
) -> Result {
    out.create(Queue::new(context, &device, desc)?)
}

pub fn zeCommandQueueDestroy(queue: Ref<Queue>) -> Result {
    queue.expect_childless(|fence: &Fence| Some(&fence.queue));
    queue.destroy()
}

pub unsafe fn zeCommandQueueExecuteCommandLists(
    queue: Ref<Queue>,
    count: u32,
    lists: *mut ze_command_list_handle_t,
    fence: Option<Ref<Fence>>,
) -> Result {
    ensure!(
        fence
            .as_ref()
            .is_none_or(|fence| fence.queue.handle() == queue.handle()),
        ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT,
        "the fence belongs to another queue"
    );
    let users = Vec::from_iter(fence.iter().map(Ref::life).chain([queue.life()]));
    let set_fence = fence
        .as_ref()
        .map(|fence| Command::alone(Operation::Set(fence.signal.clone())));
    // SAFETY: the API's contract.
    queue.execute(None, &unsafe { objects(lists, count) }?, set_fence, &users)
}

pub fn zeCommandQueueSynchronize(queue: Ref<Queue>, timeout: Timeout) -> Result {
    queue.synchronize(timeout)
}

pub fn zeCommandQueueGetOrdinal(queue: Ref<Queue>, out: Out<u32>) -> Result {
    out.write(queue.ordinal)
}

pub fn zeCommandQueueGetIndex(queue: Ref<Queue>, out: Out<u32>) -> Result {
    out.write(queue.index)
}

pub fn zeCommandQueueGetFlags(queue: Ref<Queue>, out: Out<ze_command_queue_flags_t>) -> Result {
    out.write(queue.flags)
}

pub fn zeCommandQueueGetMode(queue: Ref<Queue>, out: Out<ze_command_queue_mode_t>) -> Result {
    out.write(queue.mode)
}

pub fn zeCommandQueueGetPriority(
    queue: Ref<Queue>,
    out: Out<ze_command_queue_priority_t>,
) -> Result {
    out.write(queue.priority)
}

pub fn zeFenceCreate(
    queue: Ref<Queue>,
    desc: &ze_fence_desc_t,
    out: Out<ze_fence_handle_t>,
) -> Result {
    let signalled = desc.flags & ZE_FENCE_FLAG_SIGNALED != 0;
    out.create(Fence {
        queue,
        signal: if signalled {
            Signal::already_set()
        } else {
            Signal::default()
        },
    })
}

pub fn zeFenceDestroy(fence: Ref<Fence>) -> Result {
    fence.destroy()
}

pub fn zeFenceHostSynchronize(fence: Ref<Fence>, timeout: Timeout) -> Result {
    SCHEDULER
        .wait_until(timeout, || fence.signal.is_set())
        .map(|()| output::release())
}

pub fn zeFenceQueryStatus(fence: Ref<Fence>) -> Result {
    SCHEDULER.wait_until(Timeout::POLL, || fence.signal.is_set())
}

pub fn zeFenceReset(fence: Ref<Fence>) -> Result {
    fence.life().expect_idle(Rule::ResetInUse);
    fence.signal.clear();
    Ok(())
}
