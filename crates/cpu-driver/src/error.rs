use level_zero_sys::{ZE_RESULT_QUERY_FALSE, ZE_RESULT_QUERY_TRUE, ze_result_t};

/// A result code for the caller, and the reason for a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub code: ze_result_t,
    pub reason: String,
}

pub type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    /// An answer, not a failure: polling loops get it, so it allocates nothing.
    pub const NOT_READY: Self = Self {
        code: level_zero_sys::ZE_RESULT_NOT_READY,
        reason: String::new(),
    };

    /// Nor is this a failure: some queries answer with their result code.
    pub fn answer(yes: bool) -> Self {
        Self {
            code: if yes {
                ZE_RESULT_QUERY_TRUE
            } else {
                ZE_RESULT_QUERY_FALSE
            },
            reason: String::new(),
        }
    }
}

/// Builds an [`Error`] from the name of a result code and a format string.
macro_rules! error {
    ($code:ident, $($reason:tt)+) => {
        $crate::error::Error { code: level_zero_sys::$code, reason: format!($($reason)+) }
    };
}

/// Returns an [`Error`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($error:tt)+) => {
        if !$condition {
            return Err($crate::error::error!($($error)+));
        }
    };
}

pub(crate) use {ensure, error};
