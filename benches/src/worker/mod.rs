//! A worker: one contender on one row.
//!
//! Its standard input is a socket. For each line with a count of steps, it runs them and writes
//! back a line with the nanoseconds they took. It ends when the input does.

mod adapter;
pub mod driver;
mod level_zero;
mod memory;
mod workload;

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::contender::Contender;
use crate::options::WorkerOptions;

pub fn run(options: &WorkerOptions) -> Result<()> {
    let spirv = std::fs::read(&options.spirv).context("cannot read the kernels")?;
    match options.contender {
        Contender::Adapter(_) => adapter::run(options.row.work, &options.adapter, &spirv),
        Contender::Driver(lists) => driver::run(options.row.work, lists, &spirv),
    }
}

fn serve(mut step: impl FnMut() -> Result<()>) -> Result<()> {
    answer(|steps| {
        let start = Instant::now();
        (0..steps).try_for_each(|_| step())?;
        Ok(start.elapsed())
    })
}

fn answer(mut time: impl FnMut(u64) -> Result<Duration>) -> Result<()> {
    let mut socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    for line in io::stdin().lines() {
        socket.write_all(format!("{}\n", time(line?.parse()?)?.as_nanos()).as_bytes())?;
    }
    Ok(())
}
