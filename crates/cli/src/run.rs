//! `ferroze run` and `ferroze env`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::machine::Machine;
use crate::plan::{Plan, Variables};
use crate::{Target, say};

const CANNOT_RUN: u8 = 126;
const NOT_FOUND: u8 = 127;

#[derive(clap::Args)]
pub struct Reports {
    /// End with a summary of launches, batches, events, memory and compiles
    #[arg(long)]
    stats: bool,
    /// Write a timeline for Perfetto
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
}

pub fn run(command: &[OsString], cpu: bool, reports: &Reports) -> Result<ExitCode> {
    let (program, arguments) = command.split_first().expect("clap requires a program");
    let variables = prepare(Some(program), cpu, reports)?;
    // The program takes over this process, so its status and its signals need no passing on.
    let error = Command::new(program).args(arguments).envs(variables).exec();
    say(&format!("cannot run {}: {error}", program.display()));
    Ok(match error.kind() {
        io::ErrorKind::NotFound => NOT_FOUND.into(),
        _ => CANNOT_RUN.into(),
    })
}

pub fn print_settings(target: &Target, reports: &Reports) -> Result<ExitCode> {
    let mut output = io::stdout().lock();
    for (name, value) in prepare(target.program.as_deref(), target.driver.cpu, reports)? {
        let value = shlex::bytes::try_quote(value.as_bytes())?;
        output.write_all(&[b"export ", name.as_bytes(), b"=", &value, b"\n"].concat())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn prepare(program: Option<&OsStr>, cpu: bool, reports: &Reports) -> Result<Variables> {
    let plan = Plan::new(&Machine::this(program)?, cpu)?;
    let speaks_for_job = is_first_rank();
    if speaks_for_job {
        plan.notes.iter().for_each(|note| say(note));
    }
    let mut variables = plan.variables();
    if reports.stats {
        variables.push(("FERROZE_STATS", "on".into()));
    }
    if let Some(file) = &reports.trace {
        // Each process adds to the file, so only one may empty it.
        if speaks_for_job {
            File::create(file).with_context(|| format!("cannot write {}", file.display()))?;
        }
        variables.push(("FERROZE_TRACE", std::path::absolute(file)?.into()));
    }
    Ok(variables)
}

/// True outside MPI too.
fn is_first_rank() -> bool {
    [
        "PMIX_RANK",
        "PMI_RANK",
        "OMPI_COMM_WORLD_RANK",
        "PALS_RANKID",
        "SLURM_PROCID",
    ]
    .into_iter()
    .find_map(std::env::var_os)
    .is_none_or(|rank| rank == "0")
}
