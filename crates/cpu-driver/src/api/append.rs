//! Building commands from the append calls.

use std::ffi::c_void;

use ferroze_spirv::Argument;
use level_zero_sys::*;

use super::chain::{End, find};
use super::convert::{Address, FromC, array, objects};
use super::kernel::zeKernelSetArgumentValue;
use crate::callback::{Callback, Function};
use crate::command::{Command, Operation};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure};
use crate::event::Event;
use crate::handle::Ref;
use crate::kernel::{Kernel, Launch};
use crate::list::List;
use crate::transfer::{RegionCopy, Rows, Span};

/// Defines appends that end in the usual three parameters: a signal event, and a count and array
/// of wait events. A body gives the operation, and may rely on the API's contract.
macro_rules! appends {
    ($(fn $name:ident($list:ident $(, $parameter:tt: $type:ty)* $(,)?) $body:block)*) => {$(
        pub unsafe fn $name(
            $list: Ref<List>,
            $($parameter: $type,)*
            signal: Option<Ref<Event>>,
            wait_count: u32,
            waits: *mut ze_event_handle_t,
        ) -> Result {
            // SAFETY: the API's contract, by which memory that a command names stays valid until
            // the command has run.
            let (waits, operation) = unsafe { (objects(waits, wait_count)?, $body) };
            $list.append(Command::new(waits, operation, signal))
        }
    )*};
}
pub(super) use appends;

appends! {
    fn zeCommandListAppendBarrier(list) {
        Operation::Nothing
    }

    fn zeCommandListAppendMemoryRangesBarrier(list, _: u32, _: *const usize, _: *mut *const c_void) {
        Operation::Nothing
    }

    fn zeCommandListAppendMemoryCopy(list, to: Address, from: Address, size: usize) {
        Operation::Copy { to: span(&list, to, size)?, from: span(&list, from, size)? }
    }

    fn zeCommandListAppendMemoryCopyFromContext(
        list, to: Address, _: Ref<Context>, from: Address, size: usize,
    ) {
        Operation::Copy { to: span(&list, to, size)?, from: span(&list, from, size)? }
    }

    fn zeCommandListAppendMemoryCopyRegion(
        list,
        to: Address, to_region: &ze_copy_region_t, to_pitch: u32, to_slice_pitch: u32,
        from: Address, from_region: &ze_copy_region_t, from_pitch: u32, from_slice_pitch: u32,
    ) {
        let to_rows = Rows::new(to_region, to_pitch, to_slice_pitch)?;
        let from_rows = Rows::new(from_region, from_pitch, from_slice_pitch)?;
        Operation::CopyRegion(RegionCopy::new(
            (span(&list, to, to_rows.extent)?, to_rows),
            (span(&list, from, from_rows.extent)?, from_rows),
        )?)
    }

    fn zeCommandListAppendMemoryFill(
        list, to: Address, pattern: *const c_void, pattern_size: usize, size: usize,
    ) {
        let limit = list.device.queue_group(list.ordinal)?.maxMemoryFillPatternSize;
        ensure!(
            pattern_size.is_power_of_two() && pattern_size <= limit,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "the pattern's size, {pattern_size}, is not a power of two up to {limit}"
        );
        let pattern = array(pattern.cast::<u8>(), pattern_size)?.into();
        Operation::Fill { to: span(&list, to, size)?, pattern }
    }

    fn zeCommandListAppendWriteGlobalTimestamp(list, to: Address) {
        Operation::WriteTimestamp(span(&list, to, size_of::<u64>())?)
    }

    fn zeCommandListAppendQueryKernelTimestamps(
        list, count: u32, events: *mut ze_event_handle_t, to: Address, offsets: *const usize,
    ) {
        const SIZE: usize = size_of::<ze_kernel_timestamp_result_t>();
        let offsets = array(offsets, if offsets.is_null() { 0 } else { count as usize })?;
        let mut writes = Vec::new();
        for (index, event) in objects(events, count)?.into_iter().enumerate() {
            let offset = offsets.get(index).copied().unwrap_or(index * SIZE);
            writes.push((event, span(&list, Address(to.0.saturating_add(offset)), SIZE)?));
        }
        Operation::WriteEventTimes(writes)
    }

    fn zeCommandListAppendHostFunction(list, function: Option<Function>, data: *mut c_void, _: End) {
        Operation::Call(Callback::new(function, data)?)
    }

    fn zeCommandListAppendLaunchKernel(list, kernel: Ref<Kernel>, groups: &ze_group_count_t) {
        launch(kernel, groups, false)?
    }

    fn zeCommandListAppendLaunchCooperativeKernel(
        list, kernel: Ref<Kernel>, groups: &ze_group_count_t,
    ) {
        launch(kernel, groups, true)?
    }

    fn zeCommandListAppendLaunchKernelWithParameters(
        list, kernel: Ref<Kernel>, groups: &ze_group_count_t, chain: *const c_void,
    ) {
        launch(kernel, groups, is_cooperative(chain))?
    }

    // As in Intel's driver, the size and the arguments stay set on the kernel.
    fn zeCommandListAppendLaunchKernelWithArguments(
        list, kernel: Ref<Kernel>, groups: ze_group_count_t, size: ze_group_size_t,
        arguments: *mut *mut c_void, chain: *const c_void,
    ) {
        kernel.set_group_size([size.groupSizeX, size.groupSizeY, size.groupSizeZ])?;
        set_arguments(&kernel, array(arguments, kernel.interface.arguments.len())?)?;
        launch(kernel, &groups, is_cooperative(chain))?
    }
}

/// # Safety
/// As for [`Span::new`].
pub(super) unsafe fn span(list: &List, Address(address): Address, size: usize) -> Result<Span> {
    // SAFETY: the caller's promise.
    unsafe { Span::new(list.allocations().pointer(address), size) }
}

fn launch(kernel: Ref<Kernel>, groups: &ze_group_count_t, cooperative: bool) -> Result<Operation> {
    let groups = [groups.groupCountX, groups.groupCountY, groups.groupCountZ];
    Launch::new(kernel, groups, cooperative).map(Operation::Launch)
}

/// # Safety
/// `chain` is null or the start of a valid chain.
unsafe fn is_cooperative(chain: *const c_void) -> bool {
    // SAFETY: the caller's promise.
    unsafe { find::<ze_command_list_append_launch_kernel_param_cooperative_desc_t>(chain) }
        .is_some_and(|desc| desc.isCooperative != 0)
}

/// # Safety
/// Each of `values` is null or points to its argument, or for local memory to its size.
unsafe fn set_arguments(kernel: &Ref<Kernel>, values: &[*mut c_void]) -> Result {
    for (index, (kind, &value)) in (0..).zip(kernel.interface.arguments.iter().zip(values)) {
        // SAFETY: the caller's promise.
        unsafe {
            let (size, value) = match *kind {
                Argument::Local => (
                    *<&usize>::from_c(value.cast_const().cast::<usize>())?,
                    std::ptr::null(),
                ),
                Argument::Value { size } => (size, value.cast_const()),
                _ => (size_of::<usize>(), value.cast_const()),
            };
            zeKernelSetArgumentValue(kernel.clone(), index, size, value)?;
        }
    }
    Ok(())
}

pub unsafe fn zeCommandListImmediateAppendCommandListsExp(
    list: Ref<List>,
    count: u32,
    lists: *mut ze_command_list_handle_t,
    signal: Option<Ref<Event>>,
    wait_count: u32,
    waits: *mut ze_event_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    let (lists, waits) = unsafe { (objects(lists, count)?, objects(waits, wait_count)?) };
    list.append_lists(waits, &lists, signal)
}

pub unsafe fn zeCommandListAppendWaitOnEvents(
    list: Ref<List>,
    count: u32,
    events: *mut ze_event_handle_t,
) -> Result {
    // SAFETY: the API's contract.
    unsafe { zeCommandListAppendBarrier(list, None, count, events) }
}

pub fn zeCommandListAppendSignalEvent(list: Ref<List>, event: Ref<Event>) -> Result {
    list.append(Command::new(Vec::new(), Operation::Nothing, Some(event)))
}

pub fn zeCommandListAppendEventReset(list: Ref<List>, event: Ref<Event>) -> Result {
    event.state.settable()?;
    list.append(Operation::Reset(event).into())
}

/// A hint: there is nowhere for memory to move.
pub fn zeCommandListAppendMemoryPrefetch(list: Ref<List>, _: Address, _size: usize) -> Result {
    list.append(Operation::Nothing.into())
}

pub fn zeCommandListAppendMemAdvise(
    list: Ref<List>,
    _: Ref<Device>,
    address: Address,
    size: usize,
    _: ze_memory_advice_t,
) -> Result {
    zeCommandListAppendMemoryPrefetch(list, address, size)
}
