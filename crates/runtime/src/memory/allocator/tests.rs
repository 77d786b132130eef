//! Random traces against a model of what is held.

use proptest::prelude::*;

use super::*;

/// Small, so that a trace meets every form of slab.
const CAPACITY: usize = 64 << 20;

#[derive(Clone, Debug)]
enum Step {
    Allocate { size: usize, alignment: usize },
    Pin(usize),
    Release(usize),
    Shrink,
}

fn step() -> impl Strategy<Value = Step> {
    let size = (0..21u32).prop_flat_map(|bits| 1usize << bits..2 << bits);
    prop_oneof![
        8 => (size, 0..14u32).prop_map(|(size, bits)| Step::Allocate { size, alignment: 1 << bits }),
        2 => any::<usize>().prop_map(Step::Pin),
        6 => any::<usize>().prop_map(Step::Release),
        1 => Just(Step::Shrink),
    ]
}

struct Model {
    allocator: Allocator<(), ()>,
    /// Slabs touch, so that joining across them would show.
    next_slab: Address,
    /// (start, size) of the live and pinned blocks.
    held: Vec<(Address, usize)>,
}

impl Model {
    fn new(divisible: bool) -> Self {
        let mut allocator = Allocator::default();
        allocator.arenas.insert(Arena::new((), CAPACITY, divisible));
        Self {
            allocator,
            next_slab: PAGE,
            held: Vec::new(),
        }
    }

    fn allocate(&mut self, size: usize, alignment: usize) {
        let request = Request {
            arena: 0,
            size,
            length: class::round_up(size),
            alignment,
        };
        let allocator = &mut self.allocator;
        let start = (allocator.take_cached(request))
            .or_else(|| allocator.take_hole(request))
            .or_else(|| allocator.take_rearranged(request, false))
            .unwrap_or_else(|| {
                let length = allocator.arenas[0].slab_length(request.length);
                let start = self.next_slab.next_multiple_of(alignment);
                self.next_slab = start + length;
                allocator.grow(request, (), start, length)
            });
        assert!(start.is_multiple_of(alignment.max(class::GRANULE)));
        let apart = |&(other, length): &_| start + size <= other || other + length <= start;
        assert!(self.held.iter().all(apart));
        self.held.push((start, size));
    }

    fn release(&mut self, index: usize) {
        let block = self.allocator.by_start[&self.held.swap_remove(index).0];
        self.allocator.release(block);
    }

    fn shrink(&mut self) {
        let slabs = self.allocator.slabs.iter();
        let idle: Vec<_> = slabs.filter(|(_, slab)| slab.is_idle()).collect();
        for id in Vec::from_iter(idle.into_iter().map(|(id, _)| id)) {
            while self.allocator.shrink(id).is_none() {}
        }
    }

    fn apply(&mut self, step: Step) {
        match step {
            Step::Allocate { size, alignment } => self.allocate(size, alignment),
            Step::Shrink => self.shrink(),
            _ if self.held.is_empty() => {}
            Step::Release(index) => self.release(index % self.held.len()),
            Step::Pin(index) => {
                let block = self.allocator.by_start[&self.held[index % self.held.len()].0];
                if self.allocator.block(block).state == State::Live {
                    self.allocator.pin(block);
                }
            }
        }
    }

    fn check(&self) {
        let allocator = &self.allocator;
        for &(start, size) in &self.held {
            let block = allocator.around(start + size - 1).unwrap();
            let slab = &allocator.slabs[block.slab];
            assert_eq!((block.start, block.size), (start, size));
            assert!(slab.start <= start && start + size <= slab.start + slab.length);
        }
        let bytes = |state| -> usize {
            let blocks = allocator.blocks.iter().map(|(_, block)| block);
            let chosen = blocks.filter(|block| block.state == state);
            chosen.map(|block| block.length).sum()
        };
        let usage = allocator.arenas[0].usage;
        assert_eq!(usage.live, bytes(State::Live));
        assert_eq!(usage.pinned, bytes(State::Pinned));
        assert_eq!(usage.idle(), bytes(State::Cached) + bytes(State::Hole));
        assert!(allocator.arenas[0].divided <= CAPACITY / 32);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, failure_persistence: None, ..Default::default() })]

    #[test]
    fn blocks_never_overlap_and_all_memory_comes_back(
        steps in prop::collection::vec(step(), 1..300),
        divisible: bool,
    ) {
        let mut model = Model::new(divisible);
        for step in steps {
            model.apply(step);
            model.check();
            prop_assert!(divisible || model.allocator.blocks.len() == model.allocator.slabs.len());
        }
        (0..model.held.len()).for_each(|_| model.release(0));
        model.shrink();
        let Allocator { arenas, blocks, by_start, in_order, .. } = &model.allocator;
        prop_assert_eq!(arenas[0].usage.reserved, 0);
        prop_assert!(blocks.is_empty() && by_start.is_empty() && in_order.is_empty());
        prop_assert!(arenas[0].holes.is_empty() && arenas[0].cached.iter().all(Vec::is_empty));
    }

    #[test]
    fn freed_neighbours_serve_a_request_as_long_as_their_slab(
        sizes in prop::collection::vec(1..4000usize, 1..20),
    ) {
        let mut model = Model::new(true);
        sizes.iter().for_each(|&size| model.allocate(size, 256));
        sizes.iter().for_each(|_| model.release(0));
        let reserved = model.allocator.arenas[0].usage.reserved;
        model.allocate(reserved, 1);
        prop_assert_eq!(model.allocator.arenas[0].usage.reserved, reserved);
    }
}
