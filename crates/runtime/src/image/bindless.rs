//! Bindless images: image memory, and handles to it that kernels hold as plain numbers.
//!
//! No command says which handles it uses, so a destroyed one lasts until all work so far is complete.

use std::collections::HashMap;
use std::sync::Arc;

use super::external::Mapping;
use super::{Image, check_size};
use crate::memory::with_room;
use crate::ze::{self, Address, Backing, Binding, ImageShape, MemoryKind, Sampling};
use crate::{Context, Device, Error, Result};

/// What the application names by numbers, and has not yet released.
#[derive(Default)]
pub(crate) struct Named {
    /// By the image's own address, which no device allocation can share.
    memories: HashMap<usize, Image>,
    /// By device and handle.
    handles: HashMap<(usize, u64), Image>,
    /// The addresses handed out for external memory. One may be there several times.
    pub(super) mappings: Vec<(Address, Arc<Mapping>)>,
    pub(super) semaphores: Arc<super::semaphore::Released>,
}

impl Context {
    /// Memory in the device's own layout. Returns its name.
    pub fn allocate_image(&self, device: &'static Device, shape: ImageShape) -> Result<usize> {
        self.add_image_memory(device, shape, Backing::Own)
    }

    pub(super) fn add_image_memory(
        &self,
        device: &'static Device,
        shape: ImageShape,
        backing: Backing,
    ) -> Result<usize> {
        let image = (self.shared).create_image(device, shape, backing, memory_binding(device))?;
        let name = Arc::as_ptr(&image.0).addr();
        self.named.lock().memories.insert(name, image);
        Ok(name)
    }

    pub fn image_memory(&self, name: usize) -> Option<Image> {
        self.named.lock().memories.get(&name).cloned()
    }

    /// Handles and copies keep the memory alive for as long as they need it.
    pub fn free_image(&self, name: usize) -> Result<()> {
        let image = self.named.lock().memories.remove(&name);
        image.map(drop).ok_or(Error::NotAllocated)
    }

    /// Whether `allocate_image` would succeed, given the room. Drivers list no formats, so this
    /// tries an image of one pixel.
    pub fn supports_image(&self, device: &'static Device, shape: ImageShape, linear: bool) -> bool {
        let pixel = ImageShape {
            size: [1; 3],
            ..shape
        };
        check_size(device, &shape, linear).is_ok()
            && (self.shared)
                .create_image(device, pixel, Backing::Own, memory_binding(device))
                .is_ok()
    }

    /// `memory` is the name of image memory, or an address with rows `row_pitch` bytes apart.
    pub fn create_image_handle(
        &self,
        device: &'static Device,
        memory: usize,
        row_pitch: usize,
        shape: ImageShape,
        sampling: Option<Sampling>,
    ) -> Result<u64> {
        if !device.properties().images.bindless {
            return Err(Error::Unsupported("a bindless image on this device"));
        }
        let backing = match self.image_memory(memory) {
            Some(image) => Backing::View(image.0),
            None => Backing::Linear(self.linear(device, memory, row_pitch, &shape)?),
        };
        let binding = Binding::Bindless(sampling);
        let image = self.shared.create_image(device, shape, backing, binding)?;
        let handle = image.0.bindless_handle()?;
        let key = (device.native(), handle);
        self.named.lock().handles.insert(key, image);
        Ok(handle)
    }

    fn linear(
        &self,
        device: &Device,
        start: Address,
        row_pitch: usize,
        shape: &ImageShape,
    ) -> Result<ze::Strided> {
        self.query(start)?.ok_or(Error::NotAllocated)?;
        let [width, height, _] = shape.size.map(|pixels| pixels as usize);
        // Older drivers refuse to be told a pitch, even their own.
        let told = height > 1
            && row_pitch != 0
            && row_pitch != self.row_pitch(device, [width, height], shape.pixel_size)?;
        let row_pitch = if told { row_pitch } else { 0 };
        Ok(ze::Strided {
            start,
            row_pitch: row_pitch.try_into().map_err(|_| Error::Size)?,
            slice_pitch: 0,
        })
    }

    pub fn destroy_image_handle(&self, device: &Device, handle: u64) -> Result<()> {
        let image = self.named.lock().handles.remove(&(device.native(), handle));
        let image = image.ok_or(Error::NotAllocated)?;
        let queues = self.shared.queue_snapshot();
        for queue in queues.iter().filter(|queue| queue.may_be_busy()) {
            queue.keep(image.0.clone());
        }
        Ok(())
    }

    fn row_pitch(&self, device: &Device, size: [usize; 2], pixel_size: u32) -> Result<usize> {
        let context = &self.shared.driver;
        Ok(ze::Image::row_pitch(
            context,
            &device.driver,
            size,
            pixel_size,
        )?)
    }

    /// Device memory for `height` rows of `width` bytes. Returns its start, for `free`, and its pitch.
    ///
    /// It is a whole driver allocation, since older drivers lay an image at the start of one.
    pub fn allocate_pitched(
        &self,
        device: &'static Device,
        [width, height]: [usize; 2],
        pixel_size: u32,
    ) -> Result<(Address, usize)> {
        self.shared.check_device(device)?;
        let largest = device.properties().core.maxMemAllocSize as usize;
        let size_for = |pitch: usize| {
            (pitch.checked_mul(height))
                .filter(|size| pixel_size > 0 && (1..=largest).contains(size))
                .ok_or(Error::AllocationSize)
        };
        size_for(width)?;
        let pixels = width.div_ceil(pixel_size as usize);
        let pitch = self.row_pitch(device, [pixels, height], pixel_size)?;
        let (context, size) = (&self.shared.driver, size_for(pitch)?);
        let memory = with_room(device, || {
            ze::Allocation::new(context, &device.driver, MemoryKind::Device, size, 0)
        })?;
        memory.make_resident(&device.driver)?;
        Ok((memory.disown(), pitch))
    }
}

/// Memory and copies need only plain images, so they work on devices that have no bindless ones.
fn memory_binding(device: &Device) -> Binding {
    if device.properties().images.bindless {
        Binding::Bindless(None)
    } else {
        Binding::Argument
    }
}
