//! Compiled device code.

use std::ffi::{CStr, CString, c_void};
use std::ptr::{null, null_mut};
use std::sync::Arc;

use level_zero_sys::*;
use parking_lot::Mutex;

use crate::api::call;
use crate::handle::Handle;
use crate::structs::{Tagged, list, text, written};
use crate::{Address, Context, Device, Native, Result};

pub struct Module {
    loaded: Arc<Loaded>,
    /// The modules whose exports it may call, which must outlive it.
    linked: Mutex<Vec<Arc<Loaded>>>,
}

struct Loaded {
    handle: Handle<_ze_module_handle_t>,
    _context: Context,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Spirv,
    Native,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecConstant {
    pub id: u32,
    /// The driver reads as many low bytes as the constant's type has.
    pub value: u64,
}

/// One input of a build.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub bytes: &'a [u8],
    pub options: &'a CStr,
    pub constants: &'a [SpecConstant],
}

/// The outcome of a build or link, with the compiler's log either way.
pub struct Built<T> {
    pub result: Result<T>,
    pub log: String,
}

/// Runs `step`, which writes a log handle whether or not it succeeds.
fn logged<T>(step: impl FnOnce(*mut ze_module_build_log_handle_t) -> Result<T>) -> Built<T> {
    let mut raw = null_mut();
    let result = step(&mut raw);
    // SAFETY: the driver has just given us the log, if any.
    let log = Handle::import(unsafe { Native::new(raw as usize, true) });
    let read = || {
        // SAFETY: the log is live, and the buffer has the length asked for.
        list(0, |length, buffer| unsafe {
            call!(zeModuleBuildLogGetString(log.raw(), length, buffer))
        })
    };
    Built {
        result,
        log: if raw.is_null() {
            String::new()
        } else {
            text(&read().unwrap_or_default())
        },
    }
}

impl Module {
    fn new(context: &Context, handle: Handle<_ze_module_handle_t>) -> Self {
        Self {
            loaded: Arc::new(Loaded {
                handle,
                _context: context.clone(),
            }),
            linked: Mutex::default(),
        }
    }

    /// Builds one source, or links several statically. `sources` is not empty.
    pub fn build(
        context: &Context,
        device: &Device,
        code: Code,
        sources: &[Source],
    ) -> Built<Self> {
        let ids: Vec<Vec<u32>> = sources
            .iter()
            .map(|source| source.constants.iter().map(|c| c.id).collect())
            .collect();
        let mut values: Vec<Vec<*const c_void>> = sources
            .iter()
            .map(|source| {
                source
                    .constants
                    .iter()
                    .map(|c| (&raw const c.value).cast())
                    .collect()
            })
            .collect();
        let constants: Vec<_> = (ids.iter().zip(&mut values))
            .map(|(ids, values)| ze_module_constants_t {
                numConstants: ids.len() as u32,
                // The validation layer reads the first of each, whatever the count.
                pConstantIds: ids.first().map_or(null(), |_| ids.as_ptr()),
                pConstantValues: ids.first().map_or(null_mut(), |_| values.as_mut_ptr()),
            })
            .collect();
        let mut constants: Vec<_> = constants.iter().map(std::ptr::from_ref).collect();
        let sizes: Vec<_> = sources.iter().map(|source| source.bytes.len()).collect();
        let mut inputs: Vec<_> = sources.iter().map(|source| source.bytes.as_ptr()).collect();
        let mut options: Vec<_> = sources
            .iter()
            .map(|source| source.options.as_ptr())
            .collect();
        let mut program = ze_module_program_exp_desc_t {
            count: sources.len() as u32,
            inputSizes: sizes.as_ptr(),
            pInputModules: inputs.as_mut_ptr(),
            pBuildFlags: options.as_mut_ptr(),
            pConstants: if code == Code::Spirv {
                constants.as_mut_ptr()
            } else {
                null_mut()
            },
            ..Tagged::new()
        };
        let description = ze_module_desc_t {
            pNext: if sources.len() > 1 {
                program.as_next()
            } else {
                null()
            },
            format: if code == Code::Spirv {
                ZE_MODULE_FORMAT_IL_SPIRV
            } else {
                ZE_MODULE_FORMAT_NATIVE
            },
            inputSize: sizes[0],
            pInputModule: inputs[0],
            pBuildFlags: options[0],
            pConstants: if code == Code::Spirv {
                constants[0]
            } else {
                null()
            },
            ..Tagged::new()
        };
        logged(|log| {
            // SAFETY: the description points only into `sources` and the vectors above.
            let handle = Handle::create(|out| unsafe {
                call!(zeModuleCreate(
                    context.raw(),
                    device.raw(),
                    &description,
                    out,
                    log
                ))
            })?;
            Ok(Self::new(context, handle))
        })
    }

    pub fn import(context: &Context, native: Native) -> Self {
        Self::new(context, Handle::import(native))
    }

    /// Resolves the modules' imports from each other's exports.
    pub fn link_dynamically(modules: &[Arc<Self>]) -> Built<()> {
        for module in modules {
            module
                .linked
                .lock()
                .extend(modules.iter().map(|other| other.loaded.clone()));
        }
        let mut handles: Vec<_> = modules.iter().map(|module| module.raw()).collect();
        // SAFETY: the modules are borrowed for the call.
        logged(|log| unsafe {
            call!(zeModuleDynamicLink(
                handles.len() as u32,
                handles.as_mut_ptr(),
                log
            ))
        })
    }

    pub fn has_imports(&self) -> Result<bool> {
        // SAFETY: the output is tagged and live.
        let properties = written(Tagged::new(), |out| unsafe {
            call!(zeModuleGetProperties(self.raw(), out))
        })?;
        Ok(properties.flags & ZE_MODULE_PROPERTY_FLAG_IMPORTS != 0)
    }

    pub fn binary(&self) -> Result<Vec<u8>> {
        // SAFETY: the buffer has the length asked for.
        list(0, |length, buffer| unsafe {
            call!(zeModuleGetNativeBinary(self.raw(), length, buffer))
        })
    }

    pub fn kernel_names(&self) -> Result<Vec<CString>> {
        // SAFETY: the output has the length asked for, and the names are C strings that the module owns.
        unsafe {
            let names = list(null(), |count, names| {
                call!(zeModuleGetKernelNames(self.raw(), count, names))
            })?;
            Ok(names
                .into_iter()
                .map(|name| CStr::from_ptr(name).to_owned())
                .collect())
        }
    }

    /// The address and size of a global variable.
    pub fn global(&self, name: &CStr) -> Result<(Address, usize)> {
        let (mut size, mut start) = (0, null_mut());
        // SAFETY: the name is a C string, and the outputs are live.
        unsafe {
            call!(zeModuleGetGlobalPointer(
                self.raw(),
                name.as_ptr(),
                &mut size,
                &mut start
            ))
        }?;
        Ok((start as Address, size))
    }

    pub fn function(&self, name: &CStr) -> Result<Address> {
        // SAFETY: the name is a C string, and the output is live.
        let start = written(null_mut(), |out| unsafe {
            call!(zeModuleGetFunctionPointer(self.raw(), name.as_ptr(), out))
        })?;
        Ok(start as Address)
    }

    pub fn native(&self) -> usize {
        self.loaded.handle.address()
    }

    pub(crate) fn raw(&self) -> ze_module_handle_t {
        self.loaded.handle.raw()
    }
}
