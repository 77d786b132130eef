//! Images that kernels take as arguments.

use std::ptr::{null, null_mut};

use ferroze_toolchain as toolchain;

use super::*;

/// The wrapper of a buffer retains and releases any memory handle.
type Image = Buffer;

fn create(rig: &Rig, shape: &ur_image_desc_t, data: &[u32]) -> Result<Image> {
    let (flags, host) = match data {
        [] => (UR_MEM_FLAG_READ_WRITE, null_mut()),
        _ => (
            UR_MEM_FLAG_READ_WRITE | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER,
            data.as_ptr().cast_mut().cast(),
        ),
    };
    let context = rig.context.raw();
    let raw = created(|out| {
        ur!(
            rig,
            urMemImageCreate(context, flags, &WORDS, shape, host, out)
        )
    })?;
    // SAFETY: the new handle is ours.
    Ok(unsafe { Image::from_raw(raw) })
}

fn read(
    rig: &Rig,
    queue: &Queue,
    image: &Image,
    origin: [u64; 3],
    size: [u64; 3],
) -> Result<Vec<u32>> {
    let mut words = vec![0; size.iter().product::<u64>() as usize];
    let (origin, size, to) = (at(origin), region(size), words.as_mut_ptr().cast());
    ur!(rig, urEnqueueMemImageRead(queue.raw(), image.raw(), true, origin, size, 0, 0, to; enqueue))?;
    Ok(words)
}

/// Runs `body` on both drivers, with the program of `kernels.cl`.
fn with_kernels(body: impl Fn(&Rig, &Program, bool) -> Result<()>) {
    let source = toolchain::workspace_root().join("tests/harness/images/kernels.cl");
    let spirv = std::fs::read(toolchain::spirv(source).unwrap()).unwrap();
    on_both_drivers(|rig, executes| {
        body(rig, &rig.context.program(&rig.device, &spirv)?, executes)
    });
}

#[test]
fn copies_follow_origins_and_pitches() {
    on_both_drivers(|rig, executes| {
        let queue = rig.queue()?;
        // Rows of 3 words lie 4 apart, and slices of 2 rows lie 10 apart.
        let padded = ur_image_desc_t {
            rowPitch: 16,
            slicePitch: 40,
            ..shape(UR_MEM_TYPE_IMAGE3D, [3, 2, 2])
        };
        let host = Vec::from_iter(0..20);
        let first = create(rig, &padded, &host)?;
        let second = create(rig, &shape(UR_MEM_TYPE_IMAGE2D, [3, 3, 1]), &[0; 9])?;
        let (q, from, to) = (queue.raw(), first.raw(), second.raw());
        let (corner, column) = (region([2, 2, 1]), region([1, 3, 1]));
        ur!(rig, urEnqueueMemImageCopy(q, from, to, at([1, 0, 1]), at([0, 1, 0]), corner; enqueue))?;
        let data = host[1..].as_ptr().cast_mut().cast();
        ur!(rig, urEnqueueMemImageWrite(q, to, false, at([2, 0, 0]), column, 8, 0, data; enqueue))?;

        let all = read(rig, &queue, &first, [0; 3], [3, 2, 2])?;
        let mixed = read(rig, &queue, &second, [0; 3], [3, 3, 1])?;
        if executes {
            assert_eq!(all, [0, 1, 2, 4, 5, 6, 10, 11, 12, 14, 15, 16]);
            assert_eq!(mixed, [0, 0, 1, 11, 12, 3, 15, 16, 5]);
        }
        Ok(())
    });
}

#[test]
fn a_kernel_writes_an_array_of_planes() {
    with_kernels(|rig, program, executes| {
        let (queue, kernel) = (rig.queue()?, program.kernel(c"label")?);
        let image = create(rig, &shape(UR_MEM_TYPE_IMAGE2D_ARRAY, [3, 2, 4]), &[])?;
        let arguments = &[Argument::buffer(0, &image)];
        queue.submit(
            Command::Launch {
                kernel: &kernel,
                global: &[3, 2, 4],
                local: &[],
                arguments,
            },
            &[],
        )?;
        let found = read(rig, &queue, &image, [1, 1, 2], [2, 1, 2])?;
        assert!(!executes || found == [211, 212, 311, 312], "{found:?}");
        Ok(())
    });
}

#[test]
fn an_image_and_a_sampler_released_in_mid_flight_last_until_their_launch_ends() {
    with_kernels(|rig, program, executes| {
        let (queue, kernel) = (rig.queue()?, program.kernel(c"layers")?);
        let lines = shape(UR_MEM_TYPE_IMAGE1D_ARRAY, [2, 1, 3]);
        let image = create(rig, &lines, &[1, 2, 3, 4, 5, 6])?;
        // Layers may be counted in y or in z.
        let by_y = read(rig, &queue, &image, [0, 1, 0], [1, 2, 1])?;
        let by_z = read(rig, &queue, &image, [0, 0, 1], [1, 1, 2])?;
        let sampler = created(|out| ur!(rig, urSamplerCreate(rig.context.raw(), &NEAREST, out)))?;
        let (gate, out) = (Gate::new(&rig.context)?, rig.zeros(3)?);
        let arguments = &[
            Argument::buffer(0, &image),
            // SAFETY: the sampler is live until the launch has been enqueued.
            unsafe { Argument::sampler(1, sampler) },
            Argument::pointer(2, out.all()),
        ];
        let launch = Command::Launch {
            kernel: &kernel,
            global: &[3],
            local: &[],
            arguments,
        };
        queue.submit(launch, gate.wait_list())?;
        ur!(rig, urSamplerRelease(sampler))?;
        drop(image);
        assert!(!executes || [count("live.image"), count("live.sampler")] == [1, 1]);
        gate.open();
        let found: Vec<u32> = queue.read(out.all())?;
        if executes {
            assert_eq!((by_y, by_z, found), (vec![3, 5], vec![3, 5], vec![2, 4, 6]));
        }
        Ok(())
    });
}

#[test]
fn an_image_and_a_sampler_describe_themselves() {
    on_both_drivers(|rig, _| {
        let image = create(rig, &shape(UR_MEM_TYPE_IMAGE2D_ARRAY, [5, 3, 2]), &[])?;
        for (query, expected) in [
            (UR_IMAGE_INFO_ELEMENT_SIZE, 4),
            (UR_IMAGE_INFO_ROW_PITCH, 20),
            (UR_IMAGE_INFO_SLICE_PITCH, 60),
            (UR_IMAGE_INFO_WIDTH, 5),
            (UR_IMAGE_INFO_HEIGHT, 3),
            (UR_IMAGE_INFO_DEPTH, 0),
            (UR_IMAGE_INFO_ARRAY_SIZE, 2),
        ] {
            let mut found = usize::MAX;
            ur!(
                rig,
                urMemImageGetInfo(image.raw(), query, 8, (&raw mut found).cast(), null_mut())
            )?;
            assert_eq!(found, expected, "{query:?}");
        }
        assert_eq!(image.info::<usize>(UR_MEM_INFO_SIZE)?, 120);

        let sampler = created(|out| ur!(rig, urSamplerCreate(rig.context.raw(), &NEAREST, out)))?;
        let (query, mut mode) = (
            UR_SAMPLER_INFO_ADDRESSING_MODE,
            UR_SAMPLER_ADDRESSING_MODE_NONE,
        );
        ur!(
            rig,
            urSamplerGetInfo(sampler, query, 4, (&raw mut mode).cast(), null_mut())
        )?;
        assert_eq!(mode, NEAREST.addressingMode);
        let mut native = 0;
        ur!(rig, urSamplerGetNativeHandle(sampler, &mut native))?;
        assert_ne!(native, 0);
        ur!(rig, urSamplerRetain(sampler))?;
        for live in [1, 0] {
            ur!(rig, urSamplerRelease(sampler))?;
            assert!(!commands_run() || count("live.sampler") == live);
        }
        Ok(())
    });
}

#[test]
fn a_borrowed_native_image_shares_its_pixels_and_stays_its_owners() {
    test(|rig| {
        let line = shape(UR_MEM_TYPE_IMAGE1D, [2, 1, 1]);
        let (owner, mut native) = (create(rig, &line, &[7, 8])?, 0);
        ur!(
            rig,
            urMemGetNativeHandle(owner.raw(), rig.device.raw(), &mut native)
        )?;
        let context = rig.context.raw();
        let raw = created(|out| {
            ur!(
                rig,
                urMemImageCreateWithNativeHandle(native, context, &WORDS, &line, null(), out)
            )
        })?;
        // SAFETY: the new handle is ours.
        let (borrower, queue) = (unsafe { Image::from_raw(raw) }, rig.queue()?);
        assert_eq!(read(rig, &queue, &borrower, [0; 3], [2, 1, 1])?, [7, 8]);
        queue.finish()?;
        drop(borrower);
        assert_eq!(read(rig, &queue, &owner, [1, 0, 0], [1, 1, 1])?, [8]);
        Ok(())
    });
}

#[test]
fn bad_sizes_and_the_wrong_kind_of_memory_are_refused() {
    test(|rig| {
        let (queue, plane) = (rig.queue()?, |size| shape(UR_MEM_TYPE_IMAGE2D, size));
        for size in [[0, 1, 1], [1, 1 << 20, 1], [(1 << 32) + 1, 1, 1]] {
            assert_eq!(
                refusal(create(rig, &plane(size), &[])),
                UR_RESULT_ERROR_INVALID_IMAGE_SIZE
            );
        }
        let image = create(rig, &plane([2, 2, 1]), &[])?;
        for (origin, size) in [
            ([1, 0, 0], [2, 1, 1]),
            ([0; 3], [1, 0, 1]),
            ([1 << 32, 0, 0], [1; 3]),
        ] {
            assert_eq!(
                refusal(read(rig, &queue, &image, origin, size)),
                UR_RESULT_ERROR_INVALID_SIZE
            );
        }
        let buffer = rig.context.buffer(16)?;
        let mixed = [
            refusal(read(rig, &queue, &buffer, [0; 3], [1; 3])),
            refusal(queue.read_buffer::<u32>(&image, 1)),
        ];
        assert_eq!(mixed, [UR_RESULT_ERROR_INVALID_MEM_OBJECT; 2]);
        Ok(())
    });
}

#[test]
fn an_image_takes_the_room_that_the_pools_hold_idle() {
    Process::new()
        .driver(&format!("capacity={}", 64 << 20))
        .test(|rig| {
            drop(rig.allocate(4 << 20)?);
            assert!(count("bytes.device") >= 4 << 20);
            create(rig, &shape(UR_MEM_TYPE_IMAGE2D, [4096, 4000, 1]), &[]).map(drop)
        });
}

#[test]
fn a_device_with_no_images_says_so_and_refuses_them() {
    Process::new().driver("without=images").test(|rig| {
        assert_eq!(rig.device.info::<u8>(UR_DEVICE_INFO_IMAGE_SUPPORT)?, 0);
        let made = create(rig, &shape(UR_MEM_TYPE_IMAGE1D, [1; 3]), &[]);
        assert_eq!(refusal(made), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
        Ok(())
    });
}
