//! Address ranges that the application reserves, and fills with physical memory.

use std::ops::Range;
use std::os::fd::AsFd;
use std::sync::Arc;

use crate::context::Shared;
use crate::ze::sys::ze_memory_access_attribute_t as Access;
use crate::ze::{self, Address, Provenance};
use crate::{Context, Device, Error, Result, os};

/// Device memory with no address. Its mappings keep it alive.
pub struct PhysicalMemory {
    driver: Arc<ze::PhysicalMemory>,
    context: Arc<Shared>,
    pub device: &'static Device,
    pub size: usize,
    /// Whether other processes can open it.
    pub shareable: bool,
}

/// Names physical memory to another process, for as long as that memory lives.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct PhysicalTicket {
    process: u32,
    descriptor: i32,
    size: usize,
}

/// Mapped ranges are stable, since an unmap waits for held commands.
pub(super) struct Mapping {
    pub range: Range<Address>,
    _memory: Arc<ze::PhysicalMemory>,
}

impl PhysicalMemory {
    pub fn new(
        context: &Context,
        device: &'static Device,
        size: usize,
        shareable: bool,
    ) -> Result<Self> {
        let provenance = if shareable {
            Provenance::Exportable
        } else {
            Provenance::Private
        };
        Self::create(context, device, size, provenance)
    }

    pub fn open(
        context: &Context,
        device: &'static Device,
        ticket: PhysicalTicket,
    ) -> Result<Self> {
        let file = os::copy_descriptor(ticket.process, ticket.descriptor).map_err(|error| {
            log::warn!(
                "cannot reach the memory of process {}: {error}",
                ticket.process
            );
            Error::Ticket
        })?;
        Self::create(
            context,
            device,
            ticket.size,
            Provenance::Imported(file.as_fd()),
        )
    }

    fn create(
        context: &Context,
        device: &'static Device,
        size: usize,
        provenance: Provenance,
    ) -> Result<Self> {
        let context = &context.shared;
        context.check_device(device)?;
        if size == 0 || !size.is_multiple_of(context.driver.page_size(&device.driver, 1)?) {
            return Err(Error::Size);
        }
        let create = || ze::PhysicalMemory::new(&context.driver, &device.driver, size, provenance);
        Ok(Self {
            driver: Arc::new(super::growth::with_room(device, create)?),
            context: context.clone(),
            device,
            size,
            shareable: !matches!(provenance, Provenance::Private),
        })
    }

    pub fn ticket(&self) -> Result<PhysicalTicket> {
        if !self.shareable {
            return Err(Error::NotShareable);
        }
        Ok(PhysicalTicket {
            process: std::process::id(),
            descriptor: self.driver.export()?,
            size: self.size,
        })
    }

    pub fn map(
        &self,
        context: &Context,
        start: Address,
        size: usize,
        offset: usize,
        access: Access,
    ) -> Result<()> {
        if !Arc::ptr_eq(&self.context, &context.shared) {
            return Err(Error::ForeignContext);
        }
        if offset.checked_add(size).is_none_or(|end| end > self.size) {
            return Err(Error::Size);
        }
        let range = range_of(start, size)?;
        self.driver.map(start, size, offset, access)?;
        let mut state = self.context.heap.state.lock();
        state.mappings.push(Mapping {
            range,
            _memory: self.driver.clone(),
        });
        self.context.heap.advance_version();
        Ok(())
    }
}

fn range_of(start: Address, size: usize) -> Result<Range<Address>> {
    Ok(start..start.checked_add(size).ok_or(Error::Size)?)
}

impl Device {
    /// Level Zero has no flag for it, so this asks for a page size.
    pub fn has_virtual_memory(&self) -> bool {
        ze::Context::new(&self.platform.driver)
            .and_then(|context| context.page_size(&self.driver, 1))
            .is_ok()
    }

    /// Nor has it one for this, so this exports a page.
    pub fn shares_physical_memory(&self) -> bool {
        let export = |context| {
            let size = ze::Context::page_size(&context, &self.driver, 1)?;
            ze::PhysicalMemory::new(&context, &self.driver, size, Provenance::Exportable)?.export()
        };
        ze::Context::new(&self.platform.driver)
            .and_then(export)
            .is_ok()
    }
}

impl Context {
    /// The granularity of a range of `size` bytes on `device`, or on all of the context's.
    pub fn page_size(&self, device: Option<&'static Device>, size: usize) -> Result<usize> {
        let devices = device.as_ref().map_or(self.devices(), std::slice::from_ref);
        devices.iter().try_fold(1, |largest, device| {
            self.shared.check_device(device)?;
            Ok(largest.max(self.shared.driver.page_size(&device.driver, size.max(1))?))
        })
    }

    /// `hint` is where the range should start, or 0.
    pub fn reserve(&self, hint: Address, size: usize) -> Result<Address> {
        Ok(self.shared.driver.reserve(hint, size)?)
    }

    pub fn unreserve(&self, start: Address, size: usize) -> Result<()> {
        self.end_mappings(start, size, ze::Context::unreserve)
    }

    pub fn unmap(&self, start: Address, size: usize) -> Result<()> {
        self.end_mappings(start, size, ze::Context::unmap)
    }

    /// Waits for earlier work first, since the driver does not.
    fn end_mappings(
        &self,
        start: Address,
        size: usize,
        end: fn(&ze::Context, Address, usize) -> ze::Result<()>,
    ) -> Result<()> {
        let (range, heap) = (range_of(start, size)?, &self.shared.heap);
        let within = |mapping: &mut Mapping| {
            range.start <= mapping.range.start && mapping.range.end <= range.end
        };
        let ended: Vec<_> = heap.state.lock().mappings.extract_if(.., within).collect();
        let result =
            (self.shared.quiesce()).and_then(|()| Ok(end(&self.shared.driver, start, size)?));
        if result.is_err() {
            heap.state.lock().mappings.extend(ended);
        }
        result
    }

    /// Waits for earlier work, which may need the access that it had.
    pub fn set_access(&self, start: Address, size: usize, access: Access) -> Result<()> {
        self.shared.quiesce()?;
        Ok(self.shared.driver.set_access(start, size, access)?)
    }

    pub fn access(&self, start: Address, size: usize) -> Result<Access> {
        Ok(self.shared.driver.access(start, size)?)
    }
}
