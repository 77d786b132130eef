//! The Unified Runtime of any supported release, and its devices.

use std::ffi::CStr;
use std::fs;
use std::path::Path;
use std::ptr::null_mut;

use anyhow::{Context, Result, ensure};
use ferroze_ur_client::sys::*;
use ferroze_ur_client::{Api, check};
use libloading::Library;

/// Calls an entry point. Needs an `unsafe` block.
macro_rules! call {
    ($ur:expr, $name:ident($($argument:expr),* $(,)?)) => {
        ferroze_ur_client::check(stringify!($name), $ur.api.$name($($argument),*))
    };
}
pub(super) use call;

pub struct Ur {
    pub api: &'static Api,
    /// oneAPI 2025.3 sets a kernel's arguments in calls of their own.
    pub staged_launch: Option<StagedLaunch>,
}

#[rustfmt::skip]
pub struct StagedLaunch {
    pub set_pointer: unsafe extern "C" fn(ur_kernel_handle_t, u32, *const (), *const u32) -> ur_result_t,
    pub set_value: unsafe extern "C" fn(ur_kernel_handle_t, u32, usize, *const (), *const u32) -> ur_result_t,
    pub launch: unsafe extern "C" fn(
        ur_queue_handle_t, ur_kernel_handle_t, u32, *const usize, *const usize, *const usize,
        u32, *const (), u32, *const ur_event_handle_t, *mut ur_event_handle_t,
    ) -> ur_result_t,
}

pub struct Device {
    pub handle: ur_device_handle_t,
    pub name: String,
    pub driver_version: String,
    pub adapter_version: u32,
}

impl Ur {
    /// Goes through the user's loader, or with none straight to our `adapter`.
    pub fn open(loader: Option<&Path>, adapter: &Path, expects_ferroze: bool) -> Result<Self> {
        let file = loader.unwrap_or(adapter);
        // SAFETY: neither library's initializers ask anything of us.
        let library = unsafe { Library::new(file) }
            .with_context(|| format!("cannot load {}", file.display()))?;
        let library = Box::leak(Box::new(library));
        let Some(loader) = loader else {
            let api = Api::load(library).map_err(anyhow::Error::from_boxed)?;
            return Ok(Self {
                api,
                staged_launch: None,
            });
        };
        // SAFETY: the file is the loader, and each symbol gets the type that its release declares.
        let ur = unsafe {
            let init = library
                .get::<unsafe extern "C" fn(u32, *const ()) -> ur_result_t>("urLoaderInit")?;
            check("urLoaderInit", init(0, std::ptr::null()))?;
            // The one function tells the releases apart even in a build that names none.
            let staged_launch = match library.get::<*const ()>("urEnqueueKernelLaunchWithArgsExp") {
                Ok(_) => None,
                Err(_) => Some(StagedLaunch {
                    set_pointer: *library.get("urKernelSetArgPointer")?,
                    set_value: *library.get("urKernelSetArgValue")?,
                    launch: *library.get("urEnqueueKernelLaunch")?,
                }),
            };
            Self {
                api: Api::of_loader(library),
                staged_launch,
            }
        };
        let loaded = fs::read_to_string("/proc/self/maps")?
            .contains(&*adapter.canonicalize()?.to_string_lossy());
        ensure!(
            loaded == expects_ferroze,
            "{} has loaded the wrong adapter",
            loader.display()
        );
        Ok(ur)
    }

    /// The devices of the Level Zero backend.
    pub fn devices(&self) -> Result<Vec<Device>> {
        let mut devices = Vec::new();
        // SAFETY: the handles are live, and each output has the size given.
        unsafe {
            for adapter in listed(|room, out, count| call!(self, urAdapterGet(room, out, count)))? {
                let number = |query| {
                    let mut value = 0_u32;
                    call!(
                        self,
                        urAdapterGetInfo(
                            adapter,
                            query,
                            size_of::<u32>(),
                            (&raw mut value).cast(),
                            null_mut()
                        )
                    )
                    .map(|()| value)
                };
                if number(UR_ADAPTER_INFO_BACKEND)? != UR_BACKEND_LEVEL_ZERO.0 {
                    continue;
                }
                for platform in listed(|room, out, count| {
                    call!(self, urPlatformGet(adapter, room, out, count))
                })? {
                    for handle in listed(|room, out, count| {
                        call!(
                            self,
                            urDeviceGet(platform, UR_DEVICE_TYPE_ALL, room, out, count)
                        )
                    })? {
                        devices.push(Device {
                            handle,
                            name: self.text(handle, UR_DEVICE_INFO_NAME)?,
                            driver_version: self.text(handle, UR_DEVICE_INFO_DRIVER_VERSION)?,
                            adapter_version: number(UR_ADAPTER_INFO_VERSION)?,
                        });
                    }
                }
            }
        }
        Ok(devices)
    }

    fn text(&self, device: ur_device_handle_t, query: ur_device_info_t) -> Result<String> {
        let mut text = [0_u8; 1024];
        // SAFETY: the device is live, and the buffer has the size given.
        unsafe {
            call!(
                self,
                urDeviceGetInfo(
                    device,
                    query,
                    text.len(),
                    text.as_mut_ptr().cast(),
                    null_mut()
                )
            )
        }?;
        Ok(CStr::from_bytes_until_nul(&text)?
            .to_string_lossy()
            .into_owned())
    }
}

/// Asks for the count, and then for that many handles.
fn listed<T>(
    get: impl Fn(u32, *mut *mut T, *mut u32) -> ferroze_ur_client::Result<()>,
) -> Result<Vec<*mut T>> {
    let mut count = 0;
    get(0, null_mut(), &mut count)?;
    let mut handles = vec![null_mut(); count as usize];
    if count > 0 {
        get(count, handles.as_mut_ptr(), null_mut())?;
    }
    Ok(handles)
}
