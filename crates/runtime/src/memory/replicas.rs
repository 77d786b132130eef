//! A buffer in a context with several devices: a replica on each that has used it.
//!
//! A command first brings its device's replica up to date, with a copy in its own queue. Readers share
//! their replicas, and a writer outdates all others. The host never waits for a migration.

use std::sync::Arc;

use super::Placement;
use crate::context::Shared;
use crate::queue::Timeline;
use crate::ze::Address;
use crate::{Device, Order, Queue, Result};

#[derive(Default)]
pub struct Replicas {
    replicas: Vec<Replica>,
    /// One for each queue whose commands on the buffer may be unfinished.
    uses: Vec<Use>,
}

struct Replica {
    /// `None` for the buffer's first bytes, which wait in host memory.
    device: Option<&'static Device>,
    start: Address,
    current: bool,
    /// The copy that made it current.
    arrival: Option<(Arc<Timeline>, u64)>,
}

struct Use {
    queue: Arc<Timeline>,
    last: u64,
    /// A migration counts as a write.
    last_write: u64,
}

impl Replicas {
    pub fn starting_with(device: Option<&'static Device>, start: Address) -> Self {
        let first = Replica {
            device,
            start,
            current: true,
            arrival: None,
        };
        Self {
            replicas: vec![first],
            uses: Vec::new(),
        }
    }

    pub fn starts(&self) -> impl Iterator<Item = Address> {
        self.replicas.iter().map(|replica| replica.start)
    }

    /// The replica's address, which never changes. Its bytes may be out of date.
    pub fn start_on(
        &mut self,
        context: &Shared,
        device: &'static Device,
        size: usize,
    ) -> Result<Address> {
        if let Some(index) = self.index_of(Some(device)) {
            return Ok(self.replicas[index].start);
        }
        let start = context.allocate(Placement::for_buffer(device), size, 0)?;
        self.replicas.push(Replica {
            device: Some(device),
            start,
            current: false,
            arrival: None,
        });
        Ok(start)
    }

    fn index_of(&self, device: Option<&'static Device>) -> Option<usize> {
        self.replicas
            .iter()
            .position(|replica| replica.device == device)
    }

    /// Readies the replica of `queue`'s device for the command that will have `order`.
    pub fn fetch(&mut self, queue: &Queue, size: usize, order: &mut Order) -> Result<()> {
        let (context, device) = (&queue.timeline.context, queue.device());
        let start = self.start_on(context, device, size)?;
        let index = self.index_of(Some(device)).expect("it was just made");
        let elsewhere = |other: &Arc<Timeline>| !Arc::ptr_eq(other, &queue.timeline);
        if self.replicas[index].current {
            return match &self.replicas[index].arrival {
                Some((other, sequence)) if elsewhere(other) => order.wait_for(other, *sequence),
                _ => Ok(()),
            };
        }
        let sources = self.replicas.iter().filter(|replica| replica.current);
        let near = |replica: &&Replica| replica.device.is_none_or(|owner| device.reaches(owner));
        if let Some(source) = sources.max_by_key(near) {
            // The whole buffer moves, so this also waits for work on parts that the command leaves alone.
            let mut first = order.take_waits();
            for other in self.uses.iter().filter(|other| elsewhere(&other.queue)) {
                let overwritten = other.queue.device == device;
                first.wait_for(
                    &other.queue,
                    if overwritten {
                        other.last
                    } else {
                        other.last_write
                    },
                )?;
            }
            queue.copy(start, source.start, size, first)?;
            self.replicas[index].arrival =
                Some((queue.timeline.clone(), queue.timeline.enqueued()));
            self.note(queue, true);
        }
        self.replicas[index].current = true;
        self.index_of(None).map_or(Ok(()), |first| {
            context.free(self.replicas.swap_remove(first).start)
        })
    }

    /// Records that the latest command of `queue` uses the buffer.
    pub fn record(&mut self, queue: &Queue, writes: bool) {
        self.note(queue, writes);
        if writes {
            for replica in &mut self.replicas {
                replica.current = replica.device == Some(queue.device());
            }
        }
    }

    fn note(&mut self, queue: &Queue, writes: bool) {
        let (queue, last) = (&queue.timeline, queue.timeline.enqueued());
        let mut last_write = 0;
        self.uses.retain(|other| {
            let own = Arc::ptr_eq(&other.queue, queue);
            if own {
                last_write = other.last_write;
            }
            !own && other.queue.completed() < other.last
        });
        self.uses.push(Use {
            queue: queue.clone(),
            last,
            last_write: if writes { last } else { last_write },
        });
    }
}
