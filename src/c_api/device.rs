//! Devices.

use std::ffi::{CString, c_char};
use std::sync::LazyLock;

use ferroze_runtime::{Device, platforms};

use super::status::FerrozeStatus;
use super::{Failure, check, guard};
use crate::abi::Out;

/// A device. It lasts as long as the process, and is not released.
pub struct FerrozeDevice {
    pub(super) inner: &'static Device,
    name: CString,
}

/// What `ferroze_device_limit` can tell.
pub type FerrozeLimit = u32;
/// Bytes of device memory.
pub const FERROZE_LIMIT_MEMORY: FerrozeLimit = 0;
/// Bytes in one allocation.
pub const FERROZE_LIMIT_ALLOCATION: FerrozeLimit = 1;
/// Bytes of local memory in one work-group.
pub const FERROZE_LIMIT_LOCAL_MEMORY: FerrozeLimit = 2;
/// Work items in one work-group.
pub const FERROZE_LIMIT_GROUP_SIZE: FerrozeLimit = 3;

static DEVICES: LazyLock<Vec<FerrozeDevice>> = LazyLock::new(|| {
    crate::logging::start();
    platforms()
        .iter()
        .flat_map(|platform| platform.devices())
        .filter(|device| device.parent.is_none())
        .map(|&inner| FerrozeDevice {
            inner,
            name: CString::new(inner.properties().name.as_str()).unwrap_or_default(),
        })
        .collect()
});

/// Counts the devices of all drivers. Having none is not a failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_device_count(count: *mut u32) -> FerrozeStatus {
    guard("ferroze_device_count", || {
        check! { count: Out<u32>; }
        count.write(DEVICES.len() as u32);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_device_get(
    index: u32,
    device: *mut *const FerrozeDevice,
) -> FerrozeStatus {
    guard("ferroze_device_get", || {
        check! { device: Out<*const FerrozeDevice>; }
        device.write(DEVICES.get(index as usize).ok_or_else(|| {
            let message = match DEVICES.len() {
                0 => "there is no device; `ferroze run` supplies the CPU driver, and `ferroze doctor` says what is missing".to_owned(),
                count => format!("there is no device {index}; the last is {}", count - 1),
            };
            Failure::new(FerrozeStatus::NoDevice, message)
        })?);
        Ok(())
    })
}

/// The name lasts as long as the process.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_device_name(
    device: *const FerrozeDevice,
    name: *mut *const c_char,
) -> FerrozeStatus {
    guard("ferroze_device_name", || {
        check! { device: &FerrozeDevice; name: Out<*const c_char>; }
        name.write(device.name.as_ptr());
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_device_limit(
    device: *const FerrozeDevice,
    limit: FerrozeLimit,
    value: *mut u64,
) -> FerrozeStatus {
    guard("ferroze_device_limit", || {
        check! { device: &FerrozeDevice; value: Out<u64>; }
        let properties = device.inner.properties();
        value.write(match limit {
            FERROZE_LIMIT_MEMORY => properties.memory_size(),
            FERROZE_LIMIT_ALLOCATION => properties.core.maxMemAllocSize,
            FERROZE_LIMIT_LOCAL_MEMORY => properties.compute.maxSharedLocalMemory.into(),
            FERROZE_LIMIT_GROUP_SIZE => properties.compute.maxTotalGroupSize.into(),
            _ => return Err(Failure::invalid(format_args!("there is no limit {limit}"))),
        });
        Ok(())
    })
}
