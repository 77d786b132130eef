//! Buffers and images share one type of handle. A function for one kind takes `&Buffer` or `&Image`.

use ur_sys::*;

use super::{Buffer, Device, Image, answer};
use crate::abi::{Answered, FromAbi, Info, Out, Ref, Result};

pub enum Memory {
    Buffer(Buffer),
    Image(Image),
}

macro_rules! kinds {
    ($($kind:ident)*) => {$(
        impl FromAbi<ur_mem_handle_t> for &$kind {
            #[inline]
            unsafe fn from_abi(raw: ur_mem_handle_t) -> Result<Self> {
                // SAFETY: the caller's promise.
                match unsafe { Ref::<Memory>::from_abi(raw) }?.get() {
                    Memory::$kind(memory) => Ok(memory),
                    _ => Err(UR_RESULT_ERROR_INVALID_MEM_OBJECT.into()),
                }
            }
        }
    )*};
}

kinds!(Buffer Image);

pub fn urMemGetNativeHandle(
    memory: Ref<Memory>,
    device: Option<Ref<Device>>,
    native: Out<ur_native_handle_t>,
) -> Result {
    let handle = match &*memory {
        Memory::Buffer(buffer) => buffer.inner.native(device.map(|device| device.inner))?,
        Memory::Image(image) => image.inner.bound().native,
    };
    answer(native, handle)
}

pub fn urMemGetInfo(memory: Ref<Memory>, property: ur_mem_info_t, info: Info) -> Result<Answered> {
    let (size, context) = match &*memory {
        Memory::Buffer(buffer) => (buffer.inner.size(), &buffer.context),
        Memory::Image(image) => {
            let shape = image.inner.shape();
            let pixels: usize = shape.size.iter().map(|&pixels| pixels as usize).product();
            (pixels * shape.pixel_size as usize, &image.context)
        }
    };
    match property {
        UR_MEM_INFO_SIZE => info.value(size),
        UR_MEM_INFO_CONTEXT => info.value(context.raw()),
        UR_MEM_INFO_REFERENCE_COUNT => info.value(memory.reference_count()),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}
