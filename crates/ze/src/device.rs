//! A device and its properties.

use std::ptr::null_mut;

use level_zero_sys::*;

use crate::api::call;
use crate::structs::{Tagged, list, text, written};
use crate::{Driver, Error, ExternalSupport, ImageSupport, Result, Sensors};

pub struct Device {
    handle: usize,
    pub properties: Properties,
    /// For a compute slice, the one engine that runs all its queues.
    pub engine: Option<u32>,
}

/// What never changes. A property of an extension that the driver lacks is `None`.
pub struct Properties {
    pub name: String,
    /// `timerResolution` is in ticks a second.
    pub core: ze_device_properties_t,
    pub compute: ze_device_compute_properties_t,
    pub module: ze_device_module_properties_t,
    pub access: ze_device_memory_access_properties_t,
    pub memories: Vec<(
        ze_device_memory_properties_t,
        ze_device_memory_ext_properties_t,
    )>,
    /// The first queue group that runs kernels, and its ordinal.
    pub compute_group: ze_command_queue_group_properties_t,
    pub compute_ordinal: u32,
    pub cache_size: usize,
    pub cache_line_size: Option<usize>,
    pub images: ImageSupport,
    pub external: ExternalSupport,
    pub ip_version: Option<u32>,
    pub eu_count: Option<u32>,
    pub pci_address: Option<ze_pci_address_ext_t>,
    pub luid: Option<ze_device_luid_ext_properties_t>,
    pub xe: Option<ze_intel_xe_device_exp_properties_t>,
    pub block_array: Option<ze_intel_device_block_array_exp_flags_t>,
    /// For the widest SIMD width.
    pub vector_widths: Option<ze_device_vector_width_properties_ext_t>,
    /// Whether kernel arguments in a closed list can be changed.
    pub mutable_arguments: bool,
    /// Whether the host sees what a command wrote as soon as its counter-based event is signalled.
    /// Elsewhere only a pool's event brings a cache flush, or on Ponte Vecchio a memory fence.
    pub coherent_counter_events: bool,
    reports_free_memory: bool,
}

// SAFETY: the only pointers are the structs' `pNext` fields, which nothing reads after the query.
unsafe impl Send for Properties {}
// SAFETY: as above.
unsafe impl Sync for Properties {}

impl Device {
    pub(crate) fn describe(driver: &Driver, handle: ze_device_handle_t) -> Result<Self> {
        Ok(Self {
            handle: handle as usize,
            properties: Properties::query(driver, handle)?,
            engine: None,
        })
    }

    pub fn sub_devices(&self, driver: &Driver) -> Result<Vec<Self>> {
        // SAFETY: the output has the length asked for.
        let handles = list(null_mut(), |count, items| unsafe {
            call!(zeDeviceGetSubDevices(self.raw(), count, items))
        })?;
        handles
            .into_iter()
            .map(|handle| Self::describe(driver, handle))
            .collect()
    }

    /// The card of a tile that the driver lists as a device of its own.
    pub fn card(&self, driver: &Driver) -> Option<Self> {
        // SAFETY: the output is live.
        let card = written(null_mut(), |out| unsafe {
            call!(zeDeviceGetRootDevice(self.raw(), out))
        });
        let card = card.ok().filter(|card| !card.is_null())?;
        Self::describe(driver, card).ok()
    }

    /// A device for each compute engine, all with this one's handle. Only Ponte Vecchio gives each
    /// engine execution units of its own.
    pub fn compute_slices(&self, driver: &Driver) -> Result<Vec<Self>> {
        let engines = self.properties.compute_group.numQueues;
        if engines < 2 || !matches!(self.properties.core.deviceId & 0xff0, 0xbd0 | 0xb60) {
            return Ok(Vec::new());
        }
        let slice = |engine| {
            let mut slice = Self::describe(driver, self.raw())?;
            slice.properties.compute_group.numQueues = 1;
            slice.engine = Some(engine);
            Ok(slice)
        };
        (0..engines).map(slice).collect()
    }

    /// Searches for them on each call.
    pub fn sensors(&self) -> Option<Sensors> {
        Sensors::find(self)
    }

    /// An error if the device is lost. Intel's driver asks the kernel about each engine.
    pub fn status(&self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(zeDeviceGetStatus(self.raw())) }
    }

    /// (host nanoseconds, device ticks) at one moment.
    pub fn timestamps(&self) -> Result<(u64, u64)> {
        let (mut host, mut device) = (0, 0);
        // SAFETY: both outputs are live.
        unsafe {
            call!(zeDeviceGetGlobalTimestamps(
                self.raw(),
                &mut host,
                &mut device
            ))
        }?;
        Ok((host, device))
    }

    /// Bytes that can still be allocated, where the driver tells.
    pub fn free_memory(&self) -> Result<Option<u64>> {
        let usable = || extension::<ze_device_usablemem_size_ext_properties_t>(self.raw());
        Ok(self
            .properties
            .reports_free_memory
            .then(usable)
            .transpose()?
            .map(|usable| usable.currUsableMemSize))
    }

    pub fn native(&self) -> usize {
        self.handle
    }

    pub(crate) fn raw(&self) -> ze_device_handle_t {
        self.handle as _
    }
}

impl Properties {
    pub fn is_integrated(&self) -> bool {
        self.core.flags & ZE_DEVICE_PROPERTY_FLAG_INTEGRATED != 0
    }

    pub fn memory_size(&self) -> u64 {
        match self
            .memories
            .iter()
            .map(|(_, extended)| extended.physicalSize)
            .sum()
        {
            0 => self
                .memories
                .iter()
                .map(|(memory, _)| memory.totalSize)
                .sum(),
            physical => physical,
        }
    }

    fn query(driver: &Driver, device: ze_device_handle_t) -> Result<Self> {
        let has = |name: &[u8]| driver.has_extension(name);
        fn optional<T: Tagged>(present: bool, device: ze_device_handle_t) -> Option<T> {
            present.then(|| extension(device).ok()).flatten()
        }
        // SAFETY: each output is tagged, has the length asked for, and chains only to live structs.
        unsafe {
            let core = written(Tagged::new(), |out| {
                call!(zeDeviceGetProperties(device, out))
            })?;
            let groups: Vec<ze_command_queue_group_properties_t> =
                list(Tagged::new(), |count, items| {
                    call!(zeDeviceGetCommandQueueGroupProperties(device, count, items))
                })?;
            let ordinal = groups
                .iter()
                .position(|group| group.flags & ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE != 0)
                .ok_or(Error {
                    code: ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
                    function: "the search for a compute engine",
                })?;

            let mut line = ze_device_cache_line_size_ext_t::new();
            let mut cache = ze_device_cache_properties_t::new();
            if has(ZE_CACHELINE_SIZE_EXT_NAME) {
                cache.pNext = line.as_next();
            }
            call!(zeDeviceGetCacheProperties(device, &mut 1, &mut cache))?;

            let widths = || {
                list(Tagged::new(), |count, items| {
                    call!(zeDeviceGetVectorWidthPropertiesExt(device, count, items))
                })
                .ok()
            };
            let ip_version = optional(has(ZE_DEVICE_IP_VERSION_EXT_NAME), device)
                .map(|version: ze_device_ip_version_ext_t| version.ipVersion);
            Ok(Self {
                name: text(&core.name),
                core,
                compute: written(Tagged::new(), |out| {
                    call!(zeDeviceGetComputeProperties(device, out))
                })?,
                module: written(Tagged::new(), |out| {
                    call!(zeDeviceGetModuleProperties(device, out))
                })?,
                access: written(Tagged::new(), |out| {
                    call!(zeDeviceGetMemoryAccessProperties(device, out))
                })?,
                memories: memories(device, has(ZE_DEVICE_MEMORY_PROPERTIES_EXT_NAME))?,
                compute_group: groups[ordinal],
                compute_ordinal: ordinal as u32,
                cache_size: cache.cacheSize,
                cache_line_size: Some(line.cacheLineSize).filter(|&size| size != 0),
                images: ImageSupport::query(driver, device),
                external: ExternalSupport::query(driver, device),
                ip_version,
                coherent_counter_events: driver.capabilities.counter_events
                    && (has(COHERENT_EVENTS) || ip_version.is_some_and(has_coherent_events)),
                eu_count: optional(has(ZE_EU_COUNT_EXT_NAME), device)
                    .map(|count: ze_eu_count_ext_t| count.numTotalEUs)
                    .filter(|&count| count != 0),
                pci_address: written(Tagged::new(), |out| {
                    call!(zeDevicePciGetPropertiesExt(device, out))
                })
                .map(|pci| pci.address)
                .ok(),
                luid: optional(has(ZE_DEVICE_LUID_EXT_NAME), device),
                xe: optional(has(ZE_INTEL_XE_DEVICE_PROPERTIES_EXP_NAME), device),
                // Intel's driver fills this in without listing the extension; others leave it zero.
                block_array: optional(core.vendorId == 0x8086, device)
                    .map(|block: ze_intel_device_block_array_exp_properties_t| block.flags),
                vector_widths: has(ZE_DEVICE_VECTOR_SIZES_EXT_NAME)
                    .then(widths)
                    .flatten()
                    .and_then(|all| {
                        all.into_iter()
                            .max_by_key(|widths| widths.vector_width_size)
                    }),
                mutable_arguments: optional(has(ZE_MUTABLE_COMMAND_LIST_EXP_NAME), device)
                    .is_some_and(|found: ze_mutable_command_list_exp_properties_t| {
                        found.mutableCommandFlags & ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS
                            != 0
                    }),
                reports_free_memory: has(ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_NAME),
            })
        }
    }
}

/// The CPU driver lists this. No other driver says, so the rest goes by architecture.
const COHERENT_EVENTS: &[u8] = b"FERROZE_coherent_counter_events\0";

/// Only Battlemage, by the source of Intel's driver. A later GPU gets the safe answer.
fn has_coherent_events(ip_version: u32) -> bool {
    let (architecture, release) = (ip_version >> 22, (ip_version >> 14) & 0xff);
    matches!((architecture, release), (20, 1 | 2))
}

/// Reads a struct that extends `ze_device_properties_t`.
fn extension<T: Tagged>(device: ze_device_handle_t) -> Result<T> {
    let mut extension = T::new();
    let mut core = ze_device_properties_t {
        pNext: extension.as_next(),
        ..Tagged::new()
    };
    // SAFETY: both structs are tagged and live.
    unsafe { call!(zeDeviceGetProperties(device, &mut core)) }?;
    Ok(extension)
}

fn memories(
    device: ze_device_handle_t,
    extended: bool,
) -> Result<
    Vec<(
        ze_device_memory_properties_t,
        ze_device_memory_ext_properties_t,
    )>,
> {
    // SAFETY: the output has the length asked for.
    let query = |count, items| unsafe { call!(zeDeviceGetMemoryProperties(device, count, items)) };
    let mut memories = list(ze_device_memory_properties_t::new(), query)?;
    let mut extensions = vec![ze_device_memory_ext_properties_t::new(); memories.len()];
    if extended && !memories.is_empty() {
        for (memory, extension) in memories.iter_mut().zip(&mut extensions) {
            memory.pNext = extension.as_next();
        }
        let mut count = memories.len() as u32;
        query(&mut count, memories.as_mut_ptr())?;
    }
    Ok(memories.into_iter().zip(extensions).collect())
}
