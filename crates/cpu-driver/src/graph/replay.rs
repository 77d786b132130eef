//! Executable graphs. The primary list's commands run on the list that the graph is appended to,
//! and each fork's on a stream of its own.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Branch, Content, Graph, Node, Wait, capture};
use crate::command::{Command, Operation};
use crate::counts;
use crate::error::{Result, ensure};
use crate::event::Event;
use crate::handle::{Ref, object};
use crate::lane::Task;
use crate::list::List;
use crate::options::Profile;
use crate::scheduler::Stream;
use crate::signal::Signal;
use crate::strict::{Rule, rule};

pub struct ExecutableGraph {
    pub source: Ref<Graph>,
    content: Content,
    /// The end of its latest execution, for which the next one waits.
    latest: Mutex<Signal>,
}
object!(ExecutableGraph, _ze_executable_graph_handle_t, EXECUTABLE_GRAPHS, owned by source.context);

impl Node {
    fn expect_internal_events_intact(&self) {
        let events = self.internal_events.iter();
        events.for_each(|event| event.life().expect_alive());
    }
}

impl ExecutableGraph {
    pub fn new(source: Ref<Graph>) -> Result<Self> {
        let content = source.content.lock().clone();
        ensure!(
            content.complete,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "no capture into the graph has ended"
        );
        content.require_valid()?;
        // Intel's driver reads the captured handles here.
        for node in &content.nodes {
            node.command.expect_intact();
            node.expect_internal_events_intact();
        }
        Ok(Self {
            source,
            content,
            latest: Mutex::new(Signal::already_set()),
        })
    }

    /// A task for each node. None starts before `start` is set.
    fn tasks(&self, start: &Signal) -> Vec<Task> {
        let Content {
            branches, nodes, ..
        } = &self.content;
        let is_apart = |branch: &Branch| branch.parent.is_some() && !Profile::OneEngine.is_on();
        let streams = branches
            .iter()
            .map(|branch| is_apart(branch).then(Stream::unique));
        let streams: Vec<_> = streams.collect();
        let mut tasks: Vec<Task> = Vec::with_capacity(nodes.len());
        for node in nodes {
            node.expect_internal_events_intact();
            let waits = node.internal_waits.iter().map(|wait| match wait {
                Wait::Node(earlier) => &tasks[*earlier].done,
                Wait::Outside(signal) => signal,
            });
            tasks.push(Task {
                waits: waits.chain([start]).cloned().collect(),
                fork: streams[node.branch],
                ..branches[node.branch].list.task(node.command.clone())
            });
        }
        tasks
    }
}

impl Ref<List> {
    pub fn append_graph(
        &self,
        waits: Vec<Ref<Event>>,
        graph: &Ref<ExecutableGraph>,
        signal: Option<Ref<Event>>,
    ) -> Result {
        let queue = self.queue()?;
        capture::refuse(self, &waits, signal.as_ref())?;
        self.check_signal(signal.as_ref());
        let engine = |list: &Self| (list.device.root, list.ordinal);
        rule!(
            Rule::WrongEngine,
            graph.content.primary().map(engine) == Some(engine(self)),
            "{} was captured on another device or queue group",
            graph.life()
        );
        let marker = |events, signal, waits| Task {
            waits,
            ..Arc::new(Command::new(events, Operation::Nothing, signal)).into()
        };
        let mut latest = graph.latest.lock();
        let start = marker(waits, None, vec![latest.clone()]);
        let body = graph.tasks(&start.done);
        let forked = body.iter().filter(|task| task.fork.is_some());
        let end = marker(
            Vec::new(),
            signal,
            forked.map(|task| task.done.clone()).collect(),
        );
        let done = end.done.clone();
        let tasks = [start].into_iter().chain(body).chain([end]).collect();
        queue.submit(tasks, &[self.life(), graph.life()])?;
        *latest = done;
        counts::APPENDED_IMMEDIATE.add(1);
        counts::SUBMITTED_GRAPHS.add(1);
        Ok(())
    }
}
