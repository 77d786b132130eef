//! Memory and semaphores that come as file descriptors. Windows handles are refused.

use std::ffi::c_void;
use std::os::fd::RawFd;

use ferroze_runtime::ze::ExternalFile;
use ferroze_runtime::ze::sys::*;
pub use ferroze_runtime::{ExternalMemory, Semaphore};
use ur_sys::*;

use super::describe;
use crate::abi::{Chain, Chained, Out, Owned, Pointer, Ref, Result, WaitList};
use crate::ur::{Context, Device, OutEvent, Queue, answer, enqueue, possible, publish};

fn descriptor(description: Chain<impl Chained>) -> Result<RawFd> {
    (description.head()).ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    let file = description.find::<ur_exp_file_descriptor_t>();
    let open = file.map(|file| file.fd).filter(|&fd| fd >= 0);
    Ok(open.ok_or(UR_RESULT_ERROR_INVALID_VALUE)?)
}

/// The driver's name for a kind of memory that `device` can import.
fn importable(device: &Device, kind: ur_exp_external_mem_type_t) -> Option<u32> {
    let listed = device.inner.properties().external.memory;
    let (opaque, dma) = (
        ZE_EXTERNAL_MEMORY_TYPE_FLAG_OPAQUE_FD,
        ZE_EXTERNAL_MEMORY_TYPE_FLAG_DMA_BUF,
    );
    match kind {
        // Intel's driver takes opaque files, which are DMA buffers underneath, without listing them.
        UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD if listed & (opaque | dma) != 0 => Some(opaque),
        UR_EXP_EXTERNAL_MEM_TYPE_DMA_BUF if listed & dma != 0 => Some(dma),
        _ => None,
    }
}

pub fn urBindlessImagesSupportsImportingHandleTypeExp(
    device: Ref<Device>,
    kind: ur_exp_external_mem_type_t,
    supported: Out<ur_bool_t>,
) -> Result {
    answer(supported, importable(&device, kind).is_some().into())
}

pub fn urBindlessImagesImportExternalMemoryExp(
    _: Ref<Context>,
    device: Ref<Device>,
    size: usize,
    kind: ur_exp_external_mem_type_t,
    description: Chain<ur_exp_external_mem_desc_t>,
    memory: Out<ur_exp_external_mem_handle_t>,
) -> Result {
    let file = ExternalFile {
        kind: importable(&device, kind).ok_or(UR_RESULT_ERROR_UNSUPPORTED_FEATURE)?,
        descriptor: descriptor(description)?,
    };
    publish(memory, ExternalMemory::new(file, possible(size)?))
}

pub fn urBindlessImagesMapExternalArrayExp(
    context: Ref<Context>,
    device: Ref<Device>,
    format: &ur_image_format_t,
    description: &ur_image_desc_t,
    memory: Ref<ExternalMemory>,
    image: Out<ur_exp_image_mem_native_handle_t>,
) -> Result {
    let shape = describe::shape(format, description)?;
    answer(
        image,
        memory.map_image(&context.inner, device.inner, shape)?,
    )
}

pub fn urBindlessImagesMapExternalLinearMemoryExp(
    context: Ref<Context>,
    device: Ref<Device>,
    offset: u64,
    size: u64,
    memory: Ref<ExternalMemory>,
    start: Out<*mut c_void>,
) -> Result {
    let mapped = memory.map_linear(&context.inner, device.inner, offset as usize, size as usize)?;
    answer(start, mapped as _)
}

pub fn urBindlessImagesFreeMappedLinearMemoryExp(
    context: Ref<Context>,
    _: Ref<Device>,
    Pointer(start): Pointer,
) -> Result {
    Ok(context.inner.unmap_external(start)?)
}

pub fn urBindlessImagesReleaseExternalMemoryExp(
    _: Ref<Context>,
    _: Ref<Device>,
    _: Owned<ExternalMemory>,
) -> Result {
    Ok(())
}

pub fn urBindlessImagesImportExternalSemaphoreExp(
    context: Ref<Context>,
    device: Ref<Device>,
    kind: ur_exp_external_semaphore_type_t,
    description: Chain<ur_exp_external_semaphore_desc_t>,
    semaphore: Out<ur_exp_external_semaphore_handle_t>,
) -> Result {
    let kind = match kind {
        UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD => ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_OPAQUE_FD,
        UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD => {
            ZE_EXTERNAL_SEMAPHORE_EXT_FLAG_VK_TIMELINE_SEMAPHORE_FD
        }
        _ => return Err(UR_RESULT_ERROR_UNSUPPORTED_FEATURE.into()),
    };
    let imported = Semaphore::import(&context.inner, device.inner, descriptor(description)?, kind)?;
    publish(semaphore, imported)
}

pub fn urBindlessImagesReleaseExternalSemaphoreExp(
    _: Ref<Context>,
    _: Ref<Device>,
    _: Owned<Semaphore>,
) -> Result {
    Ok(())
}

macro_rules! semaphore_commands {
    ($($name:ident $kind:ident $method:ident)*) => {$(
        pub fn $name(
            queue: Ref<Queue>,
            semaphore: Ref<Semaphore>,
            has_value: bool,
            value: u64,
            waits: WaitList,
            event: OutEvent,
        ) -> Result {
            let value = if has_value { value } else { 0 };
            enqueue(queue, $kind, false, waits, event, |queue, order| {
                semaphore.$method(queue, value, order)
            })
        }
    )*};
}

semaphore_commands! {
    urBindlessImagesWaitExternalSemaphoreExp UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP wait
    urBindlessImagesSignalExternalSemaphoreExp UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP signal
}
