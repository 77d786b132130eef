//! The one background thread. It starts with the first chore, and sleeps without a timer while it has none.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Weak};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

/// Work that must happen even if the application makes no further call.
pub trait Chore: Send + Sync {
    /// Does a short step that never waits for the device. Returns the delay until the next, if any.
    fn run(&self) -> Option<Duration>;
}

static SCHEDULE: Mutex<Vec<(Instant, Weak<dyn Chore>)>> = Mutex::new(Vec::new());
static CHANGED: Condvar = Condvar::new();
/// Held while a chore runs.
static TURN: Mutex<()> = Mutex::new(());
static STOPPED: AtomicBool = AtomicBool::new(false);
static STARTED: LazyLock<bool> = LazyLock::new(|| {
    let spawned = crate::os::with_signals_blocked(|| {
        std::thread::Builder::new()
            .name("ferroze".into())
            .spawn(work)
    });
    spawned
        .inspect_err(|error| log::warn!("no background thread, so no batching: {error}"))
        .is_ok()
});

/// Whether a scheduled chore will run. Starts the thread on first use.
pub fn is_available() -> bool {
    !STOPPED.load(Ordering::Relaxed) && *STARTED
}

pub fn schedule(chore: Weak<dyn Chore>, delay: Duration) {
    if is_available() {
        SCHEDULE.lock().push((Instant::now() + delay, chore));
        CHANGED.notify_one();
    }
}

/// Returns once the running chore, if any, has let go of its objects.
pub fn wait_for_turn() {
    drop(TURN.lock());
}

/// Keeps the thread out of the driver from now on.
pub fn stop() {
    STOPPED.store(true, Ordering::Relaxed);
    wait_for_turn();
}

fn work() {
    loop {
        let chore = next_due();
        let turn = TURN.lock();
        if STOPPED.load(Ordering::Relaxed) {
            return;
        }
        let again = catch_unwind(AssertUnwindSafe(|| chore.upgrade()?.run()));
        drop(turn);
        if let Ok(Some(delay)) = again {
            SCHEDULE.lock().push((Instant::now() + delay, chore));
        }
    }
}

fn next_due() -> Weak<dyn Chore> {
    let mut schedule = SCHEDULE.lock();
    loop {
        match schedule.iter().map(|(due, _)| *due).zip(0..).min() {
            Some((due, index)) if due <= Instant::now() => return schedule.swap_remove(index).1,
            Some((due, _)) => drop(CHANGED.wait_until(&mut schedule, due)),
            None => CHANGED.wait(&mut schedule),
        }
    }
}
