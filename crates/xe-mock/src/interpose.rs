//! The C library functions that the mock replaces. Calls on other files go straight to the kernel.
//!
//! `open` and `ioctl` are variadic in C. On x86-64 their last argument arrives as a fixed one does.

use std::ffi::{CStr, c_char, c_int, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use crate::Errno;
use crate::node::Node;
use crate::settings::Settings;

const RENDER_NODE: &CStr = c"/dev/dri/renderD128";

/// Made at the first open of the node. `None` if that failed.
static NODE: LazyLock<Option<Node>> = LazyLock::new(|| {
    Settings::read(|name| std::env::var(name).ok())
        .and_then(|settings| Node::new(&settings).map_err(|error| error.to_string()))
        .inspect_err(|reason| eprintln!("xe-mock: no GPU: {reason}"))
        .ok()
});

/// Which descriptors name the node. No lock, as `close` runs in signal handlers and after `fork`.
static IS_NODE: [AtomicBool; 1 << 16] = [const { AtomicBool::new(false) }; _];

fn is_node(descriptor: c_int) -> Option<&'static AtomicBool> {
    IS_NODE.get(usize::try_from(descriptor).ok()?)
}

fn fail(errno: Errno) -> c_int {
    // SAFETY: the location is this thread's `errno`.
    unsafe { *libc::__errno_location() = errno };
    -1
}

fn open_node() -> c_int {
    let Some(node) = &*NODE else {
        return fail(libc::ENODEV);
    };
    // SAFETY: this command takes no pointer.
    let descriptor = unsafe { libc::fcntl(node.descriptor(), libc::F_DUPFD_CLOEXEC, 0) };
    if let Some(mark) = is_node(descriptor) {
        mark.store(true, Relaxed);
    }
    descriptor
}

#[unsafe(no_mangle)]
unsafe extern "C" fn open(path: *const c_char, flags: c_int, mode: c_uint) -> c_int {
    // SAFETY: the caller passes a C string, and the kernel checks the rest.
    unsafe {
        if !path.is_null() && CStr::from_ptr(path) == RENDER_NODE {
            return open_node();
        }
        libc::syscall(libc::SYS_openat, libc::AT_FDCWD, path, flags, mode) as c_int
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn close(descriptor: c_int) -> c_int {
    if let Some(mark) = is_node(descriptor) {
        mark.store(false, Relaxed);
    }
    // SAFETY: the caller owns the descriptor.
    unsafe { libc::syscall(libc::SYS_close, descriptor) as c_int }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ioctl(descriptor: c_int, request: c_ulong, argument: *mut c_void) -> c_int {
    // SAFETY: the caller passes the request's argument.
    unsafe {
        if is_node(descriptor).is_some_and(|mark| mark.load(Relaxed))
            && let Some(node) = &*NODE
        {
            return node
                .ioctl(request as u32, argument)
                .map_or_else(fail, |()| 0);
        }
        libc::syscall(libc::SYS_ioctl, descriptor, request, argument) as c_int
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_render_node_answers_drm_requests() {
        const VM_DESTROY: c_ulong = 0x4018_6444;
        for (path, result) in [(RENDER_NODE, 0), (c"/dev/null", -1)] {
            // SAFETY: the path is a C string, and the argument is as large as the request says.
            unsafe {
                let descriptor = open(path.as_ptr(), libc::O_RDWR, 0);
                assert_eq!(
                    ioctl(descriptor, VM_DESTROY, [0_u64; 3].as_mut_ptr().cast()),
                    result
                );
                assert_eq!(close(descriptor), 0);
            }
        }
    }
}
