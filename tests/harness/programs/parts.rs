//! Splitting compiles less, and changes nothing else.

use super::*;

#[test]
fn a_large_image_is_compiled_as_its_kernels_are_asked_for() {
    let image = large_image("");
    uncached().test(|rig| {
        let mut meter = meter(rig);
        let program = rig.context.program(&rig.device, &image)?;
        let names = program.info_text(UR_PROGRAM_INFO_KERNEL_NAMES)?;
        assert!(
            names
                .split(';')
                .eq((0..MANY).map(|number| format!("k{number}")))
        );
        let absent = program.kernel(c"absent").unwrap_err();
        assert_eq!(absent.code, UR_RESULT_ERROR_INVALID_KERNEL_NAME);
        assert_eq!(meter(), (0, 0));

        assert_eq!(run(rig, &program, c"k20", 1)?, 21);
        assert_eq!(meter(), (1, 0));
        for number in 0..MANY {
            assert_eq!(run(rig, &program, &numbered(number), 1)?, 1 + number);
        }
        assert_eq!(meter(), (2, 0));
        Ok(())
    });
}

#[test]
fn threads_that_ask_at_once_share_the_parts() {
    let image = large_image("");
    uncached().test(|rig| {
        let mut meter = meter(rig);
        let program = &rig.context.program(&rig.device, &image)?;
        std::thread::scope(|scope| {
            for thread in 0..4 {
                scope.spawn(move || {
                    for number in (0..MANY).map(|turn| (turn + 9 * thread) % MANY) {
                        assert_eq!(run(rig, program, &numbered(number), 0), Ok(number));
                    }
                });
            }
        });
        assert_eq!(meter(), (3, 0));
        Ok(())
    });
}

/// Rule 12.
#[test]
fn a_mutable_global_has_one_copy_whatever_is_asked_for() {
    let image = mixed_image();
    always_split().test(|rig| {
        let mut meter = meter(rig);
        let program = rig.context.program(&rig.device, &image)?;
        let run = |name, input| run(rig, &program, name, input);
        let early = program.kernel(c"one")?;
        assert_eq!([run(c"two", 10)?, run(c"square", 3)?], [22, 9]);
        assert_eq!(meter(), (3, 0));
        assert_eq!(run(c"increment", 0)?, 6);

        assert!(!program.binaries()?[0].is_empty());
        let mut native = 0;
        ur!(
            program,
            urProgramGetNativeHandle(program.raw(), &mut native)
        )?;
        let context = rig.context.raw();
        let alias = adopt(|out| {
            ur!(
                program,
                urProgramCreateWithNativeHandle(native, context, null(), out)
            )
        })?;
        assert_eq!(super::run(rig, &alias, c"increment", 0)?, 7);
        assert_eq!(run(c"read_counter", 0)?, 7);

        let (queue, value) = (rig.queue()?, 40_u32);
        let (name, source) = (c"counter".as_ptr(), (&raw const value).cast());
        ur!(
            queue,
            urEnqueueDeviceGlobalVariableWrite(
                queue.raw(),
                program.raw(),
                name,
                true,
                4,
                0,
                source,
                0,
                null(),
                null_mut()
            )
        )?;
        assert_eq!([run(c"increment", 0)?, run(c"read_counter", 0)?], [41; 2]);
        assert_eq!(apply(&queue, &rig.context, &early, 10)?, 21);
        assert_eq!(meter(), (1, 0));
        Ok(())
    });
}

#[test]
fn a_constant_whose_address_is_seen_has_one_address() {
    let image = mixed_image();
    always_split().test(|rig| {
        let program = rig.context.program(&rig.device, &image)?;
        let address = run(rig, &program, c"store_address", 0)?;
        assert_eq!(run(rig, &program, c"compare_address", address)?, 1);
        Ok(())
    });
}

#[test]
fn constants_and_options_reach_every_part() {
    let image = mixed_image();
    always_split().test(|rig| {
        let smallest_normal = f32::MIN_POSITIVE.to_bits();
        // Valgrind's processor never flushes a denormal.
        let flushed = if under_valgrind() {
            smallest_normal / 2
        } else {
            0
        };
        for (value, options, half) in [
            (11, c"", smallest_normal / 2),
            (12, c"-cl-denorms-are-zero", flushed),
        ] {
            let program = unbuilt(&rig.context, &image)?;
            set_constant(&program, value)?;
            build(&rig.context, &program, options)?;
            // Too late for this build, though its parts are yet to be compiled.
            set_constant(&program, 99)?;
            let mut meter = meter(rig);
            assert_eq!(run(rig, &program, c"halve", smallest_normal)?, half);
            assert_eq!(run(rig, &program, c"specialized", 0)?, value);
            assert_eq!(meter(), (2, 0));
        }
        Ok(())
    });
}

const IMPORTER: &str = r#"uint missing(void) __asm("none.missing");
    kernel void broken(global uint *out) { out[0] = missing(); }"#;

#[test]
fn bad_code_and_missing_symbols_fail_at_the_build_with_a_log() {
    let (sound, importer) = (large_image(""), large_image(IMPORTER));
    let boundless = [&sound[..12], &[0xff; 4], &sound[16..]].concat();
    for process in [uncached(), Process::on_intel_driver()] {
        process.test(|rig| {
            for (image, cause) in [
                (&sound[..sound.len() - 4], "cut short"),
                (&sound[4..], "not a little-endian SPIR-V module"),
                (&boundless, "too large"),
                (&importer, "missing"),
            ] {
                let program = unbuilt(&rig.context, image)?;
                let failure = build(&rig.context, &program, c"").unwrap_err();
                assert_eq!(failure.code, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
                let log = build_log(&program, &rig.device);
                assert!(log.contains(cause), "{log}");
                assert!(program.kernel(c"k0").is_err());
            }
            Ok(())
        });
    }
}

#[test]
fn bad_options_fail_at_the_build_with_a_log() {
    let image = large_image("");
    uncached().test(|rig| {
        let program = unbuilt(&rig.context, &image)?;
        let failure = build(&rig.context, &program, c"-no-such-option").unwrap_err();
        assert_eq!(failure.code, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
        assert!(build_log(&program, &rig.device).contains("-no-such-option"));
        Ok(())
    });
}

#[test]
fn a_later_compile_error_comes_with_its_log_and_spares_other_kernels() {
    // As an intrinsic, the symbol passes for one that the compiler supplies.
    let mut image = large_image(IMPORTER);
    while let Some(place) = image.windows(12).position(|name| name == b"none.missing") {
        image[place..][..4].copy_from_slice(b"llvm");
    }
    let printed = uncached().test(|rig| {
        let program = rig.context.program(&rig.device, &image)?;
        // The second of these takes the broken kernel along.
        for number in [0, MANY - 1] {
            assert_eq!(run(rig, &program, &numbered(number), 0)?, number);
        }
        let failure = program.kernel(c"broken").unwrap_err();
        assert_eq!(failure.code, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
        assert!(build_log(&program, &rig.device).contains("llvm.missing"));
        assert_eq!(run(rig, &program, c"k9", 0)?, 9);
        Ok(())
    });
    assert!(printed.is_none_or(|printed| printed.stderr.contains("llvm.missing")));
}
