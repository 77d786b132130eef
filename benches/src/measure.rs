//! Timing one row. Contenders take short turns, so that the machine's noise falls on all alike.

use std::time::Duration;

use anyhow::Result;

use crate::contender::Contender;
use crate::cores;
use crate::options::Options;
use crate::process::WorkerProcess;
use crate::rows::Row;

/// Nanoseconds per operation, one figure for each round.
pub type Samples = Vec<f64>;

/// Each row gets new processes, so that no row inherits another's pools or allocations.
///
/// A contender that fails has an error of its own, and the others go on.
pub fn measure(row: &Row, options: &Options) -> Result<Vec<(Contender, Result<Samples>)>> {
    let turn = Duration::from_millis(options.turn_ms);
    let mut runners = Vec::new();
    for &contender in options
        .contenders
        .iter()
        .filter(|contender| contender.runs(row))
    {
        let process = WorkerProcess::start(contender.worker_command(row, options)?)?;
        runners.push((
            contender,
            Runner::calibrate(
                process,
                if row.work.is_delay() {
                    Duration::ZERO
                } else {
                    turn
                },
            ),
        ));
    }
    for round in 0..options.rounds.get() {
        for place in 0..runners.len() {
            // Who goes first rotates.
            let index = (round + place) % runners.len();
            let (_, state) = &mut runners[index];
            if let Ok(runner) = state
                && let Err(error) = runner.take_turn(row, options.cpu_time)
            {
                *state = Err(error);
            }
        }
    }
    let finish =
        |(contender, state): (_, Result<Runner>)| (contender, state.and_then(Runner::finish));
    Ok(runners.into_iter().map(finish).collect())
}

struct Runner {
    process: WorkerProcess,
    steps_per_turn: u64,
    samples: Samples,
}

impl Runner {
    fn calibrate(mut process: WorkerProcess, turn: Duration) -> Result<Self> {
        let steps_per_turn = process.turn(|process| {
            // The first answer comes once the driver, and so the mock, has started.
            process.time(0)?;
            cores::separate_mock(process.id())?;
            steps_in(turn, |steps| process.time(steps))
        })?;
        Ok(Self {
            process,
            steps_per_turn,
            samples: Samples::new(),
        })
    }

    fn take_turn(&mut self, row: &Row, cpu_time: bool) -> Result<()> {
        let steps = self.steps_per_turn;
        let time = self.process.turn(|process| {
            // A stopped process wakes with cold caches, and the driver may have parked its ring.
            process.time(steps.div_ceil(4))?;
            let before = cores::host_cpu_time(process.id())?;
            let passed = process.time(steps)?;
            Ok(if cpu_time {
                cores::host_cpu_time(process.id())? - before
            } else {
                passed
            })
        })?;
        self.samples
            .push(time.as_nanos() as f64 / (steps * row.work.operations()) as f64);
        Ok(())
    }

    fn finish(self) -> Result<Samples> {
        self.process.finish()?;
        Ok(self.samples)
    }
}

/// Warms a worker up, and finds how many steps fill a turn.
fn steps_in(turn: Duration, mut time: impl FnMut(u64) -> Result<Duration>) -> Result<u64> {
    let mut steps = 1;
    loop {
        // The best of several, since one stall would leave every turn too short.
        let best = time(steps)?.min(time(steps)?).min(time(steps)?);
        if best >= turn / 2 {
            return Ok(((steps as f64 * turn.div_duration_f64(best)) as u64).max(1));
        }
        steps *= 2;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURN: Duration = Duration::from_millis(10);

    #[test]
    fn a_slow_first_step_does_not_shorten_turns() {
        let mut compile_time = Some(Duration::from_secs(1));
        let time = |steps| {
            Ok(compile_time
                .take()
                .unwrap_or(Duration::from_micros(steps * 3)))
        };
        assert_eq!(steps_in(TURN, time).unwrap(), 3333);
    }

    #[test]
    fn a_turn_has_at_least_one_step() {
        assert_eq!(steps_in(TURN, |_| Ok(TURN * 3)).unwrap(), 1);
    }
}
