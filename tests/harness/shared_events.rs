//! Events that are shared through a ticket of bytes.

use std::ptr::{null, null_mut};

use crate::support::*;

fn create(rig: &Rig, flags: ur_exp_event_flags_t) -> Result<Event> {
    let (context, device) = (rig.context.raw(), rig.device.raw());
    let description = ur_exp_event_desc_t {
        flags,
        ..Default::default()
    };
    // SAFETY: the handles are live, and the new event is ours.
    unsafe {
        let raw = created(|out| {
            call!(
                rig.context.api(),
                urEventCreateExp(context, device, &description, out)
            )
        })?;
        Ok(Event::from_raw(raw))
    }
}

/// A copy of the ticket, as another process would receive it.
fn ticket(rig: &Rig, event: &Event) -> Result<Vec<u8>> {
    let (api, mut data, mut size) = (event.api(), null_mut(), 0);
    // SAFETY: the handles are live, and the data has its size until it is put back.
    unsafe {
        call!(
            api,
            urIPCGetEventHandleExp(event.raw(), &mut data, &mut size)
        )?;
        let bytes = std::slice::from_raw_parts(data.cast(), size).to_vec();
        call!(api, urIPCPutEventHandleExp(rig.context.raw(), data))?;
        Ok(bytes)
    }
}

fn open(context: &Context, ticket: &[u8]) -> Result<Event> {
    let (data, size) = (ticket.as_ptr().cast(), ticket.len());
    // SAFETY: the data has its size, and the new event is ours.
    unsafe {
        let raw = created(|out| {
            call!(
                context.api(),
                urIPCOpenEventHandleExp(context.raw(), data, size, out)
            )
        })?;
        Ok(Event::from_raw(raw))
    }
}

fn is_advertised(rig: &Rig) -> Result<bool> {
    Ok(rig
        .device
        .info::<u8>(UR_DEVICE_INFO_IPC_EVENT_SUPPORT_EXP)?
        == 1)
}

#[test]
fn an_opened_event_completes_with_the_barrier_that_signalled_the_original() {
    test(|rig| {
        assert!(is_advertised(rig)?);
        let (gate, queue, data) = (Gate::new(&rig.context)?, rig.queue()?, rig.zeros(1)?);
        let event = create(rig, UR_EXP_EVENT_FLAG_IPC_EXP)?;
        rig.add(data.all(), 4).event(&queue, gate.wait_list())?;
        // SAFETY: the handles are live.
        unsafe {
            call!(
                queue.api(),
                urEnqueueEventsWaitWithBarrierExt(queue.raw(), null(), 0, null(), &mut event.raw())
            )
        }?;

        let elsewhere = rig.device.context()?;
        let opened = open(&elsewhere, &ticket(rig, &event)?)?;
        assert_eq!(opened.status()?, UR_EVENT_STATUS_SUBMITTED);
        gate.open();
        opened.wait()?;
        assert_eq!(rig.queue()?.read::<u32>(data.all())?, [4]);
        event.wait()?;
        queue.finish()
    });
}

#[test]
fn only_an_event_made_for_sharing_has_a_ticket() {
    test(|rig| {
        let code = |result: Result<Event>| result.unwrap_err().code;
        let timed = UR_EXP_EVENT_FLAG_IPC_EXP | UR_EXP_EVENT_FLAG_ENABLE_PROFILING;
        assert_eq!(code(create(rig, timed)), UR_RESULT_ERROR_INVALID_VALUE);
        let event = create(rig, UR_EXP_EVENT_FLAG_IPC_EXP)?;
        let bytes = ticket(rig, &event)?;
        assert_eq!(
            code(open(&rig.context, &bytes[1..])),
            UR_RESULT_ERROR_INVALID_VALUE
        );
        for other in [create(rig, 0)?, open(&rig.context, &bytes)?] {
            assert_eq!(
                ticket(rig, &other).unwrap_err().code,
                UR_RESULT_ERROR_INVALID_EVENT
            );
        }
        Ok(())
    });
}

#[test]
fn sharing_is_advertised_exactly_where_it_works() {
    let without = |feature| Process::new().driver(&format!("without={feature}"));
    for process in [
        without("ipc"),
        without("counter-based-events"),
        Process::on_intel_driver(),
    ] {
        process.test(|rig| {
            let shared =
                create(rig, UR_EXP_EVENT_FLAG_IPC_EXP).and_then(|event| ticket(rig, &event));
            assert_eq!(is_advertised(rig)?, shared.is_ok());
            Ok(())
        });
    }
}
