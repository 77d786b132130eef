//! What can fail.

use std::fmt;

use ur_sys::{UR_RESULT_SUCCESS, ur_result_t};

/// A call that did not succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub function: &'static str,
    pub code: ur_result_t,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a file gave no adapter.
pub type OpenError = Box<dyn std::error::Error + Send + Sync>;

#[inline]
pub fn check(function: &'static str, code: ur_result_t) -> Result<()> {
    match code {
        UR_RESULT_SUCCESS => Ok(()),
        _ => Err(Error { function, code }),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} failed with ur_result_t {}",
            self.function, self.code.0
        )
    }
}

impl std::error::Error for Error {}
