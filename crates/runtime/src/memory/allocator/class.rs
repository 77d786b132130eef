//! Size classes. Requests of one class can take each other's blocks with no search.
//!
//! Lengths rise in steps of 64 bytes, then of a sixteenth of a power of two, and from 32 MiB on in
//! steps of 2 MiB. Rounding thus costs about 2% on average, and next to nothing for a huge block.

/// Every block starts on a cache line.
pub const GRANULE: usize = 64;
const STEP_BITS: u32 = 4;
const WIDEST_SHIFT: u32 = 21;

/// The binary logarithm of the step between the classes around `length`.
#[inline]
fn shift(length: usize) -> u32 {
    ((length | GRANULE << STEP_BITS).ilog2() - STEP_BITS).min(WIDEST_SHIFT)
}

/// The length of the smallest class that holds `size`, which is at most `isize::MAX`.
#[inline]
pub fn round_up(size: usize) -> usize {
    let mask = (1 << shift(size)) - 1;
    (size + mask) & !mask
}

/// Programs such as ggml pack aligned arrays into a block of exactly their size, and never ask for
/// that alignment. Every block of a class gets the same, so they can still take each other's place.
#[inline]
pub fn natural_alignment(length: usize) -> usize {
    1 << length.trailing_zeros().min(8)
}

/// The number of the largest class that a block of `length` can serve.
#[inline]
pub fn of(length: usize) -> usize {
    let shift = shift(length);
    (((shift - GRANULE.ilog2()) as usize) << STEP_BITS) + (length >> shift)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_are_numbered_without_gaps_and_waste_little() {
        let mut length = 0;
        for class in 1..2000 {
            let next = round_up(length + 1);
            assert_eq!((of(next - 1), of(next)), (class - 1, class));
            assert_eq!(round_up(next), next);
            assert!(next - length <= (length / 16).clamp(GRANULE, 2 << 20));
            length = next;
        }
    }
}
