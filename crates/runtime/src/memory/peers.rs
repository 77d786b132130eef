//! One device's access to another's memory.
//!
//! The driver maps what a command names, so a copy or a pointer argument needs nothing from us. A
//! kernel with indirect access could reach anything, but SYCL marks every kernel so, and a peer that
//! is given everything pays for a second copy. So all memory goes to a peer only on request.

use parking_lot::RwLock;

use super::Placement;
use crate::context::{Shared, every_context};
use crate::ze::{self, MemoryKind};
use crate::{Device, Error, Result};

/// (accessor, owner). It is held while a slab is being added, so that none is missed.
pub(super) static ENABLED: RwLock<Vec<(&'static Device, &'static Device)>> =
    RwLock::new(Vec::new());

impl Device {
    pub fn abilities_on(&'static self, owner: &'static Device) -> ze::PeerAbilities {
        if self.platform.driver.native() == owner.platform.driver.native() {
            self.driver.abilities_on(&owner.driver)
        } else {
            ze::PeerAbilities::default()
        }
    }

    /// Whether a command on this device may name memory of `owner`.
    pub(crate) fn reaches(&'static self, owner: &'static Device) -> bool {
        self.lineage().last() == owner.lineage().last() || self.abilities_on(owner).access
    }

    /// Makes all device memory of `owner`, present and future, resident on this device.
    pub fn enable_access_to(&'static self, owner: &'static Device) -> Result<()> {
        if !self.reaches(owner) {
            return Err(Error::NoPeerAccess);
        }
        let mut enabled = ENABLED.write();
        if self == owner || enabled.contains(&(self, owner)) {
            return Ok(());
        }
        if let Err(error) = self.for_slabs_of(owner, ze::Allocation::make_resident) {
            let _ = self.for_slabs_of(owner, ze::Allocation::evict);
            return Err(error);
        }
        enabled.push((self, owner));
        Ok(())
    }

    /// Waits for the work that may still need the access.
    pub fn disable_access_to(&'static self, owner: &'static Device) -> Result<()> {
        if !ENABLED.read().contains(&(self, owner)) {
            return Ok(());
        }
        (self.contexts_with(owner)).try_for_each(|context| context.quiesce())?;
        let mut enabled = ENABLED.write();
        enabled.retain(|&pair| pair != (self, owner));
        self.for_slabs_of(owner, ze::Allocation::evict)
    }

    fn contexts_with(
        &'static self,
        other: &'static Device,
    ) -> impl Iterator<Item = std::sync::Arc<Shared>> {
        every_context().into_iter().filter(move |context| {
            context
                .check_device(self)
                .and(context.check_device(other))
                .is_ok()
        })
    }

    fn for_slabs_of(
        &'static self,
        owner: &'static Device,
        change: fn(&ze::Allocation, &ze::Device) -> ze::Result<()>,
    ) -> Result<()> {
        for context in self.contexts_with(owner) {
            let allocator = &context.heap.state.lock().allocator;
            for (_, slab) in &allocator.slabs {
                if allocator.arenas[slab.arena].purpose.placement == Placement::on(owner) {
                    change(&slab.memory, &self.driver)?;
                }
            }
        }
        Ok(())
    }
}

impl Shared {
    /// Makes a new slab resident on its device, and on the peers that have asked.
    pub(super) fn make_resident(
        &self,
        memory: &ze::Allocation,
        placement: Placement,
        enabled: &[(&'static Device, &'static Device)],
    ) -> Result<()> {
        let (MemoryKind::Device, Some(owner)) = (placement.kind, placement.device) else {
            return Ok(());
        };
        // A driver that backs memory lazily reports a shortage only here.
        memory.make_resident(&owner.driver)?;
        for &(peer, _) in enabled.iter().filter(|pair| pair.1 == owner) {
            if self.check_device(peer).is_ok() {
                memory.make_resident(&peer.driver)?;
            }
        }
        Ok(())
    }
}
