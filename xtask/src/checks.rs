//! `cargo xtask test`: every lint and test, the quick ones first.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use ferroze_toolchain::{cargo, python_tool, run, workspace_root};

use crate::python::Suite;

type Check = (&'static str, fn() -> Result<()>);

const CHECKS: &[Check] = &[
    ("rustfmt", || run_with(cargo(), "fmt --all --check")),
    ("ruff", || {
        run_with(python_tool("ruff")?, "check --no-cache")?;
        run_with(python_tool("ruff")?, "format --no-cache --check")
    }),
    ("mypy", || {
        let arguments = "--strict --cache-dir=/dev/null --exclude (^|/)(target|tests)/ .";
        run_with(python_tool("mypy")?, arguments)
    }),
    ("clippy", || {
        let arguments =
            "clippy --workspace --all-targets --test harness --all-features -- -D warnings";
        run_with(cargo(), arguments)
    }),
    ("bindings", || run(&mut crate::generate(true))),
    ("Rust and SYCL tests", || {
        run_with(cargo(), "test --workspace --all-features --no-fail-fast")
    }),
    ("demo", || run(&mut crate::demo()?)),
    ("harness", || {
        run(&mut crate::harness::Options::default().command())
    }),
    ("dpctl", || Suite::Dpctl.compare(&[])),
    ("dpnp", || Suite::Dpnp.compare(&[])),
];

/// Runs every check, even after one fails, and ends with a summary.
pub fn run_all() -> Result<()> {
    let mut summary = String::new();
    let mut failed = Vec::new();
    for (name, check) in CHECKS {
        eprintln!("\n==== {name}");
        let start = Instant::now();
        let verdict = match check() {
            Ok(()) => "ok",
            Err(error) => {
                eprintln!("error: {error:#}");
                failed.push(*name);
                "FAILED"
            }
        };
        summary += &format!("{name:20} {verdict:6} {:4} s\n", start.elapsed().as_secs());
    }
    eprint!("\n{summary}");
    ensure!(failed.is_empty(), "failed: {}", failed.join(", "));
    Ok(())
}

fn run_with(mut command: Command, arguments: &str) -> Result<()> {
    run(command
        .current_dir(workspace_root())
        .args(arguments.split(' ')))
}
