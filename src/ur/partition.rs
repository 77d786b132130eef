//! Sub-devices: a card's tiles, and a tile's compute slices.

use ferroze_runtime as runtime;
use ur_sys::*;

use super::{Device, require};
use crate::abi::{FromAbi, Out, OutList, Ref, Result};

/// The affinity domains that split a device into its tiles.
pub(super) const DOMAINS: u32 =
    UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA | UR_DEVICE_AFFINITY_DOMAIN_FLAG_NEXT_PARTITIONABLE;

/// How `part` came from its parent. The next partitionable domain is always the NUMA one.
pub(super) fn origin(part: &runtime::Device) -> Option<ur_device_partition_property_t> {
    let (type_, affinity_domain) = if part.is_compute_slice() {
        (UR_DEVICE_PARTITION_BY_CSLICE, 0)
    } else {
        (
            UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
            UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA,
        )
    };
    part.parent.map(|_| ur_device_partition_property_t {
        type_,
        value: ur_device_partition_value_t { affinity_domain },
    })
}

/// The one way in which `device` splits, if it has at least two parts.
pub(super) fn scheme(device: &runtime::Device) -> Option<ur_device_partition_t> {
    Some(origin(device.sub_devices().nth(1)?)?.type_)
}

/// # Safety
/// `request` points to as many properties as it counts.
pub unsafe fn urDevicePartition(
    device: Ref<Device>,
    request: &ur_device_partition_properties_t,
    parts: OutList<ur_device_handle_t>,
    count: Option<Out<u32>>,
) -> Result {
    // SAFETY: the caller's promise.
    let property: &ur_device_partition_property_t =
        unsafe { FromAbi::from_abi(request.pProperties) }?;
    // SAFETY: each member of the union is a `u32`.
    let domain = unsafe { property.value.affinity_domain };
    let known = match property.type_ {
        UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN => domain != 0 && domain & !DOMAINS == 0,
        UR_DEVICE_PARTITION_BY_CSLICE => true,
        _ => false,
    };
    require(
        request.PropCount == 1 && known,
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    require(
        scheme(device.inner) == Some(property.type_),
        UR_RESULT_ERROR_DEVICE_PARTITION_FAILED,
    )?;
    parts.fill(Device::handles(device.inner.sub_devices()), count)
}
