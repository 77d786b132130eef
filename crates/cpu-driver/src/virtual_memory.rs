//! Reserved addresses, and the physical memory that is mapped to them.

use std::collections::BTreeMap;
use std::fs::File;
use std::ops::Range;
use std::os::fd::AsFd;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::budget::Charge;
use crate::counts;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::{Ref, object};
use crate::memory::{Origin, Placement};
use crate::pages::{Access, Pages};
use crate::shared_file::{Loan, exhausted};
use crate::strict::{Rule, call};

/// As on Intel's GPUs. It is larger than the host's, so a client that confuses them is found out.
pub const GRANULE: usize = 64 << 10;

pub struct PhysicalMemory {
    pub placement: Placement,
    pub file: File,
    pub export: Loan,
    pub size: usize,
    /// Imported memory is its exporter's to pay for.
    pub _charge: Option<Charge>,
}
object!(PhysicalMemory, _ze_physical_mem_handle_t, PHYSICAL_MEMORIES, owned by placement.context);

/// Each mapping in it is an allocation, as in Intel's driver.
pub struct Reservation {
    context: Ref<Context>,
    pages: Pages,
    /// The access to each granule that is mapped, by its address.
    granules: Mutex<BTreeMap<usize, Access>>,
}

static RESERVATIONS: Mutex<BTreeMap<usize, Arc<Reservation>>> = Mutex::new(BTreeMap::new());

pub fn check_size(size: usize) -> Result {
    ensure!(
        size > 0,
        ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
        "the size is zero"
    );
    check_alignment(size)
}

fn check_alignment(number: usize) -> Result {
    ensure!(
        number.is_multiple_of(GRANULE),
        ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT,
        "{number:#x} is not a multiple of the page size, {GRANULE:#x}"
    );
    Ok(())
}

pub fn reserve(context: Ref<Context>, size: usize) -> Result<usize> {
    check_size(size)?;
    let pages = Pages::reserve(size, GRANULE).map_err(|_| {
        error!(
            ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY,
            "no {size} addresses are free"
        )
    })?;
    let start = pages.range().start;
    let reservation = Reservation {
        context,
        pages,
        granules: Mutex::default(),
    };
    RESERVATIONS.lock().insert(start, Arc::new(reservation));
    counts::RESERVATIONS.note_created();
    Ok(start)
}

/// Whole granules of one reservation.
pub struct Region {
    reservation: Arc<Reservation>,
    range: Range<usize>,
}

impl Region {
    pub fn new(start: usize, size: usize) -> Result<Self> {
        check_size(size)?;
        check_alignment(start)?;
        let (range, all) = (start..start.saturating_add(size), RESERVATIONS.lock());
        let found = all
            .range(..=start)
            .next_back()
            .map(|(_, found)| found.clone());
        let reservation = found
            .filter(|found| range.end <= found.pages.range().end)
            .ok_or_else(|| {
                error!(
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "{range:#x?} is not reserved"
                )
            })?;
        call::meet_context(&reservation.context);
        Ok(Self { reservation, range })
    }

    fn granules(&self) -> impl Iterator<Item = usize> {
        self.range.clone().step_by(GRANULE)
    }

    pub fn map(&self, memory: &PhysicalMemory, offset: usize, access: Access) -> Result {
        let (Self { reservation, range }, size) = (self, self.range.len());
        check_alignment(offset)?;
        ensure!(
            offset.saturating_add(size) <= memory.size,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "{size} bytes at {offset} overrun the physical memory"
        );
        let mut granules = reservation.granules.lock();
        ensure!(
            granules.range(range.clone()).next().is_none(),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "part of the range is mapped already"
        );
        let pages = reservation.pages.part(range.clone());
        pages
            .map_file(memory.file.as_fd(), offset, access)
            .map_err(exhausted)?;
        let (allocations, origin) = (
            &reservation.context.driver.allocations,
            Origin::Mapped(reservation.clone()),
        );
        allocations.adopt(memory.placement.clone(), size, pages, origin)?;
        granules.extend(self.granules().map(|granule| (granule, access)));
        Ok(())
    }

    pub fn unmap(&self) -> Result {
        let Self { reservation, range } = self;
        let (allocations, mut granules) = (
            &reservation.context.driver.allocations,
            reservation.granules.lock(),
        );
        let mappings = allocations.overlapping(range.clone());
        ensure!(
            mappings
                .iter()
                .all(|mapping| range.start <= mapping.base && mapping.end() <= range.end),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the range covers only part of a mapping"
        );
        for mapping in mappings {
            mapping.life.expect_idle(Rule::DestroyInUse);
            allocations.remove(mapping.base, |_| true)?;
        }
        granules.retain(|granule, _| !range.contains(granule));
        reservation
            .pages
            .part(range.clone())
            .vacate()
            .map_err(exhausted)
    }

    pub fn free(self) -> Result {
        ensure!(
            self.range == self.reservation.pages.range(),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the range is only part of a reservation"
        );
        self.unmap()?;
        RESERVATIONS.lock().remove(&self.range.start);
        counts::RESERVATIONS.note_destroyed();
        Ok(())
    }

    pub fn set_access(&self, access: Access) -> Result {
        let mut granules = self.reservation.granules.lock();
        ensure!(
            self.granules()
                .all(|granule| granules.contains_key(&granule)),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "part of the range is not mapped"
        );
        self.reservation
            .pages
            .protect(self.range.clone(), access)
            .map_err(exhausted)?;
        granules.extend(self.granules().map(|granule| (granule, access)));
        Ok(())
    }

    /// The access at the start, and for how many bytes it stays the same.
    pub fn access(&self) -> (Access, usize) {
        let granules = self.reservation.granules.lock();
        let at = |granule| granules.get(&granule).copied().unwrap_or(Access::None);
        let first = at(self.range.start);
        (
            first,
            self.granules()
                .take_while(|&granule| at(granule) == first)
                .count()
                * GRANULE,
        )
    }
}

impl Reservation {
    /// The first address from `granule` on that is not mapped.
    pub fn end_of_mappings(&self, granule: usize) -> usize {
        let granules = self.granules.lock();
        let run = granules.range(granule..).zip((granule..).step_by(GRANULE));
        granule
            + run
                .take_while(|((mapped, _), next)| *mapped == next)
                .count()
                * GRANULE
    }
}
