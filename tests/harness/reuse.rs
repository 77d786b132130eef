//! The reuse cache.

use std::collections::VecDeque;

use crate::support::*;

#[test]
fn nearly_all_driver_events_come_from_the_reuse_cache() {
    // Valgrind runs one thread at a time, which starves the device, and nothing is batched.
    let (launches, uses) = if under_valgrind() {
        (4000, 5)
    } else {
        (100_000, 100)
    };
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        let mut latest = VecDeque::new();
        for _ in 0..launches {
            latest.push_back(rig.add(data.all(), 1).event(&queue, &[])?);
            if latest.len() > 64 {
                latest.pop_front();
            }
        }
        queue.finish()?;
        assert_eq!(queue.read::<u32>(data.all())?, [launches]);

        let [events_taken, events_created] =
            ["events_taken", "events_created"].map(|name| rig.statistics()[name]);
        println!("{:?}", rig.statistics());
        assert_eq!(events_created, count("created.event"));
        assert!(events_created * uses < events_taken);
        Ok(())
    });
}
