//! Failures that a test asks for through `ferroze_cpu_inject`.

use std::sync::OnceLock;

use parking_lot::Mutex;

use crate::counts;
use crate::error::{Result, error};
use crate::scheduler::SCHEDULER;

#[derive(Clone, Copy)]
enum Fault {
    OutOfMemory,
    DeviceLoss,
}

/// The fault to come, and how many fallible calls it is away.
static PENDING: Mutex<Option<(Fault, u64)>> = Mutex::new(None);

/// Replaces the pending fault. Returns whether the request made sense.
pub fn inject(name: &str, calls: u64) -> bool {
    *PENDING.lock() = match (name, calls) {
        ("none", _) => None,
        ("device-loss", 0) => {
            _ = strike(Fault::DeviceLoss, "");
            None
        }
        ("device-loss", _) => Some((Fault::DeviceLoss, calls)),
        ("out-of-memory", 1..) => Some((Fault::OutOfMemory, calls)),
        _ => return false,
    };
    true
}

/// Whether a real driver needs memory for the call. Releases, waits and queries need none, and a
/// client could do nothing about their failure.
fn is_fallible(function: &str) -> bool {
    const VERBS: &[&str] = &[
        "Append",
        "Create",
        "ListBegin",
        "Instantiate",
        "MemAlloc",
        "Execute",
        "ListClose",
        "Update",
        "DynamicLink",
        "Resident",
        "MemReserve",
        "MemMap",
        "GetIpcHandle",
        "OpenIpcHandle",
    ];
    VERBS.iter().any(|verb| function.contains(verb))
}

/// What is worked out once about an entry point, so that its calls need not search its name.
pub struct Site(OnceLock<bool>);

impl Site {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// Fails the call if its turn has come.
    pub fn enter(&self, function: &str) -> Result {
        if *self.0.get_or_init(|| is_fallible(function)) {
            before_fallible_call(function)?;
        }
        Ok(())
    }
}

fn before_fallible_call(function: &str) -> Result {
    counts::FALLIBLE_CALLS.add(1);
    let due = PENDING.lock().take_if(|(_, calls)| {
        *calls -= 1;
        *calls == 0
    });
    due.map_or(Ok(()), |(fault, _)| strike(fault, function))
}

fn strike(fault: Fault, function: &str) -> Result {
    const REASON: &str = "a test injected this fault";
    counts::INJECTED_FAULTS.add(1);
    match (fault, function) {
        (Fault::DeviceLoss, _) => SCHEDULER.fail(REASON),
        (_, "zeMemAllocHost") => Err(error!(ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, "{REASON}")),
        _ => Err(error!(ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, "{REASON}")),
    }
}
