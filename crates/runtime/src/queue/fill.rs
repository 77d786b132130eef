//! Fills. A pattern that the driver cannot take is laid down once, and then doubled by copies.

use smallvec::SmallVec;

use super::command::{Command, Plain};
use super::transfer::{check_range, copy, rect_steps};
use super::{Order, Queue, Rect};
use crate::ze::Address;
use crate::{Error, Event, Result};

/// The host repeats a pattern up to this many bytes, which saves the smallest copies.
const SEED: usize = 4096;

/// (offset, length) of the copies from the start that take `filled` units to `total`.
fn doubling(filled: usize, total: usize) -> impl Iterator<Item = (usize, usize)> {
    std::iter::successors(Some(filled), |length| length.checked_mul(2))
        .take_while(move |&length| length < total)
        .map(move |length| (length, length.min(total - length)))
}

/// The shortest power-of-two prefix that repeats to make `pattern`, if there is one.
fn power_of_two_period(pattern: &[u8]) -> Option<&[u8]> {
    (0..=pattern.len().trailing_zeros())
        .map(|exponent| &pattern[..1 << exponent])
        .find(|unit| pattern.chunks(unit.len()).all(|chunk| chunk == *unit))
}

impl Queue {
    /// Takes one command for a pattern that the driver can fill with, and otherwise a logarithmic number.
    pub fn fill(
        &self,
        to: Address,
        size: usize,
        pattern: &[u8],
        order: Order,
    ) -> Result<Option<Event>> {
        check_range(to, size)?;
        if pattern.is_empty() || !size.is_multiple_of(pattern.len()) {
            return Err(Error::Size);
        }
        if size == 0 {
            return self.marker(order);
        }
        self.fill_then(to, size, pattern, std::iter::empty(), order)
    }

    /// Fills `height` rows of `width` bytes. The pattern runs on from one row into the next.
    pub fn fill_rows(
        &self,
        to: Rect,
        [width, height]: [usize; 2],
        pattern: &[u8],
        order: Order,
    ) -> Result<Option<Event>> {
        let extent = to.extent([width, height, 1]).ok_or(Error::Size)?;
        check_range(to.start, extent)?;
        if to.row_pitch == width {
            return self.fill(to.start, extent, pattern, order);
        }
        let period = (1..=height.min(pattern.len()))
            .find(|rows| (rows * width).is_multiple_of(pattern.len()))
            .filter(|&rows| height.is_multiple_of(rows))
            .ok_or(Error::Size)?;
        let others = doubling(period, height).flat_map(|(row, rows)| {
            let start = to.start + row * to.row_pitch;
            rect_steps(Rect { start, ..to }, to, [width, rows, 1])
        });
        if period == 1 {
            return self.fill_then(to.start, width, pattern, others, order);
        }
        let seed = pattern.repeat(period * width / pattern.len());
        self.with_staged(&seed, |staged| {
            let first = rect_steps(to, Rect::packed(staged, width, period), [width, period, 1]);
            self.enqueue_steps(first.chain(others), order)
        })
    }

    /// Enqueues a fill of whole patterns and the steps in `rest` as one command.
    fn fill_then(
        &self,
        to: Address,
        size: usize,
        pattern: &[u8],
        rest: impl Iterator<Item = Plain>,
        order: Order,
    ) -> Result<Option<Event>> {
        let largest = self
            .device()
            .properties()
            .compute_group
            .maxMemoryFillPatternSize;
        let native = |unit: &&[u8]| unit.len() <= largest && to.is_multiple_of(unit.len());
        if let Some(pattern) = power_of_two_period(pattern).filter(native) {
            let fill = Command::Fill { to, size, pattern };
            return self
                .enqueue_steps(std::iter::once(fill).chain(rest.map(Command::Plain)), order);
        }
        let length = size.min(pattern.len() * (SEED / pattern.len()).max(1));
        let mut seed = SmallVec::<[u8; SEED]>::from_slice(pattern);
        seed.resize(length, 0);
        for (offset, length) in doubling(pattern.len(), length) {
            seed.copy_within(..length, offset);
        }
        self.with_staged(&seed, |staged| {
            let copies =
                doubling(length, size).map(|(offset, length)| copy(to + offset, to, length));
            let steps = std::iter::once(copy(to, staged, length))
                .chain(copies)
                .chain(rest);
            self.enqueue_steps(steps, order)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repetitive_pattern_shrinks_to_one_that_the_driver_takes() {
        assert_eq!(power_of_two_period(&[0; 12]), Some(&[0][..]));
        assert_eq!(power_of_two_period(&[1, 2, 1, 2, 1, 2]), Some(&[1, 2][..]));
        assert_eq!(power_of_two_period(&[1, 2, 3]), None);
    }

    #[test]
    fn doubling_covers_the_range_exactly() {
        assert_eq!(
            Vec::from_iter(doubling(12, 60)),
            [(12, 12), (24, 24), (48, 12)]
        );
    }
}
