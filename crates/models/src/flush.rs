//! Holding commands back, against the threads that must get them to the driver.

use std::sync::Arc;

use loom::sync::Mutex;
use loom::thread;

use crate::alarm::{Alarm, Cover};
use crate::sync::{AtomicU64, Ordering};

#[derive(Default)]
struct Lane {
    alarm: Alarm,
    held: u32,
}

#[derive(Default)]
struct Queue {
    lane: Mutex<Lane>,
    /// Whether the queue is on the background thread's schedule.
    scheduled: Mutex<bool>,
}

impl Queue {
    /// As `Timeline::place` and `Timeline::secure_timer`.
    fn enqueue(&self, count: u32, now: u64) {
        let mut lane = self.lane.lock().unwrap();
        for _ in 0..count {
            let cover = lane.alarm.cover(now, 0);
            if let Cover::Set(_) = cover {
                *self.scheduled.lock().unwrap() = true;
            }
            lane.held = if cover == Cover::NotWorthIt {
                0
            } else {
                lane.held + 1
            };
        }
    }

    /// As `background::work` and the queue's chore. The timer may fire at any moment.
    fn fire(&self) {
        if !std::mem::take(&mut *self.scheduled.lock().unwrap()) {
            return;
        }
        match self.lane.try_lock() {
            Ok(mut lane) => {
                lane.alarm.fired();
                lane.held = 0;
            }
            Err(_) => *self.scheduled.lock().unwrap() = true,
        }
    }
}

#[test]
fn a_held_command_always_has_a_timer_behind_it() {
    loom::model(|| {
        let queue = Arc::new(Queue::default());
        queue.enqueue(20, 1);
        let (timer, other) = (queue.clone(), queue.clone());
        let threads = [
            thread::spawn(move || (0..2).for_each(|_| timer.fire())),
            thread::spawn(move || other.enqueue(20, 110_000)),
        ];
        queue.enqueue(1, 2);
        threads
            .into_iter()
            .for_each(|thread| thread.join().unwrap());
        assert!(queue.lane.lock().unwrap().held == 0 || *queue.scheduled.lock().unwrap());
    });
}

/// As `memory::stable`: the count is relaxed, and only the lane's lock orders it with a launch.
#[test]
fn no_launch_is_left_held_once_shared_memory_exists() {
    loom::model(|| {
        let shared = Arc::new((AtomicU64::new(0), Mutex::new(0)));
        let launcher = shared.clone();
        let launches = thread::spawn(move || {
            for _ in 0..2 {
                let mut held = launcher.1.lock().unwrap();
                *held = if launcher.0.load(Ordering::Relaxed) > 0 {
                    0
                } else {
                    *held + 1
                };
            }
        });
        shared.0.fetch_add(1, Ordering::Relaxed);
        *shared.1.lock().unwrap() = 0;
        launches.join().unwrap();
        assert_eq!(*shared.1.lock().unwrap(), 0);
    });
}
