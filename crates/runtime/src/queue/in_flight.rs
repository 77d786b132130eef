//! What a queue's submitted commands own, oldest first, until they are retired.

use std::collections::VecDeque;
use std::sync::Arc;

use super::interest::{Interest, SPAN};
use crate::event::{EventClass, EventPool, Mark, Marks, Profile, Signal, Stash};
use crate::program::DeviceKernel;
use crate::{Device, Statistics, ze};

/// A run of commands without events has a mark this often, so that it can be retired.
pub const MARK_INTERVAL: u64 = 64;
/// Well below `SPAN`, beyond which we no longer know whether an event is held.
const RECLAIM_INTERVAL: u64 = 128;
const SPARE_MARKS: usize = 256;

/// Something that a command needs until it is complete.
pub enum Use {
    Kernel(Arc<DeviceKernel>),
    Object(super::Keep),
    /// A replayed list that has left the cache.
    List(ze::List),
    Wait(Signal),
}

/// Objects whose last reference has gone, to be dropped once the queue is unlocked.
pub type Garbage = Vec<Box<dyn Send>>;

pub struct InFlight {
    submissions: VecDeque<Arc<Marks>>,
    uses: VecDeque<(u64, Use)>,
    /// Retired, emptied and unshared.
    spare_marks: Vec<Arc<Marks>>,
    /// Not yet reset: that waits until a list is needed, off the path of a wait.
    spare_lists: Vec<ze::List>,
    pub lists_running: usize,
    /// In the order of `stash_of`.
    stashes: [Stash; 4],
    pool: Arc<EventPool>,
    class: EventClass,
    imported: bool,
    /// Every command up to here has been retired.
    pub retired: u64,
    /// The last command before one that waits on something outside the queue. Its mark must stay.
    pub last_gate: u64,
    next_reclaim: u64,
    pub garbage: Garbage,
}

impl InFlight {
    pub fn new(pool: &Arc<EventPool>, device: &'static Device, imported: bool) -> Self {
        let class = EventClass {
            device,
            // An imported list may be out-of-order, and then refuses counter-based events.
            counter_based: device.properties().coherent_counter_events && !imported,
            timestamps: false,
            in_batch: false,
        };
        let stash = |(timestamps, in_batch)| {
            Stash::new(
                pool.clone(),
                EventClass {
                    timestamps,
                    in_batch,
                    ..class
                },
            )
        };
        Self {
            submissions: VecDeque::new(),
            uses: VecDeque::new(),
            spare_marks: Vec::new(),
            spare_lists: Vec::new(),
            lists_running: 0,
            stashes: [(false, false), (false, true), (true, false), (true, true)].map(stash),
            pool: pool.clone(),
            class,
            imported,
            retired: 0,
            last_gate: 0,
            next_reclaim: 0,
            garbage: Garbage::new(),
        }
    }

    pub fn is_counter_based(&self) -> bool {
        self.class.counter_based
    }

    /// The number of submissions that have marks.
    pub fn len(&self) -> usize {
        self.submissions.len()
    }

    /// The last command that has a mark.
    pub fn marked(&self) -> u64 {
        self.submissions
            .back()
            .map_or(self.retired, |marks| marks.end())
    }

    /// The end of the submission that is `index` places from the oldest.
    pub fn end_of(&self, index: usize) -> Option<Signal> {
        self.submissions
            .get(index)
            .map(|marks| Signal::Marked(marks.clone(), marks.marks.len() - 1))
    }

    /// The earliest mark that implies that `sequence` is complete.
    pub fn signal_for(&self, sequence: u64) -> Option<Signal> {
        let marks = self.submissions.get(
            self.submissions
                .partition_point(|marks| marks.end() < sequence),
        )?;
        let mut index = marks.marks.partition_point(|mark| mark.sequence < sequence);
        // A timed last command has a mark inside the list too. Following that one would retire the
        // submission while its list still runs and its end has yet to signal.
        if marks.marks[index].sequence == marks.end() {
            index = marks.marks.len() - 1;
        }
        Some(Signal::Marked(marks.clone(), index))
    }

    pub fn new_mark(
        &mut self,
        sequence: u64,
        profile: Option<Arc<Profile>>,
        in_batch: bool,
    ) -> ze::Result<Mark> {
        let class = EventClass {
            timestamps: profile.is_some(),
            in_batch,
            ..self.class
        };
        Ok(Mark {
            sequence,
            event: self.stashes[stash_of(class)].take()?,
            class,
            profile,
        })
    }

    pub fn recycle(&mut self, mark: Mark) {
        self.stashes[stash_of(mark.class)].give(mark.event);
    }

    /// An empty regular list.
    pub fn take_list(&mut self, context: &ze::Context) -> ze::Result<ze::List> {
        match self.spare_lists.pop() {
            Some(mut list) => list.reset().map(|()| list),
            None => ze::List::regular(context, &self.class.device.driver),
        }
    }

    /// Records a submission, and leaves `marks` empty. The last mark is the submission's end.
    pub fn push(&mut self, marks: &mut Vec<Mark>, list: Option<ze::List>) {
        let fresh = || Arc::new(Marks::new(self.pool.clone()));
        let mut submission = self.spare_marks.pop().unwrap_or_else(fresh);
        let unshared = Arc::get_mut(&mut submission).expect("spare marks are unshared");
        self.lists_running += usize::from(list.is_some());
        unshared.list = list;
        unshared.marks.append(marks);
        self.submissions.push_back(submission);
    }

    /// Keeps `object` until `sequence` is retired.
    pub fn keep(&mut self, sequence: u64, object: Use) {
        self.uses.push_back((sequence, object));
    }

    /// Takes back the events of running commands that no one follows any more. A counter-based event
    /// is only a pointer to a counter, so the device does not miss it. Without this, a host that runs
    /// far ahead of the device would need a driver event for each command in flight.
    #[inline]
    pub fn reclaim(&mut self, interest: &Interest) {
        if self.class.counter_based && self.marked() >= self.next_reclaim {
            self.next_reclaim = self.marked() + RECLAIM_INTERVAL;
            self.thin_out(interest);
        }
    }

    fn thin_out(&mut self, interest: &Interest) {
        let oldest = self.marked().saturating_sub(SPAN).max(self.last_gate);
        let first = self
            .submissions
            .partition_point(|marks| marks.end() <= oldest);
        let mut kept = first;
        let (count, mut last_kept) = (
            self.submissions.len(),
            self.submissions
                .range(..kept)
                .next_back()
                .map_or(self.retired, |marks| marks.end()),
        );
        for index in first..count {
            // A submission keeps its end if that retires a list, or is needed to follow progress.
            if let Some(Marks { marks, list, .. }) = Arc::get_mut(&mut self.submissions[index]) {
                let end = marks.len() - 1;
                let end_stays = end > 0
                    || list.is_some()
                    || index + 1 == count
                    || marks[end].sequence >= last_kept + MARK_INTERVAL;
                let unneeded =
                    |mark: &mut Mark| mark.profile.is_none() && interest.is_released(mark.sequence);
                for mark in marks.extract_if(..end + usize::from(!end_stays), unneeded) {
                    self.stashes[stash_of(mark.class)].give(mark.event);
                }
            }
            if let Some(end) = self.submissions[index].marks.last() {
                last_kept = end.sequence;
                self.submissions.swap(kept, index);
                kept += 1;
            }
        }
        self.spare_marks.extend(
            self.submissions
                .drain(kept..)
                .take(SPARE_MARKS.saturating_sub(self.spare_marks.len())),
        );
    }

    /// Lets go of what the commands up to `completed` own, at most `budget` submissions and objects.
    pub fn retire(&mut self, completed: u64, budget: usize) {
        for _ in 0..budget {
            let Some(submission) = self
                .submissions
                .pop_front_if(|marks| marks.end() <= completed)
            else {
                break;
            };
            self.retire_submission(submission);
        }
        for _ in 0..budget {
            let Some((_, object)) = self
                .uses
                .pop_front_if(|(sequence, _)| *sequence <= completed)
            else {
                break;
            };
            match object {
                Use::Kernel(kernel) => self.discard(kernel),
                Use::List(list) => self.garbage.push(Box::new(list)),
                Use::Object(object) => self.garbage.push(Box::new(object)),
                Use::Wait(Signal::Marked(marks, _)) => self.discard(marks),
                Use::Wait(Signal::Own(event)) => self.discard(event),
            }
        }
        let unretired = [
            self.submissions.front().map(|marks| marks.end()),
            self.uses.front().map(|entry| entry.0),
        ];
        self.retired = unretired
            .into_iter()
            .flatten()
            .fold(completed, |retired, next| retired.min(next - 1));
    }

    /// Copies out the timestamps of complete commands in a submission that is still running.
    pub fn record_profiles(&self, completed: u64) {
        if let Some(running) = self.submissions.front() {
            record_profiles(
                running
                    .marks
                    .iter()
                    .take_while(|mark| mark.sequence <= completed),
            );
        }
    }

    fn retire_submission(&mut self, mut submission: Arc<Marks>) {
        record_profiles(&submission.marks);
        if self.imported {
            // The list may go before these events do. A query makes them forget it.
            for mark in &submission.marks {
                let _ = mark.event.is_complete();
            }
        }
        self.lists_running -= usize::from(submission.list.is_some());
        let Some(unshared) = Arc::get_mut(&mut submission) else {
            return self.discard(submission);
        };
        self.spare_lists.extend(unshared.list.take());
        unshared.marks.drain(..).for_each(|mark| self.recycle(mark));
        if self.spare_marks.len() < SPARE_MARKS {
            self.spare_marks.push(submission);
        }
    }

    fn discard<T: Send + 'static>(&mut self, object: Arc<T>) {
        if let Some(last) = Arc::into_inner(object) {
            self.garbage.push(Box::new(last));
        }
    }

    pub fn statistics(&self) -> Statistics {
        let mut total = Statistics::default();
        self.stashes
            .iter()
            .for_each(|stash| total += stash.statistics());
        total
    }
}

fn stash_of(class: EventClass) -> usize {
    2 * usize::from(class.timestamps) + usize::from(class.in_batch)
}

fn record_profiles<'a>(complete: impl IntoIterator<Item = &'a Mark>) {
    for mark in complete {
        if let Some(profile) = mark
            .profile
            .as_ref()
            .filter(|profile| Arc::strong_count(profile) > 1)
        {
            profile.record(&mark.event);
        }
    }
}
