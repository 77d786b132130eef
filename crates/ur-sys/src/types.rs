// Written by `cargo xtask generate`. Do not edit.

pub const UR_DEVICE_INIT_FLAGS_MASK: u32 = 4294967264;
pub const UR_DEVICE_BINARY_TARGET_UNKNOWN: &[u8; 10] = b"<unknown>\0";
pub const UR_DEVICE_BINARY_TARGET_SPIRV32: &[u8; 5] = b"spir\0";
pub const UR_DEVICE_BINARY_TARGET_SPIRV64: &[u8; 7] = b"spir64\0";
pub const UR_DEVICE_BINARY_TARGET_SPIRV64_X86_64: &[u8; 14] = b"spir64_x86_64\0";
pub const UR_DEVICE_BINARY_TARGET_SPIRV64_GEN: &[u8; 11] = b"spir64_gen\0";
pub const UR_DEVICE_BINARY_TARGET_SPIRV64_FPGA: &[u8; 12] = b"spir64_fpga\0";
pub const UR_DEVICE_BINARY_TARGET_NVPTX64: &[u8; 8] = b"nvptx64\0";
pub const UR_DEVICE_BINARY_TARGET_AMDGCN: &[u8; 7] = b"amdgcn\0";
pub const UR_DEVICE_BINARY_TARGET_NATIVE_CPU: &[u8; 11] = b"native_cpu\0";
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAGS_MASK: u32 = 4294967232;
pub const UR_DEVICE_FP_CAPABILITY_FLAGS_MASK: u32 = 4294967040;
pub const UR_DEVICE_EXEC_CAPABILITY_FLAGS_MASK: u32 = 4294967292;
pub const UR_MEMORY_ORDER_CAPABILITY_FLAGS_MASK: u32 = 4294967264;
pub const UR_MEMORY_SCOPE_CAPABILITY_FLAGS_MASK: u32 = 4294967264;
pub const UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK: u32 = 4294967280;
pub const UR_DEVICE_THROTTLE_REASONS_FLAGS_MASK: u32 = 4294967168;
pub const UR_KERNEL_LAUNCH_PROPERTIES_FLAGS_MASK: u32 = 4294967168;
pub const UR_CONTEXT_FLAGS_MASK: u32 = 4294967294;
pub const UR_MEM_FLAGS_MASK: u32 = 4294967232;
pub const UR_USM_HOST_MEM_FLAGS_MASK: u32 = 4294967294;
pub const UR_USM_DEVICE_MEM_FLAGS_MASK: u32 = 4294967288;
pub const UR_USM_POOL_FLAGS_MASK: u32 = 4294967288;
pub const UR_USM_ADVICE_FLAGS_MASK: u32 = 4294836224;
pub const UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK: u32 = 4294967288;
pub const UR_PHYSICAL_MEM_FLAGS_MASK: u32 = 4294967293;
pub const UR_QUEUE_FLAGS_MASK: u32 = 4294963200;
pub const UR_KERNEL_LAUNCH_FLAGS_MASK: u32 = 4294967292;
pub const UR_MAP_FLAGS_MASK: u32 = 4294967288;
pub const UR_USM_MIGRATION_FLAGS_MASK: u32 = 4294967292;
pub const UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAGS_MASK: u32 = 4294967292;
pub const UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK: u32 = 4294967294;
pub const UR_EXP_IMAGE_COPY_FLAGS_MASK: u32 = 4294967280;
pub const UR_EXP_PROGRAM_FLAGS_MASK: u32 = 4294967294;
pub const UR_EXP_USM_HOST_ALLOC_REGISTER_FLAGS_MASK: u32 = 4294967294;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAGS_MASK: u32 = 4294967232;
pub const UR_EXP_HOST_TASK_FLAGS_MASK: u32 = 4294967294;
pub const UR_EXP_ENQUEUE_EXT_FLAGS_MASK: u32 = 4294965247;
pub const UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK: u32 = 4294967294;
pub const UR_EXP_EVENT_FLAGS_MASK: u32 = 4294967292;
pub const UR_STRUCTURE_TYPE_CONTEXT_PROPERTIES: ur_structure_type_t = ur_structure_type_t(0);
pub const UR_STRUCTURE_TYPE_IMAGE_DESC: ur_structure_type_t = ur_structure_type_t(1);
pub const UR_STRUCTURE_TYPE_BUFFER_PROPERTIES: ur_structure_type_t = ur_structure_type_t(2);
pub const UR_STRUCTURE_TYPE_BUFFER_REGION: ur_structure_type_t = ur_structure_type_t(3);
pub const UR_STRUCTURE_TYPE_BUFFER_CHANNEL_PROPERTIES: ur_structure_type_t = ur_structure_type_t(4);
pub const UR_STRUCTURE_TYPE_BUFFER_ALLOC_LOCATION_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(5);
pub const UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES: ur_structure_type_t = ur_structure_type_t(6);
pub const UR_STRUCTURE_TYPE_USM_DESC: ur_structure_type_t = ur_structure_type_t(7);
pub const UR_STRUCTURE_TYPE_USM_HOST_DESC: ur_structure_type_t = ur_structure_type_t(8);
pub const UR_STRUCTURE_TYPE_USM_DEVICE_DESC: ur_structure_type_t = ur_structure_type_t(9);
pub const UR_STRUCTURE_TYPE_USM_POOL_DESC: ur_structure_type_t = ur_structure_type_t(10);
pub const UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC: ur_structure_type_t = ur_structure_type_t(11);
pub const UR_STRUCTURE_TYPE_DEVICE_BINARY: ur_structure_type_t = ur_structure_type_t(12);
pub const UR_STRUCTURE_TYPE_SAMPLER_DESC: ur_structure_type_t = ur_structure_type_t(13);
pub const UR_STRUCTURE_TYPE_QUEUE_PROPERTIES: ur_structure_type_t = ur_structure_type_t(14);
pub const UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES: ur_structure_type_t = ur_structure_type_t(15);
pub const UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(16);
pub const UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES: ur_structure_type_t = ur_structure_type_t(17);
pub const UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES: ur_structure_type_t = ur_structure_type_t(18);
pub const UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES: ur_structure_type_t = ur_structure_type_t(19);
pub const UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES: ur_structure_type_t = ur_structure_type_t(20);
pub const UR_STRUCTURE_TYPE_PLATFORM_NATIVE_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(21);
pub const UR_STRUCTURE_TYPE_DEVICE_NATIVE_PROPERTIES: ur_structure_type_t = ur_structure_type_t(22);
pub const UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(23);
pub const UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(24);
pub const UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC: ur_structure_type_t = ur_structure_type_t(25);
pub const UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(26);
pub const UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(27);
pub const UR_STRUCTURE_TYPE_KERNEL_ARG_POINTER_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(29);
pub const UR_STRUCTURE_TYPE_KERNEL_ARG_SAMPLER_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(30);
pub const UR_STRUCTURE_TYPE_KERNEL_EXEC_INFO_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(31);
pub const UR_STRUCTURE_TYPE_KERNEL_ARG_VALUE_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(32);
pub const UR_STRUCTURE_TYPE_KERNEL_ARG_LOCAL_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(33);
pub const UR_STRUCTURE_TYPE_USM_ALLOC_LOCATION_DESC: ur_structure_type_t = ur_structure_type_t(35);
pub const UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC: ur_structure_type_t = ur_structure_type_t(36);
pub const UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES: ur_structure_type_t = ur_structure_type_t(37);
pub const UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(38);
pub const UR_STRUCTURE_TYPE_KERNEL_LAUNCH_CLUSTER_PROPERTY: ur_structure_type_t =
    ur_structure_type_t(40);
pub const UR_STRUCTURE_TYPE_KERNEL_LAUNCH_WORKGROUP_PROPERTY: ur_structure_type_t =
    ur_structure_type_t(41);
pub const UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC: ur_structure_type_t =
    ur_structure_type_t(4096);
pub const UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC: ur_structure_type_t =
    ur_structure_type_t(4097);
pub const UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_MEMOBJ_ARG_DESC: ur_structure_type_t =
    ur_structure_type_t(4098);
pub const UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_POINTER_ARG_DESC: ur_structure_type_t =
    ur_structure_type_t(4099);
pub const UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC: ur_structure_type_t =
    ur_structure_type_t(4100);
pub const UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(8192);
pub const UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC: ur_structure_type_t = ur_structure_type_t(8193);
pub const UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC: ur_structure_type_t =
    ur_structure_type_t(8194);
pub const UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR: ur_structure_type_t = ur_structure_type_t(8195);
pub const UR_STRUCTURE_TYPE_EXP_WIN32_HANDLE: ur_structure_type_t = ur_structure_type_t(8196);
pub const UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES: ur_structure_type_t = ur_structure_type_t(8197);
pub const UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(8198);
pub const UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION: ur_structure_type_t = ur_structure_type_t(8199);
pub const UR_STRUCTURE_TYPE_EXP_WIN32_NAME: ur_structure_type_t = ur_structure_type_t(8200);
pub const UR_STRUCTURE_TYPE_EXP_ASYNC_USM_ALLOC_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(8272);
pub const UR_STRUCTURE_TYPE_EXP_ENQUEUE_NATIVE_COMMAND_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(12288);
pub const UR_STRUCTURE_TYPE_EXP_ENQUEUE_EXT_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(16384);
pub const UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(20480);
pub const UR_STRUCTURE_TYPE_EXP_HOST_TASK_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(24576);
pub const UR_STRUCTURE_TYPE_EXP_USM_HOST_ALLOC_REGISTER_PROPERTIES: ur_structure_type_t =
    ur_structure_type_t(28672);
pub const UR_STRUCTURE_TYPE_EXP_EVENT_DESC: ur_structure_type_t = ur_structure_type_t(32768);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_structure_type_t(pub ::core::ffi::c_uint);
pub type ur_bool_t = u8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_loader_config_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_loader_config_handle_t = *mut ur_loader_config_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_adapter_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_adapter_handle_t = *mut ur_adapter_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_platform_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_platform_handle_t = *mut ur_platform_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_device_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_device_handle_t = *mut ur_device_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_context_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_context_handle_t = *mut ur_context_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_event_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_event_handle_t = *mut ur_event_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_program_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_program_handle_t = *mut ur_program_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_kernel_handle_t = *mut ur_kernel_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_queue_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_queue_handle_t = *mut ur_queue_handle_t_;
pub type ur_native_handle_t = usize;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_sampler_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_sampler_handle_t = *mut ur_sampler_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_mem_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_mem_handle_t = *mut ur_mem_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_physical_mem_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_physical_mem_handle_t = *mut ur_physical_mem_handle_t_;
pub const UR_RESULT_SUCCESS: ur_result_t = ur_result_t(0);
pub const UR_RESULT_ERROR_INVALID_OPERATION: ur_result_t = ur_result_t(1);
pub const UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES: ur_result_t = ur_result_t(2);
pub const UR_RESULT_ERROR_INVALID_QUEUE: ur_result_t = ur_result_t(3);
pub const UR_RESULT_ERROR_INVALID_VALUE: ur_result_t = ur_result_t(4);
pub const UR_RESULT_ERROR_INVALID_CONTEXT: ur_result_t = ur_result_t(5);
pub const UR_RESULT_ERROR_INVALID_PLATFORM: ur_result_t = ur_result_t(6);
pub const UR_RESULT_ERROR_INVALID_BINARY: ur_result_t = ur_result_t(7);
pub const UR_RESULT_ERROR_INVALID_PROGRAM: ur_result_t = ur_result_t(8);
pub const UR_RESULT_ERROR_INVALID_SAMPLER: ur_result_t = ur_result_t(9);
pub const UR_RESULT_ERROR_INVALID_BUFFER_SIZE: ur_result_t = ur_result_t(10);
pub const UR_RESULT_ERROR_INVALID_MEM_OBJECT: ur_result_t = ur_result_t(11);
pub const UR_RESULT_ERROR_INVALID_EVENT: ur_result_t = ur_result_t(12);
pub const UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST: ur_result_t = ur_result_t(13);
pub const UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET: ur_result_t = ur_result_t(14);
pub const UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE: ur_result_t = ur_result_t(15);
pub const UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE: ur_result_t = ur_result_t(16);
pub const UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE: ur_result_t = ur_result_t(17);
pub const UR_RESULT_ERROR_DEVICE_NOT_FOUND: ur_result_t = ur_result_t(18);
pub const UR_RESULT_ERROR_INVALID_DEVICE: ur_result_t = ur_result_t(19);
pub const UR_RESULT_ERROR_DEVICE_LOST: ur_result_t = ur_result_t(20);
pub const UR_RESULT_ERROR_DEVICE_REQUIRES_RESET: ur_result_t = ur_result_t(21);
pub const UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE: ur_result_t = ur_result_t(22);
pub const UR_RESULT_ERROR_DEVICE_PARTITION_FAILED: ur_result_t = ur_result_t(23);
pub const UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT: ur_result_t = ur_result_t(24);
pub const UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE: ur_result_t = ur_result_t(25);
pub const UR_RESULT_ERROR_INVALID_WORK_DIMENSION: ur_result_t = ur_result_t(26);
pub const UR_RESULT_ERROR_INVALID_KERNEL_ARGS: ur_result_t = ur_result_t(27);
pub const UR_RESULT_ERROR_INVALID_KERNEL: ur_result_t = ur_result_t(28);
pub const UR_RESULT_ERROR_INVALID_KERNEL_NAME: ur_result_t = ur_result_t(29);
pub const UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX: ur_result_t = ur_result_t(30);
pub const UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE: ur_result_t = ur_result_t(31);
pub const UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE: ur_result_t = ur_result_t(32);
pub const UR_RESULT_ERROR_INVALID_IMAGE_SIZE: ur_result_t = ur_result_t(33);
pub const UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR: ur_result_t = ur_result_t(34);
pub const UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE: ur_result_t = ur_result_t(35);
pub const UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE: ur_result_t = ur_result_t(36);
pub const UR_RESULT_ERROR_UNINITIALIZED: ur_result_t = ur_result_t(37);
pub const UR_RESULT_ERROR_OUT_OF_HOST_MEMORY: ur_result_t = ur_result_t(38);
pub const UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY: ur_result_t = ur_result_t(39);
pub const UR_RESULT_ERROR_OUT_OF_RESOURCES: ur_result_t = ur_result_t(40);
pub const UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE: ur_result_t = ur_result_t(41);
pub const UR_RESULT_ERROR_PROGRAM_LINK_FAILURE: ur_result_t = ur_result_t(42);
pub const UR_RESULT_ERROR_UNSUPPORTED_VERSION: ur_result_t = ur_result_t(43);
pub const UR_RESULT_ERROR_UNSUPPORTED_FEATURE: ur_result_t = ur_result_t(44);
pub const UR_RESULT_ERROR_INVALID_ARGUMENT: ur_result_t = ur_result_t(45);
pub const UR_RESULT_ERROR_INVALID_NULL_HANDLE: ur_result_t = ur_result_t(46);
pub const UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE: ur_result_t = ur_result_t(47);
pub const UR_RESULT_ERROR_INVALID_NULL_POINTER: ur_result_t = ur_result_t(48);
pub const UR_RESULT_ERROR_INVALID_SIZE: ur_result_t = ur_result_t(49);
pub const UR_RESULT_ERROR_UNSUPPORTED_SIZE: ur_result_t = ur_result_t(50);
pub const UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT: ur_result_t = ur_result_t(51);
pub const UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT: ur_result_t = ur_result_t(52);
pub const UR_RESULT_ERROR_INVALID_ENUMERATION: ur_result_t = ur_result_t(53);
pub const UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION: ur_result_t = ur_result_t(54);
pub const UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT: ur_result_t = ur_result_t(55);
pub const UR_RESULT_ERROR_INVALID_NATIVE_BINARY: ur_result_t = ur_result_t(56);
pub const UR_RESULT_ERROR_INVALID_GLOBAL_NAME: ur_result_t = ur_result_t(57);
pub const UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE: ur_result_t = ur_result_t(58);
pub const UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: ur_result_t = ur_result_t(59);
pub const UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION: ur_result_t = ur_result_t(60);
pub const UR_RESULT_ERROR_PROGRAM_UNLINKED: ur_result_t = ur_result_t(61);
pub const UR_RESULT_ERROR_OVERLAPPING_REGIONS: ur_result_t = ur_result_t(62);
pub const UR_RESULT_ERROR_INVALID_HOST_PTR: ur_result_t = ur_result_t(63);
pub const UR_RESULT_ERROR_INVALID_USM_SIZE: ur_result_t = ur_result_t(64);
pub const UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE: ur_result_t = ur_result_t(65);
pub const UR_RESULT_ERROR_ADAPTER_SPECIFIC: ur_result_t = ur_result_t(66);
pub const UR_RESULT_ERROR_LAYER_NOT_PRESENT: ur_result_t = ur_result_t(67);
pub const UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS: ur_result_t = ur_result_t(68);
pub const UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE: ur_result_t = ur_result_t(69);
pub const UR_RESULT_ERROR_INVALID_SPEC_ID: ur_result_t = ur_result_t(70);
pub const UR_RESULT_ERROR_INVALID_GRAPH: ur_result_t = ur_result_t(71);
pub const UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED: ur_result_t = ur_result_t(72);
pub const UR_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED: ur_result_t = ur_result_t(73);
pub const UR_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT: ur_result_t = ur_result_t(74);
pub const UR_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING: ur_result_t = ur_result_t(75);
pub const UR_RESULT_ERROR_GRAPH_UNJOINED_FORKS: ur_result_t = ur_result_t(76);
pub const UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT: ur_result_t = ur_result_t(77);
pub const UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP: ur_result_t = ur_result_t(4096);
pub const UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP: ur_result_t = ur_result_t(4097);
pub const UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP: ur_result_t =
    ur_result_t(4098);
pub const UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP: ur_result_t =
    ur_result_t(4099);
pub const UR_RESULT_ERROR_UNKNOWN: ur_result_t = ur_result_t(2147483646);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_result_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_base_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ur_base_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_base_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for ur_base_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_rect_offset_t {
    pub x: u64,
    pub y: u64,
    pub z: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_rect_region_t {
    pub width: u64,
    pub height: u64,
    pub depth: u64,
}
pub const UR_BACKEND_UNKNOWN: ur_backend_t = ur_backend_t(0);
pub const UR_BACKEND_LEVEL_ZERO: ur_backend_t = ur_backend_t(1);
pub const UR_BACKEND_OPENCL: ur_backend_t = ur_backend_t(2);
pub const UR_BACKEND_CUDA: ur_backend_t = ur_backend_t(3);
pub const UR_BACKEND_HIP: ur_backend_t = ur_backend_t(4);
pub const UR_BACKEND_NATIVE_CPU: ur_backend_t = ur_backend_t(5);
pub const UR_BACKEND_OFFLOAD: ur_backend_t = ur_backend_t(256);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_backend_t(pub ::core::ffi::c_uint);
pub type ur_device_init_flags_t = u32;
pub const UR_DEVICE_INIT_FLAG_GPU: ur_device_init_flag_t = 1;
pub const UR_DEVICE_INIT_FLAG_CPU: ur_device_init_flag_t = 2;
pub const UR_DEVICE_INIT_FLAG_FPGA: ur_device_init_flag_t = 4;
pub const UR_DEVICE_INIT_FLAG_MCA: ur_device_init_flag_t = 8;
pub const UR_DEVICE_INIT_FLAG_VPU: ur_device_init_flag_t = 16;
pub type ur_device_init_flag_t = ::core::ffi::c_uint;
pub const UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS: ur_loader_config_info_t =
    ur_loader_config_info_t(0);
pub const UR_LOADER_CONFIG_INFO_REFERENCE_COUNT: ur_loader_config_info_t =
    ur_loader_config_info_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_loader_config_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_code_location_t {
    pub functionName: *const ::core::ffi::c_char,
    pub sourceFile: *const ::core::ffi::c_char,
    pub lineNumber: u32,
    pub columnNumber: u32,
}
impl Default for ur_code_location_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_code_location_callback_t = ::core::option::Option<
    unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void) -> ur_code_location_t,
>;
pub const UR_ADAPTER_INFO_BACKEND: ur_adapter_info_t = ur_adapter_info_t(0);
pub const UR_ADAPTER_INFO_REFERENCE_COUNT: ur_adapter_info_t = ur_adapter_info_t(1);
pub const UR_ADAPTER_INFO_VERSION: ur_adapter_info_t = ur_adapter_info_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_adapter_info_t(pub ::core::ffi::c_uint);
pub const UR_LOGGER_LEVEL_DEBUG: ur_logger_level_t = ur_logger_level_t(0);
pub const UR_LOGGER_LEVEL_INFO: ur_logger_level_t = ur_logger_level_t(1);
pub const UR_LOGGER_LEVEL_WARN: ur_logger_level_t = ur_logger_level_t(2);
pub const UR_LOGGER_LEVEL_ERROR: ur_logger_level_t = ur_logger_level_t(3);
pub const UR_LOGGER_LEVEL_QUIET: ur_logger_level_t = ur_logger_level_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_logger_level_t(pub ::core::ffi::c_uint);
pub type ur_logger_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        level: ur_logger_level_t,
        pLoggerMsg: *const ::core::ffi::c_char,
        pUserData: *mut ::core::ffi::c_void,
    ),
>;
pub const UR_PLATFORM_INFO_NAME: ur_platform_info_t = ur_platform_info_t(1);
pub const UR_PLATFORM_INFO_VENDOR_NAME: ur_platform_info_t = ur_platform_info_t(2);
pub const UR_PLATFORM_INFO_VERSION: ur_platform_info_t = ur_platform_info_t(3);
pub const UR_PLATFORM_INFO_EXTENSIONS: ur_platform_info_t = ur_platform_info_t(4);
pub const UR_PLATFORM_INFO_PROFILE: ur_platform_info_t = ur_platform_info_t(5);
pub const UR_PLATFORM_INFO_BACKEND: ur_platform_info_t = ur_platform_info_t(6);
pub const UR_PLATFORM_INFO_ADAPTER: ur_platform_info_t = ur_platform_info_t(7);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_platform_info_t(pub ::core::ffi::c_uint);
pub const UR_API_VERSION_0_6: ur_api_version_t = ur_api_version_t(6);
pub const UR_API_VERSION_0_7: ur_api_version_t = ur_api_version_t(7);
pub const UR_API_VERSION_0_8: ur_api_version_t = ur_api_version_t(8);
pub const UR_API_VERSION_0_9: ur_api_version_t = ur_api_version_t(9);
pub const UR_API_VERSION_0_10: ur_api_version_t = ur_api_version_t(10);
pub const UR_API_VERSION_0_11: ur_api_version_t = ur_api_version_t(11);
pub const UR_API_VERSION_0_12: ur_api_version_t = ur_api_version_t(12);
pub const UR_API_VERSION_CURRENT: ur_api_version_t = ur_api_version_t(12);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_api_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_platform_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_platform_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_device_binary_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub pDeviceTargetSpec: *const ::core::ffi::c_char,
}
impl Default for ur_device_binary_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_DEVICE_TYPE_DEFAULT: ur_device_type_t = ur_device_type_t(1);
pub const UR_DEVICE_TYPE_ALL: ur_device_type_t = ur_device_type_t(2);
pub const UR_DEVICE_TYPE_GPU: ur_device_type_t = ur_device_type_t(3);
pub const UR_DEVICE_TYPE_CPU: ur_device_type_t = ur_device_type_t(4);
pub const UR_DEVICE_TYPE_FPGA: ur_device_type_t = ur_device_type_t(5);
pub const UR_DEVICE_TYPE_MCA: ur_device_type_t = ur_device_type_t(6);
pub const UR_DEVICE_TYPE_VPU: ur_device_type_t = ur_device_type_t(7);
pub const UR_DEVICE_TYPE_CUSTOM: ur_device_type_t = ur_device_type_t(8);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_device_type_t(pub ::core::ffi::c_uint);
pub const UR_DEVICE_INFO_TYPE: ur_device_info_t = ur_device_info_t(0);
pub const UR_DEVICE_INFO_VENDOR_ID: ur_device_info_t = ur_device_info_t(1);
pub const UR_DEVICE_INFO_DEVICE_ID: ur_device_info_t = ur_device_info_t(2);
pub const UR_DEVICE_INFO_MAX_COMPUTE_UNITS: ur_device_info_t = ur_device_info_t(3);
pub const UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS: ur_device_info_t = ur_device_info_t(4);
pub const UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES: ur_device_info_t = ur_device_info_t(5);
pub const UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE: ur_device_info_t = ur_device_info_t(6);
pub const UR_DEVICE_INFO_SINGLE_FP_CONFIG: ur_device_info_t = ur_device_info_t(7);
pub const UR_DEVICE_INFO_HALF_FP_CONFIG: ur_device_info_t = ur_device_info_t(8);
pub const UR_DEVICE_INFO_DOUBLE_FP_CONFIG: ur_device_info_t = ur_device_info_t(9);
pub const UR_DEVICE_INFO_QUEUE_PROPERTIES: ur_device_info_t = ur_device_info_t(10);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR: ur_device_info_t = ur_device_info_t(11);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT: ur_device_info_t = ur_device_info_t(12);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT: ur_device_info_t = ur_device_info_t(13);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG: ur_device_info_t = ur_device_info_t(14);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT: ur_device_info_t = ur_device_info_t(15);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE: ur_device_info_t = ur_device_info_t(16);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF: ur_device_info_t = ur_device_info_t(17);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR: ur_device_info_t = ur_device_info_t(18);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT: ur_device_info_t = ur_device_info_t(19);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT: ur_device_info_t = ur_device_info_t(20);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG: ur_device_info_t = ur_device_info_t(21);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT: ur_device_info_t = ur_device_info_t(22);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE: ur_device_info_t = ur_device_info_t(23);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF: ur_device_info_t = ur_device_info_t(24);
pub const UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY: ur_device_info_t = ur_device_info_t(25);
pub const UR_DEVICE_INFO_MEMORY_CLOCK_RATE: ur_device_info_t = ur_device_info_t(26);
pub const UR_DEVICE_INFO_ADDRESS_BITS: ur_device_info_t = ur_device_info_t(27);
pub const UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE: ur_device_info_t = ur_device_info_t(28);
pub const UR_DEVICE_INFO_IMAGE_SUPPORT: ur_device_info_t = ur_device_info_t(29);
pub const UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS: ur_device_info_t = ur_device_info_t(30);
pub const UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS: ur_device_info_t = ur_device_info_t(31);
pub const UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS: ur_device_info_t = ur_device_info_t(32);
pub const UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH: ur_device_info_t = ur_device_info_t(33);
pub const UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT: ur_device_info_t = ur_device_info_t(34);
pub const UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH: ur_device_info_t = ur_device_info_t(35);
pub const UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT: ur_device_info_t = ur_device_info_t(36);
pub const UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH: ur_device_info_t = ur_device_info_t(37);
pub const UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE: ur_device_info_t = ur_device_info_t(38);
pub const UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE: ur_device_info_t = ur_device_info_t(39);
pub const UR_DEVICE_INFO_MAX_SAMPLERS: ur_device_info_t = ur_device_info_t(40);
pub const UR_DEVICE_INFO_MAX_PARAMETER_SIZE: ur_device_info_t = ur_device_info_t(41);
pub const UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN: ur_device_info_t = ur_device_info_t(42);
pub const UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE: ur_device_info_t = ur_device_info_t(43);
pub const UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE: ur_device_info_t = ur_device_info_t(44);
pub const UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE: ur_device_info_t = ur_device_info_t(45);
pub const UR_DEVICE_INFO_GLOBAL_MEM_SIZE: ur_device_info_t = ur_device_info_t(46);
pub const UR_DEVICE_INFO_GLOBAL_MEM_FREE: ur_device_info_t = ur_device_info_t(47);
pub const UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE: ur_device_info_t = ur_device_info_t(48);
pub const UR_DEVICE_INFO_MAX_CONSTANT_ARGS: ur_device_info_t = ur_device_info_t(49);
pub const UR_DEVICE_INFO_LOCAL_MEM_TYPE: ur_device_info_t = ur_device_info_t(50);
pub const UR_DEVICE_INFO_LOCAL_MEM_SIZE: ur_device_info_t = ur_device_info_t(51);
pub const UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT: ur_device_info_t = ur_device_info_t(52);
pub const UR_DEVICE_INFO_HOST_UNIFIED_MEMORY: ur_device_info_t = ur_device_info_t(53);
pub const UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION: ur_device_info_t = ur_device_info_t(54);
pub const UR_DEVICE_INFO_ENDIAN_LITTLE: ur_device_info_t = ur_device_info_t(55);
pub const UR_DEVICE_INFO_AVAILABLE: ur_device_info_t = ur_device_info_t(56);
pub const UR_DEVICE_INFO_COMPILER_AVAILABLE: ur_device_info_t = ur_device_info_t(57);
pub const UR_DEVICE_INFO_LINKER_AVAILABLE: ur_device_info_t = ur_device_info_t(58);
pub const UR_DEVICE_INFO_EXECUTION_CAPABILITIES: ur_device_info_t = ur_device_info_t(59);
pub const UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES: ur_device_info_t = ur_device_info_t(60);
pub const UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES: ur_device_info_t = ur_device_info_t(61);
pub const UR_DEVICE_INFO_BUILT_IN_KERNELS: ur_device_info_t = ur_device_info_t(62);
pub const UR_DEVICE_INFO_PLATFORM: ur_device_info_t = ur_device_info_t(63);
pub const UR_DEVICE_INFO_REFERENCE_COUNT: ur_device_info_t = ur_device_info_t(64);
pub const UR_DEVICE_INFO_IL_VERSION: ur_device_info_t = ur_device_info_t(65);
pub const UR_DEVICE_INFO_NAME: ur_device_info_t = ur_device_info_t(66);
pub const UR_DEVICE_INFO_VENDOR: ur_device_info_t = ur_device_info_t(67);
pub const UR_DEVICE_INFO_DRIVER_VERSION: ur_device_info_t = ur_device_info_t(68);
pub const UR_DEVICE_INFO_PROFILE: ur_device_info_t = ur_device_info_t(69);
pub const UR_DEVICE_INFO_VERSION: ur_device_info_t = ur_device_info_t(70);
pub const UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION: ur_device_info_t = ur_device_info_t(71);
pub const UR_DEVICE_INFO_EXTENSIONS: ur_device_info_t = ur_device_info_t(72);
pub const UR_DEVICE_INFO_PRINTF_BUFFER_SIZE: ur_device_info_t = ur_device_info_t(73);
pub const UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC: ur_device_info_t = ur_device_info_t(74);
pub const UR_DEVICE_INFO_PARENT_DEVICE: ur_device_info_t = ur_device_info_t(75);
pub const UR_DEVICE_INFO_SUPPORTED_PARTITIONS: ur_device_info_t = ur_device_info_t(76);
pub const UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES: ur_device_info_t = ur_device_info_t(77);
pub const UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN: ur_device_info_t = ur_device_info_t(78);
pub const UR_DEVICE_INFO_PARTITION_TYPE: ur_device_info_t = ur_device_info_t(79);
pub const UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS: ur_device_info_t = ur_device_info_t(80);
pub const UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS: ur_device_info_t =
    ur_device_info_t(81);
pub const UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL: ur_device_info_t = ur_device_info_t(82);
pub const UR_DEVICE_INFO_USM_HOST_SUPPORT: ur_device_info_t = ur_device_info_t(83);
pub const UR_DEVICE_INFO_USM_DEVICE_SUPPORT: ur_device_info_t = ur_device_info_t(84);
pub const UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT: ur_device_info_t = ur_device_info_t(85);
pub const UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT: ur_device_info_t = ur_device_info_t(86);
pub const UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT: ur_device_info_t = ur_device_info_t(87);
pub const UR_DEVICE_INFO_UUID: ur_device_info_t = ur_device_info_t(88);
pub const UR_DEVICE_INFO_PCI_ADDRESS: ur_device_info_t = ur_device_info_t(89);
pub const UR_DEVICE_INFO_GPU_EU_COUNT: ur_device_info_t = ur_device_info_t(90);
pub const UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH: ur_device_info_t = ur_device_info_t(91);
pub const UR_DEVICE_INFO_GPU_EU_SLICES: ur_device_info_t = ur_device_info_t(92);
pub const UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE: ur_device_info_t = ur_device_info_t(93);
pub const UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE: ur_device_info_t = ur_device_info_t(94);
pub const UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU: ur_device_info_t = ur_device_info_t(95);
pub const UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH: ur_device_info_t = ur_device_info_t(96);
pub const UR_DEVICE_INFO_IMAGE_SRGB: ur_device_info_t = ur_device_info_t(97);
pub const UR_DEVICE_INFO_BUILD_ON_SUBDEVICE: ur_device_info_t = ur_device_info_t(98);
pub const UR_DEVICE_INFO_ATOMIC_64: ur_device_info_t = ur_device_info_t(99);
pub const UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES: ur_device_info_t = ur_device_info_t(100);
pub const UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES: ur_device_info_t = ur_device_info_t(101);
pub const UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES: ur_device_info_t = ur_device_info_t(102);
pub const UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES: ur_device_info_t = ur_device_info_t(103);
pub const UR_DEVICE_INFO_BFLOAT16: ur_device_info_t = ur_device_info_t(104);
pub const UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES: ur_device_info_t = ur_device_info_t(105);
pub const UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS: ur_device_info_t =
    ur_device_info_t(106);
pub const UR_DEVICE_INFO_MEMORY_BUS_WIDTH: ur_device_info_t = ur_device_info_t(107);
pub const UR_DEVICE_INFO_MAX_WORK_GROUPS_3D: ur_device_info_t = ur_device_info_t(108);
pub const UR_DEVICE_INFO_ASYNC_BARRIER: ur_device_info_t = ur_device_info_t(109);
pub const UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT: ur_device_info_t = ur_device_info_t(110);
pub const UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT: ur_device_info_t = ur_device_info_t(111);
pub const UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP: ur_device_info_t = ur_device_info_t(112);
pub const UR_DEVICE_INFO_IP_VERSION: ur_device_info_t = ur_device_info_t(113);
pub const UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT: ur_device_info_t = ur_device_info_t(114);
pub const UR_DEVICE_INFO_ESIMD_SUPPORT: ur_device_info_t = ur_device_info_t(115);
pub const UR_DEVICE_INFO_COMPONENT_DEVICES: ur_device_info_t = ur_device_info_t(116);
pub const UR_DEVICE_INFO_COMPOSITE_DEVICE: ur_device_info_t = ur_device_info_t(117);
pub const UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT: ur_device_info_t = ur_device_info_t(118);
pub const UR_DEVICE_INFO_USM_POOL_SUPPORT: ur_device_info_t = ur_device_info_t(119);
pub const UR_DEVICE_INFO_NUM_COMPUTE_UNITS: ur_device_info_t = ur_device_info_t(120);
pub const UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS: ur_device_info_t =
    ur_device_info_t(121);
pub const UR_DEVICE_INFO_USE_NATIVE_ASSERT: ur_device_info_t = ur_device_info_t(122);
pub const UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS: ur_device_info_t = ur_device_info_t(123);
pub const UR_DEVICE_INFO_FAN_SPEED: ur_device_info_t = ur_device_info_t(124);
pub const UR_DEVICE_INFO_MIN_POWER_LIMIT: ur_device_info_t = ur_device_info_t(125);
pub const UR_DEVICE_INFO_MAX_POWER_LIMIT: ur_device_info_t = ur_device_info_t(126);
pub const UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE: ur_device_info_t = ur_device_info_t(127);
pub const UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES: ur_device_info_t = ur_device_info_t(128);
pub const UR_DEVICE_INFO_LUID: ur_device_info_t = ur_device_info_t(129);
pub const UR_DEVICE_INFO_NODE_MASK: ur_device_info_t = ur_device_info_t(130);
pub const UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG: ur_device_info_t = ur_device_info_t(131);
pub const UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG: ur_device_info_t = ur_device_info_t(132);
pub const UR_DEVICE_INFO_MAX_WORK_GROUPS: ur_device_info_t = ur_device_info_t(133);
pub const UR_DEVICE_INFO_XE_STACK_COUNT: ur_device_info_t = ur_device_info_t(134);
pub const UR_DEVICE_INFO_XE_REGIONS_PER_STACK: ur_device_info_t = ur_device_info_t(135);
pub const UR_DEVICE_INFO_XE_CLUSTERS_PER_REGION: ur_device_info_t = ur_device_info_t(136);
pub const UR_DEVICE_INFO_XE_CORES_PER_CLUSTER: ur_device_info_t = ur_device_info_t(137);
pub const UR_DEVICE_INFO_EUS_PER_XE_CORE: ur_device_info_t = ur_device_info_t(138);
pub const UR_DEVICE_INFO_MAX_LANES_PER_HW_THREAD: ur_device_info_t = ur_device_info_t(139);
pub const UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(4096);
pub const UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP: ur_device_info_t =
    ur_device_info_t(4097);
pub const UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(4098);
pub const UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(4099);
pub const UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8192);
pub const UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8193);
pub const UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8194);
pub const UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8195);
pub const UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP: ur_device_info_t = ur_device_info_t(8196);
pub const UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP: ur_device_info_t = ur_device_info_t(8197);
pub const UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP: ur_device_info_t = ur_device_info_t(8198);
pub const UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP: ur_device_info_t = ur_device_info_t(8199);
pub const UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8200);
pub const UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8201);
pub const UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP: ur_device_info_t = ur_device_info_t(8202);
pub const UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8203);
pub const UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8204);
pub const UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8206);
pub const UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8208);
pub const UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8209);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8210);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8211);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8212);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8213);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8215);
pub const UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8216);
pub const UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8217);
pub const UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8218);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8219);
pub const UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8220);
pub const UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8221);
pub const UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8224);
pub const UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8225);
pub const UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP: ur_device_info_t = ur_device_info_t(8226);
pub const UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8227);
pub const UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8228);
pub const UR_DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8229);
pub const UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8230);
pub const UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8272);
pub const UR_DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8288);
pub const UR_DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8289);
pub const UR_DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8290);
pub const UR_DEVICE_INFO_IS_INTEGRATED_GPU: ur_device_info_t = ur_device_info_t(8304);
pub const UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8320);
pub const UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(8336);
pub const UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(8352);
pub const UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(16384);
pub const UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP: ur_device_info_t =
    ur_device_info_t(24576);
pub const UR_DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(24578);
pub const UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(24579);
pub const UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(28672);
pub const UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP: ur_device_info_t =
    ur_device_info_t(32768);
pub const UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP: ur_device_info_t = ur_device_info_t(36864);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_device_info_t(pub ::core::ffi::c_uint);
pub type ur_device_affinity_domain_flags_t = u32;
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA: ur_device_affinity_domain_flag_t = 1;
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAG_L4_CACHE: ur_device_affinity_domain_flag_t = 2;
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAG_L3_CACHE: ur_device_affinity_domain_flag_t = 4;
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAG_L2_CACHE: ur_device_affinity_domain_flag_t = 8;
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAG_L1_CACHE: ur_device_affinity_domain_flag_t = 16;
pub const UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE: ur_device_affinity_domain_flag_t = 32;
pub type ur_device_affinity_domain_flag_t = ::core::ffi::c_uint;
pub const UR_DEVICE_PARTITION_EQUALLY: ur_device_partition_t = ur_device_partition_t(4230);
pub const UR_DEVICE_PARTITION_BY_COUNTS: ur_device_partition_t = ur_device_partition_t(4231);
pub const UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN: ur_device_partition_t =
    ur_device_partition_t(4232);
pub const UR_DEVICE_PARTITION_BY_CSLICE: ur_device_partition_t = ur_device_partition_t(4233);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_device_partition_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Copy, Clone)]
pub union ur_device_partition_value_t {
    pub equally: u32,
    pub count: u32,
    pub affinity_domain: ur_device_affinity_domain_flags_t,
}
impl Default for ur_device_partition_value_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ur_device_partition_property_t {
    pub type_: ur_device_partition_t,
    pub value: ur_device_partition_value_t,
}
impl Default for ur_device_partition_property_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_device_partition_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub pProperties: *const ur_device_partition_property_t,
    pub PropCount: usize,
}
impl Default for ur_device_partition_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_device_fp_capability_flags_t = u32;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT:
    ur_device_fp_capability_flag_t = 1;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST: ur_device_fp_capability_flag_t = 2;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO: ur_device_fp_capability_flag_t = 4;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF: ur_device_fp_capability_flag_t = 8;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN: ur_device_fp_capability_flag_t = 16;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_DENORM: ur_device_fp_capability_flag_t = 32;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_FMA: ur_device_fp_capability_flag_t = 64;
pub const UR_DEVICE_FP_CAPABILITY_FLAG_SOFT_FLOAT: ur_device_fp_capability_flag_t = 128;
pub type ur_device_fp_capability_flag_t = ::core::ffi::c_uint;
pub const UR_DEVICE_MEM_CACHE_TYPE_NONE: ur_device_mem_cache_type_t = ur_device_mem_cache_type_t(0);
pub const UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE: ur_device_mem_cache_type_t =
    ur_device_mem_cache_type_t(1);
pub const UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE: ur_device_mem_cache_type_t =
    ur_device_mem_cache_type_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_device_mem_cache_type_t(pub ::core::ffi::c_uint);
pub const UR_DEVICE_LOCAL_MEM_TYPE_NONE: ur_device_local_mem_type_t = ur_device_local_mem_type_t(0);
pub const UR_DEVICE_LOCAL_MEM_TYPE_LOCAL: ur_device_local_mem_type_t =
    ur_device_local_mem_type_t(1);
pub const UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL: ur_device_local_mem_type_t =
    ur_device_local_mem_type_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_device_local_mem_type_t(pub ::core::ffi::c_uint);
pub type ur_device_exec_capability_flags_t = u32;
pub const UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL: ur_device_exec_capability_flag_t = 1;
pub const UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL: ur_device_exec_capability_flag_t = 2;
pub type ur_device_exec_capability_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_device_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_device_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_memory_order_capability_flags_t = u32;
pub const UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED: ur_memory_order_capability_flag_t = 1;
pub const UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQUIRE: ur_memory_order_capability_flag_t = 2;
pub const UR_MEMORY_ORDER_CAPABILITY_FLAG_RELEASE: ur_memory_order_capability_flag_t = 4;
pub const UR_MEMORY_ORDER_CAPABILITY_FLAG_ACQ_REL: ur_memory_order_capability_flag_t = 8;
pub const UR_MEMORY_ORDER_CAPABILITY_FLAG_SEQ_CST: ur_memory_order_capability_flag_t = 16;
pub type ur_memory_order_capability_flag_t = ::core::ffi::c_uint;
pub type ur_memory_scope_capability_flags_t = u32;
pub const UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_ITEM: ur_memory_scope_capability_flag_t = 1;
pub const UR_MEMORY_SCOPE_CAPABILITY_FLAG_SUB_GROUP: ur_memory_scope_capability_flag_t = 2;
pub const UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP: ur_memory_scope_capability_flag_t = 4;
pub const UR_MEMORY_SCOPE_CAPABILITY_FLAG_DEVICE: ur_memory_scope_capability_flag_t = 8;
pub const UR_MEMORY_SCOPE_CAPABILITY_FLAG_SYSTEM: ur_memory_scope_capability_flag_t = 16;
pub type ur_memory_scope_capability_flag_t = ::core::ffi::c_uint;
pub type ur_device_usm_access_capability_flags_t = u32;
pub const UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS: ur_device_usm_access_capability_flag_t = 1;
pub const UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS:
    ur_device_usm_access_capability_flag_t = 2;
pub const UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS:
    ur_device_usm_access_capability_flag_t = 4;
pub const UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS:
    ur_device_usm_access_capability_flag_t = 8;
pub type ur_device_usm_access_capability_flag_t = ::core::ffi::c_uint;
pub type ur_device_throttle_reasons_flags_t = u32;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP: ur_device_throttle_reasons_flag_t = 1;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT: ur_device_throttle_reasons_flag_t = 2;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT: ur_device_throttle_reasons_flag_t = 4;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT: ur_device_throttle_reasons_flag_t = 8;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE: ur_device_throttle_reasons_flag_t = 16;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE: ur_device_throttle_reasons_flag_t = 32;
pub const UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER: ur_device_throttle_reasons_flag_t = 64;
pub type ur_device_throttle_reasons_flag_t = ::core::ffi::c_uint;
pub type ur_kernel_launch_properties_flags_t = u32;
pub const UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE: ur_kernel_launch_properties_flag_t = 1;
pub const UR_KERNEL_LAUNCH_PROPERTIES_FLAG_CLUSTER_DIMENSION: ur_kernel_launch_properties_flag_t =
    2;
pub const UR_KERNEL_LAUNCH_PROPERTIES_FLAG_WORK_GROUP_MEMORY: ur_kernel_launch_properties_flag_t =
    4;
pub const UR_KERNEL_LAUNCH_PROPERTIES_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE:
    ur_kernel_launch_properties_flag_t = 8;
pub type ur_kernel_launch_properties_flag_t = ::core::ffi::c_uint;
pub type ur_context_flags_t = u32;
pub const UR_CONTEXT_FLAG_TBD: ur_context_flag_t = 1;
pub type ur_context_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_context_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_context_flags_t,
}
impl Default for ur_context_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_CONTEXT_INFO_NUM_DEVICES: ur_context_info_t = ur_context_info_t(0);
pub const UR_CONTEXT_INFO_DEVICES: ur_context_info_t = ur_context_info_t(1);
pub const UR_CONTEXT_INFO_REFERENCE_COUNT: ur_context_info_t = ur_context_info_t(2);
pub const UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT: ur_context_info_t = ur_context_info_t(3);
pub const UR_CONTEXT_INFO_USM_FILL2D_SUPPORT: ur_context_info_t = ur_context_info_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_context_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_context_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_context_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_context_extended_deleter_t =
    ::core::option::Option<unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void)>;
pub type ur_mem_flags_t = u32;
pub const UR_MEM_FLAG_READ_WRITE: ur_mem_flag_t = 1;
pub const UR_MEM_FLAG_WRITE_ONLY: ur_mem_flag_t = 2;
pub const UR_MEM_FLAG_READ_ONLY: ur_mem_flag_t = 4;
pub const UR_MEM_FLAG_USE_HOST_POINTER: ur_mem_flag_t = 8;
pub const UR_MEM_FLAG_ALLOC_HOST_POINTER: ur_mem_flag_t = 16;
pub const UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER: ur_mem_flag_t = 32;
pub type ur_mem_flag_t = ::core::ffi::c_uint;
pub const UR_MEM_TYPE_IMAGE2D: ur_mem_type_t = ur_mem_type_t(0);
pub const UR_MEM_TYPE_IMAGE3D: ur_mem_type_t = ur_mem_type_t(1);
pub const UR_MEM_TYPE_IMAGE2D_ARRAY: ur_mem_type_t = ur_mem_type_t(2);
pub const UR_MEM_TYPE_IMAGE1D: ur_mem_type_t = ur_mem_type_t(3);
pub const UR_MEM_TYPE_IMAGE1D_ARRAY: ur_mem_type_t = ur_mem_type_t(4);
pub const UR_MEM_TYPE_IMAGE_CUBEMAP_EXP: ur_mem_type_t = ur_mem_type_t(8192);
pub const UR_MEM_TYPE_IMAGE_GATHER_EXP: ur_mem_type_t = ur_mem_type_t(8193);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_mem_type_t(pub ::core::ffi::c_uint);
pub const UR_MEM_INFO_SIZE: ur_mem_info_t = ur_mem_info_t(0);
pub const UR_MEM_INFO_CONTEXT: ur_mem_info_t = ur_mem_info_t(1);
pub const UR_MEM_INFO_REFERENCE_COUNT: ur_mem_info_t = ur_mem_info_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_mem_info_t(pub ::core::ffi::c_uint);
pub const UR_IMAGE_CHANNEL_ORDER_A: ur_image_channel_order_t = ur_image_channel_order_t(0);
pub const UR_IMAGE_CHANNEL_ORDER_R: ur_image_channel_order_t = ur_image_channel_order_t(1);
pub const UR_IMAGE_CHANNEL_ORDER_RG: ur_image_channel_order_t = ur_image_channel_order_t(2);
pub const UR_IMAGE_CHANNEL_ORDER_RA: ur_image_channel_order_t = ur_image_channel_order_t(3);
pub const UR_IMAGE_CHANNEL_ORDER_RGB: ur_image_channel_order_t = ur_image_channel_order_t(4);
pub const UR_IMAGE_CHANNEL_ORDER_RGBA: ur_image_channel_order_t = ur_image_channel_order_t(5);
pub const UR_IMAGE_CHANNEL_ORDER_BGRA: ur_image_channel_order_t = ur_image_channel_order_t(6);
pub const UR_IMAGE_CHANNEL_ORDER_ARGB: ur_image_channel_order_t = ur_image_channel_order_t(7);
pub const UR_IMAGE_CHANNEL_ORDER_ABGR: ur_image_channel_order_t = ur_image_channel_order_t(8);
pub const UR_IMAGE_CHANNEL_ORDER_INTENSITY: ur_image_channel_order_t = ur_image_channel_order_t(9);
pub const UR_IMAGE_CHANNEL_ORDER_LUMINANCE: ur_image_channel_order_t = ur_image_channel_order_t(10);
pub const UR_IMAGE_CHANNEL_ORDER_RX: ur_image_channel_order_t = ur_image_channel_order_t(11);
pub const UR_IMAGE_CHANNEL_ORDER_RGX: ur_image_channel_order_t = ur_image_channel_order_t(12);
pub const UR_IMAGE_CHANNEL_ORDER_RGBX: ur_image_channel_order_t = ur_image_channel_order_t(13);
pub const UR_IMAGE_CHANNEL_ORDER_SRGBA: ur_image_channel_order_t = ur_image_channel_order_t(14);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_image_channel_order_t(pub ::core::ffi::c_uint);
pub const UR_IMAGE_CHANNEL_TYPE_SNORM_INT8: ur_image_channel_type_t = ur_image_channel_type_t(0);
pub const UR_IMAGE_CHANNEL_TYPE_SNORM_INT16: ur_image_channel_type_t = ur_image_channel_type_t(1);
pub const UR_IMAGE_CHANNEL_TYPE_UNORM_INT8: ur_image_channel_type_t = ur_image_channel_type_t(2);
pub const UR_IMAGE_CHANNEL_TYPE_UNORM_INT16: ur_image_channel_type_t = ur_image_channel_type_t(3);
pub const UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565: ur_image_channel_type_t =
    ur_image_channel_type_t(4);
pub const UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555: ur_image_channel_type_t =
    ur_image_channel_type_t(5);
pub const UR_IMAGE_CHANNEL_TYPE_INT_101010: ur_image_channel_type_t = ur_image_channel_type_t(6);
pub const UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8: ur_image_channel_type_t = ur_image_channel_type_t(7);
pub const UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16: ur_image_channel_type_t = ur_image_channel_type_t(8);
pub const UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32: ur_image_channel_type_t = ur_image_channel_type_t(9);
pub const UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8: ur_image_channel_type_t =
    ur_image_channel_type_t(10);
pub const UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16: ur_image_channel_type_t =
    ur_image_channel_type_t(11);
pub const UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32: ur_image_channel_type_t =
    ur_image_channel_type_t(12);
pub const UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT: ur_image_channel_type_t = ur_image_channel_type_t(13);
pub const UR_IMAGE_CHANNEL_TYPE_FLOAT: ur_image_channel_type_t = ur_image_channel_type_t(14);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_image_channel_type_t(pub ::core::ffi::c_uint);
pub const UR_IMAGE_INFO_FORMAT: ur_image_info_t = ur_image_info_t(0);
pub const UR_IMAGE_INFO_ELEMENT_SIZE: ur_image_info_t = ur_image_info_t(1);
pub const UR_IMAGE_INFO_ROW_PITCH: ur_image_info_t = ur_image_info_t(2);
pub const UR_IMAGE_INFO_SLICE_PITCH: ur_image_info_t = ur_image_info_t(3);
pub const UR_IMAGE_INFO_WIDTH: ur_image_info_t = ur_image_info_t(4);
pub const UR_IMAGE_INFO_HEIGHT: ur_image_info_t = ur_image_info_t(5);
pub const UR_IMAGE_INFO_DEPTH: ur_image_info_t = ur_image_info_t(6);
pub const UR_IMAGE_INFO_ARRAY_SIZE: ur_image_info_t = ur_image_info_t(7);
pub const UR_IMAGE_INFO_NUM_MIP_LEVELS: ur_image_info_t = ur_image_info_t(8);
pub const UR_IMAGE_INFO_NUM_SAMPLES: ur_image_info_t = ur_image_info_t(9);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_image_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_image_format_t {
    pub channelOrder: ur_image_channel_order_t,
    pub channelType: ur_image_channel_type_t,
}
impl Default for ur_image_format_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_image_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub type_: ur_mem_type_t,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub arraySize: usize,
    pub rowPitch: usize,
    pub slicePitch: usize,
    pub numMipLevel: u32,
    pub numSamples: u32,
}
impl Default for ur_image_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_buffer_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub pHost: *mut ::core::ffi::c_void,
}
impl Default for ur_buffer_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_buffer_channel_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub channel: u32,
}
impl Default for ur_buffer_channel_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_buffer_alloc_location_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub location: u32,
}
impl Default for ur_buffer_alloc_location_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_buffer_region_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub origin: usize,
    pub size: usize,
}
impl Default for ur_buffer_region_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_BUFFER_CREATE_TYPE_REGION: ur_buffer_create_type_t = ur_buffer_create_type_t(0);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_buffer_create_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_mem_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_mem_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_SAMPLER_FILTER_MODE_NEAREST: ur_sampler_filter_mode_t = ur_sampler_filter_mode_t(0);
pub const UR_SAMPLER_FILTER_MODE_LINEAR: ur_sampler_filter_mode_t = ur_sampler_filter_mode_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_sampler_filter_mode_t(pub ::core::ffi::c_uint);
pub const UR_SAMPLER_ADDRESSING_MODE_NONE: ur_sampler_addressing_mode_t =
    ur_sampler_addressing_mode_t(0);
pub const UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE: ur_sampler_addressing_mode_t =
    ur_sampler_addressing_mode_t(1);
pub const UR_SAMPLER_ADDRESSING_MODE_CLAMP: ur_sampler_addressing_mode_t =
    ur_sampler_addressing_mode_t(2);
pub const UR_SAMPLER_ADDRESSING_MODE_REPEAT: ur_sampler_addressing_mode_t =
    ur_sampler_addressing_mode_t(3);
pub const UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT: ur_sampler_addressing_mode_t =
    ur_sampler_addressing_mode_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_sampler_addressing_mode_t(pub ::core::ffi::c_uint);
pub const UR_SAMPLER_INFO_REFERENCE_COUNT: ur_sampler_info_t = ur_sampler_info_t(0);
pub const UR_SAMPLER_INFO_CONTEXT: ur_sampler_info_t = ur_sampler_info_t(1);
pub const UR_SAMPLER_INFO_NORMALIZED_COORDS: ur_sampler_info_t = ur_sampler_info_t(2);
pub const UR_SAMPLER_INFO_ADDRESSING_MODE: ur_sampler_info_t = ur_sampler_info_t(3);
pub const UR_SAMPLER_INFO_FILTER_MODE: ur_sampler_info_t = ur_sampler_info_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_sampler_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_sampler_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub normalizedCoords: bool,
    pub addressingMode: ur_sampler_addressing_mode_t,
    pub filterMode: ur_sampler_filter_mode_t,
}
impl Default for ur_sampler_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_sampler_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_sampler_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_usm_host_mem_flags_t = u32;
pub const UR_USM_HOST_MEM_FLAG_INITIAL_PLACEMENT: ur_usm_host_mem_flag_t = 1;
pub type ur_usm_host_mem_flag_t = ::core::ffi::c_uint;
pub type ur_usm_device_mem_flags_t = u32;
pub const UR_USM_DEVICE_MEM_FLAG_WRITE_COMBINED: ur_usm_device_mem_flag_t = 1;
pub const UR_USM_DEVICE_MEM_FLAG_INITIAL_PLACEMENT: ur_usm_device_mem_flag_t = 2;
pub const UR_USM_DEVICE_MEM_FLAG_DEVICE_READ_ONLY: ur_usm_device_mem_flag_t = 4;
pub type ur_usm_device_mem_flag_t = ::core::ffi::c_uint;
pub type ur_usm_pool_flags_t = u32;
pub const UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK: ur_usm_pool_flag_t = 1;
pub const UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP: ur_usm_pool_flag_t = 2;
pub const UR_USM_POOL_FLAG_READ_ONLY_EXP: ur_usm_pool_flag_t = 4;
pub type ur_usm_pool_flag_t = ::core::ffi::c_uint;
pub const UR_USM_TYPE_UNKNOWN: ur_usm_type_t = ur_usm_type_t(0);
pub const UR_USM_TYPE_HOST: ur_usm_type_t = ur_usm_type_t(1);
pub const UR_USM_TYPE_DEVICE: ur_usm_type_t = ur_usm_type_t(2);
pub const UR_USM_TYPE_SHARED: ur_usm_type_t = ur_usm_type_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_usm_type_t(pub ::core::ffi::c_uint);
pub const UR_USM_ALLOC_INFO_TYPE: ur_usm_alloc_info_t = ur_usm_alloc_info_t(0);
pub const UR_USM_ALLOC_INFO_BASE_PTR: ur_usm_alloc_info_t = ur_usm_alloc_info_t(1);
pub const UR_USM_ALLOC_INFO_SIZE: ur_usm_alloc_info_t = ur_usm_alloc_info_t(2);
pub const UR_USM_ALLOC_INFO_DEVICE: ur_usm_alloc_info_t = ur_usm_alloc_info_t(3);
pub const UR_USM_ALLOC_INFO_POOL: ur_usm_alloc_info_t = ur_usm_alloc_info_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_usm_alloc_info_t(pub ::core::ffi::c_uint);
pub type ur_usm_advice_flags_t = u32;
pub const UR_USM_ADVICE_FLAG_DEFAULT: ur_usm_advice_flag_t = 1;
pub const UR_USM_ADVICE_FLAG_SET_READ_MOSTLY: ur_usm_advice_flag_t = 2;
pub const UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY: ur_usm_advice_flag_t = 4;
pub const UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION: ur_usm_advice_flag_t = 8;
pub const UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION: ur_usm_advice_flag_t = 16;
pub const UR_USM_ADVICE_FLAG_SET_NON_ATOMIC_MOSTLY: ur_usm_advice_flag_t = 32;
pub const UR_USM_ADVICE_FLAG_CLEAR_NON_ATOMIC_MOSTLY: ur_usm_advice_flag_t = 64;
pub const UR_USM_ADVICE_FLAG_BIAS_CACHED: ur_usm_advice_flag_t = 128;
pub const UR_USM_ADVICE_FLAG_BIAS_UNCACHED: ur_usm_advice_flag_t = 256;
pub const UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE: ur_usm_advice_flag_t = 512;
pub const UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE: ur_usm_advice_flag_t = 1024;
pub const UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST: ur_usm_advice_flag_t = 2048;
pub const UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST: ur_usm_advice_flag_t = 4096;
pub const UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST: ur_usm_advice_flag_t = 8192;
pub const UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST: ur_usm_advice_flag_t = 16384;
pub const UR_USM_ADVICE_FLAG_SET_NON_COHERENT_MEMORY: ur_usm_advice_flag_t = 32768;
pub const UR_USM_ADVICE_FLAG_CLEAR_NON_COHERENT_MEMORY: ur_usm_advice_flag_t = 65536;
pub type ur_usm_advice_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_pool_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_usm_pool_handle_t = *mut ur_usm_pool_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub hints: ur_usm_advice_flags_t,
    pub align: u32,
}
impl Default for ur_usm_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_host_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ur_usm_host_mem_flags_t,
}
impl Default for ur_usm_host_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_device_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ur_usm_device_mem_flags_t,
}
impl Default for ur_usm_device_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_alloc_location_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub location: u32,
}
impl Default for ur_usm_alloc_location_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_pool_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ur_usm_pool_flags_t,
}
impl Default for ur_usm_pool_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_pool_limits_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub maxPoolableSize: usize,
    pub minDriverAllocSize: usize,
}
impl Default for ur_usm_pool_limits_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_USM_POOL_INFO_REFERENCE_COUNT: ur_usm_pool_info_t = ur_usm_pool_info_t(0);
pub const UR_USM_POOL_INFO_CONTEXT: ur_usm_pool_info_t = ur_usm_pool_info_t(1);
pub const UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP: ur_usm_pool_info_t = ur_usm_pool_info_t(8272);
pub const UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP: ur_usm_pool_info_t = ur_usm_pool_info_t(8273);
pub const UR_USM_POOL_INFO_RESERVED_CURRENT_EXP: ur_usm_pool_info_t = ur_usm_pool_info_t(8274);
pub const UR_USM_POOL_INFO_RESERVED_HIGH_EXP: ur_usm_pool_info_t = ur_usm_pool_info_t(8275);
pub const UR_USM_POOL_INFO_USED_CURRENT_EXP: ur_usm_pool_info_t = ur_usm_pool_info_t(8276);
pub const UR_USM_POOL_INFO_USED_HIGH_EXP: ur_usm_pool_info_t = ur_usm_pool_info_t(8277);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_usm_pool_info_t(pub ::core::ffi::c_uint);
pub const UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM: ur_virtual_mem_granularity_info_t =
    ur_virtual_mem_granularity_info_t(196864);
pub const UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED: ur_virtual_mem_granularity_info_t =
    ur_virtual_mem_granularity_info_t(196865);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_virtual_mem_granularity_info_t(pub ::core::ffi::c_uint);
pub type ur_virtual_mem_access_flags_t = u32;
pub const UR_VIRTUAL_MEM_ACCESS_FLAG_NONE: ur_virtual_mem_access_flag_t = 1;
pub const UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE: ur_virtual_mem_access_flag_t = 2;
pub const UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY: ur_virtual_mem_access_flag_t = 4;
pub type ur_virtual_mem_access_flag_t = ::core::ffi::c_uint;
pub const UR_VIRTUAL_MEM_INFO_ACCESS_MODE: ur_virtual_mem_info_t = ur_virtual_mem_info_t(0);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_virtual_mem_info_t(pub ::core::ffi::c_uint);
pub type ur_physical_mem_flags_t = u32;
pub const UR_PHYSICAL_MEM_FLAG_ENABLE_IPC: ur_physical_mem_flag_t = 2;
pub type ur_physical_mem_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_physical_mem_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_physical_mem_flags_t,
}
impl Default for ur_physical_mem_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_PHYSICAL_MEM_INFO_CONTEXT: ur_physical_mem_info_t = ur_physical_mem_info_t(0);
pub const UR_PHYSICAL_MEM_INFO_DEVICE: ur_physical_mem_info_t = ur_physical_mem_info_t(1);
pub const UR_PHYSICAL_MEM_INFO_SIZE: ur_physical_mem_info_t = ur_physical_mem_info_t(2);
pub const UR_PHYSICAL_MEM_INFO_PROPERTIES: ur_physical_mem_info_t = ur_physical_mem_info_t(3);
pub const UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT: ur_physical_mem_info_t = ur_physical_mem_info_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_physical_mem_info_t(pub ::core::ffi::c_uint);
pub const UR_PROGRAM_METADATA_TYPE_UINT32: ur_program_metadata_type_t =
    ur_program_metadata_type_t(0);
pub const UR_PROGRAM_METADATA_TYPE_UINT64: ur_program_metadata_type_t =
    ur_program_metadata_type_t(1);
pub const UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY: ur_program_metadata_type_t =
    ur_program_metadata_type_t(2);
pub const UR_PROGRAM_METADATA_TYPE_STRING: ur_program_metadata_type_t =
    ur_program_metadata_type_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_program_metadata_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Copy, Clone)]
pub union ur_program_metadata_value_t {
    pub data32: u32,
    pub data64: u64,
    pub pString: *mut ::core::ffi::c_char,
    pub pData: *mut ::core::ffi::c_void,
}
impl Default for ur_program_metadata_value_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ur_program_metadata_t {
    pub pName: *const ::core::ffi::c_char,
    pub type_: ur_program_metadata_type_t,
    pub size: usize,
    pub value: ur_program_metadata_value_t,
}
impl Default for ur_program_metadata_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_program_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub count: u32,
    pub pMetadatas: *const ur_program_metadata_t,
}
impl Default for ur_program_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_PROGRAM_INFO_REFERENCE_COUNT: ur_program_info_t = ur_program_info_t(0);
pub const UR_PROGRAM_INFO_CONTEXT: ur_program_info_t = ur_program_info_t(1);
pub const UR_PROGRAM_INFO_NUM_DEVICES: ur_program_info_t = ur_program_info_t(2);
pub const UR_PROGRAM_INFO_DEVICES: ur_program_info_t = ur_program_info_t(3);
pub const UR_PROGRAM_INFO_IL: ur_program_info_t = ur_program_info_t(4);
pub const UR_PROGRAM_INFO_BINARY_SIZES: ur_program_info_t = ur_program_info_t(5);
pub const UR_PROGRAM_INFO_BINARIES: ur_program_info_t = ur_program_info_t(6);
pub const UR_PROGRAM_INFO_NUM_KERNELS: ur_program_info_t = ur_program_info_t(7);
pub const UR_PROGRAM_INFO_KERNEL_NAMES: ur_program_info_t = ur_program_info_t(8);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_program_info_t(pub ::core::ffi::c_uint);
pub const UR_PROGRAM_BUILD_STATUS_NONE: ur_program_build_status_t = ur_program_build_status_t(0);
pub const UR_PROGRAM_BUILD_STATUS_ERROR: ur_program_build_status_t = ur_program_build_status_t(1);
pub const UR_PROGRAM_BUILD_STATUS_SUCCESS: ur_program_build_status_t = ur_program_build_status_t(2);
pub const UR_PROGRAM_BUILD_STATUS_IN_PROGRESS: ur_program_build_status_t =
    ur_program_build_status_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_program_build_status_t(pub ::core::ffi::c_uint);
pub const UR_PROGRAM_BINARY_TYPE_NONE: ur_program_binary_type_t = ur_program_binary_type_t(0);
pub const UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: ur_program_binary_type_t =
    ur_program_binary_type_t(1);
pub const UR_PROGRAM_BINARY_TYPE_LIBRARY: ur_program_binary_type_t = ur_program_binary_type_t(2);
pub const UR_PROGRAM_BINARY_TYPE_EXECUTABLE: ur_program_binary_type_t = ur_program_binary_type_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_program_binary_type_t(pub ::core::ffi::c_uint);
pub const UR_PROGRAM_BUILD_INFO_STATUS: ur_program_build_info_t = ur_program_build_info_t(0);
pub const UR_PROGRAM_BUILD_INFO_OPTIONS: ur_program_build_info_t = ur_program_build_info_t(1);
pub const UR_PROGRAM_BUILD_INFO_LOG: ur_program_build_info_t = ur_program_build_info_t(2);
pub const UR_PROGRAM_BUILD_INFO_BINARY_TYPE: ur_program_build_info_t = ur_program_build_info_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_program_build_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_specialization_constant_info_t {
    pub id: u32,
    pub size: usize,
    pub pValue: *const ::core::ffi::c_void,
}
impl Default for ur_specialization_constant_info_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_program_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_program_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_QUEUE_INFO_CONTEXT: ur_queue_info_t = ur_queue_info_t(0);
pub const UR_QUEUE_INFO_DEVICE: ur_queue_info_t = ur_queue_info_t(1);
pub const UR_QUEUE_INFO_DEVICE_DEFAULT: ur_queue_info_t = ur_queue_info_t(2);
pub const UR_QUEUE_INFO_FLAGS: ur_queue_info_t = ur_queue_info_t(3);
pub const UR_QUEUE_INFO_REFERENCE_COUNT: ur_queue_info_t = ur_queue_info_t(4);
pub const UR_QUEUE_INFO_SIZE: ur_queue_info_t = ur_queue_info_t(5);
pub const UR_QUEUE_INFO_EMPTY: ur_queue_info_t = ur_queue_info_t(6);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_queue_info_t(pub ::core::ffi::c_uint);
pub type ur_queue_flags_t = u32;
pub const UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE: ur_queue_flag_t = 1;
pub const UR_QUEUE_FLAG_PROFILING_ENABLE: ur_queue_flag_t = 2;
pub const UR_QUEUE_FLAG_ON_DEVICE: ur_queue_flag_t = 4;
pub const UR_QUEUE_FLAG_ON_DEVICE_DEFAULT: ur_queue_flag_t = 8;
pub const UR_QUEUE_FLAG_DISCARD_EVENTS: ur_queue_flag_t = 16;
pub const UR_QUEUE_FLAG_PRIORITY_LOW: ur_queue_flag_t = 32;
pub const UR_QUEUE_FLAG_PRIORITY_HIGH: ur_queue_flag_t = 64;
pub const UR_QUEUE_FLAG_SUBMISSION_BATCHED: ur_queue_flag_t = 128;
pub const UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE: ur_queue_flag_t = 256;
pub const UR_QUEUE_FLAG_USE_DEFAULT_STREAM: ur_queue_flag_t = 512;
pub const UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM: ur_queue_flag_t = 1024;
pub const UR_QUEUE_FLAG_LOW_POWER_EVENTS_SUPPORT_EXP: ur_queue_flag_t = 2048;
pub type ur_queue_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_queue_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_queue_flags_t,
}
impl Default for ur_queue_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_queue_index_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub computeIndex: u32,
}
impl Default for ur_queue_index_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_queue_native_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub pNativeData: *mut ::core::ffi::c_void,
}
impl Default for ur_queue_native_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_queue_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_queue_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_COMMAND_KERNEL_LAUNCH: ur_command_t = ur_command_t(0);
pub const UR_COMMAND_EVENTS_WAIT: ur_command_t = ur_command_t(1);
pub const UR_COMMAND_EVENTS_WAIT_WITH_BARRIER: ur_command_t = ur_command_t(2);
pub const UR_COMMAND_MEM_BUFFER_READ: ur_command_t = ur_command_t(3);
pub const UR_COMMAND_MEM_BUFFER_WRITE: ur_command_t = ur_command_t(4);
pub const UR_COMMAND_MEM_BUFFER_READ_RECT: ur_command_t = ur_command_t(5);
pub const UR_COMMAND_MEM_BUFFER_WRITE_RECT: ur_command_t = ur_command_t(6);
pub const UR_COMMAND_MEM_BUFFER_COPY: ur_command_t = ur_command_t(7);
pub const UR_COMMAND_MEM_BUFFER_COPY_RECT: ur_command_t = ur_command_t(8);
pub const UR_COMMAND_MEM_BUFFER_FILL: ur_command_t = ur_command_t(9);
pub const UR_COMMAND_MEM_IMAGE_READ: ur_command_t = ur_command_t(10);
pub const UR_COMMAND_MEM_IMAGE_WRITE: ur_command_t = ur_command_t(11);
pub const UR_COMMAND_MEM_IMAGE_COPY: ur_command_t = ur_command_t(12);
pub const UR_COMMAND_MEM_BUFFER_MAP: ur_command_t = ur_command_t(14);
pub const UR_COMMAND_MEM_UNMAP: ur_command_t = ur_command_t(16);
pub const UR_COMMAND_USM_FILL: ur_command_t = ur_command_t(17);
pub const UR_COMMAND_USM_MEMCPY: ur_command_t = ur_command_t(18);
pub const UR_COMMAND_USM_PREFETCH: ur_command_t = ur_command_t(19);
pub const UR_COMMAND_USM_ADVISE: ur_command_t = ur_command_t(20);
pub const UR_COMMAND_USM_FILL_2D: ur_command_t = ur_command_t(21);
pub const UR_COMMAND_USM_MEMCPY_2D: ur_command_t = ur_command_t(22);
pub const UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE: ur_command_t = ur_command_t(23);
pub const UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ: ur_command_t = ur_command_t(24);
pub const UR_COMMAND_READ_HOST_PIPE: ur_command_t = ur_command_t(25);
pub const UR_COMMAND_WRITE_HOST_PIPE: ur_command_t = ur_command_t(26);
pub const UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP: ur_command_t = ur_command_t(4096);
pub const UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP: ur_command_t = ur_command_t(8192);
pub const UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP: ur_command_t = ur_command_t(8193);
pub const UR_COMMAND_TIMESTAMP_RECORDING_EXP: ur_command_t = ur_command_t(8194);
pub const UR_COMMAND_ENQUEUE_NATIVE_EXP: ur_command_t = ur_command_t(8196);
pub const UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP: ur_command_t = ur_command_t(8272);
pub const UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP: ur_command_t = ur_command_t(8273);
pub const UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP: ur_command_t = ur_command_t(8274);
pub const UR_COMMAND_ENQUEUE_USM_FREE_EXP: ur_command_t = ur_command_t(8275);
pub const UR_COMMAND_ENQUEUE_GRAPH_EXP: ur_command_t = ur_command_t(8448);
pub const UR_COMMAND_HOST_TASK_EXP: ur_command_t = ur_command_t(8704);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_command_t(pub ::core::ffi::c_uint);
pub const UR_EVENT_STATUS_COMPLETE: ur_event_status_t = ur_event_status_t(0);
pub const UR_EVENT_STATUS_RUNNING: ur_event_status_t = ur_event_status_t(1);
pub const UR_EVENT_STATUS_SUBMITTED: ur_event_status_t = ur_event_status_t(2);
pub const UR_EVENT_STATUS_QUEUED: ur_event_status_t = ur_event_status_t(3);
pub const UR_EVENT_STATUS_ERROR: ur_event_status_t = ur_event_status_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_event_status_t(pub ::core::ffi::c_uint);
pub const UR_EVENT_INFO_COMMAND_QUEUE: ur_event_info_t = ur_event_info_t(0);
pub const UR_EVENT_INFO_CONTEXT: ur_event_info_t = ur_event_info_t(1);
pub const UR_EVENT_INFO_COMMAND_TYPE: ur_event_info_t = ur_event_info_t(2);
pub const UR_EVENT_INFO_COMMAND_EXECUTION_STATUS: ur_event_info_t = ur_event_info_t(3);
pub const UR_EVENT_INFO_REFERENCE_COUNT: ur_event_info_t = ur_event_info_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_event_info_t(pub ::core::ffi::c_uint);
pub const UR_PROFILING_INFO_COMMAND_QUEUED: ur_profiling_info_t = ur_profiling_info_t(0);
pub const UR_PROFILING_INFO_COMMAND_SUBMIT: ur_profiling_info_t = ur_profiling_info_t(1);
pub const UR_PROFILING_INFO_COMMAND_START: ur_profiling_info_t = ur_profiling_info_t(2);
pub const UR_PROFILING_INFO_COMMAND_END: ur_profiling_info_t = ur_profiling_info_t(3);
pub const UR_PROFILING_INFO_COMMAND_COMPLETE: ur_profiling_info_t = ur_profiling_info_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_profiling_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_event_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_event_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_EXECUTION_INFO_COMPLETE: ur_execution_info_t = ur_execution_info_t(0);
pub const UR_EXECUTION_INFO_RUNNING: ur_execution_info_t = ur_execution_info_t(1);
pub const UR_EXECUTION_INFO_SUBMITTED: ur_execution_info_t = ur_execution_info_t(2);
pub const UR_EXECUTION_INFO_QUEUED: ur_execution_info_t = ur_execution_info_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_execution_info_t(pub ::core::ffi::c_uint);
pub type ur_event_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        hEvent: ur_event_handle_t,
        execStatus: ur_execution_info_t,
        pUserData: *mut ::core::ffi::c_void,
    ),
>;
pub type ur_kernel_launch_flags_t = u32;
pub const UR_KERNEL_LAUNCH_FLAG_COOPERATIVE: ur_kernel_launch_flag_t = 1;
pub const UR_KERNEL_LAUNCH_FLAG_OPPORTUNISTIC_QUEUE_SERIALIZE: ur_kernel_launch_flag_t = 2;
pub type ur_kernel_launch_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_launch_ext_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_kernel_launch_flags_t,
}
impl Default for ur_kernel_launch_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_launch_cluster_property_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub clusterDim: [u32; 3usize],
}
impl Default for ur_kernel_launch_cluster_property_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_launch_workgroup_property_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub workgroup_mem_size: usize,
}
impl Default for ur_kernel_launch_workgroup_property_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_map_flags_t = u32;
pub const UR_MAP_FLAG_READ: ur_map_flag_t = 1;
pub const UR_MAP_FLAG_WRITE: ur_map_flag_t = 2;
pub const UR_MAP_FLAG_WRITE_INVALIDATE_REGION: ur_map_flag_t = 4;
pub type ur_map_flag_t = ::core::ffi::c_uint;
pub type ur_usm_migration_flags_t = u32;
pub const UR_USM_MIGRATION_FLAG_HOST_TO_DEVICE: ur_usm_migration_flag_t = 1;
pub const UR_USM_MIGRATION_FLAG_DEVICE_TO_HOST: ur_usm_migration_flag_t = 2;
pub type ur_usm_migration_flag_t = ::core::ffi::c_uint;
pub const UR_EXP_KERNEL_ARG_TYPE_VALUE: ur_exp_kernel_arg_type_t = ur_exp_kernel_arg_type_t(0);
pub const UR_EXP_KERNEL_ARG_TYPE_POINTER: ur_exp_kernel_arg_type_t = ur_exp_kernel_arg_type_t(1);
pub const UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ: ur_exp_kernel_arg_type_t = ur_exp_kernel_arg_type_t(2);
pub const UR_EXP_KERNEL_ARG_TYPE_LOCAL: ur_exp_kernel_arg_type_t = ur_exp_kernel_arg_type_t(3);
pub const UR_EXP_KERNEL_ARG_TYPE_SAMPLER: ur_exp_kernel_arg_type_t = ur_exp_kernel_arg_type_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_kernel_arg_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_kernel_arg_mem_obj_tuple_t {
    pub hMem: ur_mem_handle_t,
    pub flags: ur_mem_flags_t,
}
impl Default for ur_exp_kernel_arg_mem_obj_tuple_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union ur_exp_kernel_arg_value_t {
    pub value: *const ::core::ffi::c_void,
    pub pointer: *const ::core::ffi::c_void,
    pub memObjTuple: ur_exp_kernel_arg_mem_obj_tuple_t,
    pub sampler: ur_sampler_handle_t,
}
impl Default for ur_exp_kernel_arg_value_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ur_exp_kernel_arg_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: ur_exp_kernel_arg_type_t,
    pub index: u32,
    pub size: usize,
    pub value: ur_exp_kernel_arg_value_t,
}
impl Default for ur_exp_kernel_arg_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_arg_value_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ur_kernel_arg_value_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_arg_local_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ur_kernel_arg_local_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_KERNEL_INFO_FUNCTION_NAME: ur_kernel_info_t = ur_kernel_info_t(0);
pub const UR_KERNEL_INFO_NUM_ARGS: ur_kernel_info_t = ur_kernel_info_t(1);
pub const UR_KERNEL_INFO_REFERENCE_COUNT: ur_kernel_info_t = ur_kernel_info_t(2);
pub const UR_KERNEL_INFO_CONTEXT: ur_kernel_info_t = ur_kernel_info_t(3);
pub const UR_KERNEL_INFO_PROGRAM: ur_kernel_info_t = ur_kernel_info_t(4);
pub const UR_KERNEL_INFO_ATTRIBUTES: ur_kernel_info_t = ur_kernel_info_t(5);
pub const UR_KERNEL_INFO_NUM_REGS: ur_kernel_info_t = ur_kernel_info_t(6);
pub const UR_KERNEL_INFO_SPILL_MEM_SIZE: ur_kernel_info_t = ur_kernel_info_t(7);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_kernel_info_t(pub ::core::ffi::c_uint);
pub const UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE: ur_kernel_group_info_t = ur_kernel_group_info_t(0);
pub const UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE: ur_kernel_group_info_t = ur_kernel_group_info_t(1);
pub const UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE: ur_kernel_group_info_t =
    ur_kernel_group_info_t(2);
pub const UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE: ur_kernel_group_info_t = ur_kernel_group_info_t(3);
pub const UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE: ur_kernel_group_info_t =
    ur_kernel_group_info_t(4);
pub const UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE: ur_kernel_group_info_t = ur_kernel_group_info_t(5);
pub const UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE: ur_kernel_group_info_t =
    ur_kernel_group_info_t(6);
pub const UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE: ur_kernel_group_info_t =
    ur_kernel_group_info_t(7);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_kernel_group_info_t(pub ::core::ffi::c_uint);
pub const UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE: ur_kernel_sub_group_info_t =
    ur_kernel_sub_group_info_t(0);
pub const UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS: ur_kernel_sub_group_info_t =
    ur_kernel_sub_group_info_t(1);
pub const UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS: ur_kernel_sub_group_info_t =
    ur_kernel_sub_group_info_t(2);
pub const UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL: ur_kernel_sub_group_info_t =
    ur_kernel_sub_group_info_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_kernel_sub_group_info_t(pub ::core::ffi::c_uint);
pub const UR_KERNEL_CACHE_CONFIG_DEFAULT: ur_kernel_cache_config_t = ur_kernel_cache_config_t(0);
pub const UR_KERNEL_CACHE_CONFIG_LARGE_SLM: ur_kernel_cache_config_t = ur_kernel_cache_config_t(1);
pub const UR_KERNEL_CACHE_CONFIG_LARGE_DATA: ur_kernel_cache_config_t = ur_kernel_cache_config_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_kernel_cache_config_t(pub ::core::ffi::c_uint);
pub const UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS: ur_kernel_exec_info_t = ur_kernel_exec_info_t(0);
pub const UR_KERNEL_EXEC_INFO_USM_PTRS: ur_kernel_exec_info_t = ur_kernel_exec_info_t(1);
pub const UR_KERNEL_EXEC_INFO_CACHE_CONFIG: ur_kernel_exec_info_t = ur_kernel_exec_info_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_kernel_exec_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_arg_pointer_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ur_kernel_arg_pointer_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_exec_info_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ur_kernel_exec_info_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_arg_sampler_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ur_kernel_arg_sampler_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_arg_mem_obj_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub memoryAccess: ur_mem_flags_t,
}
impl Default for ur_kernel_arg_mem_obj_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_kernel_native_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub isNativeHandleOwned: bool,
}
impl Default for ur_kernel_native_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_device_2d_block_array_capability_flags_t = u32;
pub const UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD:
    ur_exp_device_2d_block_array_capability_flag_t = 1;
pub const UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE:
    ur_exp_device_2d_block_array_capability_flag_t = 2;
pub type ur_exp_device_2d_block_array_capability_flag_t = ::core::ffi::c_uint;
pub type ur_exp_async_usm_alloc_flags_t = u32;
pub const UR_EXP_ASYNC_USM_ALLOC_FLAG_TBD: ur_exp_async_usm_alloc_flag_t = 1;
pub type ur_exp_async_usm_alloc_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_async_usm_alloc_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_exp_async_usm_alloc_flags_t,
}
impl Default for ur_exp_async_usm_alloc_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_usm_pool_buffer_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub pMem: *mut ::core::ffi::c_void,
    pub size: usize,
    pub memType: ur_usm_type_t,
    pub device: ur_device_handle_t,
}
impl Default for ur_usm_pool_buffer_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_image_native_handle_t = usize;
pub type ur_exp_image_mem_native_handle_t = usize;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_external_mem_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_exp_external_mem_handle_t = *mut ur_exp_external_mem_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_external_semaphore_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_exp_external_semaphore_handle_t = *mut ur_exp_external_semaphore_handle_t_;
pub type ur_exp_image_copy_flags_t = u32;
pub const UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE: ur_exp_image_copy_flag_t = 1;
pub const UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST: ur_exp_image_copy_flag_t = 2;
pub const UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE: ur_exp_image_copy_flag_t = 4;
pub const UR_EXP_IMAGE_COPY_FLAG_HOST_TO_HOST: ur_exp_image_copy_flag_t = 8;
pub type ur_exp_image_copy_flag_t = ::core::ffi::c_uint;
pub const UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_IMAGE: ur_exp_image_copy_input_types_t =
    ur_exp_image_copy_input_types_t(0);
pub const UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM: ur_exp_image_copy_input_types_t =
    ur_exp_image_copy_input_types_t(1);
pub const UR_EXP_IMAGE_COPY_INPUT_TYPES_MEM_TO_MEM: ur_exp_image_copy_input_types_t =
    ur_exp_image_copy_input_types_t(2);
pub const UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE: ur_exp_image_copy_input_types_t =
    ur_exp_image_copy_input_types_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_image_copy_input_types_t(pub ::core::ffi::c_uint);
pub const UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED: ur_exp_sampler_cubemap_filter_mode_t =
    ur_exp_sampler_cubemap_filter_mode_t(0);
pub const UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS: ur_exp_sampler_cubemap_filter_mode_t =
    ur_exp_sampler_cubemap_filter_mode_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_sampler_cubemap_filter_mode_t(pub ::core::ffi::c_uint);
pub const UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD: ur_exp_external_mem_type_t =
    ur_exp_external_mem_type_t(0);
pub const UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT: ur_exp_external_mem_type_t =
    ur_exp_external_mem_type_t(1);
pub const UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX12_RESOURCE: ur_exp_external_mem_type_t =
    ur_exp_external_mem_type_t(2);
pub const UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF: ur_exp_external_mem_type_t =
    ur_exp_external_mem_type_t(3);
pub const UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE: ur_exp_external_mem_type_t =
    ur_exp_external_mem_type_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_external_mem_type_t(pub ::core::ffi::c_uint);
pub const UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD: ur_exp_external_semaphore_type_t =
    ur_exp_external_semaphore_type_t(0);
pub const UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT: ur_exp_external_semaphore_type_t =
    ur_exp_external_semaphore_type_t(1);
pub const UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX12_FENCE: ur_exp_external_semaphore_type_t =
    ur_exp_external_semaphore_type_t(2);
pub const UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD: ur_exp_external_semaphore_type_t =
    ur_exp_external_semaphore_type_t(3);
pub const UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_WIN32_NT: ur_exp_external_semaphore_type_t =
    ur_exp_external_semaphore_type_t(4);
pub const UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX11_FENCE: ur_exp_external_semaphore_type_t =
    ur_exp_external_semaphore_type_t(5);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_external_semaphore_type_t(pub ::core::ffi::c_uint);
pub const UR_EXP_IMAGE_MEM_TYPE_USM_POINTER: ur_exp_image_mem_type_t = ur_exp_image_mem_type_t(0);
pub const UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE: ur_exp_image_mem_type_t = ur_exp_image_mem_type_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_image_mem_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_file_descriptor_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub fd: ::core::ffi::c_int,
}
impl Default for ur_exp_file_descriptor_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_win32_handle_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub handle: *mut ::core::ffi::c_void,
}
impl Default for ur_exp_win32_handle_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_win32_name_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub name: *const ::core::ffi::c_void,
}
impl Default for ur_exp_win32_name_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_sampler_mip_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub minMipmapLevelClamp: f32,
    pub maxMipmapLevelClamp: f32,
    pub maxAnisotropy: f32,
    pub mipFilterMode: ur_sampler_filter_mode_t,
}
impl Default for ur_exp_sampler_mip_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_sampler_addr_modes_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub addrModes: [ur_sampler_addressing_mode_t; 3usize],
}
impl Default for ur_exp_sampler_addr_modes_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_sampler_cubemap_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub cubemapFilterMode: ur_exp_sampler_cubemap_filter_mode_t,
}
impl Default for ur_exp_sampler_cubemap_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_external_mem_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for ur_exp_external_mem_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_external_semaphore_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for ur_exp_external_semaphore_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_image_copy_region_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub srcOffset: ur_rect_offset_t,
    pub dstOffset: ur_rect_offset_t,
    pub copyExtent: ur_rect_region_t,
}
impl Default for ur_exp_image_copy_region_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_program_flags_t = u32;
pub const UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS: ur_exp_program_flag_t = 1;
pub type ur_exp_program_flag_t = ::core::ffi::c_uint;
pub type ur_exp_usm_host_alloc_register_flags_t = u32;
pub const UR_EXP_USM_HOST_ALLOC_REGISTER_FLAG_READ_ONLY: ur_exp_usm_host_alloc_register_flag_t = 1;
pub type ur_exp_usm_host_alloc_register_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_usm_host_alloc_register_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_exp_usm_host_alloc_register_flags_t,
}
impl Default for ur_exp_usm_host_alloc_register_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT: ur_exp_peer_info_t = ur_exp_peer_info_t(0);
pub const UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT: ur_exp_peer_info_t = ur_exp_peer_info_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_peer_info_t(pub ::core::ffi::c_uint);
pub type ur_device_command_buffer_update_capability_flags_t = u32;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_ARGUMENTS:
    ur_device_command_buffer_update_capability_flag_t = 1;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_LOCAL_WORK_SIZE:
    ur_device_command_buffer_update_capability_flag_t = 2;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_SIZE:
    ur_device_command_buffer_update_capability_flag_t = 4;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_GLOBAL_WORK_OFFSET:
    ur_device_command_buffer_update_capability_flag_t = 8;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_KERNEL_HANDLE:
    ur_device_command_buffer_update_capability_flag_t = 16;
pub const UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAG_EVENTS:
    ur_device_command_buffer_update_capability_flag_t = 32;
pub type ur_device_command_buffer_update_capability_flag_t = ::core::ffi::c_uint;
pub const UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT: ur_exp_command_buffer_info_t =
    ur_exp_command_buffer_info_t(0);
pub const UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR: ur_exp_command_buffer_info_t =
    ur_exp_command_buffer_info_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_command_buffer_info_t(pub ::core::ffi::c_uint);
pub const UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT: ur_exp_command_buffer_command_info_t =
    ur_exp_command_buffer_command_info_t(0);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_exp_command_buffer_command_info_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub isUpdatable: ur_bool_t,
    pub isInOrder: ur_bool_t,
    pub enableProfiling: ur_bool_t,
}
impl Default for ur_exp_command_buffer_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_command_buffer_sync_point_t = u32;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_exp_command_buffer_handle_t = *mut ur_exp_command_buffer_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_command_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_exp_command_buffer_command_handle_t = *mut ur_exp_command_buffer_command_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_update_memobj_arg_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub argIndex: u32,
    pub pProperties: *const ur_kernel_arg_mem_obj_properties_t,
    pub hNewMemObjArg: ur_mem_handle_t,
}
impl Default for ur_exp_command_buffer_update_memobj_arg_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_update_pointer_arg_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub argIndex: u32,
    pub pProperties: *const ur_kernel_arg_pointer_properties_t,
    pub pNewPointerArg: *const ::core::ffi::c_void,
}
impl Default for ur_exp_command_buffer_update_pointer_arg_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_update_value_arg_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub argIndex: u32,
    pub argSize: usize,
    pub pProperties: *const ur_kernel_arg_value_properties_t,
    pub pNewValueArg: *const ::core::ffi::c_void,
}
impl Default for ur_exp_command_buffer_update_value_arg_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_command_buffer_update_kernel_launch_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub hCommand: ur_exp_command_buffer_command_handle_t,
    pub hNewKernel: ur_kernel_handle_t,
    pub numNewMemObjArgs: u32,
    pub numNewPointerArgs: u32,
    pub numNewValueArgs: u32,
    pub newWorkDim: u32,
    pub pNewMemObjArgList: *const ur_exp_command_buffer_update_memobj_arg_desc_t,
    pub pNewPointerArgList: *const ur_exp_command_buffer_update_pointer_arg_desc_t,
    pub pNewValueArgList: *const ur_exp_command_buffer_update_value_arg_desc_t,
    pub pNewGlobalWorkOffset: *mut usize,
    pub pNewGlobalWorkSize: *mut usize,
    pub pNewLocalWorkSize: *mut usize,
}
impl Default for ur_exp_command_buffer_update_kernel_launch_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_command_buffer_native_command_function_t =
    ::core::option::Option<unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void)>;
pub type ur_exp_host_task_flags_t = u32;
pub const UR_EXP_HOST_TASK_FLAG_TBD: ur_exp_host_task_flag_t = 1;
pub type ur_exp_host_task_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_host_task_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_exp_host_task_flags_t,
}
impl Default for ur_exp_host_task_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_host_task_function_t =
    ::core::option::Option<unsafe extern "C" fn(pfnHostTask: *mut ::core::ffi::c_void)>;
pub type ur_exp_enqueue_ext_flags_t = u32;
pub const UR_EXP_ENQUEUE_EXT_FLAG_LOW_POWER_EVENTS_SUPPORT: ur_exp_enqueue_ext_flag_t = 2048;
pub type ur_exp_enqueue_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_enqueue_ext_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_exp_enqueue_ext_flags_t,
}
impl Default for ur_exp_enqueue_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_enqueue_native_command_flags_t = u32;
pub const UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAG_TBD: ur_exp_enqueue_native_command_flag_t = 1;
pub type ur_exp_enqueue_native_command_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_enqueue_native_command_properties_t {
    pub stype: ur_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ur_exp_enqueue_native_command_flags_t,
}
impl Default for ur_exp_enqueue_native_command_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ur_exp_enqueue_native_command_function_t = ::core::option::Option<
    unsafe extern "C" fn(hQueue: ur_queue_handle_t, pUserData: *mut ::core::ffi::c_void),
>;
pub type ur_exp_event_flags_t = u32;
pub const UR_EXP_EVENT_FLAG_ENABLE_PROFILING: ur_exp_event_flag_t = 1;
pub const UR_EXP_EVENT_FLAG_IPC_EXP: ur_exp_event_flag_t = 2;
pub type ur_exp_event_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_event_desc_t {
    pub stype: ur_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ur_exp_event_flags_t,
}
impl Default for ur_exp_event_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_graph_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_exp_graph_handle_t = *mut ur_exp_graph_handle_t_;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ur_exp_executable_graph_handle_t_ {
    _unused: [u8; 0],
}
pub type ur_exp_executable_graph_handle_t = *mut ur_exp_executable_graph_handle_t_;
pub type ur_exp_graph_destruction_callback_t =
    ::core::option::Option<unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void)>;
pub type ur_pfnAdapterGet_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: u32, arg2: *mut ur_adapter_handle_t, arg3: *mut u32) -> ur_result_t,
>;
pub type ur_pfnAdapterRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_adapter_handle_t) -> ur_result_t>;
pub type ur_pfnAdapterRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_adapter_handle_t) -> ur_result_t>;
pub type ur_pfnAdapterGetLastError_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_adapter_handle_t,
        arg2: *mut *const ::core::ffi::c_char,
        arg3: *mut i32,
    ) -> ur_result_t,
>;
pub type ur_pfnAdapterGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_adapter_handle_t,
        arg2: ur_adapter_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnAdapterSetLoggerCallback_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_adapter_handle_t,
        arg2: ur_logger_callback_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: ur_logger_level_t,
    ) -> ur_result_t,
>;
pub type ur_pfnAdapterSetLoggerCallbackLevel_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_adapter_handle_t, arg2: ur_logger_level_t) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_adapter_dditable_t {
    pub pfnGet: ur_pfnAdapterGet_t,
    pub pfnRelease: ur_pfnAdapterRelease_t,
    pub pfnRetain: ur_pfnAdapterRetain_t,
    pub pfnGetLastError: ur_pfnAdapterGetLastError_t,
    pub pfnGetInfo: ur_pfnAdapterGetInfo_t,
    pub pfnSetLoggerCallback: ur_pfnAdapterSetLoggerCallback_t,
    pub pfnSetLoggerCallbackLevel: ur_pfnAdapterSetLoggerCallbackLevel_t,
}
pub type ur_pfnGetAdapterProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_adapter_dditable_t) -> ur_result_t,
>;
pub type ur_pfnPlatformGet_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_adapter_handle_t,
        arg2: u32,
        arg3: *mut ur_platform_handle_t,
        arg4: *mut u32,
    ) -> ur_result_t,
>;
pub type ur_pfnPlatformGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_platform_handle_t,
        arg2: ur_platform_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnPlatformGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_platform_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnPlatformCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_adapter_handle_t,
        arg3: *const ur_platform_native_properties_t,
        arg4: *mut ur_platform_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnPlatformGetApiVersion_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_platform_handle_t, arg2: *mut ur_api_version_t) -> ur_result_t,
>;
pub type ur_pfnPlatformGetBackendOption_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_platform_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut *const ::core::ffi::c_char,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_platform_dditable_t {
    pub pfnGet: ur_pfnPlatformGet_t,
    pub pfnGetInfo: ur_pfnPlatformGetInfo_t,
    pub pfnGetNativeHandle: ur_pfnPlatformGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnPlatformCreateWithNativeHandle_t,
    pub pfnGetApiVersion: ur_pfnPlatformGetApiVersion_t,
    pub pfnGetBackendOption: ur_pfnPlatformGetBackendOption_t,
}
pub type ur_pfnGetPlatformProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_platform_dditable_t) -> ur_result_t,
>;
pub type ur_pfnContextCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: u32,
        arg2: *const ur_device_handle_t,
        arg3: *const ur_context_properties_t,
        arg4: *mut ur_context_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnContextRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_context_handle_t) -> ur_result_t>;
pub type ur_pfnContextRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_context_handle_t) -> ur_result_t>;
pub type ur_pfnContextGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_context_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnContextGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnContextCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_adapter_handle_t,
        arg3: u32,
        arg4: *const ur_device_handle_t,
        arg5: *const ur_context_native_properties_t,
        arg6: *mut ur_context_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnContextSetExtendedDeleter_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_context_extended_deleter_t,
        arg3: *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_context_dditable_t {
    pub pfnCreate: ur_pfnContextCreate_t,
    pub pfnRetain: ur_pfnContextRetain_t,
    pub pfnRelease: ur_pfnContextRelease_t,
    pub pfnGetInfo: ur_pfnContextGetInfo_t,
    pub pfnGetNativeHandle: ur_pfnContextGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnContextCreateWithNativeHandle_t,
    pub pfnSetExtendedDeleter: ur_pfnContextSetExtendedDeleter_t,
}
pub type ur_pfnGetContextProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_context_dditable_t) -> ur_result_t,
>;
pub type ur_pfnEventGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_event_handle_t,
        arg2: ur_event_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnEventGetProfilingInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_event_handle_t,
        arg2: ur_profiling_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnEventWait_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: u32, arg2: *const ur_event_handle_t) -> ur_result_t,
>;
pub type ur_pfnEventRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_event_handle_t) -> ur_result_t>;
pub type ur_pfnEventRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_event_handle_t) -> ur_result_t>;
pub type ur_pfnEventGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_event_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnEventCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: *const ur_event_native_properties_t,
        arg4: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEventSetCallback_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_event_handle_t,
        arg2: ur_execution_info_t,
        arg3: ur_event_callback_t,
        arg4: *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_event_dditable_t {
    pub pfnGetInfo: ur_pfnEventGetInfo_t,
    pub pfnGetProfilingInfo: ur_pfnEventGetProfilingInfo_t,
    pub pfnWait: ur_pfnEventWait_t,
    pub pfnRetain: ur_pfnEventRetain_t,
    pub pfnRelease: ur_pfnEventRelease_t,
    pub pfnGetNativeHandle: ur_pfnEventGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnEventCreateWithNativeHandle_t,
    pub pfnSetCallback: ur_pfnEventSetCallback_t,
}
pub type ur_pfnGetEventProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_event_dditable_t) -> ur_result_t,
>;
pub type ur_pfnEventCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_exp_event_desc_t,
        arg4: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_event_exp_dditable_t {
    pub pfnCreateExp: ur_pfnEventCreateExp_t,
}
pub type ur_pfnGetEventExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_event_exp_dditable_t) -> ur_result_t,
>;
pub type ur_pfnProgramCreateWithIL_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: *const ur_program_properties_t,
        arg5: *mut ur_program_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramCreateWithBinary_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: u32,
        arg3: *mut ur_device_handle_t,
        arg4: *mut usize,
        arg5: *mut *const u8,
        arg6: *const ur_program_properties_t,
        arg7: *mut ur_program_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramBuild_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramCompile_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramLink_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: u32,
        arg3: *const ur_program_handle_t,
        arg4: *const ::core::ffi::c_char,
        arg5: *mut ur_program_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_program_handle_t) -> ur_result_t>;
pub type ur_pfnProgramRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_program_handle_t) -> ur_result_t>;
pub type ur_pfnProgramGetFunctionPointer_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
        arg4: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramGetGlobalVariablePointer_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
        arg4: *mut usize,
        arg5: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_program_handle_t,
        arg2: ur_program_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramGetBuildInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_program_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_program_build_info_t,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramSetSpecializationConstants_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_program_handle_t,
        arg2: u32,
        arg3: *const ur_specialization_constant_info_t,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_program_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnProgramCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: *const ur_program_native_properties_t,
        arg4: *mut ur_program_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_program_dditable_t {
    pub pfnCreateWithIL: ur_pfnProgramCreateWithIL_t,
    pub pfnCreateWithBinary: ur_pfnProgramCreateWithBinary_t,
    pub pfnBuild: ur_pfnProgramBuild_t,
    pub pfnCompile: ur_pfnProgramCompile_t,
    pub pfnLink: ur_pfnProgramLink_t,
    pub pfnRetain: ur_pfnProgramRetain_t,
    pub pfnRelease: ur_pfnProgramRelease_t,
    pub pfnGetFunctionPointer: ur_pfnProgramGetFunctionPointer_t,
    pub pfnGetGlobalVariablePointer: ur_pfnProgramGetGlobalVariablePointer_t,
    pub pfnGetInfo: ur_pfnProgramGetInfo_t,
    pub pfnGetBuildInfo: ur_pfnProgramGetBuildInfo_t,
    pub pfnSetSpecializationConstants: ur_pfnProgramSetSpecializationConstants_t,
    pub pfnGetNativeHandle: ur_pfnProgramGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnProgramCreateWithNativeHandle_t,
}
pub type ur_pfnGetProgramProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_program_dditable_t) -> ur_result_t,
>;
pub type ur_pfnProgramDynamicLinkExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: u32,
        arg3: *const ur_program_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramBuildExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_program_handle_t,
        arg2: u32,
        arg3: *mut ur_device_handle_t,
        arg4: ur_exp_program_flags_t,
        arg5: *const ::core::ffi::c_char,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramCompileExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_program_handle_t,
        arg2: u32,
        arg3: *mut ur_device_handle_t,
        arg4: ur_exp_program_flags_t,
        arg5: *const ::core::ffi::c_char,
    ) -> ur_result_t,
>;
pub type ur_pfnProgramLinkExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: u32,
        arg3: *mut ur_device_handle_t,
        arg4: ur_exp_program_flags_t,
        arg5: u32,
        arg6: *const ur_program_handle_t,
        arg7: *const ::core::ffi::c_char,
        arg8: *mut ur_program_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_program_exp_dditable_t {
    pub pfnDynamicLinkExp: ur_pfnProgramDynamicLinkExp_t,
    pub pfnBuildExp: ur_pfnProgramBuildExp_t,
    pub pfnCompileExp: ur_pfnProgramCompileExp_t,
    pub pfnLinkExp: ur_pfnProgramLinkExp_t,
}
pub type ur_pfnGetProgramExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_program_exp_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_program_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut ur_kernel_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_kernel_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelGetGroupInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_kernel_group_info_t,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelGetSubGroupInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_kernel_sub_group_info_t,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_kernel_handle_t) -> ur_result_t>;
pub type ur_pfnKernelRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_kernel_handle_t) -> ur_result_t>;
pub type ur_pfnKernelGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_kernel_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnKernelCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: ur_program_handle_t,
        arg4: *const ur_kernel_native_properties_t,
        arg5: *mut ur_kernel_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelGetSuggestedLocalWorkSize_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_queue_handle_t,
        arg3: u32,
        arg4: *const usize,
        arg5: *const usize,
        arg6: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelGetSuggestedLocalWorkSizeWithArgs_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_queue_handle_t,
        arg3: u32,
        arg4: *const usize,
        arg5: *const usize,
        arg6: u32,
        arg7: *const ur_exp_kernel_arg_properties_t,
        arg8: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelSetExecInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_kernel_exec_info_t,
        arg3: usize,
        arg4: *const ur_kernel_exec_info_properties_t,
        arg5: *const ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelSetSpecializationConstants_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: u32,
        arg3: *const ur_specialization_constant_info_t,
    ) -> ur_result_t,
>;
pub type ur_pfnKernelSuggestMaxCooperativeGroupCount_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_kernel_handle_t,
        arg2: ur_device_handle_t,
        arg3: u32,
        arg4: *const usize,
        arg5: usize,
        arg6: *mut u32,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_kernel_dditable_t {
    pub pfnCreate: ur_pfnKernelCreate_t,
    pub pfnGetInfo: ur_pfnKernelGetInfo_t,
    pub pfnGetGroupInfo: ur_pfnKernelGetGroupInfo_t,
    pub pfnGetSubGroupInfo: ur_pfnKernelGetSubGroupInfo_t,
    pub pfnRetain: ur_pfnKernelRetain_t,
    pub pfnRelease: ur_pfnKernelRelease_t,
    pub pfnGetNativeHandle: ur_pfnKernelGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnKernelCreateWithNativeHandle_t,
    pub pfnGetSuggestedLocalWorkSize: ur_pfnKernelGetSuggestedLocalWorkSize_t,
    pub pfnGetSuggestedLocalWorkSizeWithArgs: ur_pfnKernelGetSuggestedLocalWorkSizeWithArgs_t,
    pub pfnSetExecInfo: ur_pfnKernelSetExecInfo_t,
    pub pfnSetSpecializationConstants: ur_pfnKernelSetSpecializationConstants_t,
    pub pfnSuggestMaxCooperativeGroupCount: ur_pfnKernelSuggestMaxCooperativeGroupCount_t,
}
pub type ur_pfnGetKernelProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_kernel_dditable_t) -> ur_result_t,
>;
pub type ur_pfnQueueGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_queue_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnQueueCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_queue_properties_t,
        arg4: *mut ur_queue_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnQueueRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_queue_handle_t) -> ur_result_t>;
pub type ur_pfnQueueRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_queue_handle_t) -> ur_result_t>;
pub type ur_pfnQueueGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *mut ur_queue_native_desc_t,
        arg3: *mut ur_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnQueueCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: ur_device_handle_t,
        arg4: *const ur_queue_native_properties_t,
        arg5: *mut ur_queue_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnQueueFinish_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_queue_handle_t) -> ur_result_t>;
pub type ur_pfnQueueFlush_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_queue_handle_t) -> ur_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_queue_dditable_t {
    pub pfnGetInfo: ur_pfnQueueGetInfo_t,
    pub pfnCreate: ur_pfnQueueCreate_t,
    pub pfnRetain: ur_pfnQueueRetain_t,
    pub pfnRelease: ur_pfnQueueRelease_t,
    pub pfnGetNativeHandle: ur_pfnQueueGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnQueueCreateWithNativeHandle_t,
    pub pfnFinish: ur_pfnQueueFinish_t,
    pub pfnFlush: ur_pfnQueueFlush_t,
}
pub type ur_pfnGetQueueProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_queue_dditable_t) -> ur_result_t,
>;
pub type ur_pfnQueueBeginGraphCaptureExp_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_queue_handle_t) -> ur_result_t>;
pub type ur_pfnQueueBeginCaptureIntoGraphExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_queue_handle_t, arg2: ur_exp_graph_handle_t) -> ur_result_t,
>;
pub type ur_pfnQueueEndGraphCaptureExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_queue_handle_t, arg2: *mut ur_exp_graph_handle_t) -> ur_result_t,
>;
pub type ur_pfnQueueIsGraphCaptureEnabledExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_queue_handle_t, arg2: *mut bool) -> ur_result_t,
>;
pub type ur_pfnQueueGetGraphExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_queue_handle_t, arg2: *mut ur_exp_graph_handle_t) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_queue_exp_dditable_t {
    pub pfnBeginGraphCaptureExp: ur_pfnQueueBeginGraphCaptureExp_t,
    pub pfnBeginCaptureIntoGraphExp: ur_pfnQueueBeginCaptureIntoGraphExp_t,
    pub pfnEndGraphCaptureExp: ur_pfnQueueEndGraphCaptureExp_t,
    pub pfnIsGraphCaptureEnabledExp: ur_pfnQueueIsGraphCaptureEnabledExp_t,
    pub pfnGetGraphExp: ur_pfnQueueGetGraphExp_t,
}
pub type ur_pfnGetQueueExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_queue_exp_dditable_t) -> ur_result_t,
>;
pub type ur_pfnSamplerCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ur_sampler_desc_t,
        arg3: *mut ur_sampler_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnSamplerRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_sampler_handle_t) -> ur_result_t>;
pub type ur_pfnSamplerRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_sampler_handle_t) -> ur_result_t>;
pub type ur_pfnSamplerGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_sampler_handle_t,
        arg2: ur_sampler_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnSamplerGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_sampler_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnSamplerCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: *const ur_sampler_native_properties_t,
        arg4: *mut ur_sampler_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_sampler_dditable_t {
    pub pfnCreate: ur_pfnSamplerCreate_t,
    pub pfnRetain: ur_pfnSamplerRetain_t,
    pub pfnRelease: ur_pfnSamplerRelease_t,
    pub pfnGetInfo: ur_pfnSamplerGetInfo_t,
    pub pfnGetNativeHandle: ur_pfnSamplerGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnSamplerCreateWithNativeHandle_t,
}
pub type ur_pfnGetSamplerProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_sampler_dditable_t) -> ur_result_t,
>;
pub type ur_pfnMemImageCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_mem_flags_t,
        arg3: *const ur_image_format_t,
        arg4: *const ur_image_desc_t,
        arg5: *mut ::core::ffi::c_void,
        arg6: *mut ur_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnMemBufferCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_mem_flags_t,
        arg3: usize,
        arg4: *const ur_buffer_properties_t,
        arg5: *mut ur_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnMemRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_mem_handle_t) -> ur_result_t>;
pub type ur_pfnMemRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_mem_handle_t) -> ur_result_t>;
pub type ur_pfnMemBufferPartition_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_mem_handle_t,
        arg2: ur_mem_flags_t,
        arg3: ur_buffer_create_type_t,
        arg4: *const ur_buffer_region_t,
        arg5: *mut ur_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnMemGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_mem_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ur_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnMemBufferCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: *const ur_mem_native_properties_t,
        arg4: *mut ur_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnMemImageCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_context_handle_t,
        arg3: *const ur_image_format_t,
        arg4: *const ur_image_desc_t,
        arg5: *const ur_mem_native_properties_t,
        arg6: *mut ur_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnMemGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_mem_handle_t,
        arg2: ur_mem_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnMemImageGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_mem_handle_t,
        arg2: ur_image_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_mem_dditable_t {
    pub pfnImageCreate: ur_pfnMemImageCreate_t,
    pub pfnBufferCreate: ur_pfnMemBufferCreate_t,
    pub pfnRetain: ur_pfnMemRetain_t,
    pub pfnRelease: ur_pfnMemRelease_t,
    pub pfnBufferPartition: ur_pfnMemBufferPartition_t,
    pub pfnGetNativeHandle: ur_pfnMemGetNativeHandle_t,
    pub pfnBufferCreateWithNativeHandle: ur_pfnMemBufferCreateWithNativeHandle_t,
    pub pfnImageCreateWithNativeHandle: ur_pfnMemImageCreateWithNativeHandle_t,
    pub pfnGetInfo: ur_pfnMemGetInfo_t,
    pub pfnImageGetInfo: ur_pfnMemImageGetInfo_t,
}
pub type ur_pfnGetMemProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_mem_dditable_t) -> ur_result_t,
>;
pub type ur_pfnPhysicalMemCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: usize,
        arg4: *const ur_physical_mem_properties_t,
        arg5: *mut ur_physical_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnPhysicalMemRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_physical_mem_handle_t) -> ur_result_t>;
pub type ur_pfnPhysicalMemRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_physical_mem_handle_t) -> ur_result_t>;
pub type ur_pfnPhysicalMemGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_physical_mem_handle_t,
        arg2: ur_physical_mem_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_physical_mem_dditable_t {
    pub pfnCreate: ur_pfnPhysicalMemCreate_t,
    pub pfnRetain: ur_pfnPhysicalMemRetain_t,
    pub pfnRelease: ur_pfnPhysicalMemRelease_t,
    pub pfnGetInfo: ur_pfnPhysicalMemGetInfo_t,
}
pub type ur_pfnGetPhysicalMemProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_physical_mem_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueEventsWait_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: u32,
        arg3: *const ur_event_handle_t,
        arg4: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueEventsWaitWithBarrier_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: u32,
        arg3: *const ur_event_handle_t,
        arg4: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferRead_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: usize,
        arg5: usize,
        arg6: *mut ::core::ffi::c_void,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferWrite_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: usize,
        arg5: usize,
        arg6: *const ::core::ffi::c_void,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferReadRect_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_offset_t,
        arg6: ur_rect_region_t,
        arg7: usize,
        arg8: usize,
        arg9: usize,
        arg10: usize,
        arg11: *mut ::core::ffi::c_void,
        arg12: u32,
        arg13: *const ur_event_handle_t,
        arg14: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferWriteRect_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_offset_t,
        arg6: ur_rect_region_t,
        arg7: usize,
        arg8: usize,
        arg9: usize,
        arg10: usize,
        arg11: *mut ::core::ffi::c_void,
        arg12: u32,
        arg13: *const ur_event_handle_t,
        arg14: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferCopy_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_mem_handle_t,
        arg4: usize,
        arg5: usize,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferCopyRect_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_mem_handle_t,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_offset_t,
        arg6: ur_rect_region_t,
        arg7: usize,
        arg8: usize,
        arg9: usize,
        arg10: usize,
        arg11: u32,
        arg12: *const ur_event_handle_t,
        arg13: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferFill_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: usize,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemImageRead_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_region_t,
        arg6: usize,
        arg7: usize,
        arg8: *mut ::core::ffi::c_void,
        arg9: u32,
        arg10: *const ur_event_handle_t,
        arg11: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemImageWrite_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_region_t,
        arg6: usize,
        arg7: usize,
        arg8: *mut ::core::ffi::c_void,
        arg9: u32,
        arg10: *const ur_event_handle_t,
        arg11: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemImageCopy_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_mem_handle_t,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_offset_t,
        arg6: ur_rect_region_t,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemBufferMap_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: bool,
        arg4: ur_map_flags_t,
        arg5: usize,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
        arg10: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueMemUnmap_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_mem_handle_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: u32,
        arg5: *const ur_event_handle_t,
        arg6: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMFill_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: usize,
        arg4: *const ::core::ffi::c_void,
        arg5: usize,
        arg6: u32,
        arg7: *const ur_event_handle_t,
        arg8: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMMemcpy_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: bool,
        arg3: *mut ::core::ffi::c_void,
        arg4: *const ::core::ffi::c_void,
        arg5: usize,
        arg6: u32,
        arg7: *const ur_event_handle_t,
        arg8: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMPrefetch_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_usm_migration_flags_t,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMAdvise_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_usm_advice_flags_t,
        arg5: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMFill2D_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: usize,
        arg4: usize,
        arg5: *const ::core::ffi::c_void,
        arg6: usize,
        arg7: usize,
        arg8: u32,
        arg9: *const ur_event_handle_t,
        arg10: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMMemcpy2D_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: bool,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
        arg5: *const ::core::ffi::c_void,
        arg6: usize,
        arg7: usize,
        arg8: usize,
        arg9: u32,
        arg10: *const ur_event_handle_t,
        arg11: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueDeviceGlobalVariableWrite_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
        arg4: bool,
        arg5: usize,
        arg6: usize,
        arg7: *const ::core::ffi::c_void,
        arg8: u32,
        arg9: *const ur_event_handle_t,
        arg10: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueDeviceGlobalVariableRead_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
        arg4: bool,
        arg5: usize,
        arg6: usize,
        arg7: *mut ::core::ffi::c_void,
        arg8: u32,
        arg9: *const ur_event_handle_t,
        arg10: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueReadHostPipe_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
        arg4: bool,
        arg5: *mut ::core::ffi::c_void,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueWriteHostPipe_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_program_handle_t,
        arg3: *const ::core::ffi::c_char,
        arg4: bool,
        arg5: *mut ::core::ffi::c_void,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueEventsWaitWithBarrierExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *const ur_exp_enqueue_ext_properties_t,
        arg3: u32,
        arg4: *const ur_event_handle_t,
        arg5: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct ur_enqueue_dditable_t {
    pub pfnEventsWait: ur_pfnEnqueueEventsWait_t,
    pub pfnEventsWaitWithBarrier: ur_pfnEnqueueEventsWaitWithBarrier_t,
    pub pfnMemBufferRead: ur_pfnEnqueueMemBufferRead_t,
    pub pfnMemBufferWrite: ur_pfnEnqueueMemBufferWrite_t,
    pub pfnMemBufferReadRect: ur_pfnEnqueueMemBufferReadRect_t,
    pub pfnMemBufferWriteRect: ur_pfnEnqueueMemBufferWriteRect_t,
    pub pfnMemBufferCopy: ur_pfnEnqueueMemBufferCopy_t,
    pub pfnMemBufferCopyRect: ur_pfnEnqueueMemBufferCopyRect_t,
    pub pfnMemBufferFill: ur_pfnEnqueueMemBufferFill_t,
    pub pfnMemImageRead: ur_pfnEnqueueMemImageRead_t,
    pub pfnMemImageWrite: ur_pfnEnqueueMemImageWrite_t,
    pub pfnMemImageCopy: ur_pfnEnqueueMemImageCopy_t,
    pub pfnMemBufferMap: ur_pfnEnqueueMemBufferMap_t,
    pub pfnMemUnmap: ur_pfnEnqueueMemUnmap_t,
    pub pfnUSMFill: ur_pfnEnqueueUSMFill_t,
    pub pfnUSMMemcpy: ur_pfnEnqueueUSMMemcpy_t,
    pub pfnUSMPrefetch: ur_pfnEnqueueUSMPrefetch_t,
    pub pfnUSMAdvise: ur_pfnEnqueueUSMAdvise_t,
    pub pfnUSMFill2D: ur_pfnEnqueueUSMFill2D_t,
    pub pfnUSMMemcpy2D: ur_pfnEnqueueUSMMemcpy2D_t,
    pub pfnDeviceGlobalVariableWrite: ur_pfnEnqueueDeviceGlobalVariableWrite_t,
    pub pfnDeviceGlobalVariableRead: ur_pfnEnqueueDeviceGlobalVariableRead_t,
    pub pfnReadHostPipe: ur_pfnEnqueueReadHostPipe_t,
    pub pfnWriteHostPipe: ur_pfnEnqueueWriteHostPipe_t,
    pub pfnEventsWaitWithBarrierExt: ur_pfnEnqueueEventsWaitWithBarrierExt_t,
}
pub type ur_pfnGetEnqueueProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_enqueue_dditable_t) -> ur_result_t,
>;
pub type ur_pfnEnqueueKernelLaunchWithArgsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_kernel_handle_t,
        arg3: u32,
        arg4: *const usize,
        arg5: *const usize,
        arg6: *const usize,
        arg7: u32,
        arg8: *const ur_exp_kernel_arg_properties_t,
        arg9: *const ur_kernel_launch_ext_properties_t,
        arg10: u32,
        arg11: *const ur_event_handle_t,
        arg12: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMDeviceAllocExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_usm_pool_handle_t,
        arg3: usize,
        arg4: *const ur_exp_async_usm_alloc_properties_t,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut *mut ::core::ffi::c_void,
        arg8: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMSharedAllocExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_usm_pool_handle_t,
        arg3: usize,
        arg4: *const ur_exp_async_usm_alloc_properties_t,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut *mut ::core::ffi::c_void,
        arg8: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMHostAllocExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_usm_pool_handle_t,
        arg3: usize,
        arg4: *const ur_exp_async_usm_alloc_properties_t,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut *mut ::core::ffi::c_void,
        arg8: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueUSMFreeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_usm_pool_handle_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: u32,
        arg5: *const ur_event_handle_t,
        arg6: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueTimestampRecordingExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: bool,
        arg3: u32,
        arg4: *const ur_event_handle_t,
        arg5: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueCommandBufferExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_exp_command_buffer_handle_t,
        arg3: u32,
        arg4: *const ur_event_handle_t,
        arg5: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueHostTaskExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_exp_host_task_function_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: *const ur_exp_host_task_properties_t,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueNativeCommandExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_exp_enqueue_native_command_function_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: u32,
        arg5: *const ur_mem_handle_t,
        arg6: *const ur_exp_enqueue_native_command_properties_t,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnEnqueueGraphExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_exp_executable_graph_handle_t,
        arg3: u32,
        arg4: *const ur_event_handle_t,
        arg5: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_enqueue_exp_dditable_t {
    pub pfnKernelLaunchWithArgsExp: ur_pfnEnqueueKernelLaunchWithArgsExp_t,
    pub pfnUSMDeviceAllocExp: ur_pfnEnqueueUSMDeviceAllocExp_t,
    pub pfnUSMSharedAllocExp: ur_pfnEnqueueUSMSharedAllocExp_t,
    pub pfnUSMHostAllocExp: ur_pfnEnqueueUSMHostAllocExp_t,
    pub pfnUSMFreeExp: ur_pfnEnqueueUSMFreeExp_t,
    pub pfnTimestampRecordingExp: ur_pfnEnqueueTimestampRecordingExp_t,
    pub pfnCommandBufferExp: ur_pfnEnqueueCommandBufferExp_t,
    pub pfnHostTaskExp: ur_pfnEnqueueHostTaskExp_t,
    pub pfnNativeCommandExp: ur_pfnEnqueueNativeCommandExp_t,
    pub pfnGraphExp: ur_pfnEnqueueGraphExp_t,
}
pub type ur_pfnGetEnqueueExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_enqueue_exp_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMHostAlloc_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ur_usm_desc_t,
        arg3: ur_usm_pool_handle_t,
        arg4: usize,
        arg5: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMDeviceAlloc_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_usm_desc_t,
        arg4: ur_usm_pool_handle_t,
        arg5: usize,
        arg6: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMSharedAlloc_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_usm_desc_t,
        arg4: ur_usm_pool_handle_t,
        arg5: usize,
        arg6: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMFree_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ur_result_t,
>;
pub type ur_pfnUSMGetMemAllocInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: ur_usm_alloc_info_t,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *mut ur_usm_pool_desc_t,
        arg3: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_usm_pool_handle_t) -> ur_result_t>;
pub type ur_pfnUSMPoolRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_usm_pool_handle_t) -> ur_result_t>;
pub type ur_pfnUSMPoolGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_usm_pool_handle_t,
        arg2: ur_usm_pool_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_usm_dditable_t {
    pub pfnHostAlloc: ur_pfnUSMHostAlloc_t,
    pub pfnDeviceAlloc: ur_pfnUSMDeviceAlloc_t,
    pub pfnSharedAlloc: ur_pfnUSMSharedAlloc_t,
    pub pfnFree: ur_pfnUSMFree_t,
    pub pfnGetMemAllocInfo: ur_pfnUSMGetMemAllocInfo_t,
    pub pfnPoolCreate: ur_pfnUSMPoolCreate_t,
    pub pfnPoolRetain: ur_pfnUSMPoolRetain_t,
    pub pfnPoolRelease: ur_pfnUSMPoolRelease_t,
    pub pfnPoolGetInfo: ur_pfnUSMPoolGetInfo_t,
}
pub type ur_pfnGetUSMProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_usm_dditable_t) -> ur_result_t,
>;
pub type ur_pfnUSMPoolCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ur_usm_pool_desc_t,
        arg4: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolDestroyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_usm_pool_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolGetDefaultDevicePoolExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolGetInfoExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_usm_pool_handle_t,
        arg2: ur_usm_pool_info_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolSetInfoExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_usm_pool_handle_t,
        arg2: ur_usm_pool_info_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolSetDevicePoolExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_usm_pool_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolGetDevicePoolExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ur_usm_pool_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPoolTrimToExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_usm_pool_handle_t,
        arg4: usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMPitchedAllocExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_usm_desc_t,
        arg4: ur_usm_pool_handle_t,
        arg5: usize,
        arg6: usize,
        arg7: usize,
        arg8: *mut *mut ::core::ffi::c_void,
        arg9: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMContextMemcpyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMHostAllocUnregisterExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ur_result_t,
>;
pub type ur_pfnUSMHostAllocRegisterExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: usize,
        arg4: *const ur_exp_usm_host_alloc_register_properties_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMImportExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: usize,
    ) -> ur_result_t,
>;
pub type ur_pfnUSMReleaseExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_usm_exp_dditable_t {
    pub pfnPoolCreateExp: ur_pfnUSMPoolCreateExp_t,
    pub pfnPoolDestroyExp: ur_pfnUSMPoolDestroyExp_t,
    pub pfnPoolGetDefaultDevicePoolExp: ur_pfnUSMPoolGetDefaultDevicePoolExp_t,
    pub pfnPoolGetInfoExp: ur_pfnUSMPoolGetInfoExp_t,
    pub pfnPoolSetInfoExp: ur_pfnUSMPoolSetInfoExp_t,
    pub pfnPoolSetDevicePoolExp: ur_pfnUSMPoolSetDevicePoolExp_t,
    pub pfnPoolGetDevicePoolExp: ur_pfnUSMPoolGetDevicePoolExp_t,
    pub pfnPoolTrimToExp: ur_pfnUSMPoolTrimToExp_t,
    pub pfnPitchedAllocExp: ur_pfnUSMPitchedAllocExp_t,
    pub pfnContextMemcpyExp: ur_pfnUSMContextMemcpyExp_t,
    pub pfnHostAllocUnregisterExp: ur_pfnUSMHostAllocUnregisterExp_t,
    pub pfnHostAllocRegisterExp: ur_pfnUSMHostAllocRegisterExp_t,
    pub pfnImportExp: ur_pfnUSMImportExp_t,
    pub pfnReleaseExp: ur_pfnUSMReleaseExp_t,
}
pub type ur_pfnGetUSMExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_usm_exp_dditable_t) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesUnsampledImageHandleDestroyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesSampledImageHandleDestroyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesImageAllocateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_image_format_t,
        arg4: *const ur_image_desc_t,
        arg5: *mut ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesImageFreeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesUnsampledImageCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_mem_native_handle_t,
        arg4: *const ur_image_format_t,
        arg5: *const ur_image_desc_t,
        arg6: *mut ur_exp_image_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesSampledImageCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_mem_native_handle_t,
        arg4: *const ur_image_format_t,
        arg5: *const ur_image_desc_t,
        arg6: *const ur_sampler_desc_t,
        arg7: *mut ur_exp_image_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesImageCopyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ::core::ffi::c_void,
        arg4: *const ur_image_desc_t,
        arg5: *const ur_image_desc_t,
        arg6: *const ur_image_format_t,
        arg7: *const ur_image_format_t,
        arg8: *mut ur_exp_image_copy_region_t,
        arg9: ur_exp_image_copy_flags_t,
        arg10: ur_exp_image_copy_input_types_t,
        arg11: u32,
        arg12: *const ur_event_handle_t,
        arg13: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesImageGetInfoExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_exp_image_mem_native_handle_t,
        arg3: ur_image_info_t,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesGetImageMemoryHandleTypeSupportExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_image_desc_t,
        arg4: *const ur_image_format_t,
        arg5: ur_exp_image_mem_type_t,
        arg6: *mut ur_bool_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesGetImageUnsampledHandleSupportExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_image_desc_t,
        arg4: *const ur_image_format_t,
        arg5: ur_exp_image_mem_type_t,
        arg6: *mut ur_bool_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesGetImageSampledHandleSupportExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_image_desc_t,
        arg4: *const ur_image_format_t,
        arg5: ur_exp_image_mem_type_t,
        arg6: *mut ur_bool_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesMipmapGetLevelExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_mem_native_handle_t,
        arg4: u32,
        arg5: *mut ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesMipmapFreeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesImportExternalMemoryExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: usize,
        arg4: ur_exp_external_mem_type_t,
        arg5: *mut ur_exp_external_mem_desc_t,
        arg6: *mut ur_exp_external_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesMapExternalArrayExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_image_format_t,
        arg4: *const ur_image_desc_t,
        arg5: ur_exp_external_mem_handle_t,
        arg6: *mut ur_exp_image_mem_native_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesMapExternalLinearMemoryExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: u64,
        arg4: u64,
        arg5: ur_exp_external_mem_handle_t,
        arg6: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesReleaseExternalMemoryExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_external_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesFreeMappedLinearMemoryExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesSupportsImportingHandleTypeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: ur_exp_external_mem_type_t,
        arg3: *mut ur_bool_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesImportExternalSemaphoreExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_external_semaphore_type_t,
        arg4: *mut ur_exp_external_semaphore_desc_t,
        arg5: *mut ur_exp_external_semaphore_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesReleaseExternalSemaphoreExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_external_semaphore_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesWaitExternalSemaphoreExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_exp_external_semaphore_handle_t,
        arg3: bool,
        arg4: u64,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnBindlessImagesSignalExternalSemaphoreExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_queue_handle_t,
        arg2: ur_exp_external_semaphore_handle_t,
        arg3: bool,
        arg4: u64,
        arg5: u32,
        arg6: *const ur_event_handle_t,
        arg7: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct ur_bindless_images_exp_dditable_t {
    pub pfnUnsampledImageHandleDestroyExp: ur_pfnBindlessImagesUnsampledImageHandleDestroyExp_t,
    pub pfnSampledImageHandleDestroyExp: ur_pfnBindlessImagesSampledImageHandleDestroyExp_t,
    pub pfnImageAllocateExp: ur_pfnBindlessImagesImageAllocateExp_t,
    pub pfnImageFreeExp: ur_pfnBindlessImagesImageFreeExp_t,
    pub pfnUnsampledImageCreateExp: ur_pfnBindlessImagesUnsampledImageCreateExp_t,
    pub pfnSampledImageCreateExp: ur_pfnBindlessImagesSampledImageCreateExp_t,
    pub pfnImageCopyExp: ur_pfnBindlessImagesImageCopyExp_t,
    pub pfnImageGetInfoExp: ur_pfnBindlessImagesImageGetInfoExp_t,
    pub pfnGetImageMemoryHandleTypeSupportExp:
        ur_pfnBindlessImagesGetImageMemoryHandleTypeSupportExp_t,
    pub pfnGetImageUnsampledHandleSupportExp:
        ur_pfnBindlessImagesGetImageUnsampledHandleSupportExp_t,
    pub pfnGetImageSampledHandleSupportExp: ur_pfnBindlessImagesGetImageSampledHandleSupportExp_t,
    pub pfnMipmapGetLevelExp: ur_pfnBindlessImagesMipmapGetLevelExp_t,
    pub pfnMipmapFreeExp: ur_pfnBindlessImagesMipmapFreeExp_t,
    pub pfnImportExternalMemoryExp: ur_pfnBindlessImagesImportExternalMemoryExp_t,
    pub pfnMapExternalArrayExp: ur_pfnBindlessImagesMapExternalArrayExp_t,
    pub pfnMapExternalLinearMemoryExp: ur_pfnBindlessImagesMapExternalLinearMemoryExp_t,
    pub pfnReleaseExternalMemoryExp: ur_pfnBindlessImagesReleaseExternalMemoryExp_t,
    pub pfnFreeMappedLinearMemoryExp: ur_pfnBindlessImagesFreeMappedLinearMemoryExp_t,
    pub pfnSupportsImportingHandleTypeExp: ur_pfnBindlessImagesSupportsImportingHandleTypeExp_t,
    pub pfnImportExternalSemaphoreExp: ur_pfnBindlessImagesImportExternalSemaphoreExp_t,
    pub pfnReleaseExternalSemaphoreExp: ur_pfnBindlessImagesReleaseExternalSemaphoreExp_t,
    pub pfnWaitExternalSemaphoreExp: ur_pfnBindlessImagesWaitExternalSemaphoreExp_t,
    pub pfnSignalExternalSemaphoreExp: ur_pfnBindlessImagesSignalExternalSemaphoreExp_t,
}
pub type ur_pfnGetBindlessImagesExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_bindless_images_exp_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ur_exp_command_buffer_desc_t,
        arg4: *mut ur_exp_command_buffer_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferRetainExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_command_buffer_handle_t) -> ur_result_t,
>;
pub type ur_pfnCommandBufferReleaseExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_command_buffer_handle_t) -> ur_result_t,
>;
pub type ur_pfnCommandBufferFinalizeExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_command_buffer_handle_t) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendKernelLaunchExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_kernel_handle_t,
        arg3: u32,
        arg4: *const usize,
        arg5: *const usize,
        arg6: *const usize,
        arg7: u32,
        arg8: *mut ur_kernel_handle_t,
        arg9: u32,
        arg10: *const ur_exp_command_buffer_sync_point_t,
        arg11: u32,
        arg12: *const ur_event_handle_t,
        arg13: *mut ur_exp_command_buffer_sync_point_t,
        arg14: *mut ur_event_handle_t,
        arg15: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendKernelLaunchWithArgsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_kernel_handle_t,
        arg3: u32,
        arg4: *const usize,
        arg5: *const usize,
        arg6: *const usize,
        arg7: u32,
        arg8: *const ur_exp_kernel_arg_properties_t,
        arg9: u32,
        arg10: *mut ur_kernel_handle_t,
        arg11: u32,
        arg12: *const ur_exp_command_buffer_sync_point_t,
        arg13: u32,
        arg14: *const ur_event_handle_t,
        arg15: *mut ur_exp_command_buffer_sync_point_t,
        arg16: *mut ur_event_handle_t,
        arg17: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendUSMMemcpyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: u32,
        arg6: *const ur_exp_command_buffer_sync_point_t,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_exp_command_buffer_sync_point_t,
        arg10: *mut ur_event_handle_t,
        arg11: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendUSMFillExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: usize,
        arg6: u32,
        arg7: *const ur_exp_command_buffer_sync_point_t,
        arg8: u32,
        arg9: *const ur_event_handle_t,
        arg10: *mut ur_exp_command_buffer_sync_point_t,
        arg11: *mut ur_event_handle_t,
        arg12: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferCopyExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_mem_handle_t,
        arg4: usize,
        arg5: usize,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_exp_command_buffer_sync_point_t,
        arg9: u32,
        arg10: *const ur_event_handle_t,
        arg11: *mut ur_exp_command_buffer_sync_point_t,
        arg12: *mut ur_event_handle_t,
        arg13: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferWriteExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: usize,
        arg4: usize,
        arg5: *const ::core::ffi::c_void,
        arg6: u32,
        arg7: *const ur_exp_command_buffer_sync_point_t,
        arg8: u32,
        arg9: *const ur_event_handle_t,
        arg10: *mut ur_exp_command_buffer_sync_point_t,
        arg11: *mut ur_event_handle_t,
        arg12: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferReadExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: usize,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: u32,
        arg7: *const ur_exp_command_buffer_sync_point_t,
        arg8: u32,
        arg9: *const ur_event_handle_t,
        arg10: *mut ur_exp_command_buffer_sync_point_t,
        arg11: *mut ur_event_handle_t,
        arg12: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferCopyRectExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_mem_handle_t,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_offset_t,
        arg6: ur_rect_region_t,
        arg7: usize,
        arg8: usize,
        arg9: usize,
        arg10: usize,
        arg11: u32,
        arg12: *const ur_exp_command_buffer_sync_point_t,
        arg13: u32,
        arg14: *const ur_event_handle_t,
        arg15: *mut ur_exp_command_buffer_sync_point_t,
        arg16: *mut ur_event_handle_t,
        arg17: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferWriteRectExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_rect_offset_t,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_region_t,
        arg6: usize,
        arg7: usize,
        arg8: usize,
        arg9: usize,
        arg10: *mut ::core::ffi::c_void,
        arg11: u32,
        arg12: *const ur_exp_command_buffer_sync_point_t,
        arg13: u32,
        arg14: *const ur_event_handle_t,
        arg15: *mut ur_exp_command_buffer_sync_point_t,
        arg16: *mut ur_event_handle_t,
        arg17: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferReadRectExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: ur_rect_offset_t,
        arg4: ur_rect_offset_t,
        arg5: ur_rect_region_t,
        arg6: usize,
        arg7: usize,
        arg8: usize,
        arg9: usize,
        arg10: *mut ::core::ffi::c_void,
        arg11: u32,
        arg12: *const ur_exp_command_buffer_sync_point_t,
        arg13: u32,
        arg14: *const ur_event_handle_t,
        arg15: *mut ur_exp_command_buffer_sync_point_t,
        arg16: *mut ur_event_handle_t,
        arg17: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendMemBufferFillExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_mem_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: usize,
        arg6: usize,
        arg7: u32,
        arg8: *const ur_exp_command_buffer_sync_point_t,
        arg9: u32,
        arg10: *const ur_event_handle_t,
        arg11: *mut ur_exp_command_buffer_sync_point_t,
        arg12: *mut ur_event_handle_t,
        arg13: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendUSMPrefetchExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_usm_migration_flags_t,
        arg5: u32,
        arg6: *const ur_exp_command_buffer_sync_point_t,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_exp_command_buffer_sync_point_t,
        arg10: *mut ur_event_handle_t,
        arg11: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendUSMAdviseExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_usm_advice_flags_t,
        arg5: u32,
        arg6: *const ur_exp_command_buffer_sync_point_t,
        arg7: u32,
        arg8: *const ur_event_handle_t,
        arg9: *mut ur_exp_command_buffer_sync_point_t,
        arg10: *mut ur_event_handle_t,
        arg11: *mut ur_exp_command_buffer_command_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferAppendNativeCommandExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_exp_command_buffer_native_command_function_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: ur_exp_command_buffer_handle_t,
        arg5: u32,
        arg6: *const ur_exp_command_buffer_sync_point_t,
        arg7: *mut ur_exp_command_buffer_sync_point_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferUpdateKernelLaunchExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: u32,
        arg3: *const ur_exp_command_buffer_update_kernel_launch_desc_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferUpdateSignalEventExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_command_handle_t,
        arg2: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferUpdateWaitEventsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_command_handle_t,
        arg2: u32,
        arg3: *const ur_event_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferGetInfoExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: ur_exp_command_buffer_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnCommandBufferGetNativeHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_command_buffer_handle_t,
        arg2: *mut ur_native_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct ur_command_buffer_exp_dditable_t {
    pub pfnCreateExp: ur_pfnCommandBufferCreateExp_t,
    pub pfnRetainExp: ur_pfnCommandBufferRetainExp_t,
    pub pfnReleaseExp: ur_pfnCommandBufferReleaseExp_t,
    pub pfnFinalizeExp: ur_pfnCommandBufferFinalizeExp_t,
    pub pfnAppendKernelLaunchExp: ur_pfnCommandBufferAppendKernelLaunchExp_t,
    pub pfnAppendKernelLaunchWithArgsExp: ur_pfnCommandBufferAppendKernelLaunchWithArgsExp_t,
    pub pfnAppendUSMMemcpyExp: ur_pfnCommandBufferAppendUSMMemcpyExp_t,
    pub pfnAppendUSMFillExp: ur_pfnCommandBufferAppendUSMFillExp_t,
    pub pfnAppendMemBufferCopyExp: ur_pfnCommandBufferAppendMemBufferCopyExp_t,
    pub pfnAppendMemBufferWriteExp: ur_pfnCommandBufferAppendMemBufferWriteExp_t,
    pub pfnAppendMemBufferReadExp: ur_pfnCommandBufferAppendMemBufferReadExp_t,
    pub pfnAppendMemBufferCopyRectExp: ur_pfnCommandBufferAppendMemBufferCopyRectExp_t,
    pub pfnAppendMemBufferWriteRectExp: ur_pfnCommandBufferAppendMemBufferWriteRectExp_t,
    pub pfnAppendMemBufferReadRectExp: ur_pfnCommandBufferAppendMemBufferReadRectExp_t,
    pub pfnAppendMemBufferFillExp: ur_pfnCommandBufferAppendMemBufferFillExp_t,
    pub pfnAppendUSMPrefetchExp: ur_pfnCommandBufferAppendUSMPrefetchExp_t,
    pub pfnAppendUSMAdviseExp: ur_pfnCommandBufferAppendUSMAdviseExp_t,
    pub pfnAppendNativeCommandExp: ur_pfnCommandBufferAppendNativeCommandExp_t,
    pub pfnUpdateKernelLaunchExp: ur_pfnCommandBufferUpdateKernelLaunchExp_t,
    pub pfnUpdateSignalEventExp: ur_pfnCommandBufferUpdateSignalEventExp_t,
    pub pfnUpdateWaitEventsExp: ur_pfnCommandBufferUpdateWaitEventsExp_t,
    pub pfnGetInfoExp: ur_pfnCommandBufferGetInfoExp_t,
    pub pfnGetNativeHandleExp: ur_pfnCommandBufferGetNativeHandleExp_t,
}
pub type ur_pfnGetCommandBufferExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_command_buffer_exp_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnGraphCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *mut ur_exp_graph_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnGraphInstantiateGraphExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_graph_handle_t,
        arg2: *mut ur_exp_executable_graph_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnGraphDestroyExp_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_exp_graph_handle_t) -> ur_result_t>;
pub type ur_pfnGraphExecutableGraphDestroyExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_executable_graph_handle_t) -> ur_result_t,
>;
pub type ur_pfnGraphIsEmptyExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_graph_handle_t, arg2: *mut bool) -> ur_result_t,
>;
pub type ur_pfnGraphGetIdExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_graph_handle_t, arg2: *mut u64) -> ur_result_t,
>;
pub type ur_pfnGraphSetDestructionCallbackExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_graph_handle_t,
        arg2: ur_exp_graph_destruction_callback_t,
        arg3: *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnGraphDumpContentsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_graph_handle_t,
        arg2: *const ::core::ffi::c_char,
    ) -> ur_result_t,
>;
pub type ur_pfnGraphGetNativeHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_exp_graph_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnGraphExecutableGraphGetNativeHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_exp_executable_graph_handle_t,
        arg2: *mut ur_native_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_graph_exp_dditable_t {
    pub pfnCreateExp: ur_pfnGraphCreateExp_t,
    pub pfnInstantiateGraphExp: ur_pfnGraphInstantiateGraphExp_t,
    pub pfnDestroyExp: ur_pfnGraphDestroyExp_t,
    pub pfnExecutableGraphDestroyExp: ur_pfnGraphExecutableGraphDestroyExp_t,
    pub pfnIsEmptyExp: ur_pfnGraphIsEmptyExp_t,
    pub pfnGetIdExp: ur_pfnGraphGetIdExp_t,
    pub pfnSetDestructionCallbackExp: ur_pfnGraphSetDestructionCallbackExp_t,
    pub pfnDumpContentsExp: ur_pfnGraphDumpContentsExp_t,
    pub pfnGetNativeHandleExp: ur_pfnGraphGetNativeHandleExp_t,
    pub pfnExecutableGraphGetNativeHandleExp: ur_pfnGraphExecutableGraphGetNativeHandleExp_t,
}
pub type ur_pfnGetGraphExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_graph_exp_dditable_t) -> ur_result_t,
>;
pub type ur_pfnIPCGetMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *mut *mut ::core::ffi::c_void,
        arg4: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnIPCPutMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ur_result_t,
>;
pub type ur_pfnIPCOpenMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
        arg5: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnIPCCloseMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ur_result_t,
>;
pub type ur_pfnIPCGetPhysMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_physical_mem_handle_t,
        arg3: *mut *mut ::core::ffi::c_void,
        arg4: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnIPCPutPhysMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnIPCOpenPhysMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: *mut ur_physical_mem_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnIPCClosePhysMemHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: ur_physical_mem_handle_t) -> ur_result_t,
>;
pub type ur_pfnIPCGetEventHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_event_handle_t,
        arg2: *mut *mut ::core::ffi::c_void,
        arg3: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnIPCPutEventHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ur_result_t,
>;
pub type ur_pfnIPCOpenEventHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: *mut ur_event_handle_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_ipc_exp_dditable_t {
    pub pfnGetMemHandleExp: ur_pfnIPCGetMemHandleExp_t,
    pub pfnPutMemHandleExp: ur_pfnIPCPutMemHandleExp_t,
    pub pfnOpenMemHandleExp: ur_pfnIPCOpenMemHandleExp_t,
    pub pfnCloseMemHandleExp: ur_pfnIPCCloseMemHandleExp_t,
    pub pfnGetPhysMemHandleExp: ur_pfnIPCGetPhysMemHandleExp_t,
    pub pfnPutPhysMemHandleExp: ur_pfnIPCPutPhysMemHandleExp_t,
    pub pfnOpenPhysMemHandleExp: ur_pfnIPCOpenPhysMemHandleExp_t,
    pub pfnClosePhysMemHandleExp: ur_pfnIPCClosePhysMemHandleExp_t,
    pub pfnGetEventHandleExp: ur_pfnIPCGetEventHandleExp_t,
    pub pfnPutEventHandleExp: ur_pfnIPCPutEventHandleExp_t,
    pub pfnOpenEventHandleExp: ur_pfnIPCOpenEventHandleExp_t,
}
pub type ur_pfnGetIPCExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_ipc_exp_dditable_t) -> ur_result_t,
>;
pub type ur_pfnMemoryExportAllocExportableMemoryExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: usize,
        arg4: usize,
        arg5: ur_exp_external_mem_type_t,
        arg6: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnMemoryExportFreeExportableMemoryExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnMemoryExportExportMemoryHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_external_mem_type_t,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_memory_export_exp_dditable_t {
    pub pfnAllocExportableMemoryExp: ur_pfnMemoryExportAllocExportableMemoryExp_t,
    pub pfnFreeExportableMemoryExp: ur_pfnMemoryExportFreeExportableMemoryExp_t,
    pub pfnExportMemoryHandleExp: ur_pfnMemoryExportExportMemoryHandleExp_t,
}
pub type ur_pfnGetMemoryExportExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_memory_export_exp_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnUsmP2PEnablePeerAccessExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_device_handle_t, arg2: ur_device_handle_t) -> ur_result_t,
>;
pub type ur_pfnUsmP2PDisablePeerAccessExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_device_handle_t, arg2: ur_device_handle_t) -> ur_result_t,
>;
pub type ur_pfnUsmP2PPeerAccessGetInfoExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: ur_device_handle_t,
        arg3: ur_exp_peer_info_t,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: *mut usize,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_usm_p2p_exp_dditable_t {
    pub pfnEnablePeerAccessExp: ur_pfnUsmP2PEnablePeerAccessExp_t,
    pub pfnDisablePeerAccessExp: ur_pfnUsmP2PDisablePeerAccessExp_t,
    pub pfnPeerAccessGetInfoExp: ur_pfnUsmP2PPeerAccessGetInfoExp_t,
}
pub type ur_pfnGetUsmP2PExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_usm_p2p_exp_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemGranularityGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: ur_device_handle_t,
        arg3: usize,
        arg4: ur_virtual_mem_granularity_info_t,
        arg5: usize,
        arg6: *mut ::core::ffi::c_void,
        arg7: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemReserve_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: *mut *mut ::core::ffi::c_void,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemFree_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemMap_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_physical_mem_handle_t,
        arg5: usize,
        arg6: ur_virtual_mem_access_flags_t,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemUnmap_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemSetAccess_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_virtual_mem_access_flags_t,
    ) -> ur_result_t,
>;
pub type ur_pfnVirtualMemGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ur_virtual_mem_info_t,
        arg5: usize,
        arg6: *mut ::core::ffi::c_void,
        arg7: *mut usize,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_virtual_mem_dditable_t {
    pub pfnGranularityGetInfo: ur_pfnVirtualMemGranularityGetInfo_t,
    pub pfnReserve: ur_pfnVirtualMemReserve_t,
    pub pfnFree: ur_pfnVirtualMemFree_t,
    pub pfnMap: ur_pfnVirtualMemMap_t,
    pub pfnUnmap: ur_pfnVirtualMemUnmap_t,
    pub pfnSetAccess: ur_pfnVirtualMemSetAccess_t,
    pub pfnGetInfo: ur_pfnVirtualMemGetInfo_t,
}
pub type ur_pfnGetVirtualMemProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_virtual_mem_dditable_t,
    ) -> ur_result_t,
>;
pub type ur_pfnDeviceGet_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_platform_handle_t,
        arg2: ur_device_type_t,
        arg3: u32,
        arg4: *mut ur_device_handle_t,
        arg5: *mut u32,
    ) -> ur_result_t,
>;
pub type ur_pfnDeviceGetInfo_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: ur_device_info_t,
        arg3: usize,
        arg4: *mut ::core::ffi::c_void,
        arg5: *mut usize,
    ) -> ur_result_t,
>;
pub type ur_pfnDeviceRetain_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_device_handle_t) -> ur_result_t>;
pub type ur_pfnDeviceRelease_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_device_handle_t) -> ur_result_t>;
pub type ur_pfnDevicePartition_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: *const ur_device_partition_properties_t,
        arg3: u32,
        arg4: *mut ur_device_handle_t,
        arg5: *mut u32,
    ) -> ur_result_t,
>;
pub type ur_pfnDeviceSelectBinary_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_device_handle_t,
        arg2: *const ur_device_binary_t,
        arg3: u32,
        arg4: *mut u32,
    ) -> ur_result_t,
>;
pub type ur_pfnDeviceGetNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_device_handle_t, arg2: *mut ur_native_handle_t) -> ur_result_t,
>;
pub type ur_pfnDeviceCreateWithNativeHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_native_handle_t,
        arg2: ur_adapter_handle_t,
        arg3: *const ur_device_native_properties_t,
        arg4: *mut ur_device_handle_t,
    ) -> ur_result_t,
>;
pub type ur_pfnDeviceGetGlobalTimestamps_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_device_handle_t, arg2: *mut u64, arg3: *mut u64) -> ur_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_device_dditable_t {
    pub pfnGet: ur_pfnDeviceGet_t,
    pub pfnGetInfo: ur_pfnDeviceGetInfo_t,
    pub pfnRetain: ur_pfnDeviceRetain_t,
    pub pfnRelease: ur_pfnDeviceRelease_t,
    pub pfnPartition: ur_pfnDevicePartition_t,
    pub pfnSelectBinary: ur_pfnDeviceSelectBinary_t,
    pub pfnGetNativeHandle: ur_pfnDeviceGetNativeHandle_t,
    pub pfnCreateWithNativeHandle: ur_pfnDeviceCreateWithNativeHandle_t,
    pub pfnGetGlobalTimestamps: ur_pfnDeviceGetGlobalTimestamps_t,
}
pub type ur_pfnGetDeviceProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ur_api_version_t, arg2: *mut ur_device_dditable_t) -> ur_result_t,
>;
pub type ur_pfnDeviceWaitExp_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ur_device_handle_t) -> ur_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ur_device_exp_dditable_t {
    pub pfnWaitExp: ur_pfnDeviceWaitExp_t,
}
pub type ur_pfnGetDeviceExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ur_api_version_t,
        arg2: *mut ur_device_exp_dditable_t,
    ) -> ur_result_t,
>;
#[repr(C)]
#[derive(Default, Copy, Clone)]
pub struct ur_dditable_t {
    pub Adapter: ur_adapter_dditable_t,
    pub Platform: ur_platform_dditable_t,
    pub Context: ur_context_dditable_t,
    pub Event: ur_event_dditable_t,
    pub EventExp: ur_event_exp_dditable_t,
    pub Program: ur_program_dditable_t,
    pub ProgramExp: ur_program_exp_dditable_t,
    pub Kernel: ur_kernel_dditable_t,
    pub Queue: ur_queue_dditable_t,
    pub QueueExp: ur_queue_exp_dditable_t,
    pub Sampler: ur_sampler_dditable_t,
    pub Mem: ur_mem_dditable_t,
    pub PhysicalMem: ur_physical_mem_dditable_t,
    pub Enqueue: ur_enqueue_dditable_t,
    pub EnqueueExp: ur_enqueue_exp_dditable_t,
    pub USM: ur_usm_dditable_t,
    pub USMExp: ur_usm_exp_dditable_t,
    pub BindlessImagesExp: ur_bindless_images_exp_dditable_t,
    pub CommandBufferExp: ur_command_buffer_exp_dditable_t,
    pub GraphExp: ur_graph_exp_dditable_t,
    pub IPCExp: ur_ipc_exp_dditable_t,
    pub MemoryExportExp: ur_memory_export_exp_dditable_t,
    pub UsmP2PExp: ur_usm_p2p_exp_dditable_t,
    pub VirtualMem: ur_virtual_mem_dditable_t,
    pub Device: ur_device_dditable_t,
    pub DeviceExp: ur_device_exp_dditable_t,
}
pub const UR_PHYSICAL_MEM_FLAG_TBD: ur_physical_mem_flag_t = 1;
pub const UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE: ur_kernel_launch_property_id_t =
    ur_kernel_launch_property_id_t(0);
pub const UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE: ur_kernel_launch_property_id_t =
    ur_kernel_launch_property_id_t(1);
pub const UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION: ur_kernel_launch_property_id_t =
    ur_kernel_launch_property_id_t(2);
pub const UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY: ur_kernel_launch_property_id_t =
    ur_kernel_launch_property_id_t(3);
pub const UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE:
    ur_kernel_launch_property_id_t = ur_kernel_launch_property_id_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ur_kernel_launch_property_id_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Copy, Clone)]
pub union ur_kernel_launch_property_value_t {
    pub clusterDim: [u32; 3usize],
    pub cooperative: ::core::ffi::c_int,
    pub workgroup_mem_size: usize,
    pub opportunistic_queue_serialize: ::core::ffi::c_int,
}
impl Default for ur_kernel_launch_property_value_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct ur_kernel_launch_property_t {
    pub id: ur_kernel_launch_property_id_t,
    pub value: ur_kernel_launch_property_value_t,
}
impl Default for ur_kernel_launch_property_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const UR_USM_MIGRATION_FLAG_DEFAULT: ur_usm_migration_flag_t = 1;
