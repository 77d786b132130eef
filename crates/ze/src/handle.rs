//! Driver handles that may cross threads, and that destroy what they own.

use level_zero_sys::*;

use crate::Result;
use crate::api::{call, is_torn_down};

/// A handle that the application made, for one of the `import` functions.
#[derive(Clone, Copy, Debug)]
pub struct Native {
    address: usize,
    owned: bool,
}

impl Native {
    /// # Safety
    /// `address` is a live driver handle of the kind that it will be imported as. If `owned`, no one
    /// else destroys it; otherwise it outlives the import.
    pub unsafe fn new(address: usize, owned: bool) -> Self {
        Self { address, owned }
    }

    pub fn address(self) -> usize {
        self.address
    }

    pub fn is_owned(self) -> bool {
        self.owned
    }
}

pub(crate) trait Destroy {
    /// # Safety
    /// `handle` is live, and is never used again.
    unsafe fn destroy(handle: *mut Self) -> Result<()>;
}

macro_rules! destructors {
    ($($object:ident $function:ident)*) => {$(
        impl Destroy for $object {
            unsafe fn destroy(handle: *mut Self) -> Result<()> {
                // SAFETY: the caller's promise is the function's one requirement.
                unsafe { call!($function(handle.cast())) }
            }
        }
    )*};
}

destructors! {
    _ze_context_handle_t zeContextDestroy
    _ze_command_list_handle_t zeCommandListDestroy
    _ze_command_queue_handle_t zeCommandQueueDestroy
    _ze_fence_handle_t zeFenceDestroy
    _ze_graph_handle_t zeGraphDestroyExt
    _ze_executable_graph_handle_t zeExecutableGraphDestroyExt
    _ze_event_pool_handle_t zeEventPoolDestroy
    _ze_event_handle_t zeEventDestroy
    _ze_image_handle_t zeImageDestroy
    _ze_sampler_handle_t zeSamplerDestroy
    _ze_external_semaphore_ext_handle_t zeDeviceReleaseExternalSemaphoreExt
    _ze_module_handle_t zeModuleDestroy
    _ze_module_build_log_handle_t zeModuleBuildLogDestroy
    _ze_kernel_handle_t zeKernelDestroy
}

/// A live handle. It is kept as an integer, since the driver lets any thread use it.
pub(crate) struct Handle<T: Destroy> {
    native: Native,
    object: std::marker::PhantomData<fn() -> T>,
}

impl<T: Destroy> Handle<T> {
    /// Owns the handle that `create` writes.
    pub fn create(create: impl FnOnce(*mut *mut T) -> Result<()>) -> Result<Self> {
        let raw = crate::structs::written(std::ptr::null_mut(), create)?;
        Ok(Self::import(Native {
            address: raw as usize,
            owned: true,
        }))
    }

    pub fn import(native: Native) -> Self {
        Self {
            native,
            object: std::marker::PhantomData,
        }
    }

    pub fn raw(&self) -> *mut T {
        self.native.address as *mut T
    }

    pub fn address(&self) -> usize {
        self.native.address
    }
}

impl<T: Destroy> Drop for Handle<T> {
    fn drop(&mut self) {
        if self.native.owned && self.native.address != 0 {
            // SAFETY: we own the handle, and this is its last use.
            report_release(unsafe { T::destroy(self.raw()) });
        }
    }
}

/// A destructor has no caller to tell.
pub(crate) fn report_release(result: Result<()>) {
    if let Err(error) = result
        && !is_torn_down()
    {
        log::warn!("{error}");
    }
}
