//! An application's command queue, which runs closed regular lists.

use std::sync::Arc;
use std::time::Duration;

use level_zero_sys::*;

use crate::api::call;
use crate::error::is_ready;
use crate::handle::Handle;
use crate::structs::{Tagged, nanoseconds, written};
use crate::{Context, Device, List, Native, Result};

pub struct Queue {
    handle: Arc<Handle<_ze_command_queue_handle_t>>,
    /// The queue group, which its lists must be made for.
    ordinal: u32,
    context: Context,
}

/// Tells when the lists of one submission are idle. An event in a list signals before that.
pub struct Fence {
    handle: Handle<_ze_fence_handle_t>,
    _queue: Arc<Handle<_ze_command_queue_handle_t>>,
}

impl Queue {
    /// A driver before 1.9 cannot name the queue's group, which is then taken to be the compute group.
    pub fn import(context: &Context, device: &Device, native: Native) -> Self {
        let handle = Arc::new(Handle::import(native));
        // SAFETY: the handle and the output are live.
        let ordinal = written(0, |out| unsafe {
            call!(zeCommandQueueGetOrdinal(handle.raw(), out))
        });
        Self {
            handle,
            ordinal: ordinal.unwrap_or(device.properties.compute_ordinal),
            context: context.clone(),
        }
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }

    /// An empty list. It is not in-order, since the driver leaves barriers out of those.
    pub fn list(&self, device: &Device) -> Result<List> {
        let description = ze_command_list_desc_t {
            commandQueueGroupOrdinal: self.ordinal,
            ..Tagged::new()
        };
        List::described(&self.context, device, &description)
    }

    pub fn fence(&self) -> Result<Fence> {
        let description = ze_fence_desc_t::new();
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeFenceCreate(self.handle.raw(), &description, out))
        })?;
        Ok(Fence {
            handle,
            _queue: self.handle.clone(),
        })
    }

    /// `fence` is one of this queue's, and is not set.
    pub fn execute(&mut self, list: &List, fence: Option<&mut Fence>) -> Result<()> {
        let fence = fence.map_or(std::ptr::null_mut(), |fence| fence.handle.raw());
        // SAFETY: the handles are live, and `&mut` keeps other threads off the fence.
        unsafe {
            call!(zeCommandQueueExecuteCommandLists(
                self.handle.raw(),
                1,
                &mut list.raw(),
                fence
            ))
        }
    }

    /// As `List::synchronize`.
    pub fn synchronize(&mut self, timeout: Duration) -> Result<bool> {
        // SAFETY: the handle is live.
        is_ready(unsafe {
            call!(zeCommandQueueSynchronize(
                self.handle.raw(),
                nanoseconds(timeout)
            ))
        })
    }
}

impl Fence {
    pub fn is_set(&self) -> Result<bool> {
        // SAFETY: the handle is live.
        is_ready(unsafe { call!(zeFenceQueryStatus(self.handle.raw())) })
    }

    /// Whether it was set in time.
    pub fn wait(&self, timeout: Duration) -> Result<bool> {
        // SAFETY: the handle is live.
        is_ready(unsafe {
            call!(zeFenceHostSynchronize(
                self.handle.raw(),
                nanoseconds(timeout)
            ))
        })
    }

    pub fn reset(&mut self) -> Result<()> {
        // SAFETY: the handle is live, and `&mut` keeps other threads out.
        unsafe { call!(zeFenceReset(self.handle.raw())) }
    }
}
