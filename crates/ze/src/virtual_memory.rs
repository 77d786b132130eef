//! Address ranges, and the physical memory that is mapped into them.

use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::ptr::null_mut;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::report_release;
use crate::sharing::export_of;
use crate::structs::{Tagged, written};
use crate::{Address, Context, Device, Result};

/// Device memory with no address. It must be unmapped before it is dropped.
pub struct PhysicalMemory {
    handle: usize,
    context: Context,
}

/// Whether physical memory is shared with other processes.
#[derive(Clone, Copy)]
pub enum Provenance<'a> {
    Private,
    Exportable,
    Imported(BorrowedFd<'a>),
}

impl PhysicalMemory {
    pub fn new(
        context: &Context,
        device: &Device,
        size: usize,
        provenance: Provenance,
    ) -> Result<Self> {
        let flags = ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD;
        let mut export = ze_external_memory_export_desc_t {
            flags,
            ..Tagged::new()
        };
        let mut import = ze_external_memory_import_fd_t {
            flags,
            ..Tagged::new()
        };
        let mut description = ze_physical_mem_desc_t {
            pNext: match provenance {
                Provenance::Private => null_mut(),
                Provenance::Exportable => export.as_next(),
                Provenance::Imported(file) => {
                    import.fd = file.as_raw_fd();
                    import.as_next()
                }
            },
            size,
            ..Tagged::new()
        };
        // SAFETY: the descriptions are tagged and live.
        let handle = written(null_mut(), |out| unsafe {
            call!(zePhysicalMemCreate(
                context.raw(),
                device.raw(),
                &mut description,
                out
            ))
        })?;
        Ok(Self {
            handle: handle as usize,
            context: context.clone(),
        })
    }

    /// The descriptor stays the driver's.
    pub fn export(&self) -> Result<RawFd> {
        export_of(ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD, |next| {
            let mut properties = ze_physical_mem_properties_t {
                pNext: next,
                ..Tagged::new()
            };
            // SAFETY: both structs are tagged and live.
            unsafe {
                call!(zePhysicalMemGetProperties(
                    self.context.raw(),
                    self.handle as _,
                    &mut properties
                ))
            }
        })
    }

    pub fn map(
        &self,
        start: Address,
        size: usize,
        offset: usize,
        access: ze_memory_access_attribute_t,
    ) -> Result<()> {
        let (context, memory) = (self.context.raw(), self.handle as _);
        // SAFETY: the driver refuses a range that it has not reserved.
        unsafe {
            call!(zeVirtualMemMap(
                context, start as _, size, memory, offset, access
            ))
        }
    }
}

impl Drop for PhysicalMemory {
    fn drop(&mut self) {
        // SAFETY: we own the handle, and this is its last use.
        report_release(unsafe {
            call!(zePhysicalMemDestroy(self.context.raw(), self.handle as _))
        });
    }
}

impl Context {
    /// The granularity of a range of `size` bytes.
    pub fn page_size(&self, device: &Device, size: usize) -> Result<usize> {
        // SAFETY: the output is live.
        written(0, |out| unsafe {
            call!(zeVirtualMemQueryPageSize(
                self.raw(),
                device.raw(),
                size,
                out
            ))
        })
    }

    /// `hint` is where the range should start, or 0.
    pub fn reserve(&self, hint: Address, size: usize) -> Result<Address> {
        // SAFETY: the output is live, and the driver takes only addresses that are free.
        written(null_mut(), |out| unsafe {
            call!(zeVirtualMemReserve(self.raw(), hint as _, size, out))
        })
        .map(|start| start as Address)
    }

    pub fn unreserve(&self, start: Address, size: usize) -> Result<()> {
        // SAFETY: the driver refuses a range that it has not reserved.
        unsafe { call!(zeVirtualMemFree(self.raw(), start as _, size)) }
    }

    pub fn unmap(&self, start: Address, size: usize) -> Result<()> {
        // SAFETY: as in `unreserve`.
        unsafe { call!(zeVirtualMemUnmap(self.raw(), start as _, size)) }
    }

    pub fn set_access(
        &self,
        start: Address,
        size: usize,
        access: ze_memory_access_attribute_t,
    ) -> Result<()> {
        // SAFETY: as in `unreserve`.
        unsafe {
            call!(zeVirtualMemSetAccessAttribute(
                self.raw(),
                start as _,
                size,
                access
            ))
        }
    }

    /// The access at the start of the range.
    pub fn access(&self, start: Address, size: usize) -> Result<ze_memory_access_attribute_t> {
        // SAFETY: both outputs are live.
        written(ZE_MEMORY_ACCESS_ATTRIBUTE_NONE, |out| unsafe {
            call!(zeVirtualMemGetAccessAttribute(
                self.raw(),
                start as _,
                size,
                out,
                &mut 0
            ))
        })
    }
}
