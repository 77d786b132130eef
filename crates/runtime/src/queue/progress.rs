//! How far a queue's commands have got. Any thread reads this without the queue's lock.

use crate::sync::{AtomicU64, OnceLock, Ordering};

pub struct Progress<E> {
    /// Commands up to here no longer run: they have finished, or failed.
    completed: AtomicU64,
    /// The first command that failed, and why. All later ones fail too.
    failure: OnceLock<(u64, E)>,
}

impl<E: Copy> Progress<E> {
    pub fn new() -> Self {
        Self {
            completed: AtomicU64::new(0),
            failure: OnceLock::new(),
        }
    }

    #[inline]
    pub fn completed(&self) -> u64 {
        self.completed.load(Ordering::Acquire)
    }

    pub fn complete(&self, sequence: u64) {
        self.completed.fetch_max(sequence, Ordering::Release);
    }

    /// The failure of command `sequence`, if any. Read `completed` first: a failure is set before it.
    #[inline]
    pub fn outcome(&self, sequence: u64) -> Result<(), E> {
        match self.failure.get() {
            Some(&(first, error)) if sequence >= first => Err(error),
            _ => Ok(()),
        }
    }

    /// Returns whether this is the queue's first failure.
    pub fn fail(&self, first: u64, error: E) -> bool {
        self.failure.set((first, error)).is_ok()
    }

    /// Fails every command not known to be complete, and lets nothing be waited for again.
    pub fn abandon(&self, error: E) -> bool {
        let first = self.fail(self.completed().saturating_add(1), error);
        self.complete(u64::MAX);
        first
    }
}
