//! Events. A command's event is only a place on its queue's timeline, and owns no driver event.

mod callbacks;
mod marks;
mod pool;
mod sharing;

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

pub(crate) use callbacks::Callbacks;
pub(crate) use marks::{Mark, Marks, Profile, Signal};
pub(crate) use pool::{EventClass, EventPool, Stash};

use crate::queue::{Recorder, Timeline, wait_patiently};
use crate::{Context, Device, Error, Order, Queue, Result, ze};

pub struct Event(pub(crate) Origin);

pub(crate) enum Origin {
    Command(CommandEvent),
    /// A native event, which the application signals.
    Imported(Arc<ze::Event>),
    /// Boxed, so that the handle of a launch's event stays small enough to be recycled.
    Reusable(Box<Reusable>),
    /// A step of a graph. It only orders other steps of the same capture.
    Recorded(RecordedEvent),
}

pub(crate) struct RecordedEvent {
    pub recorder: Weak<Recorder>,
    pub exported: OnceLock<Arc<ze::Event>>,
}

/// Stands for the latest command that was told to signal it, and is complete before the first.
#[derive(Default)]
pub(crate) struct Reusable {
    timestamps: bool,
    latest: parking_lot::Mutex<Option<Arc<Event>>>,
    /// What other processes and native code wait for. It is made when one of them first needs it.
    shared: OnceLock<Arc<ze::Event>>,
    has_tickets: bool,
    /// Where that is made. The first signal tells, if the event's maker did not.
    home: OnceLock<(Arc<crate::context::Shared>, &'static Device)>,
}

impl Reusable {
    fn new(context: &Context, device: &'static Device, timestamps: bool) -> Result<Self> {
        context.shared.check_device(device)?;
        Ok(Self {
            timestamps,
            home: (context.shared.clone(), device).into(),
            ..Self::default()
        })
    }

    pub fn latest(&self) -> Option<Arc<Event>> {
        self.latest.lock().clone()
    }
}

pub(crate) struct CommandEvent {
    pub timeline: Arc<Timeline>,
    pub sequence: u64,
    pub profile: Option<Arc<Profile>>,
    /// Where the command takes several steps, the profile of the first.
    first_step: Option<Arc<Profile>>,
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

    /// Makes this command's times begin where those of `first` do.
    pub(crate) fn starting_at(mut self, first: Option<&Self>) -> Self {
        if let (Some(Origin::Command(first)), Origin::Command(last)) =
            (first.map(|first| &first.0), &mut self.0)
        {
            last.first_step = first.profile.clone();
        }
        self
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

    pub fn reusable(timestamps: bool) -> Self {
        Self(Origin::Reusable(Box::new(Reusable {
            timestamps,
            ..Default::default()
        })))
    }

    /// As `reusable`, but it can give its native handle before its first signal.
    pub fn reusable_on(
        context: &Context,
        device: &'static Device,
        timestamps: bool,
    ) -> Result<Self> {
        Reusable::new(context, device, timestamps).map(|event| Self(Origin::Reusable(event.into())))
    }

    #[inline]
    pub fn is_reusable(&self) -> bool {
        matches!(self.0, Origin::Reusable(_))
    }

    /// Enqueues a marker that signals this reusable event. `order` asks for an event.
    /// Its times begin with those of `start`.
    pub fn signal_again(&self, queue: &Queue, order: Order, start: Option<&Self>) -> Result<()> {
        let Origin::Reusable(reusable) = &self.0 else {
            return Err(Error::NotReusable);
        };
        (reusable.home).get_or_init(|| (queue.timeline.context.clone(), queue.device()));
        let order = if reusable.timestamps {
            order.with_timestamps()
        } else {
            order
        };
        let marker = match reusable.shared.get() {
            Some(shared) => sharing::signal(shared, queue, order),
            None => queue.marker(order),
        }?;
        let marker = marker.map(|marker| Arc::new(marker.starting_at(start)));
        let previous = std::mem::replace(&mut *reusable.latest.lock(), marker);
        drop(previous);
        Ok(())
    }

    /// An error means that the command has failed, or the query.
    pub fn status(&self) -> Result<Status> {
        let complete = match &self.0 {
            Origin::Command(event) => event.timeline.is_complete(event.sequence)?,
            Origin::Imported(event) => unless_any_is_hung(event.is_complete())?,
            Origin::Reusable(event) => {
                return event
                    .latest()
                    .map_or(Ok(Status::Complete), |latest| latest.status());
            }
            Origin::Recorded(_) => return Err(Error::RecordedEvent),
        };
        Ok(if complete {
            Status::Complete
        } else {
            Status::Submitted
        })
    }

    /// Sends the command to the driver, if it is held back.
    pub fn submit(&self) {
        match &self.0 {
            Origin::Command(event) => event.timeline.submit_through(event.sequence),
            Origin::Reusable(event) => event.latest().iter().for_each(|latest| latest.submit()),
            Origin::Imported(_) | Origin::Recorded(_) => {}
        }
    }

    pub fn wait(&self) -> Result<()> {
        match &self.0 {
            Origin::Command(event) => event.timeline.wait_for(event.sequence),
            Origin::Reusable(event) => event.latest().map_or(Ok(()), |latest| latest.wait()),
            Origin::Recorded(_) => Err(Error::RecordedEvent),
            Origin::Imported(event) => Ok(wait_patiently(Duration::MAX, |timeout| {
                unless_any_is_hung(event.wait(timeout))
            })
            .map(drop)?),
        }
    }

    /// Waits for the command first.
    pub fn times(&self) -> Result<Times> {
        if let Origin::Reusable(event) = &self.0 {
            return event.latest().ok_or(Error::NotProfiled)?.times();
        }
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
            Origin::Reusable(event) => return event.native(),
            Origin::Recorded(step) => return step.native(),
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

impl RecordedEvent {
    fn native(&self) -> Result<usize> {
        if let Some(event) = self.exported.get() {
            return Ok(event.native());
        }
        let recorder = self.recorder.upgrade().ok_or(Error::RecordedEvent)?;
        let event = recorder.native_event()?;
        Ok(self.exported.get_or_init(|| event).native())
    }
}

/// Any device may be the one to signal an imported event.
fn unless_any_is_hung(answer: ze::Result<bool>) -> ze::Result<bool> {
    let devices = crate::platforms()
        .iter()
        .flat_map(|platform| platform.devices());
    devices.fold(answer, |answer, device| device.unless_hung(answer))
}

fn signalled(context: &ze::Context) -> Result<Arc<ze::Event>> {
    let event = ze::EventPool::new(context, 1, false)?.event(0)?;
    event.signal()?;
    Ok(Arc::new(event))
}

impl Drop for CommandEvent {
    #[inline]
    fn drop(&mut self) {
        self.timeline.interest.release(self.sequence);
    }
}
