//! Holds kernels' output back until the host synchronizes, as a GPU's driver does.
//!
//! OpenCL prints straight to the standard output and has no hook. So that descriptor points at a
//! file of ours while a kernel that may print is running.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::ptr;

use parking_lot::Mutex;
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::stdio::{dup2_stdout, stdout};

struct Held {
    kernels: usize,
    /// The file and the real output, while `kernels` is not zero.
    diversion: Option<(File, OwnedFd)>,
    text: Vec<u8>,
}

static HELD: Mutex<Held> = Mutex::new(Held {
    kernels: 0,
    diversion: None,
    text: Vec::new(),
});

/// Runs `kernel`, and keeps what it prints.
pub fn hold<T>(kernel: impl FnOnce() -> T) -> io::Result<T> {
    HELD.lock().divert()?;
    let outcome = kernel();
    HELD.lock().restore()?;
    Ok(outcome)
}

/// Prints what has been kept. As with `printf`, a failure to is nobody's error.
pub fn release() {
    let mut held = HELD.lock();
    let text = std::mem::take(&mut held.text);
    if !text.is_empty() {
        flush();
        let real = held.diversion.as_ref().map(|(_, real)| real.try_clone());
        let real = real.unwrap_or_else(|| stdout().try_clone_to_owned());
        _ = real.and_then(|real| File::from(real).write_all(&text));
    }
}

impl Held {
    fn divert(&mut self) -> io::Result<()> {
        if self.kernels == 0 {
            let file = File::from(memfd_create("ferroze-output", MemfdFlags::CLOEXEC)?);
            let real = stdout().try_clone_to_owned()?;
            flush();
            dup2_stdout(&file)?;
            self.diversion = Some((file, real));
        }
        self.kernels += 1;
        Ok(())
    }

    fn restore(&mut self) -> io::Result<()> {
        self.kernels -= 1;
        if let Some((mut file, real)) = self.diversion.take_if(|_| self.kernels == 0) {
            flush();
            dup2_stdout(real)?;
            file.rewind()?;
            file.read_to_end(&mut self.text)?;
        }
        Ok(())
    }
}

fn flush() {
    unsafe extern "C" {
        #[link_name = "stdout"]
        static STREAM: *mut libc::FILE;
    }
    // SAFETY: the C library's own stream, which locks itself.
    unsafe { libc::fflush(ptr::read(&raw const STREAM)) };
}
