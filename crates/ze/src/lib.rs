//! Owning, safe wrappers over a Level Zero driver.
//!
//! The types here uphold what Rust can see: a handle is destroyed once, before its parent, and an
//! object that the spec forbids to share between threads needs `&mut`. What only the device can see
//! is the caller's duty: an object or [`Address`] must stay valid until the commands that name it
//! have finished.

mod api;
mod context;
mod device;
mod driver;
mod error;
mod event;
mod external;
mod graph;
mod handle;
mod image;
mod kernel;
mod list;
mod memory;
mod module;
mod mutable;
mod pin;
mod queue;
mod sharing;
mod structs;
mod sysman;
mod virtual_memory;

pub use api::note_process_exit;
pub use context::Context;
pub use device::{Device, Properties};
pub use driver::{Capabilities, Driver};
pub use error::{Error, Result};
pub use event::{Event, EventPool, EventRef, EventTicket, Timestamps};
pub use external::{ExternalFile, ExternalSupport, Semaphore};
pub use graph::{ExecutableGraph, Graph, HostFunction};
pub use handle::Native;
pub use image::{Backing, Binding, Image, ImageShape, ImageSupport, Pixels, Sampler, Sampling};
pub use kernel::{Kernel, KernelProperties};
pub use level_zero_sys as sys;
pub use list::{Edges, Engine, List, Region, Strided};
pub use memory::{Address, Allocation, AllocationInfo, MemoryKind};
pub use module::{Built, Code, Module, Source, SpecConstant};
pub use mutable::{CommandId, Patch, PatchBuffer, frees};
pub use queue::{Fence, Queue};
pub use sharing::{IpcHandle, PeerAbilities};
pub use sysman::{PowerLimits, Sensors};
pub use virtual_memory::{PhysicalMemory, Provenance};
