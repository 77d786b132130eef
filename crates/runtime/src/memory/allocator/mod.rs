//! The bookkeeping of blocks within slabs. It makes no driver call, and never touches the memory.
//!
//! A free block waits in its class's stack, so a steady loop only pops and pushes. When that misses,
//! `holes` cuts and joins blocks. Small blocks share slabs. A large one has a slab to itself, which
//! can therefore go back to the driver whatever else is live.

pub mod class;
mod holes;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use slab::Slab as Table;

use crate::ze::Address;

pub type BlockId = usize;
pub type SlabId = usize;
pub type ArenaId = usize;

/// The unit in which devices map memory.
const PAGE: usize = 64 << 10;
const FIRST_SLAB: usize = 2 << 20;
const LARGEST_SHARED_SLAB: usize = 32 << 20;
/// A shared slab holds at least this many blocks, which keeps its holes small.
const FEWEST_BLOCKS: usize = 16;

/// `A` says what an arena is for, and `M` owns a slab's memory.
pub struct Allocator<A, M> {
    pub arenas: Table<Arena<A>>,
    pub slabs: Table<Slab<M>>,
    /// They tile the slabs. The two maps hold each by its start.
    blocks: Table<Block>,
    by_start: FxHashMap<Address, BlockId>,
    in_order: BTreeMap<Address, BlockId>,
    /// The time by which slabs age, in the caller's unit.
    pub now: u64,
}

/// Slabs that can stand in for each other.
pub struct Arena<A> {
    pub purpose: A,
    pub usage: Usage,
    /// The size of the memory that the slabs come from.
    pub capacity: usize,
    /// Whether a slab may hold more than one block.
    divisible: bool,
    /// A stack for each class.
    cached: Vec<Vec<BlockId>>,
    /// (length, start)
    holes: BTreeSet<(usize, Address)>,
    /// The bytes of slabs that were made for one block, and then divided.
    divided: usize,
    /// How often joining cached blocks has served a request since the arena last shrank.
    joins: u32,
}

/// In bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    /// Held by the application.
    pub live: usize,
    pub live_peak: usize,
    /// Freed, and kept alive by unfinished work alone.
    pub pinned: usize,
    /// Taken from the driver.
    pub reserved: usize,
    pub reserved_peak: usize,
}

/// One driver allocation.
pub struct Slab<M> {
    pub memory: M,
    pub start: Address,
    pub length: usize,
    pub arena: ArenaId,
    /// Whether its block may serve another request once it is free.
    pub reusable: bool,
    /// When its last block became free.
    pub idle_since: u64,
    /// Live and pinned blocks.
    occupants: u32,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Whole,
    Shared,
    /// Shared, but made for one block.
    Divided,
}

#[derive(Clone, Copy)]
pub struct Block {
    pub start: Address,
    pub length: usize,
    /// What the application asked for.
    pub size: usize,
    pub slab: SlabId,
    pub arena: ArenaId,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Live,
    Pinned,
    /// Free, and in its class's stack unless the slab is not reusable.
    Cached,
    Hole,
}

#[derive(Clone, Copy)]
pub struct Request {
    pub arena: ArenaId,
    pub size: usize,
    /// `size`, rounded up to its class.
    pub length: usize,
    /// A power of two.
    pub alignment: usize,
}

impl<A, M> Default for Allocator<A, M> {
    fn default() -> Self {
        Self {
            arenas: Table::new(),
            slabs: Table::new(),
            blocks: Table::new(),
            by_start: FxHashMap::default(),
            in_order: BTreeMap::new(),
            now: 0,
        }
    }
}

impl Usage {
    pub fn idle(&self) -> usize {
        self.reserved - self.live - self.pinned
    }
}

impl std::iter::Sum for Usage {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            live: sum.live + part.live,
            live_peak: sum.live_peak + part.live_peak,
            pinned: sum.pinned + part.pinned,
            reserved: sum.reserved + part.reserved,
            reserved_peak: sum.reserved_peak + part.reserved_peak,
        })
    }
}

impl<A> Arena<A> {
    pub fn new(purpose: A, capacity: usize, divisible: bool) -> Self {
        Self {
            purpose,
            usage: Usage::default(),
            capacity,
            divisible,
            cached: Vec::new(),
            holes: BTreeSet::new(),
            divided: 0,
            joins: 0,
        }
    }

    /// How long a new slab for a block of `length` should be. Shared slabs grow with the arena, and
    /// stay a small part of the memory, since one live block keeps a whole slab from the driver.
    pub fn slab_length(&self, length: usize) -> usize {
        let largest = (self.capacity / 512).clamp(PAGE, LARGEST_SHARED_SLAB);
        if !self.divisible || length > largest / FEWEST_BLOCKS {
            return length;
        }
        let wanted = self.usage.reserved.max(FIRST_SLAB).min(largest);
        (wanted - wanted % length).next_multiple_of(PAGE)
    }
}

impl<M> Slab<M> {
    pub fn is_idle(&self) -> bool {
        self.occupants == 0
    }
}

impl Block {
    #[inline]
    pub fn suits(&self, request: Request) -> bool {
        self.arena == request.arena
            && class::of(self.length) == class::of(request.length)
            && self.start & (request.alignment - 1) == 0
    }
}

impl<A, M> Allocator<A, M> {
    #[inline]
    pub fn block(&self, block: BlockId) -> &Block {
        &self.blocks[block]
    }

    #[inline]
    pub fn starting_at(&self, start: Address) -> Option<BlockId> {
        self.by_start.get(&start).copied()
    }

    /// The block around `address`, in whatever state.
    pub fn around(&self, address: Address) -> Option<&Block> {
        let before = || Some(*self.in_order.range(..=address).next_back()?.1);
        let block = &self.blocks[self.starting_at(address).or_else(before)?];
        (address - block.start < block.length).then_some(block)
    }

    /// The block of this class that was freed last.
    #[inline]
    pub fn take_cached(&mut self, request: Request) -> Option<Address> {
        let blocks = &self.blocks;
        let block = self.arenas[request.arena]
            .cached
            .get_mut(class::of(request.length))?
            .pop_if(|&mut block| blocks[block].start & (request.alignment - 1) == 0)?;
        Some(self.occupy(block, request.size))
    }

    /// Takes in a new slab, and serves the request from its start.
    pub fn grow(&mut self, request: Request, memory: M, start: Address, length: usize) -> Address {
        let arena = request.arena;
        let usage = &mut self.arenas[arena].usage;
        usage.reserved += length;
        usage.reserved_peak = usage.reserved_peak.max(usage.reserved);
        let shared = length > request.length;
        let slab = self.slabs.insert(Slab {
            memory,
            start,
            length,
            arena,
            reusable: true,
            idle_since: self.now,
            occupants: 0,
            form: if shared { Form::Shared } else { Form::Whole },
        });
        let block = self.insert(Block {
            start,
            length,
            size: 0,
            slab,
            arena,
            state: State::Cached,
        });
        if shared {
            self.cut(block, request)
        } else {
            self.occupy(block, request.size)
        }
    }

    #[inline]
    fn occupy(&mut self, block: BlockId, size: usize) -> Address {
        let block = &mut self.blocks[block];
        (block.state, block.size) = (State::Live, size);
        self.slabs[block.slab].occupants += 1;
        let usage = &mut self.arenas[block.arena].usage;
        usage.live += block.length;
        usage.live_peak = usage.live_peak.max(usage.live);
        block.start
    }

    /// The application has freed a live block, which work may still use.
    pub fn pin(&mut self, block: BlockId) {
        let block = &mut self.blocks[block];
        block.state = State::Pinned;
        let usage = &mut self.arenas[block.arena].usage;
        usage.live -= block.length;
        usage.pinned += block.length;
    }

    /// Nothing uses a live or pinned block any more.
    #[inline]
    pub fn release(&mut self, id: BlockId) {
        let block = &mut self.blocks[id];
        let (arena, slab) = (&mut self.arenas[block.arena], &mut self.slabs[block.slab]);
        match std::mem::replace(&mut block.state, State::Cached) {
            State::Live => arena.usage.live -= block.length,
            _ => arena.usage.pinned -= block.length,
        }
        slab.occupants -= 1;
        slab.idle_since = self.now;
        if slab.reusable {
            let class = class::of(block.length);
            if class >= arena.cached.len() {
                arena.cached.resize_with(class + 1, Vec::new);
            }
            arena.cached[class].push(id);
        }
    }

    /// Forgets an idle slab. `None` means a bounded step towards that, after which to ask again.
    pub fn shrink(&mut self, id: SlabId) -> Option<Slab<M>> {
        let slab = &self.slabs[id];
        assert!(slab.is_idle(), "a slab in use was given up");
        let block = self.by_start[&slab.start];
        if self.blocks[block].length < slab.length {
            self.join_some(slab.arena);
            return None;
        }
        self.remove(block);
        let slab = self.slabs.remove(id);
        let arena = &mut self.arenas[slab.arena];
        if let Some(stack) = arena.cached.get_mut(class::of(slab.length))
            && let Some(index) = stack.iter().position(|&other| other == block)
        {
            stack.remove(index);
        }
        arena.usage.reserved -= slab.length;
        arena.joins = 0;
        if slab.form == Form::Divided {
            arena.divided -= slab.length;
        }
        Some(slab)
    }

    fn insert(&mut self, block: Block) -> BlockId {
        let id = self.blocks.insert(block);
        self.by_start.insert(block.start, id);
        self.in_order.insert(block.start, id);
        if block.state == State::Hole {
            let holes = &mut self.arenas[block.arena].holes;
            holes.insert((block.length, block.start));
        }
        id
    }

    fn remove(&mut self, id: BlockId) -> Block {
        let block = self.blocks.remove(id);
        self.by_start.remove(&block.start);
        self.in_order.remove(&block.start);
        if block.state == State::Hole {
            let holes = &mut self.arenas[block.arena].holes;
            holes.remove(&(block.length, block.start));
        }
        block
    }
}
