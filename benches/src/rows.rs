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
    Memory(Memory),
    /// One fill of device memory, and a wait.
    Fill {
        pattern_size: usize,
        count: usize,
    },
    /// Launches through the SYCL runtime on an in-order queue, and a wait.
    Sycl {
        launches: u32,
        events: bool,
        /// Launches repeat with this period. Otherwise no two have the same arguments.
        period: Option<u32>,
    },
    /// Additions of small arrays through dpnp, and a wait.
    Dpnp {
        additions: u32,
    },
}

#[derive(Clone, Copy)]
pub enum Memory {
    /// Of 100 live device blocks, a random one is replaced by one of a random size.
    Churn { least: usize, most: usize },
    /// Allocate, launch, wait and free, as dpnp does.
    Temporaries,
    /// The figure is how long after the last kernel a finish returns, with 10,000 frees behind it.
    PendingFrees,
}

impl Memory {
    pub fn operations(self) -> u64 {
        match self {
            Self::Churn { .. } => 1000,
            Self::Temporaries => 100,
            Self::PendingFrees => 1,
        }
    }
}

/// Commands on one queue, and a wait.
#[derive(Clone, Copy)]
pub struct Burst {
    pub commands: u32,
    pub events: Events,
    pub series: Series,
    pub variant: Variant,
}

/// How much of each launch has been seen before.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    /// Kernels and arrays take turns, and every value is new.
    NewArguments,
    /// Kernels take turns over arrays picked at random, and every value is new.
    RandomArrays,
    /// Kernels are picked at random too.
    Random,
    /// Whole launches repeat with this period.
    Repeated(u32),
    /// The same, but one launch in 20 gets a new value and a random array.
    NearlyRepeated(u32),
}

impl Series {
    pub fn period(self) -> Option<u32> {
        match self {
            Self::Repeated(period) | Self::NearlyRepeated(period) => Some(period),
            _ => None,
        }
    }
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
    /// After each `launches`, the host is busy for this long.
    HostWork {
        launches: u32,
        microseconds: u64,
    },
    /// The launches are a command buffer, which each step submits, and first builds if `rebuilt`.
    Graph {
        rebuilt: bool,
    },
    /// Each step gives this many of the buffer's launches a new value, and then submits it.
    UpdatedGraph {
        updates: usize,
    },
    /// Two threads share the commands, each with a queue of its own.
    TwoThreads,
    /// Up to this many launches, then silence. The figure is how late the last one starts.
    Silence,
}

impl Work {
    /// Whether the figure is a delay within a step. Each turn is then one step, so that the median is of steps.
    pub fn is_delay(self) -> bool {
        matches!(
            self,
            Self::Burst(Burst {
                variant: Variant::Silence,
                ..
            }) | Self::Memory(Memory::PendingFrees)
        )
    }

    /// What a step's time is divided by.
    pub fn operations(self) -> u64 {
        match self {
            _ if self.is_delay() => 1,
            Self::Dpnp { additions: count }
            | Self::Burst(Burst {
                commands: count, ..
            })
            | Self::Sycl {
                launches: count, ..
            } => count.into(),
            Self::Allocate { count, .. } => count as u64,
            Self::Memory(work) => work.operations(),
            Self::Fill { .. } => 1,
        }
    }
}

const LONG: u32 = 10_000;

const fn burst(commands: u32, events: Events, variant: Variant) -> Work {
    Work::Burst(Burst {
        commands,
        events,
        series: Series::NewArguments,
        variant,
    })
}

const fn host_work(commands: u32, launches: u32, microseconds: u64) -> Work {
    burst(
        commands,
        Events::Released,
        Variant::HostWork {
            launches,
            microseconds,
        },
    )
}

const fn sycl(launches: u32, events: bool, period: Option<u32>) -> Work {
    Work::Sycl {
        launches,
        events,
        period,
    }
}

const fn series(commands: u32, events: Events, series: Series) -> Work {
    Work::Burst(Burst {
        commands,
        events,
        series,
        variant: Variant::Plain,
    })
}

const fn row(name: &'static str, work: Work, about: &'static str) -> Row {
    Row { name, about, work }
}

#[rustfmt::skip]
pub static ROWS: &[Row] = {
    use Events::{Held, Released};
    use Series::*;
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
        row("random-arrays", series(LONG, Released, RandomArrays),
            "10,000 launches, each on two of 64 arrays at random, events released at once"),
        row("random", series(LONG, Released, Random),
            "The same, with kernels in random order too"),
        row("repeat", series(LONG, Events::None, Repeated(50)),
            "The same 50 launches 200 times, with no events"),
        row("repeat-wait", series(50, Events::None, Repeated(50)),
            "The same 50 launches before every wait, with no events"),
        row("repeat-1000", series(1000, Events::None, Repeated(1000)),
            "The same 1,000 launches before every wait, with no events"),
        row("nearly", series(LONG, Events::None, NearlyRepeated(50)),
            "As repeat, with one launch in 20 changing"),
        row("nearly-wait", series(50, Events::None, NearlyRepeated(50)),
            "As repeat-wait, with one launch in 20 changing"),
        row("nearly-1000", series(1000, Events::None, NearlyRepeated(1000)),
            "As repeat-1000, with one launch in 20 changing"),
        row("copies", burst(LONG, Released, Copies),
            "10,000 commands, every fourth a device copy of 256 bytes, events released at once"),
        row("profiling", burst(1000, Held(1000), Profiling),
            "1,000 launches on a profiling queue, then each one's start and end are read"),
        row("shared", burst(1000, Released, SharedMemory),
            "The host writes to shared memory, then 1,000 launches use it, events released at once"),
        row("two-threads", burst(LONG, Released, TwoThreads),
            "Two threads make 5,000 launches each on their own queues, with the same kernels"),
        row("host-work-1", host_work(100, 1, 5),
            "100 launches, each followed by 5 µs of host work"),
        row("host-work-5", host_work(50, 5, 50),
            "Ten times: 5 launches, then 50 µs of host work"),
        row("host-work-20", host_work(20, 20, 100),
            "20 launches, then 100 µs of host work"),
        row("graph-submit", burst(100, Events::None, Graph { rebuilt: false }),
            "One submission of a command buffer of 100 launches"),
        row("graph-build", burst(100, Events::None, Graph { rebuilt: true }),
            "Build a command buffer of 100 launches, submit it once and release it"),
        row("graph-update-few", burst(100, Events::None, UpdatedGraph { updates: 5 }),
            "Give 5 of a command buffer's 100 launches a new value, and submit it"),
        row("graph-update-all", burst(100, Events::None, UpdatedGraph { updates: 100 }),
            "Give each of a command buffer's 100 launches a new value, and submit it"),
        row("silence", burst(4000, Held(1), Silence),
            "1 to 4,000 launches, then no call: how long after its enqueue the last one starts"),
        row("allocate-300b", Work::Allocate { size: 300, count: 1000 },
            "Allocate 1,000 device blocks of 300 bytes, then free them"),
        row("allocate-200kb", Work::Allocate { size: 200_000, count: 1000 },
            "Allocate 1,000 device blocks of 200 KB, then free them"),
        row("allocate-6mb", Work::Allocate { size: 6_000_000, count: 100 },
            "Allocate 100 device blocks of 6 MB, then free them"),
        row("churn-small", Work::Memory(Memory::Churn { least: 200, most: 800 }),
            "Of 100 live device blocks, replace a random one by one of 200 to 800 bytes"),
        row("churn-large", Work::Memory(Memory::Churn { least: 128 << 10, most: 8 << 20 }),
            "Of 100 live device blocks, replace a random one by one of 128 KiB to 8 MiB"),
        row("temporaries", Work::Memory(Memory::Temporaries),
            "Allocate 200 KB, launch on it, wait for the event, and free it"),
        row("pending-frees", Work::Memory(Memory::PendingFrees),
            "10,000 launches and frees: how long after the last kernel the finish returns"),
        row("fill-12", Work::Fill { pattern_size: 12, count: 20_000 },
            "One fill of 20,000 elements of 12 bytes"),
        row("sycl-launch-wait", sycl(1, true, None),
            "SYCL: one parallel_for, and queue::wait"),
        row("sycl-events", sycl(LONG, true, None),
            "SYCL: 10,000 parallel_for calls, whose events are dropped"),
        row("sycl-no-events", sycl(LONG, false, None),
            "SYCL: 10,000 nd_launch calls, which make no events"),
        row("sycl-repeat", sycl(200, true, Some(200)),
            "SYCL: the same 200 parallel_for calls before every wait"),
        row("dpnp", Work::Dpnp { additions: 100 },
            "dpnp: 100 additions of 1,024 elements"),
    ]
};
