//! The adapter object.

use std::cell::Cell;
use std::ffi::{c_char, c_void};
use std::sync::LazyLock;

use ferroze_runtime::Error;
use ur_sys::*;

use super::{Tally, answer, require};
use crate::abi::{Answered, Info, Out, OutList, Owned, Ref, Result, last_failure};
use crate::logging::{self, Listener};

/// The SYCL runtime and its libraries expect the behaviour of Intel's second adapter under this number.
const VERSION: u32 = 2;

pub struct Adapter {
    /// False for the stand-in that an unsupported release gets.
    pub(super) has_platforms: bool,
    references: Tally,
}

pub(super) static ADAPTER: LazyLock<Owned<Adapter>> = LazyLock::new(|| {
    Owned::new(Adapter {
        has_platforms: true,
        ..Adapter::inert()
    })
});

impl Adapter {
    pub fn inert() -> Self {
        Self {
            has_platforms: false,
            references: Tally::default(),
        }
    }
}

pub fn urAdapterGet(adapters: OutList<ur_adapter_handle_t>, count: Option<Out<u32>>) -> Result {
    ADAPTER.references.add(adapters.is_present().into())?;
    adapters.fill([ADAPTER.raw()], count)
}

pub fn urAdapterRetain(adapter: Ref<Adapter>) -> Result {
    adapter.references.add(1)
}

pub fn urAdapterRelease(adapter: Ref<Adapter>) -> Result {
    adapter.references.add(-1)?;
    if adapter.has_platforms && adapter.references.get() == 0 {
        // The library that owns the callback may now be unloaded.
        logging::listen(|listener| *listener = Listener::NONE);
    }
    Ok(())
}

/// # Safety
/// `callback` may be called with `data`, from any thread, until the adapter's last release.
pub unsafe fn urAdapterSetLoggerCallback(
    adapter: Ref<Adapter>,
    callback: ur_logger_callback_t,
    data: *mut c_void,
    level: ur_logger_level_t,
) -> Result {
    require(callback.is_some(), UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    if adapter.has_platforms {
        logging::listen(|listener| {
            *listener = Listener {
                callback,
                data: data as usize,
                level,
            }
        });
    }
    Ok(())
}

pub fn urAdapterSetLoggerCallbackLevel(_: Ref<Adapter>, level: ur_logger_level_t) -> Result {
    logging::listen(|listener| listener.level = level);
    Ok(())
}

pub fn urAdapterGetInfo(
    adapter: Ref<Adapter>,
    property: ur_adapter_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_ADAPTER_INFO_BACKEND => info.value(UR_BACKEND_LEVEL_ZERO),
        UR_ADAPTER_INFO_REFERENCE_COUNT => info.value(adapter.references.get()),
        UR_ADAPTER_INFO_VERSION => info.value(VERSION),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

/// The message lasts until the thread's next call of this function.
pub fn urAdapterGetLastError(
    _: Ref<Adapter>,
    message: Out<*const c_char>,
    code: Out<i32>,
) -> Result {
    const CAPACITY: usize = 256;
    thread_local! {
        // No destructor, so it works during exit.
        static TEXT: Cell<[u8; CAPACITY]> = const { Cell::new([0; CAPACITY]) };
    }
    let failure = last_failure();
    let mut text = [0; CAPACITY];
    let description = failure.map(|error| error.to_string()).unwrap_or_default();
    text.iter_mut()
        .take(CAPACITY - 1)
        .zip(description.bytes())
        .for_each(|(slot, byte)| *slot = byte);
    TEXT.set(text);
    code.write(if let Some(Error::Driver(error)) = failure {
        error.code.0 as i32
    } else {
        0
    });
    answer(message, TEXT.with(|text| text.as_ptr().cast_const().cast()))
}
