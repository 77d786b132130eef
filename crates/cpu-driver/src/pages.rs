//! Address space from the operating system.

use std::ffi::c_void;
use std::ops::Range;
use std::os::fd::BorrowedFd;
use std::ptr;

use rustix::io::{Errno, Result};
use rustix::mm::{self, MapFlags, MprotectFlags, ProtFlags};

/// What allocations report as their page size, and their least alignment.
pub const PAGE_SIZE: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    None,
    ReadWrite,
}

/// Whole pages, followed by at least one that faults.
pub struct Pages {
    usable: Range<usize>,
    mapped: Range<usize>,
}

impl Pages {
    /// Zeroed memory.
    pub fn new(size: usize, alignment: usize) -> Result<Self> {
        let pages = Self::reserve(size, alignment)?;
        pages.protect(pages.range(), Access::ReadWrite)?;
        Ok(pages)
    }

    /// The start of a file, shared with whoever else maps it.
    pub fn of_file(file: BorrowedFd, size: usize) -> Result<Self> {
        let pages = Self::reserve(size, PAGE_SIZE)?;
        let (start, access) = (
            pages.start_of(&pages.usable),
            ProtFlags::READ | ProtFlags::WRITE,
        );
        // SAFETY: this replaces only what was just reserved.
        unsafe {
            mm::mmap(
                start,
                size,
                access,
                MapFlags::SHARED | MapFlags::FIXED,
                file,
                0,
            )
        }?;
        Ok(pages)
    }

    /// Addresses with no access.
    pub fn reserve(size: usize, alignment: usize) -> Result<Self> {
        let alignment = alignment.max(PAGE_SIZE);
        let size = size
            .checked_next_multiple_of(PAGE_SIZE)
            .ok_or(Errno::NOMEM)?;
        let length = size.checked_add(alignment).ok_or(Errno::NOMEM)?;
        // SAFETY: the system chooses the place, so nothing is replaced.
        let first = unsafe {
            mm::mmap_anonymous(
                ptr::null_mut(),
                length,
                ProtFlags::empty(),
                MapFlags::PRIVATE,
            )
        }?
        .expose_provenance();
        let start = first.next_multiple_of(alignment);
        Ok(Self {
            usable: start..start + size,
            mapped: first..first + length,
        })
    }

    pub fn range(&self) -> Range<usize> {
        self.usable.clone()
    }

    pub fn protect(&self, range: Range<usize>, access: Access) -> Result<()> {
        let flags = match access {
            Access::None => MprotectFlags::empty(),
            Access::ReadWrite => MprotectFlags::READ | MprotectFlags::WRITE,
        };
        // SAFETY: the pages are ours, and Rust holds no reference into them.
        unsafe { mm::mprotect(self.start_of(&range), range.len(), flags) }
    }

    fn start_of(&self, range: &Range<usize>) -> *mut c_void {
        assert!(self.usable.start <= range.start && range.end <= self.usable.end);
        ptr::with_exposed_provenance_mut(range.start)
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        let first = ptr::with_exposed_provenance_mut(self.mapped.start);
        // SAFETY: `reserve` mapped this range, and whatever uses it owns it.
        _ = unsafe { mm::munmap(first, self.mapped.len()) };
    }
}
