//! The way from an enqueue call to the driver: at once, or held back and sent in a batch.

use std::sync::Arc;
use std::time::Instant;

use smallvec::SmallVec;

use super::Order;
use super::batch::Batch;
use super::command::{Command, Plain};
use super::in_flight::Use;
use super::lane::{Lane, Sharing};
use super::timeline::Timeline;
use crate::config::CONFIG;
use crate::event::{Profile, Signal};
pub use crate::statistics::Reason;
use crate::ze::Edges;
use crate::{Event, Result, background, trace};

/// Fewer commands are cheaper on the immediate list than in a list of their own.
const SMALLEST_BATCH: usize = 4;
/// Each regular list holds command buffers of its own.
const MOST_LISTS: usize = 64;
/// A run of commands without events gets a mark this often, so that it can be retired.
const MARK_INTERVAL: u64 = 64;

impl Timeline {
    pub(super) fn enqueue(
        self: &Arc<Self>,
        command: Command,
        order: Order,
    ) -> Result<Option<Event>> {
        let profile = (order.wants_event && (self.options.profiling || order.timestamps))
            .then(Profile::start);
        let mut lane = self.lock().expect("a queue is open until it is dropped");
        let sequence = self.enqueued() + 1;
        self.outcome(sequence)?;
        self.interest.note(sequence, order.wants_event);
        let held = lane.held.len();
        let in_burst = lane.pacer.arrive(Instant::now(), held);
        let submitted = if in_burst && order.waits.is_empty() && self.may_hold(&mut lane, command) {
            lane.held.push(command, profile.clone());
            self.set_enqueued(&mut lane, sequence);
            let due = lane.pacer.is_due(held + 1);
            if due {
                self.flush(&mut lane, Reason::BatchDue)?;
            } else {
                self.schedule(&mut lane);
            }
            due
        } else {
            self.flush(&mut lane, Reason::DirectCommand)?;
            self.submit_new(
                &mut lane,
                command,
                &order.waits,
                profile.clone(),
                order.wants_event,
            )?;
            true
        };
        lane.counts.launches += u64::from(matches!(command, Command::Launch { .. }));
        if submitted {
            self.clean_up(&mut lane);
            if held > 0 {
                lane.pacer.resume(Instant::now());
            }
            self.throttle(lane);
        }
        Ok(order
            .wants_event
            .then(|| Event::of_command(self.clone(), sequence, profile)))
    }

    /// Whether no one could tell that the command reached the driver later, and from another thread.
    fn may_hold(&self, lane: &mut Lane, command: Command) -> bool {
        if lane.sharing != Sharing::Private
            || !CONFIG.batching
            || !self.device.capabilities().append_lists
        {
            return false;
        }
        let mut stable = |address| lane.stable.contains(&self.context.heap, address);
        let invisible = match command {
            Command::Launch {
                kernel,
                shape,
                arguments,
            } => kernel.may_hold(&shape, arguments, stable),
            Command::Fill { to, .. } => stable(to),
            Command::Plain(Plain::Copy { to, from, .. }) => stable(to) && stable(from),
            Command::Plain(Plain::CopyRegion { to, from, .. }) => {
                stable(to.start) && stable(from.start)
            }
            Command::Plain(Plain::Marker) => true,
            Command::Plain(Plain::Prefetch { .. } | Plain::Advise { .. }) => false,
        };
        invisible && background::is_available()
    }

    /// Appends a command that has no number yet. If the driver refuses it, it never gets one.
    fn submit_new(
        &self,
        lane: &mut Lane,
        command: Command,
        waits: &[Signal],
        profile: Option<Arc<Profile>>,
        marked: bool,
    ) -> Result<()> {
        let sequence = self.enqueued() + 1;
        self.append(lane, sequence, command, waits, profile, marked)?;
        if let Command::Launch {
            kernel,
            shape,
            arguments,
        } = command
        {
            kernel.note_accepted(&shape, arguments);
            lane.in_flight.keep(sequence, Use::Kernel(kernel.clone()));
        }
        waits
            .iter()
            .for_each(|wait| lane.in_flight.keep(sequence, Use::Wait(wait.clone())));
        self.set_enqueued(lane, sequence);
        self.set_submitted(lane, sequence);
        Ok(())
    }

    /// Appends one command to the immediate list.
    fn append(
        &self,
        lane: &mut Lane,
        sequence: u64,
        command: Command,
        waits: &[Signal],
        profile: Option<Arc<Profile>>,
        marked: bool,
    ) -> Result<()> {
        let marked = marked || sequence.saturating_sub(lane.in_flight.marked()) >= MARK_INTERVAL;
        let mark = self.watch(
            marked
                .then(|| lane.in_flight.new_mark(sequence, profile))
                .transpose(),
        )?;
        let waits: SmallVec<[_; 4]> = waits.iter().map(|wait| wait.event().as_ref()).collect();
        let edges = Edges {
            waits: &waits,
            signal: mark.as_ref().map(|mark| mark.event.as_ref()),
        };
        let ordered = if lane.sharing == Sharing::Imported {
            lane.list.barrier(Edges::default())
        } else {
            Ok(())
        };
        let appended = ordered
            .map_err(Into::into)
            .and_then(|()| command.encode(&mut lane.list, self.device, edges));
        match mark {
            Some(mark) if appended.is_ok() => {
                lane.marks.push(mark);
                lane.in_flight.push(&mut lane.marks, None);
            }
            Some(mark) => lane.in_flight.recycle(mark),
            None => {}
        }
        self.watch(appended)
    }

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
            let _ = self.flush(&mut lane, reason);
        }
    }

    fn submit_held(&self, lane: &mut Lane, reason: Reason) -> Result<()> {
        let mut batch = std::mem::take(&mut lane.held);
        log::debug!("flush of {} commands: {reason:?}", batch.len());
        let _span = trace::span("batch", || format!("batch: {reason:?}"));
        lane.counts.count_flush(reason);
        let last = self.enqueued();
        let result = self.outcome(last).and_then(|()| {
            // A list that could not be built has started nothing, so the commands can still go singly.
            let worth_a_list =
                batch.len() >= SMALLEST_BATCH && lane.in_flight.lists_running < MOST_LISTS;
            if worth_a_list && self.submit_as_list(lane, &batch).is_ok() {
                Ok(())
            } else {
                self.submit_singly(lane, &batch)
            }
        });
        batch
            .clear()
            .for_each(|kernel| lane.in_flight.keep(last, Use::Kernel(kernel)));
        lane.held = batch;
        self.set_submitted(lane, last);
        result
    }

    fn submit_singly(&self, lane: &mut Lane, batch: &Batch) -> Result<()> {
        for (sequence, (command, profile)) in (self.submitted() + 1..).zip(batch.commands()) {
            let followed = !self.interest.is_released(sequence);
            self.append(lane, sequence, command, &[], profile.cloned(), followed)
                .inspect_err(|&error| self.fail(sequence, error))?;
        }
        Ok(())
    }

    fn submit_as_list(&self, lane: &mut Lane, batch: &Batch) -> Result<()> {
        lane.in_flight.reclaim(&self.interest);
        let mut list = lane.in_flight.take_list(&self.context.driver)?;
        let submitted = self.encode(lane, batch, &mut list).and_then(|()| {
            lane.marks
                .push(lane.in_flight.new_mark(self.enqueued(), None)?);
            let signal = lane.marks.last().map(|end| end.event.as_ref());
            Ok(lane.list.append_list(&list, Edges { waits: &[], signal })?)
        });
        if let Err(error) = submitted {
            log::info!("cannot batch: {error}");
            drop(list);
            lane.marks
                .drain(..)
                .for_each(|mark| lane.in_flight.recycle(mark));
            return Err(error);
        }
        lane.in_flight.push(&mut lane.marks, Some(list));
        lane.counts.batches += 1;
        lane.counts.commands_batched += batch.len() as u64;
        Ok(())
    }

    /// Only commands whose event is still held get a driver event. The batch's end serves the last.
    fn encode(&self, lane: &mut Lane, batch: &Batch, list: &mut crate::ze::List) -> Result<()> {
        let last = self.enqueued();
        for (sequence, (command, profile)) in (self.submitted() + 1..).zip(batch.commands()) {
            let mut edges = Edges::default();
            if !self.interest.is_released(sequence) && (sequence != last || profile.is_some()) {
                lane.marks
                    .push(lane.in_flight.new_mark(sequence, profile.cloned())?);
                edges.signal = lane.marks.last().map(|mark| mark.event.as_ref());
            }
            command.encode(list, self.device, edges)?;
        }
        Ok(list.close()?)
    }

    /// Keeps `module` loaded until the commands so far are complete.
    pub fn keep_module(&self, module: Arc<crate::ze::Module>) {
        if let Some(mut lane) = self.lock() {
            lane.in_flight.keep(self.enqueued(), Use::Module(module));
        }
    }

    /// Makes sure that a mark follows everything in the list, what others appended included.
    /// Nothing may be held. Returns the command whose completion implies all that.
    pub(super) fn mark_tail(&self, lane: &mut Lane) -> Result<u64> {
        let followed = lane.in_flight.marked().max(self.completed()) >= self.enqueued();
        if !followed || lane.sharing != Sharing::Private {
            self.submit_new(lane, Command::Plain(Plain::Marker), &[], None, true)?;
        }
        Ok(self.enqueued())
    }
}
