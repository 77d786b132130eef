//! How much of a device's memory is taken.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use level_zero_sys::*;

use crate::counts::{self, Share};
use crate::error::Result;
use crate::memory::Placement;

pub struct Budget {
    free: AtomicU64,
}

impl Budget {
    pub fn new(capacity: u64) -> Arc<Self> {
        Arc::new(Self {
            free: capacity.into(),
        })
    }

    pub fn free(&self) -> u64 {
        self.free.load(Relaxed)
    }
}

/// Bytes that are counted as allocated, and taken from their device if they have one, until this
/// is dropped.
pub struct Charge {
    budget: Option<Arc<Budget>>,
    size: u64,
    _counted: Share,
}

impl Charge {
    pub fn new(placement: &Placement, size: usize) -> Result<Self> {
        let budget = placement
            .device
            .as_ref()
            .map(|device| device.budget.clone());
        if let Some(budget) = &budget {
            let take = |free: u64| free.checked_sub(size as u64);
            let taken = budget.free.fetch_update(Relaxed, Relaxed, take);
            taken.map_err(|_| placement.no_room(size))?;
        }
        let counter = match placement.kind {
            ZE_MEMORY_TYPE_HOST => &counts::HOST_BYTES,
            ZE_MEMORY_TYPE_SHARED => &counts::SHARED_BYTES,
            _ => &counts::DEVICE_BYTES,
        };
        Ok(Self {
            budget,
            size: size as u64,
            _counted: Share::new(counter, size),
        })
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some(budget) = &self.budget {
            budget.free.fetch_add(self.size, Relaxed);
        }
    }
}
