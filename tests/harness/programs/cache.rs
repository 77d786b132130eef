//! The cache of parts. Each program here starts from what is on disk, as a new process would.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

/// The folder for `FERROZE_CACHE`. The CPU driver's entries in it may stay from run to run.
fn folder(test: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(test)
}

fn clear(parts: &Path) {
    assert!(fs::remove_dir_all(parts).is_ok() || !parts.exists());
}

#[test]
fn no_kernel_is_compiled_twice_in_any_order_or_process() {
    let (image, folder) = (large_image(""), folder("any-order"));
    let process = || Process::on_intel_driver().env("FERROZE_CACHE", folder.display());
    let create = |rig: &Rig, numbers: &[u32]| {
        let mut meter = meter(rig);
        let program = rig.context.program(&rig.device, &image).unwrap();
        for &number in numbers {
            let kernel = program.kernel(&numbered(number)).unwrap();
            apply(&rig.queue().unwrap(), &rig.context, &kernel, 0).unwrap();
        }
        meter()
    };
    process().env("TURN", 1).test(|rig| {
        clear(&folder.join("parts"));
        assert_eq!(create(rig, &[30, 3]), (2, 0));
        Ok(())
    });
    process().env("TURN", 2).test(|rig| {
        assert_eq!(create(rig, &[4, 3, 30]), (0, 2));
        assert_eq!(create(rig, &Vec::from_iter(0..MANY)), (1, 2));
        assert_eq!(create(rig, &Vec::from_iter((0..MANY).rev())), (0, 3));
        Ok(())
    });
    for (name, value) in [("XE_MOCK_DEVICE", "dg2"), ("IGC_AnySetting", "1")] {
        process().env(name, value).test(|rig| {
            assert_eq!(create(rig, &[30]), (1, 0));
            Ok(())
        });
    }
}

#[test]
fn other_constants_other_options_and_damaged_entries_miss() {
    let (image, folder) = (mixed_image(), folder("misses"));
    let process = Process::new().env("FERROZE_DEV_SPLIT", 1);
    process.env("FERROZE_CACHE", folder.display()).test(|rig| {
        let hits = |value, options| -> Result<u64> {
            let program = unbuilt(&rig.context, &image)?;
            set_constant(&program, value)?;
            build(&rig.context, &program, options)?;
            let mut meter = meter(rig);
            assert_eq!(run(rig, &program, c"specialized", 0)?, value);
            Ok(meter().1)
        };
        let parts = folder.join("parts");
        clear(&parts);
        assert_eq!([hits(1, c"")?, hits(1, c"")?], [0, 1]);
        assert_eq!([hits(2, c"")?, hits(1, c"-ze-opt-disable")?], [0, 0]);

        for entry in fs::read_dir(&parts).unwrap() {
            let path = entry.unwrap().path();
            let bytes = fs::read(&path).unwrap();
            fs::write(path, &bytes[..bytes.len() - 1]).unwrap();
        }
        assert_eq!([hits(1, c"")?, hits(1, c"")?], [0, 1]);

        clear(&parts);
        fs::write(&parts, "no entry can be written under a file").unwrap();
        let unwritable = [hits(1, c""), hits(1, c"")];
        fs::remove_file(&parts).unwrap();
        assert_eq!(unwritable, [Ok(0); 2]);
        Ok(())
    });
}
