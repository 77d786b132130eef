//! Functions of Ferroze's own, beside the Unified Runtime's.

use ur_sys::{ur_context_handle_t, ur_result_t};

use crate::abi::{FromAbi, Out, Ref, guard};
use crate::ur::Context;

/// Counts of what a context has done.
#[repr(C)]
pub struct FerrozeStatistics {
    pub commands: u64,
    /// Commands that have finished, and whose objects have been let go.
    pub commands_retired: u64,
    /// Commands that reached the driver in a batch.
    pub commands_batched: u64,
    pub batches: u64,
    /// Driver events handed to commands. All but `events_created` came from the reuse cache.
    pub events_taken: u64,
    pub events_created: u64,
    /// Driver events that are in the reuse cache now.
    pub events_cached: u64,
}

/// Reads the counts of a Unified Runtime context.
///
/// # Safety
/// `context` is a live handle of this adapter, and `statistics` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_ur_context_statistics(
    context: ur_context_handle_t,
    statistics: *mut FerrozeStatistics,
) -> ur_result_t {
    guard("ferroze_ur_context_statistics", || {
        // SAFETY: the caller's promise.
        let (context, statistics): (Ref<Context>, Out<_>) =
            unsafe { (FromAbi::from_abi(context)?, FromAbi::from_abi(statistics)?) };
        let counts = context.inner.statistics();
        statistics.write(FerrozeStatistics {
            commands: counts.commands,
            commands_retired: counts.commands_retired,
            commands_batched: counts.commands_batched,
            batches: counts.batches,
            events_taken: counts.events_taken,
            events_created: counts.events_created,
            events_cached: counts.events_cached,
        });
        Ok(())
    })
}
