//! Following a timeline from the host: queries, waits, finish, and the cleanup that they allow.
//!
//! No long wait holds the lane's lock, since another thread may have to use the queue to end it.

use std::time::{Duration, Instant};

use super::lane::Lane;
use super::submit::Reason;
use super::timeline::{Locked, Timeline};
use crate::event::Signal;
use crate::{Result, host_nanoseconds, ze};

/// The most submissions, and objects, that one enqueue retires.
const CLEANUP_BUDGET: usize = 64;
/// Commands between two questions to the driver about progress.
const POLL_INTERVAL: u64 = 64;
/// The longest that a finish waits with the lane locked.
const BRIEF: Duration = Duration::from_micros(50);
/// The driver spins while it waits, so longer waits sleep between polls.
const SPIN: Duration = Duration::from_millis(2);
const LONGEST_SLEEP: Duration = Duration::from_millis(1);
/// How long a finish tries to synchronize a list whose commands are complete. What blocks that may be
/// waiting for this very thread. Kernel output, asserts and unpinning then wait for the next one.
const LONGEST_SYNCHRONIZE: Duration = Duration::from_secs(1);

/// Calls `wait` with short timeouts until it says yes, or `limit` has passed.
/// Sleeping makes the wait at most about 3% longer.
pub fn wait_patiently(
    limit: Duration,
    wait: impl FnMut(Duration) -> ze::Result<bool>,
) -> ze::Result<bool> {
    spin_then_sleep(SPIN, limit, wait)
}

fn spin_then_sleep<E>(
    spin: Duration,
    limit: Duration,
    mut wait: impl FnMut(Duration) -> std::result::Result<bool, E>,
) -> std::result::Result<bool, E> {
    if wait(spin)? {
        return Ok(true);
    }
    let start = Instant::now();
    while start.elapsed() < limit {
        std::thread::sleep(LONGEST_SLEEP.min(start.elapsed() / 32));
        if wait(Duration::ZERO)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// How far the host may run ahead of the device, which bounds the memory in flight.
///
/// The device may be waiting for the very thread that we would block. So when it makes no progress
/// the window doubles, and so does our patience, which lets a merely slow device catch up.
pub struct Window {
    commands: u64,
    patience: Duration,
}

impl Window {
    pub fn new(commands: u64) -> Self {
        Self {
            commands,
            patience: Duration::from_millis(50),
        }
    }
}

impl Timeline {
    /// The bounded cleanup after a submission.
    pub(super) fn clean_up(&self, lane: &mut Lane) {
        // The newest submission has only just started, and a "no" is the costly answer.
        let older = lane.in_flight.len().saturating_sub(1);
        if older > 0 && self.submitted() >= lane.next_poll {
            lane.next_poll = self.submitted() + POLL_INTERVAL;
            let probe = lane.in_flight.end_of((older - 1).min(older * 3 / 4));
            if let Some(signal) = probe.filter(|signal| signal.sequence() > self.completed()) {
                // An error comes up again where someone waits.
                let _ = self.poll(&signal);
            }
        }
        if self.completed() > lane.in_flight.retired {
            let _span = crate::trace::span("cleanup", || "retire some");
            lane.in_flight.retire(self.completed(), CLEANUP_BUDGET);
        }
    }

    /// Unlocks the lane, and waits for the oldest submission if too much is in flight.
    pub(super) fn throttle(&self, lane: Locked) {
        let completed = self.completed();
        if self.submitted().saturating_sub(completed) <= lane.window.commands {
            return;
        }
        let (oldest, patience) = (
            lane.in_flight.signal_for(completed + 1),
            lane.window.patience,
        );
        drop(lane);
        let stalled =
            oldest.is_some_and(|oldest| self.poll_until(&oldest, BRIEF, patience) == Ok(false));
        if let Some(mut lane) = self.lock() {
            if stalled {
                lane.window = Window {
                    commands: lane.window.commands * 2,
                    patience: patience * 2,
                };
            }
            lane.pacer.resume(host_nanoseconds());
        }
    }

    pub(super) fn poll(&self, signal: &Signal) -> Result<bool> {
        self.learn(signal, signal.is_complete())
    }

    fn wait_on(&self, signal: &Signal, spin: Duration, limit: Duration) -> Result<bool> {
        spin_then_sleep(spin, limit, |timeout| {
            self.learn(signal, signal.event().wait(timeout))
        })
    }

    /// For a mark that later commands follow. A wait would make Intel's driver print its kernel's
    /// output, from a buffer that those are still writing.
    fn poll_until(&self, signal: &Signal, spin: Duration, limit: Duration) -> Result<bool> {
        spin_then_sleep(spin, limit, |timeout| {
            let start = Instant::now();
            while !self.poll(signal)? {
                if start.elapsed() >= timeout {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    fn learn(&self, signal: &Signal, answer: ze::Result<bool>) -> Result<bool> {
        self.watch(self.device.unless_hung(answer))
            .inspect(|&complete| {
                if complete {
                    self.complete(signal.sequence());
                }
            })
    }

    /// Sends command `sequence` to the driver, if it is held back.
    pub fn submit_through(&self, sequence: u64) {
        if sequence > self.submitted()
            && let Some(mut lane) = self.lock()
        {
            self.observe(&mut lane, Reason::Observed);
        }
    }

    /// A failure stays with the queue, where the caller finds it if it concerns its command.
    fn observe(&self, lane: &mut Lane, reason: Reason) {
        lane.pacer.observe(lane.held.len(), host_nanoseconds);
        let _ = self.flush(lane, reason);
    }

    /// A submitted driver event that follows command `sequence`, or `None` if that no longer runs.
    fn follow(&self, sequence: u64) -> Result<Option<Signal>> {
        if sequence <= self.completed() {
            return Ok(None);
        }
        self.lock()
            .map_or(Ok(None), |mut lane| self.follow_in(&mut lane, sequence))
    }

    fn follow_in(&self, lane: &mut Lane, sequence: u64) -> Result<Option<Signal>> {
        if sequence > self.submitted() || sequence == self.enqueued() {
            self.observe(lane, Reason::Observed);
        }
        if sequence <= self.completed() {
            return Ok(None);
        }
        if sequence > lane.in_flight.marked() {
            self.flush(lane, Reason::Observed)?;
            self.mark_tail(lane)?;
        }
        Ok(lane.in_flight.signal_for(sequence))
    }

    /// As `follow`, but a failed command is an error.
    pub fn signal_for(&self, sequence: u64) -> Result<Option<Signal>> {
        let signal = self.outcome(sequence).and_then(|()| self.follow(sequence));
        self.outcome(sequence).and(signal)
    }

    /// Whether command `sequence` no longer runs, for better or worse.
    pub fn has_ended(&self, sequence: u64) -> Result<bool> {
        Ok(sequence <= self.completed() || self.ask(self.lock(), sequence)?)
    }

    /// As `has_ended`, but a queue that is in use says no. Its lock may be held for a whole kernel.
    pub fn is_seen_to_have_ended(&self, sequence: u64) -> bool {
        sequence <= self.completed()
            || (self.try_lock()).is_some_and(|lane| self.ask(lane, sequence) == Ok(true))
    }

    fn ask(&self, lane: Option<Locked>, sequence: u64) -> Result<bool> {
        let Some(mut lane) = lane else {
            return Ok(true);
        };
        if self.needs_the_list_idle(&lane, sequence) {
            return self.drain(&mut lane, Duration::ZERO);
        }
        let signal = self.follow_in(&mut lane, sequence)?;
        drop(lane);
        signal.map_or(Ok(true), |signal| self.poll(&signal))
    }

    /// Whether no mark follows the command, and we may not add one: another thread may be appending
    /// to the list, and cannot know of a call that does not name its queue.
    fn needs_the_list_idle(&self, lane: &Lane, sequence: u64) -> bool {
        lane.shared && sequence > lane.in_flight.marked().max(self.completed())
    }

    /// Waits on a mark without the lane's lock, whose holder may be waiting for our caller.
    pub fn is_signalled_within(&self, signal: &Signal, limit: Duration) -> Result<bool> {
        self.wait_on(signal, BRIEF, limit)
    }

    /// Waits until command `sequence` no longer runs, for better or worse.
    pub fn wait_for_end(&self, sequence: u64) -> Result<()> {
        self.ends_within(sequence, Duration::MAX).map(drop)
    }

    pub fn ends_within(&self, sequence: u64, limit: Duration) -> Result<bool> {
        let unmarked = |lane: Locked| self.needs_the_list_idle(&lane, sequence);
        if self.is_shared() && self.lock().is_some_and(unmarked) {
            return spin_then_sleep(BRIEF, limit, |_| self.has_ended(sequence));
        }
        // A wait that will be repeated must not spin each time.
        let spin = if limit == Duration::MAX { SPIN } else { BRIEF };
        self.follow(sequence)?
            .map_or(Ok(true), |signal| self.wait_on(&signal, spin, limit))
    }

    pub fn is_complete(&self, sequence: u64) -> Result<bool> {
        let ended = self
            .outcome(sequence)
            .and_then(|()| self.has_ended(sequence));
        self.outcome(sequence).and(ended)
    }

    pub fn wait_for(&self, sequence: u64) -> Result<()> {
        let ended = self.wait_for_end(sequence);
        self.outcome(sequence).and(ended)
    }

    /// Retires everything that is known to be complete, and copies out its timestamps.
    pub fn retire_all(&self) {
        if let Some(mut lane) = self.lock() {
            let completed = self.completed();
            let _span = crate::trace::span("cleanup", || "retire all");
            lane.in_flight.retire(completed, usize::MAX);
            lane.in_flight.record_profiles(completed);
        }
    }

    /// The command after which memory that is freed now is no longer in use.
    /// What others have appended gets a number of its own, but no driver call.
    pub fn fence(&self) -> u64 {
        let lane = self.is_shared().then(|| self.lock()).flatten();
        let Some(mut lane) = lane.filter(|lane| !lane.recording) else {
            return self.enqueued();
        };
        let sequence = self.enqueued() + 1;
        self.interest.note(sequence, false);
        self.set_enqueued(&mut lane, sequence);
        self.set_submitted(&mut lane, sequence);
        sequence
    }

    /// Synchronizes the driver's list, and retires everything if it drained within `timeout`.
    pub(super) fn drain(&self, lane: &mut Lane, timeout: Duration) -> Result<bool> {
        let drained = match lane.recording {
            _ if self.completed() == u64::MAX => true,
            false => {
                self.watch(self.device.unless_hung(lane.port.synchronize(timeout)))?
                    && self.last_mark_has_signalled(lane, timeout)?
            }
            true => (lane.in_flight.signal_for(self.submitted()))
                .map_or(Ok(true), |last| self.watch(last.event().wait(timeout)))?,
        };
        if drained {
            self.complete(self.submitted());
            lane.window = Window::new(lane.port.window());
        }
        lane.in_flight.retire(self.completed(), usize::MAX);
        Ok(drained)
    }

    /// Intel's driver may call a list idle just before its last command signals a pool's event.
    /// Until then the event has no timestamps, and its signal would undo a reset.
    fn last_mark_has_signalled(&self, lane: &Lane, timeout: Duration) -> Result<bool> {
        let marked = lane.in_flight.marked();
        if lane.in_flight.is_counter_based() || marked <= self.completed() {
            return Ok(true);
        }
        (lane.in_flight.signal_for(marked))
            .map_or(Ok(true), |last| self.watch(last.event().wait(timeout)))
    }

    pub(super) fn is_empty(&self) -> Result<bool> {
        let Some(mut lane) = self.lock() else {
            return Ok(true);
        };
        self.observe(&mut lane, Reason::Observed);
        let drained = self.drain(&mut lane, Duration::ZERO);
        self.outcome(u64::MAX).and(drained)
    }

    /// Waits for every command so far, and retires them all. Their failure is the caller's to read.
    pub(super) fn wait_for_all(&self) -> Result<()> {
        let Some(mut lane) = self.lock() else {
            return Ok(());
        };
        self.observe(&mut lane, Reason::Finish);
        // A short queue costs one driver call.
        if lane.in_flight.len() <= CLEANUP_BUDGET && self.drain(&mut lane, BRIEF)? {
            return Ok(());
        }
        let target = self.mark_tail(&mut lane)?;
        let start = Instant::now();
        // Retire step by step while the device runs, so that little is left when it stops.
        while self.completed() < target {
            let step = lane.in_flight.end_of(
                lane.in_flight
                    .len()
                    .saturating_sub(2)
                    .min(CLEANUP_BUDGET / 2),
            );
            let step = step.filter(|step| step.sequence() < target);
            let Some(signal) = step.or_else(|| lane.in_flight.signal_for(target)) else {
                break;
            };
            drop(lane);
            if signal.sequence() < target {
                // Waking late costs nothing while later commands still run.
                self.poll_until(&signal, SPIN.saturating_sub(start.elapsed()), Duration::MAX)?;
            } else {
                self.wait_on(&signal, SPIN, Duration::MAX)?;
            }
            drop(signal);
            let Some(relocked) = self.lock() else {
                return Ok(());
            };
            lane = relocked;
            lane.in_flight.retire(self.completed(), usize::MAX);
        }
        if self.completed() == self.submitted() {
            self.watch(lane.port.settle())?;
        }
        if self.drain(&mut lane, BRIEF)? || lane.shared {
            return Ok(());
        }
        drop(lane);
        // Our commands are complete, but the driver may be waiting for another list of the engine.
        let synchronize = |timeout| {
            let lane = self.lock().filter(|_| self.submitted() == target);
            lane.map_or(Ok(true), |mut lane| self.drain(&mut lane, timeout))
        };
        spin_then_sleep(BRIEF, LONGEST_SYNCHRONIZE, synchronize).map(drop)
    }
}
