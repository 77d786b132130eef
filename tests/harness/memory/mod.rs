//! Ferroze's pools and pressure rule, and memory that is shared or mapped.

mod buffers;
mod caching;
mod pools;
mod pressure;
mod rows;

use std::ptr::null_mut;

use crate::support::calls::*;
use crate::support::*;
