//! Contexts, their memory and their counters.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use ferroze_runtime::ze::MemoryKind;
use ferroze_runtime::{Context, Placement};
use ur_sys::ur_context_handle_t;

use super::device::FerrozeDevice;
use super::status::FerrozeStatus;
use super::{Failure, boxed, check, guard, release};
use crate::abi::{self, FromAbi, Out, OutList, Ref};

/// The owner of one device's memory, programs and queues, and of an event pool.
pub struct FerrozeContext(pub(super) Arc<Context>);

/// Who can touch an allocation directly.
pub type FerrozeMemoryKind = u32;
/// Only the device.
pub const FERROZE_MEMORY_DEVICE: FerrozeMemoryKind = 0;
/// Both. It stays in host memory.
pub const FERROZE_MEMORY_HOST: FerrozeMemoryKind = 1;
/// Both. It moves to where it is used.
pub const FERROZE_MEMORY_SHARED: FerrozeMemoryKind = 2;

/// One count of what a context has done. Look counters up by name: new releases add more.
#[repr(C)]
pub struct FerrozeCounter {
    /// Lasts as long as the process.
    pub name: *const c_char,
    pub value: u64,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_context_create(
    device: *const FerrozeDevice,
    context: *mut *mut FerrozeContext,
) -> FerrozeStatus {
    guard("ferroze_context_create", || {
        check! { device: &FerrozeDevice; context: Out<*mut FerrozeContext>; }
        let inner = Context::new(vec![device.inner], None)?;
        context.write(boxed(FerrozeContext(Arc::new(inner))));
        Ok(())
    })
}

/// The context goes with its last queue, program and kernel. That release waits for its commands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_context_release(context: *mut FerrozeContext) {
    // SAFETY: the API's contract.
    unsafe { release("ferroze_context_release", context) }
}

/// Gives pooled memory that is not in use back to the driver.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_context_trim(context: *const FerrozeContext) -> FerrozeStatus {
    guard("ferroze_context_trim", || {
        check! { context: &FerrozeContext; }
        context.0.trim();
        Ok(())
    })
}

/// Writes up to `capacity` counters, and to `count`, unless it is null, how many there are.
/// `counters` is null if `capacity` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_context_statistics(
    context: *const FerrozeContext,
    counters: *mut FerrozeCounter,
    capacity: u32,
    count: *mut u32,
) -> FerrozeStatus {
    guard("ferroze_context_statistics", || {
        check! { context: &FerrozeContext; }
        // SAFETY: the API's contract.
        unsafe { write_counters(&context.0, counters, capacity, count) }
            .map_err(|_| Failure::missing("counters"))
    })
}

/// The same for a `ur_context_handle_t` of this library. Returns a `ur_result_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_ur_context_statistics(
    context: *mut c_void,
    counters: *mut FerrozeCounter,
    capacity: u32,
    count: *mut u32,
) -> u32 {
    let context: ur_context_handle_t = context.cast();
    // SAFETY: the API's contract.
    abi::guard("ferroze_ur_context_statistics", || unsafe {
        let context: Ref<crate::ur::Context> = FromAbi::from_abi(context)?;
        write_counters(&context.inner, counters, capacity, count)
    })
    .0
}

unsafe fn write_counters(
    context: &Context,
    counters: *mut FerrozeCounter,
    capacity: u32,
    count: *mut u32,
) -> abi::Result {
    // SAFETY: the API's contract.
    let (counters, count): (OutList<_>, _) = unsafe {
        (
            FromAbi::from_abi((counters, capacity))?,
            FromAbi::from_abi(count)?,
        )
    };
    let all = context.statistics().counters().into_iter();
    counters.fill(
        all.map(|(name, value)| FerrozeCounter {
            name: name.as_ptr(),
            value,
        }),
        count,
    )
}

/// `alignment` is a power of two, or 0 for one that suits every type.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_memory_allocate(
    context: *const FerrozeContext,
    kind: FerrozeMemoryKind,
    size: usize,
    alignment: usize,
    memory: *mut *mut c_void,
) -> FerrozeStatus {
    guard("ferroze_memory_allocate", || {
        check! { context: &FerrozeContext; memory: Out<*mut c_void>; }
        let kind = match kind {
            FERROZE_MEMORY_DEVICE => MemoryKind::Device,
            FERROZE_MEMORY_HOST => MemoryKind::Host,
            FERROZE_MEMORY_SHARED => MemoryKind::Shared,
            _ => {
                return Err(Failure::invalid(format_args!(
                    "there is no memory kind {kind}"
                )));
            }
        };
        let device = (kind != MemoryKind::Host).then_some(context.0.devices()[0]);
        memory.write(
            context
                .0
                .allocate(Placement { kind, device }, size, alignment)? as _,
        );
        Ok(())
    })
}

/// Commands that were enqueued before this call may go on using the memory. Null is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_memory_free(
    context: *const FerrozeContext,
    memory: *mut c_void,
) -> FerrozeStatus {
    guard("ferroze_memory_free", || {
        check! { context: &FerrozeContext; }
        if !memory.is_null() {
            context.0.free(memory as usize)?;
        }
        Ok(())
    })
}
