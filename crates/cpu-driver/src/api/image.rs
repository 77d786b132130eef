//! Images, samplers and external semaphores.

use ferroze_spirv::bindless::Sampling;
use level_zero_sys::*;

use super::append::{appends, span};
use super::chain::find;
use super::convert::{Address, Out, array, objects};
use crate::command::{Command, Operation};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::event::Event;
use crate::external::Semaphore;
use crate::features;
use crate::handle::Ref;
use crate::image::{self, Backing, Image, PITCH_ALIGNMENT, Sampler};
use crate::list::List;
use crate::strict::{Rule, rule};
use crate::transfer::{RegionCopy, Rows};

pub fn zeDeviceGetImageProperties(
    _: Ref<Device>,
    out: Out<ze_device_image_properties_t>,
) -> Result {
    if !features::offered(features::IMAGES) {
        return out.fill(Default::default());
    }
    const LARGEST_PIXEL: usize = 16;
    let side = image::limits().maxImageDims2D as usize;
    out.extend(ze_pitched_alloc_2dimage_linear_pitch_exp_info_t {
        pitchAlign: PITCH_ALIGNMENT,
        maxSupportedPitch: side * LARGEST_PIXEL,
        ..Default::default()
    })?;
    out.extend(ze_device_pitched_alloc_exp_properties_t {
        maxImageLinearWidth: side,
        maxImageLinearHeight: side,
        ..Default::default()
    })?;
    out.fill(image::limits())
}

pub fn zeMemGetPitchFor2dImage(
    _: Ref<Context>,
    _: Ref<Device>,
    width: usize,
    _height: usize,
    pixel_size: u32,
    out: Out<usize>,
) -> Result {
    out.write(image::pitch(width, pixel_size)?)
}

pub unsafe fn zeImageCreate(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &ze_image_desc_t,
    out: Out<ze_image_handle_t>,
) -> Result {
    // SAFETY: the API's contract.
    let (bindless, file, pitched, pitches) = unsafe {
        (
            bindless(desc)?,
            find::<ze_external_memory_import_fd_t>(desc.pNext),
            find::<ze_image_pitched_exp_desc_t>(desc.pNext),
            find::<ze_custom_pitch_exp_desc_t>(desc.pNext).unwrap_or_default(),
        )
    };
    let backing = match (file, pitched) {
        (None, None) => Backing::Own,
        (Some(file), None) => Backing::File(file.fd),
        (None, Some(rows)) if bindless.is_some() => {
            Backing::Pitched(rows.ptr.addr(), [pitches.rowPitch, pitches.slicePitch])
        }
        _ => {
            return Err(error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "an image over pitched memory must be bindless, and have no file"
            ));
        }
    };
    out.create(Image::new(context, device, desc, backing, bindless)?)
}

pub unsafe fn zeImageViewCreateExt(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &ze_image_desc_t,
    image: Ref<Image>,
    out: Out<ze_image_handle_t>,
) -> Result {
    // SAFETY: the API's contract.
    let bindless = unsafe { bindless(desc) }?;
    out.create(Image::new(
        context,
        device,
        desc,
        Backing::View(image),
        bindless,
    )?)
}

/// What the image's handle samples with, if it is to have a handle.
///
/// # Safety
/// The descriptor's chain is valid.
unsafe fn bindless(desc: &ze_image_desc_t) -> Result<Option<Sampling>> {
    // SAFETY: the caller's promise.
    let (flags, sampler) = unsafe {
        (
            find::<ze_image_bindless_exp_desc_t>(desc.pNext).map_or(0, |found| found.flags),
            find::<ze_sampler_desc_t>(desc.pNext),
        )
    };
    if flags == 0 {
        return Ok(None);
    }
    features::require(ZE_BINDLESS_IMAGE_EXP_NAME)?;
    let sampled = flags & ZE_IMAGE_BINDLESS_EXP_FLAG_SAMPLED_IMAGE != 0;
    ensure!(
        flags & ZE_IMAGE_BINDLESS_EXP_FLAG_BINDLESS != 0 && (sampler.is_some() || !sampled),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "a sampled image must be bindless, and have a sampler's descriptor"
    );
    let sampling = sampler.as_ref().filter(|_| sampled).map(image::sampling);
    Ok(Some(sampling.transpose()?.unwrap_or_default()))
}

pub fn zeImageGetDeviceOffsetExp(image: Ref<Image>, out: Out<u64>) -> Result {
    out.write(image::bindless::handle(&image)?)
}

pub fn zeContextMakeImageResident(_: Ref<Context>, on: Ref<Device>, image: Ref<Image>) -> Result {
    image.set_resident(&on, true)
}

pub fn zeContextEvictImage(_: Ref<Context>, on: Ref<Device>, image: Ref<Image>) -> Result {
    image.set_resident(&on, false)
}

pub fn zeImageDestroy(image: Ref<Image>) -> Result {
    // Intel's driver looks at the memory here.
    rule!(
        Rule::ParentFirst,
        !image.has_lost_its_memory(),
        "the memory of {} has gone before it",
        image.life()
    );
    image.destroy()
}

pub fn zeSamplerCreate(
    context: Ref<Context>,
    _: Ref<Device>,
    desc: &ze_sampler_desc_t,
    out: Out<ze_sampler_handle_t>,
) -> Result {
    out.create(Sampler::new(context, desc)?)
}

pub fn zeSamplerDestroy(sampler: Ref<Sampler>) -> Result {
    sampler.destroy()
}

pub unsafe fn zeDeviceImportExternalSemaphoreExt(
    _: Ref<Device>,
    desc: &ze_external_semaphore_ext_desc_t,
    out: Out<ze_external_semaphore_ext_handle_t>,
) -> Result {
    let timeline = desc.flags == ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_VK_TIMELINE_SEMAPHORE_FD;
    // SAFETY: the API's contract.
    let file = unsafe { find::<ze_external_semaphore_fd_ext_desc_t>(desc.pNext) }
        .filter(|_| timeline || desc.flags == ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_OPAQUE_FD)
        .ok_or_else(|| error!(ZE_RESULT_ERROR_INVALID_ARGUMENT, "the semaphore is no file"))?;
    out.create(Semaphore::new(file.fd, timeline)?)
}

pub fn zeDeviceReleaseExternalSemaphoreExt(semaphore: Ref<Semaphore>) -> Result {
    semaphore.destroy()
}

type Region<'a> = Option<&'a ze_image_region_t>;

appends! {
    fn zeCommandListAppendImageCopy(list, to: Ref<Image>, from: Ref<Image>) {
        between_images(to, None, from, None)?
    }

    fn zeCommandListAppendImageCopyRegion(
        list, to: Ref<Image>, from: Ref<Image>, to_region: Region, from_region: Region,
    ) {
        between_images(to, to_region, from, from_region)?
    }

    fn zeCommandListAppendImageCopyToMemory(list, to: Address, from: Ref<Image>, region: Region) {
        with_memory(&list, from, region, (to, 0, 0), false)?
    }

    fn zeCommandListAppendImageCopyFromMemory(list, to: Ref<Image>, from: Address, region: Region) {
        with_memory(&list, to, region, (from, 0, 0), true)?
    }

    fn zeCommandListAppendImageCopyToMemoryExt(
        list, to: Address, from: Ref<Image>, region: Region, pitch: u32, slice_pitch: u32,
    ) {
        with_memory(&list, from, region, (to, pitch, slice_pitch), false)?
    }

    fn zeCommandListAppendImageCopyFromMemoryExt(
        list, to: Ref<Image>, from: Address, region: Region, pitch: u32, slice_pitch: u32,
    ) {
        with_memory(&list, to, region, (from, pitch, slice_pitch), true)?
    }

    fn zeCommandListAppendSignalExternalSemaphoreExt(
        list, count: u32, semaphores: *mut ze_external_semaphore_ext_handle_t,
        parameters: *mut ze_external_semaphore_signal_params_ext_t,
    ) {
        let values = array(parameters, count as usize)?.iter().map(|given| given.value);
        Operation::SignalSemaphores(with_values(&list, objects(semaphores, count)?, values)?)
    }

    fn zeCommandListAppendWaitExternalSemaphoreExt(
        list, count: u32, semaphores: *mut ze_external_semaphore_ext_handle_t,
        parameters: *mut ze_external_semaphore_wait_params_ext_t,
    ) {
        let values = array(parameters, count as usize)?.iter().map(|given| given.value);
        Operation::AwaitSemaphores(with_values(&list, objects(semaphores, count)?, values)?)
    }
}

/// The specification allows semaphores only in an immediate list.
fn with_values(
    list: &List,
    semaphores: Vec<Ref<Semaphore>>,
    values: impl Iterator<Item = u64>,
) -> Result<Vec<(Ref<Semaphore>, u64)>> {
    list.queue()?;
    Ok(semaphores.into_iter().zip(values).collect())
}

fn between_images(
    to: Ref<Image>,
    to_region: Region,
    from: Ref<Image>,
    from_region: Region,
) -> Result<Operation> {
    ensure!(
        to.pixel_size() == from.pixel_size(),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "the images' pixels differ in size"
    );
    let (to_region, from_region) = (to.bytes(to_region)?, from.bytes(from_region)?);
    // SAFETY: the operation keeps both images.
    let copy = unsafe { RegionCopy::new(to.side(&to_region)?, from.side(&from_region)?) }?;
    Ok(Operation::CopyImage(copy, vec![to, from]))
}

/// A pitch of 0 means no padding.
///
/// # Safety
/// The memory is valid whenever the operation runs.
unsafe fn with_memory(
    list: &List,
    image: Ref<Image>,
    region: Region,
    (start, pitch, slice_pitch): (Address, u32, u32),
    into_image: bool,
) -> Result<Operation> {
    let region = image.bytes(region)?;
    let packed = ze_copy_region_t {
        originX: 0,
        originY: 0,
        originZ: 0,
        ..region
    };
    let or = |pitch, packed| if pitch == 0 { packed } else { pitch };
    let pitch = or(pitch, region.width);
    let rows = Rows::new(
        &packed,
        pitch,
        or(slice_pitch, pitch.saturating_mul(region.height)),
    )?;
    // SAFETY: the caller's promise, and the operation keeps the image.
    let (memory, pixels) = unsafe {
        (
            (span(list, start, rows.extent)?, rows),
            image.side(&region)?,
        )
    };
    let copy = match into_image {
        true => RegionCopy::new(pixels, memory),
        false => RegionCopy::new(memory, pixels),
    };
    Ok(Operation::CopyImage(copy?, vec![image]))
}
