//! What the tests share: a process of their own, an opened adapter, and a view of the driver.

pub mod calls;
mod checker;
mod launch;
mod native;
mod process;
mod rig;
pub mod usage;
mod workload;

use std::time::{Duration, Instant};

pub use ferroze_ur_client::sys::*;
pub use ferroze_ur_client::*;
pub use launch::*;
pub(crate) use native::*;
pub use process::*;
pub use rig::*;
pub use workload::*;

/// Runs `body` on the adapter under test and the CPU driver.
pub fn test(body: impl FnOnce(&Rig) -> Result<()>) {
    Process::new().test(body);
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
