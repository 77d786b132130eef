//! One start: builds an image, then creates, launches and waits for each of its kernels.

use std::ffi::CString;
use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use ferroze_spirv::{self as spirv, Interface};
use ferroze_ur_client::{Adapter, Argument, Command, Span, UsmKind};
use rustix::time::{ClockId, clock_gettime};

const WORK_ITEMS: usize = 64;
static ZEROS: [u8; 2048] = [0; _];

/// Prints the figures of [`super::COLUMNS`].
pub fn run(adapter: &Path, image: &Path) -> Result<()> {
    let image = fs::read(image)?;
    let kernels = Interface::read(&image)?.kernels;
    let adapter = Adapter::open(adapter).map_err(anyhow::Error::from_boxed)?;
    let device = adapter.first_device()?;
    let context = device.context()?;
    let queue = context.queue(&device, 0)?;
    // The mock runs nothing, so any arguments of the right sizes will do.
    let memory = context.allocate(UsmKind::Device(&device), 1 << 20)?;
    queue.write(memory.bytes(0..4), &[0_u32])?;

    let (start, cpu_start) = (Instant::now(), cpu_milliseconds());
    let milliseconds = || start.elapsed().as_secs_f64() * 1e3;
    let program = context.program(&device, &image)?;
    let mut first = None;
    for kernel in &kernels {
        let global = kernel
            .required_group_size
            .map_or([WORK_ITEMS, 1, 1], |size| size.map(|size| size as usize));
        let launch = Command::Launch {
            kernel: &program.kernel(&CString::new(&*kernel.name)?)?,
            global: &global,
            local: &[],
            arguments: &arguments(kernel, memory.all())?,
        };
        queue.submit(launch, &[])?;
        queue.finish()?;
        if first.is_none() {
            first = Some((milliseconds(), peak_megabytes()?));
        }
    }
    let (first, first_peak) = first.context("the image has no kernel")?;
    let all = milliseconds();
    let cpu = cpu_milliseconds() - cpu_start;
    println!("{first} {first_peak} {all} {cpu} {}", peak_megabytes()?);
    Ok(())
}

fn arguments<'a>(kernel: &spirv::Kernel, memory: Span<'a>) -> Result<Vec<Argument<'a>>> {
    let argument = |(index, kind): (u32, &spirv::Argument)| {
        Ok(match *kind {
            spirv::Argument::Pointer => Argument::pointer(index, memory),
            spirv::Argument::Local => Argument::local(index, WORK_ITEMS),
            spirv::Argument::Value { size } => Argument::bytes(index, &ZEROS[..size]),
            kind => bail!("{} takes an argument of kind {kind:?}", kernel.name),
        })
    };
    (0..).zip(&kernel.arguments).map(argument).collect()
}

/// Of this thread, on which both adapters compile. The mock's thread spins.
fn cpu_milliseconds() -> f64 {
    let time = clock_gettime(ClockId::ThreadCPUTime);
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

fn peak_megabytes() -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line
        .and_then(|line| line.strip_suffix("kB"))
        .context("no peak memory")?;
    Ok(kilobytes.trim().parse::<f64>()? / 1024.0)
}
