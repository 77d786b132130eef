//! Pools that the application makes, and allocation in a queue's order.

use std::sync::Arc;

use super::Placement;
use super::allocator::Usage;
use super::heap::State;
use super::reclaim::Trim;
use crate::context::Shared;
use crate::queue::Fence;
use crate::ze::Address;
use crate::{Context, Error, Event, Order, Queue, Result};

pub(super) type PoolId = usize;

/// Slabs that are kept and counted apart from the context's others. Its blocks may outlive it.
pub struct Pool {
    context: Arc<Shared>,
    id: PoolId,
    zeroed: bool,
}

#[derive(Clone, Copy, Default)]
pub struct PoolOptions {
    /// Whether each allocation starts as zeros.
    pub zeroed: bool,
    /// The most bytes that the pool takes from the driver.
    pub maximum: Option<usize>,
    /// How many bytes it keeps however long they are idle.
    pub keep: usize,
}

pub(super) struct Terms {
    pub maximum: usize,
    pub keep: usize,
    pub label: usize,
    released: bool,
}

impl Pool {
    pub fn new(context: &Context, options: PoolOptions) -> Self {
        let terms = Terms {
            maximum: options.maximum.unwrap_or(usize::MAX),
            keep: options.keep,
            label: 0,
            released: false,
        };
        Self {
            context: context.shared.clone(),
            id: context.shared.heap.state.lock().pools.insert(terms),
            zeroed: options.zeroed,
        }
    }

    /// Sets what pointer queries report as the pool of its blocks.
    pub fn label(&self, label: usize) {
        self.context.heap.state.lock().pools[self.id].label = label;
    }

    pub fn options(&self) -> PoolOptions {
        let terms = &self.context.heap.state.lock().pools[self.id];
        PoolOptions {
            zeroed: self.zeroed,
            maximum: Some(terms.maximum).filter(|&maximum| maximum != usize::MAX),
            keep: terms.keep,
        }
    }

    pub fn set_keep(&self, bytes: usize) {
        let mut state = self.context.heap.state.lock();
        state.pools[self.id].keep = bytes;
        if !state.scheduled {
            self.context.schedule_upkeep(&mut state);
        }
    }

    pub fn usage(&self) -> Usage {
        let state = self.context.heap.state.lock();
        state.usage_where(|purpose| purpose.pool == Some(self.id))
    }

    pub fn reset_live_peak(&self) {
        self.change_usage(|usage| usage.live_peak = usage.live);
    }

    pub fn reset_reserved_peak(&self) {
        self.change_usage(|usage| usage.reserved_peak = usage.reserved);
    }

    fn change_usage(&self, change: fn(&mut Usage)) {
        for (_, arena) in &mut self.context.heap.state.lock().allocator.arenas {
            if arena.purpose.pool == Some(self.id) {
                change(&mut arena.usage);
            }
        }
    }

    /// Gives idle memory back to the driver, down to no less than `keep` bytes in all.
    pub fn trim(&self, keep: usize) {
        self.context.retire_finished();
        self.context.trim(Trim::Pool(self.id, keep), usize::MAX);
    }

    pub fn allocate(
        &self,
        context: &Context,
        placement: Placement,
        size: usize,
        alignment: usize,
    ) -> Result<Address> {
        let (pool, context) = (Some(self.id_in(&context.shared)?), &self.context);
        let start = context.allocate_from(pool, placement, size, alignment, None)?;
        if self.zeroed {
            let device = placement.device.unwrap_or(context.devices[0]);
            let zeroed = context.run_now(device, |list| {
                list.fill(start, size, &[0], Default::default())
            });
            zeroed.or_else(|error| context.free(start).and(Err(error)))?;
        }
        Ok(start)
    }

    fn id_in(&self, context: &Arc<Shared>) -> Result<PoolId> {
        Arc::ptr_eq(&self.context, context)
            .then_some(self.id)
            .ok_or(Error::ForeignContext)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let mut state = self.context.heap.state.lock();
        let terms = &mut state.pools[self.id];
        (terms.keep, terms.label, terms.released) = (0, 0, true);
        drop(state);
        self.trim(0);
        self.context.heap.state.lock().forget_released_pools();
    }
}

impl State {
    pub(super) fn forget_released_pools(&mut self) {
        let (pools, arenas) = (&mut self.pools, &mut self.allocator.arenas);
        arenas.retain(|_, arena| {
            arena.usage.reserved > 0 || arena.purpose.pool.is_none_or(|pool| !pools[pool].released)
        });
        pools.retain(|pool, terms| {
            !terms.released || (arenas.iter()).any(|(_, arena)| arena.purpose.pool == Some(pool))
        });
    }
}

impl Queue {
    /// Memory for this queue's later commands, and for whatever waits on the event. It may be a
    /// block that earlier commands of this queue still use.
    pub fn allocate(
        &self,
        pool: Option<&Pool>,
        placement: Placement,
        size: usize,
        order: Order,
    ) -> Result<(Address, Option<Event>)> {
        self.timeline.check_live()?;
        let context = &self.timeline.context;
        let id = pool.map(|pool| pool.id_in(context)).transpose()?;
        let start = context.allocate_from(id, placement, size, 0, Some(&self.timeline))?;
        let enqueued = if pool.is_some_and(|pool| pool.zeroed) {
            self.fill(start, size, &[0], order)
        } else {
            self.marker(order)
        };
        match enqueued {
            Ok(event) => Ok((start, event)),
            Err(error) => context.free(start).and(Err(error)),
        }
    }

    /// Frees memory that nothing uses but this queue's earlier commands and those in `order`.
    pub fn free(&self, start: Address, order: Order) -> Result<Option<Event>> {
        self.timeline.check_live()?;
        let context = &self.timeline.context;
        let state = context.heap.state.lock();
        let own = state.live_block(start)?.is_some() && !state.exported.contains(&start);
        drop(state);
        let event = self.marker(order)?;
        if own {
            context.free_after(start, Fence::of_queue(&self.timeline))?;
        } else {
            context.free(start)?;
        }
        Ok(event)
    }
}
