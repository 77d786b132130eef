//! Programs, kernels and their arguments.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::ptr::{self, null, null_mut};

use bytemuck::Pod;
use ur_sys::*;

use crate::handle::{call, created, handle};
use crate::{Buffer, Context, Device, Result, Span};

handle!(
    Program(ur_program_handle_t),
    urProgramGetInfo(ur_program_info_t),
    urProgramRetain,
    urProgramRelease
);
handle!(
    Kernel(ur_kernel_handle_t),
    urKernelGetInfo(ur_kernel_info_t),
    urKernelRetain,
    urKernelRelease
);

impl Context {
    /// Creates a program from SPIR-V, and builds it for `device`.
    pub fn program(&self, device: &Device, spirv: &[u8]) -> Result<Program> {
        let api = self.api();
        // SAFETY: the module is as long as its length says, and there is one device.
        unsafe {
            let program = Program(created(|out| {
                call!(
                    api,
                    urProgramCreateWithIL(
                        self.raw(),
                        spirv.as_ptr().cast(),
                        spirv.len(),
                        null(),
                        out
                    )
                )
            })?);
            call!(
                api,
                urProgramBuildExp(program.0, 1, &mut device.raw(), 0, c"".as_ptr())
            )?;
            Ok(program)
        }
    }
}

impl Program {
    /// The native binary for each of the program's devices.
    pub fn binaries(&self) -> Result<Vec<Vec<u8>>> {
        let sizes = self.info_list::<usize>(UR_PROGRAM_INFO_BINARY_SIZES)?;
        let mut binaries: Vec<_> = sizes.into_iter().map(|size| vec![0; size]).collect();
        let mut starts: Vec<_> = binaries.iter_mut().map(Vec::as_mut_ptr).collect();
        let (size, starts) = (size_of_val(&starts[..]), starts.as_mut_ptr().cast());
        // SAFETY: each pointer has room for its binary.
        unsafe {
            call!(
                self.api(),
                urProgramGetInfo(self.0, UR_PROGRAM_INFO_BINARIES, size, starts, null_mut())
            )
        }?;
        Ok(binaries)
    }

    /// Creates a kernel as the SYCL runtime does, with indirect access to all allocations.
    pub fn kernel(&self, name: &CStr) -> Result<Kernel> {
        let kernel = self.kernel_without_indirect_access(name)?;
        let (setting, on) = (
            UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS,
            ptr::from_ref(&true),
        );
        // SAFETY: this setting is one `bool`.
        unsafe {
            call!(
                self.api(),
                urKernelSetExecInfo(kernel.0, setting, size_of::<bool>(), null(), on.cast())
            )
        }?;
        Ok(kernel)
    }

    pub fn kernel_without_indirect_access(&self, name: &CStr) -> Result<Kernel> {
        // SAFETY: the name is a C string.
        created(|out| unsafe { call!(self.api(), urKernelCreate(self.0, name.as_ptr(), out)) })
            .map(Kernel)
    }
}

/// A kernel argument with its index, already in the form that a launch passes on.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Argument<'a>(ur_exp_kernel_arg_properties_t, PhantomData<&'a ()>);

impl<'a> Argument<'a> {
    #[inline]
    pub fn value<T: Pod>(index: u32, value: &'a T) -> Self {
        Self::bytes(index, bytemuck::bytes_of(value))
    }

    #[inline]
    pub fn bytes(index: u32, bytes: &'a [u8]) -> Self {
        let value = ur_exp_kernel_arg_value_t {
            value: bytes.as_ptr().cast(),
        };
        Self::new(UR_EXP_KERNEL_ARG_TYPE_VALUE, index, bytes.len(), value)
    }

    #[inline]
    pub fn pointer(index: u32, Span { pointer, .. }: Span<'a>) -> Self {
        let value = ur_exp_kernel_arg_value_t { pointer };
        Self::new(
            UR_EXP_KERNEL_ARG_TYPE_POINTER,
            index,
            size_of_val(&pointer),
            value,
        )
    }

    /// A buffer that the kernel reads and writes.
    pub fn buffer(index: u32, buffer: &'a Buffer) -> Self {
        let tuple = ur_exp_kernel_arg_mem_obj_tuple_t {
            hMem: buffer.raw(),
            flags: UR_MEM_FLAG_READ_WRITE,
        };
        let value = ur_exp_kernel_arg_value_t { memObjTuple: tuple };
        Self::new(
            UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ,
            index,
            size_of::<ur_mem_handle_t>(),
            value,
        )
    }

    /// # Safety
    /// `sampler` is live whenever the argument is passed.
    pub unsafe fn sampler(index: u32, sampler: ur_sampler_handle_t) -> Self {
        let value = ur_exp_kernel_arg_value_t { sampler };
        Self::new(
            UR_EXP_KERNEL_ARG_TYPE_SAMPLER,
            index,
            size_of_val(&sampler),
            value,
        )
    }

    /// `size` bytes of work-group local memory.
    pub fn local(index: u32, size: usize) -> Self {
        Self::new(
            UR_EXP_KERNEL_ARG_TYPE_LOCAL,
            index,
            size,
            Default::default(),
        )
    }

    #[inline]
    fn new(
        type_: ur_exp_kernel_arg_type_t,
        index: u32,
        size: usize,
        value: ur_exp_kernel_arg_value_t,
    ) -> Self {
        let stype = UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES;
        let raw = ur_exp_kernel_arg_properties_t {
            stype,
            pNext: null_mut(),
            type_,
            index,
            size,
            value,
        };
        Self(raw, PhantomData)
    }
}
