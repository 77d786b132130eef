use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};
use std::{env, fs};

use level_zero_sys::*;

use crate::harness::*;

/// Runs a kernel that writes one number.
fn result_of(gpu: Gpu, module: ze_module_handle_t, name: &CStr) -> u32 {
    let (list, out, kernel) = (gpu.immediate_list(), gpu.memory(4), kernel(module, name));
    set_argument(kernel, 0, out);
    launch(list, kernel, NO_EVENT, &[]);
    finish(list);
    read(out, 1)[0]
}

/// The basic module, with constant 7 set to `value`, and one set that it does not have.
fn specialized(gpu: Gpu, value: u32) -> ze_module_handle_t {
    let (bytes, mut values) = (spirv("basic"), [(&raw const value).cast(); 2]);
    let constants = ze_module_constants_t {
        numConstants: 2,
        pConstantIds: [99, 7].as_ptr(),
        pConstantValues: values.as_mut_ptr(),
    };
    gpu.module(&ze_module_desc_t {
        pConstants: &constants,
        pBuildFlags: c"-ze-opt-level=2".as_ptr(),
        ..module_desc(ZE_MODULE_FORMAT_IL_SPIRV, &bytes)
    })
}

fn reloaded(gpu: Gpu, module: ze_module_handle_t) -> ze_module_handle_t {
    let mut size = 0;
    ok!(zeModuleGetNativeBinary(module, &mut size, null_mut()));
    let mut binary = vec![0; size];
    ok!(zeModuleGetNativeBinary(
        module,
        // A buffer is filled whatever the size says.
        &mut 0,
        binary.as_mut_ptr()
    ));
    gpu.module(&module_desc(ZE_MODULE_FORMAT_NATIVE, &binary))
}

fn log_text(log: ze_module_build_log_handle_t) -> String {
    let mut text = [0; 4096];
    ok!(zeModuleBuildLogGetString(
        log,
        &mut text.len(),
        text.as_mut_ptr().cast()
    ));
    ok!(zeModuleBuildLogDestroy(log));
    CStr::from_bytes_until_nul(&text)
        .unwrap()
        .to_string_lossy()
        .into_owned()
}

#[test]
fn the_cache_tells_constants_apart_and_survives_damage() {
    setup().test(|| {
        let folder = tempfile::tempdir().unwrap();
        // SAFETY: the driver has not started, and this process runs no other test.
        unsafe { env::set_var("FERROZE_CACHE", folder.path()) };
        let gpu = Gpu::open();
        let run = |value| {
            (
                result_of(gpu, specialized(gpu, value), c"constant_seven"),
                count("compiled.modules"),
            )
        };
        assert_eq!([run(40), run(41), run(40)], [(40, 1), (41, 2), (40, 2)]);
        for entry in fs::read_dir(folder.path().join("cpu")).unwrap() {
            fs::write(entry.unwrap().path(), [0; 100]).unwrap();
        }
        assert_eq!([run(40), run(40)], [(40, 3); 2]);
    });
}

#[test]
fn a_native_binary_loads_without_compiling() {
    setup().test_with_env(&[("FERROZE_CACHE", "off")], || {
        let gpu = Gpu::open();
        let twice = reloaded(gpu, reloaded(gpu, specialized(gpu, 42)));
        assert_eq!(
            (
                result_of(gpu, twice, c"constant_seven"),
                count("compiled.modules")
            ),
            (42, 1)
        );
        assert_eq!(result_of(gpu, gpu.load("basic"), c"constant_seven"), 1);
    });
}

#[test]
fn bad_input_fails_with_a_log() {
    with_gpu(|gpu| {
        let refusal = |desc: ze_module_desc_t| {
            let mut log = null_mut();
            let result = call!(zeModuleCreate(
                gpu.context,
                gpu.device,
                &desc,
                &mut null_mut(),
                &mut log
            ));
            assert!(!log_text(log).is_empty());
            result
        };
        let basic = spirv("basic");
        let from_spirv = |bytes| module_desc(ZE_MODULE_FORMAT_IL_SPIRV, bytes);
        assert_eq!(
            refusal(module_desc(ZE_MODULE_FORMAT_NATIVE, b"\x7fELF")),
            ZE_RESULT_ERROR_INVALID_NATIVE_BINARY
        );
        assert_eq!(
            refusal(from_spirv(&basic[..basic.len() - 4])),
            ZE_RESULT_ERROR_MODULE_BUILD_FAILURE
        );
        let bad_flag = ze_module_desc_t {
            pBuildFlags: c"-no-such-flag".as_ptr(),
            ..from_spirv(&basic)
        };
        assert_eq!(refusal(bad_flag), ZE_RESULT_ERROR_MODULE_BUILD_FAILURE);
    });
}

#[test]
fn each_module_has_its_own_globals() {
    with_gpu(|gpu| {
        let first = gpu.load("library");
        for module in [first, gpu.load("library"), reloaded(gpu, first)] {
            let mut size = 0;
            let counter: *mut c_void = get!(zeModuleGetGlobalPointer(
                module,
                c"counter".as_ptr(),
                &mut size
            ));
            assert_eq!((size, result_of(gpu, module, c"from_library")), (4, 6));
            assert_eq!(read::<u32>(counter, 1), [6]);
        }
        let missing = call!(zeModuleGetGlobalPointer(
            first,
            c"missing".as_ptr(),
            &mut 0,
            &mut null_mut()
        ));
        assert_eq!(missing, ZE_RESULT_ERROR_INVALID_GLOBAL_NAME);
    });
}

#[test]
fn dynamically_linked_modules_share_a_global() {
    with_gpu(|gpu| {
        let mut modules = [
            reloaded(gpu, gpu.load("importer")),
            gpu.load("library"),
            gpu.load("basic"),
        ];
        let properties: ze_module_properties_t = get!(zeModuleGetProperties(modules[0]));
        assert_eq!(properties.flags, ZE_MODULE_PROPERTY_FLAG_IMPORTS);
        let desc = ze_kernel_desc_t {
            pKernelName: c"from_importer".as_ptr(),
            ..Default::default()
        };
        assert_eq!(
            call!(zeKernelCreate(modules[0], &desc, &mut null_mut())),
            ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED
        );

        let mut log = null_mut();
        assert_eq!(
            call!(zeModuleDynamicLink(1, modules.as_mut_ptr(), &mut log)),
            ZE_RESULT_ERROR_MODULE_LINK_FAILURE
        );
        assert!(log_text(log).contains("next"));

        ok!(zeModuleDynamicLink(3, modules.as_mut_ptr(), null_mut()));
        assert_eq!(result_of(gpu, modules[0], c"from_importer"), 6);
        assert_eq!(result_of(gpu, modules[1], c"from_library"), 7);

        // A second link would need a second copy of the global.
        modules[0] = gpu.load("importer");
        assert_eq!(
            call!(zeModuleDynamicLink(2, modules.as_mut_ptr(), null_mut())),
            ZE_RESULT_ERROR_MODULE_LINK_FAILURE
        );
    });
}

#[test]
fn a_program_of_several_modules_is_linked_statically() {
    with_gpu(|gpu| {
        let module = gpu.program(&[spirv("importer"), spirv("library")]);
        let mut names = [null(); 3];
        let mut count = 3;
        ok!(zeModuleGetKernelNames(
            module,
            &mut count,
            names.as_mut_ptr()
        ));
        // SAFETY: the driver returns C strings that live as long as the module.
        let names = names[..count as usize]
            .iter()
            .map(|&name| unsafe { CStr::from_ptr(name) });
        assert_eq!(
            Vec::from_iter(names.map(|name| result_of(gpu, module, name))),
            [6, 7]
        );
    });
}
