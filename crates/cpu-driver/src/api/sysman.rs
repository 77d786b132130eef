//! System management: free memory, clocks, and the made-up readings of the `sensors` profile.
//!
//! A card's handle here is the one that the core interface gives.

use std::sync::OnceLock;

use level_zero_sys::*;

use super::convert::{Out, enumerate};
use super::driver::zeDriverGet;
use crate::device::Device;
use crate::driver::Driver;
use crate::error::{Result, error};
use crate::handle::{Object, Ref, object};
use crate::hierarchy::tiles;
use crate::options::Profile;

/// In percent.
const FAN_SPEEDS: [i32; 2] = [45, 30];
/// In milliwatts.
const POWER_LIMITS: [i32; 2] = [75_000, 190_000];
/// For a card with no parts or its first part, and for its second part.
const THROTTLE_REASONS: [zes_freq_throttle_reason_flags_t; 2] = [
    ZES_FREQ_THROTTLE_REASON_FLAG_AVE_PWR_CAP,
    ZES_FREQ_THROTTLE_REASON_FLAG_THERMAL_LIMIT | ZES_FREQ_THROTTLE_REASON_FLAG_VOLTAGE,
];

pub struct MemoryModule(Ref<Device>);
pub struct Clock(Ref<Device>);
pub struct Fan(i32);
pub struct PowerDomain;
object!(MemoryModule, _zes_mem_handle_t, SENSORS);
object!(Clock, _zes_freq_handle_t, SENSORS);
object!(Fan, _zes_fan_handle_t, SENSORS);
object!(PowerDomain, _zes_pwr_handle_t, SENSORS);

struct Sensors {
    memory: [Ref<MemoryModule>; 1],
    clocks: Vec<Ref<Clock>>,
    fans: Vec<Ref<Fan>>,
    power: Option<Ref<PowerDomain>>,
}

impl Sensors {
    fn of(device: &Device) -> Result<&'static Self> {
        static CARDS: OnceLock<Vec<Sensors>> = OnceLock::new();
        let cards = &Driver::get()?.devices;
        Ok(&CARDS.get_or_init(|| cards.iter().map(Self::new).collect())[device.root])
    }

    fn new(card: &Ref<Device>) -> Self {
        let made_up = Profile::Sensors.is_on();
        let fans = FAN_SPEEDS.into_iter().filter(|_| made_up);
        Self {
            memory: [Ref::create(MemoryModule(card.clone()))],
            clocks: tiles(card)
                .iter()
                .cloned()
                .map(Clock)
                .map(Ref::create)
                .collect(),
            fans: fans.map(Fan).map(Ref::create).collect(),
            power: made_up.then(|| Ref::create(PowerDomain)),
        }
    }
}

fn is_part(device: &Device) -> ze_bool_t {
    (device.properties.flags & ZE_DEVICE_PROPERTY_FLAG_SUBDEVICE != 0).into()
}

/// # Safety
/// `first` is null or has room for `count` handles.
unsafe fn handles<T: Object>(count: &mut u32, first: *mut *mut T::Raw, all: &[Ref<T>]) -> Result {
    // SAFETY: the caller's promise.
    unsafe { enumerate(count, first, all, |out, object| out.write(object.handle())) }
}

pub fn zesInit(_: zes_init_flags_t) -> Result {
    Driver::get()?;
    crate::features::require(crate::features::SYSMAN)
}

pub unsafe fn zesDriverGet(count: &mut u32, drivers: *mut zes_driver_handle_t) -> Result {
    zesInit(0)?;
    // SAFETY: the API's contract.
    unsafe { zeDriverGet(count, drivers) }
}

pub unsafe fn zesDeviceGet(
    driver: Ref<Driver>,
    count: &mut u32,
    cards: *mut zes_device_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { handles(count, cards, &driver.devices) }
}

pub fn zesDriverGetDeviceByUuidExp(
    driver: Ref<Driver>,
    uuid: zes_uuid_t,
    card: Out<zes_device_handle_t>,
    on_part: Out<ze_bool_t>,
    part: Out<u32>,
) -> Result {
    let parts = driver.devices.iter().flat_map(|card| &card.sub_devices);
    let device = (driver.devices.iter().chain(parts))
        .find(|device| device.properties.uuid.id == uuid.id)
        .ok_or_else(|| error!(ZE_RESULT_ERROR_INVALID_ARGUMENT, "no device has this UUID"))?;
    card.write(driver.devices[device.root].handle())?;
    on_part.write(is_part(device))?;
    part.write(device.properties.subdeviceId)
}

pub unsafe fn zesDeviceEnumMemoryModules(
    card: Ref<Device>,
    count: &mut u32,
    modules: *mut zes_mem_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { handles(count, modules, &Sensors::of(&card)?.memory) }
}

pub fn zesMemoryGetProperties(module: Ref<MemoryModule>, out: Out<zes_mem_properties_t>) -> Result {
    out.fill(zes_mem_properties_t {
        type_: ZES_MEM_TYPE_DDR,
        location: ZES_MEM_LOC_SYSTEM,
        physicalSize: module.size(),
        busWidth: -1,
        numChannels: -1,
        ..Default::default()
    })
}

pub fn zesMemoryGetState(module: Ref<MemoryModule>, out: Out<zes_mem_state_t>) -> Result {
    let MemoryModule(card) = &*module;
    out.fill(zes_mem_state_t {
        health: ZES_MEM_HEALTH_UNKNOWN,
        free: card.budget.free(),
        size: module.size(),
        ..Default::default()
    })
}

impl MemoryModule {
    fn size(&self) -> u64 {
        self.0.memories.iter().map(|memory| memory.totalSize).sum()
    }
}

pub unsafe fn zesDeviceEnumFrequencyDomains(
    card: Ref<Device>,
    count: &mut u32,
    clocks: *mut zes_freq_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { handles(count, clocks, &Sensors::of(&card)?.clocks) }
}

pub fn zesFrequencyGetProperties(clock: Ref<Clock>, out: Out<zes_freq_properties_t>) -> Result {
    let Clock(device) = &*clock;
    let megahertz = device.properties.coreClockRate.into();
    out.fill(zes_freq_properties_t {
        type_: ZES_FREQ_DOMAIN_GPU,
        onSubdevice: is_part(device),
        subdeviceId: device.properties.subdeviceId,
        min: megahertz,
        max: megahertz,
        ..Default::default()
    })
}

pub fn zesFrequencyGetState(clock: Ref<Clock>, out: Out<zes_freq_state_t>) -> Result {
    const UNKNOWN: f64 = -1.0;
    let Clock(device) = &*clock;
    let reasons = THROTTLE_REASONS[device.properties.subdeviceId as usize];
    out.fill(zes_freq_state_t {
        currentVoltage: UNKNOWN,
        request: UNKNOWN,
        tdp: UNKNOWN,
        efficient: UNKNOWN,
        actual: UNKNOWN,
        throttleReasons: if Profile::Sensors.is_on() { reasons } else { 0 },
        ..Default::default()
    })
}

pub unsafe fn zesDeviceEnumFans(
    card: Ref<Device>,
    count: &mut u32,
    fans: *mut zes_fan_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { handles(count, fans, &Sensors::of(&card)?.fans) }
}

pub fn zesFanGetState(fan: Ref<Fan>, units: zes_fan_speed_units_t, speed: Out<i32>) -> Result {
    let Fan(percent) = *fan;
    match units {
        ZES_FAN_SPEED_UNITS_PERCENT => speed.write(percent),
        _ => Err(error!(
            ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
            "fans are read in percent"
        )),
    }
}

pub fn zesDeviceGetCardPowerDomain(card: Ref<Device>, out: Out<zes_pwr_handle_t>) -> Result {
    match &Sensors::of(&card)?.power {
        Some(domain) => out.write(domain.handle()),
        None => Err(error!(
            ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
            "there is no power sensor"
        )),
    }
}

pub fn zesPowerGetProperties(_: Ref<PowerDomain>, out: Out<zes_power_properties_t>) -> Result {
    let [minLimit, maxLimit] = POWER_LIMITS;
    out.fill(zes_power_properties_t {
        defaultLimit: maxLimit,
        minLimit,
        maxLimit,
        ..Default::default()
    })
}
