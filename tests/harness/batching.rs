//! By counts, on Intel's driver: repeated work is replayed, and the settings turn that off.

use crate::support::*;

/// 500 launches and a wait.
fn step(rig: &Rig, queue: &Queue, data: &Usm, number: u32) -> Result<()> {
    for launch in 0..500 {
        let start = (launch + number) as usize % 7 * 4;
        rig.add(data.bytes(start..start + 4), number * launch)
            .on(queue)?;
    }
    queue.finish()
}

#[test]
fn steps_are_replayed_though_every_argument_changes() {
    Process::on_intel_driver().test(|rig| {
        let (queue, data) = (rig.queue()?, rig.allocate(4096)?);
        // How soon depends on the machine: a slow or preempted thread's batches end by time.
        let mut number = 0;
        eventually("5,000 launches have been replayed", || {
            number += 1;
            step(rig, &queue, &data, number).unwrap();
            rig.statistics()["commands_replayed"] > 5000
        });
        Ok(())
    });
}

#[test]
fn each_setting_for_immediate_submission_stops_batching() {
    let settings = [
        ("FERROZE_BATCH", " Off"),
        ("UR_L0_USE_IMMEDIATE_COMMANDLISTS", "1"),
        ("SYCL_PI_LEVEL_ZERO_USE_IMMEDIATE_COMMANDLISTS", "2"),
        ("UR_L0_SERIALIZE", "1"),
    ];
    for (name, value) in settings {
        Process::on_intel_driver().env(name, value).test(|rig| {
            let (queue, data) = (rig.queue()?, rig.allocate(4096)?);
            (0..10).try_for_each(|number| step(rig, &queue, &data, number))?;
            let counts = rig.statistics();
            assert_eq!((counts["launches"], counts["commands_batched"]), (5000, 0));
            Ok(())
        });
    }
}

#[test]
fn a_serialized_enqueue_returns_after_its_command() {
    Process::new().env("UR_L0_SERIALIZE", 2).test(|rig| {
        let (queue, data) = (rig.queue()?, rig.host_zeros(1)?);
        rig.slow_add(data.all(), 3).on(&queue)?;
        assert_eq!(data.load::<u32>(), [3]);
        Ok(())
    });
}
