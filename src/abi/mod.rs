//! How calls get in. Differences between oneAPI releases end here.
//!
//! The loader asks for its tables (`detect`) and calls an entry point (`entry`), which turns each raw
//! parameter into the checked type (`argument`) that the function in `crate::ur` declares.

mod argument;
mod blocks;
mod caller;
#[cfg(debug_assertions)]
mod coverage;
mod detect;
mod entry;
#[cfg(test)]
mod entry_table;
mod failure;
mod handle;
mod info;
mod older;

pub use argument::{Chain, Chained, FromAbi, Out, OutList, Pointer, WaitList, bytes, native};
pub use entry::guard;
pub use failure::{Failure, Result, last_failure};
pub use handle::{Object, Owned, Ref};
pub use info::{Answered, Info};
pub use older::StagedArguments;
