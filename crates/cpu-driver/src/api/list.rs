//! The life of a command list. What goes into one is in [`super::append`].

use level_zero_sys::*;

use super::chain::find;
use super::convert::Out;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, error};
use crate::features;
use crate::graph::capture;
use crate::handle::Ref;
use crate::list::{List, ListKind};
use crate::queue::Queue;
use crate::scheduler::Timeout;

pub unsafe fn zeCommandListCreate(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &ze_command_list_desc_t,
    out: Out<ze_command_list_handle_t>,
) -> Result {
    let ordinal = desc.commandQueueGroupOrdinal;
    device.queue_group(ordinal)?;
    // SAFETY: the API's contract.
    let mutable = unsafe { find::<ze_mutable_command_list_exp_desc_t>(desc.pNext) }.is_some();
    if mutable {
        features::require(ZE_MUTABLE_COMMAND_LIST_EXP_NAME)?;
    }
    let kind = ListKind::Regular {
        mutable,
        flags: desc.flags,
        recording: Default::default(),
    };
    out.create(List {
        context,
        device,
        ordinal,
        kind,
    })
}

pub fn zeCommandListCreateImmediate(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &ze_command_queue_desc_t,
    out: Out<ze_command_list_handle_t>,
) -> Result {
    let kind = ListKind::Immediate(Queue::new(context.clone(), &device, desc)?);
    out.create(List {
        context,
        device,
        ordinal: desc.ordinal,
        kind,
    })
}

pub fn zeCommandListDestroy(list: Ref<List>) -> Result {
    let graph = capture::graph_of(&list);
    list.destroy()?;
    // Its capture could not be joined or ended any more.
    _ = graph.inspect(capture::abandon);
    Ok(())
}

pub fn zeCommandListClose(list: Ref<List>) -> Result {
    list.close()
}

pub fn zeCommandListReset(list: Ref<List>) -> Result {
    list.reset();
    Ok(())
}

pub fn zeCommandListHostSynchronize(list: Ref<List>, timeout: Timeout) -> Result {
    capture::refuse(&list, &[], None)?;
    list.queue()?.synchronize(timeout)
}

pub fn zeCommandListGetDeviceHandle(list: Ref<List>, out: Out<ze_device_handle_t>) -> Result {
    out.write(list.device.handle())
}

pub fn zeCommandListGetContextHandle(list: Ref<List>, out: Out<ze_context_handle_t>) -> Result {
    out.write(list.context.handle())
}

pub fn zeCommandListGetOrdinal(list: Ref<List>, out: Out<u32>) -> Result {
    out.write(list.ordinal)
}

pub fn zeCommandListIsImmediate(list: Ref<List>, out: Out<ze_bool_t>) -> Result {
    out.write(matches!(list.kind, ListKind::Immediate(_)).into())
}

pub fn zeCommandListGetFlags(list: Ref<List>, out: Out<ze_command_list_flags_t>) -> Result {
    match list.kind {
        ListKind::Regular { flags, .. } => out.write(flags),
        ListKind::Immediate(_) => Err(error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the list is immediate"
        )),
    }
}

pub fn zeCommandListImmediateGetIndex(list: Ref<List>, out: Out<u32>) -> Result {
    out.write(list.queue()?.index)
}

pub fn zeCommandListImmediateGetFlags(
    list: Ref<List>,
    out: Out<ze_command_queue_flags_t>,
) -> Result {
    out.write(list.queue()?.flags)
}

pub fn zeCommandListImmediateGetMode(list: Ref<List>, out: Out<ze_command_queue_mode_t>) -> Result {
    out.write(list.queue()?.mode)
}

pub fn zeCommandListImmediateGetPriority(
    list: Ref<List>,
    out: Out<ze_command_queue_priority_t>,
) -> Result {
    out.write(list.queue()?.priority)
}
