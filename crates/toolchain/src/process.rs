//! Running other programs.

use std::ffi::OsStr;
use std::io::{self, Read, Seek};
use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// A command for a build tool, which must not load the libraries of the release under test.
pub(crate) fn tool(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env_remove("LD_LIBRARY_PATH");
    command
}

/// Runs `command` with its output on standard error, and fails unless it succeeds.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.stdout(io::stderr()).status();
    let status = status.with_context(|| cannot_start(command))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// Runs `command` and returns its standard output, and fails unless it succeeds.
pub(crate) fn stdout(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let Output { status, stdout, .. } = output.with_context(|| cannot_start(command))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(String::from_utf8(stdout)?)
}

/// Like [`Command::output`], but a program that outlasts `limit` is killed and gives an error.
pub fn output_within(command: &mut Command, limit: Duration) -> Result<Output> {
    // Files, unlike pipes, never fill up while we wait.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(stdout.try_clone()?);
    command.stderr(stderr.try_clone()?);
    let mut child = command.spawn().with_context(|| cannot_start(command))?;

    let deadline = Instant::now() + limit;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(5));
    }
    let hung = child.try_wait()?.is_none();
    if hung {
        child.kill()?;
    }
    let status = child.wait()?;
    let (stdout, stderr) = (contents(stdout)?, contents(stderr)?);
    if hung {
        let printed = String::from_utf8_lossy(&[stdout, stderr].concat()).into_owned();
        bail!("{command:?} did not end within {limit:?}. It printed:\n{printed}");
    }
    Ok(Output {
        status,
        stdout,
        stderr,
    })
}

fn contents(mut file: std::fs::File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(script: &str, limit: Duration) -> Result<Output> {
        output_within(Command::new("sh").args(["-c", script]), limit)
    }

    #[test]
    fn output_and_status_are_kept() {
        let output = shell("echo out; echo err >&2; exit 3", Duration::from_secs(60)).unwrap();
        assert_eq!(output.status.code(), Some(3));
        assert_eq!(output.stdout, b"out\n");
        assert_eq!(output.stderr, b"err\n");
    }

    #[test]
    fn a_hung_program_is_an_error() {
        let error = shell("exec sleep 600", Duration::from_millis(20)).unwrap_err();
        assert!(error.to_string().contains("did not end within 20ms"));
    }
}
