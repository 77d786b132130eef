//! The GPUs that the mock can pose as.

pub struct Gpu {
    pub name: &'static str,
    pub pci_id: u16,
    pub pci_revision: u16,
    /// Major, minor and revision. Zero before Xe2, where the PCI identity alone decides.
    pub ip_version: [u16; 3],
    /// Zero on an integrated GPU.
    pub vram_gib: u64,
    pub slices: u32,
    pub subslices: u32,
    pub eus_per_subslice: u32,
    pub copy_engines: u16,
    pub has_render_engine: bool,
    pub address_bits: u64,
    pub local_memory_kib: u32,
}

impl Gpu {
    pub fn is_discrete(&self) -> bool {
        self.vram_gib > 0
    }

    /// Xe2 widened timestamps to 64 bits.
    pub fn has_wide_timestamps(&self) -> bool {
        self.ip_version[0] >= 20
    }
}

pub static GPUS: [Gpu; 4] = [
    Gpu {
        name: "bmg",
        pci_id: 0xe20b,
        pci_revision: 0,
        ip_version: [20, 1, 0],
        vram_gib: 12,
        slices: 5,
        subslices: 20,
        eus_per_subslice: 8,
        copy_engines: 1,
        has_render_engine: true,
        address_bits: 48,
        local_memory_kib: 128,
    },
    Gpu {
        name: "dg2",
        pci_id: 0x56a0,
        pci_revision: 8,
        ip_version: [0; 3],
        vram_gib: 16,
        slices: 8,
        subslices: 32,
        eus_per_subslice: 16,
        copy_engines: 1,
        has_render_engine: true,
        address_bits: 48,
        local_memory_kib: 64,
    },
    Gpu {
        name: "pvc",
        pci_id: 0x0bda,
        pci_revision: 0x2f,
        ip_version: [0; 3],
        vram_gib: 48,
        slices: 4,
        subslices: 56,
        eus_per_subslice: 8,
        copy_engines: 9,
        has_render_engine: false,
        address_bits: 57,
        local_memory_kib: 128,
    },
    Gpu {
        name: "lnl",
        pci_id: 0x64a0,
        pci_revision: 4,
        ip_version: [20, 4, 4],
        vram_gib: 0,
        slices: 2,
        subslices: 8,
        eus_per_subslice: 8,
        copy_engines: 1,
        has_render_engine: true,
        address_bits: 48,
        local_memory_kib: 128,
    },
];
