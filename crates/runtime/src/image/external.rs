//! Memory and semaphores that are shared with another API, such as Vulkan.

use std::os::fd::RawFd;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::context::flush_every_queue;
use crate::queue::Reason;
use crate::ze::{self, Address, Backing, ExternalFile, ImageShape};
use crate::{Context, Device, Error, Event, Order, Queue, Result};

/// A file that is yet to be mapped. Mappings outlive this.
pub struct ExternalMemory {
    /// `None` once an image was made of it: Intel's driver then closes the descriptor.
    file: Mutex<Option<ExternalFile>>,
    size: usize,
}

pub struct Semaphore(Arc<ze::Semaphore>);

const SPENT: Error = Error::Unsupported("another mapping of memory that is mapped as an image");

impl ExternalMemory {
    pub fn new(file: ExternalFile, size: usize) -> Self {
        Self {
            file: Mutex::new(Some(file)),
            size,
        }
    }

    /// Returns the name of image memory, as `Context::allocate_image` does.
    pub fn map_image(
        &self,
        context: &Context,
        device: &'static Device,
        shape: ImageShape,
    ) -> Result<usize> {
        super::check_size(device, &shape, false)?;
        let file = self.file.lock().take().ok_or(SPENT)?;
        context.add_image_memory(device, shape, Backing::External(file))
    }

    /// Returns the address of the byte at `offset`, for `Context::unmap_external`.
    pub fn map_linear(
        &self,
        context: &Context,
        device: &'static Device,
        offset: usize,
        size: usize,
    ) -> Result<Address> {
        context.shared.check_device(device)?;
        if size == 0 || offset.saturating_add(size) > self.size {
            return Err(Error::Size);
        }
        let file = self.file.lock().ok_or(SPENT)?;
        let whole = file.map(&context.shared.driver, &device.driver, self.size)?;
        let start = whole + offset;
        context.named.lock().mappings.push((start, whole));
        Ok(start)
    }
}

impl Context {
    /// Waits for all work so far, since the other API may then reuse the memory.
    pub fn unmap_external(&self, start: Address) -> Result<()> {
        let mut named = self.named.lock();
        let found = named.mappings.iter().position(|entry| entry.0 == start);
        let (_, whole) = (named.mappings).swap_remove(found.ok_or(Error::NotAllocated)?);
        drop(named);
        self.free(whole)
    }
}

impl Semaphore {
    pub fn import(
        device: &Device,
        descriptor: RawFd,
        kind: ze::sys::ze_external_semaphore_ext_flags_t,
    ) -> Result<Self> {
        if !device.properties().external.semaphores {
            return Err(Error::Unsupported("an external semaphore on this device"));
        }
        let semaphore = ze::Semaphore::import(&device.driver, descriptor, kind)?;
        Ok(Self(Arc::new(semaphore)))
    }

    pub fn wait(&self, queue: &Queue, value: u64, order: Order) -> Result<Option<Event>> {
        // The wait may block an engine that held commands need, and the signal may depend on them.
        flush_every_queue(Reason::HostGate);
        queue.submit_custom(order, self.0.clone(), &|list, edges| {
            list.await_semaphore(&self.0, value, edges)
        })
    }

    pub fn signal(&self, queue: &Queue, value: u64, order: Order) -> Result<Option<Event>> {
        queue.submit_custom(order, self.0.clone(), &|list, edges| {
            list.signal_semaphore(&self.0, value, edges)
        })
    }
}
