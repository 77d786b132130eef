//! Memory that other processes or APIs see, and the application's own pages.

use std::os::fd::BorrowedFd;
use std::os::unix::fs::FileExt;
use std::ptr::null;

use super::*;
use crate::support::second::{Second, send};

#[repr(align(4096))]
struct Pages([u32; 2048]);

/// Sends the handle of a block in the middle of a slab.
fn own_a_block(rig: &Rig) -> Result<()> {
    let (queue, context, mut size) = (rig.queue()?, rig.context.raw(), 0);
    let (_neighbour, memory) = (rig.zeros(4)?, rig.zeros(4)?);
    queue.write(memory.all(), &[1_u32, 2, 3, 4])?;
    let handle =
        created(|out| ur! { queue, urIPCGetMemHandleExp(context, memory.raw(), out, &mut size) })?;
    // SAFETY: the handle has this size.
    unsafe { send(handle, size) };
    assert_eq!(queue.read::<u32>(memory.all())?, [11, 12, 13, 14]);
    ur! { queue, urIPCPutMemHandleExp(context, handle) }?;

    let last = rig.slow_add(memory.all(), 1).event(&queue, &[])?;
    drop(memory);
    assert_eq!(
        last.status()?,
        UR_EVENT_STATUS_COMPLETE,
        "the free must wait"
    );
    Ok(())
}

#[test]
fn another_process_writes_a_block_through_its_handle() {
    test(|rig| {
        assert!(supports(&rig.device, UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP));
        let Some(mut owner) = Second::start() else {
            return own_a_block(rig);
        };
        let (queue, context, device) = (rig.queue()?, rig.context.raw(), rig.device.raw());
        let mut handle = owner.receive();

        let (data, size) = (handle.as_mut_ptr().cast(), handle.len());
        let open = |size| {
            created(|out| ur! { queue, urIPCOpenMemHandleExp(context, device, data, size, out) })
        };
        assert_eq!(code(open(size - 1)), UR_RESULT_ERROR_INVALID_VALUE);
        let opened = open(size).unwrap();
        rig.slow_add(span(opened, 16), 10).on(&queue).unwrap();
        let close = || ur! { queue, urIPCCloseMemHandleExp(context, opened) };
        assert!(close().is_ok() && close().is_err());
        owner.finish();
        queue.finish()
    });
}

#[test]
fn registered_pages_are_host_memory_until_their_work_is_done() {
    test(|rig| {
        assert!(supports(
            &rig.device,
            UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP
        ));
        let (queue, context, mut pages) =
            (rig.queue()?, rig.context.raw(), Box::new(Pages([5; _])));
        let start: *mut c_void = pages.0.as_mut_ptr().cast();
        let register =
            |size| ur! { queue, urUSMHostAllocRegisterExp(context, start, size, null()) };
        let kind = || {
            pointer_info(&rig.context, start, UR_USM_ALLOC_INFO_TYPE)
                .map(|kind| ur_usm_type_t(kind as _))
        };
        assert_eq!(code(register(100)), UR_RESULT_ERROR_INVALID_VALUE);
        register(size_of::<Pages>())?;
        assert_eq!(kind()?, UR_USM_TYPE_HOST);
        rig.slow_add(span(start, 8), 1).on(&queue)?;
        ur! { queue, urUSMHostAllocUnregisterExp(context, start) }?;
        assert_eq!(
            (kind()?, &pages.0[..3]),
            (UR_USM_TYPE_UNKNOWN, &[6, 6, 5][..])
        );
        Ok(())
    });
}

#[test]
fn pages_prepared_for_copies_are_copied() {
    let copy = |rig: &Rig| {
        let (queue, context, mut pages) =
            (rig.queue()?, rig.context.raw(), Box::new(Pages([5; _])));
        let (source, memory) = (span(pages.0.as_mut_ptr().cast(), 8), rig.allocate(8)?);
        ur! { queue, urUSMImportExp(context, source.raw(), size_of::<Pages>()) }?;
        queue.submit(
            Command::Copy {
                target: memory.all(),
                source,
            },
            &[],
        )?;
        queue.finish()?;
        ur! { queue, urUSMReleaseExp(context, source.raw()) }?;
        queue.read::<u32>(memory.all())
    };
    test(|rig| copy(rig).map(|words| assert_eq!(words, [5, 5])));
    Process::on_intel_driver().test(|rig| copy(rig).map(drop));
}

#[test]
fn exported_memory_shows_through_its_descriptor() {
    test(|rig| {
        assert!(supports(
            &rig.device,
            UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP
        ));
        let (queue, context, device) = (rig.queue()?, rig.context.raw(), rig.device.raw());
        let allocate = |kind| {
            created(
                |out| ur! { queue, urMemoryExportAllocExportableMemoryExp(context, device, 0, 4096, kind, out) },
            )
        };
        assert_eq!(
            code(allocate(UR_EXP_EXTERNAL_MEM_TYPE_WIN32_NT)),
            UR_RESULT_ERROR_UNSUPPORTED_FEATURE
        );
        let (kind, mut descriptor) = (UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD, -1);
        let (start, out) = (allocate(kind)?, (&raw mut descriptor).cast());
        let export = |start| ur! { queue, urMemoryExportExportMemoryHandleExp(context, device, kind, start, out) };
        assert!(export(rig.allocate(64)?.raw()).is_err());
        export(start)?;
        queue.write(span(start, 4), b"seen")?;
        // SAFETY: the descriptor is open while the memory lives.
        let file = unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned();
        let mut bytes = [0; 4];
        std::fs::File::from(file.unwrap())
            .read_exact_at(&mut bytes, 0)
            .unwrap();
        assert_eq!(&bytes, b"seen");
        ur! { queue, urMemoryExportFreeExportableMemoryExp(context, device, start) }
    });
}

#[test]
fn a_driver_without_a_feature_makes_its_query_and_its_call_say_no() {
    let without = "without=ipc,without=virtual-memory,without=external-memory,without=ZE_extension_external_memmap_sysmem";
    Process::new().driver(without).test(|rig| {
        let (api, context, device) = (&rig.context, rig.context.raw(), rig.device.raw());
        let (memory, mut pages) = (rig.allocate(64)?, Box::new(Pages([0; _])));
        let (kind, start, out) = (UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD, pages.0.as_mut_ptr().cast(), &mut null_mut());
        for (query, call) in [
            (UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP, ur! { api, urIPCGetMemHandleExp(context, memory.raw(), out, &mut 0) }),
            (UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT, ur! { api, urVirtualMemReserve(context, null(), 2 * MIB, out) }),
            (UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP, ur! { api, urPhysicalMemCreate(context, device, 2 * MIB, null(), &mut null_mut()) }),
            (UR_DEVICE_INFO_USM_HOST_ALLOC_REGISTER_SUPPORT_EXP, ur! { api, urUSMHostAllocRegisterExp(context, start, 4096, null()) }),
            (UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, ur! { api, urMemoryExportAllocExportableMemoryExp(context, device, 0, 64, kind, out) }),
        ] {
            assert!(!supports(&rig.device, query), "{query:?}");
            assert_eq!(code(call), UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "{query:?}");
        }
        Ok(())
    });
}
