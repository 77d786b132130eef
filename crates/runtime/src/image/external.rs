//! Memory that is shared with another API, such as Vulkan.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::context::Shared;
use crate::ze::{Address, Backing, ExternalFile, ImageShape};
use crate::{Context, Device, Error, Result};

/// A file that can be mapped. Mappings outlive this.
pub struct ExternalMemory {
    state: Mutex<State>,
    size: usize,
}

/// The driver gets the descriptor once, since it may close it.
enum State {
    Unmapped(ExternalFile),
    Linear(Arc<Mapping>),
    Spent,
}

/// All of a file as device memory, which its linear mappings share.
pub(crate) struct Mapping {
    context: Arc<Shared>,
    start: Address,
}

impl State {
    fn take_file(&mut self) -> Result<ExternalFile> {
        let Self::Unmapped(file) = *self else {
            return Err(Error::Unsupported(
                "mapping one import as an image and as something else",
            ));
        };
        *self = Self::Spent;
        Ok(file)
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        if let Err(error) = self.context.free(self.start) {
            log::warn!("cannot unmap external memory: {error}");
        }
    }
}

impl ExternalMemory {
    pub fn new(file: ExternalFile, size: usize) -> Self {
        Self {
            state: Mutex::new(State::Unmapped(file)),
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
        let file = self.state.lock().take_file()?;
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
        let shared = &context.shared;
        shared.check_device(device)?;
        if size == 0 || offset.saturating_add(size) > self.size {
            return Err(Error::Size);
        }
        let mut state = self.state.lock();
        let whole = match &*state {
            State::Linear(whole) if Arc::ptr_eq(&whole.context, shared) => whole.clone(),
            State::Linear(_) => return Err(Error::ForeignContext),
            _ => Arc::new(Mapping {
                start: state
                    .take_file()?
                    .map(&shared.driver, &device.driver, self.size)?,
                context: shared.clone(),
            }),
        };
        *state = State::Linear(whole.clone());
        drop(state);
        let start = whole.start + offset;
        context.named.lock().mappings.push((start, whole));
        Ok(start)
    }
}

impl Context {
    /// Whichever of this and the import's release comes last waits for all work so far.
    pub fn unmap_external(&self, start: Address) -> Result<()> {
        let mut named = self.named.lock();
        let found = named.mappings.iter().position(|entry| entry.0 == start);
        let mapping = found.map(|index| named.mappings.swap_remove(index));
        drop(named);
        mapping.map(drop).ok_or(Error::NotAllocated)
    }
}
