//! The part of `doctor` and `bench` that touches a device.
//!
//! It is a process of its own: it needs the environment that `run` gives a program, and a driver
//! that crashes or hangs must not take the report with it.

mod kernel;
mod self_test;
mod session;
mod timing;
mod ur;

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode, ExitStatus};

use anyhow::Result;
use clap::ValueEnum;
pub use timing::ROWS;

use crate::oneapi::Runtime;
use crate::plan::Plan;
use ur::Ur;

const LIMIT_SECONDS: u32 = 300;
pub const ADVICE: &str =
    "try again with FERROZE_LOG=debug for the cause, and with FERROZE_BATCH=off";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Job {
    SelfTest,
    TimeFerroze,
    TimeIntel,
}

#[derive(clap::Args)]
pub struct Options {
    job: Job,
    adapter: PathBuf,
    ur_loader: Option<PathBuf>,
}

pub fn command(job: Job, runtime: Option<&Runtime>, plan: &Plan) -> Result<Command> {
    let job = job.to_possible_value().expect("no job is skipped");
    let mut command = Command::new(std::env::current_exe()?);
    command
        .args(["worker", job.get_name()])
        .arg(&plan.adapter)
        .args(runtime.map(Runtime::ur_loader));
    Ok(command)
}

/// How a worker that did not succeed has ended.
pub fn ending(status: ExitStatus) -> String {
    match status.signal() {
        Some(libc::SIGALRM) => format!("did not end within {LIMIT_SECONDS} seconds"),
        _ => format!("ended with {status}"),
    }
}

pub fn run(options: &Options) -> Result<ExitCode> {
    // SAFETY: the call has no preconditions. The signal ends the process.
    unsafe { libc::alarm(LIMIT_SECONDS) };
    let ur = Ur::open(
        options.ur_loader.as_deref(),
        &options.adapter,
        options.job != Job::TimeIntel,
    )?;
    match options.job {
        Job::SelfTest => self_test::run(&ur),
        Job::TimeFerroze | Job::TimeIntel => timing::run(&ur),
    }
}
