//! Queues, events, memory and programs over Level Zero. It knows no Unified Runtime type.
//!
//! # Lock order
//! A thread that holds one of these locks takes only later ones:
//!
//! 1. the background thread's turn (`background`)
//! 2. a program's builds, or a buffer's mappings; then a context's migrations, a buffer's replicas,
//!    and the list of enabled peers; then a graph's copies, and its recorder
//! 3. one queue's lane, never two (`queue::Timeline`)
//! 4. a kernel, a context's heap, event pool or spare lists, or a device's clock; none of these is held
//!    while taking another
//! 5. the background thread's schedule
//!
//! Driver objects are destroyed with no lane locked.
#![deny(unsafe_code)]

mod background;
mod clock;
pub mod config;
mod context;
mod error;
mod event;
mod health;
mod image;
mod memory;
#[allow(unsafe_code, reason = "the calls into libc")]
mod os;
mod platform;
mod program;
mod queue;
mod statistics;
/// The model checks in `crates/models` put loom's types in place of these.
mod sync {
    pub use std::sync::OnceLock;
    pub use std::sync::atomic::{AtomicU64, Ordering};
}
mod summary;
pub mod trace;

pub use context::Context;
pub use error::{Error, Result};
pub use event::{Event, Status, Times};
pub use ferroze_ze as ze;
pub use image::{Bound, ExternalMemory, Image, ImagePart, Sampler, Semaphore};
pub use memory::{
    Buffer, BufferUse, HostData, MapAccess, PhysicalMemory, PhysicalTicket, Placement, PointerInfo,
    Pool, PoolOptions, Ticket, Usage, WeakBuffer,
};
pub use os::host_nanoseconds;
pub use platform::{Device, Platform, platforms};
pub use program::{Arguments, BuildState, Kernel, Program, Range3, Unresolved};
pub use queue::{
    Executable, HeldEvent, Keep, NativeQueue, Order, Queue, QueueOptions, Recorder, Rect,
    StepEvents,
};
pub use statistics::Statistics;
