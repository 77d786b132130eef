//! The rows in which memory comes and goes while other memory is live or kernels run.

use std::time::Duration;

use anyhow::Result;
use ferroze_ur_client::sys::*;
use ferroze_ur_client::{Argument, Command, Context, Device, Event, Kernel, Queue, Usm, UsmKind};

use super::workload::{ARRAY_BYTES, GROUP_SIZE, KERNELS, WORK_ITEMS};
use super::{answer, serve};
use crate::rows::Memory;

const LIVE_BLOCKS: usize = 100;
const PENDING_FREES: usize = 10_000;

pub fn run(work: Memory, device: &Device, context: &Context, spirv: &[u8]) -> Result<()> {
    let allocate = |size| context.allocate(UsmKind::Device(device), size);
    let kernel = || context.program(device, spirv)?.kernel(KERNELS[0]);
    let mut random = fastrand::Rng::with_seed(1);
    match work {
        Memory::Churn { least, most } => {
            // An idle queue, as a real program has.
            let _queue = context.queue(device, 0)?;
            let mut live = Vec::from_iter((0..LIVE_BLOCKS).map(|_| None));
            serve(|| {
                for _ in 0..work.operations() {
                    let block = &mut live[random.usize(..LIVE_BLOCKS)];
                    *block = None;
                    *block = Some(allocate(random.usize(least..=most))?);
                }
                Ok(())
            })
        }
        Memory::Temporaries => {
            let (queue, kernel) = (context.queue(device, 0)?, kernel()?);
            let input = allocate(200_000)?;
            serve(|| {
                for _ in 0..work.operations() {
                    let output = allocate(200_000)?;
                    launch(&queue, &kernel, &output, &input, random.u32(..))?.wait()?;
                }
                Ok(())
            })
        }
        Memory::PendingFrees => {
            let queue = context.queue(device, UR_QUEUE_FLAG_PROFILING_ENABLE)?;
            let (kernel, input) = (kernel()?, allocate(ARRAY_BYTES)?);
            let mut step = || {
                let (mut blocks, mut last) = (Vec::with_capacity(PENDING_FREES), None);
                for _ in 0..PENDING_FREES {
                    let output = allocate(ARRAY_BYTES)?;
                    last = Some(launch(&queue, &kernel, &output, &input, random.u32(..))?);
                    blocks.push(output);
                }
                // All are freed behind the last launch, so none can be taken back before it ends.
                drop(blocks);
                queue.finish()?;
                let returned = device.timestamp()?;
                let ended = last.map_or(Ok(0), |last| last.time(UR_PROFILING_INFO_COMMAND_END))?;
                Ok(Duration::from_nanos(returned.saturating_sub(ended)))
            };
            answer(|steps| (0..steps).map(|_| step()).sum())
        }
    }
}

fn launch(queue: &Queue, kernel: &Kernel, output: &Usm, input: &Usm, value: u32) -> Result<Event> {
    let command = Command::Launch {
        kernel,
        global: &[WORK_ITEMS as usize],
        local: &[GROUP_SIZE as usize],
        arguments: &[
            Argument::pointer(0, output.all()),
            Argument::pointer(1, input.all()),
            Argument::value(2, &value),
        ],
    };
    Ok(queue.submit_with_event(command, &[])?)
}
