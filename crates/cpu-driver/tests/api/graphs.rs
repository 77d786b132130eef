//! Replaying graphs, and host functions.

use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::{fs, mem};

use level_zero_sys::*;

use crate::harness::*;

pub type Graph = ze_graph_handle_t;
pub type Executable = ze_executable_graph_handle_t;

pub fn begin(list: List) {
    ok!(zeCommandListBeginGraphCaptureExt(list, null()));
}

pub fn capture(list: List, appends: impl FnOnce()) -> Graph {
    begin(list);
    appends();
    get!(zeCommandListEndGraphCaptureExt(list, null()))
}

pub fn instantiate(graph: Graph) -> Executable {
    get!(zeGraphInstantiateExt(graph, null()))
}

pub fn try_replay(list: List, graph: Executable, signal: Event, waits: &[Event]) -> ze_result_t {
    let (count, waits) = (waits.len() as u32, waits.as_ptr().cast_mut());
    call!(zeCommandListAppendGraphExt(
        list,
        graph,
        null(),
        signal,
        count,
        waits
    ))
}

pub fn replay(list: List, graph: Executable, signal: Event, waits: &[Event]) {
    assert_eq!(try_replay(list, graph, signal, waits), ZE_RESULT_SUCCESS);
}

type Function = unsafe extern "C" fn(*mut c_void);

fn append_function(list: List, function: Option<Function>, data: *mut c_void) -> ze_result_t {
    call!(zeCommandListAppendHostFunction(
        list,
        function,
        data,
        null(),
        NO_EVENT,
        0,
        null_mut()
    ))
}

unsafe extern "C" fn append_nine(number: *mut c_void) {
    // SAFETY: it is given the memory of `Digits`, which nothing else is using.
    unsafe { *number.cast::<u32>() = *number.cast::<u32>() * 10 + 9 };
}

#[test]
fn captured_commands_run_only_when_replayed_with_the_arguments_of_their_capture() {
    with_options("strict", |gpu| {
        let (digits, list, other) = (gpu.digits(), gpu.immediate_list(), gpu.immediate_list());
        let graph = capture(list, || {
            digits.append(list, 1, NO_EVENT, &[]);
            digits.append(list, 2, NO_EVENT, &[]);
        });
        digits.append(list, 3, NO_EVENT, &[]);
        finish(list);
        let executable = instantiate(graph);
        replay(other, executable, NO_EVENT, &[]);
        replay(other, executable, NO_EVENT, &[]);
        finish(other);
        assert_eq!(digits.number(), 31212);
        assert_eq!(["appended.captured", "submitted.graphs"].map(count), [2, 2]);

        let source: Graph = get!(zeExecutableGraphGetSourceGraphExt(executable));
        let primary: List = get!(zeGraphGetPrimaryCommandListExt(graph));
        assert_eq!((source, primary), (graph, list));
        let live = || ["live.graph", "live.executable_graph"].map(count);
        assert_eq!(live(), [1, 1]);
        ok!(zeExecutableGraphDestroyExt(executable));
        ok!(zeGraphDestroyExt(graph));
        assert_eq!((live(), count("violations")), ([0, 0], 0));
    });
}

#[test]
fn forks_keep_their_order_in_every_replay() {
    for options in ["strict,seed=1", "strict,profile=one-engine"] {
        with_options(options, |gpu| {
            let (digits, event) = (gpu.digits(), gpu.counter_event());
            let [list, child, grandchild] = [(); 3].map(|()| gpu.immediate_list());
            let graph = instantiate(capture(list, || {
                digits.append(list, 1, event, &[]);
                digits.append(child, 2, event, &[event]);
                digits.append(grandchild, 3, event, &[event]);
                digits.append(child, 4, event, &[event]);
                digits.append(list, 5, NO_EVENT, &[event]);
            }));
            for _ in 0..20 {
                replay(list, graph, event, &[]);
                ok!(zeEventHostSynchronize(event, FOREVER));
                assert_eq!(digits.number(), 12345);
                // SAFETY: the memory is the host's, and idle.
                unsafe { digits.memory.write_bytes(0, 4) };
            }
            assert_eq!(["violations", "sprung.traps"].map(count), [0, 0]);
        });
    }
}

#[test]
fn a_blocked_fork_holds_up_the_graph_s_end_and_next_execution_but_not_its_parent() {
    with_gpu(|gpu| {
        let (digits, event) = (gpu.digits(), gpu.counter_event());
        let [list, child, other] = [(); 3].map(|()| gpu.immediate_list());
        let [gate, passed] = [(); 2].map(|()| gpu.pool_event());
        let graph = instantiate(capture(list, || {
            barrier(list, event, &[]);
            barrier(child, event, &[event]);
            barrier(child, NO_EVENT, &[gate]);
            digits.append(list, 1, passed, &[event]);
        }));
        replay(list, graph, NO_EVENT, &[]);
        replay(other, graph, NO_EVENT, &[]);
        ok!(zeEventHostSynchronize(passed, FOREVER));
        assert!(is_blocked(list) && is_blocked(other));
        assert_eq!(digits.number(), 1);
        ok!(zeEventHostSignal(gate));
        finish(other);
        assert_eq!(digits.number(), 11);
    });
}

#[test]
fn only_external_events_tie_a_replay_to_other_work() {
    with_options("strict", |gpu| {
        let (digits, list, internal) = (gpu.digits(), gpu.immediate_list(), gpu.counter_event());
        let [before, after] =
            [(); 2].map(|()| gpu.counter_event_with(ZE_EVENT_COUNTER_BASED_FLAG_GRAPH_EXTERNAL));
        let graph = instantiate(capture(list, || {
            barrier(list, internal, &[before]);
            digits.append(list, 2, after, &[internal]);
        }));
        barrier(gpu.gated_list().0, internal, &[]);
        for _ in 0..2 {
            let (other, gate) = gpu.gated_list();
            digits.append(other, 1, before, &[]);
            replay(list, graph, NO_EVENT, &[]);
            assert_eq!(
                call!(zeEventHostSynchronize(after, A_WHILE)),
                ZE_RESULT_NOT_READY
            );
            ok!(zeEventHostSignal(gate));
            ok!(zeEventHostSynchronize(after, FOREVER));
        }
        assert_eq!(digits.number(), 1212);
        assert_eq!(call!(zeEventQueryStatus(internal)), ZE_RESULT_NOT_READY);
    });
}

#[test]
fn a_replay_waits_for_its_events_and_for_those_from_before_the_capture() {
    with_gpu(|gpu| {
        let (digits, list, earlier) = (gpu.digits(), gpu.immediate_list(), gpu.counter_event());
        let ((other, first_gate), second_gate) = (gpu.gated_list(), gpu.pool_event());
        digits.append(other, 1, earlier, &[]);
        let graph = instantiate(capture(list, || {
            digits.append(list, 2, NO_EVENT, &[earlier])
        }));
        for (gate, waits) in [(first_gate, &[][..]), (second_gate, &[second_gate])] {
            replay(list, graph, NO_EVENT, waits);
            assert!(is_blocked(list));
            ok!(zeEventHostSignal(gate));
            finish(list);
        }
        assert_eq!(digits.number(), 122);
    });
}

#[test]
fn a_host_function_runs_in_its_turn_on_a_list_or_in_a_graph() {
    with_gpu(|gpu| {
        let (digits, (list, gate), regular) = (gpu.digits(), gpu.gated_list(), gpu.regular_list());
        let append = |list, digit| {
            digits.append(list, digit, NO_EVENT, &[]);
            assert_eq!(
                append_function(list, Some(append_nine), digits.memory),
                ZE_RESULT_SUCCESS
            );
        };
        append(list, 1);
        append(regular, 2);
        ok!(zeCommandListClose(regular));
        submit(list, regular, NO_EVENT, &[]);
        let graph = instantiate(capture(list, || append(list, 3)));
        replay(list, graph, NO_EVENT, &[]);
        assert!(is_blocked(list) && digits.number() == 0);
        ok!(zeEventHostSignal(gate));
        finish(list);
        assert_eq!(
            (digits.number(), count("executed.host_functions")),
            (192_939, 3)
        );
        assert_eq!(
            append_function(list, None, null_mut()),
            ZE_RESULT_ERROR_INVALID_NULL_POINTER
        );
    });
}

#[test]
fn a_host_function_may_not_call_level_zero() {
    extern "C" fn ask_status(context: *mut c_void) {
        ok!(zeContextGetStatus(context.cast()));
    }
    with_options("strict", |gpu| {
        let list = gpu.immediate_list();
        breaks("call-in-host-function", || {
            append_function(list, Some(ask_status), gpu.context.cast());
            finish(list);
        });
    });
}

#[test]
fn each_destruction_callback_is_called_once() {
    with_gpu(|gpu| {
        let (graph, number) = (get!(zeGraphCreateExt(gpu.context, null())), gpu.memory(4));
        for _ in 0..2 {
            ok!(zeGraphSetDestructionCallbackExt(
                graph,
                Some(append_nine),
                number,
                null()
            ));
        }
        assert_eq!(read::<u32>(number, 1), [0]);
        ok!(zeGraphDestroyExt(graph));
        assert_eq!(read::<u32>(number, 1), [99]);
    });
}

#[test]
fn a_later_graph_has_a_greater_id() {
    with_gpu(|gpu| {
        let name = c"zeGraphGetIdExt".as_ptr();
        let address: *mut c_void = get!(zeDriverGetExtensionFunctionAddress(gpu.driver, name));
        // SAFETY: this is the signature in Intel's driver.
        let id_of: extern "C" fn(Graph, &mut u64) -> ze_result_t =
            unsafe { mem::transmute(address) };
        let ids = [(); 2].map(|()| {
            let (graph, mut id) = (get!(zeGraphCreateExt(gpu.context, null())), 0);
            assert_eq!(id_of(graph, &mut id), ZE_RESULT_SUCCESS);
            ok!(zeGraphDestroyExt(graph));
            id
        });
        assert_eq!(ids, [1, 2]);
    });
}

#[test]
fn a_dump_shows_kernels_and_edges_and_in_detail_arguments() {
    with_gpu(|gpu| {
        let (digits, list, event) = (gpu.digits(), gpu.immediate_list(), gpu.counter_event());
        let graph = capture(list, || {
            digits.append(list, 7, event, &[]);
            barrier(list, NO_EVENT, &[event]);
        });
        let folder = tempfile::tempdir().unwrap();
        let dump = |name, mode| {
            let path = folder.path().join(name);
            let text = CString::new(path.to_str().unwrap()).unwrap();
            let desc = ze_record_replay_graph_ext_dump_desc_t {
                stype: ZE_STRUCTURE_TYPE_RECORD_REPLAY_GRAPH_EXT_DUMP_DESC,
                pNext: null(),
                mode,
            };
            match call!(zeGraphDumpContentsExt(
                graph,
                text.as_ptr(),
                (&raw const desc).cast()
            )) {
                ZE_RESULT_SUCCESS => Ok(fs::read_to_string(path).unwrap()),
                failure => Err(failure),
            }
        };
        assert_eq!(
            dump("simple", ZE_RECORD_REPLAY_GRAPH_EXT_DUMP_MODE_SIMPLE).unwrap(),
            "digraph {\n  node [shape=box];\n  0 [label=\"digit\"];\n  1 [label=\"barrier\"];\n  \
             0 -> 1;\n  0 -> 1 [style=dashed];\n}\n"
        );
        let detailed = ZE_RECORD_REPLAY_GRAPH_EXT_DUMP_MODE_DETAILED;
        let label = format!(
            r"digit\npointer {:p}\nvalue [07, 00, 00, 00]",
            digits.memory
        );
        assert!(dump("detailed", detailed).unwrap().contains(&label));
        assert_eq!(dump("no/folder", detailed), Err(ZE_RESULT_ERROR_UNKNOWN));
    });
}

#[test]
fn graphs_and_host_functions_can_be_taken_away() {
    for (options, graphs, functions) in [
        ("", true, true),
        ("without=ZE_extension_record_replay_graph", false, true),
        ("without=host-functions", true, false),
        ("profile=old", false, false),
    ] {
        with_options(options, |gpu| {
            let mut properties = ze_record_replay_graph_ext_properties_t {
                stype: ZE_STRUCTURE_TYPE_RECORD_REPLAY_GRAPH_EXT_PROPERTIES,
                ..Default::default()
            };
            gpu.properties((&raw mut properties).cast());
            let begun = call!(zeCommandListBeginGraphCaptureExt(
                gpu.immediate_list(),
                null()
            ));
            assert_eq!(
                [properties.graphFlags != 0, begun == ZE_RESULT_SUCCESS],
                [graphs; 2]
            );
            let name = c"zeCommandListAppendHostFunction".as_ptr();
            let found = call!(zeDriverGetExtensionFunctionAddress(
                gpu.driver,
                name,
                &mut null_mut()
            ));
            let appended = append_function(gpu.regular_list(), Some(append_nine), null_mut());
            assert_eq!(
                [found, appended].map(|result| result == ZE_RESULT_SUCCESS),
                [functions; 2]
            );
        });
    }
}
