//! What users build and launch their programs with.

use std::path::PathBuf;

use anyhow::Result;

use crate::packages::conda;

/// The folder with `cmake`, `ninja`, `pkgconf` and `mpirun`.
pub fn user_tools() -> Result<PathBuf> {
    let packages = ["cmake=4", "ninja", "pkgconf", "mpich=4"];
    Ok(conda(
        "user-tools",
        "Installing CMake, pkg-config and MPICH",
        &packages,
    )?
    .join("bin"))
}
