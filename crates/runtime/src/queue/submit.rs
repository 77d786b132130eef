//! The way from an enqueue call to the driver: at once, or held back and sent in a batch.

use std::sync::Arc;

use smallvec::SmallVec;

use super::command::{Command, Plain, fixed_digest};
use super::digest::Digest;
use super::in_flight::{MARK_INTERVAL, Use};
use super::lane::Lane;
use super::pacer::Pace;
use super::timeline::Timeline;
use super::{Keep, Order};
use crate::config::CONFIG;
use crate::event::{Profile, Signal};
pub use crate::statistics::Reason;
use crate::ze::Edges;
use crate::{Event, Result, host_nanoseconds};

/// Whether a command may be held back.
#[derive(Clone, Copy)]
pub enum Verdict {
    Hold(Digest),
    /// The driver has yet to accept a launch of this form.
    Untried(u64),
    Direct,
}

impl Timeline {
    #[inline]
    pub(super) fn enqueue(
        self: &Arc<Self>,
        command: Command,
        order: Order,
    ) -> Result<Option<Event>> {
        if let Some(recorder) = self.recorder() {
            return recorder.record(self, &command, order);
        }
        let profile = (order.wants_event && (self.options.profiling || order.timestamps))
            .then(|| Profile::start(self.device));
        let profile = self.watch(profile.transpose())?;
        let sequence = self.place(&command, &order, profile.as_ref())?;
        if CONFIG.serialize {
            self.wait_for(sequence)?;
        }
        Ok(order
            .wants_event
            .then(|| Event::of_command(self.clone(), sequence, profile)))
    }

    /// Holds or submits the command, and returns its number.
    fn place(
        self: &Arc<Self>,
        command: &Command,
        order: &Order,
        profile: Option<&Arc<Profile>>,
    ) -> Result<u64> {
        let mut locked = self.lock().expect("a queue is open until it is dropped");
        let lane = &mut *locked;
        self.outcome(u64::MAX)?;
        if !order.waits.is_empty() {
            // No one who waits for earlier commands may end up behind this one's wait.
            self.flush(lane, Reason::DirectCommand)?;
            self.mark_own_commands(lane)?;
            lane.in_flight.last_gate = self.enqueued();
        }
        let (sequence, held) = (self.enqueued() + 1, lane.held.len());
        self.interest.note(sequence, order.wants_event);
        let paced = lane.may_batch
            && order.waits.is_empty()
            && order.keeps.is_empty()
            && !command.is_urgent();
        let pace = if paced {
            lane.pacer.arrive(held, host_nanoseconds)
        } else {
            Pace::Direct
        };
        let due = lane.batch_ended || pace == Pace::Overdue;
        match matches!(pace, Pace::Hold | Pace::Overdue).then(|| self.verdict(lane, command)) {
            Some(Verdict::Hold(digest)) if self.secure_timer(lane, due) => {
                if due {
                    self.flush(lane, Reason::BatchDue)?;
                }
                lane.held.push(command, digest, profile);
                lane.batch_ended = lane.cutter.ends_with(digest);
                self.set_enqueued(lane, sequence);
                lane.counts.launches += u64::from(matches!(command, Command::Launch { .. }));
                if !due {
                    return Ok(sequence);
                }
            }
            verdict => {
                self.flush(lane, Reason::DirectCommand)?;
                self.submit_new(lane, command, &order.waits, profile, order.wants_event)?;
                order
                    .keeps
                    .iter()
                    .for_each(|object| lane.in_flight.keep(sequence, Use::Object(object.clone())));
                if let (Some(Verdict::Untried(form)), Command::Launch { kernel, .. }) =
                    (verdict, command)
                {
                    kernel.note_accepted(form);
                }
                if pace == Pace::First {
                    lane.start_burst()
                } else {
                    lane.cutter.start_batch()
                }
            }
        }
        self.clean_up(lane);
        if paced || held > 0 {
            lane.pacer.resume(host_nanoseconds());
        }
        self.throttle(locked);
        Ok(sequence)
    }

    /// Whether anyone could tell that the command reached the driver later, and from another thread.
    #[inline]
    fn verdict(&self, lane: &mut Lane, command: &Command) -> Verdict {
        let mut stable = |address| lane.stable.contains(&self.context.heap, address);
        let digest = match *command {
            Command::Launch {
                kernel,
                ref shape,
                arguments,
            } => return kernel.verdict(shape, arguments, stable),
            Command::Fill { to, size, pattern } => stable(to).then(|| {
                fixed_digest(
                    [to, size]
                        .into_iter()
                        .chain(pattern.iter().map(|&byte| byte.into())),
                )
            }),
            Command::Plain(ref plain) => plain.digest(stable),
            Command::List(_) | Command::Custom(_) => None,
        };
        digest.map_or(Verdict::Direct, Verdict::Hold)
    }

    /// Appends a command that has no number yet. If the driver refuses it, it never gets one.
    fn submit_new(
        &self,
        lane: &mut Lane,
        command: &Command,
        waits: &[Signal],
        profile: Option<&Arc<Profile>>,
        marked: bool,
    ) -> Result<()> {
        let sequence = self.enqueued() + 1;
        self.append(lane, sequence, command, waits, profile, marked)?;
        if let Command::Launch { kernel, .. } = *command {
            lane.counts.launches += 1;
            lane.in_flight.keep(sequence, Use::Kernel(kernel.clone()));
        }
        waits
            .iter()
            .for_each(|wait| lane.in_flight.keep(sequence, Use::Wait(wait.clone())));
        self.set_enqueued(lane, sequence);
        self.set_submitted(lane, sequence);
        Ok(())
    }

    /// Sends one command to the driver.
    pub(super) fn append(
        &self,
        lane: &mut Lane,
        sequence: u64,
        command: &Command,
        waits: &[Signal],
        profile: Option<&Arc<Profile>>,
        marked: bool,
    ) -> Result<()> {
        let marked = marked || sequence.saturating_sub(lane.in_flight.marked()) >= MARK_INTERVAL;
        lane.in_flight.reclaim(&self.interest);
        let mark = self.watch(
            marked
                .then(|| lane.in_flight.new_mark(sequence, profile.cloned(), false))
                .transpose(),
        )?;
        let waits: SmallVec<[_; 4]> = waits.iter().map(|wait| wait.event().as_ref()).collect();
        let edges = Edges {
            waits: &waits,
            signal: mark.as_ref().map(|mark| mark.event.as_ref()),
        };
        let appended = lane.port.send(command, self.device, edges);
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

    /// Keeps `object` alive until the commands so far are complete.
    pub fn keep(&self, object: Keep) {
        if let Some(recorder) = self.recorder() {
            recorder.keep(Arc::new(object));
        } else if let Some(mut lane) = self.lock() {
            lane.in_flight.keep(self.enqueued(), Use::Object(object));
        }
    }

    /// Makes sure that a mark follows everything in the list, what others appended included.
    /// Nothing may be held. Returns the command whose completion implies all that.
    pub(super) fn mark_tail(&self, lane: &mut Lane) -> Result<u64> {
        if !lane.shared || lane.recording {
            self.mark_own_commands(lane)
        } else {
            self.add_mark(lane)
        }?;
        Ok(self.enqueued())
    }

    fn mark_own_commands(&self, lane: &mut Lane) -> Result<()> {
        let followed = lane.in_flight.marked().max(self.completed()) >= self.enqueued();
        if followed {
            Ok(())
        } else {
            self.add_mark(lane)
        }
    }

    fn add_mark(&self, lane: &mut Lane) -> Result<()> {
        self.interest.note(self.enqueued() + 1, true);
        self.submit_new(lane, &Command::Plain(Plain::Marker), &[], None, true)
    }
}
