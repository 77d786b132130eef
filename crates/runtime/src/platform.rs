//! The drivers and their devices. They are found once and live as long as the process.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

use crate::clock::Clock;
use crate::health::Health;
use crate::{background, context, os, summary, trace, ze};

pub struct Platform {
    pub driver: ze::Driver,
    /// Each device comes after its parent or its composite device.
    devices: OnceLock<Vec<&'static Device>>,
}

pub struct Device {
    pub platform: &'static Platform,
    pub parent: Option<&'static Device>,
    /// The card of a tile that is listed as a root device, as `ZE_FLAT_DEVICE_HIERARCHY=COMBINED` asks.
    pub composite: Option<&'static Device>,
    pub(crate) driver: ze::Device,
    sensors: OnceLock<Option<ze::Sensors>>,
    pub(crate) clock: Clock,
    pub(crate) health: Health,
}

/// The process that opened the driver. A forked child has no background thread to stop.
static OWNER: AtomicU32 = AtomicU32::new(0);

pub fn platforms() -> &'static [&'static Platform] {
    static PLATFORMS: LazyLock<Vec<&'static Platform>> = LazyLock::new(|| {
        trace::start();
        let drivers = ze::Driver::discover()
            .inspect_err(|reason| log::warn!("{reason}"))
            .unwrap_or_default();
        // Registered after the driver's own handlers, so it runs before them.
        OWNER.store(std::process::id(), Relaxed);
        os::at_exit(prepare_for_exit);
        drivers
            .into_iter()
            .map(Platform::new)
            .filter(|platform| !platform.devices().is_empty())
            .collect()
    });
    &PLATFORMS
}

/// Frees nothing: the SYCL runtime releases its objects after this.
extern "C" fn prepare_for_exit() {
    if OWNER.load(Relaxed) == std::process::id() {
        // A panic must not unwind into `exit`, and has already been printed.
        let _ = std::panic::catch_unwind(|| {
            background::stop();
            context::flush_every_queue(crate::queue::Reason::Exit);
            trace::stop_buffering();
            summary::print();
        });
    }
    ze::note_process_exit();
}

impl Platform {
    fn new(driver: ze::Driver) -> &'static Self {
        let platform: &'static Self = Box::leak(Box::new(Self {
            driver,
            devices: OnceLock::new(),
        }));
        platform.devices.get_or_init(|| platform.find_devices());
        platform
    }

    fn find_devices(&'static self) -> Vec<&'static Device> {
        let mut found = Vec::new();
        for root in listed(self.driver.devices()) {
            let composite = root.card(&self.driver).map(|card| {
                let known = found
                    .iter()
                    .copied()
                    .find(|device: &&Device| device.native() == card.native());
                known.unwrap_or_else(|| self.add(card, None, None, &mut found))
            });
            let root = self.add(root, None, composite, &mut found);
            for tile in listed(root.driver.sub_devices(&self.driver)) {
                let tile = self.add(tile, Some(root), None, &mut found);
                for slice in listed(tile.driver.compute_slices(&self.driver)) {
                    self.add(slice, Some(tile), None, &mut found);
                }
            }
        }
        found
    }

    fn add(
        &'static self,
        driver: ze::Device,
        parent: Option<&'static Device>,
        composite: Option<&'static Device>,
        found: &mut Vec<&'static Device>,
    ) -> &'static Device {
        log::info!(
            "device {:?}, driver {}, {:?}",
            driver.properties.name,
            self.driver.version,
            self.driver.capabilities
        );
        let device = Box::leak(Box::new(Device {
            platform: self,
            parent,
            composite,
            sensors: OnceLock::new(),
            clock: Clock::new(&driver.properties),
            health: Health::new(),
            driver,
        }));
        found.push(device);
        device
    }

    /// The devices that the driver itself lists.
    pub fn root_devices(&self) -> impl Iterator<Item = &'static Device> {
        let all = self.devices().iter().copied();
        all.filter(|device| device.parent.is_none() && device.components().next().is_none())
    }

    /// Root devices, sub-devices and composite devices alike.
    pub fn devices(&self) -> &[&'static Device] {
        self.devices.get().map_or(&[], Vec::as_slice)
    }

    /// A compute slice has its tile's handle, which gives the tile.
    pub fn device_of_native(&self, native: usize) -> Option<&'static Device> {
        self.devices()
            .iter()
            .copied()
            .find(|device| device.native() == native)
    }
}

fn listed(devices: ze::Result<Vec<ze::Device>>) -> Vec<ze::Device> {
    devices
        .inspect_err(|error| log::warn!("cannot list devices: {error}"))
        .unwrap_or_default()
}

impl Device {
    pub fn properties(&self) -> &ze::Properties {
        &self.driver.properties
    }

    pub fn native(&self) -> usize {
        self.driver.native()
    }

    pub fn sub_devices(&self) -> impl Iterator<Item = &'static Device> {
        self.platform
            .devices()
            .iter()
            .copied()
            .filter(move |device| device.parent == Some(self))
    }

    /// The tiles of a composite device.
    pub fn components(&self) -> impl Iterator<Item = &'static Device> {
        let all = self.platform.devices().iter().copied();
        all.filter(move |device| device.composite == Some(self))
    }

    pub fn is_compute_slice(&self) -> bool {
        self.driver.engine.is_some()
    }

    /// Execution units. The compute slices of a tile share them out evenly.
    pub fn compute_units(&self) -> u32 {
        let core = &self.properties().core;
        let tile = self.parent.filter(|_| self.is_compute_slice());
        core.numSlices * core.numSubslicesPerSlice * core.numEUsPerSubslice
            / tile.map_or(1, |tile| tile.properties().compute_group.numQueues)
    }

    /// `None` where the driver has no system management interface.
    pub fn read_sensors<T>(
        &self,
        reading: impl FnOnce(&ze::Sensors) -> ze::Result<Option<T>>,
    ) -> crate::Result<Option<T>> {
        let sensors = self.sensors.get_or_init(|| self.driver.sensors());
        Ok(sensors.as_ref().map_or(Ok(None), reading)?)
    }

    /// What all processes together have left, where the driver tells.
    pub(crate) fn reported_free_memory(&self) -> crate::Result<Option<u64>> {
        match self.driver.free_memory()? {
            None => self.read_sensors(ze::Sensors::free_memory),
            told => Ok(told),
        }
    }

    /// This device, then its parent, and so on.
    pub fn lineage(&'static self) -> impl Iterator<Item = &'static Device> {
        std::iter::successors(Some(self), |device| device.parent)
    }

    /// (device, host) nanoseconds at one moment. The device's never wrap.
    pub fn timestamps(&self) -> crate::Result<(u64, u64)> {
        self.clock.now(&self.driver)
    }

    pub(crate) fn capabilities(&self) -> ze::Capabilities {
        self.platform.driver.capabilities
    }
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
