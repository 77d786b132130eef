//! The C boundary of the adapter.
