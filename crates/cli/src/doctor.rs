//! `ferroze doctor`: what is installed, how to mend it, and whether it gives right results.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use ferroze_runtime::config::VARIABLES;

use crate::Target;
use crate::gpu::Gpu;
use crate::libraries::{GPU_DRIVER, LOADER, OPENCL_CPU};
use crate::machine::{DRIVERS, Machine};
use crate::plan::Plan;
use crate::worker::{self, Job};

/// How the names of the variables that tune Intel's adapters start.
const INTEL_SETTINGS: [&str; 8] = [
    "SYCL_UR_L0_",
    "SYCL_USM_HOSTPTR_IMPORT",
    "UR_L0_",
    "SYCL_PI_LEVEL_ZERO_",
    "SYCL_UR_USE_LEVEL_ZERO_V2",
    "UR_LOADER_USE_LEVEL_ZERO_V2",
    "UR_LOG_LEVEL_ZERO",
    "ZE_SERIALIZE",
];

/// Prints findings as they come.
#[derive(Default)]
pub struct Report {
    problems: usize,
}

impl Report {
    pub fn ok(&mut self, subject: &str, text: impl Display) {
        self.line("ok", subject, text);
    }

    pub fn note(&mut self, subject: &str, text: impl Display) {
        self.line("note", subject, text);
    }

    pub fn problem(&mut self, subject: &str, text: impl Display) {
        self.problems += 1;
        self.line("PROBLEM", subject, text);
    }

    fn line(&self, verdict: &str, subject: &str, text: impl Display) {
        // The exit status still tells, if no one is reading.
        let _ = writeln!(io::stdout(), "{verdict:8} {subject:10} {text}");
    }

    pub fn status(&self) -> ExitCode {
        u8::from(self.problems > 0).into()
    }
}

pub fn run(target: &Target) -> Result<ExitCode> {
    let machine = Machine::this(target.program.as_deref())?;
    let plan = Plan::new(&machine, target.driver.cpu)?;
    let mut report = Report::default();
    let version = env!("CARGO_PKG_VERSION");
    report.ok(
        "adapter",
        format_args!("Ferroze {version}, {}", plan.adapter.display()),
    );
    check_runtimes(&mut report, &machine, &plan);
    check_loader(&mut report, &machine, &plan);
    let has_driver = check_driver(&mut report, &machine, &plan, target.driver.cpu);
    check_variables(&mut report);

    if has_driver {
        // With no runtime that fits, the worker opens the adapter itself.
        let runtime = machine
            .runtimes
            .first()
            .filter(|runtime| runtime.refusal().is_none() && runtime.ur_loader().exists());
        let mut worker = worker::command(Job::SelfTest, runtime, &plan)?;
        let status = worker.envs(plan.variables()).status()?;
        match status.code() {
            Some(0) => {}
            Some(1) => report.problems += 1,
            _ => report.problem(
                "self-test",
                format_args!("it {}; {}", worker::ending(status), worker::ADVICE),
            ),
        }
    }
    Ok(report.status())
}

fn check_runtimes(report: &mut Report, machine: &Machine, plan: &Plan) {
    if machine.runtimes.is_empty() {
        return report.problem(
            "runtime",
            "no SYCL runtime found; run `pip install intel-sycl-rt`, source oneAPI's setvars.sh, or name your program, as in `ferroze doctor ./app`. The C API needs none",
        );
    }
    for runtime in &machine.runtimes {
        let folder = runtime.folder.display();
        match (runtime.refusal(), &runtime.release) {
            (Some(refusal), _) => report.problem("runtime", refusal),
            (None, Some(release)) => {
                report.ok("runtime", format_args!("oneAPI {release}, {folder}"))
            }
            (None, None) => report.note(
                "runtime",
                format_args!("a build that names no release, {folder}"),
            ),
        }
    }
    if plan.keeps_opencl() {
        report.ok(
            "loading",
            "in place of Intel's adapter, so OpenCL devices stay",
        );
    } else {
        report.note(
            "loading",
            "as the only adapter, so OpenCL devices are hidden",
        );
    }
}

fn check_loader(report: &mut Report, machine: &Machine, plan: &Plan) {
    match machine.find(&LOADER) {
        Some(file) => report.ok("loader", file.display()),
        None if plan.on_cpu && !plan.notes.contains(&LOADER.missing()) => {
            report.ok("loader", "none is installed, and the CPU driver needs none");
        }
        None => report.note(
            "loader",
            format_args!(
                "{}; Ferroze opens the driver itself, but oneMKL cannot",
                LOADER.missing()
            ),
        ),
    }
}

/// Returns whether there is a driver to test.
fn check_driver(report: &mut Report, machine: &Machine, plan: &Plan, cpu_requested: bool) -> bool {
    if !plan.on_cpu {
        match env::var_os(DRIVERS).filter(|_| machine.drivers_chosen) {
            Some(files) => report.ok(
                "driver",
                format_args!("{}, from {DRIVERS}", files.display()),
            ),
            None => report.ok(
                "driver",
                machine.find(&GPU_DRIVER).unwrap_or_default().display(),
            ),
        }
        return true;
    }
    match (
        machine.gpu_obstacle().filter(|_| !cpu_requested),
        &machine.gpu,
    ) {
        (Some(why), Gpu::Usable | Gpu::Forbidden(_)) => report.problem("GPU", why),
        (Some(why), _) => report.note("GPU", why),
        (None, _) => {}
    }
    let opencl = machine.find(&OPENCL_CPU);
    match &opencl {
        Some(file) => report.ok(
            "driver",
            format_args!("the CPU driver, on {}", file.display()),
        ),
        None => report.problem(
            "driver",
            format_args!("the CPU driver {}", OPENCL_CPU.missing()),
        ),
    }
    opencl.is_some()
}

fn check_variables(report: &mut Report) {
    let mut names: Vec<_> = env::vars_os()
        .filter_map(|(name, _)| name.into_string().ok())
        .collect();
    names.sort();
    for name in names
        .iter()
        .filter(|name| !VARIABLES.contains(&name.as_str()))
    {
        if INTEL_SETTINGS.iter().any(|start| name.starts_with(start)) {
            report.note(
                "variable",
                format_args!("{name} is ignored: only Intel's adapter reads it"),
            );
        } else if name.starts_with("FERROZE_") {
            report.note(
                "variable",
                format_args!("{name} is ignored: there is no such setting"),
            );
        }
    }
}
