//! Modules and build logs.

use std::ffi::{c_char, c_void};
use std::ptr;

use level_zero_sys::*;

use super::chain::find;
use super::convert::{FromC, Out, Text, array, enumerate, objects, return_bytes, return_text};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::features;
use crate::handle::Ref;
use crate::kernel::Kernel;
use crate::module::{self, BuildLog, Module};
use crate::program::{NativeBinary, Source};
use crate::strict::traps;

type LogOut = Option<Out<ze_module_build_log_handle_t>>;

pub unsafe fn zeModuleCreate(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &ze_module_desc_t,
    out: Out<ze_module_handle_t>,
    log: LogOut,
) -> Result {
    // SAFETY: the API's contract.
    let module = unsafe { inputs(desc) }.and_then(|inputs| {
        let NativeBinary { sources, compiled } = match desc.format {
            // SAFETY: the API's contract.
            ZE_MODULE_FORMAT_IL_SPIRV => unsafe { read_spirv(&inputs) }?,
            ZE_MODULE_FORMAT_NATIVE => read_native(&inputs, context.driver.compiler.identity())?,
            _ => {
                return Err(error!(
                    ZE_RESULT_ERROR_INVALID_ENUMERATION,
                    "the format is unknown"
                ));
            }
        };
        Module::new(context, device, sources, compiled)
    });
    out.create(with_log(module, log)?)
}

/// The client gets a log whatever the outcome.
fn with_log<T>(outcome: Result<T>, log: LogOut) -> Result<T> {
    if let Some(log) = log {
        let text = outcome.as_ref().err().map(|error| error.reason.clone());
        log.create(BuildLog {
            text: text.unwrap_or_default(),
        })?;
    }
    outcome
}

/// One binary of a descriptor. Both pointers may be null.
struct Input<'a> {
    bytes: &'a [u8],
    flags: *const c_char,
    constants: *const ze_module_constants_t,
}

/// # Safety
/// The API's contract.
unsafe fn inputs(desc: &ze_module_desc_t) -> Result<Vec<Input<'_>>> {
    let input = |bytes: *const u8, size: usize, flags, constants| {
        ensure!(
            size > 0,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "the module is empty"
        );
        // SAFETY: the caller's promise.
        let bytes = unsafe { array(bytes, size) }?;
        Ok(Input {
            bytes,
            flags,
            constants,
        })
    };
    // SAFETY: the caller's promise. Each array of a program is null or has `count` elements.
    unsafe {
        let Some(program) = find::<ze_module_program_exp_desc_t>(desc.pNext) else {
            return Ok(vec![input(
                desc.pInputModule,
                desc.inputSize,
                desc.pBuildFlags,
                desc.pConstants,
            )?]);
        };
        features::require(ZE_MODULE_PROGRAM_EXP_NAME)?;
        let count = program.count as usize;
        ensure!(
            count > 0,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "the program has no module"
        );
        let (modules, sizes) = (
            array(program.pInputModules, count)?,
            array(program.inputSizes, count)?,
        );
        let (flags, constants) = (
            array(program.pBuildFlags, count).ok(),
            array(program.pConstants, count).ok(),
        );
        let nth = |index: usize| {
            let flags = flags.map_or(ptr::null(), |flags| flags[index]);
            input(
                modules[index],
                sizes[index],
                flags,
                constants.map_or(ptr::null(), |constants| constants[index]),
            )
        };
        (0..count).map(nth).collect()
    }
}

/// # Safety
/// The pointers of each input are null or valid.
unsafe fn read_spirv(inputs: &[Input]) -> Result<NativeBinary<'static>> {
    let mut sources = Vec::new();
    for input in inputs {
        let flags = if input.flags.is_null() {
            c"".as_ptr()
        } else {
            input.flags
        };
        // SAFETY: the caller's promise.
        unsafe {
            let mut source = Source::new(input.bytes, Text::from_c(flags)?.0)?;
            if let Some(constants) = input.constants.as_ref() {
                specialize(&mut source, constants)?;
            }
            sources.push(source);
        }
    }
    Ok(NativeBinary {
        sources,
        compiled: None,
    })
}

/// Constants that the module lacks are ignored: a program's modules are all given the same ones.
///
/// # Safety
/// The arrays have their stated length, and each value has the size of its constant.
unsafe fn specialize(source: &mut Source, constants: &ze_module_constants_t) -> Result {
    let count = constants.numConstants as usize;
    // SAFETY: the caller's promise.
    unsafe {
        let values = array(constants.pConstantValues, count)?;
        for (&id, value) in array(constants.pConstantIds, count)?.iter().zip(values) {
            if let Some(size) = source.constant_size(id) {
                source.specialize(id, array(value.cast(), size)?);
            }
        }
    }
    Ok(())
}

fn read_native<'a>(inputs: &[Input<'a>], compiler: &[u8]) -> Result<NativeBinary<'a>> {
    let mut whole = NativeBinary {
        sources: Vec::new(),
        compiled: None,
    };
    for input in inputs {
        let part = NativeBinary::decode(input.bytes, compiler)?;
        whole.sources.extend(part.sources);
        whole.compiled = part.compiled.filter(|_| inputs.len() == 1);
    }
    Ok(whole)
}

pub fn zeModuleDestroy(module: Ref<Module>) -> Result {
    module.expect_childless(|kernel: &Kernel| Some(&kernel.module));
    module.destroy()
}

pub unsafe fn zeModuleDynamicLink(
    count: u32,
    modules: *mut ze_module_handle_t,
    log: LogOut,
) -> Result {
    // SAFETY: the API's contract.
    with_log(
        unsafe { objects(modules, count) }.and_then(|modules| module::link(&modules)),
        log,
    )
}

pub unsafe fn zeModuleGetNativeBinary(
    module: Ref<Module>,
    size: &mut usize,
    binary: *mut u8,
) -> Result {
    let bytes = module.native_binary()?;
    // The size is only an output here: Intel's adapters pass it uninitialized beside the buffer.
    *size = bytes.len();
    // SAFETY: the API's contract.
    unsafe { return_bytes(size, binary, &bytes) }
}

pub fn zeModuleGetGlobalPointer(
    module: Ref<Module>,
    Text(name): Text,
    size_out: Option<Out<usize>>,
    address_out: Option<Out<*mut c_void>>,
) -> Result {
    let (address, size) = module.global(name)?;
    traps::note_global(address, size);
    size_out.map_or(Ok(()), |out| out.write(size))?;
    address_out.map_or(Ok(()), |out| {
        out.write(ptr::with_exposed_provenance_mut(address))
    })
}

pub unsafe fn zeModuleGetKernelNames(
    module: Ref<Module>,
    count: &mut u32,
    names: *mut *const c_char,
) -> Result {
    // SAFETY: the API's contract.
    unsafe {
        enumerate(count, names, &module.kernel_names, |out, name| {
            out.write(name.as_ptr())
        })
    }
}

pub fn zeModuleGetProperties(module: Ref<Module>, out: Out<ze_module_properties_t>) -> Result {
    let flags = if module.has_imports {
        ZE_MODULE_PROPERTY_FLAG_IMPORTS
    } else {
        0
    };
    out.fill(ze_module_properties_t {
        flags,
        ..Default::default()
    })
}

pub fn zeModuleBuildLogDestroy(log: Ref<BuildLog>) -> Result {
    log.destroy()
}

pub unsafe fn zeModuleBuildLogGetString(
    log: Ref<BuildLog>,
    size: &mut usize,
    text: *mut c_char,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { return_text(size, text, &log.text) }
}
