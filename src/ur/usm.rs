//! Unified shared memory, and the commands on it.

use std::ffi::c_void;

use ferroze_runtime::ze::MemoryKind;
use ferroze_runtime::ze::sys::*;
use ferroze_runtime::{self as runtime, BufferUse, Order, Placement, Rect};
use ur_sys::*;

use super::{Context, Device, OutEvent, Pool, Queue, answer, enqueue, require};
use crate::abi::{Answered, Info, Out, Pointer, Ref, Result, WaitList, bytes};

#[inline]
pub(super) fn check_hints(description: Option<&ur_usm_desc_t>) -> Result {
    require(
        description.is_none_or(|description| description.hints & UR_USM_ADVICE_FLAGS_MASK == 0),
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )
}

#[inline]
fn allocate(
    context: Ref<Context>,
    kind: MemoryKind,
    device: Option<Ref<Device>>,
    description: Option<&ur_usm_desc_t>,
    pool: Option<Ref<Pool>>,
    size: usize,
    start: Out<*mut c_void>,
) -> Result {
    check_hints(description)?;
    let placement = Placement {
        kind,
        device: device.map(|device| device.inner),
    };
    let alignment = description.map_or(0, |description| description.align as usize);
    let allocated = match pool {
        None => context.inner.allocate(placement, size, alignment),
        Some(pool) => pool
            .inner
            .allocate(&context.inner, placement, size, alignment),
    };
    answer(start, allocated? as _)
}

pub fn urUSMHostAlloc(
    context: Ref<Context>,
    description: Option<&ur_usm_desc_t>,
    pool: Option<Ref<Pool>>,
    size: usize,
    start: Out<*mut c_void>,
) -> Result {
    allocate(
        context,
        MemoryKind::Host,
        None,
        description,
        pool,
        size,
        start,
    )
}

pub fn urUSMDeviceAlloc(
    context: Ref<Context>,
    device: Ref<Device>,
    description: Option<&ur_usm_desc_t>,
    pool: Option<Ref<Pool>>,
    size: usize,
    start: Out<*mut c_void>,
) -> Result {
    allocate(
        context,
        MemoryKind::Device,
        Some(device),
        description,
        pool,
        size,
        start,
    )
}

pub fn urUSMSharedAlloc(
    context: Ref<Context>,
    device: Ref<Device>,
    description: Option<&ur_usm_desc_t>,
    pool: Option<Ref<Pool>>,
    size: usize,
    start: Out<*mut c_void>,
) -> Result {
    allocate(
        context,
        MemoryKind::Shared,
        Some(device),
        description,
        pool,
        size,
        start,
    )
}

pub fn urUSMFree(context: Ref<Context>, Pointer(start): Pointer) -> Result {
    Ok(context.inner.free(start)?)
}

pub fn urUSMGetMemAllocInfo(
    context: Ref<Context>,
    Pointer(address): Pointer,
    property: ur_usm_alloc_info_t,
    info: Info,
) -> Result<Answered> {
    let found = context.inner.query(address)?;
    let known = || found.ok_or(UR_RESULT_ERROR_INVALID_MEM_OBJECT);
    match property {
        UR_USM_ALLOC_INFO_TYPE => info.value(match found.map(|found| found.kind) {
            None => UR_USM_TYPE_UNKNOWN,
            Some(MemoryKind::Host) => UR_USM_TYPE_HOST,
            Some(MemoryKind::Device) => UR_USM_TYPE_DEVICE,
            Some(MemoryKind::Shared) => UR_USM_TYPE_SHARED,
        }),
        UR_USM_ALLOC_INFO_BASE_PTR => info.value(known()?.start),
        UR_USM_ALLOC_INFO_SIZE => info.value(known()?.size),
        UR_USM_ALLOC_INFO_DEVICE => info.value(Device::handle(known()?.device)),
        UR_USM_ALLOC_INFO_POOL => info.value(known()?.pool),
        _ => Err(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION.into()),
    }
}

pub fn urUSMContextMemcpyExp(
    context: Ref<Context>,
    Pointer(to): Pointer,
    Pointer(from): Pointer,
    size: usize,
) -> Result {
    require(size != 0, UR_RESULT_ERROR_INVALID_SIZE)?;
    context.inner.check_bounds(&[to, from], size)?;
    Ok(context.inner.copy(to, from, size)?)
}

/// # Safety
/// `pattern` is null or has `pattern_size` bytes.
pub unsafe fn urEnqueueUSMFill(
    queue: Ref<Queue>,
    Pointer(to): Pointer,
    pattern_size: usize,
    pattern: *const c_void,
    size: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    // SAFETY: the caller's promise.
    let pattern = unsafe { bytes(pattern, pattern_size) }?;
    require(size != 0, UR_RESULT_ERROR_INVALID_SIZE)?;
    queue.context.inner.check_bounds(&[to], size)?;
    enqueue(
        queue,
        UR_COMMAND_USM_FILL,
        false,
        waits,
        event,
        |queue, order| queue.fill(to, size, pattern, order),
    )
}

fn check_rows(queue: &Queue, rows: Rect, [width, height]: [usize; 2]) -> Result {
    let extent = rows
        .extent([width, height, 1])
        .ok_or(UR_RESULT_ERROR_INVALID_SIZE)?;
    Ok(queue.context.inner.check_bounds(&[rows.start], extent)?)
}

/// # Safety
/// `pattern` is null or has `pattern_size` bytes.
pub unsafe fn urEnqueueUSMFill2D(
    queue: Ref<Queue>,
    Pointer(start): Pointer,
    row_pitch: usize,
    pattern_size: usize,
    pattern: *const c_void,
    width: usize,
    height: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    // SAFETY: the caller's promise.
    let pattern = unsafe { bytes(pattern, pattern_size) }?;
    let to = Rect {
        start,
        row_pitch,
        slice_pitch: 0,
    };
    check_rows(&queue, to, [width, height])?;
    enqueue(
        queue,
        UR_COMMAND_USM_FILL_2D,
        false,
        waits,
        event,
        |queue, order| queue.fill_rows(to, [width, height], pattern, order),
    )
}

/// A copy between two addresses, of which some lie in `buffers`.
#[inline]
pub(super) fn copy(
    queue: &runtime::Queue,
    buffers: &[BufferUse],
    blocking: bool,
    [to, from]: [usize; 2],
    size: usize,
    mut order: Order,
) -> runtime::Result<Option<runtime::Event>> {
    if blocking {
        order = queue.await_turn([to, from], size, order)?;
    }
    queue.with_buffers(buffers, order, |order| queue.copy(to, from, size, order))
}

pub fn urEnqueueUSMMemcpy(
    queue: Ref<Queue>,
    blocking: bool,
    Pointer(to): Pointer,
    Pointer(from): Pointer,
    size: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    require(size != 0, UR_RESULT_ERROR_INVALID_SIZE)?;
    queue.context.inner.check_bounds(&[to, from], size)?;
    enqueue(
        queue,
        UR_COMMAND_USM_MEMCPY,
        blocking,
        waits,
        event,
        |queue, order| copy(queue, &[], blocking, [to, from], size, order),
    )
}

pub fn urEnqueueUSMMemcpy2D(
    queue: Ref<Queue>,
    blocking: bool,
    Pointer(to): Pointer,
    to_pitch: usize,
    Pointer(from): Pointer,
    from_pitch: usize,
    width: usize,
    height: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let [to, from] = [(to, to_pitch), (from, from_pitch)].map(|(start, row_pitch)| Rect {
        start,
        row_pitch,
        slice_pitch: 0,
    });
    check_rows(&queue, to, [width, height]).and(check_rows(&queue, from, [width, height]))?;
    enqueue(
        queue,
        UR_COMMAND_USM_MEMCPY_2D,
        blocking,
        waits,
        event,
        |queue, order| queue.copy_rect(to, from, [width, height, 1], order),
    )
}

pub fn urEnqueueUSMPrefetch(
    queue: Ref<Queue>,
    Pointer(start): Pointer,
    size: usize,
    direction: ur_usm_migration_flags_t,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    queue.context.inner.check_bounds(&[start], size)?;
    // Level Zero prefetches only towards the device, and a hint may be ignored.
    let size = if direction == UR_USM_MIGRATION_FLAG_DEVICE_TO_HOST {
        0
    } else {
        size
    };
    enqueue(
        queue,
        UR_COMMAND_USM_PREFETCH,
        false,
        waits,
        event,
        |queue, order| queue.prefetch(start, size, order),
    )
}

/// Advice with no counterpart here is ignored, as a hint may be.
const ADVICE: &[(u32, ze_memory_advice_t)] = &[
    (
        UR_USM_ADVICE_FLAG_SET_READ_MOSTLY,
        ZE_MEMORY_ADVICE_SET_READ_MOSTLY,
    ),
    (
        UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY,
        ZE_MEMORY_ADVICE_CLEAR_READ_MOSTLY,
    ),
    (
        UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION,
        ZE_MEMORY_ADVICE_SET_PREFERRED_LOCATION,
    ),
    (
        UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION,
        ZE_MEMORY_ADVICE_CLEAR_PREFERRED_LOCATION,
    ),
    (
        UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY,
        ZE_MEMORY_ADVICE_SET_NON_ATOMIC_MOSTLY,
    ),
    (
        UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY,
        ZE_MEMORY_ADVICE_CLEAR_NON_ATOMIC_MOSTLY,
    ),
    (UR_USM_ADVICE_FLAG_BIAS_CACHED, ZE_MEMORY_ADVICE_BIAS_CACHED),
    (
        UR_USM_ADVICE_FLAG_BIAS_UNCACHED,
        ZE_MEMORY_ADVICE_BIAS_UNCACHED,
    ),
];

pub fn urEnqueueUSMAdvise(
    queue: Ref<Queue>,
    Pointer(start): Pointer,
    size: usize,
    flags: ur_usm_advice_flags_t,
    event: OutEvent,
) -> Result {
    queue.context.inner.check_bounds(&[start], size)?;
    let advice: Vec<_> = ADVICE
        .iter()
        .filter(|(flag, _)| flags & flag != 0)
        .map(|&(_, advice)| advice)
        .collect();
    enqueue(
        queue,
        UR_COMMAND_USM_ADVISE,
        false,
        WaitList(&[]),
        event,
        |queue, order| queue.advise(start, size, &advice, order),
    )
}
