//! Generated Level Zero types and function lists.
