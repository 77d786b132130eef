//! The one background thread. It starts with the first chore, and sleeps without a timer while it has none.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::os::{self, Timer};

/// Work that must happen even if the application makes no further call.
pub trait Chore: Send + Sync {
    /// Does a short step that never waits for the device. Returns the delay until the next, if any.
    fn run(&self) -> Option<Duration>;
}

struct Schedule {
    chores: Vec<(Instant, Weak<dyn Chore>)>,
    /// Which of the two timers is set, and for when.
    timer: usize,
    due: Option<Instant>,
}

static SCHEDULE: Mutex<Schedule> = Mutex::new(Schedule {
    chores: Vec::new(),
    timer: 0,
    due: None,
});
/// Held while a chore runs.
static TURN: Mutex<()> = Mutex::new(());
static STOPPED: AtomicBool = AtomicBool::new(false);
/// Moving one timer makes the kernel program the hardware twice. Setting a second and then stopping
/// the first does so once.
static TIMERS: LazyLock<Option<[Timer; 2]>> = LazyLock::new(|| {
    start()
        .inspect_err(|error| log::warn!("no background thread, so no batching: {error}"))
        .ok()
});

fn start() -> std::io::Result<[Timer; 2]> {
    let timers = [Timer::new()?, Timer::new()?];
    os::with_signals_blocked(|| {
        std::thread::Builder::new()
            .name("ferroze".into())
            .spawn(work)
    })?;
    Ok(timers)
}

/// Whether a scheduled chore will run. Starts the thread on first use.
pub fn is_available() -> bool {
    !STOPPED.load(Ordering::Relaxed) && TIMERS.is_some()
}

/// Runs `chore` after `delay`, instead of when it was due.
pub fn schedule(chore: Weak<dyn Chore>, delay: Duration) {
    if is_available() {
        let mut schedule = SCHEDULE.lock();
        schedule.put(chore, Instant::now() + delay, |_, new| new);
        schedule.set_timer();
    }
}

impl Schedule {
    /// `choose` settles between the time that the chore already has, and `due`.
    fn put(
        &mut self,
        chore: Weak<dyn Chore>,
        due: Instant,
        choose: fn(Instant, Instant) -> Instant,
    ) {
        match self
            .chores
            .iter_mut()
            .find(|(_, known)| known.ptr_eq(&chore))
        {
            Some((old, _)) => *old = choose(*old, due),
            None => self.chores.push((due, chore)),
        }
    }

    fn set_timer(&mut self) {
        let due = self.chores.iter().map(|(due, _)| *due).min();
        if let Some(timers) = TIMERS.as_ref().filter(|_| due != self.due) {
            timers[1 - self.timer]
                .set(due.map(|due| due.saturating_duration_since(Instant::now())));
            timers[self.timer].set(None);
            (self.timer, self.due) = (1 - self.timer, due);
        }
    }

    /// Takes out a chore that is due, or else sets the timer for the next.
    fn take_due(&mut self) -> Option<Weak<dyn Chore>> {
        let now = Instant::now();
        let index = self.chores.iter().position(|(due, _)| *due <= now);
        if index.is_none() {
            self.set_timer();
        }
        index.map(|index| self.chores.swap_remove(index).1)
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
    let Some(timers) = TIMERS.as_ref() else {
        return;
    };
    loop {
        let Some(chore) = SCHEDULE.lock().take_due() else {
            Timer::wait_for_either(timers);
            continue;
        };
        let turn = TURN.lock();
        if STOPPED.load(Ordering::Relaxed) {
            return;
        }
        let again = catch_unwind(AssertUnwindSafe(|| chore.upgrade()?.run()));
        drop(turn);
        if let Ok(Some(delay)) = again {
            SCHEDULE
                .lock()
                .put(chore, Instant::now() + delay, Instant::min);
        }
    }
}
