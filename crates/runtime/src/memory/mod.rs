//! Unified shared memory, and buffers on top of it.

mod allocator;
mod buffer;
mod growth;
mod heap;
mod limits;
mod peers;
mod pool;
mod pressure;
mod reclaim;
mod replicas;
mod sharing;
mod stable;
mod virtual_memory;

pub use allocator::Usage;
pub use buffer::{Buffer, BufferUse, HostData, MapAccess, WeakBuffer};
pub(crate) use growth::with_room;
pub(crate) use heap::Heap;
pub use heap::{Placement, PointerInfo};
pub use pool::{Pool, PoolOptions};
pub use sharing::Ticket;
pub(crate) use stable::{StableMemory, may_migrate};
pub use virtual_memory::{PhysicalMemory, PhysicalTicket};
