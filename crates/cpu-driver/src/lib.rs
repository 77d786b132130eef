//! A Level Zero driver that runs SPIR-V on the CPU, through Intel's OpenCL CPU runtime.
//!
//! A call enters through one guard in [`api`], which turns handles into live objects. An append
//! builds a [`command::Command`], plain data that owns what it uses. The one [`scheduler`] runs
//! commands on its engine threads. OpenCL compiles and runs kernels and does nothing else: memory,
//! ordering, events and time are ours.
//!
//! Locks are taken in this order: captures, graph, list, scheduler, event; and reservation,
//! allocation table.
//! Modules, kernels and the handle table take no other lock of ours, but for a kernel's OpenCL object.

mod api;
mod budget;
mod callback;
mod chaos;
mod clock;
mod command;
mod counts;
mod device;
mod driver;
mod error;
mod event;
mod exit;
mod external;
mod faults;
mod features;
mod graph;
mod handle;
mod hierarchy;
mod image;
mod kernel;
mod lane;
mod life;
mod list;
mod memory;
mod module;
mod mutable;
mod opencl;
mod options;
mod pages;
mod profile;
mod program;
mod queue;
mod scheduler;
mod shared_file;
mod signal;
mod strict;
mod transfer;
mod virtual_memory;
