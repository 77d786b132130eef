//! Address space from the operating system.

use std::ffi::c_void;
use std::ops::Range;
use std::os::fd::BorrowedFd;
use std::ptr;
use std::sync::Arc;

use rustix::io::{Errno, Result};
use rustix::mm::{self, MapFlags, MprotectFlags, MsyncFlags, ProtFlags};

/// What allocations report as their page size, and their least alignment.
pub const PAGE_SIZE: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    None,
    Read,
    ReadWrite,
}

impl Access {
    fn flags(self) -> ProtFlags {
        match self {
            Self::None => ProtFlags::empty(),
            Self::Read => ProtFlags::READ,
            Self::ReadWrite => ProtFlags::READ | ProtFlags::WRITE,
        }
    }
}

/// Whole pages. What is reserved here is followed by at least one page that faults.
pub struct Pages {
    usable: Range<usize>,
    _mapping: Option<Arc<Mapping>>,
}

struct Mapping(Range<usize>);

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
        pages.map_file(file, 0, Access::ReadWrite).map(|()| pages)
    }

    /// Pages that stay the client's.
    pub fn borrowed(range: Range<usize>) -> Result<Self> {
        let pages = Self {
            usable: range,
            _mapping: None,
        };
        // SAFETY: this changes nothing. It fails if the range is not aligned, or not all mapped.
        unsafe {
            mm::msync(
                pages.start_of(&pages.usable),
                pages.usable.len(),
                MsyncFlags::ASYNC,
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
            _mapping: Some(Arc::new(Mapping(first..first + length))),
        })
    }

    pub fn range(&self) -> Range<usize> {
        self.usable.clone()
    }

    pub fn part(&self, usable: Range<usize>) -> Self {
        self.start_of(&usable);
        Self {
            usable,
            _mapping: self._mapping.clone(),
        }
    }

    pub fn protect(&self, range: Range<usize>, access: Access) -> Result<()> {
        let flags = MprotectFlags::from_bits_retain(access.flags().bits());
        // SAFETY: the pages are ours, and Rust holds no reference into them.
        unsafe { mm::mprotect(self.start_of(&range), range.len(), flags) }
    }

    /// Replaces the pages with a file's.
    pub fn map_file(&self, file: BorrowedFd, offset: usize, access: Access) -> Result<()> {
        let (start, flags) = (
            self.start_of(&self.usable),
            MapFlags::SHARED | MapFlags::FIXED,
        );
        // SAFETY: as in `protect`.
        unsafe {
            mm::mmap(
                start,
                self.usable.len(),
                access.flags(),
                flags,
                file,
                offset as u64,
            )
        }
        .map(drop)
    }

    /// Leaves only the addresses.
    pub fn vacate(&self) -> Result<()> {
        let (start, flags) = (
            self.start_of(&self.usable),
            MapFlags::PRIVATE | MapFlags::FIXED,
        );
        // SAFETY: as in `protect`.
        unsafe { mm::mmap_anonymous(start, self.usable.len(), ProtFlags::empty(), flags) }.map(drop)
    }

    fn start_of(&self, range: &Range<usize>) -> *mut c_void {
        assert!(self.usable.start <= range.start && range.end <= self.usable.end);
        ptr::with_exposed_provenance_mut(range.start)
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        let first = ptr::with_exposed_provenance_mut(self.0.start);
        // SAFETY: `reserve` mapped this range, and whatever uses it owns it.
        _ = unsafe { mm::munmap(first, self.0.len()) };
    }
}
