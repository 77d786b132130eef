//! Short runs with checked results, one for each way in which the adapter submits work.

use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use ferroze_ur_client::sys::*;

use super::session::{Array, ITEMS, Queue, Session};
use super::ur::Ur;
use super::{ADVICE, kernel};
use crate::doctor::Report;

type Case = (&'static str, fn(&mut Trial) -> Result<()>);

const CASES: [Case; 6] = [
    ("one launch", |trial| trial.launches([7])),
    ("a burst of 2,000 launches", |trial| trial.launches(0..2000)),
    ("the same 50 launches, 20 times", repeated),
    ("two queues that wait for each other", two_queues),
    ("shared memory", shared_memory),
    ("profiling", profiling),
];

pub fn run(ur: &Ur) -> Result<ExitCode> {
    let mut report = Report::default();
    let devices = ur.devices()?;
    if devices.is_empty() {
        report.problem(
            "device",
            "the driver offers none; try again with FERROZE_LOG=info for the cause",
        );
    }
    for device in &devices {
        report.ok(
            "device",
            format_args!("{}, driver {}", device.name, device.driver_version),
        );
        let session = Session::new(ur, device)?;
        for (name, case) in CASES {
            let outcome = Trial::new(&session)
                .and_then(|mut trial| case(&mut trial).and_then(|()| trial.check()));
            match outcome {
                Ok(()) => report.ok("self-test", name),
                Err(error) => {
                    report.problem("self-test", format_args!("{name}: {error:#}; {ADVICE}"))
                }
            }
        }
    }
    Ok(report.status())
}

/// An array on the device, and what it should hold.
struct Trial<'a> {
    session: &'a Session<'a>,
    queue: Queue,
    array: Array<'a>,
    expected: [u32; ITEMS],
}

impl<'a> Trial<'a> {
    fn new(session: &'a Session) -> Result<Self> {
        let (queue, array) = (session.queue(0)?, session.array(false)?);
        session.fill(queue, &array, 1)?;
        Ok(Self {
            session,
            queue,
            array,
            expected: [1; ITEMS],
        })
    }

    fn launches(&mut self, values: impl IntoIterator<Item = u32>) -> Result<()> {
        values.into_iter().try_for_each(|value| {
            kernel::apply(&mut self.expected, value);
            self.session.launch(self.queue, &self.array, value)
        })
    }

    fn check(&self) -> Result<()> {
        compare(&self.session.read(self.queue, &self.array)?, &self.expected)
    }
}

fn compare(found: &[u32; ITEMS], expected: &[u32; ITEMS]) -> Result<()> {
    match (0..ITEMS).find(|&index| found[index] != expected[index]) {
        Some(index) => bail!("item {index} is {}, not {}", found[index], expected[index]),
        None => Ok(()),
    }
}

fn repeated(trial: &mut Trial) -> Result<()> {
    (0..20).try_for_each(|_| {
        trial
            .launches(0..50)
            .and_then(|()| trial.session.finish(trial.queue))
    })
}

fn two_queues(trial: &mut Trial) -> Result<()> {
    let session = trial.session;
    let queues = [
        trial.queue,
        session.queue(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)?,
    ];
    let mut last = None;
    for value in 0..200 {
        let queue = queues[value as usize / 10 % 2];
        last = Some(session.launch_with_event(queue, &trial.array, value, last.as_ref())?);
        kernel::apply(&mut trial.expected, value);
    }
    last.map_or(Ok(()), |last| last.wait())
}

fn shared_memory(trial: &mut Trial) -> Result<()> {
    trial.array = trial.session.array(true)?;
    for round in 0..5 {
        trial.expected = [round; ITEMS];
        // SAFETY: the array is shared, and the queue is idle.
        unsafe { *trial.array.on_host() = trial.expected };
        trial.launches(0..20)?;
        trial.session.finish(trial.queue)?;
        // SAFETY: as above.
        compare(unsafe { trial.array.on_host() }, &trial.expected)?;
    }
    Ok(())
}

fn profiling(trial: &mut Trial) -> Result<()> {
    let queue = trial.session.queue(UR_QUEUE_FLAG_PROFILING_ENABLE)?;
    let mut events = Vec::new();
    for value in 0..50 {
        events.push(
            trial
                .session
                .launch_with_event(queue, &trial.array, value, None)?,
        );
        kernel::apply(&mut trial.expected, value);
    }
    trial.session.finish(queue)?;
    let mut earliest = 1;
    for event in events {
        let start = event.time(UR_PROFILING_INFO_COMMAND_START)?;
        let end = event.time(UR_PROFILING_INFO_COMMAND_END)?;
        ensure!(
            earliest <= start && start <= end,
            "a launch ran from {start} to {end} ns, after one that started at {earliest}"
        );
        earliest = start;
    }
    Ok(())
}
