//! The dispatch tables, made from `level-zero-sys`'s list of every function.
//!
//! The loader reaches them in two ways: it copies them through the exported getters, and it
//! follows the pointers at the start of each handle.

use std::ptr;
use std::sync::LazyLock;

use level_zero_sys::*;

use super::convert::{FromC, Out};
use super::guard::guard;
use super::versions;
use crate::error::{Result, ensure, error};
use crate::{faults, features};

/// # Safety
/// The type is a C struct of one function pointer for each of `FUNCTIONS`.
unsafe trait Table: Sized {
    const FUNCTIONS: &[&str];

    fn filled() -> Self;
}

/// What an entry point returns.
trait Reply {
    fn from_result(result: ze_result_t) -> Self;
}

impl Reply for ze_result_t {
    fn from_result(result: ze_result_t) -> Self {
        result
    }
}

/// For `zeDriverGetDefaultContext`, where null says that there is none.
impl Reply for ze_context_handle_t {
    fn from_result(_: ze_result_t) -> Self {
        ptr::null_mut()
    }
}

macro_rules! reply {
    (zeDriverGetDefaultContext) => {
        ze_context_handle_t
    };
    ($name:ident) => {
        ze_result_t
    };
}

/// Defines the C function `$name`, which converts its arguments and calls its namesake.
macro_rules! entry_point {
    ($name:ident($($parameter:ident: $type:ty),*)) => {
        unsafe extern "C" fn $name<R: Reply>($($parameter: $type),*) -> R {
            // The innermost import that has the name wins.
            #[allow(unused_imports)]
            use self::unsupported::*;
            R::from_result(guard(stringify!($name), || {
                #[allow(unused_imports)]
                use crate::api::implemented::*;
                static SITE: faults::Site = faults::Site::new();
                features::require_function(stringify!($name))?;
                SITE.enter(stringify!($name))?;
                // SAFETY: the API's contract.
                unsafe { $name($(FromC::from_c($parameter)?),*) }
            }))
        }
    };
}

macro_rules! define_tables {
    ($($getter:ident $table:ident { $($field:ident $name:ident($($parameter:ident: $type:ty),*);)* })*) => {
        #[allow(dead_code, reason = "an implemented function hides its stand-in")]
        mod unsupported {
            use super::*;
            $($(pub fn $name($(_: $type),*) -> Result {
                Err(error!(ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, "the CPU driver does not offer this"))
            })*)*
        }

        $($(entry_point!($name($($parameter: $type),*));)*)*

        /// Each function is also exported, so that this file can stand in for a missing loader.
        /// The tables never point here, where a real loader's symbols could take their place.
        mod exported {
            use super::*;
            $($(
                #[unsafe(no_mangle)]
                unsafe extern "C" fn $name($($parameter: $type),*) -> reply!($name) {
                    // SAFETY: the API's contract.
                    unsafe { super::$name($($parameter),*) }
                }
            )*)*
        }

        $(
            // SAFETY: the list names every field, or the constructor would not compile.
            unsafe impl Table for $table {
                const FUNCTIONS: &[&str] = &[$(stringify!($name)),*];

                fn filled() -> Self {
                    Self { $($field: Some($name)),* }
                }
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn $getter(version: ze_api_version_t, table: *mut $table) -> ze_result_t {
                // SAFETY: the API's contract.
                guard(stringify!($getter), || unsafe { copy_table(version, FromC::from_c(table)?) })
            }
        )*
    };
}

ze_tables!(define_tables);

mod sysman {
    use super::*;

    zes_tables!(define_tables);
}

entry_point!(zexCounterBasedEventCreate2(
    context: ze_context_handle_t,
    device: ze_device_handle_t,
    desc: *const zex_counter_based_event_desc_t,
    event: *mut ze_event_handle_t
));

entry_point!(zeGraphGetIdExt(graph: ze_graph_handle_t, id: *mut u64));

/// The functions that `zeDriverGetExtensionFunctionAddress` finds.
pub fn extension_function(name: &str) -> Option<*const ()> {
    features::require_function(name).ok()?;
    macro_rules! by_name {
        ($($function:ident),*) => {
            match name {
                $(stringify!($function) => Some($function::<ze_result_t> as *const ()),)*
                _ => None,
            }
        };
    }
    by_name!(
        zeCommandListAppendHostFunction,
        zeCommandListAppendLaunchKernelWithArguments,
        zeCommandListImmediateAppendCommandListsExp,
        zeEventCounterBasedCreate,
        zeGraphGetIdExt,
        zeImageGetDeviceOffsetExp,
        zeKernelSetGlobalOffsetExp,
        zeMemGetPitchFor2dImage,
        zexCounterBasedEventCreate2
    )
}

/// # Safety
/// `table` has room for the table as it was in `version`, which may be shorter than ours.
unsafe fn copy_table<T: Table>(version: ze_api_version_t, table: Out<T>) -> Result {
    ensure!(
        version.0 >> 16 == 1,
        ZE_RESULT_ERROR_UNSUPPORTED_VERSION,
        "only version 1 is known"
    );
    let (filled, slots) = (T::filled(), versions::slots_in(version, T::FUNCTIONS));
    // SAFETY: both tables have at least `slots` pointers.
    unsafe {
        table
            .0
            .cast::<*const ()>()
            .as_ptr()
            .copy_from((&raw const filled).cast(), slots)
    };
    Ok(())
}

/// The start of every handle: the tables of the core, tools, Sysman and runtime interfaces.
#[repr(C)]
pub struct HandleHeader(
    &'static Tables<ze_dditable_driver_t>,
    &'static Tables<ze_dditable_driver_t>,
    &'static Tables<zes_dditable_driver_t>,
    &'static Tables<ze_dditable_driver_t>,
);

#[repr(transparent)]
struct Tables<T>(T);

// SAFETY: the tables are never written once they are made.
unsafe impl<T> Send for Tables<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Tables<T> {}

macro_rules! with_tables {
    ($all:ident: $($field:ident)*) => {
        LazyLock::new(|| Tables($all {
            version: ZE_API_VERSION_CURRENT,
            isValidFlag: 1,
            $($field: Box::into_raw(Box::new(Table::filled())),)*
        }))
    };
}

static CORE: LazyLock<Tables<ze_dditable_driver_t>> = with_tables! {
    ze_dditable_driver_t:
    RTASBuilder RTASBuilderExp RTASParallelOperation RTASParallelOperationExp Global Driver
    DriverExp Device DeviceExp Context CommandQueue CommandList CommandListExp Image ImageExp Mem
    MemExp Fence EventPool Event EventExp Module ModuleBuildLog Kernel KernelExp Sampler
    PhysicalMem VirtualMem FabricVertexExp FabricEdgeExp Graph ExecutableGraph
};

static SYSMAN: LazyLock<Tables<zes_dditable_driver_t>> = with_tables! {
    zes_dditable_driver_t:
    Global Device DeviceExp Driver DriverExp Overclock Scheduler PerformanceFactor Power Frequency
    Engine Standby Firmware FirmwareExp Memory FabricPort Temperature Psu Fan Led Ras RasExp
    Diagnostics VFManagementExp
};

impl HandleHeader {
    pub fn new() -> Self {
        /// All four kinds start with a version and a validity flag, which is clear here.
        static ABSENT: LazyLock<Tables<ze_dditable_driver_t>> =
            LazyLock::new(|| Tables(Default::default()));
        Self(&CORE, &ABSENT, &SYSMAN, &ABSENT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_getter_fills_no_more_than_the_version_asked_for() {
        let table = |version| {
            let mut table = ze_event_dditable_t::default();
            // SAFETY: the table has the latest size.
            let result = unsafe { zeGetEventProcAddrTable(version, &mut table) };
            assert_eq!(result, ZE_RESULT_SUCCESS);
            table
        };
        assert!(table(ZE_API_VERSION_1_14).pfnGetWaitScope.is_some());
        assert!(table(ZE_API_VERSION_1_14).pfnCounterBasedCreate.is_none());
        assert!(table(ZE_API_VERSION_1_15).pfnCounterBasedCreate.is_some());
        assert!(
            table(ze_api_version_t(1 << 16 | 99))
                .pfnGetCounterBasedFlags
                .is_some()
        );
    }
}
