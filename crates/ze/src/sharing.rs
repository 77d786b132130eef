//! Memory that is shared with other devices, other processes, other APIs or the host's own heap.

use std::ffi::{CStr, c_void};
use std::os::fd::RawFd;
use std::ptr::null_mut;

use level_zero_sys::*;

use crate::api::call;
use crate::driver::extension_function;
use crate::structs::{Tagged, written};
use crate::{Address, Context, Device, Driver, Error, Result};

/// What one device can do with another's memory.
#[derive(Clone, Copy, Default)]
pub struct PeerAbilities {
    pub access: bool,
    pub atomics: bool,
}

/// Names a whole allocation to another process.
pub type IpcHandle = [std::ffi::c_char; 64];

impl Device {
    /// A driver that cannot tell has no peer access.
    pub fn abilities_on(&self, owner: &Device) -> PeerAbilities {
        let (own, other) = (self.raw(), owner.raw());
        // SAFETY: the outputs are live, and the struct is tagged.
        let (reaches, properties) = unsafe {
            (
                written(0, |out| call!(zeDeviceCanAccessPeer(own, other, out))),
                written(Tagged::new(), |out| {
                    call!(zeDeviceGetP2PProperties(own, other, out))
                }),
            )
        };
        let flags = properties.map_or(0, |properties| properties.flags);
        let has = |flag| reaches.is_ok_and(|reaches| reaches != 0) && flags & flag != 0;
        PeerAbilities {
            access: has(ZE_DEVICE_P2P_PROPERTY_FLAG_ACCESS),
            atomics: has(ZE_DEVICE_P2P_PROPERTY_FLAG_ATOMICS),
        }
    }

    /// The kinds of handle as which its memory can be exported.
    pub fn export_kinds(&self) -> ze_external_memory_type_flags_t {
        // SAFETY: the output is tagged and live.
        written(Tagged::new(), |out| unsafe {
            call!(zeDeviceGetExternalMemoryProperties(self.raw(), out))
        })
        .map_or(0, |properties| properties.memoryAllocationExportTypes)
    }
}

impl Driver {
    pub fn shares_memory_between_processes(&self) -> bool {
        // SAFETY: the output is tagged and live.
        written(Tagged::new(), |out| unsafe {
            call!(zeDriverGetIpcProperties(self.raw(), out))
        })
        .is_ok_and(|properties| properties.flags & ZE_IPC_PROPERTY_FLAG_MEMORY != 0)
    }

    /// Pins ordinary host memory, so that copies need not. A driver without the means does nothing.
    pub fn pin(&self, start: Address, size: usize) -> Result<()> {
        self.hint(c"zexDriverImportExternalPointer", |function, driver| {
            // SAFETY: this is the type that `zex_driver.h` declares. The driver checks the range.
            unsafe {
                let import: function::zexDriverImportExternalPointer =
                    std::mem::transmute(function);
                import(driver, start as _, size)
            }
        })
    }

    pub fn unpin(&self, start: Address) -> Result<()> {
        self.hint(c"zexDriverReleaseImportedPointer", |function, driver| {
            // SAFETY: as in `pin`.
            unsafe {
                let release: function::zexDriverReleaseImportedPointer =
                    std::mem::transmute(function);
                release(driver, start as _)
            }
        })
    }

    fn hint(
        &self,
        name: &'static CStr,
        invoke: impl FnOnce(*mut c_void, ze_driver_handle_t) -> ze_result_t,
    ) -> Result<()> {
        match extension_function(self.raw(), name)
            .map(|(function, driver)| invoke(function, driver))
        {
            None | Some(ZE_RESULT_SUCCESS) => Ok(()),
            Some(code) => Err(Error {
                code,
                function: name.to_str().unwrap_or_default(),
            }),
        }
    }
}

impl Context {
    pub fn get_ipc_handle(&self, start: Address) -> Result<IpcHandle> {
        // SAFETY: the output is live, and the driver only looks the address up.
        written(Default::default(), |out| unsafe {
            call!(zeMemGetIpcHandle(self.raw(), start as _, out))
        })
        .map(|handle| handle.data)
    }

    pub fn put_ipc_handle(&self, data: IpcHandle) -> Result<()> {
        // SAFETY: the driver looks the handle up.
        unsafe { call!(zeMemPutIpcHandle(self.raw(), ze_ipc_mem_handle_t { data })) }
    }

    pub fn open_ipc_handle(&self, device: &Device, data: IpcHandle) -> Result<Address> {
        let handle = ze_ipc_mem_handle_t { data };
        // SAFETY: the output is live, and the driver checks the handle.
        written(null_mut(), |out| unsafe {
            call!(zeMemOpenIpcHandle(self.raw(), device.raw(), handle, 0, out))
        })
        .map(|start| start as Address)
    }

    pub fn close_ipc_handle(&self, start: Address) -> Result<()> {
        // SAFETY: the driver looks the address up.
        unsafe { call!(zeMemCloseIpcHandle(self.raw(), start as _)) }
    }

    /// Makes whole pages of the application's memory a host allocation, until that is freed.
    pub fn register(&self, start: Address, size: usize, read_only: bool) -> Result<()> {
        let mut mapping = ze_external_memmap_sysmem_ext_desc_t {
            pSystemMemory: start as _,
            size: size as u64,
            ..Tagged::new()
        };
        // Intel's driver keeps freed host memory, these pages too, for the next allocation with the
        // same flags. None of ours is read-only or uncached, so none gets the application's pages.
        let description = ze_host_mem_alloc_desc_t {
            pNext: mapping.as_next(),
            flags: if read_only {
                ZE_HOST_MEM_ALLOC_FLAG_MEM_READ_ONLY
            } else {
                ZE_HOST_MEM_ALLOC_FLAG_BIAS_UNCACHED
            },
            ..Tagged::new()
        };
        // SAFETY: the descriptions are tagged and live. The address that comes back is `start`.
        unsafe {
            call!(zeMemAllocHost(
                self.raw(),
                &description,
                size,
                1,
                &mut null_mut()
            ))
        }
    }

    /// Device memory for `export`. The caller frees it.
    pub fn allocate_exportable(
        &self,
        device: &Device,
        size: usize,
        alignment: usize,
        kind: ze_external_memory_type_flags_t,
    ) -> Result<Address> {
        let mut export = ze_external_memory_export_desc_t {
            flags: kind,
            ..Tagged::new()
        };
        let description = ze_device_mem_alloc_desc_t {
            pNext: export.as_next(),
            ..Tagged::new()
        };
        // SAFETY: the descriptions are tagged and live.
        written(null_mut(), |out| unsafe {
            call!(zeMemAllocDevice(
                self.raw(),
                &description,
                size,
                alignment,
                device.raw(),
                out
            ))
        })
        .map(|start| start as Address)
    }

    pub fn export(&self, start: Address, kind: ze_external_memory_type_flags_t) -> Result<RawFd> {
        export_of(kind, |next| {
            let mut properties = ze_memory_allocation_properties_t {
                pNext: next,
                ..Tagged::new()
            };
            // SAFETY: both structs are tagged and live, and the device is optional.
            unsafe {
                call!(zeMemGetAllocProperties(
                    self.raw(),
                    start as _,
                    &mut properties,
                    null_mut()
                ))
            }
        })
    }
}

/// Runs a query that writes a descriptor to the struct that it is given to chain.
pub(crate) fn export_of(
    kind: ze_external_memory_type_flags_t,
    query: impl FnOnce(*mut c_void) -> Result<()>,
) -> Result<RawFd> {
    let mut export = ze_external_memory_export_fd_t {
        flags: kind,
        fd: -1,
        ..Tagged::new()
    };
    query(export.as_next())?;
    Some(export.fd).filter(|&fd| fd >= 0).ok_or(Error {
        code: ZE_RESULT_ERROR_INVALID_ARGUMENT,
        function: "the export of memory",
    })
}
