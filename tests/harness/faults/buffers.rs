//! Mapping buffers, and buffers within buffers or around native memory.

use std::ops::Range;
use std::ptr::{null, null_mut};

use crate::support::*;

const WORDS: u32 = 1024;
const SIZE: usize = WORDS as usize * 4;

fn numbers(range: Range<u32>) -> Vec<u32> {
    range.collect()
}

/// A blocking map of these words.
pub fn map(
    queue: &Queue,
    buffer: &Buffer,
    flags: ur_map_flags_t,
    words: Range<u32>,
) -> Result<*mut [u32]> {
    let (offset, size) = (words.start as usize * 4, words.len() * 4);
    // SAFETY: the handles are live.
    let start = created(|out| unsafe {
        call!(
            queue.api(),
            urEnqueueMemBufferMap(
                queue.raw(),
                buffer.raw(),
                true,
                flags,
                offset,
                size,
                0,
                null(),
                null_mut(),
                out
            )
        )
    })?;
    Ok(std::ptr::slice_from_raw_parts_mut(
        start.cast(),
        words.len(),
    ))
}

fn unmap(queue: &Queue, buffer: &Buffer, mapped: *mut [u32]) -> Result<()> {
    // SAFETY: the handles are live, and the adapter looks the pointer up.
    unsafe {
        call!(
            queue.api(),
            urEnqueueMemUnmap(
                queue.raw(),
                buffer.raw(),
                mapped.cast(),
                0,
                null(),
                null_mut()
            )
        )
    }
}

pub fn part(buffer: &Buffer, origin: usize, size: usize) -> Result<Buffer> {
    let region = ur_buffer_region_t {
        stype: UR_STRUCTURE_TYPE_BUFFER_REGION,
        pNext: null(),
        origin,
        size,
    };
    // SAFETY: the buffer is live, and the new one is ours.
    unsafe {
        created(|out| {
            call!(
                buffer.api(),
                urMemBufferPartition(
                    buffer.raw(),
                    UR_MEM_FLAG_READ_WRITE,
                    UR_BUFFER_CREATE_TYPE_REGION,
                    &region,
                    out
                )
            )
        })
        .map(|raw| Buffer::from_raw(raw))
    }
}

fn slow_add<'a>(rig: &'a Rig, buffer: &'a Buffer, value: u32, words: u32) -> Launch<'a> {
    Launch::new(&rig.slow_add, 1)
        .buffer(buffer)
        .value(value)
        .value(words)
}

#[test]
fn two_maps_after_a_slow_kernel_show_its_bytes_at_their_offsets() {
    test(|rig| {
        for flags in [
            UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER,
            UR_MEM_FLAG_USE_HOST_POINTER,
        ] {
            let mut host = numbers(0..WORDS);
            let properties = ur_buffer_properties_t {
                stype: UR_STRUCTURE_TYPE_BUFFER_PROPERTIES,
                pNext: null_mut(),
                pHost: host.as_mut_ptr().cast(),
            };
            let (queue, flags) = (rig.queue()?, flags | UR_MEM_FLAG_READ_WRITE);
            // SAFETY: the vector has this size and outlives the buffer.
            let buffer = unsafe {
                Buffer::from_raw(created(|out| {
                    call!(
                        queue.api(),
                        urMemBufferCreate(rig.context.raw(), flags, SIZE, &properties, out)
                    )
                })?)
            };
            slow_add(rig, &buffer, 5000, WORDS).on(&queue)?;
            let first = map(&queue, &buffer, UR_MAP_FLAG_READ, 16..48)?;
            let second = map(&queue, &buffer, UR_MAP_FLAG_READ, 600..700)?;
            // SAFETY: both are mapped.
            unsafe {
                assert_eq!(
                    [&*first, &*second],
                    [numbers(5016..5048), numbers(5600..5700)]
                )
            };
            unmap(&queue, &buffer, first).and(unmap(&queue, &buffer, second))?;
            queue.finish()?;
        }
        Ok(())
    });
}

#[test]
fn host_memory_allocated_after_an_unmap_does_not_change_what_it_writes() {
    test(|rig| {
        let (queue, buffer, data) = (rig.queue()?, rig.context.buffer(SIZE)?, rig.zeros(1)?);
        let mapped = map(&queue, &buffer, UR_MAP_FLAG_WRITE, 0..WORDS)?;
        // SAFETY: it is mapped.
        unsafe { (*mapped).copy_from_slice(&numbers(0..WORDS)) };
        rig.slow_add(data.all(), 1).on(&queue)?;
        unmap(&queue, &buffer, mapped)?;
        let _next = rig.host_zeros(WORDS as usize)?;
        assert_eq!(
            queue.read_buffer::<u32>(&buffer, WORDS as usize)?,
            numbers(0..WORDS)
        );
        Ok(())
    });
}

#[test]
fn a_sub_buffer_outlives_its_parent() {
    test(|rig| {
        let (queue, parent) = (rig.queue()?, rig.context.buffer(SIZE)?);
        queue.write_buffer(&parent, &numbers(0..WORDS))?;
        let child = part(&parent, 1024, 64)?;
        drop(parent);
        let _next = rig.zeros(WORDS as usize)?;
        slow_add(rig, &child, 1000, 16).on(&queue)?;
        assert_eq!(queue.read_buffer::<u32>(&child, 16)?, numbers(1256..1272));
        Ok(())
    });
}

#[test]
fn a_sub_buffer_that_overruns_its_parent_is_refused() {
    test(|rig| {
        let parent = rig.context.buffer(SIZE)?;
        for (origin, size) in [(1024, SIZE), (SIZE, 4), (1024, usize::MAX - 512)] {
            assert!(
                part(&parent, origin, size).is_err(),
                "{size} bytes at {origin}"
            );
        }
        Ok(())
    });
}

#[test]
fn a_buffer_around_native_memory_frees_it_only_if_it_owns_it() {
    test(|rig| {
        let (context, queue) = (&rig.context, rig.queue()?);
        for kind in [
            UsmKind::Host,
            UsmKind::Shared(&rig.device),
            UsmKind::Device(&rig.device),
        ] {
            for owned in [false, true] {
                let memory = native_memory(context, kind, SIZE);
                queue.write(memory, &numbers(0..WORDS))?;
                rig.add(memory, 1).event(&queue, &[])?.wait()?;
                let properties = ur_mem_native_properties_t {
                    stype: UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES,
                    pNext: null_mut(),
                    isNativeHandleOwned: owned,
                };
                // SAFETY: the memory is of this context, and outlives the buffer or belongs to it.
                let buffer = unsafe {
                    Buffer::from_raw(created(|out| {
                        call!(
                            queue.api(),
                            urMemBufferCreateWithNativeHandle(
                                memory.raw() as usize,
                                context.raw(),
                                &properties,
                                out
                            )
                        )
                    })?)
                };
                Launch::new(&rig.add, WORDS as usize)
                    .buffer(&buffer)
                    .value(1)
                    .on(&queue)?;
                assert_eq!(
                    queue.read_buffer::<u32>(&buffer, WORDS as usize)?,
                    numbers(2..WORDS + 2)
                );
                drop(buffer);
                queue.finish()?;
                assert_eq!(native_start(context, memory).is_none(), owned, "{kind:?}");
                if !owned {
                    assert_eq!(
                        queue.read::<u32>(memory)?,
                        numbers(2..WORDS + 2),
                        "{kind:?}"
                    );
                    // SAFETY: the memory is still ours, and idle.
                    unsafe { ze!(zeMemFree(native_context(context), memory.raw())) };
                }
            }
        }
        Ok(())
    });
}
