//! A graph that can be submitted, and the order of its submissions.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::encoding::{Contents, Encoding, Part};
use super::handover::graph_of;
use super::{Form, Recorded, Recorder, Step};
use crate::context::Shared;
use crate::queue::{Order, Queue, Timeline};
use crate::ze::{self, Edges};
use crate::{Buffer, Context, Device, Error, Event, Result};

/// A list is not submitted while it runs. With this many copies running, a submission first waits
/// for the oldest, but not for long: the device may be waiting for this very thread.
const USUAL_COPIES: usize = 3;
const PATIENCE: Duration = Duration::from_millis(100);

pub struct Executable {
    author: Author,
    /// The oldest submission comes first. The next one runs after the last, on whichever queue.
    copies: Mutex<Vec<Copy>>,
    /// The same steps as a driver graph, if the application has asked for that.
    exported: Mutex<Option<ze::ExecutableGraph>>,
    version: Mutex<Version>,
}

#[derive(Clone)]
struct Version {
    contents: Arc<Contents>,
    /// Not among the contents, which a queue may drop last: releasing a buffer can wait.
    buffers: Arc<Vec<(Buffer, bool)>>,
}

/// Who encoded the commands. Only we can do so again.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    Ferroze,
    /// It appended to our one list.
    Application,
    Driver,
}

struct Copy {
    encoding: Arc<Mutex<Encoding>>,
    /// The command after which it is idle.
    last_use: Option<(Arc<Timeline>, u64)>,
}

impl Copy {
    fn of(encoding: Encoding) -> Self {
        Self {
            encoding: Arc::new(Mutex::new(encoding)),
            last_use: None,
        }
    }
}

impl Recorder {
    /// Appends the steps after the first `encoded` to a list that the application appends to as well.
    pub fn encode_into(
        &self,
        list: &mut ze::List,
        device: &Device,
        encoded: &mut usize,
    ) -> Result<()> {
        let steps = &self.state.lock().steps;
        for index in *encoded..steps.len() {
            let command = steps.get(index).command().ok_or(Error::NotRecordable)?;
            command.encode(list, device, Edges::default())?;
            *encoded += 1;
        }
        Ok(())
    }
}

impl Recorded {
    fn version(&self, context: &Arc<Shared>, device: &'static Device) -> Version {
        Version {
            contents: Arc::new(Contents {
                context: context.clone(),
                device,
                steps: self.steps.clone(),
                keeps: self.keeps.clone(),
                _events: (self.driver.as_ref()).map_or(Vec::new(), |driver| driver.events.clone()),
            }),
            buffers: Arc::new(self.buffers.clone()),
        }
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
        let version = recorded.version(&context.shared, device);
        let graph = recorded.driver.as_ref().map(|driver| driver.graph.clone());
        drop(recorded);
        let whole = |part| Encoding::of_part(part, &version.contents);
        // The driver refuses to instantiate a graph that it has never captured into.
        let (author, encoding) = match (native, graph.filter(|graph| graph.is_empty() != Ok(true)))
        {
            (Some(mut list), _) => {
                list.close()?;
                (Author::Application, whole(Part::List(list, Vec::new())))
            }
            (None, Some(graph)) => (Author::Driver, whole(Part::Graph(graph.instantiate()?))),
            (None, None) => (Author::Ferroze, Encoding::new(&version.contents, false)?),
        };
        Ok(Self {
            author,
            copies: Mutex::new(vec![Copy::of(encoding)]),
            exported: Mutex::new(None),
            version: Mutex::new(version),
        })
    }

    /// Later submissions run the recorder's steps as they are now. Running ones are not disturbed.
    pub fn update(&self, recorder: &Recorder) {
        let older = self.version.lock().clone();
        let mut recorded = recorder.state.lock();
        // Endless updates among a few images or buffers must not grow the graph.
        recorded
            .keeps
            .sort_unstable_by_key(|keep| Arc::as_ptr(keep).cast::<()>());
        recorded.keeps.dedup_by(|a, b| Arc::ptr_eq(a, b));
        recorded
            .buffers
            .sort_unstable_by_key(|(buffer, writes)| (buffer.identity(), !writes));
        recorded
            .buffers
            .dedup_by_key(|(buffer, _)| buffer.identity());
        let newer = recorded.version(&older.contents.context, older.contents.device);
        drop(recorded);
        *self.version.lock() = newer;
    }

    /// A driver graph that does the same, and lasts as long as this one.
    pub fn native(&self) -> Result<usize> {
        if let [Part::Graph(graph)] = &self.copies.lock()[0].encoding.lock().parts[..] {
            return Ok(graph.native());
        }
        let contents = self.version.lock().contents.clone();
        let mut exported = self.exported.lock();
        let graph = match &mut *exported {
            Some(graph) => graph,
            none => none.insert(
                graph_of(&contents.context, contents.device, &contents.steps)?.instantiate()?,
            ),
        };
        Ok(graph.native())
    }

    pub fn submit(&self, queue: &Queue, order: Order) -> Result<Option<Event>> {
        let version = self.version.lock().clone();
        if !Arc::ptr_eq(&queue.timeline.context, &version.contents.context) {
            return Err(Error::ForeignContext);
        }
        // The application may have recorded the driver's graph on any device.
        if queue.device() != version.contents.device && self.author != Author::Driver {
            return Err(Error::ForeignDevice);
        }
        if self.author == Author::Driver && !queue.timeline.has_list {
            return Err(Error::Unsupported("a native graph on a command queue"));
        }
        let roaming = version.buffers.iter().filter(|(buffer, _)| buffer.roams());
        let roaming: Vec<_> = roaming.map(|(buffer, writes)| (buffer, *writes)).collect();
        queue.with_buffers(&roaming, order, |order| match queue.recorder() {
            Some(_) => self.record(queue, &version, order),
            None => self.run(queue, order),
        })
    }

    /// Makes this graph part of the one that `queue` captures.
    fn record(&self, queue: &Queue, version: &Version, mut order: Order) -> Result<Option<Event>> {
        // The driver would run a list or a graph at once, and an event has no meaning in a replay.
        let has_events = |step: Step| matches!(step.form, Form::Await(_) | Form::Signal(_));
        if self.author != Author::Ferroze || version.contents.steps.iter().any(has_events) {
            return Err(Error::NotRecordable);
        }
        order.keeps.push(Arc::new(version.clone()));
        let (mut steps, mut start) = (version.contents.steps.iter(), None);
        queue.compound(order, || {
            steps.try_for_each(|step| queue.enqueue_step(step, &mut start))
        })
    }

    fn run(&self, queue: &Queue, mut order: Order) -> Result<Option<Event>> {
        let mut copies = self.copies.lock();
        // Read under that lock, so that no copy ever goes back to an older version.
        let contents = &self.version.lock().contents.clone();
        if let Some((other, sequence)) = copies.last().and_then(|latest| latest.last_use.as_ref())
            && !Arc::ptr_eq(other, &queue.timeline)
            && other.outcome(*sequence).is_ok()
        {
            order.wait_for(other, *sequence)?;
        }
        if self.oldest_is_idle(&copies)? {
            copies[0].encoding.lock().catch_up(contents)?;
            copies.rotate_left(1);
        } else {
            copies.push(Copy::of(Encoding::new(contents, false)?));
        }
        let copy = copies.last_mut().expect("there is always a copy");
        let submitted = Encoding::enqueue(&copy.encoding, queue, order);
        copy.last_use = Some((queue.timeline.clone(), queue.timeline.enqueued()));
        submitted
    }

    fn oldest_is_idle(&self, copies: &[Copy]) -> Result<bool> {
        let Some((timeline, sequence)) = &copies[0].last_use else {
            return Ok(true);
        };
        Ok(match self.author {
            // It orders the executions itself.
            Author::Driver => true,
            _ if timeline.has_ended(*sequence)? => true,
            Author::Application => timeline.ends_within(*sequence, Duration::MAX)?,
            Author::Ferroze => {
                copies.len() >= USUAL_COPIES && timeline.ends_within(*sequence, PATIENCE)?
            }
        })
    }
}
