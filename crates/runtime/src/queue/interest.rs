//! Which of a queue's latest commands still have an event that someone holds.

use crate::sync::{AtomicU64, Ordering};

/// Covers the held-back commands, and a few batches before them.
pub const SPAN: u64 = 1024;
const RELEASED: u64 = 1 << 63;

/// A ring, indexed by sequence number. Releasing an event takes no lock.
pub struct Interest(Box<[AtomicU64]>);

impl Interest {
    pub fn new() -> Self {
        Self((0..SPAN).map(|_| AtomicU64::new(0)).collect())
    }

    fn slot(&self, sequence: u64) -> &AtomicU64 {
        &self.0[(sequence % SPAN) as usize]
    }

    /// Called for each command, under the queue's lock.
    pub fn note(&self, sequence: u64, has_event: bool) {
        self.slot(sequence).store(
            if has_event {
                sequence
            } else {
                sequence | RELEASED
            },
            Ordering::Relaxed,
        );
    }

    /// If a later command takes the slot just now, it counts as held, which costs only a driver event.
    #[inline]
    pub fn release(&self, sequence: u64) {
        let slot = self.slot(sequence);
        if slot.load(Ordering::Relaxed) == sequence {
            slot.store(sequence | RELEASED, Ordering::Release);
        }
    }

    /// A command that has left the ring counts as held.
    pub fn is_released(&self, sequence: u64) -> bool {
        self.slot(sequence).load(Ordering::Acquire) == sequence | RELEASED
    }
}
