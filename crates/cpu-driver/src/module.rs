//! Modules, and the linking of one module's imports to another's exports.

use std::ffi::CString;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::handle::{Ref, object};
use crate::image::bindless;
use crate::opencl::Program;
use crate::program::{NativeBinary, Source};
use crate::strict;

pub struct BuildLog {
    pub text: String,
}
object!(BuildLog, _ze_module_build_log_handle_t, BUILD_LOGS);

pub struct Module {
    pub context: Ref<Context>,
    pub device: Ref<Device>,
    /// Clients keep pointers to these.
    pub kernel_names: Vec<CString>,
    /// Whether it was created with imports that only another module can satisfy.
    pub has_imports: bool,
    /// The driver is strict, and some kernel may print.
    pub output_is_held: bool,
    sources: Vec<Source>,
    code: Mutex<Code>,
}
object!(Module, _ze_module_handle_t, MODULES, owned by context);

struct Code {
    /// `None` until the imports are linked.
    program: Option<Arc<Program>>,
    /// A kernel or a global's address has come from `program`, so it can no longer be replaced.
    in_use: bool,
}

impl Module {
    /// Compiles `sources` into one module. `compiled` is what an earlier compilation of them gave.
    pub fn new(
        context: Ref<Context>,
        device: Ref<Device>,
        sources: Vec<Source>,
        compiled: Option<&[u8]>,
    ) -> Result<Self> {
        let program = match context
            .driver
            .compiler
            .build(&Vec::from_iter(&sources), compiled)
        {
            Ok(program) => {
                bindless::connect(&program, &context, &device);
                Some(Arc::new(program))
            }
            // Only the compiler knows which imports it supplies itself. Its log names the others.
            Err(failure) if unresolved(&sources).any(|name| failure.reason.contains(name)) => {
                log::debug!("the module awaits linking: {}", failure.reason);
                None
            }
            Err(failure) => return Err(failure),
        };
        let kernels = sources.iter().flat_map(|source| &source.interface.kernels);
        let kernel_names = kernels
            .filter_map(|kernel| CString::new(&*kernel.name).ok())
            .collect();
        let has_imports = program.is_none();
        let code = Mutex::new(Code {
            program,
            in_use: false,
        });
        Ok(Self {
            context,
            device,
            kernel_names,
            has_imports,
            output_is_held: strict::is_on() && sources.iter().any(Source::prints),
            sources,
            code,
        })
    }

    pub fn kernels(&self) -> impl Iterator<Item = &ferroze_spirv::Kernel> {
        self.sources
            .iter()
            .flat_map(|source| &source.interface.kernels)
    }

    pub fn program(&self) -> Result<Arc<Program>> {
        let mut code = self.code.lock();
        code.in_use = code.program.is_some();
        code.program.clone().ok_or_else(|| {
            error!(
                ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED,
                "the module's imports are not linked"
            )
        })
    }

    /// The address and size of a global, by its symbol or by the name it has for the host.
    pub fn global(&self, name: &str) -> Result<(usize, usize)> {
        let mut globals = self
            .sources
            .iter()
            .flat_map(|source| &source.interface.globals);
        let known_to_host = globals.find(|global| global.host_name.as_deref() == Some(name));
        let symbol = known_to_host
            .and_then(|global| global.name.as_deref())
            .unwrap_or(name);
        let program = self.program()?;
        program
            .global(name)
            .or_else(|| program.global(symbol))
            .ok_or_else(|| {
                error!(
                    ZE_RESULT_ERROR_INVALID_GLOBAL_NAME,
                    "the module has no global `{name}`"
                )
            })
    }

    /// A module with imports has no code of its own, so its binary holds only its sources.
    pub fn native_binary(&self) -> Result<Vec<u8>> {
        let program = self
            .code
            .lock()
            .program
            .clone()
            .filter(|_| !self.has_imports);
        let compiled = program.map(|program| program.binary()).transpose()?;
        let compiler = &self.context.driver.compiler;
        Ok(NativeBinary::encode(
            &self.sources,
            compiler.identity(),
            &compiled.unwrap_or_default(),
        ))
    }

    fn is_linked(&self) -> bool {
        self.code.lock().program.is_some()
    }

    fn exports_to(&self, importer: &Self) -> bool {
        unresolved(&importer.sources).any(|name| exports(&self.sources, name))
    }

    fn has_mutable_globals(&self) -> bool {
        self.sources
            .iter()
            .flat_map(|source| &source.interface.globals)
            .any(|global| global.mutable)
    }
}

fn exports(sources: &[Source], name: &str) -> bool {
    sources
        .iter()
        .any(|source| source.interface.exports.iter().any(|export| export == name))
}

fn unresolved(sources: &[Source]) -> impl Iterator<Item = &str> {
    let imports = sources.iter().flat_map(|source| &source.interface.imports);
    imports
        .map(String::as_str)
        .filter(|name| !exports(sources, name))
}

/// Links those of `modules` that await it.
///
/// OpenCL cannot link loaded code. So the importers and all that they draw on are compiled again
/// as one program, which they then share, and with it their globals.
pub fn link(modules: &[Ref<Module>]) -> Result {
    let (mut rest, mut members): (Vec<_>, Vec<_>) =
        modules.iter().partition(|module| module.is_linked());
    while let Some(index) = rest
        .iter()
        .position(|module| members.iter().any(|member| module.exports_to(member)))
    {
        members.push(rest.remove(index));
    }
    let Some(first) = members.first() else {
        return Ok(());
    };
    ensure!(
        !members
            .iter()
            .any(|module| module.code.lock().in_use && module.has_mutable_globals()),
        ZE_RESULT_ERROR_MODULE_LINK_FAILURE,
        "a module with mutable globals must be linked before its kernels or globals are used"
    );

    let sources: Vec<_> = members.iter().flat_map(|module| &module.sources).collect();
    let program = first
        .context
        .driver
        .compiler
        .build(&sources, None)
        .map_err(|failure| error!(ZE_RESULT_ERROR_MODULE_LINK_FAILURE, "{}", failure.reason))?;
    bindless::connect(&program, &first.context, &first.device);
    let program = Arc::new(program);
    for module in members {
        let mut code = module.code.lock();
        if !code.in_use {
            code.program = Some(program.clone());
        }
    }
    Ok(())
}
