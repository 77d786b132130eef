//! A point in time across all the queues of a context.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Timeline;
use crate::Result;
use crate::context::Shared;

/// The last command of each queue that was busy when the fence was made.
#[derive(Clone)]
pub struct Fence(SmallVec<[(Arc<Timeline>, u64); 2]>);

impl Fence {
    /// Covers held commands, and what others have appended to exported lists.
    pub fn new(context: &Shared) -> Self {
        (context.heap.with_queues(|queues| Self::of_busy(queues))).over_shared_lists()
    }

    /// Covers our own commands alone. This makes no driver call and takes no lock.
    #[inline]
    pub fn of_busy(queues: &[Arc<Timeline>]) -> Self {
        let mut fence = Self(SmallVec::new());
        for queue in queues.iter().filter(|queue| queue.may_be_busy()) {
            fence.0.push((queue.clone(), queue.enqueued()));
        }
        fence
    }

    pub fn of_queue(queue: &Arc<Timeline>) -> Self {
        Self::of_busy(std::slice::from_ref(queue)).over_shared_lists()
    }

    /// Whether others append to one of the queues' lists.
    #[inline]
    pub fn has_shared_lists(&self) -> bool {
        self.0.iter().any(|(queue, _)| queue.is_shared())
    }

    /// Extends the fence over what others have appended.
    pub fn over_shared_lists(mut self) -> Self {
        for (queue, sequence) in &mut self.0 {
            *sequence = queue.fence();
        }
        self
    }

    /// Whether none of the commands is still held back.
    pub fn is_submitted(&self) -> bool {
        (self.0.iter()).all(|(queue, sequence)| queue.submitted() >= *sequence)
    }

    /// Whether the fence will have passed when a later command of `own` starts.
    pub fn has_passed_but_for(&self, own: &Timeline) -> bool {
        (self.0.iter())
            .all(|(queue, sequence)| std::ptr::eq(&**queue, own) || queue.completed() >= *sequence)
    }

    /// By what is already known. This makes no driver call and takes no lock.
    pub fn has_passed(&self) -> bool {
        self.0
            .iter()
            .all(|(queue, sequence)| queue.completed() >= *sequence)
    }

    /// Asks the driver. This submits held commands, and waits for no lock.
    pub fn poll(&self) -> bool {
        self.0
            .iter()
            .all(|(queue, sequence)| queue.is_seen_to_have_ended(*sequence))
    }

    pub fn wait(&self) -> Result<()> {
        self.0
            .iter()
            .for_each(|(queue, sequence)| queue.submit_through(*sequence));
        let waited = self
            .0
            .iter()
            .try_for_each(|(queue, sequence)| queue.wait_for_end(*sequence));
        // A lost device fails the wait, but runs nothing any more.
        if self.has_passed() { Ok(()) } else { waited }
    }
}

impl Timeline {
    #[inline]
    pub fn may_be_busy(&self) -> bool {
        self.completed() < self.enqueued() || self.is_shared()
    }
}
