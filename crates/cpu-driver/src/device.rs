//! A device is data: the answers to its queries, which are also the limits that calls are held to.

use std::ffi::c_char;
use std::sync::Arc;

use level_zero_sys::*;

use crate::budget::Budget;
use crate::clock;
use crate::error::{Result, ensure};
use crate::handle::{Ref, object};
use crate::opencl::Cpu;
use crate::options::{self, Profile};

// oneMKL picks kernels by vendor and architecture, and refuses what it does not know. Tiger Lake's
// are plain SPIR-V.
const INTEL: u32 = 0x8086;
const TIGER_LAKE_ID: u32 = 0x9a49;
const TIGER_LAKE_IP_VERSION: u32 = 0x0300_0000;

/// The most that an Intel GPU allows. The CPU would take more.
const MAX_GROUP_SIZE: u32 = 1024;

pub struct Device {
    pub properties: ze_device_properties_t,
    pub ip_version: u32,
    pub compute: ze_device_compute_properties_t,
    pub module: ze_device_module_properties_t,
    pub float_atomics: ze_float_atomic_ext_properties_t,
    pub queue_groups: Vec<ze_command_queue_group_properties_t>,
    pub memories: Vec<ze_device_memory_properties_t>,
    pub memory_access: ze_device_memory_access_properties_t,
    pub caches: Vec<ze_device_cache_properties_t>,
    /// OpenCL does not promise that two groups run at the same time, so this is one.
    pub max_cooperative_groups: u32,
    /// The place in the driver's list of this device, or of the one that it is part of.
    pub root: usize,
    pub sub_devices: Vec<Ref<Device>>,
    /// Shared by a device and its parts.
    pub budget: Arc<Budget>,
}

// SAFETY: the only pointers are the `pNext` fields, which stay null.
unsafe impl Send for Device {}
// SAFETY: as above, and a device never changes.
unsafe impl Sync for Device {}
object!(Device, _ze_device_handle_t, DEVICES);

impl Device {
    /// A discrete GPU with the CPU's own limits.
    pub fn discrete(cpu: &Cpu) -> Self {
        let capacity = options::get().capacity.unwrap_or(cpu.memory_size);
        let atomic = ZE_MEMORY_ACCESS_CAP_FLAG_RW | ZE_MEMORY_ACCESS_CAP_FLAG_ATOMIC;
        let float_atomics = ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_LOAD_STORE
            | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_ADD
            | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_GLOBAL_MIN_MAX
            | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_LOAD_STORE
            | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_ADD
            | ZE_DEVICE_FP_ATOMIC_EXT_FLAG_LOCAL_MIN_MAX;
        Self {
            properties: general_properties(cpu, capacity),
            ip_version: TIGER_LAKE_IP_VERSION,
            compute: compute_properties(cpu),
            module: module_properties(cpu),
            float_atomics: ze_float_atomic_ext_properties_t {
                fp32Flags: float_atomics,
                fp64Flags: float_atomics,
                ..Default::default()
            },
            queue_groups: vec![ze_command_queue_group_properties_t {
                flags: ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COMPUTE
                    | ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COPY
                    | ZE_COMMAND_QUEUE_GROUP_PROPERTY_FLAG_COOPERATIVE_KERNELS,
                maxMemoryFillPatternSize: usize::MAX,
                numQueues: 1,
                ..Default::default()
            }],
            memories: vec![ze_device_memory_properties_t {
                maxBusWidth: 64,
                totalSize: capacity,
                name: c_text("Host memory"),
                ..Default::default()
            }],
            memory_access: ze_device_memory_access_properties_t {
                hostAllocCapabilities: atomic,
                deviceAllocCapabilities: atomic,
                sharedSingleDeviceAllocCapabilities: atomic,
                ..Default::default()
            },
            caches: vec![ze_device_cache_properties_t {
                cacheSize: cpu.cache_size as usize,
                ..Default::default()
            }],
            max_cooperative_groups: 1,
            root: 0,
            sub_devices: Vec::new(),
            budget: Budget::new(capacity),
        }
    }

    /// Whether this device can use `other`'s memory.
    pub fn reaches(&self, other: &Self) -> bool {
        self.root == other.root || Profile::Peers.is_on()
    }

    pub fn queue_group(&self, ordinal: u32) -> Result<&ze_command_queue_group_properties_t> {
        ensure!(
            (ordinal as usize) < self.queue_groups.len(),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the device has no queue group {ordinal}"
        );
        Ok(&self.queue_groups[ordinal as usize])
    }
}

fn general_properties(cpu: &Cpu, capacity: u64) -> ze_device_properties_t {
    ze_device_properties_t {
        type_: ZE_DEVICE_TYPE_GPU,
        vendorId: INTEL,
        deviceId: TIGER_LAKE_ID,
        coreClockRate: cpu.megahertz,
        maxMemAllocSize: cpu.max_allocation.min(capacity),
        maxHardwareContexts: u32::from(u16::MAX),
        numThreadsPerEU: 1,
        physicalEUSimdWidth: 8,
        numEUsPerSubslice: cpu.cores,
        numSubslicesPerSlice: 1,
        numSlices: 1,
        timerResolution: clock::device().ticks_per_second,
        timestampValidBits: clock::device().valid_bits,
        kernelTimestampValidBits: clock::device().kernel_valid_bits,
        uuid: ze_device_uuid_t {
            id: *b"ferroze-cpu-dev0",
        },
        name: c_text(&format!("Ferroze CPU emulation on {}", cpu.name)),
        ..Default::default()
    }
}

fn compute_properties(cpu: &Cpu) -> ze_device_compute_properties_t {
    let group_size = cpu.max_group_size.min(MAX_GROUP_SIZE as usize) as u32;
    let mut properties = ze_device_compute_properties_t {
        maxTotalGroupSize: group_size,
        maxGroupSizeX: group_size,
        maxGroupSizeY: group_size,
        maxGroupSizeZ: group_size,
        maxGroupCountX: u32::MAX,
        maxGroupCountY: u32::MAX,
        maxGroupCountZ: u32::MAX,
        maxSharedLocalMemory: cpu.local_memory_size as u32,
        ..Default::default()
    };
    for (slot, &size) in properties
        .subGroupSizes
        .iter_mut()
        .zip(&cpu.sub_group_sizes)
    {
        *slot = size as u32;
        properties.numSubGroupSizes += 1;
    }
    properties
}

fn module_properties(cpu: &Cpu) -> ze_device_module_properties_t {
    let [fp16flags, fp32flags, fp64flags] = cpu.float_capabilities.map(float_flags);
    let if_any = |flags, flag| if flags == 0 { 0 } else { flag };
    ze_device_module_properties_t {
        spirvVersionSupported: 1 << 16 | 4,
        flags: ZE_DEVICE_MODULE_FLAG_INT64_ATOMICS
            | if_any(fp16flags, ZE_DEVICE_MODULE_FLAG_FP16)
            | if_any(fp64flags, ZE_DEVICE_MODULE_FLAG_FP64),
        fp16flags,
        fp32flags,
        fp64flags,
        maxArgumentsSize: cpu.max_arguments_size as u32,
        printfBufferSize: cpu.printf_buffer_size as u32,
        nativeKernelSupported: ze_native_kernel_uuid_t {
            id: *b"ferroze-cpu-bin1",
        },
        ..Default::default()
    }
}

fn float_flags(opencl_flags: u64) -> ze_device_fp_flags_t {
    // In the order of OpenCL's bits, where the last two change places.
    const FLAGS: [ze_device_fp_flag_t; 8] = [
        ZE_DEVICE_FP_FLAG_DENORM,
        ZE_DEVICE_FP_FLAG_INF_NAN,
        ZE_DEVICE_FP_FLAG_ROUND_TO_NEAREST,
        ZE_DEVICE_FP_FLAG_ROUND_TO_ZERO,
        ZE_DEVICE_FP_FLAG_ROUND_TO_INF,
        ZE_DEVICE_FP_FLAG_FMA,
        ZE_DEVICE_FP_FLAG_SOFT_FLOAT,
        ZE_DEVICE_FP_FLAG_ROUNDED_DIVIDE_SQRT,
    ];
    (0..FLAGS.len())
        .filter(|bit| opencl_flags >> bit & 1 == 1)
        .map(|bit| FLAGS[bit])
        .sum()
}

/// A fixed-size C string, cut short if need be.
pub fn c_text<const N: usize>(text: &(impl AsRef<[u8]> + ?Sized)) -> [c_char; N] {
    let mut array = [0; N];
    for (slot, &byte) in array[..N - 1].iter_mut().zip(text.as_ref()) {
        *slot = byte as c_char;
    }
    array
}
