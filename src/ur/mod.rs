//! The Unified Runtime's functions in their current form, a file for each kind of object.
//!
//! An entry point calls the function of its name that this module exports, and answers "unsupported"
//! if there is none. Parameters come in the header's order, with each array's count folded into it.

mod adapter;
mod buffer;
mod callback;
mod command_buffer;
mod command_events;
mod command_update;
mod context;
mod device;
mod device_info;
mod device_state;
mod event;
mod graph;
mod image;
mod kernel;
mod launch;
mod memory;
mod partition;
mod platform;
mod pool;
mod program;
mod queue;
mod sharing;
mod usm;
mod virtual_memory;

pub use adapter::*;
pub use buffer::*;
pub use callback::*;
pub use command_buffer::*;
pub use command_events::*;
pub use command_update::*;
pub use context::*;
pub use device::*;
pub use device_info::*;
pub use event::*;
pub use graph::*;
pub use image::*;
pub use kernel::*;
pub use launch::*;
pub use memory::*;
pub use partition::*;
pub use platform::*;
pub use pool::*;
pub use program::*;
pub use queue::*;
pub use sharing::*;
use ur_sys::*;
pub use usm::*;
pub use virtual_memory::*;

use crate::abi::{Object, Owned, Ref, Result};

macro_rules! objects {
    ($($object:ident $opaque:ident $($retain:ident $release:ident)?;)*) => {$(
        impl Object for $object {
            type Opaque = $opaque;
        }
        $(
            pub fn $retain(handle: Ref<$object>) -> Result {
                handle.retain()
            }

            pub fn $release(_: Owned<$object>) -> Result {
                Ok(())
            }
        )?
    )*};
}

objects! {
    Adapter ur_adapter_handle_t_;
    Platform ur_platform_handle_t_;
    Device ur_device_handle_t_;
    Context ur_context_handle_t_ urContextRetain urContextRelease;
    Queue ur_queue_handle_t_ urQueueRetain urQueueRelease;
    Event ur_event_handle_t_ urEventRetain urEventRelease;
    Memory ur_mem_handle_t_ urMemRetain urMemRelease;
    Sampler ur_sampler_handle_t_ urSamplerRetain urSamplerRelease;
    ExternalMemory ur_exp_external_mem_handle_t_;
    Semaphore ur_exp_external_semaphore_handle_t_;
    Pool ur_usm_pool_handle_t_ urUSMPoolRetain urUSMPoolRelease;
    PhysicalMemory ur_physical_mem_handle_t_ urPhysicalMemRetain urPhysicalMemRelease;
    CommandBuffer ur_exp_command_buffer_handle_t_ urCommandBufferRetainExp urCommandBufferReleaseExp;
    GraphCommand ur_exp_command_buffer_command_handle_t_;
    Graph ur_exp_graph_handle_t_;
    ExecutableGraph ur_exp_executable_graph_handle_t_;
    Program ur_program_handle_t_ urProgramRetain urProgramRelease;
    Kernel ur_kernel_handle_t_ urKernelRetain urKernelRelease;
}

/// Makes a handle for the application.
fn publish<T: Object>(out: crate::abi::Out<*mut T::Opaque>, object: T) -> Result {
    answer(out, Owned::new(object).into_raw())
}

fn answer<T>(out: crate::abi::Out<T>, value: T) -> Result {
    out.write(value);
    Ok(())
}

/// `Err(code)` unless `condition` holds.
fn require(condition: bool, code: ur_result_t) -> Result {
    if condition { Ok(()) } else { Err(code.into()) }
}

/// Refuses a size that no memory can have, on which the driver's sums would overflow.
fn possible(size: usize) -> Result<usize> {
    require(size <= isize::MAX as usize, UR_RESULT_ERROR_INVALID_SIZE).map(|()| size)
}

/// The flags of the second column whose flags in the first are set.
fn translate_flags(flags: u32, table: &[(u32, u32)]) -> u32 {
    table
        .iter()
        .filter(|(from, _)| flags & from != 0)
        .fold(0, |all, (_, to)| all | to)
}

/// A count for objects that live as long as the process. The SYCL runtime releases those more often
/// than it retains them.
#[derive(Default)]
struct Tally(std::sync::atomic::AtomicU32);

impl Tally {
    fn add(&self, change: i32) -> Result {
        use std::sync::atomic::Ordering::Relaxed;
        let _ = self
            .0
            .fetch_update(Relaxed, Relaxed, |count| count.checked_add_signed(change));
        Ok(())
    }

    fn get(&self) -> u32 {
        self.0.load(std::sync::atomic::Ordering::Relaxed)
    }
}
