//! The mock's environment variables.

use std::time::Duration;

use crate::gpu::{GPUS, Gpu};

pub struct Settings {
    pub gpu: &'static Gpu,
    pub idle_sleep: Duration,
    pub kernel_duration: Duration,
}

impl Settings {
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        let microseconds = |name: &str, default: u64| match variable(name) {
            None => Ok(Duration::from_micros(default)),
            Some(text) => (text.trim().parse::<f64>().ok())
                .and_then(|count| Duration::try_from_secs_f64(count / 1e6).ok())
                .ok_or_else(|| format!("{name} is {text:?}, not a count of microseconds")),
        };
        Ok(Self {
            gpu: find_gpu(variable("XE_MOCK_DEVICE").as_deref().unwrap_or("bmg"))?,
            idle_sleep: microseconds("XE_MOCK_IDLE_US", 50)?,
            kernel_duration: microseconds("XE_MOCK_KERNEL_US", 0)?,
        })
    }
}

fn find_gpu(name: &str) -> Result<&'static Gpu, String> {
    let known = GPUS
        .iter()
        .find(|gpu| gpu.name.eq_ignore_ascii_case(name.trim()));
    known.ok_or_else(|| {
        let names = GPUS.each_ref().map(|gpu| gpu.name).join(", ");
        format!("XE_MOCK_DEVICE is {name:?}, not one of {names}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(name: &str, value: &str) -> Result<Settings, String> {
        Settings::read(|asked| (asked == name).then(|| value.to_owned()))
    }

    #[test]
    fn defaults_are_a_sleeping_b580_with_instant_kernels() {
        let settings = Settings::read(|_| None).unwrap();
        assert_eq!(settings.gpu.name, "bmg");
        assert_eq!(settings.idle_sleep, Duration::from_micros(50));
        assert_eq!(settings.kernel_duration, Duration::ZERO);
    }

    #[test]
    fn case_spaces_and_fractions_are_accepted() {
        assert_eq!(with("XE_MOCK_DEVICE", " PVC ").unwrap().gpu.name, "pvc");
        let settings = with("XE_MOCK_KERNEL_US", "2.5 ").unwrap();
        assert_eq!(settings.kernel_duration, Duration::from_nanos(2500));
    }

    #[test]
    fn a_bad_value_names_its_variable() {
        for name in ["XE_MOCK_DEVICE", "XE_MOCK_IDLE_US", "XE_MOCK_KERNEL_US"] {
            assert!(with(name, "-1").err().unwrap().contains(name));
        }
    }
}
