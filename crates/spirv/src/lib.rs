//! Reads what a host needs to know of a SPIR-V kernel module: its kernels and their arguments, its
//! specialization constants, its globals, and the symbols it imports and exports. An [`Index`]
//! cuts kernels out of a module, and [`bindless`] rewrites one that uses image handles.
//!
//! The reader is not a validator. It steps over instructions that it does not know, so vendor
//! extensions pass through. Time and memory are linear in the input, whatever the input claims.

#![forbid(unsafe_code)]

mod binary;
pub mod bindless;
mod decorations;
#[allow(clippy::manual_range_patterns, reason = "generated")]
mod grammar;
mod interface;
mod operands;
mod reader;
mod spec;
mod split;
mod types;

pub use binary::{Binary, Instruction};
pub use interface::{Argument, Global, Interface, Kernel, SpecConstant};
pub use split::{Entry, Index, Obstacle, Verdict};

/// Why a module could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("not a little-endian SPIR-V module")]
    NotSpirv,
    #[error("the SPIR-V module is cut short")]
    Truncated,
    #[error("the SPIR-V module, or the number of ids that it claims, is too large")]
    Oversized,
    #[error("SPIR-V id {0} is used but never defined")]
    Undefined(u32),
    #[error("malformed SPIR-V instruction (opcode {opcode}) at word {offset}")]
    Malformed { opcode: u16, offset: usize },
    #[error("SPIR-V type {0} is no pixel and no coordinate")]
    NotPixel(u32),
    #[error("SPIR-V kernel `{0}` has no function of its own")]
    MissingFunction(String),
}

type Id = u32;
type Result<T, E = Error> = std::result::Result<T, E>;
