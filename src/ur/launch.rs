//! Kernel launches, and the queries that take a range.

use ferroze_runtime::{self as runtime, Arguments, Range3};
use ur_sys::*;

use super::{Device, Kernel, Memory, OutEvent, Queue, Sampler, answer, enqueue, require};
use crate::abi::{Chain, FromAbi, Out, Ref, Result, StagedArguments, WaitList, bytes};

/// The buffers among a launch's arguments.
pub struct LaunchBuffers<'a> {
    queue: &'a runtime::Queue,
    /// Those that may have to come from another device, and whether the kernel may write each.
    roaming: Vec<(runtime::Buffer, bool)>,
}

impl LaunchBuffers<'_> {
    /// The address that the kernel gets.
    pub fn address_of(
        &mut self,
        buffer: Option<&runtime::Buffer>,
        access: ur_mem_flags_t,
    ) -> Result<usize> {
        let Some(buffer) = buffer else { return Ok(0) };
        if buffer.roams() {
            self.roaming
                .push((buffer.clone(), access != UR_MEM_FLAG_READ_ONLY));
        }
        Ok(buffer.range(self.queue, 0, 0)?)
    }
}

/// `dimensions` sizes, padded to three with `unused`. `None` for a null pointer.
///
/// # Safety
/// `sizes` is null or has `dimensions` items.
#[inline]
pub(super) unsafe fn three(
    sizes: *const usize,
    dimensions: u32,
    unused: usize,
) -> Result<Option<[usize; 3]>> {
    require(
        (1..=3).contains(&dimensions),
        UR_RESULT_ERROR_INVALID_WORK_DIMENSION,
    )?;
    let size = |index: usize| {
        if index < dimensions as usize {
            // SAFETY: the caller's promise.
            unsafe { *sizes.add(index) }
        } else {
            unused
        }
    };
    Ok((!sizes.is_null()).then(|| std::array::from_fn(size)))
}

/// # Safety
/// As for `three`.
#[inline]
unsafe fn required_sizes(sizes: *const usize, dimensions: u32) -> Result<[usize; 3]> {
    // SAFETY: the caller's promise.
    unsafe { three(sizes, dimensions, 1) }?.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER.into())
}

/// # Safety
/// The argument's value is of the kind that its type names, and has its size.
#[inline]
unsafe fn add(
    arguments: &mut Arguments,
    buffers: &mut LaunchBuffers,
    argument: &ur_exp_kernel_arg_properties_t,
) -> Result {
    let &ur_exp_kernel_arg_properties_t {
        type_,
        index,
        size,
        ref value,
        ..
    } = argument;
    // SAFETY: the caller's promise.
    unsafe {
        match type_ {
            UR_EXP_KERNEL_ARG_TYPE_VALUE => arguments.value(index, bytes(value.value, size)?)?,
            UR_EXP_KERNEL_ARG_TYPE_POINTER => arguments.pointer(index, value.pointer as usize)?,
            UR_EXP_KERNEL_ARG_TYPE_LOCAL => arguments.local(index, size)?,
            UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ => {
                let ur_exp_kernel_arg_mem_obj_tuple_t { hMem, flags } = value.memObjTuple;
                match Ref::<Memory>::from_raw(hMem).map(Ref::get) {
                    Some(Memory::Buffer(buffer)) => {
                        arguments.pointer(index, buffers.address_of(Some(&buffer.inner), flags)?)
                    }
                    Some(Memory::Image(image)) => image.inner.bound().add_to(arguments, index),
                    None => arguments.pointer(index, 0),
                }?;
            }
            UR_EXP_KERNEL_ARG_TYPE_SAMPLER => {
                let sampler = Ref::<Sampler>::from_abi(value.sampler)?;
                sampler.inner.bound().add_to(arguments, index)?;
            }
            _ => return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
        }
    }
    Ok(())
}

/// # Safety
/// Each of the three ranges is null or has `dimensions` items, and each argument is as `add` demands.
#[inline]
pub unsafe fn urEnqueueKernelLaunchWithArgsExp(
    queue: Ref<Queue>,
    kernel: Ref<Kernel>,
    dimensions: u32,
    offset: *const usize,
    global: *const usize,
    local: *const usize,
    given: &[ur_exp_kernel_arg_properties_t],
    properties: Chain<ur_kernel_launch_ext_properties_t>,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let flags = properties.head().map_or(0, |properties| properties.flags);
    require(
        flags & UR_KERNEL_LAUNCH_FLAGS_MASK == 0,
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    let unsupported = properties
        .find::<ur_kernel_launch_cluster_property_t>()
        .is_some()
        || properties
            .find::<ur_kernel_launch_workgroup_property_t>()
            .is_some();
    require(!unsupported, UR_RESULT_ERROR_UNSUPPORTED_FEATURE)?;
    // SAFETY: the caller's promise.
    unsafe {
        let range = Range3 {
            global: required_sizes(global, dimensions)?,
            local: three(local, dimensions, 1)?,
            offset: three(offset, dimensions, 0)?.unwrap_or_default(),
            cooperative: flags & UR_KERNEL_LAUNCH_FLAG_COOPERATIVE != 0,
        };
        launch(
            queue,
            &kernel,
            &range,
            Some(&kernel.staged),
            given,
            waits,
            event,
        )
    }
}

/// # Safety
/// Each argument is as `add` demands.
#[inline]
pub(super) unsafe fn launch(
    queue: Ref<Queue>,
    kernel: &Kernel,
    range: &Range3,
    staged: Option<&StagedArguments>,
    given: &[ur_exp_kernel_arg_properties_t],
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let mut arguments = Arguments::default();
    let mut buffers = LaunchBuffers {
        queue: &queue.get().inner,
        roaming: Vec::new(),
    };
    staged.map_or(Ok(()), |staged| staged.add_to(&mut arguments, &mut buffers))?;
    for argument in given {
        // SAFETY: the caller's promise.
        unsafe { add(&mut arguments, &mut buffers, argument) }?;
    }
    enqueue(
        queue,
        UR_COMMAND_KERNEL_LAUNCH,
        false,
        waits,
        event,
        |queue, order| {
            let launch = |order| queue.launch(&kernel.inner, range, &arguments, order);
            if buffers.roaming.is_empty() {
                return launch(order);
            }
            let uses = buffers
                .roaming
                .iter()
                .map(|(buffer, writes)| (buffer, *writes));
            queue.with_buffers(&Vec::from_iter(uses), order, launch)
        },
    )
}

/// # Safety
/// `global` and `suggested` are null or have `dimensions` items.
pub unsafe fn urKernelGetSuggestedLocalWorkSize(
    kernel: Ref<Kernel>,
    queue: Ref<Queue>,
    dimensions: u32,
    _offset: &usize,
    global: *const usize,
    suggested: *mut usize,
) -> Result {
    require(!suggested.is_null(), UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    // SAFETY: the caller's promise; `required_sizes` has checked that `dimensions` is at most 3.
    unsafe {
        let local = kernel
            .inner
            .suggest_group_size(queue.inner.device(), required_sizes(global, dimensions)?)?;
        suggested.copy_from_nonoverlapping(local.as_ptr(), dimensions as usize);
    }
    Ok(())
}

/// # Safety
/// As for `urKernelGetSuggestedLocalWorkSize`.
pub unsafe fn urKernelGetSuggestedLocalWorkSizeWithArgs(
    kernel: Ref<Kernel>,
    queue: Ref<Queue>,
    dimensions: u32,
    offset: &usize,
    global: *const usize,
    arguments: &[ur_exp_kernel_arg_properties_t],
    suggested: *mut usize,
) -> Result {
    require(
        arguments
            .iter()
            .all(|argument| argument.type_.0 <= UR_EXP_KERNEL_ARG_TYPE_SAMPLER.0),
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    // SAFETY: the caller's promise.
    unsafe {
        urKernelGetSuggestedLocalWorkSize(kernel, queue, dimensions, offset, global, suggested)
    }
}

/// # Safety
/// `local` is null or has `dimensions` items.
pub unsafe fn urKernelSuggestMaxCooperativeGroupCount(
    kernel: Ref<Kernel>,
    device: Ref<Device>,
    dimensions: u32,
    local: *const usize,
    _dynamic_local_memory: usize,
    count: Out<u32>,
) -> Result {
    // SAFETY: the caller's promise.
    answer(
        count,
        kernel
            .inner
            .max_cooperative_groups(device.inner, unsafe { required_sizes(local, dimensions) }?)?,
    )
}
