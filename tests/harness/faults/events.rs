//! Events that are counted wrongly, or reused too soon.

use std::ptr::null;

use crate::support::*;

#[test]
fn every_create_has_its_destroy_after_an_empty_events_wait() {
    Process::new().run(|| {
        let work = |rig: Rig| -> Result<()> {
            for flags in [0, OUT_OF_ORDER, PROFILING] {
                rig.queue_with(flags)?
                    .submit_with_event(Command::Marker, &[])?;
            }
            Ok(())
        };
        Rig::open().and_then(work).unwrap();
        assert_nothing_is_left();
    });
}

#[test]
fn a_barrier_event_stays_its_own_while_much_work_passes() {
    test(|rig| {
        let (queues, data) = (
            [rig.queue_with(PROFILING)?, rig.queue_with(PROFILING)?],
            rig.zeros(1)?,
        );
        rig.add(data.all(), 1).on(&queues[0])?;
        let kept = queues[0].submit_with_event(Command::Barrier, &[])?;
        let first = rig
            .add(data.all(), 1)
            .event(&queues[1], std::slice::from_ref(&kept))?;
        let mut last = vec![first.clone()];
        for index in 0..3000 {
            last = vec![
                rig.add(data.all(), 1)
                    .event(&queues[index / 3 % 2], &last)?,
            ];
        }
        last[0].wait()?;
        // If the event now belonged to one of these, it would not be complete.
        let gate = Gate::new(&rig.context)?;
        let gated: Vec<_> = (0..500)
            .map(|_| queues[0].submit_with_event(Command::Barrier, gate.wait_list()))
            .collect::<Result<_>>()?;
        assert_eq!(kept.status()?, UR_EVENT_STATUS_COMPLETE);
        kept.wait()?;
        gate.open();
        Event::wait_all(&gated)?;
        assert!(
            kept.time(UR_PROFILING_INFO_COMMAND_END)?
                <= first.time(UR_PROFILING_INFO_COMMAND_START)?
        );
        assert_eq!(queues[0].read::<u32>(data.all())?, [3002]);
        Ok(())
    });
}

#[test]
fn a_timestamp_is_its_own_after_a_pending_one_was_released() {
    test(|rig| {
        let (queue, data) = (rig.queue_with(PROFILING)?, rig.zeros(1)?);
        // SAFETY: the queue is live, and the new event is ours.
        let record = || unsafe {
            created(|out| {
                call!(
                    queue.api(),
                    urEnqueueTimestampRecordingExp(queue.raw(), false, 0, null(), out)
                )
            })
            .map(|raw| Event::from_raw(raw))
        };
        for _ in 0..3 {
            rig.slow_add(data.all(), 1).on(&queue)?;
            drop(record()?);
            let between = rig.slow_add(data.all(), 1).event(&queue, &[])?;
            let second = record()?;
            second.wait()?;
            let (earliest, time) = (
                between.time(UR_PROFILING_INFO_COMMAND_END)?,
                second.time(UR_PROFILING_INFO_COMMAND_END)?,
            );
            assert!(earliest <= time, "{time} is before {earliest}");
        }
        queue.finish()
    });
}
