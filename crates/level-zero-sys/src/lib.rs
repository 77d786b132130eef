//! Level Zero's types and function signatures. Nothing is linked: drivers are opened at run time.
#![no_std]
#![allow(
    non_camel_case_types,
    non_snake_case,
    reason = "names follow the C headers"
)]

/// The type of each function, under the function's name.
pub mod function;
mod tables;
#[allow(
    clippy::undocumented_unsafe_blocks,
    reason = "bindgen's zeroed defaults"
)]
mod types;

pub use types::*;
