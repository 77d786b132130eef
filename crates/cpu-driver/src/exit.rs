//! Keeps the end of the process safe.
//!
//! OpenCL's runtime tears itself down in exit handlers, and crashes if it is used afterwards. But
//! clients exit with work in flight, and release their objects from handlers that run later still.
//! So our handler runs first: it lets the engines finish, then closes OpenCL. All that needs no
//! OpenCL goes on working.

use std::ffi::c_int;
use std::process;
use std::sync::{Once, OnceLock};

use crate::opencl;
use crate::scheduler::{SCHEDULER, Timeout};

/// A kernel may never end, and exit must.
const PATIENCE: Timeout = Timeout(10_000_000_000);

/// The process that has the engine threads. A forked child inherits the handler without them.
static OWNER: OnceLock<u32> = OnceLock::new();

unsafe extern "C" {
    safe fn atexit(handler: extern "C" fn()) -> c_int;
}

/// Puts our handler ahead of all that are registered so far. The runtime registers some of its own
/// only when it first compiles, so call this after each build.
pub fn run_first() {
    OWNER.get_or_init(process::id);
    atexit(wind_down);
}

pub fn is_owner() -> bool {
    OWNER.get() == Some(&process::id())
}

extern "C" fn wind_down() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        if is_owner() && SCHEDULER.wait_until_idle(PATIENCE).is_err() {
            log::warn!("the process is exiting with work unfinished");
        }
        opencl::close();
    });
}
