//! Graphs: commands that are recorded once, and submitted many times.
//!
//! A recording queue hands its commands to a [`Recorder`] instead of the driver. The order in which
//! they arrive satisfies every dependency between them, so a graph runs them in that order.

mod encoding;
mod events;
mod executable;
mod handover;
mod step;

use std::ffi::{CStr, OsStr};
use std::fmt::Write;
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock, Weak};

pub use events::{HeldEvent, StepEvents};
pub use executable::Executable;
use handover::DriverGraph;
use parking_lot::Mutex;
use smallvec::SmallVec;
pub(super) use step::Form;
use step::{Step, Steps};

use super::command::{Command, Plain};
use super::{Keep, Order, Queue, QueueOptions, Timeline};
use crate::event::{Origin, RecordedEvent};
use crate::ze::{self, Address, Edges};
use crate::{Buffer, Context, Device, Error, Event, Result};

#[derive(Default)]
pub struct Recorder {
    /// Whatever the recorder's owner needs to find from a capturing queue.
    pub owner: std::sync::atomic::AtomicUsize,
    state: Mutex<Recorded>,
}

#[derive(Default)]
struct Recorded {
    /// First, since it names what the other fields keep alive.
    driver: Option<DriverGraph>,
    steps: Steps,
    /// The step that the next launch replaces, and whether it inherits that one's arguments.
    replacing: Option<(usize, bool)>,
    keeps: Vec<Keep>,
    /// They migrate when the graph is submitted. The flag is whether it writes them.
    buffers: Vec<(Buffer, bool)>,
    /// The queues that record now. The first began the capture, and the others joined by waiting.
    queues: Vec<Weak<Timeline>>,
}

impl Recorded {
    /// A native event means something only to the driver.
    #[inline]
    fn take_waits(&mut self, queue: &Arc<Timeline>, order: &mut Order) -> Result<()> {
        if order.waits.is_empty() {
            return Ok(());
        }
        let waits: SmallVec<[_; 4]> = (order.waits.iter())
            .map(|wait| wait.event().as_ref())
            .collect();
        let edges = Edges {
            waits: &waits,
            signal: None,
        };
        (self.hand_over()?).send(queue, &Command::Plain(Plain::Marker), edges)?;
        drop(waits);
        self.keeps.push(Arc::new(std::mem::take(&mut order.waits)));
        Ok(())
    }
}

impl Recorder {
    /// This leaves out what only the driver has recorded.
    pub fn step_count(&self) -> usize {
        self.state.lock().steps.len()
    }

    pub fn is_empty(&self) -> Result<bool> {
        let state = self.state.lock();
        match &state.driver {
            Some(driver) if state.steps.is_empty() => Ok(driver.graph.is_empty()?),
            _ => Ok(state.steps.is_empty()),
        }
    }

    pub fn is_handed_over(&self) -> bool {
        self.state.lock().driver.is_some()
    }

    /// Makes the one launch that `launch` records take the place of the step at `index`. With
    /// `inherit`, it takes the arguments that it lacks from that one.
    pub fn replace<E>(
        &self,
        index: usize,
        inherit: bool,
        launch: impl FnOnce() -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        self.state.lock().replacing = Some((index, inherit));
        launch().inspect_err(|_| self.state.lock().replacing = None)
    }

    /// Writes the graph in Graphviz's language.
    pub fn dump(&self, path: &CStr) -> Result<()> {
        let state = self.state.lock();
        if let Some(driver) = &state.driver {
            return Ok(driver.graph.dump(path)?);
        }
        let mut dot = String::from("digraph {\n");
        for (index, step) in state.steps.iter().enumerate() {
            _ = writeln!(dot, "  {index} [label=\"{}\"];", step.form.name());
            if index > 0 {
                _ = writeln!(dot, "  {} -> {index};", index - 1);
            }
        }
        std::fs::write(OsStr::from_bytes(path.to_bytes()), dot + "}\n")
            .map_err(|error| Error::Write(error.kind()))
    }

    pub(crate) fn use_buffer(&self, buffer: &Buffer, writes: bool) {
        self.state.lock().buffers.push((buffer.clone(), writes));
    }

    pub(super) fn keep<T: Send + Sync + 'static>(&self, object: Arc<T>) -> Arc<T> {
        self.state.lock().keeps.push(object.clone());
        object
    }

    pub(super) fn push(
        self: &Arc<Self>,
        queue: &Arc<Timeline>,
        form: Form,
        arguments: &[u64],
        order: Order,
    ) -> Result<Option<Event>> {
        self.add(queue, order, |state| {
            if let Some(driver) = &mut state.driver {
                driver.send_step(
                    queue,
                    Step {
                        form: &form,
                        arguments,
                    },
                )?;
            }
            match state.replacing.take() {
                Some((index, inherit)) => state.steps.replace(index, form, arguments, inherit),
                None => state.steps.push(form, arguments),
            }
            Ok(())
        })
    }

    pub(super) fn record(
        self: &Arc<Self>,
        queue: &Arc<Timeline>,
        command: &Command,
        order: Order,
    ) -> Result<Option<Event>> {
        match Form::of(command) {
            Some((form, arguments)) => self.push(queue, form, arguments, order),
            None => self.add(queue, order, |state| {
                state.hand_over()?.send(queue, command, Edges::default())
            }),
        }
    }

    fn add(
        self: &Arc<Self>,
        queue: &Arc<Timeline>,
        mut order: Order,
        add: impl FnOnce(&mut Recorded) -> Result<()>,
    ) -> Result<Option<Event>> {
        let mut state = self.state.lock();
        state.take_waits(queue, &mut order)?;
        add(&mut state)?;
        state.keeps.extend(order.keeps);
        Ok(order.wants_event.then(|| {
            Event(Origin::Recorded(RecordedEvent {
                recorder: Arc::downgrade(self),
                exported: OnceLock::new(),
            }))
        }))
    }

    fn attach(self: &Arc<Self>, timeline: &Arc<Timeline>) -> Result<()> {
        if !timeline.has_list {
            return Err(Error::NotRecordable);
        }
        let mut state = self.state.lock();
        match state.queues.first().and_then(Weak::upgrade) {
            Some(first) if !Arc::ptr_eq(&first.context, &timeline.context) => {
                return Err(Error::ForeignContext);
            }
            Some(first) if first.device != timeline.device => return Err(Error::ForeignDevice),
            _ => {}
        }
        match &mut *timeline.recorder.lock() {
            Some(same) if Arc::ptr_eq(same, self) => return Ok(()),
            Some(_) => return Err(Error::CaptureState),
            none => *none = Some(self.clone()),
        }
        timeline.recording.store(true, Ordering::Relaxed);
        state.queues.push(Arc::downgrade(timeline));
        // What others append to the driver's list would run at once, and be missing from the graph.
        if timeline.is_shared() || state.driver.is_some() {
            let handed = state.hand_over().map(drop);
            return handed.inspect_err(|_| {
                state.queues.pop();
                timeline.stop_recording();
            });
        }
        Ok(())
    }

    /// Ends the capture on every queue.
    pub fn stop(&self) -> Result<()> {
        let mut state = self.state.lock();
        let ended = state
            .driver
            .as_mut()
            .map_or(Ok(()), DriverGraph::end_capture);
        let queues = std::mem::take(&mut state.queues);
        drop(state);
        queues
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|queue| queue.stop_recording());
        ended
    }

    /// For a queue that is released. The capture ends if the driver records from its list.
    pub(super) fn leave(&self, queue: &Timeline) {
        let records =
            (self.state.lock().driver.as_ref()).is_some_and(|driver| driver.records(queue));
        if records && let Err(error) = self.stop() {
            log::warn!("a queue was released during its capture: {error}");
        }
        (self.state.lock().queues).retain(|other| !std::ptr::eq(other.as_ptr(), queue));
        queue.stop_recording();
    }

    fn is_active(&self) -> bool {
        !self.state.lock().queues.is_empty()
    }
}

impl Timeline {
    #[inline]
    pub(super) fn recorder(&self) -> Option<Arc<Recorder>> {
        self.recording
            .load(Ordering::Relaxed)
            .then(|| self.recorder.lock().clone())
            .flatten()
    }

    fn stop_recording(&self) {
        self.recording.store(false, Ordering::Relaxed);
        self.recorder.lock().take();
    }

    /// For calls that make no sense while commands are only recorded.
    pub(crate) fn check_live(&self) -> Result<()> {
        if self.recording.load(Ordering::Relaxed) {
            Err(Error::NotRecordable)
        } else {
            Ok(())
        }
    }
}

impl Queue {
    /// A queue that only ever records. It has no driver objects.
    pub fn recording(
        context: &Context,
        device: &'static Device,
        recorder: &Arc<Recorder>,
    ) -> Result<Self> {
        context.shared.check_device(device)?;
        let timeline = Arc::new(Timeline::new(
            context.shared.clone(),
            device,
            QueueOptions::default(),
            None,
        ));
        recorder.attach(&timeline)?;
        Ok(Self { timeline })
    }

    pub fn begin_capture(&self, recorder: &Arc<Recorder>) -> Result<()> {
        if self.timeline.recorder().is_some() || recorder.is_active() {
            return Err(Error::CaptureState);
        }
        recorder.attach(&self.timeline)
    }

    /// Where this queue's commands go, if it is capturing.
    pub fn recorder(&self) -> Option<Arc<Recorder>> {
        self.timeline.recorder()
    }

    /// Runs `enqueue` with a copy of `bytes` that lasts as long as its commands can run.
    pub(super) fn with_staged(
        &self,
        bytes: &[u8],
        enqueue: impl FnOnce(Address) -> Result<Option<Event>>,
    ) -> Result<Option<Event>> {
        match self.recorder() {
            Some(recorder) => enqueue(recorder.keep(Arc::new(bytes.to_vec())).as_ptr() as Address),
            None => self
                .timeline
                .context
                .with_staged(&self.timeline, bytes, enqueue),
        }
    }

    /// As `join`, for a captured event whose native handle has come back as an imported event.
    pub(super) fn join_by_handle(&self, event: &ze::Event) -> Result<()> {
        let queues = self.timeline.context.queue_snapshot();
        (queues.iter().filter_map(|queue| queue.recorder()))
            .find(|recorder| recorder.has_event(event))
            .map_or(Ok(()), |recorder| recorder.attach(&self.timeline))
    }

    /// A wait on a command of a running capture makes this queue part of it.
    pub(super) fn join(&self, recorder: &Weak<Recorder>) -> Result<()> {
        recorder
            .upgrade()
            .filter(|recorder| recorder.is_active())
            .map_or(Ok(()), |recorder| recorder.attach(&self.timeline))
    }
}
