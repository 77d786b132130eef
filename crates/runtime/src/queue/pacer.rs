//! Decides which commands to hold back, and for how long. Times are host nanoseconds.
//!
//! Holding saves host time but delays the device. So a burst's first command goes at once, and a
//! command is held for no longer than its burst has already saved.

/// A longer silence ends a burst. The host then has other work, and launch cost is not its limit.
const PAUSE: u64 = 20_000;
/// A long burst has left the device work to do, so it survives a longer silence, such as a preemption.
const PAUSE_FOR_EACH: u64 = 100;
const FIRST_HOLD: u64 = 4_000;
/// A little less than batching saves for each command.
const SAVING: u64 = 600;
const LONGEST_HOLD: u64 = 200_000;
/// A longer burst saves more than its last commands can lose by being stranded.
const MOST_DIRECT: u64 = 128;
/// Reading the clock costs a third of a replayed launch, so a tight burst reads it only this often.
const STRIDE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    /// The burst's first command.
    First,
    Direct,
    Hold,
    /// Hold this command, but first submit those that have waited long enough.
    Overdue,
}

#[derive(Default)]
pub struct Pacer {
    last_reading: u64,
    /// The place in the burst at which to read the clock again.
    next_reading: u64,
    /// Commands so far in this burst.
    burst: u64,
    /// How many commands after a burst's first go straight to the driver too.
    direct: u64,
    /// Whether the last burst ended with commands held while the host went off to other work.
    stranded: bool,
    held_since: u64,
}

impl Pacer {
    /// Notes a new command, behind `held` others.
    #[inline]
    pub fn arrive(&mut self, held: usize, clock: impl FnOnce() -> u64) -> Pace {
        if self.burst < self.next_reading && held > 0 {
            self.burst += 1;
            return Pace::Hold;
        }
        let now = clock();
        let silence = self.silence(now);
        self.note_silence(now, held > 0);
        self.last_reading = now;
        self.burst += 1;
        if self.burst <= self.direct + 1 {
            return if self.burst == 1 {
                Pace::First
            } else {
                Pace::Direct
            };
        }
        if silence < STRIDE * SAVING && self.burst > 4 {
            self.next_reading = self.burst + STRIDE - 1;
        }
        let overdue = held > 0
            && now.saturating_sub(self.held_since)
                > LONGEST_HOLD.min(FIRST_HOLD + SAVING * self.burst);
        if held == 0 {
            self.held_since = now;
        }
        if overdue { Pace::Overdue } else { Pace::Hold }
    }

    /// Nothing is held, but perhaps the latest command. Our time in the driver is no pause of the application's.
    pub fn resume(&mut self, now: u64) {
        (self.last_reading, self.held_since) = (now, now);
    }

    /// As `resume`, where what is held stays held.
    pub fn skip_to(&mut self, now: u64) {
        self.held_since += self.silence(now);
        self.last_reading = now;
    }

    /// The latest reading of the clock, at most a few commands old.
    pub fn now(&self) -> u64 {
        self.last_reading
    }

    fn silence(&self, now: u64) -> u64 {
        now.saturating_sub(self.last_reading)
    }

    /// Ends the burst if the application has paused.
    pub fn note_silence(&mut self, now: u64, holding: bool) {
        if self.silence(now) > LONGEST_HOLD.min(PAUSE + PAUSE_FOR_EACH * self.burst) {
            self.end_burst(holding);
        }
    }

    /// Learns from how the burst ended. A program that launches a few kernels and then does host
    /// work needs them to start at once; one that waits for them gains from batching.
    fn end_burst(&mut self, stranded: bool) {
        if self.burst > MOST_DIRECT {
            (self.direct, self.stranded) = (self.direct / 2, false);
        } else if self.burst > self.direct + 1 {
            // Once may be a preemption.
            if stranded && self.stranded {
                self.direct = self.burst - 1;
            }
            self.stranded = stranded;
        }
        (self.burst, self.next_reading) = (0, 0);
    }

    /// The host asks for a result.
    pub fn observe(&mut self, held: usize, clock: impl FnOnce() -> u64) {
        // A lone launch and wait should not pay for reading the clock again.
        let paused = self.burst > 1 && self.silence(clock()) > PAUSE;
        if self.burst > 1 && !paused {
            self.direct = self.direct.saturating_sub(1);
        }
        self.end_burst(paused && held > 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Enqueues `count` commands `gap` apart. Returns the size of each submission, and what is left held.
    fn run(pacer: &mut Pacer, now: &mut u64, count: usize, gap: u64) -> (Vec<usize>, usize) {
        let (mut sizes, mut held) = (Vec::new(), 0);
        for _ in 0..count {
            *now += gap;
            match pacer.arrive(held, || *now) {
                Pace::Hold => held += 1,
                Pace::Overdue => {
                    sizes.push(std::mem::replace(&mut held, 1));
                    pacer.resume(*now);
                }
                Pace::First | Pace::Direct => sizes.push(std::mem::take(&mut held) + 1),
            }
        }
        (sizes, held)
    }

    #[test]
    fn a_tight_burst_starts_at_once_and_is_then_held() {
        assert_eq!(run(&mut Pacer::default(), &mut 0, 200, 50), (vec![1], 199));
    }

    #[test]
    fn a_slow_burst_is_held_no_longer_than_it_has_saved() {
        let (sizes, _) = run(&mut Pacer::default(), &mut 0, 100, 5_000);
        let mut sent = 0;
        for size in sizes {
            sent += size as u64;
            assert!((size as u64 - 1) * 5_000 <= FIRST_HOLD + SAVING * sent);
        }
        assert!(sent > 80);
    }

    #[test]
    fn commands_with_host_work_between_are_never_held() {
        assert_eq!(
            run(&mut Pacer::default(), &mut 0, 5, PAUSE * 2),
            (vec![1; 5], 0)
        );
    }

    #[test]
    fn short_bursts_before_host_work_stop_being_held_until_waits_follow_them() {
        let (mut pacer, mut now) = (Pacer::default(), 0);
        let mut left_held = |host_work| {
            let (_, held) = run(&mut pacer, &mut now, 3, 50);
            now += host_work;
            pacer.observe(held, || now);
            held
        };
        assert_eq!([PAUSE * 2; 4].map(&mut left_held), [2, 2, 0, 0]);
        assert_eq!([0; 4].map(&mut left_held), [0, 1, 2, 2]);
    }
}
