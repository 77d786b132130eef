//! Unified shared memory, and buffers on top of it.

mod allocator;
mod buffer;
mod growth;
mod heap;
mod limits;
mod pool;
mod pressure;
mod reclaim;
mod stable;

pub use allocator::Usage;
pub use buffer::{Buffer, HostData, MapAccess};
pub(crate) use heap::Heap;
pub use heap::{Placement, PointerInfo};
pub use pool::{Pool, PoolOptions};
pub(crate) use stable::{StableMemory, may_migrate};
