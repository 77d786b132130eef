//! An opened adapter with a context and the kernels of `kernels.cl`.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char};
use std::ptr::null;

use libloading::Library;

use super::*;

/// Fields drop in order, the adapter last.
pub struct Rig {
    pub add: Kernel,
    pub program: Program,
    pub context: Context,
    pub device: Device,
    _adapter: Adapter,
}

/// Ferroze's counters, by name.
pub type Statistics = BTreeMap<&'static str, u64>;

impl Rig {
    pub fn open() -> Result<Self> {
        let adapter = Adapter::open(adapter_file()).unwrap();
        let device = adapter.first_device()?;
        let context = device.context()?;
        let program = context.program(&device, &spirv())?;
        Ok(Self {
            add: program.kernel(c"add")?,
            program,
            context,
            device,
            _adapter: adapter,
        })
    }

    /// Releases everything. Ferroze must then have left the driver nothing.
    pub fn close(self) {
        drop(self);
        if statistics_function().is_some() {
            assert_nothing_is_left();
        }
    }

    pub fn queue(&self) -> Result<Queue> {
        self.context.queue(&self.device, 0)
    }

    /// `count` 32-bit zeros in device memory.
    pub fn zeros(&self, count: usize) -> Result<Usm<'_>> {
        let memory = self
            .context
            .allocate(UsmKind::Device(&self.device), count * 4)?;
        self.queue()?.write(memory.all(), &vec![0_u32; count])?;
        Ok(memory)
    }

    /// Adds `value` to each 32-bit word of `data`.
    pub fn add<'a>(&'a self, data: Span<'a>, value: &'a u32) -> Launch<'a> {
        Launch::new(
            &self.add,
            data.size() / 4,
            [Argument::pointer(0, data), Argument::value(1, value)],
        )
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

/// A one-dimensional launch that owns its argument list.
pub struct Launch<'a> {
    kernel: &'a Kernel,
    global: [usize; 1],
    arguments: smallvec::SmallVec<[Argument<'a>; 3]>,
}

impl<'a> Launch<'a> {
    pub fn new(
        kernel: &'a Kernel,
        items: usize,
        arguments: impl IntoIterator<Item = Argument<'a>>,
    ) -> Self {
        Self {
            kernel,
            global: [items],
            arguments: arguments.into_iter().collect(),
        }
    }

    pub fn command(&self) -> Command<'_> {
        Command::Launch {
            kernel: self.kernel,
            global: &self.global,
            local: &[],
            arguments: &self.arguments,
        }
    }

    pub fn on(&self, queue: &Queue) -> Result<()> {
        queue.submit(self.command(), &[])
    }

    pub fn event(&self, queue: &Queue, after: &[Event]) -> Result<Event> {
        queue.submit_with_event(self.command(), after)
    }
}
