//! The part of OpenCL's C interface that the driver calls.
#![allow(non_snake_case, reason = "names follow the C headers")]

use std::ffi::{c_char, c_void};

use libloading::Library;

/// Any OpenCL object.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Id(pub *mut c_void);

// SAFETY: OpenCL objects belong to no thread.
unsafe impl Send for Id {}
// SAFETY: every call is thread-safe but for setting a kernel's arguments, which `Kernel` locks.
unsafe impl Sync for Id {}

impl Id {
    pub const NULL: Self = Self(std::ptr::null_mut());
}

pub const DEVICE_TYPE_CPU: u64 = 1 << 1;
pub const DEVICE_MAX_COMPUTE_UNITS: u32 = 0x1002;
pub const DEVICE_MAX_WORK_GROUP_SIZE: u32 = 0x1004;
pub const DEVICE_MAX_CLOCK_FREQUENCY: u32 = 0x100C;
pub const DEVICE_MAX_MEM_ALLOC_SIZE: u32 = 0x1010;
pub const DEVICE_MAX_PARAMETER_SIZE: u32 = 0x1017;
pub const DEVICE_SINGLE_FP_CONFIG: u32 = 0x101B;
pub const DEVICE_GLOBAL_MEM_CACHE_SIZE: u32 = 0x101E;
pub const DEVICE_GLOBAL_MEM_SIZE: u32 = 0x101F;
pub const DEVICE_LOCAL_MEM_SIZE: u32 = 0x1023;
pub const DEVICE_NAME: u32 = 0x102B;
pub const DRIVER_VERSION: u32 = 0x102D;
pub const DEVICE_DOUBLE_FP_CONFIG: u32 = 0x1032;
pub const DEVICE_HALF_FP_CONFIG: u32 = 0x1033;
pub const DEVICE_NATIVE_VECTOR_WIDTH_FLOAT: u32 = 0x103A;
pub const DEVICE_PRINTF_BUFFER_SIZE: u32 = 0x1049;
pub const DEVICE_SUB_GROUP_SIZES_INTEL: u32 = 0x4108;
pub const PROGRAM_BINARY_SIZES: u32 = 0x1165;
pub const PROGRAM_BINARIES: u32 = 0x1166;
pub const PROGRAM_BUILD_LOG: u32 = 0x1183;
pub const KERNEL_WORK_GROUP_SIZE: u32 = 0x11B0;
pub const KERNEL_LOCAL_MEM_SIZE: u32 = 0x11B2;
pub const KERNEL_PRIVATE_MEM_SIZE: u32 = 0x11B4;
pub const KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: u32 = 0x2033;

pub const MEM_USE_HOST_PTR: u64 = 1 << 3;
pub const IMAGE_2D: u32 = 0x10F1;
pub const IMAGE_3D: u32 = 0x10F2;
pub const IMAGE_2D_ARRAY: u32 = 0x10F3;
pub const IMAGE_1D: u32 = 0x10F4;
pub const IMAGE_1D_ARRAY: u32 = 0x10F5;
pub const R: u32 = 0x10B0;
pub const A: u32 = 0x10B1;
pub const RG: u32 = 0x10B2;
pub const RA: u32 = 0x10B3;
pub const RGBA: u32 = 0x10B5;
pub const BGRA: u32 = 0x10B6;
pub const ARGB: u32 = 0x10B7;
pub const SNORM_INT8: u32 = 0x10D0;
pub const UNORM_INT8: u32 = 0x10D2;
pub const SIGNED_INT8: u32 = 0x10D7;
pub const UNSIGNED_INT8: u32 = 0x10DA;
pub const HALF_FLOAT: u32 = 0x10DD;
pub const FLOAT: u32 = 0x10DE;
pub const ADDRESS_NONE: u32 = 0x1130;
pub const ADDRESS_CLAMP_TO_EDGE: u32 = 0x1131;
pub const ADDRESS_CLAMP: u32 = 0x1132;
pub const ADDRESS_REPEAT: u32 = 0x1133;
pub const ADDRESS_MIRRORED_REPEAT: u32 = 0x1134;
pub const FILTER_NEAREST: u32 = 0x1140;
pub const FILTER_LINEAR: u32 = 0x1141;

/// `cl_image_desc`. Pitches of zero mean no padding.
#[derive(Default)]
#[repr(C)]
pub struct ImageDescription {
    pub kind: u32,
    pub size: [usize; 3],
    pub layers: usize,
    pub pitches: [usize; 2],
    pub mip_levels: u32,
    pub samples: u32,
    pub buffer: Unused,
}

/// A parameter for which the driver always passes null: properties, callbacks, events and headers.
type Unused = Option<&'static c_void>;

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) -> $result:ty;)*) => {
        pub struct Functions {
            $(pub $name: unsafe extern "C" fn($($parameter),*) -> $result,)*
        }

        impl Functions {
            /// # Safety
            /// `library` must be an OpenCL implementation, and never be closed.
            pub unsafe fn load(library: &Library) -> Result<Self, libloading::Error> {
                // SAFETY: the signatures are OpenCL's, and the library stays loaded.
                unsafe { Ok(Self { $($name: *library.get(stringify!($name).as_bytes())?,)* }) }
            }
        }
    };
}

functions! {
    clGetPlatformIDs(u32, *mut Id, *mut u32) -> i32;
    clGetDeviceIDs(Id, u64, u32, *mut Id, *mut u32) -> i32;
    clGetDeviceInfo(Id, u32, usize, *mut c_void, *mut usize) -> i32;
    clCreateContext(Unused, u32, *const Id, Unused, Unused, *mut i32) -> Id;
    clCreateCommandQueueWithProperties(Id, Id, Unused, *mut i32) -> Id;
    clFinish(Id) -> i32;
    clCreateProgramWithIL(Id, *const u8, usize, *mut i32) -> Id;
    clCreateProgramWithBinary(Id, u32, *const Id, *const usize, *const *const u8, Unused, *mut i32) -> Id;
    clSetProgramSpecializationConstant(Id, u32, usize, *const u8) -> i32;
    clBuildProgram(Id, u32, *const Id, *const c_char, Unused, Unused) -> i32;
    clCompileProgram(Id, u32, *const Id, *const c_char, u32, Unused, Unused, Unused, Unused) -> i32;
    clLinkProgram(Id, u32, *const Id, *const c_char, u32, *const Id, Unused, Unused, *mut i32) -> Id;
    clGetProgramInfo(Id, u32, usize, *mut c_void, *mut usize) -> i32;
    clGetProgramBuildInfo(Id, Id, u32, usize, *mut c_void, *mut usize) -> i32;
    clGetDeviceGlobalVariablePointerINTEL(Id, Id, *const c_char, *mut usize, *mut *mut c_void) -> i32;
    clReleaseProgram(Id) -> i32;
    clCreateKernel(Id, *const c_char, *mut i32) -> Id;
    clGetKernelWorkGroupInfo(Id, Id, u32, usize, *mut c_void, *mut usize) -> i32;
    clGetKernelSubGroupInfo(Id, Id, u32, usize, *const usize, usize, *mut c_void, *mut usize) -> i32;
    clSetKernelArg(Id, u32, usize, *const u8) -> i32;
    clSetKernelArgMemPointerINTEL(Id, u32, *const c_void) -> i32;
    clEnqueueNDRangeKernel(Id, Id, u32, *const usize, *const usize, *const usize, u32, Unused, Unused) -> i32;
    clCreateImage(Id, u64, *const [u32; 2], *const ImageDescription, *mut c_void, *mut i32) -> Id;
    clReleaseMemObject(Id) -> i32;
    clCreateSampler(Id, u32, u32, u32, *mut i32) -> Id;
    clReleaseSampler(Id) -> i32;
    clReleaseKernel(Id) -> i32;
}
