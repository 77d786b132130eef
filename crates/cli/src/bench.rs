//! `ferroze bench`: the same calls through the user's runtime, on Ferroze and on Intel's adapter.

use std::io::{self, Write};
use std::process::{Command, ExitCode, Stdio};

use anyhow::{Context, Result, bail, ensure};

use crate::libraries::LOADER;
use crate::machine::{FORCE_LOAD, Machine, SEARCH_PATH};
use crate::plan::Plan;
use crate::worker::{self, Job, ROWS};
use crate::{Target, say};

const ROUNDS: usize = 5;

pub fn run(target: &Target) -> Result<ExitCode> {
    let machine = Machine::this(target.program.as_deref())?;
    let plan = Plan::new(&machine, target.driver.cpu)?;
    let runtime = machine.runtimes.first().context(
        "no SYCL runtime found, so there is no Intel adapter to compare with; see `ferroze doctor`",
    )?;
    if let Some(refusal) = runtime.refusal() {
        bail!(refusal);
    }
    ensure!(
        machine.find(&LOADER).is_some(),
        "Intel's adapter {}",
        LOADER.missing()
    );
    plan.notes.iter().for_each(|note| say(note));

    let mut ours = worker::command(Job::TimeFerroze, Some(runtime), &plan)?;
    ours.envs(plan.variables());
    let mut intels = worker::command(Job::TimeIntel, Some(runtime), &plan)?;
    intels
        .envs(plan.driver_variables.clone())
        .env_remove(FORCE_LOAD)
        .env_remove(SEARCH_PATH);
    let mut contenders = [ours, intels].map(Contender::new);
    for round in 0..ROUNDS {
        say(&format!("round {} of {ROUNDS}", round + 1));
        // Who goes first alternates, so that the machine's noise falls on both alike.
        for place in 0..2 {
            contenders[(round + place) % 2].take_turn()?;
        }
    }

    let [ours, intels] = &mut contenders;
    ensure!(
        ours.device == intels.device,
        "the adapters chose different devices: {} and {}",
        ours.device,
        intels.device
    );
    let mut output = io::stdout().lock();
    writeln!(
        output,
        "{}\nIntel's adapter is v{}.",
        ours.device, intels.version
    )?;
    writeln!(
        output,
        "\nNanoseconds an operation, the final wait included. Medians of {ROUNDS} rounds."
    )?;
    writeln!(
        output,
        "{:36} {:>9} {:>9} {:>9}",
        "", "Ferroze", "Intel", "speed-up"
    )?;
    for (index, row) in ROWS.iter().enumerate() {
        let (ours, intels) = (ours.median(index), intels.median(index));
        writeln!(
            output,
            "{:36} {ours:9.0} {intels:9.0} {:8.2}x",
            row.name,
            intels / ours
        )?;
    }
    if ours.device.contains("CPU emulation") {
        writeln!(
            output,
            "\nThis is mostly the CPU driver's own time. It says nothing of a GPU."
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

struct Contender {
    worker: Command,
    device: String,
    version: String,
    /// For each row, a figure a round.
    samples: [Vec<f64>; ROWS.len()],
}

impl Contender {
    fn new(worker: Command) -> Self {
        Self {
            worker,
            device: String::new(),
            version: String::new(),
            samples: Default::default(),
        }
    }

    fn take_turn(&mut self) -> Result<()> {
        let output = self.worker.stderr(Stdio::inherit()).output()?;
        ensure!(
            output.status.success(),
            "a timed run {}",
            worker::ending(output.status)
        );
        // A driver may print lines of its own.
        let text = String::from_utf8_lossy(&output.stdout);
        let answer = |name: &str| {
            text.lines()
                .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t'))
                .with_context(|| format!("a timed run gave no {name:?}"))
        };
        answer("device")?.clone_into(&mut self.device);
        answer("version")?.clone_into(&mut self.version);
        for (row, samples) in ROWS.iter().zip(&mut self.samples) {
            samples.push(answer(row.name)?.parse()?);
        }
        Ok(())
    }

    fn median(&mut self, row: usize) -> f64 {
        *self.samples[row]
            .select_nth_unstable_by(ROUNDS / 2, f64::total_cmp)
            .1
    }
}
