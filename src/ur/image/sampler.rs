//! Samplers. None can be imported, since the driver cannot say how one was made.

use ferroze_runtime as runtime;
use ur_sys::*;

use super::describe;
use crate::abi::{Answered, Info, Out, Owned, Ref, Result};
use crate::ur::{Context, answer, publish};

pub struct Sampler {
    pub inner: runtime::Sampler,
    normalized: bool,
    addressing: ur_sampler_addressing_mode_t,
    filter: ur_sampler_filter_mode_t,
    context: Owned<Context>,
}

pub fn urSamplerCreate(
    context: Ref<Context>,
    description: &ur_sampler_desc_t,
    sampler: Out<ur_sampler_handle_t>,
) -> Result {
    publish(
        sampler,
        Sampler {
            inner: runtime::Sampler::new(&context.inner, describe::sampling(description)?)?,
            normalized: description.normalizedCoords,
            addressing: description.addressingMode,
            filter: description.filterMode,
            context: context.share(),
        },
    )
}

pub fn urSamplerGetInfo(
    sampler: Ref<Sampler>,
    property: ur_sampler_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_SAMPLER_INFO_REFERENCE_COUNT => info.value(sampler.reference_count()),
        UR_SAMPLER_INFO_CONTEXT => info.value(sampler.context.raw()),
        UR_SAMPLER_INFO_NORMALIZED_COORDS => info.value(sampler.normalized),
        UR_SAMPLER_INFO_ADDRESSING_MODE => info.value(sampler.addressing),
        UR_SAMPLER_INFO_FILTER_MODE => info.value(sampler.filter),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

pub fn urSamplerGetNativeHandle(sampler: Ref<Sampler>, native: Out<ur_native_handle_t>) -> Result {
    answer(native, sampler.inner.bound().native)
}
