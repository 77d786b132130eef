//! Recorded graphs. [`capture`] fills one from immediate lists, and [`replay`] runs it.

pub mod capture;
pub mod dot;
pub mod replay;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::callback::Callback;
use crate::command::Command;
use crate::driver::Context;
use crate::error::{Result, ensure};
use crate::event::Event;
use crate::handle::{Ref, object};
use crate::list::List;
use crate::signal::Signal;

pub struct Graph {
    pub context: Ref<Context>,
    /// Later graphs have greater ones.
    pub id: u64,
    pub content: Mutex<Content>,
    pub on_destruction: Mutex<Vec<Callback>>,
}
object!(Graph, _ze_graph_handle_t, GRAPHS, owned by context);

impl Graph {
    pub fn new(context: Ref<Context>) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        Self {
            context,
            id: NEXT_ID.fetch_add(1, Relaxed),
            content: Mutex::default(),
            on_destruction: Mutex::default(),
        }
    }
}

#[derive(Clone, Default)]
pub struct Content {
    /// The lists that took part. The first is the primary one.
    branches: Vec<Branch>,
    /// In the order of their capture, so a node follows only earlier ones.
    nodes: Vec<Node>,
    /// Its capture has ended.
    complete: bool,
}

#[derive(Clone)]
struct Branch {
    list: Ref<List>,
    /// The branch that it was forked from, and that must join it.
    parent: Option<usize>,
}

#[derive(Clone)]
struct Node {
    branch: usize,
    /// Without its internal events, which a replay never touches.
    command: Arc<Command>,
    internal_events: Vec<Ref<Event>>,
    /// What stands for the waits on those.
    internal_waits: Vec<Wait>,
    /// The nodes that signal the events for which it waits, of whatever kind.
    follows: Vec<usize>,
}

#[derive(Clone)]
enum Wait {
    Node(usize),
    /// A command that was submitted before the capture.
    Outside(Signal),
}

impl Content {
    pub fn primary(&self) -> Option<&Ref<List>> {
        self.branches.first().map(|branch| &branch.list)
    }

    pub fn is_empty(&self) -> Result<bool> {
        self.require_valid().map(|()| self.nodes.is_empty())
    }

    fn require_valid(&self) -> Result {
        ensure!(
            self.unjoined().is_none(),
            ZE_RESULT_ERROR_INVALID_GRAPH,
            "the graph has a fork that is not joined"
        );
        Ok(())
    }

    /// A forked list whose parent waits for nothing of it, or not for the last of its work.
    fn unjoined(&self) -> Option<&Ref<List>> {
        let mut joined_at = vec![None; self.branches.len()];
        for node in &self.nodes {
            for &earlier in &node.follows {
                let branch = self.nodes[earlier].branch;
                if self.branches[branch].parent == Some(node.branch) {
                    joined_at[branch] = joined_at[branch].max(Some(earlier));
                }
            }
        }
        let is_joined = |branch: usize| {
            let works = |node: &Node| node.branch == branch && node.command.operation.is_work();
            joined_at[branch].is_some_and(|join| !self.nodes[join + 1..].iter().any(works))
        };
        let branch = (1..self.branches.len()).find(|&branch| !is_joined(branch))?;
        Some(&self.branches[branch].list)
    }
}
