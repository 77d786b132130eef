//! Which memory a held-back command may touch.
//!
//! Our own device and host slabs are stable: they do not move, and their release waits for held
//! commands. Shared memory migrates when a command is submitted, which from another thread can lose a
//! host write. Of any other memory we never see the release.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::Heap;
use crate::context::flush_every_queue;
use crate::queue::Reason;
use crate::ze::Address;

/// Shared allocations that the application holds. A kernel with indirect access migrates them all.
static SHARED_ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
/// Added to the count while the first allocation flushes the queues.
const FLUSHING: usize = 1 << (usize::BITS - 1);

/// Whether submitting a kernel with indirect access may migrate memory. Call it with the lane locked.
pub fn may_migrate() -> bool {
    SHARED_ALLOCATIONS.load(Ordering::Relaxed) > 0
}

/// Counts one shared allocation for as long as it lives.
pub struct SharedAllocation(());

impl SharedAllocation {
    pub fn new() -> Self {
        let join = |count| (1..FLUSHING).contains(&count).then_some(count + 1);
        if (SHARED_ALLOCATIONS.fetch_update(Ordering::Acquire, Ordering::Relaxed, join)).is_err() {
            // One at a time, so that no thread gets its memory while another is still flushing.
            static FIRST: parking_lot::Mutex<()> = parking_lot::Mutex::new(());
            let _turn = FIRST.lock();
            if SHARED_ALLOCATIONS.fetch_add(FLUSHING + 1, Ordering::Relaxed) == 0 {
                flush_every_queue(Reason::SharedMemory);
            }
            SHARED_ALLOCATIONS.fetch_sub(FLUSHING, Ordering::Release);
        }
        Self(())
    }
}

impl Drop for SharedAllocation {
    fn drop(&mut self) {
        SHARED_ALLOCATIONS.fetch_sub(1, Ordering::Relaxed);
    }
}

/// A queue's copy of its heap's stable ranges, so that a launch takes no lock of the context's.
#[derive(Default)]
pub struct StableMemory {
    version: u64,
    /// Sorted.
    ranges: Arc<[Range<Address>]>,
}

impl StableMemory {
    #[inline]
    pub fn contains(&mut self, heap: &Heap, address: Address) -> bool {
        if self.version != heap.version() {
            (self.version, self.ranges) = heap.stable_ranges();
        }
        self.ranges
            .get(self.ranges.partition_point(|range| range.end <= address))
            .is_some_and(|range| range.start <= address)
    }
}
