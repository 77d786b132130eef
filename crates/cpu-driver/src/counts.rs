//! Counts of objects and work, which tests read through `ferroze_cpu_count`.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

pub struct Counter(AtomicI64);

impl Counter {
    pub const fn new() -> Self {
        Self(AtomicI64::new(0))
    }

    pub fn add(&self, amount: i64) {
        self.0.fetch_add(amount, Relaxed);
    }
}

/// The objects of one kind, as the client sees them: unfinished work may keep one for longer.
pub struct Population {
    pub kind: &'static str,
    created: Counter,
    live: Counter,
}

impl Population {
    pub fn note_created(&self) {
        self.created.add(1);
        self.live.add(1);
    }

    pub fn note_destroyed(&self) {
        self.live.add(-1);
    }
}

macro_rules! counts {
    (populations { $($population:ident $kind:literal,)* } counters { $($counter:ident $name:literal,)* }) => {
        $(pub static $population: Population =
            Population { kind: $kind, created: Counter::new(), live: Counter::new() };)*
        $(pub static $counter: Counter = Counter::new();)*

        /// What the client has not destroyed, as in "2 event".
        pub fn leaks() -> Vec<String> {
            let all = [$(&$population),*].map(|all| (all.live.0.load(Relaxed), all.kind));
            let leaked = all.iter().filter(|(live, kind)| *live > 0 && !["driver", "device", "sensor"].contains(kind));
            leaked.map(|(live, kind)| format!("{live} {kind}")).collect()
        }

        pub fn read(name: &str) -> Option<i64> {
            let counter = match name {
                $(concat!("created.", $kind) => &$population.created,)*
                $(concat!("live.", $kind) => &$population.live,)*
                $($name => &$counter,)*
                _ => crate::strict::breaches(name.strip_prefix("violations.")?)?,
            };
            Some(counter.0.load(Relaxed))
        }
    };
}

counts! {
    populations {
        DRIVERS "driver",
        DEVICES "device",
        SENSORS "sensor",
        CONTEXTS "context",
        QUEUES "queue",
        FENCES "fence",
        LISTS "list",
        GRAPHS "graph",
        EXECUTABLE_GRAPHS "executable_graph",
        EVENT_POOLS "event_pool",
        EVENTS "event",
        MODULES "module",
        BUILD_LOGS "build_log",
        KERNELS "kernel",
        IMAGES "image",
        SAMPLERS "sampler",
        SEMAPHORES "semaphore",
        ALLOCATIONS "allocation",
        RESERVATIONS "reservation",
        PHYSICAL_MEMORIES "physical_memory",
    }
    counters {
        APPENDED_IMMEDIATE "appended.immediate",
        APPENDED_REGULAR "appended.regular",
        APPENDED_CAPTURED "appended.captured",
        SUBMITTED_GRAPHS "submitted.graphs",
        SUBMITTED_LISTS "submitted.lists",
        EXECUTED_KERNELS "executed.kernels",
        EXECUTED_HOST_FUNCTIONS "executed.host_functions",
        COMPILED_MODULES "compiled.modules",
        UPDATED_ARGUMENTS "updated.arguments",
        FALLIBLE_CALLS "fallible.calls",
        INJECTED_FAULTS "injected.faults",
        HOST_BYTES "bytes.host",
        DEVICE_BYTES "bytes.device",
        SHARED_BYTES "bytes.shared",
        RESIDENT_BYTES "bytes.resident",
        PEER_RESIDENT_BYTES "bytes.resident_on_peer",
        MIGRATED_ALLOCATIONS "migrated.allocations",
        SPRUNG_TRAPS "sprung.traps",
        VIOLATIONS "violations",
    }
}

/// An amount that is part of a counter until this is dropped.
pub struct Share(&'static Counter, i64);

impl Share {
    pub fn new(counter: &'static Counter, amount: usize) -> Self {
        counter.add(amount as i64);
        Self(counter, amount as i64)
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.0.add(-self.1);
    }
}
