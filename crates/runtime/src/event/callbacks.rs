//! Runs the application's code when a command ends, on a thread for each queue that has any waiting.
//!
//! The code may block, so the background thread cannot run it. No lock is held while it runs.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};

use super::{Event, Origin, Signal};
use crate::queue::Timeline;
use crate::{Error, Result, os};

/// How soon a callback is noticed that was added for an earlier command than the one being waited on.
const RECHECK: Duration = Duration::from_millis(10);

/// Gets the command's failure, if it failed.
pub type Callback = Box<dyn FnOnce(Result<()>) + Send>;

#[derive(Default)]
pub struct Callbacks([Mutex<Waiting>; 2]);

/// How a thread learns that a command has ended. Each way has a thread of its own.
#[derive(Clone, Copy)]
pub(crate) enum Watch {
    Waiting,
    /// For code that later commands wait for. On the A770 and Lunar Lake, Intel's driver ends a wait
    /// for an event with a cache flush behind all that the engine holds, whatever the timeout.
    Polling,
}

impl Callbacks {
    fn lock(&self, watch: Watch) -> MutexGuard<'_, Waiting> {
        self.0[watch as usize].lock()
    }
}

#[derive(Default)]
struct Waiting {
    /// By command, then in the order of arrival. The signal pins the command's driver event.
    callbacks: BTreeMap<(u64, u64), (Option<Signal>, Callback)>,
    arrivals: u64,
    has_thread: bool,
}

fn spawn(work: impl FnOnce() + Send + 'static) -> Result<()> {
    let spawned = os::with_signals_blocked(|| {
        std::thread::Builder::new()
            .name("ferroze-calls".into())
            .spawn(work)
    });
    spawned.map(drop).map_err(|_| Error::NoThread)
}

impl Event {
    /// Calls `callback` on another thread once the command has ended.
    pub fn on_end(&self, callback: Callback) -> Result<()> {
        self.watch(Watch::Waiting, callback)
    }

    pub(crate) fn watch(&self, watch: Watch, callback: Callback) -> Result<()> {
        match &self.0 {
            Origin::Command(command) => {
                // While this event is held, the command gets a driver event, which must then stay.
                let signal = command.timeline.signal_for(command.sequence).ok().flatten();
                add(&command.timeline, command.sequence, signal, watch, callback)
            }
            Origin::Imported(event) => {
                let event = Self(Origin::Imported(event.clone()));
                spawn(move || callback(event.wait()))
            }
            Origin::Reusable(reusable) => match reusable.latest() {
                Some(latest) => latest.watch(watch, callback),
                None => spawn(move || callback(Ok(()))),
            },
            Origin::Recorded(_) => Err(Error::RecordedEvent),
        }
    }
}

fn add(
    timeline: &Arc<Timeline>,
    sequence: u64,
    signal: Option<Signal>,
    watch: Watch,
    callback: Callback,
) -> Result<()> {
    let mut waiting = timeline.callbacks.lock(watch);
    if !waiting.has_thread {
        let timeline = timeline.clone();
        spawn(move || serve(&timeline, watch))?;
        waiting.has_thread = true;
    }
    waiting.arrivals += 1;
    let key = (sequence, waiting.arrivals);
    waiting.callbacks.insert(key, (signal, callback));
    Ok(())
}

fn serve(timeline: &Timeline, watch: Watch) {
    loop {
        let mut waiting = timeline.callbacks.lock(watch);
        let Some((&key, (signal, _))) = waiting.callbacks.first_key_value() else {
            waiting.has_thread = false;
            return;
        };
        let signal = signal.clone().filter(|_| timeline.completed() < key.0);
        drop(waiting);
        let ended = match (signal, watch) {
            (Some(signal), Watch::Waiting) => timeline.is_signalled_within(&signal, RECHECK),
            (Some(signal), Watch::Polling) => timeline.polls_as_signalled_within(&signal, RECHECK),
            (None, _) => timeline.ends_within(key.0, RECHECK),
        };
        // A wait that fails is tried again: the command may still be running.
        if ended == Ok(true) {
            let due = timeline.callbacks.lock(watch).callbacks.remove(&key);
            due.into_iter()
                .for_each(|(_, callback)| callback(timeline.outcome(key.0)));
        }
    }
}
