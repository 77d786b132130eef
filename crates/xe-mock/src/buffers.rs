//! Buffer objects, as ranges of one sparse file.
//!
//! The driver's descriptor is that same file, so its `mmap` calls need no mock.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};

use crate::Errno;
use crate::query::VRAM_PAGE;

/// Ranges are never reused, which makes every new buffer zero.
const FILE_SIZE: u64 = 1 << 42;

/// A page below every buffer, which takes the driver's PCI barrier writes.
pub const BARRIER_PAGE_OFFSET: u64 = 4096;

pub struct Buffers {
    file: File,
    /// Where the whole file is mapped, until the process ends.
    host_address: u64,
    live: HashMap<u32, Range<u64>>,
    last_handle: u32,
    first_unused: u64,
}

impl Buffers {
    pub fn new() -> io::Result<Self> {
        // SAFETY: the name is a C string.
        let descriptor = unsafe { libc::memfd_create(c"xe_mock".as_ptr(), libc::MFD_CLOEXEC) };
        if descriptor < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the descriptor is new and ours.
        let file = unsafe { File::from_raw_fd(descriptor) };
        file.set_len(FILE_SIZE)?;
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_SHARED | libc::MAP_NORESERVE;
        let anywhere = std::ptr::null_mut();
        // SAFETY: the kernel picks the address, so no mapping is replaced.
        let mapping =
            unsafe { libc::mmap(anywhere, FILE_SIZE as usize, access, flags, descriptor, 0) };
        if mapping == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self {
            file,
            host_address: mapping as u64,
            live: HashMap::new(),
            last_handle: 0,
            first_unused: 2 << 20,
        })
    }

    pub fn descriptor(&self) -> RawFd {
        self.file.as_raw_fd()
    }

    pub fn create(&mut self, size: u64) -> Result<u32, Errno> {
        let start = self.first_unused;
        if size > FILE_SIZE - start {
            return Err(libc::ENOMEM);
        }
        self.first_unused += size.next_multiple_of(VRAM_PAGE.into());
        self.last_handle += 1;
        self.live.insert(self.last_handle, start..self.first_unused);
        Ok(self.last_handle)
    }

    /// Gives the buffer's pages back to the system.
    pub fn close(&mut self, handle: u32) -> Result<(), Errno> {
        let Range { start, end } = self.live.remove(&handle).ok_or(libc::EINVAL)?;
        let mode = libc::FALLOC_FL_PUNCH_HOLE | libc::FALLOC_FL_KEEP_SIZE;
        // SAFETY: the call takes no pointer, and the range stays mapped.
        unsafe { libc::fallocate(self.descriptor(), mode, start as i64, (end - start) as i64) };
        Ok(())
    }

    pub fn file_offset(&self, handle: u32) -> Result<u64, Errno> {
        Ok(self.live.get(&handle).ok_or(libc::ENOENT)?.start)
    }

    pub fn host_address(&self, handle: u32) -> Result<u64, Errno> {
        Ok(self.host_address + self.file_offset(handle)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::FileExt;

    #[test]
    fn the_file_and_the_mapping_show_the_same_bytes_until_close() {
        let mut buffers = Buffers::new().unwrap();
        let handle = buffers.create(100).unwrap();
        let byte = buffers.host_address(handle).unwrap() as *const u8;
        // SAFETY: the whole file stays mapped.
        let read = || unsafe { byte.read_volatile() };
        buffers
            .file
            .write_all_at(&[7], buffers.file_offset(handle).unwrap())
            .unwrap();
        assert_eq!(read(), 7);
        buffers.close(handle).unwrap();
        assert_eq!(read(), 0);
        assert_eq!(buffers.close(handle), Err(libc::EINVAL));
    }

    #[test]
    fn a_buffer_larger_than_the_file_is_refused() {
        assert_eq!(Buffers::new().unwrap().create(u64::MAX), Err(libc::ENOMEM));
    }
}
