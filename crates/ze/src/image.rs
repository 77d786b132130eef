//! Images and samplers, and the commands that copy pixels.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Arc;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::Handle;
use crate::pin::Pin;
use crate::structs::{Tagged, written};
use crate::{Context, Device, Driver, Edges, ExternalFile, List, Native, Result, Strided};

/// What a device can do with images. All is zero on one that has none.
#[derive(Clone, Copy, Default)]
pub struct ImageSupport {
    pub limits: ze_device_image_properties_t,
    pub bindless: bool,
    /// For images over linear memory.
    pub linear: ze_device_pitched_alloc_exp_properties_t,
    pub pitch: ze_pitched_alloc_2dimage_linear_pitch_exp_info_t,
}

#[derive(Clone, Copy, Debug)]
pub struct ImageShape {
    pub kind: ze_image_type_t,
    pub format: ze_image_format_t,
    /// In bytes.
    pub pixel_size: u32,
    /// In pixels, and 1 on an unused axis. An array's layers lie along the axis after its last.
    pub size: [u32; 3],
}

/// A box of pixels, on the axes of `ImageShape::size`.
#[derive(Clone, Copy, Debug)]
pub struct Pixels {
    pub origin: [u32; 3],
    pub size: [u32; 3],
}

#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub addressing: ze_sampler_address_mode_t,
    pub filter: ze_sampler_filter_mode_t,
    pub normalized: bool,
}

/// Where an image's pixels lie.
#[derive(Clone)]
pub enum Backing {
    Own,
    /// In another image, which the new one keeps alive.
    View(Arc<Image>),
    /// In an allocation, which the driver keeps for as long as the image. A pitch of 0 is the driver's own choice.
    Linear(Strided),
    External(ExternalFile),
}

/// How kernels reach an image.
#[derive(Clone, Copy)]
pub enum Binding {
    Argument,
    /// Through `Image::bindless_handle`, which may stand for a sampler too.
    Bindless(Option<Sampling>),
}

pub struct Image {
    handle: Handle<_ze_image_handle_t>,
    pub shape: ImageShape,
    _viewed: Option<Arc<Image>>,
    _rows: Option<Pin>,
    context: Context,
}

pub struct Sampler {
    handle: Handle<_ze_sampler_handle_t>,
    _context: Context,
}

impl ImageSupport {
    pub(crate) fn query(driver: &Driver, device: ze_device_handle_t) -> Self {
        let mut found = Self {
            limits: Tagged::new(),
            linear: Tagged::new(),
            pitch: Tagged::new(),
            bindless: false,
        };
        found.linear.pNext = found.pitch.as_next();
        found.limits.pNext = found.linear.as_next();
        // SAFETY: the three structs are tagged and live.
        if unsafe { call!(zeDeviceGetImageProperties(device, &mut found.limits)) }.is_err() {
            return Self::default();
        }
        found.bindless = found.any() && driver.has_extension(ZE_BINDLESS_IMAGE_EXP_NAME);
        found
    }

    pub fn any(&self) -> bool {
        self.limits.maxImageDims1D > 0
    }

    /// The limit on each axis of `ImageShape::size`.
    pub fn largest(&self, kind: ze_image_type_t) -> [u32; 3] {
        let (line, side) = (self.limits.maxImageDims1D, self.limits.maxImageDims2D);
        match kind {
            ZE_IMAGE_TYPE_1D => [line, 1, 1],
            ZE_IMAGE_TYPE_1DARRAY => [line, self.limits.maxImageArraySlices, 1],
            ZE_IMAGE_TYPE_2D => [side, side, 1],
            ZE_IMAGE_TYPE_2DARRAY => [side, side, self.limits.maxImageArraySlices],
            _ => [self.limits.maxImageDims3D; 3],
        }
    }
}

impl ImageShape {
    pub fn all(&self) -> Pixels {
        Pixels {
            origin: [0; 3],
            size: self.size,
        }
    }

    fn describe(&self, next: *const c_void) -> ze_image_desc_t {
        let (height, depth, layers) = match (self.kind, self.size) {
            (ZE_IMAGE_TYPE_1DARRAY, [_, layers, _]) => (1, 1, layers),
            (ZE_IMAGE_TYPE_2DARRAY, [_, height, layers]) => (height, 1, layers),
            (_, [_, height, depth]) => (height, depth, 0),
        };
        ze_image_desc_t {
            pNext: next,
            flags: ZE_IMAGE_FLAG_KERNEL_WRITE,
            type_: self.kind,
            format: self.format,
            width: self.size[0].into(),
            height,
            depth,
            arraylevels: layers,
            ..Tagged::new()
        }
    }
}

impl Pixels {
    fn describe(self) -> ze_image_region_t {
        ze_image_region_t {
            originX: self.origin[0],
            originY: self.origin[1],
            originZ: self.origin[2],
            width: self.size[0],
            height: self.size[1],
            depth: self.size[2],
        }
    }
}

impl Sampling {
    fn describe(self) -> ze_sampler_desc_t {
        ze_sampler_desc_t {
            addressMode: self.addressing,
            filterMode: self.filter,
            isNormalized: self.normalized.into(),
            ..Tagged::new()
        }
    }
}

impl Image {
    pub fn new(
        context: &Context,
        device: &Device,
        shape: ImageShape,
        backing: Backing,
        binding: Binding,
    ) -> Result<Self> {
        // Each struct in use is put at the head of the chain.
        let mut next = null_mut();
        macro_rules! chain {
            ($name:ident = $value:expr) => {{
                $name = $value;
                $name.pNext = next;
                next = $name.as_next();
            }};
        }
        let (mut linear, mut pitches, mut file, mut sampler, mut bindless);
        let (mut viewed, mut rows) = (None, None);
        match backing {
            Backing::Own => {}
            Backing::View(image) => viewed = Some(image),
            Backing::External(external) => chain!(file = external.describe()),
            Backing::Linear(memory) => {
                rows = Pin::new(context, memory.start)?;
                if memory.row_pitch != 0 {
                    chain!(
                        pitches = ze_custom_pitch_exp_desc_t {
                            rowPitch: memory.row_pitch as usize,
                            slicePitch: memory.slice_pitch as usize,
                            ..Tagged::new()
                        }
                    );
                }
                chain!(
                    linear = ze_image_pitched_exp_desc_t {
                        ptr: memory.start as _,
                        ..Tagged::new()
                    }
                );
            }
        }
        if let Binding::Bindless(sampling) = binding {
            let mut flags = ZE_IMAGE_BINDLESS_EXP_FLAG_BINDLESS;
            if let Some(sampling) = sampling {
                flags |= ZE_IMAGE_BINDLESS_EXP_FLAG_SAMPLED_IMAGE;
                chain!(sampler = sampling.describe());
            }
            chain!(
                bindless = ze_image_bindless_exp_desc_t {
                    flags,
                    ..Tagged::new()
                }
            );
        }
        let description = shape.describe(next);
        let (raw, device) = (context.raw(), device.raw());
        // SAFETY: every struct of the chain is tagged and live, and so is the viewed image.
        let handle = Handle::create(|out| unsafe {
            match viewed.as_deref().map(Self::raw) {
                Some(image) => call!(zeImageViewCreateExt(raw, device, &description, image, out)),
                None => call!(zeImageCreate(raw, device, &description, out)),
            }
        })?;
        if let Binding::Bindless(_) = binding {
            // SAFETY: the handles are live.
            unsafe { call!(zeContextMakeImageResident(raw, device, handle.raw())) }?;
        }
        Ok(Self {
            handle,
            shape,
            _viewed: viewed,
            _rows: rows,
            context: context.clone(),
        })
    }

    pub fn import(context: &Context, native: Native, shape: ImageShape) -> Self {
        Self {
            handle: Handle::import(native),
            shape,
            _viewed: None,
            _rows: None,
            context: context.clone(),
        }
    }

    /// The row pitch that the driver assumes of linear memory under an image.
    pub fn row_pitch(
        context: &Context,
        device: &Device,
        [width, height]: [usize; 2],
        pixel_size: u32,
    ) -> Result<usize> {
        let (context, device) = (context.raw(), device.raw());
        // SAFETY: the handles and the output are live.
        written(0, |out| unsafe {
            call!(zeMemGetPitchFor2dImage(
                context, device, width, height, pixel_size, out
            ))
        })
    }

    /// The number by which kernels name a bindless image.
    pub fn bindless_handle(&self) -> Result<u64> {
        // SAFETY: the handle and the output are live.
        written(0, |out| unsafe {
            call!(zeImageGetDeviceOffsetExp(self.raw(), out))
        })
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }

    fn raw(&self) -> ze_image_handle_t {
        self.handle.raw()
    }
}

impl Sampler {
    pub fn new(context: &Context, device: &Device, sampling: Sampling) -> Result<Self> {
        let (raw, description) = (context.raw(), sampling.describe());
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeSamplerCreate(raw, device.raw(), &description, out))
        })?;
        Ok(Self {
            handle,
            _context: context.clone(),
        })
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }
}

/// Defines a copy between pixels of an image and memory.
macro_rules! memory_copy {
    ($name:ident, |$image:ident, $memory:ident| { $function:ident($to:expr, $from:expr) }) => {
        pub fn $name(
            &mut self,
            $image: &Image,
            pixels: Pixels,
            $memory: Strided,
            edges: Edges,
        ) -> Result<()> {
            let (signal, count, waits) = edges.raw();
            // SAFETY: `&mut` keeps other threads out; the address is the caller's duty.
            unsafe {
                call!($function(
                    self.raw(),
                    $to,
                    $from,
                    &pixels.describe(),
                    $memory.row_pitch,
                    $memory.slice_pitch,
                    signal,
                    count,
                    waits
                ))
            }
        }
    };
}

impl List {
    memory_copy!(read_image, |image, memory| {
        zeCommandListAppendImageCopyToMemoryExt(memory.start as _, image.raw())
    });

    memory_copy!(write_image, |image, memory| {
        zeCommandListAppendImageCopyFromMemoryExt(image.raw(), memory.start as _)
    });

    pub fn copy_image(
        &mut self,
        (to, to_pixels): (&Image, Pixels),
        (from, from_pixels): (&Image, Pixels),
        edges: Edges,
    ) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        // SAFETY: `&mut` keeps other threads out, and all else is borrowed for the call.
        unsafe {
            call!(zeCommandListAppendImageCopyRegion(
                self.raw(),
                to.raw(),
                from.raw(),
                &to_pixels.describe(),
                &from_pixels.describe(),
                signal,
                count,
                waits
            ))
        }
    }
}
