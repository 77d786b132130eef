//! Compiling, linking, binaries and native kernels, for whole images and split ones.

use super::*;

const LIBRARY: &str = "uint triple(uint x) { return 3 * x; }
    kernel void own(global uint *out) { out[0] = triple(out[0]); }";
const CLIENT: &str = "uint triple(uint);
    kernel void client(global uint *out) { out[0] = triple(out[0]) + 1; }";

fn whole_and_split(body: impl Fn(&Rig) -> Result<()>) {
    Process::new().test(&body);
    always_split().test(&body);
}

#[test]
fn compiled_programs_link_and_a_failed_link_has_a_log() {
    let images = [CLIENT, LIBRARY].map(image);
    whole_and_split(|rig| {
        let context = &rig.context;
        let objects = [unbuilt(context, &images[0])?, unbuilt(context, &images[1])?];
        for object in &objects {
            ur!(
                context,
                urProgramCompile(context.raw(), object.raw(), null())
            )?;
        }
        let link = |objects: &[Program]| {
            let (count, objects, mut outcome) =
                (objects.len() as u32, objects.as_ptr().cast(), Ok(()));
            let linked = adopt(|out| {
                outcome = ur!(
                    context,
                    urProgramLink(context.raw(), count, objects, null(), out)
                );
                Ok(())
            });
            (linked.unwrap(), outcome.map_err(|error| error.code))
        };
        assert_eq!(run(rig, &link(&objects).0, c"client", 5)?, 16);
        assert_eq!(run(rig, &link(&objects[1..]).0, c"own", 5)?, 15);
        let (failed, outcome) = link(&objects[..1]);
        assert_eq!(outcome, Err(UR_RESULT_ERROR_PROGRAM_LINK_FAILURE));
        assert!(build_log(&failed, &rig.device).contains("triple"));
        Ok(())
    });
}

#[test]
fn a_program_in_use_exports_to_a_dynamic_link() {
    let [client, library] = [CLIENT, LIBRARY].map(image);
    whole_and_split(|rig| {
        let library = rig.context.program(&rig.device, &library)?;
        assert_eq!(run(rig, &library, c"own", 5)?, 15);
        let client = unbuilt(&rig.context, &client)?;
        let later = UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS;
        ur!(
            client,
            urProgramBuildExp(client.raw(), 1, &mut rig.device.raw(), later, null())
        )?;
        let both = [client.raw(), library.raw()];
        ur!(
            client,
            urProgramDynamicLinkExp(rig.context.raw(), 2, both.as_ptr())
        )?;
        assert_eq!(run(rig, &client, c"client", 5)?, 16);
        Ok(())
    });
}

fn from_binaries(context: &Context, devices: &[Device], binaries: &[Vec<u8>]) -> Result<Program> {
    let mut sizes: Vec<_> = binaries.iter().map(Vec::len).collect();
    let mut starts: Vec<_> = binaries.iter().map(Vec::as_ptr).collect();
    let (count, devices) = (devices.len() as u32, devices.as_ptr().cast_mut().cast());
    let program = adopt(|out| {
        ur!(
            context,
            urProgramCreateWithBinary(
                context.raw(),
                count,
                devices,
                sizes.as_mut_ptr(),
                starts.as_mut_ptr(),
                null(),
                out
            )
        )
    })?;
    // Native code can only be built.
    let raw = program.raw();
    let compiled = ur!(context, urProgramCompile(context.raw(), raw, null()));
    let linked = ur!(
        context,
        urProgramLink(context.raw(), 1, &raw, null(), &mut null_mut())
    );
    for step in [compiled, linked] {
        assert_eq!(step.unwrap_err().code, UR_RESULT_ERROR_INVALID_OPERATION);
    }
    build(context, &program, c"").map(|()| program)
}

#[test]
fn binaries_for_two_devices_give_the_same_results_with_no_new_compile() {
    let image = mixed_image();
    for process in [Process::new(), always_split()] {
        let process = process.env("FERROZE_CACHE", "off");
        process.env("FERROZE_CPU", "profile=peers").test(|rig| {
            let platforms = Adapter::open(adapter_file()).unwrap().platforms()?;
            let devices = platforms[0].devices()?;
            assert_eq!(devices.len(), 2);
            let context = Context::new(&devices)?;
            let check = |program: &Program| {
                for (name, result) in [(c"two", 22), (c"increment", 6)] {
                    let kernel = program.kernel(name)?;
                    for device in &devices {
                        assert_eq!(
                            apply(&context.queue(device, 0)?, &context, &kernel, 10)?,
                            result
                        );
                    }
                }
                Ok(())
            };
            let program = unbuilt(&context, &image)?;
            ur!(
                program,
                urProgramBuildExp(program.raw(), 1, &mut devices[1].raw(), 0, null())
            )?;
            assert!(matches!(
                program.info_list::<usize>(UR_PROGRAM_INFO_BINARY_SIZES)?[..],
                [0, (1..)]
            ));
            build(&context, &program, c"").and_then(|()| check(&program))?;
            let binaries = program.binaries()?;

            let compiled = count("compiled.modules");
            check(&from_binaries(&context, &devices, &binaries)?)?;
            assert_eq!(count("compiled.modules"), compiled);
            let foreign = from_binaries(&rig.context, &devices[..1], &[b"\x7fELF".into()]);
            assert_eq!(foreign.unwrap_err().code, UR_RESULT_ERROR_INVALID_BINARY);
            Ok(())
        });
    }
}

#[test]
fn intels_driver_takes_a_binary_made_ahead_of_time() {
    let image = image(LIBRARY);
    Process::on_intel_driver().test(|rig| {
        let (mut meter, devices) = (meter(rig), std::slice::from_ref(&rig.device));
        let program = from_binaries(
            &rig.context,
            devices,
            &[ferroze_toolchain::gpu_binary(&image).unwrap()],
        )?;
        run(rig, &program, c"own", 0)?;
        assert_eq!(meter(), (0, 0));
        Ok(())
    });
}

#[test]
fn a_native_kernel_comes_back_and_answers_for_its_sizes() {
    let image = image(LIBRARY);
    whole_and_split(|rig| {
        let (context, queue) = (&rig.context, rig.queue()?);
        let program = context.program(&rig.device, &image)?;
        let (original, mut native) = (program.kernel(c"own")?, 0);
        ur!(
            context,
            urKernelGetNativeHandle(original.raw(), &mut native)
        )?;
        let raw = created(|out| {
            ur!(
                context,
                urKernelCreateWithNativeHandle(native, context.raw(), program.raw(), null(), out)
            )
        })?;
        // SAFETY: the new kernel is ours.
        let kernel = unsafe { Kernel::from_raw(raw) };
        assert_eq!(kernel.info_text(UR_KERNEL_INFO_FUNCTION_NAME)?, "own");
        assert_eq!(apply(&queue, context, &kernel, 5)?, 15);

        let (mut local, mut groups) = (0, 0);
        ur!(
            context,
            urKernelGetSuggestedLocalWorkSize(raw, queue.raw(), 1, &0, &96, &mut local)
        )?;
        assert!(96_usize.is_multiple_of(local));
        ur!(
            context,
            urKernelSuggestMaxCooperativeGroupCount(
                raw,
                rig.device.raw(),
                1,
                &local,
                0,
                &mut groups
            )
        )?;
        assert!(groups >= 1);

        let word = rig.zeros(1)?;
        queue.write(word.all(), &[7_u32])?;
        let argument = [Argument::pointer(0, word.all())];
        let cooperative = ur_kernel_launch_ext_properties_t {
            stype: UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES,
            pNext: null_mut(),
            flags: UR_KERNEL_LAUNCH_FLAG_COOPERATIVE,
        };
        ur!(
            context,
            urEnqueueKernelLaunchWithArgsExp(
                queue.raw(),
                raw,
                1,
                null(),
                &1,
                &1,
                1,
                argument.as_ptr().cast(),
                &cooperative,
                0,
                null(),
                null_mut()
            )
        )?;
        assert_eq!(queue.read::<u32>(word.all())?, [21]);
        Ok(())
    });
}

#[test]
fn a_kernel_gives_the_size_of_its_register_file() {
    on_both_drivers(|rig, on_cpu| {
        let registers: u32 = rig.add.info(UR_KERNEL_INFO_NUM_REGS)?;
        let sizes = if on_cpu { [16, 32] } else { [128, 256] };
        assert!(sizes.contains(&registers), "{registers}");
        Ok(())
    });
}
