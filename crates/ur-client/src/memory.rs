//! Unified shared memory, and buffers.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::ops::Range;
use std::ptr::{null, null_mut};

use bytemuck::Pod;
use ur_sys::*;

use crate::handle::{call, created, handle, must};
use crate::{Context, Device, Result};

handle!(
    Buffer(ur_mem_handle_t),
    urMemGetInfo(ur_mem_info_t),
    urMemRetain,
    urMemRelease
);

#[derive(Clone, Copy, Debug)]
pub enum UsmKind<'a> {
    Host,
    Device(&'a Device),
    Shared(&'a Device),
}

/// An allocation, freed on drop.
#[derive(Debug)]
pub struct Usm<'context> {
    context: &'context Context,
    pointer: *mut c_void,
    size: usize,
    host_can_access: bool,
}

// SAFETY: any thread may use or free an allocation.
unsafe impl Send for Usm<'_> {}
// SAFETY: the host writes the memory only through `&mut self`.
unsafe impl Sync for Usm<'_> {}

/// Some bytes of an allocation.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub(crate) pointer: *mut c_void,
    pub(crate) size: usize,
    allocation: PhantomData<&'a ()>,
}

impl Context {
    #[inline]
    pub fn allocate(&self, kind: UsmKind, size: usize) -> Result<Usm<'_>> {
        let (api, context, pool) = (self.api(), self.raw(), null_mut());
        // The SYCL runtime always passes a description.
        let description = &ur_usm_desc_t {
            stype: UR_STRUCTURE_TYPE_USM_DESC,
            ..Default::default()
        };
        // SAFETY: the handles are live, and the pool is optional.
        let pointer = created(|out| unsafe {
            match kind {
                UsmKind::Host => call!(api, urUSMHostAlloc(context, description, pool, size, out)),
                UsmKind::Device(on) => call!(
                    api,
                    urUSMDeviceAlloc(context, on.raw(), description, pool, size, out)
                ),
                UsmKind::Shared(on) => call!(
                    api,
                    urUSMSharedAlloc(context, on.raw(), description, pool, size, out)
                ),
            }
        })?;
        let host_can_access = !matches!(kind, UsmKind::Device(_));
        Ok(Usm {
            context: self,
            pointer,
            size,
            host_can_access,
        })
    }

    pub fn buffer(&self, size: usize) -> Result<Buffer> {
        // SAFETY: the properties are optional, and the new handle is ours.
        unsafe {
            created(|out| {
                call!(
                    self.api(),
                    urMemBufferCreate(self.raw(), UR_MEM_FLAG_READ_WRITE, size, null(), out)
                )
            })
            .map(|raw| Buffer::from_raw(raw))
        }
    }
}

impl Span<'_> {
    /// Memory that the adapter did not allocate.
    ///
    /// # Safety
    /// The bytes stay valid until every command that is given the span is complete.
    pub unsafe fn from_raw(pointer: *mut c_void, size: usize) -> Self {
        Self {
            pointer,
            size,
            allocation: PhantomData,
        }
    }

    pub fn raw(&self) -> *mut c_void {
        self.pointer
    }

    pub fn size(&self) -> usize {
        self.size
    }
}

impl Usm<'_> {
    #[inline]
    pub fn raw(&self) -> *mut c_void {
        self.pointer
    }

    #[inline]
    pub fn all(&self) -> Span<'_> {
        self.bytes(0..self.size)
    }

    /// Panics if the range is out of bounds.
    #[inline]
    pub fn bytes(&self, range: Range<usize>) -> Span<'_> {
        assert!(range.start <= range.end && range.end <= self.size);
        let pointer = self.pointer.wrapping_byte_add(range.start);
        Span {
            pointer,
            size: range.len(),
            allocation: PhantomData,
        }
    }

    /// Reads host or shared memory directly, with no call to the adapter. Panics on device memory.
    pub fn load<T: Pod>(&self) -> Vec<T> {
        assert!(self.host_can_access, "the host cannot read device memory");
        // SAFETY: the allocation has this size.
        bytemuck::pod_collect_to_vec(unsafe {
            std::slice::from_raw_parts(self.pointer.cast::<u8>(), self.size)
        })
    }

    /// Writes the start of host or shared memory directly. Panics on device memory.
    pub fn store<T: Pod>(&mut self, values: &[T]) {
        assert!(self.host_can_access, "the host cannot write device memory");
        let target = self.bytes(0..size_of_val(values));
        // SAFETY: the span is within the allocation, which `values` cannot borrow.
        unsafe {
            target
                .pointer
                .copy_from_nonoverlapping(values.as_ptr().cast(), target.size)
        };
    }
}

impl Drop for Usm<'_> {
    #[inline]
    fn drop(&mut self) {
        // SAFETY: we own the allocation.
        must(unsafe {
            call!(
                self.context.api(),
                urUSMFree(self.context.raw(), self.pointer)
            )
        });
    }
}
