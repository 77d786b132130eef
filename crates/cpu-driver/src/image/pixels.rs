//! Reads, writes and samples of one channel, for kernels that OpenCL does not do them for.

use std::array;

use ferroze_spirv::bindless::{Operation, Request, Sampling};

use super::{Image, sampler};
use crate::opencl::ffi;

impl Image {
    /// Carries out a kernel's request. Outside the image, a read gives the border and a write is
    /// dropped.
    pub(super) fn serve(
        &self,
        Request {
            operation,
            channel,
            width,
        }: Request,
        sampling: Sampling,
        place: [u32; 3],
        value: u32,
    ) -> u32 {
        let axes = self.filtered_axes();
        // Coordinates beyond the image's own are padding.
        let used = axes + usize::from(self.is_array());
        let place = array::from_fn(|axis| if axis < used { place[axis] } else { 0 });
        let index = place.map(|bits| i64::from(bits as i32));
        match operation {
            Operation::Fetch => self.read(index, channel),
            Operation::SampleAtIndex => {
                let index = array::from_fn(|axis| match axis < axes {
                    true => sampler::address(sampling.addressing, index[axis], self.size[axis]),
                    false => self.layer(axis, index[axis]),
                });
                self.read(index, channel)
            }
            Operation::Sample => self.sample(sampling, place.map(f32::from_bits), channel),
            Operation::Write => {
                if let Some(at) = self.locate(index, channel) {
                    let bytes = self.format.encode(value, width).to_le_bytes();
                    self.pixels
                        .write_at(at, &bytes[..self.format.bytes as usize]);
                }
                0
            }
            Operation::Size => *self.size.get(usize::from(channel)).unwrap_or(&1),
            // OpenCL's numbers are SPIR-V's, from another start.
            Operation::Order => self.format.opencl[0] - ffi::R,
            Operation::Format => self.format.opencl[1] - ffi::SNORM_INT8,
            Operation::Count => 1,
        }
    }

    fn is_array(&self) -> bool {
        matches!(self.kind, ffi::IMAGE_1D_ARRAY | ffi::IMAGE_2D_ARRAY)
    }

    /// An array's layers are neither blended nor wrapped.
    fn filtered_axes(&self) -> usize {
        match self.kind {
            ffi::IMAGE_1D | ffi::IMAGE_1D_ARRAY => 1,
            ffi::IMAGE_2D | ffi::IMAGE_2D_ARRAY => 2,
            _ => 3,
        }
    }

    fn layer(&self, axis: usize, index: i64) -> i64 {
        index.clamp(0, i64::from(self.size[axis]) - 1)
    }

    /// Where a colour of a pixel is, if the image has both.
    fn locate(&self, index: [i64; 3], colour: u8) -> Option<usize> {
        let strides = [self.format.pixel_size(), self.pitches[0], self.pitches[1]];
        (0..3).try_fold(self.format.offset(colour)? as usize, |at, axis| {
            let inside = (0..self.size[axis].into()).contains(&index[axis]);
            inside.then(|| at + index[axis] as usize * strides[axis] as usize)
        })
    }

    fn read(&self, index: [i64; 3], colour: u8) -> u32 {
        match self.locate(index, colour) {
            Some(at) => {
                let mut bytes = [0; 4];
                self.pixels
                    .read_at(at, &mut bytes[..self.format.bytes as usize]);
                self.format.decode(u32::from_le_bytes(bytes))
            }
            None if self.format.offset(colour).is_none() => self.format.missing(colour),
            None => 0,
        }
    }

    fn sample(&self, mut sampling: Sampling, place: [f32; 3], colour: u8) -> u32 {
        // Integers cannot be blended, and a missing colour must stay exact.
        sampling.linear &= self.format.is_float() && self.format.offset(colour).is_some();
        let taps: [_; 3] = array::from_fn(|axis| match axis < self.filtered_axes() {
            true => sampler::taps(sampling, place[axis], self.size[axis]),
            false => [
                (self.layer(axis, place[axis].round_ties_even() as i64), 1.0),
                (0, 0.0),
            ],
        });
        if !sampling.linear {
            return self.read(taps.map(|[(index, _), _]| index), colour);
        }
        let corners = (0..8).filter_map(|corner: usize| {
            let taps: [_; 3] = array::from_fn(|axis| taps[axis][corner >> axis & 1]);
            let weight: f32 = taps.iter().map(|tap| tap.1).product();
            // An infinite pixel that has no weight must not spoil the sum.
            (weight != 0.0)
                .then(|| weight * f32::from_bits(self.read(taps.map(|tap| tap.0), colour)))
        });
        corners.sum::<f32>().to_bits()
    }
}
