//! The part of the kernel's `xe` interface that Intel's driver uses.
//!
//! Each argument type ends at the last field that the mock needs, and fields that it does not
//! need start with an underscore.

/// The low byte of an ioctl request. The driver-specific ones start at 0x40.
pub mod ioctl {
    pub const VERSION: u8 = 0x00;
    pub const GEM_CLOSE: u8 = 0x09;
    pub const PRIME_FD_TO_HANDLE: u8 = 0x2e;
    pub const DEVICE_QUERY: u8 = 0x40;
    pub const GEM_CREATE: u8 = 0x41;
    pub const GEM_MMAP_OFFSET: u8 = 0x42;
    pub const VM_CREATE: u8 = 0x43;
    pub const VM_DESTROY: u8 = 0x44;
    pub const VM_BIND: u8 = 0x45;
    pub const EXEC_QUEUE_CREATE: u8 = 0x46;
    pub const EXEC_QUEUE_DESTROY: u8 = 0x47;
    pub const EXEC_QUEUE_GET_PROPERTY: u8 = 0x48;
    pub const EXEC: u8 = 0x49;
    pub const WAIT_USER_FENCE: u8 = 0x4a;
    pub const SYNCOBJ_DESTROY: u8 = 0xc0;
    pub const SYNCOBJ_FD_TO_HANDLE: u8 = 0xc2;
    pub const SYNCOBJ_WAIT: u8 = 0xc3;
    pub const SYNCOBJ_SIGNAL: u8 = 0xc5;
    pub const SYNCOBJ_TIMELINE_WAIT: u8 = 0xca;
    pub const SYNCOBJ_TIMELINE_SIGNAL: u8 = 0xcd;

    /// The second byte of every DRM request.
    pub const DRM_TYPE: u8 = b'd';
}

#[repr(C)]
pub struct Version {
    pub major: i32,
    _minor_and_patch: [i32; 2],
    pub name_length: usize,
    pub name: *mut u8,
}

#[repr(C)]
#[derive(Default)]
pub struct DeviceQuery {
    _extensions: u64,
    pub query: u32,
    pub size: u32,
    pub data: u64,
}

#[repr(C)]
pub struct GemCreate {
    _extensions: u64,
    pub size: u64,
    _placement_flags_and_vm: [u32; 3],
    pub handle: u32,
}

/// The start of both `drm_prime_handle` and `drm_syncobj_handle`.
#[repr(C)]
pub struct FileToHandle {
    pub handle: u32,
    _flags: u32,
    pub descriptor: i32,
}

#[repr(C)]
pub struct GemMmapOffset {
    _extensions: u64,
    pub handle: u32,
    pub flags: u32,
    pub offset: u64,
}

impl GemMmapOffset {
    pub const PCI_BARRIER: u32 = 1;
}

#[repr(C)]
pub struct VmCreate {
    _extensions: u64,
    pub flags: u32,
    pub vm_id: u32,
}

impl VmCreate {
    pub const FAULT_MODE: u32 = 1 << 2;
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct BindOperation {
    _extensions: u64,
    pub buffer: u32,
    _caching: u32,
    /// An offset into `buffer`, or a host address.
    pub source: u64,
    pub length: u64,
    pub address: u64,
    pub kind: u32,
    _rest: [u32; 9],
}

impl BindOperation {
    pub const MAP: u32 = 0;
    pub const UNMAP: u32 = 1;
    pub const MAP_HOST_MEMORY: u32 = 2;
}

#[repr(C)]
pub union BindOperations {
    pub one: BindOperation,
    pub many: *const BindOperation,
}

#[repr(C)]
pub struct VmBind {
    _extensions: u64,
    _vm_and_queue: [u32; 3],
    pub operation_count: u32,
    pub operations: BindOperations,
    _pad: u32,
    pub fence_count: u32,
    pub fences: *const Fence,
}

/// A value to write when a request has completed.
#[repr(C)]
pub struct Fence {
    _extensions: u64,
    _type_and_flags: [u32; 2],
    /// A host address for a bind, and a GPU address for an exec.
    pub address: u64,
    pub value: u64,
    _reserved: [u64; 2],
}

#[repr(C)]
pub struct ExecQueueCreate {
    _extensions: u64,
    _shape_vm_and_flags: [u32; 3],
    pub queue: u32,
}

#[repr(C)]
pub struct ExecQueueGetProperty {
    _extensions: u64,
    pub queue: u32,
    /// The only property is whether the queue is banned.
    _property: u32,
    pub value: u64,
}

#[repr(C)]
pub struct Exec {
    _extensions: u64,
    pub queue: u32,
    pub fence_count: u32,
    pub fences: *const Fence,
    pub address: u64,
}

#[repr(C)]
#[derive(Default)]
pub struct WaitUserFence {
    _extensions: u64,
    pub address: u64,
    pub comparison: u16,
    _flags_and_pad: [u16; 3],
    pub value: u64,
    pub mask: u64,
    /// Nanoseconds, or negative for no limit.
    pub timeout: i64,
}

// These two come in arrays, so they are declared whole.
const _: () = assert!(size_of::<BindOperation>() == 80 && size_of::<Fence>() == 48);
