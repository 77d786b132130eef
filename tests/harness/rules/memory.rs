//! Shared memory, and what a free waits for.

use std::ptr::null_mut;
use std::time::{Duration, Instant};

use crate::support::*;

#[test]
fn a_host_write_to_shared_memory_survives_launches_before_it() {
    Process::new()
        .driver("profile=lossy-migration")
        .test(|rig| {
            let (queue, data) = (rig.queue()?, rig.zeros(1)?);
            let mut shared = rig.context.allocate(UsmKind::Shared(&rig.device), 4)?;
            let mut writes = 0_u32;
            shared.store(&[writes]);
            for _ in 0..10 {
                // These never touch `shared`, but have indirect access, so their submission migrates it.
                rig.burst(&queue, data.all())?;
                let start = Instant::now();
                while start.elapsed() < Duration::from_millis(5) {
                    shared.store(&[shared.load::<u32>()[0] + 1]);
                    writes += 1;
                }
                queue.finish()?;
                assert_eq!(shared.load::<u32>(), [writes]);
            }
            Ok(())
        });
}

#[test]
fn a_repeated_step_sees_shared_memory_afresh() {
    test(|rig| {
        let (queue, mut address) = (rig.queue()?, rig.host_zeros(2)?);
        let mut shared = rig.context.allocate(UsmKind::Shared(&rig.device), 4)?;
        address.store(&[shared.raw() as u64]);
        let kernel = rig.program.kernel(c"add_indirectly")?;
        for round in 0..6 {
            shared.store(&[round * 1000]);
            (0..BURST).try_for_each(|_| {
                Launch::new(&kernel, 1)
                    .pointer(address.all())
                    .value(1)
                    .on(&queue)
            })?;
            queue.finish()?;
            assert_eq!(shared.load::<u32>(), [round * 1000 + BURST]);
        }
        Ok(())
    });
}

#[test]
fn shared_allocations_migrate_apart() {
    test(|rig| {
        let allocate = |_| rig.context.allocate(UsmKind::Shared(&rig.device), 64);
        for shared in (0..8).map(allocate).collect::<Result<Vec<_>>>()? {
            assert_eq!(
                native_start(&rig.context, shared.all()),
                Some(shared.raw() as usize)
            );
        }
        Ok(())
    });
}

#[test]
fn a_free_waits_for_commands_that_are_held_back() {
    test(|rig| {
        let (queue, data, memory) = (rig.queue()?, rig.zeros(16)?, rig.zeros(16)?);
        rig.slow_add(data.all(), 1).on(&queue)?;
        rig.burst(&queue, data.all())?;
        rig.add(memory.all(), 1).on(&queue)?;
        rig.free_and_reuse(memory, &queue)
    });
}

#[test]
fn a_free_waits_for_what_others_appended_to_an_exported_list() {
    test(|rig| {
        let queue = rig.queue_with(UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE)?;
        let (data, memory, list) = (rig.zeros(16)?, rig.zeros(16)?, native_list(&queue)?);
        let gate = Gate::new(&rig.context)?;
        // SAFETY: the list is live, and both ranges have this size.
        unsafe {
            ze!(zeCommandListAppendMemoryCopy(
                list,
                memory.raw(),
                data.raw(),
                64,
                null_mut(),
                1,
                &mut gate.native()
            ));
        }
        std::thread::scope(|scope| {
            scope.spawn(|| gate.open_after(Duration::from_millis(100)));
            rig.free_and_reuse(memory, &queue)
        })
    });
}

/// A list is not thread-safe, and whoever appends to it cannot know of another thread's free.
#[test]
fn a_free_appends_nothing_to_an_exported_list() {
    test(|rig| {
        let queue = rig.queue_with(UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE)?;
        let (data, memory) = (rig.zeros(16)?, rig.zeros(16)?);
        native_list(&queue)?;
        rig.slow_add(data.all(), 1).on(&queue)?;
        let appended = count("appended.immediate");
        drop(memory);
        assert_eq!(count("appended.immediate"), appended);
        queue.finish()
    });
}

#[test]
fn memory_from_the_driver_is_freed_before_the_call_returns() {
    test(|rig| {
        let (queue, result) = (rig.queue()?, rig.host_zeros(1)?);
        let memory = native_memory(&rig.context, UsmKind::Device(&rig.device), 4);
        queue.write(memory, &[1_u32])?;
        rig.slow_add(memory, 1).on(&queue)?;
        queue.submit(
            Command::Copy {
                target: result.all(),
                source: memory,
            },
            &[],
        )?;
        // SAFETY: the memory is ours to free.
        unsafe { call!(queue.api(), urUSMFree(rig.context.raw(), memory.raw())) }?;
        assert_eq!(native_start(&rig.context, memory), None);
        assert_eq!(result.load::<u32>(), [2]);
        queue.finish()
    });
}
