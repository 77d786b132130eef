// From the headers with digest 03478187e9aab126.
// Written by `cargo xtask generate`. Do not edit.

use crate::*;
pub type zeInit = unsafe extern "C" fn(flags: ze_init_flags_t) -> ze_result_t;
pub type zeDriverGet =
    unsafe extern "C" fn(pCount: *mut u32, phDrivers: *mut ze_driver_handle_t) -> ze_result_t;
pub type zeInitDrivers = unsafe extern "C" fn(
    pCount: *mut u32,
    phDrivers: *mut ze_driver_handle_t,
    desc: *mut ze_init_driver_type_desc_t,
) -> ze_result_t;
pub type zeDriverGetApiVersion = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    version: *mut ze_api_version_t,
) -> ze_result_t;
pub type zeDriverGetProperties = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pDriverProperties: *mut ze_driver_properties_t,
) -> ze_result_t;
pub type zeDriverGetIpcProperties = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pIpcProperties: *mut ze_driver_ipc_properties_t,
) -> ze_result_t;
pub type zeDriverGetExtensionProperties = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pCount: *mut u32,
    pExtensionProperties: *mut ze_driver_extension_properties_t,
) -> ze_result_t;
pub type zeDriverGetExtensionFunctionAddress = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    name: *const ::core::ffi::c_char,
    ppFunctionAddress: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeDriverGetLastErrorDescription = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    ppString: *mut *const ::core::ffi::c_char,
) -> ze_result_t;
pub type zeDriverGetDefaultContext =
    unsafe extern "C" fn(hDriver: ze_driver_handle_t) -> ze_context_handle_t;
pub type zeDeviceGet = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pCount: *mut u32,
    phDevices: *mut ze_device_handle_t,
) -> ze_result_t;
pub type zeDeviceGetRootDevice = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    phRootDevice: *mut ze_device_handle_t,
) -> ze_result_t;
pub type zeDeviceGetSubDevices = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    phSubdevices: *mut ze_device_handle_t,
) -> ze_result_t;
pub type zeDeviceGetProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pDeviceProperties: *mut ze_device_properties_t,
) -> ze_result_t;
pub type zeDeviceGetComputeProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pComputeProperties: *mut ze_device_compute_properties_t,
) -> ze_result_t;
pub type zeDeviceGetModuleProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pModuleProperties: *mut ze_device_module_properties_t,
) -> ze_result_t;
pub type zeDeviceGetCommandQueueGroupProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pCommandQueueGroupProperties: *mut ze_command_queue_group_properties_t,
) -> ze_result_t;
pub type zeDeviceGetMemoryProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pMemProperties: *mut ze_device_memory_properties_t,
) -> ze_result_t;
pub type zeDeviceGetMemoryAccessProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pMemAccessProperties: *mut ze_device_memory_access_properties_t,
) -> ze_result_t;
pub type zeDeviceGetCacheProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pCacheProperties: *mut ze_device_cache_properties_t,
) -> ze_result_t;
pub type zeDeviceGetImageProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pImageProperties: *mut ze_device_image_properties_t,
) -> ze_result_t;
pub type zeDeviceGetExternalMemoryProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pExternalMemoryProperties: *mut ze_device_external_memory_properties_t,
) -> ze_result_t;
pub type zeDeviceGetP2PProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    hPeerDevice: ze_device_handle_t,
    pP2PProperties: *mut ze_device_p2p_properties_t,
) -> ze_result_t;
pub type zeDeviceCanAccessPeer = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    hPeerDevice: ze_device_handle_t,
    value: *mut ze_bool_t,
) -> ze_result_t;
pub type zeDeviceGetStatus = unsafe extern "C" fn(hDevice: ze_device_handle_t) -> ze_result_t;
pub type zeDeviceGetGlobalTimestamps = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    hostTimestamp: *mut u64,
    deviceTimestamp: *mut u64,
) -> ze_result_t;
pub type zeDeviceSynchronize = unsafe extern "C" fn(hDevice: ze_device_handle_t) -> ze_result_t;
pub type zeDeviceGetAggregatedCopyOffloadIncrementValue =
    unsafe extern "C" fn(hDevice: ze_device_handle_t, incrementValue: *mut u32) -> ze_result_t;
pub type zeDeviceGetCounterBasedEventMaxValue =
    unsafe extern "C" fn(hDevice: ze_device_handle_t, maxValue: *mut u64) -> ze_result_t;
pub type zeDeviceGetRuntimeRequirements = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pObjDesc: *const ::core::ffi::c_void,
    pSize: *mut usize,
    pRequirements: *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zeDeviceGetRuntimeRequirementsKey = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pKey: *mut *const ::core::ffi::c_char,
) -> ze_result_t;
pub type zeDeviceValidateRuntimeRequirements = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pRequirements: *const ::core::ffi::c_char,
    pOut: *mut ze_validate_runtime_requirements_output_t,
) -> ze_result_t;
pub type zeContextCreate = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    desc: *const ze_context_desc_t,
    phContext: *mut ze_context_handle_t,
) -> ze_result_t;
pub type zeContextCreateEx = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    desc: *const ze_context_desc_t,
    numDevices: u32,
    phDevices: *mut ze_device_handle_t,
    phContext: *mut ze_context_handle_t,
) -> ze_result_t;
pub type zeContextDestroy = unsafe extern "C" fn(hContext: ze_context_handle_t) -> ze_result_t;
pub type zeContextGetStatus = unsafe extern "C" fn(hContext: ze_context_handle_t) -> ze_result_t;
pub type zeCommandQueueCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_command_queue_desc_t,
    phCommandQueue: *mut ze_command_queue_handle_t,
) -> ze_result_t;
pub type zeCommandQueueDestroy =
    unsafe extern "C" fn(hCommandQueue: ze_command_queue_handle_t) -> ze_result_t;
pub type zeCommandQueueExecuteCommandLists = unsafe extern "C" fn(
    hCommandQueue: ze_command_queue_handle_t,
    numCommandLists: u32,
    phCommandLists: *mut ze_command_list_handle_t,
    hFence: ze_fence_handle_t,
) -> ze_result_t;
pub type zeCommandQueueSynchronize =
    unsafe extern "C" fn(hCommandQueue: ze_command_queue_handle_t, timeout: u64) -> ze_result_t;
pub type zeCommandQueueGetOrdinal = unsafe extern "C" fn(
    hCommandQueue: ze_command_queue_handle_t,
    pOrdinal: *mut u32,
) -> ze_result_t;
pub type zeCommandQueueGetIndex =
    unsafe extern "C" fn(hCommandQueue: ze_command_queue_handle_t, pIndex: *mut u32) -> ze_result_t;
pub type zeCommandQueueGetFlags = unsafe extern "C" fn(
    hCmdQueue: ze_command_queue_handle_t,
    pFlags: *mut ze_command_queue_flags_t,
) -> ze_result_t;
pub type zeCommandQueueGetMode = unsafe extern "C" fn(
    hCmdQueue: ze_command_queue_handle_t,
    pMode: *mut ze_command_queue_mode_t,
) -> ze_result_t;
pub type zeCommandQueueGetPriority = unsafe extern "C" fn(
    hCmdQueue: ze_command_queue_handle_t,
    pPriority: *mut ze_command_queue_priority_t,
) -> ze_result_t;
pub type zeCommandListCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_command_list_desc_t,
    phCommandList: *mut ze_command_list_handle_t,
) -> ze_result_t;
pub type zeCommandListCreateImmediate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    altdesc: *const ze_command_queue_desc_t,
    phCommandList: *mut ze_command_list_handle_t,
) -> ze_result_t;
pub type zeCommandListDestroy =
    unsafe extern "C" fn(hCommandList: ze_command_list_handle_t) -> ze_result_t;
pub type zeCommandListClose =
    unsafe extern "C" fn(hCommandList: ze_command_list_handle_t) -> ze_result_t;
pub type zeCommandListReset =
    unsafe extern "C" fn(hCommandList: ze_command_list_handle_t) -> ze_result_t;
pub type zeCommandListAppendWriteGlobalTimestamp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut u64,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListHostSynchronize =
    unsafe extern "C" fn(hCommandList: ze_command_list_handle_t, timeout: u64) -> ze_result_t;
pub type zeCommandListGetDeviceHandle = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    phDevice: *mut ze_device_handle_t,
) -> ze_result_t;
pub type zeCommandListGetContextHandle = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    phContext: *mut ze_context_handle_t,
) -> ze_result_t;
pub type zeCommandListGetOrdinal =
    unsafe extern "C" fn(hCommandList: ze_command_list_handle_t, pOrdinal: *mut u32) -> ze_result_t;
pub type zeCommandListImmediateGetIndex = unsafe extern "C" fn(
    hCommandListImmediate: ze_command_list_handle_t,
    pIndex: *mut u32,
) -> ze_result_t;
pub type zeCommandListIsImmediate = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pIsImmediate: *mut ze_bool_t,
) -> ze_result_t;
pub type zeCommandListGetFlags = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pFlags: *mut ze_command_list_flags_t,
) -> ze_result_t;
pub type zeCommandListImmediateGetFlags = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pFlags: *mut ze_command_queue_flags_t,
) -> ze_result_t;
pub type zeCommandListImmediateGetMode = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pMode: *mut ze_command_queue_mode_t,
) -> ze_result_t;
pub type zeCommandListImmediateGetPriority = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pPriority: *mut ze_command_queue_priority_t,
) -> ze_result_t;
pub type zeCommandListAppendBarrier = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryRangesBarrier = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numRanges: u32,
    pRangeSizes: *const usize,
    pRanges: *mut *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeContextSystemBarrier =
    unsafe extern "C" fn(hContext: ze_context_handle_t, hDevice: ze_device_handle_t) -> ze_result_t;
pub type zeCommandListAppendMemoryCopy = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    srcptr: *const ::core::ffi::c_void,
    size: usize,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryCopyWithParameters = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    srcptr: *const ::core::ffi::c_void,
    size: usize,
    pNext: *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryFill = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    ptr: *mut ::core::ffi::c_void,
    pattern: *const ::core::ffi::c_void,
    pattern_size: usize,
    size: usize,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryFillWithParameters = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    ptr: *mut ::core::ffi::c_void,
    pattern: *const ::core::ffi::c_void,
    pattern_size: usize,
    size: usize,
    pNext: *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryCopyRegion = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    dstRegion: *const ze_copy_region_t,
    dstPitch: u32,
    dstSlicePitch: u32,
    srcptr: *const ::core::ffi::c_void,
    srcRegion: *const ze_copy_region_t,
    srcPitch: u32,
    srcSlicePitch: u32,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryCopyFromContext = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    hContextSrc: ze_context_handle_t,
    srcptr: *const ::core::ffi::c_void,
    size: usize,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendImageCopy = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hDstImage: ze_image_handle_t,
    hSrcImage: ze_image_handle_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendImageCopyRegion = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hDstImage: ze_image_handle_t,
    hSrcImage: ze_image_handle_t,
    pDstRegion: *const ze_image_region_t,
    pSrcRegion: *const ze_image_region_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendImageCopyToMemory = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    hSrcImage: ze_image_handle_t,
    pSrcRegion: *const ze_image_region_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendImageCopyFromMemory = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hDstImage: ze_image_handle_t,
    srcptr: *const ::core::ffi::c_void,
    pDstRegion: *const ze_image_region_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendMemoryPrefetch = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
) -> ze_result_t;
pub type zeCommandListAppendMemAdvise = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hDevice: ze_device_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
    advice: ze_memory_advice_t,
) -> ze_result_t;
pub type zeEventPoolCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    desc: *const ze_event_pool_desc_t,
    numDevices: u32,
    phDevices: *mut ze_device_handle_t,
    phEventPool: *mut ze_event_pool_handle_t,
) -> ze_result_t;
pub type zeEventPoolDestroy =
    unsafe extern "C" fn(hEventPool: ze_event_pool_handle_t) -> ze_result_t;
pub type zeEventCreate = unsafe extern "C" fn(
    hEventPool: ze_event_pool_handle_t,
    desc: *const ze_event_desc_t,
    phEvent: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeEventCounterBasedCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_event_counter_based_desc_t,
    phEvent: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeEventDestroy = unsafe extern "C" fn(hEvent: ze_event_handle_t) -> ze_result_t;
pub type zeEventPoolGetIpcHandle = unsafe extern "C" fn(
    hEventPool: ze_event_pool_handle_t,
    phIpc: *mut ze_ipc_event_pool_handle_t,
) -> ze_result_t;
pub type zeEventPoolPutIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hIpc: ze_ipc_event_pool_handle_t,
) -> ze_result_t;
pub type zeEventPoolOpenIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hIpc: ze_ipc_event_pool_handle_t,
    phEventPool: *mut ze_event_pool_handle_t,
) -> ze_result_t;
pub type zeEventPoolCloseIpcHandle =
    unsafe extern "C" fn(hEventPool: ze_event_pool_handle_t) -> ze_result_t;
pub type zeEventCounterBasedGetIpcHandle = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    phIpc: *mut ze_ipc_event_counter_based_handle_t,
) -> ze_result_t;
pub type zeEventCounterBasedOpenIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hIpc: ze_ipc_event_counter_based_handle_t,
    phEvent: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeEventCounterBasedCloseIpcHandle =
    unsafe extern "C" fn(hEvent: ze_event_handle_t) -> ze_result_t;
pub type zeEventCounterBasedGetDeviceAddress = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    completionValue: *mut u64,
    deviceAddress: *mut u64,
) -> ze_result_t;
pub type zeCommandListAppendSignalEvent = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hEvent: ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendWaitOnEvents = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numEvents: u32,
    phEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeEventHostSignal = unsafe extern "C" fn(hEvent: ze_event_handle_t) -> ze_result_t;
pub type zeEventHostSynchronize =
    unsafe extern "C" fn(hEvent: ze_event_handle_t, timeout: u64) -> ze_result_t;
pub type zeEventQueryStatus = unsafe extern "C" fn(hEvent: ze_event_handle_t) -> ze_result_t;
pub type zeCommandListAppendEventReset = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hEvent: ze_event_handle_t,
) -> ze_result_t;
pub type zeEventHostReset = unsafe extern "C" fn(hEvent: ze_event_handle_t) -> ze_result_t;
pub type zeEventQueryKernelTimestamp = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    dstptr: *mut ze_kernel_timestamp_result_t,
) -> ze_result_t;
pub type zeCommandListAppendQueryKernelTimestamps = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numEvents: u32,
    phEvents: *mut ze_event_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    pOffsets: *const usize,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeEventGetEventPool = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    phEventPool: *mut ze_event_pool_handle_t,
) -> ze_result_t;
pub type zeEventGetSignalScope = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    pSignalScope: *mut ze_event_scope_flags_t,
) -> ze_result_t;
pub type zeEventGetWaitScope = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    pWaitScope: *mut ze_event_scope_flags_t,
) -> ze_result_t;
pub type zeEventPoolGetContextHandle = unsafe extern "C" fn(
    hEventPool: ze_event_pool_handle_t,
    phContext: *mut ze_context_handle_t,
) -> ze_result_t;
pub type zeEventPoolGetFlags = unsafe extern "C" fn(
    hEventPool: ze_event_pool_handle_t,
    pFlags: *mut ze_event_pool_flags_t,
) -> ze_result_t;
pub type zeEventGetCounterBasedFlags = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    pFlags: *mut ze_event_counter_based_flags_t,
) -> ze_result_t;
pub type zeFenceCreate = unsafe extern "C" fn(
    hCommandQueue: ze_command_queue_handle_t,
    desc: *const ze_fence_desc_t,
    phFence: *mut ze_fence_handle_t,
) -> ze_result_t;
pub type zeFenceDestroy = unsafe extern "C" fn(hFence: ze_fence_handle_t) -> ze_result_t;
pub type zeFenceHostSynchronize =
    unsafe extern "C" fn(hFence: ze_fence_handle_t, timeout: u64) -> ze_result_t;
pub type zeFenceQueryStatus = unsafe extern "C" fn(hFence: ze_fence_handle_t) -> ze_result_t;
pub type zeFenceReset = unsafe extern "C" fn(hFence: ze_fence_handle_t) -> ze_result_t;
pub type zeImageGetProperties = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    desc: *const ze_image_desc_t,
    pImageProperties: *mut ze_image_properties_t,
) -> ze_result_t;
pub type zeImageCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_image_desc_t,
    phImage: *mut ze_image_handle_t,
) -> ze_result_t;
pub type zeImageDestroy = unsafe extern "C" fn(hImage: ze_image_handle_t) -> ze_result_t;
pub type zeMemAllocShared = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    device_desc: *const ze_device_mem_alloc_desc_t,
    host_desc: *const ze_host_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    hDevice: ze_device_handle_t,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeMemAllocDevice = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    device_desc: *const ze_device_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    hDevice: ze_device_handle_t,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeMemAllocHost = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    host_desc: *const ze_host_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeMemFree = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeMemGetAllocProperties = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    pMemAllocProperties: *mut ze_memory_allocation_properties_t,
    phDevice: *mut ze_device_handle_t,
) -> ze_result_t;
pub type zeMemGetAddressRange = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    pBase: *mut *mut ::core::ffi::c_void,
    pSize: *mut usize,
) -> ze_result_t;
pub type zeMemGetIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    pIpcHandle: *mut ze_ipc_mem_handle_t,
) -> ze_result_t;
pub type zeMemGetIpcHandleFromFileDescriptorExp = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    handle: u64,
    pIpcHandle: *mut ze_ipc_mem_handle_t,
) -> ze_result_t;
pub type zeMemGetFileDescriptorFromIpcHandleExp = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ipcHandle: ze_ipc_mem_handle_t,
    pHandle: *mut u64,
) -> ze_result_t;
pub type zeMemPutIpcHandle =
    unsafe extern "C" fn(hContext: ze_context_handle_t, handle: ze_ipc_mem_handle_t) -> ze_result_t;
pub type zeMemOpenIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    handle: ze_ipc_mem_handle_t,
    flags: ze_ipc_memory_flags_t,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeMemCloseIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
) -> ze_result_t;
pub type zeMemSetAtomicAccessAttributeExp = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
    attr: ze_memory_atomic_attr_exp_flags_t,
) -> ze_result_t;
pub type zeMemGetAtomicAccessAttributeExp = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
    pAttr: *mut ze_memory_atomic_attr_exp_flags_t,
) -> ze_result_t;
pub type zeModuleCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_module_desc_t,
    phModule: *mut ze_module_handle_t,
    phBuildLog: *mut ze_module_build_log_handle_t,
) -> ze_result_t;
pub type zeModuleDestroy = unsafe extern "C" fn(hModule: ze_module_handle_t) -> ze_result_t;
pub type zeModuleDynamicLink = unsafe extern "C" fn(
    numModules: u32,
    phModules: *mut ze_module_handle_t,
    phLinkLog: *mut ze_module_build_log_handle_t,
) -> ze_result_t;
pub type zeModuleBuildLogDestroy =
    unsafe extern "C" fn(hModuleBuildLog: ze_module_build_log_handle_t) -> ze_result_t;
pub type zeModuleBuildLogGetString = unsafe extern "C" fn(
    hModuleBuildLog: ze_module_build_log_handle_t,
    pSize: *mut usize,
    pBuildLog: *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zeModuleGetNativeBinary = unsafe extern "C" fn(
    hModule: ze_module_handle_t,
    pSize: *mut usize,
    pModuleNativeBinary: *mut u8,
) -> ze_result_t;
pub type zeModuleGetGlobalPointer = unsafe extern "C" fn(
    hModule: ze_module_handle_t,
    pGlobalName: *const ::core::ffi::c_char,
    pSize: *mut usize,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeModuleGetKernelNames = unsafe extern "C" fn(
    hModule: ze_module_handle_t,
    pCount: *mut u32,
    pNames: *mut *const ::core::ffi::c_char,
) -> ze_result_t;
pub type zeModuleGetProperties = unsafe extern "C" fn(
    hModule: ze_module_handle_t,
    pModuleProperties: *mut ze_module_properties_t,
) -> ze_result_t;
pub type zeKernelCreate = unsafe extern "C" fn(
    hModule: ze_module_handle_t,
    desc: *const ze_kernel_desc_t,
    phKernel: *mut ze_kernel_handle_t,
) -> ze_result_t;
pub type zeKernelDestroy = unsafe extern "C" fn(hKernel: ze_kernel_handle_t) -> ze_result_t;
pub type zeModuleGetFunctionPointer = unsafe extern "C" fn(
    hModule: ze_module_handle_t,
    pFunctionName: *const ::core::ffi::c_char,
    pfnFunction: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeKernelSetGroupSize = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    groupSizeX: u32,
    groupSizeY: u32,
    groupSizeZ: u32,
) -> ze_result_t;
pub type zeKernelSuggestGroupSize = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    globalSizeX: u32,
    globalSizeY: u32,
    globalSizeZ: u32,
    groupSizeX: *mut u32,
    groupSizeY: *mut u32,
    groupSizeZ: *mut u32,
) -> ze_result_t;
pub type zeKernelSuggestMaxCooperativeGroupCount =
    unsafe extern "C" fn(hKernel: ze_kernel_handle_t, totalGroupCount: *mut u32) -> ze_result_t;
pub type zeKernelSetArgumentValue = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    argIndex: u32,
    argSize: usize,
    pArgValue: *const ::core::ffi::c_void,
) -> ze_result_t;
pub type zeKernelSetIndirectAccess = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    flags: ze_kernel_indirect_access_flags_t,
) -> ze_result_t;
pub type zeKernelGetIndirectAccess = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pFlags: *mut ze_kernel_indirect_access_flags_t,
) -> ze_result_t;
pub type zeKernelGetSourceAttributes = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pSize: *mut u32,
    pString: *mut *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zeKernelSetCacheConfig = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    flags: ze_cache_config_flags_t,
) -> ze_result_t;
pub type zeKernelGetProperties = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pKernelProperties: *mut ze_kernel_properties_t,
) -> ze_result_t;
pub type zeKernelGetName = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pSize: *mut usize,
    pName: *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zeCommandListAppendLaunchKernel = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hKernel: ze_kernel_handle_t,
    pLaunchFuncArgs: *const ze_group_count_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendLaunchKernelWithParameters = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hKernel: ze_kernel_handle_t,
    pGroupCounts: *const ze_group_count_t,
    pNext: *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendLaunchKernelWithArguments = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hKernel: ze_kernel_handle_t,
    groupCounts: ze_group_count_t,
    groupSizes: ze_group_size_t,
    pArguments: *mut *mut ::core::ffi::c_void,
    pNext: *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendLaunchCooperativeKernel = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hKernel: ze_kernel_handle_t,
    pLaunchFuncArgs: *const ze_group_count_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendLaunchKernelIndirect = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hKernel: ze_kernel_handle_t,
    pLaunchArgumentsBuffer: *const ze_group_count_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendLaunchMultipleKernelsIndirect = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numKernels: u32,
    phKernels: *mut ze_kernel_handle_t,
    pCountBuffer: *const u32,
    pLaunchArgumentsBuffer: *const ze_group_count_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeContextMakeMemoryResident = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    ptr: *mut ::core::ffi::c_void,
    size: usize,
) -> ze_result_t;
pub type zeContextEvictMemory = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    ptr: *mut ::core::ffi::c_void,
    size: usize,
) -> ze_result_t;
pub type zeContextMakeImageResident = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    hImage: ze_image_handle_t,
) -> ze_result_t;
pub type zeContextEvictImage = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    hImage: ze_image_handle_t,
) -> ze_result_t;
pub type zeSamplerCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_sampler_desc_t,
    phSampler: *mut ze_sampler_handle_t,
) -> ze_result_t;
pub type zeSamplerDestroy = unsafe extern "C" fn(hSampler: ze_sampler_handle_t) -> ze_result_t;
pub type zeVirtualMemReserve = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    pStart: *const ::core::ffi::c_void,
    size: usize,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeVirtualMemFree = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
) -> ze_result_t;
pub type zeVirtualMemQueryPageSize = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    size: usize,
    pagesize: *mut usize,
) -> ze_result_t;
pub type zePhysicalMemGetProperties = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hPhysicalMem: ze_physical_mem_handle_t,
    pMemProperties: *mut ze_physical_mem_properties_t,
) -> ze_result_t;
pub type zePhysicalMemCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *mut ze_physical_mem_desc_t,
    phPhysicalMemory: *mut ze_physical_mem_handle_t,
) -> ze_result_t;
pub type zePhysicalMemDestroy = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hPhysicalMemory: ze_physical_mem_handle_t,
) -> ze_result_t;
pub type zeVirtualMemMap = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
    hPhysicalMemory: ze_physical_mem_handle_t,
    offset: usize,
    access: ze_memory_access_attribute_t,
) -> ze_result_t;
pub type zeVirtualMemUnmap = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
) -> ze_result_t;
pub type zeVirtualMemSetAccessAttribute = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
    access: ze_memory_access_attribute_t,
) -> ze_result_t;
pub type zeVirtualMemGetAccessAttribute = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    size: usize,
    access: *mut ze_memory_access_attribute_t,
    outSize: *mut usize,
) -> ze_result_t;
pub type zeKernelSetGlobalOffsetExp = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    offsetX: u32,
    offsetY: u32,
    offsetZ: u32,
) -> ze_result_t;
pub type zeDeviceReserveCacheExt = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    cacheLevel: usize,
    cacheReservationSize: usize,
) -> ze_result_t;
pub type zeDeviceSetCacheAdviceExt = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    ptr: *mut ::core::ffi::c_void,
    regionSize: usize,
    cacheRegion: ze_cache_ext_region_t,
) -> ze_result_t;
pub type zeEventQueryTimestampsExp = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pTimestamps: *mut ze_kernel_timestamp_result_t,
) -> ze_result_t;
pub type zeImageGetMemoryPropertiesExp = unsafe extern "C" fn(
    hImage: ze_image_handle_t,
    pMemoryProperties: *mut ze_image_memory_properties_exp_t,
) -> ze_result_t;
pub type zeImageViewCreateExt = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_image_desc_t,
    hImage: ze_image_handle_t,
    phImageView: *mut ze_image_handle_t,
) -> ze_result_t;
pub type zeImageViewCreateExp = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const ze_image_desc_t,
    hImage: ze_image_handle_t,
    phImageView: *mut ze_image_handle_t,
) -> ze_result_t;
pub type zeKernelSchedulingHintExp = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pHint: *mut ze_scheduling_hint_exp_desc_t,
) -> ze_result_t;
pub type zeDevicePciGetPropertiesExt = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pPciProperties: *mut ze_pci_ext_properties_t,
) -> ze_result_t;
pub type zeCommandListAppendImageCopyToMemoryExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    hSrcImage: ze_image_handle_t,
    pSrcRegion: *const ze_image_region_t,
    destRowPitch: u32,
    destSlicePitch: u32,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendImageCopyFromMemoryExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hDstImage: ze_image_handle_t,
    srcptr: *const ::core::ffi::c_void,
    pDstRegion: *const ze_image_region_t,
    srcRowPitch: u32,
    srcSlicePitch: u32,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeImageGetAllocPropertiesExt = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hImage: ze_image_handle_t,
    pImageAllocProperties: *mut ze_image_allocation_ext_properties_t,
) -> ze_result_t;
pub type zeModuleInspectLinkageExt = unsafe extern "C" fn(
    pInspectDesc: *mut ze_linkage_inspection_ext_desc_t,
    numModules: u32,
    phModules: *mut ze_module_handle_t,
    phLog: *mut ze_module_build_log_handle_t,
) -> ze_result_t;
pub type zeMemFreeExt = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    pMemFreeDesc: *const ze_memory_free_ext_desc_t,
    ptr: *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeFabricVertexGetExp = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pCount: *mut u32,
    phVertices: *mut ze_fabric_vertex_handle_t,
) -> ze_result_t;
pub type zeFabricVertexGetSubVerticesExp = unsafe extern "C" fn(
    hVertex: ze_fabric_vertex_handle_t,
    pCount: *mut u32,
    phSubvertices: *mut ze_fabric_vertex_handle_t,
) -> ze_result_t;
pub type zeFabricVertexGetPropertiesExp = unsafe extern "C" fn(
    hVertex: ze_fabric_vertex_handle_t,
    pVertexProperties: *mut ze_fabric_vertex_exp_properties_t,
) -> ze_result_t;
pub type zeFabricVertexGetDeviceExp = unsafe extern "C" fn(
    hVertex: ze_fabric_vertex_handle_t,
    phDevice: *mut ze_device_handle_t,
) -> ze_result_t;
pub type zeDeviceGetFabricVertexExp = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    phVertex: *mut ze_fabric_vertex_handle_t,
) -> ze_result_t;
pub type zeFabricEdgeGetExp = unsafe extern "C" fn(
    hVertexA: ze_fabric_vertex_handle_t,
    hVertexB: ze_fabric_vertex_handle_t,
    pCount: *mut u32,
    phEdges: *mut ze_fabric_edge_handle_t,
) -> ze_result_t;
pub type zeFabricEdgeGetVerticesExp = unsafe extern "C" fn(
    hEdge: ze_fabric_edge_handle_t,
    phVertexA: *mut ze_fabric_vertex_handle_t,
    phVertexB: *mut ze_fabric_vertex_handle_t,
) -> ze_result_t;
pub type zeFabricEdgeGetPropertiesExp = unsafe extern "C" fn(
    hEdge: ze_fabric_edge_handle_t,
    pEdgeProperties: *mut ze_fabric_edge_exp_properties_t,
) -> ze_result_t;
pub type zeEventQueryKernelTimestampsExt = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pResults: *mut ze_event_query_kernel_timestamps_results_ext_properties_t,
) -> ze_result_t;
pub type zeRTASBuilderCreateExp = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pDescriptor: *const ze_rtas_builder_exp_desc_t,
    phBuilder: *mut ze_rtas_builder_exp_handle_t,
) -> ze_result_t;
pub type zeRTASBuilderGetBuildPropertiesExp = unsafe extern "C" fn(
    hBuilder: ze_rtas_builder_exp_handle_t,
    pBuildOpDescriptor: *const ze_rtas_builder_build_op_exp_desc_t,
    pProperties: *mut ze_rtas_builder_exp_properties_t,
) -> ze_result_t;
pub type zeDriverRTASFormatCompatibilityCheckExp = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    rtasFormatA: ze_rtas_format_exp_t,
    rtasFormatB: ze_rtas_format_exp_t,
) -> ze_result_t;
pub type zeRTASBuilderBuildExp = unsafe extern "C" fn(
    hBuilder: ze_rtas_builder_exp_handle_t,
    pBuildOpDescriptor: *const ze_rtas_builder_build_op_exp_desc_t,
    pScratchBuffer: *mut ::core::ffi::c_void,
    scratchBufferSizeBytes: usize,
    pRtasBuffer: *mut ::core::ffi::c_void,
    rtasBufferSizeBytes: usize,
    hParallelOperation: ze_rtas_parallel_operation_exp_handle_t,
    pBuildUserPtr: *mut ::core::ffi::c_void,
    pBounds: *mut ze_rtas_aabb_exp_t,
    pRtasBufferSizeBytes: *mut usize,
) -> ze_result_t;
pub type zeRTASBuilderDestroyExp =
    unsafe extern "C" fn(hBuilder: ze_rtas_builder_exp_handle_t) -> ze_result_t;
pub type zeRTASParallelOperationCreateExp = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    phParallelOperation: *mut ze_rtas_parallel_operation_exp_handle_t,
) -> ze_result_t;
pub type zeRTASParallelOperationGetPropertiesExp = unsafe extern "C" fn(
    hParallelOperation: ze_rtas_parallel_operation_exp_handle_t,
    pProperties: *mut ze_rtas_parallel_operation_exp_properties_t,
) -> ze_result_t;
pub type zeRTASParallelOperationJoinExp = unsafe extern "C" fn(
    hParallelOperation: ze_rtas_parallel_operation_exp_handle_t,
) -> ze_result_t;
pub type zeRTASParallelOperationDestroyExp = unsafe extern "C" fn(
    hParallelOperation: ze_rtas_parallel_operation_exp_handle_t,
) -> ze_result_t;
pub type zeMemGetPitchFor2dImage = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    imageWidth: usize,
    imageHeight: usize,
    elementSizeInBytes: ::core::ffi::c_uint,
    rowPitch: *mut usize,
) -> ze_result_t;
pub type zeImageGetDeviceOffsetExp =
    unsafe extern "C" fn(hImage: ze_image_handle_t, pDeviceOffset: *mut u64) -> ze_result_t;
pub type zeCommandListCreateCloneExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    phClonedCommandList: *mut ze_command_list_handle_t,
) -> ze_result_t;
pub type zeCommandListImmediateAppendCommandListsExp = unsafe extern "C" fn(
    hCommandListImmediate: ze_command_list_handle_t,
    numCommandLists: u32,
    phCommandLists: *mut ze_command_list_handle_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListImmediateAppendCommandListsWithParameters =
    unsafe extern "C" fn(
        hCommandListImmediate: ze_command_list_handle_t,
        numCommandLists: u32,
        phCommandLists: *mut ze_command_list_handle_t,
        pNext: *const ::core::ffi::c_void,
        hSignalEvent: ze_event_handle_t,
        numWaitEvents: u32,
        phWaitEvents: *mut ze_event_handle_t,
    ) -> ze_result_t;
pub type zeCommandListGetNextCommandIdExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    desc: *const ze_mutable_command_id_exp_desc_t,
    pCommandId: *mut u64,
) -> ze_result_t;
pub type zeCommandListGetNextCommandIdWithKernelsExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    desc: *const ze_mutable_command_id_exp_desc_t,
    numKernels: u32,
    phKernels: *mut ze_kernel_handle_t,
    pCommandId: *mut u64,
) -> ze_result_t;
pub type zeCommandListUpdateMutableCommandsExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    desc: *const ze_mutable_commands_exp_desc_t,
) -> ze_result_t;
pub type zeCommandListIsMutableExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pIsMutable: *mut ze_bool_t,
) -> ze_result_t;
pub type zeCommandListUpdateMutableCommandSignalEventExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    commandId: u64,
    hSignalEvent: ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListUpdateMutableCommandWaitEventsExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    commandId: u64,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListUpdateMutableCommandKernelsExp = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numKernels: u32,
    pCommandId: *mut u64,
    phKernels: *mut ze_kernel_handle_t,
) -> ze_result_t;
pub type zeKernelGetBinaryExp = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pSize: *mut usize,
    pKernelBinary: *mut u8,
) -> ze_result_t;
pub type zeDeviceImportExternalSemaphoreExt = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    desc: *const ze_external_semaphore_ext_desc_t,
    phSemaphore: *mut ze_external_semaphore_ext_handle_t,
) -> ze_result_t;
pub type zeDeviceReleaseExternalSemaphoreExt =
    unsafe extern "C" fn(hSemaphore: ze_external_semaphore_ext_handle_t) -> ze_result_t;
pub type zeCommandListAppendSignalExternalSemaphoreExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numSemaphores: u32,
    phSemaphores: *mut ze_external_semaphore_ext_handle_t,
    signalParams: *mut ze_external_semaphore_signal_params_ext_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendWaitExternalSemaphoreExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    numSemaphores: u32,
    phSemaphores: *mut ze_external_semaphore_ext_handle_t,
    waitParams: *mut ze_external_semaphore_wait_params_ext_t,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeRTASBuilderCreateExt = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pDescriptor: *const ze_rtas_builder_ext_desc_t,
    phBuilder: *mut ze_rtas_builder_ext_handle_t,
) -> ze_result_t;
pub type zeRTASBuilderGetBuildPropertiesExt = unsafe extern "C" fn(
    hBuilder: ze_rtas_builder_ext_handle_t,
    pBuildOpDescriptor: *const ze_rtas_builder_build_op_ext_desc_t,
    pProperties: *mut ze_rtas_builder_ext_properties_t,
) -> ze_result_t;
pub type zeDriverRTASFormatCompatibilityCheckExt = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    rtasFormatA: ze_rtas_format_ext_t,
    rtasFormatB: ze_rtas_format_ext_t,
) -> ze_result_t;
pub type zeRTASBuilderBuildExt = unsafe extern "C" fn(
    hBuilder: ze_rtas_builder_ext_handle_t,
    pBuildOpDescriptor: *const ze_rtas_builder_build_op_ext_desc_t,
    pScratchBuffer: *mut ::core::ffi::c_void,
    scratchBufferSizeBytes: usize,
    pRtasBuffer: *mut ::core::ffi::c_void,
    rtasBufferSizeBytes: usize,
    hParallelOperation: ze_rtas_parallel_operation_ext_handle_t,
    pBuildUserPtr: *mut ::core::ffi::c_void,
    pBounds: *mut ze_rtas_aabb_ext_t,
    pRtasBufferSizeBytes: *mut usize,
) -> ze_result_t;
pub type zeRTASBuilderCommandListAppendCopyExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    dstptr: *mut ::core::ffi::c_void,
    srcptr: *const ::core::ffi::c_void,
    size: usize,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeRTASBuilderDestroyExt =
    unsafe extern "C" fn(hBuilder: ze_rtas_builder_ext_handle_t) -> ze_result_t;
pub type zeRTASParallelOperationCreateExt = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    phParallelOperation: *mut ze_rtas_parallel_operation_ext_handle_t,
) -> ze_result_t;
pub type zeRTASParallelOperationGetPropertiesExt = unsafe extern "C" fn(
    hParallelOperation: ze_rtas_parallel_operation_ext_handle_t,
    pProperties: *mut ze_rtas_parallel_operation_ext_properties_t,
) -> ze_result_t;
pub type zeRTASParallelOperationJoinExt = unsafe extern "C" fn(
    hParallelOperation: ze_rtas_parallel_operation_ext_handle_t,
) -> ze_result_t;
pub type zeRTASParallelOperationDestroyExt = unsafe extern "C" fn(
    hParallelOperation: ze_rtas_parallel_operation_ext_handle_t,
) -> ze_result_t;
pub type zeDeviceGetVectorWidthPropertiesExt = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pVectorWidthProperties: *mut ze_device_vector_width_properties_ext_t,
) -> ze_result_t;
pub type zeKernelGetAllocationPropertiesExp = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pCount: *mut u32,
    pAllocationProperties: *mut ze_kernel_allocation_exp_properties_t,
) -> ze_result_t;
pub type zeMemGetIpcHandleWithProperties = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    pNext: *mut ::core::ffi::c_void,
    pIpcHandle: *mut ze_ipc_mem_handle_t,
) -> ze_result_t;
pub type zeGraphCreateExt = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    pNext: *const ::core::ffi::c_void,
    phGraph: *mut ze_graph_handle_t,
) -> ze_result_t;
pub type zeCommandListBeginGraphCaptureExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pNext: *const ::core::ffi::c_void,
) -> ze_result_t;
pub type zeCommandListBeginCaptureIntoGraphExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hGraph: ze_graph_handle_t,
    pNext: *const ::core::ffi::c_void,
) -> ze_result_t;
pub type zeCommandListIsGraphCaptureEnabledExt =
    unsafe extern "C" fn(hCommandList: ze_command_list_handle_t) -> ze_result_t;
pub type zeCommandListEndGraphCaptureExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pNext: *const ::core::ffi::c_void,
    phGraph: *mut ze_graph_handle_t,
) -> ze_result_t;
pub type zeCommandListGetGraphExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    phGraph: *mut ze_graph_handle_t,
) -> ze_result_t;
pub type zeGraphGetPrimaryCommandListExt = unsafe extern "C" fn(
    hGraph: ze_graph_handle_t,
    phCommandList: *mut ze_command_list_handle_t,
) -> ze_result_t;
pub type zeGraphSetDestructionCallbackExt = unsafe extern "C" fn(
    hGraph: ze_graph_handle_t,
    pfnCallback: zex_mem_graph_free_callback_fn_t,
    pUserData: *mut ::core::ffi::c_void,
    pNext: *const ::core::ffi::c_void,
) -> ze_result_t;
pub type zeGraphInstantiateExt = unsafe extern "C" fn(
    hGraph: ze_graph_handle_t,
    pNext: *const ::core::ffi::c_void,
    phExecutableGraph: *mut ze_executable_graph_handle_t,
) -> ze_result_t;
pub type zeCommandListAppendGraphExt = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    hGraph: ze_executable_graph_handle_t,
    pNext: *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeExecutableGraphGetSourceGraphExt = unsafe extern "C" fn(
    hGraph: ze_executable_graph_handle_t,
    phSourceGraph: *mut ze_graph_handle_t,
) -> ze_result_t;
pub type zeGraphIsEmptyExt = unsafe extern "C" fn(hGraph: ze_graph_handle_t) -> ze_result_t;
pub type zeGraphDumpContentsExt = unsafe extern "C" fn(
    hGraph: ze_graph_handle_t,
    filePath: *const ::core::ffi::c_char,
    pNext: *const ::core::ffi::c_void,
) -> ze_result_t;
pub type zeExecutableGraphDestroyExt =
    unsafe extern "C" fn(hGraph: ze_executable_graph_handle_t) -> ze_result_t;
pub type zeGraphDestroyExt = unsafe extern "C" fn(hGraph: ze_graph_handle_t) -> ze_result_t;
pub type zeCommandListAppendHostFunction = unsafe extern "C" fn(
    hCommandList: ze_command_list_handle_t,
    pfnHostFunction: ze_host_function_callback_t,
    pUserData: *mut ::core::ffi::c_void,
    pNext: *const ::core::ffi::c_void,
    hSignalEvent: ze_event_handle_t,
    numWaitEvents: u32,
    phWaitEvents: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zeGetRTASBuilderProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_rtas_builder_dditable_t,
) -> ze_result_t;
pub type zeGetRTASBuilderExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_rtas_builder_exp_dditable_t,
) -> ze_result_t;
pub type zeGetRTASParallelOperationProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_rtas_parallel_operation_dditable_t,
) -> ze_result_t;
pub type zeGetRTASParallelOperationExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_rtas_parallel_operation_exp_dditable_t,
) -> ze_result_t;
pub type zeGetGlobalProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_global_dditable_t,
) -> ze_result_t;
pub type zeGetDriverProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_driver_dditable_t,
) -> ze_result_t;
pub type zeGetDriverExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_driver_exp_dditable_t,
) -> ze_result_t;
pub type zeGetDeviceProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_device_dditable_t,
) -> ze_result_t;
pub type zeGetDeviceExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_device_exp_dditable_t,
) -> ze_result_t;
pub type zeGetContextProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_context_dditable_t,
) -> ze_result_t;
pub type zeGetCommandQueueProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_command_queue_dditable_t,
) -> ze_result_t;
pub type zeGetCommandListProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_command_list_dditable_t,
) -> ze_result_t;
pub type zeGetCommandListExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_command_list_exp_dditable_t,
) -> ze_result_t;
pub type zeGetImageProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_image_dditable_t,
) -> ze_result_t;
pub type zeGetImageExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_image_exp_dditable_t,
) -> ze_result_t;
pub type zeGetMemProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_mem_dditable_t,
) -> ze_result_t;
pub type zeGetMemExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_mem_exp_dditable_t,
) -> ze_result_t;
pub type zeGetFenceProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_fence_dditable_t,
) -> ze_result_t;
pub type zeGetEventPoolProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_event_pool_dditable_t,
) -> ze_result_t;
pub type zeGetEventProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_event_dditable_t,
) -> ze_result_t;
pub type zeGetEventExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_event_exp_dditable_t,
) -> ze_result_t;
pub type zeGetModuleProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_module_dditable_t,
) -> ze_result_t;
pub type zeGetModuleBuildLogProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_module_build_log_dditable_t,
) -> ze_result_t;
pub type zeGetKernelProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_kernel_dditable_t,
) -> ze_result_t;
pub type zeGetKernelExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_kernel_exp_dditable_t,
) -> ze_result_t;
pub type zeGetSamplerProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_sampler_dditable_t,
) -> ze_result_t;
pub type zeGetPhysicalMemProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_physical_mem_dditable_t,
) -> ze_result_t;
pub type zeGetVirtualMemProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_virtual_mem_dditable_t,
) -> ze_result_t;
pub type zeGetFabricVertexExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_fabric_vertex_exp_dditable_t,
) -> ze_result_t;
pub type zeGetFabricEdgeExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_fabric_edge_exp_dditable_t,
) -> ze_result_t;
pub type zeGetGraphProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_graph_dditable_t,
) -> ze_result_t;
pub type zeGetExecutableGraphProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut ze_executable_graph_dditable_t,
) -> ze_result_t;
pub type zesInit = unsafe extern "C" fn(flags: zes_init_flags_t) -> ze_result_t;
pub type zesDriverGet =
    unsafe extern "C" fn(pCount: *mut u32, phDrivers: *mut zes_driver_handle_t) -> ze_result_t;
pub type zesDriverGetExtensionProperties = unsafe extern "C" fn(
    hDriver: zes_driver_handle_t,
    pCount: *mut u32,
    pExtensionProperties: *mut zes_driver_extension_properties_t,
) -> ze_result_t;
pub type zesDriverGetExtensionFunctionAddress = unsafe extern "C" fn(
    hDriver: zes_driver_handle_t,
    name: *const ::core::ffi::c_char,
    ppFunctionAddress: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zesDeviceGet = unsafe extern "C" fn(
    hDriver: zes_driver_handle_t,
    pCount: *mut u32,
    phDevices: *mut zes_device_handle_t,
) -> ze_result_t;
pub type zesDeviceGetProperties = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pProperties: *mut zes_device_properties_t,
) -> ze_result_t;
pub type zesDeviceGetState = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pState: *mut zes_device_state_t,
) -> ze_result_t;
pub type zesDeviceReset =
    unsafe extern "C" fn(hDevice: zes_device_handle_t, force: ze_bool_t) -> ze_result_t;
pub type zesDeviceResetExt = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pProperties: *mut zes_reset_properties_t,
) -> ze_result_t;
pub type zesDeviceProcessesGetState = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    pProcesses: *mut zes_process_state_t,
) -> ze_result_t;
pub type zesDevicePciGetProperties = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pProperties: *mut zes_pci_properties_t,
) -> ze_result_t;
pub type zesDevicePciGetState =
    unsafe extern "C" fn(hDevice: zes_device_handle_t, pState: *mut zes_pci_state_t) -> ze_result_t;
pub type zesDevicePciGetBars = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    pProperties: *mut zes_pci_bar_properties_t,
) -> ze_result_t;
pub type zesDevicePciGetStats =
    unsafe extern "C" fn(hDevice: zes_device_handle_t, pStats: *mut zes_pci_stats_t) -> ze_result_t;
pub type zesDeviceSetOverclockWaiver =
    unsafe extern "C" fn(hDevice: zes_device_handle_t) -> ze_result_t;
pub type zesDeviceGetOverclockDomains =
    unsafe extern "C" fn(hDevice: zes_device_handle_t, pOverclockDomains: *mut u32) -> ze_result_t;
pub type zesDeviceGetOverclockControls = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    domainType: zes_overclock_domain_t,
    pAvailableControls: *mut u32,
) -> ze_result_t;
pub type zesDeviceResetOverclockSettings =
    unsafe extern "C" fn(hDevice: zes_device_handle_t, onShippedState: ze_bool_t) -> ze_result_t;
pub type zesDeviceReadOverclockState = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pOverclockMode: *mut zes_overclock_mode_t,
    pWaiverSetting: *mut ze_bool_t,
    pOverclockState: *mut ze_bool_t,
    pPendingAction: *mut zes_pending_action_t,
    pPendingReset: *mut ze_bool_t,
) -> ze_result_t;
pub type zesDeviceEnumOverclockDomains = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phDomainHandle: *mut zes_overclock_handle_t,
) -> ze_result_t;
pub type zesOverclockGetDomainProperties = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    pDomainProperties: *mut zes_overclock_properties_t,
) -> ze_result_t;
pub type zesOverclockGetDomainVFProperties = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    pVFProperties: *mut zes_vf_property_t,
) -> ze_result_t;
pub type zesOverclockGetDomainControlProperties = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    DomainControl: zes_overclock_control_t,
    pControlProperties: *mut zes_control_property_t,
) -> ze_result_t;
pub type zesOverclockGetControlCurrentValue = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    DomainControl: zes_overclock_control_t,
    pValue: *mut f64,
) -> ze_result_t;
pub type zesOverclockGetControlPendingValue = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    DomainControl: zes_overclock_control_t,
    pValue: *mut f64,
) -> ze_result_t;
pub type zesOverclockSetControlUserValue = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    DomainControl: zes_overclock_control_t,
    pValue: f64,
    pPendingAction: *mut zes_pending_action_t,
) -> ze_result_t;
pub type zesOverclockGetControlState = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    DomainControl: zes_overclock_control_t,
    pControlState: *mut zes_control_state_t,
    pPendingAction: *mut zes_pending_action_t,
) -> ze_result_t;
pub type zesOverclockGetVFPointValues = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    VFType: zes_vf_type_t,
    VFArrayType: zes_vf_array_type_t,
    PointIndex: u32,
    PointValue: *mut u32,
) -> ze_result_t;
pub type zesOverclockSetVFPointValues = unsafe extern "C" fn(
    hDomainHandle: zes_overclock_handle_t,
    VFType: zes_vf_type_t,
    PointIndex: u32,
    PointValue: u32,
) -> ze_result_t;
pub type zesDeviceEnumDiagnosticTestSuites = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phDiagnostics: *mut zes_diag_handle_t,
) -> ze_result_t;
pub type zesDiagnosticsGetProperties = unsafe extern "C" fn(
    hDiagnostics: zes_diag_handle_t,
    pProperties: *mut zes_diag_properties_t,
) -> ze_result_t;
pub type zesDiagnosticsGetTests = unsafe extern "C" fn(
    hDiagnostics: zes_diag_handle_t,
    pCount: *mut u32,
    pTests: *mut zes_diag_test_t,
) -> ze_result_t;
pub type zesDiagnosticsRunTests = unsafe extern "C" fn(
    hDiagnostics: zes_diag_handle_t,
    startIndex: u32,
    endIndex: u32,
    pResult: *mut zes_diag_result_t,
) -> ze_result_t;
pub type zesDeviceEccAvailable =
    unsafe extern "C" fn(hDevice: zes_device_handle_t, pAvailable: *mut ze_bool_t) -> ze_result_t;
pub type zesDeviceEccConfigurable = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pConfigurable: *mut ze_bool_t,
) -> ze_result_t;
pub type zesDeviceGetEccState = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pState: *mut zes_device_ecc_properties_t,
) -> ze_result_t;
pub type zesDeviceSetEccState = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    newState: *const zes_device_ecc_desc_t,
    pState: *mut zes_device_ecc_properties_t,
) -> ze_result_t;
pub type zesDeviceEnumEngineGroups = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phEngine: *mut zes_engine_handle_t,
) -> ze_result_t;
pub type zesEngineGetProperties = unsafe extern "C" fn(
    hEngine: zes_engine_handle_t,
    pProperties: *mut zes_engine_properties_t,
) -> ze_result_t;
pub type zesEngineGetActivity = unsafe extern "C" fn(
    hEngine: zes_engine_handle_t,
    pStats: *mut zes_engine_stats_t,
) -> ze_result_t;
pub type zesDeviceEventRegister = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    events: zes_event_type_flags_t,
) -> ze_result_t;
pub type zesDriverEventListen = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    timeout: u32,
    count: u32,
    phDevices: *mut zes_device_handle_t,
    pNumDeviceEvents: *mut u32,
    pEvents: *mut zes_event_type_flags_t,
) -> ze_result_t;
pub type zesDriverEventListenEx = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    timeout: u64,
    count: u32,
    phDevices: *mut zes_device_handle_t,
    pNumDeviceEvents: *mut u32,
    pEvents: *mut zes_event_type_flags_t,
) -> ze_result_t;
pub type zesDeviceEnumFabricPorts = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phPort: *mut zes_fabric_port_handle_t,
) -> ze_result_t;
pub type zesFabricPortGetProperties = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pProperties: *mut zes_fabric_port_properties_t,
) -> ze_result_t;
pub type zesFabricPortGetLinkType = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pLinkType: *mut zes_fabric_link_type_t,
) -> ze_result_t;
pub type zesFabricPortGetConfig = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pConfig: *mut zes_fabric_port_config_t,
) -> ze_result_t;
pub type zesFabricPortSetConfig = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pConfig: *const zes_fabric_port_config_t,
) -> ze_result_t;
pub type zesFabricPortGetState = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pState: *mut zes_fabric_port_state_t,
) -> ze_result_t;
pub type zesFabricPortGetThroughput = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pThroughput: *mut zes_fabric_port_throughput_t,
) -> ze_result_t;
pub type zesFabricPortGetFabricErrorCounters = unsafe extern "C" fn(
    hPort: zes_fabric_port_handle_t,
    pErrors: *mut zes_fabric_port_error_counters_t,
) -> ze_result_t;
pub type zesFabricPortGetMultiPortThroughput = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    numPorts: u32,
    phPort: *mut zes_fabric_port_handle_t,
    pThroughput: *mut *mut zes_fabric_port_throughput_t,
) -> ze_result_t;
pub type zesDeviceEnumFans = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phFan: *mut zes_fan_handle_t,
) -> ze_result_t;
pub type zesFanGetProperties = unsafe extern "C" fn(
    hFan: zes_fan_handle_t,
    pProperties: *mut zes_fan_properties_t,
) -> ze_result_t;
pub type zesFanGetConfig =
    unsafe extern "C" fn(hFan: zes_fan_handle_t, pConfig: *mut zes_fan_config_t) -> ze_result_t;
pub type zesFanSetDefaultMode = unsafe extern "C" fn(hFan: zes_fan_handle_t) -> ze_result_t;
pub type zesFanSetFixedSpeedMode =
    unsafe extern "C" fn(hFan: zes_fan_handle_t, speed: *const zes_fan_speed_t) -> ze_result_t;
pub type zesFanSetSpeedTableMode = unsafe extern "C" fn(
    hFan: zes_fan_handle_t,
    speedTable: *const zes_fan_speed_table_t,
) -> ze_result_t;
pub type zesFanGetState = unsafe extern "C" fn(
    hFan: zes_fan_handle_t,
    units: zes_fan_speed_units_t,
    pSpeed: *mut i32,
) -> ze_result_t;
pub type zesDeviceEnumFirmwares = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phFirmware: *mut zes_firmware_handle_t,
) -> ze_result_t;
pub type zesFirmwareGetProperties = unsafe extern "C" fn(
    hFirmware: zes_firmware_handle_t,
    pProperties: *mut zes_firmware_properties_t,
) -> ze_result_t;
pub type zesFirmwareFlash = unsafe extern "C" fn(
    hFirmware: zes_firmware_handle_t,
    pImage: *mut ::core::ffi::c_void,
    size: u32,
) -> ze_result_t;
pub type zesFirmwareGetFlashProgress = unsafe extern "C" fn(
    hFirmware: zes_firmware_handle_t,
    pCompletionPercent: *mut u32,
) -> ze_result_t;
pub type zesFirmwareGetConsoleLogs = unsafe extern "C" fn(
    hFirmware: zes_firmware_handle_t,
    pSize: *mut usize,
    pFirmwareLog: *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zesDeviceEnumFrequencyDomains = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phFrequency: *mut zes_freq_handle_t,
) -> ze_result_t;
pub type zesFrequencyGetProperties = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pProperties: *mut zes_freq_properties_t,
) -> ze_result_t;
pub type zesFrequencyGetAvailableClocks = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pCount: *mut u32,
    phFrequency: *mut f64,
) -> ze_result_t;
pub type zesFrequencyGetRange = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pLimits: *mut zes_freq_range_t,
) -> ze_result_t;
pub type zesFrequencySetRange = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pLimits: *const zes_freq_range_t,
) -> ze_result_t;
pub type zesFrequencyGetState = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pState: *mut zes_freq_state_t,
) -> ze_result_t;
pub type zesFrequencyGetThrottleTime = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pThrottleTime: *mut zes_freq_throttle_time_t,
) -> ze_result_t;
pub type zesFrequencyOcGetCapabilities = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pOcCapabilities: *mut zes_oc_capabilities_t,
) -> ze_result_t;
pub type zesFrequencyOcGetFrequencyTarget = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pCurrentOcFrequency: *mut f64,
) -> ze_result_t;
pub type zesFrequencyOcSetFrequencyTarget =
    unsafe extern "C" fn(hFrequency: zes_freq_handle_t, CurrentOcFrequency: f64) -> ze_result_t;
pub type zesFrequencyOcGetVoltageTarget = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pCurrentVoltageTarget: *mut f64,
    pCurrentVoltageOffset: *mut f64,
) -> ze_result_t;
pub type zesFrequencyOcSetVoltageTarget = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    CurrentVoltageTarget: f64,
    CurrentVoltageOffset: f64,
) -> ze_result_t;
pub type zesFrequencyOcSetMode = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    CurrentOcMode: zes_oc_mode_t,
) -> ze_result_t;
pub type zesFrequencyOcGetMode = unsafe extern "C" fn(
    hFrequency: zes_freq_handle_t,
    pCurrentOcMode: *mut zes_oc_mode_t,
) -> ze_result_t;
pub type zesFrequencyOcGetIccMax =
    unsafe extern "C" fn(hFrequency: zes_freq_handle_t, pOcIccMax: *mut f64) -> ze_result_t;
pub type zesFrequencyOcSetIccMax =
    unsafe extern "C" fn(hFrequency: zes_freq_handle_t, ocIccMax: f64) -> ze_result_t;
pub type zesFrequencyOcGetTjMax =
    unsafe extern "C" fn(hFrequency: zes_freq_handle_t, pOcTjMax: *mut f64) -> ze_result_t;
pub type zesFrequencyOcSetTjMax =
    unsafe extern "C" fn(hFrequency: zes_freq_handle_t, ocTjMax: f64) -> ze_result_t;
pub type zesDeviceEnumLeds = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phLed: *mut zes_led_handle_t,
) -> ze_result_t;
pub type zesLedGetProperties = unsafe extern "C" fn(
    hLed: zes_led_handle_t,
    pProperties: *mut zes_led_properties_t,
) -> ze_result_t;
pub type zesLedGetState =
    unsafe extern "C" fn(hLed: zes_led_handle_t, pState: *mut zes_led_state_t) -> ze_result_t;
pub type zesLedSetState =
    unsafe extern "C" fn(hLed: zes_led_handle_t, enable: ze_bool_t) -> ze_result_t;
pub type zesLedSetColor =
    unsafe extern "C" fn(hLed: zes_led_handle_t, pColor: *const zes_led_color_t) -> ze_result_t;
pub type zesDeviceEnumMemoryModules = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phMemory: *mut zes_mem_handle_t,
) -> ze_result_t;
pub type zesMemoryGetProperties = unsafe extern "C" fn(
    hMemory: zes_mem_handle_t,
    pProperties: *mut zes_mem_properties_t,
) -> ze_result_t;
pub type zesMemoryGetState =
    unsafe extern "C" fn(hMemory: zes_mem_handle_t, pState: *mut zes_mem_state_t) -> ze_result_t;
pub type zesMemoryGetBandwidth = unsafe extern "C" fn(
    hMemory: zes_mem_handle_t,
    pBandwidth: *mut zes_mem_bandwidth_t,
) -> ze_result_t;
pub type zesDeviceEnumPerformanceFactorDomains = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phPerf: *mut zes_perf_handle_t,
) -> ze_result_t;
pub type zesPerformanceFactorGetProperties = unsafe extern "C" fn(
    hPerf: zes_perf_handle_t,
    pProperties: *mut zes_perf_properties_t,
) -> ze_result_t;
pub type zesPerformanceFactorGetConfig =
    unsafe extern "C" fn(hPerf: zes_perf_handle_t, pFactor: *mut f64) -> ze_result_t;
pub type zesPerformanceFactorSetConfig =
    unsafe extern "C" fn(hPerf: zes_perf_handle_t, factor: f64) -> ze_result_t;
pub type zesDeviceEnumPowerDomains = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phPower: *mut zes_pwr_handle_t,
) -> ze_result_t;
pub type zesDeviceGetCardPowerDomain = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    phPower: *mut zes_pwr_handle_t,
) -> ze_result_t;
pub type zesPowerGetProperties = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pProperties: *mut zes_power_properties_t,
) -> ze_result_t;
pub type zesPowerGetEnergyCounter = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pEnergy: *mut zes_power_energy_counter_t,
) -> ze_result_t;
pub type zesPowerGetLimits = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pSustained: *mut zes_power_sustained_limit_t,
    pBurst: *mut zes_power_burst_limit_t,
    pPeak: *mut zes_power_peak_limit_t,
) -> ze_result_t;
pub type zesPowerSetLimits = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pSustained: *const zes_power_sustained_limit_t,
    pBurst: *const zes_power_burst_limit_t,
    pPeak: *const zes_power_peak_limit_t,
) -> ze_result_t;
pub type zesPowerGetEnergyThreshold = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pThreshold: *mut zes_energy_threshold_t,
) -> ze_result_t;
pub type zesPowerSetEnergyThreshold =
    unsafe extern "C" fn(hPower: zes_pwr_handle_t, threshold: f64) -> ze_result_t;
pub type zesPowerGetUsage = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pInstantPower: *mut u32,
    pAveragePower: *mut u32,
) -> ze_result_t;
pub type zesDeviceEnumPsus = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phPsu: *mut zes_psu_handle_t,
) -> ze_result_t;
pub type zesPsuGetProperties = unsafe extern "C" fn(
    hPsu: zes_psu_handle_t,
    pProperties: *mut zes_psu_properties_t,
) -> ze_result_t;
pub type zesPsuGetState =
    unsafe extern "C" fn(hPsu: zes_psu_handle_t, pState: *mut zes_psu_state_t) -> ze_result_t;
pub type zesDeviceEnumRasErrorSets = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phRas: *mut zes_ras_handle_t,
) -> ze_result_t;
pub type zesRasGetProperties = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    pProperties: *mut zes_ras_properties_t,
) -> ze_result_t;
pub type zesRasGetConfig =
    unsafe extern "C" fn(hRas: zes_ras_handle_t, pConfig: *mut zes_ras_config_t) -> ze_result_t;
pub type zesRasSetConfig =
    unsafe extern "C" fn(hRas: zes_ras_handle_t, pConfig: *const zes_ras_config_t) -> ze_result_t;
pub type zesRasGetState = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    clear: ze_bool_t,
    pState: *mut zes_ras_state_t,
) -> ze_result_t;
pub type zesDeviceEnumSchedulers = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phScheduler: *mut zes_sched_handle_t,
) -> ze_result_t;
pub type zesSchedulerGetProperties = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    pProperties: *mut zes_sched_properties_t,
) -> ze_result_t;
pub type zesSchedulerGetCurrentMode = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    pMode: *mut zes_sched_mode_t,
) -> ze_result_t;
pub type zesSchedulerGetTimeoutModeProperties = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    getDefaults: ze_bool_t,
    pConfig: *mut zes_sched_timeout_properties_t,
) -> ze_result_t;
pub type zesSchedulerGetTimesliceModeProperties = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    getDefaults: ze_bool_t,
    pConfig: *mut zes_sched_timeslice_properties_t,
) -> ze_result_t;
pub type zesSchedulerSetTimeoutMode = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    pProperties: *mut zes_sched_timeout_properties_t,
    pNeedReload: *mut ze_bool_t,
) -> ze_result_t;
pub type zesSchedulerSetTimesliceMode = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    pProperties: *mut zes_sched_timeslice_properties_t,
    pNeedReload: *mut ze_bool_t,
) -> ze_result_t;
pub type zesSchedulerSetExclusiveMode = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    pNeedReload: *mut ze_bool_t,
) -> ze_result_t;
pub type zesSchedulerSetComputeUnitDebugMode = unsafe extern "C" fn(
    hScheduler: zes_sched_handle_t,
    pNeedReload: *mut ze_bool_t,
) -> ze_result_t;
pub type zesDeviceEnumStandbyDomains = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phStandby: *mut zes_standby_handle_t,
) -> ze_result_t;
pub type zesStandbyGetProperties = unsafe extern "C" fn(
    hStandby: zes_standby_handle_t,
    pProperties: *mut zes_standby_properties_t,
) -> ze_result_t;
pub type zesStandbyGetMode = unsafe extern "C" fn(
    hStandby: zes_standby_handle_t,
    pMode: *mut zes_standby_promo_mode_t,
) -> ze_result_t;
pub type zesStandbySetMode = unsafe extern "C" fn(
    hStandby: zes_standby_handle_t,
    mode: zes_standby_promo_mode_t,
) -> ze_result_t;
pub type zesDeviceEnumTemperatureSensors = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phTemperature: *mut zes_temp_handle_t,
) -> ze_result_t;
pub type zesTemperatureGetProperties = unsafe extern "C" fn(
    hTemperature: zes_temp_handle_t,
    pProperties: *mut zes_temp_properties_t,
) -> ze_result_t;
pub type zesTemperatureGetConfig = unsafe extern "C" fn(
    hTemperature: zes_temp_handle_t,
    pConfig: *mut zes_temp_config_t,
) -> ze_result_t;
pub type zesTemperatureSetConfig = unsafe extern "C" fn(
    hTemperature: zes_temp_handle_t,
    pConfig: *const zes_temp_config_t,
) -> ze_result_t;
pub type zesTemperatureGetState =
    unsafe extern "C" fn(hTemperature: zes_temp_handle_t, pTemperature: *mut f64) -> ze_result_t;
pub type zesPowerGetLimitsExt = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pCount: *mut u32,
    pSustained: *mut zes_power_limit_ext_desc_t,
) -> ze_result_t;
pub type zesPowerSetLimitsExt = unsafe extern "C" fn(
    hPower: zes_pwr_handle_t,
    pCount: *mut u32,
    pSustained: *mut zes_power_limit_ext_desc_t,
) -> ze_result_t;
pub type zesPowerGetLimitsExt2 =
    unsafe extern "C" fn(hPower: zes_pwr_handle_t, pLimit: *mut u32) -> ze_result_t;
pub type zesPowerSetLimitsExt2 =
    unsafe extern "C" fn(hPower: zes_pwr_handle_t, limit: u32) -> ze_result_t;
pub type zesEngineGetActivityExt = unsafe extern "C" fn(
    hEngine: zes_engine_handle_t,
    pCount: *mut u32,
    pStats: *mut zes_engine_stats_t,
) -> ze_result_t;
pub type zesRasGetStateExp = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    pCount: *mut u32,
    pState: *mut zes_ras_state_exp_t,
) -> ze_result_t;
pub type zesRasClearStateExp = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    category: zes_ras_error_category_exp_t,
) -> ze_result_t;
pub type zesRasGetSupportedCategoriesExp = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    pCount: *mut u32,
    pCategories: *mut zes_ras_error_category_exp_t,
) -> ze_result_t;
pub type zesRasGetStateExp2 = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    count: u32,
    pCategories: *const zes_ras_error_category_exp_t,
    pState: *mut zes_ras_state_exp2_t,
) -> ze_result_t;
pub type zesRasGetConfigExp = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    count: u32,
    pConfig: *mut zes_ras_config_exp_t,
) -> ze_result_t;
pub type zesRasSetConfigExp = unsafe extern "C" fn(
    hRas: zes_ras_handle_t,
    count: u32,
    pConfig: *const zes_ras_config_exp_t,
) -> ze_result_t;
pub type zesFirmwareGetSecurityVersionExp = unsafe extern "C" fn(
    hFirmware: zes_firmware_handle_t,
    pVersion: *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zesFirmwareSetSecurityVersionExp =
    unsafe extern "C" fn(hFirmware: zes_firmware_handle_t) -> ze_result_t;
pub type zesDeviceGetSubDevicePropertiesExp = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    pSubdeviceProps: *mut zes_subdevice_exp_properties_t,
) -> ze_result_t;
pub type zesDriverGetDeviceByUuidExp = unsafe extern "C" fn(
    hDriver: zes_driver_handle_t,
    uuid: zes_uuid_t,
    phDevice: *mut zes_device_handle_t,
    onSubdevice: *mut ze_bool_t,
    subdeviceId: *mut u32,
) -> ze_result_t;
pub type zesDeviceEnumActiveVFExp = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phVFhandle: *mut zes_vf_handle_t,
) -> ze_result_t;
pub type zesVFManagementGetVFPropertiesExp = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pProperties: *mut zes_vf_exp_properties_t,
) -> ze_result_t;
pub type zesVFManagementGetVFMemoryUtilizationExp = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pCount: *mut u32,
    pMemUtil: *mut zes_vf_util_mem_exp_t,
) -> ze_result_t;
pub type zesVFManagementGetVFEngineUtilizationExp = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pCount: *mut u32,
    pEngineUtil: *mut zes_vf_util_engine_exp_t,
) -> ze_result_t;
pub type zesVFManagementSetVFTelemetryModeExp = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    flags: zes_vf_info_util_exp_flags_t,
    enable: ze_bool_t,
) -> ze_result_t;
pub type zesVFManagementSetVFTelemetrySamplingIntervalExp = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    flag: zes_vf_info_util_exp_flags_t,
    samplingInterval: u64,
) -> ze_result_t;
pub type zesDeviceEnumEnabledVFExp = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    pCount: *mut u32,
    phVFhandle: *mut zes_vf_handle_t,
) -> ze_result_t;
pub type zesVFManagementGetVFCapabilitiesExp = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pCapability: *mut zes_vf_exp_capabilities_t,
) -> ze_result_t;
pub type zesVFManagementGetVFMemoryUtilizationExp2 = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pCount: *mut u32,
    pMemUtil: *mut zes_vf_util_mem_exp2_t,
) -> ze_result_t;
pub type zesVFManagementGetVFEngineUtilizationExp2 = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pCount: *mut u32,
    pEngineUtil: *mut zes_vf_util_engine_exp2_t,
) -> ze_result_t;
pub type zesVFManagementGetVFCapabilitiesExp2 = unsafe extern "C" fn(
    hVFhandle: zes_vf_handle_t,
    pCapability: *mut zes_vf_exp2_capabilities_t,
) -> ze_result_t;
pub type zesDevicePciLinkSpeedUpdateExt = unsafe extern "C" fn(
    hDevice: zes_device_handle_t,
    shouldDowngrade: ze_bool_t,
    pendingAction: *mut zes_device_action_t,
) -> ze_result_t;
pub type zesGetGlobalProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_global_dditable_t,
) -> ze_result_t;
pub type zesGetDeviceProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_device_dditable_t,
) -> ze_result_t;
pub type zesGetDeviceExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_device_exp_dditable_t,
) -> ze_result_t;
pub type zesGetDriverProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_driver_dditable_t,
) -> ze_result_t;
pub type zesGetDriverExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_driver_exp_dditable_t,
) -> ze_result_t;
pub type zesGetOverclockProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_overclock_dditable_t,
) -> ze_result_t;
pub type zesGetSchedulerProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_scheduler_dditable_t,
) -> ze_result_t;
pub type zesGetPerformanceFactorProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_performance_factor_dditable_t,
) -> ze_result_t;
pub type zesGetPowerProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_power_dditable_t,
) -> ze_result_t;
pub type zesGetFrequencyProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_frequency_dditable_t,
) -> ze_result_t;
pub type zesGetEngineProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_engine_dditable_t,
) -> ze_result_t;
pub type zesGetStandbyProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_standby_dditable_t,
) -> ze_result_t;
pub type zesGetFirmwareProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_firmware_dditable_t,
) -> ze_result_t;
pub type zesGetFirmwareExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_firmware_exp_dditable_t,
) -> ze_result_t;
pub type zesGetMemoryProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_memory_dditable_t,
) -> ze_result_t;
pub type zesGetFabricPortProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_fabric_port_dditable_t,
) -> ze_result_t;
pub type zesGetTemperatureProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_temperature_dditable_t,
) -> ze_result_t;
pub type zesGetPsuProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_psu_dditable_t,
) -> ze_result_t;
pub type zesGetFanProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_fan_dditable_t,
) -> ze_result_t;
pub type zesGetLedProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_led_dditable_t,
) -> ze_result_t;
pub type zesGetRasProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_ras_dditable_t,
) -> ze_result_t;
pub type zesGetRasExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_ras_exp_dditable_t,
) -> ze_result_t;
pub type zesGetDiagnosticsProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_diagnostics_dditable_t,
) -> ze_result_t;
pub type zesGetVFManagementExpProcAddrTable = unsafe extern "C" fn(
    version: ze_api_version_t,
    pDdiTable: *mut zes_vf_management_exp_dditable_t,
) -> ze_result_t;
pub type zelLoaderTranslateHandle = unsafe extern "C" fn(
    handleType: zel_handle_type_t,
    handleIn: *mut ::core::ffi::c_void,
    handleOut: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zelCheckIsLoaderInTearDown = unsafe extern "C" fn() -> bool;
pub type zeIntelGetDriverVersionString = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    pDriverVersion: *mut ::core::ffi::c_char,
    pVersionSize: *mut usize,
) -> ze_result_t;
pub type zexMemFreeRegisterCallbackExt = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hFreeCallbackDesc: *mut zex_memory_free_callback_ext_desc_t,
    ptr: *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeIntelKernelGetBinaryExp = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    pSize: *mut usize,
    pKernelBinary: *mut ::core::ffi::c_char,
) -> ze_result_t;
pub type zeIntelImageGetFormatModifiersSupportedExp = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    pImageDesc: *const ze_image_desc_t,
    pCount: *mut u32,
    pDrmFormatModifiers: *mut u64,
) -> ze_result_t;
pub type zeIntelMemGetFormatModifiersSupportedExp = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    pDeviceDesc: *const ze_device_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    hDevice: ze_device_handle_t,
    pCount: *mut u32,
    pDrmFormatModifiers: *mut u64,
) -> ze_result_t;
pub type zeDeviceGetPriorityLevels = unsafe extern "C" fn(
    hDevice: ze_device_handle_t,
    lowestPriority: *mut i32,
    highestPriority: *mut i32,
) -> ze_result_t;
pub type zexEventGetDeviceAddress = unsafe extern "C" fn(
    event: ze_event_handle_t,
    completionValue: *mut u64,
    address: *mut u64,
) -> ze_result_t;
pub type zexCounterBasedEventCreate = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    deviceAddress: *mut u64,
    hostAddress: *mut u64,
    completionValue: u64,
    desc: *const ze_event_desc_t,
    phEvent: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zexCounterBasedEventCreate2 = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    desc: *const zex_counter_based_event_desc_t,
    phEvent: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zexCounterBasedEventGetIpcHandle = unsafe extern "C" fn(
    hEvent: ze_event_handle_t,
    phIpc: *mut zex_ipc_counter_based_event_handle_t,
) -> ze_result_t;
pub type zexCounterBasedEventOpenIpcHandle = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hIpc: zex_ipc_counter_based_event_handle_t,
    phEvent: *mut ze_event_handle_t,
) -> ze_result_t;
pub type zexCounterBasedEventCloseIpcHandle =
    unsafe extern "C" fn(hEvent: ze_event_handle_t) -> ze_result_t;
pub type zexDeviceGetAggregatedCopyOffloadIncrementValue =
    unsafe extern "C" fn(hDevice: ze_device_handle_t, incrementValue: *mut u32) -> ze_result_t;
pub type zexDriverImportExternalPointer = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    ptr: *mut ::core::ffi::c_void,
    size: usize,
) -> ze_result_t;
pub type zexDriverReleaseImportedPointer =
    unsafe extern "C" fn(hDriver: ze_driver_handle_t, ptr: *mut ::core::ffi::c_void) -> ze_result_t;
pub type zexDriverGetHostPointerBaseAddress = unsafe extern "C" fn(
    hDriver: ze_driver_handle_t,
    ptr: *mut ::core::ffi::c_void,
    baseAddress: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zexMemGetIpcHandles = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    numIpcHandles: *mut u32,
    pIpcHandles: *mut ze_ipc_mem_handle_t,
) -> ze_result_t;
pub type zexMemOpenIpcHandles = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    hDevice: ze_device_handle_t,
    numIpcHandles: u32,
    pIpcHandles: *mut ze_ipc_mem_handle_t,
    flags: ze_ipc_memory_flags_t,
    pptr: *mut *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zeIntelMemMapDeviceMemToHost = unsafe extern "C" fn(
    hContext: ze_context_handle_t,
    ptr: *const ::core::ffi::c_void,
    pptr: *mut *mut ::core::ffi::c_void,
    pNext: *mut ::core::ffi::c_void,
) -> ze_result_t;
pub type zexKernelGetBaseAddress =
    unsafe extern "C" fn(hKernel: ze_kernel_handle_t, baseAddress: *mut u64) -> ze_result_t;
pub type zexKernelGetArgumentSize = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    argIndex: u32,
    pArgSize: *mut u32,
) -> ze_result_t;
pub type zexKernelGetArgumentType = unsafe extern "C" fn(
    hKernel: ze_kernel_handle_t,
    argIndex: u32,
    pSize: *mut u32,
    pString: *mut ::core::ffi::c_char,
) -> ze_result_t;
