//! Ferroze's pools and pressure rule, and memory that is shared or mapped.

mod buffers;
mod caching;
mod pools;
mod pressure;
mod rows;
mod sharing;
mod virtual_memory;

use std::ffi::c_void;
use std::ptr::null_mut;

use crate::support::calls::*;
use crate::support::*;

fn supports(device: &Device, capability: ur_device_info_t) -> bool {
    device.info::<u8>(capability).unwrap() != 0
}
