//! The device queries whose answers change while a program runs.

use ferroze_runtime as runtime;
use ferroze_runtime::ze::Sensors;
use ferroze_runtime::ze::sys::*;
use ur_sys::*;

use super::translate_flags;
use crate::abi::{Answered, Info, Result};

const THROTTLE_REASONS: &[(u32, u32)] = &[
    (
        ZES_FREQ_THROTTLE_REASON_FLAG_AVE_PWR_CAP,
        UR_DEVICE_THROTTLE_REASONS_FLAG_POWER_CAP,
    ),
    (
        ZES_FREQ_THROTTLE_REASON_FLAG_CURRENT_LIMIT,
        UR_DEVICE_THROTTLE_REASONS_FLAG_CURRENT_LIMIT,
    ),
    (
        ZES_FREQ_THROTTLE_REASON_FLAG_THERMAL_LIMIT,
        UR_DEVICE_THROTTLE_REASONS_FLAG_THERMAL_LIMIT,
    ),
    (
        ZES_FREQ_THROTTLE_REASON_FLAG_PSU_ALERT,
        UR_DEVICE_THROTTLE_REASONS_FLAG_PSU_ALERT,
    ),
    (
        ZES_FREQ_THROTTLE_REASON_FLAG_SW_RANGE,
        UR_DEVICE_THROTTLE_REASONS_FLAG_SW_RANGE,
    ),
    (
        ZES_FREQ_THROTTLE_REASON_FLAG_HW_RANGE,
        UR_DEVICE_THROTTLE_REASONS_FLAG_HW_RANGE,
    ),
];

fn throttle_reasons(reasons: zes_freq_throttle_reason_flags_t) -> u32 {
    let named = THROTTLE_REASONS.iter().fold(0, |all, (flag, _)| all | flag);
    translate_flags(reasons, THROTTLE_REASONS)
        | translate_flags(reasons, &[(!named, UR_DEVICE_THROTTLE_REASONS_FLAG_OTHER)])
}

pub(super) fn query(
    device: &'static runtime::Device,
    property: ur_device_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_DEVICE_INFO_GLOBAL_MEM_FREE => info.value(device.free_memory()? as u64),
        UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS => info.optional(
            device
                .read_sensors(|sensors| sensors.throttle_reasons().map(Some))?
                .map(throttle_reasons),
        ),
        UR_DEVICE_INFO_FAN_SPEED => info.optional(device.read_sensors(Sensors::fan_speed)?),
        UR_DEVICE_INFO_MIN_POWER_LIMIT => info.optional(
            device
                .read_sensors(Sensors::power_limits)?
                .map(|limits| limits.min),
        ),
        UR_DEVICE_INFO_MAX_POWER_LIMIT => info.optional(
            device
                .read_sensors(Sensors::power_limits)?
                .map(|limits| limits.max),
        ),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}
