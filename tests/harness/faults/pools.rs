//! Reuse of freed blocks, and allocation in a queue's order.

use std::ptr::{null, null_mut};

use crate::support::calls::*;
use crate::support::*;

#[test]
fn a_block_freed_in_order_under_a_slow_kernel_is_intact_for_another_queue() {
    test(|rig| {
        let (queue, other) = (rig.queue()?, rig.queue()?);
        for size in [64, 8 * MIB] {
            let first = allocate_in_order(&queue, null_mut(), size)?;
            rig.slow_add(span(first.raw(), 64), 1).on(&queue)?;
            free_in_order(&queue, first)?;
            let next = allocate_in_order(&other, null_mut(), size)?;
            fill(&other, next, 7)?;
            other.finish().and(queue.finish())?;
            assert_eq!(other.read::<u8>(span(next.raw(), 64))?, [7; 64]);
            free_in_order(&other, next)?;
        }
        other.finish()
    });
}

#[test]
fn many_allocations_and_frees_in_one_batch_run_each_command_once() {
    test(|rig| {
        let (queue, total) = (rig.queue()?, rig.zeros(1)?);
        for _ in 0..1000 {
            let copy = allocate_in_order(&queue, null_mut(), 4)?;
            queue.submit(
                Command::Copy {
                    target: copy,
                    source: total.all(),
                },
                &[],
            )?;
            rig.add(copy, 1).on(&queue)?;
            queue.submit(
                Command::Copy {
                    target: total.all(),
                    source: copy,
                },
                &[],
            )?;
            free_in_order(&queue, copy)?;
        }
        assert_eq!(queue.read::<u32>(total.all())?, [1000]);
        Ok(())
    });
}

#[test]
fn freed_blocks_of_mixed_size_and_alignment_serve_one_that_fits() {
    test(|rig| {
        let context = rig.context.raw();
        let allocate = |(size, align)| {
            let stype = UR_STRUCTURE_TYPE_USM_DESC;
            let description = ur_usm_desc_t {
                stype,
                pNext: null(),
                hints: 0,
                align,
            };
            let device = rig.device.raw();
            let start = created(
                |out| ur! { rig.context, urUSMDeviceAlloc(context, device, &description, null_mut(), size, out) },
            );
            start
                .inspect(|start| assert!(start.addr().is_multiple_of(align as usize)))
                .unwrap()
        };
        let free = |start| ur! { rig.context, urUSMFree(context, start) };
        let mixed = [
            (100, 8),
            (5000, 4096),
            (300, 256),
            (70_000, 64),
            (20 * MIB, 4096),
            (9 * MIB, 16),
        ];
        mixed.map(allocate).into_iter().try_for_each(free)?;
        let before = count("created.allocation");
        let fitting = [(9 * MIB, 64), (12 * MIB, 1024), (200, 512), (60_000, 2048)].map(allocate);
        assert_eq!(count("created.allocation"), before);
        fitting.into_iter().try_for_each(free)
    });
}
