//! Event pools and events.

use std::ptr;

use level_zero_sys::*;

use super::chain::find;
use super::convert::{Out, objects};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, ensure};
use crate::event::{Event, EventPool, EventState};
use crate::features;
use crate::graph::capture;
use crate::handle::Ref;
use crate::scheduler::{SCHEDULER, Timeout};
use crate::strict::{Rule, rule};

pub unsafe fn zeEventPoolCreate(
    context: Ref<Context>,
    desc: &ze_event_pool_desc_t,
    device_count: u32,
    devices: *mut ze_device_handle_t,
    out: Out<ze_event_pool_handle_t>,
) -> Result {
    ensure!(
        desc.count > 0,
        ZE_RESULT_ERROR_INVALID_SIZE,
        "the pool has room for no event"
    );
    ensure!(
        desc.flags & ZE_EVENT_POOL_FLAG_IPC == 0,
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "pools cannot be shared between processes"
    );
    // SAFETY: the API's contract.
    let counter_based = unsafe {
        objects::<Device>(devices, device_count)?;
        find::<ze_event_pool_counter_based_exp_desc_t>(desc.pNext).is_some()
    };
    if counter_based {
        features::require(ZE_EVENT_POOL_COUNTER_BASED_EXP_NAME)?;
    }
    out.create(EventPool {
        context,
        flags: desc.flags,
        capacity: desc.count,
        counter_based,
    })
}

pub fn zeEventPoolDestroy(pool: Ref<EventPool>) -> Result {
    pool.expect_childless(|event: &Event| event.pool.as_ref());
    pool.destroy()
}

pub fn zeEventPoolGetContextHandle(pool: Ref<EventPool>, out: Out<ze_context_handle_t>) -> Result {
    out.write(pool.context.handle())
}

pub fn zeEventPoolGetFlags(pool: Ref<EventPool>, out: Out<ze_event_pool_flags_t>) -> Result {
    out.write(pool.flags)
}

pub fn zeEventCreate(
    pool: Ref<EventPool>,
    desc: &ze_event_desc_t,
    out: Out<ze_event_handle_t>,
) -> Result {
    ensure!(
        desc.index < pool.capacity,
        ZE_RESULT_ERROR_INVALID_ARGUMENT,
        "a pool of {} has no index {}",
        pool.capacity,
        desc.index
    );
    out.create(Event {
        context: pool.context.clone(),
        state: EventState::new(pool.counter_based),
        host_visible: pool.flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE != 0,
        counter_flags: 0,
        pool: Some(pool),
        signal_scope: desc.signal,
        wait_scope: desc.wait,
    })
}

pub fn zeEventCounterBasedCreate(
    context: Ref<Context>,
    _: Ref<Device>,
    desc: &ze_event_counter_based_desc_t,
    out: Out<ze_event_handle_t>,
) -> Result {
    if desc.flags & ZE_EVENT_COUNTER_BASED_FLAG_IPC != 0 {
        features::require(features::IPC)?;
    }
    ensure!(
        desc.pNext.is_null() && desc.flags & ZE_EVENT_COUNTER_BASED_FLAG_HOST_TIMESTAMP == 0,
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "events have neither external counters nor host timestamps"
    );
    out.create(Event {
        context,
        pool: None,
        host_visible: desc.flags & ZE_EVENT_COUNTER_BASED_FLAG_HOST_VISIBLE != 0,
        counter_flags: desc.flags,
        state: EventState::new(true),
        signal_scope: desc.signal,
        wait_scope: desc.wait,
    })
}

/// Intel's forerunner of the core function. Its flags have the same values.
pub fn zexCounterBasedEventCreate2(
    context: Ref<Context>,
    device: Ref<Device>,
    desc: &zex_counter_based_event_desc_t,
    out: Out<ze_event_handle_t>,
) -> Result {
    let desc = ze_event_counter_based_desc_t {
        stype: ZE_STRUCTURE_TYPE_EVENT_COUNTER_BASED_DESC,
        pNext: desc.pNext,
        flags: desc.flags,
        signal: desc.signalScope,
        wait: desc.waitScope,
    };
    zeEventCounterBasedCreate(context, device, &desc, out)
}

pub fn zeEventDestroy(event: Ref<Event>) -> Result {
    event.destroy()
}

pub fn zeEventHostSignal(event: Ref<Event>) -> Result {
    event
        .state
        .settable()
        .map(|signal| SCHEDULER.set_from_host(signal))
}

pub fn zeEventHostReset(event: Ref<Event>) -> Result {
    event.life().expect_idle(Rule::ResetInUse);
    event.state.settable().map(|signal| signal.clear())
}

pub fn zeEventHostSynchronize(event: Ref<Event>, timeout: Timeout) -> Result {
    capture::refuse_host_wait(&event)?;
    wait(&event, timeout)
}

fn wait(event: &Ref<Event>, timeout: Timeout) -> Result {
    rule!(
        Rule::HiddenEvent,
        event.host_visible,
        "{} was not created visible to the host",
        event.life()
    );
    event.state.wait(timeout)
}

pub fn zeEventQueryStatus(event: Ref<Event>) -> Result {
    wait(&event, Timeout::POLL)
}

pub fn zeEventQueryKernelTimestamp(
    event: Ref<Event>,
    out: Out<ze_kernel_timestamp_result_t>,
) -> Result {
    let times = event.state.times()?;
    let times = ze_kernel_timestamp_data_t {
        kernelStart: times.start,
        kernelEnd: times.end,
    };
    out.write(ze_kernel_timestamp_result_t {
        global: times,
        context: times,
    })
}

pub fn zeEventGetEventPool(event: Ref<Event>, out: Out<ze_event_pool_handle_t>) -> Result {
    out.write(event.pool.as_ref().map_or(ptr::null_mut(), Ref::handle))
}

pub fn zeEventGetSignalScope(event: Ref<Event>, out: Out<ze_event_scope_flags_t>) -> Result {
    out.write(event.signal_scope)
}

pub fn zeEventGetWaitScope(event: Ref<Event>, out: Out<ze_event_scope_flags_t>) -> Result {
    out.write(event.wait_scope)
}
