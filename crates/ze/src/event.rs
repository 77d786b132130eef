//! Driver events, of both kinds. All have host signal scope, so the host sees what their command wrote.

use std::marker::PhantomData;
use std::ptr::null_mut;
use std::sync::Arc;
use std::time::Duration;

use level_zero_sys::*;

use crate::api::call;
use crate::error::is_ready;
use crate::handle::{Handle, report_release};
use crate::structs::{Tagged, nanoseconds, written};
use crate::{Context, Device, Native, Result};

/// Slots for events, visible to every device of the context.
pub struct EventPool {
    handle: Handle<_ze_event_pool_handle_t>,
    _context: Context,
}

impl EventPool {
    pub fn new(context: &Context, capacity: u32, timestamps: bool) -> Result<Arc<Self>> {
        let flags = ZE_EVENT_POOL_FLAG_HOST_VISIBLE
            | if timestamps {
                ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP
            } else {
                0
            };
        let description = ze_event_pool_desc_t {
            flags,
            count: capacity,
            ..Tagged::new()
        };
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeEventPoolCreate(
                context.raw(),
                &description,
                0,
                null_mut(),
                out
            ))
        })?;
        Ok(Arc::new(Self {
            handle,
            _context: context.clone(),
        }))
    }

    /// Creates the event of slot `index`, which no other event may have.
    pub fn event(self: &Arc<Self>, index: u32) -> Result<Event> {
        let description = ze_event_desc_t {
            index,
            signal: ZE_EVENT_SCOPE_FLAG_HOST,
            ..Tagged::new()
        };
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeEventCreate(self.handle.raw(), &description, out))
        })?;
        Ok(Event {
            handle,
            _parent: Parent::Pool {
                _pool: self.clone(),
            },
        })
    }
}

pub struct Event {
    handle: Handle<_ze_event_handle_t>,
    _parent: Parent,
}

enum Parent {
    Pool { _pool: Arc<EventPool> },
    Context { _context: Context },
    Ticket { _opened: Opened },
}

/// What another process opens an event with.
pub type EventTicket = ze_ipc_event_counter_based_handle_t;

/// Another process's event, which is closed where others are destroyed.
struct Opened {
    event: usize,
    _context: Context,
}

impl Drop for Opened {
    fn drop(&mut self) {
        // SAFETY: we opened it, and this is its last use.
        report_release(unsafe { call!(zeEventCounterBasedCloseIpcHandle(self.event as _)) });
    }
}

/// A borrowed event, laid out so that a slice of them is a driver wait list.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct EventRef<'a>(pub(crate) ze_event_handle_t, PhantomData<&'a Event>);

/// Device ticks, of which only `kernelTimestampValidBits` are set.
#[derive(Clone, Copy, Debug)]
pub struct Timestamps {
    pub start: u64,
    pub end: u64,
}

impl Event {
    /// An event that follows the counter of the in-order list that it was last appended to.
    pub fn counter_based(context: &Context, device: &Device, timestamps: bool) -> Result<Self> {
        let extra = u32::from(timestamps) * ZE_EVENT_COUNTER_BASED_FLAG_DEVICE_TIMESTAMP;
        Self::counter_based_with(context, device, extra)
    }

    /// A counter-based event that has tickets.
    pub fn shareable(context: &Context, device: &Device) -> Result<Self> {
        Self::counter_based_with(context, device, ZE_EVENT_COUNTER_BASED_FLAG_IPC)
    }

    fn counter_based_with(context: &Context, device: &Device, extra: u32) -> Result<Self> {
        let flags = ZE_EVENT_COUNTER_BASED_FLAG_IMMEDIATE
            | ZE_EVENT_COUNTER_BASED_FLAG_NON_IMMEDIATE
            | ZE_EVENT_COUNTER_BASED_FLAG_HOST_VISIBLE
            | extra;
        let description = ze_event_counter_based_desc_t {
            flags,
            signal: ZE_EVENT_SCOPE_FLAG_HOST,
            ..Tagged::new()
        };
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeEventCounterBasedCreate(
                context.raw(),
                device.raw(),
                &description,
                out
            ))
        })?;
        Ok(Self {
            handle,
            _parent: Parent::Context {
                _context: context.clone(),
            },
        })
    }

    pub fn ticket(&self) -> Result<EventTicket> {
        // SAFETY: the handle and the output are live.
        written(Default::default(), |out| unsafe {
            call!(zeEventCounterBasedGetIpcHandle(self.handle.raw(), out))
        })
    }

    pub fn open(context: &Context, ticket: EventTicket) -> Result<Self> {
        // SAFETY: the output is live, and `Opened` keeps the handle open for as long as the import.
        let native = unsafe {
            let event = written(null_mut(), |out| {
                call!(zeEventCounterBasedOpenIpcHandle(context.raw(), ticket, out))
            })?;
            Native::new(event as usize, false)
        };
        let _opened = Opened {
            event: native.address(),
            _context: context.clone(),
        };
        Ok(Self {
            handle: Handle::import(native),
            _parent: Parent::Ticket { _opened },
        })
    }

    pub fn import(context: &Context, native: Native) -> Self {
        Self {
            handle: Handle::import(native),
            _parent: Parent::Context {
                _context: context.clone(),
            },
        }
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }

    pub fn as_ref(&self) -> EventRef<'_> {
        EventRef(self.handle.raw(), PhantomData)
    }

    /// On Intel's driver the answer "no" costs about as much as a batched launch.
    pub fn is_complete(&self) -> Result<bool> {
        // SAFETY: the handle is live.
        is_ready(unsafe { call!(zeEventQueryStatus(self.handle.raw())) })
    }

    /// Whether the event completed in time. Intel's driver spins meanwhile.
    pub fn wait(&self, timeout: Duration) -> Result<bool> {
        // SAFETY: the handle is live.
        is_ready(unsafe {
            call!(zeEventHostSynchronize(
                self.handle.raw(),
                nanoseconds(timeout)
            ))
        })
    }

    /// Not for counter-based events.
    pub fn signal(&self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(zeEventHostSignal(self.handle.raw())) }
    }

    /// Not for counter-based events.
    pub fn reset(&mut self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(zeEventHostReset(self.handle.raw())) }
    }

    pub fn timestamps(&self) -> Result<Timestamps> {
        // SAFETY: the handle and the output are live.
        let times = written(Default::default(), |out| unsafe {
            call!(zeEventQueryKernelTimestamp(self.handle.raw(), out))
        })?;
        Ok(Timestamps {
            start: times.global.kernelStart,
            end: times.global.kernelEnd,
        })
    }
}
