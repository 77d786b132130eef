//! The header, the exported symbols, and the rules of the C API.

use ferroze_toolchain::spirv;
use tempfile::tempdir;

use super::*;

#[test]
fn the_header_is_strict_c99_and_cpp17() {
    for (compiler, language, standard) in [("cc", "c", "-std=c99"), ("c++", "c++", "-std=c++17")] {
        let mut compiler = Command::new(compiler);
        compiler
            .args(STRICT)
            .args([standard, "-fsyntax-only", "-x", language]);
        succeed(compiler.arg(source("include/ferroze.h")));
    }
}

#[test]
fn only_our_own_symbols_are_exported() {
    let exports = |artifact: Artifact| {
        let text = succeed(
            Command::new("nm")
                .args(["-D", "--defined-only"])
                .arg(artifact.path().unwrap()),
        );
        Vec::from_iter(
            text.lines()
                .filter_map(|line| Some(line.rsplit_once(' ')?.1.to_owned())),
        )
    };
    let header = std::fs::read_to_string(source("include/ferroze.h")).unwrap();
    let adapter = exports(Artifact::Adapter);
    assert!(adapter.contains(&"ferroze_queue_launch".into()));
    for name in adapter {
        let is_getter = name.starts_with("urGet") && name.ends_with("ProcAddrTable");
        assert!(is_getter || header.contains(&format!("{name}(")), "{name}");
    }
    for name in exports(Artifact::CpuDriver) {
        assert!(
            name.starts_with("ze") || name.starts_with("ferroze_"),
            "{name}"
        );
    }
}

#[test]
fn the_rules_hold() {
    let folder = tempdir().unwrap();
    let mut run = ferroze("run", &[newest_runtime()]);
    run.arg(c_program("tests/c/api.c", folder.path()))
        .arg("mirror_groups");
    succeed(run.arg(spirv(source("tests/c/kernels.cl")).unwrap()));
}

#[test]
fn a_program_needs_only_a_driver() {
    let folder = tempdir().unwrap();
    let mut saxpy = clean(c_program("examples/c/saxpy.c", folder.path()));
    saxpy
        .arg(spirv(source("examples/c/saxpy.cl")).unwrap())
        .env("LD_LIBRARY_PATH", newest_runtime());
    let (code, _, stderr) =
        outcome(saxpy.env("ZE_ENABLE_ALT_DRIVERS", folder.path().join("absent.so")));
    assert_eq!(code, Some(1));
    assert_says(&stderr, "there is no device; `ferroze run`");

    saxpy.env("ZE_ENABLE_ALT_DRIVERS", Artifact::CpuDriver.path().unwrap());
    assert_says(&succeed(&mut saxpy), "1024 of 1024 results are right");
}
