//! A program's state on one device, and the choice between its parts and its whole.
//!
//! Parts hold only kernels without state. Every variable of which there must be one copy thus lives
//! in the whole module, which is loaded at most once, and which serves all that is not a kernel.

use std::ffi::{CStr, CString};
use std::sync::Arc;

use super::input::{Image, Input, Target};
use super::parts::Parts;
use super::{BuildState, Unresolved};
use crate::{Error, Result, ze};

#[derive(Default)]
pub struct Build {
    pub image: Option<Arc<Image>>,
    pub state: BuildState,
    pub options: CString,
    pub log: String,
    /// A built program has this, or `parts`, or both.
    whole: Option<Arc<ze::Module>>,
    parts: Option<Parts>,
    /// The program was built in parts, and the compiler has since refused the whole.
    refused: bool,
}

impl Build {
    pub fn of(image: Arc<Image>) -> Self {
        Self {
            image: Some(image),
            ..Self::default()
        }
    }

    pub fn imported(module: Arc<ze::Module>) -> Self {
        Self {
            state: BuildState::Built,
            whole: Some(module),
            ..Self::default()
        }
    }

    /// `inputs` is not empty. `failure` is the error for a fault in them.
    pub fn run(
        &mut self,
        target: Target,
        inputs: &[Input],
        unresolved: Unresolved,
        failure: Error,
    ) -> Result<()> {
        self.state = BuildState::Failed;
        // Compilers crash on such modules.
        if let Some(fault) = inputs
            .iter()
            .find_map(|input| input.image.index().as_ref().err())
        {
            self.log = format!("error: {fault}\n");
            return Err(failure);
        }
        self.log.clear();
        if let ([input], Unresolved::Fail) = (inputs, unresolved) {
            self.parts = Parts::new(target, input, &mut self.log);
        }
        if self.parts.is_none() {
            self.load_whole(target, inputs, unresolved)
                .map_err(|error| blame(error, failure))?;
        }
        self.state = BuildState::Built;
        Ok(())
    }

    fn load_whole(
        &mut self,
        target: Target,
        inputs: &[Input],
        unresolved: Unresolved,
    ) -> ze::Result<Arc<ze::Module>> {
        let sources = inputs.iter().map(|input| input.source(&input.image.bytes));
        let built = target.load(inputs[0].image.code, &sources.collect::<Vec<_>>());
        self.log = built.log;
        let module = Arc::new(built.result?);
        if unresolved == Unresolved::Fail && module.has_imports()? {
            // Linking it with itself is what makes the driver name the missing symbols.
            let linked = ze::Module::link_dynamically(std::slice::from_ref(&module));
            self.log += &linked.log;
            linked.result?;
        }
        Ok(self.whole.insert(module).clone())
    }

    /// Compiles the whole module, if the build has put that off.
    pub fn whole(&mut self, target: Target) -> Result<Arc<ze::Module>> {
        if let Some(whole) = &self.whole {
            return Ok(whole.clone());
        }
        if self.refused {
            return Err(Error::Build);
        }
        let input = self.parts.as_ref().ok_or(Error::NotBuilt)?.input.clone();
        log::info!("compiling the whole of an image that was split");
        self.load_whole(target, &[input], Unresolved::Fail)
            .map_err(|error| blame(error, Error::Build))
            .inspect_err(|&error| {
                self.refused = error == Error::Build;
                // The SYCL runtime reads a log only after a build.
                log::error!("a program failed to compile after its build:\n{}", self.log);
            })
    }

    /// The module from which to create a kernel. Whatever a part cannot do, the whole decides.
    pub fn module_with(&mut self, target: Target, kernel: &CStr) -> Result<Arc<ze::Module>> {
        if let (None, Some(parts)) = (&self.whole, &mut self.parts)
            && let Some(part) = parts.module_with(target, kernel, &mut self.log)?
        {
            return Ok(part);
        }
        self.whole(target)
    }

    pub fn kernel_names(&self) -> Result<Vec<CString>> {
        match (&self.parts, &self.whole) {
            (Some(parts), _) => Ok(parts.kernel_names()),
            (None, Some(whole)) => Ok(whole.kernel_names()?),
            (None, None) => Err(Error::NotBuilt),
        }
    }
}

/// `failure` if the fault lies in the program, and otherwise the driver's own error.
pub fn blame(error: ze::Error, failure: Error) -> Error {
    let passing = error.is_out_of_memory() || error.is_device_lost();
    if passing || error.code == ze::sys::ZE_RESULT_ERROR_INVALID_NATIVE_BINARY {
        error.into()
    } else {
        failure
    }
}
