//! Intel's OpenCL CPU runtime, called directly: it needs neither an ICD loader nor registration.

pub mod ffi;
mod image;
mod kernel;
mod program;

use std::error::Error as _;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use libloading::Library;

pub use image::{ImageView, Object};
pub use kernel::{Grid, Kernel, Queue, Usage, Value};
pub use program::Program;

use crate::error::{Result, ensure, error};
use ffi::{Functions, Id};

const LIBRARY: &str = "libintelocl.so";

static CLOSED: AtomicBool = AtomicBool::new(false);

/// From now on, whatever would call OpenCL fails instead, and nothing is released.
pub fn close() {
    CLOSED.store(true, SeqCst);
}

/// One OpenCL context on the CPU. It is never released: clients call the driver until the very end
/// of the process.
pub struct Runtime {
    cl: Functions,
    device: Id,
    context: Id,
}

/// What OpenCL says of the CPU.
pub struct Cpu {
    pub name: String,
    pub runtime_version: String,
    pub cores: u32,
    pub megahertz: u32,
    /// Tells instruction sets apart where a virtual machine gives them one name.
    pub vector_width: u32,
    pub memory_size: u64,
    pub max_allocation: u64,
    pub cache_size: u64,
    pub local_memory_size: u64,
    pub max_group_size: usize,
    pub sub_group_sizes: Vec<usize>,
    pub max_arguments_size: usize,
    pub printf_buffer_size: usize,
    /// OpenCL's flags for half, single and double precision.
    pub float_capabilities: [u64; 3],
}

impl Runtime {
    pub fn open() -> Result<&'static Self> {
        // SAFETY: the library of this name is an OpenCL implementation, fit to load at any time.
        let functions = unsafe {
            Library::new(LIBRARY)
                .and_then(|library| Functions::load(&std::mem::ManuallyDrop::new(library)))
        };
        let cl = functions.map_err(|failure| {
            let cause = failure.source().unwrap_or(&failure);
            error!(
                ZE_RESULT_ERROR_UNINITIALIZED,
                "the CPU driver needs Intel's OpenCL CPU runtime: install it with `pip install \
                 intel-opencl-rt` and add the folder of {LIBRARY} to LD_LIBRARY_PATH ({cause})"
            )
        })?;
        let (mut platform, mut device) = (Id::NULL, Id::NULL);
        // SAFETY: each call has room for the one object that it asks for.
        let context = unsafe {
            check(
                "clGetPlatformIDs",
                (cl.clGetPlatformIDs)(1, &mut platform, null_mut()),
            )?;
            let status =
                (cl.clGetDeviceIDs)(platform, ffi::DEVICE_TYPE_CPU, 1, &mut device, null_mut());
            check("clGetDeviceIDs", status)?;
            create("clCreateContext", |status| {
                (cl.clCreateContext)(None, 1, &device, None, None, status)
            })?
        };
        Ok(Box::leak(Box::new(Self {
            cl,
            device,
            context,
        })))
    }

    fn unless_closed(&self) -> Result<&Self> {
        ensure!(
            !CLOSED.load(SeqCst),
            ZE_RESULT_ERROR_UNINITIALIZED,
            "the process is exiting, and OpenCL has shut down: wait for kernels before `main` returns"
        );
        Ok(self)
    }

    pub fn describe(&self) -> Result<Cpu> {
        Ok(Cpu {
            name: text(&self.device_info(ffi::DEVICE_NAME)?),
            runtime_version: text(&self.device_info(ffi::DRIVER_VERSION)?),
            cores: self.device_number(ffi::DEVICE_MAX_COMPUTE_UNITS)?,
            megahertz: self.device_number(ffi::DEVICE_MAX_CLOCK_FREQUENCY)?,
            vector_width: self.device_number(ffi::DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)?,
            memory_size: self.device_number(ffi::DEVICE_GLOBAL_MEM_SIZE)?,
            max_allocation: self.device_number(ffi::DEVICE_MAX_MEM_ALLOC_SIZE)?,
            cache_size: self.device_number(ffi::DEVICE_GLOBAL_MEM_CACHE_SIZE)?,
            local_memory_size: self.device_number(ffi::DEVICE_LOCAL_MEM_SIZE)?,
            max_group_size: self.device_number(ffi::DEVICE_MAX_WORK_GROUP_SIZE)?,
            sub_group_sizes: self.device_info(ffi::DEVICE_SUB_GROUP_SIZES_INTEL)?,
            max_arguments_size: self.device_number(ffi::DEVICE_MAX_PARAMETER_SIZE)?,
            printf_buffer_size: self.device_number(ffi::DEVICE_PRINTF_BUFFER_SIZE)?,
            float_capabilities: [
                self.device_number(ffi::DEVICE_HALF_FP_CONFIG)?,
                self.device_number(ffi::DEVICE_SINGLE_FP_CONFIG)?,
                self.device_number(ffi::DEVICE_DOUBLE_FP_CONFIG)?,
            ],
        })
    }

    fn device_info<T: Integer>(&self, name: u32) -> Result<Vec<T>> {
        query("clGetDeviceInfo", |size, value, size_out| {
            // SAFETY: `query` passes a buffer of `size` bytes.
            unsafe { (self.cl.clGetDeviceInfo)(self.device, name, size, value, size_out) }
        })
    }

    fn device_number<T: Integer>(&self, name: u32) -> Result<T> {
        self.device_info(name).map(first)
    }
}

/// A type for which any bytes are a value.
trait Integer: Copy + Default {}
impl Integer for u8 {}
impl Integer for u32 {}
impl Integer for u64 {}
impl Integer for usize {}

fn check(function: &str, status: i32) -> Result {
    ensure!(
        status == 0,
        ZE_RESULT_ERROR_UNKNOWN,
        "{function} failed with OpenCL error {status}"
    );
    Ok(())
}

/// Makes a call that returns an object and writes its status.
fn create(function: &str, call: impl FnOnce(*mut i32) -> Id) -> Result<Id> {
    let mut status = 0;
    let object = call(&mut status);
    check(function, status).map(|()| object)
}

/// Makes an information call twice: for the size, then for the data.
fn query<T: Integer>(
    function: &str,
    call: impl Fn(usize, *mut c_void, *mut usize) -> i32,
) -> Result<Vec<T>> {
    let mut size = 0;
    check(function, call(0, null_mut(), &mut size))?;
    let mut values = vec![T::default(); size.div_ceil(size_of::<T>())];
    check(function, call(size, values.as_mut_ptr().cast(), null_mut()))?;
    Ok(values)
}

fn first<T: Integer>(values: Vec<T>) -> T {
    values.first().copied().unwrap_or_default()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes)
        .trim_end_matches('\0')
        .trim()
        .to_owned()
}
