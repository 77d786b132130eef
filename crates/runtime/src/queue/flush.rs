//! Sends held commands to the driver: by replay, in a fresh list, or one by one.

use std::ops::Range;

use super::batch::{Batch, Run};
use super::command::Command;
use super::in_flight::Use;
use super::lane::Lane;
use super::replay::Plan;
use super::submit::Reason;
use super::timeline::Timeline;
use crate::Result;
use crate::ze::{self, Edges};

/// Fewer commands are cheaper on the immediate list than in a list of their own.
const SMALLEST_LIST: usize = 3;
/// A shorter run saves less by replay than its own submission costs.
const SMALLEST_SPLIT: usize = 16;
/// Each regular list holds command buffers of its own.
const MOST_LISTS: usize = 64;

impl Timeline {
    /// Sends all held commands to the driver. If that fails, so does the queue.
    #[inline]
    pub(super) fn flush(&self, lane: &mut Lane, reason: Reason) -> Result<()> {
        if lane.held.is_empty() {
            Ok(())
        } else {
            self.submit_held(lane, reason)
        }
    }

    /// For callers with no one to tell. A failure stays with the queue and its events.
    pub fn flush_quietly(&self, reason: Reason) {
        if let Some(mut lane) = self.lock() {
            // The background thread has stopped, so nothing may be held from now on.
            lane.may_batch &= !matches!(reason, Reason::Exit);
            let _ = self.flush(&mut lane, reason);
        }
    }

    fn submit_held(&self, lane: &mut Lane, reason: Reason) -> Result<()> {
        let mut batch = std::mem::take(&mut lane.held);
        log::debug!("flush of {} commands: {reason:?}", batch.len());
        let _span = crate::trace::span("batch", || format!("batch: {reason:?}"));
        lane.counts.count_flush(reason);
        let (first, last) = (self.submitted() + 1, self.enqueued());
        let result = self
            .outcome(last)
            .and_then(|()| self.submit_batch(lane, &batch, first));
        batch
            .clear()
            .for_each(|kernel| lane.in_flight.keep(last, Use::Kernel(kernel)));
        lane.replay
            .evicted
            .drain(..)
            .for_each(|list| lane.in_flight.keep(last, Use::List(list)));
        (lane.held, lane.batch_ended) = (batch, false);
        self.set_submitted(lane, last);
        result
    }

    /// A way that fails has started nothing, so the next way can still take its commands.
    fn submit_batch(&self, lane: &mut Lane, batch: &Batch, first: u64) -> Result<()> {
        let mut rest = 0..batch.len();
        while let Some(end) = self.replayable_end(batch, first, rest.clone())
            && self
                .replay(lane, batch.run(rest.start..end), first + end as u64 - 1)
                .inspect_err(note_fallback)
                == Ok(true)
        {
            rest.start = end;
        }
        let worth_a_list = rest.len() >= SMALLEST_LIST && lane.in_flight.lists_running < MOST_LISTS;
        if worth_a_list
            && self
                .submit_as_list(lane, batch, first, rest.clone())
                .inspect_err(note_fallback)
                .is_ok()
        {
            return Ok(());
        }
        for (place, command) in rest.clone().zip(batch.run(rest).commands()) {
            let sequence = first + place as u64;
            let followed = !self.interest.is_released(sequence);
            self.append(
                lane,
                sequence,
                &command,
                &[],
                batch.profile(place),
                followed,
            )
            .inspect_err(|&error| self.fail(sequence, error))?;
        }
        Ok(())
    }

    /// Events in a resubmitted list report stale states, so a run ends with the first command whose
    /// event is held, and that event goes on the submission. Timestamps need an event in the list.
    fn replayable_end(&self, batch: &Batch, first: u64, rest: Range<usize>) -> Option<usize> {
        let end = match rest
            .clone()
            .find(|&place| !self.interest.is_released(first + place as u64))
        {
            Some(followed) => followed + usize::from(batch.profile(followed).is_none()),
            None => rest.end,
        };
        (end - rest.start
            >= if end == rest.end {
                SMALLEST_LIST
            } else {
                SMALLEST_SPLIT
            })
        .then_some(end)
    }

    /// Returns whether `run`, which ends with command `last`, went in a list that is kept.
    fn replay(&self, lane: &mut Lane, run: Run, last: u64) -> Result<bool> {
        let digest = run.digest();
        let mut plan = lane.replay.find(digest, self.completed());
        if let Plan::Busy(sequence) = plan
            && lane
                .in_flight
                .signal_for(sequence)
                .is_some_and(|signal| self.poll(&signal) == Ok(true))
        {
            plan = lane.replay.find(digest, self.completed());
        }
        let reused = matches!(plan, Plan::Reuse(_));
        let recording = match plan {
            Plan::Reuse(recording) => lane.replay.adapt(recording, run, digest),
            Plan::Record | Plan::Busy(_) => {
                lane.replay
                    .record(&self.context.driver, run, digest, self.completed())?
            }
            Plan::Encode => None,
        };
        let Some(recording) = recording else {
            return Ok(false);
        };
        self.append_list(lane, &recording.list, last, run.len())?;
        lane.in_flight.push(&mut lane.marks, None);
        lane.replay.keep(recording, last);
        if reused {
            lane.counts.commands_replayed += run.len() as u64;
        }
        lane.note_list(reused);
        Ok(true)
    }

    fn submit_as_list(
        &self,
        lane: &mut Lane,
        batch: &Batch,
        first: u64,
        places: Range<usize>,
    ) -> Result<()> {
        lane.in_flight.reclaim(&self.interest);
        let mut list = lane.in_flight.take_list(&self.context.driver)?;
        let last = first + places.end as u64 - 1;
        // Only commands whose event is still held get a driver event. The list's end serves the last.
        let encoded = places
            .clone()
            .zip(batch.run(places.clone()).commands())
            .try_for_each(|(place, command)| {
                let (sequence, mut edges) = (first + place as u64, Edges::default());
                if !self.interest.is_released(sequence)
                    && (sequence != last || batch.profile(place).is_some())
                {
                    lane.marks.push(lane.in_flight.new_mark(
                        sequence,
                        batch.profile(place).cloned(),
                        true,
                    )?);
                    edges.signal = lane.marks.last().map(|mark| mark.event.as_ref());
                }
                command.encode(&mut list, self.device, edges)
            });
        encoded
            .and_then(|()| Ok(list.close()?))
            .and_then(|()| self.append_list(lane, &list, last, places.len()))
            .inspect_err(|_| lane.abandon_marks())?;
        lane.in_flight.push(&mut lane.marks, Some(list));
        lane.replay.note_encoded(places.len());
        lane.note_list(false);
        Ok(())
    }

    /// Submits a closed list of `count` commands, and adds the mark of its end to the lane's.
    fn append_list(&self, lane: &mut Lane, list: &ze::List, last: u64, count: usize) -> Result<()> {
        lane.marks.push(lane.in_flight.new_mark(last, None, false)?);
        let signal = lane.marks.last().map(|end| end.event.as_ref());
        lane.port
            .send(
                &Command::List(list),
                self.device,
                Edges { waits: &[], signal },
            )
            .inspect_err(|_| lane.abandon_marks())?;
        lane.counts.batches += 1;
        lane.counts.commands_batched += count as u64;
        Ok(())
    }
}

fn note_fallback(error: &crate::Error) {
    log::info!("cannot batch: {error}");
}
