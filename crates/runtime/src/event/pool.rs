//! A context's driver events, and the cache from which they are reused.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::{Device, Statistics, ze};

const POOL_CAPACITY: u32 = 256;
/// How many events move between a queue and the cache at once.
const BULK: usize = 64;
/// A queue keeps enough for its largest batches, so a steady one never takes the mutex.
const STASH_LIMIT: usize = 1024;

/// Events of one class can stand in for each other.
#[derive(Clone, Copy, PartialEq)]
pub struct EventClass {
    pub device: &'static Device,
    pub counter_based: bool,
    pub timestamps: bool,
    /// Whether it is signalled inside a regular list. Intel's driver notes which immediate list last
    /// signalled an event, and drops that list's waits on it. A regular list leaves the note as it was.
    pub in_batch: bool,
}

/// One mutex guards the driver's pools and the reuse cache together. Each event holds its driver
/// pool, so events are destroyed first. The cache is bounded by the most events ever in use at once.
pub struct EventPool {
    context: ze::Context,
    shelves: Mutex<Vec<Shelf>>,
}

struct Shelf {
    class: EventClass,
    cache: Vec<ze::Event>,
    /// The newest driver pool, and how many of its slots are taken.
    pool: Option<(Arc<ze::EventPool>, u32)>,
    created: u64,
}

impl EventPool {
    pub fn new(context: ze::Context) -> Self {
        Self {
            context,
            shelves: Mutex::default(),
        }
    }

    fn with_shelf<T>(&self, class: EventClass, work: impl FnOnce(&mut Shelf) -> T) -> T {
        let mut shelves = self.shelves.lock();
        let index = shelves
            .iter()
            .position(|shelf| shelf.class == class)
            .unwrap_or_else(|| {
                shelves.push(Shelf {
                    class,
                    cache: Vec::new(),
                    pool: None,
                    created: 0,
                });
                shelves.len() - 1
            });
        work(&mut shelves[index])
    }

    /// Returns one event, and moves more into `spare` if the cache has them.
    fn take(&self, class: EventClass, spare: &mut Vec<ze::Event>) -> ze::Result<ze::Event> {
        self.with_shelf(class, |shelf| {
            spare.extend(shelf.cache.drain(shelf.cache.len().saturating_sub(BULK)..));
            spare.pop().map_or_else(|| shelf.create(&self.context), Ok)
        })
    }

    pub fn give(&self, class: EventClass, events: impl IntoIterator<Item = ze::Event>) {
        self.with_shelf(class, |shelf| shelf.cache.extend(events));
    }

    pub fn statistics(&self) -> Statistics {
        let shelves = self.shelves.lock();
        Statistics {
            events_created: shelves.iter().map(|shelf| shelf.created).sum(),
            events_cached: shelves.iter().map(|shelf| shelf.cache.len() as u64).sum(),
            ..Statistics::default()
        }
    }
}

impl Shelf {
    fn create(&mut self, context: &ze::Context) -> ze::Result<ze::Event> {
        let EventClass {
            device,
            counter_based,
            timestamps,
            ..
        } = self.class;
        let event = if counter_based {
            ze::Event::counter_based(context, &device.driver, timestamps)?
        } else {
            let (pool, used) = match &mut self.pool {
                Some(open) if open.1 < POOL_CAPACITY => open,
                full => full.insert((ze::EventPool::new(context, POOL_CAPACITY, timestamps)?, 0)),
            };
            pool.event(*used).inspect(|_| *used += 1)?
        };
        self.created += 1;
        Ok(event)
    }
}

/// A queue's share of the reuse cache, guarded by the queue's own lock.
pub struct Stash {
    pool: Arc<EventPool>,
    class: EventClass,
    events: Vec<ze::Event>,
    taken: u64,
}

impl Stash {
    pub fn new(pool: Arc<EventPool>, class: EventClass) -> Self {
        Self {
            pool,
            class,
            events: Vec::new(),
            taken: 0,
        }
    }

    pub fn take(&mut self) -> ze::Result<ze::Event> {
        let mut event = self
            .events
            .pop()
            .map_or_else(|| self.pool.take(self.class, &mut self.events), Ok)?;
        if !self.class.counter_based
            && let Err(error) = event.reset()
        {
            self.events.push(event);
            return Err(error);
        }
        self.taken += 1;
        Ok(event)
    }

    pub fn give(&mut self, event: ze::Event) {
        self.events.push(event);
        if self.events.len() > STASH_LIMIT {
            self.pool
                .give(self.class, self.events.drain(STASH_LIMIT - BULK..));
        }
    }

    pub fn statistics(&self) -> Statistics {
        Statistics {
            events_taken: self.taken,
            events_cached: self.events.len() as u64,
            ..Statistics::default()
        }
    }
}

impl Drop for Stash {
    fn drop(&mut self) {
        self.pool.give(self.class, self.events.drain(..));
    }
}
