//! A step that is repeated, or nearly so, does each time what was asked that time.

use crate::support::*;

const ROUNDS: u32 = 10;

#[test]
fn a_repeated_step_may_change_in_one_argument() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(2)?);
        let mut expected = [0; 2];
        for round in 0..2 * ROUNDS {
            for launch in 0..BURST {
                let changed = round >= ROUNDS && launch == round * 7;
                let (word, value) = match round % 2 {
                    0 => (usize::from(changed), launch),
                    _ => (0, launch + u32::from(changed)),
                };
                rig.add(data.bytes(word * 4..word * 4 + 4), value)
                    .on(&queue)?;
                expected[word] += value;
            }
            assert_eq!(queue.read::<u32>(data.all())?, expected);
        }
        Ok(())
    });
}

#[test]
fn a_repeated_step_outlives_its_kernel_and_its_memory() {
    test(|rig| {
        let queue = rig.queue()?;
        // Two kernels with one signature, and memory that goes back to the driver: addresses recur.
        for (name, factor) in [(c"blend", 31), (c"stir", 17)].repeat(2) {
            let (kernel, memory) = (rig.program.kernel(name)?, rig.allocate(64 << 20)?);
            let (target, zero) = (memory.bytes(0..4), memory.bytes(4..8));
            queue.write(memory.bytes(0..8), &[0_u32; 2])?;
            let mut expected = 0_u32;
            for _ in 0..ROUNDS / 2 {
                for salt in 0..BURST {
                    Launch::new(&kernel, 1)
                        .pointer(target)
                        .pointer(zero)
                        .value(salt)
                        .on(&queue)?;
                    expected = expected.wrapping_mul(factor).wrapping_add(salt);
                }
                queue.finish()?;
            }
            assert_eq!(queue.read::<u32>(target)?, [expected]);
        }
        Ok(())
    });
}

#[test]
fn a_step_may_be_repeated_while_it_still_runs() {
    test(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(1)?, Gate::new(&rig.context)?);
        queue.submit(Command::Barrier, gate.wait_list())?;
        for _ in 0..ROUNDS {
            rig.burst(&queue, data.all())?;
            queue.flush()?;
        }
        gate.open();
        assert_eq!(queue.read::<u32>(data.all())?, [ROUNDS * BURST]);
        Ok(())
    });
}

#[test]
fn the_events_of_a_repeated_step_are_never_stale() {
    test(|rig| {
        let (queue, data, other) = (rig.queue()?, rig.host_zeros(1)?, rig.zeros(1)?);
        for round in 1..=ROUNDS {
            let gate = Gate::new(&rig.context)?;
            queue.submit(Command::Barrier, gate.wait_list())?;
            rig.burst(&queue, data.all())?;
            let middle = rig.add(data.all(), 1).event(&queue, &[])?;
            rig.burst(&queue, other.all())?;
            assert_ne!(middle.status()?, UR_EVENT_STATUS_COMPLETE, "round {round}");
            gate.open();
            middle.wait()?;
            assert_eq!(data.load::<u32>(), [round * (BURST + 1)]);
            queue.finish()?;
        }
        Ok(())
    });
}

#[test]
fn a_repeated_copy_sees_ordinary_host_memory_afresh() {
    Process::new()
        .driver("profile=stale-host-memory")
        .test(|rig| {
            let (queue, data) = (rig.queue()?, rig.zeros(1)?);
            for round in 0..ROUNDS {
                // Large enough to be unmapped at each free, and mapped again at the same address.
                let mut words = vec![round * 1000; 16 << 20 >> 2];
                // SAFETY: the vector outlives the finish.
                let host = unsafe { Span::from_raw(words.as_mut_ptr().cast(), 4) };
                rig.burst(&queue, data.all())?;
                queue.submit(
                    Command::Copy {
                        target: data.all(),
                        source: host,
                    },
                    &[],
                )?;
                rig.burst(&queue, data.all())?;
                queue.submit(
                    Command::Copy {
                        target: host,
                        source: data.all(),
                    },
                    &[],
                )?;
                queue.finish()?;
                assert_eq!(words[0], round * 1000 + BURST);
            }
            Ok(())
        });
}
