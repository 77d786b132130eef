//! A command, and its one translation into driver calls.

use std::sync::Arc;

use super::digest::{Digest, mix};
use crate::program::{DeviceKernel, Shape};
use crate::ze::{self, Address, Edges};
use crate::{Device, Result};

#[derive(Clone, Copy)]
pub enum Command<'a> {
    Launch {
        kernel: &'a Arc<DeviceKernel>,
        shape: Shape,
        arguments: &'a [u64],
    },
    Fill {
        to: Address,
        size: usize,
        pattern: &'a [u8],
    },
    Plain(Plain),
    /// A closed regular list.
    List(&'a ze::List),
    /// Any other driver call. It is never held back.
    Custom(&'a dyn Fn(&mut ze::List, Edges) -> ze::Result<()>),
}

/// A command that borrows nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Plain {
    /// Only waits and signals. The list is in-order, so this serves as a barrier too.
    Marker,
    Copy {
        to: Address,
        from: Address,
        size: usize,
    },
    CopyRegion {
        to: ze::Strided,
        from: ze::Strided,
        region: ze::Region,
    },
    Prefetch {
        start: Address,
        size: usize,
    },
    Advise {
        start: Address,
        size: usize,
        advice: ze::sys::ze_memory_advice_t,
    },
}

impl Command<'_> {
    /// Whether it is plain, without a look at its arguments, that the command cannot be held.
    #[inline]
    pub fn is_urgent(&self) -> bool {
        matches!(self, Self::Launch { kernel, shape, .. } if kernel.is_urgent(shape))
    }

    pub fn encode(&self, list: &mut ze::List, device: &Device, edges: Edges) -> Result<()> {
        match *self {
            Self::Launch {
                kernel,
                shape,
                arguments,
            } => return kernel.encode(list, &shape, arguments, edges),
            Self::List(closed) => list.append_list(closed, edges),
            Self::Custom(encode) => encode(list, edges),
            Self::Fill { to, size, pattern } => list.fill(to, size, pattern, edges),
            Self::Plain(Plain::Marker) => marker(list, edges),
            Self::Plain(Plain::Copy { to, from, size }) => list.copy(to, from, size, edges),
            Self::Plain(Plain::CopyRegion { to, from, region }) => {
                list.copy_region(to, from, region, edges)
            }
            Self::Plain(Plain::Prefetch { start, size }) => {
                between(list, edges, |list| list.prefetch(start, size))
            }
            Self::Plain(Plain::Advise {
                start,
                size,
                advice,
            }) => between(list, edges, |list| {
                list.advise(&device.driver, start, size, advice)
            }),
        }?;
        Ok(())
    }
}

impl Plain {
    /// The digest of a command that may be held, if `stable` accepts its addresses.
    pub fn digest(&self, mut stable: impl FnMut(Address) -> bool) -> Option<Digest> {
        let (to, from, size) = match *self {
            Self::Marker => return Some(Digest::new(1, 0, 0)),
            Self::Copy { to, from, size } => (to, from, size),
            Self::CopyRegion { to, from, region } => (to.start, from.start, region[0] as usize),
            Self::Prefetch { .. } | Self::Advise { .. } => return None,
        };
        (stable(to) && stable(from)).then(|| fixed_digest([to, from, size]))
    }
}

/// The digest of a command in which nothing can be patched.
pub fn fixed_digest(fields: impl IntoIterator<Item = usize>) -> Digest {
    Digest::new(
        fields
            .into_iter()
            .fold(2, |hash, field| mix(hash, field as u64)),
        0,
        0,
    )
}

fn marker(list: &mut ze::List, edges: Edges) -> ze::Result<()> {
    if edges.waits.is_empty() && edges.signal.is_none() {
        Ok(())
    } else {
        list.barrier(edges)
    }
}

/// Gives events to a driver call that takes none.
fn between(
    list: &mut ze::List,
    edges: Edges,
    hint: impl FnOnce(&mut ze::List) -> ze::Result<()>,
) -> ze::Result<()> {
    marker(list, edges.only_waits())?;
    hint(list)?;
    marker(list, edges.only_signal())
}
