//! Bindless images.

use std::ptr::null_mut;

use ferroze_toolchain as toolchain;

use super::*;

#[test]
fn each_format_is_supported_exactly_if_it_can_be_made() {
    let without = Process::new().driver("without=ZE_experimental_bindless_image");
    let body = |rig: &Rig| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let (plane, opaque) = (
            shape(UR_MEM_TYPE_IMAGE2D, [16, 4, 1]),
            UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE,
        );
        let mut handles = 0;
        for (order, channel) in
            (0..15).flat_map(|order| (0..15).map(move |channel| (order, channel)))
        {
            let format = ur_image_format_t {
                channelOrder: ur_image_channel_order_t(order),
                channelType: ur_image_channel_type_t(channel),
            };
            let (mut said, mut memory, mut handle) = ([0; 3], 0, 0);
            ur!(
                rig,
                urBindlessImagesGetImageMemoryHandleTypeSupportExp(
                    context,
                    device,
                    &plane,
                    &format,
                    opaque,
                    &mut said[0]
                )
            )?;
            ur!(
                rig,
                urBindlessImagesGetImageUnsampledHandleSupportExp(
                    context,
                    device,
                    &plane,
                    &format,
                    opaque,
                    &mut said[1]
                )
            )?;
            ur!(
                rig,
                urBindlessImagesGetImageSampledHandleSupportExp(
                    context,
                    device,
                    &plane,
                    &format,
                    opaque,
                    &mut said[2]
                )
            )?;
            let made = [
                ur!(
                    rig,
                    urBindlessImagesImageAllocateExp(context, device, &format, &plane, &mut memory)
                ),
                ur!(
                    rig,
                    urBindlessImagesUnsampledImageCreateExp(
                        context,
                        device,
                        memory,
                        &format,
                        &plane,
                        &mut handle
                    )
                )
                .and_then(|()| {
                    ur!(
                        rig,
                        urBindlessImagesUnsampledImageHandleDestroyExp(context, device, handle)
                    )
                }),
                ur!(
                    rig,
                    urBindlessImagesSampledImageCreateExp(
                        context,
                        device,
                        memory,
                        &format,
                        &plane,
                        &NEAREST,
                        &mut handle
                    )
                ),
            ];
            assert_eq!(said, made.map(|made| u8::from(made.is_ok())), "{format:?}");
            if made[0].is_ok() {
                // Before its handle, which must survive that.
                ur!(rig, urBindlessImagesImageFreeExp(context, device, memory))?;
            }
            if made[2].is_ok() {
                ur!(
                    rig,
                    urBindlessImagesSampledImageHandleDestroyExp(context, device, handle)
                )?;
                handles += 1;
            }
        }
        let advertised = rig
            .device
            .info::<u8>(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP)?;
        assert_eq!(advertised != 0, handles > 0);
        Ok(())
    };
    without.test(body);
    on_both_drivers(|rig, _| body(rig));
}

/// Runs `body` on both drivers, with a kernel that reads the diagonal of a handle's image.
fn with_diagonal(body: impl Fn(&Rig, &Kernel, bool) -> Result<()>) {
    let source = toolchain::workspace_root().join("crates/cpu-driver/tests/kernels/handle.spvasm");
    let spirv = toolchain::assemble(source).unwrap();
    on_both_drivers(|rig, executes| {
        let program = rig.context.program(&rig.device, &spirv)?;
        body(rig, &program.kernel(c"diagonal")?, executes)
    });
}

fn diagonal<'a>(kernel: &'a Kernel, handle: usize, out: &'a Usm) -> Launch<'a> {
    let launch = Launch::new(kernel, 4).pointer(out.all());
    launch.value(handle as u32).value((handle >> 32) as u32)
}

/// Four by four pixels.
fn square(pitch: usize) -> ur_image_desc_t {
    ur_image_desc_t {
        rowPitch: pitch,
        ..shape(UR_MEM_TYPE_IMAGE2D, [4, 4, 1])
    }
}

fn handle_to(rig: &Rig, memory: usize, pitch: usize) -> Result<usize> {
    let (context, device, mut handle) = (rig.context.raw(), rig.device.raw(), 0);
    ur!(
        rig,
        urBindlessImagesUnsampledImageCreateExp(
            context,
            device,
            memory,
            &WORDS,
            &square(pitch),
            &mut handle
        )
    )?;
    Ok(handle)
}

fn destroy(rig: &Rig, handle: usize) -> Result<()> {
    let (context, device) = (rig.context.raw(), rig.device.raw());
    ur!(
        rig,
        urBindlessImagesUnsampledImageHandleDestroyExp(context, device, handle)
    )
}

#[test]
fn rows_may_have_any_aligned_pitch_and_start_inside_a_slab() {
    with_diagonal(|rig, kernel, executes| {
        let alignment: u32 = rig.device.info(UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP)?;
        let pitch = 4096_u32.next_multiple_of(alignment);
        let (queue, out) = (rig.queue()?, rig.zeros(4)?);
        let [_first, rows] = [rig.zeros(pitch as usize)?, rig.zeros(pitch as usize)?];
        queue.write(rows.all(), &Vec::from_iter(0..pitch))?;
        let handle = handle_to(rig, rows.raw().addr(), pitch as usize)?;
        diagonal(kernel, handle, &out).on(&queue)?;
        let found: Vec<u32> = queue.read(out.all())?;
        assert!(
            !executes || found == [0, 1, 2, 3].map(|i| i * (pitch / 4 + 1)),
            "{found:?}"
        );
        destroy(rig, handle)?;
        assert_eq!(
            refusal(destroy(rig, handle)),
            UR_RESULT_ERROR_INVALID_MEM_OBJECT
        );
        Ok(())
    });
}

#[test]
fn a_handle_and_its_memory_outlast_the_launches_before_their_release() {
    with_diagonal(|rig, kernel, executes| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        for flags in [0, OUT_OF_ORDER] {
            let (queue, out, pixels) = (
                rig.queue_with(flags)?,
                rig.zeros(4)?,
                Vec::from_iter(1..=16_u32),
            );
            let (shape, mut memory) = (square(16), 0);
            ur!(
                rig,
                urBindlessImagesImageAllocateExp(context, device, &WORDS, &shape, &mut memory)
            )?;
            let mut all = ur_exp_image_copy_region_t {
                copyExtent: region([16, 4, 1]),
                ..Default::default()
            };
            let (from, to) = (pixels.as_ptr().cast(), memory as _);
            let (way, sides) = (
                UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE,
                UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE,
            );
            ur!(rig, urBindlessImagesImageCopyExp(queue.raw(), from, to, &shape, &shape, &WORDS, &WORDS, &mut all, way, sides; enqueue))?;
            queue.finish()?;

            let (gate, handle) = (Gate::new(&rig.context)?, handle_to(rig, memory, 0)?);
            let launch = diagonal(kernel, handle, &out);
            launch.event(&queue, gate.wait_list())?;
            (0..BURST).try_for_each(|_| launch.on(&queue))?;
            destroy(rig, handle)?;
            ur!(rig, urBindlessImagesImageFreeExp(context, device, memory))?;
            gate.open();
            queue.finish()?;
            let found: Vec<u32> = queue.read(out.all())?;
            assert!(!executes || found == [1, 6, 11, 16], "{found:?}");
        }
        Ok(())
    });
}

/// The strict driver objects to the other order, in which Intel's reads what it has freed.
#[test]
fn the_driver_frees_rows_only_after_the_image_over_them() {
    with_diagonal(|rig, kernel, executes| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let (queue, out) = (rig.queue()?, rig.zeros(4)?);
        for handle_first in [true, false] {
            let (mut rows, mut pitch) = (null_mut(), 0);
            ur!(
                rig,
                urUSMPitchedAllocExp(
                    context,
                    device,
                    null(),
                    null_mut(),
                    16,
                    4,
                    4,
                    &mut rows,
                    &mut pitch
                )
            )?;
            let (gate, handle) = (
                Gate::new(&rig.context)?,
                handle_to(rig, rows.addr(), pitch)?,
            );
            diagonal(kernel, handle, &out).event(&queue, gate.wait_list())?;
            let release = |now: bool| now.then(|| destroy(rig, handle)).transpose();
            release(handle_first)?;
            gate.open();
            let allocations = || executes.then(|| count("live.allocation"));
            let before = allocations();
            ur!(rig, urUSMFree(context, rows))?;
            assert!(ur!(rig, urUSMFree(context, rows)).is_err());
            release(!handle_first)?;
            queue.finish()?;
            assert_eq!(allocations(), before.map(|count| count - 1));
        }
        Ok(())
    });
}

#[test]
fn image_memory_goes_with_its_context_and_is_freed_only_once() {
    test(|rig| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let (line, mut memories) = (shape(UR_MEM_TYPE_IMAGE1D, [4, 1, 1]), [0; 2]);
        for memory in &mut memories {
            ur!(
                rig,
                urBindlessImagesImageAllocateExp(context, device, &WORDS, &line, memory)
            )?;
        }
        ur!(
            rig,
            urBindlessImagesMipmapFreeExp(context, device, memories[0])
        )?;
        let again = ur!(
            rig,
            urBindlessImagesImageFreeExp(context, device, memories[0])
        );
        assert_eq!(
            (refusal(again), count("live.image")),
            (UR_RESULT_ERROR_INVALID_MEM_OBJECT, 1)
        );
        Ok(())
    });
}
