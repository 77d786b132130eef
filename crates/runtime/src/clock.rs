//! Turns a device's wrapping, fractional ticks into nanoseconds that do not wrap.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::{Result, Times, host_nanoseconds, ze};

const SECOND: i128 = 1_000_000_000;
const FRACTION_BITS: u32 = 40;
/// Reading the device's clock is a system call, and the two clocks drift by parts per million.
/// So one reading serves this many nanoseconds either side of it.
const ANCHOR_LIFE: u64 = 5_000_000;

pub struct Clock {
    /// Both rates are fixed-point, with `FRACTION_BITS`.
    ticks_a_nanosecond: i128,
    nanoseconds_a_tick: i128,
    global_period: i128,
    /// Kernel timestamps may have fewer bits than the global clock.
    kernel_period: i128,
    anchor: Mutex<Option<Anchor>>,
    /// Keeps a new anchor from turning time back.
    latest: AtomicU64,
}

/// Unwrapped device ticks.
#[derive(Clone, Copy)]
pub struct Moment(i128);

/// Both clocks at one moment, the device's unwrapped.
#[derive(Clone, Copy)]
struct Anchor {
    host: u64,
    ticks: i128,
}

/// The first count from `earliest` on that reads as `wrapped`. The period is a power of two.
fn unwrap(wrapped: u64, period: i128, earliest: i128) -> i128 {
    earliest + ((i128::from(wrapped) - earliest) & (period - 1))
}

impl Clock {
    pub fn new(properties: &ze::Properties) -> Self {
        let core = &properties.core;
        Self::with(
            core.timerResolution.max(1).into(),
            core.timestampValidBits,
            core.kernelTimestampValidBits,
        )
    }

    fn with(ticks_a_second: i128, global_bits: u32, kernel_bits: u32) -> Self {
        let period = |bits: u32| 1 << if bits == 0 { 64 } else { bits.min(64) };
        Self {
            ticks_a_nanosecond: (ticks_a_second << FRACTION_BITS) / SECOND,
            nanoseconds_a_tick: (SECOND << FRACTION_BITS) / ticks_a_second,
            global_period: period(global_bits),
            kernel_period: period(kernel_bits),
            anchor: Mutex::new(None),
            latest: AtomicU64::new(0),
        }
    }

    /// (device, host) nanoseconds. The SYCL runtime asks before each profiled command.
    pub fn now(&self, device: &ze::Device) -> Result<(u64, u64)> {
        let host = host_nanoseconds();
        let anchor = self.anchor_near(device, host)?;
        // A fresh reading is later than `host`, and the device's clock may have only just begun.
        let host = host.max(anchor.host);
        let time = self.nanoseconds(self.ticks_at(anchor, host));
        Ok((self.latest.fetch_max(time, Relaxed).max(time), host))
    }

    /// Notes the moment at which a profiled command is enqueued.
    pub fn stamp(&self, device: &ze::Device) -> Result<Moment> {
        let host = host_nanoseconds();
        Ok(Moment(self.ticks_at(self.anchor_near(device, host)?, host)))
    }

    fn anchor_near(&self, device: &ze::Device, host: u64) -> Result<Anchor> {
        let recent = self
            .anchor
            .lock()
            .filter(|anchor| anchor.host.abs_diff(host) < ANCHOR_LIFE);
        recent.map_or_else(|| self.sample(device), Ok)
    }

    pub fn times(&self, Moment(queued): Moment, stamps: ze::Timestamps) -> Times {
        // The slack absorbs drift, which could put the start just before our estimate.
        let start = unwrap(
            stamps.start,
            self.kernel_period,
            queued - self.kernel_period / 8,
        );
        let end = unwrap(stamps.end, self.kernel_period, start);
        Times {
            queued: self.nanoseconds(queued.min(start)),
            start: self.nanoseconds(start),
            end: self.nanoseconds(end),
        }
    }

    fn sample(&self, device: &ze::Device) -> Result<Anchor> {
        let (_, wrapped) = device.timestamps()?;
        // Read second, so that a time derived from the pair is never ahead of the device.
        Ok(self.advance(wrapped, host_nanoseconds()))
    }

    fn advance(&self, wrapped: u64, host: u64) -> Anchor {
        let mut anchor = self.anchor.lock();
        let earliest = anchor.map_or(0, |last| self.ticks_at(last, host) - self.global_period / 2);
        *anchor.insert(Anchor {
            host,
            ticks: unwrap(wrapped, self.global_period, earliest),
        })
    }

    fn ticks_at(&self, anchor: Anchor, host: u64) -> i128 {
        anchor.ticks
            + (((i128::from(host) - i128::from(anchor.host)) * self.ticks_a_nanosecond)
                >> FRACTION_BITS)
    }

    fn nanoseconds(&self, ticks: i128) -> u64 {
        ((ticks.max(0) * self.nanoseconds_a_tick) >> FRACTION_BITS) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 19.2 MHz, so a tick is 52.08 ns. Kernel stamps wrap every 3.4 ms, and the clock every 874 ms.
    fn clock() -> Clock {
        Clock::with(19_200_000, 24, 16)
    }

    #[test]
    fn the_clock_counts_wraps_that_it_never_saw() {
        let clock = clock();
        clock.advance(100, 0);
        let ticks = 100 + 10 * 19_200_000;
        assert_eq!(
            clock.advance(ticks % (1 << 24), 10_000_000_000).ticks,
            i128::from(ticks)
        );
    }

    #[test]
    fn a_kernel_that_spans_a_wrap_keeps_its_duration() {
        let clock = clock();
        let queued = 5 * 65_536 - 200;
        let stamps = ze::Timestamps {
            start: 65_536 - 8,
            end: 1_912,
        };
        let times = clock.times(Moment(queued), stamps);
        assert_eq!(
            (times.start - times.queued, times.end - times.start),
            (10_000, 100_000)
        );
    }

    #[test]
    fn drift_never_puts_the_start_before_the_submission() {
        let clock = clock();
        let times = clock.times(
            Moment(1_000),
            ze::Timestamps {
                start: 990,
                end: 995,
            },
        );
        assert_eq!(times.queued, times.start);
    }
}
