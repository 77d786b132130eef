//! Tests that only `dlopen` an adapter file and play its loader. Each runs in a process of its own.
//!
//! `docs/testing.md` says how to choose the adapter and the driver's seed.

mod arguments;
mod batching;
mod callbacks;
mod costs;
mod devices;
mod events;
mod faults;
mod graph_events;
mod graphs;
mod images;
mod injection;
mod lifetime;
mod loading;
mod memory;
mod model;
mod native_graphs;
mod native_queues;
mod programs;
mod queries;
mod rare_calls;
mod reuse;
mod rules;
mod shared_events;
mod support;
