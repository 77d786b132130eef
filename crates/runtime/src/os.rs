//! The few calls into libc.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::time::Duration;

/// The host clock that is paired with device timestamps. NTP does not bend it.
pub fn host_nanoseconds() -> u64 {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the output is live.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC_RAW, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

pub fn thread_id() -> i32 {
    // SAFETY: the call takes nothing and cannot fail.
    unsafe { libc::gettid() }
}

/// A timer that one thread can move while another sleeps on it, without waking that thread.
pub struct Timer(OwnedFd);

impl Timer {
    pub fn new() -> io::Result<Self> {
        // SAFETY: the call takes no pointer, and we alone own the descriptor that it returns.
        unsafe {
            match libc::timerfd_create(libc::CLOCK_MONOTONIC, libc::TFD_CLOEXEC) {
                -1 => Err(io::Error::last_os_error()),
                descriptor => Ok(Self(OwnedFd::from_raw_fd(descriptor))),
            }
        }
    }

    /// `None` stops it. Either way an earlier firing is forgotten.
    pub fn set(&self, delay: Option<Duration>) {
        let delay = delay.map_or(Duration::ZERO, |delay| delay.max(Duration::from_nanos(1)));
        let time = |time: Duration| libc::timespec {
            tv_sec: time.as_secs() as _,
            tv_nsec: time.subsec_nanos().into(),
        };
        let setting = libc::itimerspec {
            it_interval: time(Duration::ZERO),
            it_value: time(delay),
        };
        // SAFETY: the descriptor and the setting are live.
        unsafe { libc::timerfd_settime(self.0.as_raw_fd(), 0, &setting, std::ptr::null_mut()) };
    }

    /// Returns when either has fired, or earlier.
    pub fn wait_for_either(timers: &[Self; 2]) {
        let mut watched = timers.each_ref().map(|timer| libc::pollfd {
            fd: timer.0.as_raw_fd(),
            events: libc::POLLIN,
            revents: 0,
        });
        // SAFETY: the array has the length given.
        unsafe { libc::poll(watched.as_mut_ptr(), 2, -1) };
    }
}

/// The bytes of physical memory.
pub fn host_memory() -> usize {
    // SAFETY: the function has no preconditions.
    unsafe {
        libc::sysconf(libc::_SC_PHYS_PAGES) as usize * libc::sysconf(libc::_SC_PAGESIZE) as usize
    }
}

/// Our own copy of a descriptor of `process`. It takes the right to trace that process.
pub fn copy_descriptor(process: u32, descriptor: i32) -> io::Result<OwnedFd> {
    // SAFETY: neither call takes a pointer, and we alone own the descriptors that they return.
    unsafe {
        let owned = |result| match result {
            -1 => Err(io::Error::last_os_error()),
            descriptor => Ok(OwnedFd::from_raw_fd(descriptor as i32)),
        };
        let process = owned(libc::syscall(libc::SYS_pidfd_open, process, 0))?;
        owned(libc::syscall(
            libc::SYS_pidfd_getfd,
            process.as_raw_fd(),
            descriptor,
            0,
        ))
    }
}

pub fn at_exit(handler: extern "C" fn()) {
    // SAFETY: the library is linked with `-z nodelete`, so the handler's code stays mapped.
    unsafe { libc::atexit(handler) };
}

/// Runs `spawn` with the application's signals blocked, so that the new thread never takes one.
/// Faults stay open: the driver migrates shared memory from its `SIGSEGV` handler.
pub fn with_signals_blocked<T>(spawn: impl FnOnce() -> T) -> T {
    let (mut blocked, mut previous) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: each set is written before it is read.
    unsafe {
        libc::sigfillset(blocked.as_mut_ptr());
        for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
            libc::sigdelset(blocked.as_mut_ptr(), fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, blocked.as_ptr(), previous.as_mut_ptr());
        let spawned = spawn();
        libc::pthread_sigmask(libc::SIG_SETMASK, previous.as_ptr(), std::ptr::null_mut());
        spawned
    }
}
