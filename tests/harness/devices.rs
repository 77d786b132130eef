//! Platforms, devices and their parts, and what they tell of themselves.

use std::ptr::null_mut;

use crate::support::*;

#[test]
fn the_first_device_time_is_not_zero() {
    Process::new().run(|| {
        let adapter = Adapter::open(adapter_file()).unwrap();
        assert_ne!(adapter.first_device().unwrap().timestamp().unwrap(), 0);
    });
}

#[test]
fn a_query_that_has_no_answer_says_so_before_it_misses_its_buffer() {
    test(|rig| {
        let data = rig.zeros(1)?;
        let code =
            |flags| -> Result<_> {
                let queue = rig.context.queue(&rig.device, flags)?;
                let event = rig.add(data.all(), 1).event(&queue, &[])?;
                event.wait()?;
                let (start, no_buffer) = (UR_PROFILING_INFO_COMMAND_START, null_mut());
                let api = event.api();
                // SAFETY: the event is live.
                Ok(unsafe {
                    api.urEventGetProfilingInfo(event.raw(), start, 8, no_buffer, null_mut())
                })
            };
        assert_eq!(code(0)?, UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE);
        assert_eq!(
            code(UR_QUEUE_FLAG_PROFILING_ENABLE)?,
            UR_RESULT_ERROR_INVALID_NULL_POINTER
        );
        Ok(())
    });
}

#[test]
fn each_advertised_queue_flag_gives_a_working_queue() {
    test(|rig| {
        let advertised: u32 = rig.device.info(UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES)?;
        assert_ne!(advertised & UR_QUEUE_FLAG_PRIORITY_HIGH, 0);
        for flag in (0..32).map(|bit| advertised & 1 << bit) {
            if flag != 0 {
                let (queue, data) = (rig.context.queue(&rig.device, flag)?, rig.zeros(2)?);
                rig.add(data.all(), flag).event(&queue, &[])?.wait()?;
                assert_eq!(queue.read::<u32>(data.all())?, [flag; 2]);
            }
        }
        Ok(())
    });
}
