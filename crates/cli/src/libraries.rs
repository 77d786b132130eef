//! The libraries that Ferroze opens at run time, and where installers put them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A library that comes from another package.
pub struct Dependency {
    pub file: &'static str,
    pub description: &'static str,
    pub how_to_install: &'static str,
}

pub const LOADER: Dependency = Dependency {
    file: "libze_loader.so.1",
    description: "the Level Zero loader",
    how_to_install: "`apt install libze1` or `conda install -c conda-forge level-zero`",
};

pub const GPU_DRIVER: Dependency = Dependency {
    file: "libze_intel_gpu.so.1",
    description: "Intel's GPU driver",
    how_to_install: "`apt install libze-intel-gpu1`",
};

pub const OPENCL_CPU: Dependency = Dependency {
    file: "libintelocl.so",
    description: "Intel's OpenCL CPU runtime",
    how_to_install: "`pip install intel-opencl-rt` or `conda install -c conda-forge intel-opencl-rt`",
};

/// Whether the dynamic linker finds and loads `file` as things stand.
pub fn loads(file: &str) -> bool {
    // SAFETY: these are the libraries whose initializers the program is about to run anyway. None
    // is unloaded, so no finalizer runs.
    unsafe { libloading::Library::new(file) }
        .map(std::mem::forget)
        .is_ok()
}

/// Folders that hold oneAPI libraries but that the dynamic linker does not search, best first.
///
/// dpnp reaches its libraries in a venv by a run path, which does not apply to what we open.
pub fn unlisted_folders(program: &OsStr) -> Vec<PathBuf> {
    // Links are not followed: a venv's `python` is a link out of the venv.
    let own_prefix = locate(program).and_then(|file| Some(file.parent()?.parent()?.to_owned()));
    let active = ["VIRTUAL_ENV", "CONDA_PREFIX"]
        .into_iter()
        .filter_map(env::var_os);
    let prefixes = own_prefix.into_iter().chain(active.map(PathBuf::from));
    let mut folders: Vec<_> = prefixes
        .flat_map(|prefix| [prefix.join("lib"), prefix.join("lib/intel-ocl-cpu")])
        .collect();

    // A system-wide OpenCL runtime registers the path of its library.
    let vendors = fs::read_dir("/etc/OpenCL/vendors")
        .into_iter()
        .flatten()
        .flatten();
    let registered = vendors.filter_map(|entry| fs::read_to_string(entry.path()).ok());
    folders.extend(registered.map(|library| Path::new(library.trim()).with_file_name("")));
    folders.retain(|folder| folder.is_absolute());
    folders
}

fn locate(program: &OsStr) -> Option<PathBuf> {
    let file = if program.as_encoded_bytes().contains(&b'/') {
        PathBuf::from(program)
    } else {
        let path = env::var_os("PATH")?;
        env::split_paths(&path)
            .map(|folder| folder.join(program))
            .find(|file| file.is_file())?
    };
    std::path::absolute(file).ok()
}
