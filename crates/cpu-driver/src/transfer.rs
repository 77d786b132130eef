//! Copies, fills and other writes that the engines do themselves.

use std::ptr;
use std::sync::Arc;

use level_zero_sys::ze_copy_region_t;

use crate::error::{Result, ensure, error};
use crate::memory::{Allocation, Pointer};

/// Bytes that a command may read and write when it runs.
#[derive(Clone)]
pub struct Span {
    start: Pointer,
    size: usize,
}

impl Span {
    /// Checks the bytes against their allocation, if they are in one.
    ///
    /// # Safety
    /// Bytes that are in no allocation must be valid whenever a command that has the span runs.
    pub unsafe fn new(start: Pointer, size: usize) -> Result<Self> {
        let address = start.address;
        ensure!(
            address != 0,
            ZE_RESULT_ERROR_INVALID_NULL_POINTER,
            "the address is null"
        );
        let limit = start
            .allocation
            .as_ref()
            .map_or(usize::MAX, |allocation| allocation.limit());
        ensure!(
            size <= limit - address,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "{size} bytes at {address:#x} overrun the allocation, which ends at {limit:#x}"
        );
        Ok(Self { start, size })
    }

    /// Up to `size` bytes of an allocation.
    pub fn part(allocation: &Arc<Allocation>, offset: usize, size: usize) -> Self {
        let offset = offset.min(allocation.size());
        let start = Pointer {
            address: allocation.base + offset,
            allocation: Some(allocation.clone()),
        };
        Self {
            start,
            size: size.min(allocation.size() - offset),
        }
    }

    pub fn start(&self) -> &Pointer {
        &self.start
    }

    pub fn read(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.size];
        self.read_at(0, &mut bytes);
        bytes
    }

    pub fn read_at(&self, offset: usize, bytes: &mut [u8]) {
        let size = bytes.len();
        // SAFETY: `at` checks the range, and `bytes` is the driver's own memory.
        unsafe { ptr::copy_nonoverlapping(self.at(offset, size), bytes.as_mut_ptr(), size) }
    }

    pub fn copy_from(&self, source: &Self) {
        self.copy_part(0, source, 0, self.size);
    }

    pub fn write(&self, bytes: &[u8]) {
        self.write_at(0, bytes);
    }

    pub fn write_at(&self, offset: usize, bytes: &[u8]) {
        // SAFETY: `at` checks the range, and `bytes` is the driver's own memory.
        unsafe {
            ptr::copy_nonoverlapping(bytes.as_ptr(), self.at(offset, bytes.len()), bytes.len())
        }
    }

    /// Repeats `pattern`, which is not empty, and cuts the last repeat short if it must.
    pub fn fill(&self, pattern: &[u8]) {
        let mut filled = pattern.len().min(self.size);
        self.write(&pattern[..filled]);
        while filled < self.size {
            let next = filled.min(self.size - filled);
            self.copy_part(filled, self, 0, next);
            filled += next;
        }
    }

    fn copy_part(&self, offset: usize, source: &Self, source_offset: usize, size: usize) {
        // SAFETY: `at` checks both ranges. They may overlap.
        unsafe { ptr::copy(source.at(source_offset, size), self.at(offset, size), size) }
    }

    fn at(&self, offset: usize, size: usize) -> *mut u8 {
        assert!(offset <= self.size && size <= self.size - offset);
        ptr::with_exposed_provenance_mut(self.start.address + offset)
    }
}

/// Where the rows of a two- or three-dimensional region lie, from the start of its buffer.
pub struct Rows {
    first: usize,
    /// Bytes in a row, rows in a slice, and slices.
    shape: [usize; 3],
    pitch: usize,
    slice_pitch: usize,
    /// The end of the last row.
    pub extent: usize,
}

impl Rows {
    pub fn new(region: &ze_copy_region_t, pitch: u32, slice_pitch: u32) -> Result<Self> {
        // A depth of zero means two dimensions, and then the slice pitch is ignored.
        let slice_pitch = if region.depth == 0 { 0 } else { slice_pitch };
        let offset = |x: u32, y: u32, z: u32| {
            u128::from(x)
                + u128::from(y) * u128::from(pitch)
                + u128::from(z) * u128::from(slice_pitch)
        };
        let shape = [region.width, region.height, region.depth.max(1)];
        let first = offset(region.originX, region.originY, region.originZ);
        let extent = first + offset(shape[0], shape[1].saturating_sub(1), shape[2] - 1);
        let extent = usize::try_from(extent)
            .map_err(|_| error!(ZE_RESULT_ERROR_INVALID_SIZE, "the region's end overflows"))?;
        Ok(Self {
            first: first as usize,
            shape: shape.map(|length| length as usize),
            pitch: pitch as usize,
            slice_pitch: slice_pitch as usize,
            extent,
        })
    }

    fn offsets(&self) -> impl Iterator<Item = usize> {
        let slices = (0..self.shape[2]).map(|slice| self.first + slice * self.slice_pitch);
        slices.flat_map(move |slice| (0..self.shape[1]).map(move |row| slice + row * self.pitch))
    }
}

pub struct RegionCopy {
    to: (Span, Rows),
    from: (Span, Rows),
}

impl RegionCopy {
    pub fn new(to: (Span, Rows), from: (Span, Rows)) -> Result<Self> {
        ensure!(
            to.1.shape == from.1.shape,
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "the regions differ in shape: {:?} and {:?}",
            to.1.shape,
            from.1.shape
        );
        Ok(Self { to, from })
    }

    pub fn spans(&self) -> [&Span; 2] {
        [&self.to.0, &self.from.0]
    }

    pub fn run(&self) {
        let ((to, to_rows), (from, from_rows)) = (&self.to, &self.from);
        for (to_offset, from_offset) in to_rows.offsets().zip(from_rows.offsets()) {
            to.copy_part(to_offset, from, from_offset, to_rows.shape[0]);
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// # Safety
    /// `bytes` must outlive every use of the span.
    pub unsafe fn span(bytes: &mut [u8]) -> Span {
        let start = Pointer {
            address: bytes.as_mut_ptr().expose_provenance(),
            allocation: None,
        };
        // SAFETY: passed on to the caller.
        unsafe { Span::new(start, bytes.len()) }.unwrap()
    }

    #[test]
    fn a_fill_of_any_length_is_exact() {
        for length in 0..40 {
            let mut bytes = [0; 42];
            // SAFETY: the span is used at once.
            unsafe { span(&mut bytes[1..=length]) }.fill(&[1, 2, 3, 4]);
            let filled = (1..=4).cycle().take(length);
            let expected: Vec<u8> = [0]
                .into_iter()
                .chain(filled)
                .chain([0; 42])
                .take(42)
                .collect();
            assert_eq!(bytes[..], expected);
        }
    }

    #[test]
    fn rows_follow_origin_and_pitches() {
        let region = ze_copy_region_t {
            originX: 1,
            originY: 2,
            originZ: 3,
            width: 4,
            height: 2,
            depth: 2,
        };
        let rows = Rows::new(&region, 10, 100).unwrap();
        assert_eq!(rows.offsets().collect::<Vec<_>>(), [321, 331, 421, 431]);
        assert_eq!(rows.extent, 435);

        let flat = Rows::new(&ze_copy_region_t { depth: 0, ..region }, 10, 100).unwrap();
        assert_eq!(flat.offsets().collect::<Vec<_>>(), [21, 31]);

        let huge = ze_copy_region_t {
            originY: u32::MAX,
            originZ: u32::MAX,
            ..region
        };
        assert!(Rows::new(&huge, u32::MAX, u32::MAX).is_err());
    }
}
