//! Which of a queue's latest commands still have an event that someone holds.

use std::sync::atomic::{AtomicU64, Ordering};

/// Covers the held-back commands, and a few batches before them.
pub const SPAN: u64 = 1024;
const RELEASED: u64 = 1 << 63;

/// A ring, indexed by sequence number. Releasing an event takes no lock.
pub struct Interest(Box<[AtomicU64; SPAN as usize]>);

impl Interest {
    pub fn new() -> Self {
        Self(Box::new([const { AtomicU64::new(0) }; SPAN as usize]))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_release_leaves_the_slots_new_owner_held() {
        let interest = Interest::new();
        interest.note(5, true);
        interest.note(5 + SPAN, true);
        interest.release(5);
        assert_eq!(
            [interest.is_released(5), interest.is_released(5 + SPAN)],
            [false, false]
        );
        interest.release(5 + SPAN);
        assert!(interest.is_released(5 + SPAN));
    }
}
