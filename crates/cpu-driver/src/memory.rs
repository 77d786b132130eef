//! Allocations, and the table that finds one from any address inside it.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use level_zero_sys::*;
use parking_lot::{Mutex, RwLock};

use crate::budget::Charge;
use crate::counts::{self, Share};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Error, Result, ensure, error};
use crate::handle::Ref;
use crate::life::Life;
use crate::pages::{Access, Pages};
use crate::strict::{self, call};
use crate::transfer::Span;

/// As a pointer it faults, and as a number of any type it is far from zero.
const POISON: u8 = 0xdb;
/// Untouched pages cost nothing, so a huge allocation is poisoned only this far.
const POISON_LIMIT: usize = 16 << 20;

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
    size: usize,
    pub life: Arc<Life>,
    pages: Pages,
    /// How many [`Opening`]s there are.
    openings: Mutex<usize>,
    /// Emptied when the client frees the memory, though commands may keep the pages for longer.
    accounts: Mutex<Accounts>,
}

#[derive(Default)]
struct Accounts {
    _charge: Option<Charge>,
    /// The root devices on which the client has made it resident.
    resident: BTreeMap<usize, Share>,
}

impl Allocation {
    fn new(placement: Placement, size: usize, pages: Pages) -> Result<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let charge = Charge::new(&placement, size)?;
        Ok(Self {
            placement,
            id: NEXT_ID.fetch_add(1, Relaxed),
            base: pages.range().start,
            size,
            life: Life::new("allocation", pages.range().start),
            pages,
            openings: Mutex::new(0),
            accounts: Mutex::new(Accounts {
                _charge: Some(charge),
                ..Default::default()
            }),
        })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn end(&self) -> usize {
        self.base + self.size
    }

    /// The device whose own memory this is.
    pub fn home(&self) -> Option<&Ref<Device>> {
        let Placement { kind, device, .. } = &self.placement;
        device.as_ref().filter(|_| *kind == ZE_MEMORY_TYPE_DEVICE)
    }

    pub fn make_resident(&self, device: &Device) -> Result {
        ensure!(
            self.home().is_none_or(|home| device.reaches(home)),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the device has no access to its peer's memory"
        );
        let counter = match self.home() {
            Some(home) if home.root != device.root => &counts::PEER_RESIDENT_BYTES,
            _ => &counts::RESIDENT_BYTES,
        };
        let share = Share::new(counter, self.size);
        self.accounts.lock().resident.insert(device.root, share);
        Ok(())
    }

    pub fn is_resident_on(&self, device: &Device) -> bool {
        self.accounts.lock().resident.contains_key(&device.root)
    }

    /// Whether it faults when it is touched with no [`Opening`].
    pub fn is_guarded(&self) -> bool {
        strict::is_on() && self.home().is_some()
    }

    /// On a strict driver, overwrites the memory and leaves it guarded.
    pub fn poison(self: &Arc<Self>) -> Result {
        if strict::is_on() {
            let _open = Opening::new(self)?;
            Span::whole(self).cut_to(POISON_LIMIT).fill(&[POISON]);
        }
        Ok(())
    }

    pub fn evict(&self, device: &Device) {
        self.accounts.lock().resident.remove(&device.root);
    }
}

/// Lets a running command touch a guarded allocation, until this is dropped. Kernels run on
/// threads of this process, so for that long the host can touch it too.
pub struct Opening(Option<Arc<Allocation>>);

impl Opening {
    pub fn new(allocation: &Arc<Allocation>) -> Result<Self> {
        if !allocation.is_guarded() {
            return Ok(Self(None));
        }
        let (pages, mut openings) = (&allocation.pages, allocation.openings.lock());
        if *openings == 0 {
            let opened = pages.protect(pages.range(), Access::ReadWrite);
            opened.map_err(|_| allocation.placement.no_room(allocation.size))?;
        }
        *openings += 1;
        Ok(Self(Some(allocation.clone())))
    }
}

impl Drop for Opening {
    fn drop(&mut self) {
        if let Some(Allocation {
            pages, openings, ..
        }) = self.0.as_deref()
        {
            let mut openings = openings.lock();
            *openings -= 1;
            if *openings == 0 {
                // A failure only leaves a mistake unnoticed.
                _ = pages.protect(pages.range(), Access::None);
            }
        }
    }
}

impl Placement {
    pub fn no_room(&self, size: usize) -> Error {
        let code = match self.kind {
            ZE_MEMORY_TYPE_HOST => ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY,
            _ => ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
        };
        Error {
            code,
            reason: format!("no room for {size} bytes"),
        }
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
        let pages = Pages::new(size, alignment).map_err(|_| placement.no_room(size))?;
        let allocation = Arc::new(Allocation::new(placement, size, pages)?);
        allocation.poison()?;
        self.add(allocation)
    }

    /// Makes an allocation of pages that have contents already, and returns its address.
    pub fn adopt(&self, placement: Placement, size: usize, pages: Pages) -> Result<usize> {
        self.add(Arc::new(Allocation::new(placement, size, pages)?))
    }

    fn add(&self, allocation: Arc<Allocation>) -> Result<usize> {
        let (base, context) = (allocation.base, allocation.placement.context.handle());
        let size = allocation.size;
        log::debug!("allocated {size} bytes at {base:#x} in context {context:p}");
        self.0.write().insert(base, allocation);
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
        call::meet_context(&allocation.placement.context);
        allocation.life.end();
        *allocation.accounts.lock() = Accounts::default();
        log::debug!("freed {base:#x}");
        counts::ALLOCATIONS.note_destroyed();
        Ok(allocation)
    }

    pub fn find(&self, address: usize) -> Option<Arc<Allocation>> {
        let table = self.0.read();
        let (_, allocation) = table.range(..=address).next_back()?;
        (address < allocation.end()).then(|| allocation.clone())
    }

    pub fn list(&self) -> Vec<Arc<Allocation>> {
        self.0.read().values().cloned().collect()
    }

    pub fn get(&self, address: usize) -> Result<Arc<Allocation>> {
        self.find(address).ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "{address:#x} is in no allocation"
            )
        })
    }

    pub fn pointer(&self, address: usize) -> Pointer {
        let allocation = self.find(address);
        if let Some(allocation) = &allocation {
            call::meet_context(&allocation.placement.context);
        }
        Pointer {
            address,
            allocation,
        }
    }
}
