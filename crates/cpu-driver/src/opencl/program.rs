use std::ffi::CString;
use std::ptr::null_mut;

use super::ffi::{self, Id};
use super::{Kernel, Runtime, check, create, first, query, text};
use crate::error::{Result, error};

/// An OpenCL program, at any stage from SPIR-V to loaded code. Each has its own globals.
pub struct Program {
    runtime: &'static Runtime,
    id: Id,
}

impl Program {
    pub fn from_spirv(runtime: &'static Runtime, spirv: &[u8]) -> Result<Self> {
        let Runtime { cl, context, .. } = runtime.unless_closed()?;
        // SAFETY: the pointer and length are those of a slice.
        let id = create("clCreateProgramWithIL", |status| unsafe {
            (cl.clCreateProgramWithIL)(*context, spirv.as_ptr(), spirv.len(), status)
        });
        let id =
            id.map_err(|fault| error!(ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, "{}", fault.reason))?;
        Ok(Self { runtime, id })
    }

    /// Loads what [`Program::binary`] gave.
    pub fn load(runtime: &'static Runtime, binary: &[u8]) -> Result<Self> {
        let Runtime {
            cl,
            device,
            context,
        } = runtime.unless_closed()?;
        // SAFETY: there is one device, and one binary with its length.
        let id = create("clCreateProgramWithBinary", |status| unsafe {
            (cl.clCreateProgramWithBinary)(
                *context,
                1,
                device,
                &binary.len(),
                &binary.as_ptr(),
                None,
                status,
            )
        })?;
        Self { runtime, id }.build("")
    }

    pub fn specialize(&self, id: u32, value: &[u8]) -> Result {
        let set = self
            .runtime
            .unless_closed()?
            .cl
            .clSetProgramSpecializationConstant;
        // SAFETY: the pointer and length are those of a slice.
        check("clSetProgramSpecializationConstant", unsafe {
            set(self.id, id, value.len(), value.as_ptr())
        })
    }

    pub fn build(self, options: &str) -> Result<Self> {
        let (Runtime { cl, device, .. }, options) =
            (self.runtime.unless_closed()?, c_string(options)?);
        // SAFETY: there is one device, and the options are a C string.
        let status =
            unsafe { (cl.clBuildProgram)(self.id, 1, device, options.as_ptr(), None, None) };
        self.or_log("clBuildProgram", status)
    }

    /// Makes an object for [`Program::link`].
    pub fn compile(self, options: &str) -> Result<Self> {
        let (Runtime { cl, device, .. }, options) =
            (self.runtime.unless_closed()?, c_string(options)?);
        // SAFETY: there is one device and no header, and the options are a C string.
        let status = unsafe {
            (cl.clCompileProgram)(
                self.id,
                1,
                device,
                options.as_ptr(),
                0,
                None,
                None,
                None,
                None,
            )
        };
        self.or_log("clCompileProgram", status)
    }

    pub fn link(runtime: &'static Runtime, objects: &[Self]) -> Result<Self> {
        let Runtime {
            cl,
            device,
            context,
        } = runtime.unless_closed()?;
        let ids: Vec<_> = objects.iter().map(|object| object.id).collect();
        let (count, mut status) = (ids.len() as u32, 0);
        // SAFETY: there is one device, and `count` live programs.
        let id = unsafe {
            (cl.clLinkProgram)(
                *context,
                1,
                device,
                c"".as_ptr(),
                count,
                ids.as_ptr(),
                None,
                None,
                &mut status,
            )
        };
        // A failed link gives a program that holds the log, or null, which OpenCL's calls refuse.
        Self { runtime, id }.or_log("clLinkProgram", status)
    }

    fn or_log(self, function: &str, status: i32) -> Result<Self> {
        let Err(failure) = check(function, status) else {
            return Ok(self);
        };
        let Runtime { cl, device, .. } = self.runtime;
        // SAFETY: `query` passes a buffer of `size` bytes.
        let log = query("clGetProgramBuildInfo", |size, value, size_out| unsafe {
            (cl.clGetProgramBuildInfo)(
                self.id,
                *device,
                ffi::PROGRAM_BUILD_LOG,
                size,
                value,
                size_out,
            )
        });
        let log = text(&log.unwrap_or_default());
        Err(error!(
            ZE_RESULT_ERROR_MODULE_BUILD_FAILURE,
            "{}\n{log}", failure.reason
        ))
    }

    pub fn binary(&self) -> Result<Vec<u8>> {
        let info = self.runtime.unless_closed()?.cl.clGetProgramInfo;
        // SAFETY: `query` passes a buffer of `size` bytes.
        let sizes = query("clGetProgramInfo", |size, value, size_out| unsafe {
            info(self.id, ffi::PROGRAM_BINARY_SIZES, size, value, size_out)
        })?;
        let mut binary = vec![0_u8; first(sizes)];
        let mut buffers = [binary.as_mut_ptr()];
        let (size, value) = (size_of_val(&buffers), buffers.as_mut_ptr().cast());
        // SAFETY: there is one device, and its buffer has the size just reported.
        check("clGetProgramInfo", unsafe {
            info(self.id, ffi::PROGRAM_BINARIES, size, value, null_mut())
        })?;
        Ok(binary)
    }

    /// A global's address and size.
    pub fn global(&self, name: &str) -> Option<(usize, usize)> {
        let (Runtime { cl, device, .. }, name) =
            (self.runtime.unless_closed().ok()?, c_string(name).ok()?);
        let (mut size, mut address) = (0, null_mut());
        // SAFETY: the name is a C string, and both outputs are ours.
        let status = unsafe {
            (cl.clGetDeviceGlobalVariablePointerINTEL)(
                *device,
                self.id,
                name.as_ptr(),
                &mut size,
                &mut address,
            )
        };
        (status == 0).then(|| (address.expose_provenance(), size))
    }

    pub fn kernel(&self, name: &str) -> Result<Kernel> {
        let (Runtime { cl, .. }, name) = (self.runtime.unless_closed()?, c_string(name)?);
        // SAFETY: the name is a C string.
        let id = create("clCreateKernel", |status| unsafe {
            (cl.clCreateKernel)(self.id, name.as_ptr(), status)
        })?;
        Ok(Kernel::owning(self.runtime, id))
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if let Ok(runtime) = self.runtime.unless_closed() {
            // SAFETY: this is our one reference. Kernels hold their own.
            unsafe { (runtime.cl.clReleaseProgram)(self.id) };
        }
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(|_| {
        error!(
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "{text:?} holds a zero byte"
        )
    })
}
