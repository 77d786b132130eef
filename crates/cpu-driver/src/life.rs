//! What the strict checks know of any object or allocation.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use crate::scheduler::SCHEDULER;
use crate::strict::{Rule, rule};

pub struct Life {
    kind: &'static str,
    address: usize,
    ended: AtomicBool,
    uses: AtomicUsize,
}

impl Life {
    pub fn new(kind: &'static str, address: usize) -> Arc<Self> {
        Arc::new(Self {
            kind,
            address,
            ended: false.into(),
            uses: 0.into(),
        })
    }

    /// A lost device finishes nothing, and uses nothing.
    pub fn is_in_use(&self) -> bool {
        self.uses.load(SeqCst) > 0 && SCHEDULER.check_health().is_ok()
    }

    /// The client is about to do something that unfinished work forbids.
    pub fn expect_idle(&self, otherwise: Rule) {
        rule!(otherwise, !self.is_in_use(), "unfinished work uses {self}");
    }

    pub fn end(&self) {
        self.ended.store(true, SeqCst);
    }

    pub fn has_ended(&self) -> bool {
        self.ended.load(SeqCst)
    }

    pub fn expect_alive(&self) {
        rule!(
            Rule::UseAfterDestroy,
            !self.has_ended(),
            "a command names {self}, which is gone"
        );
    }
}

impl fmt::Display for Life {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:#x}", self.kind, self.address)
    }
}

/// Marks something as used by submitted work, until this is dropped.
pub struct Use(Arc<Life>);

impl Use {
    pub fn new(life: &Arc<Life>) -> Self {
        life.uses.fetch_add(1, SeqCst);
        Self(life.clone())
    }
}

impl Drop for Use {
    fn drop(&mut self) {
        self.0.uses.fetch_sub(1, SeqCst);
    }
}
