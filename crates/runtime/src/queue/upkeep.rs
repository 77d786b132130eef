//! What happens to a queue without a call: the timed flush, and the closing of a released queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::lane::{Lane, Sharing};
use super::pacer::PAUSE;
use super::submit::Reason;
use super::timeline::Timeline;
use crate::Statistics;
use crate::background::{self, Chore};

/// The kernel's timer slack adds about 50 µs to each delay.
const FIRST_TICK: Duration = Duration::from_micros(30);
const TICK: Duration = Duration::from_micros(150);
/// Waking the background thread costs a system call, so it keeps ticking this long after a held command.
const LINGER_NANOSECONDS: u64 = 2_000_000;
const SLOWEST_POLL: Duration = Duration::from_millis(100);
/// A driver that fails this many waits in a row counts as lost.
const CLOSE_ATTEMPTS: usize = 3;

impl Timeline {
    /// Returns whether the background thread will look at the queue.
    pub(super) fn schedule(self: &Arc<Self>, lane: &mut Lane) -> bool {
        if !lane.scheduled && background::is_available() {
            lane.scheduled = true;
            background::schedule(Arc::downgrade(self) as _, FIRST_TICK);
        }
        lane.scheduled
    }

    /// The application has let go. This does not wait: the background thread, or the context's
    /// release, closes a queue that is still busy.
    pub(super) fn release(self: &Arc<Self>) {
        let Some(mut lane) = self.lock() else { return };
        let _ = self.flush(&mut lane, Reason::Requested);
        if lane.sharing == Sharing::Imported {
            // Its owner may destroy the list as soon as we return.
            drop(lane);
            self.drain_and_close();
        } else if self.drain(&mut lane, Duration::ZERO) == Ok(true) {
            drop(lane);
            self.close();
        } else {
            lane.released = Some(Instant::now());
            self.schedule(&mut lane);
        }
    }

    pub fn drain_and_close(&self) {
        if let Some(error) = (0..CLOSE_ATTEMPTS)
            .map_while(|_| self.wait_for_all().err())
            .nth(CLOSE_ATTEMPTS - 1)
        {
            self.abandon(error);
        }
        self.retire_all();
        self.close();
    }

    /// Gives the driver objects of an idle queue back to its context.
    fn close(&self) {
        let Some(lane) = self.take_lane() else { return };
        self.context.forget_queue(
            self,
            Statistics {
                events_cached: 0,
                ..lane.statistics(self.enqueued())
            },
        );
        if lane.sharing == Sharing::Private && self.outcome(u64::MAX).is_ok() {
            self.context
                .give_list(self.device, self.options.engine, lane.list);
        }
    }
}

impl Chore for Timeline {
    fn run(&self) -> Option<Duration> {
        let Some(lane) = self.try_lock() else {
            return Some(TICK);
        };
        let mut lane = lane?;
        if let Some(released) = lane.released {
            if self.drain(&mut lane, Duration::ZERO) != Ok(true) {
                return Some(SLOWEST_POLL.min(released.elapsed() / 4).max(TICK));
            }
            drop(lane);
            self.close();
            return None;
        }
        let now = crate::host_nanoseconds();
        if lane.pacer.silence(now) > PAUSE && !lane.held.is_empty() {
            lane.pacer.end_burst(true);
            let _ = self.flush(&mut lane, Reason::Timer);
        }
        lane.scheduled =
            !lane.held.is_empty() || lane.pacer.time_since_holding(now) < LINGER_NANOSECONDS;
        lane.scheduled.then_some(TICK)
    }
}
