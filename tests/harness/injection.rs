//! Each driver call of a broad workload fails in turn. The quick run takes every few.

use crate::support::*;

fn workload(rig: &Rig) -> Result<()> {
    broad_workload(rig)?;
    match rig
        .device
        .info::<u8>(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP)?
    {
        0 => Ok(()),
        _ => graphs(rig, &rig.queue()?),
    }
}

/// A command buffer that is updated, and a capture with a fork that the driver takes over.
fn graphs(rig: &Rig, queue: &Queue) -> Result<()> {
    let (data, fork) = (rig.zeros(1)?, rig.queue()?);
    let (buffer, mut command) = (
        rig.context.command_buffer(&rig.device, true)?,
        std::ptr::null_mut(),
    );
    let arguments = [Argument::pointer(0, data.all()), Argument::value(1, &0_u32)];
    buffer.launch(&rig.add, [1, 1], &arguments, Some(&mut command))?;
    buffer.finalize()?;
    for value in 1..=3 {
        buffer.update_values(1, &[(command, value)])?;
        buffer.submit(queue).and_then(|()| queue.finish())?;
    }

    let graph = Graph::new(rig)?;
    graph.begin(queue)?;
    let added = rig.add(data.all(), 10).event(queue, &[])?;
    fork.submit(Command::Marker, &[added])?;
    native_list(&fork)?;
    rig.add(data.all(), 100).on(&fork)?;
    graph.end(queue)?;
    graph.instantiate()?.submit(queue)?;
    assert_eq!(queue.read::<u32>(data.all())?, [116]);
    Ok(())
}

#[test]
fn out_of_memory_at_any_call_is_an_error_that_the_context_survives() {
    for options in ["", "profile=old"] {
        Process::new().seed(None).driver(options).run(|| {
            let adapter = Adapter::open(adapter_file()).unwrap();
            let (mut call, mut rounds, mut errors) = (0, 0, 0);
            while count("injected.faults") == rounds {
                rounds += 1;
                call += u64::from(scale(7, 1));
                eprintln!("call {call}");
                inject(c"out-of-memory", call);
                let rig = Rig::on(adapter.clone());
                let outcome = rig.as_ref().map_err(|&error| error).and_then(workload);
                inject(c"none", 0);
                if let Err(error) = outcome {
                    let fitting = [
                        UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
                        UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
                        UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS,
                    ];
                    assert!(fitting.contains(&error.code), "{error}");
                    errors += 1;
                    rig.iter().try_for_each(workload).unwrap();
                }
                drop(rig);
                assert_nothing_is_left();
            }
            println!("{errors} of {rounds} failures reached the application");
            assert!(call > 50 && errors > 0);
        });
    }
}

#[test]
fn device_loss_at_any_call_is_an_error() {
    const UNREACHED: &str = "the workload has fewer calls";
    for call in (1..1000).step_by(scale(19, 1) as usize) {
        let printed = Process::new().env("CALL", call).run(|| {
            let adapter = Adapter::open(adapter_file()).unwrap();
            inject(c"device-loss", call);
            let outcome = Rig::on(adapter).and_then(|rig| workload(&rig));
            match count("injected.faults") {
                0 => outcome.map(|()| println!("{UNREACHED}")).unwrap(),
                _ => assert_eq!(
                    outcome.map_err(|error| error.code),
                    Err(UR_RESULT_ERROR_DEVICE_LOST)
                ),
            }
            assert_nothing_is_left();
        });
        if printed.is_some_and(|printed| printed.stdout.contains(UNREACHED)) {
            return assert!(call > 50);
        }
    }
}
