//! Start-up, the driver's own queries, and contexts.

use std::ffi::{c_char, c_void};
use std::ptr;

use level_zero_sys::*;

use super::convert::{Out, Text, enumerate, objects};
use super::{guard, tables};
use crate::device::{Device, c_text};
use crate::driver::{Context, Driver};
use crate::error::{Result, ensure};
use crate::features;
use crate::handle::Ref;
use crate::scheduler::SCHEDULER;

pub fn zeInit(flags: ze_init_flags_t) -> Result {
    ensure!(
        flags == 0 || flags & ZE_INIT_FLAG_GPU_ONLY != 0,
        ZE_RESULT_ERROR_UNINITIALIZED,
        "the caller wants no GPU driver"
    );
    Driver::get().map(drop)
}

pub unsafe fn zeInitDrivers(
    count: &mut u32,
    drivers: *mut ze_driver_handle_t,
    desc: &mut ze_init_driver_type_desc_t,
) -> Result {
    if desc.flags & ZE_INIT_DRIVER_TYPE_FLAG_GPU == 0 {
        *count = 0;
        return Ok(());
    }
    // SAFETY: the API's contract.
    unsafe { zeDriverGet(count, drivers) }
}

pub unsafe fn zeDriverGet(count: &mut u32, drivers: *mut ze_driver_handle_t) -> Result {
    // SAFETY: the API's contract.
    unsafe {
        enumerate(count, drivers, &[Driver::get()?], |out, driver| {
            out.write(driver.handle())
        })
    }
}

pub fn zeDriverGetApiVersion(driver: Ref<Driver>, version: Out<ze_api_version_t>) -> Result {
    version.write(driver.api_version)
}

pub fn zeDriverGetProperties(driver: Ref<Driver>, out: Out<ze_driver_properties_t>) -> Result {
    out.extend_with(
        ZE_DRIVER_DDI_HANDLES_EXT_NAME,
        ze_driver_ddi_handles_ext_properties_t {
            flags: ZE_DRIVER_DDI_HANDLE_EXT_FLAG_DDI_HANDLE_EXT_SUPPORTED,
            ..Default::default()
        },
    )?;
    out.extend_with(
        ZE_MEMORY_FREE_POLICIES_EXT_NAME,
        ze_driver_memory_free_ext_properties_t {
            freePolicies: ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_BLOCKING_FREE
                | ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_DEFER_FREE,
            ..Default::default()
        },
    )?;
    out.fill(ze_driver_properties_t {
        uuid: ze_driver_uuid_t {
            id: *b"ferroze-cpu-drv0",
        },
        driverVersion: driver.version,
        ..Default::default()
    })
}

pub fn zeDriverGetIpcProperties(_: Ref<Driver>, out: Out<ze_driver_ipc_properties_t>) -> Result {
    let flags = if features::offered(features::IPC) {
        ZE_IPC_PROPERTY_FLAG_MEMORY
    } else {
        0
    };
    out.fill(ze_driver_ipc_properties_t {
        flags,
        ..Default::default()
    })
}

pub unsafe fn zeDriverGetExtensionProperties(
    driver: Ref<Driver>,
    count: &mut u32,
    extensions: *mut ze_driver_extension_properties_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe {
        enumerate(
            count,
            extensions,
            &driver.extensions,
            |out, &(name, version)| {
                out.write(ze_driver_extension_properties_t {
                    name: c_text(name),
                    version,
                })
            },
        )
    }
}

pub fn zeDriverGetExtensionFunctionAddress(
    _: Ref<Driver>,
    Text(name): Text,
    address: Out<*mut c_void>,
) -> Result {
    let function = tables::extension_function(name);
    // Some clients look only at the address.
    address.write(function.unwrap_or(ptr::null()).cast_mut().cast())?;
    ensure!(
        function.is_some(),
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "there is no `{name}`"
    );
    Ok(())
}

pub fn zeDriverGetLastErrorDescription(_: Ref<Driver>, text: Out<*const c_char>) -> Result {
    text.write(guard::last_error())
}

pub fn zeContextCreate(
    driver: Ref<Driver>,
    _: &ze_context_desc_t,
    out: Out<ze_context_handle_t>,
) -> Result {
    out.create(Context { driver })
}

pub unsafe fn zeContextCreateEx(
    driver: Ref<Driver>,
    desc: &ze_context_desc_t,
    count: u32,
    devices: *mut ze_device_handle_t,
    out: Out<ze_context_handle_t>,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { objects::<Device>(devices, count) }?;
    zeContextCreate(driver, desc, out)
}

pub fn zeContextDestroy(context: Ref<Context>) -> Result {
    context.destroy()
}

pub fn zeContextGetStatus(_: Ref<Context>) -> Result {
    SCHEDULER.check_health()
}
