//! Makes `docs/entry-points.md` from the entry points themselves, and fails if it has drifted.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs, mem};

use ur_sys::*;

use super::entry;

/// Names a folder with two records that `coverage` has finished: `sycl` and `harness`.
const RECORD: &str = "FERROZE_DEV_RECORDED_CALLS";

const CPU_DRIVER: &str = "libferroze_cpu";
const UNCHECKED: &str = "Neither | No";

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

The last column says whether the call succeeds on the CPU driver in a SYCL case, made by a real SYCL
runtime. The harness calls the others directly.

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

/// Whether `record` has a call of `name` on `driver`.
fn was_called(name: &str, driver: &str, record: &str) -> bool {
    let mut calls = record.lines().filter_map(|line| line.split_once(' '));
    calls.any(|(called, path)| called == name && path.contains(driver))
}

/// The last two cells, from the tests' records of their calls. Without those, the page's own word
/// stands.
fn evidence(name: &str, records: Option<&[String; 2]>, page: &str) -> String {
    let Some(records @ [sycl, _]) = records else {
        let row = page
            .lines()
            .find(|row| row.starts_with(&format!("| `{name}` | ")));
        let cells = row.and_then(|row| row.splitn(5, '|').nth(4));
        return cells
            .map_or(UNCHECKED, |cells| cells.trim_matches([' ', '|']))
            .into();
    };
    let through_sycl = if was_called(name, CPU_DRIVER, sycl) {
        "Yes"
    } else {
        "No"
    };
    format!("{} | {through_sycl}", checked_on(name, records))
}

fn checked_on(name: &str, records: &[String]) -> String {
    let was_called_on = |driver| {
        records
            .iter()
            .any(|record| was_called(name, driver, record))
    };
    let driver = match [CPU_DRIVER, "libze_intel_gpu"].map(was_called_on) {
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
    let records = env::var_os(RECORD).map(|folder| {
        ["sycl", "harness"].map(|tests| fs::read_to_string(Path::new(&folder).join(tests)).unwrap())
    });
    let old = page.data();
    let mut rows = entry_points!(rows);
    rows.sort_by_cached_key(|row| format!("{:?}", row.0));

    let mut text = format!(
        "{INTRODUCTION}\n| Function | Releases | State | Checked on | Through SYCL |\n|---|---|---|---|---|\n"
    );
    for (entry_point, code) in rows {
        let name = format!("{entry_point:?}");
        let (state, checked) = if code == UR_RESULT_ERROR_UNSUPPORTED_FEATURE {
            let reason = REASONS.iter().find(|(part, _)| name.contains(part));
            let (_, reason) = reason.unwrap_or_else(|| panic!("say why {name} is unsupported"));
            (format!("Unsupported: {reason}"), UNCHECKED.into())
        } else {
            (
                "Implemented".into(),
                evidence(&name, records.as_ref(), &old),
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
