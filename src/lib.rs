//! The C boundary of Ferroze: a Unified Runtime adapter over `ferroze-runtime`.
#![allow(
    non_snake_case,
    reason = "entry points are named as in the Unified Runtime"
)]
#![allow(clippy::too_many_arguments, reason = "their parameters are, too")]

mod abi;
mod c_api;
mod logging;
mod ur;
