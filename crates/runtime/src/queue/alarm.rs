//! When to set the timer that flushes held commands if the application goes silent.
//!
//! A busy queue pushes the timer back before it fires, so the background thread never wakes. Setting
//! it is a system call, which on a virtual machine costs as much as batching saves on ten commands.

/// Commands that could be held, within `DEMAND_WINDOW`, for which the timer is worth setting.
const WORTHWHILE: u32 = 12;
const DEMAND_WINDOW: u64 = 1_000_000;
/// The timer is pushed back when this little time is left.
const MARGIN: u64 = 25_000;
/// The delay grows while a queue stays busy. A burst ends at an arbitrary point of a later delay, so
/// its last commands wait half of it.
const FIRST_DELAY: u64 = 120_000;
const DELAY_STEP: u64 = 20_000;
const LONGEST_DELAY: u64 = 200_000;

/// Times are host nanoseconds.
#[derive(Default)]
pub struct Alarm {
    /// When the timer fires. 0 if it has, or was never set.
    due: u64,
    delay: u64,
    demand: u32,
    demand_since: u64,
}

#[derive(Debug, PartialEq)]
pub enum Cover {
    Covered,
    /// Set the timer this far ahead.
    Set(u64),
    /// Do not hold the command.
    NotWorthIt,
}

impl Alarm {
    /// Called for each command that could be held. We are about to spend `busy` in the driver.
    #[inline]
    pub fn cover(&mut self, now: u64, busy: u64) -> Cover {
        self.demand = self.demand.saturating_add(1);
        if now + busy + MARGIN < self.due {
            Cover::Covered
        } else {
            self.renew(now, busy)
        }
    }

    fn renew(&mut self, now: u64, busy: u64) -> Cover {
        if now.saturating_sub(self.demand_since) > DEMAND_WINDOW {
            (self.demand, self.demand_since) = (1, now);
        }
        if self.demand < WORTHWHILE {
            return if now < self.due {
                Cover::Covered
            } else {
                Cover::NotWorthIt
            };
        }
        let delay = if self.due == 0 {
            FIRST_DELAY
        } else {
            LONGEST_DELAY.min(self.delay + DELAY_STEP)
        };
        *self = Self {
            due: now + busy + delay,
            delay,
            demand: 0,
            demand_since: now,
        };
        Cover::Set(busy + delay)
    }

    pub fn fired(&mut self) {
        self.due = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_commands_now_and_then_never_set_the_timer() {
        let mut alarm = Alarm::default();
        let mut times = (1..20)
            .flat_map(|burst| (0..5).map(move |command| burst * 2 * DEMAND_WINDOW + command));
        assert!(times.all(|now| alarm.cover(now, 0) == Cover::NotWorthIt));
    }

    #[test]
    fn a_busy_queue_pushes_the_timer_back_before_it_fires() {
        let (mut alarm, mut due, mut sets) = (Alarm::default(), u64::MAX, 0);
        for now in (0..10_000_000).step_by(100) {
            assert!(now < due);
            if let Cover::Set(delay) = alarm.cover(now, 0) {
                assert!(delay <= LONGEST_DELAY);
                (due, sets) = (now + delay, sets + 1);
            }
        }
        assert!((50..65).contains(&sets), "{sets}");
    }
}
