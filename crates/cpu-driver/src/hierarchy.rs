//! How cards with parts are listed, which Level Zero's `ZE_FLAT_DEVICE_HIERARCHY` chooses.

use std::env;

use crate::device::Device;
use crate::handle::Ref;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hierarchy {
    /// The cards, whose parts are sub-devices.
    Composite,
    /// The parts alone.
    Flat,
    /// The parts, each of which names its card.
    Combined,
}

impl Hierarchy {
    pub fn chosen() -> Self {
        let name = env::var("ZE_FLAT_DEVICE_HIERARCHY").unwrap_or_default();
        match name.trim().to_uppercase().as_str() {
            "FLAT" => Self::Flat,
            "COMBINED" => Self::Combined,
            _ => Self::Composite,
        }
    }

    pub fn listed(self, cards: &[Ref<Device>]) -> Vec<Ref<Device>> {
        match self {
            Self::Composite => cards.to_vec(),
            Self::Flat | Self::Combined => cards.iter().flat_map(tiles).cloned().collect(),
        }
    }
}

/// A card's parts, or the card itself if it has none.
pub fn tiles(card: &Ref<Device>) -> &[Ref<Device>] {
    match card.sub_devices.as_slice() {
        [] => std::slice::from_ref(card),
        parts => parts,
    }
}
