//! What is said when the process ends: its leaks, the cause of a crash, and the seed of a failure.

use std::ffi::{c_int, c_void};
use std::sync::OnceLock;
use std::{mem, ptr};

use super::{Rule, output, rule, seed_note};
use crate::driver::Driver;
use crate::{counts, exit, options};

static EARLIER_FAULT_HANDLER: OnceLock<libc::sigaction> = OnceLock::new();

unsafe extern "C" {
    fn on_exit(handler: extern "C" fn(c_int, *mut c_void), argument: *mut c_void) -> c_int;
}

pub fn watch() {
    if !super::is_on() && options::get().seed.is_none() {
        return;
    }
    // SAFETY: zeros are a valid action, and the handler has the signature that its flag calls for.
    let earlier = unsafe {
        let (mut action, mut earlier): (libc::sigaction, _) = (mem::zeroed(), mem::zeroed());
        action.sa_sigaction = on_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        libc::sigaction(libc::SIGSEGV, &action, &mut earlier);
        earlier
    };
    _ = EARLIER_FAULT_HANDLER.set(earlier);
}

/// Explains the fault, then steps aside so that it happens again. Logging is not safe in a handler
/// in general, but the process is about to die.
extern "C" fn on_fault(signal: c_int, info: &libc::siginfo_t, context: &libc::ucontext_t) {
    if let Some(earlier) = EARLIER_FAULT_HANDLER.get() {
        // SAFETY: the system gave us this action.
        unsafe { libc::sigaction(signal, earlier, ptr::null_mut()) };
    }
    // SAFETY: this signal comes with an address.
    let address = unsafe { info.si_addr() }.addr();
    let allocation = Driver::get()
        .ok()
        .and_then(|driver| driver.allocations.find(address));
    match allocation.filter(|allocation| allocation.is_guarded()) {
        Some(allocation) => Rule::DeviceMemory.report(format_args!(
            "{address:#x}, in device {}, was touched by the host, or by a kernel for which it is not resident",
            allocation.life
        )),
        None => {
            let code = place(context.uc_mcontext.gregs[libc::REG_RIP as usize] as usize);
            log::error!("a fault at {address:#x}, in {code}{}", seed_note());
        }
    }
}

/// The file and offset of an instruction. Compiled kernels have no file.
fn place(instruction: usize) -> String {
    // SAFETY: zeros are a valid description, and a call that succeeds gives a C string.
    unsafe {
        let mut found: libc::Dl_info = mem::zeroed();
        if libc::dladdr(ptr::without_provenance(instruction), &mut found) == 0 {
            return "a kernel or other generated code".into();
        }
        let file = std::ffi::CStr::from_ptr(found.dli_fname).to_string_lossy();
        format!("{file}+{:#x}", instruction - found.dli_fbase.addr())
    }
}

#[used]
#[unsafe(link_section = ".fini_array")]
static FINALIZER: extern "C" fn() = finalize;

/// Clients release objects from their libraries' finalizers, in no fixed order. A handler that is
/// registered from a finalizer runs after them all.
extern "C" fn finalize() {
    if EARLIER_FAULT_HANDLER.get().is_some() && exit::is_owner() {
        // SAFETY: this library is never unloaded.
        unsafe { on_exit(last_words, ptr::null_mut()) };
    }
}

extern "C" fn last_words(status: c_int, _: *mut c_void) {
    output::release();
    let leaks = counts::leaks();
    rule!(
        Rule::Leak,
        leaks.is_empty(),
        "left at exit: {}",
        leaks.join(", ")
    );
    if status != 0 && options::get().seed.is_some() {
        log::error!("the process ended with status {status}{}", seed_note());
    }
}
