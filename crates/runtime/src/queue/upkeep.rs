//! What happens to a queue without a call: the timed flush, and the closing of a released queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::alarm::Cover;
use super::lane::Lane;
use super::submit::Reason;
use super::timeline::Timeline;
use crate::background::{self, Chore};
use crate::{Statistics, host_nanoseconds};

/// The delay before another try at a queue that is locked, or released and still busy.
const RETRY: Duration = Duration::from_micros(100);
const SLOWEST_POLL: Duration = Duration::from_millis(100);
/// A driver that fails this many waits in a row counts as lost.
const CLOSE_ATTEMPTS: usize = 3;

impl Timeline {
    /// Whether a command may be held now, with a timer behind it. `flushing` if a batch goes first.
    #[inline]
    pub(super) fn secure_timer(self: &Arc<Self>, lane: &mut Lane, flushing: bool) -> bool {
        match lane.alarm.cover(
            lane.pacer.now(),
            if flushing { lane.flush_time() } else { 0 },
        ) {
            Cover::Covered => true,
            Cover::NotWorthIt => false,
            Cover::Set(delay) => {
                background::schedule(Arc::downgrade(self) as _, Duration::from_nanos(delay));
                lane.pacer.skip_to(host_nanoseconds());
                lane.may_batch = background::is_available();
                lane.may_batch
            }
        }
    }

    /// The application has let go. This does not wait: the background thread, or the context's
    /// release, closes a queue that is still busy.
    pub(super) fn release(self: &Arc<Self>) {
        let Some(mut lane) = self.lock() else { return };
        let _ = self.flush(&mut lane, Reason::Requested);
        if lane.port.is_imported() {
            // Its owner may destroy the list as soon as we return.
            drop(lane);
            self.drain_and_close();
        } else if self.drain(&mut lane, Duration::ZERO) == Ok(true) {
            drop(lane);
            self.close();
        } else {
            lane.released = Some(Instant::now());
            background::schedule(Arc::downgrade(self) as _, RETRY);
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
        // A fence may have taken a number since the list drained.
        self.complete(self.enqueued());
        self.context.forget_queue(
            self,
            Statistics {
                events_cached: 0,
                ..lane.statistics(self.enqueued())
            },
        );
        let reusable = lane.reusable && !lane.recording && self.outcome(u64::MAX).is_ok();
        (self.context).give_port(self.device, self.options.engine, lane.port, reusable);
    }
}

impl Chore for Timeline {
    fn run(&self) -> Option<Duration> {
        let Some(lane) = self.try_lock() else {
            return Some(RETRY);
        };
        let mut lane = lane?;
        if let Some(released) = lane.released {
            if self.drain(&mut lane, Duration::ZERO) != Ok(true) {
                lane.next_poll = 0;
                self.clean_up(&mut lane);
                return Some(SLOWEST_POLL.min(released.elapsed() / 4).max(RETRY));
            }
            drop(lane);
            self.close();
            return None;
        }
        lane.alarm.fired();
        if !lane.held.is_empty() {
            lane.pacer.note_silence(host_nanoseconds(), true);
            let _ = self.flush(&mut lane, Reason::Timer);
        }
        None
    }
}
