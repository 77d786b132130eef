//! Queues. Each runs its commands in order on one immediate list, which also satisfies an
//! out-of-order queue, and makes dependencies and barriers within a queue free.

mod alarm;
mod batch;
mod command;
mod cutter;
mod digest;
mod fence;
mod fill;
mod flush;
mod graph;
mod in_flight;
mod interest;
mod lane;
mod pacer;
mod port;
mod progress;
mod relay;
mod replay;
mod submit;
mod tasks;
mod timeline;
mod transfer;
mod upkeep;
mod wait;

use std::sync::Arc;

use command::{Command, Plain};
pub(crate) use digest::{Digest, mix};
pub(crate) use fence::Fence;
pub use graph::{Executable, HeldEvent, Recorder, StepEvents};
use lane::Lane;
pub use port::NativeQueue;
pub(crate) use port::Port;
use smallvec::SmallVec;
pub(crate) use submit::{Reason, Verdict};
pub(crate) use timeline::Timeline;
pub use transfer::Rect;
pub(crate) use wait::wait_patiently;

use crate::context::{every_context, flush_every_queue};
use crate::event::{Origin, Signal};
use crate::{Arguments, Context, Device, Error, Event, Kernel, Range3, Result, ze};

#[derive(Clone, Copy, Debug, Default)]
pub struct QueueOptions {
    pub profiling: bool,
    /// Whether each command is to reach the driver before its enqueue returns.
    pub immediate: bool,
    pub engine: ze::Engine,
}

/// Dropping a queue submits its commands, and does not wait for them.
pub struct Queue {
    pub(crate) timeline: Arc<Timeline>,
}

/// An object that a command needs until it is complete.
pub type Keep = Arc<dyn std::any::Any + Send + Sync>;

/// What a command waits for beyond its own queue, and whether it gets an event.
#[derive(Default)]
pub struct Order {
    waits: SmallVec<[Signal; 2]>,
    keeps: Vec<Keep>,
    wants_event: bool,
    timestamps: bool,
}

impl Order {
    /// Times the command even if its queue does not profile.
    pub fn with_timestamps(self) -> Self {
        Self {
            timestamps: true,
            ..self
        }
    }
}

impl Queue {
    /// `native` is used instead of a new immediate list.
    pub fn new(
        context: &Context,
        device: &'static Device,
        options: QueueOptions,
        native: Option<NativeQueue<ze::Native>>,
    ) -> Result<Self> {
        Self::open(&context.shared, device, options, native)
    }

    pub(crate) fn open(
        context: &Arc<crate::context::Shared>,
        device: &'static Device,
        options: QueueOptions,
        native: Option<NativeQueue<ze::Native>>,
    ) -> Result<Self> {
        context.check_device(device)?;
        let port = match native {
            Some(native) => Port::import(&context.driver, device, native),
            None => Port::List(context.take_list(device, options.engine)?),
        };
        let lane = Lane::new(context, device, port, options.immediate);
        let timeline = Arc::new(Timeline::new(context.clone(), device, options, Some(lane)));
        context.add_queue(timeline.clone());
        Ok(Self { timeline })
    }

    pub fn device(&self) -> &'static Device {
        self.timeline.device
    }

    /// Prepares the wait list of this queue's next command, and submits the commands that it names.
    #[inline]
    pub fn order<'a>(
        &self,
        after: impl IntoIterator<Item = &'a Event, IntoIter: Clone>,
        wants_event: bool,
    ) -> Result<Order> {
        let mut order = Order {
            wants_event,
            ..Order::default()
        };
        let after = after.into_iter();
        // Joining a capture changes what the other waits mean.
        for event in after.clone() {
            match &event.0 {
                Origin::Recorded(step) => self.join(&step.recorder)?,
                Origin::Imported(event) => self.join_by_handle(event)?,
                Origin::Command(_) | Origin::Reusable(_) => {}
            }
        }
        for event in after {
            match &event.0 {
                Origin::Command(own)
                    if Arc::ptr_eq(&own.timeline, &self.timeline)
                        && self.timeline.check_live().is_ok() => {}
                _ => order.waits.extend(self.signal_of(event)?),
            }
        }
        Ok(order)
    }

    fn signal_of(&self, event: &Event) -> Result<Option<Signal>> {
        match &event.0 {
            Origin::Recorded(step) => self.join(&step.recorder).map(|()| None),
            Origin::Reusable(event) => event
                .latest()
                .map_or(Ok(None), |latest| self.signal_of(&latest)),
            // Work from before a capture is over before the graph can run.
            Origin::Command(_) if self.recorder().is_some() => event.wait().map(|()| None),
            Origin::Command(own) if Arc::ptr_eq(&own.timeline, &self.timeline) => Ok(None),
            Origin::Command(other) => {
                let signal = if other.timeline.context.driver.native()
                    == self.timeline.context.driver.native()
                {
                    other.timeline.signal_for(other.sequence)
                } else {
                    // A driver event means nothing in another context.
                    event.wait().map(|()| None)
                };
                signal.map_err(|error| match other.timeline.outcome(other.sequence) {
                    Err(Error::Driver(failure)) if failure.is_device_lost() => error,
                    Err(_) => Error::FailedDependency,
                    Ok(()) => error,
                })
            }
            Origin::Imported(gate) => {
                // Lists may share an engine, so a gated one would block commands that are still held.
                flush_every_queue(Reason::HostGate);
                Ok(Some(Signal::Own(gate.clone())))
            }
        }
    }

    #[inline]
    pub fn launch(
        &self,
        kernel: &Kernel,
        range: &Range3,
        arguments: &Arguments,
        mut order: Order,
    ) -> Result<Option<Event>> {
        let _span = crate::trace::span("launch", || kernel.name().unwrap_or_default());
        let kernel = kernel.for_queue(&self.timeline)?;
        arguments.check(kernel)?;
        order.keeps.extend_from_slice(arguments.objects());
        match kernel.shape(range)? {
            Some(shape) => self.timeline.enqueue(
                Command::Launch {
                    kernel,
                    shape,
                    arguments: arguments.words(),
                },
                order,
            ),
            None => match self.recorder() {
                Some(recorder) => recorder.push(
                    &self.timeline,
                    graph::Form::EmptyLaunch,
                    arguments.words(),
                    order,
                ),
                None => self.marker(order),
            },
        }
    }

    /// A command of the caller's own making, which `encode` appends to the immediate list.
    pub fn submit_custom(
        &self,
        mut order: Order,
        keep: Keep,
        encode: &dyn Fn(&mut ze::List, ze::Edges) -> ze::Result<()>,
    ) -> Result<Option<Event>> {
        order.keeps.push(keep);
        self.timeline.enqueue(Command::Custom(encode), order)
    }

    /// A command that does nothing. It completes after all earlier ones, and before all later ones start.
    pub fn marker(&self, order: Order) -> Result<Option<Event>> {
        self.timeline.enqueue(Command::Plain(Plain::Marker), order)
    }

    pub fn flush(&self) -> Result<()> {
        self.timeline.flush_quietly(Reason::Requested);
        self.timeline.outcome(u64::MAX)
    }

    pub fn finish(&self) -> Result<()> {
        self.timeline.check_live()?;
        let waited = self.timeline.wait_for_all();
        self.timeline.outcome(u64::MAX).and(waited)
    }

    pub fn is_empty(&self) -> Result<bool> {
        self.timeline.is_empty()
    }

    /// From now on each command reaches the driver before its enqueue returns.
    pub fn native(&self) -> Result<NativeQueue<usize>> {
        let recorder = self.recorder();
        if let Some(recorder) = &recorder {
            recorder.hand_over()?;
        }
        let mut lane = self.timeline.lock().ok_or(Error::NotRecordable)?;
        self.timeline.flush(&mut lane, Reason::NativeHandle)?;
        if !lane.shared {
            // Once the list is shared, only its queue's own calls may add a mark.
            self.timeline.mark_tail(&mut lane)?;
        }
        self.timeline.share(&mut lane);
        let native = lane.port.native();
        drop(lane);
        // The caller may append a wait that only the host can end.
        flush_every_queue(Reason::HostGate);
        recorder.map_or(Ok(()), |recorder| recorder.include_list(&self.timeline))?;
        Ok(native)
    }
}

impl Device {
    /// Waits for the commands of every queue on this device and its sub-devices, in every context.
    pub fn wait(&'static self) -> Result<()> {
        flush_every_queue(Reason::Finish);
        let queues = every_context()
            .into_iter()
            .flat_map(|context| context.queue_snapshot());
        queues
            .filter(|queue| queue.device.lineage().any(|device| device == self))
            .try_for_each(|queue| {
                let waited = if queue.is_shared() {
                    queue.wait_for_end(queue.fence())
                } else {
                    queue.wait_for_all()
                };
                waited.and(queue.outcome(u64::MAX))
            })
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if let Some(recorder) = self.recorder() {
            recorder.leave(&self.timeline);
        }
        self.timeline.release();
    }
}
