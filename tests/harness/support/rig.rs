//! An opened adapter with a context and the kernels of `kernels.cl`.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::ptr::null;

use libloading::Library;

use super::*;

pub const BURST: u32 = 150;
pub const OUT_OF_ORDER: ur_queue_flags_t = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;
pub const PROFILING: ur_queue_flags_t = UR_QUEUE_FLAG_PROFILING_ENABLE;

/// Fields drop in order, the adapter last.
pub struct Rig {
    pub add: Kernel,
    pub slow_add: Kernel,
    pub program: Program,
    pub context: Context,
    pub device: Device,
    pub adapter: Adapter,
}

/// Ferroze's counters, by name.
pub type Statistics = BTreeMap<&'static str, u64>;

impl Rig {
    pub fn open() -> Result<Self> {
        Self::on(Adapter::open(adapter_file()).unwrap())
    }

    pub fn on(adapter: Adapter) -> Result<Self> {
        let device = adapter.first_device()?;
        let context = device.context()?;
        let program = context.program(&device, &spirv())?;
        Ok(Self {
            add: program.kernel(c"add")?,
            slow_add: program.kernel(c"slow_add")?,
            program,
            context,
            device,
            adapter,
        })
    }

    pub fn queue(&self) -> Result<Queue> {
        self.context.queue(&self.device, 0)
    }

    pub fn queue_with(&self, flags: ur_queue_flags_t) -> Result<Queue> {
        self.context.queue(&self.device, flags)
    }

    pub fn allocate(&self, size: usize) -> Result<Usm<'_>> {
        self.context.allocate(UsmKind::Device(&self.device), size)
    }

    /// `count` 32-bit zeros in device memory.
    pub fn zeros(&self, count: usize) -> Result<Usm<'_>> {
        let memory = self.allocate(count * 4)?;
        self.queue()?.write(memory.all(), &vec![0_u32; count])?;
        Ok(memory)
    }

    /// The same in host memory, which a test can read with no call to the adapter.
    pub fn host_zeros(&self, count: usize) -> Result<Usm<'_>> {
        let mut memory = self.context.allocate(UsmKind::Host, count * 4)?;
        memory.store(&vec![0_u32; count]);
        Ok(memory)
    }

    /// Adds `value` to each 32-bit word of `data`.
    pub fn add<'a>(&'a self, data: Span<'a>, value: u32) -> Launch<'a> {
        Launch::new(&self.add, data.size() / 4)
            .pointer(data)
            .value(value)
    }

    /// As `add`, but late enough that a command which does not wait for it runs first.
    pub fn slow_add<'a>(&'a self, data: Span<'a>, value: u32) -> Launch<'a> {
        Launch::new(&self.slow_add, 1)
            .pointer(data)
            .value(value)
            .value(data.size() as u32 / 4)
    }

    /// Adds `BURST` in as many launches, of which an adapter that batches still holds the last.
    pub fn burst(&self, queue: &Queue, data: Span) -> Result<()> {
        (0..BURST).try_for_each(|_| self.add(data, 1).on(queue))
    }

    /// Frees `memory` while `writer` has yet to write it. Whoever gets the block next must keep its own bytes.
    pub fn free_and_reuse(&self, memory: Usm, writer: &Queue) -> Result<()> {
        let size = memory.all().size();
        drop(memory);
        let (other, next) = (self.queue()?, self.allocate(size)?);
        other.submit(
            Command::Fill {
                target: next.bytes(0..64),
                pattern: &[7],
            },
            &[],
        )?;
        other.finish().and(writer.finish())?;
        assert_eq!(other.read::<u8>(next.bytes(0..64))?, [7; 64]);
        Ok(())
    }

    /// Ferroze's own counts for the context.
    pub fn statistics(&self) -> Statistics {
        let read = statistics_function().expect("only Ferroze has statistics");
        let (mut counters, mut count) = ([Counter(null(), 0); 256], 0);
        // SAFETY: the context is live, the array is as long as its count, and names last for ever.
        unsafe {
            let code = read(
                self.context.raw(),
                counters.as_mut_ptr(),
                counters.len() as u32,
                &mut count,
            );
            assert_eq!(code, UR_RESULT_SUCCESS);
            let named = |&Counter(name, value)| (CStr::from_ptr(name).to_str().unwrap(), value);
            counters[..count as usize].iter().map(named).collect()
        }
    }
}

#[derive(Clone, Copy)]
#[repr(C)]
struct Counter(*const c_char, u64);

type ReadStatistics =
    unsafe extern "C" fn(ur_context_handle_t, *mut Counter, u32, *mut u32) -> ur_result_t;

pub fn is_ferroze() -> bool {
    statistics_function().is_some()
}

fn statistics_function() -> Option<ReadStatistics> {
    // SAFETY: the file is open already and stays so, and the function has this type.
    unsafe {
        Some(
            *Library::new(adapter_file())
                .ok()?
                .get("ferroze_ur_context_statistics")
                .ok()?,
        )
    }
}

#[track_caller]
pub fn assert_nothing_is_left() {
    let left: Vec<_> = live_objects()
        .into_iter()
        .filter(|&(_, live)| live > 0)
        .collect();
    assert!(left.is_empty(), "driver objects are left: {left:?}");
}
