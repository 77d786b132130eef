//! Memory that is shared with peers, other processes and other APIs, and the application's own.
//! Events go to other processes in the same way.

use std::ffi::c_void;

use ferroze_runtime::ze::EventTicket;
use ferroze_runtime::ze::sys::*;
use ferroze_runtime::{self as runtime, Error, PhysicalTicket, Ticket};
use ur_sys::*;

use super::{Context, Device, Event, PhysicalMemory, answer, possible, publish, require};
use crate::abi::{Answered, Info, Out, Pointer, Ref, Result};

/// The kinds of exported memory that Linux has.
pub(super) const FILE_KINDS: u32 =
    ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD | ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF;

pub fn urUsmP2PEnablePeerAccessExp(device: Ref<Device>, owner: Ref<Device>) -> Result {
    Ok(device.inner.enable_access_to(owner.inner)?)
}

pub fn urUsmP2PDisablePeerAccessExp(device: Ref<Device>, owner: Ref<Device>) -> Result {
    Ok(device.inner.disable_access_to(owner.inner)?)
}

pub fn urUsmP2PPeerAccessGetInfoExp(
    device: Ref<Device>,
    owner: Ref<Device>,
    property: ur_exp_peer_info_t,
    info: Info,
) -> Result<Answered> {
    let abilities = device.inner.abilities_on(owner.inner);
    info.value(i32::from(match property {
        UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT => abilities.access,
        _ => abilities.atomics,
    }))
}

/// Gives the application a ticket to send as bytes, or only the ticket's size.
fn hand_out<T>(
    ticket: impl FnOnce() -> runtime::Result<T>,
    data: Option<Out<*mut c_void>>,
    size: Option<Out<usize>>,
) -> Result {
    require(
        data.is_some() || size.is_some(),
        UR_RESULT_ERROR_INVALID_NULL_POINTER,
    )?;
    if let Some(data) = data {
        data.write(Box::into_raw(Box::new(ticket()?)).cast());
    }
    size.map_or(Ok(()), |size| answer(size, size_of::<T>()))
}

/// # Safety
/// `data` came from `hand_out` for this type, and is not used again.
unsafe fn take_back<T>(Pointer(data): Pointer) -> T {
    // SAFETY: the caller's promise.
    *unsafe { Box::from_raw(data as *mut T) }
}

/// # Safety
/// `data` has `size` bytes, and any bytes are a valid `T`.
unsafe fn receive<T>(Pointer(data): Pointer, size: usize) -> Result<T> {
    require(size == size_of::<T>(), UR_RESULT_ERROR_INVALID_VALUE)?;
    // SAFETY: the caller's promise.
    Ok(unsafe { (data as *const T).read_unaligned() })
}

pub fn urIPCGetMemHandleExp(
    context: Ref<Context>,
    Pointer(address): Pointer,
    data: Option<Out<*mut c_void>>,
    size: Option<Out<usize>>,
) -> Result {
    hand_out(|| context.inner.ticket(address), data, size)
}

/// # Safety
/// `data` came from `urIPCGetMemHandleExp`, and is not used again.
pub unsafe fn urIPCPutMemHandleExp(context: Ref<Context>, data: Pointer) -> Result {
    // SAFETY: the caller's promise.
    Ok(context.inner.return_ticket(unsafe { take_back(data) })?)
}

/// # Safety
/// `data` has `size` bytes.
pub unsafe fn urIPCOpenMemHandleExp(
    context: Ref<Context>,
    device: Ref<Device>,
    data: Pointer,
    size: usize,
    address: Out<*mut c_void>,
) -> Result {
    // SAFETY: the caller's promise, and a ticket holds only integers.
    let ticket: Ticket = unsafe { receive(data, size) }?;
    answer(
        address,
        context.inner.open_ticket(device.inner, ticket)? as _,
    )
}

pub fn urIPCCloseMemHandleExp(context: Ref<Context>, Pointer(address): Pointer) -> Result {
    Ok(context.inner.close_ticket(address)?)
}

pub fn urIPCGetPhysMemHandleExp(
    _: Ref<Context>,
    memory: Ref<PhysicalMemory>,
    data: Option<Out<*mut c_void>>,
    size: Option<Out<usize>>,
) -> Result {
    hand_out(|| memory.inner.ticket(), data, size)
}

/// # Safety
/// `data` came from `urIPCGetPhysMemHandleExp`, and is not used again.
pub unsafe fn urIPCPutPhysMemHandleExp(_: Ref<Context>, data: Pointer) -> Result {
    // SAFETY: the caller's promise.
    unsafe { take_back::<PhysicalTicket>(data) };
    Ok(())
}

/// # Safety
/// `data` has `size` bytes.
pub unsafe fn urIPCOpenPhysMemHandleExp(
    context: Ref<Context>,
    device: Ref<Device>,
    data: Pointer,
    size: usize,
    memory: Out<ur_physical_mem_handle_t>,
) -> Result {
    // SAFETY: the caller's promise, and a ticket holds only integers.
    let ticket: PhysicalTicket = unsafe { receive(data, size) }?;
    let inner = runtime::PhysicalMemory::open(&context.inner, device.inner, ticket)?;
    let context = context.share();
    publish(memory, PhysicalMemory { inner, context })
}

pub fn urIPCClosePhysMemHandleExp(_: Ref<Context>, _: crate::abi::Owned<PhysicalMemory>) -> Result {
    Ok(())
}

pub fn urIPCGetEventHandleExp(
    event: Ref<Event>,
    data: Out<*mut c_void>,
    size: Out<usize>,
) -> Result {
    let ticket = event.inner.ticket().ok_or(UR_RESULT_ERROR_INVALID_EVENT)?;
    hand_out(|| ticket, Some(data), Some(size))
}

/// # Safety
/// `data` came from `urIPCGetEventHandleExp`, and is not used again.
pub unsafe fn urIPCPutEventHandleExp(_: Ref<Context>, data: Pointer) -> Result {
    // SAFETY: the caller's promise.
    unsafe { take_back::<EventTicket>(data) };
    Ok(())
}

/// # Safety
/// `data` has `size` bytes.
pub unsafe fn urIPCOpenEventHandleExp(
    context: Ref<Context>,
    data: Pointer,
    size: usize,
    event: Out<ur_event_handle_t>,
) -> Result {
    // SAFETY: the caller's promise, and a ticket holds only bytes.
    let inner = runtime::Event::open_ticket(&context.inner, unsafe { receive(data, size) }?)?;
    publish(event, Event::imported(inner, context))
}

fn export_kind(kind: ur_exp_external_mem_type_t) -> Result<ze_external_memory_type_flags_t> {
    match kind {
        UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD => Ok(ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD),
        UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF => Ok(ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF),
        _ => Err(Error::Unsupported("exporting memory as a Windows handle").into()),
    }
}

pub fn urMemoryExportAllocExportableMemoryExp(
    context: Ref<Context>,
    device: Ref<Device>,
    alignment: usize,
    size: usize,
    kind: ur_exp_external_mem_type_t,
    start: Out<*mut c_void>,
) -> Result {
    let (context, kind) = (&context.inner, export_kind(kind)?);
    match context.allocate_exportable(device.inner, size, alignment, kind) {
        Err(Error::AllocationSize) if size != 0 => Err(UR_RESULT_ERROR_UNSUPPORTED_SIZE.into()),
        allocated => answer(start, allocated? as _),
    }
}

pub fn urMemoryExportFreeExportableMemoryExp(
    context: Ref<Context>,
    _: Ref<Device>,
    Pointer(start): Pointer,
) -> Result {
    Ok(context.inner.free_external(start)?)
}

/// # Safety
/// `descriptor` has room for an `int`.
pub unsafe fn urMemoryExportExportMemoryHandleExp(
    context: Ref<Context>,
    _: Ref<Device>,
    kind: ur_exp_external_mem_type_t,
    Pointer(start): Pointer,
    Pointer(descriptor): Pointer,
) -> Result {
    let exported = context.inner.export(start, export_kind(kind)?)?;
    // SAFETY: the caller's promise.
    unsafe { (descriptor as *mut i32).write_unaligned(exported) };
    Ok(())
}

pub fn urUSMHostAllocRegisterExp(
    context: Ref<Context>,
    Pointer(start): Pointer,
    size: usize,
    properties: Option<&ur_exp_usm_host_alloc_register_properties_t>,
) -> Result {
    let flags = properties.map_or(0, |properties| properties.flags);
    require(
        flags & UR_EXP_USM_HOST_ALLOC_REGISTER_FLAGS_MASK == 0,
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    let read_only = flags & UR_EXP_USM_HOST_ALLOC_REGISTER_FLAG_READ_ONLY != 0;
    Ok(context.inner.register(start, size, read_only)?)
}

pub fn urUSMHostAllocUnregisterExp(context: Ref<Context>, Pointer(start): Pointer) -> Result {
    context
        .inner
        .free_external(start)
        .map_err(|error| match error {
            Error::NotAllocated => UR_RESULT_ERROR_INVALID_VALUE.into(),
            error => error.into(),
        })
}

pub fn urUSMImportExp(context: Ref<Context>, Pointer(start): Pointer, size: usize) -> Result {
    Ok(context.inner.pin(start, possible(size)?)?)
}

pub fn urUSMReleaseExp(context: Ref<Context>, Pointer(start): Pointer) -> Result {
    Ok(context.inner.unpin(start)?)
}
