//! Device queries.

use std::ptr;

use level_zero_sys::*;

use super::chain::Tagged;
use super::convert::{Out, enumerate};
use crate::clock;
use crate::device::Device;
use crate::driver::Driver;
use crate::error::Result;
use crate::features;
use crate::handle::Ref;
use crate::hierarchy::Hierarchy;
use crate::mutable;
use crate::scheduler::SCHEDULER;
use crate::strict::output;

pub unsafe fn zeDeviceGet(
    driver: Ref<Driver>,
    count: &mut u32,
    devices: *mut ze_device_handle_t,
) -> Result {
    let listed = Hierarchy::chosen().listed(&driver.devices);
    // SAFETY: the API's contract.
    unsafe { enumerate(count, devices, &listed, write_handle) }
}

pub unsafe fn zeDeviceGetSubDevices(
    device: Ref<Device>,
    count: &mut u32,
    parts: *mut ze_device_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { enumerate(count, parts, &device.sub_devices, write_handle) }
}

fn write_handle(out: Out<ze_device_handle_t>, device: &Ref<Device>) -> Result {
    out.write(device.handle())
}

/// Null says that the device is a root itself.
pub fn zeDeviceGetRootDevice(device: Ref<Device>, out: Out<ze_device_handle_t>) -> Result {
    let root = Driver::get()?.devices[device.root].handle();
    out.write(
        if root == device.handle() || Hierarchy::chosen() == Hierarchy::Flat {
            ptr::null_mut()
        } else {
            root
        },
    )
}

pub fn zeDeviceGetProperties(device: Ref<Device>, out: Out<ze_device_properties_t>) -> Result {
    let mut properties = device.properties;
    // The older structure type asks for nanoseconds a tick, not ticks a second.
    if out.header().stype != ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2 {
        properties.timerResolution = clock::NANOSECONDS_PER_SECOND / properties.timerResolution;
    }
    out.extend_with(
        ZE_DEVICE_IP_VERSION_EXT_NAME,
        ze_device_ip_version_ext_t {
            ipVersion: device.ip_version,
            ..Default::default()
        },
    )?;
    out.extend_with(
        ZE_EU_COUNT_EXT_NAME,
        ze_eu_count_ext_t {
            numTotalEUs: properties.numSlices
                * properties.numSubslicesPerSlice
                * properties.numEUsPerSubslice,
            ..Default::default()
        },
    )?;
    let mutable = ze_mutable_command_list_exp_properties_t {
        mutableCommandFlags: mutable::OFFERED,
        ..Default::default()
    };
    out.extend_with(ZE_MUTABLE_COMMAND_LIST_EXP_NAME, mutable)?;
    let graphs = ze_record_replay_graph_ext_properties_t {
        graphFlags: ZE_RECORD_REPLAY_GRAPH_EXT_FLAG_IMMUTABLE_GRAPH,
        ..Default::default()
    };
    out.extend_with(ZE_RECORD_REPLAY_GRAPH_EXT_NAME, graphs)?;
    let usable = ze_device_usablemem_size_ext_properties_t {
        currUsableMemSize: device.budget.free(),
        ..Default::default()
    };
    out.extend_with(ZE_DEVICE_USABLEMEM_SIZE_PROPERTIES_EXT_NAME, usable)?;
    out.fill(properties)
}

pub fn zeDeviceGetComputeProperties(
    device: Ref<Device>,
    out: Out<ze_device_compute_properties_t>,
) -> Result {
    out.fill(device.compute)
}

pub fn zeDeviceGetModuleProperties(
    device: Ref<Device>,
    out: Out<ze_device_module_properties_t>,
) -> Result {
    out.extend_with(ZE_FLOAT_ATOMICS_EXT_NAME, device.float_atomics)?;
    out.fill(device.module)
}

pub fn zeDeviceGetMemoryAccessProperties(
    device: Ref<Device>,
    out: Out<ze_device_memory_access_properties_t>,
) -> Result {
    out.fill(device.memory_access)
}

pub fn zeDeviceGetExternalMemoryProperties(
    _: Ref<Device>,
    out: Out<ze_device_external_memory_properties_t>,
) -> Result {
    let files = if features::offered(features::EXTERNAL_MEMORY) {
        ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD
    } else {
        0
    };
    out.fill(ze_device_external_memory_properties_t {
        memoryAllocationImportTypes: files,
        memoryAllocationExportTypes: files,
        imageImportTypes: files,
        ..Default::default()
    })
}

pub unsafe fn zeDeviceGetCommandQueueGroupProperties(
    device: Ref<Device>,
    count: &mut u32,
    groups: *mut ze_command_queue_group_properties_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { enumerate(count, groups, &device.queue_groups, fill) }
}

pub unsafe fn zeDeviceGetMemoryProperties(
    device: Ref<Device>,
    count: &mut u32,
    memories: *mut ze_device_memory_properties_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { enumerate(count, memories, &device.memories, fill) }
}

pub unsafe fn zeDeviceGetCacheProperties(
    device: Ref<Device>,
    count: &mut u32,
    caches: *mut ze_device_cache_properties_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { enumerate(count, caches, &device.caches, fill) }
}

fn fill<T: Tagged>(out: Out<T>, properties: &T) -> Result {
    out.fill(*properties)
}

pub fn zeDeviceGetP2PProperties(
    device: Ref<Device>,
    peer: Ref<Device>,
    out: Out<ze_device_p2p_properties_t>,
) -> Result {
    let flags = ZE_DEVICE_P2P_PROPERTY_FLAG_ACCESS | ZE_DEVICE_P2P_PROPERTY_FLAG_ATOMICS;
    out.fill(ze_device_p2p_properties_t {
        flags: if device.reaches(&peer) { flags } else { 0 },
        ..Default::default()
    })
}

pub fn zeDeviceCanAccessPeer(
    device: Ref<Device>,
    peer: Ref<Device>,
    answer: Out<ze_bool_t>,
) -> Result {
    answer.write(device.reaches(&peer).into())
}

pub fn zeDeviceGetStatus(_: Ref<Device>) -> Result {
    SCHEDULER.check_health()
}

pub fn zeDeviceGetGlobalTimestamps(_: Ref<Device>, host: Out<u64>, device: Out<u64>) -> Result {
    let (nanoseconds, ticks) = clock::host_and_device();
    host.write(nanoseconds)?;
    device.write(ticks)
}

pub fn zeDeviceSynchronize(_: Ref<Device>) -> Result {
    SCHEDULER.wait_for_all().map(|()| output::release())
}
