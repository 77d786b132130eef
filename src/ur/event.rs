//! Events.

use std::collections::BTreeSet;

use ferroze_runtime::{self as runtime, Status};
use parking_lot::Mutex;
use ur_sys::*;

use super::{Context, Device, answer, publish, require};
use crate::abi::{Answered, Info, Out, Owned, Ref, Result, native};

pub struct Event {
    pub(super) inner: runtime::Event,
    pub(super) kind: ur_command_t,
    /// Handles, the queue's 0 for an imported event. An event works on after both are released, and
    /// counting them would cost each launch.
    pub(super) queue: usize,
    pub(super) context: usize,
}

impl Event {
    pub(super) fn imported(inner: runtime::Event, context: Ref<Context>) -> Self {
        Self {
            inner,
            kind: UR_COMMAND_EVENTS_WAIT,
            queue: 0,
            context: context.raw() as usize,
        }
    }
}

/// The addresses of live reusable events. A barrier's output parameter may hold one of them or, from a
/// caller that knows nothing of them, any garbage.
static REUSABLE: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

impl Drop for Event {
    #[inline]
    fn drop(&mut self) {
        if self.inner.is_reusable() {
            REUSABLE.lock().remove(&(self as *const Self as usize));
        }
    }
}

/// The reusable event that `handle` names, if any.
pub(super) fn reusable<'a>(handle: ur_event_handle_t) -> Option<Ref<'a, Event>> {
    let known = !handle.is_null()
        && REUSABLE
            .lock()
            .contains(&Ref::<Event>::object_address(handle));
    // SAFETY: it is a live event, and the application holds it during the call that names it.
    known.then(|| unsafe { Ref::from_raw(handle) }).flatten()
}

pub fn urEventCreateExp(
    context: Ref<Context>,
    device: Ref<Device>,
    description: &ur_exp_event_desc_t,
    event: Out<ur_event_handle_t>,
) -> Result {
    require(
        description.flags & UR_EXP_EVENT_FLAGS_MASK == 0,
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    let has = |flag| description.flags & flag != 0;
    let inner = match (
        has(UR_EXP_EVENT_FLAG_IPC_EXP),
        has(UR_EXP_EVENT_FLAG_ENABLE_PROFILING),
    ) {
        (true, true) => return Err(UR_RESULT_ERROR_INVALID_VALUE.into()),
        (true, false) => runtime::Event::shareable(&context.inner, device.inner)?,
        (false, timestamps) => {
            runtime::Event::reusable_on(&context.inner, device.inner, timestamps)?
        }
    };
    let created = Owned::new(Event {
        inner,
        kind: UR_COMMAND_EVENTS_WAIT_WITH_BARRIER,
        queue: 0,
        context: context.raw() as usize,
    });
    REUSABLE
        .lock()
        .insert(Ref::<Event>::object_address(created.raw()));
    answer(event, created.into_raw())
}

pub fn urEventWait(events: &[Ref<Event>]) -> Result {
    require(!events.is_empty(), UR_RESULT_ERROR_INVALID_VALUE)?;
    // All queues should be running while we wait for the first.
    events.iter().skip(1).for_each(|event| event.inner.submit());
    Ok(events.iter().try_for_each(|event| event.inner.wait())?)
}

pub fn urEventGetInfo(
    event: Ref<Event>,
    property: ur_event_info_t,
    info: Info,
) -> Result<Answered> {
    match property {
        UR_EVENT_INFO_COMMAND_QUEUE => info.value(event.queue),
        UR_EVENT_INFO_CONTEXT => info.value(event.context),
        UR_EVENT_INFO_COMMAND_TYPE => info.value(event.kind),
        UR_EVENT_INFO_REFERENCE_COUNT => info.value(event.reference_count()),
        // A failure is the call's result, since the SYCL runtime polls an "error" status for ever.
        UR_EVENT_INFO_COMMAND_EXECUTION_STATUS => info.value(match event.inner.status()? {
            Status::Submitted => UR_EVENT_STATUS_SUBMITTED,
            Status::Complete => UR_EVENT_STATUS_COMPLETE,
        }),
        _ => Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    }
}

pub fn urEventGetProfilingInfo(
    event: Ref<Event>,
    property: ur_profiling_info_t,
    info: Info,
) -> Result<Answered> {
    require(!info.has_empty_buffer(), UR_RESULT_ERROR_INVALID_VALUE)?;
    let times = event.inner.times()?;
    info.value(match property {
        UR_PROFILING_INFO_COMMAND_QUEUED | UR_PROFILING_INFO_COMMAND_SUBMIT => times.queued,
        // A timestamp is one moment.
        UR_PROFILING_INFO_COMMAND_START if event.kind != UR_COMMAND_TIMESTAMP_RECORDING_EXP => {
            times.start
        }
        _ => times.end,
    })
}

pub fn urEventGetNativeHandle(event: Ref<Event>, native: Out<ur_native_handle_t>) -> Result {
    answer(native, event.inner.native()?)
}

/// # Safety
/// `handle` is a live driver event of this context.
pub unsafe fn urEventCreateWithNativeHandle(
    handle: ur_native_handle_t,
    context: Ref<Context>,
    properties: Option<&ur_event_native_properties_t>,
    event: Out<ur_event_handle_t>,
) -> Result {
    let inner = if handle == 0 {
        // The SYCL runtime asks for this when it needs the handle of a default-constructed event.
        runtime::Event::complete(&context.inner)?
    } else {
        // SAFETY: the caller's promise.
        runtime::Event::import(&context.inner, unsafe {
            native(
                handle,
                properties.map(|properties| properties.isNativeHandleOwned),
            )
        }?)
    };
    publish(event, Event::imported(inner, context))
}
