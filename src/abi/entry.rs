//! The entry points of every release, made from the one generated list.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ur_sys::*;

use super::{Failure, FromAbi, Result};

/// Keeps a panic from crossing the C boundary.
#[inline(always)]
pub fn guard<T>(name: &str, call: impl FnOnce() -> Result<T>) -> ur_result_t {
    let _span = ferroze_runtime::trace::span("call", || name);
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(_)) => {
            #[cfg(debug_assertions)]
            super::coverage::record(name);
            UR_RESULT_SUCCESS
        }
        Ok(Err(Failure(code))) => refuse(name, code),
        Err(_) => refuse(name, UR_RESULT_ERROR_UNKNOWN),
    }
}

#[cold]
fn refuse(name: &str, code: ur_result_t) -> ur_result_t {
    log::debug!("{name} returns error {}", code.0);
    code
}

macro_rules! define {
    ($(
        $name:ident($($parameter:ident: $type:ty),*)
        renumbers[$($renumbered:ident = $value:expr),*]
        rejects[$($rejected:expr),*]
        calls $implementation:ident($($argument:expr),*);
    )*) => {
        $(
            pub unsafe extern "C" fn $name($($parameter: $type),*) -> ur_result_t {
                /// The answer, unless one of the imports below has a function of this name.
                #[allow(dead_code)]
                fn $implementation($(_: define!(@ignored $argument)),*) -> Result {
                    log::info!("{} is not supported", stringify!($name));
                    Err(UR_RESULT_ERROR_UNSUPPORTED_FEATURE.into())
                }
                guard(stringify!($name), || {
                    #[allow(unused_imports)]
                    use {super::older::*, crate::ur::*};
                    $(let $renumbered = $value;)*
                    $(if $rejected {
                        return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into());
                    })*
                    // SAFETY: the loader passes on the application's arguments, which the
                    // specification binds; nothing made from them outlives the call.
                    unsafe { $implementation($(FromAbi::from_abi($argument)?),*) }
                })
            }
        )*

        pub fn address(entry_point: EntryPoint) -> usize {
            match entry_point {
                $(EntryPoint::$name => $name as *const () as usize,)*
            }
        }
    };
    (@ignored $argument:expr) => { super::argument::Ignored };
}

entry_points!(define);
