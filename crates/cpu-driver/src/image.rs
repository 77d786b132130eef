//! Images and samplers. An image is packed pixels in the driver's memory, which kernels reach
//! through OpenCL and copies reach directly.

use std::os::fd::RawFd;

use level_zero_sys::*;

use crate::budget::Charge;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::{Ref, object};
use crate::memory::{Placement, Pointer};
use crate::opencl::{self, ImageView, ffi};
use crate::pages::{PAGE_SIZE, Pages};
use crate::transfer::{Rows, Span};

/// Those of an Intel GPU. The CPU runtime allows as much or more.
pub fn limits() -> ze_device_image_properties_t {
    ze_device_image_properties_t {
        maxImageDims1D: 16384,
        maxImageDims2D: 16384,
        maxImageDims3D: 2048,
        maxImageArraySlices: 2048,
        maxSamplers: 16,
        maxReadImageArgs: 128,
        maxWriteImageArgs: 128,
        ..Default::default()
    }
}

/// Of the rows that `zeMemGetPitchFor2dImage` lays out.
pub const PITCH_ALIGNMENT: usize = 64;

pub struct Image {
    pub context: Ref<Context>,
    /// Before the pages, so that it is released first.
    pub object: opencl::Object,
    pages: Pages,
    pub pixel_size: u32,
    /// An array's layers lie along the axis after its last.
    size: [u32; 3],
    _charge: Charge,
}
object!(Image, _ze_image_handle_t, IMAGES, owned by context);

pub struct Sampler {
    pub context: Ref<Context>,
    pub object: opencl::Object,
}
object!(Sampler, _ze_sampler_handle_t, SAMPLERS, owned by context);

impl Image {
    /// With a `file`, the pixels are its first bytes.
    pub fn new(
        context: Ref<Context>,
        device: Ref<Device>,
        desc: &ze_image_desc_t,
        file: Option<RawFd>,
    ) -> Result<Self> {
        let (format, pixel_size) = format(&desc.format).ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT,
                "{:?} is not offered", desc.format
            )
        })?;
        let (kind, size) = shape(desc)?;
        let [width, height, depth] = size.map(|pixels| pixels as usize);
        let slice = width * height * pixel_size as usize;
        let bytes = slice * depth;
        ensure!(
            bytes as u64 <= device.properties.maxMemAllocSize && u32::try_from(slice).is_ok(),
            ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
            "an image of {bytes} bytes is too large"
        );
        let placement = Placement {
            context,
            kind: ZE_MEMORY_TYPE_DEVICE,
            device: Some(device),
        };
        let charge = Charge::new(&placement, bytes)?;
        let pages = match file {
            Some(file) => crate::external::map(file, bytes)?,
            None => Pages::new(bytes, PAGE_SIZE).map_err(|_| placement.no_room(bytes))?,
        };
        let view = ImageView {
            format,
            start: pages.range().start,
            description: ffi::ImageDescription {
                kind,
                size: [width, height, depth],
                layers: desc.arraylevels as usize,
                ..Default::default()
            },
        };
        let context = placement.context;
        Ok(Self {
            // SAFETY: the pages hold the packed pixels, and are dropped after the object.
            object: unsafe { context.driver.runtime.image(&view) }?,
            context,
            pages,
            pixel_size,
            size,
            _charge: charge,
        })
    }

    /// Checks `region`, and gives it with x in bytes. `None` stands for the whole image.
    pub fn bytes(&self, region: Option<&ze_image_region_t>) -> Result<ze_copy_region_t> {
        let (origin, size) = region.map_or(([0; 3], self.size), |region| {
            let origin = [region.originX, region.originY, region.originZ];
            (origin, [region.width, region.height, region.depth])
        });
        let fits = |axis: usize| {
            size[axis] > 0 && origin[axis].saturating_add(size[axis]) <= self.size[axis]
        };
        ensure!(
            (0..3).all(fits),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "{size:?} pixels at {origin:?} are none, or not within an image of {:?}",
            self.size
        );
        Ok(ze_copy_region_t {
            originX: origin[0] * self.pixel_size,
            originY: origin[1],
            originZ: origin[2],
            width: size[0] * self.pixel_size,
            height: size[1],
            depth: size[2],
        })
    }

    /// One side of a copy, for a region that `bytes` gave.
    ///
    /// # Safety
    /// The image outlives the span.
    pub unsafe fn side(&self, region: &ze_copy_region_t) -> Result<(Span, Rows)> {
        let pitch = self.size[0] * self.pixel_size;
        let rows = Rows::new(region, pitch, pitch * self.size[1])?;
        let start = Pointer {
            address: self.pages.range().start,
            ..Default::default()
        };
        // SAFETY: the region lies in the pages, which the caller keeps.
        Ok((unsafe { Span::new(start, rows.extent) }?, rows))
    }
}

/// OpenCL's kind of image, and the size in pixels.
fn shape(desc: &ze_image_desc_t) -> Result<(u32, [u32; 3])> {
    let (width, height) = (desc.width.try_into().unwrap_or(u32::MAX), desc.height);
    let (limits, layers) = (limits(), desc.arraylevels);
    let (side, slices) = (limits.maxImageDims2D, limits.maxImageArraySlices);
    let (kind, size, largest) = match desc.type_ {
        ZE_IMAGE_TYPE_1D => (ffi::IMAGE_1D, [width, 1, 1], [side; 3]),
        ZE_IMAGE_TYPE_1DARRAY => (ffi::IMAGE_1D_ARRAY, [width, layers, 1], [side, slices, 1]),
        ZE_IMAGE_TYPE_2D => (ffi::IMAGE_2D, [width, height, 1], [side; 3]),
        ZE_IMAGE_TYPE_2DARRAY => (
            ffi::IMAGE_2D_ARRAY,
            [width, height, layers],
            [side, side, slices],
        ),
        ZE_IMAGE_TYPE_3D => (
            ffi::IMAGE_3D,
            [width, height, desc.depth],
            [limits.maxImageDims3D; 3],
        ),
        other => {
            return Err(error!(
                ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION,
                "{other:?} is not offered"
            ));
        }
    };
    ensure!(
        (0..3).all(|axis| (1..=largest[axis]).contains(&size[axis])),
        ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
        "an image of {size:?} pixels is empty, or exceeds {largest:?}"
    );
    Ok((kind, size))
}

/// OpenCL's channel order and type, and the bytes in a pixel.
///
/// As Intel's adapters have it, the swizzles name the channels in the order that memory holds them.
fn format(format: &ze_image_format_t) -> Option<([u32; 2], u32)> {
    use {
        ZE_IMAGE_FORMAT_SWIZZLE_A as A, ZE_IMAGE_FORMAT_SWIZZLE_B as B,
        ZE_IMAGE_FORMAT_SWIZZLE_G as G, ZE_IMAGE_FORMAT_SWIZZLE_R as R,
    };
    let (channels, bytes) = match format.layout {
        ZE_IMAGE_FORMAT_LAYOUT_8 => (1, 1),
        ZE_IMAGE_FORMAT_LAYOUT_16 => (1, 2),
        ZE_IMAGE_FORMAT_LAYOUT_32 => (1, 4),
        ZE_IMAGE_FORMAT_LAYOUT_8_8 => (2, 1),
        ZE_IMAGE_FORMAT_LAYOUT_16_16 => (2, 2),
        ZE_IMAGE_FORMAT_LAYOUT_32_32 => (2, 4),
        ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8 => (4, 1),
        ZE_IMAGE_FORMAT_LAYOUT_16_16_16_16 => (4, 2),
        ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32 => (4, 4),
        _ => return None,
    };
    let order = match [format.x, format.y, format.z, format.w][..channels] {
        [R] => ffi::R,
        [A] => ffi::A,
        [R, G] => ffi::RG,
        [R, A] => ffi::RA,
        [R, G, B, A] => ffi::RGBA,
        [B, G, R, A] => ffi::BGRA,
        [A, R, G, B] => ffi::ARGB,
        _ => return None,
    };
    // OpenCL numbers the sizes of each kind in a row.
    let step = u32::ilog2(bytes);
    let number = match (format.type_, bytes) {
        (ZE_IMAGE_FORMAT_TYPE_SNORM, 1 | 2) => ffi::SNORM_INT8 + step,
        (ZE_IMAGE_FORMAT_TYPE_UNORM, 1 | 2) => ffi::UNORM_INT8 + step,
        (ZE_IMAGE_FORMAT_TYPE_SINT, _) => ffi::SIGNED_INT8 + step,
        (ZE_IMAGE_FORMAT_TYPE_UINT, _) => ffi::UNSIGNED_INT8 + step,
        (ZE_IMAGE_FORMAT_TYPE_FLOAT, 2) => ffi::HALF_FLOAT,
        (ZE_IMAGE_FORMAT_TYPE_FLOAT, 4) => ffi::FLOAT,
        _ => return None,
    };
    Some(([order, number], bytes * channels as u32))
}

impl Sampler {
    pub fn new(context: Ref<Context>, desc: &ze_sampler_desc_t) -> Result<Self> {
        let unknown = || {
            error!(
                ZE_RESULT_ERROR_INVALID_ENUMERATION,
                "a mode of {desc:?} is unknown"
            )
        };
        let addressing = match desc.addressMode {
            ZE_SAMPLER_ADDRESS_MODE_NONE => ffi::ADDRESS_NONE,
            ZE_SAMPLER_ADDRESS_MODE_CLAMP => ffi::ADDRESS_CLAMP_TO_EDGE,
            ZE_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER => ffi::ADDRESS_CLAMP,
            ZE_SAMPLER_ADDRESS_MODE_REPEAT => ffi::ADDRESS_REPEAT,
            ZE_SAMPLER_ADDRESS_MODE_MIRROR => ffi::ADDRESS_MIRRORED_REPEAT,
            _ => return Err(unknown()),
        };
        let filter = match desc.filterMode {
            ZE_SAMPLER_FILTER_MODE_NEAREST => ffi::FILTER_NEAREST,
            ZE_SAMPLER_FILTER_MODE_LINEAR => ffi::FILTER_LINEAR,
            _ => return Err(unknown()),
        };
        let runtime = context.driver.runtime;
        let object = runtime.sampler(desc.isNormalized != 0, addressing, filter)?;
        Ok(Self { context, object })
    }
}
