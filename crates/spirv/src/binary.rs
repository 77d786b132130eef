//! Splits a module into instructions, in place.

use std::ops::Range;

use crate::spec::{HEADER_WORDS, MAGIC, UNIVERSAL_BOUND};
use crate::{Error, Result};

/// Kept as bytes, since a caller's module need not be aligned.
type Word = [u8; 4];

/// A module whose header has been checked.
#[derive(Clone, Copy, Debug)]
pub struct Binary<'a> {
    words: &'a [Word],
}

impl<'a> Binary<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        let (words, excess) = bytes.as_chunks();
        if words.first() != Some(&MAGIC.to_le_bytes()) {
            return Err(Error::NotSpirv);
        }
        if words.len() < HEADER_WORDS || !excess.is_empty() {
            return Err(Error::Truncated);
        }
        // Drivers keep sizes in 32 bits.
        u32::try_from(bytes.len()).map_err(|_| Error::Oversized)?;
        Ok(Self { words })
    }

    pub(crate) fn version(self) -> u32 {
        u32::from_le_bytes(self.words[1])
    }

    /// The number that all ids are below. A table of this length is at most a few megabytes, or in
    /// proportion to the module.
    pub(crate) fn bound(self) -> Result<usize> {
        Some(u32::from_le_bytes(self.words[3]) as usize)
            .filter(|&bound| bound <= self.words.len().max(UNIVERSAL_BOUND))
            .ok_or(Error::Oversized)
    }

    /// Yields the instructions in order, and stops after the first error.
    pub fn instructions(self) -> impl Iterator<Item = Result<Instruction<'a>>> {
        let mut offset = HEADER_WORDS;
        std::iter::from_fn(move || {
            let first = u32::from_le_bytes(*self.words.get(offset)?);
            let instruction = self.instruction_at(offset, first);
            offset = match &instruction {
                Ok(instruction) => offset + 1 + instruction.operands.len(),
                Err(_) => self.words.len(),
            };
            Some(instruction)
        })
    }

    fn instruction_at(self, offset: usize, first_word: u32) -> Result<Instruction<'a>> {
        let (length, opcode) = ((first_word >> 16) as usize, first_word as u16);
        if length == 0 {
            return Err(Error::Malformed { opcode, offset });
        }
        let operands = self
            .words
            .get(offset + 1..offset + length)
            .ok_or(Error::Truncated)?;
        Ok(Instruction {
            opcode,
            offset,
            operands,
        })
    }
}

/// One instruction, read from the front: each call consumes the operand that it returns.
#[derive(Clone, Copy, Debug)]
pub struct Instruction<'a> {
    pub opcode: u16,
    /// Where the instruction starts, in words from the start of the module.
    pub offset: usize,
    operands: &'a [Word],
}

impl<'a> Instruction<'a> {
    pub fn word(&mut self) -> Result<u32> {
        self.words().map(|[word]| word)
    }

    pub fn words<const N: usize>(&mut self) -> Result<[u32; N]> {
        let (words, rest) = self.operands.split_first_chunk().ok_or(self.malformed())?;
        self.operands = rest;
        Ok(words.map(u32::from_le_bytes))
    }

    pub fn string(&mut self) -> Result<&'a str> {
        str::from_utf8(self.text()?).map_err(|_| self.malformed())
    }

    /// A string in any encoding.
    pub(crate) fn text(&mut self) -> Result<&'a [u8]> {
        let bytes = self.operands.as_flattened();
        let length = bytes
            .iter()
            .position(|&byte| byte == 0)
            .ok_or(self.malformed())?;
        self.operands = &self.operands[length / 4 + 1..];
        Ok(&bytes[..length])
    }

    pub(crate) fn is_consumed(&self) -> bool {
        self.operands.is_empty()
    }

    /// The words of the module that it takes, if no operand has been consumed.
    pub(crate) fn span(&self) -> Range<u32> {
        self.offset as u32..(self.offset + 1 + self.operands.len()) as u32
    }

    /// The operands not yet consumed.
    pub fn rest(self) -> impl Iterator<Item = u32> {
        self.operands.iter().copied().map(u32::from_le_bytes)
    }

    pub(crate) fn malformed(&self) -> Error {
        Error::Malformed {
            opcode: self.opcode,
            offset: self.offset,
        }
    }
}
