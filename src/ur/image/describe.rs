//! Formats, shapes and coordinates, from the Unified Runtime's terms into the driver's.

use ferroze_runtime::ze::sys::*;
use ferroze_runtime::ze::{ImageShape, Sampling};
use ferroze_runtime::{self as runtime, Error, ImagePart};
use ur_sys::*;

use crate::abi::Result;

/// The channels in the order in which memory holds them.
fn channels(order: ur_image_channel_order_t) -> Option<&'static [ze_image_format_swizzle_t]> {
    use {
        ZE_IMAGE_FORMAT_SWIZZLE_A as A, ZE_IMAGE_FORMAT_SWIZZLE_B as B,
        ZE_IMAGE_FORMAT_SWIZZLE_G as G, ZE_IMAGE_FORMAT_SWIZZLE_R as R,
        ZE_IMAGE_FORMAT_SWIZZLE_X as X,
    };
    Some(match order {
        UR_IMAGE_CHANNEL_ORDER_R => &[R],
        UR_IMAGE_CHANNEL_ORDER_A => &[A],
        UR_IMAGE_CHANNEL_ORDER_RG => &[R, G],
        UR_IMAGE_CHANNEL_ORDER_RA => &[R, A],
        UR_IMAGE_CHANNEL_ORDER_RX => &[R, X],
        UR_IMAGE_CHANNEL_ORDER_RGB => &[R, G, B],
        UR_IMAGE_CHANNEL_ORDER_RGX => &[R, G, X],
        UR_IMAGE_CHANNEL_ORDER_RGBA => &[R, G, B, A],
        UR_IMAGE_CHANNEL_ORDER_RGBX => &[R, G, B, X],
        UR_IMAGE_CHANNEL_ORDER_BGRA => &[B, G, R, A],
        UR_IMAGE_CHANNEL_ORDER_ARGB => &[A, R, G, B],
        UR_IMAGE_CHANNEL_ORDER_ABGR => &[A, B, G, R],
        _ => return None,
    })
}

/// The kind of number in a channel, and its size in bytes.
fn number(channel: ur_image_channel_type_t) -> Option<(ze_image_format_type_t, u32)> {
    Some(match channel {
        UR_IMAGE_CHANNEL_TYPE_SNORM_INT8 => (ZE_IMAGE_FORMAT_TYPE_SNORM, 1),
        UR_IMAGE_CHANNEL_TYPE_SNORM_INT16 => (ZE_IMAGE_FORMAT_TYPE_SNORM, 2),
        UR_IMAGE_CHANNEL_TYPE_UNORM_INT8 => (ZE_IMAGE_FORMAT_TYPE_UNORM, 1),
        UR_IMAGE_CHANNEL_TYPE_UNORM_INT16 => (ZE_IMAGE_FORMAT_TYPE_UNORM, 2),
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8 => (ZE_IMAGE_FORMAT_TYPE_SINT, 1),
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16 => (ZE_IMAGE_FORMAT_TYPE_SINT, 2),
        UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32 => (ZE_IMAGE_FORMAT_TYPE_SINT, 4),
        UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8 => (ZE_IMAGE_FORMAT_TYPE_UINT, 1),
        UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16 => (ZE_IMAGE_FORMAT_TYPE_UINT, 2),
        UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32 => (ZE_IMAGE_FORMAT_TYPE_UINT, 4),
        UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT => (ZE_IMAGE_FORMAT_TYPE_FLOAT, 2),
        UR_IMAGE_CHANNEL_TYPE_FLOAT => (ZE_IMAGE_FORMAT_TYPE_FLOAT, 4),
        _ => return None,
    })
}

/// By the number of channels, and then for channels of 1, 2 and 4 bytes.
#[rustfmt::skip]
const PIXEL_LAYOUTS: [[ze_image_format_layout_t; 3]; 4] = [
    [ZE_IMAGE_FORMAT_LAYOUT_8, ZE_IMAGE_FORMAT_LAYOUT_16, ZE_IMAGE_FORMAT_LAYOUT_32],
    [ZE_IMAGE_FORMAT_LAYOUT_8_8, ZE_IMAGE_FORMAT_LAYOUT_16_16, ZE_IMAGE_FORMAT_LAYOUT_32_32],
    [ZE_IMAGE_FORMAT_LAYOUT_8_8_8, ZE_IMAGE_FORMAT_LAYOUT_16_16_16, ZE_IMAGE_FORMAT_LAYOUT_32_32_32],
    [ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8, ZE_IMAGE_FORMAT_LAYOUT_16_16_16_16, ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32],
];

/// The driver's format, and the bytes in a pixel.
pub fn pixel(format: &ur_image_format_t) -> Result<(ze_image_format_t, u32)> {
    let (channels, (type_, bytes)) = channels(format.channelOrder)
        .zip(number(format.channelType))
        .ok_or(Error::ImageFormat)?;
    let colour = |index: usize| *channels.get(index).unwrap_or(&ZE_IMAGE_FORMAT_SWIZZLE_0);
    let format = ze_image_format_t {
        layout: PIXEL_LAYOUTS[channels.len() - 1][bytes.ilog2() as usize],
        type_,
        x: colour(0),
        y: colour(1),
        z: colour(2),
        w: *channels.get(3).unwrap_or(&ZE_IMAGE_FORMAT_SWIZZLE_1),
    };
    Ok((format, bytes * channels.len() as u32))
}

/// The format that `pixel` made `driver` from.
pub fn format_of(driver: &ze_image_format_t) -> Option<ur_image_format_t> {
    let fields = |format: &ze_image_format_t| {
        (
            format.layout,
            format.type_,
            format.x,
            format.y,
            format.z,
            format.w,
        )
    };
    (0..=UR_IMAGE_CHANNEL_ORDER_SRGBA.0)
        .map(ur_image_channel_order_t)
        .filter(|&order| channels(order).is_some())
        .flat_map(|order| {
            (0..=UR_IMAGE_CHANNEL_TYPE_FLOAT.0)
                .map(ur_image_channel_type_t)
                .filter(|&channel| number(channel).is_some())
                .map(move |channel| ur_image_format_t {
                    channelOrder: order,
                    channelType: channel,
                })
        })
        .find(|format| pixel(format).is_ok_and(|(made, _)| fields(&made) == fields(driver)))
}

pub fn shape(format: &ur_image_format_t, description: &ur_image_desc_t) -> Result<ImageShape> {
    let ur_image_desc_t {
        width,
        height,
        depth,
        arraySize: layers,
        ..
    } = *description;
    let (kind, size) = match description.type_ {
        _ if description.numMipLevel > 1 => return Err(Error::Unsupported("a mipmap").into()),
        UR_MEM_TYPE_IMAGE1D => (ZE_IMAGE_TYPE_1D, [width, 1, 1]),
        UR_MEM_TYPE_IMAGE1D_ARRAY => (ZE_IMAGE_TYPE_1DARRAY, [width, layers, 1]),
        UR_MEM_TYPE_IMAGE2D => (ZE_IMAGE_TYPE_2D, [width, height, 1]),
        UR_MEM_TYPE_IMAGE2D_ARRAY => (ZE_IMAGE_TYPE_2DARRAY, [width, height, layers]),
        UR_MEM_TYPE_IMAGE3D => (ZE_IMAGE_TYPE_3D, [width, height, depth]),
        _ => return Err(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR.into()),
    };
    let (format, pixel_size) = pixel(format)?;
    Ok(ImageShape {
        kind,
        format,
        pixel_size,
        // No device allows the largest value.
        size: size.map(|pixels| pixels.try_into().unwrap_or(u32::MAX)),
    })
}

pub fn part(
    image: &runtime::Image,
    ur_rect_offset_t { x, y, z }: ur_rect_offset_t,
    region: ur_rect_region_t,
) -> Result<ImagePart<'_>> {
    let (mut origin, mut size) = ([x, y, z], [region.width, region.height, region.depth]);
    // SYCL counts the layers of a one-dimensional array in z, and OpenCL's rule in y.
    if image.shape().kind == ZE_IMAGE_TYPE_1DARRAY && (y, region.height) == (0, 1) {
        origin.swap(1, 2);
        size.swap(1, 2);
    }
    Ok(image.part(origin, size)?)
}

pub fn sampling(description: &ur_sampler_desc_t) -> Result<Sampling> {
    Ok(Sampling {
        addressing: match description.addressingMode {
            UR_SAMPLER_ADDRESSING_MODE_NONE => ZE_SAMPLER_ADDRESS_MODE_NONE,
            UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE => ZE_SAMPLER_ADDRESS_MODE_CLAMP,
            UR_SAMPLER_ADDRESSING_MODE_CLAMP => ZE_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER,
            UR_SAMPLER_ADDRESSING_MODE_REPEAT => ZE_SAMPLER_ADDRESS_MODE_REPEAT,
            UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT => ZE_SAMPLER_ADDRESS_MODE_MIRROR,
            _ => return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
        },
        filter: match description.filterMode {
            UR_SAMPLER_FILTER_MODE_NEAREST => ZE_SAMPLER_FILTER_MODE_NEAREST,
            UR_SAMPLER_FILTER_MODE_LINEAR => ZE_SAMPLER_FILTER_MODE_LINEAR,
            _ => return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
        },
        normalized: description.normalizedCoords,
    })
}
