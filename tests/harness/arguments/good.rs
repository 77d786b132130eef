//! Arguments with which every entry point succeeds, and how to make the objects among them.
//!
//! A value is a number, a constant of the header, a "text", `present` for a pointer to memory of the
//! call's own, or the name of an object. An argument that no row sets is zero, or `present` if the
//! header forbids null.

/// For the functions whose names hold the text, the values of parameters by name or by type. The
/// first that fits counts.
#[rustfmt::skip]
pub const ARGUMENTS: &[(&str, &str)] = &[
    ("urPlatformGetInfo", "propName = UR_PLATFORM_INFO_NAME"),
    ("urPlatformGetBackendOption", "pFrontendOption = \"-O2\""),
    ("urDeviceGet", "DeviceType = UR_DEVICE_TYPE_ALL"),
    ("urDevicePartition", "pProperties->pProperties = by_numa, pProperties->PropCount = 1"),
    ("urDeviceSelectBinary", "NumBinaries = 1, pBinaries->pDeviceTargetSpec = \"spir64\""),
    ("urUsmP2PDisable", "commandDevice = device_with_access"),
    ("urUsmP2P", "peerDevice = peer"),
    ("urContextCreate", "DeviceCount = 1, phDevices = present"),
    ("urAdapterSetLogger", "level = UR_LOGGER_LEVEL_ERROR"),

    ("urEventWait", "numEvents = 1"),
    ("urEventSetCallback", "execStatus = UR_EXECUTION_INFO_COMPLETE"),
    ("urQueueCreateWithNativeHandle", "pProperties = present, pProperties->pNext = immediate"),
    ("urEnqueueTimestampRecording", "phEvent = present"),

    ("urProgramCreateWithIL", "pIL = spirv, length = spirv_size"),
    ("urProgramCreateWithBinary", "pLengths[0] = binary_size, ppBinaries[0] = binary"),
    ("urProgramBuild", "hProgram = source"),
    ("urProgramCompile", "hProgram = source"),
    ("urProgramDynamicLink", "phPrograms[0] = program"),
    ("urProgramLink", "phPrograms[0] = compiled"),
    ("SpecializationConstants", "hProgram = source, pSpecConstants->size = 4, pSpecConstants->pValue = scratch"),
    ("urProgramGetFunctionPointer", "pFunctionName = \"nothing\""),
    ("GlobalVariable", "name = \"total\", pGlobalVariableName = \"total\", count = 4"),
    ("urKernelCreate", "pKernelName = \"nothing\""),
    ("urKernelSetExecInfo", "propSize = 1"),
    ("urKernelSetArg", "hKernel = unary_kernel, argSize = 8"),
    ("WithArgs", "hKernel = unary_kernel, numArgs = 1, pArgs = present, \
        pArgs->type = UR_EXP_KERNEL_ARG_TYPE_POINTER, pArgs->size = 8, pArgs->value.pointer = memory"),

    ("urMemBufferCreate", "size = 4096, hNativeMem = native_buffer"),
    ("urMemBufferPartition", "pRegion->size = 16"),
    ("urEnqueueMemBufferMap", "mapFlags = UR_MAP_FLAG_READ"),
    ("urEnqueueMemUnmap", "pMappedPtr = mapping"),
    ("urUSMFree", "pMem = memory"),
    ("urEnqueueUSMFree", "pMem = memory"),
    ("urUSMPoolSetInfo", "propName = UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, propSize = 8"),
    ("urUSMPitchedAlloc", "widthInBytes = 16, elementSizeBytes = 4"),
    ("urUSMHostAllocRegister", "pHostMem = pages, size = 4096"),
    ("urUSMHostAllocUnregister", "pHostMem = registered_pages"),
    ("urUSMImport", "pMem = pages, size = 4096"),
    ("urUSMRelease", "pMem = imported_pages"),
    ("urMemoryExport", "pMem = exportable, ppMem = present, pMemHandleRet = present"),

    ("urPhysicalMemCreate", "size = 2097152"),
    ("urVirtualMemGranularity", "allocationSize = 1"),
    ("urVirtualMemReserve", "pStart = 0"),
    ("urVirtualMemFree", "pStart = range"),
    ("urVirtualMemMap", "pStart = range"),
    ("urVirtualMem", "pStart = mapped_range, size = 2097152, flags = UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE"),

    ("urIPCGetEvent", "hEvent = shared_event"),
    ("urIPCCloseMem", "pMem = opened_memory"),
    ("urIPCClosePhys", "hPhysMem = opened_physical"),
    ("urIPC", "pMem = device_memory, hPhysMem = shared_physical, \
        pIPCMemHandleData = memory_ticket, ipcMemHandleDataSize = memory_ticket_size, \
        ppIPCMemHandleData = present, pIPCMemHandleDataSizeRet = present, \
        pIPCPhysMemHandleData = physical_ticket, ipcPhysMemHandleDataSize = physical_ticket_size, \
        pIPCEventHandleData = event_ticket, ipcEventHandleDataSize = event_ticket_size"),

    ("MemImage", "ur_mem_handle_t = image, hImageDst = other_image, hNativeMem = native_image, region.depth = 1"),
    ("UnsampledImageHandleDestroy", "hImage = unsampled_handle"),
    ("SampledImageHandleDestroy", "hImage = sampled_handle"),
    ("HandleSupport", "imageMemHandleType = UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE"),
    ("urBindlessImagesImageCopy", "pSrc = image_memory, imageCopyFlags = UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST, \
        imageCopyInputTypes = UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM, pCopyRegion = present, \
        pCopyRegion->copyExtent.width = 4, pCopyRegion->copyExtent.height = 1, pCopyRegion->copyExtent.depth = 1"),
    ("ImportExternal", "size = 65536, pExternalMemDesc->pNext = file, pExternalSemaphoreDesc->pNext = file"),
    ("FreeMappedLinearMemory", "pMem = mapped_file"),

    ("urEnqueueCommandBuffer", "hCommandBuffer = finalized_commands"),
    ("urCommandBufferUpdateSignal", "hCommand = command_with_events"),
    ("urCommandBufferUpdateWait", "hCommand = command_with_events, numEventsInWaitList = 1, phEventWaitList = present"),
    ("urCommandBufferUpdate", "hCommandBuffer = finalized_commands, numKernelUpdates = 1, \
        pUpdateKernelLaunch->hCommand = command, pUpdateKernelLaunch->newWorkDim = 1"),
    ("urCommandBuffer", "hChildCommandBuffer = 0, phKernelAlternatives[0] = other_kernel"),
    ("urQueueEndGraphCapture", "hQueue = capturing_queue"),
    ("urQueueGetGraph", "hQueue = capturing_queue"),
    ("urGraphGetNativeHandle", "hGraph = captured_graph"),
    ("urGraphInstantiate", "hGraph = captured_graph"),
    ("urGraphDump", "filePath = \"/dev/null\""),

    ("", "ur_adapter_handle_t = adapter, ur_platform_handle_t = platform, ur_device_handle_t = device, \
        ur_context_handle_t = context, ur_queue_handle_t = queue, ur_event_handle_t = event, \
        hBufferDst = other_buffer, hDstMem = other_buffer, ur_mem_handle_t = buffer, \
        ur_program_handle_t = program, ur_kernel_handle_t = kernel, ur_sampler_handle_t = sampler, \
        ur_usm_pool_handle_t = pool, ur_physical_mem_handle_t = physical, \
        ur_exp_command_buffer_handle_t = commands, ur_exp_graph_handle_t = graph, \
        ur_exp_executable_graph_handle_t = executable_graph, ur_exp_image_mem_native_handle_t = image_memory, \
        ur_exp_external_mem_handle_t = external_memory, ur_exp_external_semaphore_handle_t = semaphore"),
    ("", "hNativePlatform = native_platform, hNativeDevice = native_device, hNativeContext = native_context, \
        hNativeQueue = native_queue, hNativeEvent = native_event, hNativeProgram = native_program, \
        hNativeKernel = native_kernel"),
    ("", "pNumAdapters = present, pNumPlatforms = present, pNumDevices = present, \
        numDevices = 1, phDevices[0] = device, count = 1, phEventWaitList[0] = event, \
        propSize = 512, pPropValue = present, pPropSizeRet = present"),
    ("", "pMem = memory, pMemory = memory, pDst = memory, pSrc = other_memory, size = 16, patternSize = 4, \
        width = 4, height = 4, pitch = 16, srcPitch = 16, dstPitch = 16, \
        region.width = 4, region.height = 2, region.depth = 2, \
        bufferRowPitch = 16, hostRowPitch = 16, srcRowPitch = 16, dstRowPitch = 16, \
        bufferSlicePitch = 64, hostSlicePitch = 64, srcSlicePitch = 64, dstSlicePitch = 64"),
    ("", "workDim = 1, numWorkDim = 1, pGlobalWorkSize[0] = 1, pGlobalWorkSize[1] = 1, pGlobalWorkSize[2] = 1, \
        pLocalWorkSize[0] = 1, pLocalWorkSize[1] = 1, pLocalWorkSize[2] = 1"),
    ("", "ur_image_desc_t->stype = UR_STRUCTURE_TYPE_IMAGE_DESC, ur_image_desc_t->type = UR_MEM_TYPE_IMAGE2D, \
        ur_image_desc_t->width = 4, ur_image_desc_t->height = 4, \
        ur_image_format_t->channelOrder = UR_IMAGE_CHANNEL_ORDER_R, \
        ur_image_format_t->channelType = UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32"),
];

/// An object's name, the calls that make it, and the call that ends it. `it` is the object, and
/// `-> path` is where a call leaves it. A recipe that starts with `= other` is that object, changed.
#[rustfmt::skip]
pub const RECIPES: &[(&str, &str, &str)] = &[
    ("adapter", "urAdapterGet(NumEntries = 1) -> phAdapters[0]", "urAdapterRelease()"),
    ("platform", "urPlatformGet(NumEntries = 1) -> phPlatforms[0]", ""),
    ("device", "urDeviceGet(NumEntries = 1, phDevices[0] = 0) -> phDevices[0]", ""),
    ("peer", "urDeviceGet(NumEntries = 2) -> phDevices[1]", ""),
    ("device_with_access", "= device; urUsmP2PEnablePeerAccessExp()", "urUsmP2PDisablePeerAccessExp()"),
    ("context", "urContextCreate() -> phContext[0]", "urContextRelease()"),
    ("queue", "urQueueCreate(pProperties = present, pProperties->flags = UR_QUEUE_FLAG_PROFILING_ENABLE) -> phQueue[0]", "urQueueRelease()"),
    ("event", "urEnqueueEventsWait(phEventWaitList[0] = 0) -> phEvent[0]", "urEventRelease()"),

    ("source", "urProgramCreateWithIL() -> phProgram[0]", "urProgramRelease(hProgram = it)"),
    ("compiled", "urProgramCreateWithIL() -> phProgram[0]; urProgramCompile(hProgram = it)", "urProgramRelease(hProgram = it)"),
    ("program", "urProgramCreateWithIL() -> phProgram[0]; urProgramBuild(hProgram = it)", "urProgramRelease()"),
    ("binary_size", "urProgramGetInfo(propName = UR_PROGRAM_INFO_BINARY_SIZES) -> pPropValue[0]", ""),
    ("binary", "= room_for_binary; urProgramGetInfo(propName = UR_PROGRAM_INFO_BINARIES, pPropValue[0] = it)", ""),
    ("kernel", "urKernelCreate() -> phKernel[0]", "urKernelRelease()"),
    ("other_kernel", "urKernelCreate() -> phKernel[0]", "urKernelRelease(hKernel = it)"),
    ("unary_kernel", "urKernelCreate(pKernelName = \"read_total\") -> phKernel[0]", "urKernelRelease(hKernel = it)"),

    ("buffer", "urMemBufferCreate() -> phBuffer[0]", "urMemRelease()"),
    ("other_buffer", "urMemBufferCreate() -> phBuffer[0]", "urMemRelease(hMem = it)"),
    ("mapping", "urEnqueueMemBufferMap() -> ppRetMap[0]", "urEnqueueMemUnmap()"),
    ("memory", "urUSMHostAlloc(pool = 0, size = 4096) -> ppMem[0]", "urUSMFree()"),
    ("other_memory", "urUSMHostAlloc(pool = 0, size = 4096) -> ppMem[0]", "urUSMFree(pMem = it)"),
    ("device_memory", "urUSMDeviceAlloc(pool = 0) -> ppMem[0]", "urUSMFree(pMem = it)"),
    ("pool", "urUSMPoolCreateExp() -> pPool[0]", "urUSMPoolDestroyExp()"),
    ("registered_pages", "= pages; urUSMHostAllocRegisterExp()", "urUSMHostAllocUnregisterExp()"),
    ("imported_pages", "= pages; urUSMImportExp()", "urUSMReleaseExp()"),
    ("exportable", "urMemoryExportAllocExportableMemoryExp() -> ppMem[0]", "urMemoryExportFreeExportableMemoryExp()"),
    ("physical", "urPhysicalMemCreate() -> phPhysicalMem[0]", "urPhysicalMemRelease()"),
    ("range", "urVirtualMemReserve() -> ppStart[0]", "urVirtualMemFree()"),
    ("mapped_range", "= range; urVirtualMemMap()", "urVirtualMemUnmap()"),

    ("memory_ticket", "urIPCGetMemHandleExp() -> ppIPCMemHandleData[0]", "urIPCPutMemHandleExp()"),
    ("memory_ticket_size", "= memory_ticket: pIPCMemHandleDataSizeRet[0]", ""),
    ("opened_memory", "urIPCOpenMemHandleExp() -> ppMem[0]", "urIPCCloseMemHandleExp()"),
    ("shared_physical", "urPhysicalMemCreate(pProperties = present, pProperties->flags = UR_PHYSICAL_MEM_FLAG_ENABLE_IPC) -> phPhysicalMem[0]", "urPhysicalMemRelease(hPhysicalMem = it)"),
    ("physical_ticket", "urIPCGetPhysMemHandleExp() -> ppIPCPhysMemHandleData[0]", "urIPCPutPhysMemHandleExp()"),
    ("physical_ticket_size", "= physical_ticket: pIPCPhysMemHandleDataSizeRet[0]", ""),
    ("opened_physical", "urIPCOpenPhysMemHandleExp() -> phPhysMem[0]", "urIPCClosePhysMemHandleExp()"),
    ("shared_event", "urEventCreateExp(pEventDesc->flags = UR_EXP_EVENT_FLAG_IPC_EXP) -> phEvent[0]; \
        urEnqueueEventsWaitWithBarrierExt(phEvent = present, phEvent[0] = it)", "urEventRelease(hEvent = it)"),
    ("event_ticket", "urIPCGetEventHandleExp() -> ppIPCEventHandleData[0]", "urIPCPutEventHandleExp()"),
    ("event_ticket_size", "= event_ticket: pIPCEventHandleDataSizeRet[0]", ""),
    ("opened_event", "urIPCOpenEventHandleExp() -> phEvent[0]", "urEventRelease(hEvent = it)"),

    ("image", "urMemImageCreate() -> phMem[0]", "urMemRelease(hMem = it)"),
    ("other_image", "urMemImageCreate() -> phMem[0]", "urMemRelease(hMem = it)"),
    ("sampler", "urSamplerCreate() -> phSampler[0]", "urSamplerRelease()"),
    ("image_memory", "urBindlessImagesImageAllocateExp() -> phImageMem[0]", "urBindlessImagesImageFreeExp()"),
    ("unsampled_handle", "urBindlessImagesUnsampledImageCreateExp() -> phImage[0]", "urBindlessImagesUnsampledImageHandleDestroyExp()"),
    ("sampled_handle", "urBindlessImagesSampledImageCreateExp() -> phImage[0]", "urBindlessImagesSampledImageHandleDestroyExp()"),
    ("external_memory", "urBindlessImagesImportExternalMemoryExp() -> phExternalMem[0]", "urBindlessImagesReleaseExternalMemoryExp()"),
    ("mapped_file", "urBindlessImagesMapExternalLinearMemoryExp() -> ppRetMem[0]", "urBindlessImagesFreeMappedLinearMemoryExp()"),
    ("semaphore", "urBindlessImagesImportExternalSemaphoreExp() -> phExternalSemaphore[0]", "urBindlessImagesReleaseExternalSemaphoreExp()"),

    ("commands", "urCommandBufferCreateExp(pCommandBufferDesc->isUpdatable = 1) -> phCommandBuffer[0]", "urCommandBufferReleaseExp()"),
    ("command", "urCommandBufferAppendKernelLaunchExp() -> phCommand[0]", ""),
    ("fill_command", "urCommandBufferAppendUSMFillExp() -> phCommand[0]", ""),
    ("other_commands", "urCommandBufferCreateExp(pCommandBufferDesc->isUpdatable = 1) -> phCommandBuffer[0]", "urCommandBufferReleaseExp(hCommandBuffer = it)"),
    ("foreign_command", "urCommandBufferAppendKernelLaunchExp(hCommandBuffer = other_commands) -> phCommand[0]", ""),
    ("finalized_commands", "= commands; command; fill_command; urCommandBufferFinalizeExp()", ""),
    ("command_with_events", "urCommandBufferAppendUSMFillExp(numEventsInWaitList = 1, phEventWaitList = present, phEvent = present) \
        -> phCommand[0]; command_event; urCommandBufferFinalizeExp()", ""),
    ("command_event", "= command_with_events: phEvent[0]", "urEventRelease(hEvent = it)"),
    ("graph", "urGraphCreateExp() -> phGraph[0]", "urGraphDestroyExp()"),
    ("capturing_queue", "= queue; event; urQueueBeginCaptureIntoGraphExp()", ""),
    ("captured_graph", "urQueueEndGraphCaptureExp() -> phGraph[0]", ""),
    ("executable_graph", "urGraphInstantiateGraphExp() -> phExecGraph[0]", "urGraphExecutableGraphDestroyExp()"),

    ("native_platform", "urPlatformGetNativeHandle() -> phNativePlatform[0]", ""),
    ("native_device", "urDeviceGetNativeHandle() -> phNativeDevice[0]", ""),
    ("native_context", "urContextGetNativeHandle() -> phNativeContext[0]", ""),
    ("native_queue", "urQueueGetNativeHandle() -> phNativeQueue[0]", ""),
    ("native_event", "urEventGetNativeHandle() -> phNativeEvent[0]", ""),
    ("native_program", "urProgramGetNativeHandle() -> phNativeProgram[0]", ""),
    ("native_kernel", "urKernelGetNativeHandle() -> phNativeKernel[0]", ""),
    ("native_buffer", "urMemGetNativeHandle() -> phNativeMem[0]", ""),
    ("native_image", "urMemGetNativeHandle(hMem = image) -> phNativeMem[0]", ""),
];
