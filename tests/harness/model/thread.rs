//! One thread's part of a program. Each command goes to the adapter and to the reference at once.

use fastrand::Rng;

use super::hazards::{Access, Lane, Lanes};
use crate::support::*;

const WORDS: usize = 4;
const CELLS: usize = 5;
type Words = [u32; WORDS];

/// An allocation, with what it holds once its commands are complete.
struct Cell<'rig> {
    memory: Usm<'rig>,
    on_host: bool,
    expected: Words,
    /// The last write, and then the reads since.
    accesses: Vec<Access>,
}

#[derive(Clone, Copy)]
enum Effect {
    Blend,
    Stir,
    Copy,
    Fill,
}

#[derive(Clone, Copy)]
struct Operation {
    effect: Effect,
    target: usize,
    source: usize,
    salt: u32,
    with_event: bool,
}

impl Operation {
    /// The cell that it reads.
    fn input(self) -> Option<usize> {
        (!matches!(self.effect, Effect::Fill)).then_some(self.source)
    }

    fn with_command<T>(
        self,
        kernels: &[Kernel; 2],
        cells: &[Cell],
        submit: impl FnOnce(Command) -> T,
    ) -> T {
        let [target, source] =
            [self.target, self.input().unwrap_or(self.target)].map(|cell| cells[cell].memory.all());
        let launch = |kernel| {
            Launch::new(kernel, WORDS)
                .pointer(target)
                .pointer(source)
                .value(self.salt)
        };
        match self.effect {
            Effect::Blend => launch(&kernels[0]).with_command(submit),
            Effect::Stir => launch(&kernels[1]).with_command(submit),
            Effect::Copy => submit(Command::Copy { target, source }),
            Effect::Fill => submit(Command::Fill {
                target,
                pattern: &self.salt.to_ne_bytes(),
            }),
        }
    }
}

pub struct Thread<'rig> {
    /// First, so that a failing program opens its gates before it frees.
    lanes: Lanes,
    rig: &'rig Rig,
    random: Rng,
    kernels: [Kernel; 2],
    cells: Vec<Cell<'rig>>,
    shared_memory: bool,
}

impl<'rig> Thread<'rig> {
    pub fn new(
        rig: &'rig Rig,
        mut random: Rng,
        lanes: Vec<Lane>,
        kernels: [Kernel; 2],
        shared_memory: bool,
    ) -> Self {
        Self {
            lanes: Lanes::new(lanes, random.fork()),
            rig,
            random,
            kernels,
            cells: Vec::new(),
            shared_memory,
        }
    }

    pub fn run(&mut self) -> Result<()> {
        let mut lane = self.lanes.pick();
        (0..CELLS).try_for_each(|cell| self.allocate(cell, lane))?;
        for _ in 0..self.random.u8(4..32) {
            if self.random.u8(..3) == 0 {
                lane = self.lanes.pick();
            }
            let cell = self.random.usize(..CELLS);
            match self.random.u8(..100) {
                0 => self.repeat_a_step(lane)?,
                1 => self.repeat_a_graph(lane)?,
                2..5 => self
                    .step(24)
                    .into_iter()
                    .try_for_each(|operation| self.perform(operation, lane))?,
                5..13 => self.check(cell, lane)?,
                13..17 => self.allocate(cell, lane)?,
                17..19 => self.renew_a_kernel()?,
                19..21 => {
                    self.lanes.replace(self.rig, lane)?;
                    lane = self.lanes.pick();
                }
                21..24 => self.lanes.close_gate(self.rig, lane)?,
                24..26 => self.lanes.barrier(lane)?,
                26..28 => self.lanes.queue(lane).flush()?,
                28..30 => self.lanes.finish(lane)?,
                30..35 => self.cells[cell]
                    .accesses
                    .iter_mut()
                    .for_each(|access| access.event = None),
                _ => {
                    let operation = self.operation(2);
                    self.perform(operation, lane)?;
                }
            }
        }
        self.lanes.open_gates();
        Ok(())
    }

    /// Checks all memory, and releases the objects in any order with new work in flight.
    pub fn end(mut self) -> Result<()> {
        let lane = self.lanes.pick();
        (0..CELLS).try_for_each(|cell| self.check(cell, lane))?;
        self.step(2)
            .into_iter()
            .try_for_each(|operation| self.perform(operation, lane))?;
        let Self {
            lanes,
            mut random,
            kernels,
            cells,
            ..
        } = self;
        type Release<'a> = Box<dyn FnOnce() -> Result<()> + 'a>;
        fn dropping<'a>(object: impl Sized + 'a) -> Release<'a> {
            Box::new(|| {
                drop(object);
                Ok(())
            })
        }
        let mut releases: Vec<Release> = vec![Box::new(|| lanes.release()), dropping(kernels)];
        for cell in cells {
            releases.extend([dropping(cell.memory), dropping(cell.accesses)]);
        }
        random.shuffle(&mut releases);
        releases.into_iter().try_for_each(|release| release())
    }

    /// One in `event_odds` asks for an event.
    fn operation(&mut self, event_odds: u8) -> Operation {
        let target = self.random.usize(..CELLS);
        Operation {
            effect: match self.random.u8(..32) {
                0 => Effect::Fill,
                1..4 => Effect::Copy,
                4..18 => Effect::Blend,
                _ => Effect::Stir,
            },
            target,
            source: (target + self.random.usize(1..CELLS)) % CELLS,
            salt: self.random.u32(..),
            with_event: self.random.u8(..event_odds) == 0,
        }
    }

    fn step(&mut self, length: usize) -> Vec<Operation> {
        let event_odds = [1, 8, u8::MAX, u8::MAX][self.random.usize(..4)];
        (0..length).map(|_| self.operation(event_odds)).collect()
    }

    /// A simulation's loop: the same launches again and again, or nearly, with upsets between.
    fn repeat_a_step(&mut self, lane: usize) -> Result<()> {
        let lane = if self.random.u8(..4) == 0 {
            lane
        } else {
            self.lanes.add_plain(self.rig)?
        };
        let length = self.random.usize(8..48);
        let (mut step, waits) = (self.step(length), self.random.u8(..4) > 0);
        for _ in 0..self.random.u8(6..14) {
            step.iter()
                .try_for_each(|&operation| self.perform(operation, lane))?;
            if waits {
                self.lanes.finish(lane)?;
            }
            let (index, cell) = (self.random.usize(..length), self.random.usize(..CELLS));
            match self.random.u8(..24) {
                0 | 1 => step[index].salt ^= 1 << self.random.u8(..32),
                2 => step[index] = self.operation(2),
                3 => step.swap(index, (index + 1) % length),
                4 => self.allocate(cell, lane)?,
                5 => self.renew_a_kernel()?,
                6 | 7 => self.check(cell, lane)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Captures a step, which the driver may have to take over, and submits it among other work.
    fn repeat_a_graph(&mut self, mut lane: usize) -> Result<()> {
        let (graph, recorder) = (Graph::new(self.rig)?, self.rig.queue()?);
        let length = self.random.usize(1..12);
        let (step, handover) = (self.step(length), self.random.usize(..2 * length));
        let mut needs_list = false;
        graph.begin(&recorder)?;
        for (index, &operation) in step.iter().enumerate() {
            needs_list |= index == handover && native_list(&recorder).is_ok();
            operation.with_command(&self.kernels, &self.cells, |command| {
                recorder.submit(command, &[])
            })?;
        }
        graph.end(&recorder)?;
        let executable = match graph.instantiate() {
            // The old driver cannot submit a closed list.
            Err(error) if error.code == UR_RESULT_ERROR_UNSUPPORTED_FEATURE => return Ok(()),
            other => other?,
        };
        for _ in 0..self.random.u8(1..6) {
            if needs_list && !self.lanes.has_list(lane) {
                lane = self.lanes.add_plain(self.rig)?;
            }
            let earlier =
                Vec::from_iter(step.iter().flat_map(|&operation| self.conflicts(operation)));
            self.lanes.submit(lane, Command::Barrier, &earlier, false)?;
            executable.submit(self.lanes.queue(lane))?;
            let access = self
                .lanes
                .submit(lane, Command::Barrier, &[], self.random.bool())?;
            step.iter()
                .for_each(|&operation| self.predict(operation, access.clone()));
            lane = self.lanes.pick();
            let between = self.operation(2);
            self.perform(between, lane)?;
        }
        Ok(())
    }

    fn perform(&mut self, operation: Operation, lane: usize) -> Result<()> {
        let earlier = self.conflicts(operation);
        let Self {
            lanes,
            kernels,
            cells,
            ..
        } = self;
        let access = operation.with_command(kernels, cells, |command| {
            lanes.submit(lane, command, &earlier, operation.with_event)
        })?;
        self.predict(operation, access);
        Ok(())
    }

    /// Every use of its target, and the last write of its source.
    fn conflicts(&self, operation: Operation) -> Vec<Access> {
        let written = operation
            .input()
            .and_then(|cell| self.cells[cell].accesses.first());
        let used = &self.cells[operation.target].accesses;
        used.iter().chain(written).cloned().collect()
    }

    fn predict(&mut self, operation: Operation, access: Access) {
        let (input, salt) = (
            self.cells[operation.input().unwrap_or(operation.target)].expected,
            operation.salt,
        );
        for (word, input) in self.cells[operation.target].expected.iter_mut().zip(input) {
            *word = match operation.effect {
                Effect::Blend => word.wrapping_mul(31).wrapping_add(input).wrapping_add(salt),
                Effect::Stir => word.wrapping_mul(17).wrapping_add(input ^ salt),
                Effect::Copy => input,
                Effect::Fill => salt,
            };
        }
        if let Some(source) = operation.input() {
            self.cells[source].accesses.push(access.clone());
        }
        self.cells[operation.target].accesses = vec![access];
    }

    /// Frees the cell's memory with no wait, and fills a new allocation, which is likely to be the same.
    fn allocate(&mut self, cell: usize, lane: usize) -> Result<()> {
        if cell < self.cells.len() {
            // A free may block.
            self.lanes.open_gates();
            self.cells.remove(cell);
        }
        let kind = match self.random.u8(..4) {
            0 if self.shared_memory => UsmKind::Shared(&self.rig.device),
            0 | 1 => UsmKind::Host,
            _ => UsmKind::Device(&self.rig.device),
        };
        let memory = self.rig.context.allocate(kind, WORDS * 4)?;
        let on_host = matches!(kind, UsmKind::Host);
        self.cells.insert(
            cell,
            Cell {
                memory,
                on_host,
                expected: [0; WORDS],
                accesses: Vec::new(),
            },
        );
        let fill = Operation {
            effect: Effect::Fill,
            target: cell,
            ..self.operation(2)
        };
        self.perform(fill, lane)
    }

    fn renew_a_kernel(&mut self) -> Result<()> {
        let index = self.random.usize(..2);
        self.kernels[index] = self.rig.program.kernel([c"blend", c"stir"][index])?;
        Ok(())
    }

    /// Waits for the cell's last write alone. Host memory then shows an event that completes early.
    fn check(&mut self, cell: usize, lane: usize) -> Result<()> {
        let Cell {
            memory,
            on_host,
            expected,
            accesses,
        } = &self.cells[cell];
        self.lanes.wait(&accesses[0])?;
        let found = if *on_host {
            memory.load::<u32>()
        } else {
            self.lanes.queue(lane).read(memory.all())?
        };
        assert_eq!(found, expected, "cell {cell}");
        Ok(())
    }
}
