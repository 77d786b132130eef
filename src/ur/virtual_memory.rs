//! Virtual address ranges, and physical memory.

use std::ffi::c_void;

use ferroze_runtime as runtime;
use ferroze_runtime::ze::sys::*;
use ur_sys::*;

use super::{Context, Device, answer, possible, publish, require};
use crate::abi::{Answered, Info, Out, Owned, Pointer, Ref, Result};

pub struct PhysicalMemory {
    pub inner: runtime::PhysicalMemory,
    pub context: Owned<Context>,
}

const ACCESS: [(ur_virtual_mem_access_flags_t, ze_memory_access_attribute_t); 2] = [
    (
        UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE,
        ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE,
    ),
    (
        UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY,
        ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY,
    ),
];

fn access(flags: ur_virtual_mem_access_flags_t) -> ze_memory_access_attribute_t {
    let granted = ACCESS.iter().find(|(flag, _)| flags & flag != 0);
    granted.map_or(ZE_MEMORY_ACCESS_ATTRIBUTE_NONE, |&(_, access)| access)
}

pub fn urPhysicalMemCreate(
    context: Ref<Context>,
    device: Ref<Device>,
    size: usize,
    properties: Option<&ur_physical_mem_properties_t>,
    memory: Out<ur_physical_mem_handle_t>,
) -> Result {
    let flags = properties.map_or(0, |properties| properties.flags);
    let known = UR_PHYSICAL_MEM_FLAG_TBD | UR_PHYSICAL_MEM_FLAG_ENABLE_IPC;
    require(flags & !known == 0, UR_RESULT_ERROR_INVALID_ENUMERATION)?;
    let shareable = flags & UR_PHYSICAL_MEM_FLAG_ENABLE_IPC != 0;
    let inner =
        runtime::PhysicalMemory::new(&context.inner, device.inner, possible(size)?, shareable)?;
    let context = context.share();
    publish(memory, PhysicalMemory { inner, context })
}

pub fn urPhysicalMemGetInfo(
    memory: Ref<PhysicalMemory>,
    property: ur_physical_mem_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_PHYSICAL_MEM_INFO_CONTEXT => info.value(memory.context.raw()),
        UR_PHYSICAL_MEM_INFO_DEVICE => info.value(Device::handle(Some(memory.inner.device))),
        UR_PHYSICAL_MEM_INFO_SIZE => info.value(memory.inner.size),
        UR_PHYSICAL_MEM_INFO_PROPERTIES => info.value(ur_physical_mem_properties_t {
            stype: UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES,
            pNext: std::ptr::null_mut(),
            flags: if memory.inner.shareable {
                UR_PHYSICAL_MEM_FLAG_ENABLE_IPC
            } else {
                0
            },
        }),
        UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT => info.value(memory.reference_count()),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

/// The driver's page size for a range is both the least and the best granularity.
pub fn urVirtualMemGranularityGetInfo(
    context: Ref<Context>,
    device: Option<Ref<Device>>,
    size: usize,
    _: ur_virtual_mem_granularity_info_t,
    info: Info,
) -> Result<Answered> {
    info.value(
        context
            .inner
            .page_size(device.map(|device| device.inner), possible(size)?)?,
    )
}

pub fn urVirtualMemReserve(
    context: Ref<Context>,
    hint: *const c_void,
    size: usize,
    start: Out<*mut c_void>,
) -> Result {
    answer(
        start,
        context.inner.reserve(hint as usize, possible(size)?)? as _,
    )
}

pub fn urVirtualMemFree(context: Ref<Context>, Pointer(start): Pointer, size: usize) -> Result {
    Ok(context.inner.unreserve(start, possible(size)?)?)
}

pub fn urVirtualMemMap(
    context: Ref<Context>,
    Pointer(start): Pointer,
    size: usize,
    memory: Ref<PhysicalMemory>,
    offset: usize,
    flags: ur_virtual_mem_access_flags_t,
) -> Result {
    Ok(memory.inner.map(
        &context.inner,
        start,
        possible(size)?,
        offset,
        access(flags),
    )?)
}

pub fn urVirtualMemUnmap(context: Ref<Context>, Pointer(start): Pointer, size: usize) -> Result {
    Ok(context.inner.unmap(start, possible(size)?)?)
}

pub fn urVirtualMemSetAccess(
    context: Ref<Context>,
    Pointer(start): Pointer,
    size: usize,
    flags: ur_virtual_mem_access_flags_t,
) -> Result {
    Ok(context
        .inner
        .set_access(start, possible(size)?, access(flags))?)
}

/// The access mode is the only property. The SYCL runtime knows "no access" only as no flag.
pub fn urVirtualMemGetInfo(
    context: Ref<Context>,
    Pointer(start): Pointer,
    size: usize,
    _: ur_virtual_mem_info_t,
    info: Info,
) -> Result<Answered> {
    let present = context.inner.access(start, possible(size)?)?;
    let granted = ACCESS.iter().find(|(_, access)| *access == present);
    info.value(granted.map_or(0, |&(flag, _)| flag))
}
