//! `ferroze run` as a process. Empty files stand in for the libraries, which it never opens.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

const BUILT: &[&str] = &["bin/libferroze.so", "bin/libferroze_cpu.so"];

/// A folder with `bin/ferroze` and some libraries.
struct Installation(TempDir);

impl Installation {
    fn new(libraries: &[&str]) -> Self {
        Self::named("with space", libraries)
    }

    fn named(name: &str, libraries: &[&str]) -> Self {
        let root = TempDir::with_prefix_in(name, env!("CARGO_TARGET_TMPDIR")).unwrap();
        for folder in ["bin", "lib"] {
            fs::create_dir(root.path().join(folder)).unwrap();
        }
        // A copy could not be run while another thread's child still holds it open for writing.
        fs::hard_link(
            env!("CARGO_BIN_EXE_ferroze"),
            root.path().join("bin/ferroze"),
        )
        .unwrap();
        for library in libraries {
            fs::write(root.path().join(library), "").unwrap();
        }
        Self(root)
    }

    fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(file)
    }

    fn run(&self, arguments: &[&str]) -> Command {
        self.task("run", arguments)
    }

    fn task(&self, task: &str, arguments: &[&str]) -> Command {
        let mut ferroze = Command::new(self.path("bin/ferroze"));
        ferroze
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        ferroze.env("XDG_CACHE_HOME", self.path("cache"));
        ferroze.arg(task).args(arguments);
        ferroze
    }

    fn shell(&self, script: &str) -> Output {
        self.run(&["--cpu", "--", "sh", "-c", script])
            .output()
            .unwrap()
    }
}

fn assert_fails(output: Output, status: i32, message: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{stderr}");
    assert!(stderr.contains(message), "{stderr}");
}

#[test]
fn libraries_are_found_beside_the_command_or_in_lib() {
    for libraries in [BUILT, &["lib/libferroze.so", "lib/libferroze_cpu.so"]] {
        let installation = Installation::new(libraries);
        let output = installation.shell("printenv UR_ADAPTERS_FORCE_LOAD ZE_ENABLE_ALT_DRIVERS");
        let stdout = String::from_utf8(output.stdout).unwrap();
        let expected = libraries.iter().map(|file| installation.path(file));
        assert!(stdout.lines().map(PathBuf::from).eq(expected), "{stdout}");
    }
}

#[test]
fn arguments_reach_the_program_unchanged() {
    let output = Installation::new(BUILT)
        .run(&["printf", "[%s]", "--cpu", "a b", "$HOME;*", "", "--"])
        .arg(OsStr::from_bytes(b"\xff"))
        .output();
    assert_eq!(output.unwrap().stdout, b"[--cpu][a b][$HOME;*][][--][\xff]");
}

#[test]
fn the_programs_status_is_ours() {
    let installation = Installation::new(BUILT);
    assert_eq!(installation.shell("exit 0").status.code(), Some(0));
    assert_eq!(installation.shell("exit 42").status.code(), Some(42));
    assert_eq!(
        installation.shell("kill -TERM $$").status.signal(),
        Some(15)
    );
    // Rust programs ignore this one, which the program must not inherit.
    assert_eq!(
        installation.shell("kill -PIPE $$").status.signal(),
        Some(13)
    );
}

#[test]
fn a_signal_to_us_reaches_the_program() {
    let installation = Installation::new(BUILT);
    let script = "trap 'exit 7' TERM; echo ready; for i in $(seq 600); do sleep 0.1; done";
    let mut command = installation.run(&["--", "sh", "-c", script]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let ready = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(ready.unwrap().unwrap(), "ready");
    let kill = format!("kill -TERM {}", child.id());
    assert!(installation.shell(&kill).status.success());
    assert_eq!(child.wait().unwrap().code(), Some(7));
}

#[test]
fn a_program_that_cannot_run_gives_the_shells_statuses() {
    let installation = Installation::new(BUILT);
    let run = |program: &str| installation.run(&["--", program]).output().unwrap();
    assert_fails(run("no-such-program"), 127, "cannot run no-such-program");
    assert_fails(
        run(installation.path(BUILT[0]).to_str().unwrap()),
        126,
        "Permission denied",
    );
    assert_fails(installation.run(&[]).output().unwrap(), 2, "<PROGRAM>");
}

#[test]
fn a_broken_installation_is_explained() {
    let run = |installation: Installation| installation.shell("exit 0");
    assert_fails(
        run(Installation::new(&[])),
        125,
        "libferroze.so is neither in",
    );
    assert_fails(
        run(Installation::new(&BUILT[..1])),
        125,
        "libferroze_cpu.so is neither in",
    );
    assert_fails(run(Installation::named("a,b", BUILT)), 125, "no comma");
}

#[test]
fn a_shell_reads_back_the_settings_of_env_as_text() {
    let installation = Installation::named("it's $(exit 9) `é`", BUILT);
    let options = ["--cpu", "--stats"];
    let script = installation.task("env", &options).output().unwrap().stdout;
    let show = "printenv UR_ADAPTERS_FORCE_LOAD ZE_ENABLE_ALT_DRIVERS FERROZE_STATS";
    let script = [&script, show.as_bytes()].concat();
    let evaluated = Command::new("sh")
        .arg("-c")
        .arg(OsStr::from_bytes(&script))
        .output()
        .unwrap();
    let run = installation
        .run(&options)
        .args(["sh", "-c", show])
        .output()
        .unwrap();
    assert!(evaluated.status.success() && run.status.success());
    assert_eq!(evaluated.stdout, run.stdout);
}

#[test]
fn a_trace_that_cannot_be_written_stops_the_run() {
    let output = Installation::new(BUILT)
        .run(&["--trace", "no/such/folder", "true"])
        .output();
    assert_fails(output.unwrap(), 125, "cannot write no/such/folder");
}
