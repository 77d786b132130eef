//! The rules that keep batching, replay, pooling and splitting invisible. Any adapter can run these.

mod memory;
mod ordering;
mod replay;
mod results;
