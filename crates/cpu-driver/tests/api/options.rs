//! Profiles, missing features, capacity and injected faults.

use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use level_zero_sys::*;

use crate::harness::*;
use crate::mutable;

fn try_allocate(gpu: Gpu, size: usize) -> ze_result_t {
    call!(zeMemAllocDevice(
        gpu.context,
        &Default::default(),
        size,
        0,
        gpu.device,
        &mut null_mut()
    ))
}

fn extension_count(gpu: Gpu) -> u32 {
    let mut count = 0;
    ok!(zeDriverGetExtensionProperties(
        gpu.driver,
        &mut count,
        null_mut()
    ));
    count
}

#[test]
fn a_mistaken_option_stops_the_driver() {
    setup().test_with_env(&[("FERROZE_CPU", "stirct")], || {
        assert_eq!(call!(zeInit(0)), ZE_RESULT_ERROR_UNINITIALIZED);
    });
}

#[test]
fn a_missing_extension_is_neither_reported_nor_usable() {
    for (options, offered) in [
        ("", true),
        ("without=ZE_experimental_mutable_command_list", false),
        ("profile=old", false),
    ] {
        with_options(options, |gpu| {
            let mut mutable = ze_mutable_command_list_exp_properties_t {
                stype: ZE_STRUCTURE_TYPE_MUTABLE_COMMAND_LIST_EXP_PROPERTIES,
                ..Default::default()
            };
            gpu.properties((&raw mut mutable).cast());
            assert_eq!(mutable.mutableCommandFlags != 0, offered);
            assert_eq!(mutable::create(gpu).is_ok(), offered);
            let refusal = mutable::update(gpu.regular_list(), 1, 0, 0);
            assert_eq!(refusal != ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, offered);
            assert_eq!(extension_count(gpu) == 1, options == "profile=old");
        });
    }
}

#[test]
fn capacity_is_reported_enforced_and_given_back() {
    with_options("capacity=1M", |gpu| {
        let usable = || {
            let mut usable = ze_device_usablemem_size_ext_properties_t {
                stype: ZE_STRUCTURE_TYPE_DEVICE_USABLEMEM_SIZE_EXT_PROPERTIES,
                ..Default::default()
            };
            gpu.properties((&raw mut usable).cast());
            usable.currUsableMemSize
        };
        let most = gpu.device_memory(3 << 18);
        assert_eq!((usable(), count("bytes.device")), (1 << 18, 3 << 18));
        assert_eq!(
            try_allocate(gpu, 1 << 19),
            ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY
        );
        ok!(zeMemFree(gpu.context, most));
        assert_eq!((usable(), count("bytes.device")), (1 << 20, 0));
        assert_eq!(try_allocate(gpu, 1 << 20), ZE_RESULT_SUCCESS);
    });
}

#[test]
fn memory_can_be_resident_only_on_a_peer_with_access() {
    for (options, access) in [("profile=two-devices", false), ("profile=peers", true)] {
        with_options(options, |gpu| {
            let (memory, peer) = (gpu.device_memory(100), gpu.peer().device);
            let reported: ze_bool_t = get!(zeDeviceCanAccessPeer(peer, gpu.device));
            assert_eq!(reported != 0, access);
            ok!(zeContextMakeMemoryResident(
                gpu.context,
                gpu.device,
                memory,
                100
            ));
            let result = call!(zeContextMakeMemoryResident(gpu.context, peer, memory, 100));
            assert_eq!(result == ZE_RESULT_SUCCESS, access);
            let resident = || ["bytes.resident", "bytes.resident_on_peer"].map(count);
            assert_eq!(resident(), [100, 100 * i64::from(access)]);
            ok!(zeContextEvictMemory(gpu.context, peer, memory, 100));
            assert_eq!(resident(), [100, 0]);
            ok!(zeMemFree(gpu.context, memory));
            assert_eq!(resident(), [0, 0]);
        });
    }
}

#[test]
fn profiles_combine() {
    with_options(
        "profile=integrated,profile=sub-devices,profile=copy-engines",
        |gpu| {
            let mut parts = [null_mut(); 2];
            ok!(zeDeviceGetSubDevices(
                gpu.device,
                &mut 2,
                parts.as_mut_ptr()
            ));
            let part = Gpu {
                device: parts[1],
                ..gpu
            };
            let properties = part.properties(null_mut());
            let flags = ZE_DEVICE_PROPERTY_FLAG_INTEGRATED | ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE;
            assert_eq!((properties.flags, properties.subdeviceId), (flags, 1));
            let root: ze_device_handle_t = get!(zeDeviceGetRootDevice(part.device));
            assert_eq!(root, gpu.device);

            let desc = ze_command_queue_desc_t {
                ordinal: 2,
                index: 1,
                ..Default::default()
            };
            let copier = get!(zeCommandListCreateImmediate(
                gpu.context,
                part.device,
                &desc
            ));
            let digits = part.digits();
            set_argument(digits.kernel, 1, 1_u32);
            assert_eq!(
                call!(zeCommandListAppendLaunchKernel(
                    copier,
                    digits.kernel,
                    &groups(1, 1),
                    NO_EVENT,
                    0,
                    null_mut()
                )),
                ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE
            );
            let five = 5_u32;
            copy(copier, digits.memory, (&raw const five).cast(), 4);
            finish(copier);
            assert_eq!(digits.number(), 5);
        },
    );
}

#[test]
fn on_one_engine_a_waiting_list_blocks_the_others() {
    with_options("profile=one-engine", |gpu| {
        let ((_, gate), other) = (gpu.gated_list(), gpu.immediate_list());
        barrier(other, NO_EVENT, &[]);
        assert!(is_blocked(other));
        ok!(zeEventHostSignal(gate));
        finish(other);
    });
}

#[test]
fn the_wrapping_clock_wraps_and_keeps_time() {
    with_options("profile=wrapping-clock", |gpu| {
        let properties = gpu.properties(null_mut());
        let now = || {
            let mut host = 0;
            let device: u64 = get!(zeDeviceGetGlobalTimestamps(gpu.device, &mut host));
            (host, device)
        };
        let before = now();
        thread::sleep(Duration::from_millis(600));
        let after = now();
        assert!(after.1 < before.1);
        let ticks = after.1.wrapping_sub(before.1) % (1 << properties.timestampValidBits);
        let expected = (after.0 - before.0) * properties.timerResolution / 1_000_000_000;
        assert!(ticks.abs_diff(expected) <= 1);
    });
}

#[test]
fn out_of_memory_strikes_the_chosen_call_once() {
    with_gpu(|gpu| {
        assert_eq!([inject(c"flood", 1), inject(c"out-of-memory", 0)], [-1; 2]);
        assert_eq!(inject(c"out-of-memory", 2), 0);
        ok!(zeMemFree(gpu.context, gpu.device_memory(1)));
        assert_eq!(try_allocate(gpu, 1), ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
        assert_eq!(["live.allocation", "injected.faults"].map(count), [0, 1]);
        assert_eq!(try_allocate(gpu, 1), ZE_RESULT_SUCCESS);
        assert_eq!([inject(c"out-of-memory", 1), inject(c"none", 0)], [0; 2]);
        assert_eq!(try_allocate(gpu, 1), ZE_RESULT_SUCCESS);
    });
}

#[test]
fn a_lost_device_fails_waits_and_allows_releases() {
    with_gpu(|gpu| {
        let (list, gate) = gpu.gated_list();
        assert_eq!(inject(c"device-loss", 0), 0);
        let results = [
            call!(zeCommandListHostSynchronize(list, FOREVER)),
            call!(zeEventQueryStatus(gate)),
            call!(zeCommandListAppendSignalEvent(list, gate)),
        ];
        assert_eq!(results, [ZE_RESULT_ERROR_DEVICE_LOST; 3]);
        ok!(zeCommandListDestroy(list));
    });
}
