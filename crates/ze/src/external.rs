//! Memory and semaphores that another API or process made, and passed on as file descriptors.

use std::os::fd::RawFd;
use std::ptr::null_mut;

use level_zero_sys::*;

use crate::api::call;
use crate::handle::{Handle, report_release};
use crate::structs::{Tagged, written};
use crate::{Address, Context, Device, Driver, Edges, List, Result};

/// What a device can import.
#[derive(Clone, Copy, Debug)]
pub struct ExternalSupport {
    pub memory: ze_external_memory_type_flags_t,
    pub semaphores: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ExternalFile {
    pub descriptor: RawFd,
    pub kind: ze_external_memory_type_flags_t,
}

pub struct Semaphore(Handle<_ze_external_semaphore_ext_handle_t>);

impl ExternalSupport {
    pub(crate) fn query(driver: &Driver, device: ze_device_handle_t) -> Self {
        // SAFETY: the output is tagged and live.
        let types = written(Tagged::new(), |out| unsafe {
            call!(zeDeviceGetExternalMemoryProperties(device, out))
        });
        Self {
            memory: types.map_or(0, |types| types.memoryAllocationImportTypes),
            semaphores: driver.has_extension(ZE_EXTERNAL_SEMAPHORES_EXTENSION_NAME),
        }
    }
}

impl ExternalFile {
    pub(crate) fn describe(self) -> ze_external_memory_import_fd_t {
        ze_external_memory_import_fd_t {
            flags: self.kind,
            fd: self.descriptor,
            ..Tagged::new()
        }
    }

    /// The file's first `size` bytes, as device memory. The caller frees it.
    pub fn map(self, context: &Context, device: &Device, size: usize) -> Result<Address> {
        let mut file = self.describe();
        let description = ze_device_mem_alloc_desc_t {
            pNext: file.as_next(),
            ..Tagged::new()
        };
        let (raw, device) = (context.raw(), device.raw());
        // SAFETY: both structs are tagged and live, and the range is the new allocation.
        unsafe {
            let start = written(null_mut(), |out| {
                call!(zeMemAllocDevice(raw, &description, size, 0, device, out))
            })?;
            call!(zeContextMakeMemoryResident(raw, device, start, size))
                .inspect_err(|_| report_release(call!(zeMemFree(raw, start))))?;
            Ok(start as Address)
        }
    }
}

impl Semaphore {
    pub fn import(
        device: &Device,
        descriptor: RawFd,
        kind: ze_external_semaphore_ext_flags_t,
    ) -> Result<Self> {
        let mut file = ze_external_semaphore_fd_ext_desc_t {
            fd: descriptor,
            ..Tagged::new()
        };
        let description = ze_external_semaphore_ext_desc_t {
            pNext: file.as_next(),
            flags: kind,
            ..Tagged::new()
        };
        let device = device.raw();
        // SAFETY: both structs are tagged and live.
        Handle::create(|out| unsafe {
            call!(zeDeviceImportExternalSemaphoreExt(
                device,
                &description,
                out
            ))
        })
        .map(Self)
    }
}

macro_rules! semaphore_commands {
    ($($name:ident $function:ident $parameters:ident)*) => {
        impl List {$(
            /// For an immediate list. A binary semaphore ignores `value`.
            pub fn $name(&mut self, semaphore: &Semaphore, value: u64, edges: Edges) -> Result<()> {
                let (signal, count, waits) = edges.raw();
                let mut parameters = $parameters { value, ..Tagged::new() };
                let mut semaphore = semaphore.0.raw();
                // SAFETY: `&mut` keeps other threads out, and both arrays have one item.
                unsafe {
                    call!($function(self.raw(), 1, &mut semaphore, &mut parameters, signal, count, waits))
                }
            }
        )*}
    };
}

semaphore_commands! {
    await_semaphore zeCommandListAppendWaitExternalSemaphoreExt ze_external_semaphore_wait_params_ext_t
    signal_semaphore zeCommandListAppendSignalExternalSemaphoreExt ze_external_semaphore_signal_params_ext_t
}
