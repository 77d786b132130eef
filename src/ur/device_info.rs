//! Device queries. Each value has the type that `ur_api.h` gives for its query.

use ferroze_runtime::ze::Properties;
use ferroze_runtime::ze::sys::*;
use ur_sys::*;

use super::{Device, EXTENSIONS, PLATFORMS, VENDOR, device_state, partition, translate_flags};
use crate::abi::{Answered, Info, Ref, Result};

pub fn urDeviceGetInfo(
    device: Ref<Device>,
    property: ur_device_info_t,
    info: Info,
) -> Result<Answered> {
    let properties = device.inner.properties();
    if let Some(flag) = capability(&device, property) {
        info.value(flag)
    } else if let Some(number) = number(&device, property) {
        info.optional::<u32>(number)
    } else if let Some(size) = size(properties, property) {
        info.value::<u64>(size)
    } else if let Some(answer) = super::image::image_query(properties, property) {
        answer.write(info)
    } else if let Some(flags) = flags(&device, property) {
        info.value::<u32>(flags)
    } else if let Some(text) = text(&device, property) {
        info.text(text.ok_or(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION)?)
    } else {
        structured(&device, property, info)
    }
}

fn has_bfloat16(device: &Device) -> bool {
    // Ponte Vecchio has the conversions, and its older drivers do not say so.
    let id = device.inner.properties().core.deviceId;
    device
        .inner
        .platform
        .driver
        .has_extension(ZE_BFLOAT16_CONVERSIONS_EXT_NAME)
        || id & 0xff0 == 0xbd0
        || id & 0xfff == 0x201
}

/// The yes-or-no queries. A feature is advertised exactly when its entry points work.
fn capability(device: &Device, property: ur_device_info_t) -> Option<bool> {
    let properties = device.inner.properties();
    Some(match property {
        UR_DEVICE_INFO_HOST_UNIFIED_MEMORY | UR_DEVICE_INFO_IS_INTEGRATED_GPU => {
            properties.is_integrated()
        }
        UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT => {
            properties.core.flags & ZE_DEVICE_PROPERTY_FLAG_ECC != 0
        }
        UR_DEVICE_INFO_ATOMIC_64 => {
            properties.module.flags & ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS != 0
        }
        UR_DEVICE_INFO_ESIMD_SUPPORT => properties.core.vendorId == 0x8086,
        UR_DEVICE_INFO_BFLOAT16 | UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE => {
            has_bfloat16(device)
        }
        UR_DEVICE_INFO_CLOCK_SUB_GROUP_SUPPORT_EXP => {
            device.inner.platform.driver.is_at_least([1, 6, 34666])
        }

        UR_DEVICE_INFO_AVAILABLE
        | UR_DEVICE_INFO_COMPILER_AVAILABLE
        | UR_DEVICE_INFO_LINKER_AVAILABLE
        | UR_DEVICE_INFO_ENDIAN_LITTLE
        | UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC
        | UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT
        | UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS
        | UR_DEVICE_INFO_USE_NATIVE_ASSERT
        | UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP
        | UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP
        | UR_DEVICE_INFO_DYNAMIC_LINK_SUPPORT_EXP
        | UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP => true,

        // Level Zero has none of these.
        UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS
        | UR_DEVICE_INFO_BUILD_ON_SUBDEVICE
        | UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS
        | UR_DEVICE_INFO_ASYNC_BARRIER
        | UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT
        | UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT
        | UR_DEVICE_INFO_CLOCK_WORK_GROUP_SUPPORT_EXP
        | UR_DEVICE_INFO_CLOCK_DEVICE_SUPPORT_EXP => false,

        UR_DEVICE_INFO_USM_POOL_SUPPORT
        | UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP
        | UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP => true,
        UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT => device.inner.has_virtual_memory(),
        UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP => device.inner.shares_memory_between_processes(),
        UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP => device.inner.shares_physical_memory(),
        UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP => device.inner.registers_host_memory(),
        UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP => {
            device.inner.exports(super::FILE_KINDS)
        }

        UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP => false,
        UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP => device.inner.shares_events(),

        UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP
        | UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP
        | UR_DEVICE_INFO_GRAPH_RECORD_AND_REPLAY_SUPPORT_EXP => {
            device.inner.platform.driver.capabilities.append_lists
        }

        UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP
        | UR_DEVICE_INFO_ENQUEUE_HOST_TASK_SUPPORT_EXP
        | UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP
        | UR_DEVICE_INFO_REUSABLE_EVENTS_SUPPORT_EXP
        | UR_DEVICE_INFO_PER_EVENT_PROFILING_SUPPORT_EXP
        | UR_DEVICE_INFO_DEVICE_WAIT_SUPPORT_EXP => true,

        _ => return None,
    })
}

/// The 32-bit queries. The inner `None` is a property that this driver does not give.
fn number(device: &Device, property: ur_device_info_t) -> Option<Option<u32>> {
    let properties @ Properties {
        core,
        compute,
        memories,
        xe,
        ..
    } = device.inner.properties();
    let xe_cores = core.numSlices * core.numSubslicesPerSlice;
    let smallest_sub_group = compute
        .subGroupSizes
        .iter()
        .take(compute.numSubGroupSizes as usize)
        .min();
    Some(Some(match property {
        UR_DEVICE_INFO_VENDOR_ID => core.vendorId,
        UR_DEVICE_INFO_DEVICE_ID => core.deviceId,
        UR_DEVICE_INFO_IP_VERSION => properties.ip_version.unwrap_or(0),
        UR_DEVICE_INFO_REFERENCE_COUNT => device.retains.get() + 1,
        UR_DEVICE_INFO_MAX_COMPUTE_UNITS => device.inner.compute_units(),
        UR_DEVICE_INFO_NUM_COMPUTE_UNITS => xe_cores,
        UR_DEVICE_INFO_GPU_EU_COUNT => properties
            .eu_count
            .unwrap_or(xe_cores * core.numEUsPerSubslice),
        UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH => core.physicalEUSimdWidth,
        UR_DEVICE_INFO_GPU_EU_SLICES => core.numSlices,
        UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE => core.numEUsPerSubslice,
        UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE => core.numSubslicesPerSlice,
        UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU => core.numThreadsPerEU,
        UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY => core.coreClockRate,
        UR_DEVICE_INFO_MEMORY_CLOCK_RATE => memories
            .iter()
            .map(|(memory, _)| memory.maxClockRate)
            .min()
            .unwrap_or(0),
        UR_DEVICE_INFO_MEMORY_BUS_WIDTH => memories
            .iter()
            .map(|(memory, _)| memory.maxBusWidth)
            .min()
            .unwrap_or(0),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE => properties.cache_line_size.unwrap_or(64) as u32,
        UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS => {
            compute.maxTotalGroupSize / smallest_sub_group.map_or(1, |&size| size.max(1))
        }
        UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES => properties.compute_group.numQueues,
        UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES => device.inner.sub_devices().count() as u32,
        UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS => 3,
        UR_DEVICE_INFO_ADDRESS_BITS | UR_DEVICE_INFO_MAX_CONSTANT_ARGS => 64,
        // In bits: a sub-buffer may start at any byte.
        UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN => 8,
        UR_DEVICE_INFO_NODE_MASK => return Some(properties.luid.map(|luid| luid.nodeMask)),
        UR_DEVICE_INFO_XE_STACK_COUNT => return Some(xe.map(|xe| xe.numXeStacks)),
        UR_DEVICE_INFO_XE_REGIONS_PER_STACK => return Some(xe.map(|xe| xe.numXeRegionsPerStack)),
        UR_DEVICE_INFO_XE_CLUSTERS_PER_REGION => {
            return Some(xe.map(|xe| xe.numXeClustersPerRegion));
        }
        UR_DEVICE_INFO_XE_CORES_PER_CLUSTER => return Some(xe.map(|xe| xe.numXeCorePerCluster)),
        UR_DEVICE_INFO_EUS_PER_XE_CORE => {
            return Some(xe.map(|xe| xe.numExecutionEnginesPerXeCore));
        }
        UR_DEVICE_INFO_MAX_LANES_PER_HW_THREAD => {
            return Some(xe.map(|xe| xe.maxNumLanesPerHwThread));
        }
        UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP => return Some(None),
        _ => vector_width(properties, property)?,
    }))
}

/// A driver that does not tell gets the widths of Intel's OpenCL driver for the same GPUs.
fn vector_width(properties: &Properties, property: ur_device_info_t) -> Option<u32> {
    let width = |usual, told: fn(ze_device_vector_width_properties_ext_t) -> u32| {
        properties.vector_widths.map_or(usual, told)
    };
    let has = |flag| u32::from(properties.module.flags & flag != 0);
    Some(match property {
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR => width(16, |told| told.native_vector_width_char),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT => width(8, |told| told.native_vector_width_short),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT => width(4, |told| told.native_vector_width_int),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG | UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG_LONG => {
            width(1, |told| told.native_vector_width_long)
        }
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT => width(1, |told| told.native_vector_width_float),
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF => {
            has(ZE_DEVICE_MODULE_FLAG_FP16) * width(8, |told| told.native_vector_width_half)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR => {
            width(16, |told| told.preferred_vector_width_char)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT => {
            width(8, |told| told.preferred_vector_width_short)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT => {
            width(4, |told| told.preferred_vector_width_int)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG_LONG => {
            width(1, |told| told.preferred_vector_width_long)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT => {
            width(1, |told| told.preferred_vector_width_float)
        }
        UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF => {
            has(ZE_DEVICE_MODULE_FLAG_FP16) * width(8, |told| told.preferred_vector_width_half)
        }
        UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE
        | UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE => has(ZE_DEVICE_MODULE_FLAG_FP64),
        _ => return None,
    })
}

/// The `size_t` and 64-bit queries.
fn size(properties: &Properties, property: ur_device_info_t) -> Option<u64> {
    let Properties {
        core,
        compute,
        module,
        memories,
        ..
    } = properties;
    Some(match property {
        UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE => compute.maxTotalGroupSize.into(),
        UR_DEVICE_INFO_MAX_WORK_GROUPS => (u64::from(compute.maxGroupCountX)
            * u64::from(compute.maxGroupCountY))
        .saturating_mul(compute.maxGroupCountZ.into()),
        UR_DEVICE_INFO_GLOBAL_MEM_SIZE => properties.memory_size(),
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE => properties.cache_size as u64,
        UR_DEVICE_INFO_LOCAL_MEM_SIZE => compute.maxSharedLocalMemory.into(),
        UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE => properties.images.limits.maxImageBufferSize,
        UR_DEVICE_INFO_MAX_PARAMETER_SIZE => module.maxArgumentsSize.into(),
        UR_DEVICE_INFO_PRINTF_BUFFER_SIZE => module.printfBufferSize.into(),
        UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION => {
            (1_000_000_000 / core.timerResolution.max(1)).max(1)
        }
        UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH => {
            let rates = memories
                .iter()
                .map(|(_, memory)| memory)
                .filter(|memory| memory.bandwidthUnit == ZE_BANDWIDTH_UNIT_BYTES_PER_NANOSEC);
            u64::from(
                rates
                    .map(|memory| memory.readBandwidth.max(memory.writeBandwidth))
                    .max()
                    .unwrap_or(0),
            ) * 1_000_000_000
        }
        _ => return None,
    })
}

const FLOAT_FLAGS: &[(u32, u32)] = &[
    (
        ZE_DEVICE_FP_FLAG_DENORM,
        UR_DEVICE_FP_CAPABILITY_FLAG_DENORM,
    ),
    (
        ZE_DEVICE_FP_FLAG_INF_NAN,
        UR_DEVICE_FP_CAPABILITY_FLAG_INF_NAN,
    ),
    (
        ZE_DEVICE_FP_FLAG_ROUND_TO_NEAREST,
        UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST,
    ),
    (
        ZE_DEVICE_FP_FLAG_ROUND_TO_ZERO,
        UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_ZERO,
    ),
    (
        ZE_DEVICE_FP_FLAG_ROUND_TO_INF,
        UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_INF,
    ),
    (ZE_DEVICE_FP_FLAG_FMA, UR_DEVICE_FP_CAPABILITY_FLAG_FMA),
    (
        ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT,
        UR_DEVICE_FP_CAPABILITY_FLAG_CORRECTLY_ROUNDED_DIVIDE_SQRT,
    ),
];
const ACCESS_FLAGS: &[(u32, u32)] = &[
    (
        ZE_MEMORY_ACCESS_CAP_FLAG_RW,
        UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ACCESS,
    ),
    (
        ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC,
        UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_ACCESS,
    ),
    (
        ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT,
        UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_CONCURRENT_ACCESS,
    ),
    (
        ZE_MEMORY_ACCESS_CAP_FLAG_CONCURRENT_ATOMIC,
        UR_DEVICE_USM_ACCESS_CAPABILITY_FLAG_ATOMIC_CONCURRENT_ACCESS,
    ),
];
const BLOCK_ARRAY_FLAGS: &[(u32, u32)] = &[
    (
        ZE_INTEL_DEVICE_EXP_FLAG_2D_BLOCK_LOAD,
        UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_LOAD,
    ),
    (
        ZE_INTEL_DEVICE_EXP_FLAG_2D_BLOCK_STORE,
        UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAG_STORE,
    ),
];

/// The queries that give flags or an enumeration.
fn flags(device: &Device, property: ur_device_info_t) -> Option<u32> {
    let Properties {
        module,
        access,
        block_array,
        ..
    } = device.inner.properties();
    Some(match property {
        UR_DEVICE_INFO_TYPE => UR_DEVICE_TYPE_GPU.0,
        UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE => UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE.0,
        UR_DEVICE_INFO_LOCAL_MEM_TYPE => UR_DEVICE_LOCAL_MEM_TYPE_LOCAL.0,
        UR_DEVICE_INFO_HALF_FP_CONFIG => translate_flags(module.fp16flags, FLOAT_FLAGS),
        UR_DEVICE_INFO_SINGLE_FP_CONFIG => translate_flags(module.fp32flags, FLOAT_FLAGS),
        UR_DEVICE_INFO_DOUBLE_FP_CONFIG => translate_flags(module.fp64flags, FLOAT_FLAGS),
        UR_DEVICE_INFO_USM_HOST_SUPPORT => {
            translate_flags(access.hostAllocCapabilities, ACCESS_FLAGS)
        }
        UR_DEVICE_INFO_USM_DEVICE_SUPPORT => {
            translate_flags(access.deviceAllocCapabilities, ACCESS_FLAGS)
        }
        UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT => {
            translate_flags(access.sharedSingleDeviceAllocCapabilities, ACCESS_FLAGS)
        }
        UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT => {
            translate_flags(access.sharedCrossDeviceAllocCapabilities, ACCESS_FLAGS)
        }
        UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT => {
            translate_flags(access.sharedSystemAllocCapabilities, ACCESS_FLAGS)
        }
        UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP => {
            translate_flags(block_array.unwrap_or(0), BLOCK_ARRAY_FLAGS)
        }
        UR_DEVICE_INFO_QUEUE_PROPERTIES | UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES => {
            UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE
                | UR_QUEUE_FLAG_PROFILING_ENABLE
                | UR_QUEUE_FLAG_PRIORITY_LOW
                | UR_QUEUE_FLAG_PRIORITY_HIGH
                | UR_QUEUE_FLAG_SUBMISSION_BATCHED
                | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE
        }
        UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES => 0,
        UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP
            if !device.inner.platform.driver.capabilities.append_lists =>
        {
            0
        }
        // Every part of a launch, and a command's events.
        UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP => {
            !UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAGS_MASK
        }
        UR_DEVICE_INFO_EXECUTION_CAPABILITIES => UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL,
        UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES => UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE,
        UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN => partition::DOMAINS,
        // Every order and every scope.
        UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES
        | UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES => !UR_MEMORY_ORDER_CAPABILITY_FLAGS_MASK,
        UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES
        | UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES => !UR_MEMORY_SCOPE_CAPABILITY_FLAGS_MASK,
        _ => return None,
    })
}

/// The string queries. The inner `None` is a property that this driver does not give.
fn text(device: &Device, property: ur_device_info_t) -> Option<Option<String>> {
    let properties = device.inner.properties();
    let (ip, spirv) = (
        properties.ip_version.unwrap_or(0),
        properties.module.spirvVersionSupported,
    );
    Some(Some(match property {
        UR_DEVICE_INFO_NAME => properties.name.clone(),
        UR_DEVICE_INFO_VENDOR => VENDOR.into(),
        UR_DEVICE_INFO_PROFILE => "FULL_PROFILE".into(),
        UR_DEVICE_INFO_BUILT_IN_KERNELS => String::new(),
        UR_DEVICE_INFO_DRIVER_VERSION | UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION => {
            device.inner.platform.driver.version.clone()
        }
        // Architecture, release and revision.
        UR_DEVICE_INFO_VERSION => format!("{}.{}.{}", ip >> 22, (ip >> 14) & 0xff, ip & 0x3f),
        UR_DEVICE_INFO_IL_VERSION => format!("SPIR-V_{}.{}", spirv >> 16, spirv & 0xffff),
        UR_DEVICE_INFO_PCI_ADDRESS => {
            return Some(properties.pci_address.map(|at| {
                format!(
                    "{:04x}:{:02x}:{:02x}.{:x}",
                    at.domain, at.bus, at.device, at.function
                )
            }));
        }
        UR_DEVICE_INFO_EXTENSIONS => {
            let has = |flag| properties.module.flags & flag != 0;
            let extensions = [
                (true, EXTENSIONS),
                (has(ZE_DEVICE_MODULE_FLAG_FP16), "cl_khr_fp16"),
                (has(ZE_DEVICE_MODULE_FLAG_FP64), "cl_khr_fp64"),
                (
                    has(ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS),
                    "cl_khr_int64_base_atomics cl_khr_int64_extended_atomics",
                ),
                (properties.images.any(), "cl_khr_3d_image_writes"),
                (has_bfloat16(device), "cl_intel_bfloat16_conversions"),
                // Older SYCL runtimes look here for what newer ones ask by query.
                (true, "ur_exp_multi_device_compile"),
            ];
            extensions
                .iter()
                .filter(|(present, _)| *present)
                .map(|(_, names)| *names)
                .collect::<Vec<_>>()
                .join(" ")
        }
        _ => return None,
    }))
}

/// The queries that give handles or lists.
fn structured(device: &Device, property: ur_device_info_t, info: Info) -> Result<Answered> {
    let properties @ Properties { compute, .. } = device.inner.properties();
    match property {
        UR_DEVICE_INFO_PLATFORM => info.optional(
            PLATFORMS
                .iter()
                .find(|platform| std::ptr::eq(platform.inner, device.inner.platform))
                .map(|platform| platform.raw()),
        ),
        UR_DEVICE_INFO_PARENT_DEVICE => info.value(Device::handle(device.inner.parent)),
        UR_DEVICE_INFO_COMPOSITE_DEVICE => info.value(Device::handle(device.inner.composite)),
        UR_DEVICE_INFO_COMPONENT_DEVICES => info.list(&Device::handles(device.inner.components())),
        UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES => info.value(
            [
                compute.maxGroupSizeX,
                compute.maxGroupSizeY,
                compute.maxGroupSizeZ,
            ]
            .map(u64::from),
        ),
        UR_DEVICE_INFO_MAX_WORK_GROUPS_3D => info.value(
            [
                compute.maxGroupCountX,
                compute.maxGroupCountY,
                compute.maxGroupCountZ,
            ]
            .map(u64::from),
        ),
        UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL => info.list(
            &compute.subGroupSizes[..compute
                .subGroupSizes
                .len()
                .min(compute.numSubGroupSizes as usize)],
        ),
        UR_DEVICE_INFO_UUID => info.value(properties.core.uuid.id),
        UR_DEVICE_INFO_LUID => info.optional(properties.luid.map(|luid| luid.luid.id)),
        UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE => info.value(device.inner.largest_allocation() as u64),
        UR_DEVICE_INFO_SUPPORTED_PARTITIONS => {
            info.list(partition::scheme(device.inner).as_slice())
        }
        UR_DEVICE_INFO_PARTITION_TYPE => info.list(partition::origin(device.inner).as_slice()),
        _ => device_state::query(device.inner, property, info),
    }
}
