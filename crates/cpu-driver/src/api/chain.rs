//! Structures that start with `stype` and `pNext`, and the chains that they form.

use std::ffi::c_void;
use std::ptr::NonNull;

use level_zero_sys::*;

use super::convert::{FromC, Out};
use crate::error::{Result, ensure};
use crate::features;

/// # Safety
/// The type starts like `ze_base_properties_t`, and is the one that `STYPE` stands for.
pub unsafe trait Tagged: Copy {
    const STYPE: ze_structure_type_t;
}

macro_rules! tagged {
    ($($type:ident $stype:expr,)*) => {$(
        // SAFETY: the headers pair them so.
        unsafe impl Tagged for $type {
            const STYPE: ze_structure_type_t = $stype;
        }
    )*};
}

tagged! {
    zex_kernel_register_file_size_exp_t ze_structure_type_t(ZEX_STRUCTURE_KERNEL_REGISTER_FILE_SIZE_EXP),
    zes_freq_properties_t ze_structure_type_t(ZES_STRUCTURE_TYPE_FREQ_PROPERTIES.0),
    zes_freq_state_t ze_structure_type_t(ZES_STRUCTURE_TYPE_FREQ_STATE.0),
    zes_mem_properties_t ze_structure_type_t(ZES_STRUCTURE_TYPE_MEM_PROPERTIES.0),
    zes_mem_state_t ze_structure_type_t(ZES_STRUCTURE_TYPE_MEM_STATE.0),
    zes_power_properties_t ze_structure_type_t(ZES_STRUCTURE_TYPE_POWER_PROPERTIES.0),
    ze_command_list_append_launch_kernel_param_cooperative_desc_t ZE_STRUCTURE_TYPE_COMMAND_LIST_APPEND_PARAM_COOPERATIVE_DESC,
    ze_command_queue_group_properties_t ZE_STRUCTURE_TYPE_COMMAND_QUEUE_GROUP_PROPERTIES,
    ze_device_cache_properties_t ZE_STRUCTURE_TYPE_DEVICE_CACHE_PROPERTIES,
    ze_device_compute_properties_t ZE_STRUCTURE_TYPE_DEVICE_COMPUTE_PROPERTIES,
    ze_device_external_memory_properties_t ZE_STRUCTURE_TYPE_DEVICE_EXTERNAL_MEMORY_PROPERTIES,
    ze_device_image_properties_t ZE_STRUCTURE_TYPE_DEVICE_IMAGE_PROPERTIES,
    ze_device_ip_version_ext_t ZE_STRUCTURE_TYPE_DEVICE_IP_VERSION_EXT,
    ze_device_memory_access_properties_t ZE_STRUCTURE_TYPE_DEVICE_MEMORY_ACCESS_PROPERTIES,
    ze_device_memory_properties_t ZE_STRUCTURE_TYPE_DEVICE_MEMORY_PROPERTIES,
    ze_device_module_properties_t ZE_STRUCTURE_TYPE_DEVICE_MODULE_PROPERTIES,
    ze_device_p2p_properties_t ZE_STRUCTURE_TYPE_DEVICE_P2P_PROPERTIES,
    ze_device_properties_t ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES,
    ze_device_usablemem_size_ext_properties_t ZE_STRUCTURE_TYPE_DEVICE_USABLEMEM_SIZE_EXT_PROPERTIES,
    ze_driver_ddi_handles_ext_properties_t ZE_STRUCTURE_TYPE_DRIVER_DDI_HANDLES_EXT_PROPERTIES,
    ze_driver_ipc_properties_t ZE_STRUCTURE_TYPE_DRIVER_IPC_PROPERTIES,
    ze_driver_memory_free_ext_properties_t ZE_STRUCTURE_TYPE_DRIVER_MEMORY_FREE_EXT_PROPERTIES,
    ze_driver_properties_t ZE_STRUCTURE_TYPE_DRIVER_PROPERTIES,
    ze_eu_count_ext_t ZE_STRUCTURE_TYPE_EU_COUNT_EXT,
    ze_event_pool_counter_based_exp_desc_t ZE_STRUCTURE_TYPE_COUNTER_BASED_EVENT_POOL_EXP_DESC,
    ze_external_memmap_sysmem_ext_desc_t ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC,
    ze_external_memory_export_desc_t ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC,
    ze_external_memory_export_fd_t ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD,
    ze_external_memory_import_fd_t ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD,
    ze_external_semaphore_fd_ext_desc_t ZE_STRUCTURE_TYPE_EXTERNAL_SEMAPHORE_FD_EXT_DESC,
    ze_custom_pitch_exp_desc_t ZE_STRUCTURE_TYPE_CUSTOM_PITCH_EXP_DESC,
    ze_device_pitched_alloc_exp_properties_t ZE_STRUCTURE_TYPE_PITCHED_ALLOC_DEVICE_EXP_PROPERTIES,
    ze_image_pitched_exp_desc_t ZE_STRUCTURE_TYPE_PITCHED_IMAGE_EXP_DESC,
    ze_sampler_desc_t ZE_STRUCTURE_TYPE_SAMPLER_DESC,
    ze_image_bindless_exp_desc_t ZE_STRUCTURE_TYPE_BINDLESS_IMAGE_EXP_DESC,
    ze_pitched_alloc_2dimage_linear_pitch_exp_info_t ZE_STRUCTURE_TYPE_PITCHED_ALLOC_2DIMAGE_LINEAR_PITCH_EXP_INFO,
    ze_float_atomic_ext_properties_t ZE_STRUCTURE_TYPE_FLOAT_ATOMIC_EXT_PROPERTIES,
    ze_kernel_max_group_size_properties_ext_t ZE_STRUCTURE_TYPE_KERNEL_MAX_GROUP_SIZE_EXT_PROPERTIES,
    ze_kernel_preferred_group_size_properties_t ZE_STRUCTURE_TYPE_KERNEL_PREFERRED_GROUP_SIZE_PROPERTIES,
    ze_kernel_properties_t ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES,
    ze_memory_allocation_properties_t ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES,
    ze_module_program_exp_desc_t ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC,
    ze_module_properties_t ZE_STRUCTURE_TYPE_MODULE_PROPERTIES,
    ze_mutable_command_list_exp_desc_t ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_LIST_EXP_DESC,
    ze_mutable_command_list_exp_properties_t ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_LIST_EXP_PROPERTIES,
    ze_mutable_kernel_argument_exp_desc_t ZE_STRUCTURE_TYPE_MUTABLE_KERNEL_ARGUMENT_EXP_DESC,
    ze_physical_mem_properties_t ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES,
    ze_record_replay_graph_ext_dump_desc_t ZE_STRUCTURE_TYPE_RECORD_REPLAY_GRAPH_EXT_DUMP_DESC,
    ze_record_replay_graph_ext_properties_t ZE_STRUCTURE_TYPE_RECORD_REPLAY_GRAPH_EXT_PROPERTIES,
    ze_relaxed_allocation_limits_exp_desc_t ZE_STRUCTURE_TYPE_RELAXED_ALLOCATION_LIMITS_EXP_DESC,
}

/// The `pNext` of a call that has no extensions.
pub struct End;

impl FromC<*const c_void> for End {
    unsafe fn from_c(next: *const c_void) -> Result<Self> {
        ensure!(
            next.is_null(),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the call takes no extension"
        );
        Ok(Self)
    }
}

/// # Safety
/// `next` is null or the start of a valid chain.
unsafe fn locate<T: Tagged>(next: *const c_void) -> Option<NonNull<T>> {
    let mut link = NonNull::new(next.cast::<ze_base_properties_t>().cast_mut())?;
    loop {
        // SAFETY: every link of a chain starts with these two fields.
        let ze_base_properties_t { stype, pNext } = unsafe { link.read() };
        if stype == T::STYPE {
            return Some(link.cast());
        }
        link = NonNull::new(pNext.cast())?;
    }
}

/// Finds an extension of a descriptor.
///
/// # Safety
/// `next` is null or the start of a valid chain.
pub unsafe fn find<T: Tagged>(next: *const c_void) -> Option<T> {
    // SAFETY: the caller's promise, and the link's tag says that it is a `T`.
    unsafe { locate(next).map(|found| found.read()) }
}

impl<T: Tagged> Out<T> {
    pub fn header(&self) -> ze_base_properties_t {
        // SAFETY: a `T` starts so, and the client sets these two fields.
        unsafe { self.0.cast().read() }
    }

    /// Writes `properties`, but leaves the client's `stype` and `pNext`.
    pub fn fill(&self, properties: T) -> Result {
        let header = self.header();
        self.write(properties)?;
        Out(self.0.cast()).write(header)
    }

    /// Answers an extension, if the client chained it on.
    pub fn extend<Extension: Tagged>(&self, properties: Extension) -> Result {
        // SAFETY: whoever vouched for the structure vouched for its chain.
        let found = unsafe { locate(self.header().pNext) };
        found.map_or(Ok(()), |found| Out(found).fill(properties))
    }

    /// The same for an optional feature. A driver that lacks one passes over its structures.
    pub fn extend_with(&self, feature: &'static [u8], properties: impl Tagged) -> Result {
        if features::offered(feature) {
            self.extend(properties)?;
        }
        Ok(())
    }
}
