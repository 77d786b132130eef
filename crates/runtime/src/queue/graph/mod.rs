//! Graphs: commands that are recorded once, and submitted many times.
//!
//! A recording queue hands its commands to a [`Recorder`] instead of the driver. The order in which
//! they arrive satisfies every dependency between them, so a graph runs them in that order.

mod executable;

use std::fmt::Write;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Weak};

pub use executable::Executable;
use parking_lot::Mutex;

use super::command::{Command, Plain};
use super::tasks::HostTask;
use super::{Keep, Order, Queue, QueueOptions, Timeline};
use crate::event::Origin;
use crate::program::{DeviceKernel, Shape, inherit_arguments};
use crate::ze::Address;
use crate::{Buffer, Context, Device, Error, Event, Result};

/// A command that owns what it uses.
#[derive(Clone)]
pub(super) enum Step {
    Launch {
        kernel: Arc<DeviceKernel>,
        shape: Shape,
        arguments: Vec<u64>,
    },
    /// It does nothing, but an update may give it a range and keep its arguments.
    EmptyLaunch(Vec<u64>),
    Fill {
        to: Address,
        size: usize,
        pattern: Vec<u8>,
    },
    Plain(Plain),
    HostTask(HostTask),
}

impl Step {
    /// `None` for a host task, which is no command of the driver's.
    fn command(&self) -> Option<Command<'_>> {
        Some(match *self {
            Self::Launch {
                ref kernel,
                shape,
                ref arguments,
            } => Command::Launch {
                kernel,
                shape,
                arguments,
            },
            Self::Fill {
                to,
                size,
                ref pattern,
            } => Command::Fill { to, size, pattern },
            Self::Plain(plain) => Command::Plain(plain),
            Self::EmptyLaunch(_) => Command::Plain(Plain::Marker),
            Self::HostTask(_) => return None,
        })
    }

    fn arguments(&mut self) -> Option<&mut Vec<u64>> {
        match self {
            Self::Launch { arguments, .. } | Self::EmptyLaunch(arguments) => Some(arguments),
            _ => None,
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Launch { .. } | Self::EmptyLaunch(_) => "kernel",
            Self::Fill { .. } => "fill",
            Self::Plain(Plain::Marker) => "barrier",
            Self::Plain(Plain::Copy { .. } | Plain::CopyRegion { .. }) => "copy",
            Self::Plain(Plain::Prefetch { .. } | Plain::Advise { .. }) => "memory hint",
            Self::HostTask(_) => "host task",
        }
    }
}

#[derive(Default)]
pub struct Recorder {
    /// Whatever the recorder's owner needs to find from a capturing queue.
    pub owner: std::sync::atomic::AtomicUsize,
    state: Mutex<Recorded>,
}

#[derive(Default)]
struct Recorded {
    steps: Vec<Step>,
    keeps: Vec<Keep>,
    /// They migrate when the graph is submitted. The flag is whether it writes them.
    buffers: Vec<(Buffer, bool)>,
    /// The queues that record now. The first began the capture, and the others joined by waiting.
    queues: Vec<Weak<Timeline>>,
}

impl Recorder {
    pub fn len(&self) -> usize {
        self.state.lock().steps.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Moves the last step, a launch, over the one at `index`. With `inherit`, it takes the arguments
    /// that it lacks from that one.
    pub fn replace_with_last(&self, index: usize, inherit: bool) {
        let steps = &mut self.state.lock().steps;
        let mut old = steps.swap_remove(index);
        if let (true, Some(old), Some(new)) = (inherit, old.arguments(), steps[index].arguments()) {
            inherit_arguments(old, new);
        }
    }

    /// The steps in Graphviz's language.
    pub fn to_dot(&self) -> String {
        let mut dot = String::from("digraph {\n");
        for (index, step) in self.state.lock().steps.iter().enumerate() {
            _ = writeln!(dot, "  {index} [label=\"{}\"];", step.name());
            if index > 0 {
                _ = writeln!(dot, "  {} -> {index};", index - 1);
            }
        }
        dot + "}\n"
    }

    pub(crate) fn use_buffer(&self, buffer: &Buffer, writes: bool) {
        self.state.lock().buffers.push((buffer.clone(), writes));
    }

    pub(super) fn keep<T: Send + Sync + 'static>(&self, object: Arc<T>) -> Arc<T> {
        self.state.lock().keeps.push(object.clone());
        object
    }

    pub(super) fn push(self: &Arc<Self>, step: Step, order: Order) -> Option<Event> {
        let mut state = self.state.lock();
        state.steps.push(step);
        state.keeps.extend(order.keeps);
        order
            .wants_event
            .then(|| Event(Origin::Recorded(Arc::downgrade(self))))
    }

    pub(super) fn record(
        self: &Arc<Self>,
        command: Command,
        order: Order,
    ) -> Result<Option<Event>> {
        let step = match command {
            Command::Launch {
                kernel,
                shape,
                arguments,
            } => Step::Launch {
                kernel: kernel.clone(),
                shape,
                arguments: arguments.to_vec(),
            },
            Command::Fill { to, size, pattern } => Step::Fill {
                to,
                size,
                pattern: pattern.to_vec(),
            },
            Command::Plain(plain) => Step::Plain(plain),
            Command::Custom(_) => return Err(Error::NotRecordable),
        };
        Ok(self.push(step, order))
    }

    fn attach(self: &Arc<Self>, timeline: &Arc<Timeline>) -> Result<()> {
        // What others append to the driver's list would run at once, and be missing from the graph.
        if timeline.is_shared() {
            return Err(Error::NotRecordable);
        }
        let first = self.state.lock().queues.first().and_then(Weak::upgrade);
        match first {
            Some(first) if !Arc::ptr_eq(&first.context, &timeline.context) => {
                return Err(Error::ForeignContext);
            }
            Some(first) if first.device != timeline.device => return Err(Error::ForeignDevice),
            _ => {}
        }
        let mut recorder = timeline.recorder.lock();
        match &*recorder {
            Some(same) if Arc::ptr_eq(same, self) => return Ok(()),
            Some(_) => return Err(Error::CaptureState),
            None => *recorder = Some(self.clone()),
        }
        timeline.recording.store(true, Ordering::Relaxed);
        drop(recorder);
        self.state.lock().queues.push(Arc::downgrade(timeline));
        Ok(())
    }

    /// Ends the capture on every queue.
    pub fn stop(&self) {
        let queues = std::mem::take(&mut self.state.lock().queues);
        for timeline in queues.iter().filter_map(Weak::upgrade) {
            timeline.recording.store(false, Ordering::Relaxed);
            timeline.recorder.lock().take();
        }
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

    /// A wait on a command of a running capture makes this queue part of it.
    pub(super) fn join(&self, recorder: &Weak<Recorder>) -> Result<()> {
        recorder
            .upgrade()
            .filter(|recorder| recorder.is_active())
            .map_or(Ok(()), |recorder| recorder.attach(&self.timeline))
    }
}
