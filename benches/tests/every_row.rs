//! Every benchmark runs once, briefly, so that none rots.

use std::process::Command;

/// Returns the names of the rows in which every contender has a figure.
fn complete_rows(contenders: &str) -> Vec<String> {
    let output = Command::new(env!("CARGO_BIN_EXE_ferroze-benches"))
        .args(["--rounds=1", "--turn-ms=0", "--contenders", contenders])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let table = String::from_utf8(output.stdout).unwrap();
    let complete = |line: &str| {
        let mut cells = line.strip_prefix('|')?.split_terminator('|');
        let name = cells.next()?.trim().to_owned();
        cells.all(|cell| cell.contains('±')).then_some(name)
    };
    table.lines().filter_map(complete).collect()
}

/// The rows that the manual describes, in its order.
fn documented_rows() -> Vec<&'static str> {
    let (_, section) = include_str!("../../docs/performance.md")
        .split_once("## Rows")
        .unwrap();
    let lines = section.lines().take_while(|line| !line.starts_with("## "));
    lines
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .collect()
}

#[test]
fn ferroze_runs_every_row() {
    assert_eq!(complete_rows("ferroze"), documented_rows());
}

#[test]
fn intels_adapters_run_every_row() {
    assert_eq!(complete_rows("v1,v2"), documented_rows());
}

#[test]
fn batched_v2_runs_every_row_that_it_can() {
    let mut rows = documented_rows();
    rows.retain(|&row| !["profiling", "silence", "pending-frees", "dpnp"].contains(&row));
    assert_eq!(complete_rows("v2-batched"), rows);
}

#[test]
fn the_bare_driver_runs_the_plain_bursts() {
    let plain = [
        "launch-wait",
        "burst-10",
        "long-no-events",
        "long-events",
        "random",
        "repeat",
        "repeat-wait",
        "repeat-1000",
    ];
    assert_eq!(complete_rows("driver,driver-batched"), plain);
}

#[test]
fn the_start_up_benchmark_runs() {
    let output = Command::new(env!("CARGO_BIN_EXE_ferroze-benches"))
        .args(["startup", "--seconds=0", "--images=stencil-1"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!(table.matches("| `stencil-1` |").count(), 2, "{table}");
}
