//! Chooses where batches end, so that repeated work falls into the same batches each time.
//!
//! A burst starts with batches of fixed, doubling sizes, so that the device is never left waiting.
//! After those, a batch ends at a command where one has ended before. The longer it gets, the looser
//! the likeness that will do. Flushes for other reasons do not move these boundaries.

use super::digest::{Digest, Recent};

pub const LARGEST_BATCH: u32 = 256;
const FIRST_BATCH: u32 = 16;
/// Replayed commands need no encoding, so more of them fit in the same delay.
const FIRST_REPLAYED_BATCH: u32 = 64;
/// The sizes from which the same content, binding and structure end a batch.
const SAME_CONTENT: u32 = 64;
const SAME_BINDING: u32 = 160;
const SAME_STRUCTURE: u32 = 208;

#[derive(Default)]
pub struct Cutter {
    /// The size of the current batch, while the burst is young enough for fixed sizes.
    fixed: Option<u32>,
    count: u32,
    /// The structure of the last 64 commands, since one kernel may appear all over a step.
    history: u64,
    ends: Recent<1024>,
}

impl Cutter {
    pub fn start_burst(&mut self, replaying: bool) {
        self.fixed = Some(if replaying {
            FIRST_REPLAYED_BATCH
        } else {
            FIRST_BATCH
        });
        self.count = 0;
    }

    /// A command that cannot be held ends a batch too, at the same place in each step.
    pub fn start_batch(&mut self) {
        self.count = 0;
    }

    /// Whether the batch ends with this command.
    #[inline]
    pub fn ends_with(&mut self, command: Digest) -> bool {
        self.count += 1;
        self.history = (self.history << 1).wrapping_add(command.structure);
        let ends = match self.fixed {
            Some(size) => self.count >= size,
            None => {
                self.count >= LARGEST_BATCH
                    || (self.count >= SAME_CONTENT && self.ends.contains(command.content))
                    || (self.count >= SAME_BINDING && self.ends.contains(command.binding))
                    || (self.count >= SAME_STRUCTURE && self.ends.contains(self.history))
            }
        };
        if ends {
            self.cut(command);
        }
        ends
    }

    #[cold]
    fn cut(&mut self, last: Digest) {
        if self.fixed.is_none() {
            for hash in [last.content, last.binding, self.history] {
                self.ends.insert(hash);
            }
        }
        self.fixed = self
            .fixed
            .map(|size| size * 2)
            .filter(|&size| size < LARGEST_BATCH);
        self.count = 0;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::queue::digest::mix;

    /// The digest and size of each batch of one burst.
    fn batches(
        cutter: &mut Cutter,
        commands: impl Iterator<Item = [u64; 3]>,
    ) -> Vec<(Digest, u32)> {
        cutter.start_burst(false);
        let (mut all, mut batch) = (Vec::new(), (Digest::default(), 0));
        for [kernel, pointer, value] in commands {
            let command = Digest::new(mix(1, kernel), pointer, value);
            batch = (batch.0.then(command), batch.1 + 1);
            if cutter.ends_with(command) {
                all.push(std::mem::take(&mut batch));
            }
        }
        all
    }

    /// How many commands the distinct batches of a burst's second half hold.
    fn distinct(batches: &[(Digest, u32)], level: fn(&Digest) -> u64) -> u32 {
        let distinct: HashSet<_> = batches[batches.len() / 2..]
            .iter()
            .map(|(digest, size)| (level(digest), *size))
            .collect();
        distinct.iter().map(|(_, size)| size).sum()
    }

    #[test]
    fn batches_grow_from_the_start_of_a_burst() {
        let all = batches(&mut Cutter::default(), (0..800).map(|number| [number; 3]));
        assert_eq!(
            all.iter().map(|batch| batch.1).collect::<Vec<_>>(),
            [16, 32, 64, 128, 256, 256]
        );
    }

    #[test]
    fn a_repeated_step_of_any_length_settles_into_few_batches() {
        for length in [1, 7, 50, 129, 257, 333, 1000, 2500] {
            let commands = (0..100_000)
                .map(|number| number % length)
                .map(|place| [place % 3, place % 4, place]);
            let all = batches(&mut Cutter::default(), commands);
            assert!(
                u64::from(distinct(&all, |digest| digest.content)) <= 2 * length + 256,
                "a step of {length}"
            );
        }
    }

    #[test]
    fn steps_whose_arguments_all_change_settle_by_structure() {
        let commands = (0..100_000).map(|number| [mix(number % 700, 1) % 20, number, number]);
        assert!(
            distinct(&batches(&mut Cutter::default(), commands), |digest| digest
                .structure)
                <= 3 * 700
        );
    }
}
