//! Programs and kernels.

use std::ffi::{CStr, c_char, c_void};
use std::sync::Arc;

use ferroze_runtime::ze::sys::ZE_RESULT_ERROR_INVALID_KERNEL_NAME;
use ferroze_runtime::{Context, Error, Kernel, Program, Unresolved};

use super::context::FerrozeContext;
use super::status::FerrozeStatus;
use super::{Failure, boxed, check, guard, release};
use crate::abi::{Out, bytes};

/// A SPIR-V module, built for its context's device.
pub struct FerrozeProgram(Arc<Built>);

struct Built {
    program: Program,
    _context: Arc<Context>,
}

/// A function of a program. It holds no arguments, so threads can share it.
pub struct FerrozeKernel {
    pub(super) inner: Kernel,
    pub(super) argument_count: u32,
    _program: Arc<Built>,
}

/// Builds `size` bytes of SPIR-V. `options` are the driver's build flags, or null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_program_create(
    context: *const FerrozeContext,
    spirv: *const c_void,
    size: usize,
    options: *const c_char,
    program: *mut *mut FerrozeProgram,
) -> FerrozeStatus {
    guard("ferroze_program_create", || {
        check! { context: &FerrozeContext; options: Option<&CStr>; program: Out<*mut FerrozeProgram>; }
        // SAFETY: the API's contract.
        let spirv = unsafe { bytes(spirv, size) }.map_err(|_| Failure::missing("spirv"))?;
        let (created, devices) = (Program::from_spirv(&context.0, spirv)?, context.0.devices());
        match created.build(devices, options.unwrap_or_default(), Unresolved::Fail) {
            Err(Error::Build | Error::Link) => {
                let (_, _, log) = created.report(devices[0])?;
                let message = format!("the build failed: {}", log.trim());
                return Err(Failure::new(FerrozeStatus::BuildFailed, message));
            }
            built => built?,
        }
        program.write(boxed(FerrozeProgram(Arc::new(Built {
            program: created,
            _context: context.0.clone(),
        }))));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_program_release(program: *mut FerrozeProgram) {
    // SAFETY: the API's contract.
    unsafe { release("ferroze_program_release", program) }
}

/// The kernel may follow pointers that it finds in memory, to any allocation of the context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_kernel_create(
    program: *const FerrozeProgram,
    name: *const c_char,
    kernel: *mut *mut FerrozeKernel,
) -> FerrozeStatus {
    guard("ferroze_kernel_create", || {
        check! { program: &FerrozeProgram; name: &CStr; kernel: Out<*mut FerrozeKernel>; }
        let inner = Kernel::new(&program.0.program, name).map_err(|error| match error {
            Error::Driver(error) if error.code == ZE_RESULT_ERROR_INVALID_KERNEL_NAME => {
                Failure::invalid(format_args!("the program has no kernel {name:?}"))
            }
            error => error.into(),
        })?;
        inner.allow_indirect_access()?;
        kernel.write(boxed(FerrozeKernel {
            argument_count: inner.properties(None)?.argument_count,
            inner,
            _program: program.0.clone(),
        }));
        Ok(())
    })
}

/// Launches that are already enqueued still run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_kernel_release(kernel: *mut FerrozeKernel) {
    // SAFETY: the API's contract.
    unsafe { release("ferroze_kernel_release", kernel) }
}
