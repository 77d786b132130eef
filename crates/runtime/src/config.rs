//! Every setting, read once from the environment.

use std::path::PathBuf;
use std::sync::LazyLock;

use log::LevelFilter;

pub struct Config {
    /// Whether bursts of commands may be held back and submitted together.
    pub batching: bool,
    /// Whether to print a summary at exit.
    pub statistics: bool,
    /// Absolute, since the application may change its directory.
    pub trace: Option<PathBuf>,
}

pub static CONFIG: LazyLock<Config> = LazyLock::new(|| Config {
    batching: switch("FERROZE_BATCH").unwrap_or(true),
    statistics: switch("FERROZE_STATS").unwrap_or(false),
    trace: std::env::var_os("FERROZE_TRACE").and_then(|path| std::path::absolute(path).ok()),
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

/// `None` if the variable is unset, empty or, with a warning, not what is `expected`.
fn setting<T>(name: &str, expected: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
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
    fn switches_parse_as_people_type_them() {
        assert_eq!(
            [" Off ", "TRUE", "maybe"].map(parse_switch),
            [Some(false), Some(true), None]
        );
    }
}
