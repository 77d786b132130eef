//! Hands a graph over to the driver, which alone can record what others append to a native list.
//!
//! The steps so far go into a driver graph, and each later one follows at once. Steps keep their one
//! order: all go to the first queue's list, but for those of a queue that others append to as well.

use std::sync::Arc;

use super::{Form, Recorded, Recorder, Step, Steps};
use crate::context::Shared;
use crate::queue::command::{Command, Plain};
use crate::queue::port::Port;
use crate::queue::{Reason, Timeline};
use crate::ze::{self, Edges};
use crate::{Context, Device, Error, Result};

pub(super) struct DriverGraph {
    pub graph: Arc<ze::Graph>,
    /// Present while the driver records.
    capture: Option<Capture>,
    /// Those that the graph's commands signal.
    pub events: Vec<Arc<ze::Event>>,
}

struct Capture {
    /// The queues whose lists record. The first began, and the others are its forks.
    queues: Vec<Arc<Timeline>>,
    /// The index of the one that has the latest step.
    current: usize,
}

const MARKER: Command = Command::Plain(Plain::Marker);

fn new_graph(context: &Shared) -> Result<Arc<ze::Graph>> {
    if !context.devices[0].capabilities().graphs {
        return Err(Error::Unsupported("a native graph on this driver"));
    }
    Ok(ze::Graph::new(&context.driver)?)
}

fn send_step(port: &mut Port, device: &Device, step: Step) -> Result<()> {
    match (step.form, step.command()) {
        (_, Some(command)) => port.send(&command, device, Edges::default()),
        (Form::HostTask(task), _) => port.send(
            &Command::Custom(&|list, _| list.call_host(task)),
            device,
            Edges::default(),
        ),
        _ => Err(Error::NotRecordable),
    }
}

/// A finished driver graph of `steps`, which must outlive it.
pub(super) fn graph_of(
    context: &Shared,
    device: &'static Device,
    steps: &Steps,
) -> Result<Arc<ze::Graph>> {
    let (graph, engine) = (new_graph(context)?, ze::Engine::default());
    let mut port = Port::List(context.take_list(device, engine)?);
    let recorded = port.immediate()?.begin_capture(&graph).map_err(Into::into);
    let recorded = recorded.and_then(|()| {
        let sent = (steps.iter()).try_for_each(|step| send_step(&mut port, device, step));
        port.immediate()?.end_capture()?;
        sent
    });
    context.give_port(device, engine, port, recorded.is_ok());
    recorded.map(|()| graph)
}

impl Recorder {
    /// The driver's graph. From now on that is the graph, whoever adds to it.
    pub fn native(&self, context: &Context, device: Option<&'static Device>) -> Result<usize> {
        let mut state = self.state.lock();
        if state.driver.is_none() && state.queues.is_empty() {
            state.driver = Some(DriverGraph::new(match device {
                Some(device) if !state.steps.is_empty() => {
                    graph_of(&context.shared, device, &state.steps)
                }
                _ => new_graph(&context.shared),
            }?));
        }
        Ok(state.hand_over()?.graph.native())
    }

    pub(in crate::queue) fn hand_over(&self) -> Result<()> {
        self.state.lock().hand_over().map(drop)
    }

    /// Makes the driver record what others append to the list of `queue`, after the steps so far.
    pub(in crate::queue) fn include_list(&self, queue: &Arc<Timeline>) -> Result<()> {
        self.state.lock().hand_over()?.turn_to(queue).map(drop)
    }

    pub(super) fn has_event(&self, event: &ze::Event) -> bool {
        let state = self.state.lock();
        let mut events = state.driver.iter().flat_map(|driver| &driver.events);
        events.any(|own| own.native() == event.native())
    }

    /// A driver event of the running capture, which follows the steps so far.
    pub(crate) fn native_event(&self) -> Result<Arc<ze::Event>> {
        let mut state = self.state.lock();
        if state.queues.is_empty() {
            return Err(Error::RecordedEvent);
        }
        let driver = state.hand_over()?;
        let current = driver.capture()?.current;
        driver.signal_on(current)
    }
}

impl Recorded {
    /// Creates the driver's graph if there is none, and has it record if queues are capturing.
    pub(super) fn hand_over(&mut self) -> Result<&mut DriverGraph> {
        let first = self.queues.first().map(|first| first.upgrade());
        let recording = (self.driver.as_ref()).is_some_and(|driver| driver.capture.is_some());
        if let (Some(first), false) = (first, recording) {
            let first = first.ok_or(Error::NotRecordable)?;
            let graph = match &self.driver {
                Some(driver) => driver.graph.clone(),
                None => new_graph(&first.context).map_err(|error| match error {
                    Error::Unsupported(_) => Error::NotRecordable,
                    other => other,
                })?,
            };
            first.start_recording(|port| {
                port.immediate()?.begin_capture(&graph)?;
                (self.steps.iter())
                    .try_for_each(|step| send_step(port, first.device, step))
                    .inspect_err(|_| _ = port.immediate().map(ze::List::end_capture))
            })?;
            self.driver.get_or_insert(DriverGraph::new(graph)).capture = Some(Capture {
                queues: vec![first],
                current: 0,
            });
        }
        self.driver.as_mut().ok_or(Error::NotRecordable)
    }
}

impl DriverGraph {
    fn new(graph: Arc<ze::Graph>) -> Self {
        Self {
            graph,
            capture: None,
            events: Vec::new(),
        }
    }

    fn capture(&mut self) -> Result<&mut Capture> {
        self.capture.as_mut().ok_or(Error::NotRecordable)
    }

    /// Whether the list of `queue` is recording.
    pub fn records(&self, queue: &Timeline) -> bool {
        let mut queues = self.capture.iter().flat_map(|capture| &capture.queues);
        queues.any(|other| std::ptr::eq(&**other, queue))
    }

    pub fn send(&mut self, queue: &Arc<Timeline>, command: &Command, edges: Edges) -> Result<()> {
        let target = self.turn_to(queue)?;
        target.with_port(|port| port.send(command, target.device, edges))
    }

    pub fn send_step(&mut self, queue: &Arc<Timeline>, step: Step) -> Result<()> {
        let target = self.turn_to(queue)?;
        target.with_port(|port| send_step(port, target.device, step))
    }

    /// The queue whose list takes the next step of `queue`, made to wait for the steps so far.
    fn turn_to(&mut self, queue: &Arc<Timeline>) -> Result<Arc<Timeline>> {
        let capture = self.capture()?;
        let known = (capture.queues.iter()).position(|other| Arc::ptr_eq(other, queue));
        let target = match known {
            Some(index) => index,
            None if !queue.is_shared() => 0,
            None => {
                queue.start_recording(|_| Ok(()))?;
                // The driver runs a fork's commands on that very list, whenever the graph runs.
                queue
                    .lock()
                    .into_iter()
                    .for_each(|mut lane| lane.reusable = false);
                capture.queues.push(queue.clone());
                capture.queues.len() - 1
            }
        };
        let (current, queue) = (capture.current, capture.queues[target].clone());
        if current != target {
            // Only its parent can join a fork, so every turn passes through the first list.
            self.link(current, 0)?;
            self.link(0, target)?;
            self.capture()?.current = target;
        }
        Ok(queue)
    }

    fn signal_on(&mut self, index: usize) -> Result<Arc<ze::Event>> {
        let queue = self.capture()?.queues[index].clone();
        let event = ze::Event::counter_based(&queue.context.driver, &queue.device.driver, false)?;
        let event = Arc::new(event);
        self.events.push(event.clone());
        let edges = Edges {
            waits: &[],
            signal: Some((*event).as_ref()),
        };
        queue.with_port(|port| port.send(&MARKER, queue.device, edges))?;
        Ok(event)
    }

    fn link(&mut self, from: usize, to: usize) -> Result<()> {
        if from == to {
            return Ok(());
        }
        let event = self.signal_on(from)?;
        let edges = Edges {
            waits: &[(*event).as_ref()],
            signal: None,
        };
        let queue = &self.capture()?.queues[to];
        queue.with_port(|port| port.send(&MARKER, queue.device, edges))
    }

    /// Joins every fork, since others may have appended to any of them.
    pub fn end_capture(&mut self) -> Result<()> {
        let Ok(count) = self.capture().map(|capture| capture.queues.len()) else {
            return Ok(());
        };
        let joined = (1..count).try_for_each(|fork| self.link(fork, 0));
        let queues = self.capture.take().map_or(Vec::new(), |ended| ended.queues);
        let ended = queues[0].with_port(|port| Ok(port.immediate()?.end_capture()?));
        for mut lane in queues.iter().filter_map(|queue| queue.lock()) {
            lane.recording = false;
        }
        joined.and(ended)
    }
}

impl Timeline {
    fn with_port(&self, work: impl FnOnce(&mut Port) -> Result<()>) -> Result<()> {
        self.watch(work(&mut self.lock().ok_or(Error::NotRecordable)?.port))
    }

    /// A list that records can neither signal nor be synchronized, so earlier work gets its mark first.
    fn start_recording(&self, begin: impl FnOnce(&mut Port) -> Result<()>) -> Result<()> {
        let mut lane = self.lock().ok_or(Error::NotRecordable)?;
        self.flush(&mut lane, Reason::NativeHandle)?;
        self.mark_tail(&mut lane)?;
        self.watch(begin(&mut lane.port))?;
        lane.recording = true;
        Ok(())
    }
}
