//! The host's clock and the device's.

use std::sync::LazyLock;

use rustix::time::{ClockId, clock_gettime};

pub const TICKS_PER_SECOND: u64 = 1_000_000_000;
/// Not 64: clients shift by this number to make a mask.
pub const VALID_BITS: u32 = 63;

/// The device's clock starts with the driver, so a client that confuses the two is found out.
static START: LazyLock<u64> = LazyLock::new(|| host_nanoseconds() - 1);

/// The host's time in nanoseconds and the device's in ticks, at one instant. Neither is zero.
pub fn host_and_device() -> (u64, u64) {
    let start = *START;
    let host = host_nanoseconds();
    (host, host - start)
}

pub fn device_ticks() -> u64 {
    host_and_device().1
}

fn host_nanoseconds() -> u64 {
    let now = clock_gettime(ClockId::MonotonicRaw);
    now.tv_sec as u64 * 1_000_000_000 + now.tv_nsec as u64
}
