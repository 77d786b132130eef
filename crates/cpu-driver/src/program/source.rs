use ferroze_spirv::{Binary, Interface};

use super::options;
use crate::error::{Result, error};

/// A constant's id, its size, and room for the largest value.
const CONSTANT_SIZE: usize = 4 + 1 + 8;

/// One SPIR-V module, with the options and constants that it is compiled with.
pub struct Source {
    pub interface: Interface,
    pub(super) spirv: Vec<u8>,
    /// In OpenCL's terms.
    pub(super) options: String,
    /// Records of [`CONSTANT_SIZE`] bytes.
    constants: Vec<u8>,
}

impl Source {
    /// `flags` are Level Zero's build flags.
    pub fn new(spirv: &[u8], flags: &str) -> Result<Self> {
        Self::from_fields([spirv, options::for_opencl(flags).as_bytes(), &[]])
    }

    /// Whether it calls OpenCL's `printf`.
    pub fn prints(&self) -> bool {
        const OP_EXT_INST: u16 = 12;
        const PRINTF: u32 = 184;
        let mut instructions = Binary::new(&self.spirv)
            .into_iter()
            .flat_map(Binary::instructions)
            .flatten();
        instructions.any(|mut instruction| {
            instruction.opcode == OP_EXT_INST
                && matches!(instruction.words(), Ok([_, _, _, PRINTF]))
        })
    }

    /// The size of a specialization constant, if the module has it.
    pub fn constant_size(&self, id: u32) -> Option<usize> {
        let mut constants = self.interface.spec_constants.iter();
        constants
            .find(|constant| constant.id == id)
            .map(|constant| constant.size)
    }

    /// `value` has the size that [`Source::constant_size`] gives.
    pub fn specialize(&mut self, id: u32, value: &[u8]) {
        let end = self.constants.len() + CONSTANT_SIZE;
        self.constants
            .extend([&id.to_le_bytes()[..], &[value.len() as u8], value].concat());
        self.constants.resize(end, 0);
    }

    pub(super) fn constants(&self) -> impl Iterator<Item = (u32, &[u8])> {
        self.constants.as_chunks::<CONSTANT_SIZE>().0.iter().map(
            |[a, b, c, d, size, value @ ..]| {
                (
                    u32::from_le_bytes([*a, *b, *c, *d]),
                    &value[..value.len().min(usize::from(*size))],
                )
            },
        )
    }

    /// All that defines the source, for cache keys and native binaries.
    pub(super) fn fields(&self) -> [&[u8]; 3] {
        [&self.spirv, self.options.as_bytes(), &self.constants]
    }

    pub(super) fn from_fields([spirv, options, constants]: [&[u8]; 3]) -> Result<Self> {
        let interface = Interface::read(spirv)
            .map_err(|fault| error!(ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, "{fault}"))?;
        let options = String::from_utf8_lossy(options).into_owned();
        Ok(Self {
            interface,
            spirv: spirv.into(),
            options,
            constants: constants.into(),
        })
    }
}
