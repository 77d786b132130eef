//! Events that other processes wait for. Only these reusable events own a driver event.

use std::sync::Arc;

use super::{Event, Origin, Reusable};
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
        context.shared.check_device(device)?;
        if !device.capabilities().counter_events {
            return Err(Error::Unsupported("sharing events on this driver"));
        }
        let event = ze::Event::shareable(&context.shared.driver, &device.driver)?;
        Ok(Self(Origin::Reusable(Reusable {
            timestamps: false,
            latest: Default::default(),
            shared: Some(Arc::new(event)),
        })))
    }

    /// Lets another process wait for the latest signal. `None` for an event that is not shareable.
    pub fn ticket(&self) -> Option<Result<EventTicket>> {
        let Origin::Reusable(reusable) = &self.0 else {
            return None;
        };
        Some(reusable.shared.as_ref()?.ticket().map_err(Error::from))
    }

    pub fn open_ticket(context: &Context, ticket: EventTicket) -> Result<Self> {
        let event = ze::Event::open(&context.shared.driver, ticket)?;
        Ok(Self(Origin::Imported(Arc::new(event))))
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
