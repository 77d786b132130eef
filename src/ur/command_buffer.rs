//! Command buffers, on which SYCL graphs are built. Each has a queue that only records, so appending
//! a command is enqueueing it there.

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use ferroze_runtime::{self as runtime, Executable, Recorder, ze};
use parking_lot::Mutex;
use ur_sys::*;

use super::*;
use crate::abi::{Answered, Chain, FromAbi, Info, Out, Pointer, WaitList};

pub struct CommandBuffer {
    pub(super) queue: Owned<Queue>,
    pub(super) recorder: Arc<Recorder>,
    /// (updatable, in-order, profiling)
    flags: [ur_bool_t; 3],
    pub(super) state: Mutex<Recording>,
}

#[derive(Default)]
pub(super) struct Recording {
    /// `None` before the buffer is finalized.
    pub executable: Option<Arc<Executable>>,
    /// Whether the executable has yet to learn of an update.
    pub outdated: bool,
    /// The list that was handed out, and how many steps it holds.
    pub native: Option<(ze::List, usize)>,
    /// Native commands need one list, and events several, so a buffer has only one of the two.
    pub has_native_commands: bool,
    has_events: bool,
    pub commands: Vec<Owned<GraphCommand>>,
    sync_points: u32,
}

/// The parameters that end every append call.
pub struct Tail<'a> {
    sync_point_count: u32,
    sync_points: *const u32,
    waits: WaitList<'a>,
    sync_point: Option<Out<'a, u32>>,
    event: OutEvent<'a>,
    command: Option<Out<'a, ur_exp_command_buffer_command_handle_t>>,
}

impl CommandBuffer {
    pub(super) fn is_updatable(&self) -> bool {
        self.flags[0] != 0
    }

    /// Sync points need no work: commands run in the order in which they were appended.
    fn append(
        &self,
        kind: ur_command_t,
        tail: Tail,
        record: impl FnOnce(Ref<Queue>, &mut Recording) -> Result<Option<Launch>>,
    ) -> Result {
        require(
            tail.sync_points.is_null() == (tail.sync_point_count == 0),
            UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP,
        )?;
        let mut state = self.state.lock();
        require(
            state.executable.is_none() && (tail.command.is_none() || self.is_updatable()),
            UR_RESULT_ERROR_INVALID_OPERATION,
        )?;
        let signals = tail.event.is_some();
        let events = (signals || !tail.waits.0.is_empty()).then(|| {
            let timed = signals && self.flags[2] != 0;
            CommandEvents::new(self.queue.context.as_ref(), kind, tail.waits, timed)
        });
        require(
            events.is_none() || !state.has_native_commands,
            UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        )?;
        let signal = (events.as_ref().filter(|_| signals)).map(CommandEvents::renew_signal);
        let record = || -> Result<_> {
            let launch = record(self.queue.as_ref(), &mut state)?;
            let last_step = |out| (out, self.recorder.step_count().saturating_sub(1), launch);
            Ok(tail.command.map(last_step))
        };
        let command = match &events {
            Some(events) => self.recorder.with_events(&events.step, record),
            None => record(),
        }?;
        state.has_events |= events.is_some();
        if let Some((out, signal)) = tail.event.zip(signal) {
            out.write(signal.into_raw());
        }
        if let Some((out, step, launch)) = command {
            let command = Owned::new(GraphCommand::new(self, step, launch, events));
            out.write(command.raw());
            state.commands.push(command);
        }
        state.sync_points += 1;
        tail.sync_point
            .map_or(Ok(()), |out| answer(out, state.sync_points))
    }

    /// Brings the list that was handed out up to date.
    fn fill_native(&self, state: &mut Recording) -> Result {
        if let (Some((list, encoded)), true) = (&mut state.native, state.has_native_commands) {
            self.recorder
                .encode_into(list, self.queue.inner.device(), encoded)?;
        }
        Ok(())
    }
}

pub fn urCommandBufferCreateExp(
    context: Ref<Context>,
    device: Ref<Device>,
    description: &ur_exp_command_buffer_desc_t,
    buffer: Out<ur_exp_command_buffer_handle_t>,
) -> Result {
    require(
        device.inner.platform.driver.capabilities.append_lists,
        UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
    )?;
    let recorder = Arc::default();
    let inner = runtime::Queue::recording(&context.inner, device.inner, &recorder)?;
    let queue = Owned::new(Queue {
        inner,
        flags: 0,
        begun: Arc::default(),
        context: context.share(),
    });
    let flags = [
        description.isUpdatable,
        description.isInOrder,
        description.enableProfiling,
    ];
    publish(
        buffer,
        CommandBuffer {
            queue,
            recorder,
            flags,
            state: Mutex::default(),
        },
    )
}

pub fn urCommandBufferFinalizeExp(buffer: Ref<CommandBuffer>) -> Result {
    let mut state = buffer.state.lock();
    require(
        state.executable.is_none(),
        UR_RESULT_ERROR_INVALID_OPERATION,
    )?;
    buffer.fill_native(&mut state)?;
    let native = if state.has_native_commands {
        // A failed attempt has used the list up.
        Some(
            state
                .native
                .take()
                .ok_or(UR_RESULT_ERROR_INVALID_OPERATION)?
                .0,
        )
    } else {
        None
    };
    let (context, device) = (&buffer.queue.context.inner, buffer.queue.inner.device());
    state.executable = Some(Arc::new(Executable::new(
        context,
        device,
        &buffer.recorder,
        native,
    )?));
    (state.commands.iter()).for_each(|command| command.finalized.store(true, Relaxed));
    Ok(())
}

pub fn urEnqueueCommandBufferExp(
    queue: Ref<Queue>,
    buffer: Ref<CommandBuffer>,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let mut state = buffer.state.lock();
    let executable = state
        .executable
        .clone()
        .ok_or(UR_RESULT_ERROR_INVALID_OPERATION)?;
    if std::mem::take(&mut state.outdated) {
        executable.update(&buffer.recorder);
    }
    drop(state);
    enqueue(
        queue,
        UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP,
        false,
        waits,
        event,
        |queue, order| executable.submit(queue, order),
    )
}

pub fn urCommandBufferGetInfoExp(
    buffer: Ref<CommandBuffer>,
    property: ur_exp_command_buffer_info_t,
    info: Info,
) -> Result<Answered> {
    let [isUpdatable, isInOrder, enableProfiling] = buffer.flags;
    match property {
        UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT => info.value(buffer.reference_count()),
        _ => info.value(ur_exp_command_buffer_desc_t {
            stype: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC,
            pNext: std::ptr::null(),
            isUpdatable,
            isInOrder,
            enableProfiling,
        }),
    }
}

/// The list is open for native commands until the buffer is finalized.
pub fn urCommandBufferGetNativeHandleExp(
    buffer: Ref<CommandBuffer>,
    native: Out<ur_native_handle_t>,
) -> Result {
    let mut state = buffer.state.lock();
    // A finalize that failed has used the list up, with the application's commands.
    require(
        state.native.is_some() || !state.has_native_commands || state.executable.is_some(),
        UR_RESULT_ERROR_INVALID_OPERATION,
    )?;
    let (list, _) = match &mut state.native {
        Some(existing) => existing,
        none => none.insert((
            buffer
                .queue
                .context
                .inner
                .graph_list(buffer.queue.inner.device())?,
            0,
        )),
    };
    answer(native, list.native())
}

/// # Safety
/// `append` may be called with `data`.
pub unsafe fn urCommandBufferAppendNativeCommandExp(
    buffer: Ref<CommandBuffer>,
    append: ur_exp_command_buffer_native_command_function_t,
    data: *mut c_void,
    _child: Option<Ref<CommandBuffer>>,
    sync_point_count: u32,
    sync_points: *const u32,
    sync_point: Option<Out<u32>>,
) -> Result {
    let append = append.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    urCommandBufferGetNativeHandleExp(buffer, &mut std::mem::MaybeUninit::uninit())?;
    let tail = Tail {
        sync_point_count,
        sync_points,
        waits: WaitList(&[]),
        sync_point,
        event: None,
        command: None,
    };
    buffer.append(UR_COMMAND_ENQUEUE_NATIVE_EXP, tail, |_, state| {
        require(!state.has_events, UR_RESULT_ERROR_UNSUPPORTED_FEATURE)?;
        state.has_native_commands = true;
        buffer.fill_native(state).map(|()| None)
    })?;
    // SAFETY: the caller's promise. The buffer is unlocked, since the function may ask for its handle.
    unsafe { append(data) };
    Ok(())
}

/// Defines append calls, each of which ends with the parameters of a `Tail`.
macro_rules! appends {
    ($($name:ident($($parameter:ident: $type:ty),*) $kind:ident |$queue:ident $(, $updatable:ident)?| $body:expr;)*) => {$(
        /// # Safety
        /// As for the enqueue call of the same command.
        pub unsafe fn $name(
            command_buffer: Ref<CommandBuffer>,
            $($parameter: $type,)*
            sync_point_count: u32,
            sync_points: *const u32,
            waits: WaitList,
            sync_point: Option<Out<u32>>,
            event: OutEvent,
            command: Option<Out<ur_exp_command_buffer_command_handle_t>>,
        ) -> Result {
            $(let $updatable = command.is_some();)?
            let tail = Tail { sync_point_count, sync_points, waits, sync_point, event, command };
            #[allow(unused_unsafe)]
            // SAFETY: the caller's promise.
            command_buffer.append($kind, tail, |$queue, _| unsafe { $body }.map(Recorded::launch))
        }
    )*};
}

/// What an enqueue call leaves for a later update.
trait Recorded: Sized {
    fn launch(self) -> Option<Launch> {
        None
    }
}

impl Recorded for () {}

impl Recorded for Option<Launch> {
    fn launch(self) -> Option<Launch> {
        self
    }
}

const NOW: WaitList = WaitList(&[]);

/// # Safety
/// As for `urEnqueueKernelLaunchWithArgsExp`.
unsafe fn append_launch(
    queue: Ref<Queue>,
    kernel: Ref<Kernel>,
    dimensions: u32,
    [offset, global, local]: [*const usize; 3],
    arguments: &[ur_exp_kernel_arg_properties_t],
    alternatives: &[Ref<Kernel>],
    updatable: bool,
) -> Result<Option<Launch>> {
    require(
        alternatives.iter().all(|other| other.raw() != kernel.raw()),
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    // SAFETY: the caller's promise.
    unsafe {
        let properties = Chain::from_abi(std::ptr::null())?;
        urEnqueueKernelLaunchWithArgsExp(
            queue, kernel, dimensions, offset, global, local, arguments, properties, NOW, None,
        )?;
        updatable
            .then(|| Launch::new(kernel, alternatives, dimensions, [offset, global, local]))
            .transpose()
    }
}

appends! {
    urCommandBufferAppendKernelLaunchExp(
        kernel: Ref<Kernel>, dimensions: u32, offset: *const usize, global: *const usize, local: *const usize,
        alternatives: &[Ref<Kernel>]
    ) UR_COMMAND_KERNEL_LAUNCH
    |queue, updatable| append_launch(queue, kernel, dimensions, [offset, global, local], &[], alternatives, updatable);

    urCommandBufferAppendKernelLaunchWithArgsExp(
        kernel: Ref<Kernel>, dimensions: u32, offset: *const usize, global: *const usize, local: *const usize,
        arguments: &[ur_exp_kernel_arg_properties_t], alternatives: &[Ref<Kernel>]
    ) UR_COMMAND_KERNEL_LAUNCH
    |queue, updatable| append_launch(
        queue, kernel, dimensions, [offset, global, local], arguments, alternatives, updatable);

    urCommandBufferAppendUSMMemcpyExp(to: Pointer, from: Pointer, size: usize)
    UR_COMMAND_USM_MEMCPY |queue| urEnqueueUSMMemcpy(queue, false, to, from, size, NOW, None);

    urCommandBufferAppendUSMFillExp(to: Pointer, pattern: *const c_void, pattern_size: usize, size: usize)
    UR_COMMAND_USM_FILL |queue| urEnqueueUSMFill(queue, to, pattern_size, pattern, size, NOW, None);

    urCommandBufferAppendUSMPrefetchExp(start: Pointer, size: usize, direction: ur_usm_migration_flags_t)
    UR_COMMAND_USM_PREFETCH |queue| urEnqueueUSMPrefetch(queue, start, size, direction, NOW, None);

    urCommandBufferAppendUSMAdviseExp(start: Pointer, size: usize, advice: ur_usm_advice_flags_t)
    UR_COMMAND_USM_ADVISE |queue| urEnqueueUSMAdvise(queue, start, size, advice, None);

    urCommandBufferAppendMemBufferCopyExp(
        from: &Buffer, to: &Buffer, from_offset: usize, to_offset: usize, size: usize
    ) UR_COMMAND_MEM_BUFFER_COPY |queue| urEnqueueMemBufferCopy(queue, from, to, from_offset, to_offset, size, NOW, None);

    urCommandBufferAppendMemBufferWriteExp(buffer: &Buffer, offset: usize, size: usize, from: Pointer)
    UR_COMMAND_MEM_BUFFER_WRITE |queue| urEnqueueMemBufferWrite(queue, buffer, false, offset, size, from, NOW, None);

    urCommandBufferAppendMemBufferReadExp(buffer: &Buffer, offset: usize, size: usize, to: Pointer)
    UR_COMMAND_MEM_BUFFER_READ |queue| urEnqueueMemBufferRead(queue, buffer, false, offset, size, to, NOW, None);

    urCommandBufferAppendMemBufferFillExp(
        buffer: &Buffer, pattern: *const c_void, pattern_size: usize, offset: usize, size: usize
    ) UR_COMMAND_MEM_BUFFER_FILL |queue| urEnqueueMemBufferFill(queue, buffer, pattern, pattern_size, offset, size, NOW, None);

    urCommandBufferAppendMemBufferCopyRectExp(
        from: &Buffer, to: &Buffer, from_origin: ur_rect_offset_t, to_origin: ur_rect_offset_t,
        region: ur_rect_region_t, from_row: usize, from_slice: usize, to_row: usize, to_slice: usize
    ) UR_COMMAND_MEM_BUFFER_COPY_RECT |queue| urEnqueueMemBufferCopyRect(
        queue, from, to, from_origin, to_origin, region, from_row, from_slice, to_row, to_slice, NOW, None);

    urCommandBufferAppendMemBufferWriteRectExp(
        buffer: &Buffer, origin: ur_rect_offset_t, host_origin: ur_rect_offset_t, region: ur_rect_region_t,
        row: usize, slice: usize, host_row: usize, host_slice: usize, host: Pointer
    ) UR_COMMAND_MEM_BUFFER_WRITE_RECT |queue| urEnqueueMemBufferWriteRect(
        queue, buffer, false, origin, host_origin, region, row, slice, host_row, host_slice, host, NOW, None);

    urCommandBufferAppendMemBufferReadRectExp(
        buffer: &Buffer, origin: ur_rect_offset_t, host_origin: ur_rect_offset_t, region: ur_rect_region_t,
        row: usize, slice: usize, host_row: usize, host_slice: usize, host: Pointer
    ) UR_COMMAND_MEM_BUFFER_READ_RECT |queue| urEnqueueMemBufferReadRect(
        queue, buffer, false, origin, host_origin, region, row, slice, host_row, host_slice, host, NOW, None);
}
