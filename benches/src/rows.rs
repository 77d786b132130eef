//! What is timed. A row repeats one step, which ends with all its work complete.

pub struct Row {
    pub name: &'static str,
    pub about: &'static str,
    pub work: Work,
}

#[derive(Clone, Copy)]
pub enum Work {
    Burst(Burst),
    /// Allocates `count` blocks of device memory, then frees them all.
    Allocate {
        size: usize,
        count: usize,
    },
    /// One fill of device memory, and a wait.
    Fill {
        pattern_size: usize,
        count: usize,
    },
    /// Launches through the SYCL runtime on an in-order queue, and a wait.
    Sycl {
        launches: u32,
        events: bool,
    },
}

/// Commands on one queue, and a wait.
#[derive(Clone, Copy)]
pub struct Burst {
    pub commands: u32,
    pub events: Events,
    /// Launches repeat with this period. Otherwise no two have the same arguments.
    pub period: Option<u32>,
    pub variant: Variant,
}

/// What the application does with each command's event.
#[derive(Clone, Copy, PartialEq)]
pub enum Events {
    None,
    /// Releases it at once, as the SYCL runtime does with one that the program drops.
    Released,
    /// Holds this many of the latest, until after the wait.
    Held(u32),
}

/// How a burst differs from launches on an in-order queue, over device memory, and a finish.
#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    Plain,
    WaitOnEvent,
    OutOfOrder,
    /// Out of order, with each command waiting on the one before.
    Chain,
    Copies,
    Profiling,
    SharedMemory,
}

impl Work {
    /// What a step's time is divided by.
    pub fn operations(self) -> u64 {
        match self {
            Self::Burst(Burst {
                commands: count, ..
            })
            | Self::Sycl {
                launches: count, ..
            } => count.into(),
            Self::Allocate { count, .. } => count as u64,
            Self::Fill { .. } => 1,
        }
    }
}

const LONG: u32 = 10_000;

const fn burst(commands: u32, events: Events, variant: Variant) -> Work {
    Work::Burst(Burst {
        commands,
        events,
        period: None,
        variant,
    })
}

const fn repeated(commands: u32) -> Work {
    Work::Burst(Burst {
        commands,
        events: Events::None,
        period: Some(50),
        variant: Variant::Plain,
    })
}

const fn row(name: &'static str, work: Work, about: &'static str) -> Row {
    Row { name, about, work }
}

#[rustfmt::skip]
pub static ROWS: &[Row] = {
    use Events::{Held, Released};
    use Variant::*;
    &[
        row("launch-wait", burst(1, Released, Plain),
            "One launch, whose event is released at once, and a queue finish"),
        row("launch-event-wait", burst(1, Held(1), WaitOnEvent),
            "One launch, and a wait on its event"),
        row("burst-10", burst(10, Released, Plain),
            "10 launches, events released at once"),
        row("long-no-events", burst(LONG, Events::None, Plain),
            "10,000 launches with no events"),
        row("long-events", burst(LONG, Released, Plain),
            "10,000 launches, events released at once"),
        row("long-hold-64", burst(LONG, Held(64), Plain),
            "10,000 launches, the latest 64 events held"),
        row("long-hold-all", burst(LONG, Held(LONG), Plain),
            "10,000 launches, all events held until after the wait"),
        row("out-of-order", burst(LONG, Released, OutOfOrder),
            "10,000 launches on an out-of-order queue, events released at once"),
        row("chain", burst(LONG, Held(1), Chain),
            "10,000 launches on an out-of-order queue, each waiting on the last"),
        row("repeat", repeated(LONG),
            "The same 50 launches 200 times, with no events"),
        row("repeat-wait", repeated(50),
            "The same 50 launches before every wait, with no events"),
        row("copies", burst(LONG, Released, Copies),
            "10,000 commands, every fourth a device copy of 256 bytes, events released at once"),
        row("profiling", burst(1000, Held(1000), Profiling),
            "1,000 launches on a profiling queue, then each one's start and end are read"),
        row("shared", burst(1000, Released, SharedMemory),
            "The host writes to shared memory, then 1,000 launches use it, events released at once"),
        row("allocate-300b", Work::Allocate { size: 300, count: 1000 },
            "Allocate 1,000 device blocks of 300 bytes, then free them"),
        row("allocate-200kb", Work::Allocate { size: 200_000, count: 1000 },
            "Allocate 1,000 device blocks of 200 KB, then free them"),
        row("allocate-6mb", Work::Allocate { size: 6_000_000, count: 100 },
            "Allocate 100 device blocks of 6 MB, then free them"),
        row("fill-12", Work::Fill { pattern_size: 12, count: 20_000 },
            "One fill of 20,000 elements of 12 bytes"),
        row("sycl-launch-wait", Work::Sycl { launches: 1, events: true },
            "SYCL: one parallel_for, and queue::wait"),
        row("sycl-events", Work::Sycl { launches: LONG, events: true },
            "SYCL: 10,000 parallel_for calls, whose events are dropped"),
        row("sycl-no-events", Work::Sycl { launches: LONG, events: false },
            "SYCL: 10,000 nd_launch calls, which make no events"),
    ]
};
