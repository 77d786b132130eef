//! Contexts.

use ferroze_runtime as runtime;
use ur_sys::*;

use super::{Adapter, Deleters, Device, DevicePools, answer, publish, require};
use crate::abi::{Answered, Info, Out, Ref, Result, native};

/// Each object made in a context holds a reference to it, so they may be released in any order.
pub struct Context {
    pub inner: runtime::Context,
    pub(super) pools: DevicePools,
    /// After `inner`, so that they run once its work is complete.
    pub(super) deleters: Deleters,
}

pub fn urContextCreate(
    devices: &[Ref<Device>],
    properties: Option<&ur_context_properties_t>,
    context: Out<ur_context_handle_t>,
) -> Result {
    require(
        properties.is_none_or(|properties| properties.flags & UR_CONTEXT_FLAGS_MASK == 0),
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    publish(
        context,
        Context {
            deleters: Deleters::default(),
            inner: runtime::Context::new(Device::inner_of(devices), None)?,
            pools: DevicePools::default(),
        },
    )
}

/// # Safety
/// `handle` is a live driver context.
pub unsafe fn urContextCreateWithNativeHandle(
    handle: ur_native_handle_t,
    _: Ref<Adapter>,
    devices: &[Ref<Device>],
    properties: Option<&ur_context_native_properties_t>,
    context: Out<ur_context_handle_t>,
) -> Result {
    // SAFETY: the caller's promise.
    let handle = unsafe {
        native(
            handle,
            properties.map(|properties| properties.isNativeHandleOwned),
        )
    }?;
    publish(
        context,
        Context {
            deleters: Deleters::default(),
            inner: runtime::Context::new(Device::inner_of(devices), Some(handle))?,
            pools: DevicePools::default(),
        },
    )
}

pub fn urContextGetNativeHandle(context: Ref<Context>, native: Out<ur_native_handle_t>) -> Result {
    answer(native, context.inner.native())
}

pub fn urContextGetInfo(
    context: Ref<Context>,
    property: ur_context_info_t,
    info: Info,
) -> Result<Answered> {
    let devices = context.inner.devices();
    match property {
        UR_CONTEXT_INFO_NUM_DEVICES => info.value(devices.len() as u32),
        UR_CONTEXT_INFO_DEVICES => info.list(&Device::handles(devices.iter().copied())),
        UR_CONTEXT_INFO_REFERENCE_COUNT => info.value(context.reference_count()),
        UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT => info.value(true),
        // The fill works, but the SYCL runtime would pass it elements where bytes are due.
        UR_CONTEXT_INFO_USM_FILL2D_SUPPORT => info.value(false),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}
