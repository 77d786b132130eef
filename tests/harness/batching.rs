//! By counts, on Intel's driver: repeated work is replayed, and the settings turn that off.

use crate::support::*;

/// Runs steps of 500 launches. Returns the shares of them that were batched, and replayed.
fn shares(rig: &Rig, value: impl Fn(u32, u32) -> u32) -> Result<(f64, f64)> {
    let (queue, data) = (rig.queue()?, rig.allocate(4096)?);
    for step in 0..200 {
        for launch in 0..500 {
            let start = launch as usize % 7 * 4;
            rig.add(data.bytes(start..start + 4), value(step, launch))
                .on(&queue)?;
        }
        queue.finish()?;
    }
    let counts = rig.statistics();
    let share = |name| counts[name] as f64 / counts["commands"] as f64;
    Ok((share("commands_batched"), share("commands_replayed")))
}

#[test]
fn steps_are_replayed_whether_or_not_their_values_change() {
    Process::on_intel_driver().test(|rig| {
        let (_, replayed) = shares(
            rig,
            |step, launch| if step % 2 == 0 { launch } else { step * launch },
        )?;
        assert!(replayed > 0.5, "{replayed}");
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
            assert_eq!(shares(rig, |_, launch| launch)?, (0.0, 0.0));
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
