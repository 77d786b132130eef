//! Orders each command after those it conflicts with, by a random one of the means that the
//! specification offers, and by no more. Whatever else runs in order is the adapter's luck.

use std::collections::HashMap;

use fastrand::Rng;

use crate::support::*;

/// A queue, as one thread knows it.
#[derive(Clone)]
pub struct Lane {
    /// `Err` once the queue is released, with an event that follows all its commands.
    queue: Result<Queue, Event>,
    in_order: bool,
    /// Only an immediate list runs the driver's own graphs.
    has_list: bool,
    commands: u64,
    /// The host has seen the commands up to here complete.
    complete: u64,
    /// For each lane, how many of its commands precede all that this one gets from now on.
    follows: HashMap<usize, u64>,
}

/// A command's use of some memory.
#[derive(Clone)]
pub struct Access {
    lane: usize,
    number: u64,
    pub event: Option<Event>,
}

pub struct Lanes {
    lanes: Vec<Lane>,
    random: Rng,
    /// Every gate so far. The host opens the closed ones before it blocks.
    gates: Vec<Gate>,
    opened: usize,
}

impl Lane {
    pub fn new(rig: &Rig, random: &mut Rng) -> Result<Self> {
        let flags = [
            0,
            0,
            0,
            OUT_OF_ORDER,
            OUT_OF_ORDER,
            PROFILING,
            OUT_OF_ORDER | PROFILING,
        ][random.usize(..7)];
        let native = match random.u8(..16) {
            0 => Some(NativeQueue::CommandQueue(new_command_queue(rig))),
            1 => Some(NativeQueue::ImmediateList(new_immediate_list(rig, 0))),
            _ => None,
        };
        Self::with(rig, flags, native)
    }

    fn with(rig: &Rig, flags: ur_queue_flags_t, native: Option<NativeQueue>) -> Result<Self> {
        let import = |native| import_queue(rig, native, true, flags);
        Ok(Self {
            queue: Ok(native.map_or_else(|| rig.queue_with(flags), import)?),
            has_list: !matches!(native, Some(NativeQueue::CommandQueue(_))),
            in_order: flags & OUT_OF_ORDER == 0,
            commands: 0,
            complete: 0,
            follows: HashMap::new(),
        })
    }
}

impl Lanes {
    pub fn new(lanes: Vec<Lane>, random: Rng) -> Self {
        Self {
            lanes,
            random,
            gates: Vec::new(),
            opened: 0,
        }
    }

    /// A lane whose queue is not released.
    pub fn pick(&mut self) -> usize {
        let open: Vec<_> = (0..self.lanes.len())
            .filter(|&lane| self.lanes[lane].queue.is_ok())
            .collect();
        open[self.random.usize(..open.len())]
    }

    /// Adds an in-order queue that does not profile: the kind on which work can be replayed.
    pub fn add_plain(&mut self, rig: &Rig) -> Result<usize> {
        self.lanes.push(Lane::with(rig, 0, None)?);
        Ok(self.lanes.len() - 1)
    }

    pub fn queue(&self, lane: usize) -> &Queue {
        self.lanes[lane]
            .queue
            .as_ref()
            .expect("picked lanes are open")
    }

    pub fn has_list(&self, lane: usize) -> bool {
        self.lanes[lane].has_list
    }

    /// Enqueues `command` so that it runs after `earlier`.
    pub fn submit(
        &mut self,
        lane: usize,
        command: Command,
        earlier: &[Access],
        with_event: bool,
    ) -> Result<Access> {
        let mut waits = Vec::new();
        for access in earlier {
            if !self.is_ordered(access, lane) {
                self.order(access, lane, &mut waits)?;
            }
        }
        let queue = self.queue(lane);
        let event = if with_event {
            Some(queue.submit_with_event(command, &waits)?)
        } else {
            queue.submit(command, &waits).map(|()| None)?
        };
        self.lanes[lane].commands += 1;
        Ok(Access {
            lane,
            number: self.lanes[lane].commands,
            event,
        })
    }

    fn is_ordered(&self, access: &Access, lane: usize) -> bool {
        let own = &self.lanes[lane];
        (access.lane == lane && own.in_order)
            || access.number <= self.lanes[access.lane].complete
            || own
                .follows
                .get(&access.lane)
                .is_some_and(|&count| access.number <= count)
    }

    fn order(&mut self, access: &Access, lane: usize, waits: &mut Vec<Event>) -> Result<()> {
        let implies_earlier = self.lanes[access.lane].in_order;
        let holds_later = match self.random.u8(..16) {
            0 => return self.wait(access),
            1..5 if access.lane == lane => return self.barrier(lane),
            1..3 => {
                self.queue(lane)
                    .submit(Command::Barrier, &[self.event_after(access)?])?;
                true
            }
            _ => {
                waits.push(self.event_after(access)?);
                self.lanes[lane].in_order
            }
        };
        if implies_earlier && holds_later {
            self.lanes[lane].follows.insert(access.lane, access.number);
        }
        Ok(())
    }

    fn event_after(&self, access: &Access) -> Result<Event> {
        match (&access.event, &self.lanes[access.lane].queue) {
            (Some(event), _) | (None, Err(event)) => Ok(event.clone()),
            (None, Ok(queue)) => queue.submit_with_event(Command::Marker, &[]),
        }
    }

    pub fn barrier(&mut self, lane: usize) -> Result<()> {
        let commands = self.lanes[lane].commands;
        self.lanes[lane].follows.insert(lane, commands);
        self.queue(lane).submit(Command::Barrier, &[])
    }

    /// Returns once the host may touch the memory.
    pub fn wait(&mut self, access: &Access) -> Result<()> {
        self.open_gates();
        match self.random.u8(..4) {
            0 if self.lanes[access.lane].queue.is_ok() => return self.finish(access.lane),
            1 => {
                let event = self.event_after(access)?;
                while event.status()? != UR_EVENT_STATUS_COMPLETE {
                    std::thread::yield_now();
                }
            }
            _ => self.event_after(access)?.wait()?,
        }
        let lane = &mut self.lanes[access.lane];
        if lane.in_order {
            lane.complete = lane.complete.max(access.number);
        }
        Ok(())
    }

    pub fn finish(&mut self, lane: usize) -> Result<()> {
        self.open_gates();
        self.lanes[lane].complete = self.lanes[lane].commands;
        self.lanes[lane]
            .queue
            .as_ref()
            .map_or_else(Event::wait, Queue::finish)
    }

    /// Releases the queue with its work in flight, and makes another.
    pub fn replace(&mut self, rig: &Rig, lane: usize) -> Result<()> {
        self.open_gates();
        self.lanes[lane].queue = Err(self.queue(lane).submit_with_event(Command::Marker, &[])?);
        self.lanes.push(Lane::new(rig, &mut self.random)?);
        Ok(())
    }

    /// Stalls the lane, so that whatever should wait for it has every chance not to.
    pub fn close_gate(&mut self, rig: &Rig, lane: usize) -> Result<()> {
        let gate = Gate::new(&rig.context)?;
        self.queue(lane)
            .submit(Command::Barrier, gate.wait_list())?;
        self.gates.push(gate);
        Ok(())
    }

    pub fn open_gates(&mut self) {
        self.gates[self.opened..].iter().for_each(Gate::open);
        self.opened = self.gates.len();
    }

    /// Releases the queues in any order. Gates must outlast their commands, so with any it waits first.
    pub fn release(mut self) -> Result<()> {
        if !self.gates.is_empty() {
            (0..self.lanes.len()).try_for_each(|lane| self.finish(lane))?;
        }
        self.random.shuffle(&mut self.lanes);
        Ok(())
    }
}
