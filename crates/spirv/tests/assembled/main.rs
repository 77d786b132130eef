//! Tests on modules assembled here, word by word, with the numbers of the specification.

mod read;
mod split;

use ferroze_spirv::{Error, Interface};

const BYTE: u32 = 1;
const INT: u32 = 2;
const LONG: u32 = 3;
const KERNEL: u32 = 100;

#[derive(Clone)]
struct Assembler(Vec<u32>);

impl Assembler {
    fn new() -> Self {
        Self(vec![0x0723_0203, 0x0001_0200, 0, 1000, 0])
    }

    fn op(mut self, opcode: u32, operands: &[u32]) -> Self {
        self.0.push((operands.len() as u32 + 1) << 16 | opcode);
        self.0.extend(operands);
        self
    }

    fn named(self, opcode: u32, before: &[u32], name: &str, after: &[u32]) -> Self {
        let mut text = name.as_bytes().to_vec();
        text.resize(text.len() / 4 * 4 + 4, 0);
        let text: Vec<_> = text
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_le_bytes)
            .collect();
        self.op(opcode, &[before, &text, after].concat())
    }

    fn entry_point(self, name: &str) -> Self {
        self.named(15, &[6, KERNEL], name, &[])
    }

    fn integers(self) -> Self {
        self.op(21, &[BYTE, 8, 0])
            .op(21, &[INT, 32, 0])
            .op(21, &[LONG, 64, 0])
    }

    /// The parameters take the ids after the function's.
    fn function(self, id: u32, parameter_types: &[u32]) -> Self {
        let start = self.op(54, &[0, id, 0, 0]);
        let parameters = parameter_types.iter().zip(id + 1..);
        parameters
            .fold(start, |module, (&ty, id)| module.op(55, &[ty, id]))
            .op(56, &[])
    }

    fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    fn read(&self) -> Result<Interface, Error> {
        Interface::read(&self.bytes())
    }
}
