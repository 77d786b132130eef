//! What a build starts from, and the one place that hands it to the driver.

use std::ffi::CString;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use ferroze_spirv::{Index, Verdict};

use crate::Device;
use crate::context::Shared;
use crate::ze::{self, Built, Code, SpecConstant};

pub type SharedIndex = Arc<Index<Arc<[u8]>>>;

/// Device code as the application gave it.
pub struct Image {
    pub code: Code,
    pub bytes: Arc<[u8]>,
    /// Made once, for all devices and builds.
    index: OnceLock<Result<Option<SharedIndex>, ferroze_spirv::Error>>,
}

impl Image {
    pub fn new(code: Code, bytes: &[u8]) -> Arc<Self> {
        Arc::new(Self {
            code,
            bytes: bytes.into(),
            index: OnceLock::new(),
        })
    }

    /// `None` for code that cannot be split.
    pub fn index(&self) -> &Result<Option<SharedIndex>, ferroze_spirv::Error> {
        self.index.get_or_init(|| {
            if self.code == Code::Native {
                return Ok(None);
            }
            Ok(match Index::read(self.bytes.clone())? {
                Verdict::Divisible(index) => Some(index.into()),
                Verdict::Whole(obstacle) => {
                    log::info!("an image cannot be split: {obstacle}");
                    None
                }
            })
        })
    }
}

/// One program's share of a build for one device.
#[derive(Clone)]
pub struct Input {
    pub image: Arc<Image>,
    pub options: CString,
    pub constants: Vec<SpecConstant>,
}

impl Input {
    /// These options and constants, for the image's own bytes or for code made from them.
    pub fn source<'a>(&'a self, bytes: &'a [u8]) -> ze::Source<'a> {
        ze::Source {
            bytes,
            options: &self.options,
            constants: &self.constants,
        }
    }
}

/// Where a module is loaded.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub context: &'a Shared,
    pub device: &'static Device,
}

impl Target<'_> {
    pub fn load(self, code: Code, sources: &[ze::Source]) -> Built<ze::Module> {
        let _span = crate::trace::span("compile", || match code {
            Code::Spirv => "compile SPIR-V",
            _ => "load a binary",
        });
        let start = Instant::now();
        let built = ze::Module::build(&self.context.driver, &self.device.driver, code, sources);
        if code == Code::Spirv {
            self.context.count(|counts| {
                counts.compiles += 1;
                counts.compile_nanoseconds += start.elapsed().as_nanos() as u64;
            });
        }
        built
    }
}
