//! Frees, fills and sizes past 32 bits.

use std::ptr::{null, null_mut};

use crate::support::*;

const GIB: usize = 1 << 30;

#[test]
fn a_block_freed_under_a_slow_kernel_is_intact_for_its_next_owner() {
    test(|rig| {
        for size in [64, 300 << 10, 64 << 20] {
            let (queue, memory) = (rig.queue()?, rig.allocate(size)?);
            rig.slow_add(memory.bytes(0..64), 1).on(&queue)?;
            rig.free_and_reuse(memory, &queue)?;
        }
        Ok(())
    });
}

#[test]
fn fills_of_every_pattern_size_at_odd_offsets_are_exact() {
    const SIZE: usize = 2048;
    test(|rig| {
        let (queue, memory, other) = (rig.queue()?, rig.allocate(SIZE)?, rig.zeros(1)?);
        for length in (1..=32).chain([256]) {
            for (offset, repeats) in [(1, 1), (3, 7)] {
                let mut pattern: Vec<u8> = (0..length)
                    .map(|index| (index * 3 + length) as u8)
                    .collect();
                let (mut expected, range) =
                    (vec![0xEE_u8; SIZE], offset..offset + length * repeats);
                queue.write(memory.all(), &expected)?;
                expected[range.clone()].copy_from_slice(&pattern.repeat(repeats));
                // The fill is then still to run when its pattern changes.
                (0..8).try_for_each(|_| rig.add(other.all(), 1).on(&queue))?;
                queue.submit(
                    Command::Fill {
                        target: memory.bytes(range),
                        pattern: &pattern,
                    },
                    &[],
                )?;
                pattern.fill(0);
                assert!(
                    queue.read::<u8>(memory.all())? == expected,
                    "{repeats} times {length} bytes at {offset}"
                );
            }
        }
        Ok(())
    });
}

#[test]
fn five_gibibytes_work_or_exceed_the_reported_maximum() {
    const PITCH: usize = 4 * GIB + 64;
    test(|rig| {
        let largest = rig.device.info::<u64>(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE)? as usize;
        let Ok(memory) = rig.allocate(5 * GIB) else {
            assert!(
                largest < 5 * GIB,
                "refused, though the maximum is {largest}"
            );
            return Ok(());
        };
        let (queue, rows) = (rig.queue()?, rig.host_zeros(2)?);
        for (offset, value) in [(0, 1_u32), (64, 9), (PITCH, 2), (5 * GIB - 4, 3)] {
            queue.write(memory.bytes(offset..offset + 4), &[value])?;
        }
        let last = memory.bytes(5 * GIB - 4..5 * GIB);
        rig.add(last, 1).on(&queue)?;
        assert_eq!(queue.read::<u32>(last)?, [4]);
        // SAFETY: both allocations hold two rows at their pitches.
        unsafe {
            call!(
                queue.api(),
                urEnqueueUSMMemcpy2D(
                    queue.raw(),
                    true,
                    rows.raw(),
                    4,
                    memory.raw(),
                    PITCH,
                    4,
                    2,
                    0,
                    null(),
                    null_mut()
                )
            )
        }?;
        assert_eq!(rows.load::<u32>(), [1, 2]);
        Ok(())
    });
}
