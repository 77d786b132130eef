use std::ffi::c_void;
use std::ptr::null_mut;

use level_zero_sys::*;

use crate::harness::*;

#[test]
fn an_allocation_is_found_from_any_address_inside_it() {
    with_gpu(|gpu| {
        let Gpu {
            context, device, ..
        } = gpu;
        let describe = |address| {
            let mut properties = ze_memory_allocation_properties_t::default();
            let owner: ze_device_handle_t =
                get!(zeMemGetAllocProperties(context, address, &mut properties));
            (properties.type_, owner)
        };
        let (on_device, on_host) = (Default::default(), Default::default());
        let allocations: [(*mut c_void, _); 3] = [
            (gpu.memory(100), (ZE_MEMORY_TYPE_HOST, null_mut())),
            (
                get!(zeMemAllocDevice(context, &on_device, 100, 1 << 20, device)),
                (ZE_MEMORY_TYPE_DEVICE, device),
            ),
            (
                get!(zeMemAllocShared(
                    context, &on_device, &on_host, 100, 0, device
                )),
                (ZE_MEMORY_TYPE_SHARED, device),
            ),
        ];
        assert!(allocations[1].0.addr().is_multiple_of(1 << 20));
        for (start, expected) in allocations {
            let (last, mut base) = (start.wrapping_byte_add(99), null_mut());
            let size: usize = get!(zeMemGetAddressRange(context, last, &mut base));
            assert_eq!((base, size, describe(last)), (start, 100, expected));
            assert_eq!(
                describe(start.wrapping_byte_add(100)).0,
                ZE_MEMORY_TYPE_UNKNOWN
            );
            assert_eq!(
                call!(zeMemFree(context, last)),
                ZE_RESULT_ERROR_INVALID_ARGUMENT
            );
            ok!(zeMemFree(context, start));
            assert_eq!(describe(start).0, ZE_MEMORY_TYPE_UNKNOWN);
        }
    });
}

#[test]
fn bad_sizes_and_alignments_are_refused() {
    with_gpu(|gpu| {
        let allocate = |size, alignment| {
            call!(zeMemAllocHost(
                gpu.context,
                &Default::default(),
                size,
                alignment,
                &mut null_mut()
            ))
        };
        assert_eq!(
            [allocate(0, 0), allocate(usize::MAX, 0)],
            [ZE_RESULT_ERROR_UNSUPPORTED_SIZE; 2]
        );
        assert_eq!(allocate(8, 3), ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT);

        let (list, memory) = (gpu.immediate_list(), gpu.memory(16));
        let fill = |pattern_size, size| {
            call!(zeCommandListAppendMemoryFill(
                list,
                memory,
                memory,
                pattern_size,
                size,
                NO_EVENT,
                0,
                null_mut()
            ))
        };
        assert_eq!([fill(3, 9), fill(1, 17)], [ZE_RESULT_ERROR_INVALID_SIZE; 2]);
    });
}

#[test]
fn a_fill_takes_its_pattern_at_once_and_a_copy_reads_when_it_runs() {
    with_gpu(|gpu| {
        let (memory, (list, gate)) = (gpu.memory(8), gpu.gated_list());
        let mut bytes = [1_u8, 2];
        let (foreign, at) = (&raw mut bytes, |offset| memory.wrapping_byte_add(offset));
        ok!(zeCommandListAppendMemoryFill(
            list,
            at(1),
            foreign.cast(),
            2,
            4,
            NO_EVENT,
            0,
            null_mut()
        ));
        ok!(zeCommandListAppendMemoryPrefetch(list, memory, 8));
        ok!(zeCommandListAppendMemAdvise(
            list,
            gpu.device,
            memory,
            8,
            ZE_MEMORY_ADVICE_SET_READ_MOSTLY
        ));
        ok!(zeCommandListAppendMemoryCopy(
            list,
            at(6),
            foreign.cast(),
            2,
            NO_EVENT,
            0,
            null_mut()
        ));
        // SAFETY: the array is live, and the list is blocked.
        unsafe { foreign.write([8, 9]) };
        ok!(zeEventHostSignal(gate));
        finish(list);
        assert_eq!(read::<u8>(memory, 8), [0, 1, 2, 1, 2, 0, 8, 9]);
    });
}

#[test]
fn a_region_is_copied_between_different_pitches() {
    with_gpu(|gpu| {
        let (list, to, from) = (
            gpu.immediate_list(),
            gpu.memory(12),
            Vec::from_iter(0..64_u8),
        );
        let region = |x, y, z| ze_copy_region_t {
            originX: x,
            originY: y,
            originZ: z,
            width: 2,
            height: 2,
            depth: 2,
        };
        let (to_region, from_region, from) =
            (region(1, 0, 0), region(1, 2, 1), from.as_ptr().cast());
        ok!(zeCommandListAppendMemoryCopyRegion(
            list,
            to,
            &to_region,
            3,
            6,
            from,
            &from_region,
            4,
            16,
            NO_EVENT,
            0,
            null_mut()
        ));
        finish(list);
        assert_eq!(
            read::<u8>(to, 12),
            [0, 25, 26, 0, 29, 30, 0, 41, 42, 0, 45, 46]
        );
    });
}

#[test]
fn a_deferred_free_returns_at_once_and_a_blocking_one_waits() {
    with_gpu(|gpu| {
        let free = |policy, memory| {
            let desc = ze_memory_free_ext_desc_t {
                freePolicy: policy,
                ..Default::default()
            };
            ok!(zeMemFreeExt(gpu.context, &desc, memory));
        };
        let (digits, (list, gate)) = (gpu.digits(), gpu.gated_list());
        (0..100).for_each(|_| digits.append(list, 0, NO_EVENT, &[]));
        free(
            ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_DEFER_FREE,
            digits.memory,
        );
        assert_eq!(["live.allocation", "executed.kernels"].map(count), [0, 0]);
        ok!(zeEventHostSignal(gate));
        free(
            ZE_DRIVER_MEMORY_FREE_POLICY_EXT_FLAG_BLOCKING_FREE,
            gpu.memory(1),
        );
        assert_eq!(count("executed.kernels"), 100);
    });
}
