//! Host tasks, callbacks, native commands and reusable events.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use crate::support::*;

unsafe extern "C" fn double(word: *mut c_void) {
    // SAFETY: each test passes a live word that no command uses meanwhile.
    unsafe { *word.cast::<u32>() *= 2 };
}

#[test]
fn a_host_task_runs_between_the_commands_around_it() {
    on_both_drivers(|rig, _| {
        let (queue, data) = (rig.queue()?, rig.host_zeros(1)?);
        let mut expected = 0;
        for _ in 0..5 {
            rig.burst(&queue, data.all())?;
            // SAFETY: `double` gets a live word.
            unsafe {
                call!(
                    queue.api(),
                    urEnqueueHostTaskExp(
                        queue.raw(),
                        Some(double),
                        data.raw(),
                        null(),
                        0,
                        null(),
                        null_mut()
                    )
                )
            }?;
            expected = (expected + BURST) * 2;
        }
        assert_result!(queue.read::<u32>(data.all())?, [expected]);
        Ok(())
    });
}

#[test]
fn a_callback_follows_its_own_command_with_no_further_call() {
    static CALLS: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];
    unsafe extern "C" fn note(_: ur_event_handle_t, _: ur_execution_info_t, index: *mut c_void) {
        CALLS[index as usize].fetch_add(1, SeqCst);
    }
    on_both_drivers(|rig, _| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(1)?, Gate::new(&rig.context)?);
        let early = rig.slow_add(data.all(), 1).event(&queue, &[])?;
        let gated = rig.add(data.all(), 1).event(&queue, gate.wait_list())?;
        for (index, event) in [(1_usize, gated), (0, early)] {
            // SAFETY: `note` gets an index.
            unsafe {
                call!(
                    event.api(),
                    urEventSetCallback(
                        event.raw(),
                        UR_EXECUTION_INFO_COMPLETE,
                        Some(note),
                        index as _
                    )
                )
            }?;
        }
        eventually("the first callback has run", || CALLS[0].load(SeqCst) == 1);
        assert_eq!(CALLS[1].load(SeqCst), 0);
        gate.open();
        eventually("the second callback has run", || CALLS[1].load(SeqCst) == 1);
        queue.finish()
    });
}

#[test]
fn a_native_command_keeps_its_place_in_the_queue() {
    unsafe extern "C" fn clear(queue: ur_queue_handle_t, target: *mut c_void) {
        let mut list = 0;
        // SAFETY: the queue and the memory are live.
        unsafe {
            call!(
                Api::of(queue),
                urQueueGetNativeHandle(queue, null_mut(), &mut list)
            )
            .unwrap();
            ze!(zeCommandListAppendMemoryFill(
                list as _,
                target,
                [0_u8].as_ptr().cast(),
                1,
                4,
                null_mut(),
                0,
                null_mut()
            ));
        }
    }
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(2)?);
        rig.burst(&queue, data.all())?;
        // SAFETY: `clear` gets live memory.
        unsafe {
            call!(
                queue.api(),
                urEnqueueNativeCommandExp(
                    queue.raw(),
                    Some(clear),
                    data.raw(),
                    0,
                    null(),
                    null(),
                    0,
                    null(),
                    null_mut()
                )
            )
        }?;
        rig.add(data.all(), 1).on(&queue)?;
        assert_eq!(queue.read::<u32>(data.all())?, [1, BURST + 1]);
        Ok(())
    });
}

#[test]
fn a_reusable_event_stands_for_its_latest_barrier() {
    test(|rig| {
        let (writer, reader, data) = (rig.queue()?, rig.queue()?, rig.zeros(1)?);
        let description = ur_exp_event_desc_t {
            flags: UR_EXP_EVENT_FLAG_ENABLE_PROFILING,
            ..Default::default()
        };
        let create = |out| {
            // SAFETY: the handles are live.
            unsafe {
                call!(
                    writer.api(),
                    urEventCreateExp(rig.context.raw(), rig.device.raw(), &description, out)
                )
            }
        };
        // SAFETY: the new event is ours.
        let event = unsafe { Event::from_raw(created(create)?) };
        assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
        let mut times = Vec::new();
        for round in 1..=3 {
            rig.slow_add(data.all(), 1).on(&writer)?;
            let mut raw = event.raw();
            // SAFETY: the handles are live.
            unsafe {
                call!(
                    writer.api(),
                    urEnqueueEventsWaitWithBarrierExt(writer.raw(), null(), 0, null(), &mut raw)
                )
            }?;
            assert_eq!(raw, event.raw());
            reader.submit(Command::Marker, std::slice::from_ref(&event))?;
            assert_eq!(reader.read::<u32>(data.all())?, [round]);
            times.push(event.time(UR_PROFILING_INFO_COMMAND_END)?);
        }
        assert!(times.is_sorted_by(|earlier, later| earlier < later));
        Ok(())
    });
}

#[test]
fn a_device_wait_covers_every_queue() {
    on_both_drivers(|rig, _| {
        let (queues, data) = ([rig.queue()?, rig.queue()?], rig.host_zeros(2)?);
        rig.slow_add(data.bytes(0..4), 1).on(&queues[0])?;
        rig.burst(&queues[1], data.bytes(4..8))?;
        // SAFETY: the device is live.
        unsafe { call!(rig.device.api(), urDeviceWaitExp(rig.device.raw())) }?;
        assert_result!(data.load::<u32>(), [1, BURST]);
        Ok(())
    });
}

#[test]
fn a_deleter_runs_once_when_its_context_goes() {
    on_both_drivers(|rig, _| {
        let (context, mut word) = (rig.device.context()?, 1_u32);
        let word = &raw mut word;
        // SAFETY: the word outlives the context, and is read only between calls.
        unsafe {
            call!(
                context.api(),
                urContextSetExtendedDeleter(context.raw(), Some(double), word.cast())
            )?;
            drop(context.clone());
            assert_eq!(*word, 1);
            drop(context);
            assert_eq!(*word, 2);
        }
        Ok(())
    });
}
