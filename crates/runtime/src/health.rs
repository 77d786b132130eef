//! Notices a hung device. Intel's driver looks for one only after half a second inside one wait,
//! and none of ours is that long.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Device, host_nanoseconds, ze};

const INTERVAL_NANOSECONDS: u64 = 500_000_000;
const LOST: u64 = 0;

/// When to ask the driver next. A lost device is asked each time, so that every waiter learns of it.
pub struct Health(AtomicU64);

impl Health {
    pub fn new() -> Self {
        Self(AtomicU64::new(host_nanoseconds() + INTERVAL_NANOSECONDS))
    }
}

impl Device {
    /// Passes on the answer to a query or a timed wait, but turns "not yet" into an error if the device is lost.
    #[inline]
    pub(crate) fn unless_hung(&self, answer: ze::Result<bool>) -> ze::Result<bool> {
        if answer != Ok(false) {
            return answer;
        }
        let now = host_nanoseconds();
        if now < self.health.0.load(Relaxed) {
            return answer;
        }
        match self.driver.status() {
            Err(error) if error.is_device_lost() => {
                self.health.0.store(LOST, Relaxed);
                Err(error)
            }
            _ => {
                self.health.0.store(now + INTERVAL_NANOSECONDS, Relaxed);
                answer
            }
        }
    }
}
