//! Queues, and the commands that only order other commands.

use ferroze_runtime::ze::Engine;
use ferroze_runtime::ze::sys::{
    ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH, ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW,
};
use ferroze_runtime::{self as runtime, NativeQueue, Order, QueueOptions};
use ur_sys::*;

use super::{Context, Device, Event, publish, require, reusable};
use crate::abi::{Answered, Chain, FromAbi, Info, Out, Owned, Ref, Result, WaitList, native};

pub struct Queue {
    pub(super) inner: runtime::Queue,
    pub(super) flags: ur_queue_flags_t,
    pub(super) begun: std::sync::Arc<super::Unclaimed>,
    pub(super) context: Owned<Context>,
}

/// Where a command's event goes, if the caller wants one.
pub(super) type OutEvent<'a> = Option<Out<'a, ur_event_handle_t>>;

/// The steps that every enqueue call shares, around `command`.
#[inline]
pub(super) fn enqueue(
    queue: Ref<Queue>,
    kind: ur_command_t,
    blocking: bool,
    waits: WaitList,
    out: OutEvent,
    command: impl FnOnce(&runtime::Queue, Order) -> runtime::Result<Option<runtime::Event>>,
) -> Result {
    let order = queue.inner.order(
        waits.0.iter().map(|event| &event.get().inner),
        blocking || out.is_some(),
    )?;
    let Some(inner) = command(&queue.inner, order)? else {
        return Ok(());
    };
    if blocking {
        inner.wait()?;
    }
    out.map_or(Ok(()), |out| {
        publish(
            out,
            Event {
                inner,
                kind,
                context: queue.context.raw() as usize,
                queue: queue.raw() as usize,
            },
        )
    })
}

fn create(
    context: Ref<Context>,
    device: &Device,
    flags: ur_queue_flags_t,
    index: Option<u32>,
    native: Option<NativeQueue<runtime::ze::Native>>,
    queue: Out<ur_queue_handle_t>,
) -> Result {
    let has = |wanted| flags & wanted == wanted;
    require(
        flags & UR_QUEUE_FLAGS_MASK == 0,
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    let contradictory = has(UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH)
        || has(UR_QUEUE_FLAG_SUBMISSION_BATCHED | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE);
    require(
        !contradictory && !has(UR_QUEUE_FLAG_ON_DEVICE),
        UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES,
    )?;
    require(
        index.is_none_or(|index| index < device.inner.properties().compute_group.numQueues),
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    let priority = (has(UR_QUEUE_FLAG_PRIORITY_LOW)
        .then_some(ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW))
    .or(has(UR_QUEUE_FLAG_PRIORITY_HIGH).then_some(ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH));
    let options = QueueOptions {
        profiling: has(UR_QUEUE_FLAG_PROFILING_ENABLE),
        immediate: has(UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE),
        engine: Engine { index, priority },
    };
    let inner = runtime::Queue::new(&context.inner, device.inner, options, native)?;
    publish(
        queue,
        Queue {
            inner,
            flags,
            begun: Default::default(),
            context: context.share(),
        },
    )
}

pub fn urQueueCreate(
    context: Ref<Context>,
    device: Ref<Device>,
    properties: Chain<ur_queue_properties_t>,
    queue: Out<ur_queue_handle_t>,
) -> Result {
    let index = properties
        .find()
        .map(|index: &ur_queue_index_properties_t| index.computeIndex);
    create(
        context,
        &device,
        properties.head().map_or(0, |properties| properties.flags),
        index,
        None,
        queue,
    )
}

/// # Safety
/// The native data, if any, is an `i32`. `handle` is a live immediate list if that is 1 or absent, and
/// otherwise a live command queue.
pub unsafe fn urQueueCreateWithNativeHandle(
    handle: ur_native_handle_t,
    context: Ref<Context>,
    device: Option<Ref<Device>>,
    properties: Chain<ur_queue_native_properties_t>,
    queue: Out<ur_queue_handle_t>,
) -> Result {
    // SAFETY: the caller's promise.
    let (handle, is_immediate_list) = unsafe {
        let data = properties
            .find()
            .and_then(|description: &ur_queue_native_desc_t| {
                description.pNativeData.cast::<i32>().as_ref()
            });
        (
            native(
                handle,
                properties
                    .head()
                    .map(|properties| properties.isNativeHandleOwned),
            )?,
            data.is_none_or(|&kind| kind == 1),
        )
    };
    let native = if is_immediate_list {
        NativeQueue::ImmediateList(handle)
    } else {
        NativeQueue::CommandQueue(handle)
    };
    let device = device.unwrap_or(Device::of(context.inner.devices()[0]).as_ref());
    let flags = properties
        .find()
        .map_or(0, |properties: &ur_queue_properties_t| properties.flags);
    create(context, &device, flags, None, Some(native), queue)
}

/// # Safety
/// The native data, if any, is an `i32`. It is set to 1 for an immediate list, and 0 for a command queue.
pub unsafe fn urQueueGetNativeHandle(
    queue: Ref<Queue>,
    description: Option<&ur_queue_native_desc_t>,
    native: Out<ur_native_handle_t>,
) -> Result {
    let (handle, is_immediate_list) = match queue.inner.native()? {
        NativeQueue::ImmediateList(list) => (list, true),
        NativeQueue::CommandQueue(queue) => (queue, false),
    };
    native.write(handle);
    let data = description.map_or(std::ptr::null_mut(), |description| description.pNativeData);
    // SAFETY: the caller's promise.
    if let Some(kind) = unsafe { data.cast::<i32>().as_mut() } {
        *kind = is_immediate_list.into();
    }
    Ok(())
}

pub fn urQueueGetInfo(
    queue: Ref<Queue>,
    property: ur_queue_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_QUEUE_INFO_CONTEXT => info.value(queue.context.raw()),
        UR_QUEUE_INFO_DEVICE => info.value(Device::of(queue.inner.device()).raw()),
        UR_QUEUE_INFO_FLAGS => info.value(queue.flags),
        UR_QUEUE_INFO_REFERENCE_COUNT => info.value(queue.reference_count()),
        UR_QUEUE_INFO_EMPTY => info.value(queue.inner.is_empty()?),
        // The rest concern queues on the device.
        _ => Err(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION.into()),
    }
}

pub fn urQueueFinish(queue: Ref<Queue>) -> Result {
    Ok(queue.inner.finish()?)
}

pub fn urDeviceWaitExp(device: Ref<Device>) -> Result {
    Ok(device.inner.wait()?)
}

pub fn urQueueFlush(queue: Ref<Queue>) -> Result {
    Ok(queue.inner.flush()?)
}

pub fn urEnqueueEventsWait(queue: Ref<Queue>, waits: WaitList, event: OutEvent) -> Result {
    enqueue(
        queue,
        UR_COMMAND_EVENTS_WAIT,
        false,
        waits,
        event,
        runtime::Queue::marker,
    )
}

pub fn urEnqueueEventsWaitWithBarrier(
    queue: Ref<Queue>,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    enqueue(
        queue,
        UR_COMMAND_EVENTS_WAIT_WITH_BARRIER,
        false,
        waits,
        event,
        runtime::Queue::marker,
    )
}

/// The one property is a hint to wait without spinning, which every long wait here does.
///
/// # Safety
/// `event` is null or writable. If it holds a reusable event, that is signalled instead of a new one.
pub unsafe fn urEnqueueEventsWaitWithBarrierExt(
    queue: Ref<Queue>,
    properties: Option<&ur_exp_enqueue_ext_properties_t>,
    waits: WaitList,
    event: *mut ur_event_handle_t,
) -> Result {
    require(
        properties.is_none_or(|properties| properties.flags & UR_EXP_ENQUEUE_EXT_FLAGS_MASK == 0),
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    // SAFETY: the caller's promise.
    let given = unsafe { event.as_ref() }.and_then(|&given| reusable(given));
    if let Some(reusable) = given {
        let order = queue
            .inner
            .order(waits.0.iter().map(|event| &event.get().inner), true)?;
        return Ok(reusable.inner.signal_again(&queue.inner, order, None)?);
    }
    // SAFETY: the caller's promise.
    urEnqueueEventsWaitWithBarrier(queue, waits, unsafe { FromAbi::from_abi(event) }?)
}

pub fn urEnqueueTimestampRecordingExp(
    queue: Ref<Queue>,
    blocking: bool,
    waits: WaitList,
    event: Out<ur_event_handle_t>,
) -> Result {
    enqueue(
        queue,
        UR_COMMAND_TIMESTAMP_RECORDING_EXP,
        blocking,
        waits,
        Some(event),
        |queue, order| queue.marker(order.with_timestamps()),
    )
}
