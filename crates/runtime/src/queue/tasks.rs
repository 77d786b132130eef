//! Commands that run the application's code: host tasks, and native commands.

use std::sync::Arc;

use super::graph::Form;
use super::{Order, Queue, Reason};
use crate::context::flush_every_queue;
use crate::event::{EventClass, Mark, Marks, Signal, Stash, Watch};
use crate::ze::Edges;
use crate::{Event, Result, ze};

pub type HostTask = Arc<ze::HostFunction>;

/// An event that goes back to its stash, and with that to the reuse cache.
struct Borrowed(Option<ze::Event>, Stash);

impl Drop for Borrowed {
    fn drop(&mut self) {
        if let Some(event) = self.0.take() {
            self.1.give(event);
        }
    }
}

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
            let earlier = self.flush_to_host()?;
            // Lists may share an engine, so the gated one would block commands that are still held.
            flush_every_queue(Reason::HostGate);
            let opener = gate.clone();
            earlier.watch(
                Watch::Polling,
                Box::new(move |outcome| {
                    if outcome.is_ok() {
                        task.0();
                    }
                    // Only a lost device refuses this twice, and then nothing waits.
                    let _ = opener.event().signal().or_else(|_| opener.event().signal());
                }),
            )?;
            self.marker(Order {
                waits: [gate].into_iter().collect(),
                ..Order::default()
            })
            .map(drop)
        })
    }

    /// A marker after which the host sees what earlier commands wrote, with no wait in the driver.
    /// The signal of a pool's event flushes the device's caches, and a counter-based one's does not.
    fn flush_to_host(&self) -> Result<Event> {
        // With timestamps, only so that it is never reused as a gate. On the B580, the driver makes
        // it counter-based, and after a reset refuses a wait on it.
        let class = EventClass {
            device: self.device(),
            counter_based: false,
            timestamps: true,
        };
        let mut stash = Stash::new(self.timeline.context.events.clone(), class);
        let flushed = Arc::new(Borrowed(Some(stash.take()?), stash));
        let order = Order {
            wants_event: true,
            ..Order::default()
        };
        let marker = self.submit_custom(order, flushed.clone(), &|list, edges| {
            list.barrier(Edges {
                signal: flushed.0.as_ref().map(ze::Event::as_ref),
                waits: edges.waits,
            })?;
            list.barrier(Edges {
                waits: &[],
                ..edges
            })
        })?;
        Ok(marker.expect("an event was asked for"))
    }

    /// An event for the host to signal, which goes back to the reuse cache with its last holder.
    fn gate(&self) -> Result<Signal> {
        let (pool, device) = (&self.timeline.context.events, self.device());
        let event = Stash::new(
            pool.clone(),
            EventClass {
                device,
                counter_based: false,
                timestamps: false,
            },
        )
        .take()?;
        let mut marks = Marks::new(pool.clone(), device, false);
        marks.marks.push(Mark {
            sequence: 0,
            event,
            profile: None,
        });
        Ok(Signal::Marked(Arc::new(marks), 0))
    }
}
