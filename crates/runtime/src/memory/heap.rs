//! A context's allocations: allocate, free and look up.
//!
//! A steady loop takes the heap's lock once a call, and calls neither the driver nor `malloc`. A free
//! does not block: the block is pinned until the work that was enqueued before it has finished.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use parking_lot::{Mutex, MutexGuard};
use rustc_hash::FxHashSet;
use slab::Slab as Table;

use super::allocator::{self, Allocator, Arena, ArenaId, BlockId, Request, SlabId, Usage, class};
use super::pool::{PoolId, Terms};
use super::stable::SharedAllocation;
use super::virtual_memory::Mapping;
use crate::context::Shared;
use crate::queue::{Fence, Timeline};
use crate::ze::{self, Address, MemoryKind};
use crate::{Context, Device, Error, Result, Statistics, os};

/// The driver gives shared memory out in pages.
const SMALLEST_SHARED: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub kind: MemoryKind,
    /// `None` for host memory, which belongs to no device.
    pub device: Option<&'static Device>,
}

#[derive(Clone, Copy)]
pub struct PointerInfo {
    pub kind: MemoryKind,
    pub device: Option<&'static Device>,
    pub start: Address,
    pub size: usize,
    /// The `Pool::label` of its pool, or 0.
    pub pool: usize,
}

#[derive(Default)]
pub struct Heap {
    pub(super) state: Mutex<State>,
    /// Changes when stable memory comes, and before any memory goes back to the driver.
    version: AtomicU64,
    /// Shared memory that others allocated has been seen. We never see its release.
    foreign_shared: OnceLock<SharedAllocation>,
}

#[derive(Default)]
pub(super) struct State {
    pub allocator: Allocator<Purpose, ze::Allocation>,
    pub pools: Table<Terms>,
    /// The pinned blocks, oldest first.
    pub pending: VecDeque<(Fence, BlockId)>,
    /// Every queue that may have unfinished work. It is here so that a free takes one lock.
    queues: Vec<Arc<Timeline>>,
    /// One for each live block that can migrate.
    pub migrating: Vec<SharedAllocation>,
    /// Whether the background thread will look at the heap again.
    pub scheduled: bool,
    /// The slabs that the background thread is in the middle of giving back.
    pub stale: Vec<SlabId>,
    pub mappings: Vec<Mapping>,
    /// The live blocks that other processes may have opened.
    pub exported: FxHashSet<Address>,
    /// Memory of other processes: the address that we gave out, and the driver's.
    pub opened: Vec<(Address, Address)>,
    /// Ordinary memory that the driver keeps pinned.
    pub host_pins: Vec<Address>,
    allocations: u64,
    pub slabs_taken: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Purpose {
    pub placement: Placement,
    pub pool: Option<PoolId>,
    /// Whether a submission may move the memory.
    pub migrates: bool,
    /// The largest size that may be asked for.
    pub limit: usize,
}

impl Placement {
    pub const HOST: Self = Self {
        kind: MemoryKind::Host,
        device: None,
    };

    pub(super) fn on(device: &'static Device) -> Self {
        Self {
            kind: MemoryKind::Device,
            device: Some(device),
        }
    }
}

impl Heap {
    #[inline]
    pub fn version(&self) -> u64 {
        self.version.load(Ordering::Acquire)
    }

    pub(super) fn advance_version(&self) {
        self.version.fetch_add(1, Ordering::Release);
    }

    /// The slabs and mappings that never move, sorted.
    pub fn stable_ranges(&self) -> (u64, Arc<[Range<Address>]>) {
        let state = self.state.lock();
        let Allocator { slabs, arenas, .. } = &state.allocator;
        let mut ranges: Vec<_> = (slabs.iter().map(|(_, slab)| slab))
            .filter(|slab| !arenas[slab.arena].purpose.migrates)
            .map(|slab| slab.start..slab.start + slab.length)
            .chain(state.mappings.iter().map(|mapping| mapping.range.clone()))
            .collect();
        let version = self.version();
        drop(state);
        ranges.sort_unstable_by_key(|range| range.start);
        (version, ranges.into())
    }

    pub fn statistics(&self) -> Statistics {
        let state = self.state.lock();
        let usage = state.usage_where(|_| true);
        Statistics {
            allocations: state.allocations,
            allocations_pooled: state.allocations.saturating_sub(state.slabs_taken),
            memory_reserved: usage.reserved as u64,
            memory_pinned: usage.pinned as u64,
            ..Statistics::default()
        }
    }

    /// `work` must be brief, and take no lock.
    pub fn with_queues<T>(&self, work: impl FnOnce(&mut Vec<Arc<Timeline>>) -> T) -> T {
        work(&mut self.state.lock().queues)
    }
}

impl State {
    /// The sum over the arenas that draw on the memory of `device`, or of the host.
    pub fn usage_of(&self, device: Option<&'static Device>) -> Usage {
        self.usage_where(|purpose| purpose.placement.device == device)
    }

    pub fn usage_where(&self, chosen: impl Fn(&Purpose) -> bool) -> Usage {
        (self.allocator.arenas.iter())
            .filter(|(_, arena)| chosen(&arena.purpose))
            .map(|(_, arena)| arena.usage)
            .sum()
    }

    /// The live block that starts at `start`. `None` means memory that is not ours.
    #[inline]
    pub fn live_block(&self, start: Address) -> Result<Option<BlockId>> {
        match self.allocator.starting_at(start) {
            Some(id) if self.allocator.block(id).state == allocator::State::Live => Ok(Some(id)),
            _ if self.allocator.around(start).is_some() => Err(Error::NotAllocated),
            _ => Ok(None),
        }
    }
}

impl Context {
    /// An `alignment` of 0 is the default one.
    #[inline]
    pub fn allocate(&self, placement: Placement, size: usize, alignment: usize) -> Result<Address> {
        self.shared.allocate(placement, size, alignment)
    }

    #[inline]
    pub fn free(&self, start: Address) -> Result<()> {
        self.shared.free(start)
    }

    /// Refuses `size` bytes that overrun one of our blocks. The driver sees only the slab, and would
    /// let them spoil a neighbour.
    #[inline]
    pub fn check_bounds(&self, starts: &[Address], size: usize) -> Result<()> {
        let state = self.shared.heap.state.lock();
        let overruns = |&start: &Address| {
            let block = state.allocator.around(start);
            let live = block.filter(|block| block.state == allocator::State::Live);
            size > live.map_or(isize::MAX as usize, |block| {
                (block.start + block.size).saturating_sub(start)
            })
        };
        if starts.iter().any(overruns) {
            Err(Error::Size)
        } else {
            Ok(())
        }
    }

    /// The allocation around `address`, whoever made it. `None` means ordinary host memory.
    pub fn query(&self, address: Address) -> Result<Option<PointerInfo>> {
        self.shared.query(address)
    }
}

impl Shared {
    #[inline]
    pub(crate) fn allocate(
        &self,
        placement: Placement,
        size: usize,
        alignment: usize,
    ) -> Result<Address> {
        self.allocate_from(None, placement, size, alignment, None)
    }

    /// With a `queue`, the block is for that queue's later commands alone, so its earlier ones may
    /// still be using it.
    #[inline]
    pub(super) fn allocate_from(
        &self,
        pool: Option<PoolId>,
        placement: Placement,
        size: usize,
        alignment: usize,
        queue: Option<&Timeline>,
    ) -> Result<Address> {
        if alignment & alignment.wrapping_sub(1) != 0 {
            return Err(Error::Alignment);
        }
        let mut state = self.heap.state.lock();
        let known =
            state.allocator.arenas.iter().find(|(_, arena)| {
                arena.purpose.placement == placement && arena.purpose.pool == pool
            });
        let arena = match known {
            Some((arena, _)) => arena,
            None => self.add_arena(&mut state, placement, pool)?,
        };
        let purpose = state.allocator.arenas[arena].purpose;
        if size == 0 || size > purpose.limit {
            return Err(Error::AllocationSize);
        }
        let smallest = match placement.kind {
            MemoryKind::Shared => SMALLEST_SHARED,
            _ => 0,
        };
        let length = class::round_up(size.max(smallest));
        let request = Request {
            arena,
            size,
            length,
            alignment: alignment.max(class::natural_alignment(length)),
        };
        let start = match state.allocator.take_cached(request) {
            Some(start) => start,
            None => self.find_room(&mut state, request, queue)?,
        };
        state.allocations += 1;
        if purpose.migrates {
            let count = MutexGuard::unlocked(&mut state, SharedAllocation::new);
            state.migrating.push(count);
        }
        Ok(start)
    }

    #[cold]
    fn add_arena(
        &self,
        state: &mut State,
        placement: Placement,
        pool: Option<PoolId>,
    ) -> Result<ArenaId> {
        let (capacity, limit) = match placement.device {
            Some(device) => {
                self.check_device(device)?;
                (device.memory_capacity(), device.largest_allocation())
            }
            // The driver pins host memory, and the rest of the system needs some too.
            None => (os::host_memory() / 2, os::host_memory()),
        };
        let shared = placement.kind == MemoryKind::Shared;
        let purpose = Purpose {
            placement,
            pool,
            migrates: shared && self.migrates_shared_memory(),
            limit,
        };
        let arenas = &mut state.allocator.arenas;
        Ok(arenas.insert(Arena::new(purpose, capacity, !shared)))
    }

    /// An integrated device uses shared memory where it lies.
    fn migrates_shared_memory(&self) -> bool {
        (self.devices.iter()).any(|device| !device.properties().is_integrated())
    }

    #[inline]
    pub(crate) fn free(self: &Arc<Self>, start: Address) -> Result<()> {
        let mut state = self.heap.state.lock();
        let Some(block) = state.live_block(start)? else {
            drop(state);
            return self.free_foreign(start);
        };
        if !state.exported.is_empty() && state.exported.remove(&start) {
            drop(state);
            return self.quiesce().and_then(|()| self.free(start));
        }
        if !state.queues.iter().any(|queue| queue.may_be_busy()) {
            self.retire(state, block, None);
            return Ok(());
        }
        let fence = Fence::of_busy(&state.queues);
        if fence.has_shared_lists() {
            drop(state);
            return self.free_after(start, fence.over_shared_lists());
        }
        self.retire(state, block, Some(fence));
        Ok(())
    }

    /// Frees a block of ours that nothing uses once `fence` has passed.
    pub(super) fn free_after(self: &Arc<Self>, start: Address, fence: Fence) -> Result<()> {
        let state = self.heap.state.lock();
        let block = state.live_block(start)?.ok_or(Error::NotAllocated)?;
        self.retire(state, block, Some(fence));
        Ok(())
    }

    #[inline(always)]
    fn retire(self: &Arc<Self>, mut state: MutexGuard<State>, id: BlockId, fence: Option<Fence>) {
        let allocator::Block { arena, length, .. } = *state.allocator.block(id);
        if state.allocator.arenas[arena].purpose.migrates {
            state.migrating.pop();
        }
        if !state.scheduled {
            self.schedule_upkeep(&mut state);
        }
        match fence {
            None => state.allocator.release(id),
            Some(fence) => {
                state.allocator.pin(id);
                state.pending.push_back((fence, id));
                self.check_pressure(state, arena, length);
            }
        }
    }

    /// Others may reuse what we did not allocate as soon as we return, so this waits.
    #[cold]
    fn free_foreign(&self, start: Address) -> Result<()> {
        ze::Allocation::query(&self.driver, start)?
            .filter(|found| found.start == start)
            .ok_or(Error::NotAllocated)?;
        self.quiesce()?;
        Ok(ze::Allocation::free_foreign(&self.driver, start)?)
    }

    /// Comes before the end of any memory that is not a slab: waits for all work so far, and ends
    /// whatever the queues remember about addresses.
    pub(super) fn quiesce(&self) -> Result<()> {
        Fence::new(self).wait()?;
        self.heap.advance_version();
        Ok(())
    }

    /// Whether `address` lies in one of our slabs.
    pub(crate) fn is_pooled(&self, address: Address) -> bool {
        self.heap.state.lock().allocator.around(address).is_some()
    }

    pub(crate) fn query(&self, address: Address) -> Result<Option<PointerInfo>> {
        let state = self.heap.state.lock();
        if let Some(block) = state.allocator.around(address) {
            let Purpose {
                placement, pool, ..
            } = state.allocator.arenas[block.arena].purpose;
            let live = block.state == allocator::State::Live && address - block.start < block.size;
            return Ok(live.then(|| PointerInfo {
                kind: placement.kind,
                device: placement.device,
                start: block.start,
                size: block.size,
                pool: pool.map_or(0, |pool| state.pools[pool].label),
            }));
        }
        drop(state);
        let Some(found) = ze::Allocation::query(&self.driver, address)? else {
            return Ok(None);
        };
        if found.kind == MemoryKind::Shared && self.migrates_shared_memory() {
            self.heap.foreign_shared.get_or_init(SharedAllocation::new);
        }
        Ok(Some(PointerInfo {
            kind: found.kind,
            device: self.devices[0].platform.device_of_native(found.device),
            start: found.start,
            size: found.size,
            pool: 0,
        }))
    }

    /// Advice stays with a shared allocation, and would surprise its next user.
    pub(crate) fn forbid_reuse(&self, address: Address) {
        let allocator = &mut self.heap.state.lock().allocator;
        if let Some(slab) = allocator.around(address).map(|block| block.slab) {
            allocator.slabs[slab].reusable = false;
        }
    }

    /// Runs `enqueue` with a copy of `bytes` that lasts until the commands it enqueues on `queue`
    /// are complete.
    pub(crate) fn with_staged<T>(
        self: &Arc<Self>,
        queue: &Arc<Timeline>,
        bytes: &[u8],
        enqueue: impl FnOnce(Address) -> Result<T>,
    ) -> Result<T> {
        let staged = self.allocate(Placement::HOST, bytes.len(), 0)?;
        {
            let allocator = &mut self.heap.state.lock().allocator;
            let slab = allocator.around(staged).ok_or(Error::NotAllocated)?.slab;
            let slab = &mut allocator.slabs[slab];
            slab.memory.write(staged - slab.start, bytes);
        }
        let enqueued = enqueue(staged);
        self.free_after(staged, Fence::of_queue(queue))
            .and(enqueued)
    }
}
