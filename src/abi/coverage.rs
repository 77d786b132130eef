//! In debug builds, notes which entry points the tests reach, for `docs/entry-points.md`.

use std::collections::BTreeSet;
use std::env;
use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;

use parking_lot::Mutex;

/// Names the record: a file with a line "ENTRY_POINT DRIVER" for each first success in a process.
const RECORD: &str = "FERROZE_DEV_CALLS";

pub fn record(entry_point: &str) {
    static PATH: LazyLock<Option<String>> = LazyLock::new(|| env::var(RECORD).ok());
    static SEEN: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let is_new = || {
        let mut seen = SEEN.lock();
        !seen.contains(entry_point) && seen.insert(entry_point.to_owned())
    };
    let Some(path) = PATH.as_ref().filter(|_| is_new()) else {
        return;
    };
    let driver = env::var("ZE_ENABLE_ALT_DRIVERS").unwrap_or_default();
    // One write, so that the lines of several processes do not mix.
    let line = format!("{entry_point} {driver}\n");
    let file = File::options().create(true).append(true).open(path);
    if let Err(error) = file.and_then(|mut file| file.write_all(line.as_bytes())) {
        log::error!("cannot add to {RECORD}: {error}");
    }
}
