//! What waiting and launching cost the host, by counts.

use std::arch::naked_asm;
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use crate::support::calls::{MIB, ur};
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
    const WAIT: Duration = Duration::from_millis(250);
    const LARGE: usize = 6 * MIB;
    // Intel's driver is the one that spins in its own waits, such as before a copy that the host makes.
    Process::on_intel_driver().test(|rig| {
        let (queue, data, buffer) = (rig.queue()?, rig.allocate(LARGE)?, rig.context.buffer(64)?);
        let mut host = vec![1_u8; LARGE];
        let (on, from, to) = (queue.raw(), data.raw(), host.as_mut_ptr().cast());
        let (origin, row) = (Default::default(), ur_rect_region_t { width: 4, height: 1, depth: 1 });
        let (buffer, program, total) = (buffer.raw(), rig.program.raw(), c"total".as_ptr());
        let (format, plane) = (crate::images::WORDS, crate::images::shape(UR_MEM_TYPE_IMAGE2D, [4, 1, 1]));
        let image = created(|out| ur! { queue, urMemImageCreate(rig.context.raw(), 0, &format, &plane, null_mut(), out) })?;
        // A blocking command, which is given the wait list.
        macro_rules! blocking {
            ($function:ident($($argument:expr),*)) => {
                &|after| ur! { queue, $function(on, $($argument),*, 1, &after.raw(), null_mut()) }
            };
        }
        type Wait<'a> = &'a dyn Fn(&Event) -> Result<()>;
        let waits: [(_, Wait); _] = [
            ("event", &|event| event.wait()),
            ("finish", &|_| queue.finish()),
            ("read in order", &|_| queue.read::<u32>(data.bytes(0..4)).map(drop)),
            ("read", blocking!(urEnqueueUSMMemcpy(true, to, from, 4))),
            ("write", blocking!(urEnqueueUSMMemcpy(true, from, to, 4))),
            ("large read", blocking!(urEnqueueUSMMemcpy(true, to, from, LARGE))),
            ("large write", blocking!(urEnqueueUSMMemcpy(true, from, to, LARGE))),
            ("rows", blocking!(urEnqueueUSMMemcpy2D(true, to, 8, from, 8, 4, 2))),
            ("buffer", blocking!(urEnqueueMemBufferRead(buffer, true, 0, 4, to))),
            ("rectangle", blocking!(urEnqueueMemBufferReadRect(buffer, true, origin, origin, row, 0, 0, 0, 0, to))),
            ("image", blocking!(urEnqueueMemImageRead(image, true, origin, row, 0, 0, to))),
            ("global", blocking!(urEnqueueDeviceGlobalVariableRead(program, total, true, 4, 0, to))),
            ("map", &|after| {
                let mapped = created(|out| ur! { queue, urEnqueueMemBufferMap(on, buffer, true, UR_MAP_FLAG_READ, 0, 4, 1, &after.raw(), null_mut(), out) })?;
                ur! { queue, urEnqueueMemUnmap(on, buffer, mapped, 0, std::ptr::null(), null_mut()) }
            }),
        ];
        let mut spinning = Vec::new();
        for (name, wait) in waits {
            // What the driver does only once, such as loading a copy kernel, is no spinning.
            wait(&queue.submit_with_event(Command::Marker, &[])?)?;
            let gate = Gate::new(&rig.context)?;
            let event = rig.add(data.bytes(0..4), 1).event(&queue, gate.wait_list())?;
            let (start, before) = (std::time::Instant::now(), usage::thread_cpu_time());
            std::thread::scope(|scope| {
                scope.spawn(|| gate.open_after(WAIT));
                wait(&event).inspect(|()| assert!(start.elapsed() >= WAIT, "{name}"))
            })?;
            let used = usage::thread_cpu_time() - before;
            spinning.extend((used > start.elapsed() / 8).then_some((name, used)));
            queue.finish()?;
        }
        assert_eq!(spinning, []);
        ur! { queue, urMemRelease(image) }
    });
}
