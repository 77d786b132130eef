// From the headers with digest 03478187e9aab126.
// Written by `cargo xtask generate`. Do not edit.

/// Lists each `ze` dispatch table as `getter table_type { field function(parameters); … }`.
#[macro_export]
#[rustfmt::skip]
macro_rules! ze_tables {
    ($callback:ident) => {
        $callback! {
            zeGetRTASBuilderProcAddrTable ze_rtas_builder_dditable_t {
                pfnCreateExt zeRTASBuilderCreateExt(hDriver: ze_driver_handle_t, pDescriptor: *const ze_rtas_builder_ext_desc_t, phBuilder: *mut ze_rtas_builder_ext_handle_t);
                pfnGetBuildPropertiesExt zeRTASBuilderGetBuildPropertiesExt(hBuilder: ze_rtas_builder_ext_handle_t, pBuildOpDescriptor: *const ze_rtas_builder_build_op_ext_desc_t, pProperties: *mut ze_rtas_builder_ext_properties_t);
                pfnBuildExt zeRTASBuilderBuildExt(hBuilder: ze_rtas_builder_ext_handle_t, pBuildOpDescriptor: *const ze_rtas_builder_build_op_ext_desc_t, pScratchBuffer: *mut ::core::ffi::c_void, scratchBufferSizeBytes: usize, pRtasBuffer: *mut ::core::ffi::c_void, rtasBufferSizeBytes: usize, hParallelOperation: ze_rtas_parallel_operation_ext_handle_t, pBuildUserPtr: *mut ::core::ffi::c_void, pBounds: *mut ze_rtas_aabb_ext_t, pRtasBufferSizeBytes: *mut usize);
                pfnCommandListAppendCopyExt zeRTASBuilderCommandListAppendCopyExt(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, srcptr: *const ::core::ffi::c_void, size: usize, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnDestroyExt zeRTASBuilderDestroyExt(hBuilder: ze_rtas_builder_ext_handle_t);
            }
            zeGetRTASBuilderExpProcAddrTable ze_rtas_builder_exp_dditable_t {
                pfnCreateExp zeRTASBuilderCreateExp(hDriver: ze_driver_handle_t, pDescriptor: *const ze_rtas_builder_exp_desc_t, phBuilder: *mut ze_rtas_builder_exp_handle_t);
                pfnGetBuildPropertiesExp zeRTASBuilderGetBuildPropertiesExp(hBuilder: ze_rtas_builder_exp_handle_t, pBuildOpDescriptor: *const ze_rtas_builder_build_op_exp_desc_t, pProperties: *mut ze_rtas_builder_exp_properties_t);
                pfnBuildExp zeRTASBuilderBuildExp(hBuilder: ze_rtas_builder_exp_handle_t, pBuildOpDescriptor: *const ze_rtas_builder_build_op_exp_desc_t, pScratchBuffer: *mut ::core::ffi::c_void, scratchBufferSizeBytes: usize, pRtasBuffer: *mut ::core::ffi::c_void, rtasBufferSizeBytes: usize, hParallelOperation: ze_rtas_parallel_operation_exp_handle_t, pBuildUserPtr: *mut ::core::ffi::c_void, pBounds: *mut ze_rtas_aabb_exp_t, pRtasBufferSizeBytes: *mut usize);
                pfnDestroyExp zeRTASBuilderDestroyExp(hBuilder: ze_rtas_builder_exp_handle_t);
            }
            zeGetRTASParallelOperationProcAddrTable ze_rtas_parallel_operation_dditable_t {
                pfnCreateExt zeRTASParallelOperationCreateExt(hDriver: ze_driver_handle_t, phParallelOperation: *mut ze_rtas_parallel_operation_ext_handle_t);
                pfnGetPropertiesExt zeRTASParallelOperationGetPropertiesExt(hParallelOperation: ze_rtas_parallel_operation_ext_handle_t, pProperties: *mut ze_rtas_parallel_operation_ext_properties_t);
                pfnJoinExt zeRTASParallelOperationJoinExt(hParallelOperation: ze_rtas_parallel_operation_ext_handle_t);
                pfnDestroyExt zeRTASParallelOperationDestroyExt(hParallelOperation: ze_rtas_parallel_operation_ext_handle_t);
            }
            zeGetRTASParallelOperationExpProcAddrTable ze_rtas_parallel_operation_exp_dditable_t {
                pfnCreateExp zeRTASParallelOperationCreateExp(hDriver: ze_driver_handle_t, phParallelOperation: *mut ze_rtas_parallel_operation_exp_handle_t);
                pfnGetPropertiesExp zeRTASParallelOperationGetPropertiesExp(hParallelOperation: ze_rtas_parallel_operation_exp_handle_t, pProperties: *mut ze_rtas_parallel_operation_exp_properties_t);
                pfnJoinExp zeRTASParallelOperationJoinExp(hParallelOperation: ze_rtas_parallel_operation_exp_handle_t);
                pfnDestroyExp zeRTASParallelOperationDestroyExp(hParallelOperation: ze_rtas_parallel_operation_exp_handle_t);
            }
            zeGetGlobalProcAddrTable ze_global_dditable_t {
                pfnInit zeInit(flags: ze_init_flags_t);
                pfnInitDrivers zeInitDrivers(pCount: *mut u32, phDrivers: *mut ze_driver_handle_t, desc: *mut ze_init_driver_type_desc_t);
            }
            zeGetDriverProcAddrTable ze_driver_dditable_t {
                pfnGet zeDriverGet(pCount: *mut u32, phDrivers: *mut ze_driver_handle_t);
                pfnGetApiVersion zeDriverGetApiVersion(hDriver: ze_driver_handle_t, version: *mut ze_api_version_t);
                pfnGetProperties zeDriverGetProperties(hDriver: ze_driver_handle_t, pDriverProperties: *mut ze_driver_properties_t);
                pfnGetIpcProperties zeDriverGetIpcProperties(hDriver: ze_driver_handle_t, pIpcProperties: *mut ze_driver_ipc_properties_t);
                pfnGetExtensionProperties zeDriverGetExtensionProperties(hDriver: ze_driver_handle_t, pCount: *mut u32, pExtensionProperties: *mut ze_driver_extension_properties_t);
                pfnGetExtensionFunctionAddress zeDriverGetExtensionFunctionAddress(hDriver: ze_driver_handle_t, name: *const ::core::ffi::c_char, ppFunctionAddress: *mut *mut ::core::ffi::c_void);
                pfnGetLastErrorDescription zeDriverGetLastErrorDescription(hDriver: ze_driver_handle_t, ppString: *mut *const ::core::ffi::c_char);
                pfnRTASFormatCompatibilityCheckExt zeDriverRTASFormatCompatibilityCheckExt(hDriver: ze_driver_handle_t, rtasFormatA: ze_rtas_format_ext_t, rtasFormatB: ze_rtas_format_ext_t);
                pfnGetDefaultContext zeDriverGetDefaultContext(hDriver: ze_driver_handle_t);
            }
            zeGetDriverExpProcAddrTable ze_driver_exp_dditable_t {
                pfnRTASFormatCompatibilityCheckExp zeDriverRTASFormatCompatibilityCheckExp(hDriver: ze_driver_handle_t, rtasFormatA: ze_rtas_format_exp_t, rtasFormatB: ze_rtas_format_exp_t);
            }
            zeGetDeviceProcAddrTable ze_device_dditable_t {
                pfnGet zeDeviceGet(hDriver: ze_driver_handle_t, pCount: *mut u32, phDevices: *mut ze_device_handle_t);
                pfnGetSubDevices zeDeviceGetSubDevices(hDevice: ze_device_handle_t, pCount: *mut u32, phSubdevices: *mut ze_device_handle_t);
                pfnGetProperties zeDeviceGetProperties(hDevice: ze_device_handle_t, pDeviceProperties: *mut ze_device_properties_t);
                pfnGetComputeProperties zeDeviceGetComputeProperties(hDevice: ze_device_handle_t, pComputeProperties: *mut ze_device_compute_properties_t);
                pfnGetModuleProperties zeDeviceGetModuleProperties(hDevice: ze_device_handle_t, pModuleProperties: *mut ze_device_module_properties_t);
                pfnGetCommandQueueGroupProperties zeDeviceGetCommandQueueGroupProperties(hDevice: ze_device_handle_t, pCount: *mut u32, pCommandQueueGroupProperties: *mut ze_command_queue_group_properties_t);
                pfnGetMemoryProperties zeDeviceGetMemoryProperties(hDevice: ze_device_handle_t, pCount: *mut u32, pMemProperties: *mut ze_device_memory_properties_t);
                pfnGetMemoryAccessProperties zeDeviceGetMemoryAccessProperties(hDevice: ze_device_handle_t, pMemAccessProperties: *mut ze_device_memory_access_properties_t);
                pfnGetCacheProperties zeDeviceGetCacheProperties(hDevice: ze_device_handle_t, pCount: *mut u32, pCacheProperties: *mut ze_device_cache_properties_t);
                pfnGetImageProperties zeDeviceGetImageProperties(hDevice: ze_device_handle_t, pImageProperties: *mut ze_device_image_properties_t);
                pfnGetExternalMemoryProperties zeDeviceGetExternalMemoryProperties(hDevice: ze_device_handle_t, pExternalMemoryProperties: *mut ze_device_external_memory_properties_t);
                pfnGetP2PProperties zeDeviceGetP2PProperties(hDevice: ze_device_handle_t, hPeerDevice: ze_device_handle_t, pP2PProperties: *mut ze_device_p2p_properties_t);
                pfnCanAccessPeer zeDeviceCanAccessPeer(hDevice: ze_device_handle_t, hPeerDevice: ze_device_handle_t, value: *mut ze_bool_t);
                pfnGetStatus zeDeviceGetStatus(hDevice: ze_device_handle_t);
                pfnGetGlobalTimestamps zeDeviceGetGlobalTimestamps(hDevice: ze_device_handle_t, hostTimestamp: *mut u64, deviceTimestamp: *mut u64);
                pfnReserveCacheExt zeDeviceReserveCacheExt(hDevice: ze_device_handle_t, cacheLevel: usize, cacheReservationSize: usize);
                pfnSetCacheAdviceExt zeDeviceSetCacheAdviceExt(hDevice: ze_device_handle_t, ptr: *mut ::core::ffi::c_void, regionSize: usize, cacheRegion: ze_cache_ext_region_t);
                pfnPciGetPropertiesExt zeDevicePciGetPropertiesExt(hDevice: ze_device_handle_t, pPciProperties: *mut ze_pci_ext_properties_t);
                pfnGetRootDevice zeDeviceGetRootDevice(hDevice: ze_device_handle_t, phRootDevice: *mut ze_device_handle_t);
                pfnImportExternalSemaphoreExt zeDeviceImportExternalSemaphoreExt(hDevice: ze_device_handle_t, desc: *const ze_external_semaphore_ext_desc_t, phSemaphore: *mut ze_external_semaphore_ext_handle_t);
                pfnReleaseExternalSemaphoreExt zeDeviceReleaseExternalSemaphoreExt(hSemaphore: ze_external_semaphore_ext_handle_t);
                pfnGetVectorWidthPropertiesExt zeDeviceGetVectorWidthPropertiesExt(hDevice: ze_device_handle_t, pCount: *mut u32, pVectorWidthProperties: *mut ze_device_vector_width_properties_ext_t);
                pfnSynchronize zeDeviceSynchronize(hDevice: ze_device_handle_t);
                pfnGetAggregatedCopyOffloadIncrementValue zeDeviceGetAggregatedCopyOffloadIncrementValue(hDevice: ze_device_handle_t, incrementValue: *mut u32);
                pfnGetRuntimeRequirements zeDeviceGetRuntimeRequirements(hDevice: ze_device_handle_t, pObjDesc: *const ::core::ffi::c_void, pSize: *mut usize, pRequirements: *mut ::core::ffi::c_char);
                pfnGetRuntimeRequirementsKey zeDeviceGetRuntimeRequirementsKey(hDevice: ze_device_handle_t, pKey: *mut *const ::core::ffi::c_char);
                pfnValidateRuntimeRequirements zeDeviceValidateRuntimeRequirements(hDevice: ze_device_handle_t, pRequirements: *const ::core::ffi::c_char, pOut: *mut ze_validate_runtime_requirements_output_t);
                pfnGetCounterBasedEventMaxValue zeDeviceGetCounterBasedEventMaxValue(hDevice: ze_device_handle_t, maxValue: *mut u64);
            }
            zeGetDeviceExpProcAddrTable ze_device_exp_dditable_t {
                pfnGetFabricVertexExp zeDeviceGetFabricVertexExp(hDevice: ze_device_handle_t, phVertex: *mut ze_fabric_vertex_handle_t);
            }
            zeGetContextProcAddrTable ze_context_dditable_t {
                pfnCreate zeContextCreate(hDriver: ze_driver_handle_t, desc: *const ze_context_desc_t, phContext: *mut ze_context_handle_t);
                pfnDestroy zeContextDestroy(hContext: ze_context_handle_t);
                pfnGetStatus zeContextGetStatus(hContext: ze_context_handle_t);
                pfnSystemBarrier zeContextSystemBarrier(hContext: ze_context_handle_t, hDevice: ze_device_handle_t);
                pfnMakeMemoryResident zeContextMakeMemoryResident(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, ptr: *mut ::core::ffi::c_void, size: usize);
                pfnEvictMemory zeContextEvictMemory(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, ptr: *mut ::core::ffi::c_void, size: usize);
                pfnMakeImageResident zeContextMakeImageResident(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, hImage: ze_image_handle_t);
                pfnEvictImage zeContextEvictImage(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, hImage: ze_image_handle_t);
                pfnCreateEx zeContextCreateEx(hDriver: ze_driver_handle_t, desc: *const ze_context_desc_t, numDevices: u32, phDevices: *mut ze_device_handle_t, phContext: *mut ze_context_handle_t);
            }
            zeGetCommandQueueProcAddrTable ze_command_queue_dditable_t {
                pfnCreate zeCommandQueueCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_command_queue_desc_t, phCommandQueue: *mut ze_command_queue_handle_t);
                pfnDestroy zeCommandQueueDestroy(hCommandQueue: ze_command_queue_handle_t);
                pfnExecuteCommandLists zeCommandQueueExecuteCommandLists(hCommandQueue: ze_command_queue_handle_t, numCommandLists: u32, phCommandLists: *mut ze_command_list_handle_t, hFence: ze_fence_handle_t);
                pfnSynchronize zeCommandQueueSynchronize(hCommandQueue: ze_command_queue_handle_t, timeout: u64);
                pfnGetOrdinal zeCommandQueueGetOrdinal(hCommandQueue: ze_command_queue_handle_t, pOrdinal: *mut u32);
                pfnGetIndex zeCommandQueueGetIndex(hCommandQueue: ze_command_queue_handle_t, pIndex: *mut u32);
                pfnGetFlags zeCommandQueueGetFlags(hCmdQueue: ze_command_queue_handle_t, pFlags: *mut ze_command_queue_flags_t);
                pfnGetMode zeCommandQueueGetMode(hCmdQueue: ze_command_queue_handle_t, pMode: *mut ze_command_queue_mode_t);
                pfnGetPriority zeCommandQueueGetPriority(hCmdQueue: ze_command_queue_handle_t, pPriority: *mut ze_command_queue_priority_t);
            }
            zeGetCommandListProcAddrTable ze_command_list_dditable_t {
                pfnCreate zeCommandListCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_command_list_desc_t, phCommandList: *mut ze_command_list_handle_t);
                pfnCreateImmediate zeCommandListCreateImmediate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, altdesc: *const ze_command_queue_desc_t, phCommandList: *mut ze_command_list_handle_t);
                pfnDestroy zeCommandListDestroy(hCommandList: ze_command_list_handle_t);
                pfnClose zeCommandListClose(hCommandList: ze_command_list_handle_t);
                pfnReset zeCommandListReset(hCommandList: ze_command_list_handle_t);
                pfnAppendWriteGlobalTimestamp zeCommandListAppendWriteGlobalTimestamp(hCommandList: ze_command_list_handle_t, dstptr: *mut u64, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendBarrier zeCommandListAppendBarrier(hCommandList: ze_command_list_handle_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryRangesBarrier zeCommandListAppendMemoryRangesBarrier(hCommandList: ze_command_list_handle_t, numRanges: u32, pRangeSizes: *const usize, pRanges: *mut *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryCopy zeCommandListAppendMemoryCopy(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, srcptr: *const ::core::ffi::c_void, size: usize, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryFill zeCommandListAppendMemoryFill(hCommandList: ze_command_list_handle_t, ptr: *mut ::core::ffi::c_void, pattern: *const ::core::ffi::c_void, pattern_size: usize, size: usize, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryCopyRegion zeCommandListAppendMemoryCopyRegion(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, dstRegion: *const ze_copy_region_t, dstPitch: u32, dstSlicePitch: u32, srcptr: *const ::core::ffi::c_void, srcRegion: *const ze_copy_region_t, srcPitch: u32, srcSlicePitch: u32, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryCopyFromContext zeCommandListAppendMemoryCopyFromContext(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, hContextSrc: ze_context_handle_t, srcptr: *const ::core::ffi::c_void, size: usize, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendImageCopy zeCommandListAppendImageCopy(hCommandList: ze_command_list_handle_t, hDstImage: ze_image_handle_t, hSrcImage: ze_image_handle_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendImageCopyRegion zeCommandListAppendImageCopyRegion(hCommandList: ze_command_list_handle_t, hDstImage: ze_image_handle_t, hSrcImage: ze_image_handle_t, pDstRegion: *const ze_image_region_t, pSrcRegion: *const ze_image_region_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendImageCopyToMemory zeCommandListAppendImageCopyToMemory(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, hSrcImage: ze_image_handle_t, pSrcRegion: *const ze_image_region_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendImageCopyFromMemory zeCommandListAppendImageCopyFromMemory(hCommandList: ze_command_list_handle_t, hDstImage: ze_image_handle_t, srcptr: *const ::core::ffi::c_void, pDstRegion: *const ze_image_region_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryPrefetch zeCommandListAppendMemoryPrefetch(hCommandList: ze_command_list_handle_t, ptr: *const ::core::ffi::c_void, size: usize);
                pfnAppendMemAdvise zeCommandListAppendMemAdvise(hCommandList: ze_command_list_handle_t, hDevice: ze_device_handle_t, ptr: *const ::core::ffi::c_void, size: usize, advice: ze_memory_advice_t);
                pfnAppendSignalEvent zeCommandListAppendSignalEvent(hCommandList: ze_command_list_handle_t, hEvent: ze_event_handle_t);
                pfnAppendWaitOnEvents zeCommandListAppendWaitOnEvents(hCommandList: ze_command_list_handle_t, numEvents: u32, phEvents: *mut ze_event_handle_t);
                pfnAppendEventReset zeCommandListAppendEventReset(hCommandList: ze_command_list_handle_t, hEvent: ze_event_handle_t);
                pfnAppendQueryKernelTimestamps zeCommandListAppendQueryKernelTimestamps(hCommandList: ze_command_list_handle_t, numEvents: u32, phEvents: *mut ze_event_handle_t, dstptr: *mut ::core::ffi::c_void, pOffsets: *const usize, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendLaunchKernel zeCommandListAppendLaunchKernel(hCommandList: ze_command_list_handle_t, hKernel: ze_kernel_handle_t, pLaunchFuncArgs: *const ze_group_count_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendLaunchCooperativeKernel zeCommandListAppendLaunchCooperativeKernel(hCommandList: ze_command_list_handle_t, hKernel: ze_kernel_handle_t, pLaunchFuncArgs: *const ze_group_count_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendLaunchKernelIndirect zeCommandListAppendLaunchKernelIndirect(hCommandList: ze_command_list_handle_t, hKernel: ze_kernel_handle_t, pLaunchArgumentsBuffer: *const ze_group_count_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendLaunchMultipleKernelsIndirect zeCommandListAppendLaunchMultipleKernelsIndirect(hCommandList: ze_command_list_handle_t, numKernels: u32, phKernels: *mut ze_kernel_handle_t, pCountBuffer: *const u32, pLaunchArgumentsBuffer: *const ze_group_count_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendImageCopyToMemoryExt zeCommandListAppendImageCopyToMemoryExt(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, hSrcImage: ze_image_handle_t, pSrcRegion: *const ze_image_region_t, destRowPitch: u32, destSlicePitch: u32, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendImageCopyFromMemoryExt zeCommandListAppendImageCopyFromMemoryExt(hCommandList: ze_command_list_handle_t, hDstImage: ze_image_handle_t, srcptr: *const ::core::ffi::c_void, pDstRegion: *const ze_image_region_t, srcRowPitch: u32, srcSlicePitch: u32, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnHostSynchronize zeCommandListHostSynchronize(hCommandList: ze_command_list_handle_t, timeout: u64);
                pfnGetDeviceHandle zeCommandListGetDeviceHandle(hCommandList: ze_command_list_handle_t, phDevice: *mut ze_device_handle_t);
                pfnGetContextHandle zeCommandListGetContextHandle(hCommandList: ze_command_list_handle_t, phContext: *mut ze_context_handle_t);
                pfnGetOrdinal zeCommandListGetOrdinal(hCommandList: ze_command_list_handle_t, pOrdinal: *mut u32);
                pfnImmediateGetIndex zeCommandListImmediateGetIndex(hCommandListImmediate: ze_command_list_handle_t, pIndex: *mut u32);
                pfnIsImmediate zeCommandListIsImmediate(hCommandList: ze_command_list_handle_t, pIsImmediate: *mut ze_bool_t);
                pfnAppendSignalExternalSemaphoreExt zeCommandListAppendSignalExternalSemaphoreExt(hCommandList: ze_command_list_handle_t, numSemaphores: u32, phSemaphores: *mut ze_external_semaphore_ext_handle_t, signalParams: *mut ze_external_semaphore_signal_params_ext_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendWaitExternalSemaphoreExt zeCommandListAppendWaitExternalSemaphoreExt(hCommandList: ze_command_list_handle_t, numSemaphores: u32, phSemaphores: *mut ze_external_semaphore_ext_handle_t, waitParams: *mut ze_external_semaphore_wait_params_ext_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendLaunchKernelWithParameters zeCommandListAppendLaunchKernelWithParameters(hCommandList: ze_command_list_handle_t, hKernel: ze_kernel_handle_t, pGroupCounts: *const ze_group_count_t, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendLaunchKernelWithArguments zeCommandListAppendLaunchKernelWithArguments(hCommandList: ze_command_list_handle_t, hKernel: ze_kernel_handle_t, groupCounts: ze_group_count_t, groupSizes: ze_group_size_t, pArguments: *mut *mut ::core::ffi::c_void, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryCopyWithParameters zeCommandListAppendMemoryCopyWithParameters(hCommandList: ze_command_list_handle_t, dstptr: *mut ::core::ffi::c_void, srcptr: *const ::core::ffi::c_void, size: usize, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendMemoryFillWithParameters zeCommandListAppendMemoryFillWithParameters(hCommandList: ze_command_list_handle_t, ptr: *mut ::core::ffi::c_void, pattern: *const ::core::ffi::c_void, pattern_size: usize, size: usize, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnImmediateAppendCommandListsWithParameters zeCommandListImmediateAppendCommandListsWithParameters(hCommandListImmediate: ze_command_list_handle_t, numCommandLists: u32, phCommandLists: *mut ze_command_list_handle_t, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnGetFlags zeCommandListGetFlags(hCommandList: ze_command_list_handle_t, pFlags: *mut ze_command_list_flags_t);
                pfnImmediateGetFlags zeCommandListImmediateGetFlags(hCommandList: ze_command_list_handle_t, pFlags: *mut ze_command_queue_flags_t);
                pfnImmediateGetMode zeCommandListImmediateGetMode(hCommandList: ze_command_list_handle_t, pMode: *mut ze_command_queue_mode_t);
                pfnImmediateGetPriority zeCommandListImmediateGetPriority(hCommandList: ze_command_list_handle_t, pPriority: *mut ze_command_queue_priority_t);
                pfnBeginGraphCaptureExt zeCommandListBeginGraphCaptureExt(hCommandList: ze_command_list_handle_t, pNext: *const ::core::ffi::c_void);
                pfnBeginCaptureIntoGraphExt zeCommandListBeginCaptureIntoGraphExt(hCommandList: ze_command_list_handle_t, hGraph: ze_graph_handle_t, pNext: *const ::core::ffi::c_void);
                pfnIsGraphCaptureEnabledExt zeCommandListIsGraphCaptureEnabledExt(hCommandList: ze_command_list_handle_t);
                pfnEndGraphCaptureExt zeCommandListEndGraphCaptureExt(hCommandList: ze_command_list_handle_t, pNext: *const ::core::ffi::c_void, phGraph: *mut ze_graph_handle_t);
                pfnGetGraphExt zeCommandListGetGraphExt(hCommandList: ze_command_list_handle_t, phGraph: *mut ze_graph_handle_t);
                pfnAppendGraphExt zeCommandListAppendGraphExt(hCommandList: ze_command_list_handle_t, hGraph: ze_executable_graph_handle_t, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnAppendHostFunction zeCommandListAppendHostFunction(hCommandList: ze_command_list_handle_t, pfnHostFunction: ze_host_function_callback_t, pUserData: *mut ::core::ffi::c_void, pNext: *const ::core::ffi::c_void, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
            }
            zeGetCommandListExpProcAddrTable ze_command_list_exp_dditable_t {
                pfnCreateCloneExp zeCommandListCreateCloneExp(hCommandList: ze_command_list_handle_t, phClonedCommandList: *mut ze_command_list_handle_t);
                pfnImmediateAppendCommandListsExp zeCommandListImmediateAppendCommandListsExp(hCommandListImmediate: ze_command_list_handle_t, numCommandLists: u32, phCommandLists: *mut ze_command_list_handle_t, hSignalEvent: ze_event_handle_t, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnGetNextCommandIdExp zeCommandListGetNextCommandIdExp(hCommandList: ze_command_list_handle_t, desc: *const ze_mutable_command_id_exp_desc_t, pCommandId: *mut u64);
                pfnUpdateMutableCommandsExp zeCommandListUpdateMutableCommandsExp(hCommandList: ze_command_list_handle_t, desc: *const ze_mutable_commands_exp_desc_t);
                pfnUpdateMutableCommandSignalEventExp zeCommandListUpdateMutableCommandSignalEventExp(hCommandList: ze_command_list_handle_t, commandId: u64, hSignalEvent: ze_event_handle_t);
                pfnUpdateMutableCommandWaitEventsExp zeCommandListUpdateMutableCommandWaitEventsExp(hCommandList: ze_command_list_handle_t, commandId: u64, numWaitEvents: u32, phWaitEvents: *mut ze_event_handle_t);
                pfnGetNextCommandIdWithKernelsExp zeCommandListGetNextCommandIdWithKernelsExp(hCommandList: ze_command_list_handle_t, desc: *const ze_mutable_command_id_exp_desc_t, numKernels: u32, phKernels: *mut ze_kernel_handle_t, pCommandId: *mut u64);
                pfnUpdateMutableCommandKernelsExp zeCommandListUpdateMutableCommandKernelsExp(hCommandList: ze_command_list_handle_t, numKernels: u32, pCommandId: *mut u64, phKernels: *mut ze_kernel_handle_t);
                pfnIsMutableExp zeCommandListIsMutableExp(hCommandList: ze_command_list_handle_t, pIsMutable: *mut ze_bool_t);
            }
            zeGetImageProcAddrTable ze_image_dditable_t {
                pfnGetProperties zeImageGetProperties(hDevice: ze_device_handle_t, desc: *const ze_image_desc_t, pImageProperties: *mut ze_image_properties_t);
                pfnCreate zeImageCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_image_desc_t, phImage: *mut ze_image_handle_t);
                pfnDestroy zeImageDestroy(hImage: ze_image_handle_t);
                pfnGetAllocPropertiesExt zeImageGetAllocPropertiesExt(hContext: ze_context_handle_t, hImage: ze_image_handle_t, pImageAllocProperties: *mut ze_image_allocation_ext_properties_t);
                pfnViewCreateExt zeImageViewCreateExt(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_image_desc_t, hImage: ze_image_handle_t, phImageView: *mut ze_image_handle_t);
            }
            zeGetImageExpProcAddrTable ze_image_exp_dditable_t {
                pfnGetMemoryPropertiesExp zeImageGetMemoryPropertiesExp(hImage: ze_image_handle_t, pMemoryProperties: *mut ze_image_memory_properties_exp_t);
                pfnViewCreateExp zeImageViewCreateExp(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_image_desc_t, hImage: ze_image_handle_t, phImageView: *mut ze_image_handle_t);
                pfnGetDeviceOffsetExp zeImageGetDeviceOffsetExp(hImage: ze_image_handle_t, pDeviceOffset: *mut u64);
            }
            zeGetMemProcAddrTable ze_mem_dditable_t {
                pfnAllocShared zeMemAllocShared(hContext: ze_context_handle_t, device_desc: *const ze_device_mem_alloc_desc_t, host_desc: *const ze_host_mem_alloc_desc_t, size: usize, alignment: usize, hDevice: ze_device_handle_t, pptr: *mut *mut ::core::ffi::c_void);
                pfnAllocDevice zeMemAllocDevice(hContext: ze_context_handle_t, device_desc: *const ze_device_mem_alloc_desc_t, size: usize, alignment: usize, hDevice: ze_device_handle_t, pptr: *mut *mut ::core::ffi::c_void);
                pfnAllocHost zeMemAllocHost(hContext: ze_context_handle_t, host_desc: *const ze_host_mem_alloc_desc_t, size: usize, alignment: usize, pptr: *mut *mut ::core::ffi::c_void);
                pfnFree zeMemFree(hContext: ze_context_handle_t, ptr: *mut ::core::ffi::c_void);
                pfnGetAllocProperties zeMemGetAllocProperties(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, pMemAllocProperties: *mut ze_memory_allocation_properties_t, phDevice: *mut ze_device_handle_t);
                pfnGetAddressRange zeMemGetAddressRange(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, pBase: *mut *mut ::core::ffi::c_void, pSize: *mut usize);
                pfnGetIpcHandle zeMemGetIpcHandle(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, pIpcHandle: *mut ze_ipc_mem_handle_t);
                pfnOpenIpcHandle zeMemOpenIpcHandle(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, handle: ze_ipc_mem_handle_t, flags: ze_ipc_memory_flags_t, pptr: *mut *mut ::core::ffi::c_void);
                pfnCloseIpcHandle zeMemCloseIpcHandle(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void);
                pfnFreeExt zeMemFreeExt(hContext: ze_context_handle_t, pMemFreeDesc: *const ze_memory_free_ext_desc_t, ptr: *mut ::core::ffi::c_void);
                pfnPutIpcHandle zeMemPutIpcHandle(hContext: ze_context_handle_t, handle: ze_ipc_mem_handle_t);
                pfnGetPitchFor2dImage zeMemGetPitchFor2dImage(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, imageWidth: usize, imageHeight: usize, elementSizeInBytes: ::core::ffi::c_uint, rowPitch: *mut usize);
                pfnGetIpcHandleWithProperties zeMemGetIpcHandleWithProperties(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, pNext: *mut ::core::ffi::c_void, pIpcHandle: *mut ze_ipc_mem_handle_t);
            }
            zeGetMemExpProcAddrTable ze_mem_exp_dditable_t {
                pfnGetIpcHandleFromFileDescriptorExp zeMemGetIpcHandleFromFileDescriptorExp(hContext: ze_context_handle_t, handle: u64, pIpcHandle: *mut ze_ipc_mem_handle_t);
                pfnGetFileDescriptorFromIpcHandleExp zeMemGetFileDescriptorFromIpcHandleExp(hContext: ze_context_handle_t, ipcHandle: ze_ipc_mem_handle_t, pHandle: *mut u64);
                pfnSetAtomicAccessAttributeExp zeMemSetAtomicAccessAttributeExp(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, ptr: *const ::core::ffi::c_void, size: usize, attr: ze_memory_atomic_attr_exp_flags_t);
                pfnGetAtomicAccessAttributeExp zeMemGetAtomicAccessAttributeExp(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, ptr: *const ::core::ffi::c_void, size: usize, pAttr: *mut ze_memory_atomic_attr_exp_flags_t);
            }
            zeGetFenceProcAddrTable ze_fence_dditable_t {
                pfnCreate zeFenceCreate(hCommandQueue: ze_command_queue_handle_t, desc: *const ze_fence_desc_t, phFence: *mut ze_fence_handle_t);
                pfnDestroy zeFenceDestroy(hFence: ze_fence_handle_t);
                pfnHostSynchronize zeFenceHostSynchronize(hFence: ze_fence_handle_t, timeout: u64);
                pfnQueryStatus zeFenceQueryStatus(hFence: ze_fence_handle_t);
                pfnReset zeFenceReset(hFence: ze_fence_handle_t);
            }
            zeGetEventPoolProcAddrTable ze_event_pool_dditable_t {
                pfnCreate zeEventPoolCreate(hContext: ze_context_handle_t, desc: *const ze_event_pool_desc_t, numDevices: u32, phDevices: *mut ze_device_handle_t, phEventPool: *mut ze_event_pool_handle_t);
                pfnDestroy zeEventPoolDestroy(hEventPool: ze_event_pool_handle_t);
                pfnGetIpcHandle zeEventPoolGetIpcHandle(hEventPool: ze_event_pool_handle_t, phIpc: *mut ze_ipc_event_pool_handle_t);
                pfnOpenIpcHandle zeEventPoolOpenIpcHandle(hContext: ze_context_handle_t, hIpc: ze_ipc_event_pool_handle_t, phEventPool: *mut ze_event_pool_handle_t);
                pfnCloseIpcHandle zeEventPoolCloseIpcHandle(hEventPool: ze_event_pool_handle_t);
                pfnPutIpcHandle zeEventPoolPutIpcHandle(hContext: ze_context_handle_t, hIpc: ze_ipc_event_pool_handle_t);
                pfnGetContextHandle zeEventPoolGetContextHandle(hEventPool: ze_event_pool_handle_t, phContext: *mut ze_context_handle_t);
                pfnGetFlags zeEventPoolGetFlags(hEventPool: ze_event_pool_handle_t, pFlags: *mut ze_event_pool_flags_t);
            }
            zeGetEventProcAddrTable ze_event_dditable_t {
                pfnCreate zeEventCreate(hEventPool: ze_event_pool_handle_t, desc: *const ze_event_desc_t, phEvent: *mut ze_event_handle_t);
                pfnDestroy zeEventDestroy(hEvent: ze_event_handle_t);
                pfnHostSignal zeEventHostSignal(hEvent: ze_event_handle_t);
                pfnHostSynchronize zeEventHostSynchronize(hEvent: ze_event_handle_t, timeout: u64);
                pfnQueryStatus zeEventQueryStatus(hEvent: ze_event_handle_t);
                pfnHostReset zeEventHostReset(hEvent: ze_event_handle_t);
                pfnQueryKernelTimestamp zeEventQueryKernelTimestamp(hEvent: ze_event_handle_t, dstptr: *mut ze_kernel_timestamp_result_t);
                pfnQueryKernelTimestampsExt zeEventQueryKernelTimestampsExt(hEvent: ze_event_handle_t, hDevice: ze_device_handle_t, pCount: *mut u32, pResults: *mut ze_event_query_kernel_timestamps_results_ext_properties_t);
                pfnGetEventPool zeEventGetEventPool(hEvent: ze_event_handle_t, phEventPool: *mut ze_event_pool_handle_t);
                pfnGetSignalScope zeEventGetSignalScope(hEvent: ze_event_handle_t, pSignalScope: *mut ze_event_scope_flags_t);
                pfnGetWaitScope zeEventGetWaitScope(hEvent: ze_event_handle_t, pWaitScope: *mut ze_event_scope_flags_t);
                pfnCounterBasedCreate zeEventCounterBasedCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_event_counter_based_desc_t, phEvent: *mut ze_event_handle_t);
                pfnCounterBasedGetIpcHandle zeEventCounterBasedGetIpcHandle(hEvent: ze_event_handle_t, phIpc: *mut ze_ipc_event_counter_based_handle_t);
                pfnCounterBasedOpenIpcHandle zeEventCounterBasedOpenIpcHandle(hContext: ze_context_handle_t, hIpc: ze_ipc_event_counter_based_handle_t, phEvent: *mut ze_event_handle_t);
                pfnCounterBasedCloseIpcHandle zeEventCounterBasedCloseIpcHandle(hEvent: ze_event_handle_t);
                pfnCounterBasedGetDeviceAddress zeEventCounterBasedGetDeviceAddress(hEvent: ze_event_handle_t, completionValue: *mut u64, deviceAddress: *mut u64);
                pfnGetCounterBasedFlags zeEventGetCounterBasedFlags(hEvent: ze_event_handle_t, pFlags: *mut ze_event_counter_based_flags_t);
            }
            zeGetEventExpProcAddrTable ze_event_exp_dditable_t {
                pfnQueryTimestampsExp zeEventQueryTimestampsExp(hEvent: ze_event_handle_t, hDevice: ze_device_handle_t, pCount: *mut u32, pTimestamps: *mut ze_kernel_timestamp_result_t);
            }
            zeGetModuleProcAddrTable ze_module_dditable_t {
                pfnCreate zeModuleCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_module_desc_t, phModule: *mut ze_module_handle_t, phBuildLog: *mut ze_module_build_log_handle_t);
                pfnDestroy zeModuleDestroy(hModule: ze_module_handle_t);
                pfnDynamicLink zeModuleDynamicLink(numModules: u32, phModules: *mut ze_module_handle_t, phLinkLog: *mut ze_module_build_log_handle_t);
                pfnGetNativeBinary zeModuleGetNativeBinary(hModule: ze_module_handle_t, pSize: *mut usize, pModuleNativeBinary: *mut u8);
                pfnGetGlobalPointer zeModuleGetGlobalPointer(hModule: ze_module_handle_t, pGlobalName: *const ::core::ffi::c_char, pSize: *mut usize, pptr: *mut *mut ::core::ffi::c_void);
                pfnGetKernelNames zeModuleGetKernelNames(hModule: ze_module_handle_t, pCount: *mut u32, pNames: *mut *const ::core::ffi::c_char);
                pfnGetProperties zeModuleGetProperties(hModule: ze_module_handle_t, pModuleProperties: *mut ze_module_properties_t);
                pfnGetFunctionPointer zeModuleGetFunctionPointer(hModule: ze_module_handle_t, pFunctionName: *const ::core::ffi::c_char, pfnFunction: *mut *mut ::core::ffi::c_void);
                pfnInspectLinkageExt zeModuleInspectLinkageExt(pInspectDesc: *mut ze_linkage_inspection_ext_desc_t, numModules: u32, phModules: *mut ze_module_handle_t, phLog: *mut ze_module_build_log_handle_t);
            }
            zeGetModuleBuildLogProcAddrTable ze_module_build_log_dditable_t {
                pfnDestroy zeModuleBuildLogDestroy(hModuleBuildLog: ze_module_build_log_handle_t);
                pfnGetString zeModuleBuildLogGetString(hModuleBuildLog: ze_module_build_log_handle_t, pSize: *mut usize, pBuildLog: *mut ::core::ffi::c_char);
            }
            zeGetKernelProcAddrTable ze_kernel_dditable_t {
                pfnCreate zeKernelCreate(hModule: ze_module_handle_t, desc: *const ze_kernel_desc_t, phKernel: *mut ze_kernel_handle_t);
                pfnDestroy zeKernelDestroy(hKernel: ze_kernel_handle_t);
                pfnSetCacheConfig zeKernelSetCacheConfig(hKernel: ze_kernel_handle_t, flags: ze_cache_config_flags_t);
                pfnSetGroupSize zeKernelSetGroupSize(hKernel: ze_kernel_handle_t, groupSizeX: u32, groupSizeY: u32, groupSizeZ: u32);
                pfnSuggestGroupSize zeKernelSuggestGroupSize(hKernel: ze_kernel_handle_t, globalSizeX: u32, globalSizeY: u32, globalSizeZ: u32, groupSizeX: *mut u32, groupSizeY: *mut u32, groupSizeZ: *mut u32);
                pfnSuggestMaxCooperativeGroupCount zeKernelSuggestMaxCooperativeGroupCount(hKernel: ze_kernel_handle_t, totalGroupCount: *mut u32);
                pfnSetArgumentValue zeKernelSetArgumentValue(hKernel: ze_kernel_handle_t, argIndex: u32, argSize: usize, pArgValue: *const ::core::ffi::c_void);
                pfnSetIndirectAccess zeKernelSetIndirectAccess(hKernel: ze_kernel_handle_t, flags: ze_kernel_indirect_access_flags_t);
                pfnGetIndirectAccess zeKernelGetIndirectAccess(hKernel: ze_kernel_handle_t, pFlags: *mut ze_kernel_indirect_access_flags_t);
                pfnGetSourceAttributes zeKernelGetSourceAttributes(hKernel: ze_kernel_handle_t, pSize: *mut u32, pString: *mut *mut ::core::ffi::c_char);
                pfnGetProperties zeKernelGetProperties(hKernel: ze_kernel_handle_t, pKernelProperties: *mut ze_kernel_properties_t);
                pfnGetName zeKernelGetName(hKernel: ze_kernel_handle_t, pSize: *mut usize, pName: *mut ::core::ffi::c_char);
            }
            zeGetKernelExpProcAddrTable ze_kernel_exp_dditable_t {
                pfnSetGlobalOffsetExp zeKernelSetGlobalOffsetExp(hKernel: ze_kernel_handle_t, offsetX: u32, offsetY: u32, offsetZ: u32);
                pfnSchedulingHintExp zeKernelSchedulingHintExp(hKernel: ze_kernel_handle_t, pHint: *mut ze_scheduling_hint_exp_desc_t);
                pfnGetBinaryExp zeKernelGetBinaryExp(hKernel: ze_kernel_handle_t, pSize: *mut usize, pKernelBinary: *mut u8);
                pfnGetAllocationPropertiesExp zeKernelGetAllocationPropertiesExp(hKernel: ze_kernel_handle_t, pCount: *mut u32, pAllocationProperties: *mut ze_kernel_allocation_exp_properties_t);
            }
            zeGetSamplerProcAddrTable ze_sampler_dditable_t {
                pfnCreate zeSamplerCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *const ze_sampler_desc_t, phSampler: *mut ze_sampler_handle_t);
                pfnDestroy zeSamplerDestroy(hSampler: ze_sampler_handle_t);
            }
            zeGetPhysicalMemProcAddrTable ze_physical_mem_dditable_t {
                pfnCreate zePhysicalMemCreate(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, desc: *mut ze_physical_mem_desc_t, phPhysicalMemory: *mut ze_physical_mem_handle_t);
                pfnDestroy zePhysicalMemDestroy(hContext: ze_context_handle_t, hPhysicalMemory: ze_physical_mem_handle_t);
                pfnGetProperties zePhysicalMemGetProperties(hContext: ze_context_handle_t, hPhysicalMem: ze_physical_mem_handle_t, pMemProperties: *mut ze_physical_mem_properties_t);
            }
            zeGetVirtualMemProcAddrTable ze_virtual_mem_dditable_t {
                pfnReserve zeVirtualMemReserve(hContext: ze_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize, pptr: *mut *mut ::core::ffi::c_void);
                pfnFree zeVirtualMemFree(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, size: usize);
                pfnQueryPageSize zeVirtualMemQueryPageSize(hContext: ze_context_handle_t, hDevice: ze_device_handle_t, size: usize, pagesize: *mut usize);
                pfnMap zeVirtualMemMap(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, size: usize, hPhysicalMemory: ze_physical_mem_handle_t, offset: usize, access: ze_memory_access_attribute_t);
                pfnUnmap zeVirtualMemUnmap(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, size: usize);
                pfnSetAccessAttribute zeVirtualMemSetAccessAttribute(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, size: usize, access: ze_memory_access_attribute_t);
                pfnGetAccessAttribute zeVirtualMemGetAccessAttribute(hContext: ze_context_handle_t, ptr: *const ::core::ffi::c_void, size: usize, access: *mut ze_memory_access_attribute_t, outSize: *mut usize);
            }
            zeGetFabricVertexExpProcAddrTable ze_fabric_vertex_exp_dditable_t {
                pfnGetExp zeFabricVertexGetExp(hDriver: ze_driver_handle_t, pCount: *mut u32, phVertices: *mut ze_fabric_vertex_handle_t);
                pfnGetSubVerticesExp zeFabricVertexGetSubVerticesExp(hVertex: ze_fabric_vertex_handle_t, pCount: *mut u32, phSubvertices: *mut ze_fabric_vertex_handle_t);
                pfnGetPropertiesExp zeFabricVertexGetPropertiesExp(hVertex: ze_fabric_vertex_handle_t, pVertexProperties: *mut ze_fabric_vertex_exp_properties_t);
                pfnGetDeviceExp zeFabricVertexGetDeviceExp(hVertex: ze_fabric_vertex_handle_t, phDevice: *mut ze_device_handle_t);
            }
            zeGetFabricEdgeExpProcAddrTable ze_fabric_edge_exp_dditable_t {
                pfnGetExp zeFabricEdgeGetExp(hVertexA: ze_fabric_vertex_handle_t, hVertexB: ze_fabric_vertex_handle_t, pCount: *mut u32, phEdges: *mut ze_fabric_edge_handle_t);
                pfnGetVerticesExp zeFabricEdgeGetVerticesExp(hEdge: ze_fabric_edge_handle_t, phVertexA: *mut ze_fabric_vertex_handle_t, phVertexB: *mut ze_fabric_vertex_handle_t);
                pfnGetPropertiesExp zeFabricEdgeGetPropertiesExp(hEdge: ze_fabric_edge_handle_t, pEdgeProperties: *mut ze_fabric_edge_exp_properties_t);
            }
            zeGetGraphProcAddrTable ze_graph_dditable_t {
                pfnCreateExt zeGraphCreateExt(hContext: ze_context_handle_t, pNext: *const ::core::ffi::c_void, phGraph: *mut ze_graph_handle_t);
                pfnGetPrimaryCommandListExt zeGraphGetPrimaryCommandListExt(hGraph: ze_graph_handle_t, phCommandList: *mut ze_command_list_handle_t);
                pfnSetDestructionCallbackExt zeGraphSetDestructionCallbackExt(hGraph: ze_graph_handle_t, pfnCallback: zex_mem_graph_free_callback_fn_t, pUserData: *mut ::core::ffi::c_void, pNext: *const ::core::ffi::c_void);
                pfnInstantiateExt zeGraphInstantiateExt(hGraph: ze_graph_handle_t, pNext: *const ::core::ffi::c_void, phExecutableGraph: *mut ze_executable_graph_handle_t);
                pfnIsEmptyExt zeGraphIsEmptyExt(hGraph: ze_graph_handle_t);
                pfnDumpContentsExt zeGraphDumpContentsExt(hGraph: ze_graph_handle_t, filePath: *const ::core::ffi::c_char, pNext: *const ::core::ffi::c_void);
                pfnDestroyExt zeGraphDestroyExt(hGraph: ze_graph_handle_t);
            }
            zeGetExecutableGraphProcAddrTable ze_executable_graph_dditable_t {
                pfnGetSourceGraphExt zeExecutableGraphGetSourceGraphExt(hGraph: ze_executable_graph_handle_t, phSourceGraph: *mut ze_graph_handle_t);
                pfnDestroyExt zeExecutableGraphDestroyExt(hGraph: ze_executable_graph_handle_t);
            }
        }
    };
}
/// Lists each `zes` dispatch table as `getter table_type { field function(parameters); … }`.
#[macro_export]
#[rustfmt::skip]
macro_rules! zes_tables {
    ($callback:ident) => {
        $callback! {
            zesGetGlobalProcAddrTable zes_global_dditable_t {
                pfnInit zesInit(flags: zes_init_flags_t);
            }
            zesGetDeviceProcAddrTable zes_device_dditable_t {
                pfnGetProperties zesDeviceGetProperties(hDevice: zes_device_handle_t, pProperties: *mut zes_device_properties_t);
                pfnGetState zesDeviceGetState(hDevice: zes_device_handle_t, pState: *mut zes_device_state_t);
                pfnReset zesDeviceReset(hDevice: zes_device_handle_t, force: ze_bool_t);
                pfnProcessesGetState zesDeviceProcessesGetState(hDevice: zes_device_handle_t, pCount: *mut u32, pProcesses: *mut zes_process_state_t);
                pfnPciGetProperties zesDevicePciGetProperties(hDevice: zes_device_handle_t, pProperties: *mut zes_pci_properties_t);
                pfnPciGetState zesDevicePciGetState(hDevice: zes_device_handle_t, pState: *mut zes_pci_state_t);
                pfnPciGetBars zesDevicePciGetBars(hDevice: zes_device_handle_t, pCount: *mut u32, pProperties: *mut zes_pci_bar_properties_t);
                pfnPciGetStats zesDevicePciGetStats(hDevice: zes_device_handle_t, pStats: *mut zes_pci_stats_t);
                pfnEnumDiagnosticTestSuites zesDeviceEnumDiagnosticTestSuites(hDevice: zes_device_handle_t, pCount: *mut u32, phDiagnostics: *mut zes_diag_handle_t);
                pfnEnumEngineGroups zesDeviceEnumEngineGroups(hDevice: zes_device_handle_t, pCount: *mut u32, phEngine: *mut zes_engine_handle_t);
                pfnEventRegister zesDeviceEventRegister(hDevice: zes_device_handle_t, events: zes_event_type_flags_t);
                pfnEnumFabricPorts zesDeviceEnumFabricPorts(hDevice: zes_device_handle_t, pCount: *mut u32, phPort: *mut zes_fabric_port_handle_t);
                pfnEnumFans zesDeviceEnumFans(hDevice: zes_device_handle_t, pCount: *mut u32, phFan: *mut zes_fan_handle_t);
                pfnEnumFirmwares zesDeviceEnumFirmwares(hDevice: zes_device_handle_t, pCount: *mut u32, phFirmware: *mut zes_firmware_handle_t);
                pfnEnumFrequencyDomains zesDeviceEnumFrequencyDomains(hDevice: zes_device_handle_t, pCount: *mut u32, phFrequency: *mut zes_freq_handle_t);
                pfnEnumLeds zesDeviceEnumLeds(hDevice: zes_device_handle_t, pCount: *mut u32, phLed: *mut zes_led_handle_t);
                pfnEnumMemoryModules zesDeviceEnumMemoryModules(hDevice: zes_device_handle_t, pCount: *mut u32, phMemory: *mut zes_mem_handle_t);
                pfnEnumPerformanceFactorDomains zesDeviceEnumPerformanceFactorDomains(hDevice: zes_device_handle_t, pCount: *mut u32, phPerf: *mut zes_perf_handle_t);
                pfnEnumPowerDomains zesDeviceEnumPowerDomains(hDevice: zes_device_handle_t, pCount: *mut u32, phPower: *mut zes_pwr_handle_t);
                pfnGetCardPowerDomain zesDeviceGetCardPowerDomain(hDevice: zes_device_handle_t, phPower: *mut zes_pwr_handle_t);
                pfnEnumPsus zesDeviceEnumPsus(hDevice: zes_device_handle_t, pCount: *mut u32, phPsu: *mut zes_psu_handle_t);
                pfnEnumRasErrorSets zesDeviceEnumRasErrorSets(hDevice: zes_device_handle_t, pCount: *mut u32, phRas: *mut zes_ras_handle_t);
                pfnEnumSchedulers zesDeviceEnumSchedulers(hDevice: zes_device_handle_t, pCount: *mut u32, phScheduler: *mut zes_sched_handle_t);
                pfnEnumStandbyDomains zesDeviceEnumStandbyDomains(hDevice: zes_device_handle_t, pCount: *mut u32, phStandby: *mut zes_standby_handle_t);
                pfnEnumTemperatureSensors zesDeviceEnumTemperatureSensors(hDevice: zes_device_handle_t, pCount: *mut u32, phTemperature: *mut zes_temp_handle_t);
                pfnEccAvailable zesDeviceEccAvailable(hDevice: zes_device_handle_t, pAvailable: *mut ze_bool_t);
                pfnEccConfigurable zesDeviceEccConfigurable(hDevice: zes_device_handle_t, pConfigurable: *mut ze_bool_t);
                pfnGetEccState zesDeviceGetEccState(hDevice: zes_device_handle_t, pState: *mut zes_device_ecc_properties_t);
                pfnSetEccState zesDeviceSetEccState(hDevice: zes_device_handle_t, newState: *const zes_device_ecc_desc_t, pState: *mut zes_device_ecc_properties_t);
                pfnGet zesDeviceGet(hDriver: zes_driver_handle_t, pCount: *mut u32, phDevices: *mut zes_device_handle_t);
                pfnSetOverclockWaiver zesDeviceSetOverclockWaiver(hDevice: zes_device_handle_t);
                pfnGetOverclockDomains zesDeviceGetOverclockDomains(hDevice: zes_device_handle_t, pOverclockDomains: *mut u32);
                pfnGetOverclockControls zesDeviceGetOverclockControls(hDevice: zes_device_handle_t, domainType: zes_overclock_domain_t, pAvailableControls: *mut u32);
                pfnResetOverclockSettings zesDeviceResetOverclockSettings(hDevice: zes_device_handle_t, onShippedState: ze_bool_t);
                pfnReadOverclockState zesDeviceReadOverclockState(hDevice: zes_device_handle_t, pOverclockMode: *mut zes_overclock_mode_t, pWaiverSetting: *mut ze_bool_t, pOverclockState: *mut ze_bool_t, pPendingAction: *mut zes_pending_action_t, pPendingReset: *mut ze_bool_t);
                pfnEnumOverclockDomains zesDeviceEnumOverclockDomains(hDevice: zes_device_handle_t, pCount: *mut u32, phDomainHandle: *mut zes_overclock_handle_t);
                pfnResetExt zesDeviceResetExt(hDevice: zes_device_handle_t, pProperties: *mut zes_reset_properties_t);
                pfnPciLinkSpeedUpdateExt zesDevicePciLinkSpeedUpdateExt(hDevice: zes_device_handle_t, shouldDowngrade: ze_bool_t, pendingAction: *mut zes_device_action_t);
            }
            zesGetDeviceExpProcAddrTable zes_device_exp_dditable_t {
                pfnGetSubDevicePropertiesExp zesDeviceGetSubDevicePropertiesExp(hDevice: zes_device_handle_t, pCount: *mut u32, pSubdeviceProps: *mut zes_subdevice_exp_properties_t);
                pfnEnumActiveVFExp zesDeviceEnumActiveVFExp(hDevice: zes_device_handle_t, pCount: *mut u32, phVFhandle: *mut zes_vf_handle_t);
                pfnEnumEnabledVFExp zesDeviceEnumEnabledVFExp(hDevice: zes_device_handle_t, pCount: *mut u32, phVFhandle: *mut zes_vf_handle_t);
            }
            zesGetDriverProcAddrTable zes_driver_dditable_t {
                pfnEventListen zesDriverEventListen(hDriver: ze_driver_handle_t, timeout: u32, count: u32, phDevices: *mut zes_device_handle_t, pNumDeviceEvents: *mut u32, pEvents: *mut zes_event_type_flags_t);
                pfnEventListenEx zesDriverEventListenEx(hDriver: ze_driver_handle_t, timeout: u64, count: u32, phDevices: *mut zes_device_handle_t, pNumDeviceEvents: *mut u32, pEvents: *mut zes_event_type_flags_t);
                pfnGet zesDriverGet(pCount: *mut u32, phDrivers: *mut zes_driver_handle_t);
                pfnGetExtensionProperties zesDriverGetExtensionProperties(hDriver: zes_driver_handle_t, pCount: *mut u32, pExtensionProperties: *mut zes_driver_extension_properties_t);
                pfnGetExtensionFunctionAddress zesDriverGetExtensionFunctionAddress(hDriver: zes_driver_handle_t, name: *const ::core::ffi::c_char, ppFunctionAddress: *mut *mut ::core::ffi::c_void);
            }
            zesGetDriverExpProcAddrTable zes_driver_exp_dditable_t {
                pfnGetDeviceByUuidExp zesDriverGetDeviceByUuidExp(hDriver: zes_driver_handle_t, uuid: zes_uuid_t, phDevice: *mut zes_device_handle_t, onSubdevice: *mut ze_bool_t, subdeviceId: *mut u32);
            }
            zesGetOverclockProcAddrTable zes_overclock_dditable_t {
                pfnGetDomainProperties zesOverclockGetDomainProperties(hDomainHandle: zes_overclock_handle_t, pDomainProperties: *mut zes_overclock_properties_t);
                pfnGetDomainVFProperties zesOverclockGetDomainVFProperties(hDomainHandle: zes_overclock_handle_t, pVFProperties: *mut zes_vf_property_t);
                pfnGetDomainControlProperties zesOverclockGetDomainControlProperties(hDomainHandle: zes_overclock_handle_t, DomainControl: zes_overclock_control_t, pControlProperties: *mut zes_control_property_t);
                pfnGetControlCurrentValue zesOverclockGetControlCurrentValue(hDomainHandle: zes_overclock_handle_t, DomainControl: zes_overclock_control_t, pValue: *mut f64);
                pfnGetControlPendingValue zesOverclockGetControlPendingValue(hDomainHandle: zes_overclock_handle_t, DomainControl: zes_overclock_control_t, pValue: *mut f64);
                pfnSetControlUserValue zesOverclockSetControlUserValue(hDomainHandle: zes_overclock_handle_t, DomainControl: zes_overclock_control_t, pValue: f64, pPendingAction: *mut zes_pending_action_t);
                pfnGetControlState zesOverclockGetControlState(hDomainHandle: zes_overclock_handle_t, DomainControl: zes_overclock_control_t, pControlState: *mut zes_control_state_t, pPendingAction: *mut zes_pending_action_t);
                pfnGetVFPointValues zesOverclockGetVFPointValues(hDomainHandle: zes_overclock_handle_t, VFType: zes_vf_type_t, VFArrayType: zes_vf_array_type_t, PointIndex: u32, PointValue: *mut u32);
                pfnSetVFPointValues zesOverclockSetVFPointValues(hDomainHandle: zes_overclock_handle_t, VFType: zes_vf_type_t, PointIndex: u32, PointValue: u32);
            }
            zesGetSchedulerProcAddrTable zes_scheduler_dditable_t {
                pfnGetProperties zesSchedulerGetProperties(hScheduler: zes_sched_handle_t, pProperties: *mut zes_sched_properties_t);
                pfnGetCurrentMode zesSchedulerGetCurrentMode(hScheduler: zes_sched_handle_t, pMode: *mut zes_sched_mode_t);
                pfnGetTimeoutModeProperties zesSchedulerGetTimeoutModeProperties(hScheduler: zes_sched_handle_t, getDefaults: ze_bool_t, pConfig: *mut zes_sched_timeout_properties_t);
                pfnGetTimesliceModeProperties zesSchedulerGetTimesliceModeProperties(hScheduler: zes_sched_handle_t, getDefaults: ze_bool_t, pConfig: *mut zes_sched_timeslice_properties_t);
                pfnSetTimeoutMode zesSchedulerSetTimeoutMode(hScheduler: zes_sched_handle_t, pProperties: *mut zes_sched_timeout_properties_t, pNeedReload: *mut ze_bool_t);
                pfnSetTimesliceMode zesSchedulerSetTimesliceMode(hScheduler: zes_sched_handle_t, pProperties: *mut zes_sched_timeslice_properties_t, pNeedReload: *mut ze_bool_t);
                pfnSetExclusiveMode zesSchedulerSetExclusiveMode(hScheduler: zes_sched_handle_t, pNeedReload: *mut ze_bool_t);
                pfnSetComputeUnitDebugMode zesSchedulerSetComputeUnitDebugMode(hScheduler: zes_sched_handle_t, pNeedReload: *mut ze_bool_t);
            }
            zesGetPerformanceFactorProcAddrTable zes_performance_factor_dditable_t {
                pfnGetProperties zesPerformanceFactorGetProperties(hPerf: zes_perf_handle_t, pProperties: *mut zes_perf_properties_t);
                pfnGetConfig zesPerformanceFactorGetConfig(hPerf: zes_perf_handle_t, pFactor: *mut f64);
                pfnSetConfig zesPerformanceFactorSetConfig(hPerf: zes_perf_handle_t, factor: f64);
            }
            zesGetPowerProcAddrTable zes_power_dditable_t {
                pfnGetProperties zesPowerGetProperties(hPower: zes_pwr_handle_t, pProperties: *mut zes_power_properties_t);
                pfnGetEnergyCounter zesPowerGetEnergyCounter(hPower: zes_pwr_handle_t, pEnergy: *mut zes_power_energy_counter_t);
                pfnGetLimits zesPowerGetLimits(hPower: zes_pwr_handle_t, pSustained: *mut zes_power_sustained_limit_t, pBurst: *mut zes_power_burst_limit_t, pPeak: *mut zes_power_peak_limit_t);
                pfnSetLimits zesPowerSetLimits(hPower: zes_pwr_handle_t, pSustained: *const zes_power_sustained_limit_t, pBurst: *const zes_power_burst_limit_t, pPeak: *const zes_power_peak_limit_t);
                pfnGetEnergyThreshold zesPowerGetEnergyThreshold(hPower: zes_pwr_handle_t, pThreshold: *mut zes_energy_threshold_t);
                pfnSetEnergyThreshold zesPowerSetEnergyThreshold(hPower: zes_pwr_handle_t, threshold: f64);
                pfnGetLimitsExt zesPowerGetLimitsExt(hPower: zes_pwr_handle_t, pCount: *mut u32, pSustained: *mut zes_power_limit_ext_desc_t);
                pfnSetLimitsExt zesPowerSetLimitsExt(hPower: zes_pwr_handle_t, pCount: *mut u32, pSustained: *mut zes_power_limit_ext_desc_t);
                pfnGetUsage zesPowerGetUsage(hPower: zes_pwr_handle_t, pInstantPower: *mut u32, pAveragePower: *mut u32);
                pfnGetLimitsExt2 zesPowerGetLimitsExt2(hPower: zes_pwr_handle_t, pLimit: *mut u32);
                pfnSetLimitsExt2 zesPowerSetLimitsExt2(hPower: zes_pwr_handle_t, limit: u32);
            }
            zesGetFrequencyProcAddrTable zes_frequency_dditable_t {
                pfnGetProperties zesFrequencyGetProperties(hFrequency: zes_freq_handle_t, pProperties: *mut zes_freq_properties_t);
                pfnGetAvailableClocks zesFrequencyGetAvailableClocks(hFrequency: zes_freq_handle_t, pCount: *mut u32, phFrequency: *mut f64);
                pfnGetRange zesFrequencyGetRange(hFrequency: zes_freq_handle_t, pLimits: *mut zes_freq_range_t);
                pfnSetRange zesFrequencySetRange(hFrequency: zes_freq_handle_t, pLimits: *const zes_freq_range_t);
                pfnGetState zesFrequencyGetState(hFrequency: zes_freq_handle_t, pState: *mut zes_freq_state_t);
                pfnGetThrottleTime zesFrequencyGetThrottleTime(hFrequency: zes_freq_handle_t, pThrottleTime: *mut zes_freq_throttle_time_t);
                pfnOcGetCapabilities zesFrequencyOcGetCapabilities(hFrequency: zes_freq_handle_t, pOcCapabilities: *mut zes_oc_capabilities_t);
                pfnOcGetFrequencyTarget zesFrequencyOcGetFrequencyTarget(hFrequency: zes_freq_handle_t, pCurrentOcFrequency: *mut f64);
                pfnOcSetFrequencyTarget zesFrequencyOcSetFrequencyTarget(hFrequency: zes_freq_handle_t, CurrentOcFrequency: f64);
                pfnOcGetVoltageTarget zesFrequencyOcGetVoltageTarget(hFrequency: zes_freq_handle_t, pCurrentVoltageTarget: *mut f64, pCurrentVoltageOffset: *mut f64);
                pfnOcSetVoltageTarget zesFrequencyOcSetVoltageTarget(hFrequency: zes_freq_handle_t, CurrentVoltageTarget: f64, CurrentVoltageOffset: f64);
                pfnOcSetMode zesFrequencyOcSetMode(hFrequency: zes_freq_handle_t, CurrentOcMode: zes_oc_mode_t);
                pfnOcGetMode zesFrequencyOcGetMode(hFrequency: zes_freq_handle_t, pCurrentOcMode: *mut zes_oc_mode_t);
                pfnOcGetIccMax zesFrequencyOcGetIccMax(hFrequency: zes_freq_handle_t, pOcIccMax: *mut f64);
                pfnOcSetIccMax zesFrequencyOcSetIccMax(hFrequency: zes_freq_handle_t, ocIccMax: f64);
                pfnOcGetTjMax zesFrequencyOcGetTjMax(hFrequency: zes_freq_handle_t, pOcTjMax: *mut f64);
                pfnOcSetTjMax zesFrequencyOcSetTjMax(hFrequency: zes_freq_handle_t, ocTjMax: f64);
            }
            zesGetEngineProcAddrTable zes_engine_dditable_t {
                pfnGetProperties zesEngineGetProperties(hEngine: zes_engine_handle_t, pProperties: *mut zes_engine_properties_t);
                pfnGetActivity zesEngineGetActivity(hEngine: zes_engine_handle_t, pStats: *mut zes_engine_stats_t);
                pfnGetActivityExt zesEngineGetActivityExt(hEngine: zes_engine_handle_t, pCount: *mut u32, pStats: *mut zes_engine_stats_t);
            }
            zesGetStandbyProcAddrTable zes_standby_dditable_t {
                pfnGetProperties zesStandbyGetProperties(hStandby: zes_standby_handle_t, pProperties: *mut zes_standby_properties_t);
                pfnGetMode zesStandbyGetMode(hStandby: zes_standby_handle_t, pMode: *mut zes_standby_promo_mode_t);
                pfnSetMode zesStandbySetMode(hStandby: zes_standby_handle_t, mode: zes_standby_promo_mode_t);
            }
            zesGetFirmwareProcAddrTable zes_firmware_dditable_t {
                pfnGetProperties zesFirmwareGetProperties(hFirmware: zes_firmware_handle_t, pProperties: *mut zes_firmware_properties_t);
                pfnFlash zesFirmwareFlash(hFirmware: zes_firmware_handle_t, pImage: *mut ::core::ffi::c_void, size: u32);
                pfnGetFlashProgress zesFirmwareGetFlashProgress(hFirmware: zes_firmware_handle_t, pCompletionPercent: *mut u32);
                pfnGetConsoleLogs zesFirmwareGetConsoleLogs(hFirmware: zes_firmware_handle_t, pSize: *mut usize, pFirmwareLog: *mut ::core::ffi::c_char);
            }
            zesGetFirmwareExpProcAddrTable zes_firmware_exp_dditable_t {
                pfnGetSecurityVersionExp zesFirmwareGetSecurityVersionExp(hFirmware: zes_firmware_handle_t, pVersion: *mut ::core::ffi::c_char);
                pfnSetSecurityVersionExp zesFirmwareSetSecurityVersionExp(hFirmware: zes_firmware_handle_t);
            }
            zesGetMemoryProcAddrTable zes_memory_dditable_t {
                pfnGetProperties zesMemoryGetProperties(hMemory: zes_mem_handle_t, pProperties: *mut zes_mem_properties_t);
                pfnGetState zesMemoryGetState(hMemory: zes_mem_handle_t, pState: *mut zes_mem_state_t);
                pfnGetBandwidth zesMemoryGetBandwidth(hMemory: zes_mem_handle_t, pBandwidth: *mut zes_mem_bandwidth_t);
            }
            zesGetFabricPortProcAddrTable zes_fabric_port_dditable_t {
                pfnGetProperties zesFabricPortGetProperties(hPort: zes_fabric_port_handle_t, pProperties: *mut zes_fabric_port_properties_t);
                pfnGetLinkType zesFabricPortGetLinkType(hPort: zes_fabric_port_handle_t, pLinkType: *mut zes_fabric_link_type_t);
                pfnGetConfig zesFabricPortGetConfig(hPort: zes_fabric_port_handle_t, pConfig: *mut zes_fabric_port_config_t);
                pfnSetConfig zesFabricPortSetConfig(hPort: zes_fabric_port_handle_t, pConfig: *const zes_fabric_port_config_t);
                pfnGetState zesFabricPortGetState(hPort: zes_fabric_port_handle_t, pState: *mut zes_fabric_port_state_t);
                pfnGetThroughput zesFabricPortGetThroughput(hPort: zes_fabric_port_handle_t, pThroughput: *mut zes_fabric_port_throughput_t);
                pfnGetFabricErrorCounters zesFabricPortGetFabricErrorCounters(hPort: zes_fabric_port_handle_t, pErrors: *mut zes_fabric_port_error_counters_t);
                pfnGetMultiPortThroughput zesFabricPortGetMultiPortThroughput(hDevice: zes_device_handle_t, numPorts: u32, phPort: *mut zes_fabric_port_handle_t, pThroughput: *mut *mut zes_fabric_port_throughput_t);
            }
            zesGetTemperatureProcAddrTable zes_temperature_dditable_t {
                pfnGetProperties zesTemperatureGetProperties(hTemperature: zes_temp_handle_t, pProperties: *mut zes_temp_properties_t);
                pfnGetConfig zesTemperatureGetConfig(hTemperature: zes_temp_handle_t, pConfig: *mut zes_temp_config_t);
                pfnSetConfig zesTemperatureSetConfig(hTemperature: zes_temp_handle_t, pConfig: *const zes_temp_config_t);
                pfnGetState zesTemperatureGetState(hTemperature: zes_temp_handle_t, pTemperature: *mut f64);
            }
            zesGetPsuProcAddrTable zes_psu_dditable_t {
                pfnGetProperties zesPsuGetProperties(hPsu: zes_psu_handle_t, pProperties: *mut zes_psu_properties_t);
                pfnGetState zesPsuGetState(hPsu: zes_psu_handle_t, pState: *mut zes_psu_state_t);
            }
            zesGetFanProcAddrTable zes_fan_dditable_t {
                pfnGetProperties zesFanGetProperties(hFan: zes_fan_handle_t, pProperties: *mut zes_fan_properties_t);
                pfnGetConfig zesFanGetConfig(hFan: zes_fan_handle_t, pConfig: *mut zes_fan_config_t);
                pfnSetDefaultMode zesFanSetDefaultMode(hFan: zes_fan_handle_t);
                pfnSetFixedSpeedMode zesFanSetFixedSpeedMode(hFan: zes_fan_handle_t, speed: *const zes_fan_speed_t);
                pfnSetSpeedTableMode zesFanSetSpeedTableMode(hFan: zes_fan_handle_t, speedTable: *const zes_fan_speed_table_t);
                pfnGetState zesFanGetState(hFan: zes_fan_handle_t, units: zes_fan_speed_units_t, pSpeed: *mut i32);
            }
            zesGetLedProcAddrTable zes_led_dditable_t {
                pfnGetProperties zesLedGetProperties(hLed: zes_led_handle_t, pProperties: *mut zes_led_properties_t);
                pfnGetState zesLedGetState(hLed: zes_led_handle_t, pState: *mut zes_led_state_t);
                pfnSetState zesLedSetState(hLed: zes_led_handle_t, enable: ze_bool_t);
                pfnSetColor zesLedSetColor(hLed: zes_led_handle_t, pColor: *const zes_led_color_t);
            }
            zesGetRasProcAddrTable zes_ras_dditable_t {
                pfnGetProperties zesRasGetProperties(hRas: zes_ras_handle_t, pProperties: *mut zes_ras_properties_t);
                pfnGetConfig zesRasGetConfig(hRas: zes_ras_handle_t, pConfig: *mut zes_ras_config_t);
                pfnSetConfig zesRasSetConfig(hRas: zes_ras_handle_t, pConfig: *const zes_ras_config_t);
                pfnGetState zesRasGetState(hRas: zes_ras_handle_t, clear: ze_bool_t, pState: *mut zes_ras_state_t);
            }
            zesGetRasExpProcAddrTable zes_ras_exp_dditable_t {
                pfnGetStateExp zesRasGetStateExp(hRas: zes_ras_handle_t, pCount: *mut u32, pState: *mut zes_ras_state_exp_t);
                pfnClearStateExp zesRasClearStateExp(hRas: zes_ras_handle_t, category: zes_ras_error_category_exp_t);
                pfnGetSupportedCategoriesExp zesRasGetSupportedCategoriesExp(hRas: zes_ras_handle_t, pCount: *mut u32, pCategories: *mut zes_ras_error_category_exp_t);
                pfnGetStateExp2 zesRasGetStateExp2(hRas: zes_ras_handle_t, count: u32, pCategories: *const zes_ras_error_category_exp_t, pState: *mut zes_ras_state_exp2_t);
                pfnGetConfigExp zesRasGetConfigExp(hRas: zes_ras_handle_t, count: u32, pConfig: *mut zes_ras_config_exp_t);
                pfnSetConfigExp zesRasSetConfigExp(hRas: zes_ras_handle_t, count: u32, pConfig: *const zes_ras_config_exp_t);
            }
            zesGetDiagnosticsProcAddrTable zes_diagnostics_dditable_t {
                pfnGetProperties zesDiagnosticsGetProperties(hDiagnostics: zes_diag_handle_t, pProperties: *mut zes_diag_properties_t);
                pfnGetTests zesDiagnosticsGetTests(hDiagnostics: zes_diag_handle_t, pCount: *mut u32, pTests: *mut zes_diag_test_t);
                pfnRunTests zesDiagnosticsRunTests(hDiagnostics: zes_diag_handle_t, startIndex: u32, endIndex: u32, pResult: *mut zes_diag_result_t);
            }
            zesGetVFManagementExpProcAddrTable zes_vf_management_exp_dditable_t {
                pfnGetVFPropertiesExp zesVFManagementGetVFPropertiesExp(hVFhandle: zes_vf_handle_t, pProperties: *mut zes_vf_exp_properties_t);
                pfnGetVFMemoryUtilizationExp zesVFManagementGetVFMemoryUtilizationExp(hVFhandle: zes_vf_handle_t, pCount: *mut u32, pMemUtil: *mut zes_vf_util_mem_exp_t);
                pfnGetVFEngineUtilizationExp zesVFManagementGetVFEngineUtilizationExp(hVFhandle: zes_vf_handle_t, pCount: *mut u32, pEngineUtil: *mut zes_vf_util_engine_exp_t);
                pfnSetVFTelemetryModeExp zesVFManagementSetVFTelemetryModeExp(hVFhandle: zes_vf_handle_t, flags: zes_vf_info_util_exp_flags_t, enable: ze_bool_t);
                pfnSetVFTelemetrySamplingIntervalExp zesVFManagementSetVFTelemetrySamplingIntervalExp(hVFhandle: zes_vf_handle_t, flag: zes_vf_info_util_exp_flags_t, samplingInterval: u64);
                pfnGetVFCapabilitiesExp zesVFManagementGetVFCapabilitiesExp(hVFhandle: zes_vf_handle_t, pCapability: *mut zes_vf_exp_capabilities_t);
                pfnGetVFMemoryUtilizationExp2 zesVFManagementGetVFMemoryUtilizationExp2(hVFhandle: zes_vf_handle_t, pCount: *mut u32, pMemUtil: *mut zes_vf_util_mem_exp2_t);
                pfnGetVFEngineUtilizationExp2 zesVFManagementGetVFEngineUtilizationExp2(hVFhandle: zes_vf_handle_t, pCount: *mut u32, pEngineUtil: *mut zes_vf_util_engine_exp2_t);
                pfnGetVFCapabilitiesExp2 zesVFManagementGetVFCapabilitiesExp2(hVFhandle: zes_vf_handle_t, pCapability: *mut zes_vf_exp2_capabilities_t);
            }
        }
    };
}
