//! A launch's arguments, packed so that a batch can store and compare them as plain words.

use smallvec::SmallVec;

use super::DeviceKernel;
use crate::ze::{self, Address};
use crate::{Error, Result};

/// Each argument is a header word (index, kind, size), then its value padded to whole words.
#[derive(Default)]
pub struct Arguments {
    /// Intel's devices take 2 KiB of arguments.
    words: SmallVec<[u64; 256]>,
    /// One more than the highest index.
    needed: u32,
}

const VALUE: u64 = 0;
const POINTER: u64 = 1;
const LOCAL: u64 = 2;
const INDEX_BITS: u32 = 16;
const KIND_BITS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Argument<'a> {
    Value(&'a [u8]),
    Pointer(Address),
    Local(usize),
}

impl Arguments {
    #[inline]
    fn header(&mut self, index: u32, kind: u64, size: usize) -> Result<()> {
        if index >> INDEX_BITS != 0 {
            return Err(Error::ArgumentIndex);
        }
        let size = u32::try_from(size).map_err(|_| Error::ArgumentSize)?;
        self.needed = self.needed.max(index + 1);
        self.words
            .push(u64::from(size) << 32 | kind << INDEX_BITS | u64::from(index));
        Ok(())
    }

    #[inline]
    pub fn value(&mut self, index: u32, value: &[u8]) -> Result<()> {
        self.header(index, VALUE, value.len())?;
        match *value {
            [] => return Err(Error::ArgumentSize),
            // Most values are this size, and a general copy would be a call.
            [a, b, c, d] => self.words.push(u32::from_ne_bytes([a, b, c, d]).into()),
            _ => {
                let (whole, rest) = value.as_chunks();
                self.words
                    .extend(whole.iter().map(|word| u64::from_ne_bytes(*word)));
                if !rest.is_empty() {
                    self.words.push(
                        rest.iter()
                            .rev()
                            .fold(0, |word, &byte| word << 8 | u64::from(byte)),
                    );
                }
            }
        }
        Ok(())
    }

    #[inline]
    pub fn pointer(&mut self, index: u32, address: Address) -> Result<()> {
        self.header(index, POINTER, size_of::<Address>())?;
        self.words.push(address as u64);
        Ok(())
    }

    pub fn local(&mut self, index: u32, size: usize) -> Result<()> {
        self.header(index, LOCAL, size)
    }

    pub(crate) fn check(&self, kernel: &DeviceKernel) -> Result<()> {
        (self.needed <= kernel.properties.argument_count)
            .then_some(())
            .ok_or(Error::ArgumentIndex)
    }

    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }
}

/// Reads packed arguments back, each with its header word.
#[inline]
pub(crate) fn unpack(mut words: &[u64]) -> impl Iterator<Item = (u64, Argument<'_>)> {
    std::iter::from_fn(move || {
        let (&header, rest) = words.split_first()?;
        let size = (header >> 32) as usize;
        let (argument, length) = match (header >> INDEX_BITS) % (1 << KIND_BITS) {
            LOCAL => (Argument::Local(size), 0),
            POINTER => (Argument::Pointer(rest[0] as Address), 1),
            _ => (
                Argument::Value(&bytemuck::cast_slice(rest)[..size]),
                size.div_ceil(8),
            ),
        };
        words = &rest[length..];
        Some((header, argument))
    })
}

/// Gives packed arguments to the driver.
#[inline]
pub(crate) fn apply(words: &[u64], kernel: &mut ze::Kernel) -> Result<()> {
    unpack(words).try_for_each(|(header, argument)| {
        let index = header as u32 % (1 << INDEX_BITS);
        match argument {
            Argument::Value(bytes) => kernel.set_value(index, bytes),
            Argument::Pointer(0) => kernel.set_without_value(index, size_of::<Address>()),
            Argument::Pointer(address) => kernel.set_value(index, &address.to_ne_bytes()),
            Argument::Local(size) => kernel.set_without_value(index, size),
        }
        .map_err(|error| {
            if error.code == ze::sys::ZE_RESULT_ERROR_INVALID_ARGUMENT {
                Error::ArgumentSize
            } else {
                error.into()
            }
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_of_every_size_come_back_whole() {
        let bytes: Vec<u8> = (1..=40).collect();
        for size in 1..=bytes.len() {
            let mut arguments = Arguments::default();
            arguments.local(2, 512).unwrap();
            arguments.value(0, &bytes[..size]).unwrap();
            arguments.pointer(1, 0xff00).unwrap();
            let unpacked: Vec<_> = unpack(arguments.words())
                .map(|(_, argument)| argument)
                .collect();
            assert_eq!(
                unpacked,
                [
                    Argument::Local(512),
                    Argument::Value(&bytes[..size]),
                    Argument::Pointer(0xff00)
                ]
            );
        }
    }
}
