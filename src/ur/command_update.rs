//! Updates of a command buffer's launches. They take effect at its next submission, so any part of
//! a launch can change, and submissions that are running are not disturbed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;
use smallvec::SmallVec;
use ur_sys::*;

use super::launch::{launch, three};
use super::*;
use crate::abi::{FromAbi, WaitList};

/// A command that may be updated. Its buffer owns it.
pub struct GraphCommand {
    /// The address of the buffer's recorder, which identifies the buffer.
    owner: usize,
    /// The index of its last step.
    step: usize,
    launch: Option<Mutex<Launch>>,
    events: Option<CommandEvents>,
    /// Whether its buffer is finalized.
    pub(super) finalized: AtomicBool,
}

pub(super) struct Launch {
    /// The kernel that was appended, then its alternatives.
    kernels: Vec<Owned<Kernel>>,
    current: usize,
    dimensions: u32,
    /// (offset, global, local)
    sizes: [Option<[usize; 3]>; 3],
}

impl GraphCommand {
    pub(super) fn new(
        buffer: &CommandBuffer,
        step: usize,
        launch: Option<Launch>,
        events: Option<CommandEvents>,
    ) -> Self {
        Self {
            owner: owner(buffer),
            step,
            launch: launch.map(Mutex::new),
            events,
            finalized: AtomicBool::new(false),
        }
    }

    pub(super) fn updatable_events(&self) -> Result<Option<&CommandEvents>> {
        require(
            self.finalized.load(Relaxed),
            UR_RESULT_ERROR_INVALID_OPERATION,
        )?;
        Ok(self.events.as_ref())
    }
}

fn owner(buffer: &CommandBuffer) -> usize {
    std::sync::Arc::as_ptr(&buffer.recorder) as usize
}

/// # Safety
/// Each pointer is null or has `dimensions` items.
unsafe fn read_sizes(
    [offset, global, local]: [*const usize; 3],
    dimensions: u32,
) -> Result<[Option<[usize; 3]>; 3]> {
    // SAFETY: the caller's promise.
    unsafe {
        Ok([
            three(offset, dimensions, 0)?,
            three(global, dimensions, 1)?,
            three(local, dimensions, 1)?,
        ])
    }
}

impl Launch {
    /// # Safety
    /// As for `read_sizes`.
    pub(super) unsafe fn new(
        kernel: Ref<Kernel>,
        alternatives: &[Ref<Kernel>],
        dimensions: u32,
        sizes: [*const usize; 3],
    ) -> Result<Self> {
        let kernels = std::iter::once(&kernel)
            .chain(alternatives)
            .map(|kernel| kernel.share())
            .collect();
        // SAFETY: the caller's promise.
        let sizes = unsafe { read_sizes(sizes, dimensions) }?;
        Ok(Self {
            kernels,
            current: 0,
            dimensions,
            sizes,
        })
    }
}

/// The new arguments of an update, in the form that a launch takes.
///
/// # Safety
/// The update's lists have their counts, and each new pointer argument is null or points to a pointer.
unsafe fn arguments(
    update: &ur_exp_command_buffer_update_kernel_launch_desc_t,
) -> Result<SmallVec<[ur_exp_kernel_arg_properties_t; 4]>> {
    let argument = |type_, index, size, value| ur_exp_kernel_arg_properties_t {
        type_,
        index,
        size,
        value,
        ..Default::default()
    };
    // SAFETY: the caller's promise.
    unsafe {
        let buffers: &[ur_exp_command_buffer_update_memobj_arg_desc_t] =
            FromAbi::from_abi((update.pNewMemObjArgList, update.numNewMemObjArgs))?;
        let pointers: &[ur_exp_command_buffer_update_pointer_arg_desc_t] =
            FromAbi::from_abi((update.pNewPointerArgList, update.numNewPointerArgs))?;
        let values: &[ur_exp_command_buffer_update_value_arg_desc_t] =
            FromAbi::from_abi((update.pNewValueArgList, update.numNewValueArgs))?;
        let buffers = buffers.iter().map(|new| {
            let memObjTuple = ur_exp_kernel_arg_mem_obj_tuple_t {
                hMem: new.hNewMemObjArg,
                flags: UR_MEM_FLAG_READ_WRITE,
            };
            argument(
                UR_EXP_KERNEL_ARG_TYPE_MEM_OBJ,
                new.argIndex,
                0,
                ur_exp_kernel_arg_value_t { memObjTuple },
            )
        });
        let pointers = pointers.iter().map(|new| {
            let pointer = new
                .pNewPointerArg
                .cast::<*const std::ffi::c_void>()
                .as_ref()
                .copied()
                .unwrap_or(std::ptr::null());
            argument(
                UR_EXP_KERNEL_ARG_TYPE_POINTER,
                new.argIndex,
                0,
                ur_exp_kernel_arg_value_t { pointer },
            )
        });
        let values = values.iter().map(|new| {
            let kind = if new.pNewValueArg.is_null() {
                UR_EXP_KERNEL_ARG_TYPE_LOCAL
            } else {
                UR_EXP_KERNEL_ARG_TYPE_VALUE
            };
            argument(
                kind,
                new.argIndex,
                new.argSize,
                ur_exp_kernel_arg_value_t {
                    value: new.pNewValueArg,
                },
            )
        });
        Ok(buffers.chain(pointers).chain(values).collect())
    }
}

/// # Safety
/// As for `arguments` and `read_sizes`, and the update's handles are live or null.
unsafe fn apply(
    buffer: &CommandBuffer,
    update: &ur_exp_command_buffer_update_kernel_launch_desc_t,
) -> Result {
    // SAFETY: the caller's promise.
    let command: Ref<GraphCommand> = unsafe { FromAbi::from_abi(update.hCommand) }?;
    let recorded = command
        .launch
        .as_ref()
        .filter(|_| command.owner == owner(buffer));
    let mut old = recorded
        .ok_or(UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP)?
        .lock();
    let current = match update.hNewKernel {
        unchanged if unchanged.is_null() => old.current,
        new => old
            .kernels
            .iter()
            .position(|kernel| kernel.raw() == new)
            .ok_or(UR_RESULT_ERROR_INVALID_VALUE)?,
    };
    let dimensions = update.newWorkDim;
    require(
        (1..=3).contains(&dimensions),
        UR_RESULT_ERROR_INVALID_WORK_DIMENSION,
    )?;
    let pointers = [
        update.pNewGlobalWorkOffset,
        update.pNewGlobalWorkSize,
        update.pNewLocalWorkSize,
    ]
    .map(<*mut _>::cast_const);
    // SAFETY: the caller's promise.
    let [offset, global, local] = unsafe { read_sizes(pointers, dimensions) }?;
    require(
        dimensions == old.dimensions || (offset.is_some() && global.is_some()),
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    // A new range with no group size leaves that to the driver.
    let sizes = [
        offset.or(old.sizes[0]),
        global.or(old.sizes[1]),
        local.or(old.sizes[2].filter(|_| global.is_none())),
    ];
    let range = ferroze_runtime::Range3 {
        offset: sizes[0].unwrap_or_default(),
        global: sizes[1].unwrap_or_default(),
        local: sizes[2],
        cooperative: false,
    };
    let (queue, kernel) = (buffer.queue.as_ref(), &old.kernels[current]);
    // SAFETY: the caller's promise.
    let launch = || unsafe {
        launch(
            queue,
            kernel,
            &range,
            None,
            &arguments(update)?,
            WaitList(&[]),
            None,
        )
    };
    (buffer.recorder).replace(command.step, current == old.current, launch)?;
    (old.current, old.dimensions, old.sizes) = (current, dimensions, sizes);
    Ok(())
}

/// # Safety
/// `updates` is null or has `count` items, each as `apply` demands.
pub unsafe fn urCommandBufferUpdateKernelLaunchExp(
    buffer: Ref<CommandBuffer>,
    count: u32,
    updates: *const ur_exp_command_buffer_update_kernel_launch_desc_t,
) -> Result {
    require(!updates.is_null(), UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    require(count > 0, UR_RESULT_ERROR_INVALID_SIZE)?;
    // SAFETY: the caller's promise.
    let updates: &[ur_exp_command_buffer_update_kernel_launch_desc_t] =
        unsafe { FromAbi::from_abi((updates, count)) }?;
    require(
        updates.iter().all(|update| !update.hCommand.is_null()),
        UR_RESULT_ERROR_INVALID_NULL_HANDLE,
    )?;
    let mut state = buffer.state.lock();
    require(
        state.executable.is_some() && buffer.is_updatable(),
        UR_RESULT_ERROR_INVALID_OPERATION,
    )?;
    // We cannot encode the application's own commands again.
    require(
        !state.has_native_commands,
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
    )?;
    state.outdated = true;
    // SAFETY: the caller's promise.
    updates
        .iter()
        .try_for_each(|update| unsafe { apply(&buffer, update) })
}
