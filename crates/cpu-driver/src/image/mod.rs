//! Images. An image is rows of pixels in the driver's memory. Copies reach them directly, and
//! kernels through OpenCL or through [`bindless`].

pub mod bindless;
mod format;
mod pixels;
mod sampler;

use std::collections::BTreeSet;
use std::os::fd::RawFd;
use std::sync::Arc;

use ferroze_spirv::bindless::Sampling;
use level_zero_sys::*;
use parking_lot::Mutex;

use format::Format;
pub use sampler::{Sampler, sampling};

use crate::budget::Charge;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::{Ref, object};
use crate::memory::{Allocation, Placement, Pointer};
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

pub fn pitch(width: usize, pixel_size: u32) -> Result<usize> {
    let row = width.checked_mul(pixel_size as usize);
    let pitch = row.and_then(|row| row.checked_next_multiple_of(PITCH_ALIGNMENT));
    pitch.ok_or_else(|| error!(ZE_RESULT_ERROR_INVALID_SIZE, "the row is too long"))
}

pub struct Image {
    pub context: Ref<Context>,
    /// Before the memory, so that it is released first. OpenCL might copy an allocation's pixels,
    /// so an image over one has none.
    object: Option<opencl::Object>,
    pixels: Span,
    memory: Memory,
    format: Format,
    /// OpenCL's.
    kind: u32,
    /// An array's layers lie along the axis after its last.
    size: [u32; 3],
    /// Of rows and of slices.
    pitches: [u32; 2],
    /// What its handle samples with, if it has a handle.
    bindless: Option<Sampling>,
}
object!(Image, _ze_image_handle_t, IMAGES, owned by context);

/// Where a new image's pixels are to lie.
pub enum Backing {
    Own,
    /// In a file's first bytes.
    File(RawFd),
    View(Ref<Image>),
    /// In an allocation, with pitches of rows and of slices. 0 is the driver's own choice.
    Pitched(usize, [usize; 2]),
}

enum Memory {
    Own {
        _pages: Pages,
        _charge: Charge,
        device: Ref<Device>,
        /// The root devices on which the client has made it resident.
        resident: Mutex<BTreeSet<usize>>,
    },
    Viewed(Ref<Image>),
    Allocation(Arc<Allocation>),
}

impl Image {
    pub fn new(
        context: Ref<Context>,
        device: Ref<Device>,
        desc: &ze_image_desc_t,
        backing: Backing,
        bindless: Option<Sampling>,
    ) -> Result<Self> {
        let format = Format::new(&desc.format).ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT,
                "{:?} is not offered", desc.format
            )
        })?;
        let (kind, size) = shape(desc)?;
        let pitches = backing.pitches(size, format.pixel_size())?;
        let [_, height, depth] = size.map(|pixels| pixels as usize);
        let bytes = (depth - 1) * pitches[1] as usize
            + (height - 1) * pitches[0] as usize
            + (size[0] * format.pixel_size()) as usize;
        let (memory, start) = backing.into_memory(&context, device, bytes)?;
        let view = ImageView {
            format: format.opencl,
            start: start.address,
            description: ffi::ImageDescription {
                kind,
                size: size.map(|pixels| pixels as usize),
                layers: desc.arraylevels as usize,
                ..Default::default()
            },
        };
        let object = match start.allocation {
            Some(_) => None,
            // SAFETY: the memory holds the packed pixels, and is dropped after the object.
            None => Some(unsafe { context.driver.runtime.image(&view) }?),
        };
        Ok(Self {
            context,
            object,
            // SAFETY: the image keeps its memory.
            pixels: unsafe { Span::new(start, bytes) }?,
            memory,
            format,
            kind,
            size,
            pitches,
            bindless,
        })
    }

    pub fn object(&self) -> Result<&opencl::Object> {
        self.object.as_ref().ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
                "kernels reach an image over pitched memory only by its handle"
            )
        })
    }

    pub fn pixel_size(&self) -> u32 {
        self.format.pixel_size()
    }

    /// Itself, or the image that it is a view of.
    fn owner(&self) -> &Self {
        match &self.memory {
            Memory::Viewed(image) => image.owner(),
            _ => self,
        }
    }

    /// Whether the client has freed or destroyed what holds the pixels.
    pub fn has_lost_its_memory(&self) -> bool {
        match &self.memory {
            Memory::Own { .. } => false,
            Memory::Viewed(image) => image.life().has_ended() || image.has_lost_its_memory(),
            Memory::Allocation(allocation) => allocation.life.has_ended(),
        }
    }

    /// As in Intel's driver, residency belongs to the memory, which views share.
    pub fn set_resident(&self, on: &Device, wanted: bool) -> Result {
        match &self.memory {
            Memory::Viewed(image) => image.set_resident(on, wanted)?,
            Memory::Allocation(allocation) if wanted => allocation.make_resident(on)?,
            Memory::Allocation(allocation) => allocation.evict(on),
            Memory::Own {
                device, resident, ..
            } if wanted => {
                ensure!(
                    on.reaches(device),
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "the device has no access to its peer's image"
                );
                resident.lock().insert(on.root);
            }
            Memory::Own { resident, .. } => _ = resident.lock().remove(&on.root),
        }
        Ok(())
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
            originX: origin[0] * self.pixel_size(),
            originY: origin[1],
            originZ: origin[2],
            width: size[0] * self.pixel_size(),
            height: size[1],
            depth: size[2],
        })
    }

    /// One side of a copy, for a region that `bytes` gave.
    ///
    /// # Safety
    /// The image outlives the span.
    pub unsafe fn side(&self, region: &ze_copy_region_t) -> Result<(Span, Rows)> {
        let rows = Rows::new(region, self.pitches[0], self.pitches[1])?;
        let start = self.pixels.start().clone();
        // SAFETY: the region lies in the image's memory, which the caller keeps.
        Ok((unsafe { Span::new(start, rows.extent) }?, rows))
    }
}

impl Backing {
    fn pitches(&self, size: [u32; 3], pixel_size: u32) -> Result<[u32; 2]> {
        let (row, height) = (size[0] as usize * pixel_size as usize, size[1] as usize);
        let pitches = match *self {
            Self::Own | Self::File(_) => [row, row * height],
            Self::View(ref image) => {
                ensure!(
                    (image.size, image.pixel_size()) == (size, pixel_size),
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "a view must have its image's size, and pixels of the same size"
                );
                return Ok(image.pitches);
            }
            Self::Pitched(_, given) => {
                let or = |given, usual| if given == 0 { usual } else { given };
                let rows = or(given[0], pitch(size[0] as usize, pixel_size)?);
                let slice = rows.saturating_mul(height);
                let slices = or(given[1], slice);
                ensure!(
                    rows >= row && rows.is_multiple_of(PITCH_ALIGNMENT) && slices >= slice,
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "the pitches, {given:?}, are too short or no multiples of {PITCH_ALIGNMENT}"
                );
                [rows, slices]
            }
        };
        ensure!(
            u32::try_from(pitches[1]).is_ok(),
            ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
            "a slice of {} bytes is too large",
            pitches[1]
        );
        Ok(pitches.map(|pitch| pitch as u32))
    }

    /// Also gives the first pixel.
    fn into_memory(
        self,
        context: &Ref<Context>,
        device: Ref<Device>,
        bytes: usize,
    ) -> Result<(Memory, Pointer)> {
        let file = match self {
            Self::Own => None,
            Self::File(file) => Some(file),
            Self::View(image) => {
                let start = image.pixels.start().clone();
                return Ok((Memory::Viewed(image), start));
            }
            Self::Pitched(address, _) => {
                let allocations = &context.driver.allocations;
                let memory = Memory::Allocation(allocations.get(address)?);
                return Ok((memory, allocations.pointer(address)));
            }
        };
        ensure!(
            bytes as u64 <= device.properties.maxMemAllocSize,
            ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
            "an image of {bytes} bytes is too large"
        );
        let placement = Placement {
            context: context.clone(),
            kind: ZE_MEMORY_TYPE_DEVICE,
            device: Some(device.clone()),
        };
        let charge = Charge::new(&placement, bytes)?;
        let pages = match file {
            Some(file) => crate::external::map(file, bytes)?,
            None => Pages::new(bytes, PAGE_SIZE).map_err(|_| placement.no_room(bytes))?,
        };
        let start = Pointer {
            address: pages.range().start,
            allocation: None,
        };
        let memory = Memory::Own {
            _pages: pages,
            _charge: charge,
            device,
            resident: Mutex::default(),
        };
        Ok((memory, start))
    }
}

/// OpenCL's kind of image, and the size in pixels.
fn shape(desc: &ze_image_desc_t) -> Result<(u32, [u32; 3])> {
    ensure!(
        desc.miplevels <= 1,
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "there are no mipmaps"
    );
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
