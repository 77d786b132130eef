use std::ffi::CStr;
use std::ptr::null_mut;
use std::{env, fs};

use level_zero_sys::*;

use crate::harness::*;

#[test]
fn the_device_says_what_it_is_and_answers_extensions() {
    with_gpu(|gpu| {
        let mut ip = ze_device_ip_version_ext_t {
            stype: ZE_STRUCTURE_TYPE_DEVICE_IP_VERSION_EXT,
            ..Default::default()
        };
        let mut properties = ze_device_properties_t {
            stype: ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2,
            pNext: (&raw mut ip).cast(),
            ..Default::default()
        };
        ok!(zeDeviceGetProperties(gpu.device, &mut properties));
        assert!(
            properties
                .name
                .map(|byte| byte as u8)
                .starts_with(b"Ferroze CPU emulation")
        );
        assert_eq!(properties.pNext, (&raw mut ip).cast());
        assert_eq!(
            (ip.ipVersion, properties.timerResolution),
            (0x0300_0000, 1_000_000_000)
        );

        properties.stype = ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES;
        ok!(zeDeviceGetProperties(gpu.device, &mut properties));
        assert_eq!(properties.timerResolution, 1);
    });
}

#[test]
fn what_is_unsupported_says_so_and_the_queries_agree() {
    with_options(
        "without=ipc,without=virtual-memory",
        |Gpu {
             driver,
             device,
             context,
         }| {
            let ipc: ze_driver_ipc_properties_t = get!(zeDriverGetIpcProperties(driver));
            assert_eq!(ipc.flags, 0);

            let shared_pool = ze_event_pool_desc_t {
                flags: ZE_EVENT_POOL_FLAG_IPC,
                count: 1,
                ..Default::default()
            };
            let results = [
                call!(zeEventPoolCreate(
                    context,
                    &shared_pool,
                    0,
                    null_mut(),
                    &mut null_mut()
                )),
                call!(zeVirtualMemQueryPageSize(context, device, 1, &mut 0)),
                call!(zeDevicePciGetPropertiesExt(device, &mut Default::default())),
            ];
            assert_eq!(results, [ZE_RESULT_ERROR_UNSUPPORTED_FEATURE; 3]);
            let reason = get!(zeDriverGetLastErrorDescription(driver));
            // SAFETY: the driver returns a C string.
            let reason = unsafe { CStr::from_ptr(reason) };
            assert_eq!(
                reason,
                c"zeDevicePciGetPropertiesExt: the CPU driver does not offer this"
            );
        },
    );
}

#[test]
fn stale_handles_and_null_pointers_are_refused() {
    with_gpu(|gpu| {
        let (list, event) = (gpu.immediate_list(), gpu.counter_event());
        ok!(zeEventDestroy(event));
        let stale = [
            call!(zeEventDestroy(event)),
            call!(zeCommandListAppendSignalEvent(list, event)),
            call!(zeCommandListAppendSignalEvent(list, list.cast())),
        ];
        assert_eq!(stale, [ZE_RESULT_ERROR_INVALID_ARGUMENT; 3]);
        let null = [
            call!(zeDeviceGetProperties(gpu.device, null_mut())),
            call!(zeCommandListAppendWaitOnEvents(list, 1, null_mut())),
        ];
        assert_eq!(null, [ZE_RESULT_ERROR_INVALID_NULL_POINTER; 2]);
        assert_eq!(
            call!(zeCommandListAppendSignalEvent(list, NO_EVENT)),
            ZE_RESULT_ERROR_INVALID_NULL_HANDLE
        );
    });
}

#[test]
fn counts_follow_creation_and_destruction() {
    with_gpu(|gpu| {
        let kinds = [
            "context",
            "queue",
            "list",
            "event_pool",
            "event",
            "module",
            "kernel",
            "allocation",
        ];
        let counts = |prefix| kinds.map(|kind| count(&format!("{prefix}.{kind}")));
        let queue = get!(zeCommandQueueCreate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        let (list, event, memory) = (gpu.immediate_list(), gpu.pool_event(), gpu.memory(1));
        let pool = get!(zeEventGetEventPool(event));
        let module = gpu.load("basic");
        let kernel = kernel(module, c"digit");
        assert_eq!(counts("live"), [1; 8]);

        ok!(zeKernelDestroy(kernel));
        ok!(zeModuleDestroy(module));
        ok!(zeEventDestroy(event));
        ok!(zeEventPoolDestroy(pool));
        ok!(zeCommandListDestroy(list));
        ok!(zeCommandQueueDestroy(queue));
        ok!(zeMemFree(gpu.context, memory));
        ok!(zeContextDestroy(gpu.context));
        assert_eq!((counts("live"), counts("created")), ([0; 8], [1; 8]));
        assert_eq!(count("live.unicorn"), -1);
    });
}

#[test]
fn a_missing_runtime_gets_one_line_that_says_what_to_install() {
    const CHILD: &str = "FERROZE_TEST_WITHOUT_RUNTIME";
    if env::var_os(CHILD).is_some() {
        assert_eq!(call!(zeInit(0)), ZE_RESULT_ERROR_UNINITIALIZED);
        return;
    }
    // An empty file hides any runtime that the system has.
    let decoy = tempfile::tempdir().unwrap();
    fs::write(decoy.path().join("libintelocl.so"), "").unwrap();
    let libraries = [
        decoy.path(),
        &ferroze_toolchain::loader_libraries().unwrap(),
    ];
    let output = (setup().command(env::current_exe().unwrap()).unwrap())
        .args(["--exact", std::thread::current().name().unwrap()])
        .env(CHILD, "1")
        .env("LD_LIBRARY_PATH", env::join_paths(libraries).unwrap())
        .env_remove("FERROZE_LOG")
        .output()
        .unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{output:?}");
    assert!(
        stderr.lines().count() == 1 && stderr.contains("pip install intel-opencl-rt"),
        "{stderr}"
    );
}
