//! What a module offers to the host and to other modules.

use crate::reader::Reader;
use crate::{Binary, Result};

/// The outside of a module. Each list is in the module's own order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Interface {
    pub kernels: Vec<Kernel>,
    pub spec_constants: Vec<SpecConstant>,
    pub globals: Vec<Global>,
    /// Functions and variables that the module only declares, without built-in variables. A
    /// compiler may supply some of them from its own library.
    pub imports: Vec<String>,
    pub exports: Vec<String>,
}

impl Interface {
    pub fn read(module: &[u8]) -> Result<Self> {
        let mut reader = Reader::default();
        for instruction in Binary::new(module)?.instructions() {
            reader.visit(instruction?)?;
        }
        reader.finish()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Kernel {
    pub name: String,
    pub arguments: Vec<Argument>,
    pub required_group_size: Option<[u32; 3]>,
    pub required_sub_group_size: Option<u32>,
}

/// What the host must supply for one kernel parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// An address in global or constant memory.
    Pointer,
    /// The size of a block of work-group memory.
    Local,
    /// A scalar, vector or struct, laid out as in OpenCL C.
    Value {
        size: usize,
    },
    Image,
    Sampler,
    /// A type whose size the module does not fix, or that the reader does not know.
    Opaque,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecConstant {
    pub id: u32,
    /// In bytes. A Boolean takes one.
    pub size: usize,
}

/// A variable in global or constant memory that the module defines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Global {
    /// The linkage name, else the debug name.
    pub name: Option<String>,
    /// The name by which the host asks for it, as for a SYCL `device_global`.
    pub host_name: Option<String>,
    pub size: Option<usize>,
    pub mutable: bool,
}
