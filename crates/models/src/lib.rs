//! Runs the runtime's concurrent protocols under loom, through every interleaving and memory order.
//!
//! The three files below are the runtime's own. What surrounds them here stands in for the driver,
//! the lane and the background thread.
#![cfg(test)]
#![allow(
    dead_code,
    reason = "the runtime uses more of its files than the models do"
)]

#[path = "../../runtime/src/queue/alarm.rs"]
mod alarm;
#[path = "../../runtime/src/queue/interest.rs"]
mod interest;
#[path = "../../runtime/src/queue/progress.rs"]
mod progress;

mod flush;
mod lock_free;

mod sync {
    pub use loom::sync::atomic::{AtomicU64, Ordering};

    /// Loom has none. This one publishes its value as the standard one does.
    pub struct OnceLock<T>(std::sync::OnceLock<T>, AtomicU64);

    impl<T> OnceLock<T> {
        pub fn new() -> Self {
            Self(std::sync::OnceLock::new(), AtomicU64::new(0))
        }

        pub fn get(&self) -> Option<&T> {
            (self.1.load(Ordering::Acquire) == 1)
                .then(|| self.0.get())
                .flatten()
        }

        pub fn set(&self, value: T) -> Result<(), T> {
            let result = self.0.set(value);
            self.1.swap(1, Ordering::AcqRel);
            result
        }
    }
}
