//! Events that tie one command of a graph to work outside it.
//!
//! Events in a resubmitted list report stale states, so the graph's lists end around such a command,
//! and each submission enqueues the wait and the signal anew.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Form, Recorder};
use crate::{Event, Queue, Result};

/// An event, kept alive by whatever owns it.
pub type HeldEvent = Arc<dyn AsRef<Event> + Send + Sync>;

/// Each submission reads these as they are then.
pub struct StepEvents {
    pub waits: Mutex<Vec<HeldEvent>>,
    /// A reusable event.
    pub signal: Mutex<Option<HeldEvent>>,
    /// Whether the signal is to give the command's times.
    pub timed: bool,
}

impl Recorder {
    /// Gives `events` to the steps that `record` adds. If that fails, no step is left.
    pub fn with_events<T, E>(
        &self,
        events: &Arc<StepEvents>,
        record: impl FnOnce() -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let before = self.step_count();
        if events.timed || !events.waits.lock().is_empty() {
            self.state
                .lock()
                .steps
                .push(Form::Await(events.clone()), &[]);
        }
        let recorded = record().inspect_err(|_| self.state.lock().steps.truncate(before))?;
        if events.signal.lock().is_some() {
            self.state
                .lock()
                .steps
                .push(Form::Signal(events.clone()), &[]);
        }
        Ok(recorded)
    }
}

impl StepEvents {
    /// Returns the event that times the command's start, if it is timed.
    pub(super) fn enqueue_wait(&self, queue: &Queue) -> Result<Option<Event>> {
        let waits = self.waits.lock().clone();
        let order = queue.order(waits.iter().map(|held| (**held).as_ref()), self.timed)?;
        let start = queue.marker(order.with_timestamps())?;
        // While its event is held, the marker gets the driver event that times it.
        start.iter().for_each(Event::submit);
        Ok(start)
    }

    pub(super) fn enqueue_signal(&self, queue: &Queue, start: Option<Event>) -> Result<()> {
        let signal = self.signal.lock().clone();
        signal.map_or(Ok(()), |held| {
            ((*held).as_ref()).signal_again(queue, queue.order([], true)?, start.as_ref())
        })
    }
}
