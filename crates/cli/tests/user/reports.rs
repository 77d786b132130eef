//! `--stats` and `--trace`, alone and under `mpirun`.

use std::collections::BTreeSet;
use std::fs;

use ferroze_toolchain::{spirv, user_tools};
use serde_json::Value;
use tempfile::tempdir;

use super::*;

fn events(trace: &Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(trace).unwrap()).unwrap()
}

#[test]
fn a_trace_is_valid_json_whatever_a_kernel_is_called() {
    const PLAIN: &[u8] = b"mirror_groups";
    const AWKWARD: &str = "\"é\\\t核🦀'";
    let folder = tempdir().unwrap();
    let [module, trace] = ["renamed.spv", "trace.json"].map(|name| folder.path().join(name));
    let mut bytes = fs::read(spirv(source("tests/c/kernels.cl")).unwrap()).unwrap();
    while let Some(start) = bytes.windows(PLAIN.len()).position(|name| name == PLAIN) {
        bytes[start..][..PLAIN.len()].copy_from_slice(AWKWARD.as_bytes());
    }
    fs::write(&module, bytes).unwrap();
    fs::write(&trace, "an earlier run's").unwrap();

    let mut run = ferroze("run", &[newest_runtime()]);
    run.arg("--trace")
        .arg(&trace)
        .arg(c_program("tests/c/api.c", folder.path()));
    succeed(run.arg(AWKWARD).arg(module));
    let events = events(&trace);
    assert!(
        events
            .iter()
            .any(|event| event["cat"] == "launch" && event["name"] == AWKWARD)
    );
    for category in ["call", "compile", "cleanup"] {
        assert!(
            events.iter().any(|event| event["cat"] == category),
            "{category}"
        );
    }
}

#[test]
fn ranks_share_one_trace_and_each_has_a_summary() {
    let folder = tempdir().unwrap();
    let trace = folder.path().join("trace.json");
    let saxpy = [
        c_program("examples/c/saxpy.c", folder.path()),
        spirv(source("examples/c/saxpy.cl")).unwrap(),
    ];
    let mpirun = user_tools().unwrap().join("mpirun");
    let ranks = [mpirun.to_str().unwrap(), "-n", "2"];
    let run = [
        built_command(),
        "run",
        "--cpu",
        "--stats",
        "--trace",
        trace.to_str().unwrap(),
    ];
    for words in [[&ranks[..], &run].concat(), [&run[..], &ranks].concat()] {
        let mut job = clean(words[0]);
        job.args(&words[1..])
            .args(&saxpy)
            .env("LD_LIBRARY_PATH", newest_runtime());
        let (code, stdout, stderr) = outcome(&mut job);
        assert_eq!(code, Some(0), "{stderr}");
        assert_eq!(stdout.matches("1024 of 1024").count(), 2, "{stdout}");
        assert_eq!(stderr.matches("launches     100 of").count(), 2, "{stderr}");
        assert!(events(&trace).iter().any(|event| event["name"] == "saxpy"));
    }
    // With `ferroze` outermost, no rank can have written before the file was emptied.
    let processes = BTreeSet::from_iter(events(&trace).iter().map(|event| event["pid"].as_u64()));
    assert_eq!(processes.len(), 2);
}

#[test]
fn a_file_that_is_no_trace_is_left_alone() {
    let folder = tempdir().unwrap();
    let notes = folder.path().join("notes");
    fs::write(&notes, "keep me").unwrap();
    let mut run = ferroze("run", &[newest_runtime()]);
    run.env("FERROZE_TRACE", &notes)
        .arg(c_program("examples/c/saxpy.c", folder.path()));
    let (code, _, stderr) = outcome(run.arg(spirv(source("examples/c/saxpy.cl")).unwrap()));
    assert_eq!(code, Some(0));
    assert_says(&stderr, "something other than a trace");
    assert_eq!(fs::read_to_string(notes).unwrap(), "keep me");
}
