//! One encoding of a whole graph, which runs only once at a time.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Form, Step, Steps};
use crate::context::Shared;
use crate::program::patch_arguments;
use crate::queue::command::{Command, Plain};
use crate::queue::{Keep, Order, Queue};
use crate::ze::{self, Edges};
use crate::{Context, Device, Event, Result};

const SPARE_LISTS: usize = 16;

/// A graph as it was at one moment.
pub(super) struct Contents {
    pub context: Arc<Shared>,
    pub device: &'static Device,
    pub steps: Steps,
    pub keeps: Vec<Keep>,
    pub _events: Vec<Arc<ze::Event>>,
}

pub(super) struct Encoding {
    pub parts: Vec<Part>,
    /// If the lists can be patched, the count of frees when they were encoded.
    patchable: Option<u64>,
    contents: Arc<Contents>,
}

pub(super) enum Part {
    /// A patchable one has the index and the name of each of its launches.
    List(ze::List, Vec<(usize, ze::CommandId)>),
    Graph(ze::ExecutableGraph),
    /// The index of a step that a regular list cannot hold.
    Direct(usize),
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

impl Encoding {
    /// `part` holds every step already.
    pub fn of_part(part: Part, contents: &Arc<Contents>) -> Self {
        Self {
            parts: vec![part],
            patchable: None,
            contents: contents.clone(),
        }
    }

    /// A patchable list costs over twice a plain one to build.
    pub fn new(contents: &Arc<Contents>, patchable: bool) -> Result<Self> {
        let Contents {
            context,
            device,
            steps,
            ..
        } = &**contents;
        let mut encoding = Self {
            parts: Vec::new(),
            patchable: patchable.then(ze::frees),
            contents: contents.clone(),
        };
        for (index, step) in steps.iter().enumerate() {
            let Some(command) = step
                .command()
                .filter(|command| contents.fits_a_list(command))
            else {
                encoding.parts.push(Part::Direct(index));
                continue;
            };
            if !matches!(encoding.parts.last(), Some(Part::List(..))) {
                let list = if patchable {
                    ze::List::mutable(&context.driver, &device.driver)?
                } else {
                    context.graph_list(device)?
                };
                encoding.parts.push(Part::List(list, Vec::new()));
            }
            if let Some(Part::List(list, launches)) = encoding.parts.last_mut() {
                if patchable && matches!(command, Command::Launch { .. }) {
                    launches.push((index, list.name_next_launch()?));
                }
                command.encode(list, device, Edges::default())?;
            }
        }
        for part in &mut encoding.parts {
            if let Part::List(list, _) = part {
                list.close()?;
            }
        }
        Ok(encoding)
    }

    /// Brings an idle encoding up to date. It is patched if only arguments have changed, and that
    /// has happened before.
    pub fn catch_up(&mut self, contents: &Arc<Contents>) -> Result<()> {
        if Arc::ptr_eq(&self.contents, contents) {
            return Ok(());
        }
        let could_patch = contents.device.properties().mutable_arguments
            && self.contents.differs_only_in_arguments(contents);
        // A patch that fails may have changed some lists, so none is tried again.
        match self.patchable.take() {
            Some(frees) if could_patch && self.patch(contents, frees) => {
                (self.patchable, self.contents) = (Some(frees), contents.clone());
            }
            earlier => {
                if earlier.is_some() {
                    self.parts.clear();
                }
                // The driver refuses some kernels in a patchable list.
                let patchable =
                    (could_patch && earlier.is_none()).then(|| Self::new(contents, true).ok());
                *self = patchable
                    .flatten()
                    .map_or_else(|| Self::new(contents, false), Ok)?;
            }
        }
        Ok(())
    }

    fn patch(&mut self, contents: &Contents, frees: u64) -> bool {
        let mut buffer = ze::PatchBuffer::default();
        self.parts.iter_mut().all(|part| {
            let Part::List(list, launches) = part else {
                return true;
            };
            let mut patch = buffer.start();
            let possible = launches.iter().all(|&(step, id)| {
                let (old, new) = (
                    self.contents.steps.get(step).arguments,
                    contents.steps.get(step).arguments,
                );
                old == new || patch_arguments(old, new, |index, value| patch.set(id, index, value))
            });
            possible
                && (patch.apply(list, frees))
                    .inspect_err(|error| log::info!("cannot patch a graph: {error}"))
                    == Ok(true)
        })
    }

    /// The queue keeps the encoding until the commands are complete.
    pub fn enqueue(this: &Arc<Mutex<Self>>, queue: &Queue, order: Order) -> Result<Option<Event>> {
        let (encoding, mut start) = (this.lock(), None);
        let mut enqueue = |part: &Part, mut order: Order| match part {
            Part::List(list, _) => {
                order.keeps.push(this.clone());
                queue.timeline.enqueue(Command::List(list), order)
            }
            Part::Graph(graph) => queue.submit_custom(order, this.clone(), &|list, edges| {
                list.append_graph(graph, edges)
            }),
            Part::Direct(index) => {
                (queue.enqueue_step(encoding.contents.steps.get(*index), &mut start)).map(|()| None)
            }
        };
        match &encoding.parts[..] {
            [only @ (Part::List(..) | Part::Graph(_))] => enqueue(only, order),
            several => queue.compound(order, || {
                let submitted =
                    (several.iter()).try_for_each(|part| enqueue(part, Order::default()).map(drop));
                queue.timeline.keep(this.clone());
                submitted
            }),
        }
    }
}

impl Queue {
    /// `start` carries the event that times a command's start on to its signal.
    pub(super) fn enqueue_step(&self, step: Step, start: &mut Option<Event>) -> Result<()> {
        match (step.form, step.command()) {
            (Form::HostTask(task), _) => self.host_task(task.clone(), Order::default()).map(drop),
            (Form::Await(events), _) => events.enqueue_wait(self).map(|event| *start = event),
            (Form::Signal(events), _) => events.enqueue_signal(self, start.take()),
            (_, command) => command.map_or(Ok(()), |command| {
                self.timeline.enqueue(command, Order::default()).map(drop)
            }),
        }
    }
}

impl Contents {
    /// Images and samplers, which are among the keeps, are not patched.
    fn differs_only_in_arguments(&self, newer: &Self) -> bool {
        newer.keeps.is_empty() && self.steps.has_the_forms_of(&newer.steps)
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

impl Drop for Encoding {
    fn drop(&mut self) {
        let mut spare = self.contents.context.graph_lists.lock();
        while self.patchable.is_none()
            && spare.len() < SPARE_LISTS
            && let Some(part) = self.parts.pop()
        {
            if let Part::List(list, _) = part {
                spare.push((self.contents.device, list));
            }
        }
    }
}
