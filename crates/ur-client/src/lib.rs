//! A client of any Unified Runtime adapter file, for tests and benchmarks.
//!
//! It only opens the file and plays the part of the newest release's loader, so one test body runs
//! on Ferroze and on Intel's adapters.
//!
//! ```no_run
//! use ferroze_ur_client::{Adapter, Command, UsmKind};
//!
//! let adapter = Adapter::open("target/release/libferroze.so")?;
//! let device = adapter.first_device()?;
//! let context = device.context()?;
//! let queue = context.queue(&device, 0)?;
//! let memory = context.allocate(UsmKind::Device(&device), 8)?;
//! queue.submit(Command::Fill { target: memory.all(), pattern: &[7] }, &[])?;
//! assert_eq!(queue.read::<u8>(memory.all())?, [7; 8]);
//! # Ok::<(), ferroze_ur_client::OpenError>(())
//! ```
//!
//! Each wrapper is one handle: `clone` retains it and `drop` releases it. `api()` and `raw()` reach
//! every entry point that has no wrapper. The wrappers are safe as long as the adapter keeps the
//! specification and kernels stay within their arguments.

mod api;
mod command_buffer;
mod error;
mod event;
mod handle;
mod memory;
mod platform;
mod program;
mod queue;

pub use api::{Api, getters_in_loader_order};
pub use command_buffer::CommandBuffer;
pub use error::{Error, OpenError, Result, check};
pub use event::Event;
pub use handle::{created, listed};
pub use memory::{Buffer, Span, Usm, UsmKind};
pub use platform::{Adapter, Context, Device, Platform};
pub use program::{Argument, Kernel, Program};
pub use queue::{Command, Queue};
pub use ur_sys as sys;
