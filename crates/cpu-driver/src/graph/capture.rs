//! Captures in progress. Every append passes through here, since a wait for an event that a capture
//! has signalled draws any immediate list into that capture.

use std::collections::HashMap;
use std::sync::Arc;

use level_zero_sys::*;
use parking_lot::Mutex;

use super::{Branch, Content, Graph, Node, Wait};
use crate::command::Command;
use crate::counts;
use crate::error::{Result, ensure, error};
use crate::event::Event;
use crate::handle::Ref;
use crate::life::Use;
use crate::list::List;
use crate::strict::traps;

static CAPTURES: Mutex<Captures> = Mutex::new(Captures(Vec::new()));

struct Captures(Vec<Capture>);

struct Capture {
    graph: Ref<Graph>,
    /// For each event, the node that signalled it last.
    signalled: HashMap<Ref<Event>, usize>,
    /// The graph and the lists, none of which may be destroyed yet.
    uses: Vec<Use>,
}

impl Captures {
    /// The capture that `list` takes part in, and its branch there.
    fn of_list(&self, list: &Ref<List>) -> Option<(usize, usize)> {
        self.0.iter().enumerate().find_map(|(index, capture)| {
            let branches = &capture.graph.content.lock().branches;
            let branch = branches.iter().position(|branch| branch.list == *list)?;
            Some((index, branch))
        })
    }

    fn of_event(&self, event: &Ref<Event>) -> Option<usize> {
        let signals = |capture: &Capture| capture.signalled.contains_key(event);
        self.0.iter().position(signals)
    }

    /// The capture into which `list` would put a command that has these events.
    fn destination(
        &self,
        list: &Ref<List>,
        waits: &[Ref<Event>],
        signal: Option<&Ref<Event>>,
    ) -> Result<Option<usize>> {
        let own = self.of_list(list).map(|(capture, _)| capture);
        let awaited = waits.iter().filter_map(|event| self.of_event(event));
        let mut captures = own.into_iter().chain(awaited);
        let destination = captures.next();
        ensure!(
            destination.is_none() || can_capture(list),
            ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE,
            "only an asynchronous immediate list can wait for an event that is being captured"
        );
        ensure!(
            captures.all(|other| Some(other) == destination),
            ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT,
            "the command waits for an event of another capture"
        );
        let internal = signal.filter(|event| event.is_graph_internal());
        let owner = internal.and_then(|event| self.of_event(event));
        ensure!(
            owner.is_none() || owner == destination,
            ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT,
            "the command signals an event that is internal to a graph being captured"
        );
        Ok(destination)
    }
}

impl Capture {
    /// `branch` is `None` for a list that this command forks.
    fn add(&mut self, list: &Ref<List>, branch: Option<usize>, command: Command) {
        let mut content = self.graph.content.lock();
        let signaller = |event| self.signalled.get(event).copied();
        let follows: Vec<_> = command.waits.iter().filter_map(signaller).collect();
        let branch = branch.unwrap_or_else(|| {
            let parent = follows.first().map(|&node| content.nodes[node].branch);
            let list = list.clone();
            self.uses.push(Use::new(list.life()));
            content.branches.push(Branch { list, parent });
            content.branches.len() - 1
        });
        let waits = command.waits.iter().cloned();
        let (mut internal_events, waits): (Vec<_>, _) =
            waits.partition(|event| event.is_graph_internal());
        let internal_waits = Vec::from_iter(internal_events.iter().map(|event| {
            let node = self.signalled.get(event);
            node.map_or_else(|| Wait::Outside(event.state.capture()), |&n| Wait::Node(n))
        }));
        let mut signal = command.signal;
        if let Some(event) = &signal {
            self.signalled.insert(event.clone(), content.nodes.len());
        }
        internal_events.extend(signal.take_if(|event| event.is_graph_internal()));
        if let Some(event) = &signal {
            event.state.on_recorded();
        }
        let operation = traps::recorded(command.operation);
        content.nodes.push(Node {
            branch,
            command: Arc::new(Command::new(waits, operation, signal)),
            internal_events,
            internal_waits,
            follows,
        });
    }
}

fn can_capture(list: &List) -> bool {
    list.queue()
        .is_ok_and(|queue| queue.mode != ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS)
}

/// Captures into `graph`, or into a new one.
pub fn begin(list: Ref<List>, graph: Option<Ref<Graph>>) -> Result {
    ensure!(
        can_capture(&list),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "only an asynchronous immediate list can capture"
    );
    let mut captures = CAPTURES.lock();
    ensure!(
        captures.of_list(&list).is_none(),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "the list is capturing already"
    );
    let graph = graph.unwrap_or_else(|| Ref::create(Graph::new(list.context.clone())));
    let mut content = graph.content.lock();
    ensure!(
        content.nodes.is_empty() && captures.0.iter().all(|other| other.graph != graph),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "the graph is not empty, or is being captured"
    );
    captures.0.push(Capture {
        graph: graph.clone(),
        signalled: HashMap::new(),
        uses: [graph.life(), list.life()].map(Use::new).into(),
    });
    *content = Content {
        branches: vec![Branch { list, parent: None }],
        ..Default::default()
    };
    Ok(())
}

/// Puts `command` in the capture that it belongs to. If there is none, gives it back.
pub fn intercept(list: &Ref<List>, command: Command) -> Result<Option<Command>> {
    let mut captures = CAPTURES.lock();
    let signal = command.signal.as_ref();
    let Some(index) = captures.destination(list, &command.waits, signal)? else {
        return Ok(Some(command));
    };
    const EXTERNAL_IPC: u32 =
        ZE_EVENT_COUNTER_BASED_FLAG_GRAPH_EXTERNAL | ZE_EVENT_COUNTER_BASED_FLAG_IPC;
    let mut events = command.waits.iter().chain(signal);
    ensure!(
        events.all(|event| event.counter_flags & EXTERNAL_IPC != EXTERNAL_IPC),
        ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED,
        "a graph's external event cannot be shared between processes"
    );
    // An event belongs to the capture that signalled it last.
    if let Some(event) = signal
        && let Some(other) = captures.of_event(event).filter(|&other| other != index)
    {
        captures.0[other].signalled.remove(event);
    }
    let branch = captures.of_list(list).map(|(_, branch)| branch);
    captures.0[index].add(list, branch, command);
    counts::APPENDED_CAPTURED.add(1);
    Ok(None)
}

/// Fails if a call on `list` with these events, which no graph can hold, would be captured.
pub fn refuse(list: &Ref<List>, waits: &[Ref<Event>], signal: Option<&Ref<Event>>) -> Result {
    ensure!(
        CAPTURES.lock().destination(list, waits, signal)?.is_none(),
        ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED,
        "this call cannot be captured"
    );
    Ok(())
}

pub fn refuse_host_wait(event: &Ref<Event>) -> Result {
    ensure!(
        CAPTURES.lock().of_event(event).is_none(),
        ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED,
        "the event's command is being captured"
    );
    Ok(())
}

/// The graph that `list` is capturing into.
pub fn graph_of(list: &Ref<List>) -> Result<Ref<Graph>> {
    let captures = CAPTURES.lock();
    let (index, _) = captures.of_list(list).ok_or_else(|| {
        error!(
            ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING,
            "the list is not capturing"
        )
    })?;
    Ok(captures.0[index].graph.clone())
}

/// Ends the capture, even if the graph that it leaves is invalid.
pub fn end(list: &Ref<List>, graph: &Ref<Graph>) -> Result {
    ensure!(
        graph.content.lock().primary() == Some(list),
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "the list is a fork, and only the primary list can end a capture"
    );
    abandon(graph);
    let mut content = graph.content.lock();
    content.complete = true;
    content.unjoined().map_or(Ok(()), |fork| {
        Err(error!(
            ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS,
            "{} was forked, and its parent does not wait for its last work",
            fork.life()
        ))
    })
}

/// Lets the lists that are capturing into `graph` submit again.
pub fn abandon(graph: &Ref<Graph>) {
    CAPTURES.lock().0.retain(|capture| capture.graph != *graph);
}
