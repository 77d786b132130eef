//! Hashes by which repeated work is recognized. They only choose candidates: replay compares records.

/// A command, or a run of them, at three levels of detail. Each level includes those before it.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
pub struct Digest {
    /// All that a closed list cannot be patched in: kernels, ranges, argument sizes, whole copies.
    pub structure: u64,
    /// Also the pointer arguments, which cost about 80 ns each to patch.
    pub binding: u64,
    /// Also the value arguments, which cost about 10 ns.
    pub content: u64,
}

#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Digest {
    /// From separate hashes of the structure, the pointers and the values.
    #[inline]
    pub fn new(structure: u64, pointers: u64, values: u64) -> Self {
        let binding = mix(structure, pointers);
        Self {
            structure,
            binding,
            content: mix(binding, values),
        }
    }

    #[inline]
    pub fn then(self, next: Self) -> Self {
        Self {
            structure: mix(self.structure, next.structure),
            binding: mix(self.binding, next.binding),
            content: mix(self.content, next.content),
        }
    }
}

/// A fixed-size set of recent hashes, in which a new one may push out an old one.
pub struct Recent<const SLOTS: usize>(Box<[u64; SLOTS]>);

impl<const SLOTS: usize> Default for Recent<SLOTS> {
    fn default() -> Self {
        Self(Box::new([0; SLOTS]))
    }
}

impl<const SLOTS: usize> Recent<SLOTS> {
    /// Two slots for each hash, so that two that collide do not keep pushing each other out.
    fn pair(hash: u64) -> usize {
        (hash >> 40) as usize % (SLOTS / 2) * 2
    }

    #[inline]
    pub fn contains(&self, hash: u64) -> bool {
        self.0[Self::pair(hash)..][..2].contains(&hash)
    }

    /// Returns whether `hash` was there already.
    pub fn insert(&mut self, hash: u64) -> bool {
        let pair = &mut self.0[Self::pair(hash)..][..2];
        let known = pair.contains(&hash);
        if pair[0] != hash {
            (pair[0], pair[1]) = (hash, pair[0]);
        }
        known
    }
}
