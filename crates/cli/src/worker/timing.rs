//! The rows of `ferroze bench`. The worker prints a name, a tab and a figure for each.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::session::{Array, Queue, Session};
use super::ur::Ur;

const WARM_UP: Duration = Duration::from_millis(20);
const TURN: Duration = Duration::from_millis(80);

pub struct Row {
    pub name: &'static str,
    /// How many operations come before each wait.
    operations: u32,
    /// Gets a number that never repeats.
    operation: fn(&Session, Queue, &Array, u32) -> Result<()>,
}

#[rustfmt::skip]
pub const ROWS: [Row; 6] = [
    Row { name: "one launch and a wait", operations: 1, operation: launch_with_event },
    Row { name: "10 launches with events", operations: 10, operation: launch_with_event },
    Row { name: "2,000 launches with events", operations: 2000, operation: launch_with_event },
    Row { name: "2,000 launches without events", operations: 2000, operation: launch },
    Row { name: "the same 50 launches, 40 times", operations: 2000, operation: launch_repeated },
    Row { name: "allocate and free 1 KB", operations: 1000, operation: allocate },
];

fn launch(session: &Session, queue: Queue, array: &Array, number: u32) -> Result<()> {
    session.launch(queue, array, number)
}

fn launch_with_event(session: &Session, queue: Queue, array: &Array, number: u32) -> Result<()> {
    session
        .launch_with_event(queue, array, number, None)
        .map(drop)
}

fn launch_repeated(session: &Session, queue: Queue, array: &Array, number: u32) -> Result<()> {
    session.launch(queue, array, number % 50)
}

fn allocate(session: &Session, _: Queue, _: &Array, _: u32) -> Result<()> {
    session.array(false).map(drop)
}

pub fn run(ur: &Ur) -> Result<ExitCode> {
    let devices = ur.devices()?;
    let device = devices
        .first()
        .context("the adapter offers no Level Zero device; see `ferroze doctor`")?;
    println!("device\t{}, driver {}", device.name, device.driver_version);
    println!("version\t{}", device.adapter_version);
    let session = Session::new(ur, device)?;
    for row in &ROWS {
        let (queue, array) = (session.queue(0)?, session.array(false)?);
        let mut number = 0;
        let mut time = |least| -> Result<f64> {
            let (first, start) = (number, Instant::now());
            while number == first || start.elapsed() < least {
                (number..number + row.operations)
                    .try_for_each(|number| (row.operation)(&session, queue, &array, number))?;
                session.finish(queue)?;
                number += row.operations;
            }
            Ok(start.elapsed().as_nanos() as f64 / f64::from(number - first))
        };
        time(WARM_UP)?;
        println!("{}\t{}", row.name, time(TURN)?);
    }
    Ok(ExitCode::SUCCESS)
}
