//! Whether the machine has an Intel GPU, found without starting its driver.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

#[derive(Debug, PartialEq)]
pub enum Gpu {
    Usable,
    /// This user may not open the device file.
    Forbidden(PathBuf),
    /// Windows lends some GPU to this WSL system, and does not say whose it is.
    LentByWindows,
    Absent,
}

/// Looks under `root`, which is "/" outside tests.
pub fn find(root: &Path) -> Gpu {
    // Starts from the device files: a container's sysfs also lists GPUs that it was not given.
    let files = fs::read_dir(root.join("dev/dri"))
        .into_iter()
        .flatten()
        .flatten();
    let intel: Vec<_> = files
        .filter(|file| file.file_name().as_encoded_bytes().starts_with(b"renderD"))
        .filter(|file| {
            let device = root.join("sys/class/drm").join(file.file_name());
            fs::read_to_string(device.join("device/vendor")).is_ok_and(|id| id.trim() == "0x8086")
        })
        .map(|file| file.path())
        .collect();
    let opens = |file| File::options().read(true).write(true).open(file).is_ok();
    match intel.first() {
        Some(_) if intel.iter().any(opens) => Gpu::Usable,
        Some(file) => Gpu::Forbidden(file.clone()),
        None if root.join("dev/dxg").exists() => Gpu::LentByWindows,
        None => Gpu::Absent,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_intel_device_file_that_opens_is_usable() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let write = |path: &str, text| {
            fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
            fs::write(root.join(path), text).unwrap();
        };
        assert_eq!(find(root), Gpu::Absent);

        write("dev/dri/renderD128", "");
        write("sys/class/drm/renderD128/device/vendor", "0x10de\n");
        write("sys/class/drm/renderD129/device/vendor", "0x8086\n");
        write("sys/class/drm/renderD130/device/vendor", "0x8086\n");
        assert_eq!(find(root), Gpu::Absent);

        write("dev/dxg", "");
        assert_eq!(find(root), Gpu::LentByWindows);

        // Not even root can open a folder for writing.
        let forbidden = root.join("dev/dri/renderD129");
        fs::create_dir(&forbidden).unwrap();
        assert_eq!(find(root), Gpu::Forbidden(forbidden));

        write("dev/dri/renderD130", "");
        assert_eq!(find(root), Gpu::Usable);
    }
}
