//! Samplers, and which pixels they blend.

use ferroze_spirv::bindless::{Addressing, Sampling};
use level_zero_sys::*;

use crate::driver::Context;
use crate::error::{Result, error};
use crate::handle::{Ref, object};
use crate::opencl::{self, ffi};

pub struct Sampler {
    pub context: Ref<Context>,
    pub object: opencl::Object,
    pub sampling: Sampling,
}
object!(Sampler, _ze_sampler_handle_t, SAMPLERS, owned by context);

impl Sampler {
    pub fn new(context: Ref<Context>, desc: &ze_sampler_desc_t) -> Result<Self> {
        let sampling = sampling(desc)?;
        let addressing = match sampling.addressing {
            Addressing::None => ffi::ADDRESS_NONE,
            Addressing::Edge => ffi::ADDRESS_CLAMP_TO_EDGE,
            Addressing::Border => ffi::ADDRESS_CLAMP,
            Addressing::Repeat => ffi::ADDRESS_REPEAT,
            Addressing::Mirror => ffi::ADDRESS_MIRRORED_REPEAT,
        };
        let filter = match sampling.linear {
            true => ffi::FILTER_LINEAR,
            false => ffi::FILTER_NEAREST,
        };
        let object = (context.driver.runtime).sampler(sampling.normalized, addressing, filter)?;
        Ok(Self {
            context,
            object,
            sampling,
        })
    }
}

pub fn sampling(desc: &ze_sampler_desc_t) -> Result<Sampling> {
    let unknown = || {
        error!(
            ZE_RESULT_ERROR_INVALID_ENUMERATION,
            "a mode of {desc:?} is unknown"
        )
    };
    Ok(Sampling {
        addressing: match desc.addressMode {
            ZE_SAMPLER_ADDRESS_MODE_NONE => Addressing::None,
            ZE_SAMPLER_ADDRESS_MODE_CLAMP => Addressing::Edge,
            ZE_SAMPLER_ADDRESS_MODE_CLAMP_TO_BORDER => Addressing::Border,
            ZE_SAMPLER_ADDRESS_MODE_REPEAT => Addressing::Repeat,
            ZE_SAMPLER_ADDRESS_MODE_MIRROR => Addressing::Mirror,
            _ => return Err(unknown()),
        },
        linear: match desc.filterMode {
            ZE_SAMPLER_FILTER_MODE_NEAREST => false,
            ZE_SAMPLER_FILTER_MODE_LINEAR => true,
            _ => return Err(unknown()),
        },
        normalized: desc.isNormalized != 0,
    })
}

/// The pixel that `index` stands for on an axis of `length`. The border lies outside the axis.
pub fn address(addressing: Addressing, index: i64, length: u32) -> i64 {
    let length = i64::from(length);
    match addressing {
        Addressing::None | Addressing::Border => index,
        Addressing::Edge => index.clamp(0, length - 1),
        Addressing::Repeat => index.rem_euclid(length),
        Addressing::Mirror => {
            let index = index.rem_euclid(2 * length);
            index.min(2 * length - 1 - index)
        }
    }
}

/// The two pixels that a coordinate draws on along one axis, each with its weight.
pub fn taps(sampling: Sampling, coordinate: f32, length: u32) -> [(i64, f32); 2] {
    let place = match sampling.normalized {
        true => coordinate * length as f32,
        false => coordinate,
    };
    // A pixel's centre is half a pixel in.
    let (first, share) = match sampling.linear {
        true => ((place - 0.5).floor(), (place - 0.5).rem_euclid(1.0)),
        false => (place.floor(), 0.0),
    };
    let index = |step| address(sampling.addressing, i64::from(first as i32) + step, length);
    [(index(0), 1.0 - share), (index(1), share)]
}
