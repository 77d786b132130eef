//! A request that no cached block serves: reuse what can be reused, then go to the driver.

use parking_lot::MutexGuard;

use super::allocator::Request;
use super::heap::{Purpose, State};
use super::peers;
use super::reclaim::{self, Trim};
use crate::context::{Shared, every_context};
use crate::queue::{Fence, Timeline};
use crate::ze::{self, Address};
use crate::{Device, Error, Result};

/// How many of the latest frees an allocation in queue order looks through.
const RECENT_FREES: usize = 64;

impl State {
    /// A pinned block that only earlier commands of `queue` still use.
    fn take_in_order(&mut self, request: Request, queue: &Timeline) -> Option<Address> {
        let allocator = &mut self.allocator;
        let mut recent = self.pending.iter().enumerate().rev().take(RECENT_FREES);
        let (index, _) = recent.find(|(_, (fence, block))| {
            let block = allocator.block(*block);
            block.suits(request)
                && allocator.slabs[block.slab].reusable
                && fence.has_passed_but_for(queue)
        })?;
        allocator.release(self.pending.remove(index)?.1);
        allocator.take_cached(request)
    }

    fn take_free(&mut self, request: Request) -> Option<Address> {
        (self.allocator.take_cached(request)).or_else(|| self.allocator.take_hole(request))
    }

    fn take_any(&mut self, request: Request, may_grow: bool) -> Option<Address> {
        self.collect_all();
        (self.take_free(request)).or_else(|| self.allocator.take_rearranged(request, may_grow))
    }

    /// How many more bytes the request's pool may take from the driver.
    fn allowance(&self, purpose: Purpose) -> usize {
        purpose.pool.map_or(usize::MAX, |pool| {
            let reserved = self.usage_where(|other| other.pool == Some(pool)).reserved;
            self.pools[pool].maximum.saturating_sub(reserved)
        })
    }
}

/// Returns every context's idle memory of `device` to the driver. The result is the work to wait
/// for if that is not enough.
fn give_up_idle(device: Option<&'static Device>) -> Option<Fence> {
    let mut oldest = None;
    for context in every_context() {
        context.retire_finished();
        let pinning = context.heap.state.lock().oldest_on(device);
        oldest = oldest.or(pinning);
        context.trim(Trim::Shortage(device), usize::MAX);
    }
    oldest
}

/// Runs a driver call that takes memory of `device`. While that is short, the pools give way.
pub fn with_room<T>(device: &'static Device, take: impl Fn() -> ze::Result<T>) -> Result<T> {
    let is_short =
        |result: &ze::Result<T>| result.as_ref().is_err_and(|error| error.is_out_of_memory());
    let mut result = take();
    while is_short(&result) {
        let oldest = give_up_idle(Some(device));
        result = take();
        match oldest {
            Some(fence) if is_short(&result) => fence.wait()?,
            _ => break,
        }
    }
    Ok(result?)
}

impl Shared {
    #[inline(never)]
    pub(super) fn find_room(
        &self,
        state: &mut MutexGuard<State>,
        request: Request,
        queue: Option<&Timeline>,
    ) -> Result<Address> {
        state.collect_some();
        let in_order = queue.and_then(|queue| state.take_in_order(request, queue));
        if let Some(start) = in_order.or_else(|| state.take_free(request)) {
            return Ok(start);
        }
        // A question to the driver is cheaper than its memory, unless it would cut a batch.
        let oldest = state.pending.front().map(|(fence, _)| fence);
        if let Some(fence) = oldest.filter(|fence| fence.is_submitted()).cloned() {
            MutexGuard::unlocked(state, || fence.poll());
        }
        let arena = &state.allocator.arenas[request.arena];
        let (purpose, capacity) = (arena.purpose, arena.capacity);
        let length = arena
            .slab_length(request.length)
            .min(state.allowance(purpose))
            .max(request.length);
        let usage = state.usage_of(purpose.placement.device);
        let roomy = usage.reserved + length <= reclaim::idle_limit(capacity);
        if let Some(start) = state.take_any(request, roomy && purpose.pool.is_none()) {
            return Ok(start);
        }
        if state.usage_of(purpose.placement.device).idle() > reclaim::idle_limit(capacity) {
            MutexGuard::unlocked(state, || self.trim(Trim::Excess, reclaim::SLABS_A_STEP));
        }
        // A driver may promise more than the device has, and then swap or fail a launch.
        if state.usage_of(purpose.placement.device).reserved + length <= capacity {
            match self.grow(state, request, length) {
                Err(error) if error.is_out_of_memory() => {}
                result => return result,
            }
        }
        self.squeeze(state, request)
    }

    /// Memory is short: retire, trim and retry, for as long as unfinished work pins any.
    #[cold]
    fn squeeze(&self, state: &mut MutexGuard<State>, request: Request) -> Result<Address> {
        let arena = &state.allocator.arenas[request.arena];
        let (device, capacity) = (arena.purpose.placement.device, arena.capacity);
        log::info!("memory is short for {} bytes", request.size);
        loop {
            if let Some(start) = state.take_any(request, false) {
                return Ok(start);
            }
            let oldest = MutexGuard::unlocked(state, || give_up_idle(device));
            let usage = state.usage_of(device);
            if usage.reserved + request.length <= capacity || oldest.is_none() {
                let grown = self.grow(state, request, request.length);
                match grown.or_else(|_| self.grow(state, request, request.size)) {
                    Err(error) if error.is_out_of_memory() && oldest.is_some() => {}
                    result => return result,
                }
            }
            if let Some(fence) = oldest {
                log::info!("waiting for work that pins memory");
                MutexGuard::unlocked(state, || fence.wait())?;
            }
        }
    }

    /// Serves the request from a new slab.
    fn grow(
        &self,
        state: &mut MutexGuard<State>,
        request: Request,
        length: usize,
    ) -> Result<Address> {
        let purpose = state.allocator.arenas[request.arena].purpose;
        let length = length.min(purpose.limit);
        if length > state.allowance(purpose) {
            return Err(Error::PoolFull);
        }
        let (kind, device) = (purpose.placement.kind, purpose.placement.device);
        let (memory, _peers) = MutexGuard::unlocked(state, || -> Result<_> {
            let near = &device.unwrap_or(self.devices[0]).driver;
            let memory = ze::Allocation::new(&self.driver, near, kind, length, request.alignment)?;
            let peers = peers::ENABLED.read();
            self.make_resident(&memory, purpose.placement, &peers)?;
            Ok((memory, peers))
        })?;
        log::debug!("took {length} bytes of {kind:?} memory from the driver");
        if !purpose.migrates {
            self.heap.advance_version();
        }
        state.slabs_taken += 1;
        let start = memory.start();
        Ok(state.allocator.grow(request, memory, start, length))
    }
}
