//! Events of both kinds, and their pools.
//!
//! An ordinary event is one [`Signal`] for life, which commands and the host set and clear. A
//! counter-based event is a name for the completion of the latest command submitted to signal it.
//! A wait takes the signal that the name stands for when the wait is submitted, so signalling the
//! event again does not disturb it.

use std::thread;
use std::time::Duration;

use level_zero_sys::*;
use parking_lot::Mutex;

use crate::driver::Context;
use crate::error::{Error, Result, error};
use crate::handle::{Ref, object};
use crate::scheduler::{SCHEDULER, Timeout};
use crate::shared_file::{Ticket, exhausted};
use crate::signal::{Signal, Times};
use crate::strict::{self, Rule};

pub struct EventPool {
    pub context: Ref<Context>,
    pub flags: ze_event_pool_flags_t,
    pub capacity: u32,
    pub counter_based: bool,
}
object!(EventPool, _ze_event_pool_handle_t, EVENT_POOLS, owned by context);

pub struct Event {
    pub context: Ref<Context>,
    pub pool: Option<Ref<EventPool>>,
    pub signal_scope: ze_event_scope_flags_t,
    pub wait_scope: ze_event_scope_flags_t,
    pub host_visible: bool,
    /// Zero for a pool's event.
    pub counter_flags: ze_event_counter_based_flags_t,
    pub state: EventState,
}
object!(Event, _ze_event_handle_t, EVENTS, owned by context);

impl Event {
    pub fn is_counter_based(&self) -> bool {
        matches!(self.state, EventState::CounterBased(_))
    }

    /// Whether, in a graph, it orders only the graph's own commands.
    pub fn is_graph_internal(&self) -> bool {
        self.is_counter_based()
            && self.counter_flags & ZE_EVENT_COUNTER_BASED_FLAG_GRAPH_EXTERNAL == 0
    }
}

pub enum EventState {
    Ordinary(Signal),
    CounterBased(Mutex<Counter>),
}

pub struct Counter {
    latest: Signal,
    /// A regular list that has not been submitted yet signals it, so to the host it is not ready.
    promised: bool,
    /// Signals that IPC handles name, which must last until those are opened.
    shared: Vec<Signal>,
}

impl EventState {
    /// A counter-based event starts out complete, as on Intel's driver.
    pub fn new(counter_based: bool) -> Self {
        if counter_based {
            Self::following(Signal::already_set())
        } else {
            Self::Ordinary(Signal::default())
        }
    }

    fn following(latest: Signal) -> Self {
        Self::CounterBased(Mutex::new(Counter {
            latest,
            promised: false,
            shared: Vec::new(),
        }))
    }

    /// Lets other processes wait for the command that signalled the event last.
    pub fn share(&self) -> Result<Ticket> {
        let Self::CounterBased(counter) = self else {
            return Err(error!(
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                "the event is not counter-based"
            ));
        };
        let Counter { latest, shared, .. } = &mut *counter.lock();
        if !latest.is_shared() {
            shared.push(latest.clone());
        }
        latest.share()
    }

    pub fn open(ticket: &Ticket) -> Result<Self> {
        let signal = Signal::open(ticket)?;
        let watched = signal.clone();
        // Another process cannot wake our sleepers.
        let watch = move || {
            while !watched.is_set() && !watched.is_abandoned() {
                thread::sleep(Duration::from_micros(200));
            }
            if watched.is_set() {
                SCHEDULER.set_from_host(&watched);
            }
        };
        thread::Builder::new().spawn(watch).map_err(exhausted)?;
        Ok(Self::following(signal))
    }

    /// What a wait that is submitted now waits for.
    pub fn capture(&self) -> Signal {
        match self {
            Self::Ordinary(signal) => signal.clone(),
            Self::CounterBased(counter) => counter.lock().latest.clone(),
        }
    }

    /// A command that signals the event has been recorded in a regular list.
    pub fn on_recorded(&self) {
        if let Self::CounterBased(counter) = self {
            counter.lock().promised = true;
        }
    }

    /// A command that signals the event has been submitted, and will set `done`.
    pub fn on_submitted(&self, done: &Signal) {
        if let Self::CounterBased(counter) = self {
            let mut counter = counter.lock();
            (counter.latest, counter.promised) = (done.clone(), false);
        }
    }

    /// A command that signals the event has finished.
    pub fn on_finished(&self, times: Times) {
        if let Self::Ordinary(signal) = self {
            signal.set(times);
        }
    }

    /// The signal that the host or a command may set and clear at will.
    pub fn settable(&self) -> Result<&Signal> {
        match self {
            Self::Ordinary(signal) => Ok(signal),
            Self::CounterBased(_) => {
                let reason = "a counter-based event cannot be reset, nor signalled by the host";
                if strict::is_on() {
                    Rule::CounterEvent.report(format_args!("{reason}"));
                }
                Err(error!(ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, "{reason}"))
            }
        }
    }

    /// When the signalling command ran.
    pub fn times(&self) -> Result<Times> {
        SCHEDULER.check_health()?;
        self.seen_by_host()
            .and_then(|signal| signal.times())
            .ok_or(Error::NOT_READY)
    }

    pub fn wait(&self, timeout: Timeout) -> Result {
        let mut awaited = None;
        SCHEDULER.wait_until(timeout, || {
            if awaited.is_none() {
                awaited = self.seen_by_host();
            }
            awaited.as_ref().is_some_and(Signal::is_set)
        })
    }

    fn seen_by_host(&self) -> Option<Signal> {
        match self {
            Self::Ordinary(signal) => Some(signal.clone()),
            Self::CounterBased(counter) => {
                let counter = counter.lock();
                (!counter.promised).then(|| counter.latest.clone())
            }
        }
    }
}
