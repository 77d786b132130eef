//! Level Zero beside the adapter: the CPU driver's own counts, and events that the host signals.

use std::ffi::{CString, c_char};
use std::ptr::null_mut;
use std::sync::LazyLock;

use level_zero_sys::*;
use libloading::Library;

use super::*;

fn open(file: impl libloading::AsFilename) -> Library {
    // SAFETY: the initializers of the loader and the driver ask nothing of us.
    unsafe { Library::new(file) }.unwrap()
}

pub static LOADER: LazyLock<Library> = LazyLock::new(|| open("libze_loader.so.1"));
static DRIVER: LazyLock<Library> =
    LazyLock::new(|| open(std::env::var("ZE_ENABLE_ALT_DRIVERS").unwrap()));

/// Calls a Level Zero function, which must succeed. Needs an `unsafe` block.
macro_rules! ze {
    ($name:ident($($argument:expr),* $(,)?)) => {{
        let function = $crate::support::LOADER.get::<level_zero_sys::function::$name>(stringify!($name));
        assert_eq!(function.unwrap()($($argument),*), level_zero_sys::ZE_RESULT_SUCCESS, stringify!($name));
    }};
}

/// One of the CPU driver's counts, which `docs/cpu-driver.md` lists.
#[track_caller]
pub fn count(name: &str) -> u64 {
    let text = CString::new(name).unwrap();
    // SAFETY: the function has this type, and takes a C string.
    let count = unsafe {
        DRIVER
            .get::<unsafe extern "C" fn(*const c_char) -> i64>("ferroze_cpu_count")
            .unwrap()(text.as_ptr())
    };
    u64::try_from(count).unwrap_or_else(|_| panic!("the driver has no count {name:?}"))
}

/// Every kind of driver object that an adapter creates, with how many are alive.
pub fn live_objects() -> [(&'static str, u64); 10] {
    [
        "context",
        "queue",
        "fence",
        "list",
        "event_pool",
        "event",
        "module",
        "build_log",
        "kernel",
        "allocation",
    ]
    .map(|kind| (kind, count(&format!("live.{kind}"))))
}

pub fn native_context(context: &Context) -> ze_context_handle_t {
    let mut native = 0;
    // SAFETY: the handle is live.
    unsafe {
        call!(
            context.api(),
            urContextGetNativeHandle(context.raw(), &mut native)
        )
    }
    .unwrap();
    native as _
}

/// An imported event that holds commands back until the host opens it.
///
/// Its driver objects are borrowed by the adapter, so drop it only once those commands are complete.
pub struct Gate {
    imported: Vec<Event>,
    pool: usize,
    event: usize,
}

impl Gate {
    pub fn new(context: &Context) -> Result<Self> {
        let pool_description = ze_event_pool_desc_t {
            stype: ZE_STRUCTURE_TYPE_EVENT_POOL_DESC,
            flags: ZE_EVENT_POOL_FLAG_HOST_VISIBLE,
            count: 1,
            ..Default::default()
        };
        let description = ze_event_desc_t {
            stype: ZE_STRUCTURE_TYPE_EVENT_DESC,
            signal: ZE_EVENT_SCOPE_FLAG_HOST,
            wait: ZE_EVENT_SCOPE_FLAG_HOST,
            ..Default::default()
        };
        let borrowed = ur_event_native_properties_t {
            stype: UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES,
            ..Default::default()
        };
        let (mut pool, mut event) = (null_mut(), null_mut());
        // SAFETY: the context is live, and the new handles are ours.
        let imported = unsafe {
            ze!(zeEventPoolCreate(
                native_context(context),
                &pool_description,
                0,
                null_mut(),
                &mut pool
            ));
            ze!(zeEventCreate(pool, &description, &mut event));
            Event::from_raw(created(|out| {
                call!(
                    context.api(),
                    urEventCreateWithNativeHandle(event as usize, context.raw(), &borrowed, out)
                )
            })?)
        };
        Ok(Self {
            imported: vec![imported],
            pool: pool as usize,
            event: event as usize,
        })
    }

    pub fn wait_list(&self) -> &[Event] {
        &self.imported
    }

    pub fn open(&self) {
        // SAFETY: the event is live.
        unsafe { ze!(zeEventHostSignal(self.event as _)) };
    }
}

impl Drop for Gate {
    fn drop(&mut self) {
        if std::thread::panicking() {
            // A failing test must not also hang.
            return self.open();
        }
        self.imported.clear();
        // SAFETY: both are ours, and no command waits any more.
        unsafe {
            ze!(zeEventDestroy(self.event as _));
            ze!(zeEventPoolDestroy(self.pool as _));
        }
    }
}
