//! Images and samplers. Each command that names one keeps it alive, so a release never waits.

mod bindless;
mod external;
mod semaphore;

use std::sync::Arc;

pub(crate) use bindless::Named;
pub use external::ExternalMemory;
pub use semaphore::Semaphore;

use crate::context::Shared;
use crate::memory::with_room;
use crate::ze::{self, Backing, Binding, ImageShape, Pixels};
use crate::{Arguments, Context, Device, Error, Event, Keep, Order, Queue, Rect, Result};

#[derive(Clone)]
pub struct Image(Arc<ze::Image>);

pub struct Sampler(Arc<ze::Sampler>);

/// An image or a sampler, as a kernel's argument.
pub struct Bound {
    pub native: usize,
    pub keep: Keep,
}

/// A box of pixels in an image.
#[derive(Clone, Copy)]
pub struct ImagePart<'a> {
    image: &'a Image,
    pixels: Pixels,
}

impl Bound {
    pub fn add_to(self, arguments: &mut Arguments, index: u32) -> Result<()> {
        arguments.object(index, self.native, self.keep)
    }
}

impl Image {
    /// `data` is the whole image's first contents.
    pub fn new(context: &Context, shape: ImageShape, data: Option<Rect>) -> Result<Self> {
        let context = &context.shared;
        let device = context.image_device()?;
        let image = context.create_image(device, shape, Backing::Own, Binding::Argument)?;
        if let Some(data) = data {
            let all = ImagePart {
                image: &image,
                pixels: shape.all(),
            };
            let rows = all.rows(data)?;
            context.run_now(device, |list| {
                list.write_image(&image.0, all.pixels, rows, ze::Edges::default())
            })?;
        }
        Ok(image)
    }

    pub fn import(context: &Context, native: ze::Native, shape: ImageShape) -> Self {
        let image = ze::Image::import(&context.shared.driver, native, shape);
        Self(Arc::new(image))
    }

    pub fn shape(&self) -> &ImageShape {
        &self.0.shape
    }

    pub fn bound(&self) -> Bound {
        Bound {
            native: self.0.native(),
            keep: self.0.clone(),
        }
    }

    /// Both are in pixels, on the axes of `ImageShape::size`.
    pub fn part(&self, origin: [u64; 3], size: [u64; 3]) -> Result<ImagePart<'_>> {
        let limit = self.shape().size.map(u64::from);
        let fits =
            |axis: usize| size[axis] > 0 && origin[axis].saturating_add(size[axis]) <= limit[axis];
        let [origin, size] = [origin, size].map(|axes| axes.map(|pixels| pixels as u32));
        let part = ImagePart {
            image: self,
            pixels: Pixels { origin, size },
        };
        (0..3).all(fits).then_some(part).ok_or(Error::Size)
    }
}

impl ImagePart<'_> {
    /// Checks `memory` as the other side of a copy. A pitch of 0 means no padding.
    fn rows(&self, memory: Rect) -> Result<ze::Strided> {
        let [width, height, depth] = self.pixels.size.map(|pixels| pixels as usize);
        let shape = self.image.shape();
        let width = width * shape.pixel_size as usize;
        let or = |pitch, packed| if pitch == 0 { packed } else { pitch };
        let mut row_pitch = or(memory.row_pitch, width);
        let mut slice_pitch = or(memory.slice_pitch, row_pitch.saturating_mul(height));
        if shape.kind == ze::sys::ZE_IMAGE_TYPE_1DARRAY {
            // Each layer is both a row and a slice, and drivers step by either pitch.
            row_pitch = or(memory.slice_pitch, row_pitch);
            slice_pitch = row_pitch;
        }
        let rect = Rect {
            row_pitch,
            slice_pitch,
            ..memory
        };
        rect.extent([width, height, depth]).ok_or(Error::Size)?;
        Ok(ze::Strided {
            start: memory.start,
            row_pitch: row_pitch.try_into().map_err(|_| Error::Size)?,
            slice_pitch: slice_pitch.try_into().map_err(|_| Error::Size)?,
        })
    }

    fn on(&self, queue: &Queue) -> Result<&Arc<ze::Image>> {
        let image = &self.image.0;
        (image.context().native() == queue.timeline.context.driver.native())
            .then_some(image)
            .ok_or(Error::ForeignContext)
    }

    pub fn read(&self, queue: &Queue, to: Rect, order: Order) -> Result<Option<Event>> {
        let (image, to) = (self.on(queue)?, self.rows(to)?);
        queue.submit_custom(order, image.clone(), &|list, edges| {
            list.read_image(image, self.pixels, to, edges)
        })
    }

    pub fn write(&self, queue: &Queue, from: Rect, order: Order) -> Result<Option<Event>> {
        let (image, from) = (self.on(queue)?, self.rows(from)?);
        queue.submit_custom(order, image.clone(), &|list, edges| {
            list.write_image(image, self.pixels, from, edges)
        })
    }

    pub fn copy_from(&self, queue: &Queue, source: Self, order: Order) -> Result<Option<Event>> {
        let (to, from) = (self.on(queue)?, source.on(queue)?);
        if to.shape.pixel_size != from.shape.pixel_size {
            return Err(Error::ImageFormat);
        }
        let both = Arc::new([to.clone(), from.clone()]);
        queue.submit_custom(order, both, &|list, edges| {
            list.copy_image((to, self.pixels), (from, source.pixels), edges)
        })
    }
}

impl Sampler {
    pub fn new(context: &Context, sampling: ze::Sampling) -> Result<Self> {
        let context = &context.shared;
        let sampler = ze::Sampler::new(&context.driver, &context.image_device()?.driver, sampling)?;
        Ok(Self(Arc::new(sampler)))
    }

    pub fn bound(&self) -> Bound {
        Bound {
            native: self.0.native(),
            keep: self.0.clone(),
        }
    }
}

impl Shared {
    /// Where the images and samplers go that name no device.
    fn image_device(&self) -> Result<&'static Device> {
        let mut devices = self.devices.iter().copied();
        devices
            .find(|device| device.properties().images.any())
            .ok_or(Error::Unsupported("an image on this device"))
    }

    fn create_image(
        &self,
        device: &'static Device,
        shape: ImageShape,
        backing: Backing,
        binding: Binding,
    ) -> Result<Image> {
        self.check_device(device)?;
        check_size(device, &shape, matches!(backing, Backing::Linear(_)))?;
        let create = || {
            ze::Image::new(
                &self.driver,
                &device.driver,
                shape,
                backing.clone(),
                binding,
            )
        };
        let image = match backing {
            // A failed attempt may have closed the descriptor.
            Backing::External(_) => create()?,
            _ => with_room(device, create)?,
        };
        Ok(Image(Arc::new(image)))
    }
}

fn check_size(device: &Device, shape: &ImageShape, linear: bool) -> Result<()> {
    let support = &device.properties().images;
    if !support.any() {
        return Err(Error::Unsupported("an image on this device"));
    }
    let mut largest = support.largest(shape.kind).map(|pixels| pixels as usize);
    if linear {
        largest[0] = largest[0].max(support.linear.maxImageLinearWidth);
        largest[1] = largest[1].max(support.linear.maxImageLinearHeight);
    }
    (0..3)
        .all(|axis| (1..=largest[axis]).contains(&(shape.size[axis] as usize)))
        .then_some(())
        .ok_or(Error::ImageSize)
}
