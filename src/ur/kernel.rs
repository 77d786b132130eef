//! Kernels and their queries.

use std::ffi::{CStr, c_void};

use ferroze_runtime as runtime;
use ferroze_runtime::ze::sys::{ZE_CACHE_CONFIG_FLAG_LARGE_DATA, ZE_CACHE_CONFIG_FLAG_LARGE_SLM};
use ur_sys::*;

use super::{Context, Device, Program, answer, publish};
use crate::abi::{Answered, Info, Out, Owned, Ref, Result, StagedArguments, bytes, native};

pub struct Kernel {
    pub inner: runtime::Kernel,
    pub staged: StagedArguments,
    program: Owned<Program>,
}

fn create(
    program: Ref<Program>,
    inner: runtime::Kernel,
    kernel: Out<ur_kernel_handle_t>,
) -> Result {
    publish(
        kernel,
        Kernel {
            inner,
            staged: StagedArguments::default(),
            program: program.share(),
        },
    )
}

pub fn urKernelCreate(
    program: Ref<Program>,
    name: &CStr,
    kernel: Out<ur_kernel_handle_t>,
) -> Result {
    create(program, runtime::Kernel::new(&program.inner, name)?, kernel)
}

/// # Safety
/// `handle` is a live driver kernel of this program's module.
pub unsafe fn urKernelCreateWithNativeHandle(
    handle: ur_native_handle_t,
    _: Ref<Context>,
    program: Ref<Program>,
    properties: Option<&ur_kernel_native_properties_t>,
    kernel: Out<ur_kernel_handle_t>,
) -> Result {
    // SAFETY: the caller's promise.
    let handle = unsafe {
        native(
            handle,
            properties.map(|properties| properties.isNativeHandleOwned),
        )
    }?;
    create(
        program,
        runtime::Kernel::import(&program.inner, handle)?,
        kernel,
    )
}

pub fn urKernelGetNativeHandle(kernel: Ref<Kernel>, native: Out<ur_native_handle_t>) -> Result {
    answer(native, kernel.inner.native())
}

pub fn urKernelGetInfo(
    kernel: Ref<Kernel>,
    property: ur_kernel_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_KERNEL_INFO_FUNCTION_NAME => info.text(kernel.inner.name()?),
        UR_KERNEL_INFO_ATTRIBUTES => info.text(kernel.inner.attributes()?),
        UR_KERNEL_INFO_NUM_ARGS => info.value(kernel.inner.properties(None)?.argument_count),
        UR_KERNEL_INFO_NUM_REGS => {
            let registers = kernel.inner.properties(None)?.registers;
            info.value(registers.ok_or(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION)?)
        }
        UR_KERNEL_INFO_REFERENCE_COUNT => info.value(kernel.reference_count()),
        UR_KERNEL_INFO_CONTEXT => info.value(kernel.program.context.raw()),
        UR_KERNEL_INFO_PROGRAM => info.value(kernel.program.raw()),
        UR_KERNEL_INFO_SPILL_MEM_SIZE => {
            let spill = |device| {
                kernel
                    .inner
                    .properties(Some(device))
                    .map_or(0, |properties| properties.spill_memory)
            };
            info.list(
                &kernel
                    .program
                    .inner
                    .devices()
                    .map(spill)
                    .collect::<Vec<_>>(),
            )
        }
        _ => Err(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION.into()),
    }
}

pub fn urKernelGetGroupInfo(
    kernel: Ref<Kernel>,
    device: Ref<Device>,
    property: ur_kernel_group_info_t,
    info: Info,
) -> Result<Answered> {
    let properties = kernel.inner.properties(Some(device.inner))?;
    let runtime::ze::Properties { core, compute, .. } = device.inner.properties();
    let wide = u64::from;
    match property {
        UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE => info.value([
            wide(compute.maxGroupSizeX) * wide(compute.maxGroupCountX),
            wide(compute.maxGroupSizeY) * wide(compute.maxGroupCountY),
            wide(compute.maxGroupSizeZ) * wide(compute.maxGroupCountZ),
        ]),
        UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE => info.value(wide(
            properties
                .max_group_size
                .unwrap_or(compute.maxTotalGroupSize),
        )),
        UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE => {
            info.value(properties.required_group_size.map(wide))
        }
        UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE => info.value(wide(properties.local_memory)),
        UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE => info.value(wide(properties.private_memory)),
        UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE => {
            info.value(wide(core.physicalEUSimdWidth))
        }
        _ => Err(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION.into()),
    }
}

pub fn urKernelGetSubGroupInfo(
    kernel: Ref<Kernel>,
    device: Ref<Device>,
    property: ur_kernel_sub_group_info_t,
    info: Info,
) -> Result<Answered> {
    let properties = kernel.inner.properties(Some(device.inner))?;
    info.value(match property {
        UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE => properties.max_sub_group_size,
        UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS => properties.max_sub_groups,
        UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS => properties.required_sub_groups,
        UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL => properties.required_sub_group_size,
        _ => return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    })
}

/// # Safety
/// `value` is null or has `size` bytes.
pub unsafe fn urKernelSetExecInfo(
    kernel: Ref<Kernel>,
    property: ur_kernel_exec_info_t,
    size: usize,
    _: Option<&ur_kernel_exec_info_properties_t>,
    value: *const c_void,
) -> Result {
    // SAFETY: the caller's promise.
    let value = unsafe { bytes(value, size) }?;
    if property == UR_KERNEL_EXEC_INFO_CACHE_CONFIG {
        let flags = match ur_kernel_cache_config_t(u32::from_ne_bytes(
            *value.first_chunk().ok_or(UR_RESULT_ERROR_INVALID_SIZE)?,
        )) {
            UR_KERNEL_CACHE_CONFIG_DEFAULT => 0,
            UR_KERNEL_CACHE_CONFIG_LARGE_SLM => ZE_CACHE_CONFIG_FLAG_LARGE_SLM,
            UR_KERNEL_CACHE_CONFIG_LARGE_DATA => ZE_CACHE_CONFIG_FLAG_LARGE_DATA,
            _ => return Err(UR_RESULT_ERROR_INVALID_VALUE.into()),
        };
        kernel.inner.set_cache_config(flags)?;
    } else if value.iter().any(|&byte| byte != 0) {
        // Access to all memory also serves a list of pointers.
        kernel.inner.allow_indirect_access()?;
    }
    Ok(())
}
