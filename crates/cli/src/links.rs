//! Folders in which our libraries go by the names that oneAPI looks for.
//!
//! They are made on demand in the user's cache, since a wheel cannot hold a link.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A folder under `root` that holds only these links to `library`. Many ranks may ask at once.
pub fn folder(root: &Path, library: &Path, names: &[&str]) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    (library, names).hash(&mut hasher);
    let folder = root.join(format!("{:016x}", hasher.finish()));
    fs::create_dir_all(&folder)?;
    for name in names {
        let link = folder.join(name);
        if let Err(error) = symlink(library, &link)
            && fs::read_link(&link).ok().as_deref() != Some(library)
        {
            return Err(error);
        }
    }
    Ok(folder)
}
