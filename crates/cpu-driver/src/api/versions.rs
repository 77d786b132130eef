//! How long each dispatch table was in earlier versions of Level Zero, which its headers do not say.

use level_zero_sys::ze_api_version_t;

/// The first function that each minor version added to the end of an existing table.
const ADDITIONS: &[(&str, u32)] = &[
    ("zeInitDrivers", 10),
    ("zeDriverGetExtensionFunctionAddress", 1),
    ("zeDriverGetLastErrorDescription", 6),
    ("zeDriverRTASFormatCompatibilityCheckExt", 13),
    ("zeDriverGetDefaultContext", 14),
    ("zeDeviceGetGlobalTimestamps", 1),
    ("zeDeviceReserveCacheExt", 2),
    ("zeDevicePciGetPropertiesExt", 3),
    ("zeDeviceGetRootDevice", 7),
    ("zeDeviceImportExternalSemaphoreExt", 12),
    ("zeDeviceGetVectorWidthPropertiesExt", 13),
    ("zeDeviceSynchronize", 14),
    ("zeDeviceGetAggregatedCopyOffloadIncrementValue", 15),
    ("zeDeviceGetRuntimeRequirements", 16),
    ("zeDeviceGetCounterBasedEventMaxValue", 17),
    ("zeContextCreateEx", 1),
    ("zeCommandQueueGetOrdinal", 9),
    ("zeCommandQueueGetFlags", 17),
    ("zeCommandListAppendImageCopyToMemoryExt", 3),
    ("zeCommandListHostSynchronize", 6),
    ("zeCommandListGetDeviceHandle", 9),
    ("zeCommandListAppendSignalExternalSemaphoreExt", 12),
    ("zeCommandListAppendLaunchKernelWithParameters", 14),
    ("zeCommandListAppendMemoryCopyWithParameters", 16),
    ("zeCommandListGetFlags", 17),
    ("zeCommandListGetNextCommandIdWithKernelsExp", 10),
    ("zeCommandListIsMutableExp", 17),
    ("zeImageGetAllocPropertiesExt", 3),
    ("zeImageViewCreateExt", 5),
    ("zeImageGetDeviceOffsetExp", 9),
    ("zeMemFreeExt", 3),
    ("zeMemPutIpcHandle", 6),
    ("zeMemGetPitchFor2dImage", 9),
    ("zeMemGetIpcHandleWithProperties", 15),
    ("zeMemSetAtomicAccessAttributeExp", 7),
    ("zeEventPoolPutIpcHandle", 6),
    ("zeEventPoolGetContextHandle", 9),
    ("zeEventQueryKernelTimestampsExt", 6),
    ("zeEventGetEventPool", 9),
    ("zeEventCounterBasedCreate", 15),
    ("zeEventGetCounterBasedFlags", 17),
    ("zeModuleInspectLinkageExt", 3),
    ("zeKernelSchedulingHintExp", 2),
    ("zeKernelGetBinaryExp", 11),
    ("zeKernelGetAllocationPropertiesExp", 14),
    ("zePhysicalMemGetProperties", 15),
    ("zesDeviceEccAvailable", 4),
    ("zesDeviceGet", 5),
    ("zesDeviceResetExt", 7),
    ("zesDevicePciLinkSpeedUpdateExt", 15),
    ("zesDeviceEnumEnabledVFExp", 10),
    ("zesDriverEventListenEx", 1),
    ("zesDriverGet", 5),
    ("zesDriverGetExtensionProperties", 8),
    ("zesPowerGetUsage", 16),
    ("zesEngineGetActivityExt", 7),
    ("zesFirmwareGetFlashProgress", 8),
    ("zesFirmwareGetConsoleLogs", 9),
    ("zesFabricPortGetFabricErrorCounters", 7),
    ("zesRasGetSupportedCategoriesExp", 16),
    ("zesVFManagementGetVFCapabilitiesExp", 10),
    ("zesVFManagementGetVFCapabilitiesExp2", 12),
];

/// How many of a table's `functions` a caller of `version` has room for.
pub fn slots_in(version: ze_api_version_t, functions: &[&str]) -> usize {
    let minor = version.0 & 0xffff;
    let is_later = |function| {
        ADDITIONS
            .iter()
            .any(|&(name, added)| name == function && added > minor)
    };
    functions
        .iter()
        .take_while(|&&function| !is_later(function))
        .count()
}
