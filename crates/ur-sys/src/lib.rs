//! Generated Unified Runtime types, entry points and table layouts.
