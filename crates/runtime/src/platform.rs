//! The drivers and their devices. They are found once and live as long as the process.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{LazyLock, OnceLock};

use crate::clock::Clock;
use crate::{background, context, os, summary, trace, ze};

pub struct Platform {
    pub driver: ze::Driver,
    /// Each root device, followed by its sub-devices.
    devices: OnceLock<Vec<&'static Device>>,
}

pub struct Device {
    pub platform: &'static Platform,
    pub parent: Option<&'static Device>,
    pub(crate) driver: ze::Device,
    pub(crate) clock: Clock,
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
        platform.devices.get_or_init(|| {
            let mut found = Vec::new();
            platform.add(platform.driver.devices(), None, &mut found);
            found
        });
        platform
    }

    fn add(
        &'static self,
        devices: ze::Result<Vec<ze::Device>>,
        parent: Option<&'static Device>,
        found: &mut Vec<&Device>,
    ) {
        for driver in devices
            .inspect_err(|error| log::warn!("cannot list devices: {error}"))
            .unwrap_or_default()
        {
            log::info!(
                "device {:?}, driver {}, {:?}",
                driver.properties.name,
                self.driver.version,
                self.driver.capabilities
            );
            let device: &'static Device = Box::leak(Box::new(Device {
                platform: self,
                parent,
                clock: Clock::new(&driver.properties),
                driver,
            }));
            found.push(device);
            self.add(device.driver.sub_devices(&self.driver), Some(device), found);
        }
    }

    /// Root devices and sub-devices alike.
    pub fn devices(&self) -> &[&'static Device] {
        self.devices.get().map_or(&[], Vec::as_slice)
    }

    pub fn device_of_native(&self, native: usize) -> Option<&'static Device> {
        self.devices()
            .iter()
            .copied()
            .find(|device| device.native() == native)
    }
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
