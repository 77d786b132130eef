//! Intel's GPU driver and the Level Zero headers, unpacked from Debian sid.
//!
//! apt works on a private state here: it needs no root and changes nothing on the system.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::cache;
use crate::process::{run, stdout, tool};

/// The driver is built against sid's C and C++ libraries, so those come too.
const PACKAGES: &[&str] = &[
    "libze-intel-gpu1",
    "libze-intel-gpu-dev",
    "libze-dev",
    "intel-ocloc",
    "libigc2",
    "libigdfcl2",
    "libigdgmm12",
    "libc6",
    "libstdc++6",
    "libgcc-s1",
    "zlib1g",
    "linux-libc-dev",
];

const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

/// The folder into which the packages are unpacked. `usr/include/drm` holds the kernel's interface.
pub fn gpu_driver_root() -> Result<PathBuf> {
    let activity = "Installing Intel's GPU driver";
    cache::entry("gpu-driver", PACKAGES, activity, |root| {
        let state = tempfile::tempdir_in(root)?;
        for package in download(state.path())? {
            run(tool("dpkg-deb").arg("--extract").arg(package).arg(root))?;
        }
        Ok(())
    })
}

/// The folder with `ze_api.h`, `ze_ddi.h` and the driver's `zex_*.h`.
pub fn level_zero_headers() -> Result<PathBuf> {
    Ok(gpu_driver_root()?.join("usr/include/level_zero"))
}

/// A command for `ocloc`, Intel's offline compiler for its GPUs.
pub fn ocloc() -> Result<Command> {
    let programs = gpu_driver_root()?.join("usr/bin");
    // Its file name carries the version.
    let ocloc = files_in(&programs)?
        .into_iter()
        .find(|file| {
            file.file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"ocloc"))
        })
        .context("the intel-ocloc package holds no ocloc")?;
    let mut command = on_sid_libraries(&[])?;
    command.arg(ocloc);
    Ok(command)
}

pub(crate) fn libraries() -> Result<PathBuf> {
    Ok(gpu_driver_root()?.join("usr/lib/x86_64-linux-gnu"))
}

/// Sid's dynamic linker, waiting for a program. `LD_LIBRARY_PATH` would not do: sid's C library
/// works only with its own linker, so it would crash every child process.
pub(crate) fn on_sid_libraries(further: &[PathBuf]) -> Result<Command> {
    let sid = libraries()?;
    let mut command = tool(sid.join("ld-linux-x86-64.so.2"));
    command.arg("--library-path");
    command.arg(env::join_paths([&sid].into_iter().chain(further))?);
    Ok(command)
}

fn download(state: &Path) -> Result<Vec<PathBuf>> {
    for folder in ["lists/partial", "archives/partial", "packages"] {
        fs::create_dir_all(state.join(folder))?;
    }
    let source = format!(
        "deb [arch=amd64 signed-by={KEYRING}] {} sid main\n",
        mirror()?
    );
    fs::write(state.join("sources.list"), source)?;
    // The system's hooks would clean or rebuild the system's own package cache.
    let no_hooks = "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n";
    fs::write(state.join("apt.conf"), no_hooks)?;

    let apt = || {
        let mut apt = tool("apt-get");
        apt.current_dir(state.join("packages"));
        apt.arg("--config-file").arg(state.join("apt.conf"));
        let state = state.display();
        apt.args([
            format!("-oDir::Etc::SourceList={state}/sources.list"),
            format!("-oDir::State::Lists={state}/lists"),
            format!("-oDir::Cache={state}"),
        ]);
        apt.args([
            "-oDir::Etc::SourceParts=/dev/null",
            "-oAcquire::Languages=none",
        ]);
        apt
    };
    run(apt().args(["update", "--error-on=any"]))?;
    run(apt().arg("download").args(PACKAGES))?;
    files_in(&state.join("packages"))
}

/// `FERROZE_DEV_DEBIAN_MIRROR`, or else the Debian mirror that the system uses.
fn mirror() -> Result<String> {
    if let Ok(mirror) = env::var("FERROZE_DEV_DEBIAN_MIRROR") {
        return Ok(mirror);
    }
    let query = [
        "indextargets",
        "--no-release-info",
        "--format",
        "$(REPO_URI)",
    ];
    let sources = stdout(tool("apt-get").args(query))?;
    let mirror = sources.lines().find(|source| source.ends_with("/debian/"));
    mirror.map(str::to_owned).context(
        "apt knows no Debian mirror: install debian-archive-keyring \
         and set FERROZE_DEV_DEBIAN_MIRROR to a mirror's address",
    )
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}
