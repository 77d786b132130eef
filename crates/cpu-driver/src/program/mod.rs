//! From SPIR-V to a loaded program, by way of the disk cache.

mod native;
mod options;
mod portable;
mod source;

use std::env;

use ferroze_disk_cache::{DiskCache, Key};
use ferroze_spirv::bindless;

pub use native::NativeBinary;
pub use source::Source;

use crate::counts;
use crate::error::{Result, error};
use crate::exit;
use crate::opencl::{Cpu, Program, Runtime};

pub struct Compiler {
    runtime: &'static Runtime,
    identity: Key,
    cache: Option<DiskCache>,
}

impl Compiler {
    pub fn new(runtime: &'static Runtime, cpu: &Cpu) -> Self {
        let mut facts: Vec<_> = env::vars_os()
            .map(|(name, value)| format!("{}={}", name.display(), value.display()))
            .filter(|setting| setting.starts_with("CL_CONFIG_"))
            .collect();
        facts.sort();
        facts.push(format!(
            "{} {} {}",
            cpu.runtime_version, cpu.name, cpu.vector_width
        ));
        facts.push(env!("CARGO_PKG_VERSION").to_owned());
        Self {
            runtime,
            identity: Key::new(facts),
            cache: DiskCache::from_env("cpu"),
        }
    }

    /// Stands for all that affects compiled code, other than its sources.
    pub fn identity(&self) -> &[u8] {
        self.identity.as_bytes()
    }

    /// Loads `compiled` or the cache's entry if it can, and otherwise compiles. An error's reason
    /// is the build log.
    pub fn build(&self, sources: &[&Source], compiled: Option<&[u8]>) -> Result<Program> {
        self.load_or_compile(sources, compiled)
            .inspect(|_| exit::run_first())
    }

    fn load_or_compile(&self, sources: &[&Source], compiled: Option<&[u8]>) -> Result<Program> {
        let fields = sources.iter().flat_map(|source| source.fields());
        let key = Key::new(fields.chain([self.identity()]));
        let load = |binary: &[u8]| {
            let loaded = Program::load(self.runtime, binary);
            loaded
                .inspect_err(|error| log::warn!("compiling again: {}", error.reason))
                .ok()
        };
        let cached = || load(&self.cache.as_ref()?.get(&key)?);
        if let Some(program) = compiled.and_then(load).or_else(cached) {
            log::debug!("loaded module {key}");
            return Ok(program);
        }

        let program = self.compile(sources)?;
        log::info!("compiled module {key}");
        counts::COMPILED_MODULES.add(1);
        if let Some(cache) = &self.cache {
            cache.put(&key, &program.binary()?);
        }
        Ok(program)
    }

    fn compile(&self, sources: &[&Source]) -> Result<Program> {
        // Sources pass images to each other, so all are rewritten or none.
        let has_handles = sources
            .iter()
            .any(|source| bindless::is_used(&source.spirv));
        let specialized = |index: usize, source: &Source| {
            let mut spirv = portable::for_opencl(&source.spirv)?;
            if has_handles {
                spirv = bindless::lower(&spirv, index == 0)
                    .map_err(|fault| error!(ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, "{fault}"))?;
            }
            let program = Program::from_spirv(self.runtime, &spirv)?;
            source
                .constants()
                .try_for_each(|(id, value)| program.specialize(id, value))?;
            Ok(program)
        };
        if let [source] = sources {
            return specialized(0, source)?.build(&source.options);
        }
        let objects = sources
            .iter()
            .enumerate()
            .map(|(index, source)| specialized(index, source)?.compile(&source.options));
        Program::link(self.runtime, &objects.collect::<Result<Vec<_>>>()?)
    }
}
