//! Programs: device code on its way from SPIR-V, or a binary, to a loaded module on each device.

mod arguments;
mod entry;
mod kernel;

use std::ffi::{CStr, CString};
use std::sync::Arc;

pub use arguments::Arguments;
pub(crate) use arguments::{inherit_arguments, patch_arguments};
pub use entry::Kernel;
pub use kernel::Range3;
pub(crate) use kernel::{DeviceKernel, Shape};
use parking_lot::Mutex;

use crate::context::Shared;
use crate::ze::{self, Address, Code, SpecConstant};
use crate::{Context, Device, Error, Result};

const SPIRV_MAGIC: [u8; 4] = 0x0723_0203_u32.to_le_bytes();

pub struct Program {
    context: Arc<Shared>,
    constants: Mutex<Vec<SpecConstant>>,
    /// One for each device, each with its own lock so that devices build in parallel. Not empty.
    builds: Vec<(&'static Device, Mutex<Build>)>,
    spirv: Option<Arc<[u8]>>,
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

#[derive(Default)]
struct Build {
    input: Option<(Code, Arc<[u8]>)>,
    state: BuildState,
    module: Option<Arc<ze::Module>>,
    options: CString,
    log: String,
}

/// One program's share of a build for one device.
struct Input {
    code: Code,
    bytes: Arc<[u8]>,
    options: CString,
    constants: Vec<SpecConstant>,
}

impl Program {
    fn new(
        context: &Context,
        spirv: Option<Arc<[u8]>>,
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
        let spirv = Arc::<[u8]>::from(spirv);
        let build = || Build {
            input: Some((Code::Spirv, spirv.clone())),
            ..Build::default()
        };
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
            (
                device,
                Build {
                    input: Some((code, bytes.into())),
                    ..Build::default()
                },
            )
        });
        Self::new(context, None, builds)
    }

    /// Level Zero does not tell a module's device, so it is taken to suit each of the context's.
    pub fn import(context: &Context, native: ze::Native) -> Result<Self> {
        let module = Arc::new(ze::Module::import(&context.shared.driver, native));
        let build = || Build {
            state: BuildState::Built,
            module: Some(module.clone()),
            ..Build::default()
        };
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
        self.spirv.as_deref()
    }

    fn on(&self, device: &'static Device) -> Result<&Mutex<Build>> {
        let build = device
            .lineage()
            .find_map(|device| self.builds.iter().find(|build| build.0 == device));
        build.map(|(_, build)| build).ok_or(Error::ForeignDevice)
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
            let mut build = self.on(device)?.lock();
            if build.input.is_none() || build.state == BuildState::Built {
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
            let mut build = self.on(device)?.lock();
            if build.state == BuildState::Built {
                return Ok(());
            }
            build.options = options.to_owned();
            let input = self.input(&build)?;
            build.load(&self.context, device, &[input], unresolved, Error::Build)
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
        for (device, build) in &linked.builds {
            let inputs = parts
                .iter()
                .map(|part| part.link_input(device, options))
                .collect::<Result<Vec<_>>>()?;
            if inputs.iter().any(|input| input.code != inputs[0].code) || inputs.is_empty() {
                return Err(Error::ProgramState);
            }
            let mut build = build.lock();
            build.options = options.to_owned();
            outcome =
                outcome.and(build.load(&context.shared, device, &inputs, unresolved, Error::Link));
        }
        Ok((linked, outcome))
    }

    /// Resolves the programs' imports from each other's exports, on each device.
    pub fn link_dynamically(context: &Context, programs: &[&Self]) -> Result<()> {
        for device in context.devices() {
            let modules: Vec<_> = programs
                .iter()
                .filter_map(|program| program.module(device).ok())
                .collect();
            if modules.is_empty() {
                continue;
            }
            let linked = ze::Module::link_dynamically(&modules);
            if let Err(error) = linked.result {
                programs
                    .iter()
                    .filter_map(|program| program.on(device).ok())
                    .for_each(|build| build.lock().log.push_str(&linked.log));
                return Err(blame(error, Error::Link));
            }
        }
        Ok(())
    }

    fn input(&self, build: &Build) -> Result<Input> {
        let (code, bytes) = build.input.clone().ok_or(Error::ProgramState)?;
        Ok(Input {
            code,
            bytes,
            options: build.options.clone(),
            constants: self.constants.lock().clone(),
        })
    }

    /// Level Zero takes options only for each input, so the link's are added to those.
    fn link_input(&self, device: &'static Device, link_options: &CStr) -> Result<Input> {
        let input = self.input(&self.on(device)?.lock())?;
        let options = [input.options.to_bytes(), link_options.to_bytes()].join(&b' ');
        Ok(Input {
            options: CString::new(options).expect("both parts are C strings"),
            ..input
        })
    }

    /// (state, options, log)
    pub fn report(&self, device: &'static Device) -> Result<(BuildState, String, String)> {
        let build = self.on(device)?.lock();
        Ok((
            build.state,
            build.options.to_string_lossy().into_owned(),
            build.log.clone(),
        ))
    }

    /// The device's native binary once built, the input before, and nothing for a failed link.
    pub fn binary(&self, device: &'static Device) -> Result<Arc<[u8]>> {
        let build = self.on(device)?.lock();
        match (&build.module, &build.input) {
            (Some(module), _) => Ok(module.binary()?.into()),
            (None, input) => Ok(input
                .as_ref()
                .map(|(_, bytes)| bytes.clone())
                .unwrap_or_default()),
        }
    }

    fn module(&self, device: &'static Device) -> Result<Arc<ze::Module>> {
        self.on(device)?
            .lock()
            .module
            .clone()
            .ok_or(Error::NotBuilt)
    }

    /// Each loaded module once, with its device. Not empty.
    fn modules(&self) -> Result<Vec<(&'static Device, Arc<ze::Module>)>> {
        let modules: Vec<_> = self
            .builds
            .iter()
            .filter_map(|(device, build)| Some((*device, build.lock().module.clone()?)))
            .collect();
        Some(modules)
            .filter(|modules| !modules.is_empty())
            .ok_or(Error::NotBuilt)
    }

    pub fn kernel_names(&self) -> Result<Vec<CString>> {
        Ok(self.modules()?[0].1.kernel_names()?)
    }

    /// The address and size of a global variable.
    pub fn global(&self, device: &'static Device, name: &CStr) -> Result<(Address, usize)> {
        Ok(self.module(device)?.global(name)?)
    }

    pub fn function(&self, device: &'static Device, name: &CStr) -> Result<Address> {
        Ok(self.module(device)?.function(name)?)
    }

    pub fn native(&self) -> Result<usize> {
        Ok(self.modules()?[0].1.native())
    }

    /// Keeps the module for `queue`'s device loaded until the queue's commands so far are complete.
    pub fn keep_for(&self, queue: &crate::Queue) -> Result<()> {
        queue.timeline.keep(self.module(queue.device())?);
        Ok(())
    }
}

impl Build {
    fn load(
        &mut self,
        context: &Shared,
        device: &Device,
        inputs: &[Input],
        unresolved: Unresolved,
        failure: Error,
    ) -> Result<()> {
        let sources: Vec<_> = inputs
            .iter()
            .map(|input| ze::Source {
                bytes: &input.bytes,
                options: &input.options,
                constants: &input.constants,
            })
            .collect();
        let built = ze::Module::build(&context.driver, &device.driver, inputs[0].code, &sources);
        self.log = built.log;
        let module = built.result.map(Arc::new).and_then(|module| {
            if unresolved == Unresolved::Fail && module.has_imports()? {
                // Linking it with itself is what makes the driver name the missing symbols.
                let linked = ze::Module::link_dynamically(std::slice::from_ref(&module));
                self.log += &linked.log;
                linked.result?;
            }
            Ok(module)
        });
        self.state = if module.is_ok() {
            BuildState::Built
        } else {
            BuildState::Failed
        };
        self.module = Some(module.map_err(|error| blame(error, failure))?);
        Ok(())
    }
}

/// `failure` if the fault lies in the program, and otherwise the driver's own error.
fn blame(error: ze::Error, failure: Error) -> Error {
    let passing = error.is_out_of_memory() || error.is_device_lost();
    if passing || error.code == ze::sys::ZE_RESULT_ERROR_INVALID_NATIVE_BINARY {
        error.into()
    } else {
        failure
    }
}
