//! Adapters, platforms, devices and contexts.

use std::path::Path;
use std::ptr::{null, null_mut};

use libloading::Library;
use ur_sys::*;

use crate::handle::{call, created, handle, listed};
use crate::{Api, Error, OpenError, Result};

handle! {
    /// An adapter. Keep it until every object made through it is gone.
    Adapter(ur_adapter_handle_t), urAdapterGetInfo(ur_adapter_info_t), urAdapterRetain, urAdapterRelease
}
handle!(
    Platform(ur_platform_handle_t),
    urPlatformGetInfo(ur_platform_info_t)
);
handle!(
    Device(ur_device_handle_t),
    urDeviceGetInfo(ur_device_info_t),
    urDeviceRetain,
    urDeviceRelease
);
handle!(
    Context(ur_context_handle_t),
    urContextGetInfo(ur_context_info_t),
    urContextRetain,
    urContextRelease
);

impl Adapter {
    /// The file stays open until the process ends.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, OpenError> {
        // SAFETY: the file is an adapter, whose initializers ask nothing of us.
        let library = unsafe { Library::new(path.as_ref()) }?;
        // SAFETY: it is never closed.
        unsafe { Self::in_library(&std::mem::ManuallyDrop::new(library)) }
    }

    /// # Safety
    /// `library` stays open until the adapter and every object made through it are gone.
    pub unsafe fn in_library(library: &Library) -> Result<Self, OpenError> {
        let api = Api::load(library)?;
        // SAFETY: the array is as long as its count.
        let handles =
            listed(|room, out, count| unsafe { call!(api, urAdapterGet(room, out, count)) })?;
        let adapter = handles.into_iter().map(Self).next();
        adapter.ok_or_else(|| "the file offers no adapter".into())
    }

    pub fn platforms(&self) -> Result<Vec<Platform>> {
        // SAFETY: the array is as long as its count.
        let handles = listed(|room, out, count| unsafe {
            call!(self.api(), urPlatformGet(self.0, room, out, count))
        })?;
        Ok(handles.into_iter().map(Platform).collect())
    }

    pub fn first_device(&self) -> Result<Device> {
        for platform in self.platforms()? {
            if let Some(device) = platform.devices()?.into_iter().next() {
                return Ok(device);
            }
        }
        Err(Error {
            function: "urDeviceGet",
            code: UR_RESULT_ERROR_DEVICE_NOT_FOUND,
        })
    }
}

impl Platform {
    pub fn devices(&self) -> Result<Vec<Device>> {
        // SAFETY: the array is as long as its count.
        let handles = listed(|room, out, count| unsafe {
            call!(
                self.api(),
                urDeviceGet(self.0, UR_DEVICE_TYPE_ALL, room, out, count)
            )
        })?;
        Ok(handles.into_iter().map(Device).collect())
    }
}

impl Device {
    /// A new context with this device alone.
    pub fn context(&self) -> Result<Context> {
        Context::new(std::slice::from_ref(self))
    }

    /// The device's clock, in nanoseconds.
    pub fn timestamp(&self) -> Result<u64> {
        let mut now = 0;
        // SAFETY: the host's time is optional.
        unsafe {
            call!(
                self.api(),
                urDeviceGetGlobalTimestamps(self.0, &mut now, null_mut())
            )
        }?;
        Ok(now)
    }
}

impl Context {
    /// Panics if there is no device.
    pub fn new(devices: &[Device]) -> Result<Self> {
        let (api, count) = (devices[0].api(), devices.len() as u32);
        // SAFETY: a slice of wrappers is an array of handles.
        created(|out| unsafe {
            call!(
                api,
                urContextCreate(count, devices.as_ptr().cast(), null(), out)
            )
        })
        .map(Self)
    }
}
