//! Entry points that call the application back.

use std::ffi::c_void;
use std::sync::Arc;

use ferroze_runtime::ze::HostFunction;
use ur_sys::*;

use super::*;
use crate::abi::WaitList;

/// A function of the application's, with its argument.
#[derive(Clone, Copy)]
pub struct UserFunction(unsafe extern "C" fn(*mut c_void), usize);

impl UserFunction {
    /// # Safety
    /// `function` may be called with `data`, from any thread.
    pub(super) unsafe fn new(
        function: Option<unsafe extern "C" fn(*mut c_void)>,
        data: *mut c_void,
    ) -> Result<Self> {
        Ok(Self(
            function.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?,
            data as usize,
        ))
    }

    pub(super) fn call(self) {
        // SAFETY: the promise made to `new`.
        unsafe { self.0(self.1 as _) }
    }
}

/// # Safety
/// As for `UserFunction::new`.
pub unsafe fn urContextSetExtendedDeleter(
    context: Ref<Context>,
    deleter: ur_context_extended_deleter_t,
    data: *mut c_void,
) -> Result {
    // SAFETY: the caller's promise.
    context
        .deleters
        .0
        .lock()
        .push(unsafe { UserFunction::new(deleter, data) }?);
    Ok(())
}

/// Functions to call when their owner goes.
#[derive(Default)]
pub struct Deleters(pub(super) parking_lot::Mutex<Vec<UserFunction>>);

impl Drop for Deleters {
    fn drop(&mut self) {
        self.0.get_mut().iter().for_each(|deleter| deleter.call());
    }
}

/// # Safety
/// As for `UserFunction::new`.
pub unsafe fn urEnqueueHostTaskExp(
    queue: Ref<Queue>,
    task: ur_exp_host_task_function_t,
    data: *mut c_void,
    properties: Option<&ur_exp_host_task_properties_t>,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    // SAFETY: the caller's promise.
    let task = unsafe { UserFunction::new(task, data) }?;
    require(
        properties.is_none_or(|properties| properties.flags & UR_EXP_HOST_TASK_FLAGS_MASK == 0),
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    enqueue(
        queue,
        UR_COMMAND_HOST_TASK_EXP,
        false,
        waits,
        event,
        |queue, order| {
            queue.host_task(Arc::new(HostFunction(Box::new(move || task.call()))), order)
        },
    )
}

/// # Safety
/// `append` may be called with the queue and `data`.
pub unsafe fn urEnqueueNativeCommandExp(
    queue: Ref<Queue>,
    append: ur_exp_enqueue_native_command_function_t,
    data: *mut c_void,
    _buffers: &[Ref<Memory>],
    properties: Option<&ur_exp_enqueue_native_command_properties_t>,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let append = append.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    let flags = properties.map_or(0, |properties| properties.flags);
    require(
        flags & UR_EXP_ENQUEUE_NATIVE_COMMAND_FLAGS_MASK == 0,
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    // SAFETY: the caller's promise.
    let append = || unsafe { append(queue.raw(), data) };
    enqueue(
        queue,
        UR_COMMAND_ENQUEUE_NATIVE_EXP,
        false,
        waits,
        event,
        |queue, order| queue.native_command(order, append),
    )
}

/// Level Zero does not tell when a command starts, so "running" is reported when it ends.
///
/// # Safety
/// `notify` may be called with the event, a status and `data`, from any thread.
pub unsafe fn urEventSetCallback(
    event: Ref<Event>,
    status: ur_execution_info_t,
    notify: ur_event_callback_t,
    data: *mut c_void,
) -> Result {
    let notify = notify.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    require(
        status != UR_EXECUTION_INFO_QUEUED,
        UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION,
    )?;
    let (held, data) = (event.share(), data as usize);
    // SAFETY: the caller's promise, and `held` keeps the handle alive.
    let notify = move || unsafe { notify(held.raw(), status, data as _) };
    if status == UR_EXECUTION_INFO_SUBMITTED {
        event.inner.submit();
        notify();
        return Ok(());
    }
    Ok(event.inner.on_end(Box::new(move |_| notify()))?)
}
