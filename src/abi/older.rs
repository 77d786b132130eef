//! The forms that functions had in older releases, in terms of the current ones.

use std::any::Any;
use std::ffi::{CStr, c_void};
use std::sync::{Arc, OnceLock, Weak};

use ferroze_runtime::{self as runtime, Arguments, Bound, WeakBuffer};
use parking_lot::Mutex;
use smallvec::SmallVec;
use ur_sys::*;

use super::{Chain, Out, Ref, Result, WaitList, bytes};
use crate::ur::{self, Context, Device, Kernel, Memory, Program, Queue, Sampler};

/// Until 2026.1, arguments could be set on the kernel one by one before a launch.
#[derive(Default)]
pub struct StagedArguments(OnceLock<Mutex<Vec<Option<Staged>>>>);

enum Staged {
    Value(SmallVec<[u8; 32]>),
    Pointer(usize),
    Local(usize),
    Buffer(runtime::Buffer, ur_mem_flags_t),
    /// A buffer after its first launch: a cached kernel must not keep it alive.
    UsedBuffer(WeakBuffer, ur_mem_flags_t),
    /// An image or a sampler, and its native handle. The application keeps it until the launch.
    Object(Weak<dyn Any + Send + Sync>, usize),
}

impl From<Bound> for Staged {
    fn from(Bound { native, keep }: Bound) -> Self {
        Self::Object(Arc::downgrade(&keep), native)
    }
}

impl StagedArguments {
    #[inline]
    pub fn add_to(&self, arguments: &mut Arguments, buffers: &mut ur::LaunchBuffers) -> Result {
        let Some(staged) = self.0.get() else {
            return Ok(());
        };
        // Dropped after the lock: releasing a buffer may wait.
        let (mut replaced, mut revived) = (SmallVec::<[_; 8]>::new(), SmallVec::<[_; 8]>::new());
        for (index, staged) in (0..).zip(staged.lock().iter_mut()) {
            match staged {
                None => {}
                Some(Staged::Value(value)) => arguments.value(index, value)?,
                Some(Staged::Pointer(address)) => arguments.pointer(index, *address)?,
                Some(Staged::Local(size)) => arguments.local(index, *size)?,
                Some(Staged::Buffer(buffer, access)) => {
                    arguments.pointer(index, buffers.address_of(Some(buffer), *access)?)?;
                    let used = Staged::UsedBuffer(buffer.downgrade(), *access);
                    replaced.push(staged.replace(used));
                }
                Some(Staged::Object(object, native)) => {
                    let object = object.upgrade().ok_or(UR_RESULT_ERROR_INVALID_MEM_OBJECT)?;
                    arguments.object(index, *native, object)?;
                }
                Some(Staged::UsedBuffer(buffer, access)) => {
                    let buffer = buffer.upgrade();
                    arguments.pointer(index, buffers.address_of(buffer.as_ref(), *access)?)?;
                    revived.push(buffer);
                }
            }
        }
        Ok(())
    }
}

fn stage(kernel: Ref<Kernel>, index: u32, argument: Staged) -> Result {
    let count = kernel.inner.properties(None)?.argument_count;
    let mut staged = kernel
        .staged
        .0
        .get_or_init(|| Mutex::new((0..count).map(|_| None).collect()))
        .lock();
    let previous = staged
        .get_mut(index as usize)
        .ok_or(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX)?
        .replace(argument);
    drop(staged);
    drop(previous);
    Ok(())
}

/// # Safety
/// `value` is null or has `size` bytes.
pub unsafe fn urKernelSetArgValue(
    kernel: Ref<Kernel>,
    index: u32,
    size: usize,
    _: Option<&ur_kernel_arg_value_properties_t>,
    value: *const c_void,
) -> Result {
    // SAFETY: the caller's promise.
    stage(
        kernel,
        index,
        Staged::Value(SmallVec::from_slice(unsafe { bytes(value, size) }?)),
    )
}

pub fn urKernelSetArgLocal(
    kernel: Ref<Kernel>,
    index: u32,
    size: usize,
    _: Option<&ur_kernel_arg_local_properties_t>,
) -> Result {
    u32::try_from(size).map_err(|_| runtime::Error::ArgumentSize)?;
    stage(kernel, index, Staged::Local(size))
}

pub fn urKernelSetArgPointer(
    kernel: Ref<Kernel>,
    index: u32,
    _: Option<&ur_kernel_arg_pointer_properties_t>,
    address: *const c_void,
) -> Result {
    stage(kernel, index, Staged::Pointer(address as usize))
}

pub fn urKernelSetArgMemObj(
    kernel: Ref<Kernel>,
    index: u32,
    properties: Option<&ur_kernel_arg_mem_obj_properties_t>,
    memory: Option<Ref<Memory>>,
) -> Result {
    let access = properties.map_or(0, |properties| properties.memoryAccess);
    if access & UR_MEM_FLAGS_MASK != 0 {
        return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into());
    }
    let argument = match memory.as_deref() {
        Some(Memory::Buffer(buffer)) => Staged::Buffer(buffer.inner.clone(), access),
        Some(Memory::Image(image)) => image.inner.bound().into(),
        None => Staged::Pointer(0),
    };
    stage(kernel, index, argument)
}

pub fn urKernelSetArgSampler(
    kernel: Ref<Kernel>,
    index: u32,
    _: Option<&ur_kernel_arg_sampler_properties_t>,
    sampler: Ref<Sampler>,
) -> Result {
    stage(kernel, index, sampler.inner.bound().into())
}

/// # Safety
/// As for `urEnqueueKernelLaunchWithArgsExp`.
pub unsafe fn urEnqueueKernelLaunch(
    queue: Ref<Queue>,
    kernel: Ref<Kernel>,
    dimensions: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    properties: Chain<ur_kernel_launch_ext_properties_t>,
    waits: WaitList,
    event: Option<Out<ur_event_handle_t>>,
) -> Result {
    // SAFETY: the caller's promise.
    unsafe {
        ur::urEnqueueKernelLaunchWithArgsExp(
            queue,
            kernel,
            dimensions,
            offset,
            global,
            local,
            &[],
            properties,
            waits,
            event,
        )
    }
}

/// # Safety
/// As for `urEnqueueKernelLaunchWithArgsExp`, and each property's value is of the kind that its id names.
pub unsafe fn urEnqueueKernelLaunch_2025_3(
    queue: Ref<Queue>,
    kernel: Ref<Kernel>,
    dimensions: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    properties: &[ur_kernel_launch_property_t],
    waits: WaitList,
    event: Option<Out<ur_event_handle_t>>,
) -> Result {
    let mut current = ur_kernel_launch_ext_properties_t::default();
    // SAFETY: the caller's promise; `current` ends its chain.
    unsafe {
        for property in properties {
            match property.id {
                UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE if property.value.cooperative != 0 => {
                    current.flags |= UR_KERNEL_LAUNCH_FLAG_COOPERATIVE;
                }
                UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION
                | UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY => {
                    return Err(UR_RESULT_ERROR_UNSUPPORTED_FEATURE.into());
                }
                _ => {}
            }
        }
        let properties = super::FromAbi::from_abi(&raw const current)?;
        urEnqueueKernelLaunch(
            queue, kernel, dimensions, offset, global, local, properties, waits, event,
        )
    }
}

pub fn urProgramBuildExp_2025_3(
    program: Ref<Program>,
    devices: &[Ref<Device>],
    options: Option<&CStr>,
) -> Result {
    ur::urProgramBuildExp(program, devices, 0, options)
}

pub fn urProgramCompileExp_2025_3(
    program: Ref<Program>,
    devices: &[Ref<Device>],
    options: Option<&CStr>,
) -> Result {
    ur::urProgramCompileExp(program, devices, 0, options)
}

pub fn urProgramLinkExp_2025_3(
    context: Ref<Context>,
    devices: &[Ref<Device>],
    parts: &[Ref<Program>],
    options: Option<&CStr>,
    linked: Out<ur_program_handle_t>,
) -> Result {
    ur::urProgramLinkExp(context, devices, 0, parts, options, linked)
}
