//! Faults that users of Level Zero adapters have met. Any adapter can run these.

pub mod buffers;
mod device;
mod events;
mod growth;
mod hangs;
mod memory;
mod order;
pub mod peers;
mod pools;
