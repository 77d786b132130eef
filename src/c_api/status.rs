//! Statuses, the last error, and the guard round every entry.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use ferroze_runtime::ze::sys::*;
use ferroze_runtime::{Error, trace};

/// The outcome of a call. After a failure, `ferroze_last_error` says more.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum FerrozeStatus {
    Ok = 0,
    InvalidArgument = 1,
    NoDevice = 2,
    OutOfMemory = 3,
    Unsupported = 4,
    /// The last error holds the compiler's log.
    BuildFailed = 5,
    DeviceLost = 6,
    /// Any other failure of the driver, or of a command that this one waits for.
    DriverFailed = 7,
    /// A fault in Ferroze.
    InternalError = 8,
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

/// Making one records its message as the thread's last error.
pub struct Failure(FerrozeStatus);

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

impl Failure {
    #[cold]
    pub fn new(status: FerrozeStatus, message: impl Display) -> Self {
        let message = CString::new(message.to_string().replace('\0', "")).unwrap_or_default();
        // The message is lost only while the thread is ending.
        let _ = LAST_ERROR.try_with(|last| last.replace(message));
        Self(status)
    }

    pub fn invalid(message: impl Display) -> Self {
        Self::new(FerrozeStatus::InvalidArgument, message)
    }

    #[cold]
    pub fn missing(name: &str) -> Self {
        Self::invalid(format_args!("`{name}` is null, or does not fit its count"))
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        use FerrozeStatus::*;
        let status = match error {
            Error::Driver(error) if error.is_device_lost() => DeviceLost,
            Error::Driver(error) if error.is_out_of_memory() => OutOfMemory,
            Error::Driver(error) => match error.code {
                ZE_RESULT_ERROR_UNSUPPORTED_FEATURE => Unsupported,
                ZE_RESULT_ERROR_INVALID_ARGUMENT
                | ZE_RESULT_ERROR_INVALID_SIZE
                | ZE_RESULT_ERROR_INVALID_KERNEL_NAME
                | ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX
                | ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
                | ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION => InvalidArgument,
                _ => DriverFailed,
            },
            Error::FailedDependency => DriverFailed,
            Error::Unsupported(_) => Unsupported,
            Error::Build | Error::Link => BuildFailed,
            _ => InvalidArgument,
        };
        Self::new(status, error)
    }
}

/// Keeps a panic from crossing the C boundary.
#[inline(always)]
pub fn guard(name: &str, call: impl FnOnce() -> Result) -> FerrozeStatus {
    let _span = trace::span("call", || name);
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(())) => FerrozeStatus::Ok,
        Ok(Err(Failure(status))) => status,
        Err(_) => {
            Failure::new(
                FerrozeStatus::InternalError,
                format_args!("{name} has panicked"),
            )
            .0
        }
    }
}

/// Why this thread's latest failed call failed, or "". It lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn ferroze_last_error() -> *const c_char {
    LAST_ERROR
        .try_with(|last| last.borrow().as_ptr())
        .unwrap_or(c"".as_ptr())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        let status = guard("ferroze_example", || panic!("on purpose"));
        assert!(matches!(status, FerrozeStatus::InternalError));
        LAST_ERROR.with_borrow(|last| assert_eq!(**last, *c"ferroze_example has panicked"));
    }
}
