//! Semaphores that are shared with another API.
//!
//! Intel's driver signals one from a thread of its own, after the command is complete, and does not
//! tell when it has. So a semaphore that nothing needs any more is not destroyed at once.

use std::os::fd::RawFd;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::context::flush_every_queue;
use crate::queue::Reason;
use crate::{Context, Device, Error, Event, Order, Queue, Result, ze};

/// The driver's thread polls without pause, so it needs only to be scheduled once.
const GRACE: Duration = Duration::from_millis(250);

pub struct Semaphore(Arc<InUse>);

/// Held by the application, and by each unfinished command.
struct InUse {
    driver: Arc<ze::Semaphore>,
    released: Arc<Released>,
}

/// A context's released semaphores, oldest first, each with the end of its grace.
#[derive(Default)]
pub(super) struct Released(Mutex<Vec<(Instant, Arc<ze::Semaphore>)>>);

impl Drop for InUse {
    fn drop(&mut self) {
        let (mut released, now) = (self.released.0.lock(), Instant::now());
        released.retain(|&(end, _)| end > now);
        released.push((now + GRACE, self.driver.clone()));
    }
}

impl Drop for Released {
    fn drop(&mut self) {
        if let Some((end, _)) = self.0.get_mut().last() {
            std::thread::sleep(end.saturating_duration_since(Instant::now()));
        }
    }
}

impl Semaphore {
    pub fn import(
        context: &Context,
        device: &Device,
        descriptor: RawFd,
        kind: ze::sys::ze_external_semaphore_ext_flags_t,
    ) -> Result<Self> {
        if !device.properties().external.semaphores {
            return Err(Error::Unsupported("an external semaphore on this device"));
        }
        let semaphore = ze::Semaphore::import(&device.driver, descriptor, kind)?;
        Ok(Self(Arc::new(InUse {
            driver: Arc::new(semaphore),
            released: context.named.lock().semaphores.clone(),
        })))
    }

    pub fn wait(&self, queue: &Queue, value: u64, order: Order) -> Result<Option<Event>> {
        // The wait may block an engine that held commands need, and the signal may depend on them.
        flush_every_queue(Reason::HostGate);
        queue.submit_custom(order, self.0.clone(), &|list, edges| {
            list.await_semaphore(&self.0.driver, value, edges)
        })
    }

    pub fn signal(&self, queue: &Queue, value: u64, order: Order) -> Result<Option<Event>> {
        queue.submit_custom(order, self.0.clone(), &|list, edges| {
            list.signal_semaphore(&self.0.driver, value, edges)
        })
    }
}
