//! Development commands. Each installs what it needs on first use.

mod checks;
mod entry_points;
mod faults;
mod harness;
mod python;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use ferroze_toolchain::{
    Adapter, Artifact, Driver, Release, Setup, cargo, loader_libraries, recent_sycl_test_program,
    sycl_program, sycl_test_program, workspace_root,
};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run a SYCL program on Ferroze and check its results
    Demo,
    /// Run every lint and test
    Test,
    /// Write the Level Zero and Unified Runtime bindings from their headers
    Generate {
        /// Write nothing, and fail if the committed bindings differ
        #[arg(long)]
        check: bool,
    },
    /// Run the adapter's tests, and write docs/entry-points.md from the calls that they make
    EntryPoints {
        /// Write nothing, and fail if the committed page differs
        #[arg(long)]
        check: bool,
    },
    /// Time Ferroze beside Intel's adapters
    #[command(disable_help_flag = true)]
    Bench {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run tests from tests/harness on optimized builds
    Harness(harness::Options),
    /// Run the fault and rule tests on Ferroze and Intel's adapters, and write docs/faults.md
    Faults,
    /// Run cases from tests/sycl on one setup
    Sycl {
        /// RELEASE/ADAPTER/DRIVER, as in 2026.2/ferroze/cpu or 2025.3/v2/bmg
        setup: Setup,
        /// Take them from tests/sycl/recent, which needs 2026.0 or later
        #[arg(long)]
        recent: bool,
        /// All of them, if none is named
        cases: Vec<String>,
    },
    /// Compare a Python suite's results under Ferroze and under Intel's v2 adapter
    Python {
        #[arg(ignore_case = true)]
        suite: python::Suite,
        /// Only run it, under this adapter: ferroze, v1, v2 or v2-batched
        #[arg(long)]
        adapter: Option<Adapter>,
        /// Further arguments for pytest
        #[arg(last = true)]
        pytest: Vec<OsString>,
    },
    /// Run any program on one setup
    With {
        /// RELEASE/ADAPTER/DRIVER
        setup: Setup,
        program: OsString,
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Demo => exec(&mut demo()?),
        Task::Test => checks::run_all(),
        Task::Generate { check } => exec(&mut generate(check)),
        Task::EntryPoints { check } => entry_points::run(check),
        Task::Bench { arguments } => {
            let run = ["run", "--release", "--package", "ferroze-benches", "--"];
            exec(cargo().args(run).args(arguments))
        }
        Task::Harness(options) => exec(&mut options.command()),
        Task::Faults => faults::write_table(),
        Task::Sycl {
            setup,
            recent,
            cases,
        } => {
            let program = if recent {
                recent_sycl_test_program(setup.release)?
                    .context("--recent needs 2026.0 or later")?
            } else {
                sycl_test_program(setup.release)?
            };
            let mut command = setup.command(program)?;
            let calls_only = (setup.driver != Driver::Cpu).then_some("--calls-only");
            exec(command.args(calls_only).args(cases))
        }
        Task::Python {
            suite,
            adapter,
            pytest,
        } => match adapter {
            Some(adapter) => exec(suite.command(adapter)?.args(pytest)),
            None => suite.compare(&pytest),
        },
        Task::With {
            setup,
            program,
            arguments,
        } => exec(setup.command(program)?.args(arguments)),
    }
}

/// The example under `ferroze run`, as a user with oneAPI on the library path would start it.
fn demo() -> Result<Command> {
    let release = Release::newest();
    let program = sycl_program(release, &[workspace_root().join("examples/heat.cpp")])?;
    let libraries = std::env::join_paths([release.libraries()?, loader_libraries()?])?;
    Artifact::Adapter.optimized()?;
    Artifact::CpuDriver.optimized()?;
    let mut ferroze = Command::new(Artifact::Cli.optimized()?);
    ferroze.env("LD_LIBRARY_PATH", libraries);
    ferroze.args(["run", "--"]).arg(program);
    eprintln!("Running examples/heat.cpp on oneAPI {}", release.name);
    Ok(ferroze)
}

/// The generator is a package of its own so that no other task waits for bindgen to build.
fn generate(check: bool) -> Command {
    let mut cargo = cargo();
    cargo.args(["run", "--package", "ferroze-bindings", "--"]);
    cargo.args(check.then_some("--check"));
    cargo
}

fn exec(command: &mut Command) -> Result<()> {
    Err(command.exec()).with_context(|| format!("cannot start {}", command.get_program().display()))
}
