//! Gives the mock's thread a core of its own, as a GPU has its own silicon.
//!
//! Left alone, the scheduler may wake it on the core of the thread that waits for it. Both spin, so
//! every wait would then last a scheduler tick.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::process::Pid;
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};

const MOCK_THREAD: &str = "xe-mock";

/// Moves the mock's thread of a process to our last core, and its other threads to the rest.
pub fn separate_mock(process: u32) -> Result<()> {
    let (mock_core, other_cores) = split(sched_getaffinity(None)?);
    for entry in fs::read_dir(format!("/proc/{process}/task"))? {
        let entry = entry?;
        let id = entry.file_name().to_string_lossy().parse()?;
        let thread = Pid::from_raw(id).context("a thread has no number")?;
        // A thread that has ended since the listing needs no core.
        if let Ok(name) = fs::read_to_string(entry.path().join("comm")) {
            let cores = if name.trim() == MOCK_THREAD {
                &mock_core
            } else {
                &other_cores
            };
            match sched_setaffinity(Some(thread), cores) {
                Err(rustix::io::Errno::SRCH) => {}
                result => result?,
            }
        }
    }
    Ok(())
}

/// The processor time so far of all its threads but the mock's. Exact for a thread that is asleep.
pub fn host_cpu_time(process: u32) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for entry in fs::read_dir(format!("/proc/{process}/task"))? {
        let path = entry?.path();
        let read = |file| fs::read_to_string(path.join(file));
        if let (Ok(name), Ok(times)) = (read("comm"), read("schedstat"))
            && name.trim() != MOCK_THREAD
        {
            total += Duration::from_nanos(times.split(' ').next().unwrap_or_default().parse()?);
        }
    }
    Ok(total)
}

/// The last core and the others. A lone core is both.
fn split(mut cores: CpuSet) -> (CpuSet, CpuSet) {
    let mut last = CpuSet::new();
    if let Some(core) = (0..CpuSet::MAX_CPU).rfind(|&core| cores.is_set(core)) {
        last.set(core);
        if cores.count() > 1 {
            cores.unset(core);
        }
    }
    (last, cores)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(cores: &[usize]) -> CpuSet {
        let mut set = CpuSet::new();
        cores.iter().for_each(|&core| set.set(core));
        set
    }

    #[test]
    fn the_mock_shares_a_core_only_if_there_is_no_other() {
        assert_eq!(split(set(&[1, 2, 5])), (set(&[5]), set(&[1, 2])));
        assert_eq!(split(set(&[3])), (set(&[3]), set(&[3])));
    }
}
