//! Progress, dependencies and native handles.

use std::ptr::null_mut;
use std::time::Duration;

use level_zero_sys::*;

use crate::support::*;

#[test]
fn a_command_starts_with_no_further_call() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.host_zeros(1)?);
        let mut total = 0;
        for launches in [1, 2, 5, 20, BURST, 1, BURST + 7] {
            (0..launches).try_for_each(|_| rig.add(data.all(), 1).on(&queue))?;
            total += launches;
            eventually("every launch has run", || data.load::<u32>() == [total]);
        }
        queue.finish()
    });
}

#[test]
fn an_idle_process_has_no_wake_ups() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        rig.burst(&queue, data.all())?;
        queue.finish()?;
        rig.burst(&rig.queue()?, data.all())?;
        eventually("no thread wakes for half a second", || {
            let before = usage::switches_of_other_threads();
            std::thread::sleep(Duration::from_millis(500));
            usage::switches_of_other_threads() == before
        });
        Ok(())
    });
}

#[test]
fn an_event_does_not_wait_for_a_later_gated_command() {
    test(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.host_zeros(1)?, Gate::new(&rig.context)?);
        rig.burst(&queue, data.all())?;
        let early = rig.add(data.all(), 1).event(&queue, &[])?;
        rig.add(data.all(), 1).event(&queue, gate.wait_list())?;
        early.wait()?;
        assert_eq!(data.load::<u32>(), [BURST + 1]);
        gate.open();
        queue.finish()
    });
}

#[test]
fn a_finish_does_not_wait_for_a_later_gate_on_another_queue() {
    Process::new().driver("profile=one-engine").test(|rig| {
        let (queue, other, data) = (rig.queue()?, rig.queue()?, rig.host_zeros(1)?);
        rig.add(data.all(), 1).event(&queue, &[])?;
        let gate = calls::gated(rig, &other)?;
        queue.finish()?;
        assert_eq!(data.load::<u32>(), [1]);
        gate.open();
        other.finish()
    });
}

#[test]
fn an_event_does_not_wait_for_a_later_kernel_of_its_burst() {
    test(|rig| {
        let (queue, data, mut flag) = (rig.queue()?, rig.host_zeros(1)?, rig.host_zeros(1)?);
        let kernel = rig.program.kernel(c"await_flag")?;
        // Enough rounds for an adapter to see the repetition.
        for round in 1..=6 {
            flag.store(&[0_u32]);
            rig.burst(&queue, data.all())?;
            let early = rig.add(data.all(), 1).event(&queue, &[])?;
            Launch::new(&kernel, 1).pointer(flag.all()).on(&queue)?;
            early.wait()?;
            assert_eq!(data.load::<u32>(), [round * (BURST + 1)]);
            flag.store(&[1_u32]);
            queue.finish()?;
        }
        Ok(())
    });
}

#[test]
fn a_command_is_submitted_before_its_event_is_used() {
    type Use = fn(&Rig, Event) -> Result<()>;
    let uses: [Use; 4] = [
        |_, event| event.wait(),
        |_, event| {
            eventually("the event is complete", || {
                event.status() == Ok(UR_EVENT_STATUS_COMPLETE)
            });
            Ok(())
        },
        |rig, event| {
            rig.queue()?
                .submit_with_event(Command::Marker, &[event])?
                .wait()
        },
        |_, event| {
            let mut native = 0;
            // SAFETY: the event is live, and with it its native handle.
            unsafe {
                call!(
                    event.api(),
                    urEventGetNativeHandle(event.raw(), &mut native)
                )?;
                ze!(zeEventHostSynchronize(native as _, u64::MAX));
            }
            Ok(())
        },
    ];
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.host_zeros(1)?);
        rig.slow_add(data.all(), 0).on(&queue)?;
        for (round, follow) in (1..).zip(uses) {
            rig.burst(&queue, data.all())?;
            follow(rig, rig.slow_add(data.all(), 1).event(&queue, &[])?)?;
            assert_eq!(data.load::<u32>(), [round * (BURST + 1)]);
        }
        queue.finish()
    });
}

#[test]
fn a_gate_does_not_block_older_commands_of_another_queue() {
    Process::new().driver("profile=one-engine").test(|rig| {
        let (older, gated, data) = (rig.queue()?, rig.queue()?, rig.host_zeros(1)?);
        let gate = Gate::new(&rig.context)?;
        rig.burst(&older, data.all())?;
        gated.submit(Command::Barrier, gate.wait_list())?;
        eventually("the older commands have run", || {
            data.load::<u32>() == [BURST]
        });
        gate.open();
        gated.finish().and(older.finish())
    });
}

/// Bursts through the adapter take turns with copies that go straight to `list`.
fn alternate_with_native_copies(
    rig: &Rig,
    queue: &Queue,
    list: ze_command_list_handle_t,
    data: Span,
) -> Result<()> {
    let seen = rig.host_zeros(4)?;
    for round in 0..4 {
        let target = seen.bytes(round * 4..round * 4 + 4).raw();
        // SAFETY: the list is live and no other thread of ours uses it; both ranges have this size.
        unsafe {
            ze!(zeCommandListAppendBarrier(list, null_mut(), 0, null_mut()));
            ze!(zeCommandListAppendMemoryCopy(
                list,
                target,
                data.raw(),
                4,
                null_mut(),
                0,
                null_mut()
            ));
            ze!(zeCommandListAppendBarrier(list, null_mut(), 0, null_mut()));
        }
        rig.burst(queue, data)?;
    }
    queue.finish()?;
    assert_eq!(seen.load::<u32>(), [1, 2, 3, 4].map(|round| round * BURST));
    Ok(())
}

#[test]
fn an_exported_list_gets_each_command_at_once() {
    test(|rig| {
        let (queue, data) = (
            rig.queue_with(UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE)?,
            rig.zeros(1)?,
        );
        rig.burst(&queue, data.all())?;
        alternate_with_native_copies(rig, &queue, native_list(&queue)?, data.all())
    });
}

#[test]
fn an_imported_list_gets_each_command_at_once() {
    test(|rig| {
        let list = new_immediate_list(rig, ZE_COMMAND_QUEUE_FLAG_IN_ORDER);
        let queue = import_queue(rig, NativeQueue::ImmediateList(list), false, 0)?;
        let data = rig.zeros(1)?;
        rig.burst(&queue, data.all())?;
        alternate_with_native_copies(rig, &queue, list, data.all())?;
        drop(queue);
        // SAFETY: the list is ours, and idle.
        unsafe { ze!(zeCommandListDestroy(list)) };
        Ok(())
    });
}
