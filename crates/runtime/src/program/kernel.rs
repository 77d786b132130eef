//! Kernels. A launch carries its whole state, which is set on the driver's kernel as it is encoded.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use super::arguments;
use crate::queue::{Digest, Verdict, mix};
use crate::ze::{self, Address};
use crate::{Device, Error, Result, memory};

const ACCEPTED_FORMS: usize = 32;

/// The work items of a launch. Unused dimensions have size 1 and offset 0.
#[derive(Clone, Copy, Debug)]
pub struct Range3 {
    pub global: [usize; 3],
    /// `None` leaves the choice to the driver.
    pub local: Option<[usize; 3]>,
    pub offset: [usize; 3],
    pub cooperative: bool,
}

/// A checked [`Range3`], as the driver takes it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shape {
    groups: [u32; 3],
    group_size: [u32; 3],
    offset: [u32; 3],
    cooperative: bool,
}

pub(crate) struct DeviceKernel {
    pub(super) device: &'static Device,
    pub properties: ze::KernelProperties,
    identity: AtomicU64,
    cache_config: AtomicU32,
    /// Locked from the first argument to the append.
    pub(super) driver: Mutex<ze::Kernel>,
    pub(super) indirect_access: AtomicBool,
    /// Whether the application has the native handle, and may change the kernel behind our back.
    pub(super) native_shared: AtomicBool,
    /// Hashes of the argument and group sizes that the driver has accepted. A launch of any
    /// other form is not held back, so that the driver's verdict reaches the enqueue call.
    accepted: [AtomicU64; ACCEPTED_FORMS],
}

pub(super) fn narrow([x, y, z]: [usize; 3]) -> Option<[u32; 3]> {
    Some([x.try_into().ok()?, y.try_into().ok()?, z.try_into().ok()?])
}

impl DeviceKernel {
    pub(super) fn new(
        device: &'static Device,
        driver: ze::Kernel,
        imported: bool,
    ) -> Result<Arc<Self>> {
        Ok(Arc::new(Self {
            device,
            properties: driver.properties()?,
            identity: AtomicU64::new(new_identity()),
            cache_config: AtomicU32::new(0),
            driver: Mutex::new(driver),
            indirect_access: AtomicBool::new(false),
            native_shared: AtomicBool::new(imported),
            accepted: Default::default(),
        }))
    }

    /// `None` for a range with no work items.
    #[inline]
    pub fn shape(&self, range: &Range3) -> Result<Option<Shape>> {
        if range.global.contains(&0) {
            return Ok(None);
        }
        let group_size = match range.local {
            Some(local) => narrow(local)
                .filter(|size| !size.contains(&0))
                .ok_or(Error::GroupSize)?,
            None => self.suggest_group_size(range.global)?,
        };
        let limits = &self.device.properties().compute;
        let mut groups = [
            limits.maxGroupCountX,
            limits.maxGroupCountY,
            limits.maxGroupCountZ,
        ];
        for ((count, global), size) in groups.iter_mut().zip(range.global).zip(group_size) {
            let (whole, rest) = if size == 1 {
                (global, 0)
            } else {
                (global / size as usize, global % size as usize)
            };
            *count = u32::try_from(whole)
                .ok()
                .filter(|whole| rest == 0 && whole <= count)
                .ok_or(Error::GroupSize)?;
        }
        let offset =
            narrow(range.offset).ok_or(Error::Unsupported("a global offset beyond 32 bits"))?;
        if offset != [0; 3] && !self.device.capabilities().global_offset {
            return Err(Error::Unsupported("a global offset on this driver"));
        }
        Ok(Some(Shape {
            groups,
            group_size,
            offset,
            cooperative: range.cooperative,
        }))
    }

    pub(super) fn suggest_group_size(&self, global: [usize; 3]) -> Result<[u32; 3]> {
        if self.properties.required_group_size[0] != 0 {
            return Ok(self.properties.required_group_size.map(|size| size.max(1)));
        }
        if let Some(global) = narrow(global) {
            return Ok(self.driver.lock().suggest_group_size(global)?);
        }
        // The driver's function stops at 32 bits.
        let limits = &self.device.properties().compute;
        let mut budget = self
            .properties
            .max_group_size
            .unwrap_or(limits.maxTotalGroupSize);
        let mut size = [
            limits.maxGroupSizeX,
            limits.maxGroupSizeY,
            limits.maxGroupSizeZ,
        ];
        for (size, global) in size.iter_mut().zip(global) {
            *size = (1..=budget.min(*size))
                .rev()
                .find(|&size| global.is_multiple_of(size as usize))
                .unwrap_or(1);
            budget /= *size;
        }
        Ok(size)
    }

    /// Changes whenever a list that was encoded earlier would no longer do.
    #[inline]
    pub fn identity(&self) -> u64 {
        self.identity.load(Relaxed)
    }

    /// The SYCL runtime repeats this before each launch.
    pub(super) fn set_cache_config(&self, flags: ze::sys::ze_cache_config_flags_t) -> Result<()> {
        if self.cache_config.load(Relaxed) != flags {
            self.driver.lock().set_cache_config(flags)?;
            self.cache_config.store(flags, Relaxed);
            self.renew_identity();
        }
        Ok(())
    }

    pub(super) fn renew_identity(&self) {
        self.identity.store(new_identity(), Relaxed);
    }

    /// Call it with the lane locked, which orders it with the flush that follows each change.
    #[inline]
    pub fn is_urgent(&self, shape: &Shape) -> bool {
        (self.indirect_access.load(Relaxed) && memory::may_migrate())
            || shape.cooperative
            || self.native_shared.load(Relaxed)
    }

    /// Whether a launch that is not urgent may reach the driver later. `stable` says so of an address.
    #[inline]
    pub fn verdict(
        &self,
        shape: &Shape,
        words: &[u64],
        mut stable: impl FnMut(Address) -> bool,
    ) -> Verdict {
        let pack = |[x, y, z]: [u32; 3]| u64::from(x) ^ u64::from(y) << 24 ^ u64::from(z) << 44;
        let (mut form, mut pointers, mut values, mut count) =
            (mix(1, pack(shape.group_size)), 0, 0, 0);
        for argument in arguments::unpack(words) {
            (form, count) = (mix(form, argument.header), count + 1);
            match argument.pointer() {
                Some(address) if !stable(address) => return Verdict::Direct,
                Some(address) => pointers = mix(pointers, address as u64),
                None => {
                    values = argument
                        .words
                        .iter()
                        .fold(values, |hash, &word| mix(hash, word))
                }
            }
        }
        if count < self.properties.argument_count {
            // The launch relies on what an earlier one left in the kernel.
            return Verdict::Direct;
        }
        if self
            .slots(form)
            .iter()
            .all(|slot| slot.load(Relaxed) != form)
        {
            return Verdict::Untried(form);
        }
        let structure = mix(
            mix(form, self.identity()),
            pack(shape.groups) ^ pack(shape.offset).rotate_left(32),
        );
        Verdict::Hold(Digest::new(structure, pointers, values))
    }

    pub fn note_accepted(&self, form: u64) {
        let slots = self.slots(form);
        slots[1].store(slots[0].swap(form, Relaxed), Relaxed);
    }

    fn slots(&self, form: u64) -> &[AtomicU64] {
        &self.accepted[(form >> 32) as usize % (ACCEPTED_FORMS / 2) * 2..][..2]
    }

    #[inline]
    pub fn encode(
        &self,
        list: &mut ze::List,
        shape: &Shape,
        words: &[u64],
        edges: ze::Edges,
    ) -> Result<()> {
        let mut driver = self.driver.lock();
        arguments::apply(words, &mut driver)?;
        driver
            .set_group_size(shape.group_size)
            .map_err(|error| match error.code {
                ze::sys::ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION
                | ze::sys::ZE_RESULT_ERROR_INVALID_ARGUMENT => Error::GroupSize,
                _ => error.into(),
            })?;
        driver.set_global_offset(shape.offset)?;
        Ok(list.launch(&mut driver, shape.groups, shape.cooperative, edges)?)
    }
}

fn new_identity() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}
