//! What shows only in a second run of a program, or in how its process ends.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::Duration;

use ferroze_toolchain::{
    Adapter, Driver, Gpu, RELEASES, Release, Setup, output_within, sycl_program, workspace_root,
};

use crate::{Program, Report};

/// Ferroze on each release, and v2 on the newest to check the test.
fn setups(driver: Driver) -> impl Iterator<Item = Setup> {
    let ours = move |release| Setup::new(release, Adapter::Ferroze, driver);
    let intel = Setup::new(Release::newest(), Adapter::IntelV2, driver);
    RELEASES.iter().map(ours).chain([intel])
}

#[test]
fn a_second_run_takes_its_program_from_the_persistent_cache() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sycl-persistent-cache");
    let variables = [
        ("SYCL_CACHE_PERSISTENT", "1"),
        ("SYCL_CACHE_DIR", folder.to_str().unwrap()),
        ("SYCL_CACHE_TRACE", "1"),
    ];
    for setup in setups(Driver::Cpu).chain(setups(Driver::Intel(Gpu::Bmg))) {
        fs::create_dir_all(&folder).unwrap();
        fs::remove_dir_all(&folder).unwrap();
        for cached in [false, true] {
            let cases = ["launch_in_three_dimensions"];
            let Report { stderr, .. } = Report::of(setup, Program::Common, &cases, &variables);
            let seen = ["binary has been cached", "using cached device binary"]
                .map(|message| stderr.contains(message));
            assert_eq!(seen, [!cached, cached], "on {setup}:\n{stderr}");
        }
    }
}

#[test]
fn a_failing_device_assert_prints_and_aborts_before_the_queue_finishes() {
    const SIGABRT: i32 = 6;
    let source = workspace_root().join("tests/sycl/alone/failing_assert.cpp");
    for setup in setups(Driver::Cpu) {
        let program = sycl_program(setup.release, &[&source]).unwrap();
        for (items, fails) in [("2", false), ("4", true)] {
            let mut command = setup.command(&program).unwrap();
            command.arg(items).env("FERROZE_CPU", "strict,seed=1");
            let output = output_within(&mut command, Duration::from_secs(300)).unwrap();
            let printed = [output.stdout, output.stderr].concat();
            let printed = String::from_utf8_lossy(&printed);
            let place = format!("{items} items on {setup}:\n{printed}");
            assert_eq!(output.status.signal(), fails.then_some(SIGABRT), "{place}");
            assert_eq!(printed.contains("the queue finished"), !fails, "{place}");
            for part in ["global id: [2,0,0]", "Assertion `i[0] != 2` failed"] {
                assert_eq!(printed.contains(part), fails, "{place}");
            }
        }
    }
}
