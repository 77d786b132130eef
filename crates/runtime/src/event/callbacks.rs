//! Runs the application's code when a command ends, on a thread for each queue that has any waiting.
//!
//! The code may block, so the background thread cannot run it. No lock is held while it runs.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::{Event, Origin, Signal};
use crate::queue::Timeline;
use crate::{Error, Result, os};

/// How soon a callback is noticed that was added for an earlier command than the one being waited on.
const RECHECK: Duration = Duration::from_millis(10);

/// Gets the command's failure, if it failed.
pub type Callback = Box<dyn FnOnce(Result<()>) + Send>;

#[derive(Default)]
pub struct Callbacks(Mutex<Waiting>);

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
        match &self.0 {
            Origin::Command(command) => {
                // While this event is held, the command gets a driver event, which must then stay.
                let signal = command.timeline.signal_for(command.sequence).ok().flatten();
                add(&command.timeline, command.sequence, signal, callback)
            }
            Origin::Imported(event) => {
                let event = Self(Origin::Imported(event.clone()));
                spawn(move || callback(event.wait()))
            }
            Origin::Reusable(reusable) => match reusable.latest() {
                Some(latest) => latest.on_end(callback),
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
    callback: Callback,
) -> Result<()> {
    let mut waiting = timeline.callbacks.0.lock();
    if !waiting.has_thread {
        let timeline = timeline.clone();
        spawn(move || serve(&timeline))?;
        waiting.has_thread = true;
    }
    waiting.arrivals += 1;
    let key = (sequence, waiting.arrivals);
    waiting.callbacks.insert(key, (signal, callback));
    Ok(())
}

fn serve(timeline: &Timeline) {
    loop {
        let mut waiting = timeline.callbacks.0.lock();
        let Some((&key, (signal, _))) = waiting.callbacks.first_key_value() else {
            waiting.has_thread = false;
            return;
        };
        let signal = signal.clone().filter(|_| timeline.completed() < key.0);
        drop(waiting);
        let ended = match signal {
            Some(signal) => timeline.is_signalled_within(&signal, RECHECK),
            None => timeline.ends_within(key.0, RECHECK),
        };
        // A wait that fails is tried again: the command may still be running.
        if ended == Ok(true) {
            let due = timeline.callbacks.0.lock().callbacks.remove(&key);
            due.into_iter()
                .for_each(|(_, callback)| callback(timeline.outcome(key.0)));
        }
    }
}
