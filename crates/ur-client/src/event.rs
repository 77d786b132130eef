//! Events.

use std::ptr::null_mut;

use ur_sys::*;

use crate::Result;
use crate::handle::{call, handle, value};

handle!(
    Event(ur_event_handle_t),
    urEventGetInfo(ur_event_info_t),
    urEventRetain,
    urEventRelease
);

impl Event {
    #[inline]
    pub fn wait(&self) -> Result<()> {
        Self::wait_all(std::slice::from_ref(self))
    }

    /// Waits in one call. Panics if there is no event.
    #[inline]
    pub fn wait_all(events: &[Self]) -> Result<()> {
        // SAFETY: a slice of wrappers is an array of handles.
        unsafe {
            call!(
                events[0].api(),
                urEventWait(events.len() as u32, events.as_ptr().cast())
            )
        }
    }

    pub fn status(&self) -> Result<ur_event_status_t> {
        self.info(UR_EVENT_INFO_COMMAND_EXECUTION_STATUS)
            .map(ur_event_status_t)
    }

    /// One of the command's times on the device's clock, in nanoseconds.
    pub fn time(&self, which: ur_profiling_info_t) -> Result<u64> {
        // SAFETY: the buffer is as large as its size says.
        value(|size, data| unsafe {
            call!(
                self.api(),
                urEventGetProfilingInfo(self.0, which, size, data, null_mut())
            )
        })
    }
}
