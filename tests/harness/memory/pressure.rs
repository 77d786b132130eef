//! A small device: relief, shortage and fragmentation.

use super::*;

const CAPACITY: usize = 100 * MIB;

fn device_of(capacity: usize) -> Process {
    Process::new().driver(&format!("capacity={capacity}"))
}

/// Blocks of exactly one percent of the device each.
fn percent(rig: &Rig, count: usize) -> Vec<Usm<'_>> {
    Vec::from_iter((0..count).map(|_| rig.allocate(CAPACITY / 100).unwrap()))
}

#[test]
fn relief_comes_with_the_free_that_crosses_a_threshold() {
    let printed = device_of(CAPACITY).env("FERROZE_LOG", "info").test(|rig| {
        let reliefs = || rig.statistics()["memory_reliefs"];
        // In percent: what is in use, and the most that may be pinned.
        for (in_use, tolerated) in [(20, 10), (25, 10), (26, 13), (60, 30)] {
            let queue = rig.queue()?;
            let (gate, mut blocks, before) = (gated(rig, &queue)?, percent(rig, in_use), reliefs());
            blocks.truncate(in_use - tolerated);
            assert_eq!(reliefs(), before, "{tolerated}% of {in_use}%");
            blocks.pop();
            assert_eq!(reliefs(), before + 1, "over {tolerated}% of {in_use}%");
            gate.open();
            queue.finish()?;
            drop(blocks);
            eventually("nothing is pinned", || {
                rig.statistics()["memory_pinned"] == 0
            });
        }
        Ok(())
    });
    for reason in ["over 10% of the device", "over half of the memory in use"] {
        assert!(
            printed
                .as_ref()
                .is_none_or(|printed| printed.stderr.contains(reason))
        );
    }
}

#[test]
fn a_loop_that_never_waits_may_use_fifty_times_the_device() {
    // A strict driver writes to all memory that it gives out.
    const CAPACITY: usize = 10 * MIB;
    device_of(CAPACITY).test(|rig| {
        let (queue, total) = (rig.queue()?, rig.zeros(1)?);
        let (mut random, mut used, mut launches) = (fastrand::Rng::with_seed(1), 0, 0);
        // The device starts late, so the host is sure to run out of memory.
        let gate = gated(rig, &queue)?;
        std::thread::scope(|scope| {
            scope.spawn(|| gate.open_after(std::time::Duration::from_millis(200)));
            while used < 50 * CAPACITY {
                let memory = rig.allocate(random.usize(100 * KIB..3 * MIB))?;
                let size = memory.all().size() & !3;
                rig.add(memory.bytes(size - 4..size), 1).on(&queue)?;
                rig.add(total.all(), 1).on(&queue)?;
                (used, launches) = (used + size, launches + 1);
            }
            Ok(())
        })?;
        assert_eq!(queue.read::<u32>(total.all())?, [launches]);
        Ok(())
    });
}

#[test]
fn a_random_trace_fills_nine_tenths_of_the_device_before_it_fails() {
    device_of(CAPACITY).test(|rig| {
        let spreads = [
            (64, 4 * MIB),
            (KIB, 64 * KIB),
            (4 * KIB, 16 * KIB),
            (64 * KIB, MIB),
            (MIB, 4 * MIB),
        ];
        for (seed, (least, most)) in (0..).zip(spreads) {
            let mut random = fastrand::Rng::with_seed(seed);
            let (mut live, mut bytes) = (Vec::<Usm>::new(), 0);
            loop {
                if !live.is_empty() && random.u32(..100) < scale(40, 49) {
                    bytes -= live.swap_remove(random.usize(..live.len())).all().size();
                    continue;
                }
                let size =
                    (least as f64 * (most as f64 / least as f64).powf(random.f64())) as usize;
                let Ok(memory) = rig.allocate(size) else {
                    break;
                };
                live.push(memory);
                bytes += size;
            }
            let share = bytes as f64 / CAPACITY as f64;
            println!("{least} to {most} bytes: {:.1}% live", share * 100.0);
            assert!(share >= 0.9);
        }
        Ok(())
    });
}

#[test]
fn a_shortage_takes_other_pools_idle_memory_and_only_then_fails() {
    device_of(CAPACITY).test(|rig| {
        let other = rig.device.context()?;
        drop(other.allocate(UsmKind::Device(&rig.device), 20 * MIB)?);
        let mut blocks = percent(rig, 95);
        let too_much = code(rig.allocate(6 * MIB));
        assert_eq!(too_much, UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
        blocks.pop();
        let (queue, memory) = (rig.queue()?, rig.allocate(6 * MIB)?);
        fill(&queue, memory.all(), 7)?;
        assert_eq!(queue.read::<u8>(memory.bytes(0..1))?, [7]);
        Ok(())
    });
}

#[test]
fn free_memory_follows_what_the_application_holds() {
    device_of(CAPACITY).test(|rig| {
        let free = || rig.device.info::<u64>(UR_DEVICE_INFO_GLOBAL_MEM_FREE);
        let (before, blocks) = (free()?, percent(rig, 20));
        assert_eq!(before - free()?, 20 * MIB as u64);
        drop(blocks);
        assert_eq!(free()?, before);
        Ok(())
    });
}
