//! Pixel formats, and the conversion of one channel to and from a kernel's 32 bits.

use half::f16;
use level_zero_sys::*;

use crate::opencl::ffi;

#[derive(Clone, Copy)]
pub struct Format {
    /// OpenCL's channel order and type.
    pub opencl: [u32; 2],
    number: ze_image_format_type_t,
    /// Of one channel.
    pub bytes: u32,
    channels: u32,
    /// Where red, green, blue and alpha are among the channels.
    places: [Option<u32>; 4],
}

impl Format {
    /// As Intel's adapters have it, the swizzles name the channels in the order that memory holds them.
    pub fn new(format: &ze_image_format_t) -> Option<Self> {
        use {
            ZE_IMAGE_FORMAT_SWIZZLE_A as A, ZE_IMAGE_FORMAT_SWIZZLE_B as B,
            ZE_IMAGE_FORMAT_SWIZZLE_G as G, ZE_IMAGE_FORMAT_SWIZZLE_R as R,
        };
        let (channels, bytes) = match format.layout {
            ZE_IMAGE_FORMAT_LAYOUT_8 => (1, 1),
            ZE_IMAGE_FORMAT_LAYOUT_16 => (1, 2),
            ZE_IMAGE_FORMAT_LAYOUT_32 => (1, 4),
            ZE_IMAGE_FORMAT_LAYOUT_8_8 => (2, 1),
            ZE_IMAGE_FORMAT_LAYOUT_16_16 => (2, 2),
            ZE_IMAGE_FORMAT_LAYOUT_32_32 => (2, 4),
            ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8 => (4, 1),
            ZE_IMAGE_FORMAT_LAYOUT_16_16_16_16 => (4, 2),
            ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32 => (4, 4),
            _ => return None,
        };
        let held = &[format.x, format.y, format.z, format.w][..channels];
        let order = match *held {
            [R] => ffi::R,
            [A] => ffi::A,
            [R, G] => ffi::RG,
            [R, A] => ffi::RA,
            [R, G, B, A] => ffi::RGBA,
            [B, G, R, A] => ffi::BGRA,
            [A, R, G, B] => ffi::ARGB,
            _ => return None,
        };
        // OpenCL numbers the sizes of each kind in a row.
        let step = u32::ilog2(bytes);
        let number = match (format.type_, bytes) {
            (ZE_IMAGE_FORMAT_TYPE_SNORM, 1 | 2) => ffi::SNORM_INT8 + step,
            (ZE_IMAGE_FORMAT_TYPE_UNORM, 1 | 2) => ffi::UNORM_INT8 + step,
            (ZE_IMAGE_FORMAT_TYPE_SINT, _) => ffi::SIGNED_INT8 + step,
            (ZE_IMAGE_FORMAT_TYPE_UINT, _) => ffi::UNSIGNED_INT8 + step,
            (ZE_IMAGE_FORMAT_TYPE_FLOAT, 2) => ffi::HALF_FLOAT,
            (ZE_IMAGE_FORMAT_TYPE_FLOAT, 4) => ffi::FLOAT,
            _ => return None,
        };
        let place = |colour| {
            (0..)
                .zip(held)
                .find_map(|(at, &it)| (it == colour).then_some(at))
        };
        Some(Self {
            opencl: [order, number],
            number: format.type_,
            bytes,
            channels: channels as u32,
            places: [R, G, B, A].map(place),
        })
    }

    pub fn pixel_size(&self) -> u32 {
        self.bytes * self.channels
    }

    /// Where a colour is in a pixel, in bytes.
    pub fn offset(&self, colour: u8) -> Option<u32> {
        Some((*self.places.get(usize::from(colour))?)? * self.bytes)
    }

    /// Whether kernels see floats.
    pub fn is_float(&self) -> bool {
        ![ZE_IMAGE_FORMAT_TYPE_SINT, ZE_IMAGE_FORMAT_TYPE_UINT].contains(&self.number)
    }

    /// What a colour that the format lacks reads as: black, and opaque.
    pub fn missing(&self, colour: u8) -> u32 {
        match colour {
            3 if self.is_float() => 1_f32.to_bits(),
            3 => 1,
            _ => 0,
        }
    }

    fn largest_unsigned(&self) -> u32 {
        u32::MAX >> (32 - 8 * self.bytes)
    }

    pub fn decode(&self, stored: u32) -> u32 {
        let (signed, largest) = (extend(stored, 8 * self.bytes), self.largest_unsigned());
        match self.number {
            ZE_IMAGE_FORMAT_TYPE_SINT => signed as u32,
            ZE_IMAGE_FORMAT_TYPE_UNORM => (stored as f32 / largest as f32).to_bits(),
            ZE_IMAGE_FORMAT_TYPE_SNORM => {
                (signed as f32 / (largest / 2) as f32).max(-1.0).to_bits()
            }
            ZE_IMAGE_FORMAT_TYPE_FLOAT if self.bytes == 2 => {
                f16::from_bits(stored as u16).to_f32().to_bits()
            }
            _ => stored,
        }
    }

    /// Rounds and saturates as OpenCL does. An integer has `width` bits.
    pub fn encode(&self, value: u32, width: u8) -> u32 {
        let (float, unsigned) = (f32::from_bits(value), self.largest_unsigned());
        let signed = (unsigned / 2) as i32;
        let scale = |least, by: f32| (float.clamp(least, 1.0) * by).round_ties_even() as i32 as u32;
        match self.number {
            ZE_IMAGE_FORMAT_TYPE_UINT => value.min(unsigned),
            ZE_IMAGE_FORMAT_TYPE_SINT => extend(value, width.into()).clamp(!signed, signed) as u32,
            ZE_IMAGE_FORMAT_TYPE_UNORM => scale(0.0, unsigned as f32),
            ZE_IMAGE_FORMAT_TYPE_SNORM => scale(-1.0, signed as f32),
            _ if self.bytes == 2 => f16::from_f32(float).to_bits().into(),
            _ => value,
        }
    }
}

/// Extends the sign of a number that has `width` bits.
fn extend(bits: u32, width: u32) -> i32 {
    let unused = 32 - width.clamp(1, 32);
    (bits as i32) << unused >> unused
}
