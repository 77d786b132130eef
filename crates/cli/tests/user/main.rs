//! Ferroze as its users meet it: installed, through the command, and from C.

mod c_api;
mod doctor;
mod loading;
mod messages;
mod packaging;
mod reports;

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use ferroze_toolchain::{Artifact, Release, output_within, workspace_root};

const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"];

/// A command that gets nothing of oneAPI from the developer's environment, and no Level Zero loader.
fn clean(program: impl AsRef<OsStr>) -> Command {
    let kept = ["PATH", "HOME", "XDG_CACHE_HOME", "TMPDIR"];
    let mut command = Command::new(program);
    command
        .env_clear()
        .envs(env::vars_os().filter(|(name, _)| kept.iter().any(|kept| name == kept)));
    command
}

/// The command of this build, with its libraries beside it.
fn built_command() -> &'static str {
    Artifact::Adapter.path().unwrap();
    Artifact::CpuDriver.path().unwrap();
    env!("CARGO_BIN_EXE_ferroze")
}

/// `ferroze TASK --cpu` with these folders on the library path.
fn ferroze(task: &str, folders: &[PathBuf]) -> Command {
    let mut command = clean(built_command());
    command
        .args([task, "--cpu"])
        .env("LD_LIBRARY_PATH", env::join_paths(folders).unwrap());
    command
}

fn newest_runtime() -> PathBuf {
    Release::newest().libraries().unwrap()
}

/// The exit code, and what went to standard output and to standard error.
fn outcome(command: &mut Command) -> (Option<i32>, String, String) {
    let output = output_within(command, Duration::from_secs(1200)).unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.code(),
        text(&output.stdout),
        text(&output.stderr),
    )
}

#[track_caller]
fn succeed(command: &mut Command) -> String {
    let (code, stdout, stderr) = outcome(command);
    assert_eq!(code, Some(0), "{command:?}\n{stdout}{stderr}");
    stdout
}

#[track_caller]
fn assert_says(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}

fn source(path: &str) -> PathBuf {
    workspace_root().join(path)
}

/// Compiles a C file of the checkout into `folder`, linked to the adapter of this build.
fn c_program(path: &str, folder: &Path) -> PathBuf {
    let (program, library) = (folder.join("program"), folder.join("libferroze.so.0"));
    std::os::unix::fs::symlink(Artifact::Adapter.path().unwrap(), &library).unwrap();
    let mut cc = Command::new("cc");
    cc.args(STRICT)
        .args(["-std=c99", "-pthread", "-Wl,-rpath,$ORIGIN", "-I"]);
    succeed(
        cc.args([source("include"), source(path), library])
            .arg("-o")
            .arg(&program),
    );
    program
}
