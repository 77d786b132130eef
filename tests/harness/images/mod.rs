//! Images, samplers and what is shared with other APIs, in the ways that SYCL does not reach.

mod bindless;
mod bound;
mod external;

use std::ptr::null;

use crate::support::*;

/// Calls an entry point on the rig's adapter. An enqueue's three last arguments can be left out.
macro_rules! ur {
    ($rig:expr, $function:ident($($argument:expr),*; enqueue)) => {
        ur!($rig, $function($($argument,)* 0, std::ptr::null(), std::ptr::null_mut()))
    };
    ($rig:expr, $function:ident($($argument:expr),* $(,)?)) => {
        // SAFETY: each test keeps its handles and memory until its commands are complete.
        unsafe { call!($rig.context.api(), $function($($argument),*)) }
    };
}
use ur;

/// One 32-bit channel.
pub const WORDS: ur_image_format_t = ur_image_format_t {
    channelOrder: UR_IMAGE_CHANNEL_ORDER_R,
    channelType: UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32,
};

const NEAREST: ur_sampler_desc_t = ur_sampler_desc_t {
    stype: UR_STRUCTURE_TYPE_SAMPLER_DESC,
    pNext: null(),
    normalizedCoords: false,
    addressingMode: UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE,
    filterMode: UR_SAMPLER_FILTER_MODE_NEAREST,
};

/// `depth` is also the number of layers.
pub fn shape(type_: ur_mem_type_t, [width, height, depth]: [usize; 3]) -> ur_image_desc_t {
    ur_image_desc_t {
        stype: UR_STRUCTURE_TYPE_IMAGE_DESC,
        type_,
        width,
        height,
        depth,
        arraySize: depth,
        ..Default::default()
    }
}

fn at([x, y, z]: [u64; 3]) -> ur_rect_offset_t {
    ur_rect_offset_t { x, y, z }
}

fn region([width, height, depth]: [u64; 3]) -> ur_rect_region_t {
    ur_rect_region_t {
        width,
        height,
        depth,
    }
}

fn refusal<T>(result: Result<T>) -> ur_result_t {
    result.err().map_or(UR_RESULT_SUCCESS, |error| error.code)
}
