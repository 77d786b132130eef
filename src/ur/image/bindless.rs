//! Bindless images, their memory, and copies between that and linear memory.

use std::ffi::c_void;

use ferroze_runtime::ze::sys::*;
use ferroze_runtime::{Error, Rect};
use ur_sys::*;

use super::{describe, describe_image};
use crate::abi::{Answered, FromAbi, Out, Pointer, Ref, Result, WaitList};
use crate::ur::{Context, Device, OutEvent, Queue, answer, enqueue, require};

pub fn urUSMPitchedAllocExp(
    context: Ref<Context>,
    device: Ref<Device>,
    description: Option<&ur_usm_desc_t>,
    _: ur_usm_pool_handle_t,
    width: usize,
    height: usize,
    pixel_size: usize,
    start: Out<*mut c_void>,
    pitch: Out<usize>,
) -> Result {
    crate::ur::usm::check_hints(description)?;
    let alignment = description.map_or(0, |description| description.align);
    require(alignment.count_ones() <= 1, UR_RESULT_ERROR_INVALID_VALUE)?;
    let pixel_size = pixel_size.try_into().map_err(|_| Error::AllocationSize)?;
    let made = (context.inner).allocate_pitched(device.inner, [width, height], pixel_size)?;
    pitch.write(made.1);
    answer(start, made.0 as _)
}

pub fn urBindlessImagesImageAllocateExp(
    context: Ref<Context>,
    device: Ref<Device>,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    memory: Out<ur_exp_image_mem_native_handle_t>,
) -> Result {
    let shape = describe::shape(format, description)?;
    answer(memory, context.inner.allocate_image(device.inner, shape)?)
}

pub fn urBindlessImagesImageFreeExp(
    context: Ref<Context>,
    _: Ref<Device>,
    memory: ur_exp_image_mem_native_handle_t,
) -> Result {
    Ok(context.inner.free_image(memory)?)
}

pub use urBindlessImagesImageFreeExp as urBindlessImagesMipmapFreeExp;

pub fn urBindlessImagesUnsampledImageCreateExp(
    context: Ref<Context>,
    device: Ref<Device>,
    memory: ur_exp_image_mem_native_handle_t,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    handle: Out<ur_exp_image_native_handle_t>,
) -> Result {
    create_handle(context, device, memory, format, description, None, handle)
}

pub fn urBindlessImagesSampledImageCreateExp(
    context: Ref<Context>,
    device: Ref<Device>,
    memory: ur_exp_image_mem_native_handle_t,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    sampler: &ur_sampler_desc_t,
    handle: Out<ur_exp_image_native_handle_t>,
) -> Result {
    create_handle(
        context,
        device,
        memory,
        format,
        description,
        Some(sampler),
        handle,
    )
}

fn create_handle(
    context: Ref<Context>,
    device: Ref<Device>,
    memory: ur_exp_image_mem_native_handle_t,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    sampler: Option<&ur_sampler_desc_t>,
    handle: Out<ur_exp_image_native_handle_t>,
) -> Result {
    let made = context.inner.create_image_handle(
        device.inner,
        memory,
        description.rowPitch,
        describe::shape(format, description)?,
        sampler.map(describe::sampling).transpose()?,
    )?;
    answer(handle, made as usize)
}

pub fn urBindlessImagesUnsampledImageHandleDestroyExp(
    context: Ref<Context>,
    device: Ref<Device>,
    handle: ur_exp_image_native_handle_t,
) -> Result {
    Ok((context.inner).destroy_image_handle(device.inner, handle as u64)?)
}

pub use urBindlessImagesUnsampledImageHandleDestroyExp as urBindlessImagesSampledImageHandleDestroyExp;

/// # Safety
/// Each of `value` and `size` is null, or has room for its answer.
pub unsafe fn urBindlessImagesImageGetInfoExp(
    context: Ref<Context>,
    memory: ur_exp_image_mem_native_handle_t,
    property: ur_image_info_t,
    value: *mut c_void,
    size: *mut usize,
) -> Result<Answered> {
    let image = (context.inner.image_memory(memory)).ok_or(Error::NotAllocated)?;
    // This one query is not told how large its buffer is.
    let capacity = match property {
        _ if value.is_null() => 0,
        UR_IMAGE_INFO_FORMAT => size_of::<ur_image_format_t>(),
        UR_IMAGE_INFO_NUM_MIP_LEVELS | UR_IMAGE_INFO_NUM_SAMPLES => size_of::<u32>(),
        _ => size_of::<usize>(),
    };
    // SAFETY: the caller's promise.
    let info = unsafe { FromAbi::from_abi((value, capacity, size)) }?;
    describe_image(image.shape(), property, info)
}

/// Defines a query whether an image would work, given what it needs besides its memory.
macro_rules! support_queries {
    ($($name:ident |$bindless:pat_param, $linear:pat_param| $condition:expr;)*) => {$(
        pub fn $name(
            context: Ref<Context>,
            device: Ref<Device>,
            description: &ur_image_desc_t,
            format: &ur_image_format_t,
            memory: ur_exp_image_mem_type_t,
            supported: Out<ur_bool_t>,
        ) -> Result {
            let linear = memory == UR_EXP_IMAGE_MEM_TYPE_USM_POINTER;
            let ($bindless, $linear) = (device.inner.properties().images.bindless, linear);
            let works = $condition && supports(&context, &device, description, format, linear);
            answer(supported, works.into())
        }
    )*};
}

support_queries! {
    urBindlessImagesGetImageMemoryHandleTypeSupportExp |_, _| true;
    urBindlessImagesGetImageSampledHandleSupportExp |bindless, _| bindless;
    urBindlessImagesGetImageUnsampledHandleSupportExp |bindless, linear| bindless && !linear;
}

fn supports(
    context: &Context,
    device: &Device,
    description: &ur_image_desc_t,
    format: &ur_image_format_t,
    linear: bool,
) -> bool {
    describe::shape(format, description).is_ok_and(|shape| {
        (!linear || matches!(shape.kind, ZE_IMAGE_TYPE_1D | ZE_IMAGE_TYPE_2D))
            && context.inner.supports_image(device.inner, shape, linear)
    })
}

/// One side of a copy, if it is linear memory. `origin.x` is in bytes.
fn linear(
    start: usize,
    description: &ur_image_desc_t,
    origin: ur_rect_offset_t,
    row_size: u64,
) -> Result<Rect> {
    let rect = || {
        let row_pitch = description.rowPitch.max(row_size as usize);
        let slice_pitch = row_pitch.checked_mul(description.height.max(1))?;
        let offset = (slice_pitch.checked_mul(origin.z as usize)?)
            .checked_add(row_pitch.checked_mul(origin.y as usize)?)?
            .checked_add(origin.x as usize)?;
        Some(Rect {
            start: start.checked_add_signed(offset.try_into().ok()?)?,
            row_pitch,
            slice_pitch,
        })
    };
    Ok(rect().ok_or(Error::Size)?)
}

/// Widths and x offsets are in bytes.
pub fn urBindlessImagesImageCopyExp(
    queue: Ref<Queue>,
    Pointer(from): Pointer,
    Pointer(to): Pointer,
    from_description: &ur_image_desc_t,
    to_description: &ur_image_desc_t,
    _: &ur_image_format_t,
    _: &ur_image_format_t,
    region: Option<&ur_exp_image_copy_region_t>,
    _: ur_exp_image_copy_flags_t,
    sides: ur_exp_image_copy_input_types_t,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let region = region.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    require(
        from_description.type_.0.max(to_description.type_.0) <= UR_MEM_TYPE_IMAGE_CUBEMAP_EXP.0,
        UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
    )?;
    // SYCL leaves 0 on an axis that the image lacks.
    let extent = ur_rect_region_t {
        height: region.copyExtent.height.max(1),
        depth: region.copyExtent.depth.max(1),
        ..region.copyExtent
    };
    require(
        sides == copy_sides(&queue, from, to),
        UR_RESULT_ERROR_INVALID_MEM_OBJECT,
    )?;
    let [from_image, to_image] = [from, to].map(|name| queue.context.inner.image_memory(name));
    let [from_part, to_part] = [
        (&from_image, region.srcOffset),
        (&to_image, region.dstOffset),
    ]
    .map(|(image, mut origin)| {
        image.as_ref().map(|image| {
            let pixel = u64::from(image.shape().pixel_size);
            let whole = origin.x.is_multiple_of(pixel) && extent.width.is_multiple_of(pixel);
            require(whole, UR_RESULT_ERROR_INVALID_SIZE)?;
            origin.x /= pixel;
            let width = extent.width / pixel;
            describe::part(image, origin, ur_rect_region_t { width, ..extent })
        })
    });
    let parts = (from_part.transpose()?, to_part.transpose()?);
    let from = linear(from, from_description, region.srcOffset, extent.width)?;
    let to = linear(to, to_description, region.dstOffset, extent.width)?;
    let size = [extent.width, extent.height, extent.depth].map(|length| length as usize);
    let kind = UR_COMMAND_MEM_IMAGE_COPY;
    enqueue(
        queue,
        kind,
        false,
        waits,
        event,
        |queue, order| match parts {
            (Some(from), Some(to)) => to.copy_from(queue, from, order),
            (Some(from), None) => from.read(queue, to, order),
            (None, Some(to)) => to.write(queue, from, order),
            (None, None) => queue.copy_rect(to, from, size, order),
        },
    )
}

fn copy_sides(queue: &Queue, from: usize, to: usize) -> ur_exp_image_copy_input_types_t {
    match [from, to].map(|name| queue.context.inner.image_memory(name).is_some()) {
        [false, false] => UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_MEM,
        [false, true] => UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE,
        [true, false] => UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM,
        [true, true] => UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE,
    }
}

/// 2025.3 counts in pixels, gives no pitch for packed memory, and does not say which side is which.
pub fn urBindlessImagesImageCopyExp_2025_3(
    queue: Ref<Queue>,
    from: Pointer,
    to: Pointer,
    from_description: &ur_image_desc_t,
    to_description: &ur_image_desc_t,
    from_format: &ur_image_format_t,
    to_format: &ur_image_format_t,
    region: Option<&ur_exp_image_copy_region_t>,
    flags: ur_exp_image_copy_flags_t,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let pixel = describe::pixel(from_format)?.1;
    let [from_description, to_description] = [from_description, to_description].map(|given| {
        let packed = given.width.saturating_mul(pixel as usize);
        ur_image_desc_t {
            rowPitch: given.rowPitch.max(packed),
            ..*given
        }
    });
    let mut region = region.copied();
    if let Some(region) = &mut region {
        let (from, to) = (&mut region.srcOffset.x, &mut region.dstOffset.x);
        for pixels in [from, to, &mut region.copyExtent.width] {
            *pixels = pixels.saturating_mul(pixel.into());
        }
    }
    urBindlessImagesImageCopyExp(
        queue,
        from,
        to,
        &from_description,
        &to_description,
        from_format,
        to_format,
        region.as_ref(),
        flags,
        copy_sides(&queue, from.0, to.0),
        waits,
        event,
    )
}
