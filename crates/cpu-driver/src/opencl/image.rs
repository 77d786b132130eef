//! OpenCL's view of pixels that the driver owns, and samplers.

use std::ptr;

use super::ffi::{self, Id};
use super::{Runtime, create};
use crate::error::{Result, error};

/// How OpenCL is to read a block of memory.
pub struct ImageView {
    /// The channel order and type.
    pub format: [u32; 2],
    pub description: ffi::ImageDescription,
    pub start: usize,
}

/// An image or a sampler.
pub struct Object {
    runtime: &'static Runtime,
    pub(super) id: Id,
    release: unsafe extern "C" fn(Id) -> i32,
}

impl Runtime {
    /// The CPU runtime works in page-aligned memory where it lies, so engines may copy to and from
    /// it between launches.
    ///
    /// # Safety
    /// The memory is as described, and outlives the result.
    pub unsafe fn image(&'static self, view: &ImageView) -> Result<Object> {
        let (Self { cl, context, .. }, flags) = (self.unless_closed()?, ffi::MEM_USE_HOST_PTR);
        let start = ptr::with_exposed_provenance_mut(view.start);
        // SAFETY: the caller's promise.
        let id = create("clCreateImage", |status| unsafe {
            (cl.clCreateImage)(
                *context,
                flags,
                &view.format,
                &view.description,
                start,
                status,
            )
        });
        let id = id.map_err(|failure| {
            error!(
                ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT,
                "{}", failure.reason
            )
        })?;
        Ok(Object {
            runtime: self,
            id,
            release: cl.clReleaseMemObject,
        })
    }

    pub fn sampler(
        &'static self,
        normalized: bool,
        addressing: u32,
        filter: u32,
    ) -> Result<Object> {
        let Self { cl, context, .. } = self.unless_closed()?;
        // SAFETY: the context is live.
        let id = create("clCreateSampler", |status| unsafe {
            (cl.clCreateSampler)(*context, normalized.into(), addressing, filter, status)
        })?;
        Ok(Object {
            runtime: self,
            id,
            release: cl.clReleaseSampler,
        })
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        if self.runtime.unless_closed().is_ok() {
            // SAFETY: this is our one reference.
            unsafe { (self.release)(self.id) };
        }
    }
}
