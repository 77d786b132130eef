//! The libraries and programs that this workspace builds.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{stdout, tool};

/// The root of the checkout.
pub fn workspace_root() -> &'static Path {
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
    this_crate.ancestors().nth(2).expect("crates/toolchain")
}

/// A command for the Cargo that started this process, in the root of the checkout.
pub fn cargo() -> Command {
    let mut cargo = tool(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace_root());
    cargo
}

/// Something that this workspace builds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Artifact {
    /// `libferroze.so`
    Adapter,
    /// `libferroze_cpu.so`
    CpuDriver,
    /// `libferroze_xe_mock.so`
    XeMock,
    /// `ferroze`
    Cli,
}

impl Artifact {
    /// Brings the artifact up to date, once a process, and returns its path.
    ///
    /// It is built in the caller's profile: with `--release` if the caller was.
    pub fn path(self) -> Result<PathBuf> {
        static BUILT: Mutex<BTreeMap<Artifact, PathBuf>> = Mutex::new(BTreeMap::new());
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(path) = built.get(&self) {
            return Ok(path.clone());
        }
        let path = self.build(!cfg!(debug_assertions))?;
        built.insert(self, path.clone());
        Ok(path)
    }

    /// Builds the artifact as users do, with `--release`, and returns its path.
    pub fn optimized(self) -> Result<PathBuf> {
        self.build(true)
    }

    fn build(self, optimized: bool) -> Result<PathBuf> {
        let (folder, file) = match self {
            Self::Adapter => (".", "libferroze.so"),
            Self::CpuDriver => ("crates/cpu-driver", "libferroze_cpu.so"),
            Self::XeMock => ("crates/xe-mock", "libferroze_xe_mock.so"),
            Self::Cli => ("crates/cli", "ferroze"),
        };
        let mut cargo = cargo();
        cargo.args(["build", "--message-format=json-render-diagnostics"]);
        cargo.arg("--manifest-path");
        cargo.arg(Path::new(folder).join("Cargo.toml"));
        if self == Self::Adapter {
            // At the root, the default is every default member.
            cargo.args(["--package", "ferroze"]);
        }
        // Optimized builds take long enough to need their progress shown.
        cargo.arg(if optimized { "--release" } else { "--quiet" });
        stdout(&mut cargo)?
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
            .filter_map(|message| message["filenames"].as_array().cloned())
            .flatten()
            .filter_map(|name| name.as_str().map(PathBuf::from))
            .find(|path| path.ends_with(file))
            .with_context(|| format!("building {folder} gave no {file}"))
    }
}
