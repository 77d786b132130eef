//! A context: the owner of an event pool, a heap and a set of queues.

use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::Mutex;
use smallvec::SmallVec;

use crate::event::EventPool;
use crate::memory::Heap;
use crate::queue::{Port, Reason, Timeline};
use crate::{Device, Error, Order, Queue, QueueOptions, Result, Statistics, background, ze};

static EVERY_CONTEXT: Mutex<Vec<Weak<Shared>>> = Mutex::new(Vec::new());

/// Dropping it waits for the work of queues that were released early.
pub struct Context {
    /// Dropped before the driver's context can be.
    pub(crate) named: Mutex<crate::image::Named>,
    pub(crate) shared: Arc<Shared>,
}

/// The part of a context that its objects keep alive.
pub(crate) struct Shared {
    pub driver: ze::Context,
    pub devices: Vec<&'static Device>,
    pub events: Arc<EventPool>,
    /// Events that the host signals. Intel's driver may turn one that a list has signalled into a
    /// counter-based event, and then refuses a wait on it before its next signal.
    pub gates: Arc<EventPool>,
    pub heap: Heap,
    /// Whether every device's commands may name every other's memory.
    pub devices_reach_each_other: bool,
    /// Held from a buffer's migration until the command that needs it is enqueued.
    pub migrations: Mutex<()>,
    /// Idle regular lists, not yet reset.
    pub graph_lists: Mutex<Vec<(&'static Device, ze::List)>>,
    /// What closed queues and slow paths have counted.
    counts: Mutex<Statistics>,
    /// An immediate list lives as long as the context's events. In Intel's driver an event points to
    /// the last list that signalled it, and a wait on the reused event writes through that pointer.
    spare_lists: Mutex<Vec<(&'static Device, ze::Engine, ze::List)>>,
    /// Kept for the same reason, but never used again.
    spent_lists: Mutex<Vec<ze::List>>,
}

impl Context {
    /// `native` is a driver context to use instead of a new one.
    pub fn new(devices: Vec<&'static Device>, native: Option<ze::Native>) -> Result<Self> {
        let platform = devices.first().ok_or(Error::Size)?.platform;
        if devices
            .iter()
            .any(|device| !std::ptr::eq(device.platform, platform))
        {
            return Err(Error::ForeignDevice);
        }
        let driver = native.map_or_else(
            || ze::Context::new(&platform.driver),
            |native| Ok(ze::Context::import(native)),
        )?;
        let shared = Arc::new(Shared {
            events: Arc::new(EventPool::new(driver.clone())),
            gates: Arc::new(EventPool::new(driver.clone())),
            heap: Heap::default(),
            devices_reach_each_other: (devices.iter())
                .all(|device| devices.iter().all(|owner| device.reaches(owner))),
            migrations: Mutex::default(),
            graph_lists: Mutex::default(),
            counts: Mutex::default(),
            spare_lists: Mutex::default(),
            spent_lists: Mutex::default(),
            devices,
            driver,
        });
        let mut every = EVERY_CONTEXT.lock();
        every.retain(|context| context.strong_count() > 0);
        every.push(Arc::downgrade(&shared));
        Ok(Self {
            shared,
            named: Mutex::default(),
        })
    }

    pub fn devices(&self) -> &[&'static Device] {
        &self.shared.devices
    }

    pub fn native(&self) -> usize {
        self.shared.driver.native()
    }

    /// Copies outside every queue's order, and waits for it.
    pub fn copy(&self, to: ze::Address, from: ze::Address, size: usize) -> Result<()> {
        let device_of = |address| self.query(address).map(|found| found?.device);
        let device = device_of(to)?
            .or(device_of(from)?)
            .unwrap_or(self.devices()[0]);
        let queue = Queue::new(self, device, QueueOptions::default(), None)?;
        queue.copy(to, from, size, Order::default())?;
        queue.finish()
    }

    pub fn statistics(&self) -> Statistics {
        self.shared.statistics()
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        for queue in self.shared.queue_snapshot() {
            queue.drain_and_close();
        }
        self.shared.release_memory();
        background::wait_for_turn();
        log::info!("context released: {:?}", self.statistics());
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        crate::summary::add_gone_context(self.statistics());
    }
}

impl Shared {
    pub fn statistics(&self) -> Statistics {
        let mut total = *self.counts.lock();
        for queue in self.queue_snapshot() {
            total += queue.statistics();
        }
        total += self.events.statistics();
        total += self.heap.statistics();
        total
    }

    /// Takes a lock that the whole context shares, so it is for slow paths.
    pub fn count(&self, change: impl FnOnce(&mut Statistics)) {
        change(&mut self.counts.lock());
    }

    /// Sub-devices count as their parents do.
    pub fn check_device(&self, device: &'static Device) -> Result<()> {
        device
            .lineage()
            .any(|ancestor| self.devices.contains(&ancestor))
            .then_some(())
            .ok_or(Error::ForeignDevice)
    }

    /// A copy, so that the caller may lock the queues.
    pub fn queue_snapshot(&self) -> SmallVec<[Arc<Timeline>; 8]> {
        self.heap
            .with_queues(|queues| queues.iter().cloned().collect())
    }

    /// The context keeps a queue until it is released and idle.
    pub fn add_queue(&self, queue: Arc<Timeline>) {
        self.heap.with_queues(|queues| queues.push(queue));
    }

    pub fn forget_queue(&self, queue: &Timeline, statistics: Statistics) {
        self.count(|counts| *counts += statistics);
        self.heap
            .with_queues(|queues| queues.retain(|other| !std::ptr::eq(&**other, queue)));
    }

    pub fn flush_queues(&self, reason: Reason) {
        self.queue_snapshot()
            .iter()
            .for_each(|queue| queue.flush_quietly(reason));
    }

    /// Creating an immediate list costs as much as thousands of launches.
    pub fn take_list(&self, device: &'static Device, engine: ze::Engine) -> Result<ze::List> {
        let mut spare = self.spare_lists.lock();
        if let Some(index) = spare
            .iter()
            .position(|entry| (entry.0, entry.1) == (device, engine))
        {
            return Ok(spare.swap_remove(index).2);
        }
        drop(spare);
        Ok(ze::List::immediate(&self.driver, &device.driver, engine)?)
    }

    /// `port` is idle. An imported one is let go, unless the driver may still use it.
    pub fn give_port(
        &self,
        device: &'static Device,
        engine: ze::Engine,
        port: Port,
        reusable: bool,
    ) {
        match port {
            Port::List(list) | Port::ImportedList(list) if !reusable => {
                self.spent_lists.lock().push(list)
            }
            Port::List(list) => self.spare_lists.lock().push((device, engine, list)),
            Port::ImportedList(_) | Port::ImportedQueue(_) => {}
        }
    }

    /// Copies outside every queue's order, and waits for it.
    pub fn copy_now(
        &self,
        device: &'static Device,
        to: ze::Address,
        from: ze::Address,
        size: usize,
    ) -> Result<()> {
        self.run_now(device, |list| {
            list.copy(to, from, size, ze::Edges::default())
        })
    }

    /// Runs what `append` appends outside every queue's order, and waits for it.
    pub fn run_now(
        &self,
        device: &'static Device,
        append: impl FnOnce(&mut ze::List) -> ze::Result<()>,
    ) -> Result<()> {
        let mut list = self.take_list(device, ze::Engine::default())?;
        append(&mut list)?;
        crate::queue::wait_patiently(Duration::MAX, |timeout| {
            device.unless_hung(list.synchronize(timeout))
        })?;
        self.give_port(device, ze::Engine::default(), Port::List(list), true);
        Ok(())
    }
}

pub(crate) fn every_context() -> SmallVec<[Arc<Shared>; 4]> {
    EVERY_CONTEXT
        .lock()
        .iter()
        .filter_map(Weak::upgrade)
        .collect()
}

/// Engines and shared allocations are common to all contexts, so some events concern them all.
pub(crate) fn flush_every_queue(reason: Reason) {
    for context in every_context() {
        context.flush_queues(reason);
    }
}
