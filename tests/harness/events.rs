//! The event pool and the timeline, by Ferroze's counts and by the driver's.

use crate::support::*;

#[test]
fn objects_released_in_mid_flight_last_until_their_commands_complete() {
    test(|rig| {
        let (gate, result) = (Gate::new(&rig.context)?, rig.zeros(4)?);
        let code = || [count("live.module"), count("live.kernel")];
        rig.add(result.all(), 1).event(&rig.queue()?, &[])?.wait()?;
        let code_before = code();

        let queue = rig.queue()?;
        let program = rig.context.program(&rig.device, &spirv())?;
        let kernel = program.kernel(c"add")?;
        // Too large to share a block with another allocation.
        let scratch = rig.allocate(64 << 20)?;
        let words = scratch.bytes(0..16);
        queue.submit(
            Command::Fill {
                target: words,
                pattern: &[0],
            },
            gate.wait_list(),
        )?;
        for _ in 0..100 {
            Launch::new(&kernel, 4)
                .pointer(words)
                .value(3)
                .event(&queue, &[])?;
        }
        let last = queue.submit_with_event(
            Command::Copy {
                target: result.all(),
                source: words,
            },
            &[],
        )?;
        let held = || ["module", "kernel", "allocation"].map(|kind| count(&format!("live.{kind}")));
        let in_flight = held();

        drop((kernel, program, scratch, queue));
        assert_eq!(held(), in_flight);
        assert_eq!(count("executed.kernels"), 1);
        assert_ne!(last.status()?, UR_EVENT_STATUS_COMPLETE);

        gate.open();
        last.wait()?;
        assert_eq!(rig.queue()?.read::<u32>(result.all())?, [300; 4]);
        eventually("the kernel and its module are destroyed", || {
            code() == code_before
        });
        Ok(())
    });
}

#[test]
fn finish_retires_every_command_and_returns_its_event_to_the_cache() {
    test(|rig| {
        let (gate, data, queue) = (Gate::new(&rig.context)?, rig.zeros(1)?, rig.queue()?);
        let before = rig.statistics();
        queue.submit(Command::Barrier, gate.wait_list())?;
        let held: Vec<_> = (0..1000)
            .map(|_| rig.add(data.all(), 1).event(&queue, &[]))
            .collect::<Result<_>>()?;
        queue.flush()?;
        let gated = rig.statistics();
        assert_eq!(gated["commands"] - before["commands"], 1001);
        assert_eq!(gated["commands_retired"], before["commands_retired"]);
        assert!(
            gated["events_created"] - gated["events_cached"] >= 1000,
            "{gated:?}"
        );

        gate.open();
        queue.finish()?;
        let finished = rig.statistics();
        assert_eq!(count("executed.kernels"), 1000);
        assert_eq!(finished["commands_retired"], finished["commands"]);
        assert_eq!(finished["events_cached"], finished["events_created"]);
        assert_eq!(
            count("live.event"),
            finished["events_cached"] + 1,
            "the gate is the other"
        );
        for event in held {
            assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
        }
        Ok(())
    });
}

#[test]
fn nothing_is_left_once_a_busy_context_is_released() {
    Process::new().run(|| {
        let rig = Rig::open().unwrap();
        let work = || -> Result<()> {
            let (data, buffer) = (rig.zeros(16)?, rig.context.buffer(64)?);
            let mut last = Vec::new();
            for flags in [0, PROFILING, OUT_OF_ORDER] {
                let queue = rig.queue_with(flags)?;
                queue.write_buffer(&buffer, &[0_u32; 16])?;
                Launch::new(&rig.program.kernel(c"add_to_total")?, 1)
                    .value(1)
                    .on(&queue)?;
                for _ in 0..499 {
                    last = vec![rig.add(data.all(), 1).event(&queue, &last)?];
                }
            }
            Ok(())
        };
        work().unwrap();
        drop(rig);
        assert_eq!(count("executed.kernels"), 1500);
        for kind in ["context", "list", "event", "module", "kernel", "allocation"] {
            assert_ne!(count(&format!("created.{kind}")), 0, "{kind}");
        }
        assert_nothing_is_left();
    });
}

/// In Intel's driver, a wait on a reused event writes to the list that signalled it before.
#[test]
fn a_released_queues_list_stays_for_the_next_queue() {
    test(|rig| {
        let data = rig.zeros(1)?;
        let use_exported_queues = || -> Result<_> {
            let queues: Vec<_> = (0..20).map(|_| rig.queue()).collect::<Result<_>>()?;
            for queue in &queues {
                native_list(queue)?;
                rig.add(data.all(), 1).event(queue, &[])?;
                queue.finish()?;
            }
            Ok(count("live.list"))
        };
        let while_in_use = use_exported_queues()?;
        assert_eq!(count("live.list"), while_in_use);
        assert_eq!(use_exported_queues()?, while_in_use);
        Ok(())
    });
}

/// As the A770 and Lunar Lake, Intel's driver ends a wait on a counter-based event behind all later work.
#[test]
fn no_wait_on_any_gpu_ends_up_behind_a_later_gate() {
    unsafe extern "C" fn nothing(_: *mut std::ffi::c_void) {}
    on_every_gpu(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(1)?, Gate::new(&rig.context)?);
        let (null, null_mut) = (std::ptr::null(), std::ptr::null_mut());
        calls::ur! { queue, urEnqueueHostTaskExp(queue.raw(), Some(nothing), data.raw(), null, 0, null.cast(), null_mut) }?;
        rig.burst(&queue, data.all())?;
        let early = rig.add(data.all(), 1).event(&queue, &[])?;
        rig.add(data.all(), 1).event(&queue, gate.wait_list())?;
        early.wait()?;
        // Beyond the window, an enqueue waits for earlier commands, but not for ever.
        (0..10_000).try_for_each(|index| rig.add(data.all(), index).on(&queue))?;
        gate.open();
        queue.finish()
    });
}

#[test]
fn a_host_task_works_after_an_imported_list_has_used_the_contexts_events() {
    unsafe extern "C" fn nothing(_: *mut std::ffi::c_void) {}
    on_every_gpu(|rig| {
        let list = new_immediate_list(rig, level_zero_sys::ZE_COMMAND_QUEUE_FLAG_IN_ORDER);
        let imported = import_queue(rig, NativeQueue::ImmediateList(list), true, 0)?;
        imported.submit_with_event(Command::Marker, &[])?.wait()?;
        drop(imported);
        let (queue, null, null_mut) = (rig.queue()?, std::ptr::null(), std::ptr::null_mut());
        calls::ur! { queue, urEnqueueHostTaskExp(queue.raw(), Some(nothing), null_mut, null, 0, null.cast(), null_mut.cast()) }?;
        queue.finish()
    });
}

/// Intel's driver would take a reused event for one of the waiting list's own, and drop the wait.
#[test]
fn a_wait_holds_on_an_event_that_the_waiting_queue_once_used() {
    on_every_gpu(|rig| {
        let (data, waiter) = (
            rig.zeros(1)?,
            rig.queue_with(UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE)?,
        );
        let launch = |queue| rig.add(data.all(), 1).event(queue, &[]);
        // More than a queue keeps for itself, so that the other gets some.
        let early_gate = calls::gated(rig, &waiter)?;
        let held = (0..3000)
            .map(|_| launch(&waiter))
            .collect::<Result<Vec<_>>>()?;
        early_gate.open();
        waiter.finish()?;
        drop(held);

        let producer = rig.queue()?;
        let gate = calls::gated(rig, &producer)?;
        let held = (0..BURST)
            .map(|_| launch(&producer))
            .collect::<Result<Vec<_>>>()?;
        // With its one wait dropped, a barrier never reaches the engine that the gate blocks.
        let after = waiter.submit_with_event(Command::Barrier, &held[100..101])?;
        let status = after.status()?;
        gate.open();
        waiter.finish().and(producer.finish())?;
        assert_ne!(status, UR_EVENT_STATUS_COMPLETE);
        Ok(())
    });
}

#[test]
fn a_poll_of_a_profiled_command_behind_a_gate_returns() {
    on_every_gpu(|rig| {
        let (queue, data) = (rig.queue_with(PROFILING)?, rig.zeros(1)?);
        let gate = calls::gated(rig, &queue)?;
        for _ in 0..100 {
            let event = rig.add(data.all(), 1).event(&queue, &[])?;
            assert_ne!(event.status()?, UR_EVENT_STATUS_COMPLETE);
        }
        gate.open();
        queue.finish()
    });
}
