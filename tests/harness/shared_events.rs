//! Reusable events that are shared: through a ticket of bytes, or as a native handle.

use std::ptr::{null, null_mut};

use crate::support::calls::ur;
use crate::support::second::{Second, send};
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

fn signal(event: &Event, queue: &Queue, after: &[Event]) -> Result<()> {
    queue.submit(Command::Marker, after)?;
    ur! { queue, urEnqueueEventsWaitWithBarrierExt(queue.raw(), null(), 0, null(), &mut event.raw()) }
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
        signal(&event, &queue, &[])?;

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

/// Adds to a word behind a gate, and lets the first process wait for that.
fn signal_for_another_process(rig: &Rig) -> Result<()> {
    let (gate, queue, data) = (Gate::new(&rig.context)?, rig.queue()?, rig.zeros(1)?);
    let (event, context, mut size) = (
        create(rig, UR_EXP_EVENT_FLAG_IPC_EXP)?,
        rig.context.raw(),
        0,
    );
    let memory =
        created(|out| ur! { queue, urIPCGetMemHandleExp(context, data.raw(), out, &mut size) })?;
    rig.slow_add(data.all(), 4)
        .event(&queue, gate.wait_list())?;
    signal(&event, &queue, &[])?;
    let ticket = ticket(rig, &event)?;
    // SAFETY: each has its size.
    unsafe {
        send(memory, size);
        send(ticket.as_ptr().cast(), ticket.len());
        gate.open();
        queue.finish()?;
        send(ticket.as_ptr().cast(), 0);
    }
    assert_eq!(queue.read::<u32>(data.all())?, [4 * 31 + 4]);
    ur! { queue, urIPCPutMemHandleExp(context, memory) }
}

#[test]
fn work_in_another_process_waits_for_a_shared_event() {
    test(|rig| {
        let Some(mut owner) = Second::start() else {
            return signal_for_another_process(rig);
        };
        let (queue, context, device) = (rig.queue()?, rig.context.raw(), rig.device.raw());
        let mut handle = owner.receive();
        let (data, size) = (handle.as_mut_ptr().cast(), handle.len());
        let start =
            created(|out| ur! { queue, urIPCOpenMemHandleExp(context, device, data, size, out) })?;
        owner.resume();
        let opened = open(&rig.context, &owner.receive())?;
        // If it ran before the owner's addition, the word would end as 4.
        let (word, blend) = (calls::span(start, 4), rig.program.kernel(c"blend")?);
        let launch = Launch::new(&blend, 1).pointer(word).pointer(word).value(0);
        let blended = launch.event(&queue, std::slice::from_ref(&opened))?;
        assert_eq!(
            [opened.status()?, blended.status()?],
            [UR_EVENT_STATUS_SUBMITTED; 2]
        );
        owner.resume();
        opened.wait().and(blended.wait())?;
        ur! { queue, urIPCCloseMemHandleExp(context, start) }?;
        owner.receive();
        owner.finish();
        Ok(())
    });
}

#[test]
fn the_native_handle_of_a_reusable_event_follows_each_signal() {
    use level_zero_sys::{ZE_RESULT_SUCCESS, function::zeEventQueryStatus};
    on_both_drivers(|rig, runs| {
        // SAFETY: the function has this type.
        let query = unsafe { LOADER.get::<zeEventQueryStatus>("zeEventQueryStatus") }.unwrap();
        // SAFETY: each handle lives as long as its event.
        let is_complete = |native| unsafe { query(native as _) } == ZE_RESULT_SUCCESS;
        for flags in [0, UR_EXP_EVENT_FLAG_ENABLE_PROFILING] {
            let (queue, [fresh, event]) =
                (rig.queue()?, [create(rig, flags)?, create(rig, flags)?]);
            let native = |event: &Event| {
                let mut native = 0;
                ur! { queue, urEventGetNativeHandle(event.raw(), &mut native) }.map(|()| native)
            };
            assert!(is_complete(native(&fresh)?));
            let mut handles = Vec::new();
            // The first signal comes before the handle, and the second after it.
            for round in 0..2 {
                let gates = [Gate::new(&rig.context)?, Gate::new(&rig.context)?];
                signal(&event, &queue, gates[0].wait_list())?;
                queue.submit(Command::Marker, gates[1].wait_list())?;
                handles.push(native(&event)?);
                assert!(handles[round] == handles[0] && !is_complete(handles[0]));
                gates[0].open();
                // All queues share one engine there, which the later gate holds up.
                if !runs {
                    gates[1].open();
                }
                eventually("the handle is signalled", || is_complete(handles[0]));
                gates[1].open();
                queue.finish()?;
                assert_eq!(
                    event.time(UR_PROFILING_INFO_COMMAND_END).is_ok(),
                    flags != 0
                );
            }
            assert_eq!(
                ticket(rig, &event).unwrap_err().code,
                UR_RESULT_ERROR_INVALID_EVENT
            );
        }
        Ok(())
    });
}
