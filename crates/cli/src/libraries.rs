//! The libraries that Ferroze opens at run time, and where installers put them.

use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use elf::endian::LittleEndian;
use elf::{ElfStream, abi};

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

impl Dependency {
    pub fn missing(&self) -> String {
        let Self {
            file,
            description,
            how_to_install,
        } = self;
        format!("cannot load {file}, {description} (install it with {how_to_install})")
    }
}

/// The path from which the dynamic linker loads `file` as things stand, if it can.
pub fn load(file: &str) -> Option<PathBuf> {
    let mut origin = [0_u8; libc::PATH_MAX as usize];
    // SAFETY: these are the libraries whose initializers the program is about to run anyway. None
    // is unloaded, so no finalizer runs. The buffer holds any path.
    unsafe {
        let handle = libloading::os::unix::Library::new(file).ok()?.into_raw();
        libc::dlinfo(handle, libc::RTLD_DI_ORIGIN, origin.as_mut_ptr().cast());
    }
    let origin = CStr::from_bytes_until_nul(&origin).ok()?;
    Some(Path::new(OsStr::from_bytes(origin.to_bytes())).join(file))
}

/// Folders that hold oneAPI libraries but that the dynamic linker does not search, best first.
///
/// dpnp reaches its libraries in a venv by a run path, which does not apply to what we open.
pub fn unlisted_folders(program: Option<&OsStr>, own_folder: &Path) -> Vec<PathBuf> {
    let program = program.and_then(locate);
    // Links are not followed: a venv's `python` is a link out of the venv.
    let own_prefix = program
        .as_ref()
        .and_then(|file| Some(file.parent()?.parent()?.to_owned()));
    let active = ["VIRTUAL_ENV", "CONDA_PREFIX"]
        .into_iter()
        .filter_map(env::var_os);
    // A wheel puts this command in the same prefix as the libraries.
    let prefixes = own_prefix
        .into_iter()
        .chain(active.map(PathBuf::from))
        .chain(own_folder.parent().map(Path::to_owned));
    let mut folders = program
        .and_then(|program| run_path(&program))
        .unwrap_or_default();
    folders
        .extend(prefixes.flat_map(|prefix| [prefix.join("lib"), prefix.join("lib/intel-ocl-cpu")]));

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

/// The folders that a compiled program names for its own libraries.
fn run_path(program: &Path) -> Option<Vec<PathBuf>> {
    let mut file = ElfStream::<LittleEndian, _>::open_stream(fs::File::open(program).ok()?).ok()?;
    let mut entries = file.dynamic().ok()??.iter();
    let offset = entries
        .find(|entry| [abi::DT_RUNPATH, abi::DT_RPATH].contains(&entry.d_tag))?
        .d_val();
    let (_, strings) = file.dynamic_symbol_table().ok()??;
    let real = program.canonicalize().ok()?;
    let origin = real.parent()?.to_str()?;
    let folders = strings.get(offset as usize).ok()?.split(':');
    Some(
        folders
            .map(|folder| {
                folder
                    .replace("${ORIGIN}", "$ORIGIN")
                    .replace("$ORIGIN", origin)
                    .into()
            })
            .collect(),
    )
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
