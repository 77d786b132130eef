//! Kernels.

use std::ffi::{c_char, c_void};
use std::ptr;

use level_zero_sys::*;

use super::convert::{FromC, Out, Text, optional_bytes, return_text};
use crate::error::Result;
use crate::handle::Ref;
use crate::kernel::Kernel;
use crate::module::Module;

pub unsafe fn zeKernelCreate(
    module: Ref<Module>,
    desc: &ze_kernel_desc_t,
    out: Out<ze_kernel_handle_t>,
) -> Result {
    // SAFETY: the API's contract.
    let Text(name) = unsafe { Text::from_c(desc.pKernelName) }?;
    out.create(Kernel::new(module, name)?)
}

pub fn zeKernelDestroy(kernel: Ref<Kernel>) -> Result {
    kernel.destroy()
}

pub unsafe fn zeKernelSetArgumentValue(
    kernel: Ref<Kernel>,
    index: u32,
    size: usize,
    value: *const c_void,
) -> Result {
    // SAFETY: the API's contract.
    let bytes = unsafe { optional_bytes(value, size) };
    kernel.set_argument(index as usize, size, bytes)
}

pub fn zeKernelSetGroupSize(kernel: Ref<Kernel>, x: u32, y: u32, z: u32) -> Result {
    kernel.set_group_size([x, y, z])
}

pub fn zeKernelSetGlobalOffsetExp(kernel: Ref<Kernel>, x: u32, y: u32, z: u32) -> Result {
    kernel.settings.lock().global_offset = [x, y, z];
    Ok(())
}

pub fn zeKernelSuggestGroupSize(
    kernel: Ref<Kernel>,
    global_x: u32,
    global_y: u32,
    global_z: u32,
    x: Out<u32>,
    y: Out<u32>,
    z: Out<u32>,
) -> Result {
    let size = kernel.suggest_group_size([global_x, global_y, global_z])?;
    [x, y, z]
        .iter()
        .zip(size)
        .try_for_each(|(out, side)| out.write(side))
}

pub fn zeKernelSuggestMaxCooperativeGroupCount(kernel: Ref<Kernel>, out: Out<u32>) -> Result {
    out.write(kernel.module.device.max_cooperative_groups)
}

pub fn zeKernelSetIndirectAccess(
    kernel: Ref<Kernel>,
    flags: ze_kernel_indirect_access_flags_t,
) -> Result {
    kernel.settings.lock().indirect_access = flags;
    Ok(())
}

pub fn zeKernelGetIndirectAccess(
    kernel: Ref<Kernel>,
    out: Out<ze_kernel_indirect_access_flags_t>,
) -> Result {
    out.write(kernel.settings.lock().indirect_access)
}

/// A preference, which a CPU's caches cannot follow.
pub fn zeKernelSetCacheConfig(_: Ref<Kernel>, _: ze_cache_config_flags_t) -> Result {
    Ok(())
}

pub fn zeKernelGetProperties(kernel: Ref<Kernel>, out: Out<ze_kernel_properties_t>) -> Result {
    let Kernel {
        interface, usage, ..
    } = &*kernel;
    out.extend(ze_kernel_preferred_group_size_properties_t {
        preferredMultiple: usage.sub_group_size,
        ..Default::default()
    })?;
    out.extend(ze_kernel_max_group_size_properties_ext_t {
        maxGroupSize: usage.max_group_size,
        ..Default::default()
    })?;
    // Any kernel may use all of the processor's vector registers.
    out.extend(zex_kernel_register_file_size_exp_t {
        registerFileSize: if is_x86_feature_detected!("avx512f") {
            32
        } else {
            16
        },
        ..Default::default()
    })?;
    let [x, y, z] = interface.required_group_size.unwrap_or_default();
    out.fill(ze_kernel_properties_t {
        numKernelArgs: interface.arguments.len() as u32,
        requiredGroupSizeX: x,
        requiredGroupSizeY: y,
        requiredGroupSizeZ: z,
        requiredSubgroupSize: interface.required_sub_group_size.unwrap_or(0),
        maxSubgroupSize: usage.sub_group_size,
        maxNumSubgroups: usage.max_group_size.div_ceil(usage.sub_group_size),
        localMemSize: usage.local_memory,
        privateMemSize: usage.private_memory,
        ..Default::default()
    })
}

pub unsafe fn zeKernelGetName(kernel: Ref<Kernel>, size: &mut usize, name: *mut c_char) -> Result {
    // SAFETY: the API's contract.
    unsafe { return_text(size, name, &kernel.interface.name) }
}

pub unsafe fn zeKernelGetSourceAttributes(
    kernel: Ref<Kernel>,
    size: &mut u32,
    buffer: *mut *mut c_char,
) -> Result {
    let ferroze_spirv::Kernel {
        required_group_size,
        required_sub_group_size,
        ..
    } = kernel.interface;
    let attributes = [
        required_group_size.map(|[x, y, z]| format!("reqd_work_group_size({x},{y},{z})")),
        required_sub_group_size.map(|size| format!("intel_reqd_sub_group_size({size})")),
    ];
    let text = Vec::from_iter(attributes.into_iter().flatten()).join(" ");
    let mut length = *size as usize;
    // SAFETY: the API's contract, by which `buffer` points to the address of the client's buffer.
    unsafe {
        return_text(
            &mut length,
            buffer.as_ref().copied().unwrap_or(ptr::null_mut()),
            &text,
        )
    }?;
    *size = length as u32;
    Ok(())
}
