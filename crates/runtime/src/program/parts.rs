//! An image that is compiled a part at a time, as its kernels are asked for.

use std::collections::HashMap;
use std::ffi::{CStr, CString};
use std::sync::Arc;

use super::cache::Cache;
use super::input::{Input, SharedIndex, Target};
use super::plan::{Part, Plan};
use crate::config::CONFIG;
use crate::ze::{self, Code};
use crate::{Error, Result};

/// The build options that the Level Zero specification defines, but for debugging.
const STANDARD_OPTIONS: &[&[u8]] = &[
    b"-ze-opt-disable",
    b"-ze-opt-level=0",
    b"-ze-opt-level=1",
    b"-ze-opt-level=2",
    b"-ze-opt-greater-than-4GB-buffer-required",
    b"-ze-opt-large-register-file",
    b"-ze-opt-has-buffer-offset-arg",
];

fn are_standard(options: &CStr) -> bool {
    let mut words = options.to_bytes().split(u8::is_ascii_whitespace);
    words.all(|word| word.is_empty() || STANDARD_OPTIONS.contains(&word))
}

pub struct Parts {
    pub input: Input,
    index: SharedIndex,
    plan: Plan,
    cache: Option<Cache>,
    loaded: HashMap<Part, Arc<ze::Module>>,
}

impl Parts {
    /// `None` if the image is better compiled whole, or if only that will tell what is wrong with it.
    pub fn new(target: Target, input: &Input, log: &mut String) -> Option<Self> {
        let index = input.image.index().clone().ok()??;
        let has_state = index.kernels().iter().map(|kernel| kernel.has_state);
        let mut plan = Plan::new(has_state.collect(), index.code_size(), CONFIG.always_split)?;
        let cache = Cache::new(target.device, input);
        if let Some(saved) = cache.as_ref().and_then(Cache::plan) {
            plan.resume(&saved);
        }
        let doubtful =
            index.is_unusual() || !input.constants.is_empty() || !are_standard(&input.options);
        let first = index
            .kernels()
            .iter()
            .position(|kernel| !kernel.has_state)?;
        let mut parts = Self {
            input: input.clone(),
            index,
            plan,
            cache,
            loaded: HashMap::new(),
        };
        if doubtful {
            // Any part gets the driver's verdict on the options, constants and extensions.
            parts.part_with(target, first, log)?;
        }
        Some(parts)
    }

    pub fn kernel_names(&self) -> Vec<CString> {
        let names = self.index.kernels().iter().map(|kernel| &*kernel.name);
        names.filter_map(|name| CString::new(name).ok()).collect()
    }

    /// `None` if the kernel must come from the whole module. Adds the compiler's warnings to `log`.
    pub fn module_with(
        &mut self,
        target: Target,
        name: &CStr,
        log: &mut String,
    ) -> Result<Option<Arc<ze::Module>>> {
        let kernel = name
            .to_str()
            .ok()
            .and_then(|name| self.index.number_of(name));
        Ok(self.part_with(target, kernel.ok_or(Error::KernelName)?, log))
    }

    fn part_with(
        &mut self,
        target: Target,
        kernel: usize,
        log: &mut String,
    ) -> Option<Arc<ze::Module>> {
        while let Some(part) = self.plan.part_for(kernel) {
            if let Some(module) = self.loaded.get(&part) {
                return Some(module.clone());
            }
            let kernels = self.plan.kernels(part);
            if let Some(module) = self.load(target, &kernels, log) {
                self.loaded.insert(part, Arc::new(module));
                if let (Some(cache), Some(plan)) = (&self.cache, self.plan.unsaved()) {
                    cache.save_plan(&plan);
                }
            } else if kernels.len() > 1 {
                // The fault may lie in a kernel that nobody has asked for.
                self.plan.dissolve(part);
            } else {
                break;
            }
        }
        None
    }

    /// The part's SPIR-V, the compiler's memory and the binary are all freed on return.
    fn load(&self, target: Target, kernels: &[usize], log: &mut String) -> Option<ze::Module> {
        let spirv = self.index.cut(kernels);
        let load = |code, bytes: &[u8]| target.load(code, &[self.input.source(bytes)]);
        let cached = self.cache.as_ref().and_then(|cache| cache.binary(&spirv));
        if let Some(Ok(module)) = cached.map(|binary| load(Code::Native, &binary).result) {
            target
                .context
                .count(|counts| counts.compile_cache_hits += 1);
            return Some(module);
        }

        let total = self.index.kernels().len();
        log::info!("compiling {} of an image's {total} kernels", kernels.len());
        let built = load(Code::Spirv, &spirv);
        let Some(module) = built
            .result
            .ok()
            .filter(|module| module.has_imports() == Ok(false))
        else {
            log::info!("the part failed: {}", built.log);
            return None;
        };
        log.push_str(&built.log);
        if let Some(cache) = &self.cache
            && let Ok(binary) = module.binary()
        {
            cache.save_binary(&spirv, &binary);
        }
        Some(module)
    }
}
