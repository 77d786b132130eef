//! Allocations, and the table that finds one from any address inside it.

use std::alloc::{self, Layout};
use std::collections::BTreeMap;
use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use level_zero_sys::*;
use parking_lot::RwLock;

use crate::counts;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::Ref;

/// What allocations report as their page size, and their least alignment.
pub const PAGE_SIZE: usize = 4096;

/// Where an allocation was asked to be. All of it is host memory underneath.
pub struct Placement {
    pub context: Ref<Context>,
    pub kind: ze_memory_type_t,
    pub device: Option<Ref<Device>>,
}

pub struct Allocation {
    pub placement: Placement,
    /// Unique for the life of the process, which an address is not.
    pub id: u64,
    pub base: usize,
    layout: Layout,
}

impl Allocation {
    fn new(placement: Placement, size: usize, alignment: usize) -> Option<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let layout = Layout::from_size_align(size.max(1), alignment.max(PAGE_SIZE)).ok()?;
        // SAFETY: the size is not zero.
        let base = unsafe { alloc::alloc(layout) }.expose_provenance();
        (base != 0).then(|| Self {
            placement,
            id: NEXT_ID.fetch_add(1, Relaxed),
            base,
            layout,
        })
    }

    pub fn size(&self) -> usize {
        self.layout.size()
    }

    pub fn end(&self) -> usize {
        self.base + self.size()
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        // SAFETY: `new` allocated this block with this layout.
        unsafe { alloc::dealloc(ptr::with_exposed_provenance_mut(self.base), self.layout) }
    }
}

/// An address, which keeps alive the allocation that it points into.
#[derive(Clone, Default)]
pub struct Pointer {
    pub address: usize,
    /// `None` for memory that the driver did not allocate.
    pub allocation: Option<Arc<Allocation>>,
}

/// One table serves every context, as in Intel's driver.
#[derive(Default)]
pub struct Allocations(RwLock<BTreeMap<usize, Arc<Allocation>>>);

impl Allocations {
    /// Returns the new allocation's address. An alignment of zero asks for the default.
    pub fn allocate(&self, placement: Placement, size: usize, alignment: usize) -> Result<usize> {
        ensure!(
            size > 0,
            ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
            "the size is zero"
        );
        ensure!(
            alignment == 0 || alignment.is_power_of_two(),
            ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT,
            "the alignment, {alignment}, is not a power of two"
        );
        let on_host = placement.kind == ZE_MEMORY_TYPE_HOST;
        let allocation =
            Allocation::new(placement, size, alignment).ok_or_else(|| match on_host {
                true => error!(
                    ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY,
                    "no room for {size} bytes"
                ),
                false => error!(
                    ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
                    "no room for {size} bytes"
                ),
            })?;
        let (base, context) = (allocation.base, allocation.placement.context.handle());
        log::debug!("allocated {size} bytes at {base:#x} in context {context:p}");
        self.0.write().insert(base, Arc::new(allocation));
        counts::ALLOCATIONS.note_created();
        Ok(base)
    }

    /// Takes an allocation out of the table. Its memory goes with the last reference to it.
    pub fn remove(&self, base: usize) -> Result<Arc<Allocation>> {
        let allocation = self.0.write().remove(&base).ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "no allocation starts at {base:#x}"
            )
        })?;
        log::debug!("freed {base:#x}");
        counts::ALLOCATIONS.note_destroyed();
        Ok(allocation)
    }

    pub fn find(&self, address: usize) -> Option<Arc<Allocation>> {
        let table = self.0.read();
        let (_, allocation) = table.range(..=address).next_back()?;
        (address < allocation.end()).then(|| allocation.clone())
    }

    pub fn pointer(&self, address: usize) -> Pointer {
        Pointer {
            address,
            allocation: self.find(address),
        }
    }
}
