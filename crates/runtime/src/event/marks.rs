//! The driver events by which the host, and other queues, follow a timeline.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::{EventClass, EventPool};
use crate::clock::Moment;
use crate::{Device, Error, Result, Times, ze};

/// A driver event that signals when the commands up to `sequence` are complete.
pub struct Mark {
    pub sequence: u64,
    pub event: ze::Event,
    pub class: EventClass,
    /// Present exactly if the event records timestamps.
    pub profile: Option<Arc<Profile>>,
}

/// The marks of one submission, in order. The last is its end.
///
/// The queue recycles these when it retires the submission. If a [`Signal`] still pins them then,
/// the last holder returns the events to the pool instead.
pub struct Marks {
    pub marks: Vec<Mark>,
    /// A counter-based event points into its regular list, so the list lives as long.
    pub list: Option<ze::List>,
    pool: Arc<EventPool>,
}

impl Marks {
    pub fn new(pool: Arc<EventPool>) -> Self {
        Self {
            marks: Vec::new(),
            list: None,
            pool,
        }
    }

    pub fn end(&self) -> u64 {
        self.marks.last().map_or(0, |mark| mark.sequence)
    }
}

impl Drop for Marks {
    fn drop(&mut self) {
        for mark in self.marks.drain(..) {
            self.pool.give(mark.class, [mark.event]);
        }
    }
}

/// A driver event that is safe from reuse while this lives.
#[derive(Clone)]
pub enum Signal {
    Marked(Arc<Marks>, usize),
    Own(Arc<ze::Event>),
}

impl Signal {
    pub fn event(&self) -> &ze::Event {
        match self {
            Self::Marked(marks, index) => &marks.marks[*index].event,
            Self::Own(event) => event,
        }
    }

    /// Intel's driver spins in a query of a timed counter-based event, for up to five seconds.
    pub fn is_complete(&self) -> ze::Result<bool> {
        match self {
            Self::Marked(marks, index) if marks.marks[*index].class.timestamps => {
                self.event().wait(Duration::ZERO)
            }
            _ => self.event().is_complete(),
        }
    }

    /// How far its timeline has got when it signals.
    pub fn sequence(&self) -> u64 {
        match self {
            Self::Marked(marks, index) => marks.marks[*index].sequence,
            Self::Own(_) => 0,
        }
    }
}

/// A command's timestamps, copied out of its driver event before that is reused.
pub struct Profile {
    enqueued: Moment,
    stamps: OnceLock<ze::Result<ze::Timestamps>>,
}

impl Profile {
    pub fn start(device: &Device) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            enqueued: device.clock.stamp(&device.driver)?,
            stamps: OnceLock::new(),
        }))
    }

    pub fn record(&self, complete: &ze::Event) {
        self.stamps.get_or_init(|| complete.timestamps());
    }

    pub fn is_recorded(&self) -> bool {
        self.stamps.get().is_some()
    }

    pub fn times(&self, device: &Device) -> Result<Times> {
        Ok(device.clock.times(
            self.enqueued,
            (*self.stamps.get().ok_or(Error::NotProfiled)?)?,
        ))
    }
}
