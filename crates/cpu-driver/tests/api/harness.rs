use std::ffi::{CStr, CString, c_char, c_void};
use std::process::ExitStatus;
use std::ptr::{null, null_mut};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, slice, thread};

use ferroze_toolchain::{Adapter, Driver, Release, Setup, output_within};
use level_zero_sys::*;
use libloading::Library;

pub const FOREVER: u64 = u64::MAX;
/// Long enough for work that is wrongly free to run to do so.
pub const A_WHILE: u64 = 20_000_000;
pub const NO_EVENT: ze_event_handle_t = null_mut();

pub type List = ze_command_list_handle_t;
pub type Event = ze_event_handle_t;

pub static LOADER: LazyLock<Library> =
    // SAFETY: the loader is fit to load at any time.
    LazyLock::new(|| unsafe { Library::new("libze_loader.so.1") }.unwrap());

/// Calls a Level Zero function, and gives its result.
macro_rules! call {
    ($name:ident($($argument:expr),* $(,)?)) => {{
        // SAFETY: the signature is the header's, and the tests keep the API's contract wherever
        // the driver cannot check it.
        unsafe {
            let name = stringify!($name).as_bytes();
            $crate::harness::LOADER.get::<level_zero_sys::function::$name>(name).unwrap()($($argument),*)
        }
    }};
}

/// Calls a function that must succeed.
macro_rules! ok {
    ($name:ident $arguments:tt) => {
        assert_eq!(call!($name $arguments), level_zero_sys::ZE_RESULT_SUCCESS, stringify!($name))
    };
}

/// Calls a function that must succeed, and gives what it writes through its last parameter.
macro_rules! get {
    ($name:ident($($argument:expr),* $(,)?)) => {{
        let mut output = Default::default();
        ok!($name($($argument,)* &mut output));
        output
    }};
}

pub fn setup() -> Setup {
    // No adapter takes part.
    Setup::new(Release::newest(), Adapter::IntelV2, Driver::Cpu)
}

pub fn with_gpu(body: impl FnOnce(Gpu)) {
    setup().test(|| body(Gpu::open()));
}

/// Runs `body` with `FERROZE_CPU` set to `options`.
pub fn with_options(options: &str, body: impl FnOnce(Gpu)) {
    setup().test_with_env(&[("FERROZE_CPU", options)], || body(Gpu::open()));
}

/// Runs the calling test again with `options`, for a `body` that prints or ends badly. Gives the
/// outcome in the first process, and `None` in the second.
pub fn outcome_with(options: &str, body: impl FnOnce(Gpu)) -> Option<Outcome> {
    const SECOND: &str = "FERROZE_DEV_SECOND_PROCESS";
    if env::var_os(SECOND).is_some() {
        body(Gpu::open());
        return None;
    }
    let mut command = setup().command(env::current_exe().unwrap()).unwrap();
    command.args(["--exact", thread::current().name().unwrap(), "--nocapture"]);
    command
        .env(SECOND, "1")
        .env("FERROZE_CPU", options)
        .env_remove("FERROZE_LOG");
    let output = output_within(&mut command, Duration::from_secs(300)).unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Some(Outcome {
        status: output.status,
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    })
}

#[derive(Debug)]
pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

fn driver_library() -> Library {
    // SAFETY: the loader has opened this file already.
    unsafe { Library::new(env::var_os("ZE_ENABLE_ALT_DRIVERS").unwrap()) }.unwrap()
}

pub fn count(name: &str) -> i64 {
    let (name, driver) = (CString::new(name).unwrap(), driver_library());
    // SAFETY: the signature is the documented one.
    let count = unsafe { driver.get::<extern "C" fn(*const c_char) -> i64>(b"ferroze_cpu_count") };
    count.unwrap()(name.as_ptr())
}

/// `mistake` breaks `rule` once, and no other.
#[track_caller]
pub fn breaks<T>(rule: &str, mistake: impl FnOnce() -> T) -> T {
    let counts = || [count("violations"), count(&format!("violations.{rule}"))];
    let (before, outcome) = (counts(), mistake());
    assert_eq!(counts(), before.map(|count| count + 1), "{rule}");
    outcome
}

pub fn inject(fault: &CStr, call: u64) -> i32 {
    type Inject = extern "C" fn(*const c_char, u64) -> i32;
    let driver = driver_library();
    // SAFETY: the signature is the documented one.
    unsafe { driver.get::<Inject>(b"ferroze_cpu_inject") }.unwrap()(fault.as_ptr(), call)
}

pub fn copy(list: List, to: *mut c_void, from: *const c_void, size: usize) {
    ok!(zeCommandListAppendMemoryCopy(
        list,
        to,
        from,
        size,
        NO_EVENT,
        0,
        null_mut()
    ));
}

pub fn spirv(name: &str) -> Vec<u8> {
    let source = format!("{}/tests/kernels/{name}.cl", env!("CARGO_MANIFEST_DIR"));
    fs::read(ferroze_toolchain::spirv(source).unwrap()).unwrap()
}

pub fn module_desc(format: ze_module_format_t, bytes: &[u8]) -> ze_module_desc_t {
    ze_module_desc_t {
        format,
        inputSize: bytes.len(),
        pInputModule: bytes.as_ptr(),
        ..Default::default()
    }
}

pub fn kernel(module: ze_module_handle_t, name: &CStr) -> ze_kernel_handle_t {
    get!(zeKernelCreate(
        module,
        &ze_kernel_desc_t {
            pKernelName: name.as_ptr(),
            ..Default::default()
        }
    ))
}

pub fn set_argument<T>(kernel: ze_kernel_handle_t, index: u32, value: T) {
    ok!(zeKernelSetArgumentValue(
        kernel,
        index,
        size_of::<T>(),
        (&raw const value).cast()
    ));
}

pub fn groups(x: u32, y: u32) -> ze_group_count_t {
    ze_group_count_t {
        groupCountX: x,
        groupCountY: y,
        groupCountZ: 1,
    }
}

/// Appends a launch of one group.
pub fn launch(list: List, kernel: ze_kernel_handle_t, signal: Event, waits: &[Event]) {
    let (count, waits) = (waits.len() as u32, waits.as_ptr().cast_mut());
    ok!(zeCommandListAppendLaunchKernel(
        list,
        kernel,
        &groups(1, 1),
        signal,
        count,
        waits
    ));
}

pub fn barrier(list: List, signal: Event, waits: &[Event]) {
    ok!(zeCommandListAppendBarrier(
        list,
        signal,
        waits.len() as u32,
        waits.as_ptr().cast_mut()
    ));
}

pub fn submit(immediate: List, mut regular: List, signal: Event, waits: &[Event]) {
    let (count, waits) = (waits.len() as u32, waits.as_ptr().cast_mut());
    ok!(zeCommandListImmediateAppendCommandListsExp(
        immediate,
        1,
        &mut regular,
        signal,
        count,
        waits
    ));
}

pub fn finish(list: List) {
    ok!(zeCommandListHostSynchronize(list, FOREVER));
}

pub fn is_blocked(list: List) -> bool {
    call!(zeCommandListHostSynchronize(list, A_WHILE)) == ZE_RESULT_NOT_READY
}

/// The start of memory that the host can read, as `length` values.
pub fn read<T: Copy>(memory: *mut c_void, length: usize) -> Vec<T> {
    // SAFETY: the tests read only what they have allocated and written.
    unsafe { slice::from_raw_parts(memory.cast(), length) }.to_vec()
}

#[derive(Clone, Copy)]
pub struct Gpu {
    pub driver: ze_driver_handle_t,
    pub device: ze_device_handle_t,
    pub context: ze_context_handle_t,
}

impl Gpu {
    pub fn open() -> Self {
        let mut desc = ze_init_driver_type_desc_t {
            stype: ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC,
            pNext: null(),
            flags: ZE_INIT_DRIVER_TYPE_FLAG_GPU,
        };
        let mut driver = null_mut();
        ok!(zeInitDrivers(&mut 1, &mut driver, &mut desc));
        let device = get!(zeDeviceGet(driver, &mut 1));
        Self {
            driver,
            device,
            context: get!(zeContextCreate(driver, &Default::default())),
        }
    }

    pub fn immediate_list(self) -> List {
        let desc = ze_command_queue_desc_t {
            flags: ZE_COMMAND_QUEUE_FLAG_IN_ORDER,
            ..Default::default()
        };
        get!(zeCommandListCreateImmediate(
            self.context,
            self.device,
            &desc
        ))
    }

    pub fn regular_list(self) -> List {
        let desc = ze_command_list_desc_t {
            flags: ZE_COMMAND_LIST_FLAG_IN_ORDER,
            ..Default::default()
        };
        get!(zeCommandListCreate(self.context, self.device, &desc))
    }

    pub fn pool_event(self) -> Event {
        let flags = ZE_EVENT_POOL_FLAG_HOST_VISIBLE | ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP;
        let desc = ze_event_pool_desc_t {
            flags,
            count: 1,
            ..Default::default()
        };
        let pool = get!(zeEventPoolCreate(self.context, &desc, 0, null_mut()));
        get!(zeEventCreate(pool, &Default::default()))
    }

    pub fn counter_event(self) -> Event {
        self.counter_event_with(0)
    }

    pub fn counter_event_with(self, extra: ze_event_counter_based_flags_t) -> Event {
        let flags = extra
            | ZE_EVENT_COUNTER_BASED_FLAG_IMMEDIATE
            | ZE_EVENT_COUNTER_BASED_FLAG_NON_IMMEDIATE
            | ZE_EVENT_COUNTER_BASED_FLAG_HOST_VISIBLE
            | ZE_EVENT_COUNTER_BASED_FLAG_DEVICE_TIMESTAMP;
        let desc = ze_event_counter_based_desc_t {
            flags,
            ..Default::default()
        };
        get!(zeEventCounterBasedCreate(self.context, self.device, &desc))
    }

    /// An immediate list that is blocked until the event is signalled.
    pub fn gated_list(self) -> (List, Event) {
        let (list, gate) = (self.immediate_list(), self.pool_event());
        barrier(list, NO_EVENT, &[gate]);
        (list, gate)
    }

    /// Host memory, zeroed.
    pub fn memory(self, size: usize) -> *mut c_void {
        let memory: *mut c_void = get!(zeMemAllocHost(self.context, &Default::default(), size, 0));
        // SAFETY: just allocated with this size.
        unsafe { memory.write_bytes(0, size) };
        memory
    }

    pub fn device_memory(self, size: usize) -> *mut c_void {
        get!(zeMemAllocDevice(
            self.context,
            &Default::default(),
            size,
            0,
            self.device
        ))
    }

    /// The same context, on the second device.
    pub fn peer(self) -> Self {
        let mut devices = [null_mut(); 2];
        ok!(zeDeviceGet(self.driver, &mut 2, devices.as_mut_ptr()));
        Self {
            device: devices[1],
            ..self
        }
    }

    /// The device's properties, with `chain` filled in.
    pub fn properties(self, chain: *mut c_void) -> ze_device_properties_t {
        let mut properties = ze_device_properties_t {
            stype: ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2,
            pNext: chain,
            ..Default::default()
        };
        ok!(zeDeviceGetProperties(self.device, &mut properties));
        properties
    }

    pub fn module(self, desc: &ze_module_desc_t) -> ze_module_handle_t {
        let mut module = null_mut();
        ok!(zeModuleCreate(
            self.context,
            self.device,
            desc,
            &mut module,
            null_mut()
        ));
        module
    }

    /// One module, linked from several.
    pub fn program<const N: usize>(self, parts: &[Vec<u8>; N]) -> ze_module_handle_t {
        let (sizes, mut starts) = (
            parts.each_ref().map(Vec::len),
            parts.each_ref().map(Vec::as_ptr),
        );
        let program = ze_module_program_exp_desc_t {
            stype: ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC,
            pNext: null(),
            count: N as u32,
            inputSizes: sizes.as_ptr(),
            pInputModules: starts.as_mut_ptr(),
            pBuildFlags: null_mut(),
            pConstants: null_mut(),
        };
        self.module(&ze_module_desc_t {
            pNext: (&raw const program).cast(),
            ..module_desc(ZE_MODULE_FORMAT_IL_SPIRV, &[])
        })
    }

    /// The module of `tests/kernels/<name>.cl`.
    pub fn load(self, name: &str) -> ze_module_handle_t {
        self.module(&module_desc(ZE_MODULE_FORMAT_IL_SPIRV, &spirv(name)))
    }

    pub fn digits(self) -> Digits {
        let digits = Digits {
            kernel: kernel(self.load("basic"), c"digit"),
            memory: self.memory(4),
        };
        set_argument(digits.kernel, 0, digits.memory);
        digits
    }
}

/// A number that each launch appends a digit to.
pub struct Digits {
    pub kernel: ze_kernel_handle_t,
    pub memory: *mut c_void,
}

impl Digits {
    pub fn append(&self, list: List, digit: u32, signal: Event, waits: &[Event]) {
        set_argument(self.kernel, 1, digit);
        launch(list, self.kernel, signal, waits);
    }

    pub fn number(&self) -> u32 {
        read(self.memory, 1)[0]
    }
}
