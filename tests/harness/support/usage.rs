//! What this process takes from the system.

use std::fs::{read_dir, read_to_string};
use std::time::Duration;

fn field(status: &str, name: &str) -> u64 {
    let line = status.lines().find_map(|line| line.strip_prefix(name));
    line.unwrap()
        .trim()
        .trim_end_matches(" kB")
        .parse()
        .unwrap()
}

pub fn resident_bytes() -> u64 {
    field(&read_to_string("/proc/self/status").unwrap(), "VmRSS:") << 10
}

pub fn mappings() -> usize {
    read_to_string("/proc/self/maps").unwrap().lines().count()
}

pub fn threads_named(name: &str) -> usize {
    let tasks = read_dir("/proc/self/task").unwrap().flatten();
    tasks
        .filter(|task| read_to_string(task.path().join("comm")).is_ok_and(|own| own.trim() == name))
        .count()
}

/// How often the other threads have left a core. It stands still only if they all sleep.
pub fn switches_of_other_threads() -> u64 {
    let own = std::fs::canonicalize("/proc/thread-self").unwrap();
    let tasks = read_dir("/proc/self/task").unwrap().flatten();
    tasks
        .filter(|task| Some(&*task.file_name()) != own.file_name())
        .filter_map(|task| read_to_string(task.path().join("status")).ok())
        .map(|status| {
            field(&status, "voluntary_ctxt_switches:")
                + field(&status, "nonvoluntary_ctxt_switches:")
        })
        .sum()
}

pub fn thread_cpu_time() -> Duration {
    let mut time = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: the struct is writable.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
