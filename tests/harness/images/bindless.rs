//! Bindless images.

use super::*;

#[test]
fn each_format_is_supported_exactly_if_it_can_be_made() {
    on_both_drivers(|rig, _| {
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
    });
}

#[test]
fn intels_driver_takes_rows_of_any_aligned_pitch() {
    Process::on_intel_driver().test(|rig| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let alignment = rig
            .device
            .info::<u32>(UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP)? as usize;
        let pitch = 4096_usize.next_multiple_of(alignment);
        let rows = ur_image_desc_t {
            rowPitch: pitch,
            ..shape(UR_MEM_TYPE_IMAGE2D, [16, 4, 1])
        };
        let (memory, mut handle) = (rig.allocate(pitch * 4)?, 0);
        let start = memory.raw().addr();
        ur!(
            rig,
            urBindlessImagesSampledImageCreateExp(
                context,
                device,
                start,
                &WORDS,
                &rows,
                &NEAREST,
                &mut handle
            )
        )?;
        let destroy = || {
            ur!(
                rig,
                urBindlessImagesSampledImageHandleDestroyExp(context, device, handle)
            )
        };
        destroy()?;
        assert_eq!(refusal(destroy()), UR_RESULT_ERROR_INVALID_MEM_OBJECT);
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
