//! How much memory a device has, gives out at once, and has left.

use crate::config::CONFIG;
use crate::context::every_context;
use crate::{Device, Result};

impl Device {
    /// What allocations can use, which is less than the physical size.
    pub(super) fn memory_capacity(&self) -> usize {
        let memories = self.properties().memories.iter();
        memories.map(|(memory, _)| memory.totalSize as usize).sum()
    }

    pub fn largest_allocation(&self) -> usize {
        let ordinary = self.properties().core.maxMemAllocSize;
        if CONFIG.relaxed_allocation_limits {
            self.properties().memory_size().max(ordinary) as usize
        } else {
            ordinary as usize
        }
    }

    /// The bytes that this process could still allocate, idle slabs included. Where the driver does
    /// not tell, only our own allocations count as taken.
    pub fn free_memory(&'static self) -> Result<usize> {
        let (mut reserved, mut idle) = (0, 0);
        for context in every_context() {
            let mut state = context.heap.state.lock();
            state.collect_all();
            reserved += state.usage_of(Some(self)).reserved;
            for (_, slab) in state.idle_slabs() {
                if state.allocator.arenas[slab.arena].purpose.placement.device == Some(self) {
                    idle += slab.length;
                }
            }
        }
        let capacity = self.memory_capacity();
        let unreserved = self
            .reported_free_memory()?
            .map_or(capacity.saturating_sub(reserved), |free| free as usize);
        Ok(capacity.min(unreserved + idle))
    }
}
