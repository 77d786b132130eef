//! Buffers, and the commands on them.

use std::ffi::c_void;

use ferroze_runtime::ze::Address;
use ferroze_runtime::{self as runtime, Error, HostData, MapAccess, Rect};
use ur_sys::*;

use super::usm::copy;
use super::{Context, Memory, OutEvent, Queue, answer, enqueue, possible, publish, require};
use crate::abi::{Failure, Out, Owned, Pointer, Ref, Result, WaitList, bytes, native};

pub struct Buffer {
    pub inner: runtime::Buffer,
    flags: ur_mem_flags_t,
    pub(super) context: Owned<Context>,
}

fn size_failure(error: Error) -> Failure {
    if matches!(error, Error::Size | Error::AllocationSize) {
        UR_RESULT_ERROR_INVALID_BUFFER_SIZE.into()
    } else {
        error.into()
    }
}

pub fn urMemBufferCreate(
    context: Ref<Context>,
    flags: ur_mem_flags_t,
    size: usize,
    properties: Option<&ur_buffer_properties_t>,
    buffer: Out<ur_mem_handle_t>,
) -> Result {
    let host = properties
        .map(|properties| properties.pHost as Address)
        .filter(|&start| start != 0);
    let takes_data =
        flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER) != 0;
    require(
        takes_data == host.is_some(),
        UR_RESULT_ERROR_INVALID_HOST_PTR,
    )?;
    let data = host.map(|start| HostData {
        start,
        backs_maps: flags & UR_MEM_FLAG_USE_HOST_POINTER != 0,
    });
    let inner = runtime::Buffer::new(&context.inner, size, data).map_err(size_failure)?;
    publish(
        buffer,
        Memory::Buffer(Buffer {
            inner,
            flags,
            context: context.share(),
        }),
    )
}

pub fn urMemBufferPartition(
    whole: &Buffer,
    flags: ur_mem_flags_t,
    _: ur_buffer_create_type_t,
    region: &ur_buffer_region_t,
    part: Out<ur_mem_handle_t>,
) -> Result {
    let restriction = whole.flags & (UR_MEM_FLAG_READ_ONLY | UR_MEM_FLAG_WRITE_ONLY);
    require(
        restriction == 0 || flags & !restriction == 0,
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    let inner = whole
        .inner
        .part(region.origin, region.size)
        .map_err(size_failure)?;
    publish(
        part,
        Memory::Buffer(Buffer {
            inner,
            flags: flags | restriction,
            context: whole.context.clone(),
        }),
    )
}

/// # Safety
/// `handle` is a live driver allocation of this context.
pub unsafe fn urMemBufferCreateWithNativeHandle(
    handle: ur_native_handle_t,
    context: Ref<Context>,
    properties: Option<&ur_mem_native_properties_t>,
    buffer: Out<ur_mem_handle_t>,
) -> Result {
    // SAFETY: the caller's promise.
    let handle = unsafe {
        native(
            handle,
            properties.map(|properties| properties.isNativeHandleOwned),
        )
    }?;
    publish(
        buffer,
        Memory::Buffer(Buffer {
            inner: runtime::Buffer::import(&context.inner, handle)?,
            flags: UR_MEM_FLAG_READ_WRITE,
            context: context.share(),
        }),
    )
}

pub fn urEnqueueMemBufferRead(
    queue: Ref<Queue>,
    buffer: &Buffer,
    blocking: bool,
    offset: usize,
    size: usize,
    Pointer(to): Pointer,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let from = buffer.inner.range(&queue.inner, offset, size)?;
    enqueue(
        queue,
        UR_COMMAND_MEM_BUFFER_READ,
        blocking,
        waits,
        event,
        |queue, order| {
            copy(
                queue,
                &[(&buffer.inner, false)],
                blocking,
                [to, from],
                size,
                order,
            )
        },
    )
}

pub fn urEnqueueMemBufferWrite(
    queue: Ref<Queue>,
    buffer: &Buffer,
    blocking: bool,
    offset: usize,
    size: usize,
    Pointer(from): Pointer,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let to = buffer.inner.range(&queue.inner, offset, size)?;
    enqueue(
        queue,
        UR_COMMAND_MEM_BUFFER_WRITE,
        blocking,
        waits,
        event,
        |queue, order| {
            copy(
                queue,
                &[(&buffer.inner, true)],
                blocking,
                [to, from],
                size,
                order,
            )
        },
    )
}

pub fn urEnqueueMemBufferCopy(
    queue: Ref<Queue>,
    from: &Buffer,
    to: &Buffer,
    from_offset: usize,
    to_offset: usize,
    size: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let uses = [(&from.inner, false), (&to.inner, true)];
    let (to, from) = (
        to.inner.range(&queue.inner, to_offset, size)?,
        from.inner.range(&queue.inner, from_offset, size)?,
    );
    enqueue(
        queue,
        UR_COMMAND_MEM_BUFFER_COPY,
        false,
        waits,
        event,
        |queue, order| queue.with_buffers(&uses, order, |order| queue.copy(to, from, size, order)),
    )
}

/// # Safety
/// `pattern` is null or has `pattern_size` bytes.
pub unsafe fn urEnqueueMemBufferFill(
    queue: Ref<Queue>,
    buffer: &Buffer,
    pattern: *const c_void,
    pattern_size: usize,
    offset: usize,
    size: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    // SAFETY: the caller's promise.
    let (pattern, to) = (
        unsafe { bytes(pattern, pattern_size) }?,
        buffer.inner.range(&queue.inner, offset, size)?,
    );
    enqueue(
        queue,
        UR_COMMAND_MEM_BUFFER_FILL,
        false,
        waits,
        event,
        |queue, order| {
            queue.with_buffers(&[(&buffer.inner, true)], order, |order| {
                queue.fill(to, size, pattern, order)
            })
        },
    )
}

/// The size of a rectangular copy.
#[derive(Clone, Copy)]
struct Region([usize; 3]);

impl Region {
    fn new(region: ur_rect_region_t) -> Self {
        Self([region.width, region.height, region.depth].map(|length| length as usize))
    }

    /// The rectangle at `origin` in memory that starts at `base`. A pitch of 0 means no padding.
    fn at(
        self,
        base: Address,
        origin: ur_rect_offset_t,
        row_pitch: usize,
        slice_pitch: usize,
    ) -> Result<Rect> {
        let [width, height, _] = self.0;
        let row_pitch = if row_pitch == 0 { width } else { row_pitch };
        let rect = || {
            let packed = row_pitch.checked_mul(height)?;
            let slice_pitch = Some(if slice_pitch == 0 {
                packed
            } else {
                slice_pitch
            })
            .filter(|&pitch| pitch >= packed && pitch.is_multiple_of(row_pitch))?;
            let steps = [
                (origin.x, 1),
                (origin.y, row_pitch),
                (origin.z, slice_pitch),
            ];
            let offset = steps.iter().try_fold(0_usize, |sum, &(count, pitch)| {
                sum.checked_add((count as usize).checked_mul(pitch)?)
            })?;
            Some(Rect {
                start: base.checked_add_signed(offset.try_into().ok()?)?,
                row_pitch,
                slice_pitch,
            })
        };
        let rect = rect().ok_or(Error::Size)?;
        possible(rect.extent(self.0).ok_or(Error::Size)?).map(|_| rect)
    }

    fn within(
        self,
        queue: &Queue,
        buffer: &Buffer,
        origin: ur_rect_offset_t,
        row_pitch: usize,
        slice_pitch: usize,
    ) -> Result<Rect> {
        let rect = self.at(0, origin, row_pitch, slice_pitch)?;
        Ok(Rect {
            start: buffer.inner.range(
                &queue.inner,
                rect.start,
                rect.extent(self.0).ok_or(Error::Size)?,
            )?,
            ..rect
        })
    }
}

macro_rules! host_rect_copy {
    ($name:ident, $kind:ident, writes: $writes:literal, |$buffer:ident, $host:ident| $to_and_from:expr) => {
        pub fn $name(
            queue: Ref<Queue>,
            buffer: &Buffer,
            blocking: bool,
            buffer_origin: ur_rect_offset_t,
            host_origin: ur_rect_offset_t,
            region: ur_rect_region_t,
            buffer_row_pitch: usize,
            buffer_slice_pitch: usize,
            host_row_pitch: usize,
            host_slice_pitch: usize,
            Pointer(host): Pointer,
            waits: WaitList,
            event: OutEvent,
        ) -> Result {
            let region = Region::new(region);
            let $buffer = region.within(
                &queue,
                buffer,
                buffer_origin,
                buffer_row_pitch,
                buffer_slice_pitch,
            )?;
            let $host = region.at(host, host_origin, host_row_pitch, host_slice_pitch)?;
            let (to, from) = $to_and_from;
            enqueue(queue, $kind, blocking, waits, event, |queue, order| {
                queue.with_buffers(&[(&buffer.inner, $writes)], order, |order| {
                    queue.copy_rect(to, from, region.0, order)
                })
            })
        }
    };
}

host_rect_copy!(
    urEnqueueMemBufferReadRect,
    UR_COMMAND_MEM_BUFFER_READ_RECT,
    writes: false,
    |buffer, host| (host, buffer)
);
host_rect_copy!(
    urEnqueueMemBufferWriteRect,
    UR_COMMAND_MEM_BUFFER_WRITE_RECT,
    writes: true,
    |buffer, host| (buffer, host)
);

pub fn urEnqueueMemBufferCopyRect(
    queue: Ref<Queue>,
    from: &Buffer,
    to: &Buffer,
    from_origin: ur_rect_offset_t,
    to_origin: ur_rect_offset_t,
    region: ur_rect_region_t,
    from_row_pitch: usize,
    from_slice_pitch: usize,
    to_row_pitch: usize,
    to_slice_pitch: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let region = Region::new(region);
    let uses = [(&from.inner, false), (&to.inner, true)];
    let from = region.within(&queue, from, from_origin, from_row_pitch, from_slice_pitch)?;
    let to = region.within(&queue, to, to_origin, to_row_pitch, to_slice_pitch)?;
    enqueue(
        queue,
        UR_COMMAND_MEM_BUFFER_COPY_RECT,
        false,
        waits,
        event,
        |queue, order| {
            queue.with_buffers(&uses, order, |order| {
                queue.copy_rect(to, from, region.0, order)
            })
        },
    )
}

pub fn urEnqueueMemBufferMap(
    queue: Ref<Queue>,
    buffer: &Buffer,
    blocking: bool,
    flags: ur_map_flags_t,
    offset: usize,
    size: usize,
    waits: WaitList,
    event: OutEvent,
    mapped: Out<*mut c_void>,
) -> Result {
    // A plain write map shows the old bytes too, since those it leaves alone are stored back.
    let access = MapAccess {
        read: flags != UR_MAP_FLAG_WRITE_INVALIDATE_REGION,
        write: flags != UR_MAP_FLAG_READ,
    };
    let mut host = 0;
    enqueue(
        queue,
        UR_COMMAND_MEM_BUFFER_MAP,
        blocking,
        waits,
        event,
        |queue, order| {
            let event;
            (host, event) = buffer.inner.map(queue, offset, size, access, order)?;
            Ok(event)
        },
    )?;
    answer(mapped, host as _)
}

pub fn urEnqueueMemUnmap(
    queue: Ref<Queue>,
    buffer: &Buffer,
    Pointer(host): Pointer,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    enqueue(
        queue,
        UR_COMMAND_MEM_UNMAP,
        false,
        waits,
        event,
        |queue, order| buffer.inner.unmap(queue, host, order),
    )
}
