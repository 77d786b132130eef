//! Many threads, and the start and end of a process.

use std::os::unix::process::CommandExt;
use std::sync::Mutex;

use libloading::Library;

use crate::support::*;

#[test]
fn sixteen_threads_finish_on_shared_and_separate_queues() {
    const ROUNDS: u32 = 20;
    test(|rig| {
        let shared = [rig.queue()?, rig.queue_with(OUT_OF_ORDER | PROFILING)?];
        // Events that any thread may wait for or release.
        let exchange = Mutex::new(Vec::new());
        let work = |thread: usize| -> Result<()> {
            let (own, data) = (rig.queue()?, rig.zeros(1)?);
            let mut last = Vec::new();
            for round in 0..ROUNDS as usize {
                let queue = [&own, &shared[0], &shared[1]][(thread + round) % 3];
                let scratch = rig.allocate(64 << (round % 8))?;
                queue.submit(
                    Command::Fill {
                        target: scratch.all(),
                        pattern: &[1],
                    },
                    &[],
                )?;
                for _ in 0..20 {
                    last = vec![rig.add(data.all(), 1).event(queue, &last)?];
                }
                let foreign = std::mem::replace(&mut *exchange.lock().unwrap(), last.clone());
                match round % 4 {
                    0 => queue.finish()?,
                    1 => foreign.iter().try_for_each(Event::wait)?,
                    _ => own.submit(Command::Barrier, &foreign)?,
                }
            }
            last[0].wait()?;
            assert_eq!(own.read::<u32>(data.all())?, [ROUNDS * 20]);
            Ok(())
        };
        std::thread::scope(|scope| {
            for thread in 0..16 {
                scope.spawn(move || work(thread).unwrap());
            }
        });
        Ok(())
    });
}

#[test]
fn exit_with_work_in_flight_is_clean() {
    for process in [Process::new(), Process::on_intel_driver()] {
        let printed = process.leaking().run(|| {
            let work = || -> Result<()> {
                let rig = Box::leak(Box::new(Rig::open()?));
                let (queue, data) = (rig.queue()?, rig.zeros(1)?);
                rig.slow_add(data.all(), 1).on(&queue)?;
                rig.burst(&queue, data.all())?;
                // One queue is left to close by itself, and the other is never released.
                rig.burst(&rig.queue()?, data.all())?;
                std::mem::forget((queue, data));
                Ok(())
            };
            work().unwrap();
        });
        assert!(printed.is_none_or(|printed| printed.stderr.is_empty()));
    }
}

#[test]
fn fork_then_exec_in_a_burst_leaves_both_processes_well() {
    test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        for _ in 0..10 {
            rig.burst(&queue, data.all())?;
            let mut child = std::process::Command::new("true");
            // SAFETY: the hook does nothing. It only rules out `posix_spawn`.
            unsafe { child.pre_exec(|| Ok(())) };
            assert!(child.status().unwrap().success());
        }
        assert_eq!(queue.read::<u32>(data.all())?, [10 * BURST]);
        Ok(())
    });
}

#[test]
fn repeated_load_and_unload_leaves_nothing_behind() {
    Process::new().run(|| {
        let cycle = || -> Result<()> {
            // SAFETY: the adapter's initializers ask nothing of us.
            let library = unsafe { Library::new(adapter_file()) }.unwrap();
            // SAFETY: the library is dropped last.
            let rig = Rig::on(unsafe { Adapter::in_library(&library) }.unwrap())?;
            let (queue, data) = (rig.queue()?, rig.zeros(1)?);
            rig.burst(&queue, data.all())?;
            assert_eq!(queue.read::<u32>(data.all())?, [BURST]);
            // Everything is released while this is in flight.
            rig.burst(&queue, data.all())
        };
        for _ in 0..20 {
            cycle().unwrap();
            assert_nothing_is_left();
        }
        assert_eq!(usage::threads_named("ferroze"), 1);
    });
}
