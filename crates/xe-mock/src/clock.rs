//! The GPU's timer, derived from the host's clock.

pub const TICKS_PER_SECOND: u32 = 19_200_000;

/// Nanoseconds on the clock that the driver pairs with the GPU's.
pub fn host_nanoseconds() -> u64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `time` is writable.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC_RAW, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

pub fn ticks_at(nanoseconds: u64) -> u64 {
    nanoseconds * u64::from(TICKS_PER_SECOND / 100_000) / 10_000
}

/// Gives rising timestamps, since clients take an end that equals its start for a wrapped timer.
#[derive(Default)]
pub struct Timer {
    last: u64,
}

impl Timer {
    pub fn read(&mut self) -> u64 {
        /// What the driver writes to a timestamp to mark it as not yet taken.
        const CLEARED: u32 = 1;
        self.last = ticks_at(host_nanoseconds()).max(self.last + 1);
        self.last += u64::from(self.last as u32 == CLEARED);
        self.last
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_holds_the_reported_number_of_ticks() {
        assert_eq!(ticks_at(1_000_000_000), u64::from(TICKS_PER_SECOND));
    }

    #[test]
    fn timestamps_rise_and_skip_the_cleared_mark() {
        let future = 1 << 60;
        let mut timer = Timer { last: future };
        assert_eq!([timer.read(), timer.read()], [future + 2, future + 3]);
    }
}
