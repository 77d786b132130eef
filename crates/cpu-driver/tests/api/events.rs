use std::ffi::c_void;
use std::ptr::{null, null_mut};

use level_zero_sys::*;

use crate::harness::*;

fn is_complete(event: Event) -> bool {
    call!(zeEventQueryStatus(event)) == ZE_RESULT_SUCCESS
}

#[test]
fn a_pool_event_is_set_and_cleared_by_host_and_device() {
    with_gpu(|gpu| {
        let (list, event) = (gpu.immediate_list(), gpu.pool_event());
        assert!(!is_complete(event));
        ok!(zeCommandListAppendSignalEvent(list, event));
        ok!(zeEventHostSynchronize(event, FOREVER));
        ok!(zeEventHostReset(event));
        assert!(!is_complete(event));
        ok!(zeEventHostSignal(event));
        assert!(is_complete(event));
        ok!(zeCommandListAppendEventReset(list, event));
        finish(list);
        assert!(!is_complete(event));
    });
}

#[test]
fn each_kind_of_counter_based_event_starts_complete_and_cannot_be_reset() {
    with_gpu(|gpu| {
        let address: *mut c_void = get!(zeDriverGetExtensionFunctionAddress(
            gpu.driver,
            c"zexCounterBasedEventCreate2".as_ptr()
        ));
        let mut from_extension = null_mut();
        // SAFETY: the address is that of a function of this type.
        let result = unsafe {
            let create: function::zexCounterBasedEventCreate2 = std::mem::transmute(address);
            create(
                gpu.context,
                gpu.device,
                &Default::default(),
                &mut from_extension,
            )
        };
        assert_eq!(result, ZE_RESULT_SUCCESS);

        let counter_based = ze_event_pool_counter_based_exp_desc_t {
            stype: ZE_STRUCTURE_TYPE_COUNTER_BASED_EVENT_POOL_EXP_DESC,
            ..Default::default()
        };
        let desc = ze_event_pool_desc_t {
            pNext: (&raw const counter_based).cast(),
            count: 1,
            ..Default::default()
        };
        let pool = get!(zeEventPoolCreate(gpu.context, &desc, 0, null_mut()));
        for event in [
            gpu.counter_event(),
            from_extension,
            get!(zeEventCreate(pool, &Default::default())),
        ] {
            assert!(is_complete(event));
            assert_eq!(
                call!(zeEventHostReset(event)),
                ZE_RESULT_ERROR_UNSUPPORTED_FEATURE
            );
            barrier(gpu.gated_list().0, event, &[]);
            assert!(!is_complete(event));
        }
    });
}

#[test]
fn a_wait_keeps_the_signal_that_it_captured() {
    with_gpu(|gpu| {
        let (event, waiter) = (gpu.counter_event(), gpu.immediate_list());
        let [(first, first_gate), (third, _)] = [gpu.gated_list(), gpu.gated_list()];
        barrier(first, event, &[]);
        barrier(waiter, NO_EVENT, &[event]);

        barrier(gpu.immediate_list(), event, &[]);
        ok!(zeEventHostSynchronize(event, FOREVER));
        assert!(is_blocked(waiter));

        barrier(third, event, &[]);
        ok!(zeEventHostSignal(first_gate));
        finish(waiter);
        assert!(!is_complete(event));
    });
}

#[test]
fn a_regular_list_captures_its_waits_at_each_submission() {
    with_gpu(|gpu| {
        let (event, regular, immediate) = (
            gpu.counter_event(),
            gpu.regular_list(),
            gpu.immediate_list(),
        );
        barrier(regular, event, &[event]);
        ok!(zeCommandListClose(regular));
        assert!(!is_complete(event));
        for _ in 0..2 {
            let (producer, gate) = gpu.gated_list();
            barrier(producer, event, &[]);
            submit(immediate, regular, NO_EVENT, &[]);
            assert!(is_blocked(immediate) && !is_complete(event));
            ok!(zeEventHostSignal(gate));
            ok!(zeEventHostSynchronize(event, FOREVER));
        }
    });
}

#[test]
fn all_timestamps_come_from_one_clock() {
    with_gpu(|gpu| {
        let (digits, (list, gate)) = (gpu.digits(), gpu.gated_list());
        let (mut first, second) = (gpu.pool_event(), gpu.counter_event());
        let (stamp, copy) = (gpu.memory(8), gpu.memory(32));
        let now = || -> u64 { get!(zeDeviceGetGlobalTimestamps(gpu.device, &mut 0)) };
        digits.append(list, 1, first, &[]);
        ok!(zeCommandListAppendWriteGlobalTimestamp(
            list,
            stamp.cast(),
            NO_EVENT,
            0,
            null_mut()
        ));
        digits.append(list, 2, second, &[]);
        ok!(zeCommandListAppendQueryKernelTimestamps(
            list,
            1,
            &mut first,
            copy,
            null(),
            NO_EVENT,
            0,
            null_mut()
        ));
        assert_eq!(
            call!(zeEventQueryKernelTimestamp(second, &mut Default::default())),
            ZE_RESULT_NOT_READY
        );

        let before = now();
        ok!(zeEventHostSignal(gate));
        finish(list);
        let [first, second] = [first, second].map(|event| {
            let times: ze_kernel_timestamp_result_t = get!(zeEventQueryKernelTimestamp(event));
            [times.global.kernelStart, times.global.kernelEnd]
        });
        let order = [
            before,
            first[0],
            first[1],
            read(stamp, 1)[0],
            second[0],
            second[1],
            now(),
        ];
        assert!(order.is_sorted() && first[0] < first[1], "{order:?}");
        assert_eq!(read::<u64>(copy, 4), [first, first].concat());
    });
}
