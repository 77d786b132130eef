//! The GPU's address space, and the streamer's private cache of it.
//!
//! The streamer takes the lock only when it first touches a mapping, so threads that bind do not
//! fight it. As with a real TLB, unmapping something cached waits until the cache is dropped.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64};

use parking_lot::Mutex;

/// Drops the sign extension of canonical addresses.
const ADDRESS_MASK: u64 = (1 << 48) - 1;

/// The cache's generation while it is not in use, so that nobody waits for it.
const PARKED: u64 = u64::MAX;

/// An access to this address, which is unmapped or misaligned.
#[derive(Debug, PartialEq)]
pub struct Fault(pub u64);

#[derive(Clone, Copy)]
struct Mapping {
    start: u64,
    end: u64,
    host_start: u64,
    was_cached: bool,
}

pub struct AddressSpace {
    /// By start address. No two overlap.
    mappings: Mutex<BTreeMap<u64, Mapping>>,
    /// Rises when a mapping that the cache may hold goes away.
    generation: AtomicU64,
    cache_generation: AtomicU64,
}

impl AddressSpace {
    pub fn with_cache() -> (Arc<Self>, Tlb) {
        let space = Arc::new(Self {
            mappings: Mutex::default(),
            generation: AtomicU64::new(0),
            cache_generation: AtomicU64::new(PARKED),
        });
        let tlb = Tlb {
            space: Arc::clone(&space),
            generation: 0,
            cached: RefCell::default(),
        };
        (space, tlb)
    }

    /// Replaces whatever was mapped in the range.
    ///
    /// # Safety
    /// The host range stays valid until it is unmapped, and is aligned as the GPU range is.
    pub unsafe fn map(&self, address: u64, length: u64, host_start: u64) {
        self.unmap(address, length);
        let start = address & ADDRESS_MASK;
        let mapping = Mapping {
            start,
            end: start + length,
            host_start,
            was_cached: false,
        };
        self.mappings.lock().insert(start, mapping);
    }

    /// Once this returns, the streamer no longer touches the range.
    pub fn unmap(&self, address: u64, length: u64) {
        let start = address & ADDRESS_MASK;
        if cut_out(&mut self.mappings.lock(), start, start + length) {
            let generation = self.generation.fetch_add(1, SeqCst) + 1;
            while self.cache_generation.load(SeqCst) < generation {
                std::thread::yield_now();
            }
        }
    }
}

/// Returns whether the cache may hold any of the range.
fn cut_out(mappings: &mut BTreeMap<u64, Mapping>, start: u64, end: u64) -> bool {
    let mut was_cached = false;
    while let Some((_, &old)) = mappings.range(..end).next_back()
        && old.end > start
    {
        was_cached |= old.was_cached;
        mappings.remove(&old.start);
        if old.start < start {
            mappings.insert(old.start, Mapping { end: start, ..old });
        }
        if old.end > end {
            let host_start = old.host_start + (end - old.start);
            mappings.insert(
                end,
                Mapping {
                    start: end,
                    host_start,
                    ..old
                },
            );
        }
    }
    was_cached
}

/// Translates addresses for the streamer. Entries are dropped only through `&mut self`, so memory
/// borrowed from the cache stays mapped.
pub struct Tlb {
    space: Arc<AddressSpace>,
    generation: u64,
    /// Sorted by start address.
    cached: RefCell<Vec<Mapping>>,
}

impl Tlb {
    /// Runs `work`, during which unmapping waits for [`Tlb::refresh`].
    pub fn in_use<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.space.cache_generation.store(self.generation, SeqCst);
        self.refresh();
        let result = work(self);
        self.space.cache_generation.store(PARKED, SeqCst);
        result
    }

    /// Drops the cache if any of it was unmapped. Otherwise it costs one load.
    pub fn refresh(&mut self) {
        let generation = self.space.generation.load(SeqCst);
        if generation != self.generation {
            self.cached.get_mut().clear();
            self.generation = generation;
            self.space.cache_generation.store(generation, SeqCst);
        }
    }

    fn mapping_at(&self, address: u64) -> Result<Mapping, Fault> {
        let mut cached = self.cached.borrow_mut();
        let after = cached.partition_point(|mapping| mapping.start <= address);
        if let Some(&mapping) = cached[..after].last()
            && address < mapping.end
        {
            return Ok(mapping);
        }
        match self.space.mappings.lock().range_mut(..=address).next_back() {
            Some((_, mapping)) if address < mapping.end => {
                mapping.was_cached = true;
                let place = cached.partition_point(|other| other.start <= mapping.start);
                cached.insert(place, *mapping);
                Ok(*mapping)
            }
            _ => Err(Fault(address)),
        }
    }

    /// The memory from `address` to the end of its mapping, never empty. `T` is an atomic integer.
    fn rest_of_mapping<T>(&self, address: u64) -> Result<&[T], Fault> {
        let address = address & ADDRESS_MASK;
        let mapping = self.mapping_at(address)?;
        let first = (mapping.host_start + (address - mapping.start)) as *const T;
        let count = (mapping.end - address) as usize / size_of::<T>();
        if count == 0 || !first.is_aligned() {
            return Err(Fault(address));
        }
        // SAFETY: the range is valid until `unmap` returns, which waits for this borrow to end.
        Ok(unsafe { std::slice::from_raw_parts(first, count) })
    }

    pub fn dwords_from(&self, address: u64) -> Result<&[AtomicU32], Fault> {
        self.rest_of_mapping(address)
    }

    pub fn dword(&self, address: u64) -> Result<&AtomicU32, Fault> {
        Ok(&self.dwords_from(address)?[0])
    }

    pub fn qword(&self, address: u64) -> Result<&AtomicU64, Fault> {
        Ok(&self.rest_of_mapping(address)?[0])
    }

    pub fn load32(&self, address: u64) -> Result<u32, Fault> {
        Ok(self.dword(address)?.load(Acquire))
    }

    pub fn store32(&self, address: u64, value: u32) -> Result<(), Fault> {
        self.dword(address).map(|dword| dword.store(value, Release))
    }

    pub fn store64(&self, address: u64, value: u64) -> Result<(), Fault> {
        if address.is_multiple_of(8) {
            return self.qword(address).map(|qword| qword.store(value, Release));
        }
        self.store32(address + 4, (value >> 32) as u32)?;
        self.store32(address, value as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static NUMBERS: [AtomicU32; 4] = [
        AtomicU32::new(10),
        AtomicU32::new(11),
        AtomicU32::new(12),
        AtomicU32::new(13),
    ];

    fn numbers_at(address: u64) -> (Arc<AddressSpace>, Tlb) {
        let (space, tlb) = AddressSpace::with_cache();
        // SAFETY: the memory is static.
        unsafe { space.map(address, 16, NUMBERS.as_ptr() as u64) };
        (space, tlb)
    }

    #[test]
    fn unmapping_the_middle_keeps_both_ends() {
        let (space, mut tlb) = numbers_at(0x1000);
        assert_eq!(tlb.in_use(|tlb| tlb.load32(0x1004)), Ok(11));
        space.unmap(0x1004, 8);
        let seen = tlb.in_use(|tlb| [0x1000, 0x1004, 0x100c, 0x1010].map(|at| tlb.load32(at)));
        assert_eq!(
            seen,
            [Ok(10), Err(Fault(0x1004)), Ok(13), Err(Fault(0x1010))]
        );
    }

    #[test]
    fn a_canonical_address_names_the_same_memory() {
        let (_space, mut tlb) = numbers_at(0x8000_0000_0000);
        assert_eq!(tlb.in_use(|tlb| tlb.load32(0xffff_8000_0000_0008)), Ok(12));
    }

    #[test]
    fn a_cached_mapping_is_read_without_the_lock() {
        let (space, mut tlb) = numbers_at(0x1000);
        tlb.in_use(|tlb| tlb.load32(0x1000)).unwrap();
        let _held = space.mappings.lock();
        assert_eq!(tlb.in_use(|tlb| tlb.load32(0x1008)), Ok(12));
    }

    #[test]
    fn unmapping_cached_memory_waits_for_a_refresh() {
        let (space, mut tlb) = numbers_at(0x1000);
        tlb.in_use(|tlb| {
            tlb.load32(0x1000).unwrap();
            let other = Arc::clone(&space);
            let unmapping = std::thread::spawn(move || other.unmap(0x1000, 16));
            while space.generation.load(SeqCst) == 0 {
                std::thread::yield_now();
            }
            assert!(!unmapping.is_finished());
            tlb.refresh();
            unmapping.join().unwrap();
            assert_eq!(tlb.load32(0x1000), Err(Fault(0x1000)));
        });
    }
}
