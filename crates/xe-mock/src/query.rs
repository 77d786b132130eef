//! Answers to the device query ioctl, in the kernel's byte layout.

use crate::clock;
use crate::gpu::Gpu;

const ENGINES: u32 = 0;
const MEMORY_REGIONS: u32 = 1;
const CONFIG: u32 = 2;
const GT_LIST: u32 = 3;
const HARDWARE_CONFIG: u32 = 4;
const TOPOLOGY: u32 = 5;
const ENGINE_CYCLES: u32 = 6;

const SYSTEM_REGION: u16 = 0;
const VRAM_REGION: u16 = 1;
const SYSTEM_PAGE: u32 = 4 << 10;
pub const VRAM_PAGE: u32 = 64 << 10;

/// `None` for a query that the mock does not know.
pub fn answer(gpu: &Gpu, query: u32) -> Option<Vec<u8>> {
    let write = match query {
        ENGINES => engines,
        MEMORY_REGIONS => memory_regions,
        CONFIG => config,
        GT_LIST => gt_list,
        HARDWARE_CONFIG => hardware_config,
        TOPOLOGY => topology,
        ENGINE_CYCLES => engine_cycles,
        _ => return None,
    };
    let mut out = Answer::default();
    write(gpu, &mut out);
    Some(out.0)
}

#[derive(Default)]
struct Answer(Vec<u8>);

impl Answer {
    fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend(bytes);
        self
    }

    fn u16(&mut self, value: u16) -> &mut Self {
        self.bytes(&value.to_ne_bytes())
    }

    fn u32(&mut self, value: u32) -> &mut Self {
        self.bytes(&value.to_ne_bytes())
    }

    fn u64(&mut self, value: u64) -> &mut Self {
        self.bytes(&value.to_ne_bytes())
    }

    fn zeros(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, 0);
        self
    }
}

fn engines(gpu: &Gpu, out: &mut Answer) {
    const RENDER: u16 = 0;
    const COPY: u16 = 1;
    const COMPUTE: u16 = 4;
    let classes = [
        (RENDER, gpu.has_render_engine.into()),
        (COPY, gpu.copy_engines),
        (COMPUTE, 1),
    ];
    out.u64(classes.iter().map(|&(_, count)| u64::from(count)).sum());
    for (class, count) in classes {
        for instance in 0..count {
            out.u16(class).u16(instance).zeros(28);
        }
    }
}

fn memory_regions(gpu: &Gpu, out: &mut Answer) {
    let vram = gpu.vram_gib << 30;
    let regions = [
        (SYSTEM_REGION, SYSTEM_PAGE, 16 << 30, 0),
        (VRAM_REGION, VRAM_PAGE, vram, vram),
    ];
    let regions = &regions[..1 + usize::from(gpu.is_discrete())];
    out.u64(regions.len() as u64);
    for &(region, page, size, visible_to_host) in regions {
        let (class, used) = (region, 0);
        out.u16(class).u16(region).u32(page).u64(size).u64(used);
        out.u64(visible_to_host).zeros(56);
    }
}

fn config(gpu: &Gpu, out: &mut Answer) {
    let identity = u64::from(gpu.pci_id) | u64::from(gpu.pci_revision) << 16;
    let has_vram = gpu.is_discrete();
    let alignment = if has_vram { VRAM_PAGE } else { SYSTEM_PAGE };
    let highest_priority = 2;
    let values = [
        identity,
        has_vram.into(),
        alignment.into(),
        gpu.address_bits,
        highest_priority,
    ];
    out.u64(values.len() as u64);
    for value in values {
        out.u64(value);
    }
}

fn gt_list(gpu: &Gpu, out: &mut Answer) {
    let (near_regions, far_regions) = if gpu.is_discrete() {
        (1 << VRAM_REGION, 1 << SYSTEM_REGION)
    } else {
        (1 << SYSTEM_REGION, 0)
    };
    let [major, minor, revision] = gpu.ip_version;
    // One entry, whose type, tile and number are zero.
    out.u64(1).zeros(12).u32(clock::TICKS_PER_SECOND);
    out.u64(near_regions).u64(far_regions);
    out.u16(major).u16(minor).u16(revision).zeros(58);
}

fn hardware_config(gpu: &Gpu, out: &mut Answer) {
    const SLICES: u32 = 1;
    const SUBSLICES: u32 = 2;
    const EUS_PER_SUBSLICE: u32 = 3;
    const MEMORY_CHANNELS: u32 = 10;
    const MEMORY_TYPE: u32 = 11;
    const THREADS_PER_EU: u32 = 15;
    const CONTEXT_SAVE_MIB: u32 = 62;
    const L3_BANK_KIB: u32 = 64;
    const LOCAL_MEMORY_KIB: u32 = 65;
    const GDDR6: u32 = 4;
    for (key, value) in [
        (SLICES, gpu.slices),
        (SUBSLICES, gpu.subslices),
        (EUS_PER_SUBSLICE, gpu.eus_per_subslice),
        (MEMORY_CHANNELS, 8),
        (MEMORY_TYPE, GDDR6),
        (THREADS_PER_EU, 8),
        (CONTEXT_SAVE_MIB, 64),
        (L3_BANK_KIB, 512),
        (LOCAL_MEMORY_KIB, gpu.local_memory_kib),
    ] {
        let dwords = 1;
        out.u32(key).u32(dwords).u32(value);
    }
}

fn topology(gpu: &Gpu, out: &mut Answer) {
    const GEOMETRY_SUBSLICES: u16 = 1;
    const COMPUTE_SUBSLICES: u16 = 2;
    const EUS_PER_SUBSLICE: u16 = 4;
    for (kind, count) in [
        (
            GEOMETRY_SUBSLICES,
            gpu.subslices * u32::from(gpu.has_render_engine),
        ),
        (COMPUTE_SUBSLICES, gpu.subslices),
        (EUS_PER_SUBSLICE, gpu.eus_per_subslice),
    ] {
        let (gt, mask_bytes) = (0, 8);
        out.u16(gt).u16(kind).u32(mask_bytes).u64((1 << count) - 1);
    }
}

fn engine_cycles(gpu: &Gpu, out: &mut Answer) {
    let now = clock::host_nanoseconds();
    let timer_bits = if gpu.has_wide_timestamps() { 64 } else { 36 };
    out.zeros(12)
        .u32(timer_bits)
        .u64(clock::ticks_at(now))
        .u64(now)
        .zeros(8);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::GPUS;

    #[test]
    fn each_list_is_as_long_as_its_count_says() {
        let entry_sizes = [
            (ENGINES, 32),
            (MEMORY_REGIONS, 88),
            (CONFIG, 8),
            (GT_LIST, 96),
        ];
        for gpu in &GPUS {
            for (query, entry_size) in entry_sizes {
                let bytes = answer(gpu, query).unwrap();
                assert_eq!(bytes.len(), 8 + usize::from(bytes[0]) * entry_size);
            }
        }
    }

    #[test]
    fn an_unknown_query_has_no_answer() {
        assert_eq!(answer(&GPUS[0], 99), None);
    }
}
