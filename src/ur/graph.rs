//! Graphs that are captured from queues.

use std::ffi::{CStr, c_void};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, Weak};

use ferroze_runtime::{self as runtime, Executable, Recorder};
use ur_sys::*;

use super::*;
use crate::abi::{Out, WaitList};

pub struct Graph {
    id: u64,
    recorder: Arc<Recorder>,
    /// That of the queue that began the capture.
    device: OnceLock<&'static runtime::Device>,
    unclaimed: Weak<Unclaimed>,
    destruction_callbacks: Deleters,
    context: Owned<Context>,
}

/// A queue owns the graph that it makes for a capture, until the application gets the handle.
pub(super) type Unclaimed = parking_lot::Mutex<Option<Owned<Graph>>>;

pub struct ExecutableGraph {
    inner: Executable,
    _context: Owned<Context>,
}

impl Drop for Graph {
    fn drop(&mut self) {
        if let Err(error) = self.recorder.stop() {
            log::warn!("a graph was destroyed during its capture: {error}");
        }
    }
}

fn create(context: Ref<Context>, unclaimed: Weak<Unclaimed>) -> Owned<Graph> {
    static LAST_ID: AtomicU64 = AtomicU64::new(0);
    let graph = Owned::new(Graph {
        id: LAST_ID.fetch_add(1, Relaxed) + 1,
        recorder: Arc::default(),
        device: OnceLock::new(),
        unclaimed,
        destruction_callbacks: Deleters::default(),
        context: context.share(),
    });
    graph.recorder.owner.store(graph.raw() as usize, Relaxed);
    graph
}

fn claim(graph: Ref<Graph>) -> Option<Owned<Graph>> {
    let slot = graph.unclaimed.upgrade()?;
    slot.lock().take_if(|held| held.raw() == graph.raw())
}

fn give(graph: Ref<Graph>, out: Out<ur_exp_graph_handle_t>) -> Result {
    claim(graph).map(Owned::into_raw);
    answer(out, graph.raw())
}

fn capturing_into(queue: &Queue) -> Option<Owned<Graph>> {
    let handle = queue.inner.recorder()?.owner.load(Relaxed);
    // SAFETY: a graph stops its capture when it goes, so one that captures is alive.
    unsafe { Ref::from_raw(handle as _) }.map(Ref::share)
}

pub fn urGraphCreateExp(context: Ref<Context>, graph: Out<ur_exp_graph_handle_t>) -> Result {
    answer(graph, create(context, Weak::new()).into_raw())
}

pub fn urGraphDestroyExp(_: Owned<Graph>) -> Result {
    Ok(())
}

pub fn urQueueBeginGraphCaptureExp(queue: Ref<Queue>) -> Result {
    let graph = create(queue.context.as_ref(), Arc::downgrade(&queue.begun));
    urQueueBeginCaptureIntoGraphExp(queue, graph.as_ref())?;
    let earlier = queue.begun.lock().replace(graph);
    drop(earlier);
    Ok(())
}

pub fn urQueueBeginCaptureIntoGraphExp(queue: Ref<Queue>, graph: Ref<Graph>) -> Result {
    require(graph.recorder.is_empty()?, UR_RESULT_ERROR_INVALID_ARGUMENT)?;
    require(
        graph.context.raw() == queue.context.raw(),
        UR_RESULT_ERROR_INVALID_CONTEXT,
    )?;
    let device = queue.inner.device();
    require(
        *graph.device.get_or_init(|| device) == device,
        UR_RESULT_ERROR_INVALID_DEVICE,
    )?;
    Ok(queue.inner.begin_capture(&graph.recorder)?)
}

pub fn urQueueEndGraphCaptureExp(queue: Ref<Queue>, out: Out<ur_exp_graph_handle_t>) -> Result {
    let graph = capturing_into(&queue).ok_or(UR_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING)?;
    graph
        .recorder
        .stop()
        .inspect_err(|_| drop(claim(graph.as_ref())))?;
    give(graph.as_ref(), out)
}

pub fn urQueueGetGraphExp(queue: Ref<Queue>, out: Out<ur_exp_graph_handle_t>) -> Result {
    let graph = capturing_into(&queue).ok_or(UR_RESULT_ERROR_INVALID_OPERATION)?;
    give(graph.as_ref(), out)
}

pub fn urQueueIsGraphCaptureEnabledExp(queue: Ref<Queue>, enabled: Out<bool>) -> Result {
    answer(enabled, queue.inner.recorder().is_some())
}

pub fn urGraphInstantiateGraphExp(
    graph: Ref<Graph>,
    executable: Out<ur_exp_executable_graph_handle_t>,
) -> Result {
    // The application may have captured into the native graph, with no queue of ours.
    let any = (graph.recorder.is_handed_over()).then(|| &graph.context.inner.devices()[0]);
    let device = graph
        .device
        .get()
        .or(any)
        .ok_or(UR_RESULT_ERROR_INVALID_ARGUMENT)?;
    let inner = Executable::new(&graph.context.inner, device, &graph.recorder, None)?;
    publish(
        executable,
        ExecutableGraph {
            inner,
            _context: graph.context.clone(),
        },
    )
}

pub fn urGraphExecutableGraphDestroyExp(_: Owned<ExecutableGraph>) -> Result {
    Ok(())
}

pub fn urEnqueueGraphExp(
    queue: Ref<Queue>,
    graph: Ref<ExecutableGraph>,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    enqueue(
        queue,
        UR_COMMAND_ENQUEUE_GRAPH_EXP,
        false,
        waits,
        event,
        |queue, order| graph.inner.submit(queue, order),
    )
}

pub fn urGraphIsEmptyExp(graph: Ref<Graph>, empty: Out<bool>) -> Result {
    answer(empty, graph.recorder.is_empty()?)
}

pub fn urGraphGetIdExp(graph: Ref<Graph>, id: Out<u64>) -> Result {
    answer(id, graph.id)
}

/// # Safety
/// As for `UserFunction::new`.
pub unsafe fn urGraphSetDestructionCallbackExp(
    graph: Ref<Graph>,
    callback: ur_exp_graph_destruction_callback_t,
    data: *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    graph
        .destruction_callbacks
        .0
        .lock()
        .push(unsafe { UserFunction::new(callback, data) }?);
    Ok(())
}

pub fn urGraphDumpContentsExp(graph: Ref<Graph>, path: &CStr) -> Result {
    Ok(graph.recorder.dump(path)?)
}

pub fn urGraphGetNativeHandleExp(graph: Ref<Graph>, native: Out<ur_native_handle_t>) -> Result {
    let device = graph.device.get().copied();
    answer(native, graph.recorder.native(&graph.context.inner, device)?)
}

pub fn urGraphExecutableGraphGetNativeHandleExp(
    graph: Ref<ExecutableGraph>,
    native: Out<ur_native_handle_t>,
) -> Result {
    answer(native, graph.inner.native()?)
}
