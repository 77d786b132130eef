//! Errors, kernel output, timestamps and globals.

use crate::support::*;

#[test]
fn a_bad_launch_in_a_burst_fails_at_its_own_call() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        let (pointer, value) = (Argument::pointer(0, data.all()), Argument::value(1, &1_u32));
        let bad: [(&[usize], &[usize], &[Argument]); 3] = [
            (&[1], &[], &[pointer, value, Argument::value(2, &1_u32)]),
            (&[3], &[2], &[pointer, value]),
            (&[1 << 20], &[1 << 20], &[pointer, value]),
        ];
        for (index, (global, local, arguments)) in bad.into_iter().enumerate() {
            // The second time, the adapter has seen this launch before.
            for _ in 0..2 {
                rig.burst(&queue, data.all())?;
                let launch = Command::Launch {
                    kernel: &rig.add,
                    global,
                    local,
                    arguments,
                };
                assert!(
                    queue.submit(launch, &[]).is_err(),
                    "launch {index} was accepted"
                );
            }
        }
        assert_eq!(queue.read::<u32>(data.all())?, [6 * BURST]);
        Ok(())
    });
}

#[test]
fn finish_prints_kernel_output() {
    let printed = Process::new().test(|rig| {
        let (queue, kernel) = (rig.queue()?, rig.program.kernel(c"say")?);
        // The adapter then knows that the queue is idle, and might spare itself the driver's call.
        Launch::new(&kernel, 1)
            .value(42)
            .event(&queue, &[])?
            .wait()?;
        queue.finish()?;
        // SAFETY: null means every stream.
        unsafe { libc::fflush(std::ptr::null_mut()) };
        println!("finish has returned");
        Ok(())
    });
    assert!(printed.is_none_or(|printed| {
        printed
            .stdout
            .contains("the kernel says 42\nfinish has returned")
    }));
}

#[test]
fn each_profiled_command_of_a_burst_has_its_own_times() {
    const SLOW: usize = 100;
    test(|rig| {
        let (queue, data) = (rig.queue_with(PROFILING)?, rig.zeros(1)?);
        let mut previous_end = 0;
        for _ in 0..4 {
            let launch = |index| {
                if index == SLOW {
                    rig.slow_add(data.all(), 1)
                } else {
                    rig.add(data.all(), 1)
                }
            };
            let events: Vec<_> = (0..BURST as usize)
                .map(|index| launch(index).event(&queue, &[]))
                .collect::<Result<_>>()?;
            queue.finish()?;
            let mut durations = Vec::new();
            for event in events {
                let (start, end) = (
                    event.time(UR_PROFILING_INFO_COMMAND_START)?,
                    event.time(UR_PROFILING_INFO_COMMAND_END)?,
                );
                assert!(
                    previous_end <= start && start <= end,
                    "{previous_end}, then {start} to {end}"
                );
                previous_end = end;
                durations.push(end - start);
            }
            let slow = durations[SLOW];
            durations.sort();
            assert!(
                slow > 1_000_000 && slow > 2 * durations[durations.len() / 2],
                "{slow} among {durations:?}"
            );
        }
        Ok(())
    });
}

#[test]
fn a_mutable_global_has_one_value() {
    test(|rig| {
        let (queue, out, program) = (rig.queue()?, rig.zeros(1)?, &rig.program);
        let add = |value| {
            Launch::new(&program.kernel(c"add_to_total")?, 1)
                .value(value)
                .event(&queue, &[])?
                .wait()
        };
        add(1)?;
        Launch::new(&program.kernel(c"blend")?, 1)
            .pointer(out.all())
            .pointer(out.all())
            .value(0)
            .on(&queue)?;
        add(10)?;
        assert!(!program.binaries()?[0].is_empty());
        add(100)?;
        let mut native = 0;
        // SAFETY: the handle is live.
        unsafe {
            call!(
                program.api(),
                urProgramGetNativeHandle(program.raw(), &mut native)
            )
        }?;
        add(1000)?;
        Launch::new(&program.kernel(c"read_total")?, 1)
            .pointer(out.all())
            .on(&queue)?;
        assert_eq!(queue.read::<u32>(out.all())?, [1111]);
        Ok(())
    });
}

#[test]
fn an_event_that_the_host_observes_has_host_signal_scope() {
    for options in ["", "without=FERROZE_coherent_counter_events"] {
        Process::new().driver(options).test(|rig| {
            let (queue, data) = (rig.queue()?, rig.zeros(1)?);
            let gate = calls::gated(rig, &queue)?;
            let (event, mut native, mut scope) = (rig.add(data.all(), 1).event(&queue, &[])?, 0, 0);
            calls::ur! { queue, urEventGetNativeHandle(event.raw(), &mut native) }?;
            // SAFETY: the event is live.
            unsafe { ze!(zeEventGetSignalScope(native as _, &mut scope)) };
            gate.open();
            assert_ne!(scope & level_zero_sys::ZE_EVENT_SCOPE_FLAG_HOST, 0);
            queue.finish()
        });
    }
}
