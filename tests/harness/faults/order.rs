//! Commands that must not start early.

use std::time::Duration;

use crate::support::*;

#[test]
fn readers_after_a_barrier_see_a_slow_writer_on_an_out_of_order_queue() {
    test(|rig| {
        let (queue, data, seen) = (rig.queue_with(OUT_OF_ORDER)?, rig.zeros(1)?, rig.zeros(64)?);
        let blend = rig.program.kernel(c"blend")?;
        rig.slow_add(data.all(), 5).on(&queue)?;
        queue.submit(Command::Barrier, &[])?;
        for reader in 0..64 {
            let target = seen.bytes(reader * 4..reader * 4 + 4);
            match reader % 2 {
                0 => queue.submit(
                    Command::Copy {
                        target,
                        source: data.all(),
                    },
                    &[],
                )?,
                _ => Launch::new(&blend, 1)
                    .pointer(target)
                    .pointer(data.all())
                    .value(0)
                    .on(&queue)?,
            }
        }
        queue.finish()?;
        assert_eq!(queue.read::<u32>(seen.all())?, [5; 64]);
        Ok(())
    });
}

#[test]
fn a_kernel_after_a_barrier_on_an_imported_event_waits_for_its_signal() {
    test(|rig| {
        for flags in [0, OUT_OF_ORDER] {
            let (queue, data, gate) = (
                rig.queue_with(flags)?,
                rig.host_zeros(1)?,
                Gate::new(&rig.context)?,
            );
            queue.submit(Command::Barrier, gate.wait_list())?;
            let launch = rig.add(data.all(), 1).event(&queue, &[])?;
            queue.flush()?;
            std::thread::sleep(Duration::from_millis(50));
            assert_ne!(launch.status()?, UR_EVENT_STATUS_COMPLETE);
            assert_eq!(data.load::<u32>(), [0]);
            gate.open();
            queue.finish()?;
            assert_eq!(data.load::<u32>(), [1]);
        }
        Ok(())
    });
}
