//! Mutable command lists. Only kernel arguments can change.

use level_zero_sys::*;

use super::chain::Tagged;
use super::convert::{Out, optional_bytes};
use crate::error::{Result, ensure};
use crate::handle::Ref;
use crate::list::{ArgumentUpdate, List, ListKind};

pub fn zeCommandListIsMutableExp(list: Ref<List>, out: Out<ze_bool_t>) -> Result {
    out.write(matches!(list.kind, ListKind::Regular { mutable: true, .. }).into())
}

pub fn zeCommandListGetNextCommandIdExp(
    list: Ref<List>,
    desc: &ze_mutable_command_id_exp_desc_t,
    out: Out<u64>,
) -> Result {
    ensure!(
        desc.flags & !ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS == 0,
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "only kernel arguments can be updated"
    );
    out.write(list.next_command_id()?)
}

pub unsafe fn zeCommandListUpdateMutableCommandsExp(
    list: Ref<List>,
    desc: &ze_mutable_commands_exp_desc_t,
) -> Result {
    type Link = ze_mutable_kernel_argument_exp_desc_t;
    let (mut updates, mut next) = (Vec::new(), desc.pNext);
    // SAFETY: the API's contract. Each link starts with its type, which is checked before the rest.
    unsafe {
        while let Some(header) = next.cast::<ze_base_desc_t>().as_ref() {
            ensure!(
                header.stype == Link::STYPE,
                ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
                "only kernel arguments can be updated"
            );
            let link = next.cast::<Link>().read();
            updates.push(ArgumentUpdate {
                command: link.commandId,
                index: link.argIndex as usize,
                size: link.argSize,
                bytes: optional_bytes(link.pArgValue, link.argSize),
            });
            next = header.pNext;
        }
    }
    list.update(&updates)
}
