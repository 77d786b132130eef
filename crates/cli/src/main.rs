//! The `ferroze` command.

mod bench;
mod doctor;
mod gpu;
mod libraries;
mod links;
mod machine;
mod oneapi;
mod plan;
mod run;
mod worker;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser};

/// Runs SYCL programs on Ferroze, a Level Zero adapter for the SYCL runtime.
#[derive(Parser)]
#[command(name = "ferroze", version)]
enum Task {
    /// Run a program on the Intel GPU, or on the CPU driver if there is none
    Run {
        #[command(flatten)]
        driver: Driver,
        #[command(flatten)]
        reports: run::Reports,
        /// The program and its arguments
        #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
        command: Vec<OsString>,
    },
    /// Print the settings of `run` for a shell or job script: eval "$(ferroze env)"
    Env {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        reports: run::Reports,
    },
    /// Check the installation, say how to mend it, and test each device
    Doctor(Target),
    /// Time Ferroze beside the installed Intel adapter
    Bench(Target),
    #[command(hide = true)]
    Worker(worker::Options),
}

#[derive(Args)]
struct Driver {
    /// Use the CPU driver even if there is a GPU
    #[arg(long)]
    cpu: bool,
}

#[derive(Args)]
struct Target {
    #[command(flatten)]
    driver: Driver,
    /// Look for oneAPI where this program would. It is not run
    program: Option<OsString>,
}

/// As `env` and shells do, so that our failures stand apart from the program's own statuses.
const OUR_FAILURE: u8 = 125;

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Run {
            driver,
            reports,
            command,
        } => run::run(&command, driver.cpu, &reports),
        Task::Env { target, reports } => run::print_settings(&target, &reports),
        Task::Doctor(target) => doctor::run(&target),
        Task::Bench(target) => bench::run(&target),
        Task::Worker(options) => worker::run(&options),
    };
    outcome.unwrap_or_else(|error| {
        say(&format!("{error:#}"));
        OUR_FAILURE.into()
    })
}

/// Unlike `eprintln!`, this lets the program run when standard error cannot be written.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "ferroze: {message}");
}
