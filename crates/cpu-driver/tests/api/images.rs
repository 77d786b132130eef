//! Bindless handles, and the rules for memory that kernels reach through them.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use level_zero_sys::*;

use crate::harness::*;

type Image = ze_image_handle_t;

/// Four by four pixels of one word.
fn square(chain: *const c_void) -> ze_image_desc_t {
    ze_image_desc_t {
        pNext: chain,
        type_: ZE_IMAGE_TYPE_2D,
        format: ze_image_format_t {
            layout: ZE_IMAGE_FORMAT_LAYOUT_32,
            type_: ZE_IMAGE_FORMAT_TYPE_UINT,
            x: ZE_IMAGE_FORMAT_SWIZZLE_R,
            ..Default::default()
        },
        width: 4,
        height: 4,
        ..Default::default()
    }
}

fn bindless(chain: *const c_void) -> ze_image_bindless_exp_desc_t {
    ze_image_bindless_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_BINDLESS_IMAGE_EXP_DESC,
        pNext: chain,
        flags: ZE_IMAGE_BINDLESS_EXP_FLAG_BINDLESS,
    }
}

fn create(gpu: Gpu, desc: &ze_image_desc_t) -> Result<Image, ze_result_t> {
    let mut image = null_mut();
    match call!(zeImageCreate(gpu.context, gpu.device, desc, &mut image)) {
        ZE_RESULT_SUCCESS => Ok(image),
        failure => Err(failure),
    }
}

fn fill<T>(gpu: Gpu, image: Image, pixels: &[T]) {
    let (list, from) = (gpu.immediate_list(), pixels.as_ptr().cast());
    ok!(zeCommandListAppendImageCopyFromMemory(
        list,
        image,
        from,
        null(),
        NO_EVENT,
        0,
        null_mut()
    ));
    finish(list);
}

/// A bindless image whose pixels count from 1.
fn counting(gpu: Gpu) -> Image {
    let flags = bindless(null());
    let image = create(gpu, &square((&raw const flags).cast())).unwrap();
    fill(gpu, image, &Vec::from_iter(1..=16_u32));
    image
}

const DIAGONAL: [u32; 4] = [1, 6, 11, 16];

fn over_rows(gpu: Gpu, rows: *mut c_void, pitch: usize) -> Result<Image, ze_result_t> {
    let pitches = ze_custom_pitch_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_CUSTOM_PITCH_EXP_DESC,
        rowPitch: pitch,
        ..Default::default()
    };
    let pitched = ze_image_pitched_exp_desc_t {
        stype: ZE_STRUCTURE_TYPE_PITCHED_IMAGE_EXP_DESC,
        pNext: (&raw const pitches).cast(),
        ptr: rows,
    };
    let flags = bindless((&raw const pitched).cast());
    create(gpu, &square((&raw const flags).cast()))
}

fn resident_handle(gpu: Gpu, image: Image) -> u64 {
    ok!(zeContextMakeImageResident(gpu.context, gpu.device, image));
    get!(zeImageGetDeviceOffsetExp(image))
}

fn handle_spirv() -> Vec<u8> {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/kernels/handle.spvasm");
    ferroze_toolchain::assemble(source).unwrap()
}

/// Runs `items` work-items of a kernel whose first argument takes `count` values.
fn results<T: Copy>(gpu: Gpu, kernel: ze_kernel_handle_t, items: u32, count: usize) -> Vec<T> {
    let (list, out) = (gpu.immediate_list(), gpu.memory(count * size_of::<T>()));
    set_argument(kernel, 0, out);
    ok!(zeKernelSetGroupSize(kernel, items, 1, 1));
    launch(list, kernel, NO_EVENT, &[]);
    finish(list);
    read(out, count)
}

fn diagonal(gpu: Gpu, handle: u64) -> Vec<u32> {
    let module = gpu.module(&module_desc(ZE_MODULE_FORMAT_IL_SPIRV, &handle_spirv()));
    let kernel = kernel(module, c"diagonal");
    set_argument(kernel, 1, handle as u32);
    set_argument(kernel, 2, (handle >> 32) as u32);
    results(gpu, kernel, 4, 4)
}

#[test]
fn a_handle_needs_a_live_resident_image_of_the_kernels_context() {
    with_options("strict", |gpu| {
        let image = counting(gpu);
        let handle = resident_handle(gpu, image);
        assert_eq!(
            (diagonal(gpu, handle), count("violations")),
            (DIAGONAL.into(), 0)
        );
        breaks("foreign-context", || diagonal(Gpu::open(), handle));
        ok!(zeContextEvictImage(gpu.context, gpu.device, image));
        breaks("device-memory", || diagonal(gpu, handle));
        ok!(zeImageDestroy(image));
        assert_eq!(
            breaks("use-after-destroy", || diagonal(gpu, handle)),
            [0; 4]
        );
        breaks("use-after-destroy", || diagonal(gpu, 0));
    });
}

#[test]
fn a_view_shares_its_images_pixels_and_must_go_first() {
    with_options("strict", |gpu| {
        let (image, flags) = (counting(gpu), bindless(null()));
        let mut desc = square((&raw const flags).cast());
        let view = get!(zeImageViewCreateExt(gpu.context, gpu.device, &desc, image));
        let handle = resident_handle(gpu, view);
        assert_eq!(diagonal(gpu, handle), DIAGONAL);
        desc.width += 1;
        let wider = call!(zeImageViewCreateExt(
            gpu.context,
            gpu.device,
            &desc,
            image,
            &mut null_mut()
        ));
        assert_eq!(
            (wider, count("violations")),
            (ZE_RESULT_ERROR_INVALID_ARGUMENT, 0)
        );
        ok!(zeImageDestroy(image));
        breaks("use-after-destroy", || diagonal(gpu, handle));
        breaks("parent-first", || ok!(zeImageDestroy(view)));
    });
}

#[test]
fn rows_must_fit_their_allocation_and_outlast_their_image() {
    with_options("strict", |gpu| {
        let rows = gpu.device_memory(512);
        let refusals = [100, 192].map(|pitch| over_rows(gpu, rows, pitch).unwrap_err());
        assert_eq!(
            refusals,
            [
                ZE_RESULT_ERROR_INVALID_ARGUMENT,
                ZE_RESULT_ERROR_INVALID_SIZE
            ]
        );
        let image = over_rows(gpu, rows, 128).unwrap();
        fill(gpu, image, &Vec::from_iter(1..=16_u32));
        let handle = resident_handle(gpu, image);
        assert_eq!(
            (diagonal(gpu, handle), count("violations")),
            (DIAGONAL.into(), 0)
        );
        ok!(zeMemFree(gpu.context, rows));
        breaks("use-after-destroy", || diagonal(gpu, handle));
        breaks("parent-first", || ok!(zeImageDestroy(image)));
    });
}

#[test]
fn rows_that_are_not_resident_fault() {
    let outcome = outcome_with("strict", |gpu| {
        let image = over_rows(gpu, gpu.device_memory(256), 0).unwrap();
        diagonal(gpu, get!(zeImageGetDeviceOffsetExp(image)));
    });
    if let Some(Outcome { status, stderr, .. }) = outcome {
        assert!(
            !status.success() && stderr.contains("`device-memory`"),
            "{stderr}"
        );
    }
}

#[test]
fn only_a_bindless_image_has_a_handle_and_the_extension_can_be_taken_away() {
    with_gpu(|gpu| {
        let image = create(gpu, &square(null())).unwrap();
        let result = call!(zeImageGetDeviceOffsetExp(image, &mut 0));
        assert_eq!(result, ZE_RESULT_ERROR_NOT_AVAILABLE);
    });
    with_options("without=ZE_experimental_bindless_image", |gpu| {
        let flags = bindless(null());
        let made = create(gpu, &square((&raw const flags).cast()));
        assert_eq!(made, Err(ZE_RESULT_ERROR_UNSUPPORTED_FEATURE));
    });
}

/// Linked with a module that uses handles, a kernel is rewritten too, and the driver samples for it.
#[test]
fn the_driver_samples_as_opencl_does() {
    with_gpu(|gpu| {
        let modules = [
            gpu.load("sampling"),
            gpu.program(&[spirv("sampling"), handle_spirv()]),
        ];
        let kernels = modules.map(|module| kernel(module, c"survey"));
        let (r, g, b, a) = (
            ZE_IMAGE_FORMAT_SWIZZLE_R,
            ZE_IMAGE_FORMAT_SWIZZLE_G,
            ZE_IMAGE_FORMAT_SWIZZLE_B,
            ZE_IMAGE_FORMAT_SWIZZLE_A,
        );
        for (layout, type_, [x, y, z, w]) in [
            (
                ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8,
                ZE_IMAGE_FORMAT_TYPE_UNORM,
                [b, g, r, a],
            ),
            (
                ZE_IMAGE_FORMAT_LAYOUT_16_16,
                ZE_IMAGE_FORMAT_TYPE_UNORM,
                [r, g, b, a],
            ),
        ] {
            let format = ze_image_format_t {
                layout,
                type_,
                x,
                y,
                z,
                w,
            };
            let image = create(
                gpu,
                &ze_image_desc_t {
                    format,
                    height: 2,
                    ..square(null())
                },
            )
            .unwrap();
            fill(
                gpu,
                image,
                &Vec::from_iter((0..32_u8).map(|i| i.wrapping_mul(37))),
            );
            // All modes but the first, which leaves the outside undefined.
            for (mode, filter) in (1..5).flat_map(|mode| [(mode, 0), (mode, 1)]) {
                let desc = ze_sampler_desc_t {
                    addressMode: ze_sampler_address_mode_t(mode),
                    filterMode: ze_sampler_filter_mode_t(filter),
                    isNormalized: 1,
                    ..Default::default()
                };
                let sampler: ze_sampler_handle_t =
                    get!(zeSamplerCreate(gpu.context, gpu.device, &desc));
                let [opencl, ours] = kernels.map(|kernel| {
                    set_argument(kernel, 1, image);
                    set_argument(kernel, 2, sampler);
                    results::<f32>(gpu, kernel, 64, 64 * 12)
                });
                for (index, (opencl, ours)) in opencl.into_iter().zip(ours).enumerate() {
                    assert!(
                        (opencl - ours).abs() < 1e-5,
                        "{ours} for {opencl} at {index}: {format:?}, {desc:?}"
                    );
                }
            }
        }
    });
}
