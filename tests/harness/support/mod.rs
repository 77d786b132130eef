//! What the tests share: a process of their own, an opened adapter, and a view of the driver.

pub mod calls;
mod capture;
mod checker;
mod launch;
mod native;
mod native_queue;
mod process;
mod rig;
pub mod usage;
mod workload;

use std::time::{Duration, Instant};

pub use capture::*;
pub use ferroze_ur_client::sys::*;
pub use ferroze_ur_client::*;
pub use launch::*;
pub(crate) use native::*;
pub use native_queue::*;
pub use process::*;
pub use rig::*;
pub use workload::*;

/// Runs `body` on the adapter under test and the CPU driver.
pub fn test(body: impl FnOnce(&Rig) -> Result<()>) {
    Process::new().test(body);
}

/// Runs `body` on the CPU driver, and on Intel's. It is told whether commands execute.
pub fn on_both_drivers(body: impl Fn(&Rig, bool) -> Result<()>) {
    test(|rig| body(rig, true));
    Process::on_intel_driver().test(|rig| body(rig, false));
}

/// Polls until `condition` holds. The limit only turns a hang into a message.
#[track_caller]
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(
            start.elapsed() < patience() / 2,
            "waited in vain until {what}"
        );
        std::thread::sleep(Duration::from_micros(200));
    }
}
