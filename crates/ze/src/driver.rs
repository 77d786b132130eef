//! Finds the GPU drivers, and what each can do.

use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use level_zero_sys::*;

use crate::api::{self, call};
use crate::structs::{Tagged, list, name_of, text, written};
use crate::{Device, Result};

/// Optional parts of Level Zero, found once at start-up.
#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    /// Events that need no pool and no reset, and may be reused while their command runs.
    pub counter_events: bool,
    /// A regular list can be appended to an immediate one.
    pub append_lists: bool,
    /// An immediate list can record into a graph.
    pub graphs: bool,
    pub global_offset: bool,
    pub static_link: bool,
}

pub struct Driver {
    handle: usize,
    extensions: Vec<String>,
    /// (major, minor)
    pub api_version: (u32, u32),
    pub version: String,
    pub capabilities: Capabilities,
}

impl Driver {
    /// Every GPU driver. A machine with none, or with no loader, gives the reason as text.
    pub fn discover() -> std::result::Result<Vec<Self>, String> {
        api::load().map_err(|error| {
            format!("cannot open the Level Zero loader, nor a driver without it: {error}")
        })?;
        let usable = |handles: Vec<_>| {
            // One broken driver must not hide the others.
            let (drivers, broken): (Vec<_>, Vec<_>) = handles
                .into_iter()
                .map(Self::describe)
                .partition(Result::is_ok);
            if drivers.is_empty() { broken } else { drivers }
                .into_iter()
                .collect()
        };
        handles()
            .and_then(usable)
            .map_err(|error| format!("no Level Zero GPU driver: {error}"))
    }

    fn describe(handle: ze_driver_handle_t) -> Result<Self> {
        // SAFETY: the handle is the loader's, and each output has the type and length asked for.
        let (api_version, extensions) = unsafe {
            (
                written(ZE_API_VERSION_1_0, |version| {
                    call!(zeDriverGetApiVersion(handle, version))
                })?,
                list(Default::default(), |count, items| {
                    call!(zeDriverGetExtensionProperties(handle, count, items))
                })?,
            )
        };
        let extensions: Vec<_> = extensions
            .iter()
            .map(|extension| text(&extension.name))
            .collect();
        let has = |constant: &[u8]| extensions.iter().any(|name| name == name_of(constant));
        let loader_has_counter_events =
            api::api().is_some_and(|api| api.zeEventCounterBasedCreate.is_some());
        let counter_events = api_version.0 >= ZE_API_VERSION_1_15.0 && loader_has_counter_events;
        let loader_has_graphs = api::api().is_some_and(|api| api.zeGraphCreateExt.is_some());
        Ok(Self {
            handle: handle as usize,
            api_version: (api_version.0 >> 16, api_version.0 & 0xffff),
            version: version(handle)?,
            capabilities: Capabilities {
                counter_events,
                graphs: has(ZE_RECORD_REPLAY_GRAPH_EXT_NAME) && loader_has_graphs && counter_events,
                append_lists: has(ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_NAME),
                global_offset: has(ZE_GLOBAL_OFFSET_EXP_NAME),
                static_link: has(ZE_MODULE_PROGRAM_EXP_NAME),
            },
            extensions,
        })
    }

    /// `name` is one of the headers' `…_NAME` constants.
    pub fn has_extension(&self, name: &[u8]) -> bool {
        self.extensions
            .iter()
            .any(|extension| extension == name_of(name))
    }

    /// Compares with the leading numbers of the version text.
    pub fn is_at_least(&self, version: [u32; 3]) -> bool {
        self.version
            .split(|character: char| !character.is_ascii_digit())
            .map_while(|number| number.parse::<u32>().ok())
            .ge(version)
    }

    pub fn devices(&self) -> Result<Vec<Device>> {
        // SAFETY: the output has the length asked for.
        let handles = list(null_mut(), |count, items| unsafe {
            call!(zeDeviceGet(self.raw(), count, items))
        })?;
        handles
            .into_iter()
            .map(|handle| Device::describe(self, handle))
            .collect()
    }

    pub fn native(&self) -> usize {
        self.handle
    }

    pub(crate) fn raw(&self) -> ze_driver_handle_t {
        self.handle as _
    }
}

fn handles() -> Result<Vec<ze_driver_handle_t>> {
    // SAFETY: the outputs have the lengths asked for, and the descriptor outlives each call.
    unsafe {
        // Both forms of start-up run: libraries that we hand native handles to use either.
        let legacy = call!(zeInit(ZE_INIT_FLAG_GPU_ONLY));
        let current = list(null_mut(), |count, items| {
            let mut gpus = ze_init_driver_type_desc_t {
                flags: ZE_INIT_DRIVER_TYPE_FLAG_GPU,
                ..Tagged::new()
            };
            call!(zeInitDrivers(count, items, &mut gpus))
        });
        current.or_else(|_| {
            legacy.and_then(|()| list(null_mut(), |count, items| call!(zeDriverGet(count, items))))
        })
    }
}

/// A function that the driver offers by name. It bypasses the loader, so it comes with the driver's own handle.
pub(crate) fn extension_function(
    handle: ze_driver_handle_t,
    name: &CStr,
) -> Option<(*mut c_void, ze_driver_handle_t)> {
    // SAFETY: the name is a C string, and the outputs are live.
    unsafe {
        let function = written(null_mut(), |out| {
            call!(zeDriverGetExtensionFunctionAddress(
                handle,
                name.as_ptr(),
                out
            ))
        });
        let function = function.ok().filter(|function| !function.is_null())?;
        if api::api()?.zelLoaderTranslateHandle.is_none() {
            return Some((function, handle));
        }
        let inner = written(null_mut(), |out| {
            call!(zelLoaderTranslateHandle(
                ZEL_HANDLE_DRIVER,
                handle.cast(),
                out
            ))
        });
        Some((function, inner.ok()?.cast()))
    }
}

/// Intel's own version text where the driver has it, since programs compare against that.
fn version(handle: ze_driver_handle_t) -> Result<String> {
    // SAFETY: the function has the type that `ze_intel_gpu.h` declares, and its buffer the length it asks for.
    unsafe {
        if let Some((function, inner)) =
            extension_function(handle, c"zeIntelGetDriverVersionString")
        {
            let function: function::zeIntelGetDriverVersionString = std::mem::transmute(function);
            let mut length = 0;
            function(inner, null_mut(), &mut length);
            let mut characters = vec![0; length + 1];
            function(inner, characters.as_mut_ptr(), &mut length);
            return Ok(text(&characters));
        }
        let packed = written(Tagged::new(), |out| {
            call!(zeDriverGetProperties(handle, out))
        })?
        .driverVersion;
        Ok(format!(
            "{}.{}.{}",
            packed >> 24,
            (packed >> 16) & 0xff,
            packed & 0xffff
        ))
    }
}
