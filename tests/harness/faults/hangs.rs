//! Calls that must return.

use std::time::Duration;

use crate::support::*;

#[test]
fn a_mix_of_event_less_kernels_copies_and_barriers_ends() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(2)?);
        let (mut here, mut there) = (data.bytes(0..4), data.bytes(4..8));
        for round in 1..=300 {
            rig.add(here, 1).on(&queue)?;
            queue.submit(
                Command::Copy {
                    target: there,
                    source: here,
                },
                &[],
            )?;
            std::mem::swap(&mut here, &mut there);
            match round % 7 {
                0 => queue.submit_with_event(Command::Barrier, &[])?.wait()?,
                1..4 => queue.submit(Command::Barrier, &[])?,
                _ => {}
            }
        }
        queue.finish()?;
        assert_eq!(queue.read::<u32>(data.all())?, [300; 2]);
        Ok(())
    });
}

#[test]
fn a_queue_stays_usable_while_another_thread_finishes_it() {
    test(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(1)?, Gate::new(&rig.context)?);
        let gated = rig.add(data.all(), 1).event(&queue, gate.wait_list())?;
        std::thread::scope(|scope| {
            let finisher = scope.spawn(|| queue.finish());
            std::thread::sleep(Duration::from_millis(50));
            assert_ne!(gated.status()?, UR_EVENT_STATUS_COMPLETE);
            assert_eq!(queue.info::<u8>(UR_QUEUE_INFO_EMPTY)?, 0);
            rig.burst(&queue, data.all())?;
            assert!(!finisher.is_finished());
            gate.open();
            finisher.join().unwrap()
        })?;
        assert_eq!(queue.read::<u32>(data.all())?, [BURST + 1]);
        Ok(())
    });
}

#[test]
fn far_more_work_than_fits_in_flight_may_queue_behind_a_gate() {
    const LAUNCHES: u32 = 20_000;
    test(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(1)?, Gate::new(&rig.context)?);
        queue.submit(Command::Barrier, gate.wait_list())?;
        (0..LAUNCHES).try_for_each(|_| rig.add(data.all(), 1).on(&queue))?;
        gate.open();
        assert_eq!(queue.read::<u32>(data.all())?, [LAUNCHES]);
        Ok(())
    });
}

#[test]
fn depending_on_a_finished_event_as_cleanup_falls_due_runs_each_command_once() {
    test(|rig| {
        let (queues, data) = ([rig.queue()?, rig.queue_with(OUT_OF_ORDER)?], rig.zeros(1)?);
        let (mut last, mut total) = (Vec::new(), 0);
        // Cleanup falls due at some count of commands, so try counts around each power of two.
        for length in (0..=10).flat_map(|power| [-1, 0, 1].map(|step| (1 << power) + step)) {
            for queue in &queues {
                for _ in 0..length.max(1) {
                    last = vec![rig.add(data.all(), 1).event(queue, &last)?];
                    total += 1;
                }
                last[0].wait()?;
            }
        }
        assert_eq!(queues[0].read::<u32>(data.all())?, [total]);
        Ok(())
    });
}
