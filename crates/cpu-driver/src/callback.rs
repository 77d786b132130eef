//! Functions of the client's that the driver calls later.

use std::ffi::c_void;
use std::ptr;

use crate::error::{Result, error};

pub type Function = unsafe extern "C" fn(*mut c_void);

pub struct Callback {
    function: Function,
    data: usize,
}

impl Callback {
    /// # Safety
    /// `function` may be called with `data`, on any thread.
    pub unsafe fn new(function: Option<Function>, data: *mut c_void) -> Result<Self> {
        let missing = || error!(ZE_RESULT_ERROR_INVALID_NULL_POINTER, "the function is null");
        Ok(Self {
            function: function.ok_or_else(missing)?,
            data: data.expose_provenance(),
        })
    }

    pub fn call(&self) {
        // SAFETY: the promise made to `new`.
        unsafe { (self.function)(ptr::with_exposed_provenance_mut(self.data)) }
    }
}
