//! Reads `FERROZE_CACHE`.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub fn from_env() -> Option<PathBuf> {
    from_setting(&std::env::var_os("FERROZE_CACHE").unwrap_or_default())
}

fn from_setting(setting: &OsStr) -> Option<PathBuf> {
    let setting = Path::new(OsStr::from_bytes(setting.as_bytes().trim_ascii()));
    if setting.as_os_str().is_empty() {
        Some(dirs::cache_dir()?.join("ferroze"))
    } else if setting.as_os_str().eq_ignore_ascii_case("off") {
        None
    } else if let Ok(in_home) = setting.strip_prefix("~") {
        // Service files and quoted settings never meet a shell that would expand it.
        Some(dirs::home_dir()?.join(in_home))
    } else {
        Some(setting.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_work_as_people_type_them() {
        let folder = |setting| from_setting(OsStr::new(setting));
        assert_eq!(folder("off"), None);
        assert_eq!(folder(" OFF "), None);
        assert_eq!(folder("./off"), Some("./off".into()));
        assert_eq!(folder("/My Cache "), Some("/My Cache".into()));
        assert_eq!(
            folder("~/cache"),
            dirs::home_dir().map(|home| home.join("cache"))
        );
        assert_eq!(
            folder(""),
            dirs::cache_dir().map(|cache| cache.join("ferroze"))
        );
    }
}
