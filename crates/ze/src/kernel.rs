//! A kernel, with the launch state that the driver keeps in it.

use std::ffi::CStr;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::Handle;
use crate::structs::{Tagged, list, text, written};
use crate::{Module, Native, Result};

pub struct Kernel {
    handle: Handle<_ze_kernel_handle_t>,
    /// What the driver holds, so that the usual launch with no offset makes no call.
    offset: [u32; 3],
    _module: Arc<Module>,
}

#[derive(Clone, Copy, Debug)]
pub struct KernelProperties {
    pub argument_count: u32,
    /// Zeros if the kernel requires none.
    pub required_group_size: [u32; 3],
    pub required_sub_groups: u32,
    pub required_sub_group_size: u32,
    pub max_sub_groups: u32,
    pub max_sub_group_size: u32,
    pub max_group_size: Option<u32>,
    pub local_memory: u32,
    pub private_memory: u32,
    pub spill_memory: u32,
    pub registers: Option<u32>,
}

impl Kernel {
    pub fn new(module: &Arc<Module>, name: &CStr) -> Result<Self> {
        let description = ze_kernel_desc_t {
            pKernelName: name.as_ptr(),
            ..Tagged::new()
        };
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeKernelCreate(module.raw(), &description, out))
        })?;
        Ok(Self {
            handle,
            offset: [0; 3],
            _module: module.clone(),
        })
    }

    pub fn import(module: &Arc<Module>, native: Native) -> Self {
        Self {
            handle: Handle::import(native),
            offset: [0; 3],
            _module: module.clone(),
        }
    }

    pub fn name(&self) -> Result<String> {
        // SAFETY: the buffer has the length asked for.
        Ok(text(&list(0, |length, buffer| unsafe {
            call!(zeKernelGetName(self.raw(), length, buffer))
        })?))
    }

    pub fn attributes(&self) -> Result<String> {
        // SAFETY: the buffer has the length asked for. This one function takes a pointer to it.
        let characters = list(0, |length, mut buffer| unsafe {
            let indirect = if buffer.is_null() {
                null_mut()
            } else {
                &raw mut buffer
            };
            call!(zeKernelGetSourceAttributes(self.raw(), length, indirect))
        });
        Ok(text(&characters?))
    }

    pub fn properties(&self) -> Result<KernelProperties> {
        let mut registers = zex_kernel_register_file_size_exp_t::new();
        let mut limit = ze_kernel_max_group_size_properties_ext_t {
            pNext: registers.as_next(),
            ..Tagged::new()
        };
        let initial = ze_kernel_properties_t {
            pNext: limit.as_next(),
            ..Tagged::new()
        };
        // SAFETY: the structs are tagged and live.
        let found = written(initial, |out| unsafe {
            call!(zeKernelGetProperties(self.raw(), out))
        })?;
        Ok(KernelProperties {
            argument_count: found.numKernelArgs,
            required_group_size: [
                found.requiredGroupSizeX,
                found.requiredGroupSizeY,
                found.requiredGroupSizeZ,
            ],
            required_sub_groups: found.requiredNumSubGroups,
            required_sub_group_size: found.requiredSubgroupSize,
            max_sub_groups: found.maxNumSubgroups,
            max_sub_group_size: found.maxSubgroupSize,
            max_group_size: Some(limit.maxGroupSize).filter(|&size| size != 0),
            local_memory: found.localMemSize,
            private_memory: found.privateMemSize,
            spill_memory: found.spillMemSize,
            registers: Some(registers.registerFileSize).filter(|&count| count != 0),
        })
    }

    pub fn set_value(&mut self, index: u32, value: &[u8]) -> Result<()> {
        // SAFETY: the driver copies the value, and `&mut` keeps other threads out.
        unsafe {
            call!(zeKernelSetArgumentValue(
                self.raw(),
                index,
                value.len(),
                value.as_ptr().cast()
            ))
        }
    }

    /// Sets `size` bytes of local memory, or a null pointer.
    pub fn set_without_value(&mut self, index: u32, size: usize) -> Result<()> {
        // SAFETY: `&mut` keeps other threads out.
        unsafe { call!(zeKernelSetArgumentValue(self.raw(), index, size, null())) }
    }

    pub fn set_group_size(&mut self, [x, y, z]: [u32; 3]) -> Result<()> {
        // SAFETY: as in `set_without_value`.
        unsafe { call!(zeKernelSetGroupSize(self.raw(), x, y, z)) }
    }

    pub fn set_global_offset(&mut self, offset @ [x, y, z]: [u32; 3]) -> Result<()> {
        if offset != self.offset {
            // SAFETY: as in `set_without_value`.
            unsafe { call!(zeKernelSetGlobalOffsetExp(self.raw(), x, y, z)) }?;
            self.offset = offset;
        }
        Ok(())
    }

    /// Lets the kernel follow pointers that are not among its arguments.
    pub fn allow_indirect_access(&mut self) -> Result<()> {
        let all = ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST
            | ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE
            | ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED;
        // SAFETY: as in `set_without_value`.
        unsafe { call!(zeKernelSetIndirectAccess(self.raw(), all)) }
    }

    pub fn set_cache_config(&mut self, flags: ze_cache_config_flags_t) -> Result<()> {
        // SAFETY: as in `set_without_value`.
        unsafe { call!(zeKernelSetCacheConfig(self.raw(), flags)) }
    }

    pub fn suggest_group_size(&mut self, [x, y, z]: [u32; 3]) -> Result<[u32; 3]> {
        let mut size = [0; 3];
        let [size_x, size_y, size_z] = &mut size;
        // SAFETY: as in `set_without_value`; the outputs are live.
        unsafe {
            call!(zeKernelSuggestGroupSize(
                self.raw(),
                x,
                y,
                z,
                size_x,
                size_y,
                size_z
            ))
        }?;
        Ok(size)
    }

    /// How many groups of the current size can run at once.
    pub fn max_cooperative_groups(&mut self) -> Result<u32> {
        // SAFETY: as in `suggest_group_size`.
        written(0, |out| unsafe {
            call!(zeKernelSuggestMaxCooperativeGroupCount(self.raw(), out))
        })
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }

    pub(crate) fn raw(&self) -> ze_kernel_handle_t {
        self.handle.raw()
    }
}
