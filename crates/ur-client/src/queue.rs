//! Queues and their commands.

use std::ptr::{null, null_mut};

use bytemuck::Pod;
use ur_sys::*;

use crate::handle::{call, created, handle};
use crate::{Argument, Buffer, Context, Device, Event, Kernel, Result, Span};

handle!(
    Queue(ur_queue_handle_t),
    urQueueGetInfo(ur_queue_info_t),
    urQueueRetain,
    urQueueRelease
);

#[derive(Clone, Copy)]
pub enum Command<'a> {
    Launch {
        kernel: &'a Kernel,
        /// One size for each dimension.
        global: &'a [usize],
        /// As long as `global`, or empty for the adapter to choose.
        local: &'a [usize],
        arguments: &'a [Argument<'a>],
    },
    /// Between spans of one size.
    Copy {
        target: Span<'a>,
        source: Span<'a>,
    },
    Fill {
        target: Span<'a>,
        pattern: &'a [u8],
    },
    /// Completes after its wait list, or after all earlier commands if that is empty.
    Marker,
    /// A marker that also holds back all later commands.
    Barrier,
}

impl Context {
    /// `flags` are `UR_QUEUE_FLAG_*` bits. With none, the queue is in order.
    pub fn queue(&self, device: &Device, flags: ur_queue_flags_t) -> Result<Queue> {
        let properties = ur_queue_properties_t {
            stype: UR_STRUCTURE_TYPE_QUEUE_PROPERTIES,
            pNext: null_mut(),
            flags,
        };
        // SAFETY: the handles are live.
        created(|out| unsafe {
            call!(
                self.api(),
                urQueueCreate(self.raw(), device.raw(), &properties, out)
            )
        })
        .map(Queue)
    }
}

impl Queue {
    /// Enqueues a command, and asks for no event.
    #[inline]
    pub fn submit(&self, command: Command, after: &[Event]) -> Result<()> {
        self.enqueue(command, after, null_mut())
    }

    #[inline]
    pub fn submit_with_event(&self, command: Command, after: &[Event]) -> Result<Event> {
        let raw = created(|out| self.enqueue(command, after, out))?;
        // SAFETY: the new event is ours.
        Ok(unsafe { Event::from_raw(raw) })
    }

    /// Always inlined, so that the caller's choice of command leaves one call.
    #[inline(always)]
    fn enqueue(
        &self,
        command: Command,
        after: &[Event],
        event: *mut ur_event_handle_t,
    ) -> Result<()> {
        let (api, queue) = (self.api(), self.0);
        let (count, waits) = (after.len() as u32, array(after).cast());
        // SAFETY: each array is as long as its count, and slices of wrappers are C arrays.
        unsafe {
            match command {
                Command::Launch {
                    kernel,
                    global,
                    local,
                    arguments,
                } => {
                    assert!(local.is_empty() || local.len() == global.len());
                    let (offset, properties) = (null(), null());
                    call!(
                        api,
                        urEnqueueKernelLaunchWithArgsExp(
                            queue,
                            kernel.raw(),
                            global.len() as u32,
                            offset,
                            array(global),
                            array(local),
                            arguments.len() as u32,
                            array(arguments).cast(),
                            properties,
                            count,
                            waits,
                            event
                        )
                    )
                }
                Command::Copy { target, source } => {
                    assert_eq!(target.size, source.size);
                    let (to, from) = (target.pointer, source.pointer);
                    call!(
                        api,
                        urEnqueueUSMMemcpy(
                            queue,
                            false,
                            to,
                            from,
                            target.size,
                            count,
                            waits,
                            event
                        )
                    )
                }
                Command::Fill {
                    target: Span { pointer, size, .. },
                    pattern,
                } => {
                    let (length, pattern) = (pattern.len(), pattern.as_ptr().cast());
                    call!(
                        api,
                        urEnqueueUSMFill(
                            queue, pointer, length, pattern, size, count, waits, event
                        )
                    )
                }
                Command::Marker => call!(api, urEnqueueEventsWait(queue, count, waits, event)),
                Command::Barrier => call!(
                    api,
                    urEnqueueEventsWaitWithBarrier(queue, count, waits, event)
                ),
            }
        }
    }

    #[inline]
    pub fn finish(&self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(self.api(), urQueueFinish(self.0)) }
    }

    pub fn flush(&self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(self.api(), urQueueFlush(self.0)) }
    }

    /// A blocking copy to ordinary host memory.
    pub fn read<T: Pod>(&self, source: Span) -> Result<Vec<T>> {
        let mut bytes = vec![0_u8; source.size];
        // SAFETY: both ranges have this size.
        unsafe { self.copy_now(bytes.as_mut_ptr(), source.pointer.cast(), source.size) }?;
        Ok(bytemuck::pod_collect_to_vec(&bytes))
    }

    /// A blocking copy from ordinary host memory. Panics unless the sizes agree.
    pub fn write<T: Pod>(&self, target: Span, values: &[T]) -> Result<()> {
        assert_eq!(target.size, size_of_val(values));
        // SAFETY: both ranges have this size.
        unsafe { self.copy_now(target.pointer.cast(), values.as_ptr().cast(), target.size) }
    }

    unsafe fn copy_now(&self, to: *mut u8, from: *const u8, size: usize) -> Result<()> {
        // SAFETY: the caller's ranges are valid, and the call blocks.
        unsafe {
            call!(
                self.api(),
                urEnqueueUSMMemcpy(
                    self.0,
                    true,
                    to.cast(),
                    from.cast(),
                    size,
                    0,
                    null(),
                    null_mut()
                )
            )
        }
    }

    /// A blocking read of the first `count` values.
    pub fn read_buffer<T: Pod>(&self, buffer: &Buffer, count: usize) -> Result<Vec<T>> {
        let mut values = vec![T::zeroed(); count];
        let (size, to) = (size_of_val(&values[..]), values.as_mut_ptr().cast());
        // SAFETY: the vector has this size, and the call blocks.
        unsafe {
            call!(
                self.api(),
                urEnqueueMemBufferRead(
                    self.0,
                    buffer.raw(),
                    true,
                    0,
                    size,
                    to,
                    0,
                    null(),
                    null_mut()
                )
            )
        }?;
        Ok(values)
    }

    /// A blocking write to the start of the buffer.
    pub fn write_buffer<T: Pod>(&self, buffer: &Buffer, values: &[T]) -> Result<()> {
        let (size, from) = (size_of_val(values), values.as_ptr().cast());
        // SAFETY: the slice has this size, and the call blocks.
        unsafe {
            call!(
                self.api(),
                urEnqueueMemBufferWrite(
                    self.0,
                    buffer.raw(),
                    true,
                    0,
                    size,
                    from,
                    0,
                    null(),
                    null_mut()
                )
            )
        }
    }
}

/// The specification wants null for an empty array.
#[inline]
fn array<T>(items: &[T]) -> *const T {
    if items.is_empty() {
        null()
    } else {
        items.as_ptr()
    }
}
