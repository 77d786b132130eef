//! What comes from PyPI and conda-forge.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::cache::{self, cache_dir};
use crate::process::{run, tool};
use crate::release::Release;

/// The release of `icpx`, the newest that is packaged.
pub(crate) const COMPILER_VERSION: &str = "2025.3.2";

/// A venv with pinned development tools, so that a new version of one never breaks the build.
fn tools() -> Result<PathBuf> {
    let packages = ["py-rattler==0.30.2", "ruff==0.17.8", "mypy==2.5.0"];
    venv("tools", "Installing Python tools", &packages)
}

/// A command for `ruff`, `mypy` or `python` from the environment of development tools.
pub fn python_tool(name: &str) -> Result<Command> {
    Ok(tool(tools()?.join("bin").join(name)))
}

/// The prefix of a release's SYCL runtime, adapters, OpenCL CPU runtime and headers.
pub(crate) fn runtime(release: &Release) -> Result<PathBuf> {
    let packages = runtime_packages(release);
    let name = format!("runtime-{}", release.package_version);
    let activity = format!("Installing the oneAPI {} runtime", release.name);
    cache::entry(&name, &packages, &activity, |prefix| {
        let mut pip = pip_install(&tools()?, &packages);
        run(pip.arg("--ignore-installed").arg("--prefix").arg(prefix))
    })
}

fn runtime_packages(release: &Release) -> [String; 2] {
    ["intel-sycl-rt", "intel-opencl-rt"].map(|name| format!("{name}=={}", release.package_version))
}

/// The Python of a venv with dpctl, dpnp and pytest, on [`Release::newest`].
pub fn dpnp_python() -> Result<PathBuf> {
    let runtime = runtime_packages(Release::newest());
    let mut packages = vec!["dpctl==0.22.1", "dpnp==0.20.0", "pytest", "scipy"];
    packages.extend(runtime.iter().map(String::as_str));
    Ok(venv("dpnp", "Installing dpctl and dpnp", &packages)?.join("bin/python"))
}

/// The prefix of `icpx`.
pub(crate) fn compiler() -> Result<PathBuf> {
    let package = format!("dpcpp_linux-64={COMPILER_VERSION}");
    conda("compiler", "Installing the SYCL compiler", &[&package])
}

/// The folder with the Level Zero loader, its layers, and the `libstdc++` that they need.
pub fn loader_libraries() -> Result<PathBuf> {
    let activity = "Installing the Level Zero loader";
    Ok(conda("loader", activity, &["level-zero=1.33"])?.join("lib"))
}

/// Debian 12's does not know the system calls that copy another process's descriptor.
pub fn valgrind() -> Result<PathBuf> {
    Ok(conda("valgrind", "Installing Valgrind", &["valgrind=3.27"])?.join("bin/valgrind"))
}

/// What bindgen needs of Clang.
pub struct Libclang {
    /// The shared library, a value for `LIBCLANG_PATH`.
    pub library: PathBuf,
    /// The folder with `stddef.h` and the other builtin headers, a value for `-isystem`.
    pub builtin_headers: PathBuf,
}

/// A pinned libclang, so that generated bindings are the same on every machine.
pub fn libclang() -> Result<Libclang> {
    let packages = ["libclang13=19", "clang-19"];
    let prefix = conda("libclang", "Installing libclang", &packages)?;
    Ok(Libclang {
        library: prefix.join("lib/libclang.so.13"),
        builtin_headers: prefix.join("lib/clang/19/include"),
    })
}

fn venv(name: &str, activity: &str, packages: &[&str]) -> Result<PathBuf> {
    cache::entry(name, packages, activity, |prefix| {
        run(tool("python3").args(["-m", "venv"]).arg(prefix))?;
        run(&mut pip_install(prefix, packages))
    })
}

fn pip_install(venv: &Path, packages: &[impl AsRef<OsStr>]) -> Command {
    let mut pip = tool(venv.join("bin/python"));
    pip.args(["-m", "pip", "install", "--no-compile"]);
    pip.args(["--disable-pip-version-check", "--no-warn-script-location"]);
    pip.args(packages);
    pip
}

pub(crate) fn conda(name: &str, activity: &str, packages: &[&str]) -> Result<PathBuf> {
    cache::entry(name, packages, activity, |prefix| {
        run(python_tool("python")?
            .args(["-c", include_str!("../support/conda_install.py")])
            .args([prefix, &cache_dir()?.join("conda-downloads")])
            .args(packages))
    })
}
