//! Random programs, whose memory must end up as if their commands had run one by one.
//!
//! A program's seed fixes its calls. `FERROZE_DEV_PROGRAMS` programs run, from `FERROZE_DEV_SEED` on.

mod hazards;
mod thread;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;

use crate::support::*;
use thread::Thread;

/// Each group of programs gets a new process, and with it another kind of device.
const GROUP: u64 = 100;
/// A process spends much of its time in the hostile driver's delays.
const AT_ONCE: usize = 4;
const DRIVERS: &[&str] = &[
    "",
    "without=ZE_experimental_mutable_command_list",
    "profile=one-engine",
    "profile=old",
    "profile=integrated,profile=copy-engines",
    "without=counter-based-events,without=ZE_experimental_event_pool_counter_based",
];

#[test]
fn random_programs_agree_with_the_reference() {
    let first = setting("FERROZE_DEV_SEED").unwrap_or(0);
    let end = first + setting("FERROZE_DEV_PROGRAMS").unwrap_or(6 * GROUP);
    let (next, totals) = (
        AtomicU64::new(first / GROUP),
        [const { AtomicU64::new(0) }; 3],
    );
    let work = || {
        let groups = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        for group in groups.take_while(|group| group * GROUP < end) {
            let seeds = first.max(group * GROUP)..end.min((group + 1) * GROUP);
            let process = Process::new()
                .driver(DRIVERS[group as usize % DRIVERS.len()])
                .seed(Some(group));
            // Shared memory keeps an adapter from batching, so most groups have none.
            let printed = process.test(|rig| run_group(rig, seeds, group % 5 == 4));
            let stdout = printed.map(|printed| printed.stdout).unwrap_or_default();
            let counts = stdout
                .split_once("counts: ")
                .and_then(|(_, rest)| rest.lines().next());
            for (total, count) in totals.iter().zip(counts.unwrap_or("").split_whitespace()) {
                total.fetch_add(count.parse().unwrap(), Relaxed);
            }
        }
    };
    let test = std::thread::current();
    std::thread::scope(|scope| {
        for _ in 0..AT_ONCE {
            // A process learns its test from the name of the thread that starts it.
            let named = std::thread::Builder::new().name(test.name().unwrap().into());
            named.spawn_scoped(scope, work).unwrap();
        }
    });
    let [commands, batched, replayed] = totals.map(AtomicU64::into_inner);
    if commands > 0 && end - first >= 6 * GROUP {
        println!(
            "{} programs: {commands} commands, {batched} batched, {replayed} replayed",
            end - first
        );
        assert!(
            batched > commands / 10 && replayed > 0,
            "the programs miss what they are meant to test"
        );
    }
}

fn run_group(rig: &Rig, seeds: Range<u64>, shared_memory: bool) -> Result<()> {
    for seed in seeds {
        let _reminder = Reminder(seed);
        run_program(rig, Rng::with_seed(seed), shared_memory).unwrap();
    }
    if is_ferroze() {
        let [commands, batched, replayed] = ["commands", "commands_batched", "commands_replayed"]
            .map(|name| rig.statistics()[name]);

        println!("counts: {commands} {batched} {replayed}");
    }
    Ok(())
}

/// Threads share queues and kernels, and each has memory of its own, so any interleaving has one result.
fn run_program(rig: &Rig, mut random: Rng, shared_memory: bool) -> Result<()> {
    let queues: Vec<_> = (0..random.usize(1..=3))
        .map(|_| hazards::Lane::new(rig, &mut random))
        .collect::<Result<_>>()?;
    let kernels = [rig.program.kernel(c"blend")?, rig.program.kernel(c"stir")?];
    let count = if random.u8(..8) == 0 {
        random.usize(2..=3)
    } else {
        1
    };
    let mut threads: Vec<_> = (0..count)
        .map(|_| {
            Thread::new(
                rig,
                random.fork(),
                queues.clone(),
                kernels.clone(),
                shared_memory,
            )
        })
        .collect();
    drop((queues, kernels));

    let (first, others) = threads.split_first_mut().unwrap();
    std::thread::scope(|scope| {
        for other in others {
            scope.spawn(|| other.run().unwrap());
        }
        first.run()
    })?;
    random.shuffle(&mut threads);
    threads.into_iter().try_for_each(Thread::end)
}

struct Reminder(u64);

impl Drop for Reminder {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "run this program alone with FERROZE_DEV_SEED={} FERROZE_DEV_PROGRAMS=1",
                self.0
            );
        }
    }
}
