//! Allocations, and the table that finds one from any address inside it.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs::File;
use std::ops::Range;
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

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
use crate::shared_file::{self, exhausted};
use crate::strict::{self, Rule, call};
use crate::transfer::Span;
use crate::virtual_memory::Reservation;

/// As a pointer it faults, and as a number of any type it is far from zero.
const POISON: u8 = 0xdb;
/// Untouched pages cost nothing, so a huge allocation is poisoned only this far.
const POISON_LIMIT: usize = 16 << 20;

/// Where an allocation was asked to be. All of it is host memory underneath.
#[derive(Clone)]
pub struct Placement {
    pub context: Ref<Context>,
    pub kind: ze_memory_type_t,
    pub device: Option<Ref<Device>>,
}

/// Whose pages an allocation has.
pub enum Origin {
    /// Its own.
    Allocated,
    /// The client's: registered memory, or an imported file.
    Foreign,
    /// Another allocation's, through an IPC handle.
    Opened,
    /// Physical memory's.
    Mapped(Arc<Reservation>),
}

pub struct Allocation {
    pub origin: Origin,
    /// What its own pages have become, once they are shared.
    pub file: OnceLock<File>,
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
    fn new(placement: Placement, size: usize, pages: Pages, origin: Origin) -> Result<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let charge = matches!(origin, Origin::Allocated)
            .then(|| Charge::new(&placement, size))
            .transpose()?;
        Ok(Self {
            origin,
            file: OnceLock::new(),
            placement,
            id: NEXT_ID.fetch_add(1, Relaxed),
            base: pages.range().start,
            size,
            life: Life::new("allocation", pages.range().start),
            pages,
            openings: Mutex::new(0),
            accounts: Mutex::new(Accounts {
                _charge: charge,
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

    /// How far a transfer that starts in it may go: on through adjoining virtual mappings.
    pub fn limit(&self) -> usize {
        match &self.origin {
            Origin::Mapped(reservation) => reservation.end_of_mappings(self.base).max(self.end()),
            _ => self.end(),
        }
    }

    /// Puts the contents in a file, at the same address. No command may be running on them.
    pub fn move_to_file(self: &Arc<Self>) -> Result<&File> {
        const CHUNK: usize = 64 << 10;
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let (_turn, _open) = (ONE_AT_A_TIME.lock(), Opening::new(self)?);
        if let Some(file) = self.file.get() {
            return Ok(file);
        }
        let file = shared_file::create(self.size)?;
        for offset in (0..self.size).step_by(CHUNK) {
            let bytes = Span::part(self, offset, CHUNK).read();
            // The file's holes cost nothing.
            if bytes != [0; CHUNK] {
                file.write_all_at(&bytes, offset as u64)
                    .map_err(exhausted)?;
            }
        }
        self.pages
            .map_file(file.as_fd(), 0, Access::ReadWrite)
            .map_err(exhausted)?;
        Ok(self.file.get_or_init(|| file))
    }

    /// The client has freed it, and asked for no waiting.
    pub fn free_now(self: Arc<Self>) -> Result {
        self.life.expect_idle(Rule::DestroyInUse);
        // Otherwise its pages go at once.
        if Arc::strong_count(&self) > 1 {
            self.poison()?;
        }
        Ok(())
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
        strict::is_on() && self.home().is_some() && matches!(self.origin, Origin::Allocated)
    }

    /// On a strict driver, overwrites memory that nobody else has, and leaves it guarded.
    fn poison(self: &Arc<Self>) -> Result {
        if strict::is_on() && matches!(self.origin, Origin::Allocated) && self.file.get().is_none()
        {
            let _open = Opening::new(self)?;
            Span::part(self, 0, POISON_LIMIT).fill(&[POISON]);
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
    /// An alignment of zero asks for the default.
    pub fn allocate(
        &self,
        placement: Placement,
        size: usize,
        alignment: usize,
        exportable: bool,
    ) -> Result<Arc<Allocation>> {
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
        let allocation = Arc::new(Allocation::new(placement, size, pages, Origin::Allocated)?);
        allocation.poison()?;
        if exportable {
            allocation.move_to_file()?;
        }
        Ok(self.add(allocation))
    }

    /// Makes an allocation of pages that have contents already.
    pub fn adopt(
        &self,
        placement: Placement,
        size: usize,
        pages: Pages,
        origin: Origin,
    ) -> Result<Arc<Allocation>> {
        Ok(self.add(Arc::new(Allocation::new(placement, size, pages, origin)?)))
    }

    fn add(&self, allocation: Arc<Allocation>) -> Arc<Allocation> {
        let (base, context) = (allocation.base, allocation.placement.context.handle());
        let size = allocation.size;
        log::debug!("allocated {size} bytes at {base:#x} in context {context:p}");
        self.0.write().insert(base, allocation.clone());
        counts::ALLOCATIONS.note_created();
        allocation
    }

    /// Takes an allocation out of the table, if the calling function is the one that `releases`
    /// such memory. The pages go with the last reference to it.
    pub fn remove(
        &self,
        base: usize,
        releases: impl Fn(&Origin) -> bool,
    ) -> Result<Arc<Allocation>> {
        let allocation = match self.0.write().entry(base) {
            Entry::Occupied(entry) if releases(&entry.get().origin) => entry.remove(),
            _ => {
                return Err(error!(
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "nothing that this call releases starts at {base:#x}"
                ));
            }
        };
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

    pub fn overlapping(&self, range: Range<usize>) -> Vec<Arc<Allocation>> {
        let table = self.0.read();
        let below_end = table
            .range(..range.end)
            .rev()
            .map(|(_, allocation)| allocation);
        below_end
            .take_while(|allocation| allocation.end() > range.start)
            .cloned()
            .collect()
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
