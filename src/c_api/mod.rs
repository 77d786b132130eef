//! Functions of Ferroze's own, beside the Unified Runtime's.

use std::ffi::c_char;

use ur_sys::{ur_context_handle_t, ur_result_t};

use crate::abi::{FromAbi, OutList, Ref, guard};
use crate::ur::Context;

/// One count of what a context has done. Look counters up by name: new releases add more.
#[repr(C)]
pub struct FerrozeCounter {
    /// Lasts as long as the process.
    pub name: *const c_char,
    pub value: u64,
}

/// Writes up to `capacity` counters of a Unified Runtime context, and how many there are.
///
/// # Safety
/// `context` is a live handle of this adapter, and the outputs are null or writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_ur_context_statistics(
    context: ur_context_handle_t,
    counters: *mut FerrozeCounter,
    capacity: u32,
    count: *mut u32,
) -> ur_result_t {
    guard("ferroze_ur_context_statistics", || {
        // SAFETY: the caller's promise.
        let (context, counters, count): (Ref<Context>, OutList<_>, _) = unsafe {
            (
                FromAbi::from_abi(context)?,
                FromAbi::from_abi((counters, capacity))?,
                FromAbi::from_abi(count)?,
            )
        };
        let all = context.inner.statistics().counters().into_iter();
        counters.fill(
            all.map(|(name, value)| FerrozeCounter {
                name: name.as_ptr(),
                value,
            }),
            count,
        )
    })
}
