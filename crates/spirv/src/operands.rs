//! Finds the ids among an instruction's operands, by the signatures in `grammar.rs`.
//!
//! | Letter | Operand |
//! |---|---|
//! | `t`, `r` | The result's type, and the result |
//! | `i`, `l`, `s` | An id, a literal word, a string |
//! | `m` | A memory-access mask and its parameters |
//! | `c`, `x` | A core or an `OpenCL.std` opcode, and its operands |
//! | `?` | The instruction may end here |
//! | `*` | The rest of the signature repeats any number of times |

use crate::spec::access;
use crate::{Id, Instruction, grammar};

/// One instruction's ids. Reused from one instruction to the next.
#[derive(Default)]
pub struct Operands {
    pub result_type: Option<Id>,
    pub result: Option<Id>,
    /// The others, in order.
    pub ids: Vec<Id>,
}

impl Operands {
    pub fn has_result(opcode: u16) -> bool {
        grammar::core(opcode.into()).is_some_and(|signature| signature.contains(&b'r'))
    }

    /// `None` if the grammar lacks the instruction, or does not account for its every word.
    pub fn read(&mut self, mut instruction: Instruction) -> Option<()> {
        (self.result_type, self.result) = (None, None);
        self.ids.clear();
        self.follow(grammar::core(instruction.opcode.into())?, &mut instruction)?;
        instruction.is_consumed().then_some(())
    }

    fn follow(&mut self, mut signature: &[u8], instruction: &mut Instruction) -> Option<()> {
        while let Some((letter, rest)) = signature.split_first() {
            signature = rest;
            match letter {
                b'?' if instruction.is_consumed() => break,
                b'?' => {}
                b'*' => {
                    while !instruction.is_consumed() {
                        self.follow(rest, instruction)?;
                    }
                    break;
                }
                b's' => _ = instruction.text().ok()?,
                _ => {
                    let word = instruction.word().ok()?;
                    match letter {
                        b't' => self.result_type = Some(word),
                        b'r' => self.result = Some(word),
                        b'i' => self.ids.push(word),
                        b'm' => self.memory_access(word, instruction)?,
                        b'x' => signature = grammar::opencl(word)?,
                        b'c' => signature = grammar::core(word)?.strip_prefix(b"tr")?,
                        _ => {}
                    }
                }
            }
        }
        Some(())
    }

    fn memory_access(&mut self, mask: u32, instruction: &mut Instruction) -> Option<()> {
        if mask & !(access::ALIGNED | access::WITH_ID | access::PLAIN) != 0 {
            return None;
        }
        // Parameters come in the order of their bits, and the alignment's is the lowest.
        if mask & access::ALIGNED != 0 {
            instruction.word().ok()?;
        }
        for _ in 0..(mask & access::WITH_ID).count_ones() {
            self.ids.push(instruction.word().ok()?);
        }
        Some(())
    }
}
