//! A context's allocations. A free does not block: the memory goes once earlier work has finished.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

use super::stable::SharedAllocation;
use crate::background::{self, Chore};
use crate::context::Shared;
use crate::queue::Fence;
use crate::ze::{self, Address, MemoryKind};
use crate::{Context, Device, Error, Result};

const COLLECT_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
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
}

#[derive(Default)]
pub struct Heap {
    state: Mutex<State>,
    /// Changes whenever the stable ranges do.
    version: AtomicU64,
    /// Shared memory that others allocated has been seen. We never see its release.
    foreign_shared: OnceLock<SharedAllocation>,
}

#[derive(Default)]
struct State {
    live: BTreeMap<Address, Block>,
    /// Freed, oldest first.
    pending: VecDeque<(Fence, ze::Allocation)>,
    collector_scheduled: bool,
}

struct Block {
    allocation: ze::Allocation,
    info: PointerInfo,
    _shared: Option<SharedAllocation>,
}

impl Heap {
    pub fn version(&self) -> u64 {
        self.version.load(Ordering::Acquire)
    }

    pub fn stable_ranges(&self) -> (u64, Arc<[Range<Address>]>) {
        let state = self.state.lock();
        let stable = state
            .live
            .values()
            .filter(|block| block.info.kind != MemoryKind::Shared);
        (
            self.version(),
            stable
                .map(|Block { info, .. }| info.start..info.start + info.size)
                .collect(),
        )
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        self.version.fetch_add(1, Ordering::Release);
        change(&mut state)
    }

    /// Returns the memory whose fence is known to have passed to the driver.
    fn collect(&self) {
        loop {
            let Some(done) = self
                .state
                .lock()
                .pending
                .pop_front_if(|(fence, _)| fence.has_passed())
            else {
                return;
            };
            drop(done);
        }
    }

    fn oldest_fence(&self) -> Option<Fence> {
        self.state
            .lock()
            .pending
            .front()
            .map(|(fence, _)| fence.clone())
    }
}

impl Context {
    /// An `alignment` of 0 is the default one.
    pub fn allocate(&self, placement: Placement, size: usize, alignment: usize) -> Result<Address> {
        self.shared.allocate(placement, size, alignment)
    }

    pub fn free(&self, start: Address) -> Result<()> {
        self.shared.free(start)
    }

    /// The allocation around `address`, whoever made it. `None` means ordinary host memory.
    pub fn query(&self, address: Address) -> Result<Option<PointerInfo>> {
        self.shared.query(address)
    }
}

impl Shared {
    pub(super) fn allocate(
        &self,
        Placement { kind, device }: Placement,
        size: usize,
        alignment: usize,
    ) -> Result<Address> {
        let near = device.unwrap_or(self.devices[0]);
        self.check_device(near)?;
        if alignment != 0 && !alignment.is_power_of_two() {
            return Err(Error::Alignment);
        }
        if size == 0
            || (kind != MemoryKind::Host && size as u64 > near.properties().core.maxMemAllocSize)
        {
            return Err(Error::AllocationSize);
        }
        self.heap.collect();
        let allocation = loop {
            match (
                ze::Allocation::new(&self.driver, &near.driver, kind, size, alignment),
                self.heap.oldest_fence(),
            ) {
                (Err(error), Some(fence)) if error.is_out_of_memory() => {
                    fence.wait().map(|()| self.heap.collect())?
                }
                (result, _) => break result?,
            }
        };
        let start = allocation.start();
        let info = PointerInfo {
            kind,
            device,
            start,
            size,
        };
        let block = Block {
            allocation,
            info,
            _shared: (kind == MemoryKind::Shared).then(SharedAllocation::new),
        };
        self.heap.change(|state| state.live.insert(start, block));
        Ok(start)
    }

    pub(super) fn free(self: &Arc<Self>, start: Address) -> Result<()> {
        let fence = Fence::new(self)?;
        let Some(block) = self.heap.change(|state| state.live.remove(&start)) else {
            ze::Allocation::query(&self.driver, start)?
                .filter(|found| found.start == start)
                .ok_or(Error::NotAllocated)?;
            if self
                .heap
                .state
                .lock()
                .pending
                .iter()
                .any(|(_, pending)| pending.start() == start)
            {
                return Err(Error::NotAllocated);
            }
            fence.wait()?;
            return Ok(ze::Allocation::free_foreign(&self.driver, start)?);
        };
        if !fence.has_passed() {
            let mut state = self.heap.state.lock();
            state.pending.push_back((fence, block.allocation));
            let unscheduled = !std::mem::replace(&mut state.collector_scheduled, true);
            drop(state);
            if unscheduled {
                background::schedule(Arc::downgrade(self) as _, COLLECT_INTERVAL);
            }
        }
        Ok(())
    }

    pub(super) fn owns(&self, start: Address) -> bool {
        self.heap.state.lock().live.contains_key(&start)
    }

    pub(crate) fn query(&self, address: Address) -> Result<Option<PointerInfo>> {
        let before = self
            .heap
            .state
            .lock()
            .live
            .range(..=address)
            .next_back()
            .map(|(_, block)| block.info);
        if let Some(own) = before.filter(|info| address - info.start < info.size) {
            return Ok(Some(own));
        }
        let pending = |start| {
            self.heap
                .state
                .lock()
                .pending
                .iter()
                .any(|(_, pending)| pending.start() == start)
        };
        let Some(found) =
            ze::Allocation::query(&self.driver, address)?.filter(|found| !pending(found.start))
        else {
            return Ok(None);
        };
        if found.kind == MemoryKind::Shared {
            self.heap.foreign_shared.get_or_init(SharedAllocation::new);
        }
        let device = self.devices[0].platform.device_of_native(found.device);
        Ok(Some(PointerInfo {
            kind: found.kind,
            device,
            start: found.start,
            size: found.size,
        }))
    }

    /// Runs `enqueue` with a copy of `bytes` that lasts until the commands it enqueues are complete.
    pub(crate) fn with_staged<T>(
        self: &Arc<Self>,
        bytes: &[u8],
        enqueue: impl FnOnce(Address) -> Result<T>,
    ) -> Result<T> {
        let staged = self.allocate(
            Placement {
                kind: MemoryKind::Host,
                device: None,
            },
            bytes.len(),
            0,
        )?;
        self.heap
            .state
            .lock()
            .live
            .entry(staged)
            .and_modify(|block| block.allocation.write(0, bytes));
        let enqueued = enqueue(staged);
        self.free(staged).and(enqueued)
    }

    /// For when no queue runs any more.
    pub(crate) fn free_pending(&self) {
        let pending = std::mem::take(&mut self.heap.state.lock().pending);
        drop(pending);
    }
}

impl Chore for Shared {
    fn run(&self) -> Option<Duration> {
        while self.heap.oldest_fence().is_some_and(|fence| fence.poll()) {
            self.heap.collect();
        }
        let mut state = self.heap.state.lock();
        state.collector_scheduled = !state.pending.is_empty();
        state.collector_scheduled.then_some(COLLECT_INTERVAL)
    }
}
