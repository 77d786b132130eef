//! Readings that only Level Zero's system management interface gives.
//!
//! It starts at the first reading, so a program that asks for none does not pay for it.

use std::ptr::null_mut;
use std::sync::LazyLock;

use level_zero_sys::*;

use crate::api::call;
use crate::structs::{Tagged, list, written};
use crate::{Device, Result};

/// A device's sensors. A reading is `None` where the device has no such sensor.
pub struct Sensors {
    /// Always a whole card.
    card: usize,
    tile: Option<u32>,
}

/// In milliwatts, where -1 is "not known".
#[derive(Clone, Copy, Debug)]
pub struct PowerLimits {
    pub min: i32,
    pub max: i32,
}

static DRIVERS: LazyLock<Vec<usize>> = LazyLock::new(|| {
    // SAFETY: the output has the length asked for.
    let drivers = unsafe {
        call!(zesInit(0))
            .and_then(|()| list(null_mut(), |count, items| call!(zesDriverGet(count, items))))
    };
    let drivers = drivers.unwrap_or_default();
    drivers.into_iter().map(|driver| driver as usize).collect()
});

impl Sensors {
    pub(crate) fn find(device: &Device) -> Option<Self> {
        let core = &device.properties.core;
        let by_uuid = DRIVERS.iter().find_map(|&driver| {
            let uuid = zes_uuid_t { id: core.uuid.id };
            let (mut card, mut on_tile, mut tile) = (null_mut(), 0, 0);
            // SAFETY: the driver is the loader's, and the outputs are live.
            unsafe {
                call!(zesDriverGetDeviceByUuidExp(
                    driver as _,
                    uuid,
                    &mut card,
                    &mut on_tile,
                    &mut tile
                ))
            }
            .ok()?;
            Some(Self {
                card: card as usize,
                tile: (on_tile != 0).then_some(tile),
            })
        });
        // With this variable a driver may refuse `zesInit`, and takes its core handles instead.
        let takes_core_handles = std::env::var("ZES_ENABLE_SYSMAN").is_ok_and(|value| value == "1");
        by_uuid.or(takes_core_handles.then(|| Self {
            card: device.native(),
            tile: (core.flags & ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE != 0).then_some(core.subdeviceId),
        }))
    }

    /// Whether a part of the card is this device's own, or common to all its tiles.
    fn covers(&self, on_tile: ze_bool_t, tile: u32) -> bool {
        on_tile == 0 || self.tile.is_none_or(|own| own == tile)
    }

    pub fn free_memory(&self) -> Result<Option<u64>> {
        let mut free = None;
        // SAFETY: each handle is the driver's, and each output is tagged or has the length asked for.
        unsafe {
            for module in parts(|count, items| {
                call!(zesDeviceEnumMemoryModules(self.card as _, count, items))
            })? {
                let place = written(Tagged::new(), |out| {
                    call!(zesMemoryGetProperties(module, out))
                })?;
                if self.covers(place.onSubdevice, place.subdeviceId) {
                    let state = written(Tagged::new(), |out| call!(zesMemoryGetState(module, out)));
                    *free.get_or_insert(0) += state?.free;
                }
            }
        }
        Ok(free)
    }

    /// What holds the clock of the compute units down just now.
    pub fn throttle_reasons(&self) -> Result<zes_freq_throttle_reason_flags_t> {
        let mut reasons = 0;
        // SAFETY: as in `free_memory`.
        unsafe {
            for clock in parts(|count, items| {
                call!(zesDeviceEnumFrequencyDomains(self.card as _, count, items))
            })? {
                let place = written(Tagged::new(), |out| {
                    call!(zesFrequencyGetProperties(clock, out))
                })?;
                if place.type_ == ZES_FREQ_DOMAIN_GPU
                    && self.covers(place.onSubdevice, place.subdeviceId)
                {
                    let state =
                        written(Tagged::new(), |out| call!(zesFrequencyGetState(clock, out)));
                    reasons |= state?.throttleReasons;
                }
            }
        }
        Ok(reasons)
    }

    /// The fastest fan, in percent of its top speed. -1 is "cannot be measured".
    pub fn fan_speed(&self) -> Result<Option<i32>> {
        let mut fastest = None;
        // SAFETY: as in `free_memory`.
        unsafe {
            for fan in parts(|count, items| call!(zesDeviceEnumFans(self.card as _, count, items)))?
            {
                fastest = fastest.max(offered(written(-1, |out| {
                    call!(zesFanGetState(fan, ZES_FAN_SPEED_UNITS_PERCENT, out))
                }))?);
            }
        }
        Ok(fastest)
    }

    /// The range within which the whole card's power limit can be set.
    pub fn power_limits(&self) -> Result<Option<PowerLimits>> {
        // SAFETY: as in `free_memory`.
        let properties = unsafe {
            written(null_mut(), |out| {
                call!(zesDeviceGetCardPowerDomain(self.card as _, out))
            })
            .and_then(|card| written(Tagged::new(), |out| call!(zesPowerGetProperties(card, out))))
        };
        Ok(offered(properties)?.map(|power| PowerLimits {
            min: power.minLimit,
            max: power.maxLimit,
        }))
    }
}

fn parts<T>(call: impl Fn(*mut u32, *mut *mut T) -> Result<()>) -> Result<Vec<*mut T>> {
    Ok(offered(list(null_mut(), call))?.unwrap_or_default())
}

/// Reads a result for which "unsupported" is an answer.
fn offered<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.code == ZE_RESULT_ERROR_UNSUPPORTED_FEATURE => Ok(None),
        result => result.map(Some),
    }
}
