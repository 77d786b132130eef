// From the headers with digest 03478187e9aab126.
// Written by `cargo xtask generate`. Do not edit.

pub const ZE_MAX_IPC_HANDLE_SIZE: u32 = 64;
pub const ZE_MAX_UUID_SIZE: u32 = 16;
pub const ZE_MAX_DRIVER_UUID_SIZE: u32 = 16;
pub const ZE_MAX_EXTENSION_NAME: u32 = 256;
pub const ZE_MAX_DEVICE_UUID_SIZE: u32 = 16;
pub const ZE_MAX_DEVICE_NAME: u32 = 256;
pub const ZE_SUBGROUPSIZE_COUNT: u32 = 8;
pub const ZE_DEVICE_COMPUTE_DOTPRODUCT_PROPERTIES_EXT_NAME: &[u8; 54] =
    b"ZE_extension_device_compute_dotproduct_ext_properties\0";
pub const ZE_MAX_NATIVE_KERNEL_UUID_SIZE: u32 = 16;
pub const ZE_MAX_KERNEL_UUID_SIZE: u32 = 16;
pub const ZE_MAX_MODULE_UUID_SIZE: u32 = 16;
pub const ZE_MODULE_PROGRAM_EXP_NAME: &[u8; 31] = b"ZE_experimental_module_program\0";
pub const ZE_RAYTRACING_EXT_NAME: &[u8; 24] = b"ZE_extension_raytracing\0";
pub const ZE_FLOAT_ATOMICS_EXT_NAME: &[u8; 27] = b"ZE_extension_float_atomics\0";
pub const ZE_GLOBAL_OFFSET_EXP_NAME: &[u8; 30] = b"ZE_experimental_global_offset\0";
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXT_NAME: &[u8; 39] =
    b"ZE_extension_relaxed_allocation_limits\0";
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME: &[u8; 42] =
    b"ZE_experimental_relaxed_allocation_limits\0";
pub const ZE_CACHE_RESERVATION_EXT_NAME: &[u8; 31] = b"ZE_extension_cache_reservation\0";
pub const ZE_EVENT_QUERY_TIMESTAMPS_EXP_NAME: &[u8; 39] =
    b"ZE_experimental_event_query_timestamps\0";
pub const ZE_IMAGE_MEMORY_PROPERTIES_EXP_NAME: &[u8; 40] =
    b"ZE_experimental_image_memory_properties\0";
pub const ZE_IMAGE_VIEW_EXT_NAME: &[u8; 24] = b"ZE_extension_image_view\0";
pub const ZE_IMAGE_VIEW_EXP_NAME: &[u8; 27] = b"ZE_experimental_image_view\0";
pub const ZE_IMAGE_VIEW_PLANAR_EXT_NAME: &[u8; 31] = b"ZE_extension_image_view_planar\0";
pub const ZE_IMAGE_VIEW_PLANAR_EXP_NAME: &[u8; 34] = b"ZE_experimental_image_view_planar\0";
pub const ZE_KERNEL_SCHEDULING_HINTS_EXP_NAME: &[u8; 33] = b"ZE_experimental_scheduling_hints\0";
pub const ZE_LINKONCE_ODR_EXT_NAME: &[u8; 26] = b"ZE_extension_linkonce_odr\0";
pub const ZE_CONTEXT_POWER_SAVING_HINT_EXP_NAME: &[u8; 34] = b"ZE_experimental_power_saving_hint\0";
pub const ZE_SUBGROUPS_EXT_NAME: &[u8; 23] = b"ZE_extension_subgroups\0";
pub const ZE_EU_COUNT_EXT_NAME: &[u8; 22] = b"ZE_extension_eu_count\0";
pub const ZE_PCI_PROPERTIES_EXT_NAME: &[u8; 28] = b"ZE_extension_pci_properties\0";
pub const ZE_SRGB_EXT_NAME: &[u8; 18] = b"ZE_extension_srgb\0";
pub const ZE_IMAGE_COPY_EXT_NAME: &[u8; 24] = b"ZE_extension_image_copy\0";
pub const ZE_IMAGE_QUERY_ALLOC_PROPERTIES_EXT_NAME: &[u8; 42] =
    b"ZE_extension_image_query_alloc_properties\0";
pub const ZE_LINKAGE_INSPECTION_EXT_NAME: &[u8; 32] = b"ZE_extension_linkage_inspection\0";
pub const ZE_MEMORY_COMPRESSION_HINTS_EXT_NAME: &[u8; 38] =
    b"ZE_extension_memory_compression_hints\0";
pub const ZE_MEMORY_FREE_POLICIES_EXT_NAME: &[u8; 34] = b"ZE_extension_memory_free_policies\0";
pub const ZE_BANDWIDTH_PROPERTIES_EXP_NAME: &[u8; 37] = b"ZE_experimental_bandwidth_properties\0";
pub const ZE_DEVICE_LUID_EXT_NAME: &[u8; 25] = b"ZE_extension_device_luid\0";
pub const ZE_MAX_DEVICE_LUID_SIZE_EXT: u32 = 8;
pub const ZE_FABRIC_EXP_NAME: &[u8; 23] = b"ZE_experimental_fabric\0";
pub const ZE_MAX_FABRIC_EDGE_MODEL_EXP_SIZE: u32 = 256;
pub const ZE_DEVICE_MEMORY_PROPERTIES_EXT_NAME: &[u8; 38] =
    b"ZE_extension_device_memory_properties\0";
pub const ZE_BFLOAT16_CONVERSIONS_EXT_NAME: &[u8; 34] = b"ZE_extension_bfloat16_conversions\0";
pub const ZE_DEVICE_IP_VERSION_EXT_NAME: &[u8; 31] = b"ZE_extension_device_ip_version\0";
pub const ZE_KERNEL_MAX_GROUP_SIZE_PROPERTIES_EXT_NAME: &[u8; 46] =
    b"ZE_extension_kernel_max_group_size_properties\0";
pub const ZE_SUB_ALLOCATIONS_EXP_NAME: &[u8; 32] = b"ZE_experimental_sub_allocations\0";
pub const ZE_EVENT_QUERY_KERNEL_TIMESTAMPS_EXT_NAME: &[u8; 43] =
    b"ZE_extension_event_query_kernel_timestamps\0";
pub const ZE_RTAS_BUILDER_EXP_NAME: &[u8; 29] = b"ZE_experimental_rtas_builder\0";
pub const ZE_EVENT_POOL_COUNTER_BASED_EXP_NAME: &[u8; 41] =
    b"ZE_experimental_event_pool_counter_based\0";
pub const ZE_BINDLESS_IMAGE_EXP_NAME: &[u8; 31] = b"ZE_experimental_bindless_image\0";
pub const ZE_COMMAND_LIST_CLONE_EXP_NAME: &[u8; 35] = b"ZE_experimental_command_list_clone\0";
pub const ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_NAME: &[u8; 46] =
    b"ZE_experimental_immediate_command_list_append\0";
pub const ZE_MUTABLE_COMMAND_LIST_EXP_NAME: &[u8; 37] = b"ZE_experimental_mutable_command_list\0";
pub const ZE_GET_KERNEL_BINARY_EXP_NAME: &[u8; 31] = b"ZE_extension_kernel_binary_exp\0";
pub const ZE_DRIVER_DDI_HANDLES_EXT_NAME: &[u8; 32] = b"ZE_extension_driver_ddi_handles\0";
pub const ZE_EXTERNAL_SEMAPHORES_EXTENSION_NAME: &[u8; 33] = b"ZE_extension_external_semaphores\0";
pub const ZE_CACHELINE_SIZE_EXT_NAME: &[u8; 36] = b"ZE_extension_device_cache_line_size\0";
pub const ZE_RTAS_EXT_NAME: &[u8; 18] = b"ZE_extension_rtas\0";
pub const ZE_DEVICE_VECTOR_SIZES_EXT_NAME: &[u8; 33] = b"ZE_extension_device_vector_sizes\0";
pub const ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME: &[u8; 36] = b"ZE_extension_external_memmap_sysmem\0";
pub const ZE_GET_KERNEL_ALLOCATION_PROPERTIES_EXP_NAME: &[u8; 45] =
    b"ZE_experimental_kernel_allocation_properties\0";
pub const ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_NAME: &[u8; 46] =
    b"ZE_extension_device_usablemem_size_properties\0";
pub const ZE_IMAGE_FORMAT_SUPPORT_EXT_NAME: &[u8; 34] = b"ZE_extension_image_format_support\0";
pub const ZE_IPC_MEM_HANDLE_TYPE_EXT_NAME: &[u8; 33] = b"ZE_extension_ipc_mem_handle_type\0";
pub const ZE_RECORD_REPLAY_GRAPH_EXT_NAME: &[u8; 33] = b"ZE_extension_record_replay_graph\0";
pub const ZE_VIRTUAL_MEM_READONLY_PROPERTIES_EXT_NAME: &[u8; 45] =
    b"ZE_extension_virtual_mem_readonly_properties\0";
pub const ZES_MAX_EXTENSION_NAME: u32 = 256;
pub const ZES_STRING_PROPERTY_SIZE: u32 = 64;
pub const ZES_MAX_UUID_SIZE: u32 = 16;
pub const ZES_DIAG_FIRST_TEST_INDEX: u32 = 0;
pub const ZES_DIAG_LAST_TEST_INDEX: u32 = 4294967295;
pub const ZES_MAX_FABRIC_PORT_MODEL_SIZE: u32 = 256;
pub const ZES_MAX_FABRIC_LINK_TYPE_SIZE: u32 = 256;
pub const ZES_FAN_TEMP_SPEED_PAIR_COUNT: u32 = 32;
pub const ZES_MAX_RAS_ERROR_CATEGORY_COUNT: u32 = 7;
pub const ZES_SCHED_WATCHDOG_DISABLE: i32 = -1;
pub const ZES_POWER_LIMITS_EXT_NAME: &[u8; 27] = b"ZES_extension_power_limits\0";
pub const ZES_ENGINE_ACTIVITY_EXT_NAME: &[u8; 30] = b"ZES_extension_engine_activity\0";
pub const ZES_RAS_GET_STATE_EXP_NAME: &[u8; 24] = b"ZES_extension_ras_state\0";
pub const ZES_MEM_PAGE_OFFLINE_STATE_EXP_NAME: &[u8; 24] = b"ZES_extension_mem_state\0";
pub const ZES_MEMORY_BANDWIDTH_COUNTER_BITS_EXP_PROPERTIES_NAME: &[u8; 52] =
    b"ZES_extension_mem_bandwidth_counter_bits_properties\0";
pub const ZES_POWER_DOMAIN_PROPERTIES_EXP_NAME: &[u8; 38] =
    b"ZES_extension_power_domain_properties\0";
pub const ZES_FIRMWARE_SECURITY_VERSION_EXP_NAME: &[u8; 43] =
    b"ZES_experimental_firmware_security_version\0";
pub const ZES_SYSMAN_DEVICE_MAPPING_EXP_NAME: &[u8; 39] =
    b"ZES_experimental_sysman_device_mapping\0";
pub const ZES_VIRTUAL_FUNCTION_MANAGEMENT_EXP_NAME: &[u8; 45] =
    b"ZES_experimental_virtual_function_management\0";
pub const ZES_DEVICE_ECC_DEFAULT_PROPERTIES_EXT_NAME: &[u8; 44] =
    b"ZES_extension_device_ecc_default_properties\0";
pub const ZES_PCI_LINK_SPEED_DOWNGRADE_EXT_NAME: &[u8; 39] =
    b"ZES_extension_pci_link_speed_downgrade\0";
pub const ZES_DEVICE_EXT_STATE_NAME: &[u8; 27] = b"ZES_extension_device_state\0";
pub const ZES_OEM_SERIAL_ID_EXT_NAME: &[u8; 28] = b"ZES_extension_oem_serial_id\0";
pub const ZES_OEM_SERIAL_ID_SIZE: u32 = 1024;
pub const ZEL_COMPONENT_STRING_SIZE: u32 = 64;
pub const ZET_MAX_METRIC_GROUP_NAME: u32 = 256;
pub const ZET_MAX_METRIC_GROUP_DESCRIPTION: u32 = 256;
pub const ZET_MAX_METRIC_NAME: u32 = 256;
pub const ZET_MAX_METRIC_DESCRIPTION: u32 = 256;
pub const ZET_MAX_METRIC_COMPONENT: u32 = 256;
pub const ZET_MAX_METRIC_RESULT_UNITS: u32 = 256;
pub const ZET_API_TRACING_EXP_NAME: &[u8; 29] = b"ZET_experimental_api_tracing\0";
pub const ZET_MULTI_METRICS_EXP_NAME: &[u8; 44] = b"ZET_experimental_calculate_multiple_metrics\0";
pub const ZET_GLOBAL_METRICS_TIMESTAMPS_EXP_NAME: &[u8; 42] =
    b"ZET_experimental_global_metric_timestamps\0";
pub const ZET_EXPORT_METRICS_DATA_EXP_NAME: &[u8; 36] = b"ZET_experimental_metric_export_data\0";
pub const ZET_MAX_METRIC_EXPORT_DATA_ELEMENT_NAME_EXP: u32 = 256;
pub const ZET_MAX_METRIC_EXPORT_DATA_ELEMENT_DESCRIPTION_EXP: u32 = 256;
pub const ZET_PROGRAMMABLE_METRICS_EXP_NAME: &[u8; 38] = b"ZET_experimental_programmable_metrics\0";
pub const ZET_MAX_PROGRAMMABLE_METRICS_ELEMENT_NAME_EXP: u32 = 256;
pub const ZET_MAX_PROGRAMMABLE_METRICS_ELEMENT_DESCRIPTION_EXP: u32 = 256;
pub const ZET_MAX_METRIC_GROUP_NAME_PREFIX_EXP: u32 = 64;
pub const ZET_MAX_METRIC_PROGRAMMABLE_NAME_EXP: u32 = 128;
pub const ZET_MAX_METRIC_PROGRAMMABLE_DESCRIPTION_EXP: u32 = 128;
pub const ZET_MAX_METRIC_PROGRAMMABLE_COMPONENT_EXP: u32 = 128;
pub const ZET_MAX_METRIC_PROGRAMMABLE_PARAMETER_NAME_EXP: u32 = 128;
pub const ZET_MAX_METRIC_PROGRAMMABLE_VALUE_DESCRIPTION_EXP: u32 = 128;
pub const ZE_MAX_METRIC_GROUP_NAME_PREFIX: u32 = 64;
pub const ZET_CONCURRENT_METRIC_GROUPS_EXP_NAME: &[u8; 42] =
    b"ZET_experimental_concurrent_metric_groups\0";
pub const ZET_METRICS_TRACER_EXP_NAME: &[u8; 31] = b"ZET_experimental_metric_tracer\0";
pub const ZET_METRIC_EXPORT_MEMORY_EXP_NAME: &[u8; 38] = b"ZET_experimental_metric_export_memory\0";
pub const ZET_METRIC_GROUP_MARKER_EXP_NAME: &[u8; 37] = b"ZET_experimental_metric_group_marker\0";
pub const ZET_METRICS_RUNTIME_ENABLE_DISABLE_EXP_NAME: &[u8; 48] =
    b"ZET_experimental_metrics_runtime_enable_disable\0";
pub const ZE_INTEL_GPU_VERSION_MAJOR: u32 = 0;
pub const ZE_INTEL_GPU_VERSION_MINOR: u32 = 1;
pub const ZE_INTEL_DEVICE_MODULE_DP_PROPERTIES_EXP_NAME: &[u8; 50] =
    b"ZE_intel_experimental_device_module_dp_properties\0";
pub const ZE_INTEL_COMMAND_LIST_MEMORY_SYNC: &[u8; 47] =
    b"ZE_intel_experimental_command_list_memory_sync\0";
pub const ZEX_INTEL_EVENT_SYNC_MODE_EXP_NAME: &[u8; 39] =
    b"ZEX_intel_experimental_event_sync_mode\0";
pub const ZEX_INTEL_QUEUE_COPY_OPERATIONS_OFFLOAD_HINT_EXP_NAME: &[u8; 58] =
    b"ZEX_intel_experimental_queue_copy_operations_offload_hint\0";
pub const ZE_INTEL_GET_DRIVER_VERSION_STRING_EXP_NAME: &[u8; 35] =
    b"ZE_intel_get_driver_version_string\0";
pub const ZE_INTEL_DEVICE_BLOCK_ARRAY_EXP_NAME: &[u8; 52] =
    b"ZE_intel_experimental_device_block_array_properties\0";
pub const ZEX_MEMORY_FREE_CALLBACK_EXT_NAME: &[u8; 35] = b"ZEX_extension_memory_free_callback\0";
pub const ZE_INTEL_KERNEL_GET_PROGRAM_BINARY_EXP_NAME: &[u8; 48] =
    b"ZE_intel_experimental_kernel_get_program_binary\0";
pub const ZE_INTEL_DRM_FORMAT_MODIFIER_EXP_NAME: &[u8; 42] =
    b"ZE_intel_experimental_drm_format_modifier\0";
pub const ZE_INTEL_XE_DEVICE_PROPERTIES_EXP_NAME: &[u8; 43] =
    b"ZE_intel_experimental_xe_device_properties\0";
pub const ZE_SYNCHRONIZED_DISPATCH_EXP_NAME: &[u8; 38] = b"ZE_experimental_synchronized_dispatch\0";
pub const ZEX_COUNTER_BASED_EVENT_EXT_NAME: &[u8; 24] = b"ZEX_counter_based_event\0";
pub const ZEX_DRIVER_IMPORT_HOST_POINTER_NAME: &[u8; 31] = b"ZEX_driver_import_host_pointer\0";
pub const ZEX_MEM_IPC_HANDLES_NAME: &[u8; 20] = b"ZEX_mem_ipc_handles\0";
pub type ze_bool_t = u8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_driver_handle_t {
    _unused: [u8; 0],
}
pub type ze_driver_handle_t = *mut _ze_driver_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_device_handle_t {
    _unused: [u8; 0],
}
pub type ze_device_handle_t = *mut _ze_device_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_context_handle_t {
    _unused: [u8; 0],
}
pub type ze_context_handle_t = *mut _ze_context_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_command_queue_handle_t {
    _unused: [u8; 0],
}
pub type ze_command_queue_handle_t = *mut _ze_command_queue_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_command_list_handle_t {
    _unused: [u8; 0],
}
pub type ze_command_list_handle_t = *mut _ze_command_list_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_fence_handle_t {
    _unused: [u8; 0],
}
pub type ze_fence_handle_t = *mut _ze_fence_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_event_pool_handle_t {
    _unused: [u8; 0],
}
pub type ze_event_pool_handle_t = *mut _ze_event_pool_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_event_handle_t {
    _unused: [u8; 0],
}
pub type ze_event_handle_t = *mut _ze_event_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_image_handle_t {
    _unused: [u8; 0],
}
pub type ze_image_handle_t = *mut _ze_image_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_module_handle_t {
    _unused: [u8; 0],
}
pub type ze_module_handle_t = *mut _ze_module_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_graph_handle_t {
    _unused: [u8; 0],
}
pub type ze_graph_handle_t = *mut _ze_graph_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_module_build_log_handle_t {
    _unused: [u8; 0],
}
pub type ze_module_build_log_handle_t = *mut _ze_module_build_log_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_kernel_handle_t {
    _unused: [u8; 0],
}
pub type ze_kernel_handle_t = *mut _ze_kernel_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_sampler_handle_t {
    _unused: [u8; 0],
}
pub type ze_sampler_handle_t = *mut _ze_sampler_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_physical_mem_handle_t {
    _unused: [u8; 0],
}
pub type ze_physical_mem_handle_t = *mut _ze_physical_mem_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_fabric_vertex_handle_t {
    _unused: [u8; 0],
}
pub type ze_fabric_vertex_handle_t = *mut _ze_fabric_vertex_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_fabric_edge_handle_t {
    _unused: [u8; 0],
}
pub type ze_fabric_edge_handle_t = *mut _ze_fabric_edge_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_ipc_mem_handle_t {
    pub data: [::core::ffi::c_char; 64usize],
}
impl Default for ze_ipc_mem_handle_t {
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
pub struct ze_ipc_event_pool_handle_t {
    pub data: [::core::ffi::c_char; 64usize],
}
impl Default for ze_ipc_event_pool_handle_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_RESULT_SUCCESS: ze_result_t = ze_result_t(0);
pub const ZE_RESULT_NOT_READY: ze_result_t = ze_result_t(1);
pub const ZE_RESULT_ERROR_DEVICE_LOST: ze_result_t = ze_result_t(1879048193);
pub const ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY: ze_result_t = ze_result_t(1879048194);
pub const ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY: ze_result_t = ze_result_t(1879048195);
pub const ZE_RESULT_ERROR_MODULE_BUILD_FAILURE: ze_result_t = ze_result_t(1879048196);
pub const ZE_RESULT_ERROR_MODULE_LINK_FAILURE: ze_result_t = ze_result_t(1879048197);
pub const ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET: ze_result_t = ze_result_t(1879048198);
pub const ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE: ze_result_t = ze_result_t(1879048199);
pub const ZE_RESULT_EXP_ERROR_DEVICE_IS_NOT_VERTEX: ze_result_t = ze_result_t(2146435073);
pub const ZE_RESULT_EXP_ERROR_VERTEX_IS_NOT_DEVICE: ze_result_t = ze_result_t(2146435074);
pub const ZE_RESULT_EXP_ERROR_REMOTE_DEVICE: ze_result_t = ze_result_t(2146435075);
pub const ZE_RESULT_EXP_ERROR_OPERANDS_INCOMPATIBLE: ze_result_t = ze_result_t(2146435076);
pub const ZE_RESULT_EXP_RTAS_BUILD_RETRY: ze_result_t = ze_result_t(2146435077);
pub const ZE_RESULT_EXP_RTAS_BUILD_DEFERRED: ze_result_t = ze_result_t(2146435078);
pub const ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS: ze_result_t = ze_result_t(1879113728);
pub const ZE_RESULT_ERROR_NOT_AVAILABLE: ze_result_t = ze_result_t(1879113729);
pub const ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE: ze_result_t = ze_result_t(1879179264);
pub const ZE_RESULT_WARNING_DROPPED_DATA: ze_result_t = ze_result_t(1879179265);
pub const ZE_RESULT_ERROR_UNINITIALIZED: ze_result_t = ze_result_t(2013265921);
pub const ZE_RESULT_ERROR_UNSUPPORTED_VERSION: ze_result_t = ze_result_t(2013265922);
pub const ZE_RESULT_ERROR_UNSUPPORTED_FEATURE: ze_result_t = ze_result_t(2013265923);
pub const ZE_RESULT_ERROR_INVALID_ARGUMENT: ze_result_t = ze_result_t(2013265924);
pub const ZE_RESULT_ERROR_INVALID_NULL_HANDLE: ze_result_t = ze_result_t(2013265925);
pub const ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE: ze_result_t = ze_result_t(2013265926);
pub const ZE_RESULT_ERROR_INVALID_NULL_POINTER: ze_result_t = ze_result_t(2013265927);
pub const ZE_RESULT_ERROR_INVALID_SIZE: ze_result_t = ze_result_t(2013265928);
pub const ZE_RESULT_ERROR_UNSUPPORTED_SIZE: ze_result_t = ze_result_t(2013265929);
pub const ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT: ze_result_t = ze_result_t(2013265930);
pub const ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT: ze_result_t = ze_result_t(2013265931);
pub const ZE_RESULT_ERROR_INVALID_ENUMERATION: ze_result_t = ze_result_t(2013265932);
pub const ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION: ze_result_t = ze_result_t(2013265933);
pub const ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT: ze_result_t = ze_result_t(2013265934);
pub const ZE_RESULT_ERROR_INVALID_NATIVE_BINARY: ze_result_t = ze_result_t(2013265935);
pub const ZE_RESULT_ERROR_INVALID_GLOBAL_NAME: ze_result_t = ze_result_t(2013265936);
pub const ZE_RESULT_ERROR_INVALID_KERNEL_NAME: ze_result_t = ze_result_t(2013265937);
pub const ZE_RESULT_ERROR_INVALID_FUNCTION_NAME: ze_result_t = ze_result_t(2013265938);
pub const ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION: ze_result_t = ze_result_t(2013265939);
pub const ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION: ze_result_t = ze_result_t(2013265940);
pub const ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX: ze_result_t = ze_result_t(2013265941);
pub const ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE: ze_result_t = ze_result_t(2013265942);
pub const ZE_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE: ze_result_t = ze_result_t(2013265943);
pub const ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED: ze_result_t = ze_result_t(2013265944);
pub const ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE: ze_result_t = ze_result_t(2013265945);
pub const ZE_RESULT_ERROR_OVERLAPPING_REGIONS: ze_result_t = ze_result_t(2013265946);
pub const ZE_RESULT_WARNING_ACTION_REQUIRED: ze_result_t = ze_result_t(2013265947);
pub const ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE: ze_result_t = ze_result_t(2013265948);
pub const ZE_RESULT_EXT_RTAS_BUILD_RETRY: ze_result_t = ze_result_t(2013265949);
pub const ZE_RESULT_EXT_RTAS_BUILD_DEFERRED: ze_result_t = ze_result_t(2013265950);
pub const ZE_RESULT_EXT_ERROR_OPERANDS_INCOMPATIBLE: ze_result_t = ze_result_t(2013265951);
pub const ZE_RESULT_ERROR_SURVIVABILITY_MODE_DETECTED: ze_result_t = ze_result_t(2013265952);
pub const ZE_RESULT_ERROR_ADDRESS_NOT_FOUND: ze_result_t = ze_result_t(2013265953);
pub const ZE_RESULT_QUERY_TRUE: ze_result_t = ze_result_t(2013265954);
pub const ZE_RESULT_QUERY_FALSE: ze_result_t = ze_result_t(2013265955);
pub const ZE_RESULT_ERROR_INVALID_GRAPH: ze_result_t = ze_result_t(2013265956);
pub const ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED: ze_result_t = ze_result_t(2013265957);
pub const ZE_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED: ze_result_t = ze_result_t(2013265958);
pub const ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT: ze_result_t = ze_result_t(2013265959);
pub const ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING: ze_result_t = ze_result_t(2013265960);
pub const ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS: ze_result_t = ze_result_t(2013265961);
pub const ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT: ze_result_t = ze_result_t(2013265962);
pub const ZE_RESULT_ERROR_UNKNOWN: ze_result_t = ze_result_t(2147483646);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_result_t(pub ::core::ffi::c_uint);
pub const ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES: ze_structure_type_t = ze_structure_type_t(1);
pub const ZE_STRUCTURE_TYPE_DRIVER_IPC_PROPERTIES: ze_structure_type_t = ze_structure_type_t(2);
pub const ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(3);
pub const ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(4);
pub const ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(5);
pub const ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(6);
pub const ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES: ze_structure_type_t = ze_structure_type_t(7);
pub const ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(8);
pub const ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(9);
pub const ZE_STRUCTURE_TYPE_DEVICE_IMAGE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(10);
pub const ZE_STRUCTURE_TYPE_DEVICE_P2P_PROPERTIES: ze_structure_type_t = ze_structure_type_t(11);
pub const ZE_STRUCTURE_TYPE_DEVICE_EXTERNAL_MEMORY_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(12);
pub const ZE_STRUCTURE_TYPE_CONTEXT_DESC: ze_structure_type_t = ze_structure_type_t(13);
pub const ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC: ze_structure_type_t = ze_structure_type_t(14);
pub const ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC: ze_structure_type_t = ze_structure_type_t(15);
pub const ZE_STRUCTURE_TYPE_EVENT_POOL_DESC: ze_structure_type_t = ze_structure_type_t(16);
pub const ZE_STRUCTURE_TYPE_EVENT_DESC: ze_structure_type_t = ze_structure_type_t(17);
pub const ZE_STRUCTURE_TYPE_FENCE_DESC: ze_structure_type_t = ze_structure_type_t(18);
pub const ZE_STRUCTURE_TYPE_IMAGE_DESC: ze_structure_type_t = ze_structure_type_t(19);
pub const ZE_STRUCTURE_TYPE_IMAGE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(20);
pub const ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC: ze_structure_type_t = ze_structure_type_t(21);
pub const ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC: ze_structure_type_t = ze_structure_type_t(22);
pub const ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(23);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC: ze_structure_type_t =
    ze_structure_type_t(24);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD: ze_structure_type_t =
    ze_structure_type_t(25);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD: ze_structure_type_t =
    ze_structure_type_t(26);
pub const ZE_STRUCTURE_TYPE_MODULE_DESC: ze_structure_type_t = ze_structure_type_t(27);
pub const ZE_STRUCTURE_TYPE_MODULE_PROPERTIES: ze_structure_type_t = ze_structure_type_t(28);
pub const ZE_STRUCTURE_TYPE_KERNEL_DESC: ze_structure_type_t = ze_structure_type_t(29);
pub const ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES: ze_structure_type_t = ze_structure_type_t(30);
pub const ZE_STRUCTURE_TYPE_SAMPLER_DESC: ze_structure_type_t = ze_structure_type_t(31);
pub const ZE_STRUCTURE_TYPE_PHYSICAL_MEM_DESC: ze_structure_type_t = ze_structure_type_t(32);
pub const ZE_STRUCTURE_TYPE_KERNEL_PREFERRED_GROUP_SIZE_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(33);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_WIN32: ze_structure_type_t =
    ze_structure_type_t(34);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_WIN32: ze_structure_type_t =
    ze_structure_type_t(35);
pub const ZE_STRUCTURE_TYPE_DEVICE_RAYTRACING_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65537);
pub const ZE_STRUCTURE_TYPE_RAYTRACING_MEM_ALLOC_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(65538);
pub const ZE_STRUCTURE_TYPE_FLOAT_ATOMIC_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65539);
pub const ZE_STRUCTURE_TYPE_CACHE_RESERVATION_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(65540);
pub const ZE_STRUCTURE_TYPE_EU_COUNT_EXT: ze_structure_type_t = ze_structure_type_t(65541);
pub const ZE_STRUCTURE_TYPE_SRGB_EXT_DESC: ze_structure_type_t = ze_structure_type_t(65542);
pub const ZE_STRUCTURE_TYPE_LINKAGE_INSPECTION_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(65543);
pub const ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES: ze_structure_type_t = ze_structure_type_t(65544);
pub const ZE_STRUCTURE_TYPE_DRIVER_MEMORY_FREE_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65545);
pub const ZE_STRUCTURE_TYPE_MEMORY_FREE_EXT_DESC: ze_structure_type_t = ze_structure_type_t(65546);
pub const ZE_STRUCTURE_TYPE_MEMORY_COMPRESSION_HINTS_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(65547);
pub const ZE_STRUCTURE_TYPE_IMAGE_ALLOCATION_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65548);
pub const ZE_STRUCTURE_TYPE_DEVICE_LUID_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65549);
pub const ZE_STRUCTURE_TYPE_DEVICE_MEMORY_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65550);
pub const ZE_STRUCTURE_TYPE_DEVICE_IP_VERSION_EXT: ze_structure_type_t = ze_structure_type_t(65551);
pub const ZE_STRUCTURE_TYPE_IMAGE_VIEW_PLANAR_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(65552);
pub const ZE_STRUCTURE_TYPE_EVENT_QUERY_KERNEL_TIMESTAMPS_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65553);
pub const ZE_STRUCTURE_TYPE_EVENT_QUERY_KERNEL_TIMESTAMPS_RESULTS_EXT_PROPERTIES:
    ze_structure_type_t = ze_structure_type_t(65554);
pub const ZE_STRUCTURE_TYPE_KERNEL_MAX_GROUP_SIZE_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65555);
pub const ZE_STRUCTURE_TYPE_IMAGE_FORMAT_SUPPORT_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65556);
pub const ZE_STRUCTURE_TYPE_DEVICE_READONLY_MEMORY_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(65557);
pub const ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(65558);
pub const ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131073);
pub const ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131074);
pub const ZE_STRUCTURE_TYPE_SCHEDULING_HINT_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131075);
pub const ZE_STRUCTURE_TYPE_SCHEDULING_HINT_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131076);
pub const ZE_STRUCTURE_TYPE_IMAGE_VIEW_PLANAR_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131077);
pub const ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2: ze_structure_type_t =
    ze_structure_type_t(131078);
pub const ZE_STRUCTURE_TYPE_IMAGE_MEMORY_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131079);
pub const ZE_STRUCTURE_TYPE_POWER_SAVING_HINT_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131080);
pub const ZE_STRUCTURE_TYPE_COPY_BANDWIDTH_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131081);
pub const ZE_STRUCTURE_TYPE_DEVICE_P2P_BANDWIDTH_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131082);
pub const ZE_STRUCTURE_TYPE_FABRIC_VERTEX_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131083);
pub const ZE_STRUCTURE_TYPE_FABRIC_EDGE_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131084);
pub const ZE_STRUCTURE_TYPE_MEMORY_SUB_ALLOCATIONS_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131085);
pub const ZE_STRUCTURE_TYPE_RTAS_BUILDER_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131086);
pub const ZE_STRUCTURE_TYPE_RTAS_BUILDER_BUILD_OP_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131087);
pub const ZE_STRUCTURE_TYPE_RTAS_BUILDER_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131088);
pub const ZE_STRUCTURE_TYPE_RTAS_PARALLEL_OPERATION_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131089);
pub const ZE_STRUCTURE_TYPE_RTAS_DEVICE_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131090);
pub const ZE_STRUCTURE_TYPE_RTAS_GEOMETRY_AABBS_EXP_CB_PARAMS: ze_structure_type_t =
    ze_structure_type_t(131091);
pub const ZE_STRUCTURE_TYPE_COUNTER_BASED_EVENT_POOL_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131092);
pub const ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_LIST_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131093);
pub const ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_LIST_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131094);
pub const ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_ID_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131095);
pub const ZE_STRUCTURE_TYPE_MUTABLE_COMMANDS_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131096);
pub const ZE_STRUCTURE_TYPE_MUTABLE_KERNEL_ARGUMENT_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131097);
pub const ZE_STRUCTURE_TYPE_MUTABLE_GROUP_COUNT_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131098);
pub const ZE_STRUCTURE_TYPE_MUTABLE_GROUP_SIZE_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131099);
pub const ZE_STRUCTURE_TYPE_MUTABLE_GLOBAL_OFFSET_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131100);
pub const ZE_STRUCTURE_TYPE_PITCHED_ALLOC_DEVICE_EXP_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131101);
pub const ZE_STRUCTURE_TYPE_BINDLESS_IMAGE_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131102);
pub const ZE_STRUCTURE_TYPE_PITCHED_IMAGE_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131103);
pub const ZE_STRUCTURE_TYPE_MUTABLE_GRAPH_ARGUMENT_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131104);
pub const ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC: ze_structure_type_t =
    ze_structure_type_t(131105);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_SEMAPHORE_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131106);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_SEMAPHORE_WIN32_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131107);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_SEMAPHORE_FD_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131108);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS_EXT: ze_structure_type_t =
    ze_structure_type_t(131109);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_SEMAPHORE_WAIT_PARAMS_EXT: ze_structure_type_t =
    ze_structure_type_t(131110);
pub const ZE_STRUCTURE_TYPE_DRIVER_DDI_HANDLES_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131111);
pub const ZE_STRUCTURE_TYPE_DEVICE_CACHELINE_SIZE_EXT: ze_structure_type_t =
    ze_structure_type_t(131112);
pub const ZE_STRUCTURE_TYPE_DEVICE_VECTOR_WIDTH_PROPERTIES_EXT: ze_structure_type_t =
    ze_structure_type_t(131113);
pub const ZE_STRUCTURE_TYPE_RTAS_BUILDER_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131120);
pub const ZE_STRUCTURE_TYPE_RTAS_BUILDER_BUILD_OP_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131121);
pub const ZE_STRUCTURE_TYPE_RTAS_BUILDER_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131122);
pub const ZE_STRUCTURE_TYPE_RTAS_PARALLEL_OPERATION_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131123);
pub const ZE_STRUCTURE_TYPE_RTAS_DEVICE_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131124);
pub const ZE_STRUCTURE_TYPE_RTAS_GEOMETRY_AABBS_EXT_CB_PARAMS: ze_structure_type_t =
    ze_structure_type_t(131125);
pub const ZE_STRUCTURE_TYPE_COMMAND_LIST_APPEND_PARAM_COOPERATIVE_DESC: ze_structure_type_t =
    ze_structure_type_t(131126);
pub const ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131127);
pub const ZE_STRUCTURE_TYPE_PITCHED_ALLOC_2DIMAGE_LINEAR_PITCH_EXP_INFO: ze_structure_type_t =
    ze_structure_type_t(131128);
pub const ZE_STRUCTURE_TYPE_KERNEL_ALLOCATION_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131129);
pub const ZE_STRUCTURE_TYPE_EVENT_COUNTER_BASED_DESC: ze_structure_type_t =
    ze_structure_type_t(131130);
pub const ZE_STRUCTURE_TYPE_EVENT_COUNTER_BASED_EXTERNAL_SYNC_ALLOCATION_DESC: ze_structure_type_t =
    ze_structure_type_t(131131);
pub const ZE_STRUCTURE_TYPE_EVENT_SYNC_MODE_DESC: ze_structure_type_t = ze_structure_type_t(131132);
pub const ZE_STRUCTURE_TYPE_IPC_MEM_HANDLE_TYPE_EXT_DESC: ze_structure_type_t =
    ze_structure_type_t(131133);
pub const ZE_STRUCTURE_TYPE_DEVICE_EVENT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131134);
pub const ZE_STRUCTURE_TYPE_EVENT_COUNTER_BASED_EXTERNAL_AGGREGATE_STORAGE_DESC:
    ze_structure_type_t = ze_structure_type_t(131135);
pub const ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131136);
pub const ZE_STRUCTURE_TYPE_DEVICE_USABLEMEM_SIZE_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131137);
pub const ZE_STRUCTURE_TYPE_CUSTOM_PITCH_EXP_DESC: ze_structure_type_t =
    ze_structure_type_t(131138);
pub const ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_DOTPRODUCT_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131139);
pub const ZE_STRUCTURE_TYPE_RUNTIME_REQUIREMENTS_MODULE_DESC: ze_structure_type_t =
    ze_structure_type_t(131140);
pub const ZE_STRUCTURE_TYPE_RUNTIME_REQUIREMENTS_GRAPH_DESC: ze_structure_type_t =
    ze_structure_type_t(131141);
pub const ZE_STRUCTURE_TYPE_RUNTIME_REQUIREMENTS_OUTPUT: ze_structure_type_t =
    ze_structure_type_t(131142);
pub const ZE_STRUCTURE_TYPE_RECORD_REPLAY_GRAPH_EXT_PROPERTIES: ze_structure_type_t =
    ze_structure_type_t(131143);
pub const ZE_STRUCTURE_TYPE_RECORD_REPLAY_GRAPH_EXT_DUMP_DESC: ze_structure_type_t =
    ze_structure_type_t(131144);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_structure_type_t(pub ::core::ffi::c_uint);
pub type ze_external_memory_type_flags_t = u32;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD: ze_external_memory_type_flag_t = 1;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF: ze_external_memory_type_flag_t = 2;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_WIN32: ze_external_memory_type_flag_t = 4;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_WIN32_KMT: ze_external_memory_type_flag_t = 8;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_D3D11_TEXTURE: ze_external_memory_type_flag_t = 16;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_D3D11_TEXTURE_KMT: ze_external_memory_type_flag_t = 32;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_D3D12_HEAP: ze_external_memory_type_flag_t = 64;
pub const ZE_EXTERNAL_MEMORY_TYPE_FLAG_D3D12_RESOURCE: ze_external_memory_type_flag_t = 128;
pub type ze_external_memory_type_flag_t = ::core::ffi::c_uint;
pub const ZE_BANDWIDTH_UNIT_UNKNOWN: ze_bandwidth_unit_t = ze_bandwidth_unit_t(0);
pub const ZE_BANDWIDTH_UNIT_BYTES_PER_NANOSEC: ze_bandwidth_unit_t = ze_bandwidth_unit_t(1);
pub const ZE_BANDWIDTH_UNIT_BYTES_PER_CLOCK: ze_bandwidth_unit_t = ze_bandwidth_unit_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_bandwidth_unit_t(pub ::core::ffi::c_uint);
pub const ZE_LATENCY_UNIT_UNKNOWN: ze_latency_unit_t = ze_latency_unit_t(0);
pub const ZE_LATENCY_UNIT_NANOSEC: ze_latency_unit_t = ze_latency_unit_t(1);
pub const ZE_LATENCY_UNIT_CLOCK: ze_latency_unit_t = ze_latency_unit_t(2);
pub const ZE_LATENCY_UNIT_HOP: ze_latency_unit_t = ze_latency_unit_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_latency_unit_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_uuid_t {
    pub id: [u8; 16usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_base_cb_params_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ze_base_cb_params_t {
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
pub struct ze_base_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for ze_base_properties_t {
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
pub struct ze_base_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for ze_base_desc_t {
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
pub struct ze_ipc_event_counter_based_handle_t {
    pub data: [::core::ffi::c_char; 64usize],
}
impl Default for ze_ipc_event_counter_based_handle_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_init_flags_t = u32;
pub const ZE_INIT_FLAG_GPU_ONLY: ze_init_flag_t = 1;
pub const ZE_INIT_FLAG_VPU_ONLY: ze_init_flag_t = 2;
pub type ze_init_flag_t = ::core::ffi::c_uint;
pub type ze_init_driver_type_flags_t = u32;
pub const ZE_INIT_DRIVER_TYPE_FLAG_GPU: ze_init_driver_type_flag_t = 1;
pub const ZE_INIT_DRIVER_TYPE_FLAG_NPU: ze_init_driver_type_flag_t = 2;
pub type ze_init_driver_type_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_init_driver_type_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_init_driver_type_flags_t,
}
impl Default for ze_init_driver_type_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_API_VERSION_1_0: ze_api_version_t = ze_api_version_t(65536);
pub const ZE_API_VERSION_1_1: ze_api_version_t = ze_api_version_t(65537);
pub const ZE_API_VERSION_1_2: ze_api_version_t = ze_api_version_t(65538);
pub const ZE_API_VERSION_1_3: ze_api_version_t = ze_api_version_t(65539);
pub const ZE_API_VERSION_1_4: ze_api_version_t = ze_api_version_t(65540);
pub const ZE_API_VERSION_1_5: ze_api_version_t = ze_api_version_t(65541);
pub const ZE_API_VERSION_1_6: ze_api_version_t = ze_api_version_t(65542);
pub const ZE_API_VERSION_1_7: ze_api_version_t = ze_api_version_t(65543);
pub const ZE_API_VERSION_1_8: ze_api_version_t = ze_api_version_t(65544);
pub const ZE_API_VERSION_1_9: ze_api_version_t = ze_api_version_t(65545);
pub const ZE_API_VERSION_1_10: ze_api_version_t = ze_api_version_t(65546);
pub const ZE_API_VERSION_1_11: ze_api_version_t = ze_api_version_t(65547);
pub const ZE_API_VERSION_1_12: ze_api_version_t = ze_api_version_t(65548);
pub const ZE_API_VERSION_1_13: ze_api_version_t = ze_api_version_t(65549);
pub const ZE_API_VERSION_1_14: ze_api_version_t = ze_api_version_t(65550);
pub const ZE_API_VERSION_1_15: ze_api_version_t = ze_api_version_t(65551);
pub const ZE_API_VERSION_1_16: ze_api_version_t = ze_api_version_t(65552);
pub const ZE_API_VERSION_1_17: ze_api_version_t = ze_api_version_t(65553);
pub const ZE_API_VERSION_CURRENT: ze_api_version_t = ze_api_version_t(65553);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_api_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_driver_uuid_t {
    pub id: [u8; 16usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_driver_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub uuid: ze_driver_uuid_t,
    pub driverVersion: u32,
}
impl Default for ze_driver_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_ipc_property_flags_t = u32;
pub const ZE_IPC_PROPERTY_FLAG_MEMORY: ze_ipc_property_flag_t = 1;
pub const ZE_IPC_PROPERTY_FLAG_EVENT_POOL: ze_ipc_property_flag_t = 2;
pub const ZE_IPC_PROPERTY_FLAG_FABRIC_ACCESSIBLE: ze_ipc_property_flag_t = 4;
pub type ze_ipc_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_driver_ipc_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_ipc_property_flags_t,
}
impl Default for ze_driver_ipc_properties_t {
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
pub struct ze_driver_extension_properties_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub version: u32,
}
impl Default for ze_driver_extension_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_DEVICE_TYPE_GPU: ze_device_type_t = ze_device_type_t(1);
pub const ZE_DEVICE_TYPE_CPU: ze_device_type_t = ze_device_type_t(2);
pub const ZE_DEVICE_TYPE_FPGA: ze_device_type_t = ze_device_type_t(3);
pub const ZE_DEVICE_TYPE_MCA: ze_device_type_t = ze_device_type_t(4);
pub const ZE_DEVICE_TYPE_VPU: ze_device_type_t = ze_device_type_t(5);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_device_uuid_t {
    pub id: [u8; 16usize],
}
pub type ze_device_property_flags_t = u32;
pub const ZE_DEVICE_PROPERTY_FLAG_INTEGRATED: ze_device_property_flag_t = 1;
pub const ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE: ze_device_property_flag_t = 2;
pub const ZE_DEVICE_PROPERTY_FLAG_ECC: ze_device_property_flag_t = 4;
pub const ZE_DEVICE_PROPERTY_FLAG_ONDEMANDPAGING: ze_device_property_flag_t = 8;
pub type ze_device_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: ze_device_type_t,
    pub vendorId: u32,
    pub deviceId: u32,
    pub flags: ze_device_property_flags_t,
    pub subdeviceId: u32,
    pub coreClockRate: u32,
    pub maxMemAllocSize: u64,
    pub maxHardwareContexts: u32,
    pub maxCommandQueuePriority: u32,
    pub numThreadsPerEU: u32,
    pub physicalEUSimdWidth: u32,
    pub numEUsPerSubslice: u32,
    pub numSubslicesPerSlice: u32,
    pub numSlices: u32,
    pub timerResolution: u64,
    pub timestampValidBits: u32,
    pub kernelTimestampValidBits: u32,
    pub uuid: ze_device_uuid_t,
    pub name: [::core::ffi::c_char; 256usize],
}
impl Default for ze_device_properties_t {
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
pub struct ze_device_thread_t {
    pub slice: u32,
    pub subslice: u32,
    pub eu: u32,
    pub thread: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_compute_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub maxTotalGroupSize: u32,
    pub maxGroupSizeX: u32,
    pub maxGroupSizeY: u32,
    pub maxGroupSizeZ: u32,
    pub maxGroupCountX: u32,
    pub maxGroupCountY: u32,
    pub maxGroupCountZ: u32,
    pub maxSharedLocalMemory: u32,
    pub numSubGroupSizes: u32,
    pub subGroupSizes: [u32; 8usize],
}
impl Default for ze_device_compute_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_device_dp_capability_flags_t = u32;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_NON_SYSTOLIC_DPA4_SIMD_ALL:
    ze_device_dp_capability_flag_t = 1;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_DPAS_SIMD8: ze_device_dp_capability_flag_t =
    2;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_DPAS_SIMD16: ze_device_dp_capability_flag_t =
    4;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_BDPAS_SIMD16:
    ze_device_dp_capability_flag_t = 8;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_DPAS_DEPTH4: ze_device_dp_capability_flag_t =
    16;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_DPAS_DEPTH8: ze_device_dp_capability_flag_t =
    32;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_BDPAS_DEPTH8:
    ze_device_dp_capability_flag_t = 64;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_OUTPUT_MATRIX_ROWCOUNT_UPTO8:
    ze_device_dp_capability_flag_t = 128;
pub const ZE_DEVICE_DP_CAPABILITY_FLAG_DEVICE_SYSTOLIC_OUTPUT_MATRIX_ROWCOUNT_FIXED8:
    ze_device_dp_capability_flag_t = 256;
pub type ze_device_dp_capability_flag_t = ::core::ffi::c_uint;
pub type ze_device_input_data_type_flags_t = u32;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_TYPE_NONE:
    ze_device_input_data_type_flag_t = 1;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_ZE_DEVICE_INPUT_DATA_INT8_PACK4_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 2;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_INT4_PACK8_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 4;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_INT2_PACK8_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 8;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_TF32_PACK1_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 16;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_FP16_PACK2_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 32;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_BF16_PACK2_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 64;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_FP8_PACK4_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 128;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_BF8_PACK4_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 256;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_E2M1_PACK8_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 512;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_E3M0_PACK8_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 1024;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_INT8_PACK4_PER_SIMD_LANE:
    ze_device_input_data_type_flag_t = 2048;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_SCALING_UINT8:
    ze_device_input_data_type_flag_t = 4096;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_SCALING_UE5M3:
    ze_device_input_data_type_flag_t = 8192;
pub const ZE_DEVICE_INPUT_DATA_TYPE_FLAG_DEVICE_INPUT_DATA_SCALING_UE4M3:
    ze_device_input_data_type_flag_t = 16384;
pub type ze_device_input_data_type_flag_t = ::core::ffi::c_uint;
pub type ze_device_output_data_type_flags_t = u32;
pub const ZE_DEVICE_OUTPUT_DATA_TYPE_FLAG_DEVICE_OUTPUT_DATA_INT32:
    ze_device_output_data_type_flag_t = 1;
pub const ZE_DEVICE_OUTPUT_DATA_TYPE_FLAG_DEVICE_OUTPUT_DATA_FP32:
    ze_device_output_data_type_flag_t = 2;
pub const ZE_DEVICE_OUTPUT_DATA_TYPE_FLAG_DEVICE_OUTPUT_DATA_FP16:
    ze_device_output_data_type_flag_t = 4;
pub const ZE_DEVICE_OUTPUT_DATA_TYPE_FLAG_DEVICE_OUTPUT_DATA_BF16:
    ze_device_output_data_type_flag_t = 8;
pub type ze_device_output_data_type_flag_t = ::core::ffi::c_uint;
pub const ZE_DEVICE_COMPUTE_DOTPRODUCT_PROPERTIES_EXT_VERSION_1_0:
    ze_device_compute_dotproduct_properties_ext_version_t =
    ze_device_compute_dotproduct_properties_ext_version_t(65536);
pub const ZE_DEVICE_COMPUTE_DOTPRODUCT_PROPERTIES_EXT_VERSION_CURRENT:
    ze_device_compute_dotproduct_properties_ext_version_t =
    ze_device_compute_dotproduct_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_compute_dotproduct_properties_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_compute_dotproduct_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub dp_caps: ze_device_dp_capability_flags_t,
    pub dpv4_input_types: ze_device_input_data_type_flags_t,
    pub dpv4_output_types: ze_device_output_data_type_flags_t,
    pub dpas_input_types: ze_device_input_data_type_flags_t,
    pub dpas_output_types: ze_device_output_data_type_flags_t,
    pub bdpas_input_types: ze_device_input_data_type_flags_t,
    pub bdpas_output_types: ze_device_output_data_type_flags_t,
}
impl Default for ze_device_compute_dotproduct_ext_properties_t {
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
pub struct ze_native_kernel_uuid_t {
    pub id: [u8; 16usize],
}
pub type ze_device_module_flags_t = u32;
pub const ZE_DEVICE_MODULE_FLAG_FP16: ze_device_module_flag_t = 1;
pub const ZE_DEVICE_MODULE_FLAG_FP64: ze_device_module_flag_t = 2;
pub const ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS: ze_device_module_flag_t = 4;
pub const ZE_DEVICE_MODULE_FLAG_DP4A: ze_device_module_flag_t = 8;
pub type ze_device_module_flag_t = ::core::ffi::c_uint;
pub type ze_device_fp_flags_t = u32;
pub const ZE_DEVICE_FP_FLAG_DENORM: ze_device_fp_flag_t = 1;
pub const ZE_DEVICE_FP_FLAG_INF_NAN: ze_device_fp_flag_t = 2;
pub const ZE_DEVICE_FP_FLAG_ROUND_TO_NEAREST: ze_device_fp_flag_t = 4;
pub const ZE_DEVICE_FP_FLAG_ROUND_TO_ZERO: ze_device_fp_flag_t = 8;
pub const ZE_DEVICE_FP_FLAG_ROUND_TO_INF: ze_device_fp_flag_t = 16;
pub const ZE_DEVICE_FP_FLAG_FMA: ze_device_fp_flag_t = 32;
pub const ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT: ze_device_fp_flag_t = 64;
pub const ZE_DEVICE_FP_FLAG_SOFT_FLOAT: ze_device_fp_flag_t = 128;
pub type ze_device_fp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_module_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub spirvVersionSupported: u32,
    pub flags: ze_device_module_flags_t,
    pub fp16flags: ze_device_fp_flags_t,
    pub fp32flags: ze_device_fp_flags_t,
    pub fp64flags: ze_device_fp_flags_t,
    pub maxArgumentsSize: u32,
    pub printfBufferSize: u32,
    pub nativeKernelSupported: ze_native_kernel_uuid_t,
}
impl Default for ze_device_module_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_command_queue_group_property_flags_t = u32;
pub const ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE: ze_command_queue_group_property_flag_t = 1;
pub const ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY: ze_command_queue_group_property_flag_t = 2;
pub const ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS:
    ze_command_queue_group_property_flag_t = 4;
pub const ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_METRICS: ze_command_queue_group_property_flag_t = 8;
pub type ze_command_queue_group_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_command_queue_group_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_command_queue_group_property_flags_t,
    pub maxMemoryFillPatternSize: usize,
    pub numQueues: u32,
}
impl Default for ze_command_queue_group_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_device_memory_property_flags_t = u32;
pub const ZE_DEVICE_MEMORY_PROPERTY_FLAG_TBD: ze_device_memory_property_flag_t = 1;
pub type ze_device_memory_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_memory_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_device_memory_property_flags_t,
    pub maxClockRate: u32,
    pub maxBusWidth: u32,
    pub totalSize: u64,
    pub name: [::core::ffi::c_char; 256usize],
}
impl Default for ze_device_memory_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_memory_access_cap_flags_t = u32;
pub const ZE_MEMORY_ACCESS_CAP_FLAG_RW: ze_memory_access_cap_flag_t = 1;
pub const ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC: ze_memory_access_cap_flag_t = 2;
pub const ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT: ze_memory_access_cap_flag_t = 4;
pub const ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC: ze_memory_access_cap_flag_t = 8;
pub type ze_memory_access_cap_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_memory_access_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub hostAllocCapabilities: ze_memory_access_cap_flags_t,
    pub deviceAllocCapabilities: ze_memory_access_cap_flags_t,
    pub sharedSingleDeviceAllocCapabilities: ze_memory_access_cap_flags_t,
    pub sharedCrossDeviceAllocCapabilities: ze_memory_access_cap_flags_t,
    pub sharedSystemAllocCapabilities: ze_memory_access_cap_flags_t,
}
impl Default for ze_device_memory_access_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_device_cache_property_flags_t = u32;
pub const ZE_DEVICE_CACHE_PROPERTY_FLAG_USER_CONTROL: ze_device_cache_property_flag_t = 1;
pub type ze_device_cache_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_cache_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_device_cache_property_flags_t,
    pub cacheSize: usize,
}
impl Default for ze_device_cache_properties_t {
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
pub struct ze_device_image_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub maxImageDims1D: u32,
    pub maxImageDims2D: u32,
    pub maxImageDims3D: u32,
    pub maxImageBufferSize: u64,
    pub maxImageArraySlices: u32,
    pub maxSamplers: u32,
    pub maxReadImageArgs: u32,
    pub maxWriteImageArgs: u32,
}
impl Default for ze_device_image_properties_t {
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
pub struct ze_device_external_memory_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub memoryAllocationImportTypes: ze_external_memory_type_flags_t,
    pub memoryAllocationExportTypes: ze_external_memory_type_flags_t,
    pub imageImportTypes: ze_external_memory_type_flags_t,
    pub imageExportTypes: ze_external_memory_type_flags_t,
}
impl Default for ze_device_external_memory_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_device_p2p_property_flags_t = u32;
pub const ZE_DEVICE_P2P_PROPERTY_FLAG_ACCESS: ze_device_p2p_property_flag_t = 1;
pub const ZE_DEVICE_P2P_PROPERTY_FLAG_ATOMICS: ze_device_p2p_property_flag_t = 2;
pub type ze_device_p2p_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_p2p_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_device_p2p_property_flags_t,
}
impl Default for ze_device_p2p_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_device_event_properties_flags_t = u32;
pub const ZE_DEVICE_EVENT_PROPERTIES_FLAG_COUNTER_BASED_EXTERNAL_AGGREGATE_STORAGE:
    ze_device_event_properties_flag_t = 1;
pub const ZE_DEVICE_EVENT_PROPERTIES_FLAG_COUNTER_BASED_IPC: ze_device_event_properties_flag_t = 2;
pub const ZE_DEVICE_EVENT_PROPERTIES_FLAG_COUNTER_BASED_EXTERNAL_SYNC_ALLOCATION:
    ze_device_event_properties_flag_t = 4;
pub const ZE_DEVICE_EVENT_PROPERTIES_FLAG_COUNTER_BASED_EXTERNAL_INTERRUPT_WAIT:
    ze_device_event_properties_flag_t = 8;
pub type ze_device_event_properties_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_event_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_device_event_properties_flags_t,
}
impl Default for ze_device_event_properties_t {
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
pub struct ze_runtime_requirements_module_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub requirementsSrc: ze_module_handle_t,
}
impl Default for ze_runtime_requirements_module_desc_t {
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
pub struct ze_runtime_requirements_graph_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub requirementsSrc: ze_graph_handle_t,
}
impl Default for ze_runtime_requirements_graph_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_VALIDATE_RUNTIME_REQUIREMENTS_RESULT_NOT_APPLICABLE:
    ze_validate_runtime_requirements_result_t = ze_validate_runtime_requirements_result_t(0);
pub const ZE_VALIDATE_RUNTIME_REQUIREMENTS_RESULT_REQUIREMENTS_MET:
    ze_validate_runtime_requirements_result_t = ze_validate_runtime_requirements_result_t(1);
pub const ZE_VALIDATE_RUNTIME_REQUIREMENTS_RESULT_REQUIREMENTS_MET_RECOMPILATION_ADVISABLE:
    ze_validate_runtime_requirements_result_t = ze_validate_runtime_requirements_result_t(2);
pub const ZE_VALIDATE_RUNTIME_REQUIREMENTS_RESULT_REQUIREMENTS_NOT_MET:
    ze_validate_runtime_requirements_result_t = ze_validate_runtime_requirements_result_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_validate_runtime_requirements_result_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_validate_runtime_requirements_output_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub result: ze_validate_runtime_requirements_result_t,
}
impl Default for ze_validate_runtime_requirements_output_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_context_flags_t = u32;
pub const ZE_CONTEXT_FLAG_TBD: ze_context_flag_t = 1;
pub type ze_context_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_context_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_context_flags_t,
}
impl Default for ze_context_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_command_queue_flags_t = u32;
pub const ZE_COMMAND_QUEUE_FLAG_EXPLICIT_ONLY: ze_command_queue_flag_t = 1;
pub const ZE_COMMAND_QUEUE_FLAG_IN_ORDER: ze_command_queue_flag_t = 2;
pub const ZE_COMMAND_QUEUE_FLAG_COPY_OFFLOAD_HINT: ze_command_queue_flag_t = 4;
pub type ze_command_queue_flag_t = ::core::ffi::c_uint;
pub const ZE_COMMAND_QUEUE_MODE_DEFAULT: ze_command_queue_mode_t = ze_command_queue_mode_t(0);
pub const ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS: ze_command_queue_mode_t = ze_command_queue_mode_t(1);
pub const ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS: ze_command_queue_mode_t = ze_command_queue_mode_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_command_queue_mode_t(pub ::core::ffi::c_uint);
pub const ZE_COMMAND_QUEUE_PRIORITY_NORMAL: ze_command_queue_priority_t =
    ze_command_queue_priority_t(0);
pub const ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW: ze_command_queue_priority_t =
    ze_command_queue_priority_t(1);
pub const ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH: ze_command_queue_priority_t =
    ze_command_queue_priority_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_command_queue_priority_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_command_queue_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub ordinal: u32,
    pub index: u32,
    pub flags: ze_command_queue_flags_t,
    pub mode: ze_command_queue_mode_t,
    pub priority: ze_command_queue_priority_t,
}
impl Default for ze_command_queue_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_command_list_flags_t = u32;
pub const ZE_COMMAND_LIST_FLAG_RELAXED_ORDERING: ze_command_list_flag_t = 1;
pub const ZE_COMMAND_LIST_FLAG_MAXIMIZE_THROUGHPUT: ze_command_list_flag_t = 2;
pub const ZE_COMMAND_LIST_FLAG_EXPLICIT_ONLY: ze_command_list_flag_t = 4;
pub const ZE_COMMAND_LIST_FLAG_IN_ORDER: ze_command_list_flag_t = 8;
pub const ZE_COMMAND_LIST_FLAG_EXP_CLONEABLE: ze_command_list_flag_t = 16;
pub const ZE_COMMAND_LIST_FLAG_COPY_OFFLOAD_HINT: ze_command_list_flag_t = 32;
pub type ze_command_list_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_command_list_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub commandQueueGroupOrdinal: u32,
    pub flags: ze_command_list_flags_t,
}
impl Default for ze_command_list_desc_t {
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
pub struct ze_copy_region_t {
    pub originX: u32,
    pub originY: u32,
    pub originZ: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_image_region_t {
    pub originX: u32,
    pub originY: u32,
    pub originZ: u32,
    pub width: u32,
    pub height: u32,
    pub depth: u32,
}
pub const ZE_MEMORY_ADVICE_SET_READ_MOSTLY: ze_memory_advice_t = ze_memory_advice_t(0);
pub const ZE_MEMORY_ADVICE_CLEAR_READ_MOSTLY: ze_memory_advice_t = ze_memory_advice_t(1);
pub const ZE_MEMORY_ADVICE_SET_PREFERRED_LOCATION: ze_memory_advice_t = ze_memory_advice_t(2);
pub const ZE_MEMORY_ADVICE_CLEAR_PREFERRED_LOCATION: ze_memory_advice_t = ze_memory_advice_t(3);
pub const ZE_MEMORY_ADVICE_SET_NON_ATOMIC_MOSTLY: ze_memory_advice_t = ze_memory_advice_t(4);
pub const ZE_MEMORY_ADVICE_CLEAR_NON_ATOMIC_MOSTLY: ze_memory_advice_t = ze_memory_advice_t(5);
pub const ZE_MEMORY_ADVICE_BIAS_CACHED: ze_memory_advice_t = ze_memory_advice_t(6);
pub const ZE_MEMORY_ADVICE_BIAS_UNCACHED: ze_memory_advice_t = ze_memory_advice_t(7);
pub const ZE_MEMORY_ADVICE_SET_SYSTEM_MEMORY_PREFERRED_LOCATION: ze_memory_advice_t =
    ze_memory_advice_t(8);
pub const ZE_MEMORY_ADVICE_CLEAR_SYSTEM_MEMORY_PREFERRED_LOCATION: ze_memory_advice_t =
    ze_memory_advice_t(9);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_memory_advice_t(pub ::core::ffi::c_uint);
pub type ze_event_pool_flags_t = u32;
pub const ZE_EVENT_POOL_FLAG_HOST_VISIBLE: ze_event_pool_flag_t = 1;
pub const ZE_EVENT_POOL_FLAG_IPC: ze_event_pool_flag_t = 2;
pub const ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP: ze_event_pool_flag_t = 4;
pub const ZE_EVENT_POOL_FLAG_KERNEL_MAPPED_TIMESTAMP: ze_event_pool_flag_t = 8;
pub type ze_event_pool_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_event_pool_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_event_pool_flags_t,
    pub count: u32,
}
impl Default for ze_event_pool_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_event_scope_flags_t = u32;
pub const ZE_EVENT_SCOPE_FLAG_SUBDEVICE: ze_event_scope_flag_t = 1;
pub const ZE_EVENT_SCOPE_FLAG_DEVICE: ze_event_scope_flag_t = 2;
pub const ZE_EVENT_SCOPE_FLAG_HOST: ze_event_scope_flag_t = 4;
pub type ze_event_scope_flag_t = ::core::ffi::c_uint;
pub type ze_event_counter_based_flags_t = u32;
pub const ZE_EVENT_COUNTER_BASED_FLAG_IMMEDIATE: ze_event_counter_based_flag_t = 1;
pub const ZE_EVENT_COUNTER_BASED_FLAG_NON_IMMEDIATE: ze_event_counter_based_flag_t = 2;
pub const ZE_EVENT_COUNTER_BASED_FLAG_HOST_VISIBLE: ze_event_counter_based_flag_t = 4;
pub const ZE_EVENT_COUNTER_BASED_FLAG_IPC: ze_event_counter_based_flag_t = 8;
pub const ZE_EVENT_COUNTER_BASED_FLAG_DEVICE_TIMESTAMP: ze_event_counter_based_flag_t = 16;
pub const ZE_EVENT_COUNTER_BASED_FLAG_HOST_TIMESTAMP: ze_event_counter_based_flag_t = 32;
pub const ZE_EVENT_COUNTER_BASED_FLAG_GRAPH_EXTERNAL: ze_event_counter_based_flag_t = 64;
pub type ze_event_counter_based_flag_t = ::core::ffi::c_uint;
pub type ze_event_sync_mode_flags_t = u32;
pub const ZE_EVENT_SYNC_MODE_FLAG_LOW_POWER_WAIT: ze_event_sync_mode_flag_t = 1;
pub const ZE_EVENT_SYNC_MODE_FLAG_SIGNAL_INTERRUPT: ze_event_sync_mode_flag_t = 2;
pub const ZE_EVENT_SYNC_MODE_FLAG_EXTERNAL_INTERRUPT_WAIT: ze_event_sync_mode_flag_t = 4;
pub type ze_event_sync_mode_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_event_sync_mode_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub syncModeFlags: ze_event_sync_mode_flags_t,
    pub externalInterruptId: u32,
}
impl Default for ze_event_sync_mode_desc_t {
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
pub struct ze_event_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub index: u32,
    pub signal: ze_event_scope_flags_t,
    pub wait: ze_event_scope_flags_t,
}
impl Default for ze_event_desc_t {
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
pub struct ze_event_counter_based_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_event_counter_based_flags_t,
    pub signal: ze_event_scope_flags_t,
    pub wait: ze_event_scope_flags_t,
}
impl Default for ze_event_counter_based_desc_t {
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
pub struct ze_event_counter_based_external_sync_allocation_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub deviceAddress: *mut u64,
    pub hostAddress: *mut u64,
    pub completionValue: u64,
}
impl Default for ze_event_counter_based_external_sync_allocation_desc_t {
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
pub struct ze_event_counter_based_external_aggregate_storage_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub deviceAddress: *mut u64,
    pub incrementValue: u64,
    pub completionValue: u64,
}
impl Default for ze_event_counter_based_external_aggregate_storage_desc_t {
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
pub struct ze_kernel_timestamp_data_t {
    pub kernelStart: u64,
    pub kernelEnd: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_kernel_timestamp_result_t {
    pub global: ze_kernel_timestamp_data_t,
    pub context: ze_kernel_timestamp_data_t,
}
pub type ze_fence_flags_t = u32;
pub const ZE_FENCE_FLAG_SIGNALED: ze_fence_flag_t = 1;
pub type ze_fence_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_fence_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_fence_flags_t,
}
impl Default for ze_fence_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_image_flags_t = u32;
pub const ZE_IMAGE_FLAG_KERNEL_WRITE: ze_image_flag_t = 1;
pub const ZE_IMAGE_FLAG_BIAS_UNCACHED: ze_image_flag_t = 2;
pub type ze_image_flag_t = ::core::ffi::c_uint;
pub const ZE_IMAGE_TYPE_1D: ze_image_type_t = ze_image_type_t(0);
pub const ZE_IMAGE_TYPE_1DARRAY: ze_image_type_t = ze_image_type_t(1);
pub const ZE_IMAGE_TYPE_2D: ze_image_type_t = ze_image_type_t(2);
pub const ZE_IMAGE_TYPE_2DARRAY: ze_image_type_t = ze_image_type_t(3);
pub const ZE_IMAGE_TYPE_3D: ze_image_type_t = ze_image_type_t(4);
pub const ZE_IMAGE_TYPE_BUFFER: ze_image_type_t = ze_image_type_t(5);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_type_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_FORMAT_LAYOUT_8: ze_image_format_layout_t = ze_image_format_layout_t(0);
pub const ZE_IMAGE_FORMAT_LAYOUT_16: ze_image_format_layout_t = ze_image_format_layout_t(1);
pub const ZE_IMAGE_FORMAT_LAYOUT_32: ze_image_format_layout_t = ze_image_format_layout_t(2);
pub const ZE_IMAGE_FORMAT_LAYOUT_8_8: ze_image_format_layout_t = ze_image_format_layout_t(3);
pub const ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8: ze_image_format_layout_t = ze_image_format_layout_t(4);
pub const ZE_IMAGE_FORMAT_LAYOUT_16_16: ze_image_format_layout_t = ze_image_format_layout_t(5);
pub const ZE_IMAGE_FORMAT_LAYOUT_16_16_16_16: ze_image_format_layout_t =
    ze_image_format_layout_t(6);
pub const ZE_IMAGE_FORMAT_LAYOUT_32_32: ze_image_format_layout_t = ze_image_format_layout_t(7);
pub const ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32: ze_image_format_layout_t =
    ze_image_format_layout_t(8);
pub const ZE_IMAGE_FORMAT_LAYOUT_10_10_10_2: ze_image_format_layout_t = ze_image_format_layout_t(9);
pub const ZE_IMAGE_FORMAT_LAYOUT_11_11_10: ze_image_format_layout_t = ze_image_format_layout_t(10);
pub const ZE_IMAGE_FORMAT_LAYOUT_5_6_5: ze_image_format_layout_t = ze_image_format_layout_t(11);
pub const ZE_IMAGE_FORMAT_LAYOUT_5_5_5_1: ze_image_format_layout_t = ze_image_format_layout_t(12);
pub const ZE_IMAGE_FORMAT_LAYOUT_4_4_4_4: ze_image_format_layout_t = ze_image_format_layout_t(13);
pub const ZE_IMAGE_FORMAT_LAYOUT_Y8: ze_image_format_layout_t = ze_image_format_layout_t(14);
pub const ZE_IMAGE_FORMAT_LAYOUT_NV12: ze_image_format_layout_t = ze_image_format_layout_t(15);
pub const ZE_IMAGE_FORMAT_LAYOUT_YUYV: ze_image_format_layout_t = ze_image_format_layout_t(16);
pub const ZE_IMAGE_FORMAT_LAYOUT_VYUY: ze_image_format_layout_t = ze_image_format_layout_t(17);
pub const ZE_IMAGE_FORMAT_LAYOUT_YVYU: ze_image_format_layout_t = ze_image_format_layout_t(18);
pub const ZE_IMAGE_FORMAT_LAYOUT_UYVY: ze_image_format_layout_t = ze_image_format_layout_t(19);
pub const ZE_IMAGE_FORMAT_LAYOUT_AYUV: ze_image_format_layout_t = ze_image_format_layout_t(20);
pub const ZE_IMAGE_FORMAT_LAYOUT_P010: ze_image_format_layout_t = ze_image_format_layout_t(21);
pub const ZE_IMAGE_FORMAT_LAYOUT_Y410: ze_image_format_layout_t = ze_image_format_layout_t(22);
pub const ZE_IMAGE_FORMAT_LAYOUT_P012: ze_image_format_layout_t = ze_image_format_layout_t(23);
pub const ZE_IMAGE_FORMAT_LAYOUT_Y16: ze_image_format_layout_t = ze_image_format_layout_t(24);
pub const ZE_IMAGE_FORMAT_LAYOUT_P016: ze_image_format_layout_t = ze_image_format_layout_t(25);
pub const ZE_IMAGE_FORMAT_LAYOUT_Y216: ze_image_format_layout_t = ze_image_format_layout_t(26);
pub const ZE_IMAGE_FORMAT_LAYOUT_P216: ze_image_format_layout_t = ze_image_format_layout_t(27);
pub const ZE_IMAGE_FORMAT_LAYOUT_P8: ze_image_format_layout_t = ze_image_format_layout_t(28);
pub const ZE_IMAGE_FORMAT_LAYOUT_YUY2: ze_image_format_layout_t = ze_image_format_layout_t(29);
pub const ZE_IMAGE_FORMAT_LAYOUT_A8P8: ze_image_format_layout_t = ze_image_format_layout_t(30);
pub const ZE_IMAGE_FORMAT_LAYOUT_IA44: ze_image_format_layout_t = ze_image_format_layout_t(31);
pub const ZE_IMAGE_FORMAT_LAYOUT_AI44: ze_image_format_layout_t = ze_image_format_layout_t(32);
pub const ZE_IMAGE_FORMAT_LAYOUT_Y416: ze_image_format_layout_t = ze_image_format_layout_t(33);
pub const ZE_IMAGE_FORMAT_LAYOUT_Y210: ze_image_format_layout_t = ze_image_format_layout_t(34);
pub const ZE_IMAGE_FORMAT_LAYOUT_I420: ze_image_format_layout_t = ze_image_format_layout_t(35);
pub const ZE_IMAGE_FORMAT_LAYOUT_YV12: ze_image_format_layout_t = ze_image_format_layout_t(36);
pub const ZE_IMAGE_FORMAT_LAYOUT_400P: ze_image_format_layout_t = ze_image_format_layout_t(37);
pub const ZE_IMAGE_FORMAT_LAYOUT_422H: ze_image_format_layout_t = ze_image_format_layout_t(38);
pub const ZE_IMAGE_FORMAT_LAYOUT_422V: ze_image_format_layout_t = ze_image_format_layout_t(39);
pub const ZE_IMAGE_FORMAT_LAYOUT_444P: ze_image_format_layout_t = ze_image_format_layout_t(40);
pub const ZE_IMAGE_FORMAT_LAYOUT_RGBP: ze_image_format_layout_t = ze_image_format_layout_t(41);
pub const ZE_IMAGE_FORMAT_LAYOUT_BRGP: ze_image_format_layout_t = ze_image_format_layout_t(42);
pub const ZE_IMAGE_FORMAT_LAYOUT_8_8_8: ze_image_format_layout_t = ze_image_format_layout_t(43);
pub const ZE_IMAGE_FORMAT_LAYOUT_16_16_16: ze_image_format_layout_t = ze_image_format_layout_t(44);
pub const ZE_IMAGE_FORMAT_LAYOUT_32_32_32: ze_image_format_layout_t = ze_image_format_layout_t(45);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_format_layout_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_FORMAT_TYPE_UINT: ze_image_format_type_t = ze_image_format_type_t(0);
pub const ZE_IMAGE_FORMAT_TYPE_SINT: ze_image_format_type_t = ze_image_format_type_t(1);
pub const ZE_IMAGE_FORMAT_TYPE_UNORM: ze_image_format_type_t = ze_image_format_type_t(2);
pub const ZE_IMAGE_FORMAT_TYPE_SNORM: ze_image_format_type_t = ze_image_format_type_t(3);
pub const ZE_IMAGE_FORMAT_TYPE_FLOAT: ze_image_format_type_t = ze_image_format_type_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_format_type_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_FORMAT_SWIZZLE_R: ze_image_format_swizzle_t = ze_image_format_swizzle_t(0);
pub const ZE_IMAGE_FORMAT_SWIZZLE_G: ze_image_format_swizzle_t = ze_image_format_swizzle_t(1);
pub const ZE_IMAGE_FORMAT_SWIZZLE_B: ze_image_format_swizzle_t = ze_image_format_swizzle_t(2);
pub const ZE_IMAGE_FORMAT_SWIZZLE_A: ze_image_format_swizzle_t = ze_image_format_swizzle_t(3);
pub const ZE_IMAGE_FORMAT_SWIZZLE_0: ze_image_format_swizzle_t = ze_image_format_swizzle_t(4);
pub const ZE_IMAGE_FORMAT_SWIZZLE_1: ze_image_format_swizzle_t = ze_image_format_swizzle_t(5);
pub const ZE_IMAGE_FORMAT_SWIZZLE_X: ze_image_format_swizzle_t = ze_image_format_swizzle_t(6);
pub const ZE_IMAGE_FORMAT_SWIZZLE_D: ze_image_format_swizzle_t = ze_image_format_swizzle_t(7);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_format_swizzle_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_format_t {
    pub layout: ze_image_format_layout_t,
    pub type_: ze_image_format_type_t,
    pub x: ze_image_format_swizzle_t,
    pub y: ze_image_format_swizzle_t,
    pub z: ze_image_format_swizzle_t,
    pub w: ze_image_format_swizzle_t,
}
impl Default for ze_image_format_t {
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
pub struct ze_image_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_image_flags_t,
    pub type_: ze_image_type_t,
    pub format: ze_image_format_t,
    pub width: u64,
    pub height: u32,
    pub depth: u32,
    pub arraylevels: u32,
    pub miplevels: u32,
}
impl Default for ze_image_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_image_sampler_filter_flags_t = u32;
pub const ZE_IMAGE_SAMPLER_FILTER_FLAG_POINT: ze_image_sampler_filter_flag_t = 1;
pub const ZE_IMAGE_SAMPLER_FILTER_FLAG_LINEAR: ze_image_sampler_filter_flag_t = 2;
pub type ze_image_sampler_filter_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub samplerFilterFlags: ze_image_sampler_filter_flags_t,
}
impl Default for ze_image_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_device_mem_alloc_flags_t = u32;
pub const ZE_DEVICE_MEM_ALLOC_FLAG_BIAS_CACHED: ze_device_mem_alloc_flag_t = 1;
pub const ZE_DEVICE_MEM_ALLOC_FLAG_BIAS_UNCACHED: ze_device_mem_alloc_flag_t = 2;
pub const ZE_DEVICE_MEM_ALLOC_FLAG_BIAS_INITIAL_PLACEMENT: ze_device_mem_alloc_flag_t = 4;
pub type ze_device_mem_alloc_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_mem_alloc_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_device_mem_alloc_flags_t,
    pub ordinal: u32,
}
impl Default for ze_device_mem_alloc_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_host_mem_alloc_flags_t = u32;
pub const ZE_HOST_MEM_ALLOC_FLAG_BIAS_CACHED: ze_host_mem_alloc_flag_t = 1;
pub const ZE_HOST_MEM_ALLOC_FLAG_BIAS_UNCACHED: ze_host_mem_alloc_flag_t = 2;
pub const ZE_HOST_MEM_ALLOC_FLAG_BIAS_WRITE_COMBINED: ze_host_mem_alloc_flag_t = 4;
pub const ZE_HOST_MEM_ALLOC_FLAG_BIAS_INITIAL_PLACEMENT: ze_host_mem_alloc_flag_t = 8;
pub const ZE_HOST_MEM_ALLOC_FLAG_MEM_READ_ONLY: ze_host_mem_alloc_flag_t = 16;
pub type ze_host_mem_alloc_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_host_mem_alloc_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_host_mem_alloc_flags_t,
}
impl Default for ze_host_mem_alloc_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_MEMORY_TYPE_UNKNOWN: ze_memory_type_t = ze_memory_type_t(0);
pub const ZE_MEMORY_TYPE_HOST: ze_memory_type_t = ze_memory_type_t(1);
pub const ZE_MEMORY_TYPE_DEVICE: ze_memory_type_t = ze_memory_type_t(2);
pub const ZE_MEMORY_TYPE_SHARED: ze_memory_type_t = ze_memory_type_t(3);
pub const ZE_MEMORY_TYPE_HOST_IMPORTED: ze_memory_type_t = ze_memory_type_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_memory_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_memory_allocation_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: ze_memory_type_t,
    pub id: u64,
    pub pageSize: u64,
}
impl Default for ze_memory_allocation_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_ipc_memory_flags_t = u32;
pub const ZE_IPC_MEMORY_FLAG_BIAS_CACHED: ze_ipc_memory_flag_t = 1;
pub const ZE_IPC_MEMORY_FLAG_BIAS_UNCACHED: ze_ipc_memory_flag_t = 2;
pub type ze_ipc_memory_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_external_memory_export_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_external_memory_type_flags_t,
}
impl Default for ze_external_memory_export_desc_t {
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
pub struct ze_external_memory_import_fd_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_external_memory_type_flags_t,
    pub fd: ::core::ffi::c_int,
}
impl Default for ze_external_memory_import_fd_t {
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
pub struct ze_external_memory_export_fd_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_external_memory_type_flags_t,
    pub fd: ::core::ffi::c_int,
}
impl Default for ze_external_memory_export_fd_t {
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
pub struct ze_external_memory_import_win32_handle_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_external_memory_type_flags_t,
    pub handle: *mut ::core::ffi::c_void,
    pub name: *const ::core::ffi::c_void,
}
impl Default for ze_external_memory_import_win32_handle_t {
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
pub struct ze_external_memory_export_win32_handle_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_external_memory_type_flags_t,
    pub handle: *mut ::core::ffi::c_void,
}
impl Default for ze_external_memory_export_win32_handle_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_memory_atomic_attr_exp_flags_t = u32;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_NO_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 1;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_NO_HOST_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 2;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_HOST_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 4;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_NO_DEVICE_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 8;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_DEVICE_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 16;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_NO_SYSTEM_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 32;
pub const ZE_MEMORY_ATOMIC_ATTR_EXP_FLAG_SYSTEM_ATOMICS: ze_memory_atomic_attr_exp_flag_t = 64;
pub type ze_memory_atomic_attr_exp_flag_t = ::core::ffi::c_uint;
pub const ZE_MODULE_FORMAT_IL_SPIRV: ze_module_format_t = ze_module_format_t(0);
pub const ZE_MODULE_FORMAT_NATIVE: ze_module_format_t = ze_module_format_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_module_format_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_module_constants_t {
    pub numConstants: u32,
    pub pConstantIds: *const u32,
    pub pConstantValues: *mut *const ::core::ffi::c_void,
}
impl Default for ze_module_constants_t {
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
pub struct ze_module_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub format: ze_module_format_t,
    pub inputSize: usize,
    pub pInputModule: *const u8,
    pub pBuildFlags: *const ::core::ffi::c_char,
    pub pConstants: *const ze_module_constants_t,
}
impl Default for ze_module_desc_t {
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
pub struct ze_command_list_append_launch_kernel_param_cooperative_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub isCooperative: ze_bool_t,
}
impl Default for ze_command_list_append_launch_kernel_param_cooperative_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_module_property_flags_t = u32;
pub const ZE_MODULE_PROPERTY_FLAG_IMPORTS: ze_module_property_flag_t = 1;
pub type ze_module_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_module_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_module_property_flags_t,
}
impl Default for ze_module_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_kernel_flags_t = u32;
pub const ZE_KERNEL_FLAG_FORCE_RESIDENCY: ze_kernel_flag_t = 1;
pub const ZE_KERNEL_FLAG_EXPLICIT_RESIDENCY: ze_kernel_flag_t = 2;
pub type ze_kernel_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_kernel_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_kernel_flags_t,
    pub pKernelName: *const ::core::ffi::c_char,
}
impl Default for ze_kernel_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_kernel_indirect_access_flags_t = u32;
pub const ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST: ze_kernel_indirect_access_flag_t = 1;
pub const ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE: ze_kernel_indirect_access_flag_t = 2;
pub const ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED: ze_kernel_indirect_access_flag_t = 4;
pub type ze_kernel_indirect_access_flag_t = ::core::ffi::c_uint;
pub type ze_cache_config_flags_t = u32;
pub const ZE_CACHE_CONFIG_FLAG_LARGE_SLM: ze_cache_config_flag_t = 1;
pub const ZE_CACHE_CONFIG_FLAG_LARGE_DATA: ze_cache_config_flag_t = 2;
pub type ze_cache_config_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_kernel_uuid_t {
    pub kid: [u8; 16usize],
    pub mid: [u8; 16usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_kernel_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub numKernelArgs: u32,
    pub requiredGroupSizeX: u32,
    pub requiredGroupSizeY: u32,
    pub requiredGroupSizeZ: u32,
    pub requiredNumSubGroups: u32,
    pub requiredSubgroupSize: u32,
    pub maxSubgroupSize: u32,
    pub maxNumSubgroups: u32,
    pub localMemSize: u32,
    pub privateMemSize: u32,
    pub spillMemSize: u32,
    pub uuid: ze_kernel_uuid_t,
}
impl Default for ze_kernel_properties_t {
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
pub struct ze_kernel_preferred_group_size_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub preferredMultiple: u32,
}
impl Default for ze_kernel_preferred_group_size_properties_t {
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
pub struct ze_group_count_t {
    pub groupCountX: u32,
    pub groupCountY: u32,
    pub groupCountZ: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_group_size_t {
    pub groupSizeX: u32,
    pub groupSizeY: u32,
    pub groupSizeZ: u32,
}
pub const ZE_MODULE_PROGRAM_EXP_VERSION_1_0: ze_module_program_exp_version_t =
    ze_module_program_exp_version_t(65536);
pub const ZE_MODULE_PROGRAM_EXP_VERSION_CURRENT: ze_module_program_exp_version_t =
    ze_module_program_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_module_program_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_module_program_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub count: u32,
    pub inputSizes: *const usize,
    pub pInputModules: *mut *const u8,
    pub pBuildFlags: *mut *const ::core::ffi::c_char,
    pub pConstants: *mut *const ze_module_constants_t,
}
impl Default for ze_module_program_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_RAYTRACING_EXT_VERSION_1_0: ze_raytracing_ext_version_t =
    ze_raytracing_ext_version_t(65536);
pub const ZE_RAYTRACING_EXT_VERSION_CURRENT: ze_raytracing_ext_version_t =
    ze_raytracing_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_raytracing_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_device_raytracing_ext_flags_t = u32;
pub const ZE_DEVICE_RAYTRACING_EXT_FLAG_RAYQUERY: ze_device_raytracing_ext_flag_t = 1;
pub type ze_device_raytracing_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_raytracing_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_device_raytracing_ext_flags_t,
    pub maxBVHLevels: u32,
}
impl Default for ze_device_raytracing_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_raytracing_mem_alloc_ext_flags_t = u32;
pub const ZE_RAYTRACING_MEM_ALLOC_EXT_FLAG_TBD: ze_raytracing_mem_alloc_ext_flag_t = 1;
pub type ze_raytracing_mem_alloc_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_raytracing_mem_alloc_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_raytracing_mem_alloc_ext_flags_t,
}
impl Default for ze_raytracing_mem_alloc_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_SAMPLER_ADDRESS_MODE_NONE: ze_sampler_address_mode_t = ze_sampler_address_mode_t(0);
pub const ZE_SAMPLER_ADDRESS_MODE_REPEAT: ze_sampler_address_mode_t = ze_sampler_address_mode_t(1);
pub const ZE_SAMPLER_ADDRESS_MODE_CLAMP: ze_sampler_address_mode_t = ze_sampler_address_mode_t(2);
pub const ZE_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER: ze_sampler_address_mode_t =
    ze_sampler_address_mode_t(3);
pub const ZE_SAMPLER_ADDRESS_MODE_MIRROR: ze_sampler_address_mode_t = ze_sampler_address_mode_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_sampler_address_mode_t(pub ::core::ffi::c_uint);
pub const ZE_SAMPLER_FILTER_MODE_NEAREST: ze_sampler_filter_mode_t = ze_sampler_filter_mode_t(0);
pub const ZE_SAMPLER_FILTER_MODE_LINEAR: ze_sampler_filter_mode_t = ze_sampler_filter_mode_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_sampler_filter_mode_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_sampler_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub addressMode: ze_sampler_address_mode_t,
    pub filterMode: ze_sampler_filter_mode_t,
    pub isNormalized: ze_bool_t,
}
impl Default for ze_sampler_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_MEMORY_ACCESS_ATTRIBUTE_NONE: ze_memory_access_attribute_t =
    ze_memory_access_attribute_t(0);
pub const ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE: ze_memory_access_attribute_t =
    ze_memory_access_attribute_t(1);
pub const ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY: ze_memory_access_attribute_t =
    ze_memory_access_attribute_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_memory_access_attribute_t(pub ::core::ffi::c_uint);
pub type ze_physical_mem_flags_t = u32;
pub const ZE_PHYSICAL_MEM_FLAG_ALLOCATE_ON_DEVICE: ze_physical_mem_flag_t = 1;
pub const ZE_PHYSICAL_MEM_FLAG_ALLOCATE_ON_HOST: ze_physical_mem_flag_t = 2;
pub type ze_physical_mem_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_physical_mem_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_physical_mem_flags_t,
    pub size: usize,
}
impl Default for ze_physical_mem_desc_t {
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
pub struct ze_physical_mem_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub id: u64,
    pub size: u64,
}
impl Default for ze_physical_mem_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_FLOAT_ATOMICS_EXT_VERSION_1_0: ze_float_atomics_ext_version_t =
    ze_float_atomics_ext_version_t(65536);
pub const ZE_FLOAT_ATOMICS_EXT_VERSION_CURRENT: ze_float_atomics_ext_version_t =
    ze_float_atomics_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_float_atomics_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_device_fp_atomic_ext_flags_t = u32;
pub const ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_LOAD_STORE: ze_device_fp_atomic_ext_flag_t = 1;
pub const ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_ADD: ze_device_fp_atomic_ext_flag_t = 2;
pub const ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_MIN_MAX: ze_device_fp_atomic_ext_flag_t = 4;
pub const ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_LOAD_STORE: ze_device_fp_atomic_ext_flag_t = 65536;
pub const ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_ADD: ze_device_fp_atomic_ext_flag_t = 131072;
pub const ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_MIN_MAX: ze_device_fp_atomic_ext_flag_t = 262144;
pub type ze_device_fp_atomic_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_float_atomic_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub fp16Flags: ze_device_fp_atomic_ext_flags_t,
    pub fp32Flags: ze_device_fp_atomic_ext_flags_t,
    pub fp64Flags: ze_device_fp_atomic_ext_flags_t,
}
impl Default for ze_float_atomic_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_GLOBAL_OFFSET_EXP_VERSION_1_0: ze_global_offset_exp_version_t =
    ze_global_offset_exp_version_t(65536);
pub const ZE_GLOBAL_OFFSET_EXP_VERSION_CURRENT: ze_global_offset_exp_version_t =
    ze_global_offset_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_global_offset_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXT_VERSION_1_0: ze_relaxed_allocation_limits_ext_version_t =
    ze_relaxed_allocation_limits_ext_version_t(65536);
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXT_VERSION_CURRENT:
    ze_relaxed_allocation_limits_ext_version_t = ze_relaxed_allocation_limits_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_relaxed_allocation_limits_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_relaxed_allocation_limits_ext_flags_t = u32;
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXT_FLAG_MAX_SIZE: ze_relaxed_allocation_limits_ext_flag_t =
    1;
pub type ze_relaxed_allocation_limits_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_relaxed_allocation_limits_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_relaxed_allocation_limits_ext_flags_t,
}
impl Default for ze_relaxed_allocation_limits_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXP_VERSION_1_0: ze_relaxed_allocation_limits_exp_version_t =
    ze_relaxed_allocation_limits_exp_version_t(65536);
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXP_VERSION_CURRENT:
    ze_relaxed_allocation_limits_exp_version_t = ze_relaxed_allocation_limits_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_relaxed_allocation_limits_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_relaxed_allocation_limits_exp_flags_t = u32;
pub const ZE_RELAXED_ALLOCATION_LIMITS_EXP_FLAG_MAX_SIZE: ze_relaxed_allocation_limits_exp_flag_t =
    1;
pub type ze_relaxed_allocation_limits_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_relaxed_allocation_limits_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_relaxed_allocation_limits_exp_flags_t,
}
impl Default for ze_relaxed_allocation_limits_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_CACHE_RESERVATION_EXT_VERSION_1_0: ze_cache_reservation_ext_version_t =
    ze_cache_reservation_ext_version_t(65536);
pub const ZE_CACHE_RESERVATION_EXT_VERSION_CURRENT: ze_cache_reservation_ext_version_t =
    ze_cache_reservation_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_cache_reservation_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_CACHE_EXT_REGION_ZE_CACHE_REGION_DEFAULT: ze_cache_ext_region_t =
    ze_cache_ext_region_t(0);
pub const ZE_CACHE_EXT_REGION_ZE_CACHE_RESERVE_REGION: ze_cache_ext_region_t =
    ze_cache_ext_region_t(1);
pub const ZE_CACHE_EXT_REGION_ZE_CACHE_NON_RESERVED_REGION: ze_cache_ext_region_t =
    ze_cache_ext_region_t(2);
pub const ZE_CACHE_EXT_REGION_DEFAULT: ze_cache_ext_region_t = ze_cache_ext_region_t(0);
pub const ZE_CACHE_EXT_REGION_RESERVED: ze_cache_ext_region_t = ze_cache_ext_region_t(1);
pub const ZE_CACHE_EXT_REGION_NON_RESERVED: ze_cache_ext_region_t = ze_cache_ext_region_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_cache_ext_region_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_cache_reservation_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub maxCacheReservationSize: usize,
}
impl Default for ze_cache_reservation_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_EVENT_QUERY_TIMESTAMPS_EXP_VERSION_1_0: ze_event_query_timestamps_exp_version_t =
    ze_event_query_timestamps_exp_version_t(65536);
pub const ZE_EVENT_QUERY_TIMESTAMPS_EXP_VERSION_CURRENT: ze_event_query_timestamps_exp_version_t =
    ze_event_query_timestamps_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_event_query_timestamps_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_MEMORY_PROPERTIES_EXP_VERSION_1_0: ze_image_memory_properties_exp_version_t =
    ze_image_memory_properties_exp_version_t(65536);
pub const ZE_IMAGE_MEMORY_PROPERTIES_EXP_VERSION_CURRENT: ze_image_memory_properties_exp_version_t =
    ze_image_memory_properties_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_memory_properties_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_memory_properties_exp_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub size: u64,
    pub rowPitch: u64,
    pub slicePitch: u64,
}
impl Default for ze_image_memory_properties_exp_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_IMAGE_VIEW_EXT_VERSION_1_0: ze_image_view_ext_version_t =
    ze_image_view_ext_version_t(65536);
pub const ZE_IMAGE_VIEW_EXT_VERSION_CURRENT: ze_image_view_ext_version_t =
    ze_image_view_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_view_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_VIEW_EXP_VERSION_1_0: ze_image_view_exp_version_t =
    ze_image_view_exp_version_t(65536);
pub const ZE_IMAGE_VIEW_EXP_VERSION_CURRENT: ze_image_view_exp_version_t =
    ze_image_view_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_view_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_VIEW_PLANAR_EXT_VERSION_1_0: ze_image_view_planar_ext_version_t =
    ze_image_view_planar_ext_version_t(65536);
pub const ZE_IMAGE_VIEW_PLANAR_EXT_VERSION_CURRENT: ze_image_view_planar_ext_version_t =
    ze_image_view_planar_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_view_planar_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_view_planar_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub planeIndex: u32,
}
impl Default for ze_image_view_planar_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_IMAGE_VIEW_PLANAR_EXP_VERSION_1_0: ze_image_view_planar_exp_version_t =
    ze_image_view_planar_exp_version_t(65536);
pub const ZE_IMAGE_VIEW_PLANAR_EXP_VERSION_CURRENT: ze_image_view_planar_exp_version_t =
    ze_image_view_planar_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_view_planar_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_view_planar_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub planeIndex: u32,
}
impl Default for ze_image_view_planar_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_SCHEDULING_HINTS_EXP_VERSION_1_0: ze_scheduling_hints_exp_version_t =
    ze_scheduling_hints_exp_version_t(65536);
pub const ZE_SCHEDULING_HINTS_EXP_VERSION_CURRENT: ze_scheduling_hints_exp_version_t =
    ze_scheduling_hints_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_scheduling_hints_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_scheduling_hint_exp_flags_t = u32;
pub const ZE_SCHEDULING_HINT_EXP_FLAG_OLDEST_FIRST: ze_scheduling_hint_exp_flag_t = 1;
pub const ZE_SCHEDULING_HINT_EXP_FLAG_ROUND_ROBIN: ze_scheduling_hint_exp_flag_t = 2;
pub const ZE_SCHEDULING_HINT_EXP_FLAG_STALL_BASED_ROUND_ROBIN: ze_scheduling_hint_exp_flag_t = 4;
pub type ze_scheduling_hint_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_scheduling_hint_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub schedulingHintFlags: ze_scheduling_hint_exp_flags_t,
}
impl Default for ze_scheduling_hint_exp_properties_t {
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
pub struct ze_scheduling_hint_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_scheduling_hint_exp_flags_t,
}
impl Default for ze_scheduling_hint_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_LINKONCE_ODR_EXT_VERSION_1_0: ze_linkonce_odr_ext_version_t =
    ze_linkonce_odr_ext_version_t(65536);
pub const ZE_LINKONCE_ODR_EXT_VERSION_CURRENT: ze_linkonce_odr_ext_version_t =
    ze_linkonce_odr_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_linkonce_odr_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_POWER_SAVING_HINT_EXP_VERSION_1_0: ze_power_saving_hint_exp_version_t =
    ze_power_saving_hint_exp_version_t(65536);
pub const ZE_POWER_SAVING_HINT_EXP_VERSION_CURRENT: ze_power_saving_hint_exp_version_t =
    ze_power_saving_hint_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_power_saving_hint_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_POWER_SAVING_HINT_TYPE_MIN: ze_power_saving_hint_type_t =
    ze_power_saving_hint_type_t(0);
pub const ZE_POWER_SAVING_HINT_TYPE_MAX: ze_power_saving_hint_type_t =
    ze_power_saving_hint_type_t(100);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_power_saving_hint_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_context_power_saving_hint_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub hint: u32,
}
impl Default for ze_context_power_saving_hint_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_SUBGROUP_EXT_VERSION_1_0: ze_subgroup_ext_version_t = ze_subgroup_ext_version_t(65536);
pub const ZE_SUBGROUP_EXT_VERSION_CURRENT: ze_subgroup_ext_version_t =
    ze_subgroup_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_subgroup_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_EU_COUNT_EXT_VERSION_1_0: ze_eu_count_ext_version_t = ze_eu_count_ext_version_t(65536);
pub const ZE_EU_COUNT_EXT_VERSION_CURRENT: ze_eu_count_ext_version_t =
    ze_eu_count_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_eu_count_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_eu_count_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub numTotalEUs: u32,
}
impl Default for ze_eu_count_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_PCI_PROPERTIES_EXT_VERSION_1_0: ze_pci_properties_ext_version_t =
    ze_pci_properties_ext_version_t(65536);
pub const ZE_PCI_PROPERTIES_EXT_VERSION_CURRENT: ze_pci_properties_ext_version_t =
    ze_pci_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_pci_properties_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_pci_address_ext_t {
    pub domain: u32,
    pub bus: u32,
    pub device: u32,
    pub function: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_pci_speed_ext_t {
    pub genVersion: i32,
    pub width: i32,
    pub maxBandwidth: i64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_pci_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub address: ze_pci_address_ext_t,
    pub maxSpeed: ze_pci_speed_ext_t,
}
impl Default for ze_pci_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_SRGB_EXT_VERSION_1_0: ze_srgb_ext_version_t = ze_srgb_ext_version_t(65536);
pub const ZE_SRGB_EXT_VERSION_CURRENT: ze_srgb_ext_version_t = ze_srgb_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_srgb_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_srgb_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub sRGB: ze_bool_t,
}
impl Default for ze_srgb_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_IMAGE_COPY_EXT_VERSION_1_0: ze_image_copy_ext_version_t =
    ze_image_copy_ext_version_t(65536);
pub const ZE_IMAGE_COPY_EXT_VERSION_CURRENT: ze_image_copy_ext_version_t =
    ze_image_copy_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_copy_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_IMAGE_QUERY_ALLOC_PROPERTIES_EXT_VERSION_1_0:
    ze_image_query_alloc_properties_ext_version_t =
    ze_image_query_alloc_properties_ext_version_t(65536);
pub const ZE_IMAGE_QUERY_ALLOC_PROPERTIES_EXT_VERSION_CURRENT:
    ze_image_query_alloc_properties_ext_version_t =
    ze_image_query_alloc_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_query_alloc_properties_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_allocation_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub id: u64,
}
impl Default for ze_image_allocation_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_LINKAGE_INSPECTION_EXT_VERSION_1_0: ze_linkage_inspection_ext_version_t =
    ze_linkage_inspection_ext_version_t(65536);
pub const ZE_LINKAGE_INSPECTION_EXT_VERSION_CURRENT: ze_linkage_inspection_ext_version_t =
    ze_linkage_inspection_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_linkage_inspection_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_linkage_inspection_ext_flags_t = u32;
pub const ZE_LINKAGE_INSPECTION_EXT_FLAG_IMPORTS: ze_linkage_inspection_ext_flag_t = 1;
pub const ZE_LINKAGE_INSPECTION_EXT_FLAG_UNRESOLVABLE_IMPORTS: ze_linkage_inspection_ext_flag_t = 2;
pub const ZE_LINKAGE_INSPECTION_EXT_FLAG_EXPORTS: ze_linkage_inspection_ext_flag_t = 4;
pub type ze_linkage_inspection_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_linkage_inspection_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_linkage_inspection_ext_flags_t,
}
impl Default for ze_linkage_inspection_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_MEMORY_COMPRESSION_HINTS_EXT_VERSION_1_0: ze_memory_compression_hints_ext_version_t =
    ze_memory_compression_hints_ext_version_t(65536);
pub const ZE_MEMORY_COMPRESSION_HINTS_EXT_VERSION_CURRENT:
    ze_memory_compression_hints_ext_version_t = ze_memory_compression_hints_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_memory_compression_hints_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_memory_compression_hints_ext_flags_t = u32;
pub const ZE_MEMORY_COMPRESSION_HINTS_EXT_FLAG_COMPRESSED: ze_memory_compression_hints_ext_flag_t =
    1;
pub const ZE_MEMORY_COMPRESSION_HINTS_EXT_FLAG_UNCOMPRESSED:
    ze_memory_compression_hints_ext_flag_t = 2;
pub type ze_memory_compression_hints_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_memory_compression_hints_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_memory_compression_hints_ext_flags_t,
}
impl Default for ze_memory_compression_hints_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_MEMORY_FREE_POLICIES_EXT_VERSION_1_0: ze_memory_free_policies_ext_version_t =
    ze_memory_free_policies_ext_version_t(65536);
pub const ZE_MEMORY_FREE_POLICIES_EXT_VERSION_CURRENT: ze_memory_free_policies_ext_version_t =
    ze_memory_free_policies_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_memory_free_policies_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_driver_memory_free_policy_ext_flags_t = u32;
pub const ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_BLOCKING_FREE:
    ze_driver_memory_free_policy_ext_flag_t = 1;
pub const ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_DEFER_FREE:
    ze_driver_memory_free_policy_ext_flag_t = 2;
pub type ze_driver_memory_free_policy_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_driver_memory_free_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub freePolicies: ze_driver_memory_free_policy_ext_flags_t,
}
impl Default for ze_driver_memory_free_ext_properties_t {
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
pub struct ze_memory_free_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub freePolicy: ze_driver_memory_free_policy_ext_flags_t,
}
impl Default for ze_memory_free_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_BANDWIDTH_PROPERTIES_EXP_VERSION_1_0: ze_bandwidth_properties_exp_version_t =
    ze_bandwidth_properties_exp_version_t(65536);
pub const ZE_BANDWIDTH_PROPERTIES_EXP_VERSION_CURRENT: ze_bandwidth_properties_exp_version_t =
    ze_bandwidth_properties_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_bandwidth_properties_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_p2p_bandwidth_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub logicalBandwidth: u32,
    pub physicalBandwidth: u32,
    pub bandwidthUnit: ze_bandwidth_unit_t,
    pub logicalLatency: u32,
    pub physicalLatency: u32,
    pub latencyUnit: ze_latency_unit_t,
}
impl Default for ze_device_p2p_bandwidth_exp_properties_t {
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
pub struct ze_copy_bandwidth_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub copyBandwidth: u32,
    pub copyBandwidthUnit: ze_bandwidth_unit_t,
}
impl Default for ze_copy_bandwidth_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_DEVICE_LUID_EXT_VERSION_1_0: ze_device_luid_ext_version_t =
    ze_device_luid_ext_version_t(65536);
pub const ZE_DEVICE_LUID_EXT_VERSION_CURRENT: ze_device_luid_ext_version_t =
    ze_device_luid_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_luid_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_device_luid_ext_t {
    pub id: [u8; 8usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_luid_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub luid: ze_device_luid_ext_t,
    pub nodeMask: u32,
}
impl Default for ze_device_luid_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_FABRIC_EXP_VERSION_1_0: ze_fabric_exp_version_t = ze_fabric_exp_version_t(65536);
pub const ZE_FABRIC_EXP_VERSION_CURRENT: ze_fabric_exp_version_t = ze_fabric_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_fabric_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_FABRIC_VERTEX_EXP_TYPE_UNKNOWN: ze_fabric_vertex_exp_type_t =
    ze_fabric_vertex_exp_type_t(0);
pub const ZE_FABRIC_VERTEX_EXP_TYPE_DEVICE: ze_fabric_vertex_exp_type_t =
    ze_fabric_vertex_exp_type_t(1);
pub const ZE_FABRIC_VERTEX_EXP_TYPE_SUBDEVICE: ze_fabric_vertex_exp_type_t =
    ze_fabric_vertex_exp_type_t(2);
pub const ZE_FABRIC_VERTEX_EXP_TYPE_SWITCH: ze_fabric_vertex_exp_type_t =
    ze_fabric_vertex_exp_type_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_fabric_vertex_exp_type_t(pub ::core::ffi::c_uint);
pub const ZE_FABRIC_EDGE_EXP_DUPLEXITY_UNKNOWN: ze_fabric_edge_exp_duplexity_t =
    ze_fabric_edge_exp_duplexity_t(0);
pub const ZE_FABRIC_EDGE_EXP_DUPLEXITY_HALF_DUPLEX: ze_fabric_edge_exp_duplexity_t =
    ze_fabric_edge_exp_duplexity_t(1);
pub const ZE_FABRIC_EDGE_EXP_DUPLEXITY_FULL_DUPLEX: ze_fabric_edge_exp_duplexity_t =
    ze_fabric_edge_exp_duplexity_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_fabric_edge_exp_duplexity_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_fabric_vertex_pci_exp_address_t {
    pub domain: u32,
    pub bus: u32,
    pub device: u32,
    pub function: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_fabric_vertex_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub uuid: ze_uuid_t,
    pub type_: ze_fabric_vertex_exp_type_t,
    pub remote: ze_bool_t,
    pub address: ze_fabric_vertex_pci_exp_address_t,
}
impl Default for ze_fabric_vertex_exp_properties_t {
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
pub struct ze_fabric_edge_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub uuid: ze_uuid_t,
    pub model: [::core::ffi::c_char; 256usize],
    pub bandwidth: u32,
    pub bandwidthUnit: ze_bandwidth_unit_t,
    pub latency: u32,
    pub latencyUnit: ze_latency_unit_t,
    pub duplexity: ze_fabric_edge_exp_duplexity_t,
}
impl Default for ze_fabric_edge_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_DEVICE_MEMORY_PROPERTIES_EXT_VERSION_1_0: ze_device_memory_properties_ext_version_t =
    ze_device_memory_properties_ext_version_t(65536);
pub const ZE_DEVICE_MEMORY_PROPERTIES_EXT_VERSION_CURRENT:
    ze_device_memory_properties_ext_version_t = ze_device_memory_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_memory_properties_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_HBM: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(0);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_HBM2: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(1);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_DDR: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(2);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_DDR2: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(3);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_DDR3: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(4);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_DDR4: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(5);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_DDR5: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(6);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_LPDDR: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(7);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_LPDDR3: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(8);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_LPDDR4: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(9);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_LPDDR5: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(10);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_SRAM: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(11);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_L1: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(12);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_L3: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(13);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GRF: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(14);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_SLM: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(15);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GDDR4: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(16);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GDDR5: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(17);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GDDR5X: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(18);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GDDR6: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(19);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GDDR6X: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(20);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_GDDR7: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(21);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_HBM2E: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(22);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_HBM3: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(23);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_HBM3E: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(24);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_HBM4: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(25);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_LPDDR5X: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(26);
pub const ZE_DEVICE_MEMORY_EXT_TYPE_LPDDR6: ze_device_memory_ext_type_t =
    ze_device_memory_ext_type_t(27);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_memory_ext_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_memory_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: ze_device_memory_ext_type_t,
    pub physicalSize: u64,
    pub readBandwidth: u32,
    pub writeBandwidth: u32,
    pub bandwidthUnit: ze_bandwidth_unit_t,
}
impl Default for ze_device_memory_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_BFLOAT16_CONVERSIONS_EXT_VERSION_1_0: ze_bfloat16_conversions_ext_version_t =
    ze_bfloat16_conversions_ext_version_t(65536);
pub const ZE_BFLOAT16_CONVERSIONS_EXT_VERSION_CURRENT: ze_bfloat16_conversions_ext_version_t =
    ze_bfloat16_conversions_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_bfloat16_conversions_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_DEVICE_IP_VERSION_VERSION_1_0: ze_device_ip_version_version_t =
    ze_device_ip_version_version_t(65536);
pub const ZE_DEVICE_IP_VERSION_VERSION_CURRENT: ze_device_ip_version_version_t =
    ze_device_ip_version_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_ip_version_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_ip_version_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub ipVersion: u32,
}
impl Default for ze_device_ip_version_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_KERNEL_MAX_GROUP_SIZE_PROPERTIES_EXT_VERSION_1_0:
    ze_kernel_max_group_size_properties_ext_version_t =
    ze_kernel_max_group_size_properties_ext_version_t(65536);
pub const ZE_KERNEL_MAX_GROUP_SIZE_PROPERTIES_EXT_VERSION_CURRENT:
    ze_kernel_max_group_size_properties_ext_version_t =
    ze_kernel_max_group_size_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_kernel_max_group_size_properties_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_kernel_max_group_size_properties_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub maxGroupSize: u32,
}
impl Default for ze_kernel_max_group_size_properties_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_kernel_max_group_size_ext_properties_t = ze_kernel_max_group_size_properties_ext_t;
pub const ZE_SUB_ALLOCATIONS_EXP_VERSION_1_0: ze_sub_allocations_exp_version_t =
    ze_sub_allocations_exp_version_t(65536);
pub const ZE_SUB_ALLOCATIONS_EXP_VERSION_CURRENT: ze_sub_allocations_exp_version_t =
    ze_sub_allocations_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_sub_allocations_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_sub_allocation_t {
    pub base: *mut ::core::ffi::c_void,
    pub size: usize,
}
impl Default for ze_sub_allocation_t {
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
pub struct ze_memory_sub_allocations_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub pCount: *mut u32,
    pub pSubAllocations: *mut ze_sub_allocation_t,
}
impl Default for ze_memory_sub_allocations_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_EVENT_QUERY_KERNEL_TIMESTAMPS_EXT_VERSION_1_0:
    ze_event_query_kernel_timestamps_ext_version_t =
    ze_event_query_kernel_timestamps_ext_version_t(65536);
pub const ZE_EVENT_QUERY_KERNEL_TIMESTAMPS_EXT_VERSION_CURRENT:
    ze_event_query_kernel_timestamps_ext_version_t =
    ze_event_query_kernel_timestamps_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_event_query_kernel_timestamps_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_event_query_kernel_timestamps_ext_flags_t = u32;
pub const ZE_EVENT_QUERY_KERNEL_TIMESTAMPS_EXT_FLAG_KERNEL:
    ze_event_query_kernel_timestamps_ext_flag_t = 1;
pub const ZE_EVENT_QUERY_KERNEL_TIMESTAMPS_EXT_FLAG_SYNCHRONIZED:
    ze_event_query_kernel_timestamps_ext_flag_t = 2;
pub type ze_event_query_kernel_timestamps_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_event_query_kernel_timestamps_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_event_query_kernel_timestamps_ext_flags_t,
}
impl Default for ze_event_query_kernel_timestamps_ext_properties_t {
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
pub struct ze_synchronized_timestamp_data_ext_t {
    pub kernelStart: u64,
    pub kernelEnd: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_synchronized_timestamp_result_ext_t {
    pub global: ze_synchronized_timestamp_data_ext_t,
    pub context: ze_synchronized_timestamp_data_ext_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_event_query_kernel_timestamps_results_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub pKernelTimestampsBuffer: *mut ze_kernel_timestamp_result_t,
    pub pSynchronizedTimestampsBuffer: *mut ze_synchronized_timestamp_result_ext_t,
}
impl Default for ze_event_query_kernel_timestamps_results_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_RTAS_BUILDER_EXP_VERSION_1_0: ze_rtas_builder_exp_version_t =
    ze_rtas_builder_exp_version_t(65536);
pub const ZE_RTAS_BUILDER_EXP_VERSION_CURRENT: ze_rtas_builder_exp_version_t =
    ze_rtas_builder_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_rtas_device_exp_flags_t = u32;
pub const ZE_RTAS_DEVICE_EXP_FLAG_RESERVED: ze_rtas_device_exp_flag_t = 1;
pub type ze_rtas_device_exp_flag_t = ::core::ffi::c_uint;
pub const ZE_RTAS_FORMAT_EXP_INVALID: ze_rtas_format_exp_t = ze_rtas_format_exp_t(0);
pub const ZE_RTAS_FORMAT_EXP_MAX: ze_rtas_format_exp_t = ze_rtas_format_exp_t(2147483646);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_format_exp_t(pub ::core::ffi::c_uint);
pub type ze_rtas_builder_exp_flags_t = u32;
pub const ZE_RTAS_BUILDER_EXP_FLAG_RESERVED: ze_rtas_builder_exp_flag_t = 1;
pub type ze_rtas_builder_exp_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_parallel_operation_exp_flags_t = u32;
pub const ZE_RTAS_PARALLEL_OPERATION_EXP_FLAG_RESERVED: ze_rtas_parallel_operation_exp_flag_t = 1;
pub type ze_rtas_parallel_operation_exp_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_builder_geometry_exp_flags_t = u32;
pub const ZE_RTAS_BUILDER_GEOMETRY_EXP_FLAG_NON_OPAQUE: ze_rtas_builder_geometry_exp_flag_t = 1;
pub type ze_rtas_builder_geometry_exp_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_builder_packed_geometry_exp_flags_t = u8;
pub type ze_rtas_builder_instance_exp_flags_t = u32;
pub const ZE_RTAS_BUILDER_INSTANCE_EXP_FLAG_TRIANGLE_CULL_DISABLE:
    ze_rtas_builder_instance_exp_flag_t = 1;
pub const ZE_RTAS_BUILDER_INSTANCE_EXP_FLAG_TRIANGLE_FRONT_COUNTERCLOCKWISE:
    ze_rtas_builder_instance_exp_flag_t = 2;
pub const ZE_RTAS_BUILDER_INSTANCE_EXP_FLAG_TRIANGLE_FORCE_OPAQUE:
    ze_rtas_builder_instance_exp_flag_t = 4;
pub const ZE_RTAS_BUILDER_INSTANCE_EXP_FLAG_TRIANGLE_FORCE_NON_OPAQUE:
    ze_rtas_builder_instance_exp_flag_t = 8;
pub type ze_rtas_builder_instance_exp_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_builder_packed_instance_exp_flags_t = u8;
pub type ze_rtas_builder_build_op_exp_flags_t = u32;
pub const ZE_RTAS_BUILDER_BUILD_OP_EXP_FLAG_COMPACT: ze_rtas_builder_build_op_exp_flag_t = 1;
pub const ZE_RTAS_BUILDER_BUILD_OP_EXP_FLAG_NO_DUPLICATE_ANYHIT_INVOCATION:
    ze_rtas_builder_build_op_exp_flag_t = 2;
pub type ze_rtas_builder_build_op_exp_flag_t = ::core::ffi::c_uint;
pub const ZE_RTAS_BUILDER_BUILD_QUALITY_HINT_EXP_LOW: ze_rtas_builder_build_quality_hint_exp_t =
    ze_rtas_builder_build_quality_hint_exp_t(0);
pub const ZE_RTAS_BUILDER_BUILD_QUALITY_HINT_EXP_MEDIUM: ze_rtas_builder_build_quality_hint_exp_t =
    ze_rtas_builder_build_quality_hint_exp_t(1);
pub const ZE_RTAS_BUILDER_BUILD_QUALITY_HINT_EXP_HIGH: ze_rtas_builder_build_quality_hint_exp_t =
    ze_rtas_builder_build_quality_hint_exp_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_build_quality_hint_exp_t(pub ::core::ffi::c_uint);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXP_TRIANGLES: ze_rtas_builder_geometry_type_exp_t =
    ze_rtas_builder_geometry_type_exp_t(0);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXP_QUADS: ze_rtas_builder_geometry_type_exp_t =
    ze_rtas_builder_geometry_type_exp_t(1);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXP_PROCEDURAL: ze_rtas_builder_geometry_type_exp_t =
    ze_rtas_builder_geometry_type_exp_t(2);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXP_INSTANCE: ze_rtas_builder_geometry_type_exp_t =
    ze_rtas_builder_geometry_type_exp_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_geometry_type_exp_t(pub ::core::ffi::c_uint);
pub type ze_rtas_builder_packed_geometry_type_exp_t = u8;
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_FLOAT3: ze_rtas_builder_input_data_format_exp_t =
    ze_rtas_builder_input_data_format_exp_t(0);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_FLOAT3X4_COLUMN_MAJOR:
    ze_rtas_builder_input_data_format_exp_t = ze_rtas_builder_input_data_format_exp_t(1);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_FLOAT3X4_ALIGNED_COLUMN_MAJOR:
    ze_rtas_builder_input_data_format_exp_t = ze_rtas_builder_input_data_format_exp_t(2);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_FLOAT3X4_ROW_MAJOR:
    ze_rtas_builder_input_data_format_exp_t = ze_rtas_builder_input_data_format_exp_t(3);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_AABB: ze_rtas_builder_input_data_format_exp_t =
    ze_rtas_builder_input_data_format_exp_t(4);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_TRIANGLE_INDICES_UINT32:
    ze_rtas_builder_input_data_format_exp_t = ze_rtas_builder_input_data_format_exp_t(5);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXP_QUAD_INDICES_UINT32:
    ze_rtas_builder_input_data_format_exp_t = ze_rtas_builder_input_data_format_exp_t(6);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_input_data_format_exp_t(pub ::core::ffi::c_uint);
pub type ze_rtas_builder_packed_input_data_format_exp_t = u8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_rtas_builder_exp_handle_t {
    _unused: [u8; 0],
}
pub type ze_rtas_builder_exp_handle_t = *mut _ze_rtas_builder_exp_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_rtas_parallel_operation_exp_handle_t {
    _unused: [u8; 0],
}
pub type ze_rtas_parallel_operation_exp_handle_t = *mut _ze_rtas_parallel_operation_exp_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_rtas_builder_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub builderVersion: ze_rtas_builder_exp_version_t,
}
impl Default for ze_rtas_builder_exp_desc_t {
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
pub struct ze_rtas_builder_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_rtas_builder_exp_flags_t,
    pub rtasBufferSizeBytesExpected: usize,
    pub rtasBufferSizeBytesMaxRequired: usize,
    pub scratchBufferSizeBytes: usize,
}
impl Default for ze_rtas_builder_exp_properties_t {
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
pub struct ze_rtas_parallel_operation_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_rtas_parallel_operation_exp_flags_t,
    pub maxConcurrency: u32,
}
impl Default for ze_rtas_parallel_operation_exp_properties_t {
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
pub struct ze_rtas_device_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_rtas_device_exp_flags_t,
    pub rtasFormat: ze_rtas_format_exp_t,
    pub rtasBufferAlignment: u32,
}
impl Default for ze_rtas_device_exp_properties_t {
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
pub struct ze_rtas_float3_exp_t {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_transform_float3x4_column_major_exp_t {
    pub vx_x: f32,
    pub vx_y: f32,
    pub vx_z: f32,
    pub vy_x: f32,
    pub vy_y: f32,
    pub vy_z: f32,
    pub vz_x: f32,
    pub vz_y: f32,
    pub vz_z: f32,
    pub p_x: f32,
    pub p_y: f32,
    pub p_z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_transform_float3x4_aligned_column_major_exp_t {
    pub vx_x: f32,
    pub vx_y: f32,
    pub vx_z: f32,
    pub pad0: f32,
    pub vy_x: f32,
    pub vy_y: f32,
    pub vy_z: f32,
    pub pad1: f32,
    pub vz_x: f32,
    pub vz_y: f32,
    pub vz_z: f32,
    pub pad2: f32,
    pub p_x: f32,
    pub p_y: f32,
    pub p_z: f32,
    pub pad3: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_transform_float3x4_row_major_exp_t {
    pub vx_x: f32,
    pub vy_x: f32,
    pub vz_x: f32,
    pub p_x: f32,
    pub vx_y: f32,
    pub vy_y: f32,
    pub vz_y: f32,
    pub p_y: f32,
    pub vx_z: f32,
    pub vy_z: f32,
    pub vz_z: f32,
    pub p_z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_aabb_exp_t {
    pub lower: ze_rtas_float3_exp_t,
    pub upper: ze_rtas_float3_exp_t,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_triangle_indices_uint32_exp_t {
    pub v0: u32,
    pub v1: u32,
    pub v2: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_quad_indices_uint32_exp_t {
    pub v0: u32,
    pub v1: u32,
    pub v2: u32,
    pub v3: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_builder_geometry_info_exp_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_exp_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_rtas_builder_triangles_geometry_info_exp_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_exp_t,
    pub geometryFlags: ze_rtas_builder_packed_geometry_exp_flags_t,
    pub geometryMask: u8,
    pub triangleFormat: ze_rtas_builder_packed_input_data_format_exp_t,
    pub vertexFormat: ze_rtas_builder_packed_input_data_format_exp_t,
    pub triangleCount: u32,
    pub vertexCount: u32,
    pub triangleStride: u32,
    pub vertexStride: u32,
    pub pTriangleBuffer: *mut ::core::ffi::c_void,
    pub pVertexBuffer: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_triangles_geometry_info_exp_t {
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
pub struct ze_rtas_builder_quads_geometry_info_exp_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_exp_t,
    pub geometryFlags: ze_rtas_builder_packed_geometry_exp_flags_t,
    pub geometryMask: u8,
    pub quadFormat: ze_rtas_builder_packed_input_data_format_exp_t,
    pub vertexFormat: ze_rtas_builder_packed_input_data_format_exp_t,
    pub quadCount: u32,
    pub vertexCount: u32,
    pub quadStride: u32,
    pub vertexStride: u32,
    pub pQuadBuffer: *mut ::core::ffi::c_void,
    pub pVertexBuffer: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_quads_geometry_info_exp_t {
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
pub struct ze_rtas_geometry_aabbs_exp_cb_params_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub primID: u32,
    pub primIDCount: u32,
    pub pGeomUserPtr: *mut ::core::ffi::c_void,
    pub pBuildUserPtr: *mut ::core::ffi::c_void,
    pub pBoundsOut: *mut ze_rtas_aabb_exp_t,
}
impl Default for ze_rtas_geometry_aabbs_exp_cb_params_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_rtas_geometry_aabbs_cb_exp_t = ::core::option::Option<
    unsafe extern "C" fn(params: *mut ze_rtas_geometry_aabbs_exp_cb_params_t),
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_rtas_builder_procedural_geometry_info_exp_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_exp_t,
    pub geometryFlags: ze_rtas_builder_packed_geometry_exp_flags_t,
    pub geometryMask: u8,
    pub reserved: u8,
    pub primCount: u32,
    pub pfnGetBoundsCb: ze_rtas_geometry_aabbs_cb_exp_t,
    pub pGeomUserPtr: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_procedural_geometry_info_exp_t {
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
pub struct ze_rtas_builder_instance_geometry_info_exp_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_exp_t,
    pub instanceFlags: ze_rtas_builder_packed_instance_exp_flags_t,
    pub geometryMask: u8,
    pub transformFormat: ze_rtas_builder_packed_input_data_format_exp_t,
    pub instanceUserID: u32,
    pub pTransform: *mut ::core::ffi::c_void,
    pub pBounds: *mut ze_rtas_aabb_exp_t,
    pub pAccelerationStructure: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_instance_geometry_info_exp_t {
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
pub struct ze_rtas_builder_build_op_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub rtasFormat: ze_rtas_format_exp_t,
    pub buildQuality: ze_rtas_builder_build_quality_hint_exp_t,
    pub buildFlags: ze_rtas_builder_build_op_exp_flags_t,
    pub ppGeometries: *mut *const ze_rtas_builder_geometry_info_exp_t,
    pub numGeometries: u32,
}
impl Default for ze_rtas_builder_build_op_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_EVENT_POOL_COUNTER_BASED_EXP_VERSION_1_0: ze_event_pool_counter_based_exp_version_t =
    ze_event_pool_counter_based_exp_version_t(65536);
pub const ZE_EVENT_POOL_COUNTER_BASED_EXP_VERSION_CURRENT:
    ze_event_pool_counter_based_exp_version_t = ze_event_pool_counter_based_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_event_pool_counter_based_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_event_pool_counter_based_exp_flags_t = u32;
pub const ZE_EVENT_POOL_COUNTER_BASED_EXP_FLAG_IMMEDIATE: ze_event_pool_counter_based_exp_flag_t =
    1;
pub const ZE_EVENT_POOL_COUNTER_BASED_EXP_FLAG_NON_IMMEDIATE:
    ze_event_pool_counter_based_exp_flag_t = 2;
pub type ze_event_pool_counter_based_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_event_pool_counter_based_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_event_pool_counter_based_exp_flags_t,
}
impl Default for ze_event_pool_counter_based_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_BINDLESS_IMAGE_EXP_VERSION_1_0: ze_bindless_image_exp_version_t =
    ze_bindless_image_exp_version_t(65536);
pub const ZE_BINDLESS_IMAGE_EXP_VERSION_CURRENT: ze_bindless_image_exp_version_t =
    ze_bindless_image_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_bindless_image_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_image_bindless_exp_flags_t = u32;
pub const ZE_IMAGE_BINDLESS_EXP_FLAG_BINDLESS: ze_image_bindless_exp_flag_t = 1;
pub const ZE_IMAGE_BINDLESS_EXP_FLAG_SAMPLED_IMAGE: ze_image_bindless_exp_flag_t = 2;
pub type ze_image_bindless_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_bindless_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_image_bindless_exp_flags_t,
}
impl Default for ze_image_bindless_exp_desc_t {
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
pub struct ze_image_pitched_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub ptr: *mut ::core::ffi::c_void,
}
impl Default for ze_image_pitched_exp_desc_t {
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
pub struct ze_device_pitched_alloc_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub maxImageLinearWidth: usize,
    pub maxImageLinearHeight: usize,
}
impl Default for ze_device_pitched_alloc_exp_properties_t {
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
pub struct ze_pitched_alloc_2dimage_linear_pitch_exp_info_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub pitchAlign: usize,
    pub maxSupportedPitch: usize,
}
impl Default for ze_pitched_alloc_2dimage_linear_pitch_exp_info_t {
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
pub struct ze_custom_pitch_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub rowPitch: usize,
    pub slicePitch: usize,
}
impl Default for ze_custom_pitch_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_COMMAND_LIST_CLONE_EXP_VERSION_1_0: ze_command_list_clone_exp_version_t =
    ze_command_list_clone_exp_version_t(65536);
pub const ZE_COMMAND_LIST_CLONE_EXP_VERSION_CURRENT: ze_command_list_clone_exp_version_t =
    ze_command_list_clone_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_command_list_clone_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_VERSION_1_0:
    ze_immediate_command_list_append_exp_version_t =
    ze_immediate_command_list_append_exp_version_t(65536);
pub const ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_VERSION_CURRENT:
    ze_immediate_command_list_append_exp_version_t =
    ze_immediate_command_list_append_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_immediate_command_list_append_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_MUTABLE_COMMAND_LIST_EXP_VERSION_1_0: ze_mutable_command_list_exp_version_t =
    ze_mutable_command_list_exp_version_t(65536);
pub const ZE_MUTABLE_COMMAND_LIST_EXP_VERSION_1_1: ze_mutable_command_list_exp_version_t =
    ze_mutable_command_list_exp_version_t(65537);
pub const ZE_MUTABLE_COMMAND_LIST_EXP_VERSION_CURRENT: ze_mutable_command_list_exp_version_t =
    ze_mutable_command_list_exp_version_t(65537);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_mutable_command_list_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_mutable_command_exp_flags_t = u32;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS: ze_mutable_command_exp_flag_t = 1;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_GROUP_COUNT: ze_mutable_command_exp_flag_t = 2;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_GROUP_SIZE: ze_mutable_command_exp_flag_t = 4;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_GLOBAL_OFFSET: ze_mutable_command_exp_flag_t = 8;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_SIGNAL_EVENT: ze_mutable_command_exp_flag_t = 16;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_WAIT_EVENTS: ze_mutable_command_exp_flag_t = 32;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_INSTRUCTION: ze_mutable_command_exp_flag_t = 64;
pub const ZE_MUTABLE_COMMAND_EXP_FLAG_GRAPH_ARGUMENTS: ze_mutable_command_exp_flag_t = 128;
pub type ze_mutable_command_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_mutable_command_id_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_mutable_command_exp_flags_t,
}
impl Default for ze_mutable_command_id_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_mutable_command_list_exp_flags_t = u32;
pub const ZE_MUTABLE_COMMAND_LIST_EXP_FLAG_RESERVED: ze_mutable_command_list_exp_flag_t = 1;
pub type ze_mutable_command_list_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_mutable_command_list_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub mutableCommandListFlags: ze_mutable_command_list_exp_flags_t,
    pub mutableCommandFlags: ze_mutable_command_exp_flags_t,
}
impl Default for ze_mutable_command_list_exp_properties_t {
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
pub struct ze_mutable_command_list_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_mutable_command_list_exp_flags_t,
}
impl Default for ze_mutable_command_list_exp_desc_t {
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
pub struct ze_mutable_commands_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: u32,
}
impl Default for ze_mutable_commands_exp_desc_t {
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
pub struct ze_mutable_kernel_argument_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub commandId: u64,
    pub argIndex: u32,
    pub argSize: usize,
    pub pArgValue: *const ::core::ffi::c_void,
}
impl Default for ze_mutable_kernel_argument_exp_desc_t {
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
pub struct ze_mutable_group_count_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub commandId: u64,
    pub pGroupCount: *const ze_group_count_t,
}
impl Default for ze_mutable_group_count_exp_desc_t {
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
pub struct ze_mutable_group_size_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub commandId: u64,
    pub groupSizeX: u32,
    pub groupSizeY: u32,
    pub groupSizeZ: u32,
}
impl Default for ze_mutable_group_size_exp_desc_t {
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
pub struct ze_mutable_global_offset_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub commandId: u64,
    pub offsetX: u32,
    pub offsetY: u32,
    pub offsetZ: u32,
}
impl Default for ze_mutable_global_offset_exp_desc_t {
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
pub struct ze_mutable_graph_argument_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub commandId: u64,
    pub argIndex: u32,
    pub pArgValue: *const ::core::ffi::c_void,
}
impl Default for ze_mutable_graph_argument_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_KERNEL_GET_BINARY_EXP_VERSION_1_0: ze_kernel_get_binary_exp_version_t =
    ze_kernel_get_binary_exp_version_t(65536);
pub const ZE_KERNEL_GET_BINARY_EXP_VERSION_CURRENT: ze_kernel_get_binary_exp_version_t =
    ze_kernel_get_binary_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_kernel_get_binary_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_DRIVER_DDI_HANDLES_EXT_VERSION_1_0: ze_driver_ddi_handles_ext_version_t =
    ze_driver_ddi_handles_ext_version_t(65536);
pub const ZE_DRIVER_DDI_HANDLES_EXT_VERSION_1_1: ze_driver_ddi_handles_ext_version_t =
    ze_driver_ddi_handles_ext_version_t(65537);
pub const ZE_DRIVER_DDI_HANDLES_EXT_VERSION_CURRENT: ze_driver_ddi_handles_ext_version_t =
    ze_driver_ddi_handles_ext_version_t(65537);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_driver_ddi_handles_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_driver_ddi_handle_ext_flags_t = u32;
pub const ZE_DRIVER_DDI_HANDLE_EXT_FLAG_DDI_HANDLE_EXT_SUPPORTED: ze_driver_ddi_handle_ext_flag_t =
    1;
pub type ze_driver_ddi_handle_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_driver_ddi_handles_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_driver_ddi_handle_ext_flags_t,
}
impl Default for ze_driver_ddi_handles_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_EXTERNAL_SEMAPHORE_EXT_VERSION_1_0: ze_external_semaphore_ext_version_t =
    ze_external_semaphore_ext_version_t(65536);
pub const ZE_EXTERNAL_SEMAPHORE_EXT_VERSION_CURRENT: ze_external_semaphore_ext_version_t =
    ze_external_semaphore_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_external_semaphore_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_external_semaphore_ext_handle_t {
    _unused: [u8; 0],
}
pub type ze_external_semaphore_ext_handle_t = *mut _ze_external_semaphore_ext_handle_t;
pub type ze_external_semaphore_ext_flags_t = u32;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_OPAQUE_FD: ze_external_semaphore_ext_flag_t = 1;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_OPAQUE_WIN32: ze_external_semaphore_ext_flag_t = 2;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_OPAQUE_WIN32_KMT: ze_external_semaphore_ext_flag_t = 4;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_D3D12_FENCE: ze_external_semaphore_ext_flag_t = 8;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_D3D11_FENCE: ze_external_semaphore_ext_flag_t = 16;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_KEYED_MUTEX: ze_external_semaphore_ext_flag_t = 32;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_KEYED_MUTEX_KMT: ze_external_semaphore_ext_flag_t = 64;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_VK_TIMELINE_SEMAPHORE_FD:
    ze_external_semaphore_ext_flag_t = 128;
pub const ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_VK_TIMELINE_SEMAPHORE_WIN32:
    ze_external_semaphore_ext_flag_t = 256;
pub type ze_external_semaphore_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_external_semaphore_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_external_semaphore_ext_flags_t,
}
impl Default for ze_external_semaphore_ext_desc_t {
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
pub struct ze_external_semaphore_win32_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub handle: *mut ::core::ffi::c_void,
    pub name: *const ::core::ffi::c_char,
}
impl Default for ze_external_semaphore_win32_ext_desc_t {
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
pub struct ze_external_semaphore_fd_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub fd: ::core::ffi::c_int,
}
impl Default for ze_external_semaphore_fd_ext_desc_t {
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
pub struct ze_external_semaphore_signal_params_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub value: u64,
}
impl Default for ze_external_semaphore_signal_params_ext_t {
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
pub struct ze_external_semaphore_wait_params_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub value: u64,
}
impl Default for ze_external_semaphore_wait_params_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_DEVICE_CACHE_LINE_SIZE_EXT_VERSION_1_0: ze_device_cache_line_size_ext_version_t =
    ze_device_cache_line_size_ext_version_t(65536);
pub const ZE_DEVICE_CACHE_LINE_SIZE_EXT_VERSION_CURRENT: ze_device_cache_line_size_ext_version_t =
    ze_device_cache_line_size_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_cache_line_size_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_cache_line_size_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub cacheLineSize: usize,
}
impl Default for ze_device_cache_line_size_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_RTAS_BUILDER_EXT_VERSION_1_0: ze_rtas_builder_ext_version_t =
    ze_rtas_builder_ext_version_t(65536);
pub const ZE_RTAS_BUILDER_EXT_VERSION_CURRENT: ze_rtas_builder_ext_version_t =
    ze_rtas_builder_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_rtas_device_ext_flags_t = u32;
pub const ZE_RTAS_DEVICE_EXT_FLAG_RESERVED: ze_rtas_device_ext_flag_t = 1;
pub type ze_rtas_device_ext_flag_t = ::core::ffi::c_uint;
pub const ZE_RTAS_FORMAT_EXT_INVALID: ze_rtas_format_ext_t = ze_rtas_format_ext_t(0);
pub const ZE_RTAS_FORMAT_EXT_MAX: ze_rtas_format_ext_t = ze_rtas_format_ext_t(2147483646);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_format_ext_t(pub ::core::ffi::c_uint);
pub type ze_rtas_builder_ext_flags_t = u32;
pub const ZE_RTAS_BUILDER_EXT_FLAG_RESERVED: ze_rtas_builder_ext_flag_t = 1;
pub type ze_rtas_builder_ext_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_parallel_operation_ext_flags_t = u32;
pub const ZE_RTAS_PARALLEL_OPERATION_EXT_FLAG_RESERVED: ze_rtas_parallel_operation_ext_flag_t = 1;
pub type ze_rtas_parallel_operation_ext_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_builder_geometry_ext_flags_t = u32;
pub const ZE_RTAS_BUILDER_GEOMETRY_EXT_FLAG_NON_OPAQUE: ze_rtas_builder_geometry_ext_flag_t = 1;
pub type ze_rtas_builder_geometry_ext_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_builder_packed_geometry_ext_flags_t = u8;
pub type ze_rtas_builder_instance_ext_flags_t = u32;
pub const ZE_RTAS_BUILDER_INSTANCE_EXT_FLAG_TRIANGLE_CULL_DISABLE:
    ze_rtas_builder_instance_ext_flag_t = 1;
pub const ZE_RTAS_BUILDER_INSTANCE_EXT_FLAG_TRIANGLE_FRONT_COUNTERCLOCKWISE:
    ze_rtas_builder_instance_ext_flag_t = 2;
pub const ZE_RTAS_BUILDER_INSTANCE_EXT_FLAG_TRIANGLE_FORCE_OPAQUE:
    ze_rtas_builder_instance_ext_flag_t = 4;
pub const ZE_RTAS_BUILDER_INSTANCE_EXT_FLAG_TRIANGLE_FORCE_NON_OPAQUE:
    ze_rtas_builder_instance_ext_flag_t = 8;
pub type ze_rtas_builder_instance_ext_flag_t = ::core::ffi::c_uint;
pub type ze_rtas_builder_packed_instance_ext_flags_t = u8;
pub type ze_rtas_builder_build_op_ext_flags_t = u32;
pub const ZE_RTAS_BUILDER_BUILD_OP_EXT_FLAG_COMPACT: ze_rtas_builder_build_op_ext_flag_t = 1;
pub const ZE_RTAS_BUILDER_BUILD_OP_EXT_FLAG_NO_DUPLICATE_ANYHIT_INVOCATION:
    ze_rtas_builder_build_op_ext_flag_t = 2;
pub type ze_rtas_builder_build_op_ext_flag_t = ::core::ffi::c_uint;
pub const ZE_RTAS_BUILDER_BUILD_QUALITY_HINT_EXT_LOW: ze_rtas_builder_build_quality_hint_ext_t =
    ze_rtas_builder_build_quality_hint_ext_t(0);
pub const ZE_RTAS_BUILDER_BUILD_QUALITY_HINT_EXT_MEDIUM: ze_rtas_builder_build_quality_hint_ext_t =
    ze_rtas_builder_build_quality_hint_ext_t(1);
pub const ZE_RTAS_BUILDER_BUILD_QUALITY_HINT_EXT_HIGH: ze_rtas_builder_build_quality_hint_ext_t =
    ze_rtas_builder_build_quality_hint_ext_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_build_quality_hint_ext_t(pub ::core::ffi::c_uint);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXT_TRIANGLES: ze_rtas_builder_geometry_type_ext_t =
    ze_rtas_builder_geometry_type_ext_t(0);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXT_QUADS: ze_rtas_builder_geometry_type_ext_t =
    ze_rtas_builder_geometry_type_ext_t(1);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXT_PROCEDURAL: ze_rtas_builder_geometry_type_ext_t =
    ze_rtas_builder_geometry_type_ext_t(2);
pub const ZE_RTAS_BUILDER_GEOMETRY_TYPE_EXT_INSTANCE: ze_rtas_builder_geometry_type_ext_t =
    ze_rtas_builder_geometry_type_ext_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_geometry_type_ext_t(pub ::core::ffi::c_uint);
pub type ze_rtas_builder_packed_geometry_type_ext_t = u8;
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_FLOAT3: ze_rtas_builder_input_data_format_ext_t =
    ze_rtas_builder_input_data_format_ext_t(0);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_FLOAT3X4_COLUMN_MAJOR:
    ze_rtas_builder_input_data_format_ext_t = ze_rtas_builder_input_data_format_ext_t(1);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_FLOAT3X4_ALIGNED_COLUMN_MAJOR:
    ze_rtas_builder_input_data_format_ext_t = ze_rtas_builder_input_data_format_ext_t(2);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_FLOAT3X4_ROW_MAJOR:
    ze_rtas_builder_input_data_format_ext_t = ze_rtas_builder_input_data_format_ext_t(3);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_AABB: ze_rtas_builder_input_data_format_ext_t =
    ze_rtas_builder_input_data_format_ext_t(4);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_TRIANGLE_INDICES_UINT32:
    ze_rtas_builder_input_data_format_ext_t = ze_rtas_builder_input_data_format_ext_t(5);
pub const ZE_RTAS_BUILDER_INPUT_DATA_FORMAT_EXT_QUAD_INDICES_UINT32:
    ze_rtas_builder_input_data_format_ext_t = ze_rtas_builder_input_data_format_ext_t(6);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_rtas_builder_input_data_format_ext_t(pub ::core::ffi::c_uint);
pub type ze_rtas_builder_packed_input_data_format_ext_t = u8;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_rtas_builder_ext_handle_t {
    _unused: [u8; 0],
}
pub type ze_rtas_builder_ext_handle_t = *mut _ze_rtas_builder_ext_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _ze_rtas_parallel_operation_ext_handle_t {
    _unused: [u8; 0],
}
pub type ze_rtas_parallel_operation_ext_handle_t = *mut _ze_rtas_parallel_operation_ext_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_rtas_builder_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub builderVersion: ze_rtas_builder_ext_version_t,
}
impl Default for ze_rtas_builder_ext_desc_t {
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
pub struct ze_rtas_builder_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_rtas_builder_ext_flags_t,
    pub rtasBufferSizeBytesExpected: usize,
    pub rtasBufferSizeBytesMaxRequired: usize,
    pub scratchBufferSizeBytes: usize,
}
impl Default for ze_rtas_builder_ext_properties_t {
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
pub struct ze_rtas_parallel_operation_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_rtas_parallel_operation_ext_flags_t,
    pub maxConcurrency: u32,
}
impl Default for ze_rtas_parallel_operation_ext_properties_t {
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
pub struct ze_rtas_device_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_rtas_device_ext_flags_t,
    pub rtasFormat: ze_rtas_format_ext_t,
    pub rtasBufferAlignment: u32,
}
impl Default for ze_rtas_device_ext_properties_t {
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
pub struct ze_rtas_float3_ext_t {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_transform_float3x4_column_major_ext_t {
    pub vx_x: f32,
    pub vx_y: f32,
    pub vx_z: f32,
    pub vy_x: f32,
    pub vy_y: f32,
    pub vy_z: f32,
    pub vz_x: f32,
    pub vz_y: f32,
    pub vz_z: f32,
    pub p_x: f32,
    pub p_y: f32,
    pub p_z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_transform_float3x4_aligned_column_major_ext_t {
    pub vx_x: f32,
    pub vx_y: f32,
    pub vx_z: f32,
    pub pad0: f32,
    pub vy_x: f32,
    pub vy_y: f32,
    pub vy_z: f32,
    pub pad1: f32,
    pub vz_x: f32,
    pub vz_y: f32,
    pub vz_z: f32,
    pub pad2: f32,
    pub p_x: f32,
    pub p_y: f32,
    pub p_z: f32,
    pub pad3: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_transform_float3x4_row_major_ext_t {
    pub vx_x: f32,
    pub vy_x: f32,
    pub vz_x: f32,
    pub p_x: f32,
    pub vx_y: f32,
    pub vy_y: f32,
    pub vz_y: f32,
    pub p_y: f32,
    pub vx_z: f32,
    pub vy_z: f32,
    pub vz_z: f32,
    pub p_z: f32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_aabb_ext_t {
    pub lower: ze_rtas_float3_ext_t,
    pub upper: ze_rtas_float3_ext_t,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_triangle_indices_uint32_ext_t {
    pub v0: u32,
    pub v1: u32,
    pub v2: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_quad_indices_uint32_ext_t {
    pub v0: u32,
    pub v1: u32,
    pub v2: u32,
    pub v3: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_builder_geometry_info_ext_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_ext_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_rtas_builder_triangles_geometry_info_ext_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_ext_t,
    pub geometryFlags: ze_rtas_builder_packed_geometry_ext_flags_t,
    pub geometryMask: u8,
    pub triangleFormat: ze_rtas_builder_packed_input_data_format_ext_t,
    pub vertexFormat: ze_rtas_builder_packed_input_data_format_ext_t,
    pub triangleCount: u32,
    pub vertexCount: u32,
    pub triangleStride: u32,
    pub vertexStride: u32,
    pub pTriangleBuffer: *mut ::core::ffi::c_void,
    pub pVertexBuffer: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_triangles_geometry_info_ext_t {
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
pub struct ze_rtas_builder_quads_geometry_info_ext_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_ext_t,
    pub geometryFlags: ze_rtas_builder_packed_geometry_ext_flags_t,
    pub geometryMask: u8,
    pub quadFormat: ze_rtas_builder_packed_input_data_format_ext_t,
    pub vertexFormat: ze_rtas_builder_packed_input_data_format_ext_t,
    pub quadCount: u32,
    pub vertexCount: u32,
    pub quadStride: u32,
    pub vertexStride: u32,
    pub pQuadBuffer: *mut ::core::ffi::c_void,
    pub pVertexBuffer: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_quads_geometry_info_ext_t {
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
pub struct ze_rtas_geometry_aabbs_ext_cb_params_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub primID: u32,
    pub primIDCount: u32,
    pub pGeomUserPtr: *mut ::core::ffi::c_void,
    pub pBuildUserPtr: *mut ::core::ffi::c_void,
    pub pBoundsOut: *mut ze_rtas_aabb_ext_t,
}
impl Default for ze_rtas_geometry_aabbs_ext_cb_params_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_rtas_geometry_aabbs_cb_ext_t = ::core::option::Option<
    unsafe extern "C" fn(params: *mut ze_rtas_geometry_aabbs_ext_cb_params_t),
>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_rtas_builder_procedural_geometry_info_ext_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_ext_t,
    pub geometryFlags: ze_rtas_builder_packed_geometry_ext_flags_t,
    pub geometryMask: u8,
    pub reserved: u8,
    pub primCount: u32,
    pub pfnGetBoundsCb: ze_rtas_geometry_aabbs_cb_ext_t,
    pub pGeomUserPtr: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_procedural_geometry_info_ext_t {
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
pub struct ze_rtas_builder_instance_geometry_info_ext_t {
    pub geometryType: ze_rtas_builder_packed_geometry_type_ext_t,
    pub instanceFlags: ze_rtas_builder_packed_instance_ext_flags_t,
    pub geometryMask: u8,
    pub transformFormat: ze_rtas_builder_packed_input_data_format_ext_t,
    pub instanceUserID: u32,
    pub pTransform: *mut ::core::ffi::c_void,
    pub pBounds: *mut ze_rtas_aabb_ext_t,
    pub pAccelerationStructure: *mut ::core::ffi::c_void,
}
impl Default for ze_rtas_builder_instance_geometry_info_ext_t {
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
pub struct ze_rtas_builder_build_op_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub rtasFormat: ze_rtas_format_ext_t,
    pub buildQuality: ze_rtas_builder_build_quality_hint_ext_t,
    pub buildFlags: ze_rtas_builder_build_op_ext_flags_t,
    pub ppGeometries: *mut *const ze_rtas_builder_geometry_info_ext_t,
    pub numGeometries: u32,
}
impl Default for ze_rtas_builder_build_op_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_DEVICE_VECTOR_SIZES_EXT_VERSION_1_0: ze_device_vector_sizes_ext_version_t =
    ze_device_vector_sizes_ext_version_t(65536);
pub const ZE_DEVICE_VECTOR_SIZES_EXT_VERSION_CURRENT: ze_device_vector_sizes_ext_version_t =
    ze_device_vector_sizes_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_vector_sizes_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_vector_width_properties_ext_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub vector_width_size: u32,
    pub preferred_vector_width_char: u32,
    pub preferred_vector_width_short: u32,
    pub preferred_vector_width_int: u32,
    pub preferred_vector_width_long: u32,
    pub preferred_vector_width_float: u32,
    pub preferred_vector_width_double: u32,
    pub preferred_vector_width_half: u32,
    pub native_vector_width_char: u32,
    pub native_vector_width_short: u32,
    pub native_vector_width_int: u32,
    pub native_vector_width_long: u32,
    pub native_vector_width_float: u32,
    pub native_vector_width_double: u32,
    pub native_vector_width_half: u32,
}
impl Default for ze_device_vector_width_properties_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_EXTERNAL_MEMMAP_SYSMEM_EXT_VERSION_1_0: ze_external_memmap_sysmem_ext_version_t =
    ze_external_memmap_sysmem_ext_version_t(65536);
pub const ZE_EXTERNAL_MEMMAP_SYSMEM_EXT_VERSION_CURRENT: ze_external_memmap_sysmem_ext_version_t =
    ze_external_memmap_sysmem_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_external_memmap_sysmem_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_external_memmap_sysmem_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub pSystemMemory: *mut ::core::ffi::c_void,
    pub size: u64,
}
impl Default for ze_external_memmap_sysmem_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_KERNEL_GET_ALLOCATION_PROPERTIES_EXP_VERSION_1_0:
    ze_kernel_get_allocation_properties_exp_version_t =
    ze_kernel_get_allocation_properties_exp_version_t(65536);
pub const ZE_KERNEL_GET_ALLOCATION_PROPERTIES_EXP_VERSION_CURRENT:
    ze_kernel_get_allocation_properties_exp_version_t =
    ze_kernel_get_allocation_properties_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_kernel_get_allocation_properties_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_kernel_allocation_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub base: u64,
    pub size: usize,
    pub type_: ze_memory_type_t,
    pub argIndex: u32,
}
impl Default for ze_kernel_allocation_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_VERSION_1_0:
    ze_device_usablemem_size_properties_ext_version_t =
    ze_device_usablemem_size_properties_ext_version_t(65536);
pub const ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_VERSION_CURRENT:
    ze_device_usablemem_size_properties_ext_version_t =
    ze_device_usablemem_size_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_usablemem_size_properties_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_usablemem_size_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub currUsableMemSize: u64,
}
impl Default for ze_device_usablemem_size_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_IMAGE_FORMAT_SUPPORT_EXT_VERSION_1_0: ze_image_format_support_ext_version_t =
    ze_image_format_support_ext_version_t(65536);
pub const ZE_IMAGE_FORMAT_SUPPORT_EXT_VERSION_CURRENT: ze_image_format_support_ext_version_t =
    ze_image_format_support_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_image_format_support_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_image_format_support_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub supported: ze_bool_t,
}
impl Default for ze_image_format_support_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_IPC_MEM_HANDLE_TYPE_EXT_VERSION_1_0: ze_ipc_mem_handle_type_ext_version_t =
    ze_ipc_mem_handle_type_ext_version_t(65536);
pub const ZE_IPC_MEM_HANDLE_TYPE_EXT_VERSION_CURRENT: ze_ipc_mem_handle_type_ext_version_t =
    ze_ipc_mem_handle_type_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_ipc_mem_handle_type_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_ipc_mem_handle_type_flags_t = u32;
pub const ZE_IPC_MEM_HANDLE_TYPE_FLAG_DEFAULT: ze_ipc_mem_handle_type_flag_t = 1;
pub const ZE_IPC_MEM_HANDLE_TYPE_FLAG_FABRIC_ACCESSIBLE: ze_ipc_mem_handle_type_flag_t = 2;
pub type ze_ipc_mem_handle_type_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_ipc_mem_handle_type_ext_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub typeFlags: ze_ipc_mem_handle_type_flags_t,
}
impl Default for ze_ipc_mem_handle_type_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_RECORD_REPLAY_GRAPH_EXT_VERSION_1_0: ze_record_replay_graph_ext_version_t =
    ze_record_replay_graph_ext_version_t(65536);
pub const ZE_RECORD_REPLAY_GRAPH_EXT_VERSION_CURRENT: ze_record_replay_graph_ext_version_t =
    ze_record_replay_graph_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_record_replay_graph_ext_version_t(pub ::core::ffi::c_uint);
pub type ze_record_replay_graph_ext_flags_t = u32;
pub const ZE_RECORD_REPLAY_GRAPH_EXT_FLAG_IMMUTABLE_GRAPH: ze_record_replay_graph_ext_flag_t = 1;
pub const ZE_RECORD_REPLAY_GRAPH_EXT_FLAG_MUTABLE_GRAPH: ze_record_replay_graph_ext_flag_t = 2;
pub const ZE_RECORD_REPLAY_GRAPH_EXT_FLAG_SUBGRAPHS: ze_record_replay_graph_ext_flag_t = 4;
pub const ZE_RECORD_REPLAY_GRAPH_EXT_FLAG_APPEND_COMMANDLIST: ze_record_replay_graph_ext_flag_t = 8;
pub const ZE_RECORD_REPLAY_GRAPH_EXT_FLAG_CB_EXTERNAL_IPC: ze_record_replay_graph_ext_flag_t = 16;
pub type ze_record_replay_graph_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_record_replay_graph_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub graphFlags: ze_record_replay_graph_ext_flags_t,
}
impl Default for ze_record_replay_graph_ext_properties_t {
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
pub struct _ze_executable_graph_handle_t {
    _unused: [u8; 0],
}
pub type ze_executable_graph_handle_t = *mut _ze_executable_graph_handle_t;
pub const ZE_RECORD_REPLAY_GRAPH_EXT_DUMP_MODE_DETAILED: ze_record_replay_graph_ext_dump_mode_t =
    ze_record_replay_graph_ext_dump_mode_t(0);
pub const ZE_RECORD_REPLAY_GRAPH_EXT_DUMP_MODE_SIMPLE: ze_record_replay_graph_ext_dump_mode_t =
    ze_record_replay_graph_ext_dump_mode_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_record_replay_graph_ext_dump_mode_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_record_replay_graph_ext_dump_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub mode: ze_record_replay_graph_ext_dump_mode_t,
}
impl Default for ze_record_replay_graph_ext_dump_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zex_mem_graph_free_callback_fn_t =
    ::core::option::Option<unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void)>;
pub type ze_host_function_callback_t =
    ::core::option::Option<unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void)>;
pub const ZE_VIRTUAL_MEM_READONLY_PROPERTIES_EXT_VERSION_1_0:
    ze_virtual_mem_readonly_properties_ext_version_t =
    ze_virtual_mem_readonly_properties_ext_version_t(65536);
pub const ZE_VIRTUAL_MEM_READONLY_PROPERTIES_EXT_VERSION_CURRENT:
    ze_virtual_mem_readonly_properties_ext_version_t =
    ze_virtual_mem_readonly_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_virtual_mem_readonly_properties_ext_version_t(pub ::core::ffi::c_uint);
pub const ZE_DEVICE_READONLY_MEMORY_CAPABILITY_NONE: ze_device_readonly_memory_capability_t =
    ze_device_readonly_memory_capability_t(0);
pub const ZE_DEVICE_READONLY_MEMORY_CAPABILITY_HINT: ze_device_readonly_memory_capability_t =
    ze_device_readonly_memory_capability_t(1);
pub const ZE_DEVICE_READONLY_MEMORY_CAPABILITY_ENFORCED: ze_device_readonly_memory_capability_t =
    ze_device_readonly_memory_capability_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_device_readonly_memory_capability_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_device_readonly_memory_ext_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub readonlyCapability: ze_device_readonly_memory_capability_t,
}
impl Default for ze_device_readonly_memory_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type ze_pfnRTASBuilderCreateExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *const ze_rtas_builder_ext_desc_t,
        arg3: *mut ze_rtas_builder_ext_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderGetBuildPropertiesExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_rtas_builder_ext_handle_t,
        arg2: *const ze_rtas_builder_build_op_ext_desc_t,
        arg3: *mut ze_rtas_builder_ext_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderBuildExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_rtas_builder_ext_handle_t,
        arg2: *const ze_rtas_builder_build_op_ext_desc_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: usize,
        arg7: ze_rtas_parallel_operation_ext_handle_t,
        arg8: *mut ::core::ffi::c_void,
        arg9: *mut ze_rtas_aabb_ext_t,
        arg10: *mut usize,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderCommandListAppendCopyExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderDestroyExt_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_rtas_builder_ext_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_builder_dditable_t {
    pub pfnCreateExt: ze_pfnRTASBuilderCreateExt_t,
    pub pfnGetBuildPropertiesExt: ze_pfnRTASBuilderGetBuildPropertiesExt_t,
    pub pfnBuildExt: ze_pfnRTASBuilderBuildExt_t,
    pub pfnCommandListAppendCopyExt: ze_pfnRTASBuilderCommandListAppendCopyExt_t,
    pub pfnDestroyExt: ze_pfnRTASBuilderDestroyExt_t,
}
pub type ze_pfnGetRTASBuilderProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_rtas_builder_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *const ze_rtas_builder_exp_desc_t,
        arg3: *mut ze_rtas_builder_exp_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderGetBuildPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_rtas_builder_exp_handle_t,
        arg2: *const ze_rtas_builder_build_op_exp_desc_t,
        arg3: *mut ze_rtas_builder_exp_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderBuildExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_rtas_builder_exp_handle_t,
        arg2: *const ze_rtas_builder_build_op_exp_desc_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
        arg5: *mut ::core::ffi::c_void,
        arg6: usize,
        arg7: ze_rtas_parallel_operation_exp_handle_t,
        arg8: *mut ::core::ffi::c_void,
        arg9: *mut ze_rtas_aabb_exp_t,
        arg10: *mut usize,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASBuilderDestroyExp_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_rtas_builder_exp_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_builder_exp_dditable_t {
    pub pfnCreateExp: ze_pfnRTASBuilderCreateExp_t,
    pub pfnGetBuildPropertiesExp: ze_pfnRTASBuilderGetBuildPropertiesExp_t,
    pub pfnBuildExp: ze_pfnRTASBuilderBuildExp_t,
    pub pfnDestroyExp: ze_pfnRTASBuilderDestroyExp_t,
}
pub type ze_pfnGetRTASBuilderExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_rtas_builder_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationCreateExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut ze_rtas_parallel_operation_ext_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationGetPropertiesExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_rtas_parallel_operation_ext_handle_t,
        arg2: *mut ze_rtas_parallel_operation_ext_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationJoinExt_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_rtas_parallel_operation_ext_handle_t) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationDestroyExt_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_rtas_parallel_operation_ext_handle_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_parallel_operation_dditable_t {
    pub pfnCreateExt: ze_pfnRTASParallelOperationCreateExt_t,
    pub pfnGetPropertiesExt: ze_pfnRTASParallelOperationGetPropertiesExt_t,
    pub pfnJoinExt: ze_pfnRTASParallelOperationJoinExt_t,
    pub pfnDestroyExt: ze_pfnRTASParallelOperationDestroyExt_t,
}
pub type ze_pfnGetRTASParallelOperationProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_rtas_parallel_operation_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut ze_rtas_parallel_operation_exp_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationGetPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_rtas_parallel_operation_exp_handle_t,
        arg2: *mut ze_rtas_parallel_operation_exp_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationJoinExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_rtas_parallel_operation_exp_handle_t) -> ze_result_t,
>;
pub type ze_pfnRTASParallelOperationDestroyExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_rtas_parallel_operation_exp_handle_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_rtas_parallel_operation_exp_dditable_t {
    pub pfnCreateExp: ze_pfnRTASParallelOperationCreateExp_t,
    pub pfnGetPropertiesExp: ze_pfnRTASParallelOperationGetPropertiesExp_t,
    pub pfnJoinExp: ze_pfnRTASParallelOperationJoinExp_t,
    pub pfnDestroyExp: ze_pfnRTASParallelOperationDestroyExp_t,
}
pub type ze_pfnGetRTASParallelOperationExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_rtas_parallel_operation_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnInit_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_init_flags_t) -> ze_result_t>;
pub type ze_pfnInitDrivers_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: *mut u32,
        arg2: *mut ze_driver_handle_t,
        arg3: *mut ze_init_driver_type_desc_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_global_dditable_t {
    pub pfnInit: ze_pfnInit_t,
    pub pfnInitDrivers: ze_pfnInitDrivers_t,
}
pub type ze_pfnGetGlobalProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_global_dditable_t) -> ze_result_t,
>;
pub type ze_pfnDriverGet_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: *mut u32, arg2: *mut ze_driver_handle_t) -> ze_result_t,
>;
pub type ze_pfnDriverGetApiVersion_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_driver_handle_t, arg2: *mut ze_api_version_t) -> ze_result_t,
>;
pub type ze_pfnDriverGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut ze_driver_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDriverGetIpcProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut ze_driver_ipc_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDriverGetExtensionProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_driver_extension_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDriverGetExtensionFunctionAddress_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnDriverGetLastErrorDescription_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut *const ::core::ffi::c_char,
    ) -> ze_result_t,
>;
pub type ze_pfnDriverRTASFormatCompatibilityCheckExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: ze_rtas_format_ext_t,
        arg3: ze_rtas_format_ext_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDriverGetDefaultContext_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_driver_handle_t) -> ze_context_handle_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_driver_dditable_t {
    pub pfnGet: ze_pfnDriverGet_t,
    pub pfnGetApiVersion: ze_pfnDriverGetApiVersion_t,
    pub pfnGetProperties: ze_pfnDriverGetProperties_t,
    pub pfnGetIpcProperties: ze_pfnDriverGetIpcProperties_t,
    pub pfnGetExtensionProperties: ze_pfnDriverGetExtensionProperties_t,
    pub pfnGetExtensionFunctionAddress: ze_pfnDriverGetExtensionFunctionAddress_t,
    pub pfnGetLastErrorDescription: ze_pfnDriverGetLastErrorDescription_t,
    pub pfnRTASFormatCompatibilityCheckExt: ze_pfnDriverRTASFormatCompatibilityCheckExt_t,
    pub pfnGetDefaultContext: ze_pfnDriverGetDefaultContext_t,
}
pub type ze_pfnGetDriverProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_driver_dditable_t) -> ze_result_t,
>;
pub type ze_pfnDriverRTASFormatCompatibilityCheckExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: ze_rtas_format_exp_t,
        arg3: ze_rtas_format_exp_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_driver_exp_dditable_t {
    pub pfnRTASFormatCompatibilityCheckExp: ze_pfnDriverRTASFormatCompatibilityCheckExp_t,
}
pub type ze_pfnGetDriverExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_driver_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGet_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_device_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetSubDevices_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_device_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_device_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetComputeProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_device_compute_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetModuleProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_device_module_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetCommandQueueGroupProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_command_queue_group_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetMemoryProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_device_memory_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetMemoryAccessProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_device_memory_access_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetCacheProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_device_cache_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetImageProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_device_image_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetExternalMemoryProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_device_external_memory_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetP2PProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut ze_device_p2p_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceCanAccessPeer_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut ze_bool_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetStatus_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_device_handle_t) -> ze_result_t>;
pub type ze_pfnDeviceGetGlobalTimestamps_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_device_handle_t, arg2: *mut u64, arg3: *mut u64) -> ze_result_t,
>;
pub type ze_pfnDeviceReserveCacheExt_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_device_handle_t, arg2: usize, arg3: usize) -> ze_result_t,
>;
pub type ze_pfnDeviceSetCacheAdviceExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: usize,
        arg4: ze_cache_ext_region_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDevicePciGetPropertiesExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_pci_ext_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetRootDevice_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_device_handle_t, arg2: *mut ze_device_handle_t) -> ze_result_t,
>;
pub type ze_pfnDeviceImportExternalSemaphoreExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *const ze_external_semaphore_ext_desc_t,
        arg3: *mut ze_external_semaphore_ext_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceReleaseExternalSemaphoreExt_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_external_semaphore_ext_handle_t) -> ze_result_t,
>;
pub type ze_pfnDeviceGetVectorWidthPropertiesExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_device_vector_width_properties_ext_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceSynchronize_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_device_handle_t) -> ze_result_t>;
pub type ze_pfnDeviceGetAggregatedCopyOffloadIncrementValue_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_device_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type ze_pfnDeviceGetRuntimeRequirements_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut usize,
        arg4: *mut ::core::ffi::c_char,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetRuntimeRequirementsKey_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut *const ::core::ffi::c_char,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceValidateRuntimeRequirements_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut ze_validate_runtime_requirements_output_t,
    ) -> ze_result_t,
>;
pub type ze_pfnDeviceGetCounterBasedEventMaxValue_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_device_handle_t, arg2: *mut u64) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_device_dditable_t {
    pub pfnGet: ze_pfnDeviceGet_t,
    pub pfnGetSubDevices: ze_pfnDeviceGetSubDevices_t,
    pub pfnGetProperties: ze_pfnDeviceGetProperties_t,
    pub pfnGetComputeProperties: ze_pfnDeviceGetComputeProperties_t,
    pub pfnGetModuleProperties: ze_pfnDeviceGetModuleProperties_t,
    pub pfnGetCommandQueueGroupProperties: ze_pfnDeviceGetCommandQueueGroupProperties_t,
    pub pfnGetMemoryProperties: ze_pfnDeviceGetMemoryProperties_t,
    pub pfnGetMemoryAccessProperties: ze_pfnDeviceGetMemoryAccessProperties_t,
    pub pfnGetCacheProperties: ze_pfnDeviceGetCacheProperties_t,
    pub pfnGetImageProperties: ze_pfnDeviceGetImageProperties_t,
    pub pfnGetExternalMemoryProperties: ze_pfnDeviceGetExternalMemoryProperties_t,
    pub pfnGetP2PProperties: ze_pfnDeviceGetP2PProperties_t,
    pub pfnCanAccessPeer: ze_pfnDeviceCanAccessPeer_t,
    pub pfnGetStatus: ze_pfnDeviceGetStatus_t,
    pub pfnGetGlobalTimestamps: ze_pfnDeviceGetGlobalTimestamps_t,
    pub pfnReserveCacheExt: ze_pfnDeviceReserveCacheExt_t,
    pub pfnSetCacheAdviceExt: ze_pfnDeviceSetCacheAdviceExt_t,
    pub pfnPciGetPropertiesExt: ze_pfnDevicePciGetPropertiesExt_t,
    pub pfnGetRootDevice: ze_pfnDeviceGetRootDevice_t,
    pub pfnImportExternalSemaphoreExt: ze_pfnDeviceImportExternalSemaphoreExt_t,
    pub pfnReleaseExternalSemaphoreExt: ze_pfnDeviceReleaseExternalSemaphoreExt_t,
    pub pfnGetVectorWidthPropertiesExt: ze_pfnDeviceGetVectorWidthPropertiesExt_t,
    pub pfnSynchronize: ze_pfnDeviceSynchronize_t,
    pub pfnGetAggregatedCopyOffloadIncrementValue:
        ze_pfnDeviceGetAggregatedCopyOffloadIncrementValue_t,
    pub pfnGetRuntimeRequirements: ze_pfnDeviceGetRuntimeRequirements_t,
    pub pfnGetRuntimeRequirementsKey: ze_pfnDeviceGetRuntimeRequirementsKey_t,
    pub pfnValidateRuntimeRequirements: ze_pfnDeviceValidateRuntimeRequirements_t,
    pub pfnGetCounterBasedEventMaxValue: ze_pfnDeviceGetCounterBasedEventMaxValue_t,
}
pub type ze_pfnGetDeviceProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_device_dditable_t) -> ze_result_t,
>;
pub type ze_pfnDeviceGetFabricVertexExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *mut ze_fabric_vertex_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_device_exp_dditable_t {
    pub pfnGetFabricVertexExp: ze_pfnDeviceGetFabricVertexExp_t,
}
pub type ze_pfnGetDeviceExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_device_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnContextCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *const ze_context_desc_t,
        arg3: *mut ze_context_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnContextDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_context_handle_t) -> ze_result_t>;
pub type ze_pfnContextGetStatus_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_context_handle_t) -> ze_result_t>;
pub type ze_pfnContextSystemBarrier_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_context_handle_t, arg2: ze_device_handle_t) -> ze_result_t,
>;
pub type ze_pfnContextMakeMemoryResident_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
    ) -> ze_result_t,
>;
pub type ze_pfnContextEvictMemory_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: usize,
    ) -> ze_result_t,
>;
pub type ze_pfnContextMakeImageResident_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: ze_image_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnContextEvictImage_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: ze_image_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnContextCreateEx_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *const ze_context_desc_t,
        arg3: u32,
        arg4: *mut ze_device_handle_t,
        arg5: *mut ze_context_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_context_dditable_t {
    pub pfnCreate: ze_pfnContextCreate_t,
    pub pfnDestroy: ze_pfnContextDestroy_t,
    pub pfnGetStatus: ze_pfnContextGetStatus_t,
    pub pfnSystemBarrier: ze_pfnContextSystemBarrier_t,
    pub pfnMakeMemoryResident: ze_pfnContextMakeMemoryResident_t,
    pub pfnEvictMemory: ze_pfnContextEvictMemory_t,
    pub pfnMakeImageResident: ze_pfnContextMakeImageResident_t,
    pub pfnEvictImage: ze_pfnContextEvictImage_t,
    pub pfnCreateEx: ze_pfnContextCreateEx_t,
}
pub type ze_pfnGetContextProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_context_dditable_t) -> ze_result_t,
>;
pub type ze_pfnCommandQueueCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_command_queue_desc_t,
        arg4: *mut ze_command_queue_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandQueueDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_command_queue_handle_t) -> ze_result_t>;
pub type ze_pfnCommandQueueExecuteCommandLists_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_queue_handle_t,
        arg2: u32,
        arg3: *mut ze_command_list_handle_t,
        arg4: ze_fence_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandQueueSynchronize_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_queue_handle_t, arg2: u64) -> ze_result_t,
>;
pub type ze_pfnCommandQueueGetOrdinal_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_queue_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type ze_pfnCommandQueueGetIndex_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_queue_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type ze_pfnCommandQueueGetFlags_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_queue_handle_t,
        arg2: *mut ze_command_queue_flags_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandQueueGetMode_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_queue_handle_t,
        arg2: *mut ze_command_queue_mode_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandQueueGetPriority_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_queue_handle_t,
        arg2: *mut ze_command_queue_priority_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_command_queue_dditable_t {
    pub pfnCreate: ze_pfnCommandQueueCreate_t,
    pub pfnDestroy: ze_pfnCommandQueueDestroy_t,
    pub pfnExecuteCommandLists: ze_pfnCommandQueueExecuteCommandLists_t,
    pub pfnSynchronize: ze_pfnCommandQueueSynchronize_t,
    pub pfnGetOrdinal: ze_pfnCommandQueueGetOrdinal_t,
    pub pfnGetIndex: ze_pfnCommandQueueGetIndex_t,
    pub pfnGetFlags: ze_pfnCommandQueueGetFlags_t,
    pub pfnGetMode: ze_pfnCommandQueueGetMode_t,
    pub pfnGetPriority: ze_pfnCommandQueueGetPriority_t,
}
pub type ze_pfnGetCommandQueueProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_command_queue_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_command_list_desc_t,
        arg4: *mut ze_command_list_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListCreateImmediate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_command_queue_desc_t,
        arg4: *mut ze_command_list_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_command_list_handle_t) -> ze_result_t>;
pub type ze_pfnCommandListClose_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_command_list_handle_t) -> ze_result_t>;
pub type ze_pfnCommandListReset_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_command_list_handle_t) -> ze_result_t>;
pub type ze_pfnCommandListAppendWriteGlobalTimestamp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut u64,
        arg3: ze_event_handle_t,
        arg4: u32,
        arg5: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendBarrier_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_event_handle_t,
        arg3: u32,
        arg4: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryRangesBarrier_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *const usize,
        arg4: *mut *const ::core::ffi::c_void,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryCopy_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryFill_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: usize,
        arg6: ze_event_handle_t,
        arg7: u32,
        arg8: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryCopyRegion_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ze_copy_region_t,
        arg4: u32,
        arg5: u32,
        arg6: *const ::core::ffi::c_void,
        arg7: *const ze_copy_region_t,
        arg8: u32,
        arg9: u32,
        arg10: ze_event_handle_t,
        arg11: u32,
        arg12: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryCopyFromContext_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: ze_context_handle_t,
        arg4: *const ::core::ffi::c_void,
        arg5: usize,
        arg6: ze_event_handle_t,
        arg7: u32,
        arg8: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendImageCopy_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_image_handle_t,
        arg3: ze_image_handle_t,
        arg4: ze_event_handle_t,
        arg5: u32,
        arg6: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendImageCopyRegion_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_image_handle_t,
        arg3: ze_image_handle_t,
        arg4: *const ze_image_region_t,
        arg5: *const ze_image_region_t,
        arg6: ze_event_handle_t,
        arg7: u32,
        arg8: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendImageCopyToMemory_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: ze_image_handle_t,
        arg4: *const ze_image_region_t,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendImageCopyFromMemory_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_image_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: *const ze_image_region_t,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryPrefetch_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemAdvise_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: ze_memory_advice_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendSignalEvent_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: ze_event_handle_t) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendWaitOnEvents_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendEventReset_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: ze_event_handle_t) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendQueryKernelTimestamps_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_event_handle_t,
        arg4: *mut ::core::ffi::c_void,
        arg5: *const usize,
        arg6: ze_event_handle_t,
        arg7: u32,
        arg8: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendLaunchKernel_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_kernel_handle_t,
        arg3: *const ze_group_count_t,
        arg4: ze_event_handle_t,
        arg5: u32,
        arg6: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendLaunchCooperativeKernel_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_kernel_handle_t,
        arg3: *const ze_group_count_t,
        arg4: ze_event_handle_t,
        arg5: u32,
        arg6: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendLaunchKernelIndirect_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_kernel_handle_t,
        arg3: *const ze_group_count_t,
        arg4: ze_event_handle_t,
        arg5: u32,
        arg6: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendLaunchMultipleKernelsIndirect_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_kernel_handle_t,
        arg4: *const u32,
        arg5: *const ze_group_count_t,
        arg6: ze_event_handle_t,
        arg7: u32,
        arg8: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendImageCopyToMemoryExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: ze_image_handle_t,
        arg4: *const ze_image_region_t,
        arg5: u32,
        arg6: u32,
        arg7: ze_event_handle_t,
        arg8: u32,
        arg9: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendImageCopyFromMemoryExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_image_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: *const ze_image_region_t,
        arg5: u32,
        arg6: u32,
        arg7: ze_event_handle_t,
        arg8: u32,
        arg9: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListHostSynchronize_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: u64) -> ze_result_t,
>;
pub type ze_pfnCommandListGetDeviceHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_device_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListGetContextHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_context_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListGetOrdinal_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type ze_pfnCommandListImmediateGetIndex_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type ze_pfnCommandListIsImmediate_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: *mut ze_bool_t) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendSignalExternalSemaphoreExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_external_semaphore_ext_handle_t,
        arg4: *mut ze_external_semaphore_signal_params_ext_t,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendWaitExternalSemaphoreExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_external_semaphore_ext_handle_t,
        arg4: *mut ze_external_semaphore_wait_params_ext_t,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendLaunchKernelWithParameters_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_kernel_handle_t,
        arg3: *const ze_group_count_t,
        arg4: *const ::core::ffi::c_void,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendLaunchKernelWithArguments_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_kernel_handle_t,
        arg3: ze_group_count_t,
        arg4: ze_group_size_t,
        arg5: *mut *mut ::core::ffi::c_void,
        arg6: *const ::core::ffi::c_void,
        arg7: ze_event_handle_t,
        arg8: u32,
        arg9: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryCopyWithParameters_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: *const ::core::ffi::c_void,
        arg6: ze_event_handle_t,
        arg7: u32,
        arg8: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendMemoryFillWithParameters_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: usize,
        arg6: *const ::core::ffi::c_void,
        arg7: ze_event_handle_t,
        arg8: u32,
        arg9: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListImmediateAppendCommandListsWithParameters_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_command_list_handle_t,
        arg4: *const ::core::ffi::c_void,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListGetFlags_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_command_list_flags_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListImmediateGetFlags_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_command_queue_flags_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListImmediateGetMode_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_command_queue_mode_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListImmediateGetPriority_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_command_queue_priority_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListBeginGraphCaptureExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *const ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListBeginCaptureIntoGraphExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_graph_handle_t,
        arg3: *const ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListIsGraphCaptureEnabledExt_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_command_list_handle_t) -> ze_result_t>;
pub type ze_pfnCommandListEndGraphCaptureExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ze_graph_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListGetGraphExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_graph_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendGraphExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_executable_graph_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: ze_event_handle_t,
        arg5: u32,
        arg6: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListAppendHostFunction_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: ze_host_function_callback_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: *const ::core::ffi::c_void,
        arg5: ze_event_handle_t,
        arg6: u32,
        arg7: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_command_list_dditable_t {
    pub pfnCreate: ze_pfnCommandListCreate_t,
    pub pfnCreateImmediate: ze_pfnCommandListCreateImmediate_t,
    pub pfnDestroy: ze_pfnCommandListDestroy_t,
    pub pfnClose: ze_pfnCommandListClose_t,
    pub pfnReset: ze_pfnCommandListReset_t,
    pub pfnAppendWriteGlobalTimestamp: ze_pfnCommandListAppendWriteGlobalTimestamp_t,
    pub pfnAppendBarrier: ze_pfnCommandListAppendBarrier_t,
    pub pfnAppendMemoryRangesBarrier: ze_pfnCommandListAppendMemoryRangesBarrier_t,
    pub pfnAppendMemoryCopy: ze_pfnCommandListAppendMemoryCopy_t,
    pub pfnAppendMemoryFill: ze_pfnCommandListAppendMemoryFill_t,
    pub pfnAppendMemoryCopyRegion: ze_pfnCommandListAppendMemoryCopyRegion_t,
    pub pfnAppendMemoryCopyFromContext: ze_pfnCommandListAppendMemoryCopyFromContext_t,
    pub pfnAppendImageCopy: ze_pfnCommandListAppendImageCopy_t,
    pub pfnAppendImageCopyRegion: ze_pfnCommandListAppendImageCopyRegion_t,
    pub pfnAppendImageCopyToMemory: ze_pfnCommandListAppendImageCopyToMemory_t,
    pub pfnAppendImageCopyFromMemory: ze_pfnCommandListAppendImageCopyFromMemory_t,
    pub pfnAppendMemoryPrefetch: ze_pfnCommandListAppendMemoryPrefetch_t,
    pub pfnAppendMemAdvise: ze_pfnCommandListAppendMemAdvise_t,
    pub pfnAppendSignalEvent: ze_pfnCommandListAppendSignalEvent_t,
    pub pfnAppendWaitOnEvents: ze_pfnCommandListAppendWaitOnEvents_t,
    pub pfnAppendEventReset: ze_pfnCommandListAppendEventReset_t,
    pub pfnAppendQueryKernelTimestamps: ze_pfnCommandListAppendQueryKernelTimestamps_t,
    pub pfnAppendLaunchKernel: ze_pfnCommandListAppendLaunchKernel_t,
    pub pfnAppendLaunchCooperativeKernel: ze_pfnCommandListAppendLaunchCooperativeKernel_t,
    pub pfnAppendLaunchKernelIndirect: ze_pfnCommandListAppendLaunchKernelIndirect_t,
    pub pfnAppendLaunchMultipleKernelsIndirect:
        ze_pfnCommandListAppendLaunchMultipleKernelsIndirect_t,
    pub pfnAppendImageCopyToMemoryExt: ze_pfnCommandListAppendImageCopyToMemoryExt_t,
    pub pfnAppendImageCopyFromMemoryExt: ze_pfnCommandListAppendImageCopyFromMemoryExt_t,
    pub pfnHostSynchronize: ze_pfnCommandListHostSynchronize_t,
    pub pfnGetDeviceHandle: ze_pfnCommandListGetDeviceHandle_t,
    pub pfnGetContextHandle: ze_pfnCommandListGetContextHandle_t,
    pub pfnGetOrdinal: ze_pfnCommandListGetOrdinal_t,
    pub pfnImmediateGetIndex: ze_pfnCommandListImmediateGetIndex_t,
    pub pfnIsImmediate: ze_pfnCommandListIsImmediate_t,
    pub pfnAppendSignalExternalSemaphoreExt: ze_pfnCommandListAppendSignalExternalSemaphoreExt_t,
    pub pfnAppendWaitExternalSemaphoreExt: ze_pfnCommandListAppendWaitExternalSemaphoreExt_t,
    pub pfnAppendLaunchKernelWithParameters: ze_pfnCommandListAppendLaunchKernelWithParameters_t,
    pub pfnAppendLaunchKernelWithArguments: ze_pfnCommandListAppendLaunchKernelWithArguments_t,
    pub pfnAppendMemoryCopyWithParameters: ze_pfnCommandListAppendMemoryCopyWithParameters_t,
    pub pfnAppendMemoryFillWithParameters: ze_pfnCommandListAppendMemoryFillWithParameters_t,
    pub pfnImmediateAppendCommandListsWithParameters:
        ze_pfnCommandListImmediateAppendCommandListsWithParameters_t,
    pub pfnGetFlags: ze_pfnCommandListGetFlags_t,
    pub pfnImmediateGetFlags: ze_pfnCommandListImmediateGetFlags_t,
    pub pfnImmediateGetMode: ze_pfnCommandListImmediateGetMode_t,
    pub pfnImmediateGetPriority: ze_pfnCommandListImmediateGetPriority_t,
    pub pfnBeginGraphCaptureExt: ze_pfnCommandListBeginGraphCaptureExt_t,
    pub pfnBeginCaptureIntoGraphExt: ze_pfnCommandListBeginCaptureIntoGraphExt_t,
    pub pfnIsGraphCaptureEnabledExt: ze_pfnCommandListIsGraphCaptureEnabledExt_t,
    pub pfnEndGraphCaptureExt: ze_pfnCommandListEndGraphCaptureExt_t,
    pub pfnGetGraphExt: ze_pfnCommandListGetGraphExt_t,
    pub pfnAppendGraphExt: ze_pfnCommandListAppendGraphExt_t,
    pub pfnAppendHostFunction: ze_pfnCommandListAppendHostFunction_t,
}
pub type ze_pfnGetCommandListProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_command_list_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListCreateCloneExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *mut ze_command_list_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListImmediateAppendCommandListsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut ze_command_list_handle_t,
        arg4: ze_event_handle_t,
        arg5: u32,
        arg6: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListGetNextCommandIdExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *const ze_mutable_command_id_exp_desc_t,
        arg3: *mut u64,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListUpdateMutableCommandsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *const ze_mutable_commands_exp_desc_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListUpdateMutableCommandSignalEventExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u64,
        arg3: ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListUpdateMutableCommandWaitEventsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u64,
        arg3: u32,
        arg4: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListGetNextCommandIdWithKernelsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: *const ze_mutable_command_id_exp_desc_t,
        arg3: u32,
        arg4: *mut ze_kernel_handle_t,
        arg5: *mut u64,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListUpdateMutableCommandKernelsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_list_handle_t,
        arg2: u32,
        arg3: *mut u64,
        arg4: *mut ze_kernel_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnCommandListIsMutableExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_command_list_handle_t, arg2: *mut ze_bool_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_command_list_exp_dditable_t {
    pub pfnCreateCloneExp: ze_pfnCommandListCreateCloneExp_t,
    pub pfnImmediateAppendCommandListsExp: ze_pfnCommandListImmediateAppendCommandListsExp_t,
    pub pfnGetNextCommandIdExp: ze_pfnCommandListGetNextCommandIdExp_t,
    pub pfnUpdateMutableCommandsExp: ze_pfnCommandListUpdateMutableCommandsExp_t,
    pub pfnUpdateMutableCommandSignalEventExp:
        ze_pfnCommandListUpdateMutableCommandSignalEventExp_t,
    pub pfnUpdateMutableCommandWaitEventsExp: ze_pfnCommandListUpdateMutableCommandWaitEventsExp_t,
    pub pfnGetNextCommandIdWithKernelsExp: ze_pfnCommandListGetNextCommandIdWithKernelsExp_t,
    pub pfnUpdateMutableCommandKernelsExp: ze_pfnCommandListUpdateMutableCommandKernelsExp_t,
    pub pfnIsMutableExp: ze_pfnCommandListIsMutableExp_t,
}
pub type ze_pfnGetCommandListExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_command_list_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnImageGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_device_handle_t,
        arg2: *const ze_image_desc_t,
        arg3: *mut ze_image_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnImageCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_image_desc_t,
        arg4: *mut ze_image_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnImageDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_image_handle_t) -> ze_result_t>;
pub type ze_pfnImageGetAllocPropertiesExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_image_handle_t,
        arg3: *mut ze_image_allocation_ext_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnImageViewCreateExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_image_desc_t,
        arg4: ze_image_handle_t,
        arg5: *mut ze_image_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_image_dditable_t {
    pub pfnGetProperties: ze_pfnImageGetProperties_t,
    pub pfnCreate: ze_pfnImageCreate_t,
    pub pfnDestroy: ze_pfnImageDestroy_t,
    pub pfnGetAllocPropertiesExt: ze_pfnImageGetAllocPropertiesExt_t,
    pub pfnViewCreateExt: ze_pfnImageViewCreateExt_t,
}
pub type ze_pfnGetImageProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_image_dditable_t) -> ze_result_t,
>;
pub type ze_pfnImageGetMemoryPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_image_handle_t,
        arg2: *mut ze_image_memory_properties_exp_t,
    ) -> ze_result_t,
>;
pub type ze_pfnImageViewCreateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_image_desc_t,
        arg4: ze_image_handle_t,
        arg5: *mut ze_image_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnImageGetDeviceOffsetExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_image_handle_t, arg2: *mut u64) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_image_exp_dditable_t {
    pub pfnGetMemoryPropertiesExp: ze_pfnImageGetMemoryPropertiesExp_t,
    pub pfnViewCreateExp: ze_pfnImageViewCreateExp_t,
    pub pfnGetDeviceOffsetExp: ze_pfnImageGetDeviceOffsetExp_t,
}
pub type ze_pfnGetImageExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_image_exp_dditable_t) -> ze_result_t,
>;
pub type ze_pfnMemAllocShared_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ze_device_mem_alloc_desc_t,
        arg3: *const ze_host_mem_alloc_desc_t,
        arg4: usize,
        arg5: usize,
        arg6: ze_device_handle_t,
        arg7: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnMemAllocDevice_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ze_device_mem_alloc_desc_t,
        arg3: usize,
        arg4: usize,
        arg5: ze_device_handle_t,
        arg6: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnMemAllocHost_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ze_host_mem_alloc_desc_t,
        arg3: usize,
        arg4: usize,
        arg5: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnMemFree_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_context_handle_t, arg2: *mut ::core::ffi::c_void) -> ze_result_t,
>;
pub type ze_pfnMemGetAllocProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ze_memory_allocation_properties_t,
        arg4: *mut ze_device_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnMemGetAddressRange_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut *mut ::core::ffi::c_void,
        arg4: *mut usize,
    ) -> ze_result_t,
>;
pub type ze_pfnMemGetIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ze_ipc_mem_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnMemOpenIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: ze_ipc_mem_handle_t,
        arg4: ze_ipc_memory_flags_t,
        arg5: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnMemCloseIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnMemFreeExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ze_memory_free_ext_desc_t,
        arg3: *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnMemPutIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_context_handle_t, arg2: ze_ipc_mem_handle_t) -> ze_result_t,
>;
pub type ze_pfnMemGetPitchFor2dImage_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: usize,
        arg4: usize,
        arg5: ::core::ffi::c_uint,
        arg6: *mut usize,
    ) -> ze_result_t,
>;
pub type ze_pfnMemGetIpcHandleWithProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ::core::ffi::c_void,
        arg4: *mut ze_ipc_mem_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_mem_dditable_t {
    pub pfnAllocShared: ze_pfnMemAllocShared_t,
    pub pfnAllocDevice: ze_pfnMemAllocDevice_t,
    pub pfnAllocHost: ze_pfnMemAllocHost_t,
    pub pfnFree: ze_pfnMemFree_t,
    pub pfnGetAllocProperties: ze_pfnMemGetAllocProperties_t,
    pub pfnGetAddressRange: ze_pfnMemGetAddressRange_t,
    pub pfnGetIpcHandle: ze_pfnMemGetIpcHandle_t,
    pub pfnOpenIpcHandle: ze_pfnMemOpenIpcHandle_t,
    pub pfnCloseIpcHandle: ze_pfnMemCloseIpcHandle_t,
    pub pfnFreeExt: ze_pfnMemFreeExt_t,
    pub pfnPutIpcHandle: ze_pfnMemPutIpcHandle_t,
    pub pfnGetPitchFor2dImage: ze_pfnMemGetPitchFor2dImage_t,
    pub pfnGetIpcHandleWithProperties: ze_pfnMemGetIpcHandleWithProperties_t,
}
pub type ze_pfnGetMemProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_mem_dditable_t) -> ze_result_t,
>;
pub type ze_pfnMemGetIpcHandleFromFileDescriptorExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: u64,
        arg3: *mut ze_ipc_mem_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnMemGetFileDescriptorFromIpcHandleExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_ipc_mem_handle_t,
        arg3: *mut u64,
    ) -> ze_result_t,
>;
pub type ze_pfnMemSetAtomicAccessAttributeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: ze_memory_atomic_attr_exp_flags_t,
    ) -> ze_result_t,
>;
pub type ze_pfnMemGetAtomicAccessAttributeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ::core::ffi::c_void,
        arg4: usize,
        arg5: *mut ze_memory_atomic_attr_exp_flags_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_mem_exp_dditable_t {
    pub pfnGetIpcHandleFromFileDescriptorExp: ze_pfnMemGetIpcHandleFromFileDescriptorExp_t,
    pub pfnGetFileDescriptorFromIpcHandleExp: ze_pfnMemGetFileDescriptorFromIpcHandleExp_t,
    pub pfnSetAtomicAccessAttributeExp: ze_pfnMemSetAtomicAccessAttributeExp_t,
    pub pfnGetAtomicAccessAttributeExp: ze_pfnMemGetAtomicAccessAttributeExp_t,
}
pub type ze_pfnGetMemExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_mem_exp_dditable_t) -> ze_result_t,
>;
pub type ze_pfnFenceCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_command_queue_handle_t,
        arg2: *const ze_fence_desc_t,
        arg3: *mut ze_fence_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFenceDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_fence_handle_t) -> ze_result_t>;
pub type ze_pfnFenceHostSynchronize_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_fence_handle_t, arg2: u64) -> ze_result_t>;
pub type ze_pfnFenceQueryStatus_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_fence_handle_t) -> ze_result_t>;
pub type ze_pfnFenceReset_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_fence_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_fence_dditable_t {
    pub pfnCreate: ze_pfnFenceCreate_t,
    pub pfnDestroy: ze_pfnFenceDestroy_t,
    pub pfnHostSynchronize: ze_pfnFenceHostSynchronize_t,
    pub pfnQueryStatus: ze_pfnFenceQueryStatus_t,
    pub pfnReset: ze_pfnFenceReset_t,
}
pub type ze_pfnGetFenceProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_fence_dditable_t) -> ze_result_t,
>;
pub type ze_pfnEventPoolCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ze_event_pool_desc_t,
        arg3: u32,
        arg4: *mut ze_device_handle_t,
        arg5: *mut ze_event_pool_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventPoolDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_pool_handle_t) -> ze_result_t>;
pub type ze_pfnEventPoolGetIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_pool_handle_t,
        arg2: *mut ze_ipc_event_pool_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventPoolOpenIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_ipc_event_pool_handle_t,
        arg3: *mut ze_event_pool_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventPoolCloseIpcHandle_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_pool_handle_t) -> ze_result_t>;
pub type ze_pfnEventPoolPutIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_ipc_event_pool_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventPoolGetContextHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_pool_handle_t,
        arg2: *mut ze_context_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventPoolGetFlags_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_pool_handle_t,
        arg2: *mut ze_event_pool_flags_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_event_pool_dditable_t {
    pub pfnCreate: ze_pfnEventPoolCreate_t,
    pub pfnDestroy: ze_pfnEventPoolDestroy_t,
    pub pfnGetIpcHandle: ze_pfnEventPoolGetIpcHandle_t,
    pub pfnOpenIpcHandle: ze_pfnEventPoolOpenIpcHandle_t,
    pub pfnCloseIpcHandle: ze_pfnEventPoolCloseIpcHandle_t,
    pub pfnPutIpcHandle: ze_pfnEventPoolPutIpcHandle_t,
    pub pfnGetContextHandle: ze_pfnEventPoolGetContextHandle_t,
    pub pfnGetFlags: ze_pfnEventPoolGetFlags_t,
}
pub type ze_pfnGetEventPoolProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_event_pool_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_pool_handle_t,
        arg2: *const ze_event_desc_t,
        arg3: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_handle_t) -> ze_result_t>;
pub type ze_pfnEventHostSignal_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_handle_t) -> ze_result_t>;
pub type ze_pfnEventHostSynchronize_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_handle_t, arg2: u64) -> ze_result_t>;
pub type ze_pfnEventQueryStatus_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_handle_t) -> ze_result_t>;
pub type ze_pfnEventHostReset_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_handle_t) -> ze_result_t>;
pub type ze_pfnEventQueryKernelTimestamp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_handle_t,
        arg2: *mut ze_kernel_timestamp_result_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventQueryKernelTimestampsExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut u32,
        arg4: *mut ze_event_query_kernel_timestamps_results_ext_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventGetEventPool_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_event_handle_t, arg2: *mut ze_event_pool_handle_t) -> ze_result_t,
>;
pub type ze_pfnEventGetSignalScope_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_event_handle_t, arg2: *mut ze_event_scope_flags_t) -> ze_result_t,
>;
pub type ze_pfnEventGetWaitScope_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_event_handle_t, arg2: *mut ze_event_scope_flags_t) -> ze_result_t,
>;
pub type ze_pfnEventCounterBasedCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_event_counter_based_desc_t,
        arg4: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventCounterBasedGetIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_handle_t,
        arg2: *mut ze_ipc_event_counter_based_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventCounterBasedOpenIpcHandle_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_ipc_event_counter_based_handle_t,
        arg3: *mut ze_event_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnEventCounterBasedCloseIpcHandle_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_event_handle_t) -> ze_result_t>;
pub type ze_pfnEventCounterBasedGetDeviceAddress_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_event_handle_t, arg2: *mut u64, arg3: *mut u64) -> ze_result_t,
>;
pub type ze_pfnEventGetCounterBasedFlags_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_handle_t,
        arg2: *mut ze_event_counter_based_flags_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_event_dditable_t {
    pub pfnCreate: ze_pfnEventCreate_t,
    pub pfnDestroy: ze_pfnEventDestroy_t,
    pub pfnHostSignal: ze_pfnEventHostSignal_t,
    pub pfnHostSynchronize: ze_pfnEventHostSynchronize_t,
    pub pfnQueryStatus: ze_pfnEventQueryStatus_t,
    pub pfnHostReset: ze_pfnEventHostReset_t,
    pub pfnQueryKernelTimestamp: ze_pfnEventQueryKernelTimestamp_t,
    pub pfnQueryKernelTimestampsExt: ze_pfnEventQueryKernelTimestampsExt_t,
    pub pfnGetEventPool: ze_pfnEventGetEventPool_t,
    pub pfnGetSignalScope: ze_pfnEventGetSignalScope_t,
    pub pfnGetWaitScope: ze_pfnEventGetWaitScope_t,
    pub pfnCounterBasedCreate: ze_pfnEventCounterBasedCreate_t,
    pub pfnCounterBasedGetIpcHandle: ze_pfnEventCounterBasedGetIpcHandle_t,
    pub pfnCounterBasedOpenIpcHandle: ze_pfnEventCounterBasedOpenIpcHandle_t,
    pub pfnCounterBasedCloseIpcHandle: ze_pfnEventCounterBasedCloseIpcHandle_t,
    pub pfnCounterBasedGetDeviceAddress: ze_pfnEventCounterBasedGetDeviceAddress_t,
    pub pfnGetCounterBasedFlags: ze_pfnEventGetCounterBasedFlags_t,
}
pub type ze_pfnGetEventProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_event_dditable_t) -> ze_result_t,
>;
pub type ze_pfnEventQueryTimestampsExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_event_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut u32,
        arg4: *mut ze_kernel_timestamp_result_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_event_exp_dditable_t {
    pub pfnQueryTimestampsExp: ze_pfnEventQueryTimestampsExp_t,
}
pub type ze_pfnGetEventExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_event_exp_dditable_t) -> ze_result_t,
>;
pub type ze_pfnModuleCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_module_desc_t,
        arg4: *mut ze_module_handle_t,
        arg5: *mut ze_module_build_log_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnModuleDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_module_handle_t) -> ze_result_t>;
pub type ze_pfnModuleDynamicLink_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: u32,
        arg2: *mut ze_module_handle_t,
        arg3: *mut ze_module_build_log_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnModuleGetNativeBinary_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_module_handle_t, arg2: *mut usize, arg3: *mut u8) -> ze_result_t,
>;
pub type ze_pfnModuleGetGlobalPointer_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_module_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut usize,
        arg4: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnModuleGetKernelNames_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_module_handle_t,
        arg2: *mut u32,
        arg3: *mut *const ::core::ffi::c_char,
    ) -> ze_result_t,
>;
pub type ze_pfnModuleGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_module_handle_t,
        arg2: *mut ze_module_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnModuleGetFunctionPointer_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_module_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnModuleInspectLinkageExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: *mut ze_linkage_inspection_ext_desc_t,
        arg2: u32,
        arg3: *mut ze_module_handle_t,
        arg4: *mut ze_module_build_log_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_module_dditable_t {
    pub pfnCreate: ze_pfnModuleCreate_t,
    pub pfnDestroy: ze_pfnModuleDestroy_t,
    pub pfnDynamicLink: ze_pfnModuleDynamicLink_t,
    pub pfnGetNativeBinary: ze_pfnModuleGetNativeBinary_t,
    pub pfnGetGlobalPointer: ze_pfnModuleGetGlobalPointer_t,
    pub pfnGetKernelNames: ze_pfnModuleGetKernelNames_t,
    pub pfnGetProperties: ze_pfnModuleGetProperties_t,
    pub pfnGetFunctionPointer: ze_pfnModuleGetFunctionPointer_t,
    pub pfnInspectLinkageExt: ze_pfnModuleInspectLinkageExt_t,
}
pub type ze_pfnGetModuleProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_module_dditable_t) -> ze_result_t,
>;
pub type ze_pfnModuleBuildLogDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_module_build_log_handle_t) -> ze_result_t>;
pub type ze_pfnModuleBuildLogGetString_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_module_build_log_handle_t,
        arg2: *mut usize,
        arg3: *mut ::core::ffi::c_char,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_module_build_log_dditable_t {
    pub pfnDestroy: ze_pfnModuleBuildLogDestroy_t,
    pub pfnGetString: ze_pfnModuleBuildLogGetString_t,
}
pub type ze_pfnGetModuleBuildLogProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_module_build_log_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_module_handle_t,
        arg2: *const ze_kernel_desc_t,
        arg3: *mut ze_kernel_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_kernel_handle_t) -> ze_result_t>;
pub type ze_pfnKernelSetCacheConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_kernel_handle_t, arg2: ze_cache_config_flags_t) -> ze_result_t,
>;
pub type ze_pfnKernelSetGroupSize_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_kernel_handle_t, arg2: u32, arg3: u32, arg4: u32) -> ze_result_t,
>;
pub type ze_pfnKernelSuggestGroupSize_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: u32,
        arg3: u32,
        arg4: u32,
        arg5: *mut u32,
        arg6: *mut u32,
        arg7: *mut u32,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelSuggestMaxCooperativeGroupCount_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_kernel_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type ze_pfnKernelSetArgumentValue_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: u32,
        arg3: usize,
        arg4: *const ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelSetIndirectAccess_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: ze_kernel_indirect_access_flags_t,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelGetIndirectAccess_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: *mut ze_kernel_indirect_access_flags_t,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelGetSourceAttributes_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: *mut u32,
        arg3: *mut *mut ::core::ffi::c_char,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: *mut ze_kernel_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelGetName_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: *mut usize,
        arg3: *mut ::core::ffi::c_char,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_kernel_dditable_t {
    pub pfnCreate: ze_pfnKernelCreate_t,
    pub pfnDestroy: ze_pfnKernelDestroy_t,
    pub pfnSetCacheConfig: ze_pfnKernelSetCacheConfig_t,
    pub pfnSetGroupSize: ze_pfnKernelSetGroupSize_t,
    pub pfnSuggestGroupSize: ze_pfnKernelSuggestGroupSize_t,
    pub pfnSuggestMaxCooperativeGroupCount: ze_pfnKernelSuggestMaxCooperativeGroupCount_t,
    pub pfnSetArgumentValue: ze_pfnKernelSetArgumentValue_t,
    pub pfnSetIndirectAccess: ze_pfnKernelSetIndirectAccess_t,
    pub pfnGetIndirectAccess: ze_pfnKernelGetIndirectAccess_t,
    pub pfnGetSourceAttributes: ze_pfnKernelGetSourceAttributes_t,
    pub pfnGetProperties: ze_pfnKernelGetProperties_t,
    pub pfnGetName: ze_pfnKernelGetName_t,
}
pub type ze_pfnGetKernelProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_kernel_dditable_t) -> ze_result_t,
>;
pub type ze_pfnKernelSetGlobalOffsetExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_kernel_handle_t, arg2: u32, arg3: u32, arg4: u32) -> ze_result_t,
>;
pub type ze_pfnKernelSchedulingHintExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: *mut ze_scheduling_hint_exp_desc_t,
    ) -> ze_result_t,
>;
pub type ze_pfnKernelGetBinaryExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_kernel_handle_t, arg2: *mut usize, arg3: *mut u8) -> ze_result_t,
>;
pub type ze_pfnKernelGetAllocationPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_kernel_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_kernel_allocation_exp_properties_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_kernel_exp_dditable_t {
    pub pfnSetGlobalOffsetExp: ze_pfnKernelSetGlobalOffsetExp_t,
    pub pfnSchedulingHintExp: ze_pfnKernelSchedulingHintExp_t,
    pub pfnGetBinaryExp: ze_pfnKernelGetBinaryExp_t,
    pub pfnGetAllocationPropertiesExp: ze_pfnKernelGetAllocationPropertiesExp_t,
}
pub type ze_pfnGetKernelExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_kernel_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnSamplerCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *const ze_sampler_desc_t,
        arg4: *mut ze_sampler_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnSamplerDestroy_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_sampler_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_sampler_dditable_t {
    pub pfnCreate: ze_pfnSamplerCreate_t,
    pub pfnDestroy: ze_pfnSamplerDestroy_t,
}
pub type ze_pfnGetSamplerProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_sampler_dditable_t) -> ze_result_t,
>;
pub type ze_pfnPhysicalMemCreate_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: *mut ze_physical_mem_desc_t,
        arg4: *mut ze_physical_mem_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnPhysicalMemDestroy_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_context_handle_t, arg2: ze_physical_mem_handle_t) -> ze_result_t,
>;
pub type ze_pfnPhysicalMemGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_physical_mem_handle_t,
        arg3: *mut ze_physical_mem_properties_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_physical_mem_dditable_t {
    pub pfnCreate: ze_pfnPhysicalMemCreate_t,
    pub pfnDestroy: ze_pfnPhysicalMemDestroy_t,
    pub pfnGetProperties: ze_pfnPhysicalMemGetProperties_t,
}
pub type ze_pfnGetPhysicalMemProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_physical_mem_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemReserve_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemFree_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemQueryPageSize_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: ze_device_handle_t,
        arg3: usize,
        arg4: *mut usize,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemMap_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ze_physical_mem_handle_t,
        arg5: usize,
        arg6: ze_memory_access_attribute_t,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemUnmap_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemSetAccessAttribute_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: ze_memory_access_attribute_t,
    ) -> ze_result_t,
>;
pub type ze_pfnVirtualMemGetAccessAttribute_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: usize,
        arg4: *mut ze_memory_access_attribute_t,
        arg5: *mut usize,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_virtual_mem_dditable_t {
    pub pfnReserve: ze_pfnVirtualMemReserve_t,
    pub pfnFree: ze_pfnVirtualMemFree_t,
    pub pfnQueryPageSize: ze_pfnVirtualMemQueryPageSize_t,
    pub pfnMap: ze_pfnVirtualMemMap_t,
    pub pfnUnmap: ze_pfnVirtualMemUnmap_t,
    pub pfnSetAccessAttribute: ze_pfnVirtualMemSetAccessAttribute_t,
    pub pfnGetAccessAttribute: ze_pfnVirtualMemGetAccessAttribute_t,
}
pub type ze_pfnGetVirtualMemProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_virtual_mem_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricVertexGetExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_fabric_vertex_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricVertexGetSubVerticesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_fabric_vertex_handle_t,
        arg2: *mut u32,
        arg3: *mut ze_fabric_vertex_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricVertexGetPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_fabric_vertex_handle_t,
        arg2: *mut ze_fabric_vertex_exp_properties_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricVertexGetDeviceExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_fabric_vertex_handle_t,
        arg2: *mut ze_device_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_fabric_vertex_exp_dditable_t {
    pub pfnGetExp: ze_pfnFabricVertexGetExp_t,
    pub pfnGetSubVerticesExp: ze_pfnFabricVertexGetSubVerticesExp_t,
    pub pfnGetPropertiesExp: ze_pfnFabricVertexGetPropertiesExp_t,
    pub pfnGetDeviceExp: ze_pfnFabricVertexGetDeviceExp_t,
}
pub type ze_pfnGetFabricVertexExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_fabric_vertex_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricEdgeGetExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_fabric_vertex_handle_t,
        arg2: ze_fabric_vertex_handle_t,
        arg3: *mut u32,
        arg4: *mut ze_fabric_edge_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricEdgeGetVerticesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_fabric_edge_handle_t,
        arg2: *mut ze_fabric_vertex_handle_t,
        arg3: *mut ze_fabric_vertex_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnFabricEdgeGetPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_fabric_edge_handle_t,
        arg2: *mut ze_fabric_edge_exp_properties_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_fabric_edge_exp_dditable_t {
    pub pfnGetExp: ze_pfnFabricEdgeGetExp_t,
    pub pfnGetVerticesExp: ze_pfnFabricEdgeGetVerticesExp_t,
    pub pfnGetPropertiesExp: ze_pfnFabricEdgeGetPropertiesExp_t,
}
pub type ze_pfnGetFabricEdgeExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_fabric_edge_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type ze_pfnGraphCreateExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_context_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ze_graph_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnGraphGetPrimaryCommandListExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_graph_handle_t,
        arg2: *mut ze_command_list_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnGraphSetDestructionCallbackExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_graph_handle_t,
        arg2: zex_mem_graph_free_callback_fn_t,
        arg3: *mut ::core::ffi::c_void,
        arg4: *const ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnGraphInstantiateExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_graph_handle_t,
        arg2: *const ::core::ffi::c_void,
        arg3: *mut ze_executable_graph_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnGraphIsEmptyExt_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_graph_handle_t) -> ze_result_t>;
pub type ze_pfnGraphDumpContentsExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_graph_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *const ::core::ffi::c_void,
    ) -> ze_result_t,
>;
pub type ze_pfnGraphDestroyExt_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_graph_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_graph_dditable_t {
    pub pfnCreateExt: ze_pfnGraphCreateExt_t,
    pub pfnGetPrimaryCommandListExt: ze_pfnGraphGetPrimaryCommandListExt_t,
    pub pfnSetDestructionCallbackExt: ze_pfnGraphSetDestructionCallbackExt_t,
    pub pfnInstantiateExt: ze_pfnGraphInstantiateExt_t,
    pub pfnIsEmptyExt: ze_pfnGraphIsEmptyExt_t,
    pub pfnDumpContentsExt: ze_pfnGraphDumpContentsExt_t,
    pub pfnDestroyExt: ze_pfnGraphDestroyExt_t,
}
pub type ze_pfnGetGraphProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut ze_graph_dditable_t) -> ze_result_t,
>;
pub type ze_pfnExecutableGraphGetSourceGraphExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_executable_graph_handle_t,
        arg2: *mut ze_graph_handle_t,
    ) -> ze_result_t,
>;
pub type ze_pfnExecutableGraphDestroyExt_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: ze_executable_graph_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_executable_graph_dditable_t {
    pub pfnGetSourceGraphExt: ze_pfnExecutableGraphGetSourceGraphExt_t,
    pub pfnDestroyExt: ze_pfnExecutableGraphDestroyExt_t,
}
pub type ze_pfnGetExecutableGraphProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut ze_executable_graph_dditable_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ze_dditable_t {
    pub RTASBuilder: ze_rtas_builder_dditable_t,
    pub RTASBuilderExp: ze_rtas_builder_exp_dditable_t,
    pub RTASParallelOperation: ze_rtas_parallel_operation_dditable_t,
    pub RTASParallelOperationExp: ze_rtas_parallel_operation_exp_dditable_t,
    pub Global: ze_global_dditable_t,
    pub Driver: ze_driver_dditable_t,
    pub DriverExp: ze_driver_exp_dditable_t,
    pub Device: ze_device_dditable_t,
    pub DeviceExp: ze_device_exp_dditable_t,
    pub Context: ze_context_dditable_t,
    pub CommandQueue: ze_command_queue_dditable_t,
    pub CommandList: ze_command_list_dditable_t,
    pub CommandListExp: ze_command_list_exp_dditable_t,
    pub Image: ze_image_dditable_t,
    pub ImageExp: ze_image_exp_dditable_t,
    pub Mem: ze_mem_dditable_t,
    pub MemExp: ze_mem_exp_dditable_t,
    pub Fence: ze_fence_dditable_t,
    pub EventPool: ze_event_pool_dditable_t,
    pub Event: ze_event_dditable_t,
    pub EventExp: ze_event_exp_dditable_t,
    pub Module: ze_module_dditable_t,
    pub ModuleBuildLog: ze_module_build_log_dditable_t,
    pub Kernel: ze_kernel_dditable_t,
    pub KernelExp: ze_kernel_exp_dditable_t,
    pub Sampler: ze_sampler_dditable_t,
    pub PhysicalMem: ze_physical_mem_dditable_t,
    pub VirtualMem: ze_virtual_mem_dditable_t,
    pub FabricVertexExp: ze_fabric_vertex_exp_dditable_t,
    pub FabricEdgeExp: ze_fabric_edge_exp_dditable_t,
    pub Graph: ze_graph_dditable_t,
    pub ExecutableGraph: ze_executable_graph_dditable_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_dditable_driver_t {
    pub version: ze_api_version_t,
    pub isValidFlag: u8,
    pub RTASBuilder: *mut ze_rtas_builder_dditable_t,
    pub RTASBuilderExp: *mut ze_rtas_builder_exp_dditable_t,
    pub RTASParallelOperation: *mut ze_rtas_parallel_operation_dditable_t,
    pub RTASParallelOperationExp: *mut ze_rtas_parallel_operation_exp_dditable_t,
    pub Global: *mut ze_global_dditable_t,
    pub Driver: *mut ze_driver_dditable_t,
    pub DriverExp: *mut ze_driver_exp_dditable_t,
    pub Device: *mut ze_device_dditable_t,
    pub DeviceExp: *mut ze_device_exp_dditable_t,
    pub Context: *mut ze_context_dditable_t,
    pub CommandQueue: *mut ze_command_queue_dditable_t,
    pub CommandList: *mut ze_command_list_dditable_t,
    pub CommandListExp: *mut ze_command_list_exp_dditable_t,
    pub Image: *mut ze_image_dditable_t,
    pub ImageExp: *mut ze_image_exp_dditable_t,
    pub Mem: *mut ze_mem_dditable_t,
    pub MemExp: *mut ze_mem_exp_dditable_t,
    pub Fence: *mut ze_fence_dditable_t,
    pub EventPool: *mut ze_event_pool_dditable_t,
    pub Event: *mut ze_event_dditable_t,
    pub EventExp: *mut ze_event_exp_dditable_t,
    pub Module: *mut ze_module_dditable_t,
    pub ModuleBuildLog: *mut ze_module_build_log_dditable_t,
    pub Kernel: *mut ze_kernel_dditable_t,
    pub KernelExp: *mut ze_kernel_exp_dditable_t,
    pub Sampler: *mut ze_sampler_dditable_t,
    pub PhysicalMem: *mut ze_physical_mem_dditable_t,
    pub VirtualMem: *mut ze_virtual_mem_dditable_t,
    pub FabricVertexExp: *mut ze_fabric_vertex_exp_dditable_t,
    pub FabricEdgeExp: *mut ze_fabric_edge_exp_dditable_t,
    pub Graph: *mut ze_graph_dditable_t,
    pub ExecutableGraph: *mut ze_executable_graph_dditable_t,
}
impl Default for ze_dditable_driver_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zes_driver_handle_t = ze_driver_handle_t;
pub type zes_device_handle_t = ze_device_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_sched_handle_t {
    _unused: [u8; 0],
}
pub type zes_sched_handle_t = *mut _zes_sched_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_perf_handle_t {
    _unused: [u8; 0],
}
pub type zes_perf_handle_t = *mut _zes_perf_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_pwr_handle_t {
    _unused: [u8; 0],
}
pub type zes_pwr_handle_t = *mut _zes_pwr_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_freq_handle_t {
    _unused: [u8; 0],
}
pub type zes_freq_handle_t = *mut _zes_freq_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_engine_handle_t {
    _unused: [u8; 0],
}
pub type zes_engine_handle_t = *mut _zes_engine_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_standby_handle_t {
    _unused: [u8; 0],
}
pub type zes_standby_handle_t = *mut _zes_standby_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_firmware_handle_t {
    _unused: [u8; 0],
}
pub type zes_firmware_handle_t = *mut _zes_firmware_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_mem_handle_t {
    _unused: [u8; 0],
}
pub type zes_mem_handle_t = *mut _zes_mem_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_fabric_port_handle_t {
    _unused: [u8; 0],
}
pub type zes_fabric_port_handle_t = *mut _zes_fabric_port_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_temp_handle_t {
    _unused: [u8; 0],
}
pub type zes_temp_handle_t = *mut _zes_temp_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_psu_handle_t {
    _unused: [u8; 0],
}
pub type zes_psu_handle_t = *mut _zes_psu_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_fan_handle_t {
    _unused: [u8; 0],
}
pub type zes_fan_handle_t = *mut _zes_fan_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_led_handle_t {
    _unused: [u8; 0],
}
pub type zes_led_handle_t = *mut _zes_led_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_ras_handle_t {
    _unused: [u8; 0],
}
pub type zes_ras_handle_t = *mut _zes_ras_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_diag_handle_t {
    _unused: [u8; 0],
}
pub type zes_diag_handle_t = *mut _zes_diag_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_overclock_handle_t {
    _unused: [u8; 0],
}
pub type zes_overclock_handle_t = *mut _zes_overclock_handle_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct _zes_vf_handle_t {
    _unused: [u8; 0],
}
pub type zes_vf_handle_t = *mut _zes_vf_handle_t;
pub const ZES_STRUCTURE_TYPE_DEVICE_PROPERTIES: zes_structure_type_t = zes_structure_type_t(1);
pub const ZES_STRUCTURE_TYPE_PCI_PROPERTIES: zes_structure_type_t = zes_structure_type_t(2);
pub const ZES_STRUCTURE_TYPE_PCI_BAR_PROPERTIES: zes_structure_type_t = zes_structure_type_t(3);
pub const ZES_STRUCTURE_TYPE_DIAG_PROPERTIES: zes_structure_type_t = zes_structure_type_t(4);
pub const ZES_STRUCTURE_TYPE_ENGINE_PROPERTIES: zes_structure_type_t = zes_structure_type_t(5);
pub const ZES_STRUCTURE_TYPE_FABRIC_PORT_PROPERTIES: zes_structure_type_t = zes_structure_type_t(6);
pub const ZES_STRUCTURE_TYPE_FAN_PROPERTIES: zes_structure_type_t = zes_structure_type_t(7);
pub const ZES_STRUCTURE_TYPE_FIRMWARE_PROPERTIES: zes_structure_type_t = zes_structure_type_t(8);
pub const ZES_STRUCTURE_TYPE_FREQ_PROPERTIES: zes_structure_type_t = zes_structure_type_t(9);
pub const ZES_STRUCTURE_TYPE_LED_PROPERTIES: zes_structure_type_t = zes_structure_type_t(10);
pub const ZES_STRUCTURE_TYPE_MEM_PROPERTIES: zes_structure_type_t = zes_structure_type_t(11);
pub const ZES_STRUCTURE_TYPE_PERF_PROPERTIES: zes_structure_type_t = zes_structure_type_t(12);
pub const ZES_STRUCTURE_TYPE_POWER_PROPERTIES: zes_structure_type_t = zes_structure_type_t(13);
pub const ZES_STRUCTURE_TYPE_PSU_PROPERTIES: zes_structure_type_t = zes_structure_type_t(14);
pub const ZES_STRUCTURE_TYPE_RAS_PROPERTIES: zes_structure_type_t = zes_structure_type_t(15);
pub const ZES_STRUCTURE_TYPE_SCHED_PROPERTIES: zes_structure_type_t = zes_structure_type_t(16);
pub const ZES_STRUCTURE_TYPE_SCHED_TIMEOUT_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(17);
pub const ZES_STRUCTURE_TYPE_SCHED_TIMESLICE_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(18);
pub const ZES_STRUCTURE_TYPE_STANDBY_PROPERTIES: zes_structure_type_t = zes_structure_type_t(19);
pub const ZES_STRUCTURE_TYPE_TEMP_PROPERTIES: zes_structure_type_t = zes_structure_type_t(20);
pub const ZES_STRUCTURE_TYPE_DEVICE_STATE: zes_structure_type_t = zes_structure_type_t(21);
pub const ZES_STRUCTURE_TYPE_PROCESS_STATE: zes_structure_type_t = zes_structure_type_t(22);
pub const ZES_STRUCTURE_TYPE_PCI_STATE: zes_structure_type_t = zes_structure_type_t(23);
pub const ZES_STRUCTURE_TYPE_FABRIC_PORT_CONFIG: zes_structure_type_t = zes_structure_type_t(24);
pub const ZES_STRUCTURE_TYPE_FABRIC_PORT_STATE: zes_structure_type_t = zes_structure_type_t(25);
pub const ZES_STRUCTURE_TYPE_FAN_CONFIG: zes_structure_type_t = zes_structure_type_t(26);
pub const ZES_STRUCTURE_TYPE_FREQ_STATE: zes_structure_type_t = zes_structure_type_t(27);
pub const ZES_STRUCTURE_TYPE_OC_CAPABILITIES: zes_structure_type_t = zes_structure_type_t(28);
pub const ZES_STRUCTURE_TYPE_LED_STATE: zes_structure_type_t = zes_structure_type_t(29);
pub const ZES_STRUCTURE_TYPE_MEM_STATE: zes_structure_type_t = zes_structure_type_t(30);
pub const ZES_STRUCTURE_TYPE_PSU_STATE: zes_structure_type_t = zes_structure_type_t(31);
pub const ZES_STRUCTURE_TYPE_BASE_STATE: zes_structure_type_t = zes_structure_type_t(32);
pub const ZES_STRUCTURE_TYPE_RAS_CONFIG: zes_structure_type_t = zes_structure_type_t(33);
pub const ZES_STRUCTURE_TYPE_RAS_STATE: zes_structure_type_t = zes_structure_type_t(34);
pub const ZES_STRUCTURE_TYPE_TEMP_CONFIG: zes_structure_type_t = zes_structure_type_t(35);
pub const ZES_STRUCTURE_TYPE_PCI_BAR_PROPERTIES_1_2: zes_structure_type_t =
    zes_structure_type_t(36);
pub const ZES_STRUCTURE_TYPE_DEVICE_ECC_DESC: zes_structure_type_t = zes_structure_type_t(37);
pub const ZES_STRUCTURE_TYPE_DEVICE_ECC_PROPERTIES: zes_structure_type_t = zes_structure_type_t(38);
pub const ZES_STRUCTURE_TYPE_POWER_LIMIT_EXT_DESC: zes_structure_type_t = zes_structure_type_t(39);
pub const ZES_STRUCTURE_TYPE_POWER_EXT_PROPERTIES: zes_structure_type_t = zes_structure_type_t(40);
pub const ZES_STRUCTURE_TYPE_OVERCLOCK_PROPERTIES: zes_structure_type_t = zes_structure_type_t(41);
pub const ZES_STRUCTURE_TYPE_FABRIC_PORT_ERROR_COUNTERS: zes_structure_type_t =
    zes_structure_type_t(42);
pub const ZES_STRUCTURE_TYPE_ENGINE_EXT_PROPERTIES: zes_structure_type_t = zes_structure_type_t(43);
pub const ZES_STRUCTURE_TYPE_RESET_PROPERTIES: zes_structure_type_t = zes_structure_type_t(44);
pub const ZES_STRUCTURE_TYPE_DEVICE_EXT_PROPERTIES: zes_structure_type_t = zes_structure_type_t(45);
pub const ZES_STRUCTURE_TYPE_DEVICE_UUID: zes_structure_type_t = zes_structure_type_t(46);
pub const ZES_STRUCTURE_TYPE_POWER_DOMAIN_EXP_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(131073);
pub const ZES_STRUCTURE_TYPE_MEM_BANDWIDTH_COUNTER_BITS_EXP_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(131074);
pub const ZES_STRUCTURE_TYPE_MEMORY_PAGE_OFFLINE_STATE_EXP: zes_structure_type_t =
    zes_structure_type_t(131075);
pub const ZES_STRUCTURE_TYPE_SUBDEVICE_EXP_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(131076);
pub const ZES_STRUCTURE_TYPE_VF_EXP_PROPERTIES: zes_structure_type_t = zes_structure_type_t(131077);
pub const ZES_STRUCTURE_TYPE_VF_UTIL_MEM_EXP: zes_structure_type_t = zes_structure_type_t(131078);
pub const ZES_STRUCTURE_TYPE_VF_UTIL_ENGINE_EXP: zes_structure_type_t =
    zes_structure_type_t(131079);
pub const ZES_STRUCTURE_TYPE_VF_EXP_CAPABILITIES: zes_structure_type_t =
    zes_structure_type_t(131080);
pub const ZES_STRUCTURE_TYPE_VF_UTIL_MEM_EXP2: zes_structure_type_t = zes_structure_type_t(131081);
pub const ZES_STRUCTURE_TYPE_VF_UTIL_ENGINE_EXP2: zes_structure_type_t =
    zes_structure_type_t(131088);
pub const ZES_STRUCTURE_TYPE_VF_EXP2_CAPABILITIES: zes_structure_type_t =
    zes_structure_type_t(131089);
pub const ZES_STRUCTURE_TYPE_DEVICE_ECC_DEFAULT_PROPERTIES_EXT: zes_structure_type_t =
    zes_structure_type_t(131090);
pub const ZES_STRUCTURE_TYPE_PCI_LINK_SPEED_DOWNGRADE_EXT_STATE: zes_structure_type_t =
    zes_structure_type_t(131091);
pub const ZES_STRUCTURE_TYPE_PCI_LINK_SPEED_DOWNGRADE_EXT_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(131092);
pub const ZES_STRUCTURE_TYPE_RAS_STATE_EXP2: zes_structure_type_t = zes_structure_type_t(131093);
pub const ZES_STRUCTURE_TYPE_RAS_CONFIG_EXP: zes_structure_type_t = zes_structure_type_t(131094);
pub const ZES_STRUCTURE_TYPE_OEM_SERIAL_ID_EXT_PROPERTIES: zes_structure_type_t =
    zes_structure_type_t(131095);
pub const ZES_STRUCTURE_TYPE_DEVICE_EXT_STATE: zes_structure_type_t = zes_structure_type_t(131096);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_structure_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_base_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
}
impl Default for zes_base_properties_t {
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
pub struct zes_base_desc_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for zes_base_desc_t {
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
pub struct zes_base_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for zes_base_state_t {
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
pub struct zes_base_config_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for zes_base_config_t {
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
pub struct zes_base_capability_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
}
impl Default for zes_base_capability_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zes_init_flags_t = u32;
pub const ZES_INIT_FLAG_PLACEHOLDER: zes_init_flag_t = 1;
pub type zes_init_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_driver_extension_properties_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub version: u32,
}
impl Default for zes_driver_extension_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zes_engine_type_flags_t = u32;
pub const ZES_ENGINE_TYPE_FLAG_OTHER: zes_engine_type_flag_t = 1;
pub const ZES_ENGINE_TYPE_FLAG_COMPUTE: zes_engine_type_flag_t = 2;
pub const ZES_ENGINE_TYPE_FLAG_3D: zes_engine_type_flag_t = 4;
pub const ZES_ENGINE_TYPE_FLAG_MEDIA: zes_engine_type_flag_t = 8;
pub const ZES_ENGINE_TYPE_FLAG_DMA: zes_engine_type_flag_t = 16;
pub const ZES_ENGINE_TYPE_FLAG_RENDER: zes_engine_type_flag_t = 32;
pub type zes_engine_type_flag_t = ::core::ffi::c_uint;
pub const ZES_REPAIR_STATUS_UNSUPPORTED: zes_repair_status_t = zes_repair_status_t(0);
pub const ZES_REPAIR_STATUS_NOT_PERFORMED: zes_repair_status_t = zes_repair_status_t(1);
pub const ZES_REPAIR_STATUS_PERFORMED: zes_repair_status_t = zes_repair_status_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_repair_status_t(pub ::core::ffi::c_uint);
pub type zes_reset_reason_flags_t = u32;
pub const ZES_RESET_REASON_FLAG_WEDGED: zes_reset_reason_flag_t = 1;
pub const ZES_RESET_REASON_FLAG_REPAIR: zes_reset_reason_flag_t = 2;
pub type zes_reset_reason_flag_t = ::core::ffi::c_uint;
pub const ZES_RESET_TYPE_WARM: zes_reset_type_t = zes_reset_type_t(0);
pub const ZES_RESET_TYPE_COLD: zes_reset_type_t = zes_reset_type_t(1);
pub const ZES_RESET_TYPE_FLR: zes_reset_type_t = zes_reset_type_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_reset_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_device_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub reset: zes_reset_reason_flags_t,
    pub repaired: zes_repair_status_t,
}
impl Default for zes_device_state_t {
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
pub struct zes_reset_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub force: ze_bool_t,
    pub resetType: zes_reset_type_t,
}
impl Default for zes_reset_properties_t {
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
pub struct zes_uuid_t {
    pub id: [u8; 16usize],
}
pub const ZES_DEVICE_TYPE_GPU: zes_device_type_t = zes_device_type_t(1);
pub const ZES_DEVICE_TYPE_CPU: zes_device_type_t = zes_device_type_t(2);
pub const ZES_DEVICE_TYPE_FPGA: zes_device_type_t = zes_device_type_t(3);
pub const ZES_DEVICE_TYPE_MCA: zes_device_type_t = zes_device_type_t(4);
pub const ZES_DEVICE_TYPE_VPU: zes_device_type_t = zes_device_type_t(5);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_device_type_t(pub ::core::ffi::c_uint);
pub type zes_device_property_flags_t = u32;
pub const ZES_DEVICE_PROPERTY_FLAG_INTEGRATED: zes_device_property_flag_t = 1;
pub const ZES_DEVICE_PROPERTY_FLAG_SUBDEVICE: zes_device_property_flag_t = 2;
pub const ZES_DEVICE_PROPERTY_FLAG_ECC: zes_device_property_flag_t = 4;
pub const ZES_DEVICE_PROPERTY_FLAG_ONDEMANDPAGING: zes_device_property_flag_t = 8;
pub type zes_device_property_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_device_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub core: ze_device_properties_t,
    pub numSubdevices: u32,
    pub serialNumber: [::core::ffi::c_char; 64usize],
    pub boardNumber: [::core::ffi::c_char; 64usize],
    pub brandName: [::core::ffi::c_char; 64usize],
    pub modelName: [::core::ffi::c_char; 64usize],
    pub vendorName: [::core::ffi::c_char; 64usize],
    pub driverVersion: [::core::ffi::c_char; 64usize],
}
impl Default for zes_device_properties_t {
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
pub struct zes_device_ext_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub uuid: zes_uuid_t,
    pub type_: zes_device_type_t,
    pub flags: zes_device_property_flags_t,
}
impl Default for zes_device_ext_properties_t {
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
pub struct zes_process_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub processId: u32,
    pub memSize: u64,
    pub sharedSize: u64,
    pub engines: zes_engine_type_flags_t,
}
impl Default for zes_process_state_t {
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
pub struct zes_pci_address_t {
    pub domain: u32,
    pub bus: u32,
    pub device: u32,
    pub function: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_pci_speed_t {
    pub gen_: i32,
    pub width: i32,
    pub maxBandwidth: i64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_pci_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub address: zes_pci_address_t,
    pub maxSpeed: zes_pci_speed_t,
    pub haveBandwidthCounters: ze_bool_t,
    pub havePacketCounters: ze_bool_t,
    pub haveReplayCounters: ze_bool_t,
}
impl Default for zes_pci_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_PCI_LINK_STATUS_UNKNOWN: zes_pci_link_status_t = zes_pci_link_status_t(0);
pub const ZES_PCI_LINK_STATUS_GOOD: zes_pci_link_status_t = zes_pci_link_status_t(1);
pub const ZES_PCI_LINK_STATUS_QUALITY_ISSUES: zes_pci_link_status_t = zes_pci_link_status_t(2);
pub const ZES_PCI_LINK_STATUS_STABILITY_ISSUES: zes_pci_link_status_t = zes_pci_link_status_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_pci_link_status_t(pub ::core::ffi::c_uint);
pub type zes_pci_link_qual_issue_flags_t = u32;
pub const ZES_PCI_LINK_QUAL_ISSUE_FLAG_REPLAYS: zes_pci_link_qual_issue_flag_t = 1;
pub const ZES_PCI_LINK_QUAL_ISSUE_FLAG_SPEED: zes_pci_link_qual_issue_flag_t = 2;
pub type zes_pci_link_qual_issue_flag_t = ::core::ffi::c_uint;
pub type zes_pci_link_stab_issue_flags_t = u32;
pub const ZES_PCI_LINK_STAB_ISSUE_FLAG_RETRAINING: zes_pci_link_stab_issue_flag_t = 1;
pub type zes_pci_link_stab_issue_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_pci_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub status: zes_pci_link_status_t,
    pub qualityIssues: zes_pci_link_qual_issue_flags_t,
    pub stabilityIssues: zes_pci_link_stab_issue_flags_t,
    pub speed: zes_pci_speed_t,
}
impl Default for zes_pci_state_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_PCI_BAR_TYPE_MMIO: zes_pci_bar_type_t = zes_pci_bar_type_t(0);
pub const ZES_PCI_BAR_TYPE_ROM: zes_pci_bar_type_t = zes_pci_bar_type_t(1);
pub const ZES_PCI_BAR_TYPE_MEM: zes_pci_bar_type_t = zes_pci_bar_type_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_pci_bar_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_pci_bar_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_pci_bar_type_t,
    pub index: u32,
    pub base: u64,
    pub size: u64,
}
impl Default for zes_pci_bar_properties_t {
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
pub struct zes_pci_bar_properties_1_2_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_pci_bar_type_t,
    pub index: u32,
    pub base: u64,
    pub size: u64,
    pub resizableBarSupported: ze_bool_t,
    pub resizableBarEnabled: ze_bool_t,
}
impl Default for zes_pci_bar_properties_1_2_t {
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
pub struct zes_pci_stats_t {
    pub timestamp: u64,
    pub replayCounter: u64,
    pub packetCounter: u64,
    pub rxCounter: u64,
    pub txCounter: u64,
    pub speed: zes_pci_speed_t,
}
pub const ZES_OVERCLOCK_DOMAIN_CARD: zes_overclock_domain_t = zes_overclock_domain_t(1);
pub const ZES_OVERCLOCK_DOMAIN_PACKAGE: zes_overclock_domain_t = zes_overclock_domain_t(2);
pub const ZES_OVERCLOCK_DOMAIN_GPU_ALL: zes_overclock_domain_t = zes_overclock_domain_t(4);
pub const ZES_OVERCLOCK_DOMAIN_GPU_RENDER_COMPUTE: zes_overclock_domain_t =
    zes_overclock_domain_t(8);
pub const ZES_OVERCLOCK_DOMAIN_GPU_RENDER: zes_overclock_domain_t = zes_overclock_domain_t(16);
pub const ZES_OVERCLOCK_DOMAIN_GPU_COMPUTE: zes_overclock_domain_t = zes_overclock_domain_t(32);
pub const ZES_OVERCLOCK_DOMAIN_GPU_MEDIA: zes_overclock_domain_t = zes_overclock_domain_t(64);
pub const ZES_OVERCLOCK_DOMAIN_VRAM: zes_overclock_domain_t = zes_overclock_domain_t(128);
pub const ZES_OVERCLOCK_DOMAIN_ADM: zes_overclock_domain_t = zes_overclock_domain_t(256);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_overclock_domain_t(pub ::core::ffi::c_uint);
pub const ZES_OVERCLOCK_CONTROL_VF: zes_overclock_control_t = zes_overclock_control_t(1);
pub const ZES_OVERCLOCK_CONTROL_FREQ_OFFSET: zes_overclock_control_t = zes_overclock_control_t(2);
pub const ZES_OVERCLOCK_CONTROL_VMAX_OFFSET: zes_overclock_control_t = zes_overclock_control_t(4);
pub const ZES_OVERCLOCK_CONTROL_FREQ: zes_overclock_control_t = zes_overclock_control_t(8);
pub const ZES_OVERCLOCK_CONTROL_VOLT_LIMIT: zes_overclock_control_t = zes_overclock_control_t(16);
pub const ZES_OVERCLOCK_CONTROL_POWER_SUSTAINED_LIMIT: zes_overclock_control_t =
    zes_overclock_control_t(32);
pub const ZES_OVERCLOCK_CONTROL_POWER_BURST_LIMIT: zes_overclock_control_t =
    zes_overclock_control_t(64);
pub const ZES_OVERCLOCK_CONTROL_POWER_PEAK_LIMIT: zes_overclock_control_t =
    zes_overclock_control_t(128);
pub const ZES_OVERCLOCK_CONTROL_ICCMAX_LIMIT: zes_overclock_control_t =
    zes_overclock_control_t(256);
pub const ZES_OVERCLOCK_CONTROL_TEMP_LIMIT: zes_overclock_control_t = zes_overclock_control_t(512);
pub const ZES_OVERCLOCK_CONTROL_ITD_DISABLE: zes_overclock_control_t =
    zes_overclock_control_t(1024);
pub const ZES_OVERCLOCK_CONTROL_ACM_DISABLE: zes_overclock_control_t =
    zes_overclock_control_t(2048);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_overclock_control_t(pub ::core::ffi::c_uint);
pub const ZES_OVERCLOCK_MODE_MODE_OFF: zes_overclock_mode_t = zes_overclock_mode_t(0);
pub const ZES_OVERCLOCK_MODE_MODE_STOCK: zes_overclock_mode_t = zes_overclock_mode_t(2);
pub const ZES_OVERCLOCK_MODE_MODE_ON: zes_overclock_mode_t = zes_overclock_mode_t(3);
pub const ZES_OVERCLOCK_MODE_MODE_UNAVAILABLE: zes_overclock_mode_t = zes_overclock_mode_t(4);
pub const ZES_OVERCLOCK_MODE_MODE_DISABLED: zes_overclock_mode_t = zes_overclock_mode_t(5);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_overclock_mode_t(pub ::core::ffi::c_uint);
pub const ZES_CONTROL_STATE_STATE_UNSET: zes_control_state_t = zes_control_state_t(0);
pub const ZES_CONTROL_STATE_STATE_ACTIVE: zes_control_state_t = zes_control_state_t(2);
pub const ZES_CONTROL_STATE_STATE_DISABLED: zes_control_state_t = zes_control_state_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_control_state_t(pub ::core::ffi::c_uint);
pub const ZES_PENDING_ACTION_PENDING_NONE: zes_pending_action_t = zes_pending_action_t(0);
pub const ZES_PENDING_ACTION_PENDING_IMMINENT: zes_pending_action_t = zes_pending_action_t(1);
pub const ZES_PENDING_ACTION_PENDING_COLD_RESET: zes_pending_action_t = zes_pending_action_t(2);
pub const ZES_PENDING_ACTION_PENDING_WARM_RESET: zes_pending_action_t = zes_pending_action_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_pending_action_t(pub ::core::ffi::c_uint);
pub const ZES_VF_PROGRAM_TYPE_VF_ARBITRARY: zes_vf_program_type_t = zes_vf_program_type_t(0);
pub const ZES_VF_PROGRAM_TYPE_VF_FREQ_FIXED: zes_vf_program_type_t = zes_vf_program_type_t(1);
pub const ZES_VF_PROGRAM_TYPE_VF_VOLT_FIXED: zes_vf_program_type_t = zes_vf_program_type_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_vf_program_type_t(pub ::core::ffi::c_uint);
pub const ZES_VF_TYPE_VOLT: zes_vf_type_t = zes_vf_type_t(0);
pub const ZES_VF_TYPE_FREQ: zes_vf_type_t = zes_vf_type_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_vf_type_t(pub ::core::ffi::c_uint);
pub const ZES_VF_ARRAY_TYPE_USER_VF_ARRAY: zes_vf_array_type_t = zes_vf_array_type_t(0);
pub const ZES_VF_ARRAY_TYPE_DEFAULT_VF_ARRAY: zes_vf_array_type_t = zes_vf_array_type_t(1);
pub const ZES_VF_ARRAY_TYPE_LIVE_VF_ARRAY: zes_vf_array_type_t = zes_vf_array_type_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_vf_array_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_overclock_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub domainType: zes_overclock_domain_t,
    pub AvailableControls: u32,
    pub VFProgramType: zes_vf_program_type_t,
    pub NumberOfVFPoints: u32,
}
impl Default for zes_overclock_properties_t {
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
pub struct zes_control_property_t {
    pub MinValue: f64,
    pub MaxValue: f64,
    pub StepValue: f64,
    pub RefValue: f64,
    pub DefaultValue: f64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_vf_property_t {
    pub MinFreq: f64,
    pub MaxFreq: f64,
    pub StepFreq: f64,
    pub MinVolt: f64,
    pub MaxVolt: f64,
    pub StepVolt: f64,
}
pub const ZES_DIAG_RESULT_NO_ERRORS: zes_diag_result_t = zes_diag_result_t(0);
pub const ZES_DIAG_RESULT_ABORT: zes_diag_result_t = zes_diag_result_t(1);
pub const ZES_DIAG_RESULT_FAIL_CANT_REPAIR: zes_diag_result_t = zes_diag_result_t(2);
pub const ZES_DIAG_RESULT_REBOOT_FOR_REPAIR: zes_diag_result_t = zes_diag_result_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_diag_result_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_diag_test_t {
    pub index: u32,
    pub name: [::core::ffi::c_char; 64usize],
}
impl Default for zes_diag_test_t {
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
pub struct zes_diag_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub name: [::core::ffi::c_char; 64usize],
    pub haveTests: ze_bool_t,
}
impl Default for zes_diag_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_DEVICE_ECC_STATE_UNAVAILABLE: zes_device_ecc_state_t = zes_device_ecc_state_t(0);
pub const ZES_DEVICE_ECC_STATE_ENABLED: zes_device_ecc_state_t = zes_device_ecc_state_t(1);
pub const ZES_DEVICE_ECC_STATE_DISABLED: zes_device_ecc_state_t = zes_device_ecc_state_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_device_ecc_state_t(pub ::core::ffi::c_uint);
pub const ZES_DEVICE_ACTION_NONE: zes_device_action_t = zes_device_action_t(0);
pub const ZES_DEVICE_ACTION_WARM_CARD_RESET: zes_device_action_t = zes_device_action_t(1);
pub const ZES_DEVICE_ACTION_COLD_CARD_RESET: zes_device_action_t = zes_device_action_t(2);
pub const ZES_DEVICE_ACTION_COLD_SYSTEM_REBOOT: zes_device_action_t = zes_device_action_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_device_action_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_device_ecc_desc_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub state: zes_device_ecc_state_t,
}
impl Default for zes_device_ecc_desc_t {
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
pub struct zes_device_ecc_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub currentState: zes_device_ecc_state_t,
    pub pendingState: zes_device_ecc_state_t,
    pub pendingAction: zes_device_action_t,
}
impl Default for zes_device_ecc_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_ENGINE_GROUP_ALL: zes_engine_group_t = zes_engine_group_t(0);
pub const ZES_ENGINE_GROUP_COMPUTE_ALL: zes_engine_group_t = zes_engine_group_t(1);
pub const ZES_ENGINE_GROUP_MEDIA_ALL: zes_engine_group_t = zes_engine_group_t(2);
pub const ZES_ENGINE_GROUP_COPY_ALL: zes_engine_group_t = zes_engine_group_t(3);
pub const ZES_ENGINE_GROUP_COMPUTE_SINGLE: zes_engine_group_t = zes_engine_group_t(4);
pub const ZES_ENGINE_GROUP_RENDER_SINGLE: zes_engine_group_t = zes_engine_group_t(5);
pub const ZES_ENGINE_GROUP_MEDIA_DECODE_SINGLE: zes_engine_group_t = zes_engine_group_t(6);
pub const ZES_ENGINE_GROUP_MEDIA_ENCODE_SINGLE: zes_engine_group_t = zes_engine_group_t(7);
pub const ZES_ENGINE_GROUP_COPY_SINGLE: zes_engine_group_t = zes_engine_group_t(8);
pub const ZES_ENGINE_GROUP_MEDIA_ENHANCEMENT_SINGLE: zes_engine_group_t = zes_engine_group_t(9);
pub const ZES_ENGINE_GROUP_3D_SINGLE: zes_engine_group_t = zes_engine_group_t(10);
pub const ZES_ENGINE_GROUP_3D_RENDER_COMPUTE_ALL: zes_engine_group_t = zes_engine_group_t(11);
pub const ZES_ENGINE_GROUP_RENDER_ALL: zes_engine_group_t = zes_engine_group_t(12);
pub const ZES_ENGINE_GROUP_3D_ALL: zes_engine_group_t = zes_engine_group_t(13);
pub const ZES_ENGINE_GROUP_MEDIA_CODEC_SINGLE: zes_engine_group_t = zes_engine_group_t(14);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_engine_group_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_engine_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_engine_group_t,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
}
impl Default for zes_engine_properties_t {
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
pub struct zes_engine_stats_t {
    pub activeTime: u64,
    pub timestamp: u64,
}
pub type zes_event_type_flags_t = u32;
pub const ZES_EVENT_TYPE_FLAG_DEVICE_DETACH: zes_event_type_flag_t = 1;
pub const ZES_EVENT_TYPE_FLAG_DEVICE_ATTACH: zes_event_type_flag_t = 2;
pub const ZES_EVENT_TYPE_FLAG_DEVICE_SLEEP_STATE_ENTER: zes_event_type_flag_t = 4;
pub const ZES_EVENT_TYPE_FLAG_DEVICE_SLEEP_STATE_EXIT: zes_event_type_flag_t = 8;
pub const ZES_EVENT_TYPE_FLAG_FREQ_THROTTLED: zes_event_type_flag_t = 16;
pub const ZES_EVENT_TYPE_FLAG_ENERGY_THRESHOLD_CROSSED: zes_event_type_flag_t = 32;
pub const ZES_EVENT_TYPE_FLAG_TEMP_CRITICAL: zes_event_type_flag_t = 64;
pub const ZES_EVENT_TYPE_FLAG_TEMP_THRESHOLD1: zes_event_type_flag_t = 128;
pub const ZES_EVENT_TYPE_FLAG_TEMP_THRESHOLD2: zes_event_type_flag_t = 256;
pub const ZES_EVENT_TYPE_FLAG_MEM_HEALTH: zes_event_type_flag_t = 512;
pub const ZES_EVENT_TYPE_FLAG_FABRIC_PORT_HEALTH: zes_event_type_flag_t = 1024;
pub const ZES_EVENT_TYPE_FLAG_PCI_LINK_HEALTH: zes_event_type_flag_t = 2048;
pub const ZES_EVENT_TYPE_FLAG_RAS_CORRECTABLE_ERRORS: zes_event_type_flag_t = 4096;
pub const ZES_EVENT_TYPE_FLAG_RAS_UNCORRECTABLE_ERRORS: zes_event_type_flag_t = 8192;
pub const ZES_EVENT_TYPE_FLAG_DEVICE_RESET_REQUIRED: zes_event_type_flag_t = 16384;
pub const ZES_EVENT_TYPE_FLAG_SURVIVABILITY_MODE_DETECTED: zes_event_type_flag_t = 32768;
pub type zes_event_type_flag_t = ::core::ffi::c_uint;
pub const ZES_FABRIC_PORT_STATUS_UNKNOWN: zes_fabric_port_status_t = zes_fabric_port_status_t(0);
pub const ZES_FABRIC_PORT_STATUS_HEALTHY: zes_fabric_port_status_t = zes_fabric_port_status_t(1);
pub const ZES_FABRIC_PORT_STATUS_DEGRADED: zes_fabric_port_status_t = zes_fabric_port_status_t(2);
pub const ZES_FABRIC_PORT_STATUS_FAILED: zes_fabric_port_status_t = zes_fabric_port_status_t(3);
pub const ZES_FABRIC_PORT_STATUS_DISABLED: zes_fabric_port_status_t = zes_fabric_port_status_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_fabric_port_status_t(pub ::core::ffi::c_uint);
pub type zes_fabric_port_qual_issue_flags_t = u32;
pub const ZES_FABRIC_PORT_QUAL_ISSUE_FLAG_LINK_ERRORS: zes_fabric_port_qual_issue_flag_t = 1;
pub const ZES_FABRIC_PORT_QUAL_ISSUE_FLAG_SPEED: zes_fabric_port_qual_issue_flag_t = 2;
pub type zes_fabric_port_qual_issue_flag_t = ::core::ffi::c_uint;
pub type zes_fabric_port_failure_flags_t = u32;
pub const ZES_FABRIC_PORT_FAILURE_FLAG_FAILED: zes_fabric_port_failure_flag_t = 1;
pub const ZES_FABRIC_PORT_FAILURE_FLAG_TRAINING_TIMEOUT: zes_fabric_port_failure_flag_t = 2;
pub const ZES_FABRIC_PORT_FAILURE_FLAG_FLAPPING: zes_fabric_port_failure_flag_t = 4;
pub type zes_fabric_port_failure_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_fabric_port_id_t {
    pub fabricId: u32,
    pub attachId: u32,
    pub portNumber: u8,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_fabric_port_speed_t {
    pub bitRate: i64,
    pub width: i32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_fabric_port_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub model: [::core::ffi::c_char; 256usize],
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub portId: zes_fabric_port_id_t,
    pub maxRxSpeed: zes_fabric_port_speed_t,
    pub maxTxSpeed: zes_fabric_port_speed_t,
}
impl Default for zes_fabric_port_properties_t {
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
pub struct zes_fabric_link_type_t {
    pub desc: [::core::ffi::c_char; 256usize],
}
impl Default for zes_fabric_link_type_t {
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
pub struct zes_fabric_port_config_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub enabled: ze_bool_t,
    pub beaconing: ze_bool_t,
}
impl Default for zes_fabric_port_config_t {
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
pub struct zes_fabric_port_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub status: zes_fabric_port_status_t,
    pub qualityIssues: zes_fabric_port_qual_issue_flags_t,
    pub failureReasons: zes_fabric_port_failure_flags_t,
    pub remotePortId: zes_fabric_port_id_t,
    pub rxSpeed: zes_fabric_port_speed_t,
    pub txSpeed: zes_fabric_port_speed_t,
}
impl Default for zes_fabric_port_state_t {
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
pub struct zes_fabric_port_throughput_t {
    pub timestamp: u64,
    pub rxCounter: u64,
    pub txCounter: u64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_fabric_port_error_counters_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub linkFailureCount: u64,
    pub fwCommErrorCount: u64,
    pub fwErrorCount: u64,
    pub linkDegradeCount: u64,
}
impl Default for zes_fabric_port_error_counters_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_FAN_SPEED_MODE_DEFAULT: zes_fan_speed_mode_t = zes_fan_speed_mode_t(0);
pub const ZES_FAN_SPEED_MODE_FIXED: zes_fan_speed_mode_t = zes_fan_speed_mode_t(1);
pub const ZES_FAN_SPEED_MODE_TABLE: zes_fan_speed_mode_t = zes_fan_speed_mode_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_fan_speed_mode_t(pub ::core::ffi::c_uint);
pub const ZES_FAN_SPEED_UNITS_RPM: zes_fan_speed_units_t = zes_fan_speed_units_t(0);
pub const ZES_FAN_SPEED_UNITS_PERCENT: zes_fan_speed_units_t = zes_fan_speed_units_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_fan_speed_units_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_fan_speed_t {
    pub speed: i32,
    pub units: zes_fan_speed_units_t,
}
impl Default for zes_fan_speed_t {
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
pub struct zes_fan_temp_speed_t {
    pub temperature: u32,
    pub speed: zes_fan_speed_t,
}
impl Default for zes_fan_temp_speed_t {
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
pub struct zes_fan_speed_table_t {
    pub numPoints: i32,
    pub table: [zes_fan_temp_speed_t; 32usize],
}
impl Default for zes_fan_speed_table_t {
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
pub struct zes_fan_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub canControl: ze_bool_t,
    pub supportedModes: u32,
    pub supportedUnits: u32,
    pub maxRPM: i32,
    pub maxPoints: i32,
}
impl Default for zes_fan_properties_t {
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
pub struct zes_fan_config_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub mode: zes_fan_speed_mode_t,
    pub speedFixed: zes_fan_speed_t,
    pub speedTable: zes_fan_speed_table_t,
}
impl Default for zes_fan_config_t {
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
pub struct zes_firmware_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub canControl: ze_bool_t,
    pub name: [::core::ffi::c_char; 64usize],
    pub version: [::core::ffi::c_char; 64usize],
}
impl Default for zes_firmware_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_FREQ_DOMAIN_GPU: zes_freq_domain_t = zes_freq_domain_t(0);
pub const ZES_FREQ_DOMAIN_MEMORY: zes_freq_domain_t = zes_freq_domain_t(1);
pub const ZES_FREQ_DOMAIN_MEDIA: zes_freq_domain_t = zes_freq_domain_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_freq_domain_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_freq_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_freq_domain_t,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub canControl: ze_bool_t,
    pub isThrottleEventSupported: ze_bool_t,
    pub min: f64,
    pub max: f64,
}
impl Default for zes_freq_properties_t {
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
pub struct zes_freq_range_t {
    pub min: f64,
    pub max: f64,
}
pub type zes_freq_throttle_reason_flags_t = u32;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_AVE_PWR_CAP: zes_freq_throttle_reason_flag_t = 1;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_BURST_PWR_CAP: zes_freq_throttle_reason_flag_t = 2;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_CURRENT_LIMIT: zes_freq_throttle_reason_flag_t = 4;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_THERMAL_LIMIT: zes_freq_throttle_reason_flag_t = 8;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_PSU_ALERT: zes_freq_throttle_reason_flag_t = 16;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_SW_RANGE: zes_freq_throttle_reason_flag_t = 32;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_HW_RANGE: zes_freq_throttle_reason_flag_t = 64;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_VOLTAGE: zes_freq_throttle_reason_flag_t = 128;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_THERMAL: zes_freq_throttle_reason_flag_t = 256;
pub const ZES_FREQ_THROTTLE_REASON_FLAG_POWER: zes_freq_throttle_reason_flag_t = 512;
pub type zes_freq_throttle_reason_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_freq_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub currentVoltage: f64,
    pub request: f64,
    pub tdp: f64,
    pub efficient: f64,
    pub actual: f64,
    pub throttleReasons: zes_freq_throttle_reason_flags_t,
}
impl Default for zes_freq_state_t {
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
pub struct zes_freq_throttle_time_t {
    pub throttleTime: u64,
    pub timestamp: u64,
}
pub const ZES_OC_MODE_OFF: zes_oc_mode_t = zes_oc_mode_t(0);
pub const ZES_OC_MODE_OVERRIDE: zes_oc_mode_t = zes_oc_mode_t(1);
pub const ZES_OC_MODE_INTERPOLATIVE: zes_oc_mode_t = zes_oc_mode_t(2);
pub const ZES_OC_MODE_FIXED: zes_oc_mode_t = zes_oc_mode_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_oc_mode_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_oc_capabilities_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub isOcSupported: ze_bool_t,
    pub maxFactoryDefaultFrequency: f64,
    pub maxFactoryDefaultVoltage: f64,
    pub maxOcFrequency: f64,
    pub minOcVoltageOffset: f64,
    pub maxOcVoltageOffset: f64,
    pub maxOcVoltage: f64,
    pub isTjMaxSupported: ze_bool_t,
    pub isIccMaxSupported: ze_bool_t,
    pub isHighVoltModeCapable: ze_bool_t,
    pub isHighVoltModeEnabled: ze_bool_t,
    pub isExtendedModeSupported: ze_bool_t,
    pub isFixedModeSupported: ze_bool_t,
}
impl Default for zes_oc_capabilities_t {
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
pub struct zes_led_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub canControl: ze_bool_t,
    pub haveRGB: ze_bool_t,
}
impl Default for zes_led_properties_t {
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
pub struct zes_led_color_t {
    pub red: f64,
    pub green: f64,
    pub blue: f64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_led_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub isOn: ze_bool_t,
    pub color: zes_led_color_t,
}
impl Default for zes_led_state_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_MEM_TYPE_HBM: zes_mem_type_t = zes_mem_type_t(0);
pub const ZES_MEM_TYPE_DDR: zes_mem_type_t = zes_mem_type_t(1);
pub const ZES_MEM_TYPE_DDR3: zes_mem_type_t = zes_mem_type_t(2);
pub const ZES_MEM_TYPE_DDR4: zes_mem_type_t = zes_mem_type_t(3);
pub const ZES_MEM_TYPE_DDR5: zes_mem_type_t = zes_mem_type_t(4);
pub const ZES_MEM_TYPE_LPDDR: zes_mem_type_t = zes_mem_type_t(5);
pub const ZES_MEM_TYPE_LPDDR3: zes_mem_type_t = zes_mem_type_t(6);
pub const ZES_MEM_TYPE_LPDDR4: zes_mem_type_t = zes_mem_type_t(7);
pub const ZES_MEM_TYPE_LPDDR5: zes_mem_type_t = zes_mem_type_t(8);
pub const ZES_MEM_TYPE_SRAM: zes_mem_type_t = zes_mem_type_t(9);
pub const ZES_MEM_TYPE_L1: zes_mem_type_t = zes_mem_type_t(10);
pub const ZES_MEM_TYPE_L3: zes_mem_type_t = zes_mem_type_t(11);
pub const ZES_MEM_TYPE_GRF: zes_mem_type_t = zes_mem_type_t(12);
pub const ZES_MEM_TYPE_SLM: zes_mem_type_t = zes_mem_type_t(13);
pub const ZES_MEM_TYPE_GDDR4: zes_mem_type_t = zes_mem_type_t(14);
pub const ZES_MEM_TYPE_GDDR5: zes_mem_type_t = zes_mem_type_t(15);
pub const ZES_MEM_TYPE_GDDR5X: zes_mem_type_t = zes_mem_type_t(16);
pub const ZES_MEM_TYPE_GDDR6: zes_mem_type_t = zes_mem_type_t(17);
pub const ZES_MEM_TYPE_GDDR6X: zes_mem_type_t = zes_mem_type_t(18);
pub const ZES_MEM_TYPE_GDDR7: zes_mem_type_t = zes_mem_type_t(19);
pub const ZES_MEM_TYPE_LPDDR5X: zes_mem_type_t = zes_mem_type_t(20);
pub const ZES_MEM_TYPE_HBM2: zes_mem_type_t = zes_mem_type_t(21);
pub const ZES_MEM_TYPE_DDR2: zes_mem_type_t = zes_mem_type_t(22);
pub const ZES_MEM_TYPE_HBM2E: zes_mem_type_t = zes_mem_type_t(23);
pub const ZES_MEM_TYPE_HBM3: zes_mem_type_t = zes_mem_type_t(24);
pub const ZES_MEM_TYPE_HBM3E: zes_mem_type_t = zes_mem_type_t(25);
pub const ZES_MEM_TYPE_HBM4: zes_mem_type_t = zes_mem_type_t(26);
pub const ZES_MEM_TYPE_LPDDR6: zes_mem_type_t = zes_mem_type_t(27);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_mem_type_t(pub ::core::ffi::c_uint);
pub const ZES_MEM_LOC_SYSTEM: zes_mem_loc_t = zes_mem_loc_t(0);
pub const ZES_MEM_LOC_DEVICE: zes_mem_loc_t = zes_mem_loc_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_mem_loc_t(pub ::core::ffi::c_uint);
pub const ZES_MEM_HEALTH_UNKNOWN: zes_mem_health_t = zes_mem_health_t(0);
pub const ZES_MEM_HEALTH_OK: zes_mem_health_t = zes_mem_health_t(1);
pub const ZES_MEM_HEALTH_DEGRADED: zes_mem_health_t = zes_mem_health_t(2);
pub const ZES_MEM_HEALTH_CRITICAL: zes_mem_health_t = zes_mem_health_t(3);
pub const ZES_MEM_HEALTH_REPLACE: zes_mem_health_t = zes_mem_health_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_mem_health_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_mem_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_mem_type_t,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub location: zes_mem_loc_t,
    pub physicalSize: u64,
    pub busWidth: i32,
    pub numChannels: i32,
}
impl Default for zes_mem_properties_t {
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
pub struct zes_mem_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub health: zes_mem_health_t,
    pub free: u64,
    pub size: u64,
}
impl Default for zes_mem_state_t {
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
pub struct zes_mem_bandwidth_t {
    pub readCounter: u64,
    pub writeCounter: u64,
    pub maxBandwidth: u64,
    pub timestamp: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_mem_ext_bandwidth_t {
    pub memoryTimestampValidBits: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_perf_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub engines: zes_engine_type_flags_t,
}
impl Default for zes_perf_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_POWER_DOMAIN_UNKNOWN: zes_power_domain_t = zes_power_domain_t(0);
pub const ZES_POWER_DOMAIN_CARD: zes_power_domain_t = zes_power_domain_t(1);
pub const ZES_POWER_DOMAIN_PACKAGE: zes_power_domain_t = zes_power_domain_t(2);
pub const ZES_POWER_DOMAIN_STACK: zes_power_domain_t = zes_power_domain_t(3);
pub const ZES_POWER_DOMAIN_MEMORY: zes_power_domain_t = zes_power_domain_t(4);
pub const ZES_POWER_DOMAIN_GPU: zes_power_domain_t = zes_power_domain_t(5);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_power_domain_t(pub ::core::ffi::c_uint);
pub const ZES_POWER_LEVEL_UNKNOWN: zes_power_level_t = zes_power_level_t(0);
pub const ZES_POWER_LEVEL_SUSTAINED: zes_power_level_t = zes_power_level_t(1);
pub const ZES_POWER_LEVEL_BURST: zes_power_level_t = zes_power_level_t(2);
pub const ZES_POWER_LEVEL_PEAK: zes_power_level_t = zes_power_level_t(3);
pub const ZES_POWER_LEVEL_INSTANTANEOUS: zes_power_level_t = zes_power_level_t(4);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_power_level_t(pub ::core::ffi::c_uint);
pub const ZES_POWER_SOURCE_ANY: zes_power_source_t = zes_power_source_t(0);
pub const ZES_POWER_SOURCE_MAINS: zes_power_source_t = zes_power_source_t(1);
pub const ZES_POWER_SOURCE_BATTERY: zes_power_source_t = zes_power_source_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_power_source_t(pub ::core::ffi::c_uint);
pub const ZES_LIMIT_UNIT_UNKNOWN: zes_limit_unit_t = zes_limit_unit_t(0);
pub const ZES_LIMIT_UNIT_CURRENT: zes_limit_unit_t = zes_limit_unit_t(1);
pub const ZES_LIMIT_UNIT_POWER: zes_limit_unit_t = zes_limit_unit_t(2);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_limit_unit_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_power_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub canControl: ze_bool_t,
    pub isEnergyThresholdSupported: ze_bool_t,
    pub defaultLimit: i32,
    pub minLimit: i32,
    pub maxLimit: i32,
}
impl Default for zes_power_properties_t {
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
pub struct zes_power_energy_counter_t {
    pub energy: u64,
    pub timestamp: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_power_sustained_limit_t {
    pub enabled: ze_bool_t,
    pub power: i32,
    pub interval: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_power_burst_limit_t {
    pub enabled: ze_bool_t,
    pub power: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_power_peak_limit_t {
    pub powerAC: i32,
    pub powerDC: i32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_energy_threshold_t {
    pub enable: ze_bool_t,
    pub threshold: f64,
    pub processId: u32,
}
pub const ZES_PSU_VOLTAGE_STATUS_UNKNOWN: zes_psu_voltage_status_t = zes_psu_voltage_status_t(0);
pub const ZES_PSU_VOLTAGE_STATUS_NORMAL: zes_psu_voltage_status_t = zes_psu_voltage_status_t(1);
pub const ZES_PSU_VOLTAGE_STATUS_OVER: zes_psu_voltage_status_t = zes_psu_voltage_status_t(2);
pub const ZES_PSU_VOLTAGE_STATUS_UNDER: zes_psu_voltage_status_t = zes_psu_voltage_status_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_psu_voltage_status_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_psu_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub haveFan: ze_bool_t,
    pub ampLimit: i32,
}
impl Default for zes_psu_properties_t {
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
pub struct zes_psu_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub voltStatus: zes_psu_voltage_status_t,
    pub fanFailed: ze_bool_t,
    pub temperature: i32,
    pub current: i32,
}
impl Default for zes_psu_state_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_RAS_ERROR_TYPE_CORRECTABLE: zes_ras_error_type_t = zes_ras_error_type_t(0);
pub const ZES_RAS_ERROR_TYPE_UNCORRECTABLE: zes_ras_error_type_t = zes_ras_error_type_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_ras_error_type_t(pub ::core::ffi::c_uint);
pub const ZES_RAS_ERROR_CAT_RESET: zes_ras_error_cat_t = zes_ras_error_cat_t(0);
pub const ZES_RAS_ERROR_CAT_PROGRAMMING_ERRORS: zes_ras_error_cat_t = zes_ras_error_cat_t(1);
pub const ZES_RAS_ERROR_CAT_DRIVER_ERRORS: zes_ras_error_cat_t = zes_ras_error_cat_t(2);
pub const ZES_RAS_ERROR_CAT_COMPUTE_ERRORS: zes_ras_error_cat_t = zes_ras_error_cat_t(3);
pub const ZES_RAS_ERROR_CAT_NON_COMPUTE_ERRORS: zes_ras_error_cat_t = zes_ras_error_cat_t(4);
pub const ZES_RAS_ERROR_CAT_CACHE_ERRORS: zes_ras_error_cat_t = zes_ras_error_cat_t(5);
pub const ZES_RAS_ERROR_CAT_DISPLAY_ERRORS: zes_ras_error_cat_t = zes_ras_error_cat_t(6);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_ras_error_cat_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_ras_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_ras_error_type_t,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
}
impl Default for zes_ras_properties_t {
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
pub struct zes_ras_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub category: [u64; 7usize],
}
impl Default for zes_ras_state_t {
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
pub struct zes_ras_config_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub totalThreshold: u64,
    pub detailedThresholds: zes_ras_state_t,
}
impl Default for zes_ras_config_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_SCHED_MODE_TIMEOUT: zes_sched_mode_t = zes_sched_mode_t(0);
pub const ZES_SCHED_MODE_TIMESLICE: zes_sched_mode_t = zes_sched_mode_t(1);
pub const ZES_SCHED_MODE_EXCLUSIVE: zes_sched_mode_t = zes_sched_mode_t(2);
pub const ZES_SCHED_MODE_COMPUTE_UNIT_DEBUG: zes_sched_mode_t = zes_sched_mode_t(3);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_sched_mode_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_sched_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub canControl: ze_bool_t,
    pub engines: zes_engine_type_flags_t,
    pub supportedModes: u32,
}
impl Default for zes_sched_properties_t {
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
pub struct zes_sched_timeout_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub watchdogTimeout: u64,
}
impl Default for zes_sched_timeout_properties_t {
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
pub struct zes_sched_timeslice_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub interval: u64,
    pub yieldTimeout: u64,
}
impl Default for zes_sched_timeslice_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_STANDBY_TYPE_GLOBAL: zes_standby_type_t = zes_standby_type_t(0);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_standby_type_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_standby_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_standby_type_t,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
}
impl Default for zes_standby_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_STANDBY_PROMO_MODE_DEFAULT: zes_standby_promo_mode_t = zes_standby_promo_mode_t(0);
pub const ZES_STANDBY_PROMO_MODE_NEVER: zes_standby_promo_mode_t = zes_standby_promo_mode_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_standby_promo_mode_t(pub ::core::ffi::c_uint);
pub const ZES_TEMP_SENSORS_GLOBAL: zes_temp_sensors_t = zes_temp_sensors_t(0);
pub const ZES_TEMP_SENSORS_GPU: zes_temp_sensors_t = zes_temp_sensors_t(1);
pub const ZES_TEMP_SENSORS_MEMORY: zes_temp_sensors_t = zes_temp_sensors_t(2);
pub const ZES_TEMP_SENSORS_GLOBAL_MIN: zes_temp_sensors_t = zes_temp_sensors_t(3);
pub const ZES_TEMP_SENSORS_GPU_MIN: zes_temp_sensors_t = zes_temp_sensors_t(4);
pub const ZES_TEMP_SENSORS_MEMORY_MIN: zes_temp_sensors_t = zes_temp_sensors_t(5);
pub const ZES_TEMP_SENSORS_GPU_BOARD: zes_temp_sensors_t = zes_temp_sensors_t(6);
pub const ZES_TEMP_SENSORS_GPU_BOARD_MIN: zes_temp_sensors_t = zes_temp_sensors_t(7);
pub const ZES_TEMP_SENSORS_VOLTAGE_REGULATOR: zes_temp_sensors_t = zes_temp_sensors_t(8);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_temp_sensors_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_temp_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub type_: zes_temp_sensors_t,
    pub onSubdevice: ze_bool_t,
    pub subdeviceId: u32,
    pub maxTemperature: f64,
    pub isCriticalTempSupported: ze_bool_t,
    pub isThreshold1Supported: ze_bool_t,
    pub isThreshold2Supported: ze_bool_t,
}
impl Default for zes_temp_properties_t {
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
pub struct zes_temp_threshold_t {
    pub enableLowToHigh: ze_bool_t,
    pub enableHighToLow: ze_bool_t,
    pub threshold: f64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_temp_config_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub enableCritical: ze_bool_t,
    pub threshold1: zes_temp_threshold_t,
    pub threshold2: zes_temp_threshold_t,
}
impl Default for zes_temp_config_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_POWER_LIMITS_EXT_VERSION_1_0: zes_power_limits_ext_version_t =
    zes_power_limits_ext_version_t(65536);
pub const ZES_POWER_LIMITS_EXT_VERSION_CURRENT: zes_power_limits_ext_version_t =
    zes_power_limits_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_power_limits_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_power_limit_ext_desc_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub level: zes_power_level_t,
    pub source: zes_power_source_t,
    pub limitUnit: zes_limit_unit_t,
    pub enabledStateLocked: ze_bool_t,
    pub enabled: ze_bool_t,
    pub intervalValueLocked: ze_bool_t,
    pub interval: i32,
    pub limitValueLocked: ze_bool_t,
    pub limit: i32,
}
impl Default for zes_power_limit_ext_desc_t {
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
pub struct zes_power_ext_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub domain: zes_power_domain_t,
    pub defaultLimit: *mut zes_power_limit_ext_desc_t,
}
impl Default for zes_power_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_ENGINE_ACTIVITY_EXT_VERSION_1_0: zes_engine_activity_ext_version_t =
    zes_engine_activity_ext_version_t(65536);
pub const ZES_ENGINE_ACTIVITY_EXT_VERSION_CURRENT: zes_engine_activity_ext_version_t =
    zes_engine_activity_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_engine_activity_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_engine_ext_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub countOfVirtualFunctionInstance: u32,
}
impl Default for zes_engine_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_RAS_STATE_EXP_VERSION_1_0: zes_ras_state_exp_version_t =
    zes_ras_state_exp_version_t(65536);
pub const ZES_RAS_STATE_EXP_VERSION_1_1: zes_ras_state_exp_version_t =
    zes_ras_state_exp_version_t(65537);
pub const ZES_RAS_STATE_EXP_VERSION_CURRENT: zes_ras_state_exp_version_t =
    zes_ras_state_exp_version_t(65537);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_ras_state_exp_version_t(pub ::core::ffi::c_uint);
pub const ZES_RAS_ERROR_CATEGORY_EXP_RESET: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(0);
pub const ZES_RAS_ERROR_CATEGORY_EXP_PROGRAMMING_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(1);
pub const ZES_RAS_ERROR_CATEGORY_EXP_DRIVER_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(2);
pub const ZES_RAS_ERROR_CATEGORY_EXP_COMPUTE_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(3);
pub const ZES_RAS_ERROR_CATEGORY_EXP_NON_COMPUTE_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(4);
pub const ZES_RAS_ERROR_CATEGORY_EXP_CACHE_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(5);
pub const ZES_RAS_ERROR_CATEGORY_EXP_DISPLAY_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(6);
pub const ZES_RAS_ERROR_CATEGORY_EXP_MEMORY_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(7);
pub const ZES_RAS_ERROR_CATEGORY_EXP_SCALE_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(8);
pub const ZES_RAS_ERROR_CATEGORY_EXP_L3FABRIC_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(9);
pub const ZES_RAS_ERROR_CATEGORY_EXP_PCIE_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(10);
pub const ZES_RAS_ERROR_CATEGORY_EXP_FABRIC_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(11);
pub const ZES_RAS_ERROR_CATEGORY_EXP_SOC_INTERNAL_ERRORS: zes_ras_error_category_exp_t =
    zes_ras_error_category_exp_t(12);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_ras_error_category_exp_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_ras_state_exp_t {
    pub category: zes_ras_error_category_exp_t,
    pub errorCounter: u64,
}
impl Default for zes_ras_state_exp_t {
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
pub struct zes_ras_state_exp2_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub errorCounter: u64,
}
impl Default for zes_ras_state_exp2_t {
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
pub struct zes_ras_config_exp_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub category: zes_ras_error_category_exp_t,
    pub threshold: u64,
}
impl Default for zes_ras_config_exp_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_MEM_PAGE_OFFLINE_STATE_EXP_VERSION_1_0: zes_mem_page_offline_state_exp_version_t =
    zes_mem_page_offline_state_exp_version_t(65536);
pub const ZES_MEM_PAGE_OFFLINE_STATE_EXP_VERSION_CURRENT: zes_mem_page_offline_state_exp_version_t =
    zes_mem_page_offline_state_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_mem_page_offline_state_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_mem_page_offline_state_exp_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub memoryPageOffline: u32,
    pub maxMemoryPageOffline: u32,
}
impl Default for zes_mem_page_offline_state_exp_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_MEM_BANDWIDTH_COUNTER_BITS_EXP_VERSION_1_0:
    zes_mem_bandwidth_counter_bits_exp_version_t =
    zes_mem_bandwidth_counter_bits_exp_version_t(65536);
pub const ZES_MEM_BANDWIDTH_COUNTER_BITS_EXP_VERSION_CURRENT:
    zes_mem_bandwidth_counter_bits_exp_version_t =
    zes_mem_bandwidth_counter_bits_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_mem_bandwidth_counter_bits_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_mem_bandwidth_counter_bits_exp_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub validBitsCount: u32,
}
impl Default for zes_mem_bandwidth_counter_bits_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_POWER_DOMAIN_PROPERTIES_EXP_VERSION_1_0: zes_power_domain_properties_exp_version_t =
    zes_power_domain_properties_exp_version_t(65536);
pub const ZES_POWER_DOMAIN_PROPERTIES_EXP_VERSION_CURRENT:
    zes_power_domain_properties_exp_version_t = zes_power_domain_properties_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_power_domain_properties_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_power_domain_exp_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub powerDomain: zes_power_domain_t,
}
impl Default for zes_power_domain_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_FIRMWARE_SECURITY_EXP_VERSION_1_0: zes_firmware_security_exp_version_t =
    zes_firmware_security_exp_version_t(65536);
pub const ZES_FIRMWARE_SECURITY_EXP_VERSION_CURRENT: zes_firmware_security_exp_version_t =
    zes_firmware_security_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_firmware_security_exp_version_t(pub ::core::ffi::c_uint);
pub const ZES_SYSMAN_DEVICE_MAPPING_EXP_VERSION_1_0: zes_sysman_device_mapping_exp_version_t =
    zes_sysman_device_mapping_exp_version_t(65536);
pub const ZES_SYSMAN_DEVICE_MAPPING_EXP_VERSION_CURRENT: zes_sysman_device_mapping_exp_version_t =
    zes_sysman_device_mapping_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_sysman_device_mapping_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_subdevice_exp_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub subdeviceId: u32,
    pub uuid: zes_uuid_t,
}
impl Default for zes_subdevice_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_VF_MANAGEMENT_EXP_VERSION_1_0: zes_vf_management_exp_version_t =
    zes_vf_management_exp_version_t(65536);
pub const ZES_VF_MANAGEMENT_EXP_VERSION_1_1: zes_vf_management_exp_version_t =
    zes_vf_management_exp_version_t(65537);
pub const ZES_VF_MANAGEMENT_EXP_VERSION_1_2: zes_vf_management_exp_version_t =
    zes_vf_management_exp_version_t(65538);
pub const ZES_VF_MANAGEMENT_EXP_VERSION_CURRENT: zes_vf_management_exp_version_t =
    zes_vf_management_exp_version_t(65538);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_vf_management_exp_version_t(pub ::core::ffi::c_uint);
pub type zes_vf_info_mem_type_exp_flags_t = u32;
pub const ZES_VF_INFO_MEM_TYPE_EXP_FLAG_MEM_TYPE_SYSTEM: zes_vf_info_mem_type_exp_flag_t = 1;
pub const ZES_VF_INFO_MEM_TYPE_EXP_FLAG_MEM_TYPE_DEVICE: zes_vf_info_mem_type_exp_flag_t = 2;
pub type zes_vf_info_mem_type_exp_flag_t = ::core::ffi::c_uint;
pub type zes_vf_info_util_exp_flags_t = u32;
pub const ZES_VF_INFO_UTIL_EXP_FLAG_INFO_NONE: zes_vf_info_util_exp_flag_t = 1;
pub const ZES_VF_INFO_UTIL_EXP_FLAG_INFO_MEM_CPU: zes_vf_info_util_exp_flag_t = 2;
pub const ZES_VF_INFO_UTIL_EXP_FLAG_INFO_MEM_GPU: zes_vf_info_util_exp_flag_t = 4;
pub const ZES_VF_INFO_UTIL_EXP_FLAG_INFO_ENGINE: zes_vf_info_util_exp_flag_t = 8;
pub type zes_vf_info_util_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_vf_exp_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub address: zes_pci_address_t,
    pub uuid: zes_uuid_t,
    pub flags: zes_vf_info_util_exp_flags_t,
}
impl Default for zes_vf_exp_properties_t {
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
pub struct zes_vf_util_mem_exp_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub memTypeFlags: zes_vf_info_mem_type_exp_flags_t,
    pub free: u64,
    pub size: u64,
    pub timestamp: u64,
}
impl Default for zes_vf_util_mem_exp_t {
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
pub struct zes_vf_util_engine_exp_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub type_: zes_engine_group_t,
    pub activeCounterValue: u64,
    pub samplingCounterValue: u64,
    pub timestamp: u64,
}
impl Default for zes_vf_util_engine_exp_t {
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
pub struct zes_vf_exp_capabilities_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub address: zes_pci_address_t,
    pub vfDeviceMemSize: u32,
    pub vfID: u32,
}
impl Default for zes_vf_exp_capabilities_t {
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
pub struct zes_vf_exp2_capabilities_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub address: zes_pci_address_t,
    pub vfDeviceMemSize: u64,
    pub vfID: u32,
}
impl Default for zes_vf_exp2_capabilities_t {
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
pub struct zes_vf_util_mem_exp2_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub vfMemLocation: zes_mem_loc_t,
    pub vfMemUtilized: u64,
}
impl Default for zes_vf_util_mem_exp2_t {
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
pub struct zes_vf_util_engine_exp2_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub vfEngineType: zes_engine_group_t,
    pub activeCounterValue: u64,
    pub samplingCounterValue: u64,
}
impl Default for zes_vf_util_engine_exp2_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_DEVICE_ECC_DEFAULT_PROPERTIES_EXT_VERSION_1_0:
    zes_device_ecc_default_properties_ext_version_t =
    zes_device_ecc_default_properties_ext_version_t(65536);
pub const ZES_DEVICE_ECC_DEFAULT_PROPERTIES_EXT_VERSION_CURRENT:
    zes_device_ecc_default_properties_ext_version_t =
    zes_device_ecc_default_properties_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_device_ecc_default_properties_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_device_ecc_default_properties_ext_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub defaultState: zes_device_ecc_state_t,
}
impl Default for zes_device_ecc_default_properties_ext_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_PCI_LINK_SPEED_DOWNGRADE_EXT_VERSION_1_0: zes_pci_link_speed_downgrade_ext_version_t =
    zes_pci_link_speed_downgrade_ext_version_t(65536);
pub const ZES_PCI_LINK_SPEED_DOWNGRADE_EXT_VERSION_CURRENT:
    zes_pci_link_speed_downgrade_ext_version_t = zes_pci_link_speed_downgrade_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_pci_link_speed_downgrade_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_pci_link_speed_downgrade_ext_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub pciLinkSpeedDowngradeStatus: ze_bool_t,
}
impl Default for zes_pci_link_speed_downgrade_ext_state_t {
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
pub struct zes_pci_link_speed_downgrade_ext_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub pciLinkSpeedUpdateCapable: ze_bool_t,
    pub maxPciGenSupported: i32,
}
impl Default for zes_pci_link_speed_downgrade_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_DEVICE_EXT_STATE_VERSION_1_0: zes_device_ext_state_version_t =
    zes_device_ext_state_version_t(65536);
pub const ZES_DEVICE_EXT_STATE_VERSION_CURRENT: zes_device_ext_state_version_t =
    zes_device_ext_state_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_device_ext_state_version_t(pub ::core::ffi::c_uint);
pub type zes_device_state_ext_flags_t = u32;
pub const ZES_DEVICE_STATE_EXT_FLAG_NORMAL: zes_device_state_ext_flag_t = 1;
pub const ZES_DEVICE_STATE_EXT_FLAG_WEDGED: zes_device_state_ext_flag_t = 2;
pub const ZES_DEVICE_STATE_EXT_FLAG_SURVIVABILITY: zes_device_state_ext_flag_t = 4;
pub const ZES_DEVICE_STATE_EXT_FLAG_FLASH_OVERRIDE: zes_device_state_ext_flag_t = 8;
pub type zes_device_state_ext_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_device_ext_state_t {
    pub stype: zes_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: zes_device_state_ext_flags_t,
}
impl Default for zes_device_ext_state_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZES_OEM_SERIAL_ID_EXT_VERSION_1_0: zes_oem_serial_id_ext_version_t =
    zes_oem_serial_id_ext_version_t(65536);
pub const ZES_OEM_SERIAL_ID_EXT_VERSION_CURRENT: zes_oem_serial_id_ext_version_t =
    zes_oem_serial_id_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zes_oem_serial_id_ext_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_oem_serial_id_ext_properties_t {
    pub stype: zes_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub length: u16,
    pub oemSerialId: [::core::ffi::c_char; 1024usize],
}
impl Default for zes_oem_serial_id_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zes_pfnInit_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_init_flags_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_global_dditable_t {
    pub pfnInit: zes_pfnInit_t,
}
pub type zes_pfnGetGlobalProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_global_dditable_t) -> ze_result_t,
>;
pub type zes_pfnDeviceGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut zes_device_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut zes_device_state_t) -> ze_result_t,
>;
pub type zes_pfnDeviceReset_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: ze_bool_t) -> ze_result_t,
>;
pub type zes_pfnDeviceProcessesGetState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_process_state_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDevicePciGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut zes_pci_properties_t) -> ze_result_t,
>;
pub type zes_pfnDevicePciGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut zes_pci_state_t) -> ze_result_t,
>;
pub type zes_pfnDevicePciGetBars_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_pci_bar_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDevicePciGetStats_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut zes_pci_stats_t) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumDiagnosticTestSuites_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_diag_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumEngineGroups_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_engine_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEventRegister_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: zes_event_type_flags_t) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumFabricPorts_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_fabric_port_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumFans_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_fan_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumFirmwares_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_firmware_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumFrequencyDomains_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_freq_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumLeds_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_led_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumMemoryModules_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_mem_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumPerformanceFactorDomains_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_perf_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumPowerDomains_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_pwr_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceGetCardPowerDomain_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut zes_pwr_handle_t) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumPsus_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_psu_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumRasErrorSets_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_ras_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumSchedulers_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_sched_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumStandbyDomains_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_standby_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumTemperatureSensors_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_temp_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEccAvailable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut ze_bool_t) -> ze_result_t,
>;
pub type zes_pfnDeviceEccConfigurable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut ze_bool_t) -> ze_result_t,
>;
pub type zes_pfnDeviceGetEccState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut zes_device_ecc_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceSetEccState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *const zes_device_ecc_desc_t,
        arg3: *mut zes_device_ecc_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceGet_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_driver_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_device_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceSetOverclockWaiver_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_device_handle_t) -> ze_result_t>;
pub type zes_pfnDeviceGetOverclockDomains_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type zes_pfnDeviceGetOverclockControls_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: zes_overclock_domain_t,
        arg3: *mut u32,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceResetOverclockSettings_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_device_handle_t, arg2: ze_bool_t) -> ze_result_t,
>;
pub type zes_pfnDeviceReadOverclockState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut zes_overclock_mode_t,
        arg3: *mut ze_bool_t,
        arg4: *mut ze_bool_t,
        arg5: *mut zes_pending_action_t,
        arg6: *mut ze_bool_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumOverclockDomains_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_overclock_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceResetExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut zes_reset_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDevicePciLinkSpeedUpdateExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: ze_bool_t,
        arg3: *mut zes_device_action_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_device_dditable_t {
    pub pfnGetProperties: zes_pfnDeviceGetProperties_t,
    pub pfnGetState: zes_pfnDeviceGetState_t,
    pub pfnReset: zes_pfnDeviceReset_t,
    pub pfnProcessesGetState: zes_pfnDeviceProcessesGetState_t,
    pub pfnPciGetProperties: zes_pfnDevicePciGetProperties_t,
    pub pfnPciGetState: zes_pfnDevicePciGetState_t,
    pub pfnPciGetBars: zes_pfnDevicePciGetBars_t,
    pub pfnPciGetStats: zes_pfnDevicePciGetStats_t,
    pub pfnEnumDiagnosticTestSuites: zes_pfnDeviceEnumDiagnosticTestSuites_t,
    pub pfnEnumEngineGroups: zes_pfnDeviceEnumEngineGroups_t,
    pub pfnEventRegister: zes_pfnDeviceEventRegister_t,
    pub pfnEnumFabricPorts: zes_pfnDeviceEnumFabricPorts_t,
    pub pfnEnumFans: zes_pfnDeviceEnumFans_t,
    pub pfnEnumFirmwares: zes_pfnDeviceEnumFirmwares_t,
    pub pfnEnumFrequencyDomains: zes_pfnDeviceEnumFrequencyDomains_t,
    pub pfnEnumLeds: zes_pfnDeviceEnumLeds_t,
    pub pfnEnumMemoryModules: zes_pfnDeviceEnumMemoryModules_t,
    pub pfnEnumPerformanceFactorDomains: zes_pfnDeviceEnumPerformanceFactorDomains_t,
    pub pfnEnumPowerDomains: zes_pfnDeviceEnumPowerDomains_t,
    pub pfnGetCardPowerDomain: zes_pfnDeviceGetCardPowerDomain_t,
    pub pfnEnumPsus: zes_pfnDeviceEnumPsus_t,
    pub pfnEnumRasErrorSets: zes_pfnDeviceEnumRasErrorSets_t,
    pub pfnEnumSchedulers: zes_pfnDeviceEnumSchedulers_t,
    pub pfnEnumStandbyDomains: zes_pfnDeviceEnumStandbyDomains_t,
    pub pfnEnumTemperatureSensors: zes_pfnDeviceEnumTemperatureSensors_t,
    pub pfnEccAvailable: zes_pfnDeviceEccAvailable_t,
    pub pfnEccConfigurable: zes_pfnDeviceEccConfigurable_t,
    pub pfnGetEccState: zes_pfnDeviceGetEccState_t,
    pub pfnSetEccState: zes_pfnDeviceSetEccState_t,
    pub pfnGet: zes_pfnDeviceGet_t,
    pub pfnSetOverclockWaiver: zes_pfnDeviceSetOverclockWaiver_t,
    pub pfnGetOverclockDomains: zes_pfnDeviceGetOverclockDomains_t,
    pub pfnGetOverclockControls: zes_pfnDeviceGetOverclockControls_t,
    pub pfnResetOverclockSettings: zes_pfnDeviceResetOverclockSettings_t,
    pub pfnReadOverclockState: zes_pfnDeviceReadOverclockState_t,
    pub pfnEnumOverclockDomains: zes_pfnDeviceEnumOverclockDomains_t,
    pub pfnResetExt: zes_pfnDeviceResetExt_t,
    pub pfnPciLinkSpeedUpdateExt: zes_pfnDevicePciLinkSpeedUpdateExt_t,
}
pub type zes_pfnGetDeviceProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_device_dditable_t) -> ze_result_t,
>;
pub type zes_pfnDeviceGetSubDevicePropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_subdevice_exp_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumActiveVFExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_vf_handle_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDeviceEnumEnabledVFExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_vf_handle_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_device_exp_dditable_t {
    pub pfnGetSubDevicePropertiesExp: zes_pfnDeviceGetSubDevicePropertiesExp_t,
    pub pfnEnumActiveVFExp: zes_pfnDeviceEnumActiveVFExp_t,
    pub pfnEnumEnabledVFExp: zes_pfnDeviceEnumEnabledVFExp_t,
}
pub type zes_pfnGetDeviceExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_device_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDriverEventListen_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: u32,
        arg3: u32,
        arg4: *mut zes_device_handle_t,
        arg5: *mut u32,
        arg6: *mut zes_event_type_flags_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDriverEventListenEx_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_driver_handle_t,
        arg2: u64,
        arg3: u32,
        arg4: *mut zes_device_handle_t,
        arg5: *mut u32,
        arg6: *mut zes_event_type_flags_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDriverGet_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: *mut u32, arg2: *mut zes_driver_handle_t) -> ze_result_t,
>;
pub type zes_pfnDriverGetExtensionProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_driver_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_driver_extension_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDriverGetExtensionFunctionAddress_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_driver_handle_t,
        arg2: *const ::core::ffi::c_char,
        arg3: *mut *mut ::core::ffi::c_void,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_driver_dditable_t {
    pub pfnEventListen: zes_pfnDriverEventListen_t,
    pub pfnEventListenEx: zes_pfnDriverEventListenEx_t,
    pub pfnGet: zes_pfnDriverGet_t,
    pub pfnGetExtensionProperties: zes_pfnDriverGetExtensionProperties_t,
    pub pfnGetExtensionFunctionAddress: zes_pfnDriverGetExtensionFunctionAddress_t,
}
pub type zes_pfnGetDriverProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_driver_dditable_t) -> ze_result_t,
>;
pub type zes_pfnDriverGetDeviceByUuidExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_driver_handle_t,
        arg2: zes_uuid_t,
        arg3: *mut zes_device_handle_t,
        arg4: *mut ze_bool_t,
        arg5: *mut u32,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_driver_exp_dditable_t {
    pub pfnGetDeviceByUuidExp: zes_pfnDriverGetDeviceByUuidExp_t,
}
pub type zes_pfnGetDriverExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_driver_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockGetDomainProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: *mut zes_overclock_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockGetDomainVFProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_overclock_handle_t, arg2: *mut zes_vf_property_t) -> ze_result_t,
>;
pub type zes_pfnOverclockGetDomainControlProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_overclock_control_t,
        arg3: *mut zes_control_property_t,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockGetControlCurrentValue_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_overclock_control_t,
        arg3: *mut f64,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockGetControlPendingValue_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_overclock_control_t,
        arg3: *mut f64,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockSetControlUserValue_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_overclock_control_t,
        arg3: f64,
        arg4: *mut zes_pending_action_t,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockGetControlState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_overclock_control_t,
        arg3: *mut zes_control_state_t,
        arg4: *mut zes_pending_action_t,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockGetVFPointValues_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_vf_type_t,
        arg3: zes_vf_array_type_t,
        arg4: u32,
        arg5: *mut u32,
    ) -> ze_result_t,
>;
pub type zes_pfnOverclockSetVFPointValues_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_overclock_handle_t,
        arg2: zes_vf_type_t,
        arg3: u32,
        arg4: u32,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_overclock_dditable_t {
    pub pfnGetDomainProperties: zes_pfnOverclockGetDomainProperties_t,
    pub pfnGetDomainVFProperties: zes_pfnOverclockGetDomainVFProperties_t,
    pub pfnGetDomainControlProperties: zes_pfnOverclockGetDomainControlProperties_t,
    pub pfnGetControlCurrentValue: zes_pfnOverclockGetControlCurrentValue_t,
    pub pfnGetControlPendingValue: zes_pfnOverclockGetControlPendingValue_t,
    pub pfnSetControlUserValue: zes_pfnOverclockSetControlUserValue_t,
    pub pfnGetControlState: zes_pfnOverclockGetControlState_t,
    pub pfnGetVFPointValues: zes_pfnOverclockGetVFPointValues_t,
    pub pfnSetVFPointValues: zes_pfnOverclockSetVFPointValues_t,
}
pub type zes_pfnGetOverclockProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_overclock_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnSchedulerGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_sched_handle_t,
        arg2: *mut zes_sched_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnSchedulerGetCurrentMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_sched_handle_t, arg2: *mut zes_sched_mode_t) -> ze_result_t,
>;
pub type zes_pfnSchedulerGetTimeoutModeProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_sched_handle_t,
        arg2: ze_bool_t,
        arg3: *mut zes_sched_timeout_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnSchedulerGetTimesliceModeProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_sched_handle_t,
        arg2: ze_bool_t,
        arg3: *mut zes_sched_timeslice_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnSchedulerSetTimeoutMode_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_sched_handle_t,
        arg2: *mut zes_sched_timeout_properties_t,
        arg3: *mut ze_bool_t,
    ) -> ze_result_t,
>;
pub type zes_pfnSchedulerSetTimesliceMode_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_sched_handle_t,
        arg2: *mut zes_sched_timeslice_properties_t,
        arg3: *mut ze_bool_t,
    ) -> ze_result_t,
>;
pub type zes_pfnSchedulerSetExclusiveMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_sched_handle_t, arg2: *mut ze_bool_t) -> ze_result_t,
>;
pub type zes_pfnSchedulerSetComputeUnitDebugMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_sched_handle_t, arg2: *mut ze_bool_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_scheduler_dditable_t {
    pub pfnGetProperties: zes_pfnSchedulerGetProperties_t,
    pub pfnGetCurrentMode: zes_pfnSchedulerGetCurrentMode_t,
    pub pfnGetTimeoutModeProperties: zes_pfnSchedulerGetTimeoutModeProperties_t,
    pub pfnGetTimesliceModeProperties: zes_pfnSchedulerGetTimesliceModeProperties_t,
    pub pfnSetTimeoutMode: zes_pfnSchedulerSetTimeoutMode_t,
    pub pfnSetTimesliceMode: zes_pfnSchedulerSetTimesliceMode_t,
    pub pfnSetExclusiveMode: zes_pfnSchedulerSetExclusiveMode_t,
    pub pfnSetComputeUnitDebugMode: zes_pfnSchedulerSetComputeUnitDebugMode_t,
}
pub type zes_pfnGetSchedulerProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_scheduler_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPerformanceFactorGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_perf_handle_t, arg2: *mut zes_perf_properties_t) -> ze_result_t,
>;
pub type zes_pfnPerformanceFactorGetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_perf_handle_t, arg2: *mut f64) -> ze_result_t,
>;
pub type zes_pfnPerformanceFactorSetConfig_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_perf_handle_t, arg2: f64) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_performance_factor_dditable_t {
    pub pfnGetProperties: zes_pfnPerformanceFactorGetProperties_t,
    pub pfnGetConfig: zes_pfnPerformanceFactorGetConfig_t,
    pub pfnSetConfig: zes_pfnPerformanceFactorSetConfig_t,
}
pub type zes_pfnGetPerformanceFactorProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_performance_factor_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPowerGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_pwr_handle_t, arg2: *mut zes_power_properties_t) -> ze_result_t,
>;
pub type zes_pfnPowerGetEnergyCounter_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_pwr_handle_t,
        arg2: *mut zes_power_energy_counter_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPowerGetLimits_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_pwr_handle_t,
        arg2: *mut zes_power_sustained_limit_t,
        arg3: *mut zes_power_burst_limit_t,
        arg4: *mut zes_power_peak_limit_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPowerSetLimits_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_pwr_handle_t,
        arg2: *const zes_power_sustained_limit_t,
        arg3: *const zes_power_burst_limit_t,
        arg4: *const zes_power_peak_limit_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPowerGetEnergyThreshold_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_pwr_handle_t, arg2: *mut zes_energy_threshold_t) -> ze_result_t,
>;
pub type zes_pfnPowerSetEnergyThreshold_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_pwr_handle_t, arg2: f64) -> ze_result_t>;
pub type zes_pfnPowerGetLimitsExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_pwr_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_power_limit_ext_desc_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPowerSetLimitsExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_pwr_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_power_limit_ext_desc_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPowerGetUsage_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_pwr_handle_t, arg2: *mut u32, arg3: *mut u32) -> ze_result_t,
>;
pub type zes_pfnPowerGetLimitsExt2_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_pwr_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type zes_pfnPowerSetLimitsExt2_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_pwr_handle_t, arg2: u32) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_power_dditable_t {
    pub pfnGetProperties: zes_pfnPowerGetProperties_t,
    pub pfnGetEnergyCounter: zes_pfnPowerGetEnergyCounter_t,
    pub pfnGetLimits: zes_pfnPowerGetLimits_t,
    pub pfnSetLimits: zes_pfnPowerSetLimits_t,
    pub pfnGetEnergyThreshold: zes_pfnPowerGetEnergyThreshold_t,
    pub pfnSetEnergyThreshold: zes_pfnPowerSetEnergyThreshold_t,
    pub pfnGetLimitsExt: zes_pfnPowerGetLimitsExt_t,
    pub pfnSetLimitsExt: zes_pfnPowerSetLimitsExt_t,
    pub pfnGetUsage: zes_pfnPowerGetUsage_t,
    pub pfnGetLimitsExt2: zes_pfnPowerGetLimitsExt2_t,
    pub pfnSetLimitsExt2: zes_pfnPowerSetLimitsExt2_t,
}
pub type zes_pfnGetPowerProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_power_dditable_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut zes_freq_properties_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyGetAvailableClocks_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut u32, arg3: *mut f64) -> ze_result_t,
>;
pub type zes_pfnFrequencyGetRange_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut zes_freq_range_t) -> ze_result_t,
>;
pub type zes_pfnFrequencySetRange_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *const zes_freq_range_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut zes_freq_state_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyGetThrottleTime_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_freq_handle_t,
        arg2: *mut zes_freq_throttle_time_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcGetCapabilities_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut zes_oc_capabilities_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcGetFrequencyTarget_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut f64) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcSetFrequencyTarget_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: f64) -> ze_result_t>;
pub type zes_pfnFrequencyOcGetVoltageTarget_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut f64, arg3: *mut f64) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcSetVoltageTarget_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: f64, arg3: f64) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcSetMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: zes_oc_mode_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcGetMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut zes_oc_mode_t) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcGetIccMax_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut f64) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcSetIccMax_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: f64) -> ze_result_t>;
pub type zes_pfnFrequencyOcGetTjMax_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: *mut f64) -> ze_result_t,
>;
pub type zes_pfnFrequencyOcSetTjMax_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_freq_handle_t, arg2: f64) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_frequency_dditable_t {
    pub pfnGetProperties: zes_pfnFrequencyGetProperties_t,
    pub pfnGetAvailableClocks: zes_pfnFrequencyGetAvailableClocks_t,
    pub pfnGetRange: zes_pfnFrequencyGetRange_t,
    pub pfnSetRange: zes_pfnFrequencySetRange_t,
    pub pfnGetState: zes_pfnFrequencyGetState_t,
    pub pfnGetThrottleTime: zes_pfnFrequencyGetThrottleTime_t,
    pub pfnOcGetCapabilities: zes_pfnFrequencyOcGetCapabilities_t,
    pub pfnOcGetFrequencyTarget: zes_pfnFrequencyOcGetFrequencyTarget_t,
    pub pfnOcSetFrequencyTarget: zes_pfnFrequencyOcSetFrequencyTarget_t,
    pub pfnOcGetVoltageTarget: zes_pfnFrequencyOcGetVoltageTarget_t,
    pub pfnOcSetVoltageTarget: zes_pfnFrequencyOcSetVoltageTarget_t,
    pub pfnOcSetMode: zes_pfnFrequencyOcSetMode_t,
    pub pfnOcGetMode: zes_pfnFrequencyOcGetMode_t,
    pub pfnOcGetIccMax: zes_pfnFrequencyOcGetIccMax_t,
    pub pfnOcSetIccMax: zes_pfnFrequencyOcSetIccMax_t,
    pub pfnOcGetTjMax: zes_pfnFrequencyOcGetTjMax_t,
    pub pfnOcSetTjMax: zes_pfnFrequencyOcSetTjMax_t,
}
pub type zes_pfnGetFrequencyProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_frequency_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnEngineGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_engine_handle_t,
        arg2: *mut zes_engine_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnEngineGetActivity_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_engine_handle_t, arg2: *mut zes_engine_stats_t) -> ze_result_t,
>;
pub type zes_pfnEngineGetActivityExt_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_engine_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_engine_stats_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_engine_dditable_t {
    pub pfnGetProperties: zes_pfnEngineGetProperties_t,
    pub pfnGetActivity: zes_pfnEngineGetActivity_t,
    pub pfnGetActivityExt: zes_pfnEngineGetActivityExt_t,
}
pub type zes_pfnGetEngineProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_engine_dditable_t) -> ze_result_t,
>;
pub type zes_pfnStandbyGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_standby_handle_t,
        arg2: *mut zes_standby_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnStandbyGetMode_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_standby_handle_t,
        arg2: *mut zes_standby_promo_mode_t,
    ) -> ze_result_t,
>;
pub type zes_pfnStandbySetMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_standby_handle_t, arg2: zes_standby_promo_mode_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_standby_dditable_t {
    pub pfnGetProperties: zes_pfnStandbyGetProperties_t,
    pub pfnGetMode: zes_pfnStandbyGetMode_t,
    pub pfnSetMode: zes_pfnStandbySetMode_t,
}
pub type zes_pfnGetStandbyProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_standby_dditable_t) -> ze_result_t,
>;
pub type zes_pfnFirmwareGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_firmware_handle_t,
        arg2: *mut zes_firmware_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFirmwareFlash_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_firmware_handle_t,
        arg2: *mut ::core::ffi::c_void,
        arg3: u32,
    ) -> ze_result_t,
>;
pub type zes_pfnFirmwareGetFlashProgress_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_firmware_handle_t, arg2: *mut u32) -> ze_result_t,
>;
pub type zes_pfnFirmwareGetConsoleLogs_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_firmware_handle_t,
        arg2: *mut usize,
        arg3: *mut ::core::ffi::c_char,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_firmware_dditable_t {
    pub pfnGetProperties: zes_pfnFirmwareGetProperties_t,
    pub pfnFlash: zes_pfnFirmwareFlash_t,
    pub pfnGetFlashProgress: zes_pfnFirmwareGetFlashProgress_t,
    pub pfnGetConsoleLogs: zes_pfnFirmwareGetConsoleLogs_t,
}
pub type zes_pfnGetFirmwareProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_firmware_dditable_t) -> ze_result_t,
>;
pub type zes_pfnFirmwareGetSecurityVersionExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_firmware_handle_t,
        arg2: *mut ::core::ffi::c_char,
    ) -> ze_result_t,
>;
pub type zes_pfnFirmwareSetSecurityVersionExp_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_firmware_handle_t) -> ze_result_t>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_firmware_exp_dditable_t {
    pub pfnGetSecurityVersionExp: zes_pfnFirmwareGetSecurityVersionExp_t,
    pub pfnSetSecurityVersionExp: zes_pfnFirmwareSetSecurityVersionExp_t,
}
pub type zes_pfnGetFirmwareExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_firmware_exp_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnMemoryGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_mem_handle_t, arg2: *mut zes_mem_properties_t) -> ze_result_t,
>;
pub type zes_pfnMemoryGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_mem_handle_t, arg2: *mut zes_mem_state_t) -> ze_result_t,
>;
pub type zes_pfnMemoryGetBandwidth_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_mem_handle_t, arg2: *mut zes_mem_bandwidth_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_memory_dditable_t {
    pub pfnGetProperties: zes_pfnMemoryGetProperties_t,
    pub pfnGetState: zes_pfnMemoryGetState_t,
    pub pfnGetBandwidth: zes_pfnMemoryGetBandwidth_t,
}
pub type zes_pfnGetMemoryProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_memory_dditable_t) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *mut zes_fabric_port_properties_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetLinkType_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *mut zes_fabric_link_type_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *mut zes_fabric_port_config_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortSetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *const zes_fabric_port_config_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *mut zes_fabric_port_state_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetThroughput_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *mut zes_fabric_port_throughput_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetFabricErrorCounters_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fabric_port_handle_t,
        arg2: *mut zes_fabric_port_error_counters_t,
    ) -> ze_result_t,
>;
pub type zes_pfnFabricPortGetMultiPortThroughput_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_device_handle_t,
        arg2: u32,
        arg3: *mut zes_fabric_port_handle_t,
        arg4: *mut *mut zes_fabric_port_throughput_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_fabric_port_dditable_t {
    pub pfnGetProperties: zes_pfnFabricPortGetProperties_t,
    pub pfnGetLinkType: zes_pfnFabricPortGetLinkType_t,
    pub pfnGetConfig: zes_pfnFabricPortGetConfig_t,
    pub pfnSetConfig: zes_pfnFabricPortSetConfig_t,
    pub pfnGetState: zes_pfnFabricPortGetState_t,
    pub pfnGetThroughput: zes_pfnFabricPortGetThroughput_t,
    pub pfnGetFabricErrorCounters: zes_pfnFabricPortGetFabricErrorCounters_t,
    pub pfnGetMultiPortThroughput: zes_pfnFabricPortGetMultiPortThroughput_t,
}
pub type zes_pfnGetFabricPortProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_fabric_port_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnTemperatureGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_temp_handle_t, arg2: *mut zes_temp_properties_t) -> ze_result_t,
>;
pub type zes_pfnTemperatureGetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_temp_handle_t, arg2: *mut zes_temp_config_t) -> ze_result_t,
>;
pub type zes_pfnTemperatureSetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_temp_handle_t, arg2: *const zes_temp_config_t) -> ze_result_t,
>;
pub type zes_pfnTemperatureGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_temp_handle_t, arg2: *mut f64) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_temperature_dditable_t {
    pub pfnGetProperties: zes_pfnTemperatureGetProperties_t,
    pub pfnGetConfig: zes_pfnTemperatureGetConfig_t,
    pub pfnSetConfig: zes_pfnTemperatureSetConfig_t,
    pub pfnGetState: zes_pfnTemperatureGetState_t,
}
pub type zes_pfnGetTemperatureProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_temperature_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnPsuGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_psu_handle_t, arg2: *mut zes_psu_properties_t) -> ze_result_t,
>;
pub type zes_pfnPsuGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_psu_handle_t, arg2: *mut zes_psu_state_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_psu_dditable_t {
    pub pfnGetProperties: zes_pfnPsuGetProperties_t,
    pub pfnGetState: zes_pfnPsuGetState_t,
}
pub type zes_pfnGetPsuProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_psu_dditable_t) -> ze_result_t,
>;
pub type zes_pfnFanGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_fan_handle_t, arg2: *mut zes_fan_properties_t) -> ze_result_t,
>;
pub type zes_pfnFanGetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_fan_handle_t, arg2: *mut zes_fan_config_t) -> ze_result_t,
>;
pub type zes_pfnFanSetDefaultMode_t =
    ::core::option::Option<unsafe extern "C" fn(arg1: zes_fan_handle_t) -> ze_result_t>;
pub type zes_pfnFanSetFixedSpeedMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_fan_handle_t, arg2: *const zes_fan_speed_t) -> ze_result_t,
>;
pub type zes_pfnFanSetSpeedTableMode_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_fan_handle_t, arg2: *const zes_fan_speed_table_t) -> ze_result_t,
>;
pub type zes_pfnFanGetState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_fan_handle_t,
        arg2: zes_fan_speed_units_t,
        arg3: *mut i32,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_fan_dditable_t {
    pub pfnGetProperties: zes_pfnFanGetProperties_t,
    pub pfnGetConfig: zes_pfnFanGetConfig_t,
    pub pfnSetDefaultMode: zes_pfnFanSetDefaultMode_t,
    pub pfnSetFixedSpeedMode: zes_pfnFanSetFixedSpeedMode_t,
    pub pfnSetSpeedTableMode: zes_pfnFanSetSpeedTableMode_t,
    pub pfnGetState: zes_pfnFanGetState_t,
}
pub type zes_pfnGetFanProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_fan_dditable_t) -> ze_result_t,
>;
pub type zes_pfnLedGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_led_handle_t, arg2: *mut zes_led_properties_t) -> ze_result_t,
>;
pub type zes_pfnLedGetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_led_handle_t, arg2: *mut zes_led_state_t) -> ze_result_t,
>;
pub type zes_pfnLedSetState_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_led_handle_t, arg2: ze_bool_t) -> ze_result_t,
>;
pub type zes_pfnLedSetColor_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_led_handle_t, arg2: *const zes_led_color_t) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_led_dditable_t {
    pub pfnGetProperties: zes_pfnLedGetProperties_t,
    pub pfnGetState: zes_pfnLedGetState_t,
    pub pfnSetState: zes_pfnLedSetState_t,
    pub pfnSetColor: zes_pfnLedSetColor_t,
}
pub type zes_pfnGetLedProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_led_dditable_t) -> ze_result_t,
>;
pub type zes_pfnRasGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_ras_handle_t, arg2: *mut zes_ras_properties_t) -> ze_result_t,
>;
pub type zes_pfnRasGetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_ras_handle_t, arg2: *mut zes_ras_config_t) -> ze_result_t,
>;
pub type zes_pfnRasSetConfig_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_ras_handle_t, arg2: *const zes_ras_config_t) -> ze_result_t,
>;
pub type zes_pfnRasGetState_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_ras_handle_t,
        arg2: ze_bool_t,
        arg3: *mut zes_ras_state_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_ras_dditable_t {
    pub pfnGetProperties: zes_pfnRasGetProperties_t,
    pub pfnGetConfig: zes_pfnRasGetConfig_t,
    pub pfnSetConfig: zes_pfnRasSetConfig_t,
    pub pfnGetState: zes_pfnRasGetState_t,
}
pub type zes_pfnGetRasProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_ras_dditable_t) -> ze_result_t,
>;
pub type zes_pfnRasGetStateExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_ras_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_ras_state_exp_t,
    ) -> ze_result_t,
>;
pub type zes_pfnRasClearStateExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_ras_handle_t, arg2: zes_ras_error_category_exp_t) -> ze_result_t,
>;
pub type zes_pfnRasGetSupportedCategoriesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_ras_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_ras_error_category_exp_t,
    ) -> ze_result_t,
>;
pub type zes_pfnRasGetStateExp2_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_ras_handle_t,
        arg2: u32,
        arg3: *const zes_ras_error_category_exp_t,
        arg4: *mut zes_ras_state_exp2_t,
    ) -> ze_result_t,
>;
pub type zes_pfnRasGetConfigExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_ras_handle_t,
        arg2: u32,
        arg3: *mut zes_ras_config_exp_t,
    ) -> ze_result_t,
>;
pub type zes_pfnRasSetConfigExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_ras_handle_t,
        arg2: u32,
        arg3: *const zes_ras_config_exp_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_ras_exp_dditable_t {
    pub pfnGetStateExp: zes_pfnRasGetStateExp_t,
    pub pfnClearStateExp: zes_pfnRasClearStateExp_t,
    pub pfnGetSupportedCategoriesExp: zes_pfnRasGetSupportedCategoriesExp_t,
    pub pfnGetStateExp2: zes_pfnRasGetStateExp2_t,
    pub pfnGetConfigExp: zes_pfnRasGetConfigExp_t,
    pub pfnSetConfigExp: zes_pfnRasSetConfigExp_t,
}
pub type zes_pfnGetRasExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: ze_api_version_t, arg2: *mut zes_ras_exp_dditable_t) -> ze_result_t,
>;
pub type zes_pfnDiagnosticsGetProperties_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_diag_handle_t, arg2: *mut zes_diag_properties_t) -> ze_result_t,
>;
pub type zes_pfnDiagnosticsGetTests_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_diag_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_diag_test_t,
    ) -> ze_result_t,
>;
pub type zes_pfnDiagnosticsRunTests_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_diag_handle_t,
        arg2: u32,
        arg3: u32,
        arg4: *mut zes_diag_result_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_diagnostics_dditable_t {
    pub pfnGetProperties: zes_pfnDiagnosticsGetProperties_t,
    pub pfnGetTests: zes_pfnDiagnosticsGetTests_t,
    pub pfnRunTests: zes_pfnDiagnosticsRunTests_t,
}
pub type zes_pfnGetDiagnosticsProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_diagnostics_dditable_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFPropertiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(arg1: zes_vf_handle_t, arg2: *mut zes_vf_exp_properties_t) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFMemoryUtilizationExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_vf_util_mem_exp_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFEngineUtilizationExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_vf_util_engine_exp_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementSetVFTelemetryModeExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: zes_vf_info_util_exp_flags_t,
        arg3: ze_bool_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementSetVFTelemetrySamplingIntervalExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: zes_vf_info_util_exp_flags_t,
        arg3: u64,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFCapabilitiesExp_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: *mut zes_vf_exp_capabilities_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFMemoryUtilizationExp2_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_vf_util_mem_exp2_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFEngineUtilizationExp2_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: *mut u32,
        arg3: *mut zes_vf_util_engine_exp2_t,
    ) -> ze_result_t,
>;
pub type zes_pfnVFManagementGetVFCapabilitiesExp2_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: zes_vf_handle_t,
        arg2: *mut zes_vf_exp2_capabilities_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_vf_management_exp_dditable_t {
    pub pfnGetVFPropertiesExp: zes_pfnVFManagementGetVFPropertiesExp_t,
    pub pfnGetVFMemoryUtilizationExp: zes_pfnVFManagementGetVFMemoryUtilizationExp_t,
    pub pfnGetVFEngineUtilizationExp: zes_pfnVFManagementGetVFEngineUtilizationExp_t,
    pub pfnSetVFTelemetryModeExp: zes_pfnVFManagementSetVFTelemetryModeExp_t,
    pub pfnSetVFTelemetrySamplingIntervalExp:
        zes_pfnVFManagementSetVFTelemetrySamplingIntervalExp_t,
    pub pfnGetVFCapabilitiesExp: zes_pfnVFManagementGetVFCapabilitiesExp_t,
    pub pfnGetVFMemoryUtilizationExp2: zes_pfnVFManagementGetVFMemoryUtilizationExp2_t,
    pub pfnGetVFEngineUtilizationExp2: zes_pfnVFManagementGetVFEngineUtilizationExp2_t,
    pub pfnGetVFCapabilitiesExp2: zes_pfnVFManagementGetVFCapabilitiesExp2_t,
}
pub type zes_pfnGetVFManagementExpProcAddrTable_t = ::core::option::Option<
    unsafe extern "C" fn(
        arg1: ze_api_version_t,
        arg2: *mut zes_vf_management_exp_dditable_t,
    ) -> ze_result_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zes_dditable_t {
    pub Global: zes_global_dditable_t,
    pub Device: zes_device_dditable_t,
    pub DeviceExp: zes_device_exp_dditable_t,
    pub Driver: zes_driver_dditable_t,
    pub DriverExp: zes_driver_exp_dditable_t,
    pub Overclock: zes_overclock_dditable_t,
    pub Scheduler: zes_scheduler_dditable_t,
    pub PerformanceFactor: zes_performance_factor_dditable_t,
    pub Power: zes_power_dditable_t,
    pub Frequency: zes_frequency_dditable_t,
    pub Engine: zes_engine_dditable_t,
    pub Standby: zes_standby_dditable_t,
    pub Firmware: zes_firmware_dditable_t,
    pub FirmwareExp: zes_firmware_exp_dditable_t,
    pub Memory: zes_memory_dditable_t,
    pub FabricPort: zes_fabric_port_dditable_t,
    pub Temperature: zes_temperature_dditable_t,
    pub Psu: zes_psu_dditable_t,
    pub Fan: zes_fan_dditable_t,
    pub Led: zes_led_dditable_t,
    pub Ras: zes_ras_dditable_t,
    pub RasExp: zes_ras_exp_dditable_t,
    pub Diagnostics: zes_diagnostics_dditable_t,
    pub VFManagementExp: zes_vf_management_exp_dditable_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zes_dditable_driver_t {
    pub version: ze_api_version_t,
    pub isValidFlag: u8,
    pub Global: *mut zes_global_dditable_t,
    pub Device: *mut zes_device_dditable_t,
    pub DeviceExp: *mut zes_device_exp_dditable_t,
    pub Driver: *mut zes_driver_dditable_t,
    pub DriverExp: *mut zes_driver_exp_dditable_t,
    pub Overclock: *mut zes_overclock_dditable_t,
    pub Scheduler: *mut zes_scheduler_dditable_t,
    pub PerformanceFactor: *mut zes_performance_factor_dditable_t,
    pub Power: *mut zes_power_dditable_t,
    pub Frequency: *mut zes_frequency_dditable_t,
    pub Engine: *mut zes_engine_dditable_t,
    pub Standby: *mut zes_standby_dditable_t,
    pub Firmware: *mut zes_firmware_dditable_t,
    pub FirmwareExp: *mut zes_firmware_exp_dditable_t,
    pub Memory: *mut zes_memory_dditable_t,
    pub FabricPort: *mut zes_fabric_port_dditable_t,
    pub Temperature: *mut zes_temperature_dditable_t,
    pub Psu: *mut zes_psu_dditable_t,
    pub Fan: *mut zes_fan_dditable_t,
    pub Led: *mut zes_led_dditable_t,
    pub Ras: *mut zes_ras_dditable_t,
    pub RasExp: *mut zes_ras_exp_dditable_t,
    pub Diagnostics: *mut zes_diagnostics_dditable_t,
    pub VFManagementExp: *mut zes_vf_management_exp_dditable_t,
}
impl Default for zes_dditable_driver_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZEL_HANDLE_DRIVER: zel_handle_type_t = zel_handle_type_t(0);
pub const ZEL_HANDLE_DEVICE: zel_handle_type_t = zel_handle_type_t(1);
pub const ZEL_HANDLE_CONTEXT: zel_handle_type_t = zel_handle_type_t(2);
pub const ZEL_HANDLE_COMMAND_QUEUE: zel_handle_type_t = zel_handle_type_t(3);
pub const ZEL_HANDLE_COMMAND_LIST: zel_handle_type_t = zel_handle_type_t(4);
pub const ZEL_HANDLE_FENCE: zel_handle_type_t = zel_handle_type_t(5);
pub const ZEL_HANDLE_EVENT_POOL: zel_handle_type_t = zel_handle_type_t(6);
pub const ZEL_HANDLE_EVENT: zel_handle_type_t = zel_handle_type_t(7);
pub const ZEL_HANDLE_IMAGE: zel_handle_type_t = zel_handle_type_t(8);
pub const ZEL_HANDLE_MODULE: zel_handle_type_t = zel_handle_type_t(9);
pub const ZEL_HANDLE_MODULE_BUILD_LOG: zel_handle_type_t = zel_handle_type_t(10);
pub const ZEL_HANDLE_KERNEL: zel_handle_type_t = zel_handle_type_t(11);
pub const ZEL_HANDLE_SAMPLER: zel_handle_type_t = zel_handle_type_t(12);
pub const ZEL_HANDLE_PHYSICAL_MEM: zel_handle_type_t = zel_handle_type_t(13);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zel_handle_type_t(pub ::core::ffi::c_uint);
pub const ZE_CALCULATE_MULTIPLE_METRICS_EXP_VERSION_1_0:
    ze_calculate_multiple_metrics_exp_version_t =
    ze_calculate_multiple_metrics_exp_version_t(65536);
pub const ZE_CALCULATE_MULTIPLE_METRICS_EXP_VERSION_CURRENT:
    ze_calculate_multiple_metrics_exp_version_t =
    ze_calculate_multiple_metrics_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_calculate_multiple_metrics_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_METRIC_GLOBAL_TIMESTAMPS_EXP_VERSION_1_0: ze_metric_global_timestamps_exp_version_t =
    ze_metric_global_timestamps_exp_version_t(65536);
pub const ZE_METRIC_GLOBAL_TIMESTAMPS_EXP_VERSION_CURRENT:
    ze_metric_global_timestamps_exp_version_t = ze_metric_global_timestamps_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_metric_global_timestamps_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_structure_type_ext_t = u32;
pub type zes_structure_type_ext_t = u32;
pub const ZE_INTEL_DEVICE_MODULE_DP_PROPERTIES_EXP_VERSION_1_0:
    ze_intel_device_module_dp_properties_exp_version_t =
    ze_intel_device_module_dp_properties_exp_version_t(65536);
pub const ZE_INTEL_DEVICE_MODULE_DP_PROPERTIES_EXP_VERSION_CURRENT:
    ze_intel_device_module_dp_properties_exp_version_t =
    ze_intel_device_module_dp_properties_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_device_module_dp_properties_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_intel_device_module_dp_exp_flags_t = u32;
pub const ZE_INTEL_DEVICE_MODULE_EXP_FLAG_DP4A: ze_intel_device_module_dp_exp_flag_t = 1;
pub const ZE_INTEL_DEVICE_MODULE_EXP_FLAG_DPAS: ze_intel_device_module_dp_exp_flag_t = 2;
pub type ze_intel_device_module_dp_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_intel_device_module_dp_exp_properties_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_intel_device_module_dp_exp_flags_t,
}
impl Default for ze_intel_device_module_dp_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_INTEL_COMMAND_LIST_MEMORY_SYNC_EXP_VERSION_1_0:
    ze_intel_command_list_memory_sync_exp_version_t =
    ze_intel_command_list_memory_sync_exp_version_t(65536);
pub const ZE_INTEL_COMMAND_LIST_MEMORY_SYNC_EXP_VERSION_CURRENT:
    ze_intel_command_list_memory_sync_exp_version_t =
    ze_intel_command_list_memory_sync_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_command_list_memory_sync_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_intel_device_command_list_wait_on_memory_data_size_exp_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub cmdListWaitOnMemoryDataSizeInBytes: u32,
}
impl Default for ze_intel_device_command_list_wait_on_memory_data_size_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZEX_INTEL_EVENT_SYNC_MODE_EXP_VERSION_1_0: zex_intel_event_sync_mode_exp_version_t =
    zex_intel_event_sync_mode_exp_version_t(65536);
pub const ZEX_INTEL_EVENT_SYNC_MODE_EXP_VERSION_CURRENT: zex_intel_event_sync_mode_exp_version_t =
    zex_intel_event_sync_mode_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_intel_event_sync_mode_exp_version_t(pub ::core::ffi::c_uint);
pub type zex_intel_event_sync_mode_exp_flags_t = u32;
pub const ZEX_INTEL_EVENT_SYNC_MODE_EXP_FLAG_LOW_POWER_WAIT: zex_intel_event_sync_mode_exp_flag_t =
    1;
pub const ZEX_INTEL_EVENT_SYNC_MODE_EXP_FLAG_SIGNAL_INTERRUPT:
    zex_intel_event_sync_mode_exp_flag_t = 2;
pub const ZEX_INTEL_EVENT_SYNC_MODE_EXP_FLAG_EXTERNAL_INTERRUPT_WAIT:
    zex_intel_event_sync_mode_exp_flag_t = 4;
pub type zex_intel_event_sync_mode_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zex_intel_event_sync_mode_exp_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub syncModeFlags: zex_intel_event_sync_mode_exp_flags_t,
    pub externalInterruptId: u32,
}
impl Default for zex_intel_event_sync_mode_exp_desc_t {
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
pub struct zex_intel_queue_copy_operations_offload_hint_exp_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub copyOffloadEnabled: ze_bool_t,
}
impl Default for zex_intel_queue_copy_operations_offload_hint_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZEX_INTEL_QUEUE_COPY_OPERATIONS_OFFLOAD_HINT_EXP_VERSION_1_0:
    zex_intel_queue_copy_operations_offload_hint_exp_version_t =
    zex_intel_queue_copy_operations_offload_hint_exp_version_t(65536);
pub const ZEX_INTEL_QUEUE_COPY_OPERATIONS_OFFLOAD_HINT_EXP_VERSION_CURRENT:
    zex_intel_queue_copy_operations_offload_hint_exp_version_t =
    zex_intel_queue_copy_operations_offload_hint_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_intel_queue_copy_operations_offload_hint_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_INTEL_GET_DRIVER_VERSION_STRING_EXP_VERSION_1_0:
    ze_intel_get_driver_version_string_exp_version_t =
    ze_intel_get_driver_version_string_exp_version_t(65536);
pub const ZE_INTEL_GET_DRIVER_VERSION_STRING_EXP_VERSION_CURRENT:
    ze_intel_get_driver_version_string_exp_version_t =
    ze_intel_get_driver_version_string_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_get_driver_version_string_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_intel_device_block_array_exp_flags_t = u32;
pub const ZE_INTEL_DEVICE_EXP_FLAG_2D_BLOCK_STORE: ze_intel_device_block_array_exp_flag_t = 1;
pub const ZE_INTEL_DEVICE_EXP_FLAG_2D_BLOCK_LOAD: ze_intel_device_block_array_exp_flag_t = 2;
pub type ze_intel_device_block_array_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_intel_device_block_array_exp_properties_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub flags: ze_intel_device_block_array_exp_flags_t,
}
impl Default for ze_intel_device_block_array_exp_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_INTEL_DEVICE_BLOCK_ARRAY_EXP_PROPERTIES_EXP_VERSION_1_0:
    ze_intel_device_block_array_exp_properties_version_t =
    ze_intel_device_block_array_exp_properties_version_t(65536);
pub const ZE_INTEL_DEVICE_BLOCK_ARRAY_EXP_PROPERTIES_VERSION_CURRENT:
    ze_intel_device_block_array_exp_properties_version_t =
    ze_intel_device_block_array_exp_properties_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_device_block_array_exp_properties_version_t(pub ::core::ffi::c_uint);
pub const ZEX_MEMORY_FREE_CALLBACK_EXT_VERSION_1_0: zex_memory_free_callback_ext_version_t =
    zex_memory_free_callback_ext_version_t(65536);
pub const ZEX_MEMORY_FREE_CALLBACK_EXT_VERSION_CURRENT: zex_memory_free_callback_ext_version_t =
    zex_memory_free_callback_ext_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_memory_free_callback_ext_version_t(pub ::core::ffi::c_uint);
pub type zex_mem_free_callback_fn_t =
    ::core::option::Option<unsafe extern "C" fn(pUserData: *mut ::core::ffi::c_void)>;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zex_memory_free_callback_ext_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub pfnCallback: zex_mem_free_callback_fn_t,
    pub pUserData: *mut ::core::ffi::c_void,
}
impl Default for zex_memory_free_callback_ext_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_INTEL_KERNEL_GET_PROGRAM_BINARY_EXP_VERSION_1_0:
    ze_intel_kernel_get_binary_exp_version_t = ze_intel_kernel_get_binary_exp_version_t(65536);
pub const ZE_INTEL_KERNEL_GET_PROGRAM_BINARY_EXP_VERSION_CURRENT:
    ze_intel_kernel_get_binary_exp_version_t = ze_intel_kernel_get_binary_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_kernel_get_binary_exp_version_t(pub ::core::ffi::c_uint);
pub const ZE_INTEL_DRM_FORMAT_MODIFIER_EXP_VERSION_1_0: ze_intel_drm_format_modifier_exp_version_t =
    ze_intel_drm_format_modifier_exp_version_t(65536);
pub const ZE_INTEL_DRM_FORMAT_MODIFIER_EXP_VERSION_CURRENT:
    ze_intel_drm_format_modifier_exp_version_t = ze_intel_drm_format_modifier_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_drm_format_modifier_exp_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_intel_image_selected_format_modifier_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub drmFormatModifier: u64,
}
impl Default for ze_intel_image_selected_format_modifier_exp_properties_t {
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
pub struct ze_intel_image_format_modifier_create_list_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub drmFormatModifierCount: u32,
    pub pDrmFormatModifiers: *mut u64,
}
impl Default for ze_intel_image_format_modifier_create_list_exp_desc_t {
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
pub struct ze_intel_image_format_modifier_import_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub drmFormatModifier: u64,
}
impl Default for ze_intel_image_format_modifier_import_exp_desc_t {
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
pub struct ze_intel_mem_format_modifier_create_list_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub drmFormatModifierCount: u32,
    pub pDrmFormatModifiers: *mut u64,
}
impl Default for ze_intel_mem_format_modifier_create_list_exp_desc_t {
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
pub struct ze_intel_mem_format_modifier_import_exp_desc_t {
    pub stype: ze_structure_type_t,
    pub pNext: *const ::core::ffi::c_void,
    pub drmFormatModifier: u64,
}
impl Default for ze_intel_mem_format_modifier_import_exp_desc_t {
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
pub struct ze_intel_mem_selected_format_modifier_exp_properties_t {
    pub stype: ze_structure_type_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub drmFormatModifier: u64,
}
impl Default for ze_intel_mem_selected_format_modifier_exp_properties_t {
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
pub struct ze_queue_priority_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub priority: ::core::ffi::c_int,
}
impl Default for ze_queue_priority_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_INTEL_XE_DEVICE_EXP_PROPERTIES_VERSION_1_0:
    ze_intel_xe_device_exp_properties_version_t =
    ze_intel_xe_device_exp_properties_version_t(65536);
pub const ZE_INTEL_XE_DEVICE_EXP_PROPERTIES_VERSION_CURRENT:
    ze_intel_xe_device_exp_properties_version_t =
    ze_intel_xe_device_exp_properties_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_intel_xe_device_exp_properties_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_intel_xe_device_exp_properties_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub numXeStacks: u32,
    pub numXeRegionsPerStack: u32,
    pub numXeClustersPerRegion: u32,
    pub numXeCorePerCluster: u32,
    pub numExecutionEnginesPerXeCore: u32,
    pub maxNumHwThreadsPerExecutionEngine: u32,
    pub maxNumLanesPerHwThread: u32,
}
impl Default for ze_intel_xe_device_exp_properties_t {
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
pub struct zex_bfloat16_atomic_ext_properties_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub bfloat16Flags: ze_device_fp_atomic_ext_flags_t,
}
impl Default for zex_bfloat16_atomic_ext_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zex_command_list_handle_t = ze_command_list_handle_t;
pub type zex_event_handle_t = ze_event_handle_t;
pub type zex_mem_action_scope_flags_t = u32;
pub const ZEX_MEM_ACTION_SCOPE_FLAG_SUBDEVICE: zex_mem_action_scope_flag_t = 1;
pub const ZEX_MEM_ACTION_SCOPE_FLAG_DEVICE: zex_mem_action_scope_flag_t = 2;
pub const ZEX_MEM_ACTION_SCOPE_FLAG_HOST: zex_mem_action_scope_flag_t = 4;
pub type zex_mem_action_scope_flag_t = ::core::ffi::c_uint;
pub type zex_wait_on_mem_action_flags_t = u32;
pub const ZEX_WAIT_ON_MEMORY_FLAG_EQUAL: zex_wait_on_mem_action_flag_t = 1;
pub const ZEX_WAIT_ON_MEMORY_FLAG_NOT_EQUAL: zex_wait_on_mem_action_flag_t = 2;
pub const ZEX_WAIT_ON_MEMORY_FLAG_GREATER_THAN: zex_wait_on_mem_action_flag_t = 4;
pub const ZEX_WAIT_ON_MEMORY_FLAG_GREATER_THAN_EQUAL: zex_wait_on_mem_action_flag_t = 8;
pub const ZEX_WAIT_ON_MEMORY_FLAG_LESSER_THAN: zex_wait_on_mem_action_flag_t = 16;
pub const ZEX_WAIT_ON_MEMORY_FLAG_LESSER_THAN_EQUAL: zex_wait_on_mem_action_flag_t = 32;
pub type zex_wait_on_mem_action_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zex_wait_on_mem_desc_t {
    pub actionFlag: zex_wait_on_mem_action_flags_t,
    pub waitScope: zex_mem_action_scope_flags_t,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct zex_write_to_mem_desc_t {
    pub writeScope: zex_mem_action_scope_flags_t,
}
pub const ZE_SYNCHRONIZED_DISPATCH_EXP_VERSION_1_0: ze_synchronized_dispatch_exp_version_t =
    ze_synchronized_dispatch_exp_version_t(65536);
pub const ZE_SYNCHRONIZED_DISPATCH_EXP_VERSION_CURRENT: ze_synchronized_dispatch_exp_version_t =
    ze_synchronized_dispatch_exp_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct ze_synchronized_dispatch_exp_version_t(pub ::core::ffi::c_uint);
pub type ze_synchronized_dispatch_exp_flags_t = u32;
pub const ZE_SYNCHRONIZED_DISPATCH_DISABLED_EXP_FLAG: ze_synchronized_dispatch_exp_flag_t = 1;
pub const ZE_SYNCHRONIZED_DISPATCH_ENABLED_EXP_FLAG: ze_synchronized_dispatch_exp_flag_t = 2;
pub type ze_synchronized_dispatch_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct ze_synchronized_dispatch_exp_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: ze_synchronized_dispatch_exp_flags_t,
}
impl Default for ze_synchronized_dispatch_exp_desc_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZEX_COUNTER_BASED_EVENT_VERSION_1_0: zex_counter_based_event_version_t =
    zex_counter_based_event_version_t(65536);
pub const ZEX_COUNTER_BASED_EVENT_VERSION_CURRENT: zex_counter_based_event_version_t =
    zex_counter_based_event_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_counter_based_event_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zex_ipc_counter_based_event_handle_t {
    pub data: [::core::ffi::c_char; 64usize],
}
impl Default for zex_ipc_counter_based_event_handle_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub type zex_counter_based_event_exp_flags_t = u32;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_IMMEDIATE: zex_counter_based_event_exp_flag_t = 1;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_NON_IMMEDIATE: zex_counter_based_event_exp_flag_t = 2;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_HOST_VISIBLE: zex_counter_based_event_exp_flag_t = 4;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_IPC: zex_counter_based_event_exp_flag_t = 8;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_KERNEL_TIMESTAMP: zex_counter_based_event_exp_flag_t = 16;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_KERNEL_MAPPED_TIMESTAMP: zex_counter_based_event_exp_flag_t =
    32;
pub const ZEX_COUNTER_BASED_EVENT_FLAG_EXTERNAL: zex_counter_based_event_exp_flag_t = 64;
pub type zex_counter_based_event_exp_flag_t = ::core::ffi::c_uint;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zex_counter_based_event_desc_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub flags: zex_counter_based_event_exp_flags_t,
    pub signalScope: ze_event_scope_flags_t,
    pub waitScope: ze_event_scope_flags_t,
}
impl Default for zex_counter_based_event_desc_t {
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
pub struct zex_counter_based_event_external_sync_alloc_properties_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub deviceAddress: *mut u64,
    pub hostAddress: *mut u64,
    pub completionValue: u64,
}
impl Default for zex_counter_based_event_external_sync_alloc_properties_t {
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
pub struct zex_counter_based_event_external_storage_properties_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *mut ::core::ffi::c_void,
    pub deviceAddress: *mut u64,
    pub incrementValue: u64,
    pub completionValue: u64,
}
impl Default for zex_counter_based_event_external_storage_properties_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZEX_VERIFY_MEMORY_COMPARE_EQUAL: zex_verify_memory_compare_type_t =
    zex_verify_memory_compare_type_t(0);
pub const ZEX_VERIFY_MEMORY_COMPARE_NOT_EQUAL: zex_verify_memory_compare_type_t =
    zex_verify_memory_compare_type_t(1);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_verify_memory_compare_type_t(pub ::core::ffi::c_uint);
pub const ZEX_DRIVER_IMPORT_HOST_POINTER_VERSION_1_0: zex_driver_import_host_pointer_version_t =
    zex_driver_import_host_pointer_version_t(65536);
pub const ZEX_DRIVER_IMPORT_HOST_POINTER_VERSION_CURRENT: zex_driver_import_host_pointer_version_t =
    zex_driver_import_host_pointer_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_driver_import_host_pointer_version_t(pub ::core::ffi::c_uint);
pub const ZEX_HOST_MEM_ALLOC_FLAG_USE_HOST_PTR: u32 = 1073741824;
pub const ZEX_MEM_IPC_HANDLES_VERSION_1_0: zex_mem_ipc_handles_version_t =
    zex_mem_ipc_handles_version_t(65536);
pub const ZEX_MEM_IPC_HANDLES_VERSION_CURRENT: zex_mem_ipc_handles_version_t =
    zex_mem_ipc_handles_version_t(65536);
#[repr(transparent)]
#[derive(Debug, Copy, Clone, Hash, PartialEq, Eq)]
pub struct zex_mem_ipc_handles_version_t(pub ::core::ffi::c_uint);
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct zex_device_module_register_file_exp_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub registerFileSizesCount: u32,
    pub registerFileSizes: *mut u32,
}
impl Default for zex_device_module_register_file_exp_t {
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
pub struct zex_kernel_register_file_size_exp_t {
    pub stype: ze_structure_type_ext_t,
    pub pNext: *const ::core::ffi::c_void,
    pub registerFileSize: u32,
}
impl Default for zex_kernel_register_file_size_exp_t {
    fn default() -> Self {
        let mut s = ::core::mem::MaybeUninit::<Self>::uninit();
        unsafe {
            ::core::ptr::write_bytes(s.as_mut_ptr(), 0, 1);
            s.assume_init()
        }
    }
}
pub const ZE_STRUCTURE_TYPE_SYNCHRONIZED_DISPATCH_EXP_DESC: ze_structure_type_ext_t = 0x00020020;
pub const ZEX_STRUCTURE_TYPE_LABEL_DESCRIPTOR: ze_structure_type_ext_t = 0x00030002;
pub const ZEX_STRUCTURE_TYPE_OPERAND_DESCRIPTOR: ze_structure_type_ext_t = 0x00030003;
pub const ZEX_STRUCTURE_TYPE_VARIABLE_DESCRIPTOR: ze_structure_type_ext_t = 0x00030004;
pub const ZEX_STRUCTURE_TYPE_TEMP_VARIABLE_DESCRIPTOR: ze_structure_type_ext_t = 0x00030005;
pub const ZEX_STRUCTURE_TYPE_VARIABLE_INFO: ze_structure_type_ext_t = 0x00030006;
pub const ZE_INTEL_DEVICE_BLOCK_ARRAY_EXP_PROPERTIES: ze_structure_type_ext_t = 0x00030007;
pub const ZEX_STRUCTURE_DEVICE_MODULE_REGISTER_FILE_EXP: ze_structure_type_ext_t = 0x00030010;
pub const ZEX_STRUCTURE_KERNEL_REGISTER_FILE_SIZE_EXP: ze_structure_type_ext_t = 0x00030012;
pub const ZE_STRUCTURE_INTEL_DEVICE_MODULE_DP_EXP_PROPERTIES: ze_structure_type_ext_t = 0x00030013;
pub const ZEX_INTEL_STRUCTURE_TYPE_EVENT_SYNC_MODE_EXP_DESC: ze_structure_type_ext_t = 0x00030016;
pub const ZE_INTEL_STRUCTURE_TYPE_DEVICE_COMMAND_LIST_WAIT_ON_MEMORY_DATA_SIZE_EXP_DESC:
    ze_structure_type_ext_t = 0x00030017;
pub const ZEX_INTEL_STRUCTURE_TYPE_QUEUE_COPY_OPERATIONS_OFFLOAD_HINT_EXP_PROPERTIES:
    ze_structure_type_ext_t = 0x0003001B;
pub const ZEX_STRUCTURE_COUNTER_BASED_EVENT_DESC: ze_structure_type_ext_t = 0x0003001C;
pub const ZEX_STRUCTURE_COUNTER_BASED_EVENT_EXTERNAL_SYNC_ALLOC_PROPERTIES:
    ze_structure_type_ext_t = 0x0003001D;
pub const ZEX_STRUCTURE_TYPE_BFLOAT16_ATOMIC_EXT_PROPERTIES: ze_structure_type_ext_t = 0x00030020;
pub const ZE_STRUCTURE_TYPE_INTEL_XE_DEVICE_EXP_PROPERTIES: ze_structure_type_ext_t = 0x00030021;
pub const ZEX_STRUCTURE_COUNTER_BASED_EVENT_EXTERNAL_STORAGE_ALLOC_PROPERTIES:
    ze_structure_type_ext_t = 0x00030027;
pub const ZE_STRUCTURE_TYPE_QUEUE_PRIORITY_DESC: ze_structure_type_ext_t = 0x00030028;
