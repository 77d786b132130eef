//! The record-and-replay extension.

use std::ffi::c_void;
use std::{fs, mem, ptr};

use level_zero_sys::*;

use super::chain::{End, find};
use super::convert::{Out, Text, objects};
use crate::callback::{Callback, Function};
use crate::driver::Context;
use crate::error::{Error, Result, ensure, error};
use crate::event::Event;
use crate::graph::replay::ExecutableGraph;
use crate::graph::{Graph, capture, dot};
use crate::handle::Ref;
use crate::list::List;

pub fn zeGraphCreateExt(context: Ref<Context>, _: End, out: Out<ze_graph_handle_t>) -> Result {
    out.create(Graph::new(context))
}

pub fn zeCommandListBeginGraphCaptureExt(list: Ref<List>, _: End) -> Result {
    capture::begin(list, None)
}

pub fn zeCommandListBeginCaptureIntoGraphExt(list: Ref<List>, graph: Ref<Graph>, _: End) -> Result {
    capture::begin(list, Some(graph))
}

pub fn zeCommandListIsGraphCaptureEnabledExt(list: Ref<List>) -> Result {
    Err(Error::answer(capture::graph_of(&list).is_ok()))
}

/// An invalid graph is returned too, for the client to destroy.
pub fn zeCommandListEndGraphCaptureExt(
    list: Ref<List>,
    _: End,
    out: Out<ze_graph_handle_t>,
) -> Result {
    let graph = capture::graph_of(&list)?;
    out.write(graph.handle())?;
    capture::end(&list, &graph)
}

pub fn zeCommandListGetGraphExt(list: Ref<List>, out: Out<ze_graph_handle_t>) -> Result {
    let graph = capture::graph_of(&list);
    out.write(graph.as_ref().map_or(ptr::null_mut(), Ref::handle))?;
    graph.map(drop)
}

pub fn zeGraphGetPrimaryCommandListExt(
    graph: Ref<Graph>,
    out: Out<ze_command_list_handle_t>,
) -> Result {
    let content = graph.content.lock();
    out.write(content.primary().map_or(ptr::null_mut(), Ref::handle))
}

pub unsafe fn zeGraphSetDestructionCallbackExt(
    graph: Ref<Graph>,
    function: Option<Function>,
    data: *mut c_void,
    _: End,
) -> Result {
    // SAFETY: the API's contract.
    let callback = unsafe { Callback::new(function, data) }?;
    graph.on_destruction.lock().push(callback);
    Ok(())
}

pub fn zeGraphInstantiateExt(
    graph: Ref<Graph>,
    _: End,
    out: Out<ze_executable_graph_handle_t>,
) -> Result {
    out.create(ExecutableGraph::new(graph)?)
}

pub unsafe fn zeCommandListAppendGraphExt(
    list: Ref<List>,
    graph: Ref<ExecutableGraph>,
    _: End,
    signal: Option<Ref<Event>>,
    wait_count: u32,
    waits: *mut ze_event_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    list.append_graph(unsafe { objects(waits, wait_count) }?, &graph, signal)
}

pub fn zeExecutableGraphGetSourceGraphExt(
    graph: Ref<ExecutableGraph>,
    out: Out<ze_graph_handle_t>,
) -> Result {
    out.write(graph.source.handle())
}

/// Intel's addition, which is found only by its name.
pub fn zeGraphGetIdExt(graph: Ref<Graph>, out: Out<u64>) -> Result {
    out.write(graph.id)
}

pub fn zeGraphIsEmptyExt(graph: Ref<Graph>) -> Result {
    Err(Error::answer(graph.content.lock().is_empty()?))
}

pub unsafe fn zeGraphDumpContentsExt(
    graph: Ref<Graph>,
    Text(path): Text,
    chain: *const c_void,
) -> Result {
    // SAFETY: the API's contract.
    let desc = unsafe { find::<ze_record_replay_graph_ext_dump_desc_t>(chain) };
    let mode = desc.unwrap_or_default().mode;
    let detailed = mode == ZE_RECORD_REPLAY_GRAPH_EXT_DUMP_MODE_DETAILED;
    ensure!(
        detailed || mode == ZE_RECORD_REPLAY_GRAPH_EXT_DUMP_MODE_SIMPLE,
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "there is no such mode"
    );
    let text = dot::describe(&graph.content.lock(), detailed);
    fs::write(path, text)
        .map_err(|failure| error!(ZE_RESULT_ERROR_UNKNOWN, "cannot write {path}: {failure}"))
}

pub fn zeExecutableGraphDestroyExt(graph: Ref<ExecutableGraph>) -> Result {
    graph.destroy()
}

pub fn zeGraphDestroyExt(graph: Ref<Graph>) -> Result {
    graph.expect_childless(|executable: &ExecutableGraph| Some(&executable.source));
    graph.clone().destroy()?;
    capture::abandon(&graph);
    let callbacks = mem::take(&mut *graph.on_destruction.lock());
    callbacks.iter().for_each(Callback::call);
    Ok(())
}
