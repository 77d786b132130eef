//! The driver's own graphs, which it records from immediate lists.

use std::ffi::{CStr, c_void};
use std::ptr::null;
use std::sync::Arc;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::Handle;
use crate::structs::written;
use crate::{Context, Edges, Error, List, Result};

/// Intel's driver 26.27 answers with the codes of the extension's experimental form.
const EXPERIMENTAL_TRUE: ze_result_t = ze_result_t(0x7fff_0000);
const EXPERIMENTAL_FALSE: ze_result_t = ze_result_t(0x7fff_0001);

pub struct Graph {
    handle: Handle<_ze_graph_handle_t>,
    _context: Context,
}

pub struct ExecutableGraph {
    handle: Handle<_ze_executable_graph_handle_t>,
    _source: Arc<Graph>,
}

/// Code that a list can run on the host.
pub struct HostFunction(pub Box<dyn Fn() + Send + Sync>);

impl Graph {
    pub fn new(context: &Context) -> Result<Arc<Self>> {
        // SAFETY: the context and the output are live.
        let handle =
            Handle::create(|out| unsafe { call!(zeGraphCreateExt(context.raw(), null(), out)) })?;
        Ok(Arc::new(Self {
            handle,
            _context: context.clone(),
        }))
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }

    pub fn is_empty(&self) -> Result<bool> {
        // SAFETY: the handle is live.
        match unsafe { call!(zeGraphIsEmptyExt(self.handle.raw())) } {
            Err(Error {
                code: ZE_RESULT_QUERY_TRUE | EXPERIMENTAL_TRUE,
                ..
            }) => Ok(true),
            Err(Error {
                code: ZE_RESULT_QUERY_FALSE | EXPERIMENTAL_FALSE,
                ..
            }) => Ok(false),
            other => other.map(|()| false),
        }
    }

    /// Writes the graph in Graphviz's language.
    pub fn dump(&self, path: &CStr) -> Result<()> {
        // SAFETY: the handle is live, and the path is a C string.
        unsafe {
            call!(zeGraphDumpContentsExt(
                self.handle.raw(),
                path.as_ptr(),
                null()
            ))
        }
    }

    pub fn instantiate(self: &Arc<Self>) -> Result<ExecutableGraph> {
        // SAFETY: the handle and the output are live.
        let handle = Handle::create(|out| unsafe {
            call!(zeGraphInstantiateExt(self.handle.raw(), null(), out))
        })?;
        Ok(ExecutableGraph {
            handle,
            _source: self.clone(),
        })
    }
}

impl ExecutableGraph {
    pub fn native(&self) -> usize {
        self.handle.address()
    }
}

impl List {
    /// From now on this immediate list records into `graph`, which is empty, and runs nothing.
    pub fn begin_capture(&mut self, graph: &Graph) -> Result<()> {
        // SAFETY: the handles are live, and `&mut` keeps other threads out.
        unsafe {
            call!(zeCommandListBeginCaptureIntoGraphExt(
                self.raw(),
                graph.handle.raw(),
                null()
            ))
        }
    }

    /// Also ends the capture of the lists that have joined it.
    pub fn end_capture(&mut self) -> Result<()> {
        // SAFETY: as in `begin_capture`. The graph that comes back is the one given there.
        written(std::ptr::null_mut(), |out| unsafe {
            call!(zeCommandListEndGraphCaptureExt(self.raw(), null(), out))
        })
        .map(drop)
    }

    /// The driver runs it after any earlier execution.
    pub fn append_graph(&mut self, graph: &ExecutableGraph, edges: Edges) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        // SAFETY: as in `begin_capture`; the events are borrowed for the call.
        unsafe {
            call!(zeCommandListAppendGraphExt(
                self.raw(),
                graph.handle.raw(),
                null(),
                signal,
                count,
                waits
            ))
        }
    }

    /// `function` is an object that the command names, so it must outlast every run of it.
    pub fn call_host(&mut self, function: &HostFunction) -> Result<()> {
        unsafe extern "C" fn run(function: *mut c_void) {
            // SAFETY: this is the pointer that was appended, and the caller has kept it alive.
            unsafe { (*function.cast::<HostFunction>()).0() }
        }
        let (signal, count, waits) = Edges::default().raw();
        // SAFETY: as in `begin_capture`.
        unsafe {
            call!(zeCommandListAppendHostFunction(
                self.raw(),
                Some(run),
                std::ptr::from_ref(function).cast_mut().cast(),
                null(),
                signal,
                count,
                waits
            ))
        }
    }
}
