//! The built driver, called through Level Zero's loader. Each test has a process of its own.

#[macro_use]
mod harness;

mod capture;
mod events;
mod graphs;
mod images;
mod kernels;
mod lists;
mod memory;
mod modules;
mod mutable;
mod options;
mod queries;
mod rules;
mod sharing;
mod traps;
