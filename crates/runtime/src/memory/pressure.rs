//! When memory that only unfinished work keeps alive calls for relief.

use super::allocator::Usage;

/// While pressure lasts, relief is repeated each time this fraction of the memory more is pinned.
const REPEAT_SHARE: usize = 64;

/// Why `usage` of a memory of `capacity` bytes is under pressure, if it is.
#[inline]
pub fn reason(usage: Usage, capacity: usize) -> Option<&'static str> {
    let in_use = usage.live + usage.pinned;
    if in_use > capacity / 4 {
        (usage.pinned > in_use / 2).then_some("over half of the memory in use is pinned")
    } else {
        (usage.pinned > capacity / 10).then_some("over 10% of the device is pinned")
    }
}

/// As `reason`, just after a free has pinned `freed` bytes. A run of small frees under lasting
/// pressure would otherwise cut every batch.
#[inline]
pub fn reason_after_free(usage: Usage, freed: usize, capacity: usize) -> Option<&'static str> {
    let before = Usage {
        live: usage.live + freed,
        pinned: usage.pinned.saturating_sub(freed),
        ..usage
    };
    let step = (capacity / REPEAT_SHARE).max(1);
    reason(usage, capacity).filter(|_| {
        reason(before, capacity).is_none() || before.pinned / step != usage.pinned / step
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usage(in_use: usize, pinned: usize) -> Usage {
        Usage {
            live: in_use - pinned,
            pinned,
            ..Usage::default()
        }
    }

    fn presses(in_use: usize, pinned: usize) -> bool {
        reason(usage(in_use, pinned), 1000).is_some()
    }

    #[test]
    fn a_lightly_used_device_may_have_a_tenth_pinned() {
        assert_eq!([presses(200, 100), presses(200, 101)], [false, true]);
    }

    #[test]
    fn a_well_used_device_may_have_half_of_its_use_pinned() {
        assert_eq!([presses(600, 300), presses(600, 301)], [false, true]);
    }

    #[test]
    fn the_rule_changes_above_a_quarter_in_use() {
        assert_eq!([presses(250, 110), presses(251, 110)], [true, false]);
    }

    #[test]
    fn lasting_pressure_is_relieved_in_steps() {
        let relieves = |pinned: &_| reason_after_free(usage(1600, *pinned), 1, 6400).is_some();
        assert_eq!(Vec::from_iter((1..850).filter(relieves)), [641, 700, 800]);
    }
}
