//! Memory and semaphores that come as files. Any file that can be mapped will do, such as a memfd.

use std::os::fd::{BorrowedFd, RawFd};
use std::ptr;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use rustix::fs;

use crate::error::{Result, ensure, error};
use crate::handle::object;
use crate::pages::Pages;

const POLL_INTERVAL: Duration = Duration::from_micros(100);

/// The first `size` bytes of a file, which stays the client's to close.
pub fn map(descriptor: RawFd, size: usize) -> Result<Pages> {
    let refusal = |cause| {
        error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "cannot map file {descriptor}: {cause}"
        )
    };
    ensure!(
        descriptor >= 0,
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "{descriptor} is no file"
    );
    // SAFETY: the client keeps it open during the call, or the system refuses it.
    let file = unsafe { BorrowedFd::borrow_raw(descriptor) };
    let length = fs::fstat(file).map_err(refusal)?.st_size as u64;
    ensure!(
        size as u64 <= length,
        ZE_RESULT_ERROR_INVALID_SIZE,
        "file {descriptor} has {length} bytes, not {size}"
    );
    Pages::of_file(file, size).map_err(refusal)
}

/// A counter in the first eight bytes of a file. A binary semaphore is signalled while that is not 0.
pub struct Semaphore {
    page: Pages,
    timeline: bool,
}
object!(Semaphore, _ze_external_semaphore_ext_handle_t, SEMAPHORES);

impl Semaphore {
    pub fn new(descriptor: RawFd, timeline: bool) -> Result<Self> {
        let page = map(descriptor, size_of::<u64>())?;
        Ok(Self { page, timeline })
    }

    fn counter(&self) -> &AtomicU64 {
        // SAFETY: the page is aligned, and stays mapped while `self` lives.
        unsafe { AtomicU64::from_ptr(ptr::with_exposed_provenance_mut(self.page.range().start)) }
    }

    pub fn signal(&self, value: u64) {
        let value = if self.timeline { value } else { 1 };
        self.counter().fetch_max(value, SeqCst);
    }

    /// Blocks the calling engine, as it would on a GPU. A binary semaphore's signal is used up.
    pub fn wait(&self, value: u64) {
        let reached = || match self.timeline {
            true => self.counter().load(SeqCst) >= value,
            false => self.counter().swap(0, SeqCst) != 0,
        };
        while !reached() {
            std::thread::sleep(POLL_INTERVAL);
        }
    }
}
