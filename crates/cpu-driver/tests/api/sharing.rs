//! Virtual memory, and memory and events that are shared.

use std::ffi::{c_char, c_void};
use std::process::Command;
use std::ptr::{null, null_mut};
use std::{env, fs, thread};

use level_zero_sys::*;

use crate::harness::*;

const PAGE: usize = 64 << 10;
const WRITABLE: ze_memory_access_attribute_t = ZE_MEMORY_ACCESS_ATTRIBUTE_READWRITE;

fn put(gpu: Gpu, to: *mut c_void, value: u64) {
    let list = gpu.immediate_list();
    copy(list, to, (&raw const value).cast(), 8);
    finish(list);
}

fn fetch(gpu: Gpu, from: *mut c_void) -> u64 {
    let (list, mut value) = (gpu.immediate_list(), 0);
    copy(list, (&raw mut value).cast(), from, 8);
    finish(list);
    value
}

fn physical(gpu: Gpu, chain: *const c_void) -> ze_physical_mem_handle_t {
    let mut desc = ze_physical_mem_desc_t {
        pNext: chain,
        size: PAGE,
        ..Default::default()
    };
    get!(zePhysicalMemCreate(gpu.context, gpu.device, &mut desc))
}

fn export_request() -> ze_external_memory_export_fd_t {
    ze_external_memory_export_fd_t {
        stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_FD,
        flags: ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD,
        ..Default::default()
    }
}

#[test]
fn physical_memory_keeps_its_bytes_wherever_it_is_mapped() {
    with_options("strict", |gpu| {
        let (context, memory) = (gpu.context, physical(gpu, null()));
        let first: *mut c_void = get!(zeVirtualMemReserve(context, null(), 3 * PAGE));
        let [second, third] = [1, 2].map(|page| first.wrapping_byte_add(page * PAGE));
        ok!(zeVirtualMemMap(context, first, PAGE, memory, 0, WRITABLE));
        ok!(zeVirtualMemMap(
            context,
            second,
            PAGE,
            physical(gpu, null()),
            0,
            WRITABLE
        ));
        assert_eq!(count("bytes.device"), 2 * PAGE as i64);
        put(gpu, first, 7);
        put(gpu, second.wrapping_byte_sub(4), 5 << 32);
        assert_eq!(fetch(gpu, second), 5);

        let map =
            |at, size, offset| call!(zeVirtualMemMap(context, at, size, memory, offset, WRITABLE));
        assert_eq!(map(first, PAGE, 0), ZE_RESULT_ERROR_INVALID_ARGUMENT);
        assert_eq!(map(third, 2 * PAGE, 0), ZE_RESULT_ERROR_INVALID_ARGUMENT);
        assert_eq!(map(third, 4096, 0), ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);
        assert_eq!(map(third, PAGE, PAGE), ZE_RESULT_ERROR_INVALID_SIZE);
        assert_eq!(
            call!(zeMemFree(context, first)),
            ZE_RESULT_ERROR_INVALID_ARGUMENT
        );

        ok!(zeVirtualMemUnmap(context, first, PAGE));
        assert_eq!(map(third, PAGE, 0), ZE_RESULT_SUCCESS);
        let access = |at, size| {
            let mut access = WRITABLE;
            let same: usize = get!(zeVirtualMemGetAccessAttribute(
                context,
                at,
                size,
                &mut access
            ));
            (access, same)
        };
        assert_eq!(
            access(first, 3 * PAGE),
            (ZE_MEMORY_ACCESS_ATTRIBUTE_NONE, PAGE)
        );
        assert_eq!(access(second, 2 * PAGE), (WRITABLE, 2 * PAGE));
        ok!(zeVirtualMemSetAccessAttribute(
            context,
            third,
            PAGE,
            ZE_MEMORY_ACCESS_ATTRIBUTE_READONLY
        ));
        assert_eq!(
            (access(second, 2 * PAGE), fetch(gpu, third)),
            ((WRITABLE, PAGE), 7)
        );

        ok!(zeVirtualMemFree(context, first, 3 * PAGE));
        ok!(zePhysicalMemDestroy(context, memory));
        let names = [
            "live.reservation",
            "live.allocation",
            "live.physical_memory",
            "violations",
        ];
        assert_eq!(names.map(count), [0, 0, 1, 0]);
    });
}

#[test]
fn physical_memory_survives_the_closing_of_its_exported_descriptor() {
    with_gpu(|gpu| {
        let export = |memory| {
            let mut request = export_request();
            let mut properties = ze_physical_mem_properties_t {
                pNext: (&raw mut request).cast(),
                ..Default::default()
            };
            ok!(zePhysicalMemGetProperties(
                gpu.context,
                memory,
                &mut properties
            ));
            request.fd
        };
        let size = |fd| {
            std::fs::metadata(format!("/proc/self/fd/{fd}"))
                .ok()
                .map(|facts| facts.len())
        };
        let [memory, closed] = [(); 2].map(|()| physical(gpu, null()));
        for memory in [memory, closed] {
            // SAFETY: nothing else of the test's uses the descriptor.
            assert_eq!(unsafe { libc::close(export(memory)) }, 0);
        }
        let again = export(memory);
        assert_eq!(export(memory), again);
        ok!(zePhysicalMemDestroy(gpu.context, closed));
        assert_eq!(size(again), Some(PAGE as u64));
        ok!(zePhysicalMemDestroy(gpu.context, memory));
        assert_eq!(size(again), None);
    });
}

#[test]
fn exported_memory_can_be_imported() {
    with_options("strict", |gpu| {
        let exportable = ze_external_memory_export_desc_t {
            stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_EXPORT_DESC,
            flags: ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD,
            ..Default::default()
        };
        let desc = ze_device_mem_alloc_desc_t {
            pNext: (&raw const exportable).cast(),
            ..Default::default()
        };
        let memory = get!(zeMemAllocDevice(gpu.context, &desc, PAGE, 0, gpu.device));
        put(gpu, memory, 7);
        let mut request = export_request();
        let mut properties = ze_memory_allocation_properties_t {
            pNext: (&raw mut request).cast(),
            ..Default::default()
        };
        let mut export = |memory| {
            call!(zeMemGetAllocProperties(
                gpu.context,
                memory,
                &mut properties,
                null_mut()
            ))
        };
        assert_eq!(
            export(gpu.device_memory(1)),
            ZE_RESULT_ERROR_INVALID_ARGUMENT
        );
        assert_eq!(export(memory), ZE_RESULT_SUCCESS);

        let import = |fd| {
            let import = ze_external_memory_import_fd_t {
                stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMORY_IMPORT_FD,
                flags: exportable.flags,
                pNext: null(),
                fd,
            };
            physical(gpu, (&raw const import).cast())
        };
        let mut again = export_request();
        let mut properties = ze_physical_mem_properties_t {
            pNext: (&raw mut again).cast(),
            ..Default::default()
        };
        ok!(zePhysicalMemGetProperties(
            gpu.context,
            import(request.fd),
            &mut properties
        ));
        let view: *mut c_void = get!(zeVirtualMemReserve(gpu.context, null(), PAGE));
        ok!(zeVirtualMemMap(
            gpu.context,
            view,
            PAGE,
            import(again.fd),
            0,
            WRITABLE
        ));
        assert_eq!(fetch(gpu, view), 7);
    });
}

#[test]
fn registered_pages_are_an_allocation_until_freed() {
    #[repr(align(4096))]
    struct Page([u8; 4096]);
    with_options("strict", |gpu| {
        let mut page = Box::new(Page([7; 4096]));
        let start: *mut c_void = page.0.as_mut_ptr().cast();
        let register = |start| {
            let mapping = ze_external_memmap_sysmem_ext_desc_t {
                stype: ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC,
                pNext: null(),
                pSystemMemory: start,
                size: 4096,
            };
            let desc = ze_host_mem_alloc_desc_t {
                pNext: (&raw const mapping).cast(),
                ..Default::default()
            };
            let mut out = null_mut();
            (call!(zeMemAllocHost(gpu.context, &desc, 4096, 0, &mut out)) == ZE_RESULT_SUCCESS)
                .then_some(out)
        };
        let kind = || {
            let mut properties = ze_memory_allocation_properties_t::default();
            ok!(zeMemGetAllocProperties(
                gpu.context,
                start,
                &mut properties,
                null_mut()
            ));
            properties.type_
        };
        let attempts = [start.wrapping_byte_add(1), null_mut(), start, start].map(register);
        assert_eq!(
            (attempts, kind()),
            (
                [None, None, Some(start), None],
                ZE_MEMORY_TYPE_HOST_IMPORTED
            )
        );
        ok!(zeMemFree(gpu.context, start));
        assert_eq!((kind(), page.0[0]), (ZE_MEMORY_TYPE_UNKNOWN, 7));
    });
}

/// The second process of the test below. It reports that it has found the event pending by
/// writing to the memory.
fn importer(gpu: Gpu, handles: &[u8]) {
    let data = |first: usize| std::array::from_fn(|index| handles[first + index] as c_char);
    let memory = get!(zeMemOpenIpcHandle(
        gpu.context,
        gpu.device,
        ze_ipc_mem_handle_t { data: data(0) },
        0
    ));
    let event = get!(zeEventCounterBasedOpenIpcHandle(
        gpu.context,
        ze_ipc_event_counter_based_handle_t { data: data(64) }
    ));
    assert_eq!(
        (fetch(gpu, memory), call!(zeEventQueryStatus(event))),
        (1, ZE_RESULT_NOT_READY)
    );
    let list = gpu.immediate_list();
    barrier(list, NO_EVENT, &[event]);
    put(gpu, memory, 2);
    finish(list);
    assert_eq!(fetch(gpu, memory), 3);
    ok!(zeEventCounterBasedCloseIpcHandle(event));
    ok!(zeMemCloseIpcHandle(gpu.context, memory));
}

#[test]
fn another_process_opens_memory_and_waits_for_an_event() {
    const HANDLES: &str = "FERROZE_DEV_IPC_HANDLES";
    with_options("strict", |gpu| {
        if let Some(path) = env::var_os(HANDLES) {
            return importer(gpu, &fs::read(path).unwrap());
        }
        let flags = ZE_EVENT_COUNTER_BASED_FLAG_IMMEDIATE | ZE_EVENT_COUNTER_BASED_FLAG_IPC;
        let desc = ze_event_counter_based_desc_t {
            flags,
            ..Default::default()
        };
        let event = get!(zeEventCounterBasedCreate(gpu.context, gpu.device, &desc));
        let (memory, (list, gate), three) = (gpu.device_memory(8), gpu.gated_list(), 3_u64);
        put(gpu, memory, 1);
        copy(list, memory, (&raw const three).cast(), 8);
        barrier(list, event, &[]);
        let shared_memory: ze_ipc_mem_handle_t = get!(zeMemGetIpcHandle(gpu.context, memory));
        let shared_event: ze_ipc_event_counter_based_handle_t =
            get!(zeEventCounterBasedGetIpcHandle(event));
        let file = tempfile::NamedTempFile::new().unwrap();
        let handles =
            [shared_memory.data, shared_event.data].map(|data| data.map(|byte| byte as u8));
        fs::write(&file, handles.as_flattened()).unwrap();

        let mut command = Command::new(env::current_exe().unwrap());
        let mut child = command
            .args(env::args_os().skip(1))
            .env(HANDLES, file.path())
            .spawn()
            .unwrap();
        while fetch(gpu, memory) != 2 && child.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        ok!(zeEventHostSignal(gate));
        assert!(child.wait().unwrap().success());

        finish(list);
        ok!(zeMemFree(gpu.context, memory));
        for stale in [shared_memory, Default::default()] {
            let result = call!(zeMemOpenIpcHandle(
                gpu.context,
                gpu.device,
                stale,
                0,
                &mut null_mut()
            ));
            assert_eq!(result, ZE_RESULT_ERROR_INVALID_ARGUMENT);
        }
    });
}
