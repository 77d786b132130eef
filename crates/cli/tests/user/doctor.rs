//! `ferroze doctor` and `ferroze bench`.

use std::fs;

use ferroze_toolchain::{RELEASES, loader_libraries};
use tempfile::tempdir;

use super::*;

const LAST_CASE: &str = "ok       self-test  profiling";

#[test]
fn every_release_is_healthy_with_and_without_a_loader() {
    for release in RELEASES {
        let folders = [release.libraries().unwrap(), loader_libraries().unwrap()];
        for folders in [&folders[..], &folders[..1]] {
            let report = succeed(&mut ferroze("doctor", folders));
            assert_says(
                &report,
                &format!("ok       runtime    oneAPI {}", release.name),
            );
            assert_says(&report, "OpenCL devices stay");
            assert_says(&report, LAST_CASE);
            assert_eq!(report.matches("ok       device").count(), 1, "{report}");
        }
    }
}

#[test]
fn only_variables_that_are_ignored_are_named() {
    let mut doctor = ferroze("doctor", &[newest_runtime()]);
    doctor.envs([
        ("UR_L0_BATCH_SIZE", "4"),
        ("FERROZE_STAT", "1"),
        ("UR_L0_SERIALIZE", "0"),
    ]);
    let report = succeed(&mut doctor);
    assert_says(&report, "UR_L0_BATCH_SIZE is ignored");
    assert_says(&report, "FERROZE_STAT is ignored");
    assert!(!report.contains("UR_L0_SERIALIZE"), "{report}");
}

fn problems(doctor: &mut Command) -> String {
    let (code, report, stderr) = outcome(doctor);
    assert_eq!(code, Some(1), "{report}{stderr}");
    report
}

/// A folder with the newest runtime's files, but for those whose names start with one of `absent`.
fn runtime_without(absent: &[&str]) -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    for file in fs::read_dir(newest_runtime()).unwrap().map(Result::unwrap) {
        if !absent
            .iter()
            .any(|start| file.file_name().to_string_lossy().starts_with(start))
        {
            std::os::unix::fs::symlink(file.path(), folder.path().join(file.file_name())).unwrap();
        }
    }
    folder
}

#[test]
fn a_missing_driver_is_a_problem() {
    let folder = runtime_without(&["libintelocl"]);
    let report = problems(&mut ferroze("doctor", &[folder.path().into()]));
    assert_says(&report, "PROBLEM  driver");
    assert_says(&report, "pip install intel-opencl-rt");

    let mut doctor = clean(built_command());
    doctor
        .arg("doctor")
        .env("LD_LIBRARY_PATH", newest_runtime());
    let report = problems(doctor.env("ZE_ENABLE_ALT_DRIVERS", folder.path().join("absent.so")));
    assert_says(&report, "PROBLEM  device");
}

#[test]
fn with_no_runtime_the_device_is_still_tested() {
    let folder = runtime_without(&["libsycl", "libur_"]);
    let report = problems(&mut ferroze("doctor", &[folder.path().into()]));
    assert_says(
        &report,
        "PROBLEM  runtime    no SYCL runtime found; run `pip install",
    );
    assert_says(&report, LAST_CASE);
}

#[test]
fn an_unsupported_release_is_named() {
    let folder = runtime_without(&["libsycl", "libur_"]);
    let file = folder.path().join("loader.c");
    fs::write(
        &file,
        "#ident \"Intel(R) oneAPI DPC++/C++ Compiler 2025.2.1\"",
    )
    .unwrap();
    let loader = folder.path().join("libur_loader.so.0");
    succeed(
        Command::new("cc")
            .arg("-shared")
            .arg(file)
            .arg("-o")
            .arg(loader),
    );
    let report = problems(&mut ferroze("doctor", &[folder.path().into()]));
    assert_says(&report, "PROBLEM  runtime    oneAPI 2025.2");
    assert_says(&report, "install one of 2025.3, 2026.0");
}

#[test]
fn bench_times_both_adapters_on_every_row() {
    let table = succeed(&mut ferroze(
        "bench",
        &[newest_runtime(), loader_libraries().unwrap()],
    ));
    let ratios = table.lines().filter_map(|line| {
        line.strip_suffix('x')?
            .rsplit(' ')
            .next()?
            .parse::<f64>()
            .ok()
    });
    assert_eq!(
        ratios.filter(|ratio| ratio.is_finite()).count(),
        6,
        "{table}"
    );
    assert_says(&table, "says nothing of a GPU");
}
