//! Level Zero beside the adapter: the CPU driver's own counts, and events that the host signals.

use std::ffi::{CStr, CString, c_char};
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
static DRIVER: LazyLock<Library> = LazyLock::new(|| {
    let files = std::env::var("ZE_ENABLE_ALT_DRIVERS").unwrap();
    open(files.split(',').next().unwrap())
});

/// Calls a Level Zero function, which must succeed. Needs an `unsafe` block.
macro_rules! ze {
    ($name:ident($($argument:expr),* $(,)?)) => {{
        let function = $crate::support::LOADER.get::<level_zero_sys::function::$name>(stringify!($name));
        assert_eq!(function.unwrap()($($argument),*), level_zero_sys::ZE_RESULT_SUCCESS, stringify!($name));
    }};
}

pub(crate) use ze;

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

/// Makes the CPU driver's `call`th fallible call from now meet `fault`.
pub fn inject(fault: &CStr, call: u64) {
    // SAFETY: the function has this type, and takes a C string.
    let code = unsafe {
        DRIVER
            .get::<unsafe extern "C" fn(*const c_char, u64) -> i32>("ferroze_cpu_inject")
            .unwrap()(fault.as_ptr(), call)
    };
    assert_eq!(code, 0, "the driver knows no fault {fault:?}");
}

/// Every kind of driver object that an adapter creates, with how many are alive.
pub fn live_objects() -> [(&'static str, u64); 15] {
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
        "image",
        "sampler",
        "semaphore",
        "graph",
        "executable_graph",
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

pub fn native_device(device: &Device) -> ze_device_handle_t {
    let mut native = 0;
    // SAFETY: the handle is live.
    unsafe {
        call!(
            device.api(),
            urDeviceGetNativeHandle(device.raw(), &mut native)
        )
    }
    .unwrap();
    native as _
}

/// Allocates straight from the driver. The memory lasts until someone frees it.
pub fn native_memory(context: &Context, kind: UsmKind, size: usize) -> Span<'static> {
    let host = ze_host_mem_alloc_desc_t {
        stype: ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC,
        ..Default::default()
    };
    let device = ze_device_mem_alloc_desc_t {
        stype: ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC,
        ..Default::default()
    };
    let (context, mut start) = (native_context(context), null_mut());
    // SAFETY: the handles are live, and the allocation has this size.
    unsafe {
        match kind {
            UsmKind::Host => ze!(zeMemAllocHost(context, &host, size, 0, &mut start)),
            UsmKind::Device(on) => ze!(zeMemAllocDevice(
                context,
                &device,
                size,
                0,
                native_device(on),
                &mut start
            )),
            UsmKind::Shared(on) => ze!(zeMemAllocShared(
                context,
                &device,
                &host,
                size,
                0,
                native_device(on),
                &mut start
            )),
        }
        Span::from_raw(start, size)
    }
}

/// The start of the driver's allocation that holds `span`, or `None` if there is none.
pub fn native_start(context: &Context, span: Span) -> Option<usize> {
    let (mut start, mut size) = (null_mut(), 0);
    // SAFETY: the function has this type, and only looks the address up.
    let code = unsafe {
        let query = LOADER
            .get::<function::zeMemGetAddressRange>("zeMemGetAddressRange")
            .unwrap();
        query(native_context(context), span.raw(), &mut start, &mut size)
    };
    (code == ZE_RESULT_SUCCESS).then_some(start as usize)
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

    /// The imported event alone. Its driver objects are never destroyed.
    pub fn into_imported(self) -> Event {
        std::mem::take(&mut std::mem::ManuallyDrop::new(self).imported).remove(0)
    }

    pub fn native(&self) -> ze_event_handle_t {
        self.event as _
    }

    pub fn open_after(&self, delay: std::time::Duration) {
        std::thread::sleep(delay);
        self.open();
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
