//! A worker process, as the coordinator sees it.

use std::io::{self, BufRead, BufReader, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process, set_parent_process_death_signal};

/// A worker that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct WorkerProcess {
    child: Child,
    socket: BufReader<UnixStream>,
}

impl WorkerProcess {
    pub fn start(mut command: Command) -> Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(PATIENCE))?;
        command.stdin(OwnedFd::from(theirs)).stdout(io::stderr());
        // A stopped worker would otherwise outlive a killed coordinator.
        let end_with_parent = || Ok(set_parent_process_death_signal(Some(Signal::KILL))?);
        // SAFETY: the closure makes one system call, and allocates nothing.
        unsafe { command.pre_exec(end_with_parent) };
        let child = command.spawn().context("cannot start the worker")?;
        Ok(Self {
            child,
            socket: BufReader::new(ours),
        })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Lets the process run during `work` only. Between turns it is stopped, so that none of its
    /// threads, the mock's above all, takes a core from the worker being timed.
    pub fn turn<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.signal(Signal::CONT)?;
        let result = work(self)?;
        self.signal(Signal::STOP)?;
        Ok(result)
    }

    /// How long the worker takes for this many steps, by its own clock.
    pub fn time(&mut self, steps: u64) -> Result<Duration> {
        // If the worker has gone, the read reports how.
        _ = self
            .socket
            .get_mut()
            .write_all(format!("{steps}\n").as_bytes());
        match self.read_line()? {
            Some(line) => Ok(Duration::from_nanos(line.trim().parse()?)),
            None => bail!("the worker ended early, with {}", self.child.wait()?),
        }
    }

    /// Lets the worker release everything and end, and checks that it did so cleanly.
    pub fn finish(mut self) -> Result<()> {
        self.signal(Signal::CONT)?;
        self.socket.get_ref().shutdown(Shutdown::Write)?;
        while self.read_line()?.is_some() {}
        let status = self.child.wait()?;
        ensure!(status.success(), "the worker ended with {status}");
        Ok(())
    }

    /// `None` once the worker has ended.
    fn read_line(&mut self) -> Result<Option<String>> {
        let mut line = String::new();
        match self
            .socket
            .read_line(&mut line)
            .map_err(|error| error.kind())
        {
            Ok(0) | Err(io::ErrorKind::ConnectionReset) => Ok(None),
            Ok(_) => Ok(Some(line)),
            Err(io::ErrorKind::WouldBlock) => bail!("the worker was silent for {PATIENCE:?}"),
            Err(kind) => bail!("cannot read from the worker: {kind}"),
        }
    }

    fn signal(&mut self, signal: Signal) -> Result<()> {
        // Once the child is reaped, its number may be another process's.
        if self.child.try_wait()?.is_none() {
            kill_process(Pid::from_child(&self.child), signal)?;
        }
        Ok(())
    }
}

impl Drop for WorkerProcess {
    fn drop(&mut self) {
        // Neither call does anything to a worker that has finished.
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shell(script: &str) -> WorkerProcess {
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        WorkerProcess::start(command).unwrap()
    }

    #[test]
    fn a_worker_answers_in_every_turn() {
        let mut worker = shell("while read steps; do echo $((steps * 7)) >&0; done");
        for steps in [1, 3] {
            let time = worker.turn(|worker| worker.time(steps)).unwrap();
            assert_eq!(time, Duration::from_nanos(7 * steps));
        }
        worker.finish().unwrap();
    }

    #[test]
    fn a_failure_is_reported_whenever_it_happens() {
        let early = shell("exit 3").time(1).unwrap_err();
        assert!(early.to_string().contains("exit status: 3"));
        let late = shell("read steps; exit 4").finish().unwrap_err();
        assert!(late.to_string().contains("exit status: 4"));
    }
}
