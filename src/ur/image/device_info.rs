//! The device queries about images, and about what can be imported.

use ferroze_runtime::ze::Properties;
use ur_sys::*;

use crate::abi::{Answered, Info, Result};

/// A value of the type that `ur_api.h` gives for its query.
pub enum Answer {
    Flag(bool),
    Number(u32),
    Size(usize),
}

impl Answer {
    pub fn write(self, info: Info) -> Result<Answered> {
        match self {
            Self::Flag(flag) => info.value(flag),
            Self::Number(number) => info.value(number),
            Self::Size(size) => info.value(size),
        }
    }
}

/// `None` for a query about something else.
pub fn image_query(device: &Properties, property: ur_device_info_t) -> Option<Answer> {
    use Answer::*;
    let (images, limits) = (&device.images, &device.images.limits);
    Some(match property {
        UR_DEVICE_INFO_IMAGE_SUPPORT => Flag(images.any()),
        UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP
        | UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP => Flag(images.bindless),
        UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP => Flag(device.external.memory != 0),
        UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP => Flag(device.external.semaphores),
        // Intel's adapters offer none of these either.
        UR_DEVICE_INFO_IMAGE_SRGB
        | UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP
        | UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP
        | UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP
        | UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP
        | UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP
        | UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP => Flag(false),

        UR_DEVICE_INFO_MAX_SAMPLERS => Number(limits.maxSamplers),
        UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS => Number(limits.maxReadImageArgs),
        UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS => Number(limits.maxWriteImageArgs),
        UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS => {
            Number(limits.maxReadImageArgs.min(limits.maxWriteImageArgs))
        }
        UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP => Number(images.pitch.pitchAlign as u32),
        UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP => Number(0),

        UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH | UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT => {
            Size(limits.maxImageDims2D as usize)
        }
        UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH
        | UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT
        | UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH => Size(limits.maxImageDims3D as usize),
        UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE => Size(limits.maxImageBufferSize as usize),
        UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE => Size(limits.maxImageArraySlices as usize),
        UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP => Size(images.linear.maxImageLinearWidth),
        UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP => Size(images.linear.maxImageLinearHeight),
        UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP => Size(images.pitch.maxSupportedPitch),
        _ => return None,
    })
}
