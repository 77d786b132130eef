use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::thread;

use ferroze_disk_cache::{DiskCache, Key};
use tempfile::TempDir;

/// Room for three entries of [`CONTENTS`], with their checksums.
const CAPACITY: u64 = 3500;
const CONTENTS: [u8; 1000] = [7; 1000];

struct Fixture {
    cache: DiskCache,
    folder: PathBuf,
    _parent: TempDir,
}

fn fixture() -> Fixture {
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("new/cache");
    Fixture {
        cache: DiskCache::open(&folder, CAPACITY).unwrap(),
        folder,
        _parent: parent,
    }
}

fn key(number: u8) -> Key {
    Key::new([[number]])
}

impl Fixture {
    fn file(&self, number: u8) -> PathBuf {
        self.folder.join(key(number).to_string())
    }

    fn held(&self) -> Vec<u8> {
        (0..10)
            .filter(|&number| self.cache.get(&key(number)).is_some())
            .collect()
    }
}

#[test]
fn an_entry_outlives_its_writer_and_is_private() {
    let fixture = fixture();
    fixture.cache.put(&key(1), b"one");
    let reopened = DiskCache::open(&fixture.folder, CAPACITY).unwrap();
    assert_eq!(reopened.get(&key(1)).unwrap(), b"one");
    assert_eq!(reopened.get(&key(2)), None);
    for path in [&fixture.folder, &fixture.file(1)] {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn keys_tell_parts_apart() {
    assert_ne!(Key::new(["ab", "c"]), Key::new(["a", "bc"]));
}

#[test]
fn damaged_entries_miss_until_they_are_replaced() {
    let fixture = fixture();
    fixture.cache.put(&key(1), &CONTENTS);
    let sound = fs::read(fixture.file(1)).unwrap();
    let mut flipped = sound.clone();
    flipped[500] ^= 1;
    for damaged in [&flipped[..], &sound[..500], &sound[..5], &[]] {
        fs::write(fixture.file(1), damaged).unwrap();
        assert_eq!(fixture.held(), []);
    }
    fixture.cache.put(&key(1), &CONTENTS);
    fs::copy(fixture.file(1), fixture.file(2)).unwrap();
    assert_eq!(fixture.held(), [1]);
}

#[test]
fn the_least_recently_used_entry_goes_first() {
    let fixture = fixture();
    (1..=3).for_each(|number| fixture.cache.put(&key(number), &CONTENTS));
    fixture.cache.get(&key(1)).unwrap();
    fixture.cache.put(&key(4), &CONTENTS);
    fixture.cache.put(&key(5), &[0; CAPACITY as usize]);
    assert_eq!(fixture.held(), [1, 3, 4]);
}

#[test]
fn eviction_takes_abandoned_writes_and_spares_other_files() {
    let fixture = fixture();
    let [abandoned, foreign] = ["unfinished-x", "notes"].map(|name| fixture.folder.join(name));
    fs::write(&abandoned, CONTENTS).unwrap();
    fs::write(&foreign, CONTENTS).unwrap();
    (1..=4).for_each(|number| fixture.cache.put(&key(number), &CONTENTS));
    assert!(!abandoned.exists());
    assert!(foreign.exists());
}

#[test]
fn what_others_can_write_is_not_trusted() {
    let fixture = fixture();
    fixture.cache.put(&key(1), &CONTENTS);
    fs::set_permissions(fixture.file(1), Permissions::from_mode(0o666)).unwrap();
    assert_eq!(fixture.held(), []);
    fs::set_permissions(&fixture.folder, Permissions::from_mode(0o777)).unwrap();
    let error = DiskCache::open(&fixture.folder, CAPACITY).unwrap_err();
    assert_eq!(error.to_string(), "other users can write to it");
}

#[test]
fn a_folder_that_cannot_be_written_only_misses_and_a_deleted_one_returns() {
    let fixture = fixture();
    fs::remove_dir(&fixture.folder).unwrap();
    fs::write(&fixture.folder, "in the way").unwrap();
    fixture.cache.put(&key(1), &CONTENTS);
    assert_eq!(fixture.held(), []);
    fs::remove_file(&fixture.folder).unwrap();
    fixture.cache.put(&key(1), &CONTENTS);
    assert_eq!(fixture.held(), [1]);
}

/// Separate instances share nothing but the folder, just as processes do.
#[test]
fn racing_writers_leave_whole_entries_within_the_bound() {
    let fixture = fixture();
    thread::scope(|scope| {
        for writer in 0..8 {
            let cache = DiskCache::open(&fixture.folder, CAPACITY).unwrap();
            scope.spawn(move || {
                for number in (0..5).cycle().take(200) {
                    cache.put(&key(number), &[writer; 1000]);
                    if let Some(found) = cache.get(&key(number)) {
                        assert_eq!(found, [found[0]; 1000]);
                    }
                }
            });
        }
    });
    assert!(fs::read_dir(&fixture.folder).unwrap().count() <= 3);
}

/// Entries this small do not each list the folder.
#[test]
fn many_small_entries_stay_within_the_bound() {
    let fixture = fixture();
    for number in 0..=u8::MAX {
        fixture.cache.put(&key(number), &[number]);
        let files = fs::read_dir(&fixture.folder).unwrap();
        let sizes = files.map(|file| file.unwrap().metadata().unwrap().len());
        assert!(sizes.sum::<u64>() <= CAPACITY);
    }
    assert_eq!(fixture.cache.get(&key(u8::MAX)).unwrap(), [u8::MAX]);
}
