//! The host's clock and the device's.

use std::sync::LazyLock;

use rustix::time::{ClockId, clock_gettime};

use crate::options::Profile;

pub const NANOSECONDS_PER_SECOND: u64 = 1_000_000_000;

pub struct Clock {
    pub ticks_per_second: u64,
    pub valid_bits: u32,
    pub kernel_valid_bits: u32,
    first_tick: u64,
}

const STEADY: Clock = Clock {
    ticks_per_second: NANOSECONDS_PER_SECOND,
    // Not 64: clients shift by this number to make a mask.
    valid_bits: 63,
    kernel_valid_bits: 63,
    first_tick: 1,
};

/// The rate and widths of many Intel GPUs. Both widths wrap after half a second.
const WRAPPING: Clock = Clock {
    ticks_per_second: 19_200_000,
    valid_bits: 36,
    kernel_valid_bits: 32,
    first_tick: (1 << 36) - 9_600_000,
};

pub fn device() -> &'static Clock {
    if Profile::WrappingClock.is_on() {
        &WRAPPING
    } else {
        &STEADY
    }
}

/// The device's clock starts when it is first read, so a client that confuses the two is found out.
static START: LazyLock<u64> = LazyLock::new(host_nanoseconds);

/// The host's time in nanoseconds and the device's in ticks, at one instant.
pub fn host_and_device() -> (u64, u64) {
    let (clock, start) = (device(), *START);
    let host = host_nanoseconds();
    let ticks = u128::from(host - start) * u128::from(clock.ticks_per_second)
        / u128::from(NANOSECONDS_PER_SECOND);
    (
        host,
        (clock.first_tick + ticks as u64) % (1 << clock.valid_bits),
    )
}

pub fn device_ticks() -> u64 {
    host_and_device().1
}

/// The device's time as events record it.
pub fn kernel_ticks() -> u64 {
    device_ticks() % (1 << device().kernel_valid_bits)
}

fn host_nanoseconds() -> u64 {
    let now = clock_gettime(ClockId::MonotonicRaw);
    now.tv_sec as u64 * NANOSECONDS_PER_SECOND + now.tv_nsec as u64
}
