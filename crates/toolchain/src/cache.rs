//! The folder of installed packages and compiled programs, shared by all checkouts.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, io::Write};

use anyhow::{Context, Result};

/// `FERROZE_DEV_CACHE`, or else `ferroze-dev` in the user's cache folder.
pub fn cache_dir() -> Result<PathBuf> {
    let folder = |name| env::var_os(name).filter(|value| !value.is_empty());
    let user_cache = || {
        let explicit = folder("XDG_CACHE_HOME").map(PathBuf::from);
        explicit.or_else(|| Some(env::home_dir()?.join(".cache")))
    };
    let cache = folder("FERROZE_DEV_CACHE")
        .map(PathBuf::from)
        .or_else(|| Some(user_cache()?.join("ferroze-dev")))
        .context("there is no home folder: set FERROZE_DEV_CACHE")?;
    Ok(std::path::absolute(cache)?)
}

/// Returns the cache folder that `fill` makes from `recipe`, calling `fill` only if it is missing.
///
/// `recipe` must hold everything that decides the contents: a changed recipe gets a new folder.
pub(crate) fn entry(
    name: &str,
    recipe: impl Hash,
    activity: &str,
    fill: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    recipe.hash(&mut hasher);
    let folder = cache_dir()?.join(format!("{name}-{:016x}", hasher.finish()));
    fill_once(&folder, activity, fill).with_context(|| format!("{activity} failed"))?;
    Ok(folder)
}

/// Environments record their own path, so they are made in place and then marked as complete.
fn fill_once(folder: &Path, activity: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let complete = folder.join(".complete");
    if complete.exists() {
        return Ok(());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let lock = File::create(folder.with_added_extension("lock"))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => {
            progress(&format!("{activity}: waiting for another process"));
            lock.lock()?;
        }
        other => other?,
    }
    if complete.exists() {
        return Ok(());
    }

    // An interrupted attempt may have left anything behind.
    fs::remove_dir_all(folder)?;
    fs::create_dir_all(folder)?;
    progress(activity);
    let start = Instant::now();
    fill(folder)?;
    File::create(complete)?;
    progress(&format!("{activity}: done in {:.1?}", start.elapsed()));
    Ok(())
}

/// Unlike `eprintln!`, this is not captured by the test harness, where a long silence looks hung.
fn progress(message: &str) {
    let line = format!("[toolchain] {message}\n");
    let _ = std::io::stderr().write_all(line.as_bytes());
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use super::*;

    #[test]
    fn racing_callers_fill_a_folder_once() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("entry");
        let fills = AtomicUsize::new(0);
        let fill = |folder: &Path| {
            fills.fetch_add(1, Relaxed);
            Ok(fs::write(folder.join("file"), "contents")?)
        };
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    fill_once(&folder, "Filling", fill).unwrap();
                    assert!(folder.join("file").exists());
                });
            }
        });
        assert_eq!(fills.load(Relaxed), 1);
    }

    #[test]
    fn a_failed_fill_is_redone_from_nothing() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("entry");
        let failed = fill_once(&folder, "Filling", |folder| {
            fs::write(folder.join("partial"), "")?;
            anyhow::bail!("interrupted")
        });
        assert!(failed.is_err());
        fill_once(&folder, "Filling", |folder| {
            Ok(fs::write(folder.join("whole"), "")?)
        })
        .unwrap();
        assert!(folder.join("whole").exists() && !folder.join("partial").exists());
    }
}
