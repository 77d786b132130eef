//! Driver allocations.

use std::ptr::null_mut;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::report_release;
use crate::structs::{Tagged, written};
use crate::{Context, Device, Result, pin};

/// An address that the driver or the device follows, and Rust never does.
pub type Address = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemoryKind {
    Host,
    Device,
    Shared,
}

/// Frees its memory when dropped, without waiting for the device.
pub struct Allocation {
    start: Address,
    size: usize,
    /// How many bytes the host may write: all of our own host memory, and none of any other.
    writable: usize,
    context: Context,
}

#[derive(Clone, Copy, Debug)]
pub struct AllocationInfo {
    pub kind: MemoryKind,
    pub start: Address,
    pub size: usize,
    /// The native handle of its device, or 0.
    pub device: usize,
}

impl Allocation {
    /// An `alignment` of 0 leaves it to the driver. Host memory ignores `device`, but for its size limit.
    pub fn new(
        context: &Context,
        device: &Device,
        kind: MemoryKind,
        size: usize,
        alignment: usize,
    ) -> Result<Self> {
        let mut relaxed = ze_relaxed_allocation_limits_exp_desc_t {
            flags: ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE,
            ..Tagged::new()
        };
        let oversized = size as u64 > device.properties.core.maxMemAllocSize;
        let next = if oversized {
            relaxed.as_next()
        } else {
            null_mut()
        };
        let on_device = ze_device_mem_alloc_desc_t {
            pNext: next,
            ..Tagged::new()
        };
        let on_host = ze_host_mem_alloc_desc_t {
            pNext: next,
            ..Tagged::new()
        };
        let (raw, device) = (context.raw(), device.raw());
        // SAFETY: the descriptions are tagged and live.
        let start = written(null_mut(), |out| unsafe {
            match kind {
                MemoryKind::Host => call!(zeMemAllocHost(raw, &on_host, size, alignment, out)),
                MemoryKind::Device => call!(zeMemAllocDevice(
                    raw, &on_device, size, alignment, device, out
                )),
                MemoryKind::Shared => call!(zeMemAllocShared(
                    raw, &on_device, &on_host, size, alignment, device, out
                )),
            }
        })?;
        Ok(Self {
            start: start as Address,
            size,
            writable: if kind == MemoryKind::Host { size } else { 0 },
            context: context.clone(),
        })
    }

    pub fn start(&self) -> Address {
        self.start
    }

    /// Lets kernels on `device` reach the memory without naming it.
    pub fn make_resident(&self, device: &Device) -> Result<()> {
        let (context, start) = (self.context.raw(), self.start as _);
        // SAFETY: the range is this live allocation.
        unsafe {
            call!(zeContextMakeMemoryResident(
                context,
                device.raw(),
                start,
                self.size
            ))
        }
    }

    pub fn evict(&self, device: &Device) -> Result<()> {
        let (context, start) = (self.context.raw(), self.start as _);
        // SAFETY: the range is this live allocation.
        unsafe {
            call!(zeContextEvictMemory(
                context,
                device.raw(),
                start,
                self.size
            ))
        }
    }

    /// Gives the memory up, for `free_foreign` to free.
    pub fn disown(mut self) -> Address {
        std::mem::take(&mut self.start)
    }

    /// Writes to host memory, in a part that no command uses.
    pub fn write(&mut self, offset: usize, bytes: &[u8]) {
        assert!(
            offset <= self.writable && bytes.len() <= self.writable - offset,
            "a write outside host memory"
        );
        // SAFETY: the range lies in live host memory, to which Rust has no reference.
        unsafe {
            std::ptr::copy_nonoverlapping(
                bytes.as_ptr(),
                (self.start + offset) as *mut u8,
                bytes.len(),
            )
        }
    }

    /// Frees memory that the application got straight from the driver, at its request.
    pub fn free_foreign(context: &Context, start: Address) -> Result<()> {
        crate::mutable::announce_free();
        pin::free(context, start)
    }

    /// Asks the driver about the allocation around `address`. `None` means ordinary host memory.
    pub fn query(context: &Context, address: Address) -> Result<Option<AllocationInfo>> {
        let (mut device, mut start, mut size) = (null_mut(), null_mut(), 0);
        // SAFETY: the outputs are live, and the driver only looks the address up.
        unsafe {
            let properties: ze_memory_allocation_properties_t = written(Tagged::new(), |out| {
                call!(zeMemGetAllocProperties(
                    context.raw(),
                    address as _,
                    out,
                    &mut device
                ))
            })?;
            let kind = match properties.type_ {
                ZE_MEMORY_TYPE_UNKNOWN => return Ok(None),
                ZE_MEMORY_TYPE_DEVICE => MemoryKind::Device,
                ZE_MEMORY_TYPE_SHARED => MemoryKind::Shared,
                _ => MemoryKind::Host,
            };
            call!(zeMemGetAddressRange(
                context.raw(),
                address as _,
                &mut start,
                &mut size
            ))?;
            Ok(Some(AllocationInfo {
                kind,
                start: start as Address,
                size,
                device: device as usize,
            }))
        }
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if self.start == 0 {
            return;
        }
        report_release(pin::free(&self.context, self.start));
    }
}
