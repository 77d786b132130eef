//! Programs, and their global variables.

use std::ffi::{CStr, c_void};

use ferroze_runtime::ze::Address;
use ferroze_runtime::{self as runtime, BuildState, Error, Unresolved};
use ur_sys::*;

use super::{Context, Device, OutEvent, Queue, answer, enqueue, publish, require};
use crate::abi::{Answered, Info, Out, Owned, Pointer, Ref, Result, WaitList, bytes, native};

pub struct Program {
    pub(super) inner: runtime::Program,
    pub(super) context: Owned<Context>,
}

fn create(
    context: Ref<Context>,
    inner: runtime::Program,
    program: Out<ur_program_handle_t>,
) -> Result {
    publish(
        program,
        Program {
            inner,
            context: context.share(),
        },
    )
}

/// The metadata repeats what Level Zero reads from the code itself.
fn check_metadata(properties: Option<&ur_program_properties_t>) -> Result {
    let Some(properties) = properties else {
        return Ok(());
    };
    require(
        properties.count == 0 || !properties.pMetadatas.is_null(),
        UR_RESULT_ERROR_INVALID_NULL_POINTER,
    )?;
    require(
        properties.count != 0 || properties.pMetadatas.is_null(),
        UR_RESULT_ERROR_INVALID_SIZE,
    )
}

fn unresolved(flags: ur_exp_program_flags_t) -> Unresolved {
    if flags & UR_EXP_PROGRAM_FLAG_ALLOW_UNRESOLVED_SYMBOLS != 0 {
        Unresolved::LinkLater
    } else {
        Unresolved::Fail
    }
}

/// # Safety
/// `code` is null or has `length` bytes.
pub unsafe fn urProgramCreateWithIL(
    context: Ref<Context>,
    code: *const c_void,
    length: usize,
    properties: Option<&ur_program_properties_t>,
    program: Out<ur_program_handle_t>,
) -> Result {
    // SAFETY: the caller's promise.
    let code = unsafe { bytes(code, length) }?;
    require(length > 0, UR_RESULT_ERROR_INVALID_SIZE)?;
    check_metadata(properties)?;
    create(
        context,
        runtime::Program::from_spirv(&context.inner, code)?,
        program,
    )
}

/// # Safety
/// Each binary is null or has its length.
pub unsafe fn urProgramCreateWithBinary(
    context: Ref<Context>,
    devices: &[Ref<Device>],
    lengths: &[usize],
    binaries: &[*const u8],
    properties: Option<&ur_program_properties_t>,
    program: Out<ur_program_handle_t>,
) -> Result {
    check_metadata(properties)?;
    let binaries =
        devices
            .iter()
            .zip(binaries.iter().zip(lengths))
            .map(|(device, (binary, &length))| {
                require(!binary.is_null(), UR_RESULT_ERROR_INVALID_VALUE)?;
                // SAFETY: the caller's promise.
                Ok((device.inner, unsafe { bytes(binary.cast(), length) }?))
            });
    create(
        context,
        runtime::Program::from_binaries(&context.inner, &binaries.collect::<Result<Vec<_>>>()?)?,
        program,
    )
}

/// # Safety
/// `handle` is a live driver module of this context.
pub unsafe fn urProgramCreateWithNativeHandle(
    handle: ur_native_handle_t,
    context: Ref<Context>,
    properties: Option<&ur_program_native_properties_t>,
    program: Out<ur_program_handle_t>,
) -> Result {
    // SAFETY: the caller's promise.
    let handle = unsafe {
        native(
            handle,
            properties.map(|properties| properties.isNativeHandleOwned),
        )
    }?;
    create(
        context,
        runtime::Program::import(&context.inner, handle)?,
        program,
    )
}

pub fn urProgramGetNativeHandle(program: Ref<Program>, native: Out<ur_native_handle_t>) -> Result {
    answer(native, program.inner.native()?)
}

pub fn urProgramBuild(_: Ref<Context>, program: Ref<Program>, options: Option<&CStr>) -> Result {
    Ok(program.inner.build(
        &program.inner.devices().collect::<Vec<_>>(),
        options.unwrap_or_default(),
        Unresolved::Fail,
    )?)
}

pub fn urProgramBuildExp(
    program: Ref<Program>,
    devices: &[Ref<Device>],
    flags: ur_exp_program_flags_t,
    options: Option<&CStr>,
) -> Result {
    Ok(program.inner.build(
        &Device::inner_of(devices),
        options.unwrap_or_default(),
        unresolved(flags),
    )?)
}

pub fn urProgramCompile(_: Ref<Context>, program: Ref<Program>, options: Option<&CStr>) -> Result {
    Ok(program.inner.compile(
        &program.inner.devices().collect::<Vec<_>>(),
        options.unwrap_or_default(),
    )?)
}

pub fn urProgramCompileExp(
    program: Ref<Program>,
    devices: &[Ref<Device>],
    _: ur_exp_program_flags_t,
    options: Option<&CStr>,
) -> Result {
    Ok(program
        .inner
        .compile(&Device::inner_of(devices), options.unwrap_or_default())?)
}

pub fn urProgramLink(
    context: Ref<Context>,
    parts: &[Ref<Program>],
    options: Option<&CStr>,
    linked: Out<ur_program_handle_t>,
) -> Result {
    let devices: Vec<_> = context
        .inner
        .devices()
        .iter()
        .map(|device| Device::of(device).as_ref())
        .collect();
    urProgramLinkExp(context, &devices, 0, parts, options, linked)
}

/// After a failure `linked` is null, or a program that holds the log.
pub fn urProgramLinkExp(
    context: Ref<Context>,
    devices: &[Ref<Device>],
    flags: ur_exp_program_flags_t,
    parts: &[Ref<Program>],
    options: Option<&CStr>,
    linked: Out<ur_program_handle_t>,
) -> Result {
    linked.write(std::ptr::null_mut());
    let (devices, options) = (Device::inner_of(devices), options.unwrap_or_default());
    let (inner, outcome) = runtime::Program::link(
        &context.inner,
        &devices,
        &inner_of(parts)?,
        options,
        unresolved(flags),
    )?;
    create(context, inner, linked)?;
    Ok(outcome?)
}

pub fn urProgramDynamicLinkExp(context: Ref<Context>, programs: &[Ref<Program>]) -> Result {
    Ok(runtime::Program::link_dynamically(
        &context.inner,
        &inner_of(programs)?,
    )?)
}

fn inner_of<'a>(programs: &[Ref<'a, Program>]) -> Result<Vec<&'a runtime::Program>> {
    require(!programs.is_empty(), UR_RESULT_ERROR_INVALID_SIZE)?;
    Ok(programs
        .iter()
        .map(|program| &program.get().inner)
        .collect())
}

/// # Safety
/// Each value is null or has its size.
pub unsafe fn urProgramSetSpecializationConstants(
    program: Ref<Program>,
    constants: &[ur_specialization_constant_info_t],
) -> Result {
    require(!constants.is_empty(), UR_RESULT_ERROR_INVALID_SIZE)?;
    constants.iter().try_for_each(|constant| {
        require(!constant.pValue.is_null(), UR_RESULT_ERROR_INVALID_VALUE)?;
        // SAFETY: the caller's promise.
        Ok(program.inner.set_constant(constant.id, unsafe {
            bytes(constant.pValue, constant.size)
        }?)?)
    })
}

/// # Safety
/// For the binaries, the buffer holds a pointer for each device, with room for its binary.
pub unsafe fn urProgramGetInfo(
    program: Ref<Program>,
    property: ur_program_info_t,
    info: Info,
) -> Result<Answered> {
    let inner = &program.inner;
    let binaries = || {
        inner
            .devices()
            .map(|device| inner.binary(device))
            .collect::<runtime::Result<Vec<_>>>()
    };
    match property {
        UR_PROGRAM_INFO_REFERENCE_COUNT => info.value(program.reference_count()),
        UR_PROGRAM_INFO_CONTEXT => info.value(program.context.raw()),
        UR_PROGRAM_INFO_NUM_DEVICES => info.value(inner.devices().count() as u32),
        UR_PROGRAM_INFO_DEVICES => info.list(&Device::handles(inner.devices())),
        UR_PROGRAM_INFO_IL => info.list(inner.spirv().unwrap_or_default()),
        UR_PROGRAM_INFO_BINARY_SIZES => info.list(
            &binaries()?
                .iter()
                .map(|binary| binary.len())
                .collect::<Vec<_>>(),
        ),
        // SAFETY: the caller's promise.
        UR_PROGRAM_INFO_BINARIES => unsafe { info.scatter(&binaries()?) },
        UR_PROGRAM_INFO_NUM_KERNELS => info.value(inner.kernel_names()?.len()),
        UR_PROGRAM_INFO_KERNEL_NAMES => info.text(
            inner
                .kernel_names()?
                .iter()
                .map(|name| name.to_bytes())
                .collect::<Vec<_>>()
                .join(&b';'),
        ),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

pub fn urProgramGetBuildInfo(
    program: Ref<Program>,
    device: Ref<Device>,
    property: ur_program_build_info_t,
    info: Info,
) -> Result<Answered> {
    let (state, options, log) = program.inner.report(device.inner)?;
    let (status, kind) = match state {
        BuildState::Source => (UR_PROGRAM_BUILD_STATUS_NONE, UR_PROGRAM_BINARY_TYPE_NONE),
        BuildState::Compiled => (
            UR_PROGRAM_BUILD_STATUS_SUCCESS,
            UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
        ),
        BuildState::Built => (
            UR_PROGRAM_BUILD_STATUS_SUCCESS,
            UR_PROGRAM_BINARY_TYPE_EXECUTABLE,
        ),
        BuildState::Failed => (UR_PROGRAM_BUILD_STATUS_ERROR, UR_PROGRAM_BINARY_TYPE_NONE),
    };
    match property {
        UR_PROGRAM_BUILD_INFO_STATUS => info.value(status),
        UR_PROGRAM_BUILD_INFO_BINARY_TYPE => info.value(kind),
        UR_PROGRAM_BUILD_INFO_OPTIONS => info.text(options),
        UR_PROGRAM_BUILD_INFO_LOG => info.text(log),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

pub fn urProgramGetFunctionPointer(
    device: Ref<Device>,
    program: Ref<Program>,
    name: &CStr,
    function: Out<*mut c_void>,
) -> Result {
    match program.inner.function(device.inner, name) {
        Ok(address) => answer(function, address as _),
        // The SYCL runtime tells by these two codes whether a kernel of this name exists.
        Err(Error::Driver(_))
            if program
                .inner
                .kernel_names()?
                .iter()
                .any(|kernel| **kernel == *name) =>
        {
            Err(UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE.into())
        }
        Err(Error::Driver(_)) => Err(UR_RESULT_ERROR_INVALID_KERNEL_NAME.into()),
        Err(error) => Err(error.into()),
    }
}

fn global(
    program: &Program,
    device: &'static runtime::Device,
    name: &CStr,
) -> Result<(Address, usize)> {
    program
        .inner
        .global(device, name)
        .map_err(|error| match error {
            Error::Driver(error) if !error.is_device_lost() && !error.is_out_of_memory() => {
                UR_RESULT_ERROR_INVALID_VALUE.into()
            }
            error => error.into(),
        })
}

pub fn urProgramGetGlobalVariablePointer(
    device: Ref<Device>,
    program: Ref<Program>,
    name: &CStr,
    size: Option<Out<usize>>,
    start: Out<*mut c_void>,
) -> Result {
    let found = global(&program, device.inner, name)?;
    start.write(found.0 as _);
    size.map_or(Ok(()), |size| answer(size, found.1))
}

macro_rules! global_copy {
    ($name:ident, $kind:ident, |$variable:ident, $host:ident| $to_and_from:expr) => {
        pub fn $name(
            queue: Ref<Queue>,
            program: Ref<Program>,
            name: &CStr,
            blocking: bool,
            size: usize,
            offset: usize,
            Pointer($host): Pointer,
            waits: WaitList,
            event: OutEvent,
        ) -> Result {
            let (start, capacity) = global(&program, queue.inner.device(), name)?;
            require(
                offset <= capacity && size <= capacity - offset,
                UR_RESULT_ERROR_INVALID_VALUE,
            )?;
            let $variable = start + offset;
            let (to, from) = $to_and_from;
            // The SYCL runtime sets a global up by writing a pointer to it. If it later finds that
            // write pending behind a complete one, it releases the event twice. So it is never pending.
            let sets_up = to == start && size == size_of::<usize>();
            let blocking = blocking || (sets_up && queue.inner.recorder().is_none());
            enqueue(queue, $kind, blocking, waits, event, |queue, order| {
                let event = super::usm::copy(queue, &[], blocking, [to, from], size, order)?;
                program.inner.keep_for(queue).map(|()| event)
            })
        }
    };
}

global_copy!(
    urEnqueueDeviceGlobalVariableRead,
    UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ,
    |variable, host| (host, variable)
);
global_copy!(
    urEnqueueDeviceGlobalVariableWrite,
    UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE,
    |variable, host| (variable, host)
);
