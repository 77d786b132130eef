//! A launch's arguments, packed so that a batch can store and compare them as plain words.

use smallvec::SmallVec;

use super::DeviceKernel;
use crate::ze::{self, Address};
use crate::{Error, Keep, Result};

/// Each argument is a header word (index, kind, size), then its value padded to whole words.
#[derive(Default)]
pub struct Arguments {
    /// Intel's devices take 2 KiB of arguments.
    words: SmallVec<[u64; 256]>,
    /// One more than the highest index.
    needed: u32,
    objects: Vec<Keep>,
}

const VALUE: u64 = 0;
const POINTER: u64 = 1;
/// Local memory, or a null pointer. The driver takes both as a size with no value.
const SIZE_ONLY: u64 = 2;
const INDEX_BITS: u32 = 16;
const KIND_BITS: u32 = 2;

/// One packed argument.
#[derive(Clone, Copy)]
pub(crate) struct Argument<'a> {
    pub header: u64,
    /// Empty for local memory and for a null pointer.
    pub words: &'a [u64],
}

impl<'a> Argument<'a> {
    fn index(self) -> u32 {
        self.header as u32 % (1 << INDEX_BITS)
    }

    fn size(self) -> usize {
        (self.header >> 32) as usize
    }

    #[inline]
    pub fn pointer(self) -> Option<Address> {
        (kind(self.header) == POINTER).then(|| self.words[0] as Address)
    }

    fn bytes(self) -> Option<&'a [u8]> {
        (!self.words.is_empty()).then(|| &bytemuck::cast_slice(self.words)[..self.size()])
    }
}

#[inline]
fn kind(header: u64) -> u64 {
    (header >> INDEX_BITS) % (1 << KIND_BITS)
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
        if address == 0 {
            return self.header(index, SIZE_ONLY, size_of::<Address>());
        }
        self.header(index, POINTER, size_of::<Address>())?;
        self.words.push(address as u64);
        Ok(())
    }

    /// An image or a sampler, by its native handle. The launch keeps it alive, and is never held back.
    pub fn object(&mut self, index: u32, native: usize, keep: Keep) -> Result<()> {
        self.objects.push(keep);
        self.value(index, &native.to_ne_bytes())
    }

    pub(crate) fn objects(&self) -> &[Keep] {
        &self.objects
    }

    pub fn local(&mut self, index: u32, size: usize) -> Result<()> {
        self.header(index, SIZE_ONLY, size)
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

#[inline]
pub(crate) fn unpack(mut words: &[u64]) -> impl Iterator<Item = Argument<'_>> {
    std::iter::from_fn(move || {
        let (&header, rest) = words.split_first()?;
        let length = if kind(header) == SIZE_ONLY {
            0
        } else {
            (header >> 32).div_ceil(8) as usize
        };
        let own;
        (own, words) = rest.split_at(length);
        Some(Argument { header, words: own })
    })
}

/// Gives packed arguments to the driver.
#[inline]
pub(crate) fn apply(words: &[u64], kernel: &mut ze::Kernel) -> Result<()> {
    let applied = unpack(words).try_for_each(|argument| match argument.bytes() {
        Some(bytes) => kernel.set_value(argument.index(), bytes),
        None => kernel.set_without_value(argument.index(), argument.size()),
    });
    applied.map_err(|error| {
        if error.code == ze::sys::ZE_RESULT_ERROR_INVALID_ARGUMENT {
            Error::ArgumentSize
        } else {
            error.into()
        }
    })
}

/// `new`, and each argument of `old` that it lacks.
pub(crate) fn inherit_arguments(old: &[u64], new: &[u64]) -> Vec<u64> {
    let mut all = new.to_vec();
    let lacks = |old: &Argument| unpack(new).all(|new| new.index() != old.index());
    for argument in unpack(old).filter(lacks) {
        all.push(argument.header);
        all.extend(argument.words);
    }
    all
}

/// Writes each argument of `new` over its match in `old`. Returns whether all had one of their size.
#[inline]
pub(crate) fn overwrite_arguments(old: &mut [u64], new: &[u64]) -> bool {
    unpack(new).all(|new| {
        let (mut end, mut found) = (0, None);
        for old in unpack(old) {
            end += 1 + old.words.len();
            if old.index() == new.index() {
                found = (old.header == new.header).then_some(end - old.words.len()..end);
            }
        }
        found
            .map(|words| old[words].copy_from_slice(new.words))
            .is_some()
    })
}

/// Shows `changed` each argument whose value differs. Returns whether nothing else does.
#[inline]
pub(crate) fn patch_arguments<'a>(
    old: &[u64],
    new: &'a [u64],
    mut changed: impl FnMut(u32, &'a [u8]),
) -> bool {
    unpack(old).zip(unpack(new)).all(|(old, new)| {
        if let Some(bytes) = new.bytes().filter(|_| old.words.iter().ne(new.words)) {
            changed(new.index(), bytes);
        }
        old.header == new.header
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pack(local: usize, value: &[u8], pointer: Address) -> Arguments {
        let mut arguments = Arguments::default();
        arguments.local(2, local).unwrap();
        arguments.value(0, value).unwrap();
        arguments.pointer(1, pointer).unwrap();
        arguments
    }

    #[test]
    fn arguments_of_every_size_come_back_whole() {
        let bytes: Vec<u8> = (1..=40).collect();
        for size in 1..=bytes.len() {
            let arguments = pack(512, &bytes[..size], 0xff00);
            let unpacked: Vec<_> = unpack(arguments.words())
                .map(|found| (found.index(), found.size(), found.bytes()))
                .collect();
            let pointer = &0xff00_usize.to_ne_bytes()[..];
            assert_eq!(
                unpacked,
                [
                    (2, 512, None),
                    (0, size, Some(&bytes[..size])),
                    (1, 8, Some(pointer))
                ]
            );
        }
    }

    #[test]
    fn only_values_and_pointers_can_be_patched() {
        let old = pack(512, &[1; 12], 0xff00);
        let compare = |new: Arguments| {
            let mut changed = Vec::new();
            patch_arguments(old.words(), new.words(), |index, _| changed.push(index))
                .then_some(changed)
        };
        assert_eq!(compare(pack(512, &[1; 12], 0xff00)), Some(vec![]));
        assert_eq!(compare(pack(512, &[2; 12], 0xfe00)), Some(vec![0, 1]));
        assert_eq!(compare(pack(256, &[1; 12], 0xff00)), None);
        assert_eq!(compare(pack(512, &[1; 11], 0xff00)), None);
    }
}
