//! The C boundary.
//!
//! To offer a function, define it under its Level Zero name in one of the modules below: [`tables`]
//! finds it by that name, and answers "unsupported" for any that it does not find. Each parameter
//! may have any type that [`convert::FromC`] makes from the C type.
//!
//! A function here is `unsafe` if it follows a raw pointer. Its contract is always the one in the
//! Level Zero specification, which the comments call "the API's contract".
#![allow(
    non_snake_case,
    clippy::too_many_arguments,
    reason = "signatures follow the C headers"
)]

mod append;
mod chain;
mod convert;
mod device;
mod driver;
mod event;
mod guard;
mod kernel;
mod list;
mod memory;
mod module;
mod queue;
mod tables;
mod versions;

use std::ffi::{CStr, c_char};

pub use tables::HandleHeader;

mod implemented {
    pub use super::append::*;
    pub use super::device::*;
    pub use super::driver::*;
    pub use super::event::*;
    pub use super::kernel::*;
    pub use super::list::*;
    pub use super::memory::*;
    pub use super::module::*;
    pub use super::queue::*;
}

/// Returns one of the counts that `docs/cpu-driver.md` lists, or -1 for any other name.
///
/// # Safety
/// `name` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_cpu_count(name: *const c_char) -> i64 {
    // SAFETY: the caller's promise.
    let name = (!name.is_null()).then(|| unsafe { CStr::from_ptr(name) });
    name.and_then(|name| crate::counts::read(name.to_str().ok()?))
        .unwrap_or(-1)
}
