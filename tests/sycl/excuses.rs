//! The cases that a setup does not run, each with the cause. On the CPU driver Ferroze runs all.

use ferroze_toolchain::{Adapter, Driver, Gpu, Setup};

use crate::Program;

/// The SYCL runtime never releases the event of an asynchronous allocation, and that keeps its
/// context. Only the count of what is left at exit does without these.
pub const LEAKED_BY_THE_RUNTIME: [&str; 3] = [
    "async_allocation_from_the_default_pool",
    "async_allocation_from_a_pool_that_counts",
    "pool_keeps_its_threshold",
];

/// v1 often submits this graph's lists again while they run, though the results are right.
pub const RESUBMITTED_BY_V1: &str = "native_command_in_a_graph";

const RECORDING: [&str; 7] = [
    "recording_forks_to_a_second_queue",
    "recording_holds_direct_appends",
    "recording_holds_direct_appends_to_a_fork",
    "recording_holds_host_tasks",
    "recording_is_printed_and_calls_back_when_destroyed",
    "recording_of_a_plain_queue_replays_on_another",
    "recording_replays_kernels_copies_and_fills",
];

pub fn cases(setup: Setup, program: Program) -> Vec<&'static str> {
    let rows = match program {
        Program::Common => common(setup),
        Program::Recent => recent(setup),
    };
    let applying = rows.into_iter().filter(|&(applies, _)| applies);
    applying.map(|(_, case)| case).collect()
}

fn is_before_xe2(driver: Driver) -> bool {
    matches!(driver, Driver::Intel(Gpu::Dg2 | Gpu::Pvc))
}

#[rustfmt::skip]
fn common(Setup { release, adapter, driver }: Setup) -> Vec<(bool, &'static str)> {
    let cpu = driver == Driver::Cpu;
    let (v1, v2) = (adapter == Adapter::IntelV1, adapter == Adapter::IntelV2);
    let intel = v1 || v2;
    vec![
        // The mock exports no descriptors, though the driver above it offers them.
        (!cpu, "exported_memory_is_imported_again"),
        // Both fill by asynchronous copies from the caller's pattern, which is gone by then.
        (intel && cpu, "usm_fill_odd_patterns"),
        // In 2025.3 they copy between regions of unequal widths, which Level Zero does not allow.
        (intel && cpu && release.name == "2025.3", "image_memory_copied_in_part"),
        // Neither implements it.
        (intel, "native_command_in_a_queue"),
        // Both ignore a threshold, and report 0.
        (intel, "pool_keeps_its_threshold"),
        // It imports only immediate lists.
        (v2, "interop_borrowed_command_queue"),
        (v2, "interop_owned_command_queue"),
        // It calls back with the buffer locked, and then waits for that lock to give the list.
        (v2, "native_command_in_a_graph"),
        // On these GPUs it uses Sysman without `zesInit`, which fails, yet offers throttling.
        (v2 && is_before_xe2(driver), "sensors_give_readings"),
        // It keeps a kernel's offset for a later launch that has none.
        (v1, "launch_offset_ends_with_its_launch"),
        // On devices older than DG2 it holds a batch back until something waits for it.
        (v1, "work_starts_without_another_call"),
        (v1, "polling_sees_an_empty_queue"),
        // There it also puts a semaphore in a regular list, which Level Zero does not allow.
        (v1, "external_memory_behind_an_external_semaphore"),
        (v1, "external_image_ahead_of_an_external_semaphore"),
        // It may crash once the semaphore is released, which Intel's driver goes on using.
        (v2 && !cpu, "external_image_ahead_of_an_external_semaphore"),
        // It resets and reuses a barrier's event while a wait on it has yet to run.
        (v1, "barrier_orders_an_out_of_order_queue"),
    ]
}

#[rustfmt::skip]
fn recent(Setup { release, adapter, driver }: Setup) -> Vec<(bool, &'static str)> {
    let cpu = driver == Driver::Cpu;
    let v2 = adapter == Adapter::IntelV2;
    let since_2026_2 = release.name >= "2026.2";
    let reuses_pages = since_2026_2 && matches!(driver, Driver::Intel(Gpu::Bmg | Gpu::Lnl));
    let v2_cannot_record = v2 && is_before_xe2(driver);
    let mut rows = vec![
        // The mock has no IPC. Ferroze finds that out for events and physical memory, and refuses.
        (!cpu, "ipc_memory_is_changed_by_a_second_process"),
        (v2 && !cpu && since_2026_2, "ipc_event_holds_back_a_second_process"),
        (v2 && !cpu && since_2026_2, "ipc_physical_memory_is_changed_by_a_second_process"),
        // The driver keeps unregistered pages as host memory, and gives them to v2's next allocation.
        (reuses_pages, "registered_memory_is_host_memory_meanwhile"),
        (v2 && reuses_pages, "registered_memory_is_not_allocated_afterwards"),
        // It does not know `ZE_MEMORY_TYPE_HOST_IMPORTED`, which the specification asks for.
        (v2 && cpu && since_2026_2, "registered_memory_is_host_memory_meanwhile"),
    ];
    // It records only with the driver's graphs, which these GPUs do not advertise.
    rows.extend(RECORDING.map(|case| (v2_cannot_record, case)));
    rows
}
