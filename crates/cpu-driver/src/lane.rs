//! Submitted commands, and which of a stream's may run next.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use crate::command::Command;
use crate::life::Use;
use crate::scheduler::Stream;
use crate::signal::Signal;

/// How far ahead a command can be taken out of its turn.
const WINDOW: usize = 16;

/// One submission of a command.
pub struct Task {
    pub command: Arc<Command>,
    /// What the command's wait events stood for at submission, and its place in a graph.
    pub waits: Vec<Signal>,
    pub done: Signal,
    /// It may swap places with neighbours that may too.
    pub movable: bool,
    /// Where it runs instead of on its queue's stream.
    pub fork: Option<Stream>,
    pub delay: Duration,
    /// Empty unless the driver is strict.
    pub uses: Vec<Use>,
}

impl From<Arc<Command>> for Task {
    fn from(command: Arc<Command>) -> Self {
        Self {
            command,
            waits: Vec::new(),
            done: Signal::default(),
            movable: false,
            fork: None,
            delay: Duration::ZERO,
            uses: Vec::new(),
        }
    }
}

/// A stream that has unfinished work. It runs one task at a time.
pub struct Lane {
    pub stream: Stream,
    pub tasks: VecDeque<Task>,
    /// `done` of the task that an engine has taken.
    pub running: Option<Signal>,
}

impl Lane {
    /// The places of the tasks that could start now.
    pub fn ready(&self) -> impl Iterator<Item = usize> {
        let movable = self
            .tasks
            .iter()
            .take(WINDOW)
            .take_while(|task| task.movable);
        let reach = if self.running.is_some() {
            0
        } else {
            movable.count().max(1)
        };
        let tasks = self.tasks.iter().take(reach).enumerate();
        tasks.filter_map(|(place, task)| task.waits.iter().all(Signal::is_set).then_some(place))
    }

    pub fn is_ready(&self) -> bool {
        self.ready().next().is_some()
    }

    /// Signals that are all set once all that the lane holds now has finished.
    pub fn drained(&self) -> impl Iterator<Item = Signal> {
        let last_fixed = self.tasks.iter().rposition(|task| !task.movable);
        let tail = self.tasks.range(last_fixed.unwrap_or(0)..);
        tail.map(|task| &task.done).chain(&self.running).cloned()
    }
}
