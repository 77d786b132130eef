//! Reads what a host needs to know of a SPIR-V kernel module: its kernels and their arguments, its
//! specialization constants, its globals, and the symbols it imports and exports.
//!
//! The reader is not a validator. It steps over instructions that it does not know, so vendor
//! extensions pass through. It never indexes by an id or recurses, so time and memory are linear in
//! the input, whatever the input claims.

#![forbid(unsafe_code)]

mod binary;
mod decorations;
mod interface;
mod reader;
mod spec;
mod types;

pub use binary::{Binary, Instruction};
pub use interface::{Argument, Global, Interface, Kernel, SpecConstant};

/// Why a module could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("not a little-endian SPIR-V module")]
    NotSpirv,
    #[error("the SPIR-V module is cut short")]
    Truncated,
    #[error("malformed SPIR-V instruction (opcode {opcode}) at word {offset}")]
    Malformed { opcode: u16, offset: usize },
    #[error("SPIR-V kernel `{0}` has no function of its own")]
    MissingFunction(String),
}

type Id = u32;
type Result<T> = std::result::Result<T, Error>;
