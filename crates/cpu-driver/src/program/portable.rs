//! What Intel's GPU compiler takes in SPIR-V, and OpenCL's CPU compiler refuses or gets wrong.

use ferroze_spirv::{Binary, Instruction};

use crate::error::{Result, ensure, error};

const WORD: usize = 4;
const HEADER: usize = 5 * WORD;
const OP_EXECUTION_MODE: u16 = 16;
const OP_CAPABILITY: u16 = 17;
const CAPABILITY_INLINE_ASSEMBLY: u32 = 5606;
const CAPABILITY_KERNEL_ATTRIBUTES: u32 = 5892;
/// All that this capability allows: promises of a largest group, most dimensions and no offset.
const KERNEL_ATTRIBUTES: [u32; 3] = [5893, 5894, 5895];

/// The module without the promises that only help a compiler. Inline assembly is an error, since
/// OpenCL would compile the rest of the kernel and say nothing.
pub fn for_opencl(spirv: &[u8]) -> Result<Vec<u8>> {
    let instructions: Vec<Instruction> = Binary::new(spirv)
        .and_then(|binary| binary.instructions().collect())
        .map_err(|fault| error!(ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, "{fault}"))?;
    let mut kept = spirv[..HEADER].to_vec();
    for instruction in instructions {
        let operand = |index| instruction.rest().nth(index).unwrap_or(0);
        let is_promise = match instruction.opcode {
            OP_CAPABILITY => {
                ensure!(
                    operand(0) != CAPABILITY_INLINE_ASSEMBLY,
                    ZE_RESULT_ERROR_MODULE_BUILD_FAILURE,
                    "the module has inline assembly, which only a GPU can run"
                );
                operand(0) == CAPABILITY_KERNEL_ATTRIBUTES
            }
            OP_EXECUTION_MODE => KERNEL_ATTRIBUTES.contains(&operand(1)),
            _ => false,
        };
        if !is_promise {
            let words = 1 + instruction.rest().count();
            kept.extend(&spirv[instruction.offset * WORD..][..words * WORD]);
        }
    }
    Ok(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module(instructions: &[&[u32]]) -> Vec<u8> {
        let mut words = vec![0x0723_0203, 0x0001_0000, 0, 2, 0];
        for instruction in instructions {
            words.push((instruction.len() as u32) << 16 | instruction[0]);
            words.extend(&instruction[1..]);
        }
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }

    #[test]
    fn a_largest_group_size_goes_and_a_required_one_stays() {
        let (kernel, required_size) = (&[17, 6], &[16, 1, 17, 2, 2, 2]);
        let full = module(&[&[17, 5892], kernel, &[16, 1, 5893, 8, 8, 8], required_size]);
        assert_eq!(for_opencl(&full), Ok(module(&[kernel, required_size])));
    }

    #[test]
    fn inline_assembly_is_refused_by_name() {
        let refusal = for_opencl(&module(&[&[17, 5606]])).unwrap_err();
        assert!(refusal.reason.contains("inline assembly"));
    }
}
