//! Unified shared memory, and buffers on top of it.

mod buffer;
mod heap;
mod stable;

pub use buffer::{Buffer, HostData, MapAccess};
pub(crate) use heap::Heap;
pub use heap::{Placement, PointerInfo};
pub(crate) use stable::{StableMemory, may_migrate};
