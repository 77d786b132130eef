//! Hostile scheduling, and the surprises of Intel's driver.

use std::collections::BTreeSet;
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::thread;

use level_zero_sys::*;

use crate::harness::*;

/// The numbers that `append` spells in many tries.
fn orders(gpu: Gpu, append: impl Fn(&Digits)) -> Vec<u32> {
    let digits = gpu.digits();
    let attempt = |_| {
        // SAFETY: it has four bytes, and no work is in flight.
        unsafe { digits.memory.write_bytes(0, 4) };
        append(&digits);
        ok!(zeDeviceSynchronize(gpu.device));
        digits.number()
    };
    BTreeSet::from_iter((0..300).map(attempt))
        .into_iter()
        .collect()
}

#[test]
fn a_seed_reorders_what_nothing_orders() {
    with_options("seed=1", |gpu| {
        let unordered = get!(zeCommandListCreateImmediate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        let around_a_barrier = orders(gpu, |digits| {
            let gate = gpu.pool_event();
            barrier(unordered, NO_EVENT, &[gate]);
            (1..=2).for_each(|digit| digits.append(unordered, digit, NO_EVENT, &[]));
            barrier(unordered, NO_EVENT, &[]);
            (3..=4).for_each(|digit| digits.append(unordered, digit, NO_EVENT, &[]));
            ok!(zeEventHostSignal(gate));
        });
        assert_eq!(around_a_barrier, [1234, 1243, 2134, 2143]);

        let (first, second, event) = (
            gpu.immediate_list(),
            gpu.immediate_list(),
            gpu.counter_event(),
        );
        let with_waits = |waits: &[Event]| {
            orders(gpu, |digits| {
                digits.append(first, 1, NO_EVENT, &[]);
                digits.append(first, 2, event, &[]);
                digits.append(second, 3, NO_EVENT, waits);
            })
        };
        assert_eq!(with_waits(&[event]), [123]);
        assert!(with_waits(&[]).contains(&312));
    });
}

#[test]
fn a_resubmitted_list_has_stale_counter_based_events() {
    with_options("strict", |gpu| {
        let [awaited, signalled] = [(); 2].map(|()| gpu.counter_event());
        let (regular, immediate) = (gpu.regular_list(), gpu.immediate_list());
        barrier(regular, signalled, &[awaited]);
        ok!(zeCommandListClose(regular));
        submit(immediate, regular, NO_EVENT, &[]);
        finish(immediate);

        barrier(gpu.gated_list().0, awaited, &[]);
        submit(immediate, regular, NO_EVENT, &[]);
        finish(immediate);
        submit(gpu.gated_list().0, regular, NO_EVENT, &[]);
        ok!(zeEventQueryStatus(signalled));
        assert_eq!(["sprung.traps", "violations"].map(count), [2, 0]);
    });
}

#[test]
fn a_resubmitted_list_keeps_the_foreign_memory_that_it_first_saw() {
    with_options("profile=stale-host-memory", |gpu| {
        let (regular, immediate, ours) = (gpu.regular_list(), gpu.immediate_list(), gpu.memory(4));
        let [source, target] = [0, 0].map(AtomicU32::new);
        copy(regular, ours, source.as_ptr().cast(), 4);
        copy(regular, target.as_ptr().cast(), ours, 4);
        ok!(zeCommandListClose(regular));
        let run = |value| {
            source.store(value, SeqCst);
            submit(immediate, regular, NO_EVENT, &[]);
            finish(immediate);
            (read::<u32>(ours, 1)[0], target.swap(0, SeqCst))
        };
        assert_eq!([run(1), run(2)], [(1, 1), (1, 0)]);
    });
}

#[test]
fn a_submission_migrates_shared_memory_and_can_lose_a_host_write() {
    with_options("profile=lossy-migration", |gpu| {
        let (digits, list) = (gpu.digits(), gpu.immediate_list());
        let shared: *mut c_void = get!(zeMemAllocShared(
            gpu.context,
            &Default::default(),
            &Default::default(),
            4,
            0,
            gpu.device
        ));
        digits.append(list, 0, NO_EVENT, &[]);
        assert_eq!(count("migrated.allocations"), 0);
        ok!(zeKernelSetIndirectAccess(
            digits.kernel,
            ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED
        ));
        digits.append(list, 0, NO_EVENT, &[]);
        assert_eq!(count("migrated.allocations"), 1);

        // SAFETY: it has four bytes, and is never freed.
        let (counter, lost) = (
            unsafe { AtomicU32::from_ptr(shared.cast()) },
            AtomicBool::new(false),
        );
        thread::scope(|scope| {
            scope.spawn(|| {
                let mut last = counter.fetch_add(1, SeqCst);
                while counter.fetch_add(1, SeqCst) == last.wrapping_add(1) {
                    last = last.wrapping_add(1);
                }
                lost.store(true, SeqCst);
            });
            while !lost.load(SeqCst) {
                digits.append(list, 0, NO_EVENT, &[]);
                finish(list);
            }
        });
    });
}

#[test]
fn a_kernels_output_appears_only_at_a_synchronize() {
    let outcome = outcome_with("strict", |gpu| {
        let (list, done) = (gpu.immediate_list(), gpu.pool_event());
        launch(list, kernel(gpu.load("printer"), c"greet"), done, &[]);
        ok!(zeEventHostSynchronize(done, FOREVER));
        println!("finished");
        finish(list);
        println!("synchronized");
    });
    if let Some(Outcome { stdout, .. }) = outcome {
        assert!(
            stdout.contains("finished\nfrom the kernel\nsynchronized\n"),
            "{stdout}"
        );
    }
}
