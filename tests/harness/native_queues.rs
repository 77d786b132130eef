//! Queues over an application's command queue, which takes only closed lists.

use std::ptr::{null, null_mut};

use level_zero_sys::*;

use crate::support::calls::*;
use crate::support::*;

/// What the application does with its own queue: it runs a list that copies, and waits for it.
fn copy_natively(rig: &Rig, queue: ze_command_queue_handle_t, target: Span, source: Span) {
    let description = ze_command_list_desc_t {
        stype: ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC,
        ..Default::default()
    };
    let (context, device) = (native_context(&rig.context), native_device(&rig.device));
    let mut list = null_mut();
    // SAFETY: the handles are live, and the list is idle when it is destroyed.
    unsafe {
        ze!(zeCommandListCreate(
            context,
            device,
            &description,
            &mut list
        ));
        ze!(zeCommandListAppendBarrier(list, null_mut(), 0, null_mut()));
        append_native_copy(list, target, source, &mut []);
        ze!(zeCommandListClose(list));
        ze!(zeCommandQueueExecuteCommandLists(
            queue,
            1,
            &mut list,
            null_mut()
        ));
        ze!(zeCommandQueueSynchronize(queue, u64::MAX));
        ze!(zeCommandListDestroy(list));
    }
}

#[test]
fn each_command_reaches_an_imported_command_queue_at_once_and_in_order() {
    let body = |rig: &Rig, executes: bool| {
        let native = new_command_queue(rig);
        let queue = import_queue(rig, NativeQueue::CommandQueue(native), true, PROFILING)?;
        assert_eq!(native_queue(&queue)?, NativeQueue::CommandQueue(native));
        let (other, data, seen) = (rig.queue()?, rig.zeros(1)?, rig.host_zeros(1)?);
        for round in 1..=3 {
            let slow = rig.slow_add(data.all(), 1000).event(&other, &[])?;
            let timed = rig.add(data.all(), 10_000).event(&queue, &[slow])?;
            rig.burst(&queue, data.all())?;
            copy_natively(rig, native, seen.all(), data.all());
            let start = timed.time(UR_PROFILING_INFO_COMMAND_START)?;
            assert!(start <= timed.time(UR_PROFILING_INFO_COMMAND_END)?);
            assert!(!executes || seen.load::<u32>() == [round * (11_000 + BURST)]);
        }
        let read = queue.read::<u32>(data.all())?;
        assert!(!executes || read == [3 * (11_000 + BURST)]);
        Ok(())
    };
    on_both_drivers(body);
    Process::new()
        .driver("profile=old")
        .test(|rig| body(rig, true));
}

#[test]
fn a_borrowed_command_queue_is_idle_and_alive_after_the_release() {
    test(|rig| {
        let (native, data) = (new_command_queue(rig), rig.host_zeros(1)?);
        let queue = import_queue(rig, NativeQueue::CommandQueue(native), false, 0)?;
        rig.slow_add(data.all(), 5).on(&queue)?;
        drop(queue);
        assert_eq!(data.load::<u32>(), [5]);
        assert_eq!((count("live.queue"), count("live.fence")), (1, 0));
        // SAFETY: the queue is ours, and idle.
        unsafe { ze!(zeCommandQueueDestroy(native)) };
        Ok(())
    });
}

#[test]
fn lists_for_an_imported_command_queue_are_reused() {
    const LAUNCHES: u32 = 4000;
    Process::new().seed(None).test(|rig| {
        let native = NativeQueue::CommandQueue(new_command_queue(rig));
        let (queue, data) = (import_queue(rig, native, true, 0)?, rig.zeros(1)?);
        for index in 0..LAUNCHES {
            let event = rig.add(data.all(), 1).event(&queue, &[])?;
            if index % 100 == 99 {
                event.wait()?;
            }
        }
        assert_eq!(queue.read::<u32>(data.all())?, [LAUNCHES]);
        assert!(count("created.list") < 200, "{}", count("created.list"));
        Ok(())
    });
}

#[test]
fn graphs_and_host_tasks_run_on_an_imported_command_queue() {
    unsafe extern "C" fn double(word: *mut std::ffi::c_void) {
        // SAFETY: the test passes a word of host memory, which no command uses meanwhile.
        unsafe { *word.cast::<u32>() *= 2 };
    }
    on_both_drivers(|rig, executes| {
        let native = NativeQueue::CommandQueue(new_command_queue(rig));
        let (queue, data) = (import_queue(rig, native, true, 0)?, rig.host_zeros(1)?);
        let buffer = rig.context.command_buffer(&rig.device, false)?;
        let arguments = [Argument::pointer(0, data.all()), Argument::value(1, &1_u32)];
        buffer.launch(&rig.add, [1, 1], &arguments, None)?;
        buffer.finalize()?;
        for _ in 0..6 {
            buffer.submit(&queue)?;
            ur! { queue, urEnqueueHostTaskExp(queue.raw(), Some(double), data.raw(), null(), 0, null(), null_mut()) }?;
        }
        queue.finish()?;
        assert!(!executes || data.load::<u32>() == [126]);
        assert_eq!(
            code(Graph::new(rig)?.begin(&queue)),
            UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED
        );
        rig.add(data.all(), 1).on(&queue)?;
        queue.finish()?;
        assert!(!executes || data.load::<u32>() == [127]);
        Ok(())
    });
}
