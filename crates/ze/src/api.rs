//! The functions of the Level Zero loader, which is opened at run time.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use level_zero_sys::function;
use libloading::Library;

const LOADER: &str = "libze_loader.so.1";
const INTEL_DRIVER: &str = "libze_intel_gpu.so.1";

macro_rules! api {
    ($($name:ident)*) => {
        /// A function that an older loader lacks is `None`, and answers "unsupported".
        #[allow(non_snake_case)]
        pub(crate) struct Api {
            $(pub $name: Option<function::$name>,)*
            _library: Library,
        }

        impl Api {
            fn open(file: &OsStr) -> Result<Self, libloading::Error> {
                // SAFETY: the library's initializers have no preconditions, and each symbol is given
                // the type that the header declares for it.
                unsafe {
                    let library = Library::new(file)?;
                    Ok(Self {
                        $($name: library.get(stringify!($name).as_bytes()).ok().map(|symbol| *symbol),)*
                        _library: library,
                    })
                }
            }
        }
    };
}

api! {
    zeInit zeInitDrivers zelCheckIsLoaderInTearDown zelLoaderTranslateHandle
    zeDriverGet zeDriverGetApiVersion zeDriverGetProperties zeDriverGetExtensionProperties
    zeDriverGetExtensionFunctionAddress

    zeDeviceGet zeDeviceGetSubDevices zeDeviceGetRootDevice zeDeviceGetProperties zeDeviceGetComputeProperties
    zeDeviceGetModuleProperties zeDeviceGetCommandQueueGroupProperties zeDeviceGetMemoryProperties
    zeDeviceGetMemoryAccessProperties zeDeviceGetCacheProperties zeDeviceGetImageProperties
    zeDeviceGetVectorWidthPropertiesExt zeDevicePciGetPropertiesExt zeDeviceGetGlobalTimestamps zeDeviceGetStatus

    zesInit zesDriverGet zesDriverGetDeviceByUuidExp zesDeviceEnumMemoryModules zesMemoryGetProperties
    zesMemoryGetState zesDeviceEnumFrequencyDomains zesFrequencyGetProperties zesFrequencyGetState
    zesDeviceEnumFans zesFanGetState zesDeviceGetCardPowerDomain zesPowerGetProperties

    zeContextCreate zeContextDestroy

    zeCommandListCreate zeCommandListCreateImmediate zeCommandListDestroy zeCommandListClose zeCommandListReset
    zeCommandListHostSynchronize zeCommandListImmediateAppendCommandListsExp zeCommandListAppendBarrier
    zeCommandListAppendLaunchKernel zeCommandListAppendLaunchCooperativeKernel
    zeCommandListAppendMemoryCopy zeCommandListAppendMemoryCopyRegion zeCommandListAppendMemoryFill
    zeCommandListAppendMemoryPrefetch zeCommandListAppendMemAdvise

    zeCommandListGetNextCommandIdExp zeCommandListUpdateMutableCommandsExp

    zeCommandQueueGetOrdinal zeCommandQueueExecuteCommandLists zeCommandQueueSynchronize zeCommandQueueDestroy
    zeFenceCreate zeFenceDestroy zeFenceQueryStatus zeFenceHostSynchronize zeFenceReset

    zeGraphCreateExt zeGraphDestroyExt zeGraphIsEmptyExt zeGraphDumpContentsExt zeGraphInstantiateExt
    zeExecutableGraphDestroyExt zeCommandListBeginCaptureIntoGraphExt zeCommandListEndGraphCaptureExt
    zeCommandListAppendGraphExt zeCommandListAppendHostFunction

    zeEventPoolCreate zeEventPoolDestroy zeEventCreate zeEventCounterBasedCreate zeEventDestroy
    zeEventCounterBasedGetIpcHandle zeEventCounterBasedOpenIpcHandle zeEventCounterBasedCloseIpcHandle
    zeEventHostSignal zeEventHostReset zeEventHostSynchronize zeEventQueryStatus zeEventQueryKernelTimestamp

    zeMemAllocHost zeMemAllocDevice zeMemAllocShared zeMemFree zeMemGetAllocProperties zeMemGetAddressRange
    zeContextMakeMemoryResident zeContextEvictMemory zeDeviceCanAccessPeer zeDeviceGetP2PProperties
    zeDriverGetIpcProperties zeMemGetIpcHandle zeMemPutIpcHandle zeMemOpenIpcHandle zeMemCloseIpcHandle
    zeDeviceGetExternalMemoryProperties zePhysicalMemCreate zePhysicalMemDestroy zePhysicalMemGetProperties
    zeVirtualMemQueryPageSize zeVirtualMemReserve zeVirtualMemFree zeVirtualMemMap zeVirtualMemUnmap
    zeVirtualMemSetAccessAttribute zeVirtualMemGetAccessAttribute

    zeImageCreate zeImageViewCreateExt zeImageDestroy zeImageGetDeviceOffsetExp zeContextMakeImageResident
    zeSamplerCreate zeSamplerDestroy zeMemGetPitchFor2dImage zeCommandListAppendImageCopyRegion
    zeCommandListAppendImageCopyToMemoryExt zeCommandListAppendImageCopyFromMemoryExt
    zeDeviceImportExternalSemaphoreExt zeDeviceReleaseExternalSemaphoreExt
    zeCommandListAppendWaitExternalSemaphoreExt zeCommandListAppendSignalExternalSemaphoreExt

    zeModuleCreate zeModuleDestroy zeModuleDynamicLink zeModuleGetProperties zeModuleGetNativeBinary
    zeModuleGetKernelNames zeModuleGetGlobalPointer zeModuleGetFunctionPointer
    zeModuleBuildLogGetString zeModuleBuildLogDestroy

    zeKernelCreate zeKernelDestroy zeKernelGetName zeKernelGetProperties zeKernelGetSourceAttributes
    zeKernelSetArgumentValue zeKernelSetGroupSize zeKernelSetGlobalOffsetExp zeKernelSetIndirectAccess
    zeKernelSetCacheConfig zeKernelSuggestGroupSize zeKernelSuggestMaxCooperativeGroupCount
}

static API: OnceLock<Api> = OnceLock::new();
static PROCESS_EXITING: AtomicBool = AtomicBool::new(false);

/// Opens the loader, which then stays open for the life of the process.
pub(crate) fn load() -> Result<(), libloading::Error> {
    if API.get().is_none() {
        // A thread that loses the race has opened the same library.
        let _ = API.set(Api::open(LOADER.as_ref()).or_else(|error| open_driver().ok_or(error))?);
    }
    Ok(())
}

/// Intel's driver and ours export their functions by name, so one of them can serve with no loader.
/// It is the first that the loader would have opened.
fn open_driver() -> Option<Api> {
    let chosen = std::env::var_os("ZE_ENABLE_ALT_DRIVERS").filter(|files| !files.is_empty());
    let files = chosen.unwrap_or(INTEL_DRIVER.into());
    let file = OsStr::from_bytes(files.as_bytes().split(|&byte| byte == b',').next()?);
    log::info!("there is no {LOADER}, so {file:?} is opened directly");
    Api::open(file)
        .inspect_err(|error| log::info!("{error}"))
        .ok()
}

#[inline]
pub(crate) fn api() -> Option<&'static Api> {
    API.get()
}

/// From now on, each call first checks that the loader has not been torn down: static objects
/// release their queues and events in no set order with the driver's own destructors.
pub fn note_process_exit() {
    PROCESS_EXITING.store(true, Relaxed);
}

#[inline]
pub(crate) fn is_torn_down() -> bool {
    PROCESS_EXITING.load(Relaxed)
        // SAFETY: the function takes nothing and is made to be called during teardown.
        && api().and_then(|api| api.zelCheckIsLoaderInTearDown).is_some_and(|check| unsafe { check() })
}

/// Calls a driver function and turns its code into a `Result`. Needs an `unsafe` block.
macro_rules! call {
    ($name:ident($($argument:expr),* $(,)?)) => {{
        let code = match $crate::api::api().and_then(|api| api.$name) {
            None => level_zero_sys::ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
            Some(_) if $crate::api::is_torn_down() => level_zero_sys::ZE_RESULT_ERROR_DEVICE_LOST,
            Some(function) => function($($argument),*),
        };
        match code {
            level_zero_sys::ZE_RESULT_SUCCESS => Ok(()),
            code => Err($crate::Error { code, function: stringify!($name) }),
        }
    }};
}
pub(crate) use call;
