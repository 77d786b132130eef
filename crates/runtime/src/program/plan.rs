//! Which kernels are compiled together.
//!
//! Every part has a fixed cost, so an image gets a budget of parts in proportion to its size. The
//! first part is one kernel. Later ones take along kernels that nobody has asked for yet, growing
//! by a steady factor, so that the last part in the budget completes the image.

/// An image earns a part for each so many kernels, unless they are tiny.
const KERNELS_PER_PART: usize = 12;
const TINY_KERNEL_BYTES: usize = 1024;
/// Or else it earns one for each so many bytes of code.
const BYTES_PER_PART: usize = 64 << 10;

/// A part is known by the number of the kernel that it was made for.
pub type Part = u32;
const UNPLACED: Part = Part::MAX;

pub struct Plan {
    has_state: Vec<bool>,
    /// Each kernel's part.
    places: Vec<Part>,
    /// How many more parts there may be.
    budget: usize,
    grows: bool,
    changed: bool,
}

impl Plan {
    /// `None` if splitting cannot pay. `always` gives every kernel a part of its own regardless.
    pub fn new(has_state: Vec<bool>, code_size: usize, always: bool) -> Option<Self> {
        let kernels = has_state.len();
        let tiny = code_size < kernels * TINY_KERNEL_BYTES;
        let by_count = if tiny { 0 } else { kernels / KERNELS_PER_PART };
        let earned = by_count.max(code_size / BYTES_PER_PART).min(kernels);
        // A kernel with state brings in the whole module, and then every part was compiled in vain.
        let grows = !always && !has_state.contains(&true);
        let budget = match (always, grows) {
            (true, _) => kernels,
            (_, true) => earned,
            (_, false) => by_count / 2,
        };
        // One growing part would be the whole.
        (budget > usize::from(grows) && has_state.contains(&false)).then(|| Self {
            has_state,
            places: vec![UNPLACED; kernels],
            budget,
            grows,
            changed: false,
        })
    }

    /// The part that holds `kernel`, a new one if need be. `None` stands for the whole module.
    pub fn part_for(&mut self, kernel: usize) -> Option<Part> {
        if self.places[kernel] == UNPLACED {
            if self.has_state[kernel] || self.budget == 0 {
                return None;
            }
            let size = self.next_size();
            // Neighbours in an image tend to be used together.
            let (before, after) = self.places.split_at_mut(kernel);
            let unplaced = after
                .iter_mut()
                .chain(before)
                .filter(|place| **place == UNPLACED);
            unplaced
                .take(size)
                .for_each(|place| *place = kernel as Part);
            self.budget -= 1;
            self.changed = true;
        }
        Some(self.places[kernel])
    }

    fn next_size(&self) -> usize {
        if !self.grows {
            return 1;
        }
        let placed = self
            .places
            .iter()
            .filter(|&&place| place != UNPLACED)
            .count();
        if placed == 0 {
            return 1;
        }
        let factor = (self.places.len() as f64 / placed as f64).powf(1.0 / self.budget as f64);
        ((placed as f64 * (factor - 1.0)).round() as usize).max(1)
    }

    pub fn kernels(&self, part: Part) -> Vec<usize> {
        let places = self.places.iter().enumerate();
        places
            .filter_map(|(kernel, &place)| (place == part).then_some(kernel))
            .collect()
    }

    /// Undoes a part that does not compile. From then on each kernel goes alone.
    pub fn dissolve(&mut self, part: Part) {
        for kernel in self.kernels(part) {
            self.places[kernel] = UNPLACED;
        }
        (self.grows, self.budget) = (false, self.places.len());
    }

    /// The plan as bytes, if it has changed since the last call.
    pub fn unsaved(&mut self) -> Option<Vec<u8>> {
        let bytes = || {
            self.places
                .iter()
                .flat_map(|place| place.to_le_bytes())
                .collect()
        };
        std::mem::take(&mut self.changed).then(bytes)
    }

    /// Continues an earlier process's plan for the same image, whose parts the cache may hold.
    pub fn resume(&mut self, saved: &[u8]) {
        let places = saved.as_chunks().0.iter().copied().map(Part::from_le_bytes);
        let places: Vec<_> = places.collect();
        let mut kernels = places.iter().zip(&self.has_state);
        if places.len() == self.places.len()
            && kernels.all(|(&place, has_state)| place == UNPLACED || !has_state)
        {
            let parts = (0..)
                .zip(&places)
                .filter(|&(kernel, &place)| place == kernel);
            self.budget = self.budget.saturating_sub(parts.count());
            self.places = places;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KERNEL_SIZE: usize = 2000;

    fn plain(kernels: usize) -> Option<Plan> {
        Plan::new(vec![false; kernels], kernels * KERNEL_SIZE, false)
    }

    /// The sizes of the new parts that these requests make.
    fn sizes(plan: &mut Plan, requests: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut sizes = Vec::new();
        for kernel in requests {
            let part = plan.part_for(kernel).expect("a part");
            assert!(plan.kernels(part).contains(&kernel));
            sizes.extend(plan.unsaved().map(|_| plan.kernels(part).len()));
        }
        sizes
    }

    #[test]
    fn only_large_images_are_split() {
        assert!(plain(0).is_none() && plain(1).is_none() && plain(23).is_none());
        assert!(Plan::new(vec![false; 100], 100 * 700, false).is_none());
        assert!(Plan::new(vec![false], usize::MAX, false).is_none());
        assert!(Plan::new(vec![false; 2], 2 * BYTES_PER_PART, false).is_some());
        assert!(Plan::new(vec![true; 100], 0, true).is_none());
    }

    #[test]
    fn every_kernel_is_compiled_once_within_the_budget_in_any_order() {
        for kernels in (24..130).chain([1000]) {
            for step in [1, kernels - 1, 131] {
                let order = (0..kernels).map(|turn| turn * step % kernels);
                let sizes = sizes(&mut plain(kernels).unwrap(), order);
                assert_eq!((sizes[0], sizes.iter().sum()), (1, kernels));
                assert!(sizes.len() <= kernels / KERNELS_PER_PART, "{sizes:?}");
            }
        }
    }

    #[test]
    fn an_image_with_state_gets_a_few_single_parts_and_then_the_whole() {
        let mut plan = Plan::new(
            (0..100).map(|kernel| kernel == 1).collect(),
            100 * KERNEL_SIZE,
            false,
        )
        .unwrap();
        assert_eq!(plan.part_for(1), None);
        assert_eq!(sizes(&mut plan, [0, 2, 3, 4]), [1; 4]);
        assert_eq!([plan.part_for(6), plan.part_for(2)], [None, Some(2)]);
    }

    #[test]
    fn a_resumed_plan_keeps_its_parts_and_its_growth() {
        let (mut first, mut second) = (plain(100).unwrap(), plain(100).unwrap());
        (0..10).for_each(|kernel| _ = first.part_for(kernel));
        second.resume(&first.unsaved().unwrap());
        assert_eq!(sizes(&mut second, (0..10).rev()), [0; 0]);
        assert_eq!(sizes(&mut second, 0..100), sizes(&mut first, 0..100));
    }

    #[test]
    fn a_dissolved_part_leaves_single_kernels() {
        let mut plan = plain(24).unwrap();
        assert_eq!(sizes(&mut plan, [0, 1]), [1, 23]);
        plan.dissolve(1);
        assert_eq!(sizes(&mut plan, 0..24), [1; 23]);
    }
}
