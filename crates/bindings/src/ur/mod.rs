//! The contents of `ur-sys`: one set of types, and each release's table layout.

mod entry_points;
mod layouts;
mod types;

use std::fs;

use anyhow::Result;
use ferroze_toolchain::{RELEASES, Release};

use crate::Output;
use crate::header::Header;

/// One release's headers.
struct Api {
    release: &'static Release,
    header: Header,
    /// `ur_api.h` itself, whose comments mark arrays and the valid range of enumerations.
    source: String,
    /// Function names in slot order.
    order: Vec<String>,
}

impl Api {
    fn read(release: &'static Release) -> Result<Self> {
        let folder = release.ur_headers()?;
        let top = if folder.join("ur_ddi.h").exists() {
            "ur_ddi.h"
        } else {
            "ur_api.h"
        };
        let include = [&*folder, &folder.join("..")];
        let order = fs::read_to_string(folder.join("ur_api_funcs.def"))?
            .lines()
            .filter_map(|line| line.strip_prefix("_UR_API(")?.strip_suffix(')'))
            .filter(|name| !name.starts_with("urLoader"))
            .map(str::to_owned)
            .collect();
        Ok(Self {
            release,
            header: Header::parse(&format!("#include <{top}>"), &include, "(ur|UR)[_A-Z].*")?,
            source: fs::read_to_string(folder.join("ur_api.h"))?,
            order,
        })
    }
}

pub fn generate() -> Result<Vec<Output>> {
    let newest_first = RELEASES
        .iter()
        .rev()
        .map(Api::read)
        .collect::<Result<Vec<_>>>()?;
    let entry_points = entry_points::EntryPoints::collect(&newest_first)?;
    Ok(vec![
        Output::new("ur-sys/src/types.rs", types::merge(&newest_first)?),
        Output::new("ur-sys/src/entry_points.rs", entry_points.source()),
        Output::new(
            "ur-sys/src/layouts.rs",
            layouts::source(&newest_first, &entry_points)?,
        ),
    ])
}
