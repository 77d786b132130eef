//! Devices and drivers that differ from the usual one, or go away.

use std::ptr::{null, null_mut};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use level_zero_sys::*;

use crate::support::*;

#[test]
fn times_follow_the_wall_clock_across_the_wrap_of_a_fractional_timer() {
    Process::new().driver("profile=wrapping-clock").test(|rig| {
        let (queue, data) = (rig.queue_with(PROFILING)?, rig.zeros(1)?);
        let mut previous = None;
        // The timer wraps half a second after its first use.
        for _ in 0..8 {
            let before = Instant::now();
            let event = rig.slow_add(data.all(), 1).event(&queue, &[])?;
            event.wait()?;
            let after = Instant::now();
            let [submit, start, end] = [
                UR_PROFILING_INFO_COMMAND_SUBMIT,
                UR_PROFILING_INFO_COMMAND_START,
                UR_PROFILING_INFO_COMMAND_END,
            ]
            .map(|which| event.time(which).unwrap());
            assert!(submit <= start && start <= end, "{submit}, {start}, {end}");
            assert!(Duration::from_nanos(end - start) <= after - before);
            if let Some((earlier_before, earlier_after, earlier_end)) = previous {
                let gap = Duration::from_nanos(end.wrapping_sub(earlier_end));
                let possible = before - earlier_after..after - earlier_before;
                assert!(possible.contains(&gap), "{gap:?} is outside {possible:?}");
            }
            previous = Some((before, after, end));
            std::thread::sleep(Duration::from_millis(80));
        }
        Ok(())
    });
}

/// A launch with a global offset either adds in the right place or is refused.
fn launch_with_offset(rig: &Rig) -> Result<()> {
    let (queue, data) = (rig.queue()?, rig.zeros(2)?);
    let arguments = [Argument::pointer(0, data.all()), Argument::value(1, &1_u32)];
    // SAFETY: each array is as long as its count, and the launch stays within `data`.
    let code = unsafe {
        queue.api().urEnqueueKernelLaunchWithArgsExp(
            queue.raw(),
            rig.add.raw(),
            1,
            &1,
            &1,
            null(),
            2,
            arguments.as_ptr().cast(),
            null(),
            0,
            null(),
            null_mut(),
        )
    };
    let expected = match code {
        UR_RESULT_SUCCESS => [0, 1],
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE => [0, 0],
        other => panic!("{other:?}"),
    };
    assert_eq!(queue.read::<u32>(data.all())?, expected);
    Ok(())
}

#[test]
fn launches_work_on_a_driver_without_each_optional_feature() {
    let features = Process::new().remembered("FEATURES", |rig| {
        let (mut driver, mut count) = (0, 64);
        let mut extensions = [ze_driver_extension_properties_t::default(); 64];
        let platform = rig.adapter.platforms()?.remove(0);
        // SAFETY: the handle is live, the array is as long as its count, and each name is a C string.
        unsafe {
            call!(
                platform.api(),
                urPlatformGetNativeHandle(platform.raw(), &mut driver)
            )?;
            ze!(zeDriverGetExtensionProperties(
                driver as _,
                &mut count,
                extensions.as_mut_ptr()
            ));
            let names = extensions[..count as usize]
                .iter()
                .map(|found| std::ffi::CStr::from_ptr(found.name.as_ptr()));
            Ok(names
                .map(|name| name.to_str().unwrap())
                .collect::<Vec<_>>()
                .join(" "))
        }
    });
    let without = features
        .split(' ')
        .chain(["counter-based-events"])
        .map(|name| format!("without={name}"));
    for options in without.chain(["profile=old".into()]) {
        Process::new()
            .env("FEATURES", &features)
            .driver(&options)
            .test(|rig| {
                broad_workload(rig)?;
                launch_with_offset(rig)
            });
    }
}

/// Intel's driver itself notices a hang only inside a long wait.
#[test]
fn a_hung_gpu_ends_each_kind_of_wait_with_an_error() {
    for wait in ["finish", "event", "poll"] {
        Process::on_intel_driver().env("WAIT", wait).test(|rig| {
            let (queue, data) = (rig.queue()?, rig.zeros(1)?);
            let gate = calls::gated(rig, &queue)?;
            let event = rig.add(data.all(), 1).event(&queue, &[])?;
            let everything = libloading::os::unix::Library::this();
            // SAFETY: the mock defines the function so.
            unsafe { everything.get::<extern "C" fn()>("xe_mock_report_hang") }.unwrap()();
            let mut outcome = Ok(());
            match wait {
                "finish" => outcome = queue.finish(),
                "event" => outcome = event.wait(),
                _ => eventually("a poll fails", || {
                    outcome = event.status().map(drop);
                    outcome.is_err()
                }),
            }
            assert_eq!(calls::code(outcome), UR_RESULT_ERROR_DEVICE_LOST);
            // The mock still runs commands, which must find their memory.
            gate.open();
            std::mem::forget((gate, event, queue, data));
            Ok(())
        });
    }
}

#[test]
fn after_the_device_is_lost_each_poll_wait_and_enqueue_is_an_error() {
    Process::new().run(|| {
        let work = |rig: &Rig| -> Result<()> {
            let (queue, other, data, gate) = (
                rig.queue()?,
                rig.queue()?,
                rig.zeros(1)?,
                Gate::new(&rig.context)?,
            );
            let submitted = rig.add(data.all(), 1).event(&queue, gate.wait_list())?;
            rig.burst(&queue, data.all())?;
            let held = rig.add(data.all(), 1).event(&queue, &[])?;
            inject(c"device-loss", 0);
            for event in [&submitted, &held] {
                let status = event.status();
                assert!(
                    status.is_err() || status == Ok(UR_EVENT_STATUS_ERROR),
                    "{status:?}"
                );
                assert!(event.wait().is_err());
            }
            assert!(queue.finish().is_err());
            assert!(rig.add(data.all(), 1).on(&queue).is_err());
            assert!(rig.add(data.all(), 1).event(&other, &[held]).is_err());
            assert!(other.read::<u32>(data.all()).is_err());
            Ok(())
        };
        work(&Rig::open().unwrap()).unwrap();
    });
}

#[test]
fn binaries_for_two_devices_load_and_run_with_no_new_compile() {
    Process::new()
        .driver("profile=two-devices")
        .env("FERROZE_CACHE", "off")
        .test(|rig| {
            let devices = rig.adapter.platforms()?[0].devices()?;
            let (context, spirv) = (Context::new(&devices)?, spirv());
            let (api, handles) = (context.api(), devices.as_ptr().cast_mut().cast());
            // SAFETY: the program is live, and there are two devices.
            let build = |program: Program| unsafe {
                call!(
                    api,
                    urProgramBuildExp(program.raw(), 2, handles, 0, c"".as_ptr())
                )
                .map(|()| program)
            };
            // SAFETY: the module has this length, and the new program is ours.
            let original = build(unsafe {
                Program::from_raw(created(|out| {
                    call!(
                        api,
                        urProgramCreateWithIL(
                            context.raw(),
                            spirv.as_ptr().cast(),
                            spirv.len(),
                            null(),
                            out
                        )
                    )
                })?)
            })?;
            let binaries = original.binaries()?;
            let compiled = count("compiled.modules");

            let (mut lengths, mut starts): (Vec<_>, Vec<_>) = binaries
                .iter()
                .map(|binary| (binary.len(), binary.as_ptr()))
                .unzip();
            assert_eq!(lengths.len(), 2);
            // SAFETY: there is a binary for each device, and the new program is ours.
            let copy = build(unsafe {
                Program::from_raw(created(|out| {
                    call!(
                        api,
                        urProgramCreateWithBinary(
                            context.raw(),
                            2,
                            handles,
                            lengths.as_mut_ptr(),
                            starts.as_mut_ptr(),
                            null(),
                            out
                        )
                    )
                })?)
            })?;
            let kernel = copy.kernel(c"add")?;
            for device in &devices {
                let (queue, data) = (
                    context.queue(device, 0)?,
                    context.allocate(UsmKind::Device(device), 4)?,
                );
                queue.write(data.all(), &[1_u32])?;
                Launch::new(&kernel, 1)
                    .pointer(data.all())
                    .value(2)
                    .on(&queue)?;
                assert_eq!(queue.read::<u32>(data.all())?, [3]);
            }
            assert_eq!(count("compiled.modules"), compiled);
            Ok(())
        });
}

#[test]
fn static_objects_are_released_after_the_driver_has_gone() {
    static OBJECTS: Mutex<Vec<Box<dyn Send>>> = Mutex::new(Vec::new());
    extern "C" fn release() {
        OBJECTS.lock().unwrap().clear();
        println!("the objects are released");
    }
    for process in [Process::new(), Process::on_intel_driver()] {
        let printed = process.leaking().run(|| {
            // SAFETY: the handler may run at any time. Being the first, it runs after the driver's.
            unsafe { libc::atexit(release) };
            let work = |rig: Rig| -> Result<()> {
                let (queue, buffer, gate) = (
                    rig.queue()?,
                    rig.context.buffer(4)?,
                    Gate::new(&rig.context)?,
                );
                gate.open();
                let event = Launch::new(&rig.add, 1)
                    .buffer(&buffer)
                    .value(1)
                    .event(&queue, gate.wait_list())?;
                event.wait()?;
                let imported = gate.into_imported();
                OBJECTS
                    .lock()
                    .unwrap()
                    .push(Box::new((event, imported, buffer, queue, rig)));
                Ok(())
            };
            Rig::open().and_then(work).unwrap();
        });
        assert!(printed.is_none_or(|printed| printed.stdout.contains("the objects are released")));
    }
}
