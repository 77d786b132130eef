//! Counts of what a context has done. This is the one list: the C API and the summary follow it.
//!
//! A queue counts in its lane, under the lock that it holds anyway. Slow paths use `Shared::count`.

use std::ffi::CStr;

macro_rules! statistics {
    (
        counters { $($(#[$about:meta])* $counter:ident,)* }
        flushes { $($(#[$why:meta])* $reason:ident $flushes:ident,)* }
    ) => {
        statistics!(@struct $($(#[$about])* $counter,)* $($flushes,)*);

        /// Why held commands are sent to the driver.
        #[derive(Clone, Copy, Debug)]
        pub enum Reason {
            $($(#[$why])* $reason,)*
        }

        impl Statistics {
            #[inline]
            pub(crate) fn count_flush(&mut self, reason: Reason) {
                match reason {
                    $(Reason::$reason => self.$flushes += 1,)*
                }
            }
        }
    };
    (@struct $($(#[$about:meta])* $counter:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Statistics {
            $($(#[$about])* pub $counter: u64,)*
        }

        impl Statistics {
            /// Each counter's name and value.
            pub fn counters(&self) -> Vec<(&'static CStr, u64)> {
                vec![$((const { c_name(concat!(stringify!($counter), "\0")) }, self.$counter)),*]
            }
        }

        impl std::ops::AddAssign for Statistics {
            fn add_assign(&mut self, other: Self) {
                $(self.$counter += other.$counter;)*
            }
        }
    };
}

const fn c_name(name: &str) -> &CStr {
    match CStr::from_bytes_with_nul(name.as_bytes()) {
        Ok(name) => name,
        Err(_) => panic!("a counter's name ends with its only NUL"),
    }
}

statistics! {
    counters {
        commands,
        /// Commands that run a kernel.
        launches,
        /// Commands that have finished, and whose objects have been let go.
        commands_retired,
        /// Commands that reached the driver in a regular list, replayed or not.
        commands_batched,
        /// Commands that reached the driver in a list that was built for an earlier batch.
        commands_replayed,
        batches,

        /// Driver events handed to commands. All but `events_created` came from the reuse cache.
        events_taken,
        events_created,
        /// Driver events that are in the reuse cache now.
        events_cached,

        /// Allocations that the application asked for.
        allocations,
        /// Allocations that a pool served without a driver call.
        allocations_pooled,
        /// Bytes that the pools have from the driver now.
        memory_reserved,
        /// Bytes that are freed, and not yet known to be out of use.
        memory_pinned,
        /// How often pinned memory has called for a flush and a trim.
        memory_reliefs,

        /// Modules that the driver compiled.
        compiles,
        compile_nanoseconds,
        /// Modules that came from the disk cache instead.
        compile_cache_hits,
    }
    flushes {
        BatchDue flushes_batch_due,
        /// The next command cannot be held.
        DirectCommand flushes_direct_command,
        /// The host or another queue needs a held command's event.
        Observed flushes_observed,
        Finish flushes_finish,
        Requested flushes_requested,
        /// The application went silent.
        Timer flushes_timer,
        /// A wait that only the host can end is about to block the engine.
        HostGate flushes_host_gate,
        SharedMemory flushes_shared_memory,
        MemoryPressure flushes_memory_pressure,
        NativeHandle flushes_native_handle,
        Exit flushes_exit,
    }
}
