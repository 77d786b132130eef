//! The one thing that anything ever waits for.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::clock;

/// When a command ran, in device ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    pub start: u64,
    pub end: u64,
}

impl Times {
    pub fn now() -> Self {
        let now = clock::kernel_ticks();
        Self {
            start: now,
            end: now,
        }
    }
}

/// A flag, with the times of the command that set it. Clones share the flag.
///
/// Setting it wakes nobody: that is the scheduler's job.
#[derive(Clone, Default)]
pub struct Signal(Arc<State>);

#[derive(Default)]
struct State {
    set: AtomicBool,
    start: AtomicU64,
    end: AtomicU64,
}

impl Signal {
    pub fn already_set() -> Self {
        let signal = Self::default();
        signal.set(Times::default());
        signal
    }

    pub fn is_set(&self) -> bool {
        self.0.set.load(Acquire)
    }

    /// `None` while the flag is clear.
    pub fn times(&self) -> Option<Times> {
        self.is_set().then(|| Times {
            start: self.0.start.load(Relaxed),
            end: self.0.end.load(Relaxed),
        })
    }

    pub fn set(&self, times: Times) {
        self.0.start.store(times.start, Relaxed);
        self.0.end.store(times.end, Relaxed);
        self.0.set.store(true, Release);
    }

    pub fn clear(&self) {
        self.0.set.store(false, Release);
    }
}
