//! Platforms: one for each Level Zero driver.

use std::ffi::{CStr, c_char};
use std::sync::LazyLock;

use ferroze_runtime as runtime;
use ur_sys::*;

use super::{ADAPTER, Adapter, Device, answer, require};
use crate::abi::{Answered, Info, Out, OutList, Owned, Ref, Result};

/// The OpenCL extensions whose SPIR-V every Level Zero device takes.
pub(super) const EXTENSIONS: &str = "cl_khr_il_program cl_khr_subgroups cl_intel_subgroups cl_intel_subgroups_short cl_intel_required_subgroup_size";
pub(super) const VENDOR: &str = "Intel(R) Corporation";

pub struct Platform {
    pub(super) inner: &'static runtime::Platform,
    /// Root devices, sub-devices and composite devices alike.
    pub(super) devices: Vec<Owned<Device>>,
}

pub(super) static PLATFORMS: LazyLock<Vec<Owned<Platform>>> = LazyLock::new(|| {
    let devices = |inner: &runtime::Platform| {
        inner
            .devices()
            .iter()
            .map(|&device| Owned::new(Device::new(device)))
            .collect()
    };
    runtime::platforms()
        .iter()
        .map(|&inner| {
            Owned::new(Platform {
                inner,
                devices: devices(inner),
            })
        })
        .collect()
});

pub fn urPlatformGet(
    adapter: Ref<Adapter>,
    platforms: OutList<ur_platform_handle_t>,
    count: Option<Out<u32>>,
) -> Result {
    require(
        platforms.is_present() || count.is_some(),
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    let all: &[_] = if adapter.has_platforms {
        &PLATFORMS
    } else {
        &[]
    };
    platforms.fill(all.iter().map(Owned::raw), count)
}

pub fn urPlatformGetInfo(
    platform: Ref<Platform>,
    property: ur_platform_info_t,
    info: Info,
) -> Result<Answered> {
    let (major, minor) = platform.inner.driver.api_version;
    match property {
        // Programs pick this platform by "Level-Zero" in its name.
        UR_PLATFORM_INFO_NAME => info.text("Ferroze over Intel(R) oneAPI Level-Zero"),
        UR_PLATFORM_INFO_VENDOR_NAME => info.text(VENDOR),
        UR_PLATFORM_INFO_VERSION => info.text(format!("{major}.{minor}")),
        UR_PLATFORM_INFO_EXTENSIONS => info.text(EXTENSIONS),
        UR_PLATFORM_INFO_PROFILE => info.text("FULL_PROFILE"),
        UR_PLATFORM_INFO_BACKEND => info.value(UR_BACKEND_LEVEL_ZERO),
        UR_PLATFORM_INFO_ADAPTER => info.value(ADAPTER.raw()),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

pub fn urPlatformGetApiVersion(_: Ref<Platform>, version: Out<ur_api_version_t>) -> Result {
    answer(version, UR_API_VERSION_CURRENT)
}

pub fn urPlatformGetNativeHandle(
    platform: Ref<Platform>,
    native: Out<ur_native_handle_t>,
) -> Result {
    answer(native, platform.inner.driver.native())
}

pub fn urPlatformCreateWithNativeHandle(
    native: ur_native_handle_t,
    _: Ref<Adapter>,
    _: Option<&ur_platform_native_properties_t>,
    platform: Out<ur_platform_handle_t>,
) -> Result {
    let found = PLATFORMS
        .iter()
        .find(|platform| platform.inner.driver.native() == native);
    answer(platform, found.ok_or(UR_RESULT_ERROR_INVALID_VALUE)?.raw())
}

/// Translates an option of the SYCL compiler into one of Intel's GPU compiler.
pub fn urPlatformGetBackendOption(
    _: Ref<Platform>,
    frontend: &CStr,
    backend: Out<*const c_char>,
) -> Result {
    let option = match frontend.to_bytes() {
        b"" => c"",
        b"-O0" => c"-ze-opt-disable",
        b"-O1" | b"-O2" | b"-O3" => c"-ze-opt-level=2",
        b"-ftarget-compile-fast" => c"-igc_opts 'PartitionUnit=1,SubroutineThreshold=50000'",
        b"-foffload-fp32-prec-div" | b"-foffload-fp32-prec-sqrt" => {
            c"-ze-fp32-correctly-rounded-divide-sqrt"
        }
        _ => return Err(UR_RESULT_ERROR_INVALID_VALUE.into()),
    };
    answer(backend, option.as_ptr())
}
