//! Decides what runs when.
//!
//! Each queue and immediate list is a stream, whose [`Lane`] runs one command at a time. Engine
//! threads take turns among the streams whose next command has all its waits satisfied. A blocked
//! stream occupies no engine, and an idle engine sleeps.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::chaos::Chaos;
use crate::clock;
use crate::command::{Command, Operation};
use crate::error::{Error, Result, error};
use crate::lane::{Lane, Task};
use crate::signal::{Signal, Times};
use crate::strict::{self, Rule};
use crate::{opencl, options};

/// How many streams can be running a command at once.
const MAX_ENGINES: usize = 8;

/// How long a strict driver lets an unlimited wait last with nothing to run. Until then, another
/// thread might be about to signal.
const STANDSTILL: Duration = Duration::from_secs(10);

pub static SCHEDULER: Scheduler = Scheduler::new();

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Own(u64),
    /// Shared by all the queues of a group.
    Engine {
        device: usize,
        group: u32,
    },
}

impl Stream {
    pub fn unique() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self::Own(NEXT.fetch_add(1, Relaxed))
    }
}

/// In nanoseconds. Zero polls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Timeout(pub u64);

impl Timeout {
    pub const POLL: Self = Self(0);
    pub const NEVER: Self = Self(u64::MAX);
}

struct State {
    /// The lane that has waited longest for an engine comes first.
    lanes: Vec<Lane>,
    engines: usize,
    busy_engines: usize,
    /// Threads for whose sake no task may start.
    stoppers: usize,
    /// Tasks finished and signals set by the host.
    steps: u64,
    chaos: Option<Chaos>,
}

impl State {
    fn lane(&self, stream: Stream) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.stream == stream)
    }

    fn chaos(&mut self) -> Option<&mut Chaos> {
        let seed = options::get().seed?;
        Some(self.chaos.get_or_insert_with(|| Chaos::new(seed)))
    }

    fn push(&mut self, stream: Stream, mut task: Task) {
        let delays = self
            .chaos()
            .map(|chaos| (chaos.start_delay(), chaos.command_delay()));
        let (start_delay, command_delay) = delays.unwrap_or_default();
        let index = self.lane(stream).unwrap_or_else(|| {
            let stall = || Task {
                delay: start_delay,
                ..Command::alone(Operation::Nothing).into()
            };
            let tasks = (!start_delay.is_zero()).then(stall).into_iter().collect();
            self.lanes.push(Lane {
                stream,
                tasks,
                running: None,
            });
            self.lanes.len() - 1
        });
        task.delay = command_delay;
        self.lanes[index].tasks.push_back(task);
    }

    /// The scheduling policy: the ready lane that has waited longest, or with a seed any ready task.
    fn pick(&mut self) -> Option<(Stream, Task)> {
        if self.stoppers > 0 {
            return None;
        }
        let lanes = self.lanes.iter().enumerate();
        let ready = lanes.flat_map(|(index, lane)| lane.ready().map(move |place| (index, place)));
        let (index, place) = match &mut self.chaos {
            Some(chaos) => chaos.choose(ready),
            None => { ready }.next(),
        }?;
        let lane = &mut self.lanes[index];
        let task = lane.tasks.remove(place)?;
        lane.running = Some(task.done.clone());
        self.busy_engines += 1;
        Some((lane.stream, task))
    }

    fn finish(&mut self, stream: Stream) {
        self.busy_engines -= 1;
        self.steps += 1;
        if let Some(lane) = self.lane(stream).map(|index| self.lanes.remove(index))
            && !lane.tasks.is_empty()
        {
            self.lanes.push(Lane {
                running: None,
                ..lane
            });
        }
    }

    fn all_drained(&self) -> Vec<Signal> {
        self.lanes.iter().flat_map(Lane::drained).collect()
    }

    /// Nothing is running, and nothing can run without the host's help.
    fn is_idle(&self) -> bool {
        self.busy_engines == 0 && !self.lanes.iter().any(Lane::is_ready)
    }
}

pub struct Scheduler {
    state: Mutex<State>,
    /// Idle engines sleep on this.
    work: Condvar,
    /// Host threads sleep on this. It is notified, with `state` locked, after any signal is set.
    progress: Condvar,
    /// Why the device is lost. From then on nothing runs, and every wait fails.
    loss: OnceLock<Error>,
}

impl Scheduler {
    const fn new() -> Self {
        Self {
            state: Mutex::new(State {
                lanes: Vec::new(),
                engines: 0,
                busy_engines: 0,
                stoppers: 0,
                steps: 0,
                chaos: None,
            }),
            work: Condvar::new(),
            progress: Condvar::new(),
            loss: OnceLock::new(),
        }
    }

    pub fn check_health(&self) -> Result {
        self.loss.get().cloned().map_or(Ok(()), Err)
    }

    /// Queues `tasks` as one step: no other thread's submission comes between them.
    pub fn submit(&'static self, stream: Stream, tasks: impl IntoIterator<Item = Task>) -> Result {
        self.check_health()?;
        let mut state = self.state.lock();
        for mut task in tasks {
            task.waits.extend(task.command.on_submitted(&task.done));
            state.push(task.fork.unwrap_or(stream), task);
        }
        self.rouse_engine(&mut state);
        Ok(())
    }

    /// Runs `operation` once all the work submitted so far has finished.
    pub fn submit_after_all(&'static self, operation: Operation) {
        let mut state = self.state.lock();
        let task = Task {
            waits: state.all_drained(),
            ..Command::alone(operation).into()
        };
        state.push(Stream::unique(), task);
        self.rouse_engine(&mut state);
    }

    /// Does `work` while no command runs, if the running ones end in time.
    pub fn while_stopped<T>(
        &'static self,
        timeout: Timeout,
        work: impl FnOnce() -> T,
    ) -> Result<T> {
        self.state.lock().stoppers += 1;
        let outcome = self
            .sleep_until(timeout, |state| state.busy_engines == 0)
            .map(|()| work());
        let mut state = self.state.lock();
        state.stoppers -= 1;
        self.rouse_engine(&mut state);
        outcome
    }

    pub fn set_from_host(&'static self, signal: &Signal) {
        let mut state = self.state.lock();
        signal.set(Times::now());
        state.steps += 1;
        self.progress.notify_all();
        self.rouse_engine(&mut state);
    }

    /// Waits for what `stream` holds now, whatever other threads add meanwhile.
    pub fn wait_for_stream(&self, stream: Stream, timeout: Timeout) -> Result {
        let state = self.state.lock();
        let lane = state.lane(stream).map(|index| &state.lanes[index]);
        let drained: Vec<_> = lane.into_iter().flat_map(Lane::drained).collect();
        drop(state);
        self.wait_until(timeout, || drained.iter().all(Signal::is_set))
    }

    /// Waits for what all streams hold now.
    pub fn wait_for_all(&self) -> Result {
        let drained = self.state.lock().all_drained();
        self.wait_until(Timeout::NEVER, || drained.iter().all(Signal::is_set))
    }

    /// Waits for a condition that only the setting of a signal can make true.
    pub fn wait_until(&self, timeout: Timeout, mut condition: impl FnMut() -> bool) -> Result {
        if timeout == Timeout::POLL {
            self.check_health()?;
            return if condition() {
                Ok(())
            } else {
                Err(Error::NOT_READY)
            };
        }
        self.sleep_until(timeout, |_| condition())
    }

    pub fn wait_until_idle(&self, timeout: Timeout) -> Result {
        self.sleep_until(timeout, State::is_idle)
    }

    fn sleep_until(&self, timeout: Timeout, mut condition: impl FnMut(&State) -> bool) -> Result {
        // The longest timeout is 584 years, so "never" needs no case of its own.
        let deadline = Instant::now() + Duration::from_nanos(timeout.0);
        let watched = timeout == Timeout::NEVER && strict::is_on();
        let mut state = self.state.lock();
        loop {
            self.check_health()?;
            if condition(&state) {
                return Ok(());
            }
            let steps = state.steps;
            if !watched {
                if self.progress.wait_until(&mut state, deadline).timed_out() {
                    return Err(Error::NOT_READY);
                }
            } else if self.progress.wait_for(&mut state, STANDSTILL).timed_out()
                && state.steps == steps
                && state.is_idle()
            {
                let blocked = state.lanes.len();
                Rule::EndlessWait.report(format_args!("nothing has run for {STANDSTILL:?}, and nothing can: {blocked} lists are blocked"));
                self.lose_device("a wait would never end");
            }
        }
    }

    /// Gets one more engine going if a lane is ready. That engine does the same for the next lane.
    fn rouse_engine(&'static self, state: &mut State) {
        if !state.lanes.iter().any(Lane::is_ready) {
            return;
        }
        if state.busy_engines < state.engines {
            self.work.notify_one();
        } else if state.engines < MAX_ENGINES {
            // Kernels run on this stack too, and keep their private memory there.
            let thread = thread::Builder::new()
                .name("ferroze-engine".into())
                .stack_size(64 << 20);
            match thread.spawn(|| self.run_engine()) {
                Ok(_) => state.engines += 1,
                Err(error) => self.lose_device(&format!("cannot start an engine: {error}")),
            }
        }
    }

    fn run_engine(&'static self) {
        let mut queue = None;
        let mut state = self.state.lock();
        while self.loss.get().is_none() {
            let Some((stream, task)) = state.pick() else {
                self.work.wait(&mut state);
                continue;
            };
            self.rouse_engine(&mut state);
            let (signalled, done) = (task.command.signal.clone(), task.done.clone());
            match MutexGuard::unlocked(&mut state, || execute(task, &mut queue)) {
                Ok(times) => {
                    // Under the lock, so that whoever sees the event finds the stream up to date.
                    signalled.inspect(|event| event.state.on_finished(times));
                    done.set(times);
                    state.finish(stream);
                    self.progress.notify_all();
                }
                Err(error) => self.lose_device(&error.reason),
            }
        }
    }

    /// Loses the device, and returns the error that says so.
    pub fn fail(&self, reason: &str) -> Result {
        let _state = self.state.lock();
        self.lose_device(reason);
        self.check_health()
    }

    /// The caller holds the lock.
    fn lose_device(&self, reason: &str) {
        let loss = error!(ZE_RESULT_ERROR_DEVICE_LOST, "the device is lost: {reason}");
        log::error!("{}{}", loss.reason, strict::seed_note());
        _ = self.loss.set(loss);
        self.progress.notify_all();
    }
}

/// Consumes the task, so that what it owns is let go before anyone hears that it is done.
fn execute(mut task: Task, queue: &mut Option<opencl::Queue>) -> Result<Times> {
    thread::sleep(task.delay);
    let command = task.command;
    if matches!(*command.operation, Operation::Set(_) | Operation::Reset(_)) {
        // The host can see these happen, and may take that for their end.
        task.uses.clear();
    }
    let start = clock::kernel_ticks();
    panic::catch_unwind(AssertUnwindSafe(|| command.operation.run(queue)))
        .map_err(|_| error!(ZE_RESULT_ERROR_UNKNOWN, "a command panicked"))??;
    Ok(Times {
        start,
        end: clock::kernel_ticks(),
    })
}

#[cfg(test)]
mod tests {
    use level_zero_sys::ZE_RESULT_ERROR_DEVICE_LOST;

    use super::*;
    use crate::transfer::tests::span;

    fn scheduler() -> &'static Scheduler {
        Box::leak(Box::new(Scheduler::new()))
    }

    /// Blocks `stream` until the returned signal is set.
    fn gate(scheduler: &Scheduler, stream: Stream) -> Signal {
        let (gate, command) = (Signal::default(), Command::alone(Operation::Nothing));
        let task = Task {
            waits: vec![gate.clone()],
            ..command.into()
        };
        scheduler.state.lock().push(stream, task);
        gate
    }

    fn mark(scheduler: &'static Scheduler, stream: Stream) -> Signal {
        let mark = Signal::default();
        scheduler
            .submit(
                stream,
                [Command::alone(Operation::Set(mark.clone())).into()],
            )
            .unwrap();
        mark
    }

    #[test]
    fn blocked_streams_hold_up_only_themselves() {
        let scheduler = scheduler();
        let blocked: Vec<_> = (0..2 * MAX_ENGINES).map(|_| Stream::unique()).collect();
        let gates: Vec<_> = blocked
            .iter()
            .map(|&stream| gate(scheduler, stream))
            .collect();
        let marks: Vec<_> = blocked
            .iter()
            .map(|&stream| mark(scheduler, stream))
            .collect();
        let last = Signal::default();
        scheduler.submit_after_all(Operation::Set(last.clone()));

        let free = Stream::unique();
        let passed = mark(scheduler, free);
        scheduler.wait_for_stream(free, Timeout::NEVER).unwrap();
        assert!(passed.is_set());
        assert_eq!(
            scheduler.wait_for_stream(blocked[0], Timeout(1000)),
            Err(Error::NOT_READY)
        );
        assert!(!marks.iter().chain([&last]).any(Signal::is_set));

        gates.iter().for_each(|gate| scheduler.set_from_host(gate));
        scheduler.wait_for_all().unwrap();
        assert!(marks.iter().chain([&last]).all(Signal::is_set));
        assert!(scheduler.state.lock().lanes.is_empty());
    }

    #[test]
    fn a_failed_command_loses_the_device_and_hangs_nobody() {
        let (scheduler, stream) = (scheduler(), Stream::unique());
        let open = gate(scheduler, stream);
        // SAFETY: the span is empty.
        let too_short = Operation::WriteTimestamp(unsafe { span(&mut []) });
        scheduler
            .submit(stream, [Command::alone(too_short).into()])
            .unwrap();
        let later = mark(scheduler, stream);
        scheduler.set_from_host(&open);

        let lost = |result: Result| result.unwrap_err().code == ZE_RESULT_ERROR_DEVICE_LOST;
        assert!(lost(scheduler.wait_for_stream(stream, Timeout::NEVER)));
        assert!(lost(scheduler.wait_until(Timeout::POLL, || true)));
        assert!(lost(scheduler.submit(stream, [])));
        assert!(!later.is_set());
    }
}
