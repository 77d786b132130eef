//! The `ferroze` command.

mod gpu;
mod libraries;
mod plan;

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use clap::Parser;

use crate::plan::{Machine, Plan};

/// Runs SYCL programs on Ferroze, a Level Zero adapter for the SYCL runtime.
#[derive(Parser)]
#[command(name = "ferroze", version)]
enum Task {
    /// Run a program on the Intel GPU, or on the CPU driver if there is none
    Run {
        /// Use the CPU driver even if there is a GPU
        #[arg(long)]
        cpu: bool,
        /// The program and its arguments
        #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
        command: Vec<OsString>,
    },
}

// As `env` and shells do, so that our failures stand apart from the program's own statuses.
const OUR_FAILURE: u8 = 125;
const CANNOT_RUN: u8 = 126;
const NOT_FOUND: u8 = 127;

fn main() -> ExitCode {
    let Task::Run { cpu, command } = Task::parse();
    let (program, arguments) = command.split_first().expect("clap requires a program");
    let plan = match Machine::this(program).and_then(|machine| Plan::new(&machine, cpu)) {
        Ok(plan) => plan,
        Err(error) => {
            say(&format!("{error:#}"));
            return OUR_FAILURE.into();
        }
    };
    plan.notes.iter().for_each(|note| say(note));

    // The program takes over this process, so its status and its signals need no passing on.
    let error = Command::new(program)
        .args(arguments)
        .envs(plan.variables)
        .exec();
    say(&format!("cannot run {}: {error}", program.display()));
    match error.kind() {
        io::ErrorKind::NotFound => NOT_FOUND.into(),
        _ => CANNOT_RUN.into(),
    }
}

/// Unlike `eprintln!`, this lets the program run when standard error cannot be written.
fn say(message: &str) {
    let _ = writeln!(io::stderr(), "ferroze: {message}");
}
