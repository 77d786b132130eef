//! What a capture refuses, and the rules that graphs must keep.

use std::ptr::{null, null_mut};

use level_zero_sys::*;

use crate::graphs::*;
use crate::harness::*;

fn try_barrier(list: List, signal: Event, waits: &[Event]) -> ze_result_t {
    call!(zeCommandListAppendBarrier(
        list,
        signal,
        waits.len() as u32,
        waits.as_ptr().cast_mut()
    ))
}

fn try_end(list: List) -> (ze_result_t, Graph) {
    let mut graph = null_mut();
    (
        call!(zeCommandListEndGraphCaptureExt(list, null(), &mut graph)),
        graph,
    )
}

fn try_instantiate(graph: Graph) -> ze_result_t {
    call!(zeGraphInstantiateExt(graph, null(), &mut null_mut()))
}

fn is_capturing(list: List) -> bool {
    let answer = call!(zeCommandListIsGraphCaptureEnabledExt(list));
    assert!([ZE_RESULT_QUERY_TRUE, ZE_RESULT_QUERY_FALSE].contains(&answer));
    answer == ZE_RESULT_QUERY_TRUE
}

#[test]
fn a_fork_captures_until_the_primary_list_ends_the_capture() {
    with_gpu(|gpu| {
        let (list, child, event) = (gpu.immediate_list(), gpu.immediate_list(), gpu.pool_event());
        let graph = get!(zeGraphCreateExt(gpu.context, null()));
        ok!(zeCommandListBeginCaptureIntoGraphExt(list, graph, null()));
        assert_eq!(call!(zeGraphIsEmptyExt(graph)), ZE_RESULT_QUERY_TRUE);
        barrier(list, event, &[]);
        assert_eq!([list, child].map(is_capturing), [true, false]);
        barrier(child, event, &[event]);
        barrier(list, NO_EVENT, &[event]);
        let shared: Graph = get!(zeCommandListGetGraphExt(child));
        assert_eq!(shared, graph);
        assert_eq!(try_instantiate(graph), ZE_RESULT_ERROR_INVALID_ARGUMENT);
        assert_eq!(try_end(child).0, ZE_RESULT_ERROR_INVALID_ARGUMENT);
        assert_eq!(try_end(list), (ZE_RESULT_SUCCESS, graph));
        assert_eq!(call!(zeGraphIsEmptyExt(graph)), ZE_RESULT_QUERY_FALSE);

        barrier(child, NO_EVENT, &[event]);
        assert_eq!([list, child].map(is_capturing), [false; 2]);
        let mut none = graph;
        let refusals = [
            try_end(list).0,
            call!(zeCommandListGetGraphExt(list, &mut none)),
        ];
        assert_eq!(refusals, [ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING; 2]);
        assert!(none.is_null());
    });
}

#[test]
fn a_capture_needs_an_idle_asynchronous_immediate_list_and_an_empty_graph() {
    with_gpu(|gpu| {
        let desc = ze_command_queue_desc_t {
            mode: ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS,
            ..Default::default()
        };
        let synchronous = get!(zeCommandListCreateImmediate(gpu.context, gpu.device, &desc));
        let (list, busy) = (gpu.immediate_list(), gpu.immediate_list());
        let full = capture(list, || barrier(list, NO_EVENT, &[]));
        begin(busy);
        let taken = get!(zeCommandListGetGraphExt(busy));
        let free = get!(zeGraphCreateExt(gpu.context, null()));
        let regular = gpu.regular_list();
        for (list, graph) in [
            (regular, free),
            (synchronous, free),
            (busy, free),
            (list, full),
            (list, taken),
        ] {
            assert_eq!(
                call!(zeCommandListBeginCaptureIntoGraphExt(list, graph, null())),
                ZE_RESULT_ERROR_INVALID_ARGUMENT
            );
        }
        assert_eq!(
            try_replay(regular, instantiate(full), NO_EVENT, &[]),
            ZE_RESULT_ERROR_INVALID_ARGUMENT
        );
    });
}

#[test]
fn a_parent_must_wait_for_the_last_work_of_its_fork() {
    with_gpu(|gpu| {
        let (digits, event) = (gpu.digits(), gpu.counter_event());
        let [list, child, grandchild] = [(); 3].map(|()| gpu.immediate_list());
        let join = || barrier(list, NO_EVENT, &[event]);
        let mistakes: [&dyn Fn(); 3] = [
            &|| (),
            &|| {
                join();
                digits.append(child, 2, NO_EVENT, &[]);
            },
            &|| {
                join();
                digits.append(grandchild, 2, event, &[event]);
                join();
            },
        ];
        for mistake in mistakes {
            begin(list);
            barrier(list, event, &[]);
            digits.append(child, 1, event, &[event]);
            mistake();
            let (result, graph) = try_end(list);
            assert_eq!(result, ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS);
            assert_eq!([list, child].map(is_capturing), [false; 2]);
            let uses = [try_instantiate(graph), call!(zeGraphIsEmptyExt(graph))];
            assert_eq!(uses, [ZE_RESULT_ERROR_INVALID_GRAPH; 2]);
        }
    });
}

#[test]
fn a_capture_refuses_host_waits_nesting_merges_and_outside_uses_of_its_events() {
    with_gpu(|gpu| {
        let [list, rival, outside] = [(); 3].map(|()| gpu.immediate_list());
        let (event, mut regular) = (gpu.counter_event(), gpu.regular_list());
        let shared = gpu.counter_event_with(
            ZE_EVENT_COUNTER_BASED_FLAG_GRAPH_EXTERNAL | ZE_EVENT_COUNTER_BASED_FLAG_IPC,
        );
        let inner = instantiate(capture(list, || ()));
        begin(list);
        begin(rival);
        barrier(list, event, &[]);
        assert_eq!(
            try_barrier(rival, NO_EVENT, &[event]),
            ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT
        );
        assert_eq!(
            try_barrier(regular, NO_EVENT, &[event]),
            ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE
        );
        let signals = [outside, rival, regular].map(|list| try_barrier(list, event, &[]));
        assert_eq!(signals, [ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT; 3]);
        ok!(zeCommandListClose(regular));
        let uncapturable = [
            call!(zeCommandListHostSynchronize(list, FOREVER)),
            call!(zeEventHostSynchronize(event, FOREVER)),
            call!(zeCommandListImmediateAppendCommandListsExp(
                list,
                1,
                &mut regular,
                NO_EVENT,
                0,
                null_mut()
            )),
            try_replay(list, inner, NO_EVENT, &[]),
            try_replay(outside, inner, NO_EVENT, &[event]),
            try_barrier(list, shared, &[]),
        ];
        assert_eq!(uncapturable, [ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED; 6]);
        assert_eq!(
            (try_end(list).0, count("appended.captured")),
            (ZE_RESULT_SUCCESS, 1)
        );
    });
}

#[test]
fn a_graph_and_what_it_names_outlast_its_capture_and_executions() {
    with_options("strict", |gpu| {
        let (digits, (list, gate), event) = (gpu.digits(), gpu.gated_list(), gpu.counter_event());
        let graph = capture(list, || digits.append(list, 1, event, &[]));
        let [first, second] = [graph; 2].map(instantiate);
        replay(list, first, NO_EVENT, &[]);
        breaks("destroy-in-use", || ok!(zeExecutableGraphDestroyExt(first)));
        ok!(zeEventHostSignal(gate));
        finish(list);
        assert_eq!(digits.number(), 1);
        ok!(zeEventDestroy(event));
        breaks("use-after-destroy", || instantiate(graph));
        breaks("use-after-destroy", || replay(list, second, NO_EVENT, &[]));
        breaks("parent-first", || ok!(zeGraphDestroyExt(graph)));

        let (list, _) = gpu.gated_list();
        let graph = instantiate(capture(list, || digits.append(list, 1, NO_EVENT, &[])));
        replay(list, graph, NO_EVENT, &[]);
        breaks("destroy-in-use", || {
            ok!(zeMemFree(gpu.context, digits.memory))
        });
        breaks("use-after-destroy", || replay(list, graph, NO_EVENT, &[]));

        let list = gpu.immediate_list();
        begin(list);
        let graph = get!(zeCommandListGetGraphExt(list));
        breaks("destroy-in-use", || ok!(zeGraphDestroyExt(graph)));
        begin(list);
        breaks("destroy-in-use", || ok!(zeCommandListDestroy(list)));
    });
}

#[test]
fn a_graph_stays_in_its_context_and_on_its_device() {
    with_options("strict,profile=two-devices", |gpu| {
        let list = gpu.immediate_list();
        let graph = instantiate(capture(list, || ()));
        let (foreign, remote) = (Gpu::open().immediate_list(), gpu.peer().immediate_list());
        breaks("foreign-context", || replay(foreign, graph, NO_EVENT, &[]));
        breaks("wrong-engine", || replay(remote, graph, NO_EVENT, &[]));
    });
}

#[test]
fn an_injected_fault_leaves_a_graph_as_it_was() {
    with_gpu(|gpu| {
        let (digits, list) = (gpu.digits(), gpu.immediate_list());
        let starves = |call: &dyn Fn() -> ze_result_t| {
            inject(c"out-of-memory", 1);
            assert_eq!(call(), ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
        };
        starves(&|| call!(zeCommandListBeginGraphCaptureExt(list, null())));
        let graph = capture(list, || {
            starves(&|| try_barrier(list, NO_EVENT, &[]));
            digits.append(list, 1, NO_EVENT, &[]);
        });
        starves(&|| try_instantiate(graph));
        let graph = instantiate(graph);
        starves(&|| try_replay(list, graph, NO_EVENT, &[]));
        replay(list, graph, NO_EVENT, &[]);
        finish(list);
        assert_eq!((digits.number(), count("created.graph")), (1, 1));
    });
}
