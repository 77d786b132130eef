//! Captures that the driver takes over, so that they hold what libraries append to native lists.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use level_zero_sys::*;

use crate::support::calls::*;
use crate::support::*;

#[track_caller]
fn expect(queue: &Queue, data: &Usm, expected: [u32; 2], executes: bool) -> Result<()> {
    let found = queue.read::<u32>(data.all())?;
    assert!(!executes || found == expected, "{found:?}");
    Ok(())
}

#[test]
fn a_capture_holds_what_a_library_appends_to_the_list() {
    unsafe extern "C" fn double(word: *mut c_void) {
        // SAFETY: the test passes a word of host memory, which no command uses meanwhile.
        unsafe { *word.cast::<u32>() *= 2 };
    }
    on_both_drivers(|rig, executes| {
        for exported_before in [false, true] {
            let (queue, data) = (rig.queue()?, rig.host_zeros(2)?);
            let (first, second) = (data.bytes(0..4), data.bytes(4..8));
            if exported_before {
                native_list(&queue)?;
            }
            rig.burst(&queue, first)?;
            let graph = Graph::new(rig)?;
            graph.begin(&queue)?;
            rig.add(first, 1).on(&queue)?;
            append_native_copy(native_list(&queue)?, second, first, &mut []);
            ur! { queue, urEnqueueHostTaskExp(queue.raw(), Some(double), second.raw(), null(), 0, null(), null_mut()) }?;
            rig.add(second, 1000).on(&queue)?;
            // Both wait for the earlier work of a list that now only records.
            drop(rig.allocate(64 * MIB)?);
            ur! { queue, urDeviceWaitExp(rig.device.raw()) }?;
            graph.end(&queue)?;
            expect(&queue, &data, [BURST, 0], executes)?;

            let executable = graph.instantiate()?;
            drop(graph);
            let other = rig.queue()?;
            (0..3).try_for_each(|_| executable.submit(&queue))?;
            executable.submit(&other)?;
            drop(executable);
            expect(&other, &data, [BURST + 4, 2 * (BURST + 4) + 1000], executes)?;
            queue.finish()?;
        }
        Ok(())
    });
}

#[test]
fn a_capture_holds_what_is_appended_to_the_lists_of_its_forks() {
    on_both_drivers(|rig, executes| {
        let (queue, data, graph) = (rig.queue()?, rig.zeros(2)?, Graph::new(rig)?);
        let (first, second) = (data.bytes(0..4), data.bytes(4..8));
        let forks = [rig.queue()?, rig.queue()?, rig.queue()?];
        let early = native_list(&forks[0])?;
        graph.begin(&queue)?;
        let mut last = rig.slow_add(first, 1).event(&queue, &[])?;
        last = rig.add(first, 10).event(&forks[0], &[last])?;
        append_native_copy(early, second, first, &mut []);
        forks[0].submit(Command::Marker, &[last])?;
        last = rig.slow_add(second, 100).event(&forks[0], &[])?;
        last = rig.add(second, 1000).event(&forks[1], &[last])?;
        rig.add(second, 10_000).event(&forks[2], &[last])?;
        append_native_copy(native_list(&forks[2])?, first, second, &mut []);
        graph.end(&queue)?;
        drop(forks);

        let executable = graph.instantiate()?;
        (0..2).try_for_each(|_| executable.submit(&queue))?;
        expect(&queue, &data, [22_222; 2], executes)
    });
}

#[test]
fn a_library_forks_to_its_own_list_through_native_events() {
    on_both_drivers(|rig, executes| {
        let (queue, data, graph) = (rig.queue()?, rig.zeros(2)?, Graph::new(rig)?);
        let (first, second) = (data.bytes(0..4), data.bytes(4..8));
        let (list, done) = (
            new_immediate_list(rig, ZE_COMMAND_QUEUE_FLAG_IN_ORDER),
            Gate::new(&rig.context)?,
        );
        graph.begin(&queue)?;
        let (added, mut native) = (rig.slow_add(first, 1).event(&queue, &[])?, 0);
        ur! { queue, urEventGetNativeHandle(added.raw(), &mut native) }?;
        append_native_copy(list, second, first, &mut [native as _]);
        // SAFETY: the list and the event are live.
        unsafe { ze!(zeCommandListAppendSignalEvent(list, done.native())) };
        rig.add(second, 10).event(&queue, done.wait_list())?;
        graph.end(&queue)?;

        graph.instantiate()?.submit(&queue)?;
        expect(&queue, &data, [1, 11], executes)?;
        queue.finish()?;
        drop((graph, added));
        // SAFETY: the list is ours, and idle.
        unsafe { ze!(zeCommandListDestroy(list)) };
        Ok(())
    });
}

#[test]
fn native_handles_of_a_finished_graph_do_the_same_work() {
    on_both_drivers(|rig, executes| {
        let (queue, data, graph) = (rig.queue()?, rig.zeros(2)?, Graph::new(rig)?);
        graph.begin(&queue)?;
        rig.add(data.all(), 1).on(&queue)?;
        rig.add(data.bytes(4..8), 10).on(&queue)?;
        graph.end(&queue)?;
        let executable = graph.instantiate()?;
        assert_eq!(executable.native()?, executable.native()?);
        assert_eq!(graph.native()?, graph.native()?);

        let (list, mut own) = (native_list(&queue)?, null_mut());
        // SAFETY: the handles are live, and ours is idle when it is destroyed.
        unsafe {
            ze!(zeGraphInstantiateExt(graph.native()?, null(), &mut own));
            for native in [executable.native()?, own] {
                ze!(zeCommandListAppendGraphExt(
                    list,
                    native,
                    null(),
                    null_mut(),
                    0,
                    null_mut()
                ));
            }
            queue.finish()?;
            ze!(zeExecutableGraphDestroyExt(own));
        }
        executable.submit(&queue)?;
        graph.instantiate()?.submit(&queue)?;
        expect(&queue, &data, [4, 44], executes)
    });
}

#[test]
fn the_application_may_capture_into_the_native_graph() {
    on_both_drivers(|rig, executes| {
        let (queue, data, graph) = (rig.queue()?, rig.zeros(2)?, Graph::new(rig)?);
        let (list, mut native) = (native_list(&queue)?, graph.native()?);
        assert!(graph.is_empty()?);
        // SAFETY: the list and the graph are live.
        unsafe {
            ze!(zeCommandListBeginCaptureIntoGraphExt(list, native, null()));
            append_native_copy(list, data.bytes(4..8), data.bytes(0..4), &mut []);
            ze!(zeCommandListEndGraphCaptureExt(list, null(), &mut native));
        }
        assert!(!graph.is_empty()?);
        rig.add(data.bytes(0..4), 7).on(&queue)?;
        graph.instantiate()?.submit(&queue)?;
        expect(&queue, &data, [7, 7], executes)
    });
}

#[test]
fn a_capture_ends_with_its_queue_or_its_graph() {
    test(|rig| {
        let data = rig.zeros(2)?;
        for queue_goes_first in [true, false] {
            let (queue, graph) = (rig.queue()?, Graph::new(rig)?);
            graph.native()?;
            graph.begin(&queue)?;
            rig.add(data.all(), 100).on(&queue)?;
            let queue = if queue_goes_first {
                drop(queue);
                rig.queue()?
            } else {
                drop(graph);
                queue
            };
            rig.add(data.all(), 1).on(&queue)?;
            queue.finish()?;
        }
        expect(&rig.queue()?, &data, [2, 2], true)
    });
}

#[test]
fn without_driver_graphs_a_capture_refuses_the_native_list_and_goes_on() {
    let process = Process::new().driver("without=ZE_extension_record_replay_graph");
    process.test(|rig| {
        let (queue, data, graph) = (rig.queue()?, rig.zeros(2)?, Graph::new(rig)?);
        let refused = UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED;
        graph.begin(&queue)?;
        assert_eq!(code(native_list(&queue)), refused);
        rig.add(data.all(), 1).on(&queue)?;
        graph.end(&queue)?;
        assert_eq!(code(graph.native()), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
        graph.instantiate()?.submit(&queue)?;

        native_list(&queue)?;
        assert_eq!(code(Graph::new(rig)?.begin(&queue)), refused);
        expect(&queue, &data, [1, 1], true)
    });
}

#[test]
fn a_capture_goes_on_after_its_first_queue_is_released_while_busy() {
    test(|rig| {
        let (first, second) = (rig.queue()?, rig.queue()?);
        let (data, graph, gate) = (rig.zeros(2)?, Graph::new(rig)?, gated(rig, &first)?);
        graph.begin(&first)?;
        let added = rig.add(data.bytes(0..4), 3).event(&first, &[])?;
        second.submit(Command::Marker, &[added])?;
        drop(first);
        append_native_copy(
            native_list(&second)?,
            data.bytes(4..8),
            data.bytes(0..4),
            &mut [],
        );
        gate.open();
        ur! { second, urDeviceWaitExp(rig.device.raw()) }?;
        graph.end(&second)?;
        graph.instantiate()?.submit(&second)?;
        expect(&second, &data, [3, 3], true)
    });
}

#[test]
fn a_queue_joins_through_a_captured_event_that_was_exported_and_imported() {
    on_both_drivers(|rig, executes| {
        let (first, second) = (rig.queue()?, rig.queue()?);
        let (data, graph, context) = (rig.zeros(2)?, Graph::new(rig)?, &rig.context);
        graph.begin(&first)?;
        let (added, mut native) = (rig.add(data.all(), 1).event(&first, &[])?, 0);
        ur! { context, urEventGetNativeHandle(added.raw(), &mut native) }?;
        let imported = created(
            |out| ur! { context, urEventCreateWithNativeHandle(native, context.raw(), null(), out) },
        )?;
        // SAFETY: the call has given us this reference.
        let imported = unsafe { Event::from_raw(imported) };
        rig.add(data.bytes(4..8), 10).event(&second, &[imported])?;
        graph.end(&first)?;
        expect(&second, &data, [0, 0], executes)?;
        graph.instantiate()?.submit(&second)?;
        expect(&second, &data, [1, 11], executes)
    });
}

#[test]
fn a_graph_of_the_drivers_is_refused_where_it_would_run_at_once_or_never() {
    on_both_drivers(|rig, executes| {
        let (queue, data) = (rig.queue()?, rig.zeros(2)?);
        let (inner, outer) = (Graph::new(rig)?, Graph::new(rig)?);
        inner.native()?;
        inner.begin(&queue)?;
        rig.add(data.all(), 1).on(&queue)?;
        inner.end(&queue)?;
        let executable = inner.instantiate()?;

        let native = NativeQueue::CommandQueue(new_command_queue(rig));
        let imported = import_queue(rig, native, true, 0)?;
        assert_eq!(
            code(executable.submit(&imported)),
            UR_RESULT_ERROR_UNSUPPORTED_FEATURE
        );
        outer.begin(&queue)?;
        let refused = UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED;
        assert_eq!(code(executable.submit(&queue)), refused);
        let captured = queue.submit_with_event(Command::Marker, &[])?;
        assert_eq!(code(imported.submit(Command::Marker, &[captured])), refused);
        outer.end(&queue)?;
        expect(&imported, &data, [0, 0], executes)
    });
}

#[test]
fn a_graph_that_was_never_handed_out_goes_with_its_queue() {
    test(|rig| {
        let queue = rig.queue()?;
        native_list(&queue)?;
        ur! { queue, urQueueBeginGraphCaptureExp(queue.raw()) }?;
        assert_eq!(count("live.graph"), 1);
        drop(queue);
        assert_eq!(count("live.graph"), 0);
        Ok(())
    });
}
