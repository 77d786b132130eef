//! A program's kernel, on each device that the program is built for.

use std::ffi::CStr;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::kernel::{DeviceKernel, narrow};
use crate::context::Shared;
use crate::queue::{Reason, Timeline};
use crate::{Device, Error, Program, Result, ze};

pub struct Kernel {
    context: Arc<Shared>,
    /// Not empty.
    builds: Vec<Arc<DeviceKernel>>,
    /// A native kernel does not say which device it is for, so its one build serves them all.
    imported: bool,
}

impl Kernel {
    pub fn new(program: &Program, name: &CStr) -> Result<Self> {
        let builds = program
            .modules_with(name)?
            .into_iter()
            .map(|(device, module)| {
                DeviceKernel::new(device, ze::Kernel::new(&module, name)?, false)
            });
        Ok(Self {
            context: program.context.clone(),
            builds: builds.collect::<Result<_>>()?,
            imported: false,
        })
    }

    pub fn import(program: &Program, native: ze::Native) -> Result<Self> {
        let (device, module) = &program.first_module()?;
        Ok(Self {
            context: program.context.clone(),
            builds: vec![DeviceKernel::new(
                device,
                ze::Kernel::import(module, native),
                true,
            )?],
            imported: true,
        })
    }

    /// A sub-device runs what was built for its parent.
    #[inline]
    fn on(&self, device: &'static Device) -> Result<&Arc<DeviceKernel>> {
        device
            .lineage()
            .find_map(|device| self.builds.iter().find(|build| build.device == device))
            .or_else(|| self.imported.then(|| &self.builds[0]))
            .ok_or(Error::NotBuilt)
    }

    #[inline]
    pub(crate) fn for_queue(&self, queue: &Timeline) -> Result<&Arc<DeviceKernel>> {
        if !Arc::ptr_eq(&self.context, &queue.context)
            && self.context.driver.native() != queue.context.driver.native()
        {
            return Err(Error::ForeignContext);
        }
        self.on(queue.device)
    }

    /// `None` stands for any device.
    pub fn properties(&self, device: Option<&'static Device>) -> Result<&ze::KernelProperties> {
        Ok(&device
            .map_or(Ok(&self.builds[0]), |device| self.on(device))?
            .properties)
    }

    pub fn name(&self) -> Result<String> {
        Ok(self.builds[0].driver.lock().name()?)
    }

    pub fn attributes(&self) -> Result<String> {
        Ok(self.builds[0].driver.lock().attributes()?)
    }

    pub fn allow_indirect_access(&self) -> Result<()> {
        for build in self
            .builds
            .iter()
            .filter(|build| !build.indirect_access.load(Relaxed))
        {
            self.flush_launches(build, Reason::SharedMemory);
            build.driver.lock().allow_indirect_access()?;
            build.indirect_access.store(true, Relaxed);
            build.renew_identity();
        }
        Ok(())
    }

    pub fn set_cache_config(&self, flags: ze::sys::ze_cache_config_flags_t) -> Result<()> {
        self.builds
            .iter()
            .try_for_each(|build| build.set_cache_config(flags))
    }

    pub fn suggest_group_size(
        &self,
        device: &'static Device,
        global: [usize; 3],
    ) -> Result<[usize; 3]> {
        Ok(self
            .on(device)?
            .suggest_group_size(global)?
            .map(|size| size as usize))
    }

    pub fn max_cooperative_groups(
        &self,
        device: &'static Device,
        local: [usize; 3],
    ) -> Result<u32> {
        let mut driver = self.on(device)?.driver.lock();
        driver.set_group_size(narrow(local).ok_or(Error::GroupSize)?)?;
        Ok(driver.max_cooperative_groups()?)
    }

    pub fn native(&self) -> usize {
        let build = &self.builds[0];
        build.native_shared.store(true, Relaxed);
        self.flush_launches(build, Reason::NativeHandle);
        build.driver.lock().native()
    }

    /// Only a queue shares a build, so most kernels need no flush.
    fn flush_launches(&self, build: &Arc<DeviceKernel>, reason: Reason) {
        if Arc::strong_count(build) > 1 {
            self.context.flush_queues(reason);
        }
    }
}
