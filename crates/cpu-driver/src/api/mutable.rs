//! Mutable command lists.

use std::ffi::c_void;

use level_zero_sys::*;

use super::convert::{FromC, Out, array, objects, optional_bytes};
use crate::error::{Result, error};
use crate::event::Event;
use crate::handle::Ref;
use crate::list::{List, ListKind};
use crate::mutable::Change;

pub fn zeCommandListIsMutableExp(list: Ref<List>, out: Out<ze_bool_t>) -> Result {
    out.write(matches!(list.kind, ListKind::Regular { mutable: true, .. }).into())
}

pub fn zeCommandListGetNextCommandIdExp(
    list: Ref<List>,
    desc: &ze_mutable_command_id_exp_desc_t,
    out: Out<u64>,
) -> Result {
    out.write(list.next_command_id(desc.flags, Vec::new())?)
}

pub unsafe fn zeCommandListGetNextCommandIdWithKernelsExp(
    list: Ref<List>,
    desc: &ze_mutable_command_id_exp_desc_t,
    count: u32,
    kernels: *mut ze_kernel_handle_t,
    out: Out<u64>,
) -> Result {
    // SAFETY: the API's contract.
    out.write(list.next_command_id(desc.flags, unsafe { objects(kernels, count) }?)?)
}

pub unsafe fn zeCommandListUpdateMutableCommandsExp(
    list: Ref<List>,
    desc: &ze_mutable_commands_exp_desc_t,
) -> Result {
    let (mut changes, mut next) = (Vec::new(), desc.pNext);
    // SAFETY: the API's contract.
    unsafe {
        while let Some(header) = next.cast::<ze_base_desc_t>().as_ref() {
            changes.push(change(header.stype, next)?);
            next = header.pNext;
        }
    }
    list.update_launches(&changes)
}

/// A command's ID, and what changes in it.
///
/// # Safety
/// `link` points to a valid structure of the type that `stype` stands for.
unsafe fn change<'a>(stype: ze_structure_type_t, link: *const c_void) -> Result<(u64, Change<'a>)> {
    // SAFETY: the caller's promise.
    unsafe {
        match stype {
            ZE_STRUCTURE_TYPE_MUTABLE_KERNEL_ARGUMENT_EXP_DESC => {
                let link: ze_mutable_kernel_argument_exp_desc_t = *link.cast();
                let (index, size) = (link.argIndex as usize, link.argSize);
                let bytes = optional_bytes(link.pArgValue, size);
                Ok((link.commandId, Change::Argument { index, size, bytes }))
            }
            ZE_STRUCTURE_TYPE_MUTABLE_GROUP_COUNT_EXP_DESC => {
                let link: ze_mutable_group_count_exp_desc_t = *link.cast();
                let groups: &ze_group_count_t = FromC::from_c(link.pGroupCount)?;
                let groups = [groups.groupCountX, groups.groupCountY, groups.groupCountZ];
                Ok((link.commandId, Change::GroupCount(groups)))
            }
            ZE_STRUCTURE_TYPE_MUTABLE_GROUP_SIZE_EXP_DESC => {
                let link: ze_mutable_group_size_exp_desc_t = *link.cast();
                let size = [link.groupSizeX, link.groupSizeY, link.groupSizeZ];
                Ok((link.commandId, Change::GroupSize(size)))
            }
            ZE_STRUCTURE_TYPE_MUTABLE_GLOBAL_OFFSET_EXP_DESC => {
                let link: ze_mutable_global_offset_exp_desc_t = *link.cast();
                let offset = [link.offsetX, link.offsetY, link.offsetZ];
                Ok((link.commandId, Change::GlobalOffset(offset)))
            }
            _ => Err(error!(
                ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
                "no update has the structure type {:#x}", stype.0
            )),
        }
    }
}

pub unsafe fn zeCommandListUpdateMutableCommandKernelsExp(
    list: Ref<List>,
    count: u32,
    ids: *mut u64,
    kernels: *mut ze_kernel_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    let (ids, kernels) = unsafe { (array(ids, count as usize)?, objects(kernels, count)?) };
    list.update_kernels(ids.iter().copied().zip(kernels))
}

pub fn zeCommandListUpdateMutableCommandSignalEventExp(
    list: Ref<List>,
    id: u64,
    signal: Option<Ref<Event>>,
) -> Result {
    list.update_signal(id, signal)
}

pub unsafe fn zeCommandListUpdateMutableCommandWaitEventsExp(
    list: Ref<List>,
    id: u64,
    count: u32,
    waits: *mut ze_event_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    let read = || unsafe {
        let handles = array(waits, count as usize)?.iter();
        handles.map(|&handle| FromC::from_c(handle)).collect()
    };
    list.update_waits(id, (!waits.is_null()).then(read).transpose()?)
}
