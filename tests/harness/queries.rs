//! The adapter's own state, and queries that the SYCL cases do not make.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use crate::support::calls::*;
use crate::support::*;

#[test]
fn the_adapter_counts_its_references_and_the_platform_names_its_version() {
    on_both_drivers(|rig, _| {
        let references = |adapter: &Adapter| adapter.info::<u32>(UR_ADAPTER_INFO_REFERENCE_COUNT);
        let before = references(&rig.adapter)?;
        assert_eq!(references(&rig.adapter.clone())?, before + 1);
        assert_eq!(references(&rig.adapter)?, before);

        let (platform, mut version) = (rig.adapter.platforms()?.remove(0), ur_api_version_t(0));
        ur! { platform, urPlatformGetApiVersion(platform.raw(), &mut version) }?;
        assert_eq!(version, UR_API_VERSION_CURRENT);
        Ok(())
    });
}

#[test]
fn the_last_error_is_the_calling_threads_own() {
    on_both_drivers(|rig, _| {
        let last = || {
            let (mut message, mut code) = (null(), -1);
            ur! { rig.adapter, urAdapterGetLastError(rig.adapter.raw(), &mut message, &mut code) }
                .unwrap();
            // SAFETY: the message lasts until the thread asks again.
            (
                unsafe { CStr::from_ptr(message) }
                    .to_str()
                    .unwrap()
                    .to_owned(),
                code,
            )
        };
        assert!(rig.program.kernel(c"absent").is_err());
        let (message, _) = last();
        assert!(message.to_lowercase().contains("kernel"), "{message}");
        let elsewhere = std::thread::scope(|scope| scope.spawn(last).join().unwrap());
        assert_eq!(elsewhere, (String::new(), 0));
        Ok(())
    });
}

#[test]
fn a_logger_hears_only_what_its_latest_level_admits() {
    static HEARD: AtomicU32 = AtomicU32::new(0);
    unsafe extern "C" fn listen(_: ur_logger_level_t, message: *const c_char, _: *mut c_void) {
        // SAFETY: it is a C string.
        let message = unsafe { CStr::from_ptr(message) }.to_string_lossy();
        HEARD.fetch_add(message.contains("urKernelCreate").into(), SeqCst);
    }
    on_both_drivers(|rig, _| {
        let (adapter, quiet) = (&rig.adapter, UR_LOGGER_LEVEL_ERROR);
        ur! { adapter, urAdapterSetLoggerCallback(adapter.raw(), Some(listen), null_mut(), quiet) }?;
        for (level, heard) in [(UR_LOGGER_LEVEL_DEBUG, 1), (quiet, 0)] {
            ur! { adapter, urAdapterSetLoggerCallbackLevel(adapter.raw(), level) }?;
            assert!(rig.program.kernel(c"absent").is_err());
            assert_eq!(HEARD.swap(0, SeqCst), heard);
        }
        Ok(())
    });
}

#[test]
fn a_suggested_group_size_launches_its_range() {
    on_both_drivers(|rig, runs| {
        let (queue, data, items) = (rig.queue()?, rig.zeros(96)?, 96);
        let arguments = [Argument::pointer(0, data.all()), Argument::value(1, &5_u32)];
        let (kernel, given, mut sizes) = (rig.add.raw(), arguments.as_ptr().cast(), [0; 2]);
        ur! { queue, urKernelGetSuggestedLocalWorkSize(kernel, queue.raw(), 1, &0, &items, &mut sizes[0]) }?;
        ur! { queue, urKernelGetSuggestedLocalWorkSizeWithArgs(kernel, queue.raw(), 1, &0, &items, 2, given, &mut sizes[1]) }?;
        assert!(
            sizes[0] == sizes[1] && items.is_multiple_of(sizes[0]),
            "{sizes:?}"
        );
        let (global, local) = (&[items], &sizes[1..]);
        queue.submit(
            Command::Launch {
                kernel: &rig.add,
                global,
                local,
                arguments: &arguments,
            },
            &[],
        )?;
        assert!(queue.read::<u32>(data.all())? == [5; 96] || !runs);
        Ok(())
    });
}

#[test]
fn a_global_is_where_its_pointer_says() {
    on_both_drivers(|rig, runs| {
        let (queue, device, program, mut size) =
            (rig.queue()?, rig.device.raw(), rig.program.raw(), 0);
        let total = created(
            |out| ur! { queue, urProgramGetGlobalVariablePointer(device, program, c"total".as_ptr(), &mut size, out) },
        )?;
        assert_eq!(size, 4);
        queue.write(span(total, 4), &[30_u32])?;
        Launch::new(&rig.program.kernel(c"add_to_total")?, 1)
            .value(12)
            .on(&queue)?;
        assert!(queue.read::<u32>(span(total, 4))? == [42] || !runs);
        Ok(())
    });
}

/// The CPU driver has no addresses of functions.
#[test]
fn a_function_pointer_is_the_drivers_own() {
    Process::on_intel_driver().test(|rig| {
        let (program, mut module) = (&rig.program, 0);
        let address = |name: &CStr| {
            created(|out| ur! { program, urProgramGetFunctionPointer(rig.device.raw(), program.raw(), name.as_ptr(), out) })
        };
        ur! { program, urProgramGetNativeHandle(program.raw(), &mut module) }?;
        let mut expected = null_mut();
        // SAFETY: the module lives as long as the program.
        unsafe { ze!(zeModuleGetFunctionPointer(module as _, c"add".as_ptr(), &mut expected)) };
        assert_eq!(address(c"add")?, expected);
        assert_ne!(address(c"blend")?, expected);
        assert_eq!(code(address(c"absent")), UR_RESULT_ERROR_INVALID_KERNEL_NAME);
        Ok(())
    });
}
