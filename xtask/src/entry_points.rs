//! `cargo xtask entry-points`: runs tests on a debug build, which records the calls that succeed.

use std::fs;

use anyhow::Result;
use ferroze_toolchain::{cargo, workspace_root};

const RECORDED: [&str; 3] = [
    "--test sycl -- ferroze::gives_right_results ferroze::calls_are_accepted_as_bmg",
    // These need an optimized build, or make calls whose results they do not check.
    "--test harness -- --skip model:: --skip rules:: --skip injection:: --skip costs:: \
     --skip batching:: --skip reuse:: --skip arguments::",
    // Acceptance is all that Intel's driver can show.
    "--test harness -- arguments::intels_driver_accepts",
];

pub fn run(check: bool) -> Result<()> {
    let folder = workspace_root().join("target");
    let record = folder.join("entry-point-calls");
    fs::create_dir_all(folder)?;
    fs::write(&record, "")?;
    let test = |arguments: &str, variable| {
        let mut cargo = cargo();
        cargo.args("test --package ferroze --all-features".split(' '));
        cargo.args(arguments.split(' ')).env(variable, &record);
        ferroze_toolchain::run(cargo.envs((!check).then_some(("UPDATE_EXPECT", "1"))))
    };
    for tests in RECORDED {
        test(tests, "FERROZE_DEV_CALLS")?;
    }
    test("--lib entry_table", "FERROZE_DEV_RECORDED_CALLS")
}
