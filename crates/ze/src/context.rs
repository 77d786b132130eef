//! A driver context. Each object made in it holds a clone, so it is destroyed last.

use std::sync::Arc;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::Handle;
use crate::structs::Tagged;
use crate::{Driver, Native, Result};

#[derive(Clone)]
pub struct Context(Arc<Handle<_ze_context_handle_t>>);

impl Context {
    pub fn new(driver: &Driver) -> Result<Self> {
        let description = ze_context_desc_t::new();
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeContextCreate(driver.raw(), &description, out))
        })?;
        Ok(Self(Arc::new(handle)))
    }

    pub fn import(native: Native) -> Self {
        Self(Arc::new(Handle::import(native)))
    }

    pub fn native(&self) -> usize {
        self.0.address()
    }

    pub(crate) fn raw(&self) -> ze_context_handle_t {
        self.0.raw()
    }
}
