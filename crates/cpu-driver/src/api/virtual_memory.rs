//! Virtual and physical memory.

use std::ffi::c_void;
use std::fs::File;
use std::os::fd::BorrowedFd;
use std::ptr;

use level_zero_sys::*;

use super::chain::find;
use super::convert::{Address, Out};
use super::sharing::export;
use crate::budget::Charge;
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::Ref;
use crate::memory::Placement;
use crate::pages::Access;
use crate::virtual_memory::{self, GRANULE, PhysicalMemory, Region};
use crate::{features, shared_file};

pub fn zeVirtualMemQueryPageSize(
    _: Ref<Context>,
    _: Ref<Device>,
    size: usize,
    out: Out<usize>,
) -> Result {
    ensure!(
        size > 0,
        ZE_RESULT_ERROR_UNSUPPORTED_SIZE,
        "the size is zero"
    );
    out.write(GRANULE)
}

/// The start is a hint, which the specification lets a driver pass over.
pub fn zeVirtualMemReserve(
    context: Ref<Context>,
    _start: *const c_void,
    size: usize,
    out: Out<*mut c_void>,
) -> Result {
    out.write(ptr::with_exposed_provenance_mut(virtual_memory::reserve(
        context, size,
    )?))
}

pub fn zeVirtualMemFree(_: Ref<Context>, Address(start): Address, size: usize) -> Result {
    Region::new(start, size)?.free()
}

pub fn zeVirtualMemMap(
    _: Ref<Context>,
    Address(start): Address,
    size: usize,
    memory: Ref<PhysicalMemory>,
    offset: usize,
    attribute: ze_memory_access_attribute_t,
) -> Result {
    Region::new(start, size)?.map(&memory, offset, access(attribute)?)
}

pub fn zeVirtualMemUnmap(_: Ref<Context>, Address(start): Address, size: usize) -> Result {
    Region::new(start, size)?.unmap()
}

pub fn zeVirtualMemSetAccessAttribute(
    _: Ref<Context>,
    Address(start): Address,
    size: usize,
    attribute: ze_memory_access_attribute_t,
) -> Result {
    Region::new(start, size)?.set_access(access(attribute)?)
}

pub fn zeVirtualMemGetAccessAttribute(
    _: Ref<Context>,
    Address(start): Address,
    size: usize,
    attribute: Out<ze_memory_access_attribute_t>,
    size_out: Out<usize>,
) -> Result {
    let (access, size) = Region::new(start, size)?.access();
    size_out.write(size)?;
    attribute.write(match access {
        Access::None => ZE_MEMORY_ACCESS_ATTRIBUTE_NONE,
        Access::Read => ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY,
        Access::ReadWrite => ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE,
    })
}

fn access(attribute: ze_memory_access_attribute_t) -> Result<Access> {
    match attribute {
        ZE_MEMORY_ACCESS_ATTRIBUTE_NONE => Ok(Access::None),
        ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY => Ok(Access::Read),
        ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE => Ok(Access::ReadWrite),
        _ => Err(error!(
            ZE_RESULT_ERROR_INVALID_ENUMERATION,
            "the access attribute is unknown"
        )),
    }
}

pub unsafe fn zePhysicalMemCreate(
    context: Ref<Context>,
    device: Option<Ref<Device>>,
    desc: &mut ze_physical_mem_desc_t,
    out: Out<ze_physical_mem_handle_t>,
) -> Result {
    let (size, on_host) = (
        desc.size,
        desc.flags & ZE_PHYSICAL_MEM_FLAG_ALLOCATE_ON_HOST != 0,
    );
    virtual_memory::check_size(size)?;
    ensure!(
        on_host || device.is_some(),
        ZE_RESULT_ERROR_INVALID_NULL_HANDLE,
        "the device is null"
    );
    let placement = Placement {
        context,
        kind: if on_host {
            ZE_MEMORY_TYPE_HOST
        } else {
            ZE_MEMORY_TYPE_DEVICE
        },
        device: device.filter(|_| !on_host),
    };
    // SAFETY: the API's contract.
    let (file, _charge) = match unsafe { find::<ze_external_memory_import_fd_t>(desc.pNext) } {
        Some(import) => (duplicate(&import, size)?, None),
        None => (
            shared_file::create(size)?,
            Some(Charge::new(&placement, size)?),
        ),
    };
    out.create(PhysicalMemory {
        placement,
        file,
        export: Default::default(),
        size,
        _charge,
    })
}

fn duplicate(import: &ze_external_memory_import_fd_t, size: usize) -> Result<File> {
    features::require(features::EXTERNAL_MEMORY)?;
    // SAFETY: the client keeps it open during the call, or the system refuses it.
    let borrowed = (import.fd >= 0).then(|| unsafe { BorrowedFd::borrow_raw(import.fd) });
    let file = borrowed
        .and_then(|file| file.try_clone_to_owned().ok())
        .map(File::from);
    let fits = |file: &File| {
        file.metadata()
            .is_ok_and(|facts| facts.len() >= size as u64)
    };
    file.filter(fits).ok_or_else(|| {
        error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "{} is no file of {size} bytes", import.fd
        )
    })
}

/// Its mappings last until they are unmapped.
pub fn zePhysicalMemDestroy(_: Ref<Context>, memory: Ref<PhysicalMemory>) -> Result {
    memory.destroy()
}

pub fn zePhysicalMemGetProperties(
    _: Ref<Context>,
    memory: Ref<PhysicalMemory>,
    out: Out<ze_physical_mem_properties_t>,
) -> Result {
    export(&out, || memory.export.lend(&memory.file).map(Some))?;
    out.fill(ze_physical_mem_properties_t {
        id: memory.handle().addr() as u64,
        size: memory.size as u64,
        ..Default::default()
    })
}
