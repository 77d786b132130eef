use std::ptr::null_mut;
use std::thread;

use level_zero_sys::*;

use crate::harness::*;

#[test]
fn an_immediate_list_runs_later_and_in_order() {
    with_gpu(|gpu| {
        let (digits, (list, gate)) = (gpu.digits(), gpu.gated_list());
        (1..=5).for_each(|digit| digits.append(list, digit, NO_EVENT, &[]));
        assert_eq!(
            call!(zeCommandListHostSynchronize(list, 0)),
            ZE_RESULT_NOT_READY
        );
        assert!(is_blocked(list));
        assert_eq!(digits.number(), 0);

        ok!(zeEventHostSignal(gate));
        finish(list);
        ok!(zeCommandListHostSynchronize(list, 0));
        assert_eq!(digits.number(), 12345);
        assert_eq!(
            ["appended.immediate", "executed.kernels"].map(count),
            [6, 5]
        );
    });
}

#[test]
fn a_regular_list_is_submitted_resubmitted_and_reset() {
    with_gpu(|gpu| {
        let (digits, immediate, regular) = (gpu.digits(), gpu.immediate_list(), gpu.regular_list());
        let (gate, done) = (gpu.pool_event(), gpu.counter_event());
        (1..=2).for_each(|digit| digits.append(regular, digit, NO_EVENT, &[]));
        ok!(zeCommandListClose(regular));
        submit(immediate, regular, NO_EVENT, &[gate]);
        digits.append(immediate, 9, NO_EVENT, &[]);
        submit(immediate, regular, done, &[]);
        assert_eq!(
            call!(zeEventHostSynchronize(done, A_WHILE)),
            ZE_RESULT_NOT_READY
        );
        ok!(zeEventHostSignal(gate));
        ok!(zeEventHostSynchronize(done, FOREVER));
        assert_eq!(digits.number(), 12912);

        ok!(zeCommandListReset(regular));
        digits.append(regular, 3, NO_EVENT, &[]);
        ok!(zeCommandListClose(regular));
        submit(immediate, regular, NO_EVENT, &[]);
        finish(immediate);
        assert_eq!(digits.number(), 129123);
        let names = [
            "appended.regular",
            "appended.immediate",
            "submitted.lists",
            "executed.kernels",
        ];
        assert_eq!(names.map(count), [3, 4, 3, 6]);
    });
}

#[test]
fn a_queue_runs_closed_regular_lists_and_sets_its_fence() {
    with_gpu(|gpu| {
        let (digits, gate) = (gpu.digits(), gpu.pool_event());
        let queue = get!(zeCommandQueueCreate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        let fence = get!(zeFenceCreate(queue, &Default::default()));
        let mut lists = [gpu.regular_list(), gpu.regular_list()];
        digits.append(lists[0], 1, NO_EVENT, &[gate]);
        digits.append(lists[1], 2, NO_EVENT, &[]);
        let execute = |mut list| {
            call!(zeCommandQueueExecuteCommandLists(
                queue,
                1,
                &mut list,
                null_mut()
            ))
        };
        assert_eq!(execute(lists[0]), ZE_RESULT_ERROR_INVALID_ARGUMENT);
        assert_eq!(
            execute(gpu.immediate_list()),
            ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE
        );

        lists.iter().for_each(|&list| ok!(zeCommandListClose(list)));
        assert_eq!(
            call!(zeCommandListAppendSignalEvent(lists[0], gate)),
            ZE_RESULT_ERROR_INVALID_ARGUMENT
        );
        ok!(zeCommandQueueExecuteCommandLists(
            queue,
            2,
            lists.as_mut_ptr(),
            fence
        ));
        assert_eq!(
            call!(zeCommandQueueSynchronize(queue, A_WHILE)),
            ZE_RESULT_NOT_READY
        );
        assert_eq!(call!(zeFenceQueryStatus(fence)), ZE_RESULT_NOT_READY);
        ok!(zeEventHostSignal(gate));
        ok!(zeFenceHostSynchronize(fence, FOREVER));
        assert_eq!(digits.number(), 12);
        ok!(zeFenceReset(fence));
        assert_eq!(call!(zeFenceQueryStatus(fence)), ZE_RESULT_NOT_READY);
    });
}

#[test]
fn a_synchronous_list_has_finished_when_the_append_returns() {
    with_gpu(|gpu| {
        let desc = ze_command_queue_desc_t {
            mode: ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS,
            ..Default::default()
        };
        let digits = gpu.digits();
        digits.append(
            get!(zeCommandListCreateImmediate(gpu.context, gpu.device, &desc)),
            4,
            NO_EVENT,
            &[],
        );
        assert_eq!(digits.number(), 4);
    });
}

#[test]
fn one_thread_appends_while_another_synchronizes() {
    with_gpu(|gpu| {
        let (digits, (list, gate)) = (gpu.digits(), gpu.gated_list());
        let address = list.expose_provenance();
        let waiter = thread::spawn(move || {
            while count("executed.kernels") < 1000 {
                finish(std::ptr::with_exposed_provenance_mut(address));
            }
        });
        (0..500).for_each(|_| digits.append(list, 0, NO_EVENT, &[]));
        ok!(zeEventHostSignal(gate));
        (0..500).for_each(|_| digits.append(list, 0, NO_EVENT, &[]));
        waiter.join().unwrap();
        assert_eq!(count("executed.kernels"), 1000);
    });
}

#[test]
fn a_running_kernel_does_not_hold_up_another_list() {
    with_gpu(|gpu| {
        let (spinning, other, digits) = (gpu.immediate_list(), gpu.immediate_list(), gpu.digits());
        let spin = kernel(gpu.load("basic"), c"spin");
        set_argument(spin, 0, digits.memory);
        launch(spinning, spin, NO_EVENT, &[]);
        assert!(is_blocked(spinning));
        digits.append(other, 1, NO_EVENT, &[]);
        ok!(zeDeviceSynchronize(gpu.device));
        assert_eq!(count("executed.kernels"), 2);
    });
}

#[test]
fn work_in_flight_at_exit_finishes_for_the_last_exit_handler() {
    const LAUNCHES: i64 = 5000;
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> i32;
    }
    /// A panic here aborts, and the harness checks the exit status.
    extern "C" fn last_handler() {
        assert_eq!(count("executed.kernels"), LAUNCHES);
    }
    setup().test(|| {
        atexit(last_handler);
        let gpu = Gpu::open();
        let (digits, (list, gate)) = (gpu.digits(), gpu.gated_list());
        (0..LAUNCHES).for_each(|_| digits.append(list, 0, NO_EVENT, &[]));
        digits.append(gpu.gated_list().0, 0, NO_EVENT, &[]);
        ok!(zeEventHostSignal(gate));
    });
}

#[test]
fn a_queue_tells_its_group_and_index() {
    with_options("profile=copy-engines", |gpu| {
        let desc = ze_command_queue_desc_t {
            ordinal: 2,
            index: 1,
            ..Default::default()
        };
        let queue = get!(zeCommandQueueCreate(gpu.context, gpu.device, &desc));
        let place: [u32; 2] = [
            get!(zeCommandQueueGetOrdinal(queue)),
            get!(zeCommandQueueGetIndex(queue)),
        ];
        assert_eq!(place, [2, 1]);
    });
}
