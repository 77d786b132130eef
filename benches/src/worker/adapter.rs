//! The UR rows. They make the calls that the SYCL runtime makes for the same work.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use ferroze_ur_client::sys::*;
use ferroze_ur_client::{
    Adapter, Argument, Command, CommandBuffer, Context, Device, Event, Kernel, Queue, Usm, UsmKind,
};

use super::workload::*;
use super::{answer, serve};
use crate::rows::{Burst, Events, Variant, Work};

pub fn run(work: Work, library: &Path, spirv: &[u8]) -> Result<()> {
    let adapter = Adapter::open(library).map_err(anyhow::Error::from_boxed)?;
    let device = &adapter.first_device()?;
    let context = &device.context()?;
    match work {
        Work::Burst(burst) => {
            let program = context.program(device, spirv)?;
            let kernels = &KERNELS
                .iter()
                .map(|name| program.kernel(name))
                .collect::<Result<Vec<_>, _>>()?;
            let bursts =
                |commands| Bursts::new(Burst { commands, ..burst }, device, context, kernels);
            match burst.variant {
                Variant::TwoThreads => {
                    serve_on_two_threads([bursts(burst.commands / 2)?, bursts(burst.commands / 2)?])
                }
                Variant::Graph { rebuilt } => {
                    let mut bursts = bursts(burst.commands)?;
                    let mut graph = bursts.graph(context, &mut [])?;
                    serve(|| {
                        if rebuilt {
                            graph = bursts.graph(context, &mut [])?;
                        }
                        graph.submit(&bursts.queue)?;
                        Ok(bursts.queue.finish()?)
                    })
                }
                Variant::UpdatedGraph { updates } => {
                    let mut bursts = bursts(burst.commands)?;
                    let mut values = vec![(std::ptr::null_mut(), 0); updates];
                    let graph = bursts.graph(context, &mut values)?;
                    serve(|| {
                        values.iter_mut().for_each(|(_, value)| *value += 1);
                        graph.update_values(2, &values)?;
                        graph.submit(&bursts.queue)?;
                        Ok(bursts.queue.finish()?)
                    })
                }
                Variant::Silence => {
                    let (mut bursts, mut random) =
                        (bursts(burst.commands)?, fastrand::Rng::with_seed(1));
                    answer(|steps| {
                        (0..steps)
                            .map(|_| bursts.fall_silent(random.u32(1..=burst.commands)))
                            .sum()
                    })
                }
                _ => {
                    let mut bursts = bursts(burst.commands)?;
                    serve(|| bursts.step())
                }
            }
        }
        Work::Allocate { size, count } => {
            let mut live = Vec::with_capacity(count);
            serve(|| {
                for _ in 0..count {
                    live.push(context.allocate(UsmKind::Device(device), size)?);
                }
                live.clear();
                Ok(())
            })
        }
        Work::Memory(work) => super::memory::run(work, device, context, spirv),
        Work::Fill {
            pattern_size,
            count,
        } => {
            let queue = context.queue(device, 0)?;
            let memory = context.allocate(UsmKind::Device(device), pattern_size * count)?;
            // Distinct bytes, so that no shorter pattern is equal to it.
            let pattern = &Vec::from_iter((1..).take(pattern_size));
            serve(|| {
                queue.submit_with_event(
                    Command::Fill {
                        target: memory.all(),
                        pattern,
                    },
                    &[],
                )?;
                Ok(queue.finish()?)
            })
        }
        Work::Sycl { .. } | Work::Dpnp { .. } => bail!("this row has a worker of its own"),
    }
}

/// The threads meet at each step, so both are always at work on the same one.
fn serve_on_two_threads([mut first, mut second]: [Bursts; 2]) -> Result<()> {
    let ((start, starts), (finish, finishes)) = (mpsc::channel(), mpsc::channel());
    std::thread::scope(|scope| {
        scope.spawn(move || starts.iter().try_for_each(|()| finish.send(second.step())));
        serve(move || {
            start.send(())?;
            first.step()?;
            finishes.recv()?
        })
    })
}

struct Bursts<'a> {
    burst: Burst,
    launches: Launches,
    held: VecDeque<Event>,
    queue: Queue,
    kernels: &'a [Kernel],
    arrays: Vec<Usm<'a>>,
    device: &'a Device,
}

impl<'a> Bursts<'a> {
    fn new(
        burst: Burst,
        device: &'a Device,
        context: &'a Context,
        kernels: &'a [Kernel],
    ) -> Result<Self> {
        let flags = match burst.variant {
            Variant::OutOfOrder | Variant::Chain => UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE,
            Variant::Profiling | Variant::Silence => UR_QUEUE_FLAG_PROFILING_ENABLE,
            _ => 0,
        };
        let memory = match burst.variant {
            Variant::SharedMemory => UsmKind::Shared(device),
            _ => UsmKind::Device(device),
        };
        Ok(Self {
            burst,
            launches: Launches::new(burst.series),
            held: VecDeque::new(),
            queue: context.queue(device, flags)?,
            kernels,
            arrays: (0..ARRAYS)
                .map(|_| context.allocate(memory, ARRAY_BYTES))
                .collect::<Result<_, _>>()?,
            device,
        })
    }

    fn step(&mut self) -> Result<()> {
        let variant = self.burst.variant;
        if variant == Variant::SharedMemory {
            self.arrays[0].store(&[1.0_f32]);
        }
        for index in 0..self.burst.commands {
            self.submit(variant == Variant::Copies && index % 4 == 3)?;
            if let Variant::HostWork {
                launches,
                microseconds,
            } = variant
                && (index + 1) % launches == 0
            {
                let end = Instant::now() + Duration::from_micros(microseconds);
                while Instant::now() < end {}
            }
        }
        match self.held.back() {
            Some(last) if variant == Variant::WaitOnEvent => last.wait()?,
            _ => self.queue.finish()?,
        }
        if variant == Variant::Profiling {
            self.held.iter().try_for_each(read_times)?;
        }
        self.held.clear();
        Ok(())
    }

    /// Makes no call for a while after a burst. Returns how long after its enqueue the last launch began.
    fn fall_silent(&mut self, launches: u32) -> Result<Duration> {
        (0..launches).try_for_each(|_| self.submit(false))?;
        let enqueued = Instant::now();
        std::thread::sleep(Duration::from_millis(2));
        // Reading the device's clock any earlier would be a further call.
        let (now, silence) = (self.device.timestamp()?, enqueued.elapsed());
        self.queue.finish()?;
        let started = self.held[0].time(UR_PROFILING_INFO_COMMAND_START)?;
        Ok(Duration::from_nanos(
            (started + silence.as_nanos() as u64).saturating_sub(now),
        ))
    }

    /// `updated` gets the handles of the first launches.
    fn graph(
        &mut self,
        context: &Context,
        updated: &mut [(ur_exp_command_buffer_command_handle_t, u32)],
    ) -> Result<CommandBuffer> {
        let graph = context.command_buffer(self.device, !updated.is_empty())?;
        let mut commands = updated.iter_mut().map(|(command, _)| command);
        for _ in 0..self.burst.commands {
            let launch = self.launches.next();
            let sizes = [WORK_ITEMS as usize, GROUP_SIZE as usize];
            graph.launch(
                &self.kernels[launch.kernel],
                sizes,
                &arguments(&self.arrays, &launch),
                commands.next(),
            )?;
        }
        graph.finalize()?;
        Ok(graph)
    }

    fn submit(&mut self, copy: bool) -> ferroze_ur_client::Result<()> {
        const COPY_BYTES: usize = 256;
        let launch = self.launches.next();
        let (output, input) = (&self.arrays[launch.output], &self.arrays[launch.input]);
        let arguments = &arguments(&self.arrays, &launch);
        let command = if copy {
            Command::Copy {
                target: output.bytes(0..COPY_BYTES),
                source: input.bytes(0..COPY_BYTES),
            }
        } else {
            let (global, local) = (&[WORK_ITEMS as usize], &[GROUP_SIZE as usize]);
            Command::Launch {
                kernel: &self.kernels[launch.kernel],
                global,
                local,
                arguments,
            }
        };
        let after = match self.held.back() {
            Some(last) if self.burst.variant == Variant::Chain => std::slice::from_ref(last),
            _ => &[],
        };
        if self.burst.variant == Variant::Profiling {
            // This is where the SYCL runtime gets a command's submit time.
            self.device.timestamp()?;
        }
        match self.burst.events {
            Events::None => self.queue.submit(command, after)?,
            Events::Released => drop(self.queue.submit_with_event(command, after)?),
            Events::Held(limit) => {
                let event = self.queue.submit_with_event(command, after)?;
                if self.held.len() == limit as usize {
                    self.held.pop_front();
                }
                self.held.push_back(event);
            }
        }
        Ok(())
    }
}

fn arguments<'a>(arrays: &'a [Usm], launch: &'a Launch) -> [Argument<'a>; 3] {
    [
        Argument::pointer(0, arrays[launch.output].all()),
        Argument::pointer(1, arrays[launch.input].all()),
        Argument::value(2, &launch.value),
    ]
}

/// The SYCL runtime waits on the event before each query.
fn read_times(event: &Event) -> Result<()> {
    let read = |which| event.wait().and_then(|()| event.time(which));
    let (start, end) = (
        read(UR_PROFILING_INFO_COMMAND_START)?,
        read(UR_PROFILING_INFO_COMMAND_END)?,
    );
    ensure!(
        0 < start && start <= end,
        "a command ran from {start} to {end}"
    );
    Ok(())
}
