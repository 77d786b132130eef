//! Commands are data. Each owns what it uses, and can be submitted any number of times.

use std::sync::{Arc, OnceLock};

use crate::callback::Callback;
use crate::error::Result;
use crate::event::Event;
use crate::external::Semaphore;
use crate::handle::Ref;
use crate::image::Image;
use crate::kernel::Launch;
use crate::life::Life;
use crate::memory::{Allocation, Opening};
use crate::opencl;
use crate::signal::{Signal, Times};
use crate::strict::{self, traps};
use crate::transfer::{RegionCopy, Span};
use crate::{clock, counts};

#[derive(Clone)]
pub struct Command {
    pub waits: Vec<Ref<Event>>,
    pub operation: Arc<Operation>,
    pub signal: Option<Ref<Event>>,
    /// In a strict driver's regular list: what the first submission waited for, and so all later
    /// ones do.
    pub first_waits: Option<OnceLock<Vec<Signal>>>,
}

impl From<Operation> for Command {
    /// A command that waits for no event and signals none.
    fn from(operation: Operation) -> Self {
        Self::new(Vec::new(), operation, None)
    }
}

impl Command {
    pub fn new(
        waits: Vec<Ref<Event>>,
        operation: impl Into<Arc<Operation>>,
        signal: Option<Ref<Event>>,
    ) -> Self {
        Self {
            waits,
            operation: operation.into(),
            signal,
            first_waits: None,
        }
    }

    /// Ties the command's events to a submission that will set `done`, and gives its waits.
    pub fn on_submitted(&self, done: &Signal) -> Vec<Signal> {
        if let Some(stale) = self.first_waits.as_ref().and_then(OnceLock::get) {
            if self.events().any(|event| event.is_counter_based()) {
                traps::spring("a resubmitted list has counter-based events, which are stale");
            }
            return stale.clone();
        }
        // Waits first: a command may wait for the event that it goes on to signal.
        let waits: Vec<_> = self
            .waits
            .iter()
            .map(|event| event.state.capture())
            .collect();
        if let Some(event) = &self.signal {
            event.state.on_submitted(done);
        }
        if let Some(first_waits) = &self.first_waits {
            _ = first_waits.set(waits.clone());
        }
        waits
    }

    fn events(&self) -> impl Iterator<Item = &Ref<Event>> {
        let operands: Vec<_> = match &*self.operation {
            Operation::Reset(event) => vec![event],
            Operation::WriteEventTimes(writes) => writes.iter().map(|write| &write.0).collect(),
            _ => Vec::new(),
        };
        self.waits.iter().chain(&self.signal).chain(operands)
    }

    /// What must last while the command runs. A counter-based event need not: the device refers
    /// only to its list's counter.
    pub fn needs(&self) -> impl Iterator<Item = &Arc<Life>> {
        let code = match &*self.operation {
            Operation::Launch(launch) => Some([launch.kernel.life(), launch.kernel.module.life()]),
            _ => None,
        };
        let events = self.events().filter(|event| !event.is_counter_based());
        let memory = self
            .operation
            .allocations()
            .map(|allocation| &allocation.life);
        events
            .map(Ref::life)
            .chain(memory)
            .chain(self.operation.objects())
            .chain(code.into_iter().flatten())
    }

    /// Checks that the client has destroyed nothing that the command names.
    pub fn expect_intact(&self) {
        if strict::is_on() {
            let counter_based = self.events().filter(|event| event.is_counter_based());
            self.needs()
                .chain(counter_based.map(Ref::life))
                .for_each(|life| life.expect_alive());
        }
    }

    /// A command with no events, ready for the scheduler.
    pub fn alone(operation: Operation) -> Arc<Self> {
        Arc::new(operation.into())
    }
}

pub enum Operation {
    /// Barriers, waits, signals and hints. No command passes them, so they have nothing to do.
    Nothing,
    Launch(Launch),
    Call(Callback),
    Copy {
        to: Span,
        from: Span,
    },
    CapturedCopy(traps::CapturedCopy),
    CopyRegion(RegionCopy),
    /// With the images that own its pixels.
    CopyImage(RegionCopy, Vec<Ref<Image>>),
    /// Each with its value.
    SignalSemaphores(Vec<(Ref<Semaphore>, u64)>),
    AwaitSemaphores(Vec<(Ref<Semaphore>, u64)>),
    Fill {
        to: Span,
        pattern: Box<[u8]>,
    },
    WriteTimestamp(Span),
    /// Writes each event's times as a `ze_kernel_timestamp_result_t`.
    WriteEventTimes(Vec<(Ref<Event>, Span)>),
    Set(Signal),
    Reset(Ref<Event>),
    /// Holds freed memory until its turn comes.
    Keep(#[expect(dead_code, reason = "it is held only to be dropped")] Arc<Allocation>),
}

impl Operation {
    /// Whether it is a kernel, a transfer or a host function. A list that is not in-order may
    /// reorder those.
    pub fn is_work(&self) -> bool {
        !matches!(
            self,
            Self::Nothing
                | Self::WriteTimestamp(_)
                | Self::WriteEventTimes(_)
                | Self::SignalSemaphores(_)
                | Self::AwaitSemaphores(_)
                | Self::Set(_)
                | Self::Reset(_)
                | Self::Keep(_)
        )
    }

    /// The allocations that it names.
    pub fn allocations(&self) -> impl Iterator<Item = &Arc<Allocation>> {
        let pointers = match self {
            Self::Nothing | Self::Call(_) | Self::Set(_) | Self::Reset(_) | Self::Keep(_) => {
                Vec::new()
            }
            Self::Launch(launch) => launch.pointers().collect(),
            Self::Copy { to, from } | Self::CapturedCopy(traps::CapturedCopy { to, from, .. }) => {
                vec![to.start(), from.start()]
            }
            Self::SignalSemaphores(_) | Self::AwaitSemaphores(_) => Vec::new(),
            Self::CopyRegion(copy) | Self::CopyImage(copy, _) => {
                copy.spans().map(Span::start).into()
            }
            Self::Fill { to, .. } | Self::WriteTimestamp(to) => vec![to.start()],
            Self::WriteEventTimes(writes) => writes.iter().map(|write| write.1.start()).collect(),
        };
        pointers
            .into_iter()
            .filter_map(|pointer| pointer.allocation.as_ref())
    }

    /// The images, samplers and semaphores that it names.
    fn objects(&self) -> Vec<&Arc<Life>> {
        match self {
            Self::Launch(launch) => launch.objects().collect(),
            Self::CopyImage(_, images) => images.iter().map(Ref::life).collect(),
            Self::SignalSemaphores(all) | Self::AwaitSemaphores(all) => {
                all.iter().map(|(one, _)| one.life()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn open_memory(&self) -> Result<Vec<Opening>> {
        let resident = match self {
            Self::Launch(launch) => launch.resident_memory(),
            _ => Vec::new(),
        };
        self.allocations()
            .chain(&resident)
            .map(Opening::new)
            .collect()
    }

    /// Does the work on the calling engine, whose OpenCL queue is made at its first launch.
    pub fn run(&self, queue: &mut Option<opencl::Queue>) -> Result {
        let _open = strict::is_on().then(|| self.open_memory()).transpose()?;
        match self {
            Self::Nothing | Self::Keep(_) => {}
            Self::Launch(launch) => launch.run(queue)?,
            Self::Call(function) => {
                strict::call::as_host_function(|| function.call());
                counts::EXECUTED_HOST_FUNCTIONS.add(1);
            }
            Self::Copy { to, from } => to.copy_from(from),
            Self::CapturedCopy(copy) => copy.run(),
            Self::CopyRegion(copy) | Self::CopyImage(copy, _) => copy.run(),
            Self::SignalSemaphores(all) => all.iter().for_each(|(one, value)| one.signal(*value)),
            Self::AwaitSemaphores(all) => all.iter().for_each(|(one, value)| one.wait(*value)),
            Self::Fill { to, pattern } => to.fill(pattern),
            Self::WriteTimestamp(to) => to.write(&clock::device_ticks().to_ne_bytes()),
            Self::WriteEventTimes(events) => {
                for (event, to) in events {
                    let Times { start, end } = event.state.capture().times().unwrap_or_default();
                    to.write(
                        [start, end, start, end]
                            .map(u64::to_ne_bytes)
                            .as_flattened(),
                    );
                }
            }
            Self::Set(signal) => signal.set(Times::now()),
            Self::Reset(event) => event.state.settable()?.clear(),
        }
        Ok(())
    }
}
