//! The benchmarks. docs/performance.md gives the method.
//!
//! This program is both the coordinator and, started again by it, each worker.

mod chart;
mod contender;
mod cores;
mod measure;
mod options;
mod process;
mod report;
mod rows;
mod startup;
mod worker;

use anyhow::{Result, ensure};
use clap::Parser;

use options::{Options, Role};

fn main() -> Result<()> {
    let options = Options::parse();
    match &options.role {
        Some(Role::Worker(options)) => worker::run(options),
        Some(Role::Startup(startup)) => startup::run(startup, options.gpu),
        None => coordinate(&options),
    }
}

fn coordinate(options: &Options) -> Result<()> {
    if cfg!(debug_assertions) {
        eprintln!("This is a debug build, so its figures mean nothing.");
    }
    println!("{}", report::heading(options));
    let (mut failures, mut speedups) = (Vec::new(), Vec::new());
    for row in &options.rows {
        let results = measure::measure(row, options)?;
        println!("{}", report::row(row, &options.contenders, &results));
        if !row.work.is_delay() {
            speedups.extend(report::speedup(&results).map(|speedup| (row.name, speedup)));
        }
        for (contender, result) in results {
            if let Err(error) = result {
                failures.push(format!("{} on {}: {error:#}", contender.name(), row.name));
            }
        }
    }
    if let Some(path) = &options.chart {
        let title = format!(
            "Speed-up over Intel's v2 adapter: host cost on a mock {}",
            options.gpu.name()
        );
        std::fs::write(path, chart::svg(&title, &speedups))?;
    }
    ensure!(
        failures.is_empty(),
        "these failed:\n{}",
        failures.join("\n")
    );
    Ok(())
}
