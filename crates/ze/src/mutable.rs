//! Regular lists whose kernel arguments can be changed after they are closed.

use std::ptr::null;
use std::sync::atomic::{AtomicU64, Ordering};

use level_zero_sys::*;
use parking_lot::RwLock;

use crate::api::call;
use crate::structs::{Tagged, written};
use crate::{Context, Device, List, Result};

static FREES: AtomicU64 = AtomicU64::new(0);
/// Read-locked while a list is patched: the driver then looks at the allocations that it named before.
static PATCHING: RwLock<()> = RwLock::new(());

/// How many allocations have gone back to a driver. A closed list points into the driver's records of
/// those that it names, so it is of no use once this has changed.
pub fn frees() -> u64 {
    FREES.load(Ordering::Acquire)
}

/// Call before each `zeMemFree`.
pub(crate) fn announce_free() {
    let _no_patching = PATCHING.write();
    FREES.fetch_add(1, Ordering::Release);
}

/// A launch in a mutable list.
#[derive(Clone, Copy, Default)]
pub struct CommandId(u64);

/// Reusable storage for the descriptions of a patch.
#[derive(Default)]
pub struct PatchBuffer(Vec<ze_mutable_kernel_argument_exp_desc_t>);

// SAFETY: the descriptions' pointers are read only during the call that writes them.
unsafe impl Send for PatchBuffer {}

/// New argument values, which stay borrowed until they are applied.
pub struct Patch<'a>(&'a mut PatchBuffer);

impl PatchBuffer {
    pub fn start(&mut self) -> Patch<'_> {
        self.0.clear();
        Patch(self)
    }
}

impl<'a> Patch<'a> {
    #[inline]
    pub fn set(&mut self, command: CommandId, index: u32, value: &'a [u8]) {
        self.0.0.push(ze_mutable_kernel_argument_exp_desc_t {
            stype: ZE_STRUCTURE_TYPE_MUTABLE_KERNEL_ARGUMENT_EXP_DESC,
            pNext: null(),
            commandId: command.0,
            argIndex: index,
            argSize: value.len(),
            pArgValue: value.as_ptr().cast(),
        });
    }

    /// Changes and closes an idle list that was encoded when [`frees`] was `frees_then`.
    /// Returns false, having done nothing, if memory has been freed since.
    pub fn apply(self, list: &mut List, frees_then: u64) -> Result<bool> {
        let (first, count) = (self.0.0.as_mut_ptr(), self.0.0.len());
        let _no_frees = PATCHING.read();
        if frees() != frees_then {
            return Ok(false);
        }
        if count > 0 {
            let update = ze_mutable_commands_exp_desc_t {
                pNext: first.cast(),
                ..Tagged::new()
            };
            // SAFETY: the chain stays within the vector, its values are borrowed for `'a`, and `&mut`
            // keeps other threads off the list.
            unsafe {
                (1..count).for_each(|next| (*first.add(next - 1)).pNext = first.add(next).cast());
                call!(zeCommandListUpdateMutableCommandsExp(list.raw(), &update))?;
            }
            list.close()?;
        }
        Ok(true)
    }
}

impl List {
    pub fn mutable(context: &Context, device: &Device) -> Result<Self> {
        Self::regular_with(
            context,
            device,
            Some(&ze_mutable_command_list_exp_desc_t::new()),
        )
    }

    /// Makes the arguments of the next launch changeable. That launch costs over twice the usual.
    pub fn name_next_launch(&mut self) -> Result<CommandId> {
        let description = ze_mutable_command_id_exp_desc_t {
            flags: ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS,
            ..Tagged::new()
        };
        // SAFETY: the description is tagged and live, and `&mut` keeps other threads out.
        written(0, |id| unsafe {
            call!(zeCommandListGetNextCommandIdExp(
                self.raw(),
                &description,
                id
            ))
        })
        .map(CommandId)
    }
}
