//! Memory that crosses the context's edge: to other processes and APIs, or from the host's heap.
//!
//! We cannot see the other side's work, so each release here waits for ours before it returns.

use std::os::fd::RawFd;

use super::growth::with_room;
use crate::ze::sys::{self, ze_external_memory_type_flags_t as ExportKind};
use crate::ze::{self, Address, MemoryKind};
use crate::{Context, Device, Error, Result};

/// The size of an x86-64 page.
const HOST_PAGE: usize = 4096;

/// Names device memory to another process. The driver shares whole allocations, so it names a slab.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Ticket {
    allocation: ze::IpcHandle,
    offset: usize,
}

impl Device {
    pub fn shares_memory_between_processes(&self) -> bool {
        self.platform.driver.shares_memory_between_processes()
    }

    pub fn registers_host_memory(&self) -> bool {
        (self.platform.driver).has_extension(sys::ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME)
    }

    /// Whether its memory can be exported as one of `kinds`.
    pub fn exports(&self, kinds: ExportKind) -> bool {
        self.driver.export_kinds() & kinds != 0
    }
}

impl Context {
    pub fn ticket(&self, address: Address) -> Result<Ticket> {
        let found = self.query(address)?.ok_or(Error::NotAllocated)?;
        if found.kind == MemoryKind::Shared {
            return Err(Error::NotShareable);
        }
        let mut state = self.shared.heap.state.lock();
        let slab = state.allocator.around(address).map(|block| block.slab);
        let start = slab.map_or(found.start, |slab| state.allocator.slabs[slab].start);
        if slab.is_some() {
            state.exported.insert(found.start);
        }
        drop(state);
        Ok(Ticket {
            allocation: self.shared.driver.get_ipc_handle(start)?,
            offset: address - start,
        })
    }

    pub fn return_ticket(&self, ticket: Ticket) -> Result<()> {
        Ok(self.shared.driver.put_ipc_handle(ticket.allocation)?)
    }

    pub fn open_ticket(&self, device: &'static Device, ticket: Ticket) -> Result<Address> {
        self.shared.check_device(device)?;
        let driver = &self.shared.driver;
        let start = driver.open_ipc_handle(&device.driver, ticket.allocation)?;
        let size = ze::Allocation::query(driver, start)?.map_or(0, |found| found.size);
        if ticket.offset >= size {
            driver.close_ipc_handle(start)?;
            return Err(Error::Ticket);
        }
        let address = start + ticket.offset;
        self.shared.heap.state.lock().opened.push((address, start));
        Ok(address)
    }

    pub fn close_ticket(&self, address: Address) -> Result<()> {
        let mut state = self.shared.heap.state.lock();
        let index = state.opened.iter().position(|opened| opened.0 == address);
        let (_, start) = state.opened.swap_remove(index.ok_or(Error::NotAllocated)?);
        drop(state);
        self.shared.quiesce()?;
        Ok(self.shared.driver.close_ipc_handle(start)?)
    }

    /// Makes whole pages of ordinary memory a host allocation, until `free_external`.
    pub fn register(&self, start: Address, size: usize, read_only: bool) -> Result<()> {
        if size == 0
            || !(start | size).is_multiple_of(HOST_PAGE)
            || start.saturating_add(size) > isize::MAX as usize
        {
            return Err(Error::Pages);
        }
        if !self.devices()[0].registers_host_memory() {
            return Err(Error::Unsupported("registering host memory on this driver"));
        }
        Ok(self.shared.driver.register(start, size, read_only)?)
    }

    /// A driver allocation of its own, until `free_external`.
    pub fn allocate_exportable(
        &self,
        device: &'static Device,
        size: usize,
        alignment: usize,
        kind: ExportKind,
    ) -> Result<Address> {
        self.shared.check_device(device)?;
        if size == 0 || size > device.largest_allocation() {
            return Err(Error::AllocationSize);
        }
        if alignment.is_power_of_two() && alignment > device.largest_allocation() {
            return Err(Error::Alignment);
        }
        if !device.exports(kind) {
            return Err(Error::Unsupported("this kind of exported memory"));
        }
        let driver = &self.shared.driver;
        with_room(device, || {
            driver.allocate_exportable(&device.driver, size, alignment, kind)
        })
    }

    pub fn export(&self, start: Address, kind: ExportKind) -> Result<RawFd> {
        if self.shared.is_pooled(start) {
            return Err(Error::NotShareable);
        }
        Ok(self.shared.driver.export(start, kind)?)
    }

    /// Ends a registration, or frees exportable memory.
    pub fn free_external(&self, start: Address) -> Result<()> {
        if self.shared.is_pooled(start) {
            return Err(Error::NotAllocated);
        }
        self.free(start)
    }

    /// A hint that many copies will use this ordinary memory.
    pub fn pin(&self, start: Address, size: usize) -> Result<()> {
        start.checked_add(size).ok_or(Error::Size)?;
        if self.query(start)?.is_none() {
            self.devices()[0].platform.driver.pin(start, size)?;
            self.shared.heap.state.lock().host_pins.push(start);
        }
        Ok(())
    }

    pub fn unpin(&self, start: Address) -> Result<()> {
        let mut state = self.shared.heap.state.lock();
        let Some(index) = state.host_pins.iter().position(|&pin| pin == start) else {
            return Ok(());
        };
        state.host_pins.swap_remove(index);
        drop(state);
        self.shared.quiesce()?;
        Ok(self.devices()[0].platform.driver.unpin(start)?)
    }
}
