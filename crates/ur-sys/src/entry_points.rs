// Written by `cargo xtask generate`. Do not edit.

/// A function in one of its forms. An older form is named after the last release that had it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryPoint {
    urAdapterGet,
    urAdapterRelease,
    urAdapterRetain,
    urAdapterGetLastError,
    urAdapterGetInfo,
    urAdapterSetLoggerCallback,
    urAdapterSetLoggerCallbackLevel,
    urPlatformGet,
    urPlatformGetInfo,
    urPlatformGetNativeHandle,
    urPlatformCreateWithNativeHandle,
    urPlatformGetApiVersion,
    urPlatformGetBackendOption,
    urContextCreate,
    urContextRetain,
    urContextRelease,
    urContextGetInfo,
    urContextGetNativeHandle,
    urContextCreateWithNativeHandle,
    urContextSetExtendedDeleter,
    urEventGetInfo,
    urEventGetProfilingInfo,
    urEventWait,
    urEventRetain,
    urEventRelease,
    urEventGetNativeHandle,
    urEventCreateWithNativeHandle,
    urEventSetCallback,
    urEventCreateExp,
    urProgramCreateWithIL,
    urProgramCreateWithBinary,
    urProgramBuild,
    urProgramCompile,
    urProgramLink,
    urProgramRetain,
    urProgramRelease,
    urProgramGetFunctionPointer,
    urProgramGetGlobalVariablePointer,
    urProgramGetInfo,
    urProgramGetBuildInfo,
    urProgramSetSpecializationConstants,
    urProgramGetNativeHandle,
    urProgramCreateWithNativeHandle,
    urProgramDynamicLinkExp,
    urProgramBuildExp,
    urProgramCompileExp,
    urProgramLinkExp,
    urKernelCreate,
    urKernelGetInfo,
    urKernelGetGroupInfo,
    urKernelGetSubGroupInfo,
    urKernelRetain,
    urKernelRelease,
    urKernelGetNativeHandle,
    urKernelCreateWithNativeHandle,
    urKernelGetSuggestedLocalWorkSize,
    urKernelGetSuggestedLocalWorkSizeWithArgs,
    urKernelSetExecInfo,
    urKernelSetSpecializationConstants,
    urKernelSuggestMaxCooperativeGroupCount,
    urQueueGetInfo,
    urQueueCreate,
    urQueueRetain,
    urQueueRelease,
    urQueueGetNativeHandle,
    urQueueCreateWithNativeHandle,
    urQueueFinish,
    urQueueFlush,
    urQueueBeginGraphCaptureExp,
    urQueueBeginCaptureIntoGraphExp,
    urQueueEndGraphCaptureExp,
    urQueueIsGraphCaptureEnabledExp,
    urQueueGetGraphExp,
    urSamplerCreate,
    urSamplerRetain,
    urSamplerRelease,
    urSamplerGetInfo,
    urSamplerGetNativeHandle,
    urSamplerCreateWithNativeHandle,
    urMemImageCreate,
    urMemBufferCreate,
    urMemRetain,
    urMemRelease,
    urMemBufferPartition,
    urMemGetNativeHandle,
    urMemBufferCreateWithNativeHandle,
    urMemImageCreateWithNativeHandle,
    urMemGetInfo,
    urMemImageGetInfo,
    urPhysicalMemCreate,
    urPhysicalMemRetain,
    urPhysicalMemRelease,
    urPhysicalMemGetInfo,
    urEnqueueEventsWait,
    urEnqueueEventsWaitWithBarrier,
    urEnqueueMemBufferRead,
    urEnqueueMemBufferWrite,
    urEnqueueMemBufferReadRect,
    urEnqueueMemBufferWriteRect,
    urEnqueueMemBufferCopy,
    urEnqueueMemBufferCopyRect,
    urEnqueueMemBufferFill,
    urEnqueueMemImageRead,
    urEnqueueMemImageWrite,
    urEnqueueMemImageCopy,
    urEnqueueMemBufferMap,
    urEnqueueMemUnmap,
    urEnqueueUSMFill,
    urEnqueueUSMMemcpy,
    urEnqueueUSMPrefetch,
    urEnqueueUSMAdvise,
    urEnqueueUSMFill2D,
    urEnqueueUSMMemcpy2D,
    urEnqueueDeviceGlobalVariableWrite,
    urEnqueueDeviceGlobalVariableRead,
    urEnqueueReadHostPipe,
    urEnqueueWriteHostPipe,
    urEnqueueEventsWaitWithBarrierExt,
    urEnqueueKernelLaunchWithArgsExp,
    urEnqueueUSMDeviceAllocExp,
    urEnqueueUSMSharedAllocExp,
    urEnqueueUSMHostAllocExp,
    urEnqueueUSMFreeExp,
    urEnqueueTimestampRecordingExp,
    urEnqueueCommandBufferExp,
    urEnqueueHostTaskExp,
    urEnqueueNativeCommandExp,
    urEnqueueGraphExp,
    urUSMHostAlloc,
    urUSMDeviceAlloc,
    urUSMSharedAlloc,
    urUSMFree,
    urUSMGetMemAllocInfo,
    urUSMPoolCreate,
    urUSMPoolRetain,
    urUSMPoolRelease,
    urUSMPoolGetInfo,
    urUSMPoolCreateExp,
    urUSMPoolDestroyExp,
    urUSMPoolGetDefaultDevicePoolExp,
    urUSMPoolGetInfoExp,
    urUSMPoolSetInfoExp,
    urUSMPoolSetDevicePoolExp,
    urUSMPoolGetDevicePoolExp,
    urUSMPoolTrimToExp,
    urUSMPitchedAllocExp,
    urUSMContextMemcpyExp,
    urUSMHostAllocUnregisterExp,
    urUSMHostAllocRegisterExp,
    urUSMImportExp,
    urUSMReleaseExp,
    urBindlessImagesUnsampledImageHandleDestroyExp,
    urBindlessImagesSampledImageHandleDestroyExp,
    urBindlessImagesImageAllocateExp,
    urBindlessImagesImageFreeExp,
    urBindlessImagesUnsampledImageCreateExp,
    urBindlessImagesSampledImageCreateExp,
    urBindlessImagesImageCopyExp,
    urBindlessImagesImageGetInfoExp,
    urBindlessImagesGetImageMemoryHandleTypeSupportExp,
    urBindlessImagesGetImageUnsampledHandleSupportExp,
    urBindlessImagesGetImageSampledHandleSupportExp,
    urBindlessImagesMipmapGetLevelExp,
    urBindlessImagesMipmapFreeExp,
    urBindlessImagesImportExternalMemoryExp,
    urBindlessImagesMapExternalArrayExp,
    urBindlessImagesMapExternalLinearMemoryExp,
    urBindlessImagesReleaseExternalMemoryExp,
    urBindlessImagesFreeMappedLinearMemoryExp,
    urBindlessImagesSupportsImportingHandleTypeExp,
    urBindlessImagesImportExternalSemaphoreExp,
    urBindlessImagesReleaseExternalSemaphoreExp,
    urBindlessImagesWaitExternalSemaphoreExp,
    urBindlessImagesSignalExternalSemaphoreExp,
    urCommandBufferCreateExp,
    urCommandBufferRetainExp,
    urCommandBufferReleaseExp,
    urCommandBufferFinalizeExp,
    urCommandBufferAppendKernelLaunchExp,
    urCommandBufferAppendKernelLaunchWithArgsExp,
    urCommandBufferAppendUSMMemcpyExp,
    urCommandBufferAppendUSMFillExp,
    urCommandBufferAppendMemBufferCopyExp,
    urCommandBufferAppendMemBufferWriteExp,
    urCommandBufferAppendMemBufferReadExp,
    urCommandBufferAppendMemBufferCopyRectExp,
    urCommandBufferAppendMemBufferWriteRectExp,
    urCommandBufferAppendMemBufferReadRectExp,
    urCommandBufferAppendMemBufferFillExp,
    urCommandBufferAppendUSMPrefetchExp,
    urCommandBufferAppendUSMAdviseExp,
    urCommandBufferAppendNativeCommandExp,
    urCommandBufferUpdateKernelLaunchExp,
    urCommandBufferUpdateSignalEventExp,
    urCommandBufferUpdateWaitEventsExp,
    urCommandBufferGetInfoExp,
    urCommandBufferGetNativeHandleExp,
    urGraphCreateExp,
    urGraphInstantiateGraphExp,
    urGraphDestroyExp,
    urGraphExecutableGraphDestroyExp,
    urGraphIsEmptyExp,
    urGraphGetIdExp,
    urGraphSetDestructionCallbackExp,
    urGraphDumpContentsExp,
    urGraphGetNativeHandleExp,
    urGraphExecutableGraphGetNativeHandleExp,
    urIPCGetMemHandleExp,
    urIPCPutMemHandleExp,
    urIPCOpenMemHandleExp,
    urIPCCloseMemHandleExp,
    urIPCGetPhysMemHandleExp,
    urIPCPutPhysMemHandleExp,
    urIPCOpenPhysMemHandleExp,
    urIPCClosePhysMemHandleExp,
    urIPCGetEventHandleExp,
    urIPCPutEventHandleExp,
    urIPCOpenEventHandleExp,
    urMemoryExportAllocExportableMemoryExp,
    urMemoryExportFreeExportableMemoryExp,
    urMemoryExportExportMemoryHandleExp,
    urUsmP2PEnablePeerAccessExp,
    urUsmP2PDisablePeerAccessExp,
    urUsmP2PPeerAccessGetInfoExp,
    urVirtualMemGranularityGetInfo,
    urVirtualMemReserve,
    urVirtualMemFree,
    urVirtualMemMap,
    urVirtualMemUnmap,
    urVirtualMemSetAccess,
    urVirtualMemGetInfo,
    urDeviceGet,
    urDeviceGetInfo,
    urDeviceRetain,
    urDeviceRelease,
    urDevicePartition,
    urDeviceSelectBinary,
    urDeviceGetNativeHandle,
    urDeviceCreateWithNativeHandle,
    urDeviceGetGlobalTimestamps,
    urDeviceWaitExp,
    urKernelSetArgValue,
    urKernelSetArgLocal,
    urKernelSetArgPointer,
    urKernelSetArgSampler,
    urKernelSetArgMemObj,
    urEnqueueKernelLaunch,
    urDeviceGetInfo_2026_1,
    urProgramBuildExp_2025_3,
    urProgramCompileExp_2025_3,
    urProgramLinkExp_2025_3,
    urEnqueueKernelLaunch_2025_3,
    urBindlessImagesImageCopyExp_2025_3,
}
/// Lists every entry point of every release, a row each:
/// `name(parameters) renumbers[parameter = value] rejects[conditions] calls implementation(arguments);`
#[macro_export]
#[rustfmt::skip]
macro_rules! entry_points {
    ($callback:ident) => {
        $callback! {
            urAdapterGet(NumEntries: u32, phAdapters: *mut ur_adapter_handle_t, pNumAdapters: *mut u32) renumbers[] rejects[] calls urAdapterGet((phAdapters, NumEntries), pNumAdapters);
            urAdapterRelease(hAdapter: ur_adapter_handle_t) renumbers[] rejects[] calls urAdapterRelease(hAdapter);
            urAdapterRetain(hAdapter: ur_adapter_handle_t) renumbers[] rejects[] calls urAdapterRetain(hAdapter);
            urAdapterGetLastError(hAdapter: ur_adapter_handle_t, ppMessage: *mut *const ::core::ffi::c_char, pError: *mut i32) renumbers[] rejects[] calls urAdapterGetLastError(hAdapter, ppMessage, pError);
            urAdapterGetInfo(hAdapter: ur_adapter_handle_t, propName: ur_adapter_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_ADAPTER_INFO_VERSION.0] calls urAdapterGetInfo(hAdapter, propName, (pPropValue, propSize, pPropSizeRet));
            urAdapterSetLoggerCallback(hAdapter: ur_adapter_handle_t, pfnLoggerCallback: ur_logger_callback_t, pUserData: *mut ::core::ffi::c_void, level: ur_logger_level_t) renumbers[] rejects[level.0 > UR_LOGGER_LEVEL_QUIET.0] calls urAdapterSetLoggerCallback(hAdapter, pfnLoggerCallback, pUserData, level);
            urAdapterSetLoggerCallbackLevel(hAdapter: ur_adapter_handle_t, level: ur_logger_level_t) renumbers[] rejects[level.0 > UR_LOGGER_LEVEL_QUIET.0] calls urAdapterSetLoggerCallbackLevel(hAdapter, level);
            urPlatformGet(hAdapter: ur_adapter_handle_t, NumEntries: u32, phPlatforms: *mut ur_platform_handle_t, pNumPlatforms: *mut u32) renumbers[] rejects[] calls urPlatformGet(hAdapter, (phPlatforms, NumEntries), pNumPlatforms);
            urPlatformGetInfo(hPlatform: ur_platform_handle_t, propName: ur_platform_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_PLATFORM_INFO_ADAPTER.0] calls urPlatformGetInfo(hPlatform, propName, (pPropValue, propSize, pPropSizeRet));
            urPlatformGetNativeHandle(hPlatform: ur_platform_handle_t, phNativePlatform: *mut ur_native_handle_t) renumbers[] rejects[] calls urPlatformGetNativeHandle(hPlatform, phNativePlatform);
            urPlatformCreateWithNativeHandle(hNativePlatform: ur_native_handle_t, hAdapter: ur_adapter_handle_t, pProperties: *const ur_platform_native_properties_t, phPlatform: *mut ur_platform_handle_t) renumbers[] rejects[] calls urPlatformCreateWithNativeHandle(hNativePlatform, hAdapter, pProperties, phPlatform);
            urPlatformGetApiVersion(hPlatform: ur_platform_handle_t, pVersion: *mut ur_api_version_t) renumbers[] rejects[] calls urPlatformGetApiVersion(hPlatform, pVersion);
            urPlatformGetBackendOption(hPlatform: ur_platform_handle_t, pFrontendOption: *const ::core::ffi::c_char, ppPlatformOption: *mut *const ::core::ffi::c_char) renumbers[] rejects[] calls urPlatformGetBackendOption(hPlatform, pFrontendOption, ppPlatformOption);
            urContextCreate(DeviceCount: u32, phDevices: *const ur_device_handle_t, pProperties: *const ur_context_properties_t, phContext: *mut ur_context_handle_t) renumbers[] rejects[] calls urContextCreate((phDevices, DeviceCount), pProperties, phContext);
            urContextRetain(hContext: ur_context_handle_t) renumbers[] rejects[] calls urContextRetain(hContext);
            urContextRelease(hContext: ur_context_handle_t) renumbers[] rejects[] calls urContextRelease(hContext);
            urContextGetInfo(hContext: ur_context_handle_t, propName: ur_context_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_CONTEXT_INFO_USM_FILL2D_SUPPORT.0] calls urContextGetInfo(hContext, propName, (pPropValue, propSize, pPropSizeRet));
            urContextGetNativeHandle(hContext: ur_context_handle_t, phNativeContext: *mut ur_native_handle_t) renumbers[] rejects[] calls urContextGetNativeHandle(hContext, phNativeContext);
            urContextCreateWithNativeHandle(hNativeContext: ur_native_handle_t, hAdapter: ur_adapter_handle_t, numDevices: u32, phDevices: *const ur_device_handle_t, pProperties: *const ur_context_native_properties_t, phContext: *mut ur_context_handle_t) renumbers[] rejects[] calls urContextCreateWithNativeHandle(hNativeContext, hAdapter, (phDevices, numDevices), pProperties, phContext);
            urContextSetExtendedDeleter(hContext: ur_context_handle_t, pfnDeleter: ur_context_extended_deleter_t, pUserData: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urContextSetExtendedDeleter(hContext, pfnDeleter, pUserData);
            urEventGetInfo(hEvent: ur_event_handle_t, propName: ur_event_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_EVENT_INFO_REFERENCE_COUNT.0] calls urEventGetInfo(hEvent, propName, (pPropValue, propSize, pPropSizeRet));
            urEventGetProfilingInfo(hEvent: ur_event_handle_t, propName: ur_profiling_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_PROFILING_INFO_COMMAND_COMPLETE.0] calls urEventGetProfilingInfo(hEvent, propName, (pPropValue, propSize, pPropSizeRet));
            urEventWait(numEvents: u32, phEventWaitList: *const ur_event_handle_t) renumbers[] rejects[] calls urEventWait((phEventWaitList, numEvents));
            urEventRetain(hEvent: ur_event_handle_t) renumbers[] rejects[] calls urEventRetain(hEvent);
            urEventRelease(hEvent: ur_event_handle_t) renumbers[] rejects[] calls urEventRelease(hEvent);
            urEventGetNativeHandle(hEvent: ur_event_handle_t, phNativeEvent: *mut ur_native_handle_t) renumbers[] rejects[] calls urEventGetNativeHandle(hEvent, phNativeEvent);
            urEventCreateWithNativeHandle(hNativeEvent: ur_native_handle_t, hContext: ur_context_handle_t, pProperties: *const ur_event_native_properties_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEventCreateWithNativeHandle(hNativeEvent, hContext, pProperties, phEvent);
            urEventSetCallback(hEvent: ur_event_handle_t, execStatus: ur_execution_info_t, pfnNotify: ur_event_callback_t, pUserData: *mut ::core::ffi::c_void) renumbers[] rejects[execStatus.0 > UR_EXECUTION_INFO_QUEUED.0] calls urEventSetCallback(hEvent, execStatus, pfnNotify, pUserData);
            urEventCreateExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pEventDesc: *const ur_exp_event_desc_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEventCreateExp(hContext, hDevice, pEventDesc, phEvent);
            urProgramCreateWithIL(hContext: ur_context_handle_t, pIL: *const ::core::ffi::c_void, length: usize, pProperties: *const ur_program_properties_t, phProgram: *mut ur_program_handle_t) renumbers[] rejects[] calls urProgramCreateWithIL(hContext, pIL, length, pProperties, phProgram);
            urProgramCreateWithBinary(hContext: ur_context_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, pLengths: *mut usize, ppBinaries: *mut *const u8, pProperties: *const ur_program_properties_t, phProgram: *mut ur_program_handle_t) renumbers[] rejects[] calls urProgramCreateWithBinary(hContext, (phDevices, numDevices), (pLengths, numDevices), (ppBinaries, numDevices), pProperties, phProgram);
            urProgramBuild(hContext: ur_context_handle_t, hProgram: ur_program_handle_t, pOptions: *const ::core::ffi::c_char) renumbers[] rejects[] calls urProgramBuild(hContext, hProgram, pOptions);
            urProgramCompile(hContext: ur_context_handle_t, hProgram: ur_program_handle_t, pOptions: *const ::core::ffi::c_char) renumbers[] rejects[] calls urProgramCompile(hContext, hProgram, pOptions);
            urProgramLink(hContext: ur_context_handle_t, count: u32, phPrograms: *const ur_program_handle_t, pOptions: *const ::core::ffi::c_char, phProgram: *mut ur_program_handle_t) renumbers[] rejects[] calls urProgramLink(hContext, (phPrograms, count), pOptions, phProgram);
            urProgramRetain(hProgram: ur_program_handle_t) renumbers[] rejects[] calls urProgramRetain(hProgram);
            urProgramRelease(hProgram: ur_program_handle_t) renumbers[] rejects[] calls urProgramRelease(hProgram);
            urProgramGetFunctionPointer(hDevice: ur_device_handle_t, hProgram: ur_program_handle_t, pFunctionName: *const ::core::ffi::c_char, ppFunctionPointer: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urProgramGetFunctionPointer(hDevice, hProgram, pFunctionName, ppFunctionPointer);
            urProgramGetGlobalVariablePointer(hDevice: ur_device_handle_t, hProgram: ur_program_handle_t, pGlobalVariableName: *const ::core::ffi::c_char, pGlobalVariableSizeRet: *mut usize, ppGlobalVariablePointerRet: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urProgramGetGlobalVariablePointer(hDevice, hProgram, pGlobalVariableName, pGlobalVariableSizeRet, ppGlobalVariablePointerRet);
            urProgramGetInfo(hProgram: ur_program_handle_t, propName: ur_program_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_PROGRAM_INFO_KERNEL_NAMES.0] calls urProgramGetInfo(hProgram, propName, (pPropValue, propSize, pPropSizeRet));
            urProgramGetBuildInfo(hProgram: ur_program_handle_t, hDevice: ur_device_handle_t, propName: ur_program_build_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_PROGRAM_BUILD_INFO_BINARY_TYPE.0] calls urProgramGetBuildInfo(hProgram, hDevice, propName, (pPropValue, propSize, pPropSizeRet));
            urProgramSetSpecializationConstants(hProgram: ur_program_handle_t, count: u32, pSpecConstants: *const ur_specialization_constant_info_t) renumbers[] rejects[] calls urProgramSetSpecializationConstants(hProgram, (pSpecConstants, count));
            urProgramGetNativeHandle(hProgram: ur_program_handle_t, phNativeProgram: *mut ur_native_handle_t) renumbers[] rejects[] calls urProgramGetNativeHandle(hProgram, phNativeProgram);
            urProgramCreateWithNativeHandle(hNativeProgram: ur_native_handle_t, hContext: ur_context_handle_t, pProperties: *const ur_program_native_properties_t, phProgram: *mut ur_program_handle_t) renumbers[] rejects[] calls urProgramCreateWithNativeHandle(hNativeProgram, hContext, pProperties, phProgram);
            urProgramDynamicLinkExp(hContext: ur_context_handle_t, count: u32, phPrograms: *const ur_program_handle_t) renumbers[] rejects[] calls urProgramDynamicLinkExp(hContext, (phPrograms, count));
            urProgramBuildExp(hProgram: ur_program_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, flags: ur_exp_program_flags_t, pOptions: *const ::core::ffi::c_char) renumbers[] rejects[flags & UR_EXP_PROGRAM_FLAGS_MASK != 0] calls urProgramBuildExp(hProgram, (phDevices, numDevices), flags, pOptions);
            urProgramCompileExp(hProgram: ur_program_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, flags: ur_exp_program_flags_t, pOptions: *const ::core::ffi::c_char) renumbers[] rejects[flags & UR_EXP_PROGRAM_FLAGS_MASK != 0] calls urProgramCompileExp(hProgram, (phDevices, numDevices), flags, pOptions);
            urProgramLinkExp(hContext: ur_context_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, flags: ur_exp_program_flags_t, count: u32, phPrograms: *const ur_program_handle_t, pOptions: *const ::core::ffi::c_char, phProgram: *mut ur_program_handle_t) renumbers[] rejects[flags & UR_EXP_PROGRAM_FLAGS_MASK != 0] calls urProgramLinkExp(hContext, (phDevices, numDevices), flags, (phPrograms, count), pOptions, phProgram);
            urKernelCreate(hProgram: ur_program_handle_t, pKernelName: *const ::core::ffi::c_char, phKernel: *mut ur_kernel_handle_t) renumbers[] rejects[] calls urKernelCreate(hProgram, pKernelName, phKernel);
            urKernelGetInfo(hKernel: ur_kernel_handle_t, propName: ur_kernel_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_KERNEL_INFO_SPILL_MEM_SIZE.0] calls urKernelGetInfo(hKernel, propName, (pPropValue, propSize, pPropSizeRet));
            urKernelGetGroupInfo(hKernel: ur_kernel_handle_t, hDevice: ur_device_handle_t, propName: ur_kernel_group_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE.0] calls urKernelGetGroupInfo(hKernel, hDevice, propName, (pPropValue, propSize, pPropSizeRet));
            urKernelGetSubGroupInfo(hKernel: ur_kernel_handle_t, hDevice: ur_device_handle_t, propName: ur_kernel_sub_group_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL.0] calls urKernelGetSubGroupInfo(hKernel, hDevice, propName, (pPropValue, propSize, pPropSizeRet));
            urKernelRetain(hKernel: ur_kernel_handle_t) renumbers[] rejects[] calls urKernelRetain(hKernel);
            urKernelRelease(hKernel: ur_kernel_handle_t) renumbers[] rejects[] calls urKernelRelease(hKernel);
            urKernelGetNativeHandle(hKernel: ur_kernel_handle_t, phNativeKernel: *mut ur_native_handle_t) renumbers[] rejects[] calls urKernelGetNativeHandle(hKernel, phNativeKernel);
            urKernelCreateWithNativeHandle(hNativeKernel: ur_native_handle_t, hContext: ur_context_handle_t, hProgram: ur_program_handle_t, pProperties: *const ur_kernel_native_properties_t, phKernel: *mut ur_kernel_handle_t) renumbers[] rejects[] calls urKernelCreateWithNativeHandle(hNativeKernel, hContext, hProgram, pProperties, phKernel);
            urKernelGetSuggestedLocalWorkSize(hKernel: ur_kernel_handle_t, hQueue: ur_queue_handle_t, numWorkDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, pSuggestedLocalWorkSize: *mut usize) renumbers[] rejects[] calls urKernelGetSuggestedLocalWorkSize(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize);
            urKernelGetSuggestedLocalWorkSizeWithArgs(hKernel: ur_kernel_handle_t, hQueue: ur_queue_handle_t, numWorkDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, numArgs: u32, pArgs: *const ur_exp_kernel_arg_properties_t, pSuggestedLocalWorkSize: *mut usize) renumbers[] rejects[] calls urKernelGetSuggestedLocalWorkSizeWithArgs(hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, (pArgs, numArgs), pSuggestedLocalWorkSize);
            urKernelSetExecInfo(hKernel: ur_kernel_handle_t, propName: ur_kernel_exec_info_t, propSize: usize, pProperties: *const ur_kernel_exec_info_properties_t, pPropValue: *const ::core::ffi::c_void) renumbers[] rejects[propName.0 > UR_KERNEL_EXEC_INFO_CACHE_CONFIG.0] calls urKernelSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue);
            urKernelSetSpecializationConstants(hKernel: ur_kernel_handle_t, count: u32, pSpecConstants: *const ur_specialization_constant_info_t) renumbers[] rejects[] calls urKernelSetSpecializationConstants(hKernel, count, pSpecConstants);
            urKernelSuggestMaxCooperativeGroupCount(hKernel: ur_kernel_handle_t, hDevice: ur_device_handle_t, workDim: u32, pLocalWorkSize: *const usize, dynamicSharedMemorySize: usize, pGroupCountRet: *mut u32) renumbers[] rejects[] calls urKernelSuggestMaxCooperativeGroupCount(hKernel, hDevice, workDim, pLocalWorkSize, dynamicSharedMemorySize, pGroupCountRet);
            urQueueGetInfo(hQueue: ur_queue_handle_t, propName: ur_queue_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_QUEUE_INFO_EMPTY.0] calls urQueueGetInfo(hQueue, propName, (pPropValue, propSize, pPropSizeRet));
            urQueueCreate(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pProperties: *const ur_queue_properties_t, phQueue: *mut ur_queue_handle_t) renumbers[] rejects[] calls urQueueCreate(hContext, hDevice, pProperties, phQueue);
            urQueueRetain(hQueue: ur_queue_handle_t) renumbers[] rejects[] calls urQueueRetain(hQueue);
            urQueueRelease(hQueue: ur_queue_handle_t) renumbers[] rejects[] calls urQueueRelease(hQueue);
            urQueueGetNativeHandle(hQueue: ur_queue_handle_t, pDesc: *mut ur_queue_native_desc_t, phNativeQueue: *mut ur_native_handle_t) renumbers[] rejects[] calls urQueueGetNativeHandle(hQueue, pDesc, phNativeQueue);
            urQueueCreateWithNativeHandle(hNativeQueue: ur_native_handle_t, hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pProperties: *const ur_queue_native_properties_t, phQueue: *mut ur_queue_handle_t) renumbers[] rejects[] calls urQueueCreateWithNativeHandle(hNativeQueue, hContext, hDevice, pProperties, phQueue);
            urQueueFinish(hQueue: ur_queue_handle_t) renumbers[] rejects[] calls urQueueFinish(hQueue);
            urQueueFlush(hQueue: ur_queue_handle_t) renumbers[] rejects[] calls urQueueFlush(hQueue);
            urQueueBeginGraphCaptureExp(hQueue: ur_queue_handle_t) renumbers[] rejects[] calls urQueueBeginGraphCaptureExp(hQueue);
            urQueueBeginCaptureIntoGraphExp(hQueue: ur_queue_handle_t, hGraph: ur_exp_graph_handle_t) renumbers[] rejects[] calls urQueueBeginCaptureIntoGraphExp(hQueue, hGraph);
            urQueueEndGraphCaptureExp(hQueue: ur_queue_handle_t, phGraph: *mut ur_exp_graph_handle_t) renumbers[] rejects[] calls urQueueEndGraphCaptureExp(hQueue, phGraph);
            urQueueIsGraphCaptureEnabledExp(hQueue: ur_queue_handle_t, pResult: *mut bool) renumbers[] rejects[] calls urQueueIsGraphCaptureEnabledExp(hQueue, pResult);
            urQueueGetGraphExp(hQueue: ur_queue_handle_t, phGraph: *mut ur_exp_graph_handle_t) renumbers[] rejects[] calls urQueueGetGraphExp(hQueue, phGraph);
            urSamplerCreate(hContext: ur_context_handle_t, pDesc: *const ur_sampler_desc_t, phSampler: *mut ur_sampler_handle_t) renumbers[] rejects[] calls urSamplerCreate(hContext, pDesc, phSampler);
            urSamplerRetain(hSampler: ur_sampler_handle_t) renumbers[] rejects[] calls urSamplerRetain(hSampler);
            urSamplerRelease(hSampler: ur_sampler_handle_t) renumbers[] rejects[] calls urSamplerRelease(hSampler);
            urSamplerGetInfo(hSampler: ur_sampler_handle_t, propName: ur_sampler_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_SAMPLER_INFO_FILTER_MODE.0] calls urSamplerGetInfo(hSampler, propName, (pPropValue, propSize, pPropSizeRet));
            urSamplerGetNativeHandle(hSampler: ur_sampler_handle_t, phNativeSampler: *mut ur_native_handle_t) renumbers[] rejects[] calls urSamplerGetNativeHandle(hSampler, phNativeSampler);
            urSamplerCreateWithNativeHandle(hNativeSampler: ur_native_handle_t, hContext: ur_context_handle_t, pProperties: *const ur_sampler_native_properties_t, phSampler: *mut ur_sampler_handle_t) renumbers[] rejects[] calls urSamplerCreateWithNativeHandle(hNativeSampler, hContext, pProperties, phSampler);
            urMemImageCreate(hContext: ur_context_handle_t, flags: ur_mem_flags_t, pImageFormat: *const ur_image_format_t, pImageDesc: *const ur_image_desc_t, pHost: *mut ::core::ffi::c_void, phMem: *mut ur_mem_handle_t) renumbers[] rejects[flags & UR_MEM_FLAGS_MASK != 0] calls urMemImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem);
            urMemBufferCreate(hContext: ur_context_handle_t, flags: ur_mem_flags_t, size: usize, pProperties: *const ur_buffer_properties_t, phBuffer: *mut ur_mem_handle_t) renumbers[] rejects[flags & UR_MEM_FLAGS_MASK != 0] calls urMemBufferCreate(hContext, flags, size, pProperties, phBuffer);
            urMemRetain(hMem: ur_mem_handle_t) renumbers[] rejects[] calls urMemRetain(hMem);
            urMemRelease(hMem: ur_mem_handle_t) renumbers[] rejects[] calls urMemRelease(hMem);
            urMemBufferPartition(hBuffer: ur_mem_handle_t, flags: ur_mem_flags_t, bufferCreateType: ur_buffer_create_type_t, pRegion: *const ur_buffer_region_t, phMem: *mut ur_mem_handle_t) renumbers[] rejects[flags & UR_MEM_FLAGS_MASK != 0, bufferCreateType.0 > UR_BUFFER_CREATE_TYPE_REGION.0] calls urMemBufferPartition(hBuffer, flags, bufferCreateType, pRegion, phMem);
            urMemGetNativeHandle(hMem: ur_mem_handle_t, hDevice: ur_device_handle_t, phNativeMem: *mut ur_native_handle_t) renumbers[] rejects[] calls urMemGetNativeHandle(hMem, hDevice, phNativeMem);
            urMemBufferCreateWithNativeHandle(hNativeMem: ur_native_handle_t, hContext: ur_context_handle_t, pProperties: *const ur_mem_native_properties_t, phMem: *mut ur_mem_handle_t) renumbers[] rejects[] calls urMemBufferCreateWithNativeHandle(hNativeMem, hContext, pProperties, phMem);
            urMemImageCreateWithNativeHandle(hNativeMem: ur_native_handle_t, hContext: ur_context_handle_t, pImageFormat: *const ur_image_format_t, pImageDesc: *const ur_image_desc_t, pProperties: *const ur_mem_native_properties_t, phMem: *mut ur_mem_handle_t) renumbers[] rejects[] calls urMemImageCreateWithNativeHandle(hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem);
            urMemGetInfo(hMemory: ur_mem_handle_t, propName: ur_mem_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_MEM_INFO_REFERENCE_COUNT.0] calls urMemGetInfo(hMemory, propName, (pPropValue, propSize, pPropSizeRet));
            urMemImageGetInfo(hMemory: ur_mem_handle_t, propName: ur_image_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_IMAGE_INFO_NUM_SAMPLES.0] calls urMemImageGetInfo(hMemory, propName, (pPropValue, propSize, pPropSizeRet));
            urPhysicalMemCreate(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, size: usize, pProperties: *const ur_physical_mem_properties_t, phPhysicalMem: *mut ur_physical_mem_handle_t) renumbers[] rejects[] calls urPhysicalMemCreate(hContext, hDevice, size, pProperties, phPhysicalMem);
            urPhysicalMemRetain(hPhysicalMem: ur_physical_mem_handle_t) renumbers[] rejects[] calls urPhysicalMemRetain(hPhysicalMem);
            urPhysicalMemRelease(hPhysicalMem: ur_physical_mem_handle_t) renumbers[] rejects[] calls urPhysicalMemRelease(hPhysicalMem);
            urPhysicalMemGetInfo(hPhysicalMem: ur_physical_mem_handle_t, propName: ur_physical_mem_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT.0] calls urPhysicalMemGetInfo(hPhysicalMem, propName, (pPropValue, propSize, pPropSizeRet));
            urEnqueueEventsWait(hQueue: ur_queue_handle_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueEventsWait(hQueue, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueEventsWaitWithBarrier(hQueue: ur_queue_handle_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueEventsWaitWithBarrier(hQueue, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferRead(hQueue: ur_queue_handle_t, hBuffer: ur_mem_handle_t, blockingRead: bool, offset: usize, size: usize, pDst: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferWrite(hQueue: ur_queue_handle_t, hBuffer: ur_mem_handle_t, blockingWrite: bool, offset: usize, size: usize, pSrc: *const ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferReadRect(hQueue: ur_queue_handle_t, hBuffer: ur_mem_handle_t, blockingRead: bool, bufferOrigin: ur_rect_offset_t, hostOrigin: ur_rect_offset_t, region: ur_rect_region_t, bufferRowPitch: usize, bufferSlicePitch: usize, hostRowPitch: usize, hostSlicePitch: usize, pDst: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferWriteRect(hQueue: ur_queue_handle_t, hBuffer: ur_mem_handle_t, blockingWrite: bool, bufferOrigin: ur_rect_offset_t, hostOrigin: ur_rect_offset_t, region: ur_rect_region_t, bufferRowPitch: usize, bufferSlicePitch: usize, hostRowPitch: usize, hostSlicePitch: usize, pSrc: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferCopy(hQueue: ur_queue_handle_t, hBufferSrc: ur_mem_handle_t, hBufferDst: ur_mem_handle_t, srcOffset: usize, dstOffset: usize, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferCopyRect(hQueue: ur_queue_handle_t, hBufferSrc: ur_mem_handle_t, hBufferDst: ur_mem_handle_t, srcOrigin: ur_rect_offset_t, dstOrigin: ur_rect_offset_t, region: ur_rect_region_t, srcRowPitch: usize, srcSlicePitch: usize, dstRowPitch: usize, dstSlicePitch: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferFill(hQueue: ur_queue_handle_t, hBuffer: ur_mem_handle_t, pPattern: *const ::core::ffi::c_void, patternSize: usize, offset: usize, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemImageRead(hQueue: ur_queue_handle_t, hImage: ur_mem_handle_t, blockingRead: bool, origin: ur_rect_offset_t, region: ur_rect_region_t, rowPitch: usize, slicePitch: usize, pDst: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemImageWrite(hQueue: ur_queue_handle_t, hImage: ur_mem_handle_t, blockingWrite: bool, origin: ur_rect_offset_t, region: ur_rect_region_t, rowPitch: usize, slicePitch: usize, pSrc: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemImageCopy(hQueue: ur_queue_handle_t, hImageSrc: ur_mem_handle_t, hImageDst: ur_mem_handle_t, srcOrigin: ur_rect_offset_t, dstOrigin: ur_rect_offset_t, region: ur_rect_region_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueMemBufferMap(hQueue: ur_queue_handle_t, hBuffer: ur_mem_handle_t, blockingMap: bool, mapFlags: ur_map_flags_t, offset: usize, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t, ppRetMap: *mut *mut ::core::ffi::c_void) renumbers[] rejects[mapFlags & UR_MAP_FLAGS_MASK != 0] calls urEnqueueMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, (phEventWaitList, numEventsInWaitList), phEvent, ppRetMap);
            urEnqueueMemUnmap(hQueue: ur_queue_handle_t, hMem: ur_mem_handle_t, pMappedPtr: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueMemUnmap(hQueue, hMem, pMappedPtr, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueUSMFill(hQueue: ur_queue_handle_t, pMem: *mut ::core::ffi::c_void, patternSize: usize, pPattern: *const ::core::ffi::c_void, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMFill(hQueue, pMem, patternSize, pPattern, size, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueUSMMemcpy(hQueue: ur_queue_handle_t, blocking: bool, pDst: *mut ::core::ffi::c_void, pSrc: *const ::core::ffi::c_void, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMMemcpy(hQueue, blocking, pDst, pSrc, size, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueUSMPrefetch(hQueue: ur_queue_handle_t, pMem: *const ::core::ffi::c_void, size: usize, flags: ur_usm_migration_flags_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[flags & UR_USM_MIGRATION_FLAGS_MASK != 0] calls urEnqueueUSMPrefetch(hQueue, pMem, size, flags, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueUSMAdvise(hQueue: ur_queue_handle_t, pMem: *const ::core::ffi::c_void, size: usize, advice: ur_usm_advice_flags_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[advice & UR_USM_ADVICE_FLAGS_MASK != 0] calls urEnqueueUSMAdvise(hQueue, pMem, size, advice, phEvent);
            urEnqueueUSMFill2D(hQueue: ur_queue_handle_t, pMem: *mut ::core::ffi::c_void, pitch: usize, patternSize: usize, pPattern: *const ::core::ffi::c_void, width: usize, height: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueUSMMemcpy2D(hQueue: ur_queue_handle_t, blocking: bool, pDst: *mut ::core::ffi::c_void, dstPitch: usize, pSrc: *const ::core::ffi::c_void, srcPitch: usize, width: usize, height: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueDeviceGlobalVariableWrite(hQueue: ur_queue_handle_t, hProgram: ur_program_handle_t, name: *const ::core::ffi::c_char, blockingWrite: bool, count: usize, offset: usize, pSrc: *const ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueDeviceGlobalVariableRead(hQueue: ur_queue_handle_t, hProgram: ur_program_handle_t, name: *const ::core::ffi::c_char, blockingRead: bool, count: usize, offset: usize, pDst: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueReadHostPipe(hQueue: ur_queue_handle_t, hProgram: ur_program_handle_t, pipe_symbol: *const ::core::ffi::c_char, blocking: bool, pDst: *mut ::core::ffi::c_void, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueWriteHostPipe(hQueue: ur_queue_handle_t, hProgram: ur_program_handle_t, pipe_symbol: *const ::core::ffi::c_char, blocking: bool, pSrc: *mut ::core::ffi::c_void, size: usize, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueEventsWaitWithBarrierExt(hQueue: ur_queue_handle_t, pProperties: *const ur_exp_enqueue_ext_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueEventsWaitWithBarrierExt(hQueue, pProperties, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueKernelLaunchWithArgsExp(hQueue: ur_queue_handle_t, hKernel: ur_kernel_handle_t, workDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, pLocalWorkSize: *const usize, numArgs: u32, pArgs: *const ur_exp_kernel_arg_properties_t, launchPropList: *const ur_kernel_launch_ext_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueKernelLaunchWithArgsExp(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, (pArgs, numArgs), launchPropList, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueUSMDeviceAllocExp(hQueue: ur_queue_handle_t, pPool: ur_usm_pool_handle_t, size: usize, pProperties: *const ur_exp_async_usm_alloc_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, ppMem: *mut *mut ::core::ffi::c_void, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMDeviceAllocExp(hQueue, pPool, size, pProperties, (phEventWaitList, numEventsInWaitList), ppMem, phEvent);
            urEnqueueUSMSharedAllocExp(hQueue: ur_queue_handle_t, pPool: ur_usm_pool_handle_t, size: usize, pProperties: *const ur_exp_async_usm_alloc_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, ppMem: *mut *mut ::core::ffi::c_void, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMSharedAllocExp(hQueue, pPool, size, pProperties, (phEventWaitList, numEventsInWaitList), ppMem, phEvent);
            urEnqueueUSMHostAllocExp(hQueue: ur_queue_handle_t, pPool: ur_usm_pool_handle_t, size: usize, pProperties: *const ur_exp_async_usm_alloc_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, ppMem: *mut *mut ::core::ffi::c_void, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMHostAllocExp(hQueue, pPool, size, pProperties, (phEventWaitList, numEventsInWaitList), ppMem, phEvent);
            urEnqueueUSMFreeExp(hQueue: ur_queue_handle_t, pPool: ur_usm_pool_handle_t, pMem: *mut ::core::ffi::c_void, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueUSMFreeExp(hQueue, pPool, pMem, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueTimestampRecordingExp(hQueue: ur_queue_handle_t, blocking: bool, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueTimestampRecordingExp(hQueue, blocking, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueCommandBufferExp(hQueue: ur_queue_handle_t, hCommandBuffer: ur_exp_command_buffer_handle_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueCommandBufferExp(hQueue, hCommandBuffer, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueHostTaskExp(hQueue: ur_queue_handle_t, pfnHostTask: ur_exp_host_task_function_t, data: *mut ::core::ffi::c_void, pProperties: *const ur_exp_host_task_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueHostTaskExp(hQueue, pfnHostTask, data, pProperties, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueNativeCommandExp(hQueue: ur_queue_handle_t, pfnNativeEnqueue: ur_exp_enqueue_native_command_function_t, data: *mut ::core::ffi::c_void, numMemsInMemList: u32, phMemList: *const ur_mem_handle_t, pProperties: *const ur_exp_enqueue_native_command_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueNativeCommandExp(hQueue, pfnNativeEnqueue, data, (phMemList, numMemsInMemList), pProperties, (phEventWaitList, numEventsInWaitList), phEvent);
            urEnqueueGraphExp(hQueue: ur_queue_handle_t, hGraph: ur_exp_executable_graph_handle_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueGraphExp(hQueue, hGraph, (phEventWaitList, numEventsInWaitList), phEvent);
            urUSMHostAlloc(hContext: ur_context_handle_t, pUSMDesc: *const ur_usm_desc_t, pool: ur_usm_pool_handle_t, size: usize, ppMem: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urUSMHostAlloc(hContext, pUSMDesc, pool, size, ppMem);
            urUSMDeviceAlloc(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pUSMDesc: *const ur_usm_desc_t, pool: ur_usm_pool_handle_t, size: usize, ppMem: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urUSMDeviceAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
            urUSMSharedAlloc(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pUSMDesc: *const ur_usm_desc_t, pool: ur_usm_pool_handle_t, size: usize, ppMem: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urUSMSharedAlloc(hContext, hDevice, pUSMDesc, pool, size, ppMem);
            urUSMFree(hContext: ur_context_handle_t, pMem: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urUSMFree(hContext, pMem);
            urUSMGetMemAllocInfo(hContext: ur_context_handle_t, pMem: *const ::core::ffi::c_void, propName: ur_usm_alloc_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_USM_ALLOC_INFO_POOL.0] calls urUSMGetMemAllocInfo(hContext, pMem, propName, (pPropValue, propSize, pPropSizeRet));
            urUSMPoolCreate(hContext: ur_context_handle_t, pPoolDesc: *mut ur_usm_pool_desc_t, ppPool: *mut ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolCreate(hContext, pPoolDesc, ppPool);
            urUSMPoolRetain(pPool: ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolRetain(pPool);
            urUSMPoolRelease(pPool: ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolRelease(pPool);
            urUSMPoolGetInfo(hPool: ur_usm_pool_handle_t, propName: ur_usm_pool_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_USM_POOL_INFO_USED_HIGH_EXP.0] calls urUSMPoolGetInfo(hPool, propName, (pPropValue, propSize, pPropSizeRet));
            urUSMPoolCreateExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pPoolDesc: *mut ur_usm_pool_desc_t, pPool: *mut ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolCreateExp(hContext, hDevice, pPoolDesc, pPool);
            urUSMPoolDestroyExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hPool: ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolDestroyExp(hContext, hDevice, hPool);
            urUSMPoolGetDefaultDevicePoolExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pPool: *mut ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolGetDefaultDevicePoolExp(hContext, hDevice, pPool);
            urUSMPoolGetInfoExp(hPool: ur_usm_pool_handle_t, propName: ur_usm_pool_info_t, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_USM_POOL_INFO_USED_HIGH_EXP.0] calls urUSMPoolGetInfoExp(hPool, propName, pPropValue, pPropSizeRet);
            urUSMPoolSetInfoExp(hPool: ur_usm_pool_handle_t, propName: ur_usm_pool_info_t, pPropValue: *mut ::core::ffi::c_void, propSize: usize) renumbers[] rejects[propName.0 > UR_USM_POOL_INFO_USED_HIGH_EXP.0] calls urUSMPoolSetInfoExp(hPool, propName, pPropValue, propSize);
            urUSMPoolSetDevicePoolExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hPool: ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolSetDevicePoolExp(hContext, hDevice, hPool);
            urUSMPoolGetDevicePoolExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pPool: *mut ur_usm_pool_handle_t) renumbers[] rejects[] calls urUSMPoolGetDevicePoolExp(hContext, hDevice, pPool);
            urUSMPoolTrimToExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hPool: ur_usm_pool_handle_t, minBytesToKeep: usize) renumbers[] rejects[] calls urUSMPoolTrimToExp(hContext, hDevice, hPool, minBytesToKeep);
            urUSMPitchedAllocExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pUSMDesc: *const ur_usm_desc_t, pool: ur_usm_pool_handle_t, widthInBytes: usize, height: usize, elementSizeBytes: usize, ppMem: *mut *mut ::core::ffi::c_void, pResultPitch: *mut usize) renumbers[] rejects[] calls urUSMPitchedAllocExp(hContext, hDevice, pUSMDesc, pool, widthInBytes, height, elementSizeBytes, ppMem, pResultPitch);
            urUSMContextMemcpyExp(hContext: ur_context_handle_t, pDst: *mut ::core::ffi::c_void, pSrc: *const ::core::ffi::c_void, size: usize) renumbers[] rejects[] calls urUSMContextMemcpyExp(hContext, pDst, pSrc, size);
            urUSMHostAllocUnregisterExp(hContext: ur_context_handle_t, pHostMem: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urUSMHostAllocUnregisterExp(hContext, pHostMem);
            urUSMHostAllocRegisterExp(hContext: ur_context_handle_t, pHostMem: *mut ::core::ffi::c_void, size: usize, pProperties: *const ur_exp_usm_host_alloc_register_properties_t) renumbers[] rejects[] calls urUSMHostAllocRegisterExp(hContext, pHostMem, size, pProperties);
            urUSMImportExp(hContext: ur_context_handle_t, pMem: *mut ::core::ffi::c_void, size: usize) renumbers[] rejects[] calls urUSMImportExp(hContext, pMem, size);
            urUSMReleaseExp(hContext: ur_context_handle_t, pMem: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urUSMReleaseExp(hContext, pMem);
            urBindlessImagesUnsampledImageHandleDestroyExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hImage: ur_exp_image_native_handle_t) renumbers[] rejects[] calls urBindlessImagesUnsampledImageHandleDestroyExp(hContext, hDevice, hImage);
            urBindlessImagesSampledImageHandleDestroyExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hImage: ur_exp_image_native_handle_t) renumbers[] rejects[] calls urBindlessImagesSampledImageHandleDestroyExp(hContext, hDevice, hImage);
            urBindlessImagesImageAllocateExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pImageFormat: *const ur_image_format_t, pImageDesc: *const ur_image_desc_t, phImageMem: *mut ur_exp_image_mem_native_handle_t) renumbers[] rejects[] calls urBindlessImagesImageAllocateExp(hContext, hDevice, pImageFormat, pImageDesc, phImageMem);
            urBindlessImagesImageFreeExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hImageMem: ur_exp_image_mem_native_handle_t) renumbers[] rejects[] calls urBindlessImagesImageFreeExp(hContext, hDevice, hImageMem);
            urBindlessImagesUnsampledImageCreateExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hImageMem: ur_exp_image_mem_native_handle_t, pImageFormat: *const ur_image_format_t, pImageDesc: *const ur_image_desc_t, phImage: *mut ur_exp_image_native_handle_t) renumbers[] rejects[] calls urBindlessImagesUnsampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, phImage);
            urBindlessImagesSampledImageCreateExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hImageMem: ur_exp_image_mem_native_handle_t, pImageFormat: *const ur_image_format_t, pImageDesc: *const ur_image_desc_t, pSamplerDesc: *const ur_sampler_desc_t, phImage: *mut ur_exp_image_native_handle_t) renumbers[] rejects[] calls urBindlessImagesSampledImageCreateExp(hContext, hDevice, hImageMem, pImageFormat, pImageDesc, pSamplerDesc, phImage);
            urBindlessImagesImageCopyExp(hQueue: ur_queue_handle_t, pSrc: *const ::core::ffi::c_void, pDst: *mut ::core::ffi::c_void, pSrcImageDesc: *const ur_image_desc_t, pDstImageDesc: *const ur_image_desc_t, pSrcImageFormat: *const ur_image_format_t, pDstImageFormat: *const ur_image_format_t, pCopyRegion: *mut ur_exp_image_copy_region_t, imageCopyFlags: ur_exp_image_copy_flags_t, imageCopyInputTypes: ur_exp_image_copy_input_types_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[imageCopyFlags & UR_EXP_IMAGE_COPY_FLAGS_MASK != 0, imageCopyInputTypes.0 > UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_IMAGE.0] calls urBindlessImagesImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, imageCopyInputTypes, (phEventWaitList, numEventsInWaitList), phEvent);
            urBindlessImagesImageGetInfoExp(hContext: ur_context_handle_t, hImageMem: ur_exp_image_mem_native_handle_t, propName: ur_image_info_t, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_IMAGE_INFO_NUM_SAMPLES.0] calls urBindlessImagesImageGetInfoExp(hContext, hImageMem, propName, pPropValue, pPropSizeRet);
            urBindlessImagesGetImageMemoryHandleTypeSupportExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pImageDesc: *const ur_image_desc_t, pImageFormat: *const ur_image_format_t, imageMemHandleType: ur_exp_image_mem_type_t, pSupportedRet: *mut ur_bool_t) renumbers[] rejects[imageMemHandleType.0 > UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE.0] calls urBindlessImagesGetImageMemoryHandleTypeSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
            urBindlessImagesGetImageUnsampledHandleSupportExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pImageDesc: *const ur_image_desc_t, pImageFormat: *const ur_image_format_t, imageMemHandleType: ur_exp_image_mem_type_t, pSupportedRet: *mut ur_bool_t) renumbers[] rejects[imageMemHandleType.0 > UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE.0] calls urBindlessImagesGetImageUnsampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
            urBindlessImagesGetImageSampledHandleSupportExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pImageDesc: *const ur_image_desc_t, pImageFormat: *const ur_image_format_t, imageMemHandleType: ur_exp_image_mem_type_t, pSupportedRet: *mut ur_bool_t) renumbers[] rejects[imageMemHandleType.0 > UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE.0] calls urBindlessImagesGetImageSampledHandleSupportExp(hContext, hDevice, pImageDesc, pImageFormat, imageMemHandleType, pSupportedRet);
            urBindlessImagesMipmapGetLevelExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hImageMem: ur_exp_image_mem_native_handle_t, mipmapLevel: u32, phImageMem: *mut ur_exp_image_mem_native_handle_t) renumbers[] rejects[] calls urBindlessImagesMipmapGetLevelExp(hContext, hDevice, hImageMem, mipmapLevel, phImageMem);
            urBindlessImagesMipmapFreeExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hMem: ur_exp_image_mem_native_handle_t) renumbers[] rejects[] calls urBindlessImagesMipmapFreeExp(hContext, hDevice, hMem);
            urBindlessImagesImportExternalMemoryExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, size: usize, memHandleType: ur_exp_external_mem_type_t, pExternalMemDesc: *mut ur_exp_external_mem_desc_t, phExternalMem: *mut ur_exp_external_mem_handle_t) renumbers[] rejects[memHandleType.0 > UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE.0] calls urBindlessImagesImportExternalMemoryExp(hContext, hDevice, size, memHandleType, pExternalMemDesc, phExternalMem);
            urBindlessImagesMapExternalArrayExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pImageFormat: *const ur_image_format_t, pImageDesc: *const ur_image_desc_t, hExternalMem: ur_exp_external_mem_handle_t, phImageMem: *mut ur_exp_image_mem_native_handle_t) renumbers[] rejects[] calls urBindlessImagesMapExternalArrayExp(hContext, hDevice, pImageFormat, pImageDesc, hExternalMem, phImageMem);
            urBindlessImagesMapExternalLinearMemoryExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, offset: u64, size: u64, hExternalMem: ur_exp_external_mem_handle_t, ppRetMem: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urBindlessImagesMapExternalLinearMemoryExp(hContext, hDevice, offset, size, hExternalMem, ppRetMem);
            urBindlessImagesReleaseExternalMemoryExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hExternalMem: ur_exp_external_mem_handle_t) renumbers[] rejects[] calls urBindlessImagesReleaseExternalMemoryExp(hContext, hDevice, hExternalMem);
            urBindlessImagesFreeMappedLinearMemoryExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pMem: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urBindlessImagesFreeMappedLinearMemoryExp(hContext, hDevice, pMem);
            urBindlessImagesSupportsImportingHandleTypeExp(hDevice: ur_device_handle_t, memHandleType: ur_exp_external_mem_type_t, pSupportedRet: *mut ur_bool_t) renumbers[] rejects[memHandleType.0 > UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE.0] calls urBindlessImagesSupportsImportingHandleTypeExp(hDevice, memHandleType, pSupportedRet);
            urBindlessImagesImportExternalSemaphoreExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, semHandleType: ur_exp_external_semaphore_type_t, pExternalSemaphoreDesc: *mut ur_exp_external_semaphore_desc_t, phExternalSemaphore: *mut ur_exp_external_semaphore_handle_t) renumbers[] rejects[semHandleType.0 > UR_EXP_EXTERNAL_SEMAPHORE_TYPE_WIN32_NT_DX11_FENCE.0] calls urBindlessImagesImportExternalSemaphoreExp(hContext, hDevice, semHandleType, pExternalSemaphoreDesc, phExternalSemaphore);
            urBindlessImagesReleaseExternalSemaphoreExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, hExternalSemaphore: ur_exp_external_semaphore_handle_t) renumbers[] rejects[] calls urBindlessImagesReleaseExternalSemaphoreExp(hContext, hDevice, hExternalSemaphore);
            urBindlessImagesWaitExternalSemaphoreExp(hQueue: ur_queue_handle_t, hSemaphore: ur_exp_external_semaphore_handle_t, hasWaitValue: bool, waitValue: u64, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urBindlessImagesWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, (phEventWaitList, numEventsInWaitList), phEvent);
            urBindlessImagesSignalExternalSemaphoreExp(hQueue: ur_queue_handle_t, hSemaphore: ur_exp_external_semaphore_handle_t, hasSignalValue: bool, signalValue: u64, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urBindlessImagesSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, (phEventWaitList, numEventsInWaitList), phEvent);
            urCommandBufferCreateExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pCommandBufferDesc: *const ur_exp_command_buffer_desc_t, phCommandBuffer: *mut ur_exp_command_buffer_handle_t) renumbers[] rejects[] calls urCommandBufferCreateExp(hContext, hDevice, pCommandBufferDesc, phCommandBuffer);
            urCommandBufferRetainExp(hCommandBuffer: ur_exp_command_buffer_handle_t) renumbers[] rejects[] calls urCommandBufferRetainExp(hCommandBuffer);
            urCommandBufferReleaseExp(hCommandBuffer: ur_exp_command_buffer_handle_t) renumbers[] rejects[] calls urCommandBufferReleaseExp(hCommandBuffer);
            urCommandBufferFinalizeExp(hCommandBuffer: ur_exp_command_buffer_handle_t) renumbers[] rejects[] calls urCommandBufferFinalizeExp(hCommandBuffer);
            urCommandBufferAppendKernelLaunchExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hKernel: ur_kernel_handle_t, workDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, pLocalWorkSize: *const usize, numKernelAlternatives: u32, phKernelAlternatives: *mut ur_kernel_handle_t, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendKernelLaunchExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, (phKernelAlternatives, numKernelAlternatives), numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendKernelLaunchWithArgsExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hKernel: ur_kernel_handle_t, workDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, pLocalWorkSize: *const usize, numArgs: u32, pArgs: *const ur_exp_kernel_arg_properties_t, numKernelAlternatives: u32, phKernelAlternatives: *mut ur_kernel_handle_t, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendKernelLaunchWithArgsExp(hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, (pArgs, numArgs), (phKernelAlternatives, numKernelAlternatives), numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendUSMMemcpyExp(hCommandBuffer: ur_exp_command_buffer_handle_t, pDst: *mut ::core::ffi::c_void, pSrc: *const ::core::ffi::c_void, size: usize, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendUSMMemcpyExp(hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendUSMFillExp(hCommandBuffer: ur_exp_command_buffer_handle_t, pMemory: *mut ::core::ffi::c_void, pPattern: *const ::core::ffi::c_void, patternSize: usize, size: usize, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendUSMFillExp(hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferCopyExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hSrcMem: ur_mem_handle_t, hDstMem: ur_mem_handle_t, srcOffset: usize, dstOffset: usize, size: usize, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferCopyExp(hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferWriteExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hBuffer: ur_mem_handle_t, offset: usize, size: usize, pSrc: *const ::core::ffi::c_void, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferWriteExp(hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferReadExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hBuffer: ur_mem_handle_t, offset: usize, size: usize, pDst: *mut ::core::ffi::c_void, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferReadExp(hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferCopyRectExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hSrcMem: ur_mem_handle_t, hDstMem: ur_mem_handle_t, srcOrigin: ur_rect_offset_t, dstOrigin: ur_rect_offset_t, region: ur_rect_region_t, srcRowPitch: usize, srcSlicePitch: usize, dstRowPitch: usize, dstSlicePitch: usize, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferCopyRectExp(hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferWriteRectExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hBuffer: ur_mem_handle_t, bufferOffset: ur_rect_offset_t, hostOffset: ur_rect_offset_t, region: ur_rect_region_t, bufferRowPitch: usize, bufferSlicePitch: usize, hostRowPitch: usize, hostSlicePitch: usize, pSrc: *mut ::core::ffi::c_void, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferWriteRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferReadRectExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hBuffer: ur_mem_handle_t, bufferOffset: ur_rect_offset_t, hostOffset: ur_rect_offset_t, region: ur_rect_region_t, bufferRowPitch: usize, bufferSlicePitch: usize, hostRowPitch: usize, hostSlicePitch: usize, pDst: *mut ::core::ffi::c_void, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferReadRectExp(hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendMemBufferFillExp(hCommandBuffer: ur_exp_command_buffer_handle_t, hBuffer: ur_mem_handle_t, pPattern: *const ::core::ffi::c_void, patternSize: usize, offset: usize, size: usize, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[] calls urCommandBufferAppendMemBufferFillExp(hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendUSMPrefetchExp(hCommandBuffer: ur_exp_command_buffer_handle_t, pMemory: *const ::core::ffi::c_void, size: usize, flags: ur_usm_migration_flags_t, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[flags & UR_USM_MIGRATION_FLAGS_MASK != 0] calls urCommandBufferAppendUSMPrefetchExp(hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendUSMAdviseExp(hCommandBuffer: ur_exp_command_buffer_handle_t, pMemory: *const ::core::ffi::c_void, size: usize, advice: ur_usm_advice_flags_t, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t, phEvent: *mut ur_event_handle_t, phCommand: *mut ur_exp_command_buffer_command_handle_t) renumbers[] rejects[advice & UR_USM_ADVICE_FLAGS_MASK != 0] calls urCommandBufferAppendUSMAdviseExp(hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList, (phEventWaitList, numEventsInWaitList), pSyncPoint, phEvent, phCommand);
            urCommandBufferAppendNativeCommandExp(hCommandBuffer: ur_exp_command_buffer_handle_t, pfnNativeCommand: ur_exp_command_buffer_native_command_function_t, pData: *mut ::core::ffi::c_void, hChildCommandBuffer: ur_exp_command_buffer_handle_t, numSyncPointsInWaitList: u32, pSyncPointWaitList: *const ur_exp_command_buffer_sync_point_t, pSyncPoint: *mut ur_exp_command_buffer_sync_point_t) renumbers[] rejects[] calls urCommandBufferAppendNativeCommandExp(hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList, pSyncPointWaitList, pSyncPoint);
            urCommandBufferUpdateKernelLaunchExp(hCommandBuffer: ur_exp_command_buffer_handle_t, numKernelUpdates: u32, pUpdateKernelLaunch: *const ur_exp_command_buffer_update_kernel_launch_desc_t) renumbers[] rejects[] calls urCommandBufferUpdateKernelLaunchExp(hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch);
            urCommandBufferUpdateSignalEventExp(hCommand: ur_exp_command_buffer_command_handle_t, phSignalEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urCommandBufferUpdateSignalEventExp(hCommand, phSignalEvent);
            urCommandBufferUpdateWaitEventsExp(hCommand: ur_exp_command_buffer_command_handle_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t) renumbers[] rejects[] calls urCommandBufferUpdateWaitEventsExp(hCommand, (phEventWaitList, numEventsInWaitList));
            urCommandBufferGetInfoExp(hCommandBuffer: ur_exp_command_buffer_handle_t, propName: ur_exp_command_buffer_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR.0] calls urCommandBufferGetInfoExp(hCommandBuffer, propName, (pPropValue, propSize, pPropSizeRet));
            urCommandBufferGetNativeHandleExp(hCommandBuffer: ur_exp_command_buffer_handle_t, phNativeCommandBuffer: *mut ur_native_handle_t) renumbers[] rejects[] calls urCommandBufferGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer);
            urGraphCreateExp(hContext: ur_context_handle_t, phGraph: *mut ur_exp_graph_handle_t) renumbers[] rejects[] calls urGraphCreateExp(hContext, phGraph);
            urGraphInstantiateGraphExp(hGraph: ur_exp_graph_handle_t, phExecGraph: *mut ur_exp_executable_graph_handle_t) renumbers[] rejects[] calls urGraphInstantiateGraphExp(hGraph, phExecGraph);
            urGraphDestroyExp(hGraph: ur_exp_graph_handle_t) renumbers[] rejects[] calls urGraphDestroyExp(hGraph);
            urGraphExecutableGraphDestroyExp(hExecutableGraph: ur_exp_executable_graph_handle_t) renumbers[] rejects[] calls urGraphExecutableGraphDestroyExp(hExecutableGraph);
            urGraphIsEmptyExp(hGraph: ur_exp_graph_handle_t, pResult: *mut bool) renumbers[] rejects[] calls urGraphIsEmptyExp(hGraph, pResult);
            urGraphGetIdExp(hGraph: ur_exp_graph_handle_t, pGraphId: *mut u64) renumbers[] rejects[] calls urGraphGetIdExp(hGraph, pGraphId);
            urGraphSetDestructionCallbackExp(hGraph: ur_exp_graph_handle_t, pfnCallback: ur_exp_graph_destruction_callback_t, pUserData: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urGraphSetDestructionCallbackExp(hGraph, pfnCallback, pUserData);
            urGraphDumpContentsExp(hGraph: ur_exp_graph_handle_t, filePath: *const ::core::ffi::c_char) renumbers[] rejects[] calls urGraphDumpContentsExp(hGraph, filePath);
            urGraphGetNativeHandleExp(hGraph: ur_exp_graph_handle_t, phNativeGraph: *mut ur_native_handle_t) renumbers[] rejects[] calls urGraphGetNativeHandleExp(hGraph, phNativeGraph);
            urGraphExecutableGraphGetNativeHandleExp(hExecutableGraph: ur_exp_executable_graph_handle_t, phNativeExecutableGraph: *mut ur_native_handle_t) renumbers[] rejects[] calls urGraphExecutableGraphGetNativeHandleExp(hExecutableGraph, phNativeExecutableGraph);
            urIPCGetMemHandleExp(hContext: ur_context_handle_t, pMem: *mut ::core::ffi::c_void, ppIPCMemHandleData: *mut *mut ::core::ffi::c_void, pIPCMemHandleDataSizeRet: *mut usize) renumbers[] rejects[] calls urIPCGetMemHandleExp(hContext, pMem, ppIPCMemHandleData, pIPCMemHandleDataSizeRet);
            urIPCPutMemHandleExp(hContext: ur_context_handle_t, pIPCMemHandleData: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urIPCPutMemHandleExp(hContext, pIPCMemHandleData);
            urIPCOpenMemHandleExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pIPCMemHandleData: *mut ::core::ffi::c_void, ipcMemHandleDataSize: usize, ppMem: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urIPCOpenMemHandleExp(hContext, hDevice, pIPCMemHandleData, ipcMemHandleDataSize, ppMem);
            urIPCCloseMemHandleExp(hContext: ur_context_handle_t, pMem: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urIPCCloseMemHandleExp(hContext, pMem);
            urIPCGetPhysMemHandleExp(hContext: ur_context_handle_t, hPhysMem: ur_physical_mem_handle_t, ppIPCPhysMemHandleData: *mut *mut ::core::ffi::c_void, pIPCPhysMemHandleDataSizeRet: *mut usize) renumbers[] rejects[] calls urIPCGetPhysMemHandleExp(hContext, hPhysMem, ppIPCPhysMemHandleData, pIPCPhysMemHandleDataSizeRet);
            urIPCPutPhysMemHandleExp(hContext: ur_context_handle_t, pIPCPhysMemHandleData: *const ::core::ffi::c_void) renumbers[] rejects[] calls urIPCPutPhysMemHandleExp(hContext, pIPCPhysMemHandleData);
            urIPCOpenPhysMemHandleExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pIPCPhysMemHandleData: *const ::core::ffi::c_void, ipcPhysMemHandleDataSize: usize, phPhysMem: *mut ur_physical_mem_handle_t) renumbers[] rejects[] calls urIPCOpenPhysMemHandleExp(hContext, hDevice, pIPCPhysMemHandleData, ipcPhysMemHandleDataSize, phPhysMem);
            urIPCClosePhysMemHandleExp(hContext: ur_context_handle_t, hPhysMem: ur_physical_mem_handle_t) renumbers[] rejects[] calls urIPCClosePhysMemHandleExp(hContext, hPhysMem);
            urIPCGetEventHandleExp(hEvent: ur_event_handle_t, ppIPCEventHandleData: *mut *mut ::core::ffi::c_void, pIPCEventHandleDataSizeRet: *mut usize) renumbers[] rejects[] calls urIPCGetEventHandleExp(hEvent, ppIPCEventHandleData, pIPCEventHandleDataSizeRet);
            urIPCPutEventHandleExp(hContext: ur_context_handle_t, pIPCEventHandleData: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urIPCPutEventHandleExp(hContext, pIPCEventHandleData);
            urIPCOpenEventHandleExp(hContext: ur_context_handle_t, pIPCEventHandleData: *const ::core::ffi::c_void, ipcEventHandleDataSize: usize, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urIPCOpenEventHandleExp(hContext, pIPCEventHandleData, ipcEventHandleDataSize, phEvent);
            urMemoryExportAllocExportableMemoryExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, alignment: usize, size: usize, handleTypeToExport: ur_exp_external_mem_type_t, ppMem: *mut *mut ::core::ffi::c_void) renumbers[] rejects[handleTypeToExport.0 > UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE.0] calls urMemoryExportAllocExportableMemoryExp(hContext, hDevice, alignment, size, handleTypeToExport, ppMem);
            urMemoryExportFreeExportableMemoryExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, pMem: *mut ::core::ffi::c_void) renumbers[] rejects[] calls urMemoryExportFreeExportableMemoryExp(hContext, hDevice, pMem);
            urMemoryExportExportMemoryHandleExp(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, handleTypeToExport: ur_exp_external_mem_type_t, pMem: *mut ::core::ffi::c_void, pMemHandleRet: *mut ::core::ffi::c_void) renumbers[] rejects[handleTypeToExport.0 > UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT_DX11_RESOURCE.0] calls urMemoryExportExportMemoryHandleExp(hContext, hDevice, handleTypeToExport, pMem, pMemHandleRet);
            urUsmP2PEnablePeerAccessExp(commandDevice: ur_device_handle_t, peerDevice: ur_device_handle_t) renumbers[] rejects[] calls urUsmP2PEnablePeerAccessExp(commandDevice, peerDevice);
            urUsmP2PDisablePeerAccessExp(commandDevice: ur_device_handle_t, peerDevice: ur_device_handle_t) renumbers[] rejects[] calls urUsmP2PDisablePeerAccessExp(commandDevice, peerDevice);
            urUsmP2PPeerAccessGetInfoExp(commandDevice: ur_device_handle_t, peerDevice: ur_device_handle_t, propName: ur_exp_peer_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT.0] calls urUsmP2PPeerAccessGetInfoExp(commandDevice, peerDevice, propName, (pPropValue, propSize, pPropSizeRet));
            urVirtualMemGranularityGetInfo(hContext: ur_context_handle_t, hDevice: ur_device_handle_t, allocationSize: usize, propName: ur_virtual_mem_granularity_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED.0] calls urVirtualMemGranularityGetInfo(hContext, hDevice, allocationSize, propName, (pPropValue, propSize, pPropSizeRet));
            urVirtualMemReserve(hContext: ur_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize, ppStart: *mut *mut ::core::ffi::c_void) renumbers[] rejects[] calls urVirtualMemReserve(hContext, pStart, size, ppStart);
            urVirtualMemFree(hContext: ur_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize) renumbers[] rejects[] calls urVirtualMemFree(hContext, pStart, size);
            urVirtualMemMap(hContext: ur_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize, hPhysicalMem: ur_physical_mem_handle_t, offset: usize, flags: ur_virtual_mem_access_flags_t) renumbers[] rejects[flags & UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK != 0] calls urVirtualMemMap(hContext, pStart, size, hPhysicalMem, offset, flags);
            urVirtualMemUnmap(hContext: ur_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize) renumbers[] rejects[] calls urVirtualMemUnmap(hContext, pStart, size);
            urVirtualMemSetAccess(hContext: ur_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize, flags: ur_virtual_mem_access_flags_t) renumbers[] rejects[flags & UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK != 0] calls urVirtualMemSetAccess(hContext, pStart, size, flags);
            urVirtualMemGetInfo(hContext: ur_context_handle_t, pStart: *const ::core::ffi::c_void, size: usize, propName: ur_virtual_mem_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_VIRTUAL_MEM_INFO_ACCESS_MODE.0] calls urVirtualMemGetInfo(hContext, pStart, size, propName, (pPropValue, propSize, pPropSizeRet));
            urDeviceGet(hPlatform: ur_platform_handle_t, DeviceType: ur_device_type_t, NumEntries: u32, phDevices: *mut ur_device_handle_t, pNumDevices: *mut u32) renumbers[] rejects[DeviceType.0 > UR_DEVICE_TYPE_CUSTOM.0] calls urDeviceGet(hPlatform, DeviceType, (phDevices, NumEntries), pNumDevices);
            urDeviceGetInfo(hDevice: ur_device_handle_t, propName: ur_device_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[] rejects[propName.0 > UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP.0] calls urDeviceGetInfo(hDevice, propName, (pPropValue, propSize, pPropSizeRet));
            urDeviceRetain(hDevice: ur_device_handle_t) renumbers[] rejects[] calls urDeviceRetain(hDevice);
            urDeviceRelease(hDevice: ur_device_handle_t) renumbers[] rejects[] calls urDeviceRelease(hDevice);
            urDevicePartition(hDevice: ur_device_handle_t, pProperties: *const ur_device_partition_properties_t, NumDevices: u32, phSubDevices: *mut ur_device_handle_t, pNumDevicesRet: *mut u32) renumbers[] rejects[] calls urDevicePartition(hDevice, pProperties, (phSubDevices, NumDevices), pNumDevicesRet);
            urDeviceSelectBinary(hDevice: ur_device_handle_t, pBinaries: *const ur_device_binary_t, NumBinaries: u32, pSelectedBinary: *mut u32) renumbers[] rejects[] calls urDeviceSelectBinary(hDevice, pBinaries, NumBinaries, pSelectedBinary);
            urDeviceGetNativeHandle(hDevice: ur_device_handle_t, phNativeDevice: *mut ur_native_handle_t) renumbers[] rejects[] calls urDeviceGetNativeHandle(hDevice, phNativeDevice);
            urDeviceCreateWithNativeHandle(hNativeDevice: ur_native_handle_t, hAdapter: ur_adapter_handle_t, pProperties: *const ur_device_native_properties_t, phDevice: *mut ur_device_handle_t) renumbers[] rejects[] calls urDeviceCreateWithNativeHandle(hNativeDevice, hAdapter, pProperties, phDevice);
            urDeviceGetGlobalTimestamps(hDevice: ur_device_handle_t, pDeviceTimestamp: *mut u64, pHostTimestamp: *mut u64) renumbers[] rejects[] calls urDeviceGetGlobalTimestamps(hDevice, pDeviceTimestamp, pHostTimestamp);
            urDeviceWaitExp(hDevice: ur_device_handle_t) renumbers[] rejects[] calls urDeviceWaitExp(hDevice);
            urKernelSetArgValue(hKernel: ur_kernel_handle_t, argIndex: u32, argSize: usize, pProperties: *const ur_kernel_arg_value_properties_t, pArgValue: *const ::core::ffi::c_void) renumbers[] rejects[] calls urKernelSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue);
            urKernelSetArgLocal(hKernel: ur_kernel_handle_t, argIndex: u32, argSize: usize, pProperties: *const ur_kernel_arg_local_properties_t) renumbers[] rejects[] calls urKernelSetArgLocal(hKernel, argIndex, argSize, pProperties);
            urKernelSetArgPointer(hKernel: ur_kernel_handle_t, argIndex: u32, pProperties: *const ur_kernel_arg_pointer_properties_t, pArgValue: *const ::core::ffi::c_void) renumbers[] rejects[] calls urKernelSetArgPointer(hKernel, argIndex, pProperties, pArgValue);
            urKernelSetArgSampler(hKernel: ur_kernel_handle_t, argIndex: u32, pProperties: *const ur_kernel_arg_sampler_properties_t, hArgValue: ur_sampler_handle_t) renumbers[] rejects[] calls urKernelSetArgSampler(hKernel, argIndex, pProperties, hArgValue);
            urKernelSetArgMemObj(hKernel: ur_kernel_handle_t, argIndex: u32, pProperties: *const ur_kernel_arg_mem_obj_properties_t, hArgValue: ur_mem_handle_t) renumbers[] rejects[] calls urKernelSetArgMemObj(hKernel, argIndex, pProperties, hArgValue);
            urEnqueueKernelLaunch(hQueue: ur_queue_handle_t, hKernel: ur_kernel_handle_t, workDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, pLocalWorkSize: *const usize, launchPropList: *const ur_kernel_launch_ext_properties_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, launchPropList, (phEventWaitList, numEventsInWaitList), phEvent);
            urDeviceGetInfo_2026_1(hDevice: ur_device_handle_t, propName: ur_device_info_t, propSize: usize, pPropValue: *mut ::core::ffi::c_void, pPropSizeRet: *mut usize) renumbers[propName = ur_device_info_t(match propName.0 { 133 => 134, 134 => 135, 135 => 136, 136 => 137, 137 => 138, 138 => 139, same => same })] rejects[propName.0 > UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP.0] calls urDeviceGetInfo(hDevice, propName, (pPropValue, propSize, pPropSizeRet));
            urProgramBuildExp_2025_3(hProgram: ur_program_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, pOptions: *const ::core::ffi::c_char) renumbers[] rejects[] calls urProgramBuildExp_2025_3(hProgram, (phDevices, numDevices), pOptions);
            urProgramCompileExp_2025_3(hProgram: ur_program_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, pOptions: *const ::core::ffi::c_char) renumbers[] rejects[] calls urProgramCompileExp_2025_3(hProgram, (phDevices, numDevices), pOptions);
            urProgramLinkExp_2025_3(hContext: ur_context_handle_t, numDevices: u32, phDevices: *mut ur_device_handle_t, count: u32, phPrograms: *const ur_program_handle_t, pOptions: *const ::core::ffi::c_char, phProgram: *mut ur_program_handle_t) renumbers[] rejects[] calls urProgramLinkExp_2025_3(hContext, (phDevices, numDevices), (phPrograms, count), pOptions, phProgram);
            urEnqueueKernelLaunch_2025_3(hQueue: ur_queue_handle_t, hKernel: ur_kernel_handle_t, workDim: u32, pGlobalWorkOffset: *const usize, pGlobalWorkSize: *const usize, pLocalWorkSize: *const usize, numPropsInLaunchPropList: u32, launchPropList: *const ur_kernel_launch_property_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[] calls urEnqueueKernelLaunch_2025_3(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, (launchPropList, numPropsInLaunchPropList), (phEventWaitList, numEventsInWaitList), phEvent);
            urBindlessImagesImageCopyExp_2025_3(hQueue: ur_queue_handle_t, pSrc: *const ::core::ffi::c_void, pDst: *mut ::core::ffi::c_void, pSrcImageDesc: *const ur_image_desc_t, pDstImageDesc: *const ur_image_desc_t, pSrcImageFormat: *const ur_image_format_t, pDstImageFormat: *const ur_image_format_t, pCopyRegion: *mut ur_exp_image_copy_region_t, imageCopyFlags: ur_exp_image_copy_flags_t, numEventsInWaitList: u32, phEventWaitList: *const ur_event_handle_t, phEvent: *mut ur_event_handle_t) renumbers[] rejects[imageCopyFlags & UR_EXP_IMAGE_COPY_FLAGS_MASK != 0] calls urBindlessImagesImageCopyExp_2025_3(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, (phEventWaitList, numEventsInWaitList), phEvent);
        }
    };
}
