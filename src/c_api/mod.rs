//! The C API of `include/ferroze.h`, which `cargo xtask generate` writes from these files.
//!
//! A handle is a box. Each object keeps its context alive, so they may be released in any order.
#![allow(
    clippy::missing_safety_doc,
    reason = "one contract, that of docs/c-api.md, holds for all"
)]

mod context;
mod device;
mod event;
mod program;
mod queue;
mod status;

use std::ffi::c_char;

use status::{Failure, Result, guard};

use crate::abi::FromAbi;

/// The library's version, as in "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn ferroze_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A parameter as its checked type. `name` is its name in the header.
#[inline(always)]
unsafe fn checked<Raw, T: FromAbi<Raw>>(raw: Raw, name: &'static str) -> Result<T> {
    // SAFETY: the API's contract.
    unsafe { T::from_abi(raw) }.map_err(|_| Failure::missing(name))
}

/// Shadows each named parameter by its checked type, before anything else happens.
macro_rules! check {
    ($($name:ident $(, $count:ident)?: $type:ty;)*) => {$(
        // SAFETY: the API's contract.
        #[allow(unused_parens)]
        let $name: $type = unsafe { super::checked(($name $(, $count)?), stringify!($name)) }?;
    )*};
}
use check;

fn boxed<T>(object: T) -> *mut T {
    Box::into_raw(Box::new(object))
}

unsafe fn release<T>(name: &str, handle: *mut T) {
    guard(name, || {
        // SAFETY: the caller gives up a handle that `boxed` made.
        drop((!handle.is_null()).then(|| unsafe { Box::from_raw(handle) }));
        Ok(())
    });
}
