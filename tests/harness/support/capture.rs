//! Graphs that are captured from queues.

use std::ptr::{null, null_mut};

use level_zero_sys::{ze_executable_graph_handle_t, ze_graph_handle_t};

use super::calls::ur;
use super::*;

pub struct Graph(Context, ur_exp_graph_handle_t);

pub struct ExecutableGraph(Context, ur_exp_executable_graph_handle_t);

impl Graph {
    pub fn new(rig: &Rig) -> Result<Self> {
        let context = rig.context.clone();
        let graph = created(|out| ur! { context, urGraphCreateExp(context.raw(), out) })?;
        Ok(Self(context, graph))
    }

    pub fn begin(&self, queue: &Queue) -> Result<()> {
        ur! { self.0, urQueueBeginCaptureIntoGraphExp(queue.raw(), self.1) }
    }

    pub fn end(&self, queue: &Queue) -> Result<()> {
        let ended = created(|out| ur! { self.0, urQueueEndGraphCaptureExp(queue.raw(), out) })?;
        assert_eq!(ended, self.1);
        Ok(())
    }

    pub fn is_empty(&self) -> Result<bool> {
        let mut empty = false;
        ur! { self.0, urGraphIsEmptyExp(self.1, &mut empty) }.map(|()| empty)
    }

    pub fn native(&self) -> Result<ze_graph_handle_t> {
        let mut native = 0;
        ur! { self.0, urGraphGetNativeHandleExp(self.1, &mut native) }.map(|()| native as _)
    }

    pub fn instantiate(&self) -> Result<ExecutableGraph> {
        created(|out| ur! { self.0, urGraphInstantiateGraphExp(self.1, out) })
            .map(|executable| ExecutableGraph(self.0.clone(), executable))
    }
}

impl ExecutableGraph {
    pub fn submit(&self, queue: &Queue) -> Result<()> {
        ur! { self.0, urEnqueueGraphExp(queue.raw(), self.1, 0, null(), null_mut()) }
    }

    pub fn native(&self) -> Result<ze_executable_graph_handle_t> {
        let mut native = 0;
        ur! { self.0, urGraphExecutableGraphGetNativeHandleExp(self.1, &mut native) }
            .map(|()| native as _)
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        ur! { self.0, urGraphDestroyExp(self.1) }.unwrap();
    }
}

impl Drop for ExecutableGraph {
    fn drop(&mut self) {
        ur! { self.0, urGraphExecutableGraphDestroyExp(self.1) }.unwrap();
    }
}
