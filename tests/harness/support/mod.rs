//! What the tests share: a process of their own, an opened adapter, and a view of the driver.

pub mod calls;
mod capture;
mod checker;
mod launch;
mod native;
mod native_queue;
mod process;
mod rig;
pub mod second;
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

/// Runs `body` there, and on Intel's driver. It is told whether commands run, as they do only on the first.
pub fn on_both_drivers(body: impl Fn(&Rig, bool) -> Result<()>) {
    test(|rig| body(rig, true));
    Process::on_intel_driver().test(|rig| body(rig, false));
}

/// Runs `body` on Intel's driver as each of the mock's GPUs.
pub fn on_every_gpu(body: impl Fn(&Rig) -> Result<()>) {
    for gpu in ferroze_toolchain::Gpu::ALL {
        Process::on_gpu(gpu).test(&body);
    }
}

/// As `assert_eq!`, for what commands compute. Intel's driver gets the calls, but has no results.
macro_rules! assert_result {
    ($found:expr, $expected:expr) => {{
        let found = $found;
        if commands_run() {
            assert_eq!(found, $expected);
        }
    }};
}
pub(crate) use assert_result;

/// Whether this body is on the CPU driver.
pub fn commands_run() -> bool {
    std::env::var("ZE_ENABLE_ALT_DRIVERS")
        .unwrap()
        .contains("ferroze_cpu")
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
