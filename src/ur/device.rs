//! Devices.

use std::cmp::Reverse;
use std::ffi::CStr;

use ferroze_runtime as runtime;
use ur_sys::*;

use super::{Adapter, PLATFORMS, Platform, Tally, answer, require};
use crate::abi::{FromAbi, Out, OutList, Owned, Ref, Result};

pub struct Device {
    pub(super) inner: &'static runtime::Device,
    /// Retains beyond the first reference. Root devices do not count them.
    pub(super) retains: Tally,
}

impl Device {
    pub(super) fn new(inner: &'static runtime::Device) -> Self {
        Self {
            inner,
            retains: Tally::default(),
        }
    }

    fn all() -> impl Iterator<Item = &'static Owned<Self>> {
        PLATFORMS.iter().flat_map(|platform| &platform.devices)
    }

    pub(super) fn of(inner: &runtime::Device) -> &'static Owned<Self> {
        Self::all()
            .find(|device| device.inner == inner)
            .expect("every device has a handle")
    }

    /// Null for no device.
    pub(super) fn handle(inner: Option<&runtime::Device>) -> ur_device_handle_t {
        inner.map_or(std::ptr::null_mut(), |inner| Self::of(inner).raw())
    }

    pub(super) fn handles(
        inner: impl IntoIterator<Item = &'static runtime::Device>,
    ) -> Vec<ur_device_handle_t> {
        inner
            .into_iter()
            .map(|device| Self::of(device).raw())
            .collect()
    }

    pub(super) fn inner_of(devices: &[Ref<Self>]) -> Vec<&'static runtime::Device> {
        devices.iter().map(|device| device.inner).collect()
    }
}

pub fn urDeviceGet(
    platform: Ref<Platform>,
    kind: ur_device_type_t,
    devices: OutList<ur_device_handle_t>,
    count: Option<Out<u32>>,
) -> Result {
    let roots = platform.inner.root_devices();
    let found = match kind {
        UR_DEVICE_TYPE_ALL | UR_DEVICE_TYPE_GPU => Device::handles(roots),
        // The first of the largest discrete GPUs, or else of the integrated ones.
        UR_DEVICE_TYPE_DEFAULT => Device::handles(roots.min_by_key(|device| {
            (
                device.properties().is_integrated(),
                Reverse(device.compute_units()),
            )
        })),
        _ => Vec::new(),
    };
    devices.fill(found, count)
}

pub fn urDeviceRetain(device: Ref<Device>) -> Result {
    device.retains.add(device.inner.parent.is_some().into())
}

pub fn urDeviceRelease(device: Ref<Device>) -> Result {
    device.retains.add(-1)
}

/// Prefers code that was compiled ahead of time for Intel's GPUs.
///
/// # Safety
/// `binaries` is null or has `count` items, each with a C string for its target.
pub unsafe fn urDeviceSelectBinary(
    _: Ref<Device>,
    binaries: *const ur_device_binary_t,
    count: u32,
    selected: Out<u32>,
) -> Result {
    require(!binaries.is_null(), UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    require(count > 0, UR_RESULT_ERROR_INVALID_SIZE)?;
    // SAFETY: the caller's promise.
    let targets = unsafe {
        let binaries: &[ur_device_binary_t] = FromAbi::from_abi((binaries, count))?;
        binaries
            .iter()
            .map(|binary| FromAbi::from_abi(binary.pDeviceTargetSpec))
            .collect::<Result<Vec<&CStr>>>()?
    };
    let find = |wanted: &[u8]| {
        targets
            .iter()
            .position(|target| target.to_bytes_with_nul() == wanted)
    };
    let index =
        find(UR_DEVICE_BINARY_TARGET_SPIRV64_GEN).or_else(|| find(UR_DEVICE_BINARY_TARGET_SPIRV64));
    answer(
        selected,
        index.ok_or(UR_RESULT_ERROR_INVALID_BINARY)? as u32,
    )
}

pub fn urDeviceGetNativeHandle(device: Ref<Device>, native: Out<ur_native_handle_t>) -> Result {
    answer(native, device.inner.native())
}

pub fn urDeviceCreateWithNativeHandle(
    native: ur_native_handle_t,
    _: Ref<Adapter>,
    _: Option<&ur_device_native_properties_t>,
    device: Out<ur_device_handle_t>,
) -> Result {
    answer(
        device,
        Device::all()
            .find(|device| device.inner.native() == native)
            .ok_or(UR_RESULT_ERROR_INVALID_VALUE)?
            .raw(),
    )
}

/// The SYCL runtime asks for the host's time alone before each profiled command, so that is cheap.
pub fn urDeviceGetGlobalTimestamps(
    device: Ref<Device>,
    on_device: Option<Out<u64>>,
    on_host: Option<Out<u64>>,
) -> Result {
    let host_time = match on_device {
        Some(on_device) => {
            let (device_time, host_time) = device.inner.timestamps()?;
            on_device.write(device_time);
            host_time
        }
        None => runtime::host_nanoseconds(),
    };
    on_host.map_or(Ok(()), |on_host| answer(on_host, host_time))
}
