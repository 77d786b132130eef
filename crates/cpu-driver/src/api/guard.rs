//! What every entry point passes through.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{self, AssertUnwindSafe};

use level_zero_sys::*;
use log::Level;

use crate::error::{Error, Result, error};
use crate::strict::call::Call;

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of the entry point `function`: stops a panic, logs the outcome, and keeps the
/// reason for a failure.
pub fn guard(function: &'static str, body: impl FnOnce() -> Result) -> ze_result_t {
    let _call = Call::begin(function);
    let outcome = panic::catch_unwind(AssertUnwindSafe(body))
        .unwrap_or_else(|_| Err(error!(ZE_RESULT_ERROR_UNKNOWN, "the driver panicked")));
    report(function, outcome)
}

fn report(function: &str, outcome: Result) -> ze_result_t {
    let Err(Error { code, reason }) = outcome else {
        log::trace!("{function}");
        return ZE_RESULT_SUCCESS;
    };
    if [
        ZE_RESULT_NOT_READY,
        ZE_RESULT_QUERY_TRUE,
        ZE_RESULT_QUERY_FALSE,
    ]
    .contains(&code)
    {
        log::trace!("{function}: answer {:#x}", code.0);
        return code;
    }
    // Clients find out what a driver offers by trying it.
    let level = if code == ZE_RESULT_ERROR_UNSUPPORTED_FEATURE {
        Level::Info
    } else {
        Level::Warn
    };
    let description = format!("{function}: {reason}");
    log::log!(level, "{description} (result {:#x})", code.0);
    // At exit a thread's locals may have gone before its last calls.
    _ = LAST_ERROR.try_with(|last| last.replace(CString::new(description).unwrap_or_default()));
    code
}

/// Why this thread's latest failed call failed. The text lasts until its next failure.
pub fn last_error() -> *const c_char {
    LAST_ERROR
        .try_with(|last| last.borrow().as_ptr())
        .unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_with_a_description() {
        assert_eq!(
            guard("zeTest", || panic!("on purpose")),
            ZE_RESULT_ERROR_UNKNOWN
        );
        assert_eq!(
            guard("zeOther", || Err(Error::NOT_READY)),
            ZE_RESULT_NOT_READY
        );
        assert_eq!(LAST_ERROR.take().as_c_str(), c"zeTest: the driver panicked");
    }
}
