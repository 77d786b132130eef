//! Tests that only `dlopen` an adapter file and play its loader. Each runs in a process of its own.
//!
//! `docs/testing.md` says how to choose the adapter and the driver's seed.

mod events;
mod loading;
mod support;
