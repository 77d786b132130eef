//! Compiling device code and SYCL programs, each once for the same contents.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::artifact::workspace_root;
use crate::packages::{self, COMPILER_VERSION};
use crate::process::{run, tool};
use crate::release::Release;
use crate::{cache, debian};

/// Compiles a self-contained OpenCL C file, and returns the path of its SPIR-V.
pub fn spirv(source: impl AsRef<Path>) -> Result<PathBuf> {
    const FLAGS: &str = "-c -x cl -cl-std=CL3.0 --target=spir64 -O2 -emit-llvm";
    let source = source.as_ref();
    let recipe = (COMPILER_VERSION, FLAGS, read(source)?);
    let activity = format!("Compiling {}", source.display());
    let folder = cache::entry("built/spirv", recipe, &activity, |folder| {
        let tools = packages::compiler()?.join("bin/compiler");
        let bitcode = folder.join("module.bc");
        let mut clang = tool(tools.join("clang"));
        run(clang
            .args(FLAGS.split(' '))
            .arg(source)
            .arg("-o")
            .arg(&bitcode))?;
        let mut translator = tool(tools.join("llvm-spirv"));
        run(translator
            .arg(bitcode)
            .arg("-o")
            .arg(folder.join("module.spv")))
    })?;
    Ok(folder.join("module.spv"))
}

const SYCL_FLAGS: &str = "-fsycl -std=c++17 -O1 -fp-model=precise -Wall -Wextra -pthread";
const RELINK_SOURCE: &str = include_str!("../support/relink.c");

/// Compiles `sources` into one SYCL program that runs on `release`, and returns its path.
///
/// Releases that share a `libsycl` ABI share the program. A source may include the `.hpp` files
/// beside it and `<level_zero/ze_api.h>`.
pub fn sycl_program(release: &Release, sources: &[impl AsRef<Path>]) -> Result<PathBuf> {
    let sources: Vec<&Path> = sources.iter().map(AsRef::as_ref).collect();
    compile(release.sycl_baseline(), &sources, Units::Separate)
}

/// How sources become translation units, each of which parses SYCL's headers three times.
#[derive(Clone, Copy, Hash)]
enum Units {
    Separate,
    One,
}

/// Compiles against the headers of `release`, whose number is then `RELEASE`: 202601 for 2026.1.
fn compile(release: &Release, sources: &[&Path], units: Units) -> Result<PathBuf> {
    let first = sources.first().context("a program needs a source file")?;
    let others = if sources.len() > 1 { " and more" } else { "" };
    let versions = (COMPILER_VERSION, release.package_version);
    let contents = contents_with_headers(sources)?;
    let recipe = (versions, SYCL_FLAGS, RELINK_SOURCE, units, &contents);
    let activity = format!(
        "Compiling {}{others} for oneAPI {}",
        first.display(),
        release.name
    );
    let folder = cache::entry("built/sycl", recipe, &activity, |folder| {
        let mut icpx = icpx()?;
        icpx.arg(format!("-DRELEASE={}", release.name.replace('.', "0")));
        if release.package_version != COMPILER_VERSION {
            retarget(&mut icpx, release, folder)?;
        }
        if contents.iter().any(|text| includes_level_zero(text)) {
            // Only this folder: the rest of sid's headers would shadow the compiler's.
            std::os::unix::fs::symlink(debian::level_zero_headers()?, folder.join("level_zero"))?;
            icpx.arg("-isystem").arg(folder);
        }
        match units {
            Units::Separate => icpx.args(sources),
            Units::One => icpx.arg(include_all(sources, folder)?),
        };
        run(icpx.arg("-ldl").arg("-o").arg(folder.join("program")))
    })?;
    Ok(folder.join("program"))
}

/// The program that holds the cases in `tests/sycl`, which every release can run.
pub fn sycl_test_program(release: &Release) -> Result<PathBuf> {
    let sources = files_with_extension(&workspace_root().join("tests/sycl"), "cpp")?;
    sycl_program(release, &Vec::from_iter(sources))
}

/// The program for the cases in `tests/sycl/recent`, which need the headers of `release` itself.
/// The compiler's own release has none of their features, and no such program.
pub fn recent_sycl_test_program(release: &Release) -> Result<Option<PathBuf>> {
    if release.package_version == COMPILER_VERSION {
        return Ok(None);
    }
    let folder = workspace_root().join("tests/sycl");
    let main = folder.join("main.cpp");
    let cases = files_with_extension(&folder.join("recent"), "cpp")?;
    let sources = Vec::from_iter(cases.iter().chain([&main]).map(PathBuf::as_path));
    compile(release, &sources, Units::One).map(Some)
}

fn include_all(sources: &[&Path], folder: &Path) -> Result<PathBuf> {
    let unit = folder.join("all.cpp");
    let include = |source: &&Path| format!("#include \"{}\"\n", source.display());
    fs::write(&unit, String::from_iter(sources.iter().map(include)))?;
    Ok(unit)
}

fn icpx() -> Result<Command> {
    let programs = packages::compiler()?.join("bin");
    let mut icpx = tool(programs.join("icpx"));
    icpx.env("ICPXCFG", programs.join("x86_64-conda-linux-gnu-icpx.cfg"));
    icpx.args(SYCL_FLAGS.split(' '));
    Ok(icpx)
}

/// Swaps the compiler's own SYCL headers and library for those of a later release.
fn retarget(icpx: &mut Command, release: &Release, folder: &Path) -> Result<()> {
    let (source, object) = (folder.join("relink.c"), folder.join("relink.o"));
    fs::write(&source, RELINK_SOURCE)?;
    run(tool("cc")
        .args(["-c", "-fPIC"])
        .arg(source)
        .arg("-o")
        .arg(&object))?;

    let runtime = packages::runtime(release)?;
    icpx.arg("-isystem").arg(runtime.join("include"));
    icpx.arg("-nolibsycl").arg(object);
    // The compiler's sysroot lacks the zlib that the runtime finds on the system.
    icpx.arg("-Wl,--no-as-needed,--allow-shlib-undefined");
    icpx.arg("-Xlinker").arg(runtime.join("lib/libsycl.so"));
    icpx.arg("-Wl,--wrap=__sycl_register_lib,--wrap=__sycl_unregister_lib");
    Ok(())
}

fn includes_level_zero(text: &[u8]) -> bool {
    String::from_utf8_lossy(text).contains("#include <level_zero/")
}

/// The contents of the sources and of the headers beside them. No path is part of it, so all
/// checkouts share what they compile.
fn contents_with_headers(sources: &[&Path]) -> Result<Vec<Vec<u8>>> {
    let mut headers = BTreeSet::new();
    for source in sources {
        let folder = std::path::absolute(source)?.with_file_name("");
        headers.extend(files_with_extension(&folder, "hpp")?);
    }
    let headers = headers.iter().map(PathBuf::as_path);
    sources.iter().copied().chain(headers).map(read).collect()
}

fn files_with_extension(folder: &Path, extension: &str) -> Result<BTreeSet<PathBuf>> {
    let mut files = BTreeSet::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?
    {
        files.insert(entry?.path());
    }
    files.retain(|file| file.extension().is_some_and(|found| found == extension));
    Ok(files)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
