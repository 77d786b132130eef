//! The "Checked on" column of `docs/entry-points.md`, which comes from a record of the tests' calls.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use ferroze_toolchain::{cargo, run, workspace_root};

fn record() -> PathBuf {
    workspace_root().join("target/entry-point-calls")
}

/// A `cargo` whose tests start a new record.
pub fn recording_cargo() -> Result<Command> {
    fs::create_dir_all(workspace_root().join("target"))?;
    fs::write(record(), "")?;
    let mut cargo = cargo();
    cargo.env("FERROZE_DEV_CALLS", record());
    Ok(cargo)
}

fn comparison() -> Command {
    let mut cargo = cargo();
    cargo.args(["test", "--package", "ferroze", "--lib", "entry_table"]);
    cargo.env("FERROZE_DEV_RECORDED_CALLS", record());
    cargo
}

/// Compares the page with the latest record.
pub fn check() -> Result<()> {
    run(&mut comparison())
}

pub fn write(from_last_run: bool) -> Result<()> {
    if !from_last_run {
        // The page's own test may fail just now, and Intel's adapters record nothing.
        let tests = "test --package ferroze --all-features -- --skip entry_table --skip intel::";
        run(recording_cargo()?.args(tests.split(' ')))?;
    }
    run(comparison().env("UPDATE_EXPECT", "1"))
}
