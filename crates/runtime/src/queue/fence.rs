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
    pub fn new(context: &Shared) -> Result<Self> {
        let mut busy = SmallVec::<[(Arc<Timeline>, u64); 2]>::new();
        let queues = context.queues.read();
        busy.extend(
            queues
                .iter()
                .filter(|queue| queue.is_shared() || queue.completed() < queue.enqueued())
                .map(|queue| (queue.clone(), 0)),
        );
        drop(queues);
        for (queue, sequence) in &mut busy {
            *sequence = queue.fence()?;
        }
        Ok(Self(busy))
    }

    /// By what is already known. This makes no driver call and takes no lock.
    pub fn has_passed(&self) -> bool {
        self.0
            .iter()
            .all(|(queue, sequence)| queue.completed() >= *sequence)
    }

    /// Asks the driver. This submits held commands.
    pub fn poll(&self) -> bool {
        self.0
            .iter()
            .all(|(queue, sequence)| queue.has_ended(*sequence) == Ok(true))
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
