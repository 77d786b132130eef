//! Ways in which Intel's GPU driver surprises a client that has broken no rule.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use level_zero_sys::*;
use parking_lot::RwLock;

use crate::command::Operation;
use crate::counts;
use crate::memory::{Allocation, Allocations};
use crate::options::Profile;
use crate::scheduler::{SCHEDULER, Timeout};
use crate::transfer::Span;

/// The sizes of modules' globals, by address. They are device memory, though in no allocation.
static GLOBALS: RwLock<BTreeMap<usize, usize>> = RwLock::new(BTreeMap::new());

pub fn spring(what: &str) {
    counts::SPRUNG_TRAPS.add(1);
    log::warn!("trap: {what}");
}

fn captures() -> bool {
    super::is_on() || Profile::StaleHostMemory.is_on()
}

pub fn note_global(address: usize, size: usize) {
    if captures() {
        GLOBALS.write().insert(address, size);
    }
}

fn is_foreign(span: &Span) -> bool {
    let (start, globals) = (span.start(), GLOBALS.read());
    let global = globals.range(..=start.address).next_back();
    start.allocation.is_none() && global.is_none_or(|(base, size)| start.address >= base + size)
}

/// A recorded copy to or from memory that the driver did not allocate. A real driver keeps the
/// pages that it first found there, whatever the address has come to mean.
pub struct CapturedCopy {
    pub to: Span,
    pub from: Span,
    /// What later runs write, which is nothing if the target is the foreign side.
    first_source: OnceLock<Vec<u8>>,
}

/// What a regular list records for `operation`.
pub fn recorded(operation: Arc<Operation>) -> Arc<Operation> {
    match &*operation {
        Operation::Copy { to, from } if captures() && (is_foreign(to) || is_foreign(from)) => {
            Arc::new(Operation::CapturedCopy(CapturedCopy {
                to: to.clone(),
                from: from.clone(),
                first_source: OnceLock::new(),
            }))
        }
        _ => operation,
    }
}

impl CapturedCopy {
    pub fn run(&self) {
        let (first_source, stale) = (self.first_source.get(), Profile::StaleHostMemory.is_on());
        if first_source.is_some() {
            spring("a resubmitted list copies the host memory that it captured");
        }
        match first_source.filter(|_| stale) {
            Some(bytes) => self.to.write(bytes),
            None => self.to.copy_from(&self.from),
        }
        self.first_source
            .get_or_init(|| match stale && !is_foreign(&self.to) {
                true => self.from.read(),
                false => Vec::new(),
            });
    }
}

/// Moves to the device the shared memory that `operation` may use, as its submission does.
pub fn migrate(operation: &Operation, all: &Allocations) {
    let lossy = Profile::LossyMigration.is_on();
    if !super::is_on() && !lossy {
        return;
    }
    let mut shared: Vec<Arc<Allocation>> = match operation {
        Operation::Launch(launch)
            if launch.indirect_access & ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED != 0 =>
        {
            all.list()
        }
        _ => operation.allocations().cloned().collect(),
    };
    shared.retain(|allocation| allocation.placement.kind == ZE_MEMORY_TYPE_SHARED);
    counts::MIGRATED_ALLOCATIONS.add(shared.len() as i64);
    if lossy && !shared.is_empty() {
        // Memory that running work uses is on the device already.
        _ = SCHEDULER.while_stopped(Timeout::POLL, || {
            let spans = shared
                .iter()
                .map(|allocation| Span::part(allocation, 0, usize::MAX));
            let copies: Vec<_> = spans.map(|span| (span.read(), span)).collect();
            // The time between the copy and the protection, in which a host write is lost.
            thread::sleep(Duration::from_micros(200));
            copies.iter().for_each(|(bytes, span)| span.write(bytes));
        });
    }
}
