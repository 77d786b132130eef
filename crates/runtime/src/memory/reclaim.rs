//! How freed memory comes back: from unfinished work to the pools, and from the pools to the driver.
//!
//! No wait does any of this. It falls to allocations, in bounded steps, and to the background thread.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::MutexGuard;

use super::allocator::{ArenaId, Slab, SlabId};
use super::heap::State;
use super::pool::PoolId;
use super::pressure;
use crate::background::{self, Chore};
use crate::context::Shared;
use crate::queue::{Fence, Reason};
use crate::{Device, ze};

/// The unit of the allocator's clock.
const TICK: Duration = Duration::from_millis(100);
const IDLE_TICKS: u64 = 20;
/// The most pinned blocks that a quick step takes back.
const BLOCKS_A_STEP: usize = 32;
/// The most driver frees in one step. The background thread also has batches to flush.
pub const SLABS_A_STEP: usize = 4;

/// How much of a memory of `capacity` bytes may lie idle in the pools for a while.
pub fn idle_limit(capacity: usize) -> usize {
    capacity / 4
}

/// Which idle slabs go back to the driver, and so why.
#[derive(Clone, Copy)]
pub enum Trim {
    /// Those above the idle limit.
    Excess,
    /// Those too, and any that have been idle for long or can serve no one.
    Stale,
    /// Those of a device above this many idle bytes.
    Pressure(Option<&'static Device>, usize),
    Shortage(Option<&'static Device>),
    /// Those that a pool can lose and still hold this many bytes.
    Pool(PoolId, usize),
    Requested,
    ContextReleased,
}

impl State {
    pub(super) fn collect_some(&mut self) {
        for _ in 0..BLOCKS_A_STEP {
            match self.pending.pop_front_if(|(fence, _)| fence.has_passed()) {
                Some((_, block)) => self.allocator.release(block),
                None => break,
            }
        }
    }

    /// Takes back every block whose fence is known to have passed.
    pub(super) fn collect_all(&mut self) {
        self.pending.retain(|(fence, block)| {
            let passed = fence.has_passed();
            if passed {
                self.allocator.release(*block);
            }
            !passed
        });
    }

    /// The oldest fence that pins memory of `device`, or of the host.
    pub(super) fn oldest_on(&self, device: Option<&'static Device>) -> Option<Fence> {
        let arena_of = |block| &self.allocator.arenas[self.allocator.block(block).arena];
        (self.pending.iter())
            .find(|(_, block)| arena_of(*block).purpose.placement.device == device)
            .map(|(fence, _)| fence.clone())
    }

    /// Whether the application has asked the slab's pool to keep it.
    fn is_kept(&self, slab: &Slab<ze::Allocation>) -> bool {
        let pool = self.allocator.arenas[slab.arena].purpose.pool;
        slab.reusable && pool.is_some_and(|pool| self.needs(pool, slab, self.pools[pool].keep))
    }

    fn needs(&self, pool: PoolId, slab: &Slab<ze::Allocation>, keep: usize) -> bool {
        let usage = self.usage_where(|purpose| purpose.pool == Some(pool));
        usage.reserved - slab.length < keep
    }

    fn reason_to_trim(&self, slab: &Slab<ze::Allocation>, trim: Trim) -> Option<&'static str> {
        let arena = &self.allocator.arenas[slab.arena];
        let (device, pool) = (arena.purpose.placement.device, arena.purpose.pool);
        let idle = || self.usage_of(device).idle();
        match trim {
            Trim::Requested => Some("the application trimmed the context"),
            Trim::ContextReleased => Some("the context is released"),
            Trim::Shortage(short) => (short == device).then_some("memory is short"),
            Trim::Pool(asked, keep) => (pool == Some(asked) && !self.needs(asked, slab, keep))
                .then_some("the application trimmed or released the pool"),
            _ if self.is_kept(slab) => None,
            Trim::Pressure(pressed, keep) => {
                (pressed == device && idle() > keep).then_some("memory pressure")
            }
            Trim::Stale if !slab.reusable => Some("it cannot be reused"),
            Trim::Stale if self.allocator.now - slab.idle_since > IDLE_TICKS => {
                Some("it has been idle for long")
            }
            Trim::Stale | Trim::Excess => {
                (idle() > idle_limit(arena.capacity)).then_some("too much memory is idle")
            }
        }
    }

    /// The longest idle comes last.
    fn candidates(&self, trim: Trim) -> Vec<SlabId> {
        let mut slabs: Vec<_> = (self.idle_slabs())
            .filter_map(|(id, slab)| self.reason_to_trim(slab, trim).map(|_| id))
            .collect();
        slabs.sort_by_key(|&id| Reverse(self.allocator.slabs[id].idle_since));
        slabs
    }

    pub(super) fn idle_slabs(&self) -> impl Iterator<Item = (SlabId, &Slab<ze::Allocation>)> {
        (self.allocator.slabs.iter()).filter(|(_, slab)| slab.is_idle())
    }
}

impl crate::Context {
    /// Gives all idle memory back to the driver. It does not wait for what unfinished work pins.
    pub fn trim(&self) {
        self.shared.flush_queues(Reason::Requested);
        self.shared.retire_finished();
        self.shared.trim(Trim::Requested, usize::MAX);
    }
}

impl Shared {
    /// Gives idle slabs back to the driver, the longest idle first, in at most `steps` steps.
    pub(super) fn trim(&self, trim: Trim, steps: usize) {
        let mut slabs = self.heap.state.lock().candidates(trim);
        self.trim_among(&mut slabs, trim, steps);
    }

    /// Works `slabs` off from the back. The lock is let go after each step, so each is judged afresh.
    fn trim_among(&self, slabs: &mut Vec<SlabId>, trim: Trim, mut steps: usize) {
        while steps > 0
            && let Some(id) = slabs.pop()
        {
            let mut state = self.heap.state.lock();
            let slab = state.allocator.slabs.get(id).filter(|slab| slab.is_idle());
            let Some(reason) = slab.and_then(|slab| state.reason_to_trim(slab, trim)) else {
                continue;
            };
            steps -= 1;
            let Some(slab) = state.allocator.shrink(id) else {
                slabs.push(id);
                continue;
            };
            self.heap.advance_version();
            drop(state);
            log::debug!("trim of {} bytes: {reason}", slab.length);
            let _span = crate::trace::span("cleanup", || "trim");
            drop(slab);
        }
    }

    /// Applies the pressure rule after a free has pinned `freed` bytes. Relief never waits.
    pub(super) fn check_pressure(
        &self,
        mut state: MutexGuard<State>,
        arena: ArenaId,
        freed: usize,
    ) {
        let arena = &state.allocator.arenas[arena];
        let (device, capacity) = (arena.purpose.placement.device, arena.capacity);
        let judge =
            |state: &State| pressure::reason_after_free(state.usage_of(device), freed, capacity);
        // Some of what counts as pinned may have come free meanwhile.
        let Some(reason) = judge(&state).and_then(|_| {
            state.collect_all();
            judge(&state)
        }) else {
            return;
        };
        let usage = state.usage_of(device);
        drop(state);
        log::info!(
            "memory pressure: {reason} ({} bytes pinned, {} live, of {capacity})",
            usage.pinned,
            usage.live
        );
        self.count(|counts| counts.memory_reliefs += 1);
        self.flush_queues(Reason::MemoryPressure);
        self.retire_finished();
        // A loop that has pinned this much will soon ask for as much again.
        self.trim(Trim::Pressure(device, usage.pinned), SLABS_A_STEP);
    }

    /// Asks the driver which pinned blocks have come free.
    pub(super) fn retire_finished(&self) {
        let mut state = self.heap.state.lock();
        state.collect_all();
        // Later fences mostly imply earlier ones, so a few questions settle them all.
        let mut reach = state.pending.len();
        while reach > 0 {
            let Some((fence, _)) = state.pending.get(reach - 1).cloned() else {
                break;
            };
            MutexGuard::unlocked(&mut state, || fence.poll());
            state.collect_all();
            reach = (reach / 2).min(state.pending.len());
        }
    }

    #[cold]
    pub(super) fn schedule_upkeep(self: &Arc<Self>, state: &mut State) {
        state.scheduled = true;
        background::schedule(Arc::downgrade(self) as _, TICK);
    }

    /// For when no queue runs any more.
    pub(crate) fn release_memory(&self) {
        let mut state = self.heap.state.lock();
        state.migrating.clear();
        while let Some((_, block)) = state.pending.pop_front() {
            state.allocator.release(block);
        }
        drop(state);
        self.trim(Trim::ContextReleased, usize::MAX);
    }
}

impl Chore for Shared {
    fn run(&self) -> Option<Duration> {
        let mut state = self.heap.state.lock();
        let mut stale = std::mem::take(&mut state.stale);
        if stale.is_empty() {
            stale = state.candidates(Trim::Stale);
        }
        MutexGuard::unlocked(&mut state, || {
            self.trim_among(&mut stale, Trim::Stale, SLABS_A_STEP)
        });
        if !stale.is_empty() {
            state.stale = stale;
            return Some(Duration::ZERO);
        }
        state.allocator.now += 1;
        // A queue that is being fed learns of its own progress, and a question may cut its batch.
        let fences = || state.pending.iter().map(|(fence, _)| fence);
        if fences().all(Fence::is_submitted) {
            MutexGuard::unlocked(&mut state, || self.retire_finished());
        } else {
            state.collect_all();
        }
        state.forget_released_pools();
        let ageing = state.idle_slabs().any(|(_, slab)| !state.is_kept(slab));
        state.scheduled = ageing || !state.pending.is_empty();
        state.scheduled.then_some(TICK)
    }
}
