//! Commands in a command buffer that wait for events, and signal them.

use std::ptr::{null, null_mut};

use crate::support::calls::*;
use crate::support::*;

type CommandHandle = ur_exp_command_buffer_command_handle_t;

fn profiling_buffer(rig: &Rig) -> Result<CommandBuffer> {
    let description = ur_exp_command_buffer_desc_t {
        stype: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC,
        isUpdatable: 1,
        enableProfiling: 1,
        ..Default::default()
    };
    let (context, device) = (&rig.context, rig.device.raw());
    let buffer = created(
        |out| ur! { context, urCommandBufferCreateExp(context.raw(), device, &description, out) },
    )?;
    // SAFETY: the call has given us this reference.
    Ok(unsafe { CommandBuffer::from_raw(buffer) })
}

fn raw_list(events: &[Event]) -> *const ur_event_handle_t {
    events.first().map_or(null(), |_| events.as_ptr().cast())
}

fn append_copy(
    buffer: &CommandBuffer,
    target: Span,
    source: Span,
    waits: &[Event],
) -> Result<(Event, CommandHandle)> {
    let (mut command, count) = (null_mut(), waits.len() as u32);
    let event = created(|out| {
        ur! { buffer, urCommandBufferAppendUSMMemcpyExp(
            buffer.raw(), target.raw(), source.raw(), source.size(),
            0, null(), count, raw_list(waits), null_mut(), out, &mut command
        ) }
    })?;
    // SAFETY: the call has given us this reference.
    Ok((unsafe { Event::from_raw(event) }, command))
}

#[test]
fn a_command_waits_and_signals_in_the_middle_of_its_buffer() {
    on_both_drivers(|rig, executes| {
        let (queue, other, data) = (rig.queue()?, rig.queue()?, rig.host_zeros(3)?);
        let [first, second, third] = [0, 4, 8].map(|at| data.bytes(at..at + 4));
        let (buffer, gate) = (profiling_buffer(rig)?, Gate::new(&rig.context)?);
        let produced = rig.slow_add(first, 7).event(&other, &[])?;
        let (copied, _) = append_copy(&buffer, second, first, &[produced])?;
        let (gated, _) = append_copy(&buffer, third, second, gate.wait_list())?;
        buffer.finalize()?;
        assert_eq!(gated.status()?, UR_EVENT_STATUS_COMPLETE);

        buffer.submit(&queue)?;
        copied.wait()?;
        // On Intel's driver the gated list blocks every other.
        if executes {
            rig.add(second, 10)
                .event(&other, std::slice::from_ref(&copied))?
                .wait()?;
        }
        assert_ne!(gated.status()?, UR_EVENT_STATUS_COMPLETE);
        gate.open();
        gated.wait()?;
        assert!(!executes || data.load::<u32>() == [7, 17, 17]);
        let times = [&copied, &gated].map(|event| {
            [
                UR_PROFILING_INFO_COMMAND_START,
                UR_PROFILING_INFO_COMMAND_END,
            ]
            .map(|which| event.time(which).unwrap())
        });
        assert!(!executes || times.as_flattened().is_sorted(), "{times:?}");
        queue.finish()
    });
}

#[test]
fn a_later_submission_uses_the_updated_events() {
    on_both_drivers(|rig, executes| {
        let (queue, other, data) = (rig.queue()?, rig.queue()?, rig.host_zeros(2)?);
        let (first, second) = (data.bytes(0..4), data.bytes(4..8));
        let buffer = profiling_buffer(rig)?;
        let produced = [rig.add(first, 1).event(&other, &[])?];
        let (copied, command) = append_copy(&buffer, second, first, &produced)?;
        let update_waits = |waits: &[Event]| {
            ur! { buffer, urCommandBufferUpdateWaitEventsExp(command, waits.len() as u32, raw_list(waits)) }
        };
        assert_eq!(
            code(update_waits(&produced)),
            UR_RESULT_ERROR_INVALID_OPERATION
        );
        buffer.finalize()?;
        assert_eq!(
            code(update_waits(&[])),
            UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST
        );
        buffer.submit(&queue)?;
        copied.wait()?;

        let gate = gated(rig, &other)?;
        update_waits(&[rig.add(first, 10).event(&other, &[])?])?;
        let renewed =
            created(|out| ur! { buffer, urCommandBufferUpdateSignalEventExp(command, out) })?;
        // SAFETY: the call has given us this reference.
        let renewed = unsafe { Event::from_raw(renewed) };
        buffer.submit(&queue)?;
        drop(buffer);
        assert_eq!(copied.status()?, UR_EVENT_STATUS_COMPLETE);
        assert_ne!(renewed.status()?, UR_EVENT_STATUS_COMPLETE);
        gate.open();
        renewed.wait()?;
        assert!(!executes || data.load::<u32>() == [11, 11]);
        other.finish()
    });
}

#[test]
fn one_buffer_waits_for_each_new_run_of_another() {
    test(|rig| {
        let (queue, other, data) = (rig.queue()?, rig.queue()?, rig.host_zeros(3)?);
        let [first, second, third] = [0, 4, 8].map(|at| data.bytes(at..at + 4));
        let (producer, consumer) = (profiling_buffer(rig)?, profiling_buffer(rig)?);
        let (produced, _) = append_copy(&producer, second, first, &[])?;
        append_copy(&consumer, third, second, &[produced])?;
        producer.finalize().and(consumer.finalize())?;
        for round in 1..=3 {
            rig.slow_add(first, 1).on(&queue)?;
            producer.submit(&queue).and(consumer.submit(&other))?;
            other.finish()?;
            assert_eq!(data.load::<u32>(), [round; 3]);
        }
        Ok(())
    });
}

#[test]
fn a_barrier_does_not_take_a_commands_event_for_a_reusable_one() {
    test(|rig| {
        let (queue, data, buffer) = (rig.queue()?, rig.host_zeros(2)?, profiling_buffer(rig)?);
        let (copied, _) = append_copy(&buffer, data.bytes(4..8), data.bytes(0..4), &[])?;
        let mut event = copied.raw();
        ur! { queue, urEnqueueEventsWaitWithBarrierExt(queue.raw(), null(), 0, null(), &mut event) }?;
        assert_ne!(event, copied.raw());
        ur! { queue, urEventRelease(event) }
    });
}

#[test]
fn a_refused_command_leaves_no_wait_behind() {
    test(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(1)?, Gate::new(&rig.context)?);
        let (buffer, endless) = (profiling_buffer(rig)?, span(data.raw(), usize::MAX));
        assert!(append_copy(&buffer, endless, endless, gate.wait_list()).is_err());
        buffer.finalize()?;
        buffer.submit(&queue)?;
        queue.finish()
    });
}

#[test]
fn a_buffer_with_events_takes_no_native_command_and_joins_no_capture() {
    unsafe extern "C" fn nothing(_: *mut std::ffi::c_void) {}
    test(|rig| {
        let (queue, data, buffer) = (rig.queue()?, rig.host_zeros(2)?, profiling_buffer(rig)?);
        let (copied, _) = append_copy(&buffer, data.bytes(4..8), data.bytes(0..4), &[])?;
        let native = ur! { buffer, urCommandBufferAppendNativeCommandExp(
            buffer.raw(), Some(nothing), null_mut(), null_mut(), 0, null(), null_mut()
        ) };
        assert_eq!(code(native), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
        buffer.finalize()?;
        let graph = Graph::new(rig)?;
        graph.begin(&queue)?;
        assert_eq!(
            code(buffer.submit(&queue)),
            UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED
        );
        graph.end(&queue)?;

        rig.add(data.bytes(0..4), 4).on(&queue)?;
        buffer.submit(&queue)?;
        copied.wait()?;
        assert_eq!(data.load::<u32>(), [4, 4]);
        Ok(())
    });
}
