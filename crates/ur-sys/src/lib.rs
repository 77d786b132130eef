//! The Unified Runtime's types, entry points and table layouts, for every supported oneAPI release.
//!
//! Types and constants are the newest release's, plus those that only older releases have.
#![no_std]
#![allow(
    non_camel_case_types,
    non_snake_case,
    reason = "names follow the C headers"
)]

mod entry_points;
mod layouts;
#[allow(
    clippy::undocumented_unsafe_blocks,
    reason = "bindgen's zeroed defaults"
)]
mod types;

use core::ops::Range;

pub use entry_points::EntryPoint;
pub use layouts::{LAYOUTS, Table};
pub use types::*;

/// The dispatch table of one oneAPI release.
#[derive(Debug)]
pub struct Layout {
    pub release: &'static str,
    /// Later releases whose loader has the same table.
    pub also: &'static [&'static str],
    /// A slot with no entry point is a hole.
    pub slots: &'static [(Table, Option<EntryPoint>)],
}

impl Layout {
    /// The slots of `table`, if this release has it.
    pub fn span(&self, table: Table) -> Option<Range<usize>> {
        let holds = |slot: &(Table, _)| slot.0 == table;
        Some(self.slots.iter().position(holds)?..self.slots.iter().rposition(holds)? + 1)
    }
}
