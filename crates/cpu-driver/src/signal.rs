//! The one thing that anything ever waits for.

use std::fs::File;
use std::os::fd::AsFd;
use std::ptr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64, fence};
use std::sync::{Arc, OnceLock};

use crate::clock;
use crate::error::Result;
use crate::pages::Pages;
use crate::shared_file::{self, Ticket, exhausted};

/// When a command ran, in device ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Times {
    pub start: u64,
    pub end: u64,
}

impl Times {
    pub fn now() -> Self {
        let now = clock::kernel_ticks();
        Self {
            start: now,
            end: now,
        }
    }
}

/// A flag, with the times of the command that set it. Clones share the flag.
///
/// Setting it wakes nobody: that is the scheduler's job.
#[derive(Clone, Default)]
pub struct Signal(Arc<State>);

#[derive(Default)]
struct State {
    set: AtomicBool,
    start: AtomicU64,
    end: AtomicU64,
    /// The same flag as other processes see it.
    mirror: OnceLock<Box<Mirror>>,
}

struct Mirror {
    file: File,
    page: Pages,
}

impl Mirror {
    fn new(file: File) -> Result<Box<Self>> {
        let page = Pages::of_file(file.as_fd(), 1).map_err(exhausted)?;
        Ok(Box::new(Self { file, page }))
    }

    fn flag(&self) -> &AtomicU8 {
        // SAFETY: the page stays mapped while `self` lives, and no shared file is empty.
        unsafe { AtomicU8::from_ptr(ptr::with_exposed_provenance_mut(self.page.range().start)) }
    }
}

impl Signal {
    pub fn already_set() -> Self {
        let signal = Self::default();
        signal.set(Times::default());
        signal
    }

    pub fn is_set(&self) -> bool {
        self.0.set.load(Acquire)
            || self
                .0
                .mirror
                .get()
                .is_some_and(|mirror| mirror.flag().load(Acquire) != 0)
    }

    /// `None` while the flag is clear.
    pub fn times(&self) -> Option<Times> {
        self.is_set().then(|| Times {
            start: self.0.start.load(Relaxed),
            end: self.0.end.load(Relaxed),
        })
    }

    pub fn set(&self, times: Times) {
        self.0.start.store(times.start, Relaxed);
        self.0.end.store(times.end, Relaxed);
        // First, so that no process hears of it from us before it can see it.
        self.set_mirror();
        self.0.set.store(true, Release);
        // With the fence in `share`: a mirror that was added meanwhile is set by one of us.
        fence(SeqCst);
        self.set_mirror();
    }

    fn set_mirror(&self) {
        if let Some(mirror) = self.0.mirror.get() {
            mirror.flag().store(1, Release);
        }
    }

    /// For a signal that is never cleared.
    pub fn share(&self) -> Result<Ticket> {
        let unused = Mirror::new(shared_file::create(1)?)?;
        let mirror = self.0.mirror.get_or_init(|| unused);
        fence(SeqCst);
        if self.is_set() {
            self.set_mirror();
        }
        shared_file::ticket(&mirror.file)
    }

    pub fn open(ticket: &Ticket) -> Result<Self> {
        let mirror = Mirror::new(shared_file::redeem(ticket)?.0)?.into();
        Ok(Self(Arc::new(State {
            mirror,
            ..Default::default()
        })))
    }

    pub fn is_shared(&self) -> bool {
        self.0.mirror.get().is_some()
    }

    /// Whether this is the last clone.
    pub fn is_abandoned(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    pub fn clear(&self) {
        self.0.set.store(false, Release);
    }
}
