//! oneAPI releases, named as in "2026.2".

use std::fs::File;
use std::path::Path;

use elf::ElfStream;
use elf::endian::LittleEndian;

/// Every release that the adapter serves, oldest first.
pub fn supported() -> Vec<&'static str> {
    ur_sys::LAYOUTS
        .iter()
        .flat_map(|layout| [&[layout.release], layout.also].concat())
        .collect()
}

/// The release of one of Intel's libraries. `None` for any other file, or a build from source.
pub fn of_library(path: &Path) -> Option<String> {
    let mut file = ElfStream::<LittleEndian, _>::open_stream(File::open(path).ok()?).ok()?;
    let header = *file.section_header_by_name(".comment").ok()??;
    release_in(&String::from_utf8_lossy(file.section_data(&header).ok()?.0))
}

fn release_in(comment: &str) -> Option<String> {
    let (_, version) = comment.split_once("Intel(R) oneAPI DPC++/C++ Compiler ")?;
    let mut numbers = version.split(['.', ' ']);
    Some(format!("{}.{}", numbers.next()?, numbers.next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_release_is_read_from_intels_comment_only() {
        let intel =
            "GCC: (GNU) 8.5.0\0Intel(R) oneAPI DPC++/C++ Compiler 2025.3.2 (2025.3.2.20260112)\0";
        assert_eq!(
            [release_in(intel), release_in("GCC: (GNU) 8.5.0")],
            [Some("2025.3".to_owned()), None]
        );
    }
}
