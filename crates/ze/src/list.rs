//! Command lists, immediate and regular. Those that this file describes are in-order.

use std::ffi::c_void;
use std::ptr::null_mut;
use std::time::Duration;

use level_zero_sys::*;

use crate::api::call;
use crate::error::is_ready;
use crate::handle::Handle;
use crate::structs::{Tagged, nanoseconds};
use crate::{Address, Context, Device, EventRef, Kernel, Native, Result};

pub struct List {
    handle: Handle<_ze_command_list_handle_t>,
    _context: Context,
}

/// Where an immediate list runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Engine {
    /// Which engine of the compute group, if the driver is not to choose.
    pub index: Option<u32>,
    pub priority: Option<ze_command_queue_priority_t>,
}

/// The events that a command waits on, and the one that it signals.
#[derive(Clone, Copy, Default)]
pub struct Edges<'a> {
    pub waits: &'a [EventRef<'a>],
    pub signal: Option<EventRef<'a>>,
}

impl Edges<'_> {
    pub fn only_waits(self) -> Self {
        Self {
            signal: None,
            ..self
        }
    }

    pub fn only_signal(self) -> Self {
        Self { waits: &[], ..self }
    }

    pub(crate) fn raw(self) -> (ze_event_handle_t, u32, *mut ze_event_handle_t) {
        let waits = if self.waits.is_empty() {
            null_mut()
        } else {
            self.waits.as_ptr().cast_mut().cast()
        };
        (
            self.signal.map_or(null_mut(), |event| event.0),
            self.waits.len() as u32,
            waits,
        )
    }
}

/// One side of a region copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strided {
    pub start: Address,
    pub row_pitch: u32,
    pub slice_pitch: u32,
}

/// Bytes in a row, rows, and slices.
pub type Region = [u32; 3];

impl List {
    pub fn immediate(context: &Context, device: &Device, engine: Engine) -> Result<Self> {
        let index = device.engine.or(engine.index);
        let description = ze_command_queue_desc_t {
            ordinal: device.properties.compute_ordinal,
            index: index.unwrap_or(0),
            flags: ZE_COMMAND_QUEUE_FLAG_IN_ORDER
                | index.map_or(0, |_| ZE_COMMAND_QUEUE_FLAG_EXPLICIT_ONLY),
            mode: ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS,
            priority: engine.priority.unwrap_or(ZE_COMMAND_QUEUE_PRIORITY_NORMAL),
            ..Tagged::new()
        };
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeCommandListCreateImmediate(
                context.raw(),
                device.raw(),
                &description,
                out
            ))
        })?;
        Ok(Self {
            handle,
            _context: context.clone(),
        })
    }

    pub fn regular(context: &Context, device: &Device) -> Result<Self> {
        Self::regular_with(context, device, None)
    }

    pub(crate) fn regular_with(
        context: &Context,
        device: &Device,
        mutable: Option<&ze_mutable_command_list_exp_desc_t>,
    ) -> Result<Self> {
        let description = ze_command_list_desc_t {
            pNext: mutable.map_or(std::ptr::null(), |mutable| {
                std::ptr::from_ref(mutable).cast()
            }),
            commandQueueGroupOrdinal: device.properties.compute_ordinal,
            flags: ZE_COMMAND_LIST_FLAG_IN_ORDER,
            ..Tagged::new()
        };
        Self::described(context, device, &description)
    }

    pub(crate) fn described(
        context: &Context,
        device: &Device,
        description: &ze_command_list_desc_t,
    ) -> Result<Self> {
        // SAFETY: the description is tagged and live.
        let handle = Handle::create(|out| unsafe {
            call!(zeCommandListCreate(
                context.raw(),
                device.raw(),
                description,
                out
            ))
        })?;
        Ok(Self {
            handle,
            _context: context.clone(),
        })
    }

    pub fn import(context: &Context, native: Native) -> Self {
        Self {
            handle: Handle::import(native),
            _context: context.clone(),
        }
    }

    pub fn native(&self) -> usize {
        self.handle.address()
    }

    pub(crate) fn raw(&self) -> ze_command_list_handle_t {
        self.handle.raw()
    }

    pub fn close(&mut self) -> Result<()> {
        // SAFETY: the handle is live, and `&mut` keeps other threads out.
        unsafe { call!(zeCommandListClose(self.handle.raw())) }
    }

    pub fn reset(&mut self) -> Result<()> {
        // SAFETY: as in `close`.
        unsafe { call!(zeCommandListReset(self.handle.raw())) }
    }

    /// Whether an immediate list drained in time. This also prints kernel output, reports asserts
    /// and unpins host memory. Intel's driver edits the list as it does so, hence `&mut`.
    pub fn synchronize(&mut self, timeout: Duration) -> Result<bool> {
        // SAFETY: as in `close`.
        is_ready(unsafe {
            call!(zeCommandListHostSynchronize(
                self.handle.raw(),
                nanoseconds(timeout)
            ))
        })
    }

    /// Submits a closed regular list through this immediate one.
    pub fn append_list(&mut self, list: &List, edges: Edges) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        // SAFETY: as in `close`; the lists and events are borrowed for the call.
        unsafe {
            call!(zeCommandListImmediateAppendCommandListsExp(
                self.handle.raw(),
                1,
                &mut list.handle.raw(),
                signal,
                count,
                waits
            ))
        }
    }

    pub fn barrier(&mut self, edges: Edges) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        // SAFETY: as in `append_list`.
        unsafe {
            call!(zeCommandListAppendBarrier(
                self.handle.raw(),
                signal,
                count,
                waits
            ))
        }
    }

    /// Captures the kernel's current arguments, group size and offset.
    pub fn launch(
        &mut self,
        kernel: &mut Kernel,
        groups: [u32; 3],
        cooperative: bool,
        edges: Edges,
    ) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        let groups = ze_group_count_t {
            groupCountX: groups[0],
            groupCountY: groups[1],
            groupCountZ: groups[2],
        };
        let (list, kernel) = (self.handle.raw(), kernel.raw());
        // SAFETY: as in `append_list`; `&mut` keeps other threads off the kernel too.
        unsafe {
            if cooperative {
                call!(zeCommandListAppendLaunchCooperativeKernel(
                    list, kernel, &groups, signal, count, waits
                ))
            } else {
                call!(zeCommandListAppendLaunchKernel(
                    list, kernel, &groups, signal, count, waits
                ))
            }
        }
    }

    pub fn copy(&mut self, to: Address, from: Address, size: usize, edges: Edges) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        // SAFETY: as in `append_list`; the addresses are the caller's duty.
        unsafe {
            call!(zeCommandListAppendMemoryCopy(
                self.handle.raw(),
                to as _,
                from as _,
                size,
                signal,
                count,
                waits
            ))
        }
    }

    pub fn copy_region(
        &mut self,
        to: Strided,
        from: Strided,
        [width, height, depth]: Region,
        edges: Edges,
    ) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        let region = ze_copy_region_t {
            width,
            height,
            depth,
            ..Default::default()
        };
        // SAFETY: as in `copy`.
        unsafe {
            call!(zeCommandListAppendMemoryCopyRegion(
                self.handle.raw(),
                to.start as _,
                &region,
                to.row_pitch,
                to.slice_pitch,
                from.start as _,
                &region,
                from.row_pitch,
                from.slice_pitch,
                signal,
                count,
                waits,
            ))
        }
    }

    /// The pattern's length is a power of two, up to the queue group's maximum.
    pub fn fill(&mut self, to: Address, size: usize, pattern: &[u8], edges: Edges) -> Result<()> {
        let (signal, count, waits) = edges.raw();
        let bytes = pattern.as_ptr().cast::<c_void>();
        // SAFETY: as in `copy`; the driver copies the pattern before it returns.
        unsafe {
            call!(zeCommandListAppendMemoryFill(
                self.handle.raw(),
                to as _,
                bytes,
                pattern.len(),
                size,
                signal,
                count,
                waits
            ))
        }
    }

    pub fn prefetch(&mut self, start: Address, size: usize) -> Result<()> {
        // SAFETY: as in `copy`.
        unsafe {
            call!(zeCommandListAppendMemoryPrefetch(
                self.handle.raw(),
                start as _,
                size
            ))
        }
    }

    pub fn advise(
        &mut self,
        device: &Device,
        start: Address,
        size: usize,
        advice: ze_memory_advice_t,
    ) -> Result<()> {
        // SAFETY: as in `copy`.
        unsafe {
            call!(zeCommandListAppendMemAdvise(
                self.handle.raw(),
                device.raw(),
                start as _,
                size,
                advice
            ))
        }
    }
}
