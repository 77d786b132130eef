//! What `FERROZE_CPU` asks for.

use std::env;
use std::sync::OnceLock;

use crate::error::{Error, Result, error};
use crate::features;

/// A departure from the default hardware. Any number may be combined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Discrete,
    Integrated,
    TwoDevices,
    Peers,
    SubDevices,
    ComputeSlices,
    Sensors,
    CopyEngines,
    OneEngine,
    WrappingClock,
    LossyMigration,
    StaleHostMemory,
    Old,
}

const PROFILES: &[(&str, Profile)] = &[
    ("discrete", Profile::Discrete),
    ("integrated", Profile::Integrated),
    ("two-devices", Profile::TwoDevices),
    ("peers", Profile::Peers),
    ("sub-devices", Profile::SubDevices),
    ("compute-slices", Profile::ComputeSlices),
    ("sensors", Profile::Sensors),
    ("copy-engines", Profile::CopyEngines),
    ("one-engine", Profile::OneEngine),
    ("wrapping-clock", Profile::WrappingClock),
    ("lossy-migration", Profile::LossyMigration),
    ("stale-host-memory", Profile::StaleHostMemory),
    ("old", Profile::Old),
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub strict: bool,
    pub seed: Option<u64>,
    /// The size of each device's memory.
    pub capacity: Option<u64>,
    /// Features, by the names that [`features::optional`] gives.
    pub without: Vec<&'static str>,
    profiles: Vec<Profile>,
}

static OPTIONS: OnceLock<Options> = OnceLock::new();

/// Reads the variable. Until then, all options have their defaults.
pub fn load() -> Result {
    let text = env::var_os("FERROZE_CPU").unwrap_or_default();
    _ = OPTIONS.set(Options::parse(&text.to_string_lossy())?);
    Ok(())
}

pub fn get() -> &'static Options {
    static DEFAULTS: Options = Options {
        strict: false,
        seed: None,
        capacity: None,
        without: Vec::new(),
        profiles: Vec::new(),
    };
    OPTIONS.get().unwrap_or(&DEFAULTS)
}

impl Profile {
    pub fn is_on(self) -> bool {
        get().profiles.contains(&self)
    }
}

impl Options {
    fn parse(text: &str) -> Result<Self> {
        let mut options = Self::default();
        for item in text.split(',').map(str::trim) {
            let (key, value) = item.split_once('=').unwrap_or((item, ""));
            match (plain(key).as_str(), value.trim()) {
                ("", "") => {}
                ("strict", "") => options.strict = true,
                ("seed", number) => {
                    let seed = number.parse();
                    options.seed = Some(seed.map_err(|_| bad(item, "a whole number"))?);
                }
                ("capacity", size) => {
                    let expected = "a size such as 1000000, 64MiB or 2GiB";
                    options.capacity = Some(bytes(size).ok_or_else(|| bad(item, expected))?);
                }
                ("profile", name) => options.profiles.push(choose(item, name, PROFILES)?),
                ("without", name) => {
                    let names: Vec<_> = features::optional().map(|name| (name, name)).collect();
                    options.without.push(choose(item, name, &names)?);
                }
                _ => {
                    let expected =
                        "strict, seed=N, profile=NAME, without=FEATURE or capacity=BYTES";
                    return Err(bad(item, expected));
                }
            }
        }
        if [Profile::Discrete, Profile::Integrated]
            .iter()
            .all(|kind| options.profiles.contains(kind))
        {
            return Err(bad(text, "discrete or integrated, not both"));
        }
        Ok(options)
    }
}

fn bad(item: &str, expected: &str) -> Error {
    error!(
        ZE_RESULT_ERROR_UNINITIALIZED,
        "FERROZE_CPU has `{item}`: expected {expected}"
    )
}

/// A name without its letter case and separators.
fn plain(name: &str) -> String {
    name.to_lowercase().replace([' ', '\t', '-', '_'], "")
}

fn choose<T: Copy>(item: &str, name: &str, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|choice| plain(choice.0) == plain(name));
    found.map(|choice| choice.1).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|choice| choice.0).collect();
        bad(item, &format!("one of {}", names.join(", ")))
    })
}

fn bytes(size: &str) -> Option<u64> {
    let size = size.to_lowercase();
    let number = size.trim_end_matches(char::is_alphabetic);
    let shift = match &size[number.len()..] {
        "" | "b" => 0,
        "k" | "kb" | "kib" => 10,
        "m" | "mb" | "mib" => 20,
        "g" | "gb" | "gib" => 30,
        _ => return None,
    };
    let bytes = number.trim().parse::<u64>().ok()?.checked_mul(1 << shift);
    bytes.filter(|&bytes| bytes > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_read_as_people_type_them() {
        let text = " Strict, SEED = 7,,profile=Sub_Devices, profile=old,capacity=64 MiB,\
                    without=ze_experimental_global_offset";
        let expected = Options {
            strict: true,
            seed: Some(7),
            capacity: Some(64 << 20),
            without: vec!["ZE_experimental_global_offset"],
            profiles: vec![Profile::SubDevices, Profile::Old],
        };
        assert_eq!(Options::parse(text), Ok(expected));
        assert_eq!(Options::parse("").as_ref(), Ok(get()));
    }

    #[test]
    fn a_mistake_is_quoted_with_what_would_do() {
        for (text, hint) in [
            ("stric", "strict, seed=N"),
            ("strict=0", "strict, seed=N"),
            ("seed=-1", "a whole number"),
            ("capacity=0", "64MiB"),
            ("capacity=99999999999G", "64MiB"),
            ("profile=fast", "discrete, integrated"),
            ("without=", "ZE_experimental_mutable_command_list"),
            ("profile=discrete,profile=integrated", "not both"),
        ] {
            let reason = Options::parse(text).unwrap_err().reason;
            assert!(reason.contains(text) && reason.contains(hint), "{reason}");
        }
    }
}
