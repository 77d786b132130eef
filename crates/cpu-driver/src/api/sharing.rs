//! Memory and events that other processes see, and the client's own memory made known to the driver.

use std::ffi::c_void;
use std::os::fd::{AsFd, RawFd};
use std::ptr;

use level_zero_sys::*;

use super::chain::{Tagged, find};
use super::convert::{Address, Out};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::event::{Event, EventState};
use crate::features;
use crate::handle::Ref;
use crate::memory::{Origin, Placement};
use crate::pages::{PAGE_SIZE, Pages};
use crate::scheduler::{SCHEDULER, Timeout};
use crate::shared_file::{self, exhausted};

/// How long running commands may take to end, when memory must move to a file.
const PATIENCE: Timeout = Timeout(60_000_000_000);

pub fn zeMemGetIpcHandle(
    context: Ref<Context>,
    Address(address): Address,
    out: Out<ze_ipc_mem_handle_t>,
) -> Result {
    let allocation = context.driver.allocations.get(address)?;
    ensure!(
        matches!(allocation.origin, Origin::Allocated)
            && allocation.placement.kind != ZE_MEMORY_TYPE_SHARED,
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "only a device or host allocation can be shared"
    );
    let file = match allocation.file.get() {
        Some(file) => file,
        None => SCHEDULER.while_stopped(PATIENCE, || allocation.move_to_file())??,
    };
    out.write(ze_ipc_mem_handle_t {
        data: shared_file::ticket(file)?,
    })
}

/// A handle holds nothing of its own: it is good while its allocation lasts.
pub fn zeMemPutIpcHandle(_: Ref<Context>, _: ze_ipc_mem_handle_t) -> Result {
    Ok(())
}

pub fn zeMemOpenIpcHandle(
    context: Ref<Context>,
    device: Ref<Device>,
    handle: ze_ipc_mem_handle_t,
    _: ze_ipc_memory_flags_t,
    out: Out<*mut c_void>,
) -> Result {
    let (file, size) = shared_file::redeem(&handle.data)?;
    let pages = Pages::of_file(file.as_fd(), size).map_err(exhausted)?;
    let placement = Placement {
        context: context.clone(),
        kind: ZE_MEMORY_TYPE_DEVICE,
        device: Some(device),
    };
    let opened = context
        .driver
        .allocations
        .adopt(placement, size, pages, Origin::Opened)?;
    out.write(ptr::with_exposed_provenance_mut(opened.base))
}

pub fn zeMemCloseIpcHandle(context: Ref<Context>, Address(base): Address) -> Result {
    context
        .driver
        .allocations
        .remove(base, |origin| matches!(origin, Origin::Opened))?
        .free_now()
}

/// Answers a request for a descriptor, if the client chained one on. It stays the driver's.
pub(super) fn export(
    out: &Out<impl Tagged>,
    file: impl FnOnce() -> Result<Option<RawFd>>,
) -> Result {
    // SAFETY: whoever vouched for the structure vouched for its chain.
    let Some(request) = (unsafe { find::<ze_external_memory_export_fd_t>(out.header().pNext) })
    else {
        return Ok(());
    };
    check_export_type(request.flags)?;
    let fd = file()?.ok_or_else(|| {
        error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the memory was not allocated for export"
        )
    })?;
    out.extend(ze_external_memory_export_fd_t { fd, ..request })
}

pub(super) fn check_export_type(flags: ze_external_memory_type_flags_t) -> Result {
    features::require(features::EXTERNAL_MEMORY)?;
    ensure!(
        flags == ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD,
        ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION,
        "memory is exported only as an opaque descriptor"
    );
    Ok(())
}

/// Makes the client's pages an allocation, and gives their address.
pub(super) fn register(
    context: Ref<Context>,
    desc: &ze_external_memmap_sysmem_ext_desc_t,
) -> Result<usize> {
    features::require(ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME)?;
    let (start, size) = (desc.pSystemMemory.expose_provenance(), desc.size as usize);
    let (range, allocations) = (
        start..start.saturating_add(size),
        &context.driver.allocations,
    );
    let pages = Pages::borrowed(range.clone())
        .ok()
        .filter(|_| size > 0 && size.is_multiple_of(PAGE_SIZE));
    let pages = pages.ok_or_else(|| {
        error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "{range:#x?} is not whole pages of the process"
        )
    })?;
    ensure!(
        allocations.overlapping(range).is_empty(),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "the memory overlaps an allocation"
    );
    let placement = Placement {
        context: context.clone(),
        kind: ZE_MEMORY_TYPE_HOST_IMPORTED,
        device: None,
    };
    allocations
        .adopt(placement, size, pages, Origin::Foreign)
        .map(|_| start)
}

/// The handle is for the command that signalled the event last. Later ones do not affect it.
pub fn zeEventCounterBasedGetIpcHandle(
    event: Ref<Event>,
    out: Out<ze_ipc_event_counter_based_handle_t>,
) -> Result {
    out.write(ze_ipc_event_counter_based_handle_t {
        data: event.state.share()?,
    })
}

pub fn zeEventCounterBasedOpenIpcHandle(
    context: Ref<Context>,
    handle: ze_ipc_event_counter_based_handle_t,
    out: Out<ze_event_handle_t>,
) -> Result {
    out.create(Event {
        context,
        pool: None,
        signal_scope: ZE_EVENT_SCOPE_FLAG_HOST,
        wait_scope: 0,
        host_visible: true,
        counter_flags: ZE_EVENT_COUNTER_BASED_FLAG_IPC,
        state: EventState::open(&handle.data)?,
    })
}

pub fn zeEventCounterBasedCloseIpcHandle(event: Ref<Event>) -> Result {
    event.destroy()
}
