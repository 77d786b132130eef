//! The driver's queues and immediate lists, on their way into and out of the adapter.

use std::ptr::{null, null_mut};

use level_zero_sys::*;

use super::calls::ur;
use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NativeQueue {
    ImmediateList(ze_command_list_handle_t),
    CommandQueue(ze_command_queue_handle_t),
}

fn asynchronous(flags: ze_command_queue_flags_t) -> ze_command_queue_desc_t {
    ze_command_queue_desc_t {
        stype: ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
        mode: ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS,
        flags,
        ..Default::default()
    }
}

pub fn new_immediate_list(rig: &Rig, flags: ze_command_queue_flags_t) -> ze_command_list_handle_t {
    let (context, device) = (native_context(&rig.context), native_device(&rig.device));
    let mut list = null_mut();
    // SAFETY: the handles are live.
    unsafe {
        ze!(zeCommandListCreateImmediate(
            context,
            device,
            &asynchronous(flags),
            &mut list
        ))
    };
    list
}

pub fn new_command_queue(rig: &Rig) -> ze_command_queue_handle_t {
    let (context, device) = (native_context(&rig.context), native_device(&rig.device));
    let mut queue = null_mut();
    // SAFETY: the handles are live.
    unsafe {
        ze!(zeCommandQueueCreate(
            context,
            device,
            &asynchronous(0),
            &mut queue
        ))
    };
    queue
}

fn kind_in(is_immediate_list: &mut i32) -> ur_queue_native_desc_t {
    ur_queue_native_desc_t {
        stype: UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC,
        pNext: null(),
        pNativeData: std::ptr::from_mut(is_immediate_list).cast(),
    }
}

pub fn import_queue(
    rig: &Rig,
    native: NativeQueue,
    owned: bool,
    flags: ur_queue_flags_t,
) -> Result<Queue> {
    let (handle, mut is_immediate_list) = match native {
        NativeQueue::ImmediateList(list) => (list as usize, 1),
        NativeQueue::CommandQueue(queue) => (queue as usize, 0),
    };
    let mut kind = kind_in(&mut is_immediate_list);
    let mut properties = ur_queue_properties_t {
        stype: UR_STRUCTURE_TYPE_QUEUE_PROPERTIES,
        pNext: (&raw mut kind).cast(),
        flags,
    };
    let ownership = ur_queue_native_properties_t {
        stype: UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES,
        pNext: (&raw mut properties).cast(),
        isNativeHandleOwned: owned,
    };
    let (context, device) = (&rig.context, rig.device.raw());
    let queue = created(
        |out| ur! { context, urQueueCreateWithNativeHandle(handle, context.raw(), device, &ownership, out) },
    )?;
    // SAFETY: the call has given us this reference.
    Ok(unsafe { Queue::from_raw(queue) })
}

pub fn native_queue(queue: &Queue) -> Result<NativeQueue> {
    let (mut native, mut is_immediate_list) = (0, -1);
    let mut kind = kind_in(&mut is_immediate_list);
    ur! { queue, urQueueGetNativeHandle(queue.raw(), &mut kind, &mut native) }?;
    Ok(match is_immediate_list {
        0 => NativeQueue::CommandQueue(native as _),
        1 => NativeQueue::ImmediateList(native as _),
        other => panic!("the kind of native queue is {other}"),
    })
}

pub fn native_list(queue: &Queue) -> Result<ze_command_list_handle_t> {
    match native_queue(queue)? {
        NativeQueue::ImmediateList(list) => Ok(list),
        NativeQueue::CommandQueue(_) => panic!("the queue has no immediate list"),
    }
}

/// What a library such as oneMKL does: it appends straight to the list, here after `waits`.
pub fn append_native_copy(
    list: ze_command_list_handle_t,
    target: Span,
    source: Span,
    waits: &mut [ze_event_handle_t],
) {
    let count = waits.len() as u32;
    let waits = if count == 0 {
        null_mut()
    } else {
        waits.as_mut_ptr()
    };
    // SAFETY: the list is open, and the memory and events outlast the command.
    unsafe {
        ze!(zeCommandListAppendMemoryCopy(
            list,
            target.raw(),
            source.raw(),
            source.size(),
            null_mut(),
            count,
            waits
        ));
    }
}
