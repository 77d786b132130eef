//! The driver object, made at the first `zeInit` and never destroyed, and contexts.

use std::sync::OnceLock;

use level_zero_sys::*;

use crate::device::Device;
use crate::error::{Error, Result, error};
use crate::handle::{Ref, object};
use crate::memory::Allocations;
use crate::opencl::Runtime;
use crate::options::{self, Profile};
use crate::program::Compiler;
use crate::{exit, features, profile, strict};

/// Packed as Intel's driver packs major, minor and build. Intel's adapters choose their calls by it:
/// 1.15.38921 has launches with arguments, `zeDeviceSynchronize` and the whole of graphs.
const VERSION: u32 = 1 << 24 | 15 << 16 | 38921;

/// 1.3.26000, from before any of that.
const OLD_VERSION: u32 = 1 << 24 | 3 << 16 | 26000;

pub const EXTENSIONS: &[(&[u8], u32)] = &[
    // Unlike the Tiger Lake that it poses as, the device has no cache that an event must flush.
    (b"FERROZE_coherent_counter_events\0", 1 << 16),
    (
        ZE_MUTABLE_COMMAND_LIST_EXP_NAME,
        ZE_MUTABLE_COMMAND_LIST_EXP_VERSION_1_1.0,
    ),
    (
        ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_NAME,
        ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_VERSION_1_0.0,
    ),
    (
        ZE_DEVICE_IP_VERSION_EXT_NAME,
        ZE_DEVICE_IP_VERSION_VERSION_1_0.0,
    ),
    (
        ZE_DRIVER_DDI_HANDLES_EXT_NAME,
        ZE_DRIVER_DDI_HANDLES_EXT_VERSION_1_1.0,
    ),
    (
        ZE_BINDLESS_IMAGE_EXP_NAME,
        ZE_BINDLESS_IMAGE_EXP_VERSION_1_0.0,
    ),
    (ZE_IMAGE_VIEW_EXT_NAME, ZE_IMAGE_VIEW_EXT_VERSION_1_0.0),
    (ZE_IMAGE_COPY_EXT_NAME, ZE_IMAGE_COPY_EXT_VERSION_1_0.0),
    (
        ZE_EXTERNAL_SEMAPHORES_EXTENSION_NAME,
        ZE_EXTERNAL_SEMAPHORE_EXT_VERSION_1_0.0,
    ),
    (
        ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME,
        ZE_EXTERNAL_MEMMAP_SYSMEM_EXT_VERSION_1_0.0,
    ),
    (ZE_EU_COUNT_EXT_NAME, ZE_EU_COUNT_EXT_VERSION_1_0.0),
    (
        ZE_EVENT_POOL_COUNTER_BASED_EXP_NAME,
        ZE_EVENT_POOL_COUNTER_BASED_EXP_VERSION_1_0.0,
    ),
    (
        ZE_FLOAT_ATOMICS_EXT_NAME,
        ZE_FLOAT_ATOMICS_EXT_VERSION_1_0.0,
    ),
    (
        ZE_GLOBAL_OFFSET_EXP_NAME,
        ZE_GLOBAL_OFFSET_EXP_VERSION_1_0.0,
    ),
    (
        ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_NAME,
        ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_VERSION_1_0.0,
    ),
    (
        ZE_MEMORY_FREE_POLICIES_EXT_NAME,
        ZE_MEMORY_FREE_POLICIES_EXT_VERSION_1_0.0,
    ),
    (
        ZE_MODULE_PROGRAM_EXP_NAME,
        ZE_MODULE_PROGRAM_EXP_VERSION_1_0.0,
    ),
    (
        ZE_RECORD_REPLAY_GRAPH_EXT_NAME,
        ZE_RECORD_REPLAY_GRAPH_EXT_VERSION_1_0.0,
    ),
    (
        ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME,
        ZE_RELAXED_ALLOCATION_LIMITS_EXP_VERSION_1_0.0,
    ),
    (
        ZEX_COUNTER_BASED_EVENT_EXT_NAME,
        ZEX_COUNTER_BASED_EVENT_VERSION_1_0.0,
    ),
];

pub struct Driver {
    pub api_version: ze_api_version_t,
    pub version: u32,
    /// Names, each with its terminating zero, and versions.
    pub extensions: Vec<(&'static [u8], u32)>,
    pub devices: Vec<Ref<Device>>,
    pub allocations: Allocations,
    pub compiler: Compiler,
    pub runtime: &'static Runtime,
}
object!(Driver, _ze_driver_handle_t, DRIVERS);

impl Driver {
    /// Starts the driver on the first call. A failure is logged once and returned ever after.
    pub fn get() -> Result<&'static Ref<Self>> {
        static DRIVER: OnceLock<Result<Ref<Driver>>> = OnceLock::new();
        let started = DRIVER.get_or_init(|| {
            let settings = env_logger::Env::new().filter("FERROZE_LOG");
            // This library has its own copy of `log`, so no other logger can be in place.
            _ = env_logger::Builder::from_env(settings).try_init();
            Self::start().map(Ref::create).map_err(|failure| {
                log::error!("{}", failure.reason);
                error!(ZE_RESULT_ERROR_UNINITIALIZED, "{}", failure.reason)
            })
        });
        started.as_ref().map_err(Error::clone)
    }

    fn start() -> Result<Self> {
        options::load()?;
        let runtime = Runtime::open()?;
        let cpu = runtime.describe()?;
        exit::run_first();
        strict::ending::watch();
        log::info!(
            "running on {}, with OpenCL runtime {}",
            cpu.name,
            cpu.runtime_version
        );
        let (api_version, version) = if Profile::Old.is_on() {
            (ZE_API_VERSION_1_6, OLD_VERSION)
        } else if features::offered(features::COUNTER_BASED_EVENTS) {
            (ZE_API_VERSION_1_15, VERSION)
        } else {
            (ZE_API_VERSION_1_14, VERSION)
        };
        let mut extensions = EXTENSIONS.to_vec();
        extensions.retain(|extension| features::offered(extension.0));
        Ok(Self {
            api_version,
            version,
            extensions,
            devices: profile::devices(&cpu),
            allocations: Allocations::default(),
            compiler: Compiler::new(runtime, &cpu),
            runtime,
        })
    }
}

pub struct Context {
    pub driver: Ref<Driver>,
}
object!(Context, _ze_context_handle_t, CONTEXTS);
