//! Queues and their commands.

use std::ffi::c_void;
use std::sync::Arc;

use ferroze_runtime::{
    self as runtime, Arguments, Context, Event, Order, Queue, QueueOptions, Range3,
};

use super::context::FerrozeContext;
use super::event::FerrozeEvent;
use super::program::FerrozeKernel;
use super::status::FerrozeStatus;
use super::{Failure, Result, boxed, check, guard, release};
use crate::abi::{Out, Pointer, bytes};

/// Commands that run in the order in which they were enqueued.
pub struct FerrozeQueue {
    inner: Queue,
    _context: Arc<Context>,
}

/// A flag for `ferroze_queue_create`: events get times.
pub const FERROZE_QUEUE_PROFILING: u32 = 1;

/// The work items of a launch. Every unused dimension has a global size of 1.
#[repr(C)]
pub struct FerrozeRange {
    pub global: [usize; 3],
    /// The size of a work-group, which divides `global`. All 0 leaves the choice to the driver.
    pub local: [usize; 3],
    pub offset: [usize; 3],
}

pub type FerrozeArgumentKind = u32;
/// `size` bytes at `data`, which are copied during the call.
pub const FERROZE_ARGUMENT_VALUE: FerrozeArgumentKind = 0;
/// `data` itself: null, or an address in an allocation. `size` is ignored.
pub const FERROZE_ARGUMENT_POINTER: FerrozeArgumentKind = 1;
/// `size` bytes of work-group local memory. `data` is ignored.
pub const FERROZE_ARGUMENT_LOCAL: FerrozeArgumentKind = 2;

/// One argument of a kernel.
#[repr(C)]
pub struct FerrozeArgument {
    pub kind: FerrozeArgumentKind,
    pub data: *const c_void,
    pub size: usize,
}

/// `flags` is 0 or `FERROZE_QUEUE_PROFILING`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_create(
    context: *const FerrozeContext,
    flags: u32,
    queue: *mut *mut FerrozeQueue,
) -> FerrozeStatus {
    guard("ferroze_queue_create", || {
        check! { context: &FerrozeContext; queue: Out<*mut FerrozeQueue>; }
        if flags & !FERROZE_QUEUE_PROFILING != 0 {
            return Err(Failure::invalid(format_args!(
                "{flags:#x} holds an unknown queue flag"
            )));
        }
        let options = QueueOptions {
            profiling: flags & FERROZE_QUEUE_PROFILING != 0,
            ..QueueOptions::default()
        };
        let inner = Queue::new(&context.0, context.0.devices()[0], options, None)?;
        queue.write(boxed(FerrozeQueue {
            inner,
            _context: context.0.clone(),
        }));
        Ok(())
    })
}

/// Its commands still run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_release(queue: *mut FerrozeQueue) {
    // SAFETY: the API's contract.
    unsafe { release("ferroze_queue_release", queue) }
}

/// Waits for every command of the queue, and lets go of what they used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_finish(queue: *const FerrozeQueue) -> FerrozeStatus {
    guard("ferroze_queue_finish", || {
        check! { queue: &FerrozeQueue; }
        Ok(queue.inner.finish()?)
    })
}

/// Runs `kernel` with all of its arguments, in their order. `event` may be null, here and below.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_launch(
    queue: *const FerrozeQueue,
    kernel: *const FerrozeKernel,
    range: *const FerrozeRange,
    arguments: *const FerrozeArgument,
    argument_count: u32,
    event: *mut *mut FerrozeEvent,
) -> FerrozeStatus {
    guard("ferroze_queue_launch", || {
        check! {
            queue: &FerrozeQueue; kernel: &FerrozeKernel; range: &FerrozeRange;
            arguments, argument_count: &[FerrozeArgument]; event: OutEvent;
        }
        if argument_count != kernel.argument_count {
            let expected = kernel.argument_count;
            return Err(Failure::invalid(format_args!(
                "the kernel takes {expected} arguments, not {argument_count}"
            )));
        }
        let mut packed = Arguments::default();
        for (index, &FerrozeArgument { kind, data, size }) in (0..).zip(arguments) {
            match kind {
                FERROZE_ARGUMENT_VALUE => {
                    // SAFETY: the API's contract.
                    let value =
                        unsafe { bytes(data, size) }.map_err(|_| Failure::missing("data"))?;
                    packed.value(index, value)
                }
                FERROZE_ARGUMENT_POINTER => packed.pointer(index, data as usize),
                FERROZE_ARGUMENT_LOCAL => packed.local(index, size),
                _ => {
                    return Err(Failure::invalid(format_args!(
                        "there is no argument kind {kind}"
                    )));
                }
            }?;
        }
        // A C initializer pads with 0, which would run nothing, in silence.
        if range.global[1..].contains(&0) {
            return Err(Failure::invalid(
                "an unused dimension has a global size of 1, not 0",
            ));
        }
        let range = Range3 {
            global: range.global,
            local: Some(range.local).filter(|local| *local != [0; 3]),
            offset: range.offset,
            cooperative: false,
        };
        enqueue(queue, [], event, |queue, order| {
            queue.launch(&kernel.inner, &range, &packed, order)
        })
    })
}

/// Copies between any two ranges that do not overlap. Either may be ordinary host memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_copy(
    queue: *const FerrozeQueue,
    to: *mut c_void,
    from: *const c_void,
    size: usize,
    event: *mut *mut FerrozeEvent,
) -> FerrozeStatus {
    guard("ferroze_queue_copy", || {
        check! { queue: &FerrozeQueue; to: Pointer; from: Pointer; event: OutEvent; }
        enqueue(queue, [], event, |queue, order| {
            queue.copy(to.0, from.0, size, order)
        })
    })
}

/// Repeats a pattern, which is copied during the call, over `size` bytes: a multiple of its size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_fill(
    queue: *const FerrozeQueue,
    to: *mut c_void,
    size: usize,
    pattern: *const c_void,
    pattern_size: usize,
    event: *mut *mut FerrozeEvent,
) -> FerrozeStatus {
    guard("ferroze_queue_fill", || {
        check! { queue: &FerrozeQueue; to: Pointer; event: OutEvent; }
        // SAFETY: the API's contract.
        let pattern =
            unsafe { bytes(pattern, pattern_size) }.map_err(|_| Failure::missing("pattern"))?;
        enqueue(queue, [], event, |queue, order| {
            queue.fill(to.0, size, pattern, order)
        })
    })
}

/// Holds the queue's later commands back until `count` events, of any queues, are complete.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_queue_barrier(
    queue: *const FerrozeQueue,
    after: *const *mut FerrozeEvent,
    count: u32,
    event: *mut *mut FerrozeEvent,
) -> FerrozeStatus {
    guard("ferroze_queue_barrier", || {
        let after = after.cast::<Option<&FerrozeEvent>>();
        check! { queue: &FerrozeQueue; after, count: &[Option<&FerrozeEvent>]; event: OutEvent; }
        if after.iter().any(Option::is_none) {
            return Err(Failure::invalid("`after` holds a null event"));
        }
        enqueue(
            queue,
            after.iter().flatten().map(|event| &event.0),
            event,
            Queue::marker,
        )
    })
}

type OutEvent<'a> = Option<Out<'a, *mut FerrozeEvent>>;

#[inline]
fn enqueue<'a>(
    queue: &FerrozeQueue,
    after: impl IntoIterator<Item = &'a Event, IntoIter: Clone>,
    out: OutEvent,
    command: impl FnOnce(&Queue, Order) -> runtime::Result<Option<Event>>,
) -> Result {
    let order = queue.inner.order(after, out.is_some())?;
    if let Some((event, out)) = command(&queue.inner, order)?.zip(out) {
        out.write(boxed(FerrozeEvent(event)));
    }
    Ok(())
}
