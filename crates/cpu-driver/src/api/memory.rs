//! Allocating, freeing and looking up memory.

use std::ffi::c_void;
use std::os::fd::AsRawFd;
use std::ptr;
use std::sync::Arc;

use level_zero_sys::*;

use super::chain::find;
use super::convert::{Address, Out};
use super::sharing;
use crate::command::Operation;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::Ref;
use crate::memory::{Allocation, Origin, Placement};
use crate::pages::PAGE_SIZE;
use crate::scheduler::SCHEDULER;
use crate::{external, features};

pub unsafe fn zeMemAllocHost(
    context: Ref<Context>,
    desc: &ze_host_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    out: Out<*mut c_void>,
) -> Result {
    let placement = Placement {
        context,
        kind: ZE_MEMORY_TYPE_HOST,
        device: None,
    };
    // SAFETY: the API's contract.
    unsafe { allocate(placement, &[desc.pNext], size, alignment, out) }
}

pub unsafe fn zeMemAllocDevice(
    context: Ref<Context>,
    desc: &ze_device_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    device: Ref<Device>,
    out: Out<*mut c_void>,
) -> Result {
    let placement = Placement {
        context,
        kind: ZE_MEMORY_TYPE_DEVICE,
        device: Some(device),
    };
    // SAFETY: the API's contract.
    unsafe { allocate(placement, &[desc.pNext], size, alignment, out) }
}

pub unsafe fn zeMemAllocShared(
    context: Ref<Context>,
    device_desc: &ze_device_mem_alloc_desc_t,
    host_desc: &ze_host_mem_alloc_desc_t,
    size: usize,
    alignment: usize,
    device: Option<Ref<Device>>,
    out: Out<*mut c_void>,
) -> Result {
    let placement = Placement {
        context,
        kind: ZE_MEMORY_TYPE_SHARED,
        device,
    };
    // SAFETY: the API's contract.
    unsafe {
        allocate(
            placement,
            &[device_desc.pNext, host_desc.pNext],
            size,
            alignment,
            out,
        )
    }
}

/// # Safety
/// Each of `chains` is null or the start of a valid chain.
unsafe fn allocate(
    placement: Placement,
    chains: &[*const c_void],
    size: usize,
    alignment: usize,
    out: Out<*mut c_void>,
) -> Result {
    let driver = placement.context.driver.clone();
    let give = |base| out.write(ptr::with_exposed_provenance_mut(base));
    let (mut relaxed, mut exportable) = (false, false);
    for &chain in chains {
        // SAFETY: the caller's promise.
        let (import, export, pages, limits) = unsafe {
            (
                find::<ze_external_memory_import_fd_t>(chain),
                find::<ze_external_memory_export_desc_t>(chain),
                find::<ze_external_memmap_sysmem_ext_desc_t>(chain),
                find::<ze_relaxed_allocation_limits_exp_desc_t>(chain),
            )
        };
        if let Some(file) = import {
            features::require(features::EXTERNAL_MEMORY)?;
            let pages = external::map(file.fd, size)?;
            return give(
                driver
                    .allocations
                    .adopt(placement, size, pages, Origin::Foreign)?
                    .base,
            );
        }
        if let Some(pages) = pages {
            return give(sharing::register(placement.context, &pages)?);
        }
        if let Some(export) = export {
            sharing::check_export_type(export.flags)?;
            exportable = true;
        }
        relaxed |= limits.is_some() && features::offered(ZE_RELAXED_ALLOCATION_LIMITS_EXP_NAME);
    }
    let limit = placement
        .device
        .as_ref()
        .unwrap_or(&driver.devices[0])
        .properties
        .maxMemAllocSize;
    ensure!(
        relaxed || size as u64 <= limit,
        ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
        "{size} bytes exceed the largest allocation, {limit}"
    );
    give(
        driver
            .allocations
            .allocate(placement, size, alignment, exportable)?
            .base,
    )
}

pub fn zeMemFree(context: Ref<Context>, Address(base): Address) -> Result {
    remove(&context, base)?.free_now()
}

fn remove(context: &Context, base: usize) -> Result<Arc<Allocation>> {
    let freeable = |origin: &Origin| matches!(origin, Origin::Allocated | Origin::Foreign);
    context.driver.allocations.remove(base, freeable)
}

/// Any kernel might reach the memory through a pointer, so both policies cover all current work.
pub fn zeMemFreeExt(
    context: Ref<Context>,
    desc: &ze_memory_free_ext_desc_t,
    Address(base): Address,
) -> Result {
    let allocation = remove(&context, base)?;
    match desc.freePolicy {
        ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_BLOCKING_FREE => SCHEDULER.wait_for_all()?,
        ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_DEFER_FREE => {
            SCHEDULER.submit_after_all(Operation::Keep(allocation));
        }
        _ => allocation.free_now()?,
    }
    Ok(())
}

pub fn zeMemGetAllocProperties(
    context: Ref<Context>,
    Address(address): Address,
    out: Out<ze_memory_allocation_properties_t>,
    device_out: Option<Out<ze_device_handle_t>>,
) -> Result {
    let allocation = context.driver.allocations.find(address);
    let file = allocation
        .as_ref()
        .and_then(|allocation| allocation.file.get());
    sharing::export(&out, || Ok(file.map(AsRawFd::as_raw_fd)))?;
    let device = allocation
        .as_ref()
        .and_then(|allocation| allocation.placement.device.as_ref());
    if let Some(device_out) = device_out {
        device_out.write(device.map_or(ptr::null_mut(), Ref::handle))?;
    }
    // Foreign memory has all zeros, which is the type "unknown".
    out.fill(allocation.map_or_else(Default::default, |allocation| {
        ze_memory_allocation_properties_t {
            type_: allocation.placement.kind,
            id: allocation.id,
            pageSize: PAGE_SIZE as u64,
            ..Default::default()
        }
    }))
}

pub fn zeMemGetAddressRange(
    context: Ref<Context>,
    Address(address): Address,
    base: Option<Out<*mut c_void>>,
    size: Option<Out<usize>>,
) -> Result {
    let allocation = context.driver.allocations.find(address).ok_or_else(|| {
        error!(
            ZE_RESULT_ERROR_ADDRESS_NOT_FOUND,
            "{address:#x} is in no allocation"
        )
    })?;
    base.map_or(Ok(()), |base| {
        base.write(ptr::with_exposed_provenance_mut(allocation.base))
    })?;
    size.map_or(Ok(()), |size| size.write(allocation.size()))
}

/// Residency is of whole allocations, as in Intel's driver.
pub fn zeContextMakeMemoryResident(
    context: Ref<Context>,
    device: Ref<Device>,
    Address(address): Address,
    _size: usize,
) -> Result {
    context
        .driver
        .allocations
        .get(address)?
        .make_resident(&device)
}

pub fn zeContextEvictMemory(
    context: Ref<Context>,
    device: Ref<Device>,
    Address(address): Address,
    _size: usize,
) -> Result {
    context.driver.allocations.get(address)?.evict(&device);
    Ok(())
}
