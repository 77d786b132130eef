//! Images that kernels take as arguments, and the commands on them.

mod bindless;
mod describe;
mod device_info;
mod external;
mod sampler;

use std::ffi::c_void;

pub use bindless::*;
pub(super) use device_info::image_query;
pub use external::*;
use ferroze_runtime::ze::ImageShape;
use ferroze_runtime::ze::sys::*;
use ferroze_runtime::{self as runtime, Rect};
pub use sampler::*;
use ur_sys::*;

use super::{Context, Memory, OutEvent, Queue, enqueue, publish, require};
use crate::abi::{Answered, Info, Out, Owned, Pointer, Ref, Result, WaitList, native};

pub struct Image {
    pub inner: runtime::Image,
    pub(super) context: Owned<Context>,
}

pub fn urMemImageCreate(
    context: Ref<Context>,
    flags: ur_mem_flags_t,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    host: *mut c_void,
    image: Out<ur_mem_handle_t>,
) -> Result {
    let data = (!host.is_null()).then_some(Rect {
        start: host as usize,
        row_pitch: description.rowPitch,
        slice_pitch: description.slicePitch,
    });
    require(
        description.stype == UR_STRUCTURE_TYPE_IMAGE_DESC
            && (description.numMipLevel, description.numSamples) == (0, 0)
            && (data.is_some() || (description.rowPitch, description.slicePitch) == (0, 0)),
        UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR,
    )?;
    let takes_data = UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER;
    require(
        (flags & takes_data != 0) == data.is_some(),
        UR_RESULT_ERROR_INVALID_HOST_PTR,
    )?;
    let inner = runtime::Image::new(&context.inner, describe::shape(format, description)?, data)?;
    publish_image(image, inner, context)
}

/// # Safety
/// `handle` is a live driver image of this context, and is as described.
pub unsafe fn urMemImageCreateWithNativeHandle(
    handle: ur_native_handle_t,
    context: Ref<Context>,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    properties: Option<&ur_mem_native_properties_t>,
    image: Out<ur_mem_handle_t>,
) -> Result {
    let owned = properties.map(|properties| properties.isNativeHandleOwned);
    // SAFETY: the caller's promise.
    let handle = unsafe { native(handle, owned) }?;
    let shape = describe::shape(format, description)?;
    require(
        !shape.size.contains(&u32::MAX),
        UR_RESULT_ERROR_INVALID_IMAGE_SIZE,
    )?;
    let inner = runtime::Image::import(&context.inner, handle, shape);
    publish_image(image, inner, context)
}

fn publish_image(
    out: Out<ur_mem_handle_t>,
    inner: runtime::Image,
    context: Ref<Context>,
) -> Result {
    let context = context.share();
    publish(out, Memory::Image(Image { inner, context }))
}

pub fn urMemImageGetInfo(image: &Image, property: ur_image_info_t, info: Info) -> Result<Answered> {
    describe_image(image.inner.shape(), property, info)
}

/// As in OpenCL, an axis that the image lacks has the size 0. Pitches are those of packed pixels.
fn describe_image(shape: &ImageShape, property: ur_image_info_t, info: Info) -> Result<Answered> {
    let [width, y, z] = shape.size.map(|pixels| pixels as usize);
    let row = width * shape.pixel_size as usize;
    let (height, depth, layers, slice) = match shape.kind {
        ZE_IMAGE_TYPE_1D => (0, 0, 0, 0),
        ZE_IMAGE_TYPE_1DARRAY => (0, 0, y, row),
        ZE_IMAGE_TYPE_2D => (y, 0, 0, 0),
        ZE_IMAGE_TYPE_2DARRAY => (y, 0, z, row * y),
        _ => (y, z, 0, row * y),
    };
    match property {
        UR_IMAGE_INFO_FORMAT => info.optional(describe::format_of(&shape.format)),
        UR_IMAGE_INFO_ELEMENT_SIZE => info.value(shape.pixel_size as usize),
        UR_IMAGE_INFO_ROW_PITCH => info.value(row),
        UR_IMAGE_INFO_SLICE_PITCH => info.value(slice),
        UR_IMAGE_INFO_WIDTH => info.value(width),
        UR_IMAGE_INFO_HEIGHT => info.value(height),
        UR_IMAGE_INFO_DEPTH => info.value(depth),
        UR_IMAGE_INFO_ARRAY_SIZE => info.value(layers),
        UR_IMAGE_INFO_NUM_MIP_LEVELS | UR_IMAGE_INFO_NUM_SAMPLES => info.value(0_u32),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

macro_rules! host_copies {
    ($($name:ident $kind:ident $method:ident)*) => {$(
        pub fn $name(
            queue: Ref<Queue>,
            image: &Image,
            blocking: bool,
            origin: ur_rect_offset_t,
            region: ur_rect_region_t,
            row_pitch: usize,
            slice_pitch: usize,
            Pointer(start): Pointer,
            waits: WaitList,
            event: OutEvent,
        ) -> Result {
            let part = describe::part(&image.inner, origin, region)?;
            let host = Rect { start, row_pitch, slice_pitch };
            enqueue(queue, $kind, blocking, waits, event, |queue, order| {
                part.$method(queue, host, order)
            })
        }
    )*};
}

host_copies! {
    urEnqueueMemImageRead UR_COMMAND_MEM_IMAGE_READ read
    urEnqueueMemImageWrite UR_COMMAND_MEM_IMAGE_WRITE write
}

pub fn urEnqueueMemImageCopy(
    queue: Ref<Queue>,
    from: &Image,
    to: &Image,
    from_origin: ur_rect_offset_t,
    to_origin: ur_rect_offset_t,
    region: ur_rect_region_t,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let from = describe::part(&from.inner, from_origin, region)?;
    let to = describe::part(&to.inner, to_origin, region)?;
    let kind = UR_COMMAND_MEM_IMAGE_COPY;
    enqueue(queue, kind, false, waits, event, |queue, order| {
        to.copy_from(queue, from, order)
    })
}
