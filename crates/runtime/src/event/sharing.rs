//! Events that other processes or native code wait for. Only these reusable events own a driver event.

use std::sync::Arc;

use super::{Event, Origin, Reusable, Status};
use crate::ze::{self, Edges, EventTicket};
use crate::{Context, Device, Error, Order, Queue, Result};

impl Device {
    /// No property tells, so this tries.
    pub fn shares_events(&self) -> bool {
        let attempt = || {
            let context = ze::Context::new(&self.platform.driver)?;
            ze::Event::shareable(&context, &self.driver)?.ticket()
        };
        self.capabilities().counter_events && attempt().is_ok()
    }
}

impl Event {
    /// A reusable event that has tickets.
    pub fn shareable(context: &Context, device: &'static Device) -> Result<Self> {
        let reusable = Reusable::new(context, device, false)?;
        if !device.capabilities().counter_events {
            return Err(Error::Unsupported("sharing events on this driver"));
        }
        let event = ze::Event::shareable(&context.shared.driver, &device.driver)?;
        Ok(Self(Origin::Reusable(Box::new(Reusable {
            shared: Arc::new(event).into(),
            has_tickets: true,
            ..reusable
        }))))
    }

    /// Lets another process wait for the latest signal. `None` for an event that is not shareable.
    pub fn ticket(&self) -> Option<Result<EventTicket>> {
        let Origin::Reusable(reusable) = &self.0 else {
            return None;
        };
        let shared = reusable.shared.get().filter(|_| reusable.has_tickets)?;
        Some(shared.ticket().map_err(Error::from))
    }

    pub fn open_ticket(context: &Context, ticket: EventTicket) -> Result<Self> {
        let event = ze::Event::open(&context.shared.driver, ticket)?;
        Ok(Self(Origin::Imported(Arc::new(event))))
    }
}

impl Reusable {
    /// One driver event for the rest of this event's life, which each later signal reaches too.
    pub(super) fn native(&self) -> Result<usize> {
        if let Some(shared) = self.shared.get() {
            return Ok(shared.native());
        }
        let unsignalled =
            Error::Unsupported("the native handle of a command's event before its buffer has run");
        let &(ref context, device) = self.home.get().ok_or(unsignalled)?;
        if !device.capabilities().counter_events {
            return Err(Error::Unsupported(
                "the native handle of a reusable event on this driver",
            ));
        }
        let event = Arc::new(ze::Event::counter_based(
            &context.driver,
            &device.driver,
            self.timestamps,
        )?);
        // It starts complete. A queue of its own makes it follow a pending signal, and not that queue's later work.
        if let Some(latest) = self.latest()
            && latest.status()? == Status::Submitted
        {
            let queue = Queue::open(context, device, Default::default(), None)?;
            signal(&event, &queue, queue.order([&*latest], false)?)?;
        }
        Ok(self.shared.get_or_init(|| event).native())
    }
}

/// A marker that also signals `shared`. It is never held back, so a ticket made next is for it.
pub(super) fn signal(
    shared: &Arc<ze::Event>,
    queue: &Queue,
    order: Order,
) -> Result<Option<Event>> {
    queue.submit_custom(order, shared.clone(), &|list, Edges { signal, waits }| {
        list.barrier(Edges {
            signal: Some(shared.as_ref().as_ref()),
            waits,
        })?;
        list.barrier(Edges { signal, waits: &[] })
    })
}
