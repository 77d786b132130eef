//! What waiting and launching cost the host, by counts.

use std::arch::naked_asm;
use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::support::*;

/// Where the adapter's code lies, and how many allocations it has asked for.
static CODE_START: AtomicUsize = AtomicUsize::new(0);
static CODE_LENGTH: AtomicUsize = AtomicUsize::new(0);
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

/// Replaces libc's functions for the whole process. The return address tells the adapter from the driver.
macro_rules! counted {
    ($($name:ident => $real:ident,)*) => {$(
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        unsafe extern "C" fn $name() {
            naked_asm!(
                "mov rax, [rsp]",
                "sub rax, [rip + {start}]",
                "cmp rax, [rip + {length}]",
                "jae {real}@PLT",
                "lock inc qword ptr [rip + {count}]",
                "jmp {real}@PLT",
                start = sym CODE_START,
                length = sym CODE_LENGTH,
                count = sym ALLOCATIONS,
                real = sym $real,
            )
        }
    )*};
}

counted! {
    malloc => __libc_malloc,
    calloc => __libc_calloc,
    realloc => __libc_realloc,
    posix_memalign => allocate_aligned,
}

unsafe extern "C" {
    fn __libc_malloc();
    fn __libc_calloc();
    fn __libc_realloc();
    safe fn __libc_memalign(alignment: usize, size: usize) -> *mut c_void;
}

extern "C" fn allocate_aligned(out: &mut *mut c_void, alignment: usize, size: usize) -> c_int {
    *out = __libc_memalign(alignment, size);
    if out.is_null() { libc::ENOMEM } else { 0 }
}

pub fn heap_allocations() -> usize {
    ALLOCATIONS.load(Relaxed)
}

pub fn watch_the_adapters_allocations() {
    let file = adapter_file().canonicalize().unwrap();
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let code = maps
        .lines()
        .find(|line| line.contains(" r-xp ") && line.ends_with(file.to_str().unwrap()));
    let mut bounds = code
        .unwrap()
        .split(['-', ' '])
        .map(|hex| usize::from_str_radix(hex, 16).unwrap());
    let (start, end) = (bounds.next().unwrap(), bounds.next().unwrap());
    CODE_START.store(start, Relaxed);
    CODE_LENGTH.store(end - start, Relaxed);
}

#[test]
fn a_steady_launch_makes_no_heap_allocation() {
    Process::on_intel_driver().test(|rig| {
        watch_the_adapters_allocations();
        let data = rig.zeros(1)?;
        assert_ne!(ALLOCATIONS.load(Relaxed), 0, "the count sees nothing");
        let mut salt = 0;
        for (launches, with_events) in [(1, false), (1, true), (1000, false), (1000, true)] {
            let queue = rig.queue()?;
            // Storage grows until it has met the worst timing, so the claim is about a later round.
            let mut round = || -> Result<usize> {
                let before = ALLOCATIONS.load(Relaxed);
                for _ in 0..2000 / launches {
                    for _ in 0..launches {
                        salt += 1;
                        let launch = rig.add(data.all(), salt);
                        if with_events {
                            launch.event(&queue, &[]).map(drop)
                        } else {
                            launch.on(&queue)
                        }?;
                    }
                    queue.finish()?;
                }
                Ok(ALLOCATIONS.load(Relaxed) - before)
            };
            let counts: Vec<_> = (0..40)
                .map(|_| round().unwrap())
                .take_while(|&count| count > 0)
                .collect();
            assert!(
                counts.len() < 40,
                "bursts of {launches}, events {with_events}: {counts:?} for 2000 launches"
            );
        }
        Ok(())
    });
}

#[test]
fn a_long_wait_does_not_spin_a_core() {
    const WAIT: Duration = Duration::from_millis(400);
    type Wait = fn(&Queue, &Event, Span) -> Result<()>;
    let waits: [Wait; 3] = [
        |_, event, _| event.wait(),
        |queue, _, _| queue.finish(),
        |queue, _, data| queue.read::<u32>(data).map(drop),
    ];
    // Intel's driver is the one that spins in its own waits.
    Process::on_intel_driver().test(|rig| {
        let (queue, data) = (rig.queue()?, rig.zeros(1)?);
        for (index, wait) in waits.into_iter().enumerate() {
            let gate = Gate::new(&rig.context)?;
            let event = rig.add(data.all(), 1).event(&queue, gate.wait_list())?;
            let (start, before) = (std::time::Instant::now(), usage::thread_cpu_time());
            std::thread::scope(|scope| {
                scope.spawn(|| gate.open_after(WAIT));
                wait(&queue, &event, data.all()).inspect(|()| assert!(start.elapsed() >= WAIT))
            })?;
            let used = usage::thread_cpu_time() - before;
            assert!(used < start.elapsed() / 8, "wait {index} used {used:?}");
            queue.finish()?;
        }
        Ok(())
    });
}
