//! Logging: to standard error as `FERROZE_LOG` says, and to the Unified Runtime's logger callback.

use std::ffi::CString;
use std::io::Write;
use std::sync::{LazyLock, Once, OnceLock};

use log::{Level, LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;
use ur_sys::*;

#[derive(Clone, Copy)]
pub struct Listener {
    pub callback: ur_logger_callback_t,
    pub data: usize,
    pub level: ur_logger_level_t,
}

impl Listener {
    pub const NONE: Self = Self {
        callback: None,
        data: 0,
        level: UR_LOGGER_LEVEL_QUIET,
    };

    fn filter(&self) -> LevelFilter {
        let level = LEVELS.iter().find(|(_, level)| *level == self.level);
        level.map_or(LevelFilter::Off, |(level, _)| level.to_level_filter())
    }
}

const LEVELS: [(Level, ur_logger_level_t); 4] = [
    (Level::Error, UR_LOGGER_LEVEL_ERROR),
    (Level::Warn, UR_LOGGER_LEVEL_WARN),
    (Level::Info, UR_LOGGER_LEVEL_INFO),
    (Level::Debug, UR_LOGGER_LEVEL_DEBUG),
];

static LISTENER: Mutex<Listener> = Mutex::new(Listener::NONE);
/// Set only if the user has chosen a level.
static CHOSEN: OnceLock<LevelFilter> = OnceLock::new();
static STANDARD_ERROR: LazyLock<env_logger::Logger> = LazyLock::new(|| {
    env_logger::Builder::new()
        .filter_level(LevelFilter::max())
        .format(|output, record| writeln!(output, "{}", line(record)))
        .build()
});

pub fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        log::set_logger(&Router).expect("this library has its own copy of `log`");
        listen(|_| {});
        if let Some(level) = ferroze_runtime::config::log_level() {
            CHOSEN.get_or_init(|| level);
            listen(|_| {});
        }
    });
}

/// Changes who else gets the messages, and skips the levels that no one wants.
pub fn listen(change: impl FnOnce(&mut Listener)) {
    let mut listener = LISTENER.lock();
    change(&mut listener);
    let printed = CHOSEN.get().copied().unwrap_or(LevelFilter::Warn);
    log::set_max_level(printed.max(listener.filter()));
}

fn line(record: &Record) -> String {
    format!(
        "ferroze: {}: {}",
        record.level().as_str().to_lowercase(),
        record.args()
    )
}

struct Router;

impl Log for Router {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        // A copy, so that the callback runs with no lock of ours held here.
        let listener = *LISTENER.lock();
        let callback = listener
            .callback
            .filter(|_| record.level() <= listener.filter());
        if let Some(callback) = callback
            && let Some(&(_, level)) = LEVELS.iter().find(|(level, _)| *level == record.level())
            && let Ok(message) = CString::new(line(record))
        {
            // SAFETY: the promise made to `urAdapterSetLoggerCallback`.
            unsafe { callback(level, message.as_ptr(), listener.data as _) };
        }
        // The SYCL runtime's callback prints warnings, but not errors.
        let unchosen = if callback.is_some() {
            LevelFilter::Error
        } else {
            LevelFilter::Warn
        };
        if record.level() <= CHOSEN.get().copied().unwrap_or(unchosen) {
            STANDARD_ERROR.log(record);
        }
    }

    fn flush(&self) {}
}
