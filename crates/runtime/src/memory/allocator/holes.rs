//! The slower ways to find room in an arena: best fit, joining neighbours, and dividing a slab.

use super::{Allocator, ArenaId, Block, BlockId, Form, Request, State, class};
use crate::ze::Address;

/// How many holes that are long enough, but may be misaligned, a search tries.
const NEAR_FITS: usize = 16;
/// The most blocks that are joined before the search is tried again, or the lock let go.
const JOINS_A_STEP: usize = 256;
/// An arena that had to join its blocks this often is better off with a block for each size.
const JOINS_BEFORE_GROWTH: u32 = 8;
/// Divided slabs may strand their holes, so they make up at most this fraction of the memory.
const DIVIDED_SHARE: usize = 32;

impl<A, M> Allocator<A, M> {
    /// Cuts the block from the shortest hole that holds it.
    pub fn take_hole(&mut self, request: Request) -> Option<Address> {
        let holes = &self.arenas[request.arena].holes;
        let near = holes.range((request.length, 0)..).take(NEAR_FITS);
        let sure = holes.range((request.length.saturating_add(request.alignment), 0)..);
        let &(_, start) = near
            .chain(sure)
            .find(|&&(length, start)| fits(request, start, length))?;
        Some(self.cut(self.by_start[&start], request))
    }

    /// Makes room from the free blocks of other classes. With `may_grow`, an arena whose sizes keep
    /// changing declines, so that its stacks fill and this path ends.
    pub fn take_rearranged(&mut self, request: Request, may_grow: bool) -> Option<Address> {
        let arena = &self.arenas[request.arena];
        if arena.usage.idle() < request.length || (may_grow && arena.joins >= JOINS_BEFORE_GROWTH) {
            return None;
        }
        let divisible = arena.divisible;
        let buried = self.take_buried(request);
        if buried.is_some() || !divisible {
            return buried;
        }
        let mut start = None;
        while start.is_none() && self.join_some(request.arena) {
            start = self.take_hole(request);
        }
        let start = start.or_else(|| self.divide(request))?;
        let joins = &mut self.arenas[request.arena].joins;
        *joins = joins.saturating_add(1);
        Some(start)
    }

    /// A block of the right class, below misaligned ones.
    fn take_buried(&mut self, request: Request) -> Option<Address> {
        let cached = &mut self.arenas[request.arena].cached;
        let stack = cached.get_mut(class::of(request.length))?;
        let index = stack
            .iter()
            .rposition(|&block| self.blocks[block].suits(request))?;
        let block = stack.remove(index);
        Some(self.occupy(block, request.size))
    }

    /// Shares out the shortest idle slab that was made for a larger block.
    fn divide(&mut self, request: Request) -> Option<Address> {
        let arena = &mut self.arenas[request.arena];
        let allowance = (arena.capacity / DIVIDED_SHARE).saturating_sub(arena.divided);
        let suitable = |&block: &BlockId| {
            let Block { start, length, .. } = self.blocks[block];
            length <= allowance && fits(request, start, length)
        };
        let block = (arena.cached.iter_mut())
            .skip(class::of(request.length))
            .find_map(|stack| Some(stack.remove(stack.iter().rposition(suitable)?)))?;
        let slab = &mut self.slabs[self.blocks[block].slab];
        slab.form = Form::Divided;
        arena.divided += slab.length;
        Some(self.cut(block, request))
    }

    /// Serves the request from a free block that is in no stack, and leaves the rest as holes.
    pub(super) fn cut(&mut self, free: BlockId, request: Request) -> Address {
        let free = self.remove(free);
        let start = free.start.next_multiple_of(request.alignment);
        let end = start + request.length;
        let part = |start, end: Address, state| Block {
            start,
            length: end - start,
            state,
            ..free
        };
        for (start, end) in [(free.start, start), (end, free.start + free.length)] {
            if start < end {
                self.insert(part(start, end, State::Hole));
            }
        }
        let block = self.insert(part(start, end, State::Cached));
        self.occupy(block, request.size)
    }

    /// Turns some cached blocks of shared slabs into holes, each joined with its neighbours.
    /// Returns whether there were any.
    pub(super) fn join_some(&mut self, arena: ArenaId) -> bool {
        let mut cached = std::mem::take(&mut self.arenas[arena].cached);
        let mut joined = 0;
        for stack in cached.iter_mut().rev() {
            for index in (0..stack.len()).rev() {
                if joined == JOINS_A_STEP {
                    break;
                }
                if self.slabs[self.blocks[stack[index]].slab].form != Form::Whole {
                    self.join(stack.swap_remove(index));
                    joined += 1;
                }
            }
        }
        self.arenas[arena].cached = cached;
        joined > 0
    }

    fn join(&mut self, block: BlockId) {
        let mut hole = self.remove(block);
        let before = self.in_order.range(..hole.start).next_back();
        let after = self.starting_at(hole.start + hole.length);
        for id in [before.map(|(_, &id)| id), after].into_iter().flatten() {
            let neighbour = self.blocks[id];
            if neighbour.state == State::Hole && neighbour.slab == hole.slab {
                self.remove(id);
                hole.start = hole.start.min(neighbour.start);
                hole.length += neighbour.length;
            }
        }
        hole.state = State::Hole;
        self.insert(hole);
    }
}

fn fits(request: Request, start: Address, length: usize) -> bool {
    let padding = start.wrapping_neg() & (request.alignment - 1);
    padding <= length && request.length <= length - padding
}
