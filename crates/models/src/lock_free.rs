//! What threads read and write without a queue's lock.

use std::sync::Arc;

use loom::thread;

use crate::interest::{Interest, SPAN};
use crate::progress::Progress;

#[test]
fn a_release_never_takes_the_driver_event_of_a_later_command() {
    loom::model(|| {
        let interest = Arc::new(Interest::new());
        interest.note(1, true);
        let releaser = interest.clone();
        let release = thread::spawn(move || releaser.release(1));
        interest.note(1 + SPAN, true);
        assert!(!interest.is_released(1 + SPAN));
        release.join().unwrap();
        assert!(!interest.is_released(1 + SPAN));
    });
}

#[test]
fn a_command_that_never_ran_never_reads_as_a_success() {
    loom::model(|| {
        let progress = Arc::new(Progress::new());
        let (loser, waiter) = (progress.clone(), progress.clone());
        let threads = [
            thread::spawn(move || _ = loser.abandon("lost")),
            thread::spawn(move || waiter.complete(1)),
        ];
        if progress.completed() >= 2 {
            assert_eq!(progress.outcome(2), Err("lost"));
        }
        threads
            .into_iter()
            .for_each(|thread| thread.join().unwrap());
        assert_eq!(progress.completed(), u64::MAX);
    });
}
