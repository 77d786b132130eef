//! The Unified Runtime's logger callback and last error.

use std::ffi::{CStr, c_char, c_void};
use std::ptr;
use std::sync::Mutex;

use ferroze_toolchain::{Driver, Setup};
use ferroze_ur_client::sys::*;
use ferroze_ur_client::{Adapter, UsmKind};

use super::*;

type Heard = Mutex<Vec<(ur_logger_level_t, String)>>;

unsafe extern "C" fn hear(level: ur_logger_level_t, message: *const c_char, heard: *mut c_void) {
    // SAFETY: the message is a C string, and the data is what the test gave.
    let (message, heard) = unsafe { (CStr::from_ptr(message), &*heard.cast::<Heard>()) };
    heard
        .lock()
        .unwrap()
        .push((level, message.to_string_lossy().into_owned()));
}

#[test]
fn a_failure_reaches_the_callback_at_its_level_and_the_last_error() {
    Setup::new(
        Release::newest(),
        ferroze_toolchain::Adapter::Ferroze,
        Driver::Cpu,
    )
    .test(|| {
        static HEARD: Heard = Mutex::new(Vec::new());
        let adapter = Adapter::open(Artifact::Adapter.path().unwrap()).unwrap();
        let context = adapter.first_device().unwrap().context().unwrap();
        let heard_of_a_failure = || {
            context.allocate(UsmKind::Host, 0).unwrap_err();
            std::mem::take(&mut *HEARD.lock().unwrap())
        };
        let (api, raw, data) = (
            adapter.api(),
            adapter.raw(),
            ptr::from_ref(&HEARD).cast_mut().cast(),
        );
        let (mut message, mut code) = (ptr::null(), -1);
        // SAFETY: the adapter is live, the data is static, and the outputs are writable.
        unsafe {
            let set = |callback| {
                api.urAdapterSetLoggerCallback(raw, callback, data, UR_LOGGER_LEVEL_WARN)
            };
            assert_eq!(set(None), UR_RESULT_ERROR_INVALID_NULL_POINTER);
            assert_eq!(set(Some(hear)), UR_RESULT_SUCCESS);
            assert_eq!(heard_of_a_failure(), []);

            assert_eq!(
                api.urAdapterSetLoggerCallbackLevel(raw, UR_LOGGER_LEVEL_DEBUG),
                UR_RESULT_SUCCESS
            );
            let heard = heard_of_a_failure();
            assert_eq!(
                api.urAdapterGetLastError(raw, &mut message, &mut code),
                UR_RESULT_SUCCESS
            );
            let message = CStr::from_ptr(message).to_str().unwrap();
            assert_says(message, "the allocation is empty");
            assert!(heard.contains(&(UR_LOGGER_LEVEL_DEBUG, format!("ferroze: debug: {message}"))));
            assert_eq!(code, 0);
        }
    });
}
