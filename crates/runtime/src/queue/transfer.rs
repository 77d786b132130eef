//! Copies and memory hints, as sequences of the commands that the driver has.

use super::command::{Command, Plain};
use super::relay::Leg;
use super::{Order, Queue};
use crate::ze::{self, Address};
use crate::{Error, Event, Result};

/// Above this, a copy is worth preparing while earlier work runs.
const LARGEST_HOST_COPY: usize = 4 << 20;

/// One side of a 2D or 3D copy.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub start: Address,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl Rect {
    pub(super) fn packed(start: Address, width: usize, height: usize) -> Self {
        Self {
            start,
            row_pitch: width,
            slice_pitch: width * height,
        }
    }

    /// The bytes from `start` to the end of the last row, if the rows do not overlap or overflow.
    pub fn extent(&self, [width, height, depth]: [usize; 3]) -> Option<usize> {
        let slice = self
            .row_pitch
            .checked_mul(height.checked_sub(1)?)?
            .checked_add(width)?;
        let apart =
            width > 0 && self.row_pitch >= width && (depth == 1 || self.slice_pitch >= slice);
        self.slice_pitch
            .checked_mul(depth.checked_sub(1)?)?
            .checked_add(slice)
            .filter(|_| apart)
    }

    fn row(&self, row: usize, slice: usize) -> Address {
        self.start + row * self.row_pitch + slice * self.slice_pitch
    }

    /// The driver's form, in which a side and its extent must fit 32 bits.
    fn strided(&self, region: [usize; 3]) -> Option<ze::Strided> {
        u32::try_from(self.extent(region)?).ok()?;
        let slice_pitch = if region[2] == 1 {
            self.row_pitch.checked_mul(region[1])?
        } else {
            self.slice_pitch
        };
        Some(ze::Strided {
            start: self.start,
            row_pitch: self.row_pitch.try_into().ok()?,
            slice_pitch: slice_pitch.try_into().ok()?,
        })
    }
}

pub(super) fn check_range(start: Address, size: usize) -> Result<()> {
    start.checked_add(size).map(drop).ok_or(Error::Size)
}

pub(super) fn copy(to: Address, from: Address, size: usize) -> Plain {
    Plain::Copy { to, from, size }
}

/// One region copy, or a copy for each row where the driver's 32 bits are too few.
pub(super) fn rect_steps(to: Rect, from: Rect, region: [usize; 3]) -> impl Iterator<Item = Plain> {
    let whole = to
        .strided(region)
        .zip(from.strided(region))
        .map(|(to, from)| {
            let region = region.map(|length| length as u32);
            Plain::CopyRegion { to, from, region }
        });
    let [width, height, depth] = if whole.is_some() { [0; 3] } else { region };
    let rows = (0..depth).flat_map(move |slice| (0..height).map(move |row| (row, slice)));
    let rows = rows.map(move |(row, slice)| copy(to.row(row, slice), from.row(row, slice), width));
    whole.into_iter().chain(rows)
}

impl From<Plain> for Command<'_> {
    fn from(plain: Plain) -> Self {
        Self::Plain(plain)
    }
}

impl Queue {
    /// Enqueues one command that takes several steps. The first waits, and the last has the event.
    pub(super) fn enqueue_steps<'a>(
        &self,
        steps: impl IntoIterator<Item = impl Into<Command<'a>>>,
        order: Order,
    ) -> Result<Option<Event>> {
        let mut steps = steps.into_iter().map(Into::into).peekable();
        let Some(first) = steps.next() else {
            return self.marker(order);
        };
        if steps.peek().is_none() {
            return self.timeline.enqueue(first, order);
        }
        let wants_event = order.wants_event;
        let first = self.timeline.enqueue(
            first,
            Order {
                wants_event: wants_event && self.timeline.options.profiling,
                ..order
            },
        )?;
        let mut last = None;
        while let Some(step) = steps.next() {
            last = self.timeline.enqueue(
                step,
                Order {
                    wants_event: wants_event && steps.peek().is_none(),
                    ..Order::default()
                },
            )?;
        }
        // While the first event is held, its step gets the driver event that times it.
        first.iter().for_each(Event::submit);
        Ok(last.map(|last| last.starting_at(first.as_ref())))
    }

    pub fn copy(
        &self,
        to: Address,
        from: Address,
        size: usize,
        order: Order,
    ) -> Result<Option<Event>> {
        check_range(to.max(from), size)?;
        if let Some(owners) = self.out_of_reach([to, from])?.filter(|_| size > 0) {
            return self.relay(owners, size, order, |queue, leg, order| match leg {
                Leg::ToHost(host) => queue.copy(host, from, size, order),
                Leg::FromHost(host) => queue.copy(to, host, size, order),
            });
        }
        self.enqueue_steps((size > 0).then(|| copy(to, from, size)), order)
    }

    /// Comes before a copy that the caller will wait for. Intel's driver spins for earlier work inside
    /// the append, with our lane locked, for any copy to ordinary memory and for a small one from it.
    pub fn await_turn(
        &self,
        [to, from]: [Address; 2],
        size: usize,
        mut order: Order,
    ) -> Result<Order> {
        let timeline = &self.timeline;
        let idle = order.waits.is_empty() && timeline.completed() >= timeline.enqueued();
        let ours = |end| timeline.context.is_pooled(end);
        if idle
            || (ours(to) && (size > LARGEST_HOST_COPY || ours(from)))
            || self.recorder().is_some()
        {
            return Ok(order);
        }
        if !order.waits.is_empty() {
            self.marker(order.take_waits())?;
        }
        timeline.wait_for(timeline.enqueued())?;
        Ok(order)
    }

    /// `region` is bytes in a row, rows, and slices.
    pub fn copy_rect(
        &self,
        to: Rect,
        from: Rect,
        region: [usize; 3],
        order: Order,
    ) -> Result<Option<Event>> {
        for side in [to, from] {
            check_range(side.start, side.extent(region).ok_or(Error::Size)?)?;
        }
        let Some(owners) = self.out_of_reach([to.start, from.start])? else {
            return self.enqueue_steps(rect_steps(to, from, region), order);
        };
        let packed = |host| Rect::packed(host, region[0], region[1]);
        self.relay(
            owners,
            region.iter().product(),
            order,
            |queue, leg, order| match leg {
                Leg::ToHost(host) => queue.copy_rect(packed(host), from, region, order),
                Leg::FromHost(host) => queue.copy_rect(to, packed(host), region, order),
            },
        )
    }

    pub fn prefetch(&self, start: Address, size: usize, order: Order) -> Result<Option<Event>> {
        self.hint(start, size, [Plain::Prefetch { start, size }], order)
    }

    pub fn advise(
        &self,
        start: Address,
        size: usize,
        advice: &[ze::sys::ze_memory_advice_t],
        order: Order,
    ) -> Result<Option<Event>> {
        let context = &self.timeline.context;
        let shared = |found: crate::PointerInfo| found.kind == ze::MemoryKind::Shared;
        if !advice.is_empty() && context.query(start)?.is_some_and(shared) {
            context.forbid_reuse(start);
        }
        self.hint(
            start,
            size,
            advice.iter().map(|&advice| Plain::Advise {
                start,
                size,
                advice,
            }),
            order,
        )
    }

    /// Hints mean something only for shared memory, and drivers refuse them for some other kinds.
    fn hint(
        &self,
        start: Address,
        size: usize,
        hints: impl IntoIterator<Item = Plain>,
        order: Order,
    ) -> Result<Option<Event>> {
        check_range(start, size)?;
        let applies = match self.timeline.context.query(start)? {
            Some(found) if start + size > found.start + found.size => return Err(Error::Size),
            Some(found) => found.kind == ze::MemoryKind::Shared,
            None => {
                self.device()
                    .properties()
                    .access
                    .sharedSystemAllocCapabilities
                    != 0
            }
        };
        self.enqueue_steps(hints.into_iter().filter(|_| applies && size > 0), order)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rect_with_overlapping_rows_or_an_overflow_has_no_extent() {
        let rect = |row_pitch| Rect {
            start: 0,
            row_pitch,
            slice_pitch: 0,
        };
        assert_eq!(
            [8, 3, usize::MAX].map(|pitch| rect(pitch).extent([4, 3, 1])),
            [Some(20), None, None]
        );
    }
}
