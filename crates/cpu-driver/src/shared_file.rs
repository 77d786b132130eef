//! Memory in a file, which can be mapped twice or by another process.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd, RawFd};
use std::os::unix::fs::MetadataExt;
use std::{array, process};

use parking_lot::Mutex;
use rustix::fs::{MemfdFlags, memfd_create};

use crate::error::{Error, Result, ensure, error};

const NAME: &str = "ferroze-memory";

/// The bytes of an IPC handle. They name a file for as long as its process keeps it open.
pub type Ticket = [std::ffi::c_char; 64];

/// A file of zeros.
pub fn create(size: usize) -> Result<File> {
    let create = || {
        let file = File::from(memfd_create(NAME, MemfdFlags::CLOEXEC)?);
        file.set_len(size as u64).map(|()| file)
    };
    create().map_err(exhausted)
}

pub fn exhausted(cause: impl Into<io::Error>) -> Error {
    error!(
        ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        "cannot share memory: {}",
        cause.into()
    )
}

pub fn ticket(file: &File) -> Result<Ticket> {
    let inode = file.metadata().map_err(exhausted)?.ino();
    let descriptor = file.as_raw_fd() as u64;
    // Intel's handles start with a descriptor, which its adapters duplicate and overwrite.
    let words = [descriptor, process::id().into(), descriptor, inode].map(u64::to_ne_bytes);
    Ok(array::from_fn(|index| {
        words.as_flattened().get(index).map_or(0, |&byte| byte as _)
    }))
}

/// Opens the file that `ticket` names, and gives its size. It opens none but a driver's own.
pub fn redeem(ticket: &Ticket) -> Result<(File, usize)> {
    let word =
        |index: usize| u64::from_ne_bytes(array::from_fn(|byte| ticket[8 * index + byte] as u8));
    let path = format!("/proc/{}/fd/{}", word(1), word(2));
    let open = || {
        if !fs::read_link(&path)?
            .to_string_lossy()
            .starts_with(&format!("/memfd:{NAME}"))
        {
            return Err(io::ErrorKind::NotFound.into());
        }
        let file = File::options().read(true).write(true).open(&path)?;
        file.metadata().map(|facts| (file, facts))
    };
    let (file, facts) = open().map_err(|cause: io::Error| {
        error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the IPC handle names nothing that is shared: {cause}"
        )
    })?;
    ensure!(
        facts.ino() == word(3),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "what the IPC handle named is gone"
    );
    Ok((file, facts.len() as usize))
}

/// A second descriptor for a file, which the client may use but should not close. Intel's v2
/// adapter closes it all the same, and Intel's driver survives that.
#[derive(Default)]
pub struct Loan(Mutex<Option<(RawFd, Identity)>>);

/// A file's device and inode.
type Identity = (u64, u64);

fn identity(descriptor: RawFd) -> Option<Identity> {
    let facts = fs::metadata(format!("/proc/self/fd/{descriptor}")).ok()?;
    Some((facts.dev(), facts.ino()))
}

fn still_open(lent: Option<(RawFd, Identity)>) -> Option<RawFd> {
    let (descriptor, file) = lent?;
    (identity(descriptor) == Some(file)).then_some(descriptor)
}

impl Loan {
    pub fn lend(&self, file: &File) -> Result<RawFd> {
        let mut lent = self.0.lock();
        if let Some(descriptor) = still_open(*lent) {
            return Ok(descriptor);
        }
        let descriptor = file.try_clone().map_err(exhausted)?.into_raw_fd();
        *lent = identity(descriptor).map(|identity| (descriptor, identity));
        Ok(descriptor)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(descriptor) = still_open(*self.0.get_mut()) {
            // SAFETY: it is still open on the file that was lent, and the loan ends here.
            drop(unsafe { File::from_raw_fd(descriptor) });
        }
    }
}
