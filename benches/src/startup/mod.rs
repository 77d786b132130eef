//! The time from SPIR-V to results, with Intel's compiler. docs/startup.md gives the method.

mod images;
mod worker;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, hint};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use ferroze_spirv::{Index, Verdict};
use ferroze_toolchain::{Adapter, Driver, Gpu, Release, Setup, output_within};

use crate::report::quartiles;
use images::Image;

const COLUMNS: [&str; 5] = [
    "First result, ms",
    "Peak by then, MiB",
    "All kernels, ms",
    "Their CPU time, ms",
    "Peak by then, MiB",
];
const ADAPTERS: [Adapter; 2] = [Adapter::Ferroze, Adapter::IntelV2];
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Options {
    /// What to start, separated by commas
    #[arg(
        long,
        value_delimiter = ',',
        ignore_case = true,
        hide_default_value = true
    )]
    #[arg(value_enum, default_values_t = Image::value_variants().to_vec())]
    images: Vec<Image>,

    /// For how many seconds the starts of one image, cold or warm, are repeated
    #[arg(long, default_value_t = 2)]
    seconds: u64,

    /// The least number of starts
    #[arg(long, default_value = "1")]
    rounds: NonZeroUsize,

    /// Be the process that starts: an adapter and an image
    #[arg(long, hide = true, num_args = 2)]
    worker: Vec<PathBuf>,
}

pub fn run(options: &Options, gpu: Gpu) -> Result<()> {
    if let [adapter, image] = &options.worker[..] {
        return worker::run(adapter, image);
    }
    println!(
        "Medians on `{}`: Ferroze / v2, and their ratio.\n",
        gpu.name()
    );
    println!("| Image | Caches | Starts | {} |", COLUMNS.join(" | "));
    println!("|---|---|{}", "---:|".repeat(COLUMNS.len() + 1));
    for image in &options.images {
        let (path, caches) = (image.path()?, tempfile::tempdir()?);
        let name = image.to_possible_value().expect("none is hidden");
        for cold in [true, false] {
            let samples = measure(options, gpu, &path, caches.path(), cold)?;
            let state = if cold { "cold" } else { "warm" };
            println!("| `{}` | {state} | {}", name.get_name(), cells(&samples));
        }
    }
    time_the_splitter()
}

/// Each adapter's starts, taken in turns. A start is a figure for each column.
type Samples = [Vec<Vec<f64>>; ADAPTERS.len()];

fn measure(
    options: &Options,
    gpu: Gpu,
    image: &Path,
    caches: &Path,
    cold: bool,
) -> Result<Samples> {
    let (mut samples, begun) = (Samples::default(), Instant::now());
    while samples[0].len() < options.rounds.get() || begun.elapsed().as_secs() < options.seconds {
        for (adapter, samples) in ADAPTERS.into_iter().zip(&mut samples) {
            let cache = caches.join(adapter.name());
            if cold && cache.exists() {
                fs::remove_dir_all(&cache)?;
            }
            let setup = Setup::new(Release::newest(), adapter, Driver::Intel(gpu));
            samples.push(start(setup, image, &cache)?);
        }
    }
    Ok(samples)
}

fn start(setup: Setup, image: &Path, cache: &Path) -> Result<Vec<f64>> {
    let drivers_cache = cache.join("driver");
    fs::create_dir_all(&drivers_cache)?;
    let mut command = setup.command(env::current_exe()?)?;
    command
        .args(["startup", "--worker"])
        .args([&setup.adapter.library(setup.release)?, image])
        .env("NEO_CACHE_DIR", drivers_cache)
        .env("FERROZE_CACHE", cache);
    let output = output_within(&mut command, PATIENCE)?;
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    ensure!(
        output.status.success(),
        "{setup} ended with {}",
        output.status
    );
    let figures = str::from_utf8(&output.stdout)?.split_whitespace();
    Ok(figures.map(str::parse).collect::<Result<_, _>>()?)
}

fn cells(samples: &Samples) -> String {
    (0..COLUMNS.len()).fold(format!("{} |", samples[0].len()), |line, column| {
        let [ours, theirs] = samples
            .each_ref()
            .map(|starts| quartiles(starts.iter().map(|start| start[column]).collect())[1]);
        format!("{line} {ours:.1} / {theirs:.1} ({:.3}) |", ours / theirs)
    })
}

fn time_the_splitter() -> Result<()> {
    const TRIES: usize = 21;
    println!(
        "\n| Tiny kernels | Indexing, and cutting out each by itself, µs per kernel |\n|---:|---:|"
    );
    for kernels in [10, 100, 1000] {
        let image = fs::read(images::tiny(kernels)?)?;
        let time = |_| {
            let start = Instant::now();
            let Verdict::Divisible(index) = Index::read(&image)? else {
                bail!("the image cannot be split");
            };
            (0..kernels).for_each(|kernel| drop(hint::black_box(index.cut(&[kernel]))));
            Ok(start.elapsed().as_secs_f64() * 1e6 / kernels as f64)
        };
        let [_, median, _] = quartiles((0..TRIES).map(time).collect::<Result<_>>()?);
        println!("| {kernels} | {median:.1} |");
    }
    Ok(())
}
