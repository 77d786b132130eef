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
                1..5 => self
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

    fn perform(&mut self, operation: Operation, lane: usize) -> Result<()> {
        let Operation {
            effect,
            target,
            source,
            salt,
            with_event,
        } = operation;
        let reads = !matches!(effect, Effect::Fill);
        let mut earlier = std::mem::take(&mut self.cells[target].accesses);
        let (to, from) = (
            &self.cells[target],
            &self.cells[if reads { source } else { target }],
        );
        earlier.extend(from.accesses.first().cloned());

        let mut submit = |command: Command| self.lanes.submit(lane, command, &earlier, with_event);
        let launch = |kernel| {
            Launch::new(kernel, WORDS)
                .pointer(to.memory.all())
                .pointer(from.memory.all())
                .value(salt)
        };
        let access = match effect {
            Effect::Blend => launch(&self.kernels[0]).with_command(submit),
            Effect::Stir => launch(&self.kernels[1]).with_command(submit),
            Effect::Copy => submit(Command::Copy {
                target: to.memory.all(),
                source: from.memory.all(),
            }),
            Effect::Fill => submit(Command::Fill {
                target: to.memory.all(),
                pattern: &salt.to_ne_bytes(),
            }),
        }?;

        let input = from.expected;
        for (word, input) in self.cells[target].expected.iter_mut().zip(input) {
            *word = match effect {
                Effect::Blend => word.wrapping_mul(31).wrapping_add(input).wrapping_add(salt),
                Effect::Stir => word.wrapping_mul(17).wrapping_add(input ^ salt),
                Effect::Copy => input,
                Effect::Fill => salt,
            };
        }
        if reads {
            self.cells[source].accesses.push(access.clone());
        }
        self.cells[target].accesses.push(access);
        Ok(())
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
