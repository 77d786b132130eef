//! The SYCL runtimes that a program might load.

use std::fs;
use std::path::{Path, PathBuf};

pub const UR_LOADER: &str = "libur_loader.so.0";
/// Later loaders have Intel's adapter built in, and ignore the search path.
const SEARCH_PATH_RELEASES: [&str; 4] = ["2025.3", "2026.0", "2026.1", "2026.2"];

#[derive(Clone, Debug, PartialEq)]
pub struct Runtime {
    pub folder: PathBuf,
    /// `None` for a build from source.
    pub release: Option<String>,
}

impl Runtime {
    /// The runtime in `folder`, or two if its libraries are of different releases.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let is_runtime = |name: &str| {
            name == UR_LOADER
                || name
                    .strip_prefix("libsycl.so.")
                    .is_some_and(|abi| abi.parse::<u32>().is_ok())
        };
        let mut releases: Vec<_> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(|file| file.file_name().to_str().is_some_and(is_runtime))
            .map(|file| ferroze_release::of_library(&file.path()))
            .collect();
        releases.sort();
        releases.dedup();
        let folder = folder.to_owned();
        releases
            .into_iter()
            .map(|release| Self {
                folder: folder.clone(),
                release,
            })
            .collect()
    }

    pub fn obeys_search_path(&self) -> bool {
        self.release
            .as_deref()
            .is_some_and(|release| SEARCH_PATH_RELEASES.contains(&release))
    }

    /// Why the adapter will refuse this runtime, if its release already tells.
    pub fn refusal(&self) -> Option<String> {
        let supported = ferroze_release::supported();
        let release = self
            .release
            .as_deref()
            .filter(|release| !supported.contains(release))?;
        Some(format!(
            "oneAPI {release} in {} is not supported; install one of {}",
            self.folder.display(),
            supported.join(", ")
        ))
    }

    pub fn ur_loader(&self) -> PathBuf {
        self.folder.join(UR_LOADER)
    }
}
