use std::ffi::c_void;
use std::ptr::{null, null_mut};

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

pub fn update<T>(list: List, id: u64, index: u32, value: T) -> ze_result_t {
    let argument = ze_mutable_kernel_argument_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_MUTABLE_KERNEL_ARGUMENT_EXP_DESC,
        pNext: null(),
        commandId: id,
        argIndex: index,
        argSize: size_of::<T>(),
        pArgValue: (&raw const value).cast(),
    };
    update_with(list, (&raw const argument).cast())
}

fn update_with(list: List, chain: *const c_void) -> ze_result_t {
    let desc = ze_mutable_commands_exp_desc_t {
        pNext: chain,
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

fn next_id(list: List, flags: u32, kernels: &[ze_kernel_handle_t]) -> u64 {
    let desc = ze_mutable_command_id_exp_desc_t {
        flags,
        ..Default::default()
    };
    let (count, kernels) = (kernels.len() as u32, kernels.as_ptr().cast_mut());
    get!(zeCommandListGetNextCommandIdWithKernelsExp(
        list, &desc, count, kernels
    ))
}

fn reshape(list: List, id: u64, groups: ze_group_count_t, width: u32, offset: u32) -> ze_result_t {
    let count = ze_mutable_group_count_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_MUTABLE_GROUP_COUNT_EXP_DESC,
        pNext: null(),
        commandId: id,
        pGroupCount: &groups,
    };
    let size = ze_mutable_group_size_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_MUTABLE_GROUP_SIZE_EXP_DESC,
        pNext: (&raw const count).cast(),
        commandId: id,
        groupSizeX: width,
        groupSizeY: 1,
        groupSizeZ: 1,
    };
    let offset = ze_mutable_global_offset_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_MUTABLE_GLOBAL_OFFSET_EXP_DESC,
        pNext: (&raw const size).cast(),
        commandId: id,
        offsetX: offset,
        ..Default::default()
    };
    update_with(list, (&raw const offset).cast())
}

fn update_waits(list: List, id: u64, waits: &[Event]) -> ze_result_t {
    let (count, waits) = (waits.len() as u32, waits.as_ptr().cast_mut());
    call!(zeCommandListUpdateMutableCommandWaitEventsExp(
        list, id, count, waits
    ))
}

fn close_and_submit(immediate: List, list: List) {
    ok!(zeCommandListClose(list));
    submit(immediate, list, NO_EVENT, &[]);
}

#[test]
fn a_launch_takes_a_new_shape_and_keeps_it_through_other_updates() {
    with_gpu(|gpu| {
        let (list, immediate) = (create(gpu).unwrap(), gpu.immediate_list());
        let (ids, out) = (kernel(gpu.load("basic"), c"ids"), gpu.memory(36));
        set_argument(ids, 0, gpu.memory(4));
        let id = next_id(list, 0, &[]);
        launch(list, ids, NO_EVENT, &[]);
        assert_eq!(reshape(list, id, groups(2, 2), 2, 10), ZE_RESULT_SUCCESS);
        assert_eq!(
            reshape(list, id, groups(1, 1), 0, 0),
            ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION
        );
        assert_eq!(update(list, id, 0, out), ZE_RESULT_SUCCESS);
        close_and_submit(immediate, list);
        finish(immediate);
        assert_eq!(read::<u32>(out, 9), [10, 11, 12, 13, 110, 111, 112, 113, 0]);
    });
}

#[test]
fn a_launch_takes_a_listed_kernel_and_then_needs_all_its_arguments() {
    with_gpu(|gpu| {
        let (list, immediate, digits) = (create(gpu).unwrap(), gpu.immediate_list(), gpu.digits());
        let [seven, unlisted] =
            [c"constant_seven", c"ids"].map(|name| kernel(gpu.load("basic"), name));
        let flags = ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_INSTRUCTION
            | ZE_MUTABLE_COMMAND_EXP_FLAG_KERNEL_ARGUMENTS;
        let id = next_id(list, flags, &[digits.kernel, seven]);
        digits.append(list, 5, NO_EVENT, &[]);
        let by_default = next_id(list, 0, &[seven]);
        digits.append(list, 2, NO_EVENT, &[]);
        let change = |mut id, mut kernel| {
            call!(zeCommandListUpdateMutableCommandKernelsExp(
                list,
                1,
                &mut id,
                &mut kernel
            ))
        };
        assert_eq!(change(id, unlisted), ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE);
        let not_asked_for = [
            change(by_default, seven),
            reshape(list, id, groups(1, 1), 1, 0),
        ];
        assert_eq!(not_asked_for, [ZE_RESULT_ERROR_INVALID_ARGUMENT; 2]);

        assert_eq!(change(id, seven), ZE_RESULT_SUCCESS);
        assert_eq!(
            call!(zeCommandListClose(list)),
            ZE_RESULT_ERROR_INVALID_ARGUMENT
        );
        assert_eq!(update(list, id, 0, digits.memory), ZE_RESULT_SUCCESS);
        close_and_submit(immediate, list);
        finish(immediate);
        // The new kernel writes its constant's default, 1.
        assert_eq!(digits.number(), 12);
    });
}

#[test]
fn a_command_takes_other_events_of_the_same_kind() {
    with_options("strict", |gpu| {
        let (list, immediate, digits) = (create(gpu).unwrap(), gpu.immediate_list(), gpu.digits());
        let [never, gate, old, new] = [(); 4].map(|()| gpu.pool_event());
        let id = next_id(list, 0, &[]);
        digits.append(list, 1, old, &[never, never]);
        let silent = next_id(list, 0, &[]);
        digits.append(list, 2, NO_EVENT, &[]);
        let signal = |id, event| {
            call!(zeCommandListUpdateMutableCommandSignalEventExp(
                list, id, event
            ))
        };
        let other = gpu.counter_event();
        let refusals = [
            signal(id, other),
            signal(silent, new),
            update_waits(list, id, &[gate, other]),
        ];
        assert_eq!(refusals, [ZE_RESULT_ERROR_INVALID_ARGUMENT; 3]);
        assert_eq!(
            update_waits(list, id, &[gate]),
            ZE_RESULT_ERROR_INVALID_SIZE
        );

        ok!(zeCommandListUpdateMutableCommandWaitEventsExp(
            list,
            id,
            0,
            null_mut()
        ));
        assert_eq!(signal(id, NO_EVENT), ZE_RESULT_SUCCESS);
        close_and_submit(immediate, list);
        finish(immediate);
        assert_eq!(
            [signal(id, new), update_waits(list, id, &[NO_EVENT, gate])],
            [ZE_RESULT_SUCCESS; 2]
        );
        close_and_submit(immediate, list);
        assert!(is_blocked(immediate));
        ok!(zeEventHostSignal(gate));
        finish(immediate);
        let states = [old, new].map(|event| call!(zeEventQueryStatus(event)));
        assert_eq!(states, [ZE_RESULT_NOT_READY, ZE_RESULT_SUCCESS]);
        assert_eq!((digits.number(), count("violations")), (1212, 0));
    });
}
