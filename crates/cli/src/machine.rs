//! What this machine has, as a program would find it.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::gpu::{self, Gpu};
use crate::libraries::{self, Dependency, GPU_DRIVER};
use crate::oneapi::{Runtime, UR_LOADER};

pub const DRIVERS: &str = "ZE_ENABLE_ALT_DRIVERS";
pub const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";
pub const FORCE_LOAD: &str = "UR_ADAPTERS_FORCE_LOAD";
pub const SEARCH_PATH: &str = "UR_ADAPTERS_SEARCH_PATH";

/// All that a plan depends on.
pub struct Machine {
    /// The folder of this command.
    pub own_folder: PathBuf,
    pub gpu: Gpu,
    /// Whether the user has named Level Zero drivers.
    pub drivers_chosen: bool,
    pub adapters_forced: bool,
    pub adapter_search_path: Option<OsString>,
    pub library_path: Option<OsString>,
    pub load: fn(&str) -> Option<PathBuf>,
    pub unlisted_folders: Vec<PathBuf>,
    /// The likeliest first.
    pub runtimes: Vec<Runtime>,
    /// Where folders of links may be made.
    pub links: Option<PathBuf>,
}

impl Machine {
    pub fn this(program: Option<&OsStr>) -> Result<Self> {
        let command = env::current_exe().context("cannot find this command's own file")?;
        let own_folder = command.with_file_name("");
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        let library_path = setting(LIBRARY_PATH);
        let unlisted_folders = libraries::unlisted_folders(program, &own_folder);
        let listed = library_path.iter().flat_map(env::split_paths);
        Ok(Self {
            gpu: gpu::find(Path::new("/")),
            drivers_chosen: setting(DRIVERS).is_some(),
            adapters_forced: setting(FORCE_LOAD).is_some(),
            adapter_search_path: setting(SEARCH_PATH),
            load: libraries::load,
            runtimes: runtimes(listed.chain(unlisted_folders.iter().cloned())),
            links: dirs::cache_dir().map(|cache| cache.join("ferroze/links")),
            own_folder,
            library_path,
            unlisted_folders,
        })
    }

    /// Why the GPU cannot be used, if it cannot.
    pub fn gpu_obstacle(&self) -> Option<String> {
        let driver_loads = || (self.load)(GPU_DRIVER.file).is_some();
        match &self.gpu {
            _ if self.drivers_chosen => None,
            Gpu::Usable | Gpu::LentByWindows if driver_loads() => None,
            Gpu::Usable => Some(GPU_DRIVER.missing()),
            Gpu::Forbidden(file) => Some(format!(
                "cannot open {} (join its group, usually `render`)",
                file.display()
            )),
            Gpu::LentByWindows | Gpu::Absent => Some("no Intel GPU found".into()),
        }
    }

    pub fn unlisted_folder_with(&self, dependency: &Dependency) -> Option<&PathBuf> {
        self.unlisted_folders
            .iter()
            .find(|folder| folder.join(dependency.file).is_file())
    }

    /// The file that a program under `ferroze run` gets.
    pub fn find(&self, dependency: &Dependency) -> Option<PathBuf> {
        (self.load)(dependency.file)
            .or_else(|| Some(self.unlisted_folder_with(dependency)?.join(dependency.file)))
    }

    /// One of our libraries: beside this command in a build, or in its prefix once installed.
    pub fn own_library(&self, file: &str) -> Result<PathBuf> {
        let folder = &self.own_folder;
        let installed =
            ["lib", "lib64", "lib/x86_64-linux-gnu"].map(|name| folder.with_file_name(name));
        let library = std::iter::once(folder)
            .chain(&installed)
            .map(|folder| folder.join(file))
            .find(|library| library.is_file())
            .with_context(|| {
                format!(
                    "{file} is neither in {} nor in ../lib; `cargo build --release` builds it",
                    folder.display()
                )
            })?;
        ensure!(
            is_listable(&library),
            "oneAPI cannot load {}: move it to a path with no comma, colon or semicolon",
            library.display()
        );
        Ok(library)
    }
}

/// Whether the path can be an item of oneAPI's lists.
pub fn is_listable(path: &Path) -> bool {
    !path.to_string_lossy().contains([',', ':', ';'])
}

fn runtimes(folders: impl Iterator<Item = PathBuf>) -> Vec<Runtime> {
    let mut found = Vec::new();
    for folder in folders.filter_map(|folder| folder.canonicalize().ok()) {
        if found.iter().all(|known: &Runtime| known.folder != folder) {
            found.extend(Runtime::all_in(&folder));
        }
    }
    if found.is_empty()
        && let Some(system_wide) = libraries::load(UR_LOADER)
    {
        found = Runtime::all_in(&system_wide.with_file_name(""));
    }
    found
}
