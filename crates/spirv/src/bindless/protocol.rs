//! What a lowered module and its host agree on.

/// The name of the module's global [`Hook`], which the host fills before any launch.
pub const HOOK: &str = "__ferroze_image_hook";

#[repr(C)]
pub struct Hook {
    pub function: Function,
    /// Passed back in each call.
    pub caller: [u64; 2],
}

/// Takes [`Hook::caller`], the image, a [`Request`]'s bits, three coordinates and what to write.
/// Numbers travel as their 32 bits, and halves as floats.
pub type Function = extern "C" fn(u64, u64, Value, u32, u32, u32, u32, u32) -> u32;

/// An image, a sampler or both. The top byte is the sampler's, and the rest is the host's name for
/// the image.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value(pub u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sampling {
    pub addressing: Addressing,
    pub normalized: bool,
    pub linear: bool,
}

/// In SPIR-V's order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Addressing {
    #[default]
    None,
    Edge,
    Border,
    Repeat,
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// With no regard to a sampler.
    Fetch,
    /// At integer coordinates.
    SampleAtIndex,
    Sample,
    Write,
    /// Along the axis that the channel names.
    Size,
    /// SPIR-V's number for the channel type.
    Format,
    /// SPIR-V's number for the channel order.
    Order,
    /// Of mipmap levels, or of samples in a pixel.
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub operation: Operation,
    pub channel: u8,
    /// The bits that the kernel's number has. SPIR-V does not say whether it is signed.
    pub width: u8,
}

impl Value {
    const SAMPLER_SHIFT: u32 = 56;
    pub(super) const IMAGE_BITS: u64 = (1 << Self::SAMPLER_SHIFT) - 1;

    pub fn new(image: u64, sampling: Sampling) -> Self {
        let sampler = (sampling.addressing as u64) << 2
            | u64::from(sampling.normalized) << 1
            | u64::from(sampling.linear);
        Self(sampler << Self::SAMPLER_SHIFT | image & Self::IMAGE_BITS)
    }

    pub fn image(self) -> u64 {
        self.0 & Self::IMAGE_BITS
    }

    pub fn sampling(self) -> Sampling {
        let sampler = (self.0 >> Self::SAMPLER_SHIFT) as u32;
        Sampling {
            addressing: Addressing::from_number(sampler >> 2).unwrap_or_default(),
            normalized: sampler & 2 != 0,
            linear: sampler & 1 != 0,
        }
    }
}

impl Addressing {
    pub(super) fn from_number(number: u32) -> Option<Self> {
        use Addressing as A;
        let all = [A::None, A::Edge, A::Border, A::Repeat, A::Mirror];
        all.get(number as usize).copied()
    }
}

impl Request {
    pub(super) fn bits(self) -> u32 {
        u32::from_le_bytes([self.operation as u8, self.channel, self.width, 0])
    }

    pub fn from_bits(bits: u32) -> Option<Self> {
        use Operation::*;
        let [operation, channel, width, _] = bits.to_le_bytes();
        let all = [
            Fetch,
            SampleAtIndex,
            Sample,
            Write,
            Size,
            Format,
            Order,
            Count,
        ];
        Some(Self {
            operation: *all.get(usize::from(operation))?,
            channel,
            width,
        })
    }
}
