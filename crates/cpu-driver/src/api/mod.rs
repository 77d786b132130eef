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
mod graph;
mod guard;
mod image;
mod kernel;
mod list;
mod memory;
mod module;
mod mutable;
mod queue;
mod sharing;
mod sysman;
mod tables;
mod versions;
mod virtual_memory;

use std::ffi::{c_char, c_int};

use convert::{FromC, Text};
pub use tables::HandleHeader;

mod implemented {
    pub use super::append::*;
    pub use super::device::*;
    pub use super::driver::*;
    pub use super::event::*;
    pub use super::graph::*;
    pub use super::image::*;
    pub use super::kernel::*;
    pub use super::list::*;
    pub use super::memory::*;
    pub use super::module::*;
    pub use super::mutable::*;
    pub use super::queue::*;
    pub use super::sharing::*;
    pub use super::sysman::*;
    pub use super::virtual_memory::*;
}

/// Returns one of the counts that `docs/cpu-driver.md` lists, or -1 for any other name.
///
/// # Safety
/// `name` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_cpu_count(name: *const c_char) -> i64 {
    // SAFETY: the caller's promise.
    unsafe { text(name) }
        .and_then(crate::counts::read)
        .unwrap_or(-1)
}

/// Makes the `call`th fallible call from now meet `fault`, as `docs/cpu-driver.md` describes.
/// Returns 0, or -1 for a request that it does not know.
///
/// # Safety
/// `fault` is null or a C string.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_cpu_inject(fault: *const c_char, call: u64) -> c_int {
    // SAFETY: the caller's promise.
    let known = unsafe { text(fault) }.is_some_and(|fault| crate::faults::inject(fault, call));
    if known { 0 } else { -1 }
}

/// # Safety
/// `text` is null or a C string.
unsafe fn text<'a>(text: *const c_char) -> Option<&'a str> {
    // SAFETY: the caller's promise.
    unsafe { Text::from_c(text) }.ok().map(|text| text.0)
}
