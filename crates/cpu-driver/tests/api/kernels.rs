use std::ffi::c_void;
use std::ptr::{null, null_mut};

use level_zero_sys::*;

use crate::harness::*;

#[repr(C)]
struct Pair {
    small: i8,
    large: i64,
}

#[test]
fn both_ways_of_launching_pass_every_kind_of_argument() {
    with_gpu(|gpu| {
        let (list, mut out) = (gpu.immediate_list(), gpu.memory(16));
        let reverse = kernel(gpu.load("basic"), c"reverse");
        set_argument(reverse, 0, out);
        ok!(zeKernelSetArgumentValue(reverse, 1, 16, null()));
        set_argument(
            reverse,
            2,
            Pair {
                small: 10,
                large: 100,
            },
        );
        ok!(zeKernelSetArgumentValue(reverse, 3, 8, null()));
        launch(list, reverse, NO_EVENT, &[]);
        finish(list);
        assert_eq!(read::<u32>(out, 4), [113, 112, 111, 110]);

        let (mut local_size, mut pair) = (
            16_usize,
            Pair {
                small: 20,
                large: 200,
            },
        );
        let pointer: *mut c_void = (&raw mut out).cast();
        let mut arguments = [
            pointer,
            (&raw mut local_size).cast(),
            (&raw mut pair).cast(),
            pointer,
        ];
        let (arguments, size) = (
            arguments.as_mut_ptr(),
            ze_group_size_t {
                groupSizeX: 4,
                groupSizeY: 1,
                groupSizeZ: 1,
            },
        );
        ok!(zeCommandListAppendLaunchKernelWithArguments(
            list,
            reverse,
            groups(1, 1),
            size,
            arguments,
            null(),
            NO_EVENT,
            0,
            null_mut()
        ));
        finish(list);
        assert_eq!(read::<u32>(out, 4), [1223, 1222, 1221, 1220]);
    });
}

#[test]
fn groups_and_the_global_offset_shape_a_launch() {
    with_gpu(|gpu| {
        let (list, out, ids) = (
            gpu.immediate_list(),
            gpu.memory(32),
            kernel(gpu.load("basic"), c"ids"),
        );
        set_argument(ids, 0, out);
        ok!(zeKernelSetGroupSize(ids, 2, 1, 1));
        ok!(zeKernelSetGlobalOffsetExp(ids, 5, 1, 0));
        ok!(zeCommandListAppendLaunchKernel(
            list,
            ids,
            &groups(2, 2),
            NO_EVENT,
            0,
            null_mut()
        ));
        finish(list);
        assert_eq!(
            read::<u32>(out, 8),
            [105, 106, 107, 108, 205, 206, 207, 208]
        );
    });
}

#[test]
fn a_cooperative_launch_is_held_to_the_suggested_count() {
    with_gpu(|gpu| {
        let (list, digits) = (gpu.immediate_list(), gpu.digits());
        set_argument(digits.kernel, 1, 7_u32);
        let limit: u32 = get!(zeKernelSuggestMaxCooperativeGroupCount(digits.kernel));
        let cooperate = |count| {
            call!(zeCommandListAppendLaunchCooperativeKernel(
                list,
                digits.kernel,
                &groups(count, 1),
                NO_EVENT,
                0,
                null_mut()
            ))
        };
        assert_eq!(
            [cooperate(limit), cooperate(limit + 1)],
            [ZE_RESULT_SUCCESS, ZE_RESULT_ERROR_INVALID_ARGUMENT]
        );
        finish(list);
        assert_eq!(digits.number(), 7);
    });
}

#[test]
fn a_kernel_has_the_processor_s_vector_registers() {
    with_gpu(|gpu| {
        let mut registers = zex_kernel_register_file_size_exp_t {
            stype: ZEX_STRUCTURE_KERNEL_REGISTER_FILE_SIZE_EXP,
            ..Default::default()
        };
        let mut properties = ze_kernel_properties_t {
            pNext: (&raw mut registers).cast(),
            ..Default::default()
        };
        ok!(zeKernelGetProperties(gpu.digits().kernel, &mut properties));
        let processor = std::fs::read_to_string("/proc/cpuinfo").unwrap();
        let expected = if processor.contains(" avx512f") {
            32
        } else {
            16
        };
        assert_eq!(registers.registerFileSize, expected);
    });
}

#[test]
fn a_kernel_reports_and_enforces_its_requirements() {
    with_gpu(|gpu| {
        let reverse = kernel(gpu.load("basic"), c"reverse");
        let properties: ze_kernel_properties_t = get!(zeKernelGetProperties(reverse));
        assert_eq!(
            (properties.numKernelArgs, properties.requiredGroupSizeX),
            (4, 4)
        );
        assert_eq!(
            (properties.requiredSubgroupSize, properties.maxSubgroupSize),
            (8, 8)
        );
        let mut name = [1_u8; 5];
        ok!(zeKernelGetName(reverse, &mut 5, name.as_mut_ptr().cast()));
        assert_eq!(&name, b"reve\0");

        let set = |index, size| {
            call!(zeKernelSetArgumentValue(
                reverse,
                index,
                size,
                [0_u64; 2].as_ptr().cast()
            ))
        };
        assert_eq!(set(4, 8), ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX);
        assert_eq!(set(2, 8), ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
        assert_eq!(
            call!(zeKernelSetGroupSize(reverse, 8, 1, 1)),
            ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION
        );

        let list = gpu.immediate_list();
        let append = || {
            call!(zeCommandListAppendLaunchKernel(
                list,
                reverse,
                &groups(1, 1),
                NO_EVENT,
                0,
                null_mut()
            ))
        };
        assert_eq!(append(), ZE_RESULT_ERROR_INVALID_ARGUMENT);
        assert_eq!([set(0, 8), set(2, 16), set(3, 8)], [ZE_RESULT_SUCCESS; 3]);
        ok!(zeKernelSetArgumentValue(reverse, 1, 1 << 30, null()));
        assert_eq!(append(), ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
    });
}
