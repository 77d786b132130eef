//! What the context's own pools keep, reuse and give back.

use super::*;

#[test]
fn a_warm_loop_of_temporaries_calls_neither_the_driver_nor_malloc() {
    Process::on_intel_driver().test(|rig| {
        let (queue, device) = (rig.queue()?, &rig.device);
        let _input = rig.context.allocate(UsmKind::Shared(device), 64)?;
        crate::costs::watch_the_adapters_allocations();
        let round = || -> Result<[usize; 2]> {
            let from_driver = || {
                let counts = rig.statistics();
                (counts["allocations"] - counts["allocations_pooled"]) as usize
            };
            let before = [from_driver(), crate::costs::heap_allocations()];
            for size in [300, 200 * KIB, 6 * MIB, 100 * MIB].repeat(10) {
                for kind in [
                    UsmKind::Device(device),
                    UsmKind::Host,
                    UsmKind::Shared(device),
                ] {
                    let memory = rig.context.allocate(kind, size)?;
                    pointer_info(&rig.context, memory.raw(), UR_USM_ALLOC_INFO_TYPE)?;
                    let event = rig.add(memory.bytes(0..64), 1).event(&queue, &[])?;
                    drop(memory);
                    event.wait()?;
                }
            }
            let heap = crate::costs::heap_allocations() - before[1];
            Ok([from_driver() - before[0], heap])
        };
        let counts = Vec::from_iter(
            (0..20)
                .map(|_| round().unwrap())
                .take_while(|&count| count != [0, 0]),
        );
        assert!(
            (1..20).contains(&counts.len()),
            "[driver, heap] by round: {counts:?}"
        );
        Ok(())
    });
}

#[test]
fn frees_do_not_cut_batches() {
    Process::on_intel_driver().test(|rig| {
        let queue = rig.queue()?;
        for _ in 0..5000 {
            rig.add(rig.allocate(64)?.all(), 1).on(&queue)?;
        }
        let counts = rig.statistics();
        let cuts = counts["flushes_observed"] + counts["flushes_memory_pressure"];
        // The background thread may ask about progress ten times a second.
        assert!(counts["commands_batched"] > 0 && cuts < 100, "{counts:?}");
        queue.finish()
    });
}

#[test]
fn finish_retires_ten_thousand_commands_and_leaves_their_frees_for_later() {
    test(|rig| {
        let queue = rig.queue()?;
        let gate = gated(rig, &queue)?;
        for _ in 0..10_000 {
            fill(&queue, rig.allocate(256)?.all(), 1)?;
        }
        assert_eq!(rig.statistics()["memory_pinned"], 10_000 * 256);
        gate.open();
        queue.finish()?;
        let counts = rig.statistics();
        assert_eq!(counts["commands_retired"], counts["commands"]);
        eventually("the blocks are free", || {
            rig.statistics()["memory_pinned"] == 0
        });
        Ok(())
    });
}

#[test]
fn idle_memory_goes_back_to_the_driver_with_no_further_call() {
    let printed = Process::new().env("FERROZE_LOG", "debug").test(|rig| {
        let (queue, before) = (rig.queue()?, count("live.allocation"));
        for kind in [
            UsmKind::Device(&rig.device),
            UsmKind::Host,
            UsmKind::Shared(&rig.device),
        ] {
            for size in [64, 40 * MIB] {
                let memory = rig.context.allocate(kind, size)?;
                rig.add(memory.bytes(0..64), 1).on(&queue)?;
            }
        }
        assert!(count("live.allocation") > before);
        eventually("the driver has it all back", || {
            count("live.allocation") == before
        });
        eventually("the process sleeps", || {
            let switches = usage::switches_of_other_threads();
            std::thread::sleep(std::time::Duration::from_millis(250));
            switches == usage::switches_of_other_threads()
        });
        Ok(())
    });
    assert!(
        printed.is_none_or(|printed| printed.stderr.contains("bytes: it has been idle for long"))
    );
}

#[test]
fn a_block_is_as_aligned_as_its_size() {
    test(|rig| {
        let sizes = [1, 128, 64, 4096, 192, 384, 1, 256 * 1001];
        let blocks = sizes.map(|size| rig.allocate(size).unwrap());
        let expected = [64, 128, 64, 256, 64, 128, 64, 256];
        for (block, alignment) in blocks.iter().zip(expected) {
            assert_eq!(block.raw().addr() % alignment, 0);
        }
        Ok(())
    });
}

#[test]
fn a_pointer_query_knows_the_block_and_not_its_slab() {
    test(|rig| {
        let (_neighbour, memory) = (rig.allocate(300)?, rig.allocate(300)?);
        let (start, context) = (memory.raw(), &rig.context);
        let at = |offset, what| pointer_info(context, start.wrapping_byte_add(offset), what);
        assert_eq!(at(299, UR_USM_ALLOC_INFO_BASE_PTR)?, start.addr());
        assert_eq!(at(299, UR_USM_ALLOC_INFO_SIZE)?, 300);
        assert_eq!(
            at(300, UR_USM_ALLOC_INFO_TYPE)?,
            UR_USM_TYPE_UNKNOWN.0 as usize
        );
        assert!(ur! { context, urUSMFree(context.raw(), start.wrapping_byte_add(64)) }.is_err());
        drop(memory);
        assert_eq!(
            at(0, UR_USM_ALLOC_INFO_TYPE)?,
            UR_USM_TYPE_UNKNOWN.0 as usize
        );
        assert!(ur! { context, urUSMFree(context.raw(), start) }.is_err());
        Ok(())
    });
}

#[test]
fn shared_memory_is_reused_whole_unless_it_has_had_advice() {
    test(|rig| {
        let (queue, allocate) = (rig.queue()?, || {
            rig.context.allocate(UsmKind::Shared(&rig.device), 100)
        });
        drop(allocate()?);
        let (before, memory) = (count("created.allocation"), allocate()?);
        assert_eq!(count("created.allocation"), before);
        let advice = UR_USM_ADVICE_FLAG_SET_READ_MOSTLY;
        ur! { queue, urEnqueueUSMAdvise(queue.raw(), memory.raw(), 100, advice, null_mut()) }?;
        queue.finish()?;
        drop(memory);
        drop(allocate()?);
        assert_eq!(count("created.allocation"), before + 1);
        Ok(())
    });
}

#[test]
fn threads_that_allocate_launch_and_free_keep_their_own_bytes() {
    test(|rig| {
        let work = |thread: u8| -> Result<()> {
            let (queue, mut random) = (rig.queue()?, fastrand::Rng::with_seed(thread.into()));
            for _ in 0..200 {
                let [kept, dropped] =
                    [(); 2].map(|()| rig.allocate(64 << random.u32(..8)).unwrap());
                fill(&queue, kept.all(), thread)?;
                rig.add(dropped.all(), 1).on(&queue)?;
                let bytes = queue.read::<u8>(kept.all())?;
                assert!(bytes.iter().all(|&byte| byte == thread));
                rig.add(kept.all(), 1).on(&queue)?;
            }
            queue.finish()
        };
        std::thread::scope(|scope| {
            let threads = [1, 2, 3, 4].map(|thread| scope.spawn(move || work(thread)));
            threads
                .into_iter()
                .try_for_each(|thread| thread.join().unwrap())
        })
    });
}

#[test]
fn relaxed_limits_allow_an_allocation_as_large_as_the_device() {
    for relaxed in [false, true] {
        let process = Process::on_intel_driver()
            .env("XE_MOCK_DEVICE", "dg2")
            .env("UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS", u8::from(relaxed));
        process.test(|rig| {
            let largest = rig.device.info::<u64>(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE)?;
            assert_eq!(
                largest == rig.device.info::<u64>(UR_DEVICE_INFO_GLOBAL_MEM_SIZE)?,
                relaxed
            );
            let expected = if relaxed {
                UR_RESULT_SUCCESS
            } else {
                UR_RESULT_ERROR_INVALID_USM_SIZE
            };
            assert_eq!(code(rig.allocate(5 << 30)), expected);
            Ok(())
        });
    }
}
