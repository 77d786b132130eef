//! Makes `docs/entry-points.md` from the entry points themselves, and fails if it has drifted.

use std::fmt::Write;
use std::{env, fs, mem};

use ur_sys::*;

use super::entry;

/// Names a record that `coverage` has finished.
const RECORD: &str = "FERROZE_DEV_RECORDED_CALLS";

const INTRODUCTION: &str = "\
# Entry points

Every function in the dispatch table of every supported release. This page is generated, as
[testing](testing.md#the-table-of-entry-points) describes. A name that ends in a release is an
older form of the function.

| Checked on | Meaning |
|---|---|
| CPU | The call succeeds in a test on the CPU driver, where commands run and tests check results |
| Intel | It succeeds in a test on Intel's GPU driver, over the mock. Nothing runs there |
| Neither | The function is unsupported |

An unsupported function returns `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`. So does an implemented one
whose feature the driver lacks, and the device's capability query then says no.
";

/// Why the functions whose names hold the text are unsupported.
const REASONS: &[(&str, &str)] = &[
    ("HostPipe", "host pipes exist only on FPGAs"),
    (
        "MipmapGetLevel",
        "Level Zero has no view of one mipmap level",
    ),
    (
        "urSamplerCreateWithNativeHandle",
        "Level Zero cannot report a sampler's settings",
    ),
    (
        "urKernelSetSpecializationConstants",
        "Level Zero fixes constants when it builds a module, so set them on the program",
    ),
];

/// Why the functions whose names hold the text are checked on one driver only.
const ONE_DRIVER: &[(&str, &str)] = &[
    ("urIPC", "the mock has no IPC"),
    ("ExportMemoryHandle", "the mock exports no file descriptors"),
    ("urUsmP2P", "the mock is one GPU"),
    ("urDevicePartition", "the mock's GPUs have one tile"),
    (
        "GetFunctionPointer",
        "the CPU driver has no addresses of functions",
    ),
];

macro_rules! rows {
    ($($name:ident($($parameter:ident: $type:ty),*)
        renumbers $renumbers:tt rejects $rejects:tt calls $implementation:ident $arguments:tt;)*) => {
        // A function that is implemented objects to its null handle before anything else.
        // SAFETY: zero is a value of every parameter's type, and null pointers are checked.
        unsafe { [$((EntryPoint::$name, entry::$name($(mem::zeroed::<$type>()),*))),*] }
    };
}

fn releases(entry_point: EntryPoint) -> String {
    let holds = |layout: &&Layout| layout.slots.iter().any(|slot| slot.1 == Some(entry_point));
    let names: Vec<_> = LAYOUTS
        .iter()
        .filter(holds)
        .map(|layout| layout.release)
        .collect();
    match names.len() == LAYOUTS.len() {
        true => "All".into(),
        false => names.join(", "),
    }
}

/// From the tests' record of their calls. Without one, the page's own word stands.
fn checked_on(name: &str, record: Option<&str>, page: &str) -> String {
    let Some(record) = record else {
        let row = page
            .lines()
            .find(|row| row.starts_with(&format!("| `{name}` | ")));
        let cell = row.and_then(|row| row.split('|').nth(4));
        return cell.map_or("Neither", str::trim).into();
    };
    let was_called_on = |driver| {
        let mut calls = record.lines().filter_map(|line| line.split_once(' '));
        calls.any(|(called, path)| called == name && path.contains(driver))
    };
    let driver = match ["libferroze_cpu", "libze_intel_gpu"].map(was_called_on) {
        [true, true] => return "CPU, Intel".into(),
        [true, false] => "CPU",
        [false, true] => "Intel",
        [false, false] => panic!("no test has a call of {name} that succeeds"),
    };
    let reason = ONE_DRIVER.iter().find(|(part, _)| name.contains(part));
    let (_, reason) =
        reason.unwrap_or_else(|| panic!("test {name} on both drivers, or say why not"));
    format!("{driver} only: {reason}")
}

#[test]
fn the_page_matches_the_code() {
    let page = expect_test::expect_file!["../../docs/entry-points.md"];
    let record = env::var_os(RECORD).map(|path| fs::read_to_string(path).unwrap());
    let old = page.data();
    let mut rows = entry_points!(rows);
    rows.sort_by_cached_key(|row| format!("{:?}", row.0));

    let mut text = format!(
        "{INTRODUCTION}\n| Function | Releases | State | Checked on |\n|---|---|---|---|\n"
    );
    for (entry_point, code) in rows {
        let name = format!("{entry_point:?}");
        let (state, checked) = if code == UR_RESULT_ERROR_UNSUPPORTED_FEATURE {
            let reason = REASONS.iter().find(|(part, _)| name.contains(part));
            let (_, reason) = reason.unwrap_or_else(|| panic!("say why {name} is unsupported"));
            (format!("Unsupported: {reason}"), "Neither".into())
        } else {
            (
                "Implemented".into(),
                checked_on(&name, record.as_deref(), &old),
            )
        };
        writeln!(
            text,
            "| `{name}` | {} | {state} | {checked} |",
            releases(entry_point)
        )
        .unwrap();
    }
    page.assert_eq(&text);
}
