//! A program that never waits must not grow without end.

use crate::support::*;

/// Runs `step` with no wait, and looks at the process after each quarter of the steps. A leak grows it in
/// every quarter. In some it also grows because the adapter is further ahead of the device than ever before.
fn levels_off(steps: u32, step: impl Fn(&Rig, &Queue, Span, u32) -> Result<()>) {
    const SLACK: u64 = 8 << 20;
    // Overwriting each allocation would make all of it resident.
    Process::on_intel_driver()
        .env("MALLOC_PERTURB_", 0)
        .test(|rig| {
            let (queue, data) = (rig.queue()?, rig.zeros(1)?);
            let run = |quarter: u32| {
                (quarter * (steps / 4)..(quarter + 1) * (steps / 4))
                    .try_for_each(|index| step(rig, &queue, data.all(), index))?;
                Ok((usage::resident_bytes(), usage::mappings()))
            };
            let sizes: Vec<_> = (0..4).map(run).collect::<Result<_>>()?;
            println!("{steps} steps: bytes and mappings were {sizes:?}");
            let is_level =
                |pair: &[(u64, _)]| pair[1].0 < pair[0].0 + SLACK && pair[1].1 < pair[0].1 + 85;
            assert!(sizes.windows(2).any(is_level));
            queue.finish()
        });
}

#[test]
fn memory_levels_off_over_launches_with_no_event_and_no_wait() {
    levels_off(scale(400_000, 10_000_000), |rig, queue, data, index| {
        rig.add(data, index).on(queue)
    });
}

#[test]
fn memory_levels_off_over_launches_with_barriers() {
    levels_off(scale(100_000, 1_000_000), |rig, queue, data, index| {
        rig.add(data, index).on(queue)?;
        queue.submit_with_event(Command::Barrier, &[]).map(drop)
    });
}

#[test]
fn memory_levels_off_over_launches_with_event_waits_only() {
    levels_off(scale(50_000, 1_000_000), |rig, queue, data, index| {
        let event = rig.add(data, index).event(queue, &[])?;
        if index % 16 == 0 {
            event.wait()
        } else {
            Ok(())
        }
    });
}

#[test]
fn memory_levels_off_over_launches_each_of_a_fresh_kernel() {
    levels_off(scale(50_000, 1_000_000), |rig, queue, data, index| {
        Launch::new(&rig.program.kernel(c"add")?, 1)
            .pointer(data)
            .value(index)
            .on(queue)
    });
}

#[test]
fn driver_objects_level_off() {
    const ROUND: u32 = 5000;
    Process::new().seed(None).test(|rig| {
        let (queues, data) = ([rig.queue()?, rig.queue()?], rig.zeros(1)?);
        let mut last = Vec::new();
        for index in 0..scale(2, 40) * ROUND {
            let kernel = rig.program.kernel(c"add")?;
            let launch = Launch::new(&kernel, 1).pointer(data.all()).value(1);
            last = vec![launch.event(&queues[index as usize / 100 % 2], &last)?];
            if index % 1000 == 999 {
                last[0].wait()?;
            }
        }
        let live = live_objects();
        assert!(
            live.iter().all(|&(_, count)| count < u64::from(ROUND)),
            "{live:?}"
        );
        Ok(())
    });
}
