//! Every setting, read once from the environment.

use std::sync::LazyLock;

pub struct Config {
    /// Whether bursts of commands may be held back and submitted together.
    pub batching: bool,
}

pub static CONFIG: LazyLock<Config> = LazyLock::new(|| Config {
    batching: switch("FERROZE_BATCH").unwrap_or(true),
});

fn switch(name: &str) -> Option<bool> {
    let value = std::env::var_os(name)?;
    let parsed = parse_switch(&value.to_string_lossy());
    if parsed.is_none() && !value.is_empty() {
        log::warn!("ignoring {name}={value:?}: expected on or off");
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
