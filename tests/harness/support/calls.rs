//! Memory calls that have no wrapper in the client.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use super::*;

/// Calls an entry point that has no wrapper, through the table of `$object`.
macro_rules! ur {
    ($object:expr, $($call:tt)*) => {
        // SAFETY: these tests pass live handles, and ranges of the sizes that they give.
        unsafe { call!($object.api(), $($call)*) }
    };
}
pub(crate) use ur;

pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;

/// Memory that the test frees itself, after its last use.
pub fn span(start: *mut c_void, size: usize) -> Span<'static> {
    // SAFETY: the caller frees the memory only after the commands on it.
    unsafe { Span::from_raw(start, size) }
}

pub fn fill(queue: &Queue, target: Span, byte: u8) -> Result<()> {
    let pattern = &[byte];
    queue.submit(Command::Fill { target, pattern }, &[])
}

/// Holds back all later commands of `queue`.
pub fn gated(rig: &Rig, queue: &Queue) -> Result<Gate> {
    let gate = Gate::new(&rig.context)?;
    queue.submit(Command::Barrier, gate.wait_list())?;
    Ok(gate)
}

pub fn pointer_info(
    context: &Context,
    at: *mut c_void,
    what: ur_usm_alloc_info_t,
) -> Result<usize> {
    let mut value = 0_usize;
    let size = if what == UR_USM_ALLOC_INFO_TYPE { 4 } else { 8 };
    let out = (&raw mut value).cast();
    ur! { context, urUSMGetMemAllocInfo(context.raw(), at, what, size, out, null_mut()) }?;
    Ok(value)
}

pub fn code<T>(result: Result<T>) -> ur_result_t {
    result.map_or_else(|error| error.code, |_| UR_RESULT_SUCCESS)
}

pub fn allocate_in_order(
    queue: &Queue,
    pool: ur_usm_pool_handle_t,
    size: usize,
) -> Result<Span<'static>> {
    let raw = queue.raw();
    created(|out| ur! { queue, urEnqueueUSMDeviceAllocExp(raw, pool, size, null(), 0, null(), out, null_mut()) })
        .map(|start| span(start, size))
}

/// Asks for an event, and releases it at once.
pub fn free_in_order(queue: &Queue, memory: Span) -> Result<()> {
    let raw = queue.raw();
    let event = created(
        |out| ur! { queue, urEnqueueUSMFreeExp(raw, null_mut(), memory.raw(), 0, null(), out) },
    )?;
    ur! { queue, urEventRelease(event) }
}
