//! The state of a queue that its lock guards.

use std::time::Instant;

use super::alarm::Alarm;
use super::batch::Batch;
use super::cutter::Cutter;
use super::in_flight::InFlight;
use super::pacer::Pacer;
use super::port::Port;
use super::replay::Replay;
use super::wait::Window;
use crate::config::CONFIG;
use crate::context::Shared;
use crate::event::Mark;
use crate::memory::StableMemory;
use crate::{Device, Statistics};

/// Replay changes a burst's first boundaries. This many misses let the new lists be recorded.
const REPLAYING: u8 = 8;

pub struct Lane {
    /// Every command passes through it, batched or not, which keeps them in order.
    pub port: Port,
    /// Whether others send commands to the port too.
    pub shared: bool,
    /// Whether the port records into a driver graph. Then it runs nothing, and cannot be synchronized.
    pub recording: bool,
    /// Whether a later queue may have the port.
    pub reusable: bool,
    pub may_batch: bool,
    pub held: Batch,
    /// Whether `held` is complete. It goes with the next command, so that by then only its last
    /// event is still held in the usual case of each command waiting on the one before.
    pub batch_ended: bool,
    pub pacer: Pacer,
    pub alarm: Alarm,
    pub cutter: Cutter,
    pub replay: Replay,
    /// Counts down from the last list that was reused.
    replaying: u8,
    pub in_flight: InFlight,
    pub window: Window,
    pub stable: StableMemory,
    /// The marks of the submission that is being built.
    pub marks: Vec<Mark>,
    /// The command at which to ask the driver about progress again.
    pub next_poll: u64,
    /// When the application let go of the queue, if it has.
    pub released: Option<Instant>,
    pub counts: Statistics,
}

impl Lane {
    pub fn new(context: &Shared, device: &'static Device, port: Port, immediate: bool) -> Self {
        let shared = port.is_imported();

        Self {
            window: Window::new(port.window()),
            port,
            shared,
            recording: false,
            reusable: true,
            may_batch: !shared
                && !immediate
                && CONFIG.batching
                && device.capabilities().append_lists,
            held: Batch::default(),
            batch_ended: false,
            pacer: Pacer::default(),
            alarm: Alarm::default(),
            cutter: Cutter::default(),
            replay: Replay::new(device),
            replaying: 0,
            in_flight: InFlight::new(&context.events, device, shared),
            stable: StableMemory::default(),
            marks: Vec::new(),
            next_poll: 0,
            released: None,
            counts: Statistics::default(),
        }
    }

    pub fn start_burst(&mut self) {
        self.cutter.start_burst(self.replaying > 0);
    }

    /// About how many nanoseconds it will take to submit the held commands.
    pub fn flush_time(&self) -> u64 {
        self.held.len() as u64 * if self.replaying == REPLAYING { 50 } else { 500 }
    }

    pub fn note_list(&mut self, reused: bool) {
        self.replaying = if reused {
            REPLAYING
        } else {
            self.replaying.saturating_sub(1)
        };
    }

    /// Gives up the submission that is being built.
    pub fn abandon_marks(&mut self) {
        self.marks
            .drain(..)
            .for_each(|mark| self.in_flight.recycle(mark));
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
