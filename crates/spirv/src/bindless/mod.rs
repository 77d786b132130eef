//! Rewrites a module that uses `SPV_INTEL_bindless_images` for a compiler that lacks it.
//!
//! Images, samplers and sampled images all become one word, so a handle needs no conversion and
//! may go wherever an image does. Each read, write and query becomes calls to a function of the
//! host's, one for each channel. Images and samplers that are kernel arguments become such words
//! too, which the host passes as pointers.

mod protocol;
mod rewrite;

pub use protocol::{Addressing, Function, HOOK, Hook, Operation, Request, Sampling, Value};

use crate::spec::{capability, op};
use crate::{Binary, Result};

/// Whether `spirv` needs [`lower`].
pub fn is_used(spirv: &[u8]) -> bool {
    (Binary::new(spirv).into_iter())
        .flat_map(Binary::instructions)
        .flatten()
        .take_while(|instruction| instruction.opcode == op::CAPABILITY)
        .any(|instruction| instruction.rest().eq([capability::BINDLESS_IMAGES]))
}

/// The result needs `SPV_INTEL_function_pointers`. Of modules that are linked together, all must
/// be lowered, and exactly one `defines_hook`.
pub fn lower(spirv: &[u8], defines_hook: bool) -> Result<Vec<u8>> {
    let words = rewrite::module(Binary::new(spirv)?, defines_hook)?;
    Ok(words.into_iter().flat_map(u32::to_le_bytes).collect())
}
