//! Every setting, read once from the environment.

use std::path::PathBuf;
use std::sync::LazyLock;

use log::LevelFilter;

/// Every variable that the adapter or the CPU driver obeys. docs/settings.md describes them.
pub const VARIABLES: &[&str] = &[
    "FERROZE_LOG",
    "FERROZE_STATS",
    "FERROZE_TRACE",
    "FERROZE_BATCH",
    "FERROZE_CACHE",
    "FERROZE_CPU",
    "UR_L0_USE_IMMEDIATE_COMMANDLISTS",
    "SYCL_PI_LEVEL_ZERO_USE_IMMEDIATE_COMMANDLISTS",
    "UR_L0_SERIALIZE",
    "UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS",
];

pub struct Config {
    /// For tests: gives each kernel a module of its own wherever that is safe, even if it is slower.
    pub always_split: bool,
    /// Whether bursts of commands may be held back and submitted together.
    pub batching: bool,
    /// Whether one allocation may be as large as the device, at the cost of slower addressing.
    pub relaxed_allocation_limits: bool,
    /// Whether each enqueue waits for its command.
    pub serialize: bool,
    /// Whether to print a summary at exit.
    pub statistics: bool,
    /// Absolute, since the application may change its directory.
    pub trace: Option<PathBuf>,
}

pub static CONFIG: LazyLock<Config> = LazyLock::new(|| {
    let immediate = mode("UR_L0_USE_IMMEDIATE_COMMANDLISTS")
        .or_else(|| mode("SYCL_PI_LEVEL_ZERO_USE_IMMEDIATE_COMMANDLISTS"));
    // Intel's bits: 1 takes a lock around each driver call, and 2 waits after each command.
    let serialize = mode("UR_L0_SERIALIZE").unwrap_or(0);
    Config {
        always_split: switch("FERROZE_DEV_SPLIT").unwrap_or(false),
        batching: switch("FERROZE_BATCH").unwrap_or(true)
            && immediate.unwrap_or(0) == 0
            && serialize == 0,
        relaxed_allocation_limits: switch("UR_L0_ENABLE_RELAXED_ALLOCATION_LIMITS")
            .unwrap_or(false),
        serialize: serialize & 2 != 0,
        statistics: switch("FERROZE_STATS").unwrap_or(false),
        trace: std::env::var_os("FERROZE_TRACE").and_then(|path| std::path::absolute(path).ok()),
    }
});

/// Apart from `CONFIG`, whose complaints the logger must be there to print.
pub fn log_level() -> Option<LevelFilter> {
    setting("FERROZE_LOG", "off, error, warn, info or debug", |value| {
        value.trim().parse().ok()
    })
}

fn switch(name: &str) -> Option<bool> {
    setting(name, "on or off", parse_switch)
}

/// One of Intel's numbered modes.
fn mode(name: &str) -> Option<u32> {
    setting(name, "a number", |value| {
        value
            .trim()
            .parse()
            .ok()
            .or(parse_switch(value).map(u32::from))
    })
}

/// `None` if the variable is unset, empty or, with a warning, not what is `expected`.
fn setting<T>(name: &str, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    debug_assert!(
        VARIABLES.contains(&name) || name.starts_with("FERROZE_DEV_"),
        "{name} is missing from VARIABLES"
    );
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    let parsed = parse(&value.to_string_lossy());
    if parsed.is_none() {
        log::warn!("ignoring {name}={value:?}: expected {expected}");
    }
    parsed
}

fn parse_switch(value: &str) -> Option<bool> {
    match value.trim().to_lowercase().as_str() {
        "1" | "on" | "true" | "yes" => Some(true),
        "0" | "off" | "false" | "no" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_settings_are_few_and_documented() {
        assert!(VARIABLES.len() <= 12);
        for name in VARIABLES {
            let page = include_str!("../../../docs/settings.md");
            assert!(page.contains(&format!("`{name}`")), "{name}");
        }
    }

    #[test]
    fn switches_parse_as_people_type_them() {
        assert_eq!(
            [" Off ", "TRUE", "maybe"].map(parse_switch),
            [Some(false), Some(true), None]
        );
    }
}
