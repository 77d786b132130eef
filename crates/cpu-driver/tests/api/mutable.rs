use std::ptr::null;

use level_zero_sys::*;

use crate::harness::*;

/// A closed mutable list that appends the digits 1 and 2, and the ID of the second launch.
pub fn record(gpu: Gpu, digits: &Digits) -> (List, u64) {
    let list = create(gpu).unwrap();
    digits.append(list, 1, NO_EVENT, &[]);
    let id = get!(zeCommandListGetNextCommandIdExp(list, &Default::default()));
    digits.append(list, 2, NO_EVENT, &[]);
    ok!(zeCommandListClose(list));
    (list, id)
}

pub fn create(gpu: Gpu) -> Result<List, ze_result_t> {
    let mutable = ze_mutable_command_list_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_LIST_EXP_DESC,
        ..Default::default()
    };
    let desc = ze_command_list_desc_t {
        pNext: (&raw const mutable).cast(),
        flags: ZE_COMMAND_LIST_FLAG_IN_ORDER,
        ..Default::default()
    };
    let mut list = List::default();
    match call!(zeCommandListCreate(
        gpu.context,
        gpu.device,
        &desc,
        &mut list
    )) {
        ZE_RESULT_SUCCESS => Ok(list),
        failure => Err(failure),
    }
}

pub fn update(list: List, id: u64, index: u32, digit: u32) -> ze_result_t {
    let argument = ze_mutable_kernel_argument_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_MUTABLE_KERNEL_ARGUMENT_EXP_DESC,
        pNext: null(),
        commandId: id,
        argIndex: index,
        argSize: size_of::<u32>(),
        pArgValue: (&raw const digit).cast(),
    };
    let desc = ze_mutable_commands_exp_desc_t {
        pNext: (&raw const argument).cast(),
        ..Default::default()
    };
    call!(zeCommandListUpdateMutableCommandsExp(list, &desc))
}

#[test]
fn an_updated_argument_holds_from_the_next_close() {
    with_gpu(|gpu| {
        let (digits, immediate) = (gpu.digits(), gpu.immediate_list());
        let (mut list, id) = record(gpu, &digits);
        submit(immediate, list, NO_EVENT, &[]);
        finish(immediate);
        assert_eq!(update(list, id, 1, 7), ZE_RESULT_SUCCESS);
        assert_eq!(
            call!(zeCommandListImmediateAppendCommandListsExp(
                immediate,
                1,
                &mut list,
                NO_EVENT,
                0,
                &mut { NO_EVENT }
            )),
            ZE_RESULT_ERROR_INVALID_ARGUMENT
        );
        ok!(zeCommandListClose(list));
        submit(immediate, list, NO_EVENT, &[]);
        finish(immediate);
        assert_eq!((digits.number(), count("updated.arguments")), (1217, 1));
    });
}

#[test]
fn an_update_needs_a_mutable_list_an_id_and_an_argument() {
    with_gpu(|gpu| {
        let (list, id) = record(gpu, &gpu.digits());
        for (list, id) in [
            (gpu.regular_list(), id),
            (list, 0),
            (list, id - 1),
            (list, id + 1),
        ] {
            assert_eq!(update(list, id, 1, 7), ZE_RESULT_ERROR_INVALID_ARGUMENT);
        }
        assert_eq!(
            update(list, id, 2, 7),
            ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX
        );
        assert_eq!(
            update(list, id, 0, 7),
            ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
        );
    });
}
