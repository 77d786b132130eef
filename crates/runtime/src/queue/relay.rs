//! Copies that name the memory of a device that the queue's own cannot reach. They go through the host.

use super::{Order, Queue, QueueOptions, Timeline};
use crate::ze::{Address, MemoryKind};
use crate::{Device, Event, Placement, Result};

/// The half of a relayed copy that a queue is to enqueue.
#[derive(Clone, Copy)]
pub enum Leg {
    ToHost(Address),
    FromHost(Address),
}

impl Order {
    /// Also waits for a command of another queue in the same context.
    pub(crate) fn wait_for(&mut self, other: &Timeline, sequence: u64) -> Result<()> {
        self.waits.extend(other.signal_for(sequence)?);
        Ok(())
    }

    /// Moves the waits to a command that comes first.
    pub(crate) fn take_waits(&mut self) -> Self {
        Self {
            waits: std::mem::take(&mut self.waits),
            ..Self::default()
        }
    }

    fn after(queue: &Queue) -> Result<Self> {
        let mut order = Self::default();
        order.wait_for(&queue.timeline, queue.timeline.enqueued())?;
        Ok(order)
    }
}

impl Queue {
    /// For each address, its device if that is out of reach. `None` if both are within reach.
    #[inline]
    pub(super) fn out_of_reach(
        &self,
        ends: [Address; 2],
    ) -> Result<Option<[Option<&'static Device>; 2]>> {
        let context = &self.timeline.context;
        if context.devices_reach_each_other {
            return Ok(None);
        }
        let owner =
            |address| -> Result<_> {
                let found = context
                    .query(address)?
                    .filter(|found| found.kind == MemoryKind::Device);
                Ok((found.and_then(|found| found.device))
                    .filter(|owner| !self.device().reaches(owner)))
            };
        let owners = [owner(ends[0])?, owner(ends[1])?];
        Ok(owners.iter().any(Option::is_some).then_some(owners))
    }

    /// Passes `size` bytes through host memory. Each leg runs on the device that reaches its end.
    pub(super) fn relay(
        &self,
        [to, from]: [Option<&'static Device>; 2],
        size: usize,
        mut order: Order,
        copy: impl Fn(&Queue, Leg, Order) -> Result<Option<Event>>,
    ) -> Result<Option<Event>> {
        self.timeline.check_live()?;
        let context = &self.timeline.context;
        let run = |device: Option<_>, leg| {
            let Some(device) = device else {
                return copy(self, leg, Order::default());
            };
            let other = Self::open(context, device, QueueOptions::default(), None)?;
            copy(&other, leg, Order::after(self)?)?;
            self.marker(Order::after(&other)?)
        };
        let staging = context.allocate(Placement::HOST, size, 0)?;
        let relayed = (self.marker(order.take_waits()))
            .and_then(|_| run(from, Leg::ToHost(staging)))
            .and_then(|_| run(to, Leg::FromHost(staging)))
            .and_then(|_| self.marker(order));
        context.free(staging).and(relayed)
    }
}
