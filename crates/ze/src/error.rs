//! A failed driver call.

use std::fmt;

use level_zero_sys::*;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: ze_result_t,
    pub function: &'static str,
}

impl Error {
    pub fn is_device_lost(self) -> bool {
        matches!(
            self.code,
            ZE_RESULT_ERROR_DEVICE_LOST | ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET
        )
    }

    pub fn is_out_of_memory(self) -> bool {
        matches!(
            self.code,
            ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY | ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY
        )
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} failed with Level Zero result {:#x}",
            self.function, self.code.0
        )
    }
}

impl std::error::Error for Error {}

/// Reads the result of a query or a timed wait, for which "not ready" is an answer.
pub(crate) fn is_ready(result: Result<()>) -> Result<bool> {
    match result {
        Ok(()) => Ok(true),
        Err(Error {
            code: ZE_RESULT_NOT_READY,
            ..
        }) => Ok(false),
        Err(error) => Err(error),
    }
}
