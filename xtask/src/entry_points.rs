//! `cargo xtask entry-points`: runs tests on a debug build, which records the calls that succeed.

use std::fs;
use std::path::Path;

use anyhow::Result;
use ferroze_toolchain::{cargo, workspace_root};

/// Each test target, whose name its record has too, and the tests to run from it.
const RECORDED: [(&str, &str); 3] = [
    (
        "sycl",
        "ferroze::gives_right_results ferroze::calls_are_accepted_as_bmg features:: processes::",
    ),
    // These need an optimized build, or make calls whose results they do not check.
    (
        "harness",
        "--skip model:: --skip rules:: --skip injection:: --skip costs:: \
     --skip batching:: --skip reuse:: --skip arguments::",
    ),
    // Acceptance is all that Intel's driver can show.
    ("harness", "arguments::intels_driver_accepts"),
];

pub fn run(check: bool) -> Result<()> {
    let folder = workspace_root().join("target/recorded-calls");
    fs::create_dir_all(&folder)?;
    for (target, _) in RECORDED {
        fs::write(folder.join(target), "")?;
    }
    let test = |arguments: &str, variable, path: &Path| {
        let mut cargo = cargo();
        cargo.args("test --package ferroze --all-features".split(' '));
        cargo.args(arguments.split(' ')).env(variable, path);
        ferroze_toolchain::run(cargo.envs((!check).then_some(("UPDATE_EXPECT", "1"))))
    };
    for (target, tests) in RECORDED {
        let arguments = format!("--test {target} -- {tests}");
        test(&arguments, "FERROZE_DEV_CALLS", &folder.join(target))?;
    }
    test("--lib entry_table", "FERROZE_DEV_RECORDED_CALLS", &folder)
}
