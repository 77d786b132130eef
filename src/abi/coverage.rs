//! In debug builds, notes which entry points the tests reach, for `docs/entry-points.md`.

use std::env;
use std::fs::File;
use std::io::Write;

/// Names the record: a file with a line "ENTRY_POINT DRIVER" for each first success in a process.
const RECORD: &str = "FERROZE_DEV_CALLS";

pub fn record(entry_point: &str) {
    if let (Some(path), Ok(driver)) = (env::var_os(RECORD), env::var("ZE_ENABLE_ALT_DRIVERS")) {
        // One write, so that the lines of several processes do not mix.
        let line = format!("{entry_point} {driver}\n");
        let file = File::options().create(true).append(true).open(path);
        if let Err(error) = file.and_then(|mut file| file.write_all(line.as_bytes())) {
            log::error!("cannot add to {RECORD}: {error}");
        }
    }
}
