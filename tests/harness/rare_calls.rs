//! Entry points that the SYCL cases do not reach, on both drivers.

use std::ffi::{CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use crate::support::calls::ur;
use crate::support::*;

#[test]
fn a_command_buffer_moves_bytes_through_buffers() {
    on_both_drivers(|rig, runs| {
        let (api, queue) = (rig.context.api(), rig.queue()?);
        let buffers = [rig.context.buffer(8)?, rig.context.buffer(8)?];
        let [first, second] = [buffers[0].raw(), buffers[1].raw()];
        let shared = rig.context.allocate(UsmKind::Shared(&rig.device), 8)?;
        let (mut source, mut whole, mut column) = ([1_u8, 2, 3, 4], [0_u8; 8], [0_u8; 2]);
        let source: *mut c_void = source.as_mut_ptr().cast();
        // Each buffer is two rows of four bytes.
        let at = |x| ur_rect_offset_t { x, y: 0, z: 0 };
        let region = ur_rect_region_t {
            width: 1,
            height: 2,
            depth: 1,
        };
        let description = ur_exp_command_buffer_desc_t {
            isInOrder: 1,
            ..Default::default()
        };
        // SAFETY: the handles are live, and the arrays last until the queue has finished.
        unsafe {
            let (context, device) = (rig.context.raw(), rig.device.raw());
            let commands = created(|out| {
                call!(
                    api,
                    urCommandBufferCreateExp(context, device, &description, out)
                )
            })?;
            macro_rules! append {
                ($($function:ident($($argument:expr),*);)*) => {$(
                    call!(api, $function(commands, $($argument),*, 0, null(), 0, null(), null_mut(), null_mut(), null_mut()))?;
                )*};
            }
            append! {
                urCommandBufferAppendUSMPrefetchExp(shared.raw(), 8, UR_USM_MIGRATION_FLAG_HOST_TO_DEVICE);
                urCommandBufferAppendUSMAdviseExp(shared.raw(), 8, UR_USM_ADVICE_FLAG_SET_READ_MOSTLY);
                urCommandBufferAppendMemBufferFillExp(first, [9_u8].as_ptr().cast(), 1, 0, 8);
                urCommandBufferAppendMemBufferWriteExp(first, 4, 4, source);
                urCommandBufferAppendMemBufferCopyExp(first, second, 0, 0, 8);
                urCommandBufferAppendMemBufferCopyRectExp(first, second, at(3), at(0), region, 4, 8, 4, 8);
                urCommandBufferAppendMemBufferWriteRectExp(second, at(2), at(0), region, 4, 8, 1, 2, source);
                urCommandBufferAppendMemBufferReadExp(second, 0, 8, whole.as_mut_ptr().cast());
                urCommandBufferAppendMemBufferReadRectExp(second, at(1), at(0), region, 4, 8, 1, 2, column.as_mut_ptr().cast());
            }
            call!(api, urCommandBufferFinalizeExp(commands))?;
            call!(api, urCommandBufferRetainExp(commands))?;
            call!(api, urCommandBufferReleaseExp(commands))?;
            call!(
                api,
                urEnqueueCommandBufferExp(queue.raw(), commands, 0, null(), null_mut())
            )?;
            queue.finish()?;
            call!(api, urCommandBufferReleaseExp(commands))?;
        }
        if runs {
            assert_eq!((whole, column), ([9, 9, 1, 9, 4, 2, 2, 4], [9, 2]));
        }
        Ok(())
    });
}

#[test]
fn a_graph_made_first_describes_what_is_captured_into_it() {
    static DESTROYED: AtomicU32 = AtomicU32::new(0);
    extern "C" fn note(_: *mut c_void) {
        DESTROYED.fetch_add(1, SeqCst);
    }
    on_both_drivers(|rig, _| {
        let (api, queue, data) = (rig.context.api(), rig.queue()?, rig.zeros(1)?);
        let dump = format!(
            "{}/graph-{}",
            env!("CARGO_TARGET_TMPDIR"),
            std::process::id()
        );
        let (mut empty, mut ids) = ([false, true], [0; 2]);
        // SAFETY: the handles and outputs are live.
        unsafe {
            let create = || created(|out| call!(api, urGraphCreateExp(rig.context.raw(), out)));
            let (graph, other) = (create()?, create()?);
            call!(
                api,
                urGraphSetDestructionCallbackExp(graph, Some(note), null_mut())
            )?;
            call!(api, urQueueBeginCaptureIntoGraphExp(queue.raw(), graph))?;
            rig.add(data.all(), 1).on(&queue)?;
            assert_eq!(
                created(|out| call!(api, urQueueGetGraphExp(queue.raw(), out)))?,
                graph
            );
            created(|out| call!(api, urQueueEndGraphCaptureExp(queue.raw(), out)))?;
            call!(
                api,
                urGraphDumpContentsExp(graph, CString::new(&*dump).unwrap().as_ptr())
            )?;
            for (index, graph) in [other, graph].into_iter().enumerate() {
                call!(api, urGraphIsEmptyExp(graph, &mut empty[index]))?;
                call!(api, urGraphGetIdExp(graph, &mut ids[index]))?;
                assert_eq!(DESTROYED.load(SeqCst), 0);
                call!(api, urGraphDestroyExp(graph))?;
            }
        }
        assert_eq!((empty, DESTROYED.load(SeqCst)), ([true, false], 1));
        assert_ne!(ids[0], ids[1]);
        assert!(!std::fs::read(&dump).unwrap().is_empty());
        std::fs::remove_file(dump).unwrap();
        Ok(())
    });
}

#[test]
fn memory_allocated_on_a_queue_takes_a_copy_that_needs_none() {
    on_both_drivers(|rig, runs| {
        let (api, queue, data) = (rig.context.api(), rig.queue()?, rig.zeros(1)?);
        rig.add(data.all(), 7).event(&queue, &[])?.wait()?;
        for allocate in [
            Api::urEnqueueUSMHostAllocExp,
            Api::urEnqueueUSMSharedAllocExp,
        ] {
            let (on, mut word) = (queue.raw(), null_mut());
            // SAFETY: the handles are live, and the host may read both kinds of memory.
            unsafe {
                check(
                    "allocate",
                    allocate(
                        api,
                        on,
                        null_mut(),
                        4,
                        null(),
                        0,
                        null(),
                        &mut word,
                        null_mut(),
                    ),
                )?;
                queue.finish()?;
                call!(
                    api,
                    urUSMContextMemcpyExp(rig.context.raw(), word, data.raw(), 4)
                )?;
                assert!(!runs || word.cast::<u32>().read() == 7);
                call!(
                    api,
                    urEnqueueUSMFreeExp(on, null_mut(), word, 0, null(), null_mut())
                )?;
            }
        }
        queue.finish()
    });
}

#[test]
fn a_retain_adds_one_reference() {
    on_both_drivers(|rig, _| {
        let (api, queue, buffer) = (rig.context.api(), rig.queue()?, rig.context.buffer(8)?);
        assert_eq!(queue.clone().info::<u32>(UR_QUEUE_INFO_REFERENCE_COUNT)?, 2);
        assert_eq!(buffer.clone().info::<u32>(UR_MEM_INFO_REFERENCE_COUNT)?, 2);
        let (query, mut references) = (UR_USM_POOL_INFO_REFERENCE_COUNT, 0_u32);
        // SAFETY: the handles and the output are live.
        unsafe {
            let pool = created(|out| {
                call!(
                    api,
                    urUSMPoolCreate(rig.context.raw(), &mut Default::default(), out)
                )
            })?;
            call!(api, urUSMPoolRetain(pool))?;
            call!(
                api,
                urUSMPoolGetInfo(pool, query, 4, (&raw mut references).cast(), null_mut())
            )?;
            (0..2).try_for_each(|_| call!(api, urUSMPoolRelease(pool)))?;
        }
        assert_eq!(references, 2);
        Ok(())
    });
}

#[test]
fn a_native_device_gives_back_its_own_handle() {
    on_both_drivers(|rig, _| {
        let (api, mut native) = (rig.device.api(), 0);
        let adapter = Adapter::open(adapter_file()).unwrap();
        // SAFETY: the handles and outputs are live.
        let imported = unsafe {
            call!(api, urDeviceGetNativeHandle(rig.device.raw(), &mut native))?;
            created(|out| {
                call!(
                    api,
                    urDeviceCreateWithNativeHandle(native, adapter.raw(), null(), out)
                )
            })?
        };
        assert_eq!(imported, rig.device.raw());
        Ok(())
    });
}

#[test]
fn an_older_release_launches_with_the_arguments_that_were_set_last() {
    for (process, runs) in [(Process::new(), true), (Process::on_intel_driver(), false)] {
        crate::arguments::on_release(process, "2026.1", |objects| {
            for step in [
                "urEnqueueDeviceGlobalVariableWrite(pSrc = \"sum\", blockingWrite = 1)",
                "urEnqueueUSMFill()",
                "urKernelSetArgPointer(pArgValue = other_memory)",
                "urKernelSetArgPointer(pArgValue = memory)",
                "urEnqueueKernelLaunch(hKernel = unary_kernel)",
                "urQueueFinish()",
            ] {
                objects.run(step).unwrap();
            }
            // SAFETY: it is host memory, and the queue has finished.
            let copied = unsafe { *(objects.value("memory").unwrap() as *const [u8; 4]) };
            assert!(&copied == b"sum\0" || !runs);
        });
    }
}

#[test]
fn a_capture_that_names_no_graph_makes_its_own() {
    on_both_drivers(|rig, _| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        ur! { queue, urQueueBeginGraphCaptureExp(queue.raw()) }?;
        rig.add(data.all(), 3).on(&queue)?;
        let graph = created(|out| ur! { queue, urQueueEndGraphCaptureExp(queue.raw(), out) })?;
        let executable = created(|out| ur! { queue, urGraphInstantiateGraphExp(graph, out) })?;
        for _ in 0..2 {
            ur! { queue, urEnqueueGraphExp(queue.raw(), executable, 0, null(), null_mut()) }?;
        }
        assert_result!(queue.read::<u32>(data.all())?, [6]);
        ur! { queue, urGraphExecutableGraphDestroyExp(executable) }?;
        ur! { queue, urGraphDestroyExp(graph) }
    });
}
