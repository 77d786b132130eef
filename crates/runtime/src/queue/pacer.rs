//! Decides which commands to hold back, and for how long.
//!
//! Holding saves host time but delays the device. So a burst's first command goes at once, batches
//! start small and grow, and a command is held for no longer than its burst has already saved.

use std::time::{Duration, Instant};

/// A longer silence ends a burst. The host then has other work, and launch cost is not its limit.
pub const PAUSE: Duration = Duration::from_micros(20);
const FIRST_BATCH: usize = 16;
/// Beyond this, the cost of submitting a list is already under 2% of the batch.
pub const LARGEST_BATCH: usize = 256;
const FIRST_HOLD: Duration = Duration::from_micros(4);
/// A little less than batching saves for each command.
const SAVING: Duration = Duration::from_nanos(600);
const LONGEST_HOLD: Duration = Duration::from_micros(150);
/// A longer burst saves more than its last commands can lose by being stranded.
const MOST_DIRECT: u32 = 128;

pub struct Pacer {
    last_call: Instant,
    /// Commands so far in this burst.
    burst: u32,
    /// How many commands at the start of a burst go straight to the driver.
    direct: u32,
    /// Whether the last burst ended with commands held while the host went off to other work.
    stranded: bool,
    batch_limit: usize,
    deadline: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self {
            last_call: now,
            burst: 0,
            direct: 1,
            stranded: false,
            batch_limit: FIRST_BATCH,
            deadline: now,
        }
    }

    /// Notes a new command. Returns whether it is part of a burst, and so worth holding.
    pub fn arrive(&mut self, now: Instant, held: usize) -> bool {
        if self.silence(now) > PAUSE {
            self.end_burst(held > 0);
        }
        self.last_call = now;
        self.burst = self.burst.saturating_add(1);
        self.burst > self.direct
    }

    /// Whether to submit the `held` commands, the latest included.
    pub fn is_due(&mut self, held: usize) -> bool {
        if held == 1 {
            self.deadline =
                self.last_call + LONGEST_HOLD.min(FIRST_HOLD + SAVING * self.burst.min(1024));
        }
        let due = held >= self.batch_limit || self.last_call >= self.deadline;
        if due {
            self.batch_limit = LARGEST_BATCH.min(self.batch_limit * 2);
        }
        due
    }

    /// Time that we spent in the driver is no pause of the application's.
    pub fn resume(&mut self, now: Instant) {
        self.last_call = now;
    }

    /// About when a command was last held.
    pub fn last_hold(&self) -> Instant {
        self.deadline
    }

    pub fn silence(&self, now: Instant) -> Duration {
        now.saturating_duration_since(self.last_call)
    }

    /// Learns from how the burst ended. A program that launches a few kernels and then does host
    /// work needs them to start at once; one that waits for them gains from batching.
    pub fn end_burst(&mut self, stranded: bool) {
        // Once may be a preemption.
        if stranded && self.stranded && self.burst <= MOST_DIRECT {
            self.direct = self.direct.max(self.burst);
        }
        if self.burst > self.direct {
            self.stranded = stranded;
        }
        self.burst = 0;
        self.batch_limit = FIRST_BATCH;
    }

    /// The host asks for a result.
    pub fn observe(&mut self, held: usize) {
        if held == 0 && self.direct == 1 {
            // The usual lone launch and wait, which should not pay for reading the clock.
            return self.end_burst(false);
        }
        let paused = self.silence(Instant::now()) > PAUSE;
        if !paused && self.burst > 1 {
            self.direct = (self.direct - 1).max(1);
        }
        self.end_burst(paused && held > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Enqueues `count` commands `gap` apart. Returns the size of each submission, and what is left held.
    fn run(
        pacer: &mut Pacer,
        now: &mut Instant,
        count: usize,
        gap: Duration,
    ) -> (Vec<usize>, usize) {
        let (mut sizes, mut held) = (Vec::new(), 0);
        for _ in 0..count {
            *now += gap;
            let hold = pacer.arrive(*now, held);
            held += 1;
            if !hold || pacer.is_due(held) {
                sizes.push(std::mem::take(&mut held));
            }
        }
        (sizes, held)
    }

    const TIGHT: Duration = Duration::from_nanos(50);

    #[test]
    fn a_burst_starts_at_once_and_its_batches_grow() {
        let mut now = Instant::now();
        let (sizes, _) = run(&mut Pacer::new(now), &mut now, 800, TIGHT);
        assert_eq!(sizes, [1, 16, 32, 64, 128, 256, 256]);
    }

    #[test]
    fn commands_with_host_work_between_are_never_held() {
        let mut now = Instant::now();
        assert_eq!(
            run(&mut Pacer::new(now), &mut now, 5, PAUSE * 2),
            (vec![1; 5], 0)
        );
    }

    #[test]
    fn short_bursts_before_host_work_stop_being_held() {
        let mut now = Instant::now();
        let mut pacer = Pacer::new(now);
        let left: Vec<_> = (0..4)
            .map(|_| {
                let (_, held) = run(&mut pacer, &mut now, 5, TIGHT);
                pacer.end_burst(held > 0);
                held
            })
            .collect();
        assert_eq!(left, [4, 4, 0, 0]);
    }
}
