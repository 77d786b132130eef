//! The oneAPI releases that Ferroze supports.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::packages;

/// A oneAPI release with a Unified Runtime layout of its own.
#[derive(Debug, PartialEq, Eq)]
pub struct Release {
    /// Year and update, as in "2025.3".
    pub name: &'static str,
    /// The version of its runtime packages.
    pub package_version: &'static str,
    /// Other releases whose loaders share this layout.
    pub also: &'static [&'static str],
    /// Dispatch table slots that the loader reserves but `ur_api_funcs.def` does not list.
    pub unused_slots: &'static [usize],
}

/// Every supported release, oldest first. Bindings, tests and benchmarks all follow this table.
#[rustfmt::skip]
pub const RELEASES: &[Release] = &[
    Release { name: "2025.3", package_version: "2025.3.2", also: &[], unused_slots: &[122] },
    Release { name: "2026.0", package_version: "2026.0.0", also: &[], unused_slots: &[] },
    Release { name: "2026.1", package_version: "2026.1.2", also: &[], unused_slots: &[] },
    Release { name: "2026.2", package_version: "2026.2.1", also: &["2026.3"], unused_slots: &[] },
];

impl Release {
    /// The last row of [`RELEASES`].
    pub fn newest() -> &'static Release {
        &RELEASES[RELEASES.len() - 1]
    }

    /// The folder with this release's SYCL runtime, Intel's adapters and the OpenCL CPU runtime.
    pub fn libraries(&self) -> Result<PathBuf> {
        Ok(packages::runtime(self)?.join("lib"))
    }

    /// The folder with this release's `ur_api.h` and `ur_api_funcs.def`.
    pub fn ur_headers(&self) -> Result<PathBuf> {
        let include = packages::runtime(self)?.join("include");
        [include.join("unified-runtime"), include]
            .into_iter()
            .find(|folder| folder.join("ur_api.h").exists())
            .with_context(|| format!("the packages of oneAPI {} hold no ur_api.h", self.name))
    }

    /// The oldest release whose SYCL programs run on this one: `libsycl` keeps its ABI for a year.
    pub(crate) fn sycl_baseline(&self) -> &Release {
        let same_year = RELEASES.iter().find(|other| other.year() == self.year());
        same_year.unwrap_or(self)
    }

    fn year(&self) -> Option<&str> {
        self.name.split('.').next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_in_order_and_name_their_own_packages() {
        assert!(RELEASES.is_sorted_by(|older, newer| older.name < newer.name));
        for release in RELEASES {
            assert!(release.package_version.starts_with(release.name));
        }
    }

    #[test]
    fn releases_of_one_year_share_a_baseline() {
        let baselines: Vec<_> = RELEASES.iter().map(|r| r.sycl_baseline().name).collect();
        assert_eq!(baselines[..4], ["2025.3", "2026.0", "2026.0", "2026.0"]);
    }
}
