//! A graph in the form that is submitted: closed driver lists, or the driver's own graph.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::handover::graph_of;
use super::{Recorder, Step};
use crate::context::Shared;
use crate::queue::command::{Command, Plain};
use crate::queue::{Keep, Order, Queue, Timeline};
use crate::ze::{self, Edges};
use crate::{Buffer, Context, Device, Error, Event, Result};

/// A list is not submitted while it runs. With this many copies running, a submission first waits
/// for the oldest, but not for long: the device may be waiting for this very thread.
const USUAL_COPIES: usize = 3;
const PATIENCE: Duration = Duration::from_millis(100);
const SPARE_LISTS: usize = 16;

pub struct Executable {
    /// Not among the contents, which a queue may drop last: releasing a buffer can wait.
    buffers: Arc<Vec<(Buffer, bool)>>,
    copies: Mutex<Vec<Copy>>,
    /// The next submission runs after this one, on whichever queue. It changes under `copies`' lock.
    latest: Mutex<Option<Submission>>,
    author: Author,
    /// The same steps as a driver graph, if the application has asked for that.
    exported: Mutex<Option<ze::ExecutableGraph>>,
    contents: Arc<Contents>,
}

/// Who encoded the commands. Only we can do so again.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Ferroze,
    /// It appended to our one list.
    Application,
    Driver,
}

struct Contents {
    context: Arc<Shared>,
    device: &'static Device,
    steps: Arc<Vec<Step>>,
    _keeps: Vec<Keep>,
    _events: Vec<Arc<ze::Event>>,
}

type Submission = (Arc<Timeline>, u64);

/// One encoding of the whole graph, and the command after which it is idle.
struct Copy {
    parts: Arc<Parts>,
    last_use: Option<Submission>,
}

struct Parts {
    parts: Vec<Part>,
    contents: Arc<Contents>,
}

enum Part {
    List(ze::List),
    Graph(ze::ExecutableGraph),
    /// The index of a step that a regular list cannot hold.
    Direct(usize),
}

impl Recorder {
    /// Appends the steps in `range` to a list that the application appends to as well.
    pub fn encode_into(
        &self,
        list: &mut ze::List,
        device: &Device,
        range: Range<usize>,
    ) -> Result<()> {
        let steps = &self.state.lock().steps[range];
        steps.iter().try_for_each(|step| {
            step.command()
                .ok_or(Error::Unsupported(
                    "a command's events beside native commands",
                ))?
                .encode(list, device, Edges::default())
        })
    }
}

impl Context {
    /// An empty regular list, for a graph that the application appends to.
    pub fn graph_list(&self, device: &'static Device) -> Result<ze::List> {
        self.shared.graph_list(device)
    }
}

impl Shared {
    fn graph_list(&self, device: &'static Device) -> Result<ze::List> {
        let mut spare = self.graph_lists.lock();
        let reused = spare
            .iter()
            .position(|entry| entry.0 == device)
            .map(|index| spare.swap_remove(index).1);
        drop(spare);
        Ok(reused.map_or_else(
            || ze::List::regular(&self.driver, &device.driver),
            |mut list| list.reset().map(|()| list),
        )?)
    }
}

impl Executable {
    /// `native` is a list that already holds every step, and more of the application's.
    pub fn new(
        context: &Context,
        device: &'static Device,
        recorder: &Recorder,
        native: Option<ze::List>,
    ) -> Result<Self> {
        if !device.capabilities().append_lists {
            return Err(Error::Unsupported("a graph on this driver"));
        }
        let recorded = recorder.state.lock();
        // The driver refuses to instantiate a graph that it has never captured into.
        let driver =
            (recorded.driver.as_ref()).filter(|driver| driver.graph.is_empty() != Ok(true));
        let graph = driver.map(|driver| driver.graph.clone());
        let contents = Arc::new(Contents {
            context: context.shared.clone(),
            device,
            steps: recorded.steps.clone(),
            _keeps: recorded.keeps.clone(),
            _events: driver.map_or(Vec::new(), |driver| driver.events.clone()),
        });
        let buffers = Arc::new(recorded.buffers.clone());
        drop(recorded);
        let whole = |part| Parts {
            parts: vec![part],
            contents: contents.clone(),
        };
        let (author, parts) = match (native, graph) {
            (Some(mut list), _) => {
                list.close()?;
                (Author::Application, whole(Part::List(list)))
            }
            (None, Some(graph)) => (Author::Driver, whole(Part::Graph(graph.instantiate()?))),
            (None, None) => (Author::Ferroze, contents.encode()?),
        };
        Ok(Self {
            contents,
            buffers,
            latest: Mutex::new(None),
            copies: Mutex::new(vec![Copy {
                parts: Arc::new(parts),
                last_use: None,
            }]),
            author,
            exported: Mutex::new(None),
        })
    }

    /// Takes the place of an older version of the graph, after whose submissions it runs.
    pub fn succeed(&mut self, older: &Self) {
        self.latest.get_mut().clone_from(&older.latest.lock());
    }

    /// A driver graph that does the same, and lasts as long as this one.
    pub fn native(&self) -> Result<usize> {
        if let [Part::Graph(graph)] = &self.copies.lock()[0].parts.parts[..] {
            return Ok(graph.native());
        }
        let Contents {
            context,
            device,
            steps,
            ..
        } = &*self.contents;
        Ok(match &mut *self.exported.lock() {
            Some(graph) => graph,
            none => none.insert(graph_of(context, device, steps)?.instantiate()?),
        }
        .native())
    }

    pub fn submit(&self, queue: &Queue, order: Order) -> Result<Option<Event>> {
        if !Arc::ptr_eq(&queue.timeline.context, &self.contents.context) {
            return Err(Error::ForeignContext);
        }
        // The application may have recorded the driver's graph on any device.
        if queue.device() != self.contents.device && self.author != Author::Driver {
            return Err(Error::ForeignDevice);
        }
        let roaming = self.buffers.iter().filter(|(buffer, _)| buffer.roams());
        let roaming: Vec<_> = roaming.map(|(buffer, writes)| (buffer, *writes)).collect();
        queue.with_buffers(&roaming, order, |order| self.enqueue(queue, order))
    }

    fn enqueue(&self, queue: &Queue, mut order: Order) -> Result<Option<Event>> {
        let recording = queue.recorder().is_some();
        if recording && self.author == Author::Ferroze {
            order.keeps.push(self.contents.clone());
            order.keeps.push(self.buffers.clone());
            let (mut steps, mut start) = (self.contents.steps.iter(), None);
            return queue.compound(order, || {
                steps.try_for_each(|step| queue.enqueue_step(step, &mut start))
            });
        }
        let mut copies = self.copies.lock();
        if recording {
            order.keeps.push(self.buffers.clone());
            return copies[0].parts.enqueue(queue, order);
        }
        let latest = self.latest.lock().clone();
        if let Some((other, sequence)) = latest
            && !Arc::ptr_eq(&other, &queue.timeline)
            && other.outcome(sequence).is_ok()
        {
            order.wait_for(&other, sequence)?;
        }
        let index = self.idle_copy(&mut copies)?;
        let submitted = copies[index].parts.enqueue(queue, order);
        copies[index].last_use = Some((queue.timeline.clone(), queue.timeline.enqueued()));
        self.latest.lock().clone_from(&copies[index].last_use);
        // The oldest comes first.
        copies[index..].rotate_left(1);
        submitted
    }

    fn idle_copy(&self, copies: &mut Vec<Copy>) -> Result<usize> {
        let Some((timeline, sequence)) = &copies[0].last_use else {
            return Ok(0);
        };
        let idle = match self.author {
            // It orders the executions itself.
            Author::Driver => true,
            _ if timeline.has_ended(*sequence)? => true,
            Author::Application => timeline.ends_within(*sequence, Duration::MAX)?,
            Author::Ferroze => {
                copies.len() >= USUAL_COPIES && timeline.ends_within(*sequence, PATIENCE)?
            }
        };
        if idle {
            return Ok(0);
        }
        copies.push(Copy {
            parts: Arc::new(self.contents.encode()?),
            last_use: None,
        });
        Ok(copies.len() - 1)
    }
}

impl Parts {
    fn enqueue(self: &Arc<Self>, queue: &Queue, order: Order) -> Result<Option<Event>> {
        let mut start = None;
        let mut enqueue = |part: &Part, mut order: Order| match part {
            Part::List(list) => {
                order.keeps.push(self.clone());
                queue.timeline.enqueue(Command::List(list), order)
            }
            Part::Graph(graph) => queue.submit_custom(order, self.clone(), &|list, edges| {
                list.append_graph(graph, edges)
            }),
            Part::Direct(index) => {
                (queue.enqueue_step(&self.contents.steps[*index], &mut start)).map(|()| None)
            }
        };
        match &self.parts[..] {
            [only @ (Part::List(_) | Part::Graph(_))] => enqueue(only, order),
            several => queue.compound(order, || {
                let submitted =
                    (several.iter()).try_for_each(|part| enqueue(part, Order::default()).map(drop));
                queue.timeline.keep(self.clone());
                submitted
            }),
        }
    }
}

impl Queue {
    /// `start` carries the event that times a command's start on to its signal.
    fn enqueue_step(&self, step: &Step, start: &mut Option<Event>) -> Result<()> {
        match (step, step.command()) {
            (Step::HostTask(task), _) => self.host_task(task.clone(), Order::default()).map(drop),
            (Step::Await(events), _) => events.enqueue_wait(self).map(|event| *start = event),
            (Step::Signal(events), _) => events.enqueue_signal(self, start.take()),
            (_, command) => command.map_or(Ok(()), |command| {
                self.timeline.enqueue(command, Order::default()).map(drop)
            }),
        }
    }
}

impl Contents {
    fn encode(self: &Arc<Self>) -> Result<Parts> {
        let mut parts = Parts {
            parts: Vec::new(),
            contents: self.clone(),
        };
        for (index, step) in self.steps.iter().enumerate() {
            let Some(command) = step.command().filter(|command| self.fits_a_list(command)) else {
                parts.parts.push(Part::Direct(index));
                continue;
            };
            if !matches!(parts.parts.last(), Some(Part::List(_))) {
                parts
                    .parts
                    .push(Part::List(self.context.graph_list(self.device)?));
            }
            if let Some(Part::List(list)) = parts.parts.last_mut() {
                command.encode(list, self.device, Edges::default())?;
            }
        }
        for part in &mut parts.parts {
            if let Part::List(list) = part {
                list.close()?;
            }
        }
        Ok(parts)
    }

    /// A regular list keeps a mapping or a snapshot of ordinary host memory, which may be stale when it runs.
    fn fits_a_list(&self, command: &Command) -> bool {
        let known = |address| {
            self.context
                .query(address)
                .is_ok_and(|found| found.is_some())
        };
        match *command {
            Command::Launch { .. } | Command::Plain(Plain::Marker) => true,
            Command::Fill { to, .. } => known(to),
            Command::Plain(Plain::Copy { to, from, .. }) => known(to) && known(from),
            Command::Plain(Plain::CopyRegion { to, from, .. }) => {
                known(to.start) && known(from.start)
            }
            Command::Plain(Plain::Prefetch { .. } | Plain::Advise { .. })
            | Command::List(_)
            | Command::Custom(_) => false,
        }
    }
}

impl Drop for Parts {
    fn drop(&mut self) {
        let mut spare = self.contents.context.graph_lists.lock();
        while spare.len() < SPARE_LISTS
            && let Some(part) = self.parts.pop()
        {
            if let Part::List(list) = part {
                spare.push((self.contents.device, list));
            }
        }
    }
}
