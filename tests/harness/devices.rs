//! Platforms, devices and their parts, and what they tell of themselves.

use std::env;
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

fn on(profiles: &str) -> Process {
    let options: Vec<_> = profiles
        .split(' ')
        .map(|name| format!("profile={name}"))
        .collect();
    Process::new().driver(&options.join(","))
}

fn listed_devices(device: &Device) -> Result<Vec<Device>> {
    let platform: usize = device.info(UR_DEVICE_INFO_PLATFORM)?;
    // SAFETY: platforms are not counted.
    unsafe { Platform::from_raw(platform as _) }.devices()
}

/// The answer to a query for one device or several.
fn related(device: &Device, query: ur_device_info_t) -> Result<Vec<Device>> {
    let handles = device
        .info_list::<usize>(query)?
        .into_iter()
        .filter(|&raw| raw != 0);
    // SAFETY: a device outlives any number of releases.
    Ok(handles
        .map(|raw| unsafe { Device::from_raw(raw as _) })
        .collect())
}

fn split(device: &Device, type_: ur_device_partition_t) -> Result<Vec<Device>> {
    let by_tile = type_ == UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN;
    let affinity_domain = u32::from(by_tile) * UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE;
    let request = ur_device_partition_properties_t {
        stype: UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES,
        pNext: null_mut(),
        pProperties: &ur_device_partition_property_t {
            type_,
            value: ur_device_partition_value_t { affinity_domain },
        },
        PropCount: 1,
    };
    // SAFETY: the array is as long as its count, and each part comes with a reference.
    unsafe {
        let parts = listed(|room, out, count| {
            call!(
                device.api(),
                urDevicePartition(device.raw(), &request, room, out, count)
            )
        })?;
        Ok(parts.into_iter().map(|raw| Device::from_raw(raw)).collect())
    }
}

/// Runs a kernel on `device`, and returns the queue that ran it.
fn assert_computes(context: &Context, device: &Device) -> Result<Queue> {
    let kernel = context.program(device, &spirv())?.kernel(c"add")?;
    let (queue, data) = (
        context.queue(device, 0)?,
        context.allocate(UsmKind::Device(device), 8)?,
    );
    queue.write(data.all(), &[1_u32, 2])?;
    let arguments = [Argument::pointer(0, data.all()), Argument::value(1, &5_u32)];
    let launch = Command::Launch {
        kernel: &kernel,
        global: &[2],
        local: &[],
        arguments: &arguments,
    };
    queue.submit(launch, &[])?;
    assert_eq!(queue.read::<u32>(data.all())?, [6, 7]);
    Ok(queue)
}

#[test]
fn a_card_splits_into_tiles_that_work_in_its_context() {
    on("sub-devices").test(|rig| {
        let schemes = rig
            .device
            .info_list::<u32>(UR_DEVICE_INFO_SUPPORTED_PARTITIONS)?;
        assert_eq!(schemes, [UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN.0]);
        assert!(split(&rig.device, UR_DEVICE_PARTITION_BY_CSLICE).is_err());
        assert_eq!(related(&rig.device, UR_DEVICE_INFO_COMPONENT_DEVICES)?, []);

        let tiles = split(&rig.device, UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)?;
        assert_eq!(tiles.len(), 2);
        let data = rig.zeros(2)?;
        for tile in &tiles {
            assert_eq!(related(tile, UR_DEVICE_INFO_PARENT_DEVICE)?[0], rig.device);
            assert_eq!(related(tile, UR_DEVICE_INFO_COMPOSITE_DEVICE)?, []);
            assert_eq!(
                tile.info::<[u32; 2]>(UR_DEVICE_INFO_PARTITION_TYPE)?,
                [schemes[0], UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA]
            );
            // The card's own program and memory serve its tiles.
            rig.add(data.all(), 3)
                .event(&rig.context.queue(tile, 0)?, &[])?
                .wait()?;
            assert_computes(&tile.context()?, tile)?;
        }
        assert_eq!(rig.queue()?.read::<u32>(data.all())?, [6, 6]);
        Ok(())
    });
}

#[test]
fn each_compute_slice_runs_on_its_own_engine() {
    on("sub-devices compute-slices").test(|rig| {
        let tile = &split(&rig.device, UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)?[1];
        let slices = split(tile, UR_DEVICE_PARTITION_BY_CSLICE)?;
        assert_eq!(slices.len(), 2);
        let units = |device: &Device| device.info::<u32>(UR_DEVICE_INFO_MAX_COMPUTE_UNITS);
        let context = Context::new(&slices)?;
        for (engine, slice) in (0..).zip(&slices) {
            assert_eq!(units(slice)?, units(tile)? / 2);
            assert_eq!(
                slice.info::<u32>(UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES)?,
                1
            );
            let queue = assert_computes(&context, slice)?;
            let (mut list, mut immediate, mut index) = (0, 0_i32, u32::MAX);
            let mut description = ur_queue_native_desc_t {
                stype: UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC,
                pNativeData: (&raw mut immediate).cast(),
                ..Default::default()
            };
            // SAFETY: the queue is live, and its native handle is an immediate list.
            unsafe {
                call!(
                    queue.api(),
                    urQueueGetNativeHandle(queue.raw(), &mut description, &mut list)
                )?;
                ze!(zeCommandListImmediateGetIndex(list as _, &mut index));
            }
            assert_eq!(index, engine);
        }
        Ok(())
    });
}

#[test]
fn listed_tiles_name_their_card_only_in_the_combined_hierarchy() {
    for (hierarchy, cards) in [("COMBINED", 1), ("FLAT", 0)] {
        on("sub-devices")
            .env("ZE_FLAT_DEVICE_HIERARCHY", hierarchy)
            .test(|rig| {
                let tiles = listed_devices(&rig.device)?;
                assert_eq!(tiles.len(), 2);
                assert_eq!(related(&tiles[1], UR_DEVICE_INFO_PARENT_DEVICE)?, []);
                let composite = related(&tiles[1], UR_DEVICE_INFO_COMPOSITE_DEVICE)?;
                assert_eq!(composite.len(), cards);
                for card in &composite {
                    assert_eq!(related(card, UR_DEVICE_INFO_COMPONENT_DEVICES)?, tiles);
                    assert_computes(&card.context()?, card)?;
                }
                assert_computes(&Context::new(&tiles)?, &tiles[1]).map(drop)
            });
    }
}

#[test]
fn the_default_device_is_one_of_several() {
    on("two-devices").test(|rig| {
        assert_eq!(listed_devices(&rig.device)?.len(), 2);
        let platform: usize = rig.device.info(UR_DEVICE_INFO_PLATFORM)?;
        let (api, kind) = (rig.device.api(), UR_DEVICE_TYPE_DEFAULT);
        // SAFETY: the array is as long as its count.
        let chosen = listed(|room, out, count| unsafe {
            call!(api, urDeviceGet(platform as _, kind, room, out, count))
        })?;
        assert_eq!(chosen, [rig.device.raw()]);
        Ok(())
    });
}

#[test]
fn each_driver_is_a_platform_of_its_own() {
    Process::new().run(|| {
        let first = env::var("ZE_ENABLE_ALT_DRIVERS").unwrap();
        let second = format!(
            "{}/second-driver-{}.so",
            env!("CARGO_TARGET_TMPDIR"),
            std::process::id()
        );
        std::fs::copy(&first, &second).unwrap();
        // SAFETY: no other thread reads the environment before the adapter is opened.
        unsafe { env::set_var("ZE_ENABLE_ALT_DRIVERS", format!("{first},{second}")) };
        let adapter = Adapter::open(adapter_file()).unwrap();
        let platforms = adapter.platforms().unwrap();
        std::fs::remove_file(second).unwrap();

        assert_eq!(platforms.len(), 2);
        let devices: Vec<_> = platforms
            .iter()
            .flat_map(|platform| platform.devices().unwrap())
            .collect();
        for device in &devices {
            assert_computes(&device.context().unwrap(), device).unwrap();
        }
        assert_eq!(
            Context::new(&devices).unwrap_err().code,
            UR_RESULT_ERROR_INVALID_DEVICE
        );
    });
}

const READINGS: [ur_device_info_t; 4] = [
    UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS,
    UR_DEVICE_INFO_FAN_SPEED,
    UR_DEVICE_INFO_MIN_POWER_LIMIT,
    UR_DEVICE_INFO_MAX_POWER_LIMIT,
];

/// `None` where the query is unsupported.
fn readings(device: &Device) -> [Option<u32>; 4] {
    READINGS.map(|query| {
        let reading = device.info(query);
        let unsupported =
            |error: &Error| assert_eq!(error.code, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
        reading.inspect_err(unsupported).ok()
    })
}

#[test]
fn a_tile_reads_its_own_clock_and_its_cards_fans_and_power() {
    let check = |rig: &Rig| {
        let power = UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP;
        let heat =
            UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT | UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER;
        let tiles = split(&rig.device, UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)?;
        for (device, reasons) in [
            (&rig.device, power | heat),
            (&tiles[0], power),
            (&tiles[1], heat),
        ] {
            assert_eq!(readings(device), [reasons, 45, 75_000, 190_000].map(Some));
        }
        Ok(())
    };
    on("sub-devices sensors").test(check);
    // The older way in, with no `zesInit`.
    let older = Process::new().env(
        "FERROZE_CPU",
        "profile=sub-devices,profile=sensors,without=sysman",
    );
    older.env("ZES_ENABLE_SYSMAN", 1).test(check);
}

#[test]
fn a_missing_sensor_is_an_unsupported_query() {
    let stacks = [
        (Process::new(), Some(0)),
        (Process::on_intel_driver(), Some(0)),
        (on("old"), None),
    ];
    for (process, throttle_reasons) in stacks {
        process.test(|rig| {
            assert_eq!(readings(&rig.device), [throttle_reasons, None, None, None]);
            Ok(())
        });
    }
}

#[test]
fn free_memory_comes_from_sysman_where_the_core_does_not_tell() {
    let options = "capacity=256MiB,without=ZE_extension_device_usablemem_size_properties";
    Process::new().env("FERROZE_CPU", options).test(|rig| {
        let free = || rig.device.info::<u64>(UR_DEVICE_INFO_GLOBAL_MEM_FREE);
        let (before, context) = (free()?, native_context(&rig.context));
        let description = level_zero_sys::ze_device_mem_alloc_desc_t {
            stype: level_zero_sys::ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC,
            ..Default::default()
        };
        let (mut device, mut foreign) = (0, null_mut());
        // SAFETY: the handles are live. The adapter never sees this allocation.
        unsafe {
            call!(
                rig.device.api(),
                urDeviceGetNativeHandle(rig.device.raw(), &mut device)
            )?;
            ze!(zeMemAllocDevice(
                context,
                &description,
                64 << 20,
                8,
                device as _,
                &mut foreign
            ));
            assert_eq!(before - free()?, 64 << 20);
            ze!(zeMemFree(context, foreign));
        }
        Ok(())
    });
}
