//! Events. A command's event is only a place on its queue's timeline, and owns no driver event.

mod marks;
mod pool;

use std::sync::{Arc, OnceLock};
use std::time::Duration;

pub(crate) use marks::{Mark, Marks, Profile, Signal};
pub(crate) use pool::{EventClass, EventPool, Stash};

use crate::queue::{Timeline, wait_patiently};
use crate::{Context, Error, Result, ze};

pub struct Event(pub(crate) Origin);

pub(crate) enum Origin {
    Command(CommandEvent),
    /// A native event, which the application signals.
    Imported(Arc<ze::Event>),
}

pub(crate) struct CommandEvent {
    pub timeline: Arc<Timeline>,
    pub sequence: u64,
    pub profile: Option<Arc<Profile>>,
    /// Where the command takes several steps, the profile of the first.
    pub first_step: Option<Arc<Profile>>,
    /// Keeps the handle that was handed out valid for as long as this event lives.
    exported: OnceLock<Box<Signal>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Submitted,
    Complete,
}

/// Nanoseconds on the device's clock.
#[derive(Clone, Copy, Debug)]
pub struct Times {
    pub queued: u64,
    pub start: u64,
    pub end: u64,
}

impl Event {
    #[inline]
    pub(crate) fn of_command(
        timeline: Arc<Timeline>,
        sequence: u64,
        profile: Option<Arc<Profile>>,
    ) -> Self {
        Self(Origin::Command(CommandEvent {
            timeline,
            sequence,
            profile,
            first_step: None,
            exported: OnceLock::new(),
        }))
    }

    pub fn import(context: &Context, native: ze::Native) -> Self {
        Self(Origin::Imported(Arc::new(ze::Event::import(
            &context.shared.driver,
            native,
        ))))
    }

    pub fn complete(context: &Context) -> Result<Self> {
        Ok(Self(Origin::Imported(signalled(&context.shared.driver)?)))
    }

    /// An error means that the command has failed, or the query.
    pub fn status(&self) -> Result<Status> {
        let complete = match &self.0 {
            Origin::Command(event) => event.timeline.is_complete(event.sequence)?,
            Origin::Imported(event) => event.is_complete()?,
        };
        Ok(if complete {
            Status::Complete
        } else {
            Status::Submitted
        })
    }

    /// Sends the command to the driver, if it is held back.
    pub fn submit(&self) {
        if let Origin::Command(event) = &self.0 {
            event.timeline.submit_through(event.sequence);
        }
    }

    pub fn wait(&self) -> Result<()> {
        match &self.0 {
            Origin::Command(event) => event.timeline.wait_for(event.sequence),
            Origin::Imported(event) => {
                Ok(wait_patiently(Duration::MAX, |timeout| event.wait(timeout)).map(drop)?)
            }
        }
    }

    /// Waits for the command first.
    pub fn times(&self) -> Result<Times> {
        let Origin::Command(CommandEvent {
            timeline,
            sequence,
            profile: Some(last),
            first_step,
            ..
        }) = &self.0
        else {
            return Err(Error::NotProfiled);
        };
        timeline.wait_for(*sequence)?;
        if !last.is_recorded() {
            timeline.retire_all();
        }
        let times = last.times(timeline.device)?;
        match first_step {
            Some(first) => Ok(Times {
                end: times.end,
                ..first.times(timeline.device)?
            }),
            None => Ok(times),
        }
    }

    /// A driver event that completes when this one does.
    pub fn native(&self) -> Result<usize> {
        let event = match &self.0 {
            Origin::Command(event) => event,
            Origin::Imported(event) => return Ok(event.native()),
        };
        if let Some(signal) = event.exported.get() {
            return Ok(signal.event().native());
        }
        let signal = match event.timeline.signal_for(event.sequence)? {
            Some(signal) => signal,
            // The command's own driver event may be back in the cache.
            None => Signal::Own(signalled(&event.timeline.context.driver)?),
        };
        Ok(event
            .exported
            .get_or_init(|| Box::new(signal))
            .event()
            .native())
    }
}

fn signalled(context: &ze::Context) -> Result<Arc<ze::Event>> {
    let mut event = ze::EventPool::new(context, 1, false)?.event(0)?;
    event.signal()?;
    Ok(Arc::new(event))
}

impl Drop for CommandEvent {
    #[inline]
    fn drop(&mut self) {
        self.timeline.interest.release(self.sequence);
    }
}
