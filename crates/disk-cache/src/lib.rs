//! A disk cache for compiled modules, shared by any number of threads and processes.
//!
//! An entry is one file, named by its key: a checksum of key and contents, then the contents. It
//! appears by a rename, so no reader sees half of one and nobody takes a lock. Whatever goes wrong
//! (a damaged entry, a full or read-only disk) is logged and amounts to a miss.
//!
//! Entries hold code that will be run, so the cache uses only folders and files that are the user's
//! own and that nobody else can write.

#![forbid(unsafe_code)]

mod key;
mod location;

use std::fs::{self, DirBuilder, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

pub use key::Key;

/// The bytes that a cache from [`DiskCache::from_env`] may hold.
pub const DEFAULT_CAPACITY: u64 = 1 << 30;

const CHECKSUM_SIZE: usize = blake3::OUT_LEN;
const UNFINISHED_PREFIX: &str = "unfinished-";

#[derive(Debug)]
pub struct DiskCache {
    folder: PathBuf,
    capacity: u64,
    /// The bytes that may be written before the folder is listed again. Other processes write too,
    /// so it is never more than a small share of the capacity.
    allowance: AtomicU64,
}

impl DiskCache {
    /// Opens the subfolder `name` of the folder that `FERROZE_CACHE` names, by default `ferroze` in
    /// the user's cache folder. Gives `None` if the setting is `off` or the folder is unusable.
    pub fn from_env(name: &str) -> Option<Self> {
        let folder = location::from_env()?.join(name);
        Self::open(&folder, DEFAULT_CAPACITY)
            .inspect_err(|error| log::warn!("not caching in {}: {error}", folder.display()))
            .ok()
    }

    /// Opens or creates a cache of at most `capacity` bytes.
    pub fn open(folder: &Path, capacity: u64) -> io::Result<Self> {
        // The process may change its directory later.
        let folder = path::absolute(folder)?;
        create_private_folder(&folder)?;
        Ok(Self {
            folder,
            capacity,
            allowance: AtomicU64::new(0),
        })
    }

    pub fn get(&self, key: &Key) -> Option<Vec<u8>> {
        match self.read(key) {
            Ok(contents) => return Some(contents),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => log::warn!("ignoring {}: {error}", self.path(key).display()),
        }
        None
    }

    /// Stores an entry in place of any other with its key. Now and then it lists the folder.
    pub fn put(&self, key: &Key, contents: &[u8]) {
        if let Err(error) = self.write(key, contents) {
            log::warn!("cannot store {}: {error}", self.path(key).display());
        }
    }

    fn path(&self, key: &Key) -> PathBuf {
        self.folder.join(key.to_string())
    }

    fn read(&self, key: &Key) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path(key))?;
        let metadata = file.metadata()?;
        check_private(&metadata)?;
        self.check_fits(metadata.len())?;
        let (mut checksum, mut contents) = ([0; CHECKSUM_SIZE], Vec::new());
        file.read_exact(&mut checksum)?;
        file.read_to_end(&mut contents)?;
        if checksum != key.checksum(&contents) {
            return Err(io::Error::other("its checksum is wrong"));
        }
        // Eviction goes by this time. On a read-only disk nothing is evicted, so failure is harmless.
        _ = file.set_modified(SystemTime::now());
        Ok(contents)
    }

    /// There is no `fsync`: the checksum exposes an entry that a power cut has torn.
    fn write(&self, key: &Key, contents: &[u8]) -> io::Result<()> {
        let size = (CHECKSUM_SIZE + contents.len()) as u64;
        self.check_fits(size)?;
        // Users clear caches under running programs.
        create_private_folder(&self.folder)?;
        let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED_PREFIX, &self.folder)?;
        file.write_all(&key.checksum(contents))?;
        file.write_all(contents)?;
        file.as_file().set_modified(SystemTime::now())?;
        file.persist(self.path(key))?;
        let spent = self
            .allowance
            .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(size));
        spent.map_or_else(|_| self.evict(), |_| Ok(()))
    }

    fn check_fits(&self, size: u64) -> io::Result<()> {
        if size > self.capacity {
            return Err(io::Error::other("it is larger than the whole cache"));
        }
        Ok(())
    }

    /// Keeps the most recently used files that fit. What a killed writer left ages out likewise.
    fn evict(&self) -> io::Result<()> {
        let mut files: Vec<_> = fs::read_dir(&self.folder)?
            .filter_map(|entry| {
                let entry = entry
                    .ok()
                    .filter(|entry| entry.file_name().to_str().is_some_and(is_ours))?;
                let metadata = entry.metadata().ok()?;
                Some((metadata.modified().ok()?, metadata.len(), entry.path()))
            })
            .collect();
        files.sort_unstable();
        let mut total = 0_u64;
        for (_, size, path) in files.iter().rev() {
            total = total.saturating_add(*size);
            if total > self.capacity {
                // Another process may have been quicker.
                _ = fs::remove_file(path);
            }
        }
        let room = self.capacity.saturating_sub(total);
        self.allowance.store(room.min(self.capacity / 64), Relaxed);
        Ok(())
    }
}

fn is_ours(file_name: &str) -> bool {
    file_name.starts_with(UNFINISHED_PREFIX) || blake3::Hash::from_hex(file_name).is_ok()
}

fn create_private_folder(folder: &Path) -> io::Result<()> {
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder)?;
    check_private(&fs::metadata(folder)?)
}

fn check_private(metadata: &Metadata) -> io::Result<()> {
    let fault = if metadata.uid() != rustix::process::geteuid().as_raw() {
        "it belongs to another user"
    } else if metadata.mode() & 0o022 != 0 {
        "other users can write to it"
    } else {
        return Ok(());
    };
    Err(io::Error::new(ErrorKind::PermissionDenied, fault))
}
