//! Programs: device code on its way from SPIR-V, or a binary, to a loaded module on each device.

mod arguments;
mod build;
mod cache;
mod entry;
mod input;
mod kernel;
mod parts;
mod plan;

use std::ffi::{CStr, CString};
use std::sync::Arc;

pub use arguments::Arguments;
pub(crate) use arguments::{inherit_arguments, overwrite_arguments, patch_arguments};
use build::{Build, blame};
pub use entry::Kernel;
use input::{Image, Input, Target};
pub use kernel::Range3;
pub(crate) use kernel::{DeviceKernel, Shape};
use parking_lot::{Mutex, MutexGuard};

use crate::config::CONFIG;
use crate::context::Shared;
use crate::ze::{self, Address, Code, SpecConstant};
use crate::{Context, Device, Error, Result};

const SPIRV_MAGIC: [u8; 4] = 0x0723_0203_u32.to_le_bytes();

pub struct Program {
    context: Arc<Shared>,
    constants: Mutex<Vec<SpecConstant>>,
    /// One for each device, each with its own lock so that devices build in parallel. Not empty.
    builds: Vec<(&'static Device, Mutex<Build>)>,
    spirv: Option<Arc<Image>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuildState {
    #[default]
    Source,
    /// Level Zero has no separate compile step, so this only records the options for the link.
    Compiled,
    Built,
    Failed,
}

/// What to do about imports that the module itself does not define.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unresolved {
    Fail,
    LinkLater,
}

impl Program {
    fn new(
        context: &Context,
        spirv: Option<Arc<Image>>,
        builds: impl Iterator<Item = (&'static Device, Build)>,
    ) -> Result<Self> {
        let builds = builds.map(|(device, build)| {
            context
                .shared
                .check_device(device)
                .map(|()| (device, Mutex::new(build)))
        });
        let builds = Some(builds.collect::<Result<Vec<_>>>()?)
            .filter(|builds| !builds.is_empty())
            .ok_or(Error::Size)?;
        Ok(Self {
            context: context.shared.clone(),
            constants: Mutex::default(),
            builds,
            spirv,
        })
    }

    pub fn from_spirv(context: &Context, spirv: &[u8]) -> Result<Self> {
        let spirv = Image::new(Code::Spirv, spirv);
        let build = || Build::of(spirv.clone());
        Self::new(
            context,
            Some(spirv.clone()),
            context.devices().iter().map(|&device| (device, build())),
        )
    }

    /// The binary of a program that was compiled but not linked is SPIR-V, so that is taken too.
    pub fn from_binaries(context: &Context, binaries: &[(&'static Device, &[u8])]) -> Result<Self> {
        let builds = binaries.iter().map(|&(device, bytes)| {
            let code = if bytes.starts_with(&SPIRV_MAGIC) {
                Code::Spirv
            } else {
                Code::Native
            };
            (device, Build::of(Image::new(code, bytes)))
        });
        Self::new(context, None, builds)
    }

    /// Level Zero does not tell a module's device, so it is taken to suit each of the context's.
    pub fn import(context: &Context, native: ze::Native) -> Result<Self> {
        let module = Arc::new(ze::Module::import(&context.shared.driver, native));
        let build = || Build::imported(module.clone());
        Self::new(
            context,
            None,
            context.devices().iter().map(|&device| (device, build())),
        )
    }

    pub fn devices(&self) -> impl Iterator<Item = &'static Device> {
        self.builds.iter().map(|(device, _)| *device)
    }

    pub fn spirv(&self) -> Option<&[u8]> {
        self.spirv.as_ref().map(|image| &*image.bytes)
    }

    /// A sub-device shares its parent's build.
    fn on(&self, device: &'static Device) -> Result<(Target<'_>, MutexGuard<'_, Build>)> {
        let build = device
            .lineage()
            .find_map(|device| self.builds.iter().find(|build| build.0 == device));
        let (device, build) = build.ok_or(Error::ForeignDevice)?;
        let context = &self.context;
        Ok((Target { context, device }, build.lock()))
    }

    /// Locks each device's finished build in turn.
    fn built(&self) -> impl Iterator<Item = (Target<'_>, MutexGuard<'_, Build>)> {
        let builds = self.devices().filter_map(|device| self.on(device).ok());
        builds.filter(|(_, build)| build.state == BuildState::Built)
    }

    /// Applies to later builds.
    pub fn set_constant(&self, id: u32, value: &[u8]) -> Result<()> {
        let mut bytes = [0; 8];
        bytes
            .get_mut(..value.len())
            .ok_or(Error::ConstantSize)?
            .copy_from_slice(value);
        let mut constants = self.constants.lock();
        constants.retain(|constant| constant.id != id);
        constants.push(SpecConstant {
            id,
            value: u64::from_le_bytes(bytes),
        });
        Ok(())
    }

    pub fn compile(&self, devices: &[&'static Device], options: &CStr) -> Result<()> {
        devices.iter().try_for_each(|device| {
            let (_, mut build) = self.on(device)?;
            let code = build.image.as_ref().map(|image| image.code);
            if code != Some(Code::Spirv) || build.state == BuildState::Built {
                return Err(Error::ProgramState);
            }
            (build.state, build.options) = (BuildState::Compiled, options.to_owned());
            Ok(())
        })
    }

    /// A device for which the program is already built keeps that build.
    pub fn build(
        &self,
        devices: &[&'static Device],
        options: &CStr,
        unresolved: Unresolved,
    ) -> Result<()> {
        devices.iter().try_for_each(|device| {
            let (target, mut build) = self.on(device)?;
            if build.state == BuildState::Built {
                return Ok(());
            }
            build.options = options.to_owned();
            let input = self.input(&build)?;
            build.run(target, &[input], unresolved, Error::Build)
        })
    }

    /// The new program comes back even if the link fails, since it holds the log.
    pub fn link(
        context: &Context,
        devices: &[&'static Device],
        parts: &[&Self],
        options: &CStr,
        unresolved: Unresolved,
    ) -> Result<(Self, Result<()>)> {
        if parts.len() > 1 && !context.devices()[0].capabilities().static_link {
            return Err(Error::Unsupported(
                "linking several programs on this driver",
            ));
        }
        let linked = Self::new(
            context,
            None,
            devices.iter().map(|&device| (device, Build::default())),
        )?;
        let mut outcome = Ok(());
        for device in linked.devices() {
            let inputs = parts
                .iter()
                .map(|part| part.link_input(device, options))
                .collect::<Result<Vec<_>>>()?;
            if inputs.iter().any(|input| input.image.code != Code::Spirv) || inputs.is_empty() {
                return Err(Error::ProgramState);
            }
            let (target, mut build) = linked.on(device)?;
            build.options = options.to_owned();
            outcome = outcome.and(build.run(target, &inputs, unresolved, Error::Link));
        }
        Ok((linked, outcome))
    }

    /// Resolves the programs' imports from each other's exports, on each device.
    pub fn link_dynamically(context: &Context, programs: &[&Self]) -> Result<()> {
        for device in context.devices() {
            let modules = programs
                .iter()
                .map(|program| program.module(device))
                .filter(|module| !matches!(module, Err(Error::NotBuilt | Error::ForeignDevice)))
                .collect::<Result<Vec<_>>>()?;
            if modules.is_empty() {
                continue;
            }
            let linked = ze::Module::link_dynamically(&modules);
            if let Err(error) = linked.result {
                programs
                    .iter()
                    .filter_map(|program| program.on(device).ok())
                    .for_each(|(_, mut build)| build.log.push_str(&linked.log));
                return Err(blame(error, Error::Link));
            }
        }
        Ok(())
    }

    fn input(&self, build: &Build) -> Result<Input> {
        let image = build.image.clone().ok_or(Error::ProgramState)?;
        let options = if CONFIG.relaxed_allocation_limits && image.code == Code::Spirv {
            joined(&build.options, c"-ze-opt-greater-than-4GB-buffer-required")
        } else {
            build.options.clone()
        };
        Ok(Input {
            image,
            options,
            constants: self.constants.lock().clone(),
        })
    }

    /// Level Zero takes options only for each input, so the link's are added to those.
    fn link_input(&self, device: &'static Device, link_options: &CStr) -> Result<Input> {
        let input = self.input(&self.on(device)?.1)?;
        Ok(Input {
            options: joined(&input.options, link_options),
            ..input
        })
    }

    /// (state, options, log)
    pub fn report(&self, device: &'static Device) -> Result<(BuildState, String, String)> {
        let (_, build) = self.on(device)?;
        Ok((
            build.state,
            build.options.to_string_lossy().into_owned(),
            build.log.clone(),
        ))
    }

    /// The device's native binary once built, and the input before. A failed link has none, nor has a
    /// device that a build of SPIR-V left out.
    pub fn binary(&self, device: &'static Device) -> Result<Arc<[u8]>> {
        let left_out = self.spirv.is_some() && self.built().next().is_some();
        let (target, mut build) = self.on(device)?;
        if build.state == BuildState::Built {
            return Ok(build.whole(target)?.binary()?.into());
        }
        let image = build
            .image
            .as_ref()
            .filter(|_| !left_out || build.state == BuildState::Compiled);
        Ok(image.map(|image| image.bytes.clone()).unwrap_or_default())
    }

    /// The whole module, which may have to be compiled first.
    fn module(&self, device: &'static Device) -> Result<Arc<ze::Module>> {
        let (target, mut build) = self.on(device)?;
        build.whole(target)
    }

    /// The whole module that stands for the program as a native handle, with its device.
    fn first_module(&self) -> Result<(&'static Device, Arc<ze::Module>)> {
        let (target, mut build) = self.built().next().ok_or(Error::NotBuilt)?;
        Ok((target.device, build.whole(target)?))
    }

    /// A module that holds `kernel` for each device that the program is built for. Not empty.
    fn modules_with(&self, kernel: &CStr) -> Result<Vec<(&'static Device, Arc<ze::Module>)>> {
        let modules = self
            .built()
            .map(|(target, mut build)| Ok((target.device, build.module_with(target, kernel)?)));
        Some(modules.collect::<Result<Vec<_>>>()?)
            .filter(|modules| !modules.is_empty())
            .ok_or(Error::NotBuilt)
    }

    pub fn kernel_names(&self) -> Result<Vec<CString>> {
        self.built().next().ok_or(Error::NotBuilt)?.1.kernel_names()
    }

    /// The address and size of a global variable.
    pub fn global(&self, device: &'static Device, name: &CStr) -> Result<(Address, usize)> {
        Ok(self.module(device)?.global(name)?)
    }

    pub fn function(&self, device: &'static Device, name: &CStr) -> Result<Address> {
        Ok(self.module(device)?.function(name)?)
    }

    pub fn native(&self) -> Result<usize> {
        Ok(self.first_module()?.1.native())
    }

    /// Keeps the module for `queue`'s device loaded until the queue's commands so far are complete.
    pub fn keep_for(&self, queue: &crate::Queue) -> Result<()> {
        queue.timeline.keep(self.module(queue.device())?);
        Ok(())
    }
}

fn joined(options: &CStr, more: &CStr) -> CString {
    let joined = [options.to_bytes(), more.to_bytes()].join(&b' ');
    CString::new(joined).expect("both parts are C strings")
}
