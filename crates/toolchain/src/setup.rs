//! Running a program on a chosen release, adapter and driver.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;
use std::time::Duration;
use std::{env, fmt, fs, thread};

use anyhow::{Result, bail};

use crate::artifact::Artifact;
use crate::cache::cache_dir;
use crate::debian;
use crate::packages::loader_libraries;
use crate::process::output_within;
use crate::release::{RELEASES, Release};

/// A Unified Runtime adapter for Level Zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adapter {
    Ferroze,
    IntelV1,
    IntelV2,
    /// v2 with every queue in its batched mode.
    IntelV2Batched,
}

impl Adapter {
    pub const ALL: [Self; 4] = [
        Self::Ferroze,
        Self::IntelV1,
        Self::IntelV2,
        Self::IntelV2Batched,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ferroze => "ferroze",
            Self::IntelV1 => "v1",
            Self::IntelV2 => "v2",
            Self::IntelV2Batched => "v2-batched",
        }
    }

    /// The adapter's shared library for `release`.
    pub fn library(self, release: &Release) -> Result<PathBuf> {
        let file = match self {
            Self::Ferroze => return Artifact::Adapter.path(),
            Self::IntelV1 => "libur_adapter_level_zero.so.0",
            Self::IntelV2 | Self::IntelV2Batched => "libur_adapter_level_zero_v2.so.0",
        };
        Ok(release.libraries()?.join(file))
    }
}

/// A GPU that the mock of the kernel driver can pose as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gpu {
    /// Arc B580
    Bmg,
    /// Arc A770
    Dg2,
    /// Data Center GPU Max 1100
    Pvc,
    /// Lunar Lake
    Lnl,
}

impl Gpu {
    pub const ALL: [Self; 4] = [Self::Bmg, Self::Dg2, Self::Pvc, Self::Lnl];

    /// Its value of `XE_MOCK_DEVICE`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bmg => "bmg",
            Self::Dg2 => "dg2",
            Self::Pvc => "pvc",
            Self::Lnl => "lnl",
        }
    }
}

/// A Level Zero driver.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// `libferroze_cpu.so`, which runs kernels.
    Cpu,
    /// Intel's GPU driver over the mock. It checks and encodes commands, but none of them runs.
    Intel(Gpu),
}

impl Driver {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cpu => "cpu",
            Self::Intel(gpu) => gpu.name(),
        }
    }
}

/// The stack under a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub release: &'static Release,
    pub adapter: Adapter,
    pub driver: Driver,
}

/// Starts of the names of variables by which the user's shell could change what is tested.
const FOREIGN_SETTINGS: &[&str] = &["ONEAPI_DEVICE_SELECTOR", "UR_ADAPTERS_", "UR_LOADER_USE_"];

impl Setup {
    pub fn new(release: &'static Release, adapter: Adapter, driver: Driver) -> Self {
        Self {
            release,
            adapter,
            driver,
        }
    }

    /// A command that runs `program` on this setup, installing and building what that takes.
    ///
    /// On Intel's driver, `program` is the path of an ELF file, and its children get no GPU.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Result<Command> {
        let libraries = [self.release.libraries()?, loader_libraries()?];
        let mut command = match self.driver {
            Driver::Cpu => {
                let mut command = Command::new(program);
                command.env("LD_LIBRARY_PATH", env::join_paths(libraries)?);
                command.env("ZE_ENABLE_ALT_DRIVERS", Artifact::CpuDriver.path()?);
                command
            }
            Driver::Intel(gpu) => {
                let mut command = on_intel_driver(gpu, &libraries)?;
                command.arg(program);
                command
            }
        };

        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if FOREIGN_SETTINGS.iter().any(|start| text.starts_with(start)) {
                command.env_remove(&name);
            }
        }
        let flag = |on| if on { "1" } else { "0" };
        let batched = self.adapter == Adapter::IntelV2Batched;
        // Each of Intel's adapters hides its devices unless it is the chosen one.
        let v2 = batched || self.adapter == Adapter::IntelV2;
        command
            .env(
                "UR_ADAPTERS_FORCE_LOAD",
                self.adapter.library(self.release)?,
            )
            .env("SYCL_UR_USE_LEVEL_ZERO_V2", flag(v2))
            .env("UR_L0_V2_FORCE_BATCHED", flag(batched));
        Ok(command)
    }

    /// Runs `body` on this setup, by running the calling `#[test]` again in a new process.
    ///
    /// A test may call this once for each of several setups. Code outside `body` runs in every
    /// process. Panics, with the new process's output, if `body` fails or hangs.
    pub fn test(&self, body: impl FnOnce()) {
        self.test_with_env(&[], body);
    }

    /// [`Setup::test`] with further environment variables.
    pub fn test_with_env(&self, variables: &[(&str, &str)], body: impl FnOnce()) {
        const CURRENT_CALL: &str = "FERROZE_DEV_TEST_CALL";
        const LIMIT: Duration = Duration::from_secs(600);
        let call = format!("{self} {variables:?}");
        let finished = format!("finished on {call}");
        if let Ok(current) = env::var(CURRENT_CALL) {
            if current == call {
                body();
                println!("{finished}");
            }
            return;
        }

        let thread = thread::current();
        let test = thread.name().expect("the harness names a test's thread");
        let rerun = || {
            let mut command = self.command(env::current_exe()?)?;
            command.args(["--exact", test, "--nocapture"]);
            command
                .envs(variables.iter().copied())
                .env(CURRENT_CALL, &call);
            output_within(&mut command, LIMIT)
        };
        let output = rerun().unwrap_or_else(|error| panic!("on {call}: {error:#}"));
        let stdout = String::from_utf8_lossy(&output.stdout);
        println!("{stdout}{}", String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success(), "on {call}: {}", output.status);
        assert!(
            stdout.contains(&finished),
            "on {call}: the body did not run"
        );
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (adapter, driver) = (self.adapter.name(), self.driver.name());
        write!(f, "{}/{adapter}/{driver}", self.release.name)
    }
}

/// Reads what [`Display`](fmt::Display) writes, as in "2026.2/v2/cpu".
impl FromStr for Setup {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let [release, adapter, driver] = text.split('/').collect::<Vec<_>>()[..] else {
            bail!("expected RELEASE/ADAPTER/DRIVER, as in 2026.2/ferroze/cpu");
        };
        let drivers = [Driver::Cpu].into_iter().chain(Gpu::ALL.map(Driver::Intel));
        Ok(Self::new(
            named("release", release, RELEASES, |release| release.name)?,
            adapter.parse()?,
            named("driver", driver, drivers, Driver::name)?,
        ))
    }
}

impl FromStr for Adapter {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        named("adapter", text, Self::ALL, Self::name)
    }
}

fn named<T: Copy>(
    kind: &str,
    text: &str,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(T) -> &'static str,
) -> Result<T> {
    let mut names = Vec::new();
    for choice in choices {
        if name(choice).eq_ignore_ascii_case(text.trim()) {
            return Ok(choice);
        }
        names.push(name(choice));
    }
    bail!(
        "there is no {kind} {text:?}: choose from {}",
        names.join(", ")
    )
}

fn on_intel_driver(gpu: Gpu, libraries: &[PathBuf]) -> Result<Command> {
    let compiled_modules = cache_dir()?.join("built/gpu-modules");
    fs::create_dir_all(&compiled_modules)?;
    let driver = debian::libraries()?.join("libze_intel_gpu.so.1");
    let mut command = debian::on_sid_libraries(libraries)?;
    command
        .arg("--preload")
        .arg(Artifact::XeMock.path()?)
        .env("XE_MOCK_DEVICE", gpu.name())
        .env("ZE_ENABLE_ALT_DRIVERS", driver)
        .env("NEO_CACHE_DIR", compiled_modules);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setup_is_read_as_people_type_it() {
        let setup: Setup = "2026.0/V2-Batched/ BMG".parse().unwrap();
        assert_eq!(setup.driver, Driver::Intel(Gpu::Bmg));
        assert_eq!(setup.to_string(), "2026.0/v2-batched/bmg");
    }

    #[test]
    fn a_wrong_name_lists_the_choices() {
        let error = |text: &str| text.parse::<Setup>().unwrap_err().to_string();
        assert!(error("2026.0/v3/cpu").contains("ferroze, v1, v2, v2-batched"));
        assert!(error("v2").contains("RELEASE/ADAPTER/DRIVER"));
    }
}
