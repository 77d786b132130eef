//! Commands are data. Each owns what it uses, and can be submitted any number of times.

use std::sync::Arc;

use crate::clock;
use crate::error::Result;
use crate::event::Event;
use crate::handle::Ref;
use crate::kernel::Launch;
use crate::memory::Allocation;
use crate::opencl;
use crate::signal::{Signal, Times};
use crate::transfer::{RegionCopy, Span};

pub struct Command {
    pub waits: Vec<Ref<Event>>,
    pub operation: Operation,
    pub signal: Option<Ref<Event>>,
}

impl From<Operation> for Command {
    /// A command that waits for no event and signals none.
    fn from(operation: Operation) -> Self {
        Self {
            waits: Vec::new(),
            operation,
            signal: None,
        }
    }
}

impl Command {
    /// The same, ready for the scheduler.
    pub fn alone(operation: Operation) -> Arc<Self> {
        Arc::new(operation.into())
    }
}

pub enum Operation {
    /// Barriers, waits, signals and hints. Every stream runs in order, so they have nothing to do.
    Nothing,
    Launch(Launch),
    Copy {
        to: Span,
        from: Span,
    },
    CopyRegion(RegionCopy),
    Fill {
        to: Span,
        pattern: Box<[u8]>,
    },
    WriteTimestamp(Span),
    /// Writes each event's times as a `ze_kernel_timestamp_result_t`.
    WriteEventTimes(Vec<(Ref<Event>, Span)>),
    Set(Signal),
    Clear(Signal),
    /// Holds freed memory until its turn comes.
    Keep(#[expect(dead_code, reason = "it is held only to be dropped")] Arc<Allocation>),
}

impl Operation {
    /// Does the work on the calling engine, whose OpenCL queue is made at its first launch.
    pub fn run(&self, queue: &mut Option<opencl::Queue>) -> Result {
        match self {
            Self::Nothing | Self::Keep(_) => {}
            Self::Launch(launch) => launch.run(queue)?,
            Self::Copy { to, from } => to.copy_from(from),
            Self::CopyRegion(copy) => copy.run(),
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
            Self::Clear(signal) => signal.clear(),
        }
        Ok(())
    }
}
