//! The state of a queue that its lock guards.

use std::time::Instant;

use super::batch::Batch;
use super::in_flight::InFlight;
use super::pacer::Pacer;
use super::wait::Window;
use crate::context::Shared;
use crate::event::Mark;
use crate::memory::StableMemory;
use crate::{Device, Statistics, ze};

/// Who else appends to the immediate list.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    Private,
    Exported,
    /// The application made the list, so it may be out-of-order.
    Imported,
}

pub struct Lane {
    /// Every command passes through this one list, batched or not, which keeps them in order.
    pub list: ze::List,
    pub sharing: Sharing,
    pub held: Batch,
    pub pacer: Pacer,
    pub in_flight: InFlight,
    pub window: Window,
    pub stable: StableMemory,
    /// The marks of the submission that is being built.
    pub marks: Vec<Mark>,
    /// The command at which to ask the driver about progress again.
    pub next_poll: u64,
    /// Whether the background thread will look at this queue again.
    pub scheduled: bool,
    /// When the application let go of the queue, if it has.
    pub released: Option<Instant>,
    pub counts: Statistics,
}

impl Lane {
    pub fn new(
        context: &Shared,
        device: &'static Device,
        list: ze::List,
        sharing: Sharing,
    ) -> Self {
        let counter_based = device.capabilities().counter_events && sharing != Sharing::Imported;
        Self {
            list,
            sharing,
            held: Batch::default(),
            pacer: Pacer::new(Instant::now()),
            in_flight: InFlight::new(&context.events, device, counter_based),
            window: Window::default(),
            stable: StableMemory::default(),
            marks: Vec::new(),
            next_poll: 0,
            scheduled: false,
            released: None,
            counts: Statistics::default(),
        }
    }

    pub fn statistics(&self, enqueued: u64) -> Statistics {
        let mut total = Statistics {
            commands: enqueued,
            commands_retired: self.in_flight.retired.min(enqueued),
            ..self.counts
        };
        total += self.in_flight.statistics();
        total
    }
}
