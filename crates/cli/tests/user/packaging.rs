//! Installing with CMake and with pip, from a copy of the checkout that is then removed.
//!
//! The builds are unoptimized and share one target folder, which keeps them short.

use std::fs;
use std::sync::{Mutex, PoisonError};

use ferroze_toolchain::{dpnp_python, spirv, user_tools};
use tempfile::tempdir;

use super::*;

/// A build must be installed before the next one overwrites it.
static TARGET_FOLDER: Mutex<()> = Mutex::new(());

/// A build tool, which keeps the developer's environment for its proxies and mirrors.
fn tool(program: impl AsRef<OsStr>) -> Command {
    let path = env::var_os("PATH").unwrap();
    let path = [user_tools().unwrap()]
        .into_iter()
        .chain(env::split_paths(&path));
    let mut command = Command::new(program);
    command
        .env_remove("LD_LIBRARY_PATH")
        .env("PATH", env::join_paths(path).unwrap())
        .env("CMAKE_GENERATOR", "Ninja")
        .env("CMAKE_BUILD_TYPE", "Debug")
        .env("SKBUILD_CMAKE_BUILD_TYPE", "Debug")
        .env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("packaging"),
        );
    command
}

/// Makes `copy` a git repository of the working tree, uncommitted changes included.
fn copy_checkout(copy: &Path) {
    fs::create_dir(copy).unwrap();
    let git = || {
        let mut git = clean("git");
        git.current_dir(copy).env_remove("HOME").args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@localhost",
        ]);
        git
    };
    succeed(git().arg("init"));
    succeed(
        git()
            .arg("--work-tree")
            .arg(workspace_root())
            .args(["add", "--all"]),
    );
    succeed(git().args(["commit", "--message=Copy"]));
    succeed(git().args(["reset", "--hard"]));
}

#[test]
fn c_projects_build_on_an_installed_prefix() {
    let root = tempdir().unwrap();
    let at = |name| root.path().join(name);
    let cmake = |arguments: &str| {
        succeed(
            tool("cmake")
                .current_dir(root.path())
                .args(arguments.split(' ')),
        )
    };
    {
        let _turn = TARGET_FOLDER.lock().unwrap_or_else(PoisonError::into_inner);
        copy_checkout(&at("checkout"));
        cmake("-S checkout -B checkout/build -DCMAKE_INSTALL_LIBDIR=lib");
        cmake("--build checkout/build");
        cmake("--install checkout/build --prefix first");
    }
    fs::rename(at("checkout/examples/c"), at("project")).unwrap();
    fs::remove_dir_all(at("checkout")).unwrap();
    fs::rename(at("first"), at("moved")).unwrap();

    let flags = format!("-std=c99 {}", STRICT.join(" "));
    let mut configure = tool("cmake");
    configure
        .current_dir(root.path())
        .args(["-S", "project", "-B", "build"]);
    succeed(
        configure
            .env("CMAKE_PREFIX_PATH", at("moved"))
            .env("CFLAGS", flags),
    );
    cmake("--build build");
    let script = "cc project/saxpy.c $(pkgconf --cflags --libs ferroze) \
                  -Wl,-rpath,$(pkgconf --variable=libdir ferroze) -o saxpy";
    let mut shell = tool("sh");
    shell
        .current_dir(root.path())
        .env("PKG_CONFIG_PATH", at("moved/lib/pkgconfig"));
    succeed(shell.args(["-c", script]));

    let kernel = spirv(source("examples/c/saxpy.cl")).unwrap();
    let run = |words: &[PathBuf]| {
        let mut run = clean(at("moved/bin/ferroze"));
        run.env("LD_LIBRARY_PATH", newest_runtime());
        succeed(run.args(["run", "--cpu"]).args(words).arg(&kernel))
    };
    for program in [at("build/saxpy"), at("saxpy")] {
        assert_says(
            &succeed(Command::new("readelf").arg("-d").arg(&program)),
            "[libferroze.so.0]",
        );
        assert_says(&run(&[program]), "1024 of 1024 results are right");
    }
    assert_says(
        &run(&[at("build/harness"), at("moved/lib/libferroze.so")]),
        "passed",
    );
}

#[test]
fn the_wheel_of_a_git_url_runs_dpnp() {
    let root = tempdir().unwrap();
    let at = |name| root.path().join(name);
    succeed(tool("python3").args(["-m", "venv"]).arg(at("venv")));
    let pip = || {
        let mut pip = tool(at("venv/bin/pip"));
        pip.current_dir(root.path()).env("PIP_NO_CACHE_DIR", "1");
        pip
    };
    {
        let _turn = TARGET_FOLDER.lock().unwrap_or_else(PoisonError::into_inner);
        copy_checkout(&at("checkout"));
        let url = format!("git+file://{}", at("checkout").display());
        succeed(pip().args(["wheel", "--wheel-dir=dist", &url]));
    }
    fs::remove_dir_all(at("checkout")).unwrap();
    succeed(pip().args(["install", "--no-index", "--find-links=dist", "ferroze"]));

    // The script uses oneMKL, which opens the Level Zero loader by its name.
    let mut run = clean(at("venv/bin/ferroze"));
    run.args(["run", "--cpu"])
        .arg(dpnp_python().unwrap())
        .arg(source("examples/solve.py"));
    assert_says(&succeed(&mut run), "Solved on Ferroze");
}
