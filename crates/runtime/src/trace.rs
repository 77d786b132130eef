//! A timeline in the Trace Event format, which Perfetto opens.
//!
//! Events are added to the file in chunks, under a file lock, and each chunk closes the JSON array
//! anew. So several processes can share one file, and it is valid even after a crash.

use std::fmt::{Display, Write};
use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::config::CONFIG;
use crate::os;

const CHUNK: usize = 256 << 10;
const END: &str = "\n]\n";

static ON: AtomicBool = AtomicBool::new(false);
/// The last lock in the lock order.
static PENDING: Mutex<Pending> = Mutex::new(Pending {
    events: String::new(),
    limit: CHUNK,
});

struct Pending {
    /// Each starts with a comma.
    events: String,
    limit: usize,
}

/// Records the time from its creation to its drop.
#[must_use]
pub struct Span(Option<Box<Started>>);

struct Started {
    category: &'static str,
    name: String,
    start: u64,
}

/// While tracing is off this costs one relaxed load, and `name` is not called.
#[inline(always)]
pub fn span<Name: Display>(category: &'static str, name: impl FnOnce() -> Name) -> Span {
    Span(ON.load(Relaxed).then(|| begin(category, &name())))
}

#[cold]
fn begin(category: &'static str, name: &dyn Display) -> Box<Started> {
    Box::new(Started {
        category,
        name: name.to_string(),
        start: os::host_nanoseconds(),
    })
}

impl Drop for Span {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(started) = self.0.take() {
            end(started);
        }
    }
}

#[cold]
#[allow(
    clippy::boxed_local,
    reason = "freeing the box stays out of the callers' code"
)]
fn end(started: Box<Started>) {
    let Started {
        category,
        name,
        start,
    } = *started;
    let microseconds = |nanoseconds: u64| nanoseconds as f64 / 1e3;
    let duration = microseconds(os::host_nanoseconds() - start);
    let (process, thread) = (std::process::id(), os::thread_id());
    let (name, start) = (serde_json::Value::from(name), microseconds(start));
    let mut pending = PENDING.lock();
    let _ = write!(
        pending.events,
        ",\n{{\"ph\":\"X\",\"cat\":\"{category}\",\"name\":{name},\"pid\":{process},\"tid\":{thread},\"ts\":{start:.3},\"dur\":{duration:.3}}}"
    );
    if pending.events.len() > pending.limit {
        save(pending);
    }
}

/// Turns tracing on, if the settings ask for it.
pub(crate) fn start() {
    if CONFIG.trace.is_some() {
        ON.store(true, Relaxed);
        let program = std::env::args_os().next().unwrap_or_default();
        let event = serde_json::json!({
            "ph": "M", "name": "process_name", "pid": std::process::id(),
            "args": { "name": program.to_string_lossy() },
        });
        let mut pending = PENDING.lock();
        let _ = write!(pending.events, ",\n{event}");
        // At once, so that a bad path is reported before the program has run.
        save(pending);
    }
}

/// The SYCL runtime still makes calls after our exit handler, so each is saved as it comes.
pub(crate) fn stop_buffering() {
    let mut pending = PENDING.lock();
    pending.limit = 0;
    save(pending);
}

fn save(mut pending: parking_lot::MutexGuard<Pending>) {
    let Some(path) = CONFIG.trace.as_ref().filter(|_| ON.load(Relaxed)) else {
        return;
    };
    let saved = append(path, &pending.events);
    pending.events.clear();
    drop(pending);
    if let Err(error) = saved {
        ON.store(false, Relaxed);
        log::error!("cannot write the trace {}: {error}", path.display());
    }
}

fn append(path: &Path, events: &str) -> io::Result<()> {
    let Some(events) = events.strip_prefix(',') else {
        return Ok(());
    };
    let file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    file.lock()?;
    let length = file.metadata()?.len();
    let start = length.saturating_sub(END.len() as u64);
    let mut tail = [0; END.len()];
    file.read_at(&mut tail, start)?;
    let opening = match length {
        0 => '[',
        _ if tail == END.as_bytes() => ',',
        _ => {
            return Err(io::Error::other(
                "the file holds something other than a trace",
            ));
        }
    };
    file.write_all_at(format!("{opening}{events}{END}").as_bytes(), start)
}
