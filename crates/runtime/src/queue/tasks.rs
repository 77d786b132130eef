//! Commands that run the application's code: host tasks, and native commands.

use std::sync::Arc;

use super::graph::Form;
use super::{Order, Queue, Reason};
use crate::context::flush_every_queue;
use crate::event::{EventClass, Mark, Marks, Signal, Stash};
use crate::{Event, Result, ze};

pub type HostTask = Arc<ze::HostFunction>;

impl Queue {
    /// Makes one command of whatever `body` enqueues or appends.
    pub(super) fn compound(
        &self,
        order: Order,
        body: impl FnOnce() -> Result<()>,
    ) -> Result<Option<Event>> {
        let wants_event = order.wants_event;
        let first = self.marker(Order {
            wants_event: wants_event && self.timeline.options.profiling,
            ..order
        })?;
        // While its event is held, the first marker gets the driver event that times it.
        first.iter().for_each(Event::submit);
        body()?;
        let last = self.marker(Order {
            wants_event,
            ..Order::default()
        })?;
        Ok(last.map(|last| last.starting_at(first.as_ref())))
    }

    /// Runs `append` now. It appends to the queue's native list, in this command's place.
    pub fn native_command(&self, order: Order, append: impl FnOnce()) -> Result<Option<Event>> {
        self.native()?;
        self.compound(order, || {
            append();
            Ok(())
        })
    }

    /// Runs `task` on another thread once earlier commands are complete. Later ones wait for it.
    pub fn host_task(&self, task: HostTask, order: Order) -> Result<Option<Event>> {
        if let Some(recorder) = self.recorder() {
            return recorder.push(&self.timeline, Form::HostTask(task), &[], order);
        }
        self.compound(order, || {
            let gate = self.gate()?;
            let earlier = self
                .marker(Order {
                    wants_event: true,
                    ..Order::default()
                })?
                .expect("an event was asked for");
            // Lists may share an engine, so the gated one would block commands that are still held.
            flush_every_queue(Reason::HostGate);
            let opener = gate.clone();
            earlier.on_end(Box::new(move |outcome| {
                if outcome.is_ok() {
                    task.0();
                }
                // Only a lost device refuses this twice, and then nothing waits.
                let _ = opener.event().signal().or_else(|_| opener.event().signal());
            }))?;
            self.marker(Order {
                waits: [gate].into_iter().collect(),
                ..Order::default()
            })
            .map(drop)
        })
    }

    /// An event for the host to signal, which goes back to the reuse cache with its last holder.
    fn gate(&self) -> Result<Signal> {
        let (pool, device) = (&self.timeline.context.gates, self.device());
        let class = EventClass {
            device,
            counter_based: false,
            timestamps: false,
            in_batch: false,
        };
        let mut marks = Marks::new(pool.clone());
        marks.marks.push(Mark {
            sequence: 0,
            event: Stash::new(pool.clone(), class).take()?,
            class,
            profile: None,
        });
        Ok(Signal::Marked(Arc::new(marks), 0))
    }
}
