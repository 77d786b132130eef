//! Buffers on an integrated device, and in another context's queue.

use super::*;
use crate::faults::peers::{WORDS, buffer_of, native, zeros};

#[test]
fn an_integrated_device_maps_a_buffer_where_it_lies() {
    Process::new().driver("profile=integrated").test(|rig| {
        let (queue, host) = (rig.queue()?, rig.host_zeros(WORDS)?);
        let around = buffer_of(&rig.context, UR_MEM_FLAG_USE_HOST_POINTER, host.raw())?;
        assert_eq!(native(&around, &rig.device)?.raw(), host.raw());
        for buffer in [around, zeros(&rig.context)?] {
            Launch::new(&rig.add, WORDS)
                .buffer(&buffer)
                .value(3)
                .on(&queue)?;
            let mapped = crate::faults::buffers::map(&queue, &buffer, UR_MAP_FLAG_READ, 0..4)?;
            assert_eq!(mapped.cast(), native(&buffer, &rig.device)?.raw());
            // SAFETY: it is mapped.
            assert_eq!(unsafe { &*mapped }, [3; 4]);
        }
        Ok(())
    });
}

#[test]
fn a_buffer_outlasts_the_work_of_another_contexts_queue() {
    // A strict driver keeps contexts apart, which Intel's does not.
    Process::new().env("FERROZE_CPU", "").test(|rig| {
        let (queue, other) = (rig.queue()?, rig.device.context()?);
        let buffer = zeros(&other)?;
        let add = || {
            Launch::new(&rig.slow_add, 1)
                .buffer(&buffer)
                .value(3)
                .value(4)
                .event(&queue, &[])
        };
        add()?;
        assert_eq!(queue.read_buffer::<u32>(&buffer, 4)?, [3; 4]);
        let last = add()?;
        drop(buffer);
        assert_eq!(last.status()?, UR_EVENT_STATUS_COMPLETE);
        Ok(())
    });
}
