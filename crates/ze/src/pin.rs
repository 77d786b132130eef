//! Keeps the driver from freeing an allocation while an image lies over it.
//!
//! Intel's driver reads its record of the allocation when it destroys such an image, and an image
//! may be destroyed later than the application asks.

use std::collections::BTreeMap;

use level_zero_sys::*;
use parking_lot::Mutex;

use crate::api::call;
use crate::handle::report_release;
use crate::{Address, Allocation, Context, Error, Result};

#[derive(Default)]
struct Pinned {
    pins: usize,
    freed: bool,
}

/// By context, and the allocation's start.
static PINNED: Mutex<BTreeMap<(usize, Address), Pinned>> = Mutex::new(BTreeMap::new());

pub(crate) struct Pin {
    context: Context,
    start: Address,
}

impl Pin {
    /// Pins the allocation around `address`, if there is one.
    pub fn new(context: &Context, address: Address) -> Result<Option<Self>> {
        Ok(Allocation::query(context, address)?.map(|found| {
            let (context, start) = (context.clone(), found.start);
            PINNED
                .lock()
                .entry((context.native(), start))
                .or_default()
                .pins += 1;
            Self { context, start }
        }))
    }
}

impl Drop for Pin {
    fn drop(&mut self) {
        let (key, mut all) = ((self.context.native(), self.start), PINNED.lock());
        all.entry(key).and_modify(|pinned| pinned.pins -= 1);
        if all[&key].pins == 0 && all.remove(&key).is_some_and(|pinned| pinned.freed) {
            drop(all);
            report_release(Allocation::free_foreign(&self.context, self.start));
        }
    }
}

/// Frees an allocation now, or with its last pin.
pub(crate) fn free(context: &Context, start: Address) -> Result<()> {
    let freed_before = (PINNED.lock().get_mut(&(context.native(), start)))
        .map(|pinned| std::mem::replace(&mut pinned.freed, true));
    match freed_before {
        // SAFETY: the driver looks the address up, and refuses one that it does not know.
        None => unsafe { call!(zeMemFree(context.raw(), start as _)) },
        Some(false) => Ok(()),
        Some(true) => Err(Error {
            code: ZE_RESULT_ERROR_INVALID_ARGUMENT,
            function: "zeMemFree",
        }),
    }
}
