//! The reuse cache.

use std::collections::VecDeque;

use crate::support::*;

#[test]
fn nearly_all_driver_events_come_from_the_reuse_cache() {
    const LAUNCHES: u32 = 100_000;
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        let mut latest = VecDeque::new();
        for _ in 0..LAUNCHES {
            latest.push_back(rig.add(data.all(), 1).event(&queue, &[])?);
            if latest.len() > 64 {
                latest.pop_front();
            }
        }
        queue.finish()?;
        assert_eq!(queue.read::<u32>(data.all())?, [LAUNCHES]);

        let [events_taken, events_created] =
            ["events_taken", "events_created"].map(|name| rig.statistics()[name]);
        println!("{:?}", rig.statistics());
        assert_eq!(events_created, count("created.event"));
        assert!(events_created * 100 < events_taken);
        Ok(())
    });
}
