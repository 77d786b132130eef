//! A mock of one Linux `xe` render node, for development only. With this library preloaded,
//! Intel's unmodified Level Zero driver runs with no GPU.
//!
//! The driver checks, compiles and encodes for real. A thread walks its command buffers and
//! performs the jumps, semaphores, stores and atomics, so waits complete. Kernels and copies do
//! not run: the mock gives host costs, and no results.
//!
//! | Variable | Meaning | Default |
//! |---|---|---|
//! | `XE_MOCK_DEVICE` | `bmg` (Arc B580), `dg2` (Arc A770), `pvc` (Max 1100), `lnl` (Lunar Lake) | `bmg` |
//! | `XE_MOCK_IDLE_US` | The thread's sleep when no queue can advance. 0 spins, for timing | 50 |
//! | `XE_MOCK_KERNEL_US` | How long each kernel occupies its queue, rounded up to a sleep | 0 |

mod address_space;
mod buffers;
mod clock;
mod engine;
mod gpu;
mod interpose;
mod node;
mod query;
mod settings;
mod streamer;
mod uapi;

/// An `errno` value.
type Errno = std::ffi::c_int;
