//! Command buffers and captured graphs.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use crate::support::*;

fn append_add(
    rig: &Rig,
    buffer: &CommandBuffer,
    data: Span,
    value: u32,
) -> Result<ur_exp_command_buffer_command_handle_t> {
    let mut command = null_mut();
    buffer.launch(
        &rig.add,
        [1, 1],
        &[Argument::pointer(0, data), Argument::value(1, &value)],
        Some(&mut command),
    )?;
    Ok(command)
}

#[test]
fn an_update_changes_later_runs_and_not_those_in_flight() {
    test(|rig| {
        let (queue, data, gate) = (rig.queue()?, rig.zeros(2)?, Gate::new(&rig.context)?);
        let buffer = rig.context.command_buffer(&rig.device, true)?;
        let command = append_add(rig, &buffer, data.all(), 1)?;
        append_add(rig, &buffer, data.all(), 10)?;
        buffer.finalize()?;
        queue.submit(Command::Barrier, gate.wait_list())?;
        (0..5).try_for_each(|_| buffer.submit(&queue))?;

        let (value, mut items) = (100_u32, 2);
        let argument = ur_exp_command_buffer_update_value_arg_desc_t {
            argIndex: 1,
            argSize: 4,
            pNewValueArg: (&raw const value).cast(),
            ..Default::default()
        };
        let update = ur_exp_command_buffer_update_kernel_launch_desc_t {
            hCommand: command,
            numNewValueArgs: 1,
            pNewValueArgList: &argument,
            newWorkDim: 1,
            pNewGlobalWorkSize: &mut items,
            ..Default::default()
        };
        // SAFETY: the update points only to live values.
        unsafe {
            call!(
                buffer.api(),
                urCommandBufferUpdateKernelLaunchExp(buffer.raw(), 1, &update)
            )
        }?;
        buffer.submit(&queue)?;
        drop(buffer);
        gate.open();
        assert_eq!(queue.read::<u32>(data.all())?, [5 * 11 + 110, 100]);
        Ok(())
    });
}

#[test]
fn repeated_updates_of_arguments_patch_the_list() {
    const ROUNDS: u32 = 20;
    let body = |rig: &Rig, executes: bool| {
        let (queue, data) = (rig.queue()?, rig.zeros(2)?);
        let buffer = rig.context.command_buffer(&rig.device, true)?;
        let command = append_add(rig, &buffer, data.bytes(0..4), 0)?;
        append_add(rig, &buffer, data.bytes(4..8), 1)?;
        buffer.finalize()?;
        for round in 1..=ROUNDS {
            buffer.update_values(1, &[(command, round)])?;
            buffer.submit(&queue)?;
            queue.finish()?;
            if round == ROUNDS / 2 {
                // A list cannot be patched once the driver has freed any memory.
                let block = native_memory(&rig.context, UsmKind::Host, 64).raw();
                calls::ur! { queue, urUSMFree(rig.context.raw(), block) }?;
            }
        }
        let found = queue.read::<u32>(data.all())?;
        assert!(!executes || found == [ROUNDS * (ROUNDS + 1) / 2, ROUNDS]);
        Ok(())
    };
    on_both_drivers(|rig, executes| {
        body(rig, executes)?;
        // The first update, and the two after the free, encode the list again.
        assert!(!executes || count("updated.arguments") == u64::from(ROUNDS) - 3);
        Ok(())
    });
    let fixed = Process::new().driver("without=ZE_experimental_mutable_command_list");
    fixed.test(|rig| body(rig, true));
}

#[test]
fn a_launch_keeps_its_arguments_through_many_changes_of_range() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(3)?);
        let buffer = rig.context.command_buffer(&rig.device, true)?;
        let command = append_add(rig, &buffer, data.all(), 1)?;
        append_add(rig, &buffer, data.bytes(8..12), 100)?;
        buffer.finalize()?;
        for round in 0..30 {
            let mut items = 1 + round % 2;
            let update = ur_exp_command_buffer_update_kernel_launch_desc_t {
                hCommand: command,
                newWorkDim: 1,
                pNewGlobalWorkSize: &mut items,
                ..Default::default()
            };
            calls::ur! { buffer, urCommandBufferUpdateKernelLaunchExp(buffer.raw(), 1, &update) }?;
            buffer.submit(&queue)?;
        }
        assert_eq!(queue.read::<u32>(data.all())?, [30, 15, 3000]);
        Ok(())
    });
}

#[test]
fn submissions_of_one_buffer_run_in_order_across_queues() {
    test(|rig| {
        let (first, second, data) = (rig.queue()?, rig.queue()?, rig.zeros(1)?);
        let buffer = rig.context.command_buffer(&rig.device, true)?;
        append_add(rig, &buffer, data.all(), 1)?;
        buffer.finalize()?;
        rig.slow_add(data.all(), 10).on(&first)?;
        buffer.submit(&first)?;
        buffer.submit(&second)?;
        assert_eq!(second.read::<u32>(data.all())?, [12]);
        first.finish()
    });
}

#[test]
fn a_native_command_runs_in_its_place_in_a_command_buffer() {
    unsafe extern "C" fn clear(data: *mut c_void) {
        // SAFETY: the test passes this pair, whose list is open and whose memory is live.
        unsafe {
            let &(list, target) = &*data.cast::<(usize, *mut c_void)>();
            ze!(zeCommandListAppendMemoryFill(
                list as _,
                target,
                [0_u8].as_ptr().cast(),
                1,
                4,
                null_mut(),
                0,
                null_mut()
            ));
        }
    }
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        let buffer = rig.context.command_buffer(&rig.device, true)?;
        let mut target = (0, data.raw());
        append_add(rig, &buffer, data.all(), 5)?;
        // SAFETY: the handle is live, and `clear` gets what it expects.
        unsafe {
            call!(
                buffer.api(),
                urCommandBufferGetNativeHandleExp(buffer.raw(), &mut target.0)
            )?;
            let data = (&raw mut target).cast();
            call!(
                buffer.api(),
                urCommandBufferAppendNativeCommandExp(
                    buffer.raw(),
                    Some(clear),
                    data,
                    null_mut(),
                    0,
                    null(),
                    null_mut()
                )
            )?;
        }
        append_add(rig, &buffer, data.all(), 7)?;
        buffer.finalize()?;
        (0..3).try_for_each(|_| buffer.submit(&queue))?;
        assert_eq!(queue.read::<u32>(data.all())?, [7]);
        Ok(())
    });
}

#[test]
fn a_capture_follows_a_fork_and_runs_only_when_submitted() {
    test(|rig| {
        let (first, second, data) = (rig.queue()?, rig.queue()?, rig.zeros(3)?);
        let graph = Graph::new(rig)?;
        graph.begin(&first)?;
        let pattern = [1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0];
        let filled = first.submit_with_event(
            Command::Fill {
                target: data.all(),
                pattern: &pattern,
            },
            &[],
        )?;
        let forked = rig.add(data.all(), 10).event(&second, &[filled])?;
        assert_eq!(
            forked.wait().unwrap_err().code,
            UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT
        );
        assert_eq!(
            second.finish().unwrap_err().code,
            UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED
        );
        rig.add(data.all(), 100).event(&first, &[forked])?;
        graph.end(&first)?;
        assert_eq!(second.read::<u32>(data.all())?, [0; 3]);
        let executable = graph.instantiate()?;
        drop(graph);
        (0..2).try_for_each(|_| executable.submit(&second))?;
        drop(executable);
        assert_eq!(second.read::<u32>(data.all())?, [111, 112, 113]);
        Ok(())
    });
}

#[test]
fn updates_are_advertised_only_with_command_buffers() {
    for (options, offered) in [("", true), ("profile=old", false)] {
        Process::new().driver(options).test(|rig| {
            let updates: u32 =
                (rig.device).info(UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP)?;
            assert_eq!(updates != 0, offered);
            assert_eq!(
                rig.context.command_buffer(&rig.device, true).is_ok(),
                offered
            );
            Ok(())
        });
    }
}
