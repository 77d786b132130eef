//! Runs a test's body in a new process, so that counts start at zero and a crash or hang is a result.

use std::env;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

use ferroze_toolchain::{self as toolchain, Driver, Gpu, Release, Setup, output_within};

use super::checker::Checker;
use super::{Result, Rig, assert_nothing_is_left, count, is_ferroze};

/// Set in the new process, to the description of the one `Process` whose body it runs.
const CURRENT: &str = "FERROZE_DEV_PROCESS";
const SPIRV: &str = "FERROZE_DEV_SPIRV";
const BROKEN_RULE: &str = "the driver found a rule broken";
const FINISHED: &str = "the body has finished";

/// The stack and environment under a body. A test may run several, if they differ.
#[derive(Clone, Debug)]
pub struct Process {
    driver: Driver,
    options: Vec<String>,
    seed: Option<u64>,
    leaks: bool,
    variables: Vec<(&'static str, String)>,
}

/// What a process that succeeded has printed.
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    pub fn new() -> Self {
        Self {
            driver: Driver::Cpu,
            options: Vec::new(),
            seed: setting("FERROZE_DEV_SEED").or(Some(1)),
            leaks: false,
            variables: Vec::new(),
        }
    }

    /// Intel's driver as an Arc B580. It is quick and has the real one's host costs, but runs nothing.
    pub fn on_intel_driver() -> Self {
        Self::on_gpu(Gpu::Bmg)
    }

    pub fn on_gpu(gpu: Gpu) -> Self {
        Self {
            driver: Driver::Intel(gpu),
            ..Self::new()
        }
    }

    /// Adds to the CPU driver's options, which are at least `strict` and a seed.
    pub fn driver(mut self, options: &str) -> Self {
        self.options
            .extend(options.split_terminator(',').map(str::to_owned));
        self
    }

    /// The seed of the CPU driver's hostile schedule. With none it adds no delays, which suits long tests.
    pub fn seed(self, seed: Option<u64>) -> Self {
        Self { seed, ..self }
    }

    /// The body leaves objects alive at exit on purpose.
    pub fn leaking(self) -> Self {
        Self {
            leaks: true,
            ..self
        }
    }

    pub fn is_on_cpu_driver(&self) -> bool {
        self.driver == Driver::Cpu
    }

    pub fn leaks(&self) -> bool {
        self.leaks
    }

    pub fn env(mut self, name: &'static str, value: impl ToString) -> Self {
        self.variables.push((name, value.to_string()));
        self
    }

    /// Runs `body` on a fresh context, and then checks what the driver saw.
    pub fn test(self, body: impl FnOnce(&Rig) -> Result<()>) -> Option<Printed> {
        let counted = self.driver == Driver::Cpu;
        self.run(|| {
            body(&Rig::open().unwrap()).unwrap();
            // Another adapter's one leak should fail one test, not all.
            if counted && is_ferroze() {
                assert_nothing_is_left();
            }
        })
    }

    /// Asks a new process for one line. Later processes of the test must be given it as `variable`.
    pub fn remembered(self, variable: &str, ask: impl FnOnce(&Rig) -> Result<String>) -> String {
        let printed = self.test(|rig| ask(rig).map(|answer| println!("{variable}={answer}")));
        let answer = |stdout: &str| {
            stdout
                .lines()
                .find_map(|line| Some(line.split_once(&format!("{variable}="))?.1.to_owned()))
        };
        printed.map_or_else(
            || env::var(variable).unwrap_or_default(),
            |printed| answer(&printed.stdout).unwrap(),
        )
    }

    /// Runs the calling test again, and `body` only there. The result is `None` in such a process.
    pub fn run(self, body: impl FnOnce()) -> Option<Printed> {
        let description = format!("{self:?}");
        if let Ok(current) = env::var(CURRENT) {
            if current == description {
                body();
                if self.driver == Driver::Cpu {
                    assert_eq!(count("violations"), 0, "{BROKEN_RULE}");
                }
                println!("{FINISHED}");
            }
            return None;
        }
        let mut command = self.command().unwrap();
        let output = output_within(command.env(CURRENT, &description), patience())
            .unwrap_or_else(|error| panic!("{description}: {error:#}\nverdict: hang"));
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        println!("{stdout}{stderr}");
        if !output.status.success() || !stdout.contains(FINISHED) {
            let verdict = verdict(output.status, &stderr);
            panic!(
                "{description} ended with {}\nverdict: {verdict}",
                output.status
            );
        }
        let own = self
            .checker()
            .map_or(&*stderr, |checker| checker.judge(&stderr, self.leaks));
        // The driver looks for leaks after the body's own check, and only prints them.
        let (leaks, lines): (Vec<_>, Vec<_>) = own
            .lines()
            .partition(|line| line.contains("broken rule `leak`"));
        let ferroze = adapter_choice() == "ferroze";
        assert!(leaks.is_empty() || self.leaks || !ferroze, "verdict: leak");
        let stderr = lines
            .iter()
            .map(|line| {
                format!(
                    "{line}
"
                )
            })
            .collect();
        Some(Printed { stdout, stderr })
    }

    /// Intel's driver runs with its own C library, and runs no command.
    fn checker(&self) -> Option<Checker> {
        Checker::chosen().filter(|_| self.driver == Driver::Cpu)
    }

    fn command(&self) -> toolchain::Result<std::process::Command> {
        let choice = adapter_choice();
        let file = choice.contains('/').then_some(&choice);
        let adapter = file.map_or_else(|| choice.parse(), |_| Ok(toolchain::Adapter::Ferroze))?;
        let setup = Setup::new(Release::newest(), adapter, self.driver);
        let kernels = toolchain::workspace_root().join("tests/harness/kernels.cl");
        let thread = std::thread::current();
        let test = thread.name().expect("a test's thread has its name");

        let mut options = vec!["strict".to_owned()];
        options.extend(self.seed.map(|seed| format!("seed={seed}")));
        options.extend(self.options.iter().cloned());

        let mut command = match self.checker() {
            Some(checker) => checker.command(setup, &env::current_exe()?, self.leaks)?,
            None => setup.command(env::current_exe()?)?,
        };
        command
            .args(["--exact", test, "--nocapture"])
            .env(SPIRV, toolchain::spirv(kernels)?)
            // The C library then overwrites freed memory, so that a stale read shows on any driver.
            .env("MALLOC_PERTURB_", "165")
            .env("FERROZE_CPU", options.join(","))
            .envs(file.map(|file| ("UR_ADAPTERS_FORCE_LOAD", file)))
            .envs(self.variables.iter().cloned());
        Ok(command)
    }
}

fn adapter_choice() -> String {
    env::var("FERROZE_DEV_ADAPTER").unwrap_or("ferroze".into())
}

/// How a process failed, in the words of `docs/faults.md`.
fn verdict(status: ExitStatus, stderr: &str) -> &'static str {
    let unsupported = format!("code: {:?}", super::UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
    let signs = [
        (BROKEN_RULE, "breaks a rule"),
        ("waited in vain", "hang"),
        ("objects are left", "leak"),
        (&unsupported, "unsupported"),
        ("`Err` value", "error"),
    ];
    let sign = signs.iter().find(|(sign, _)| stderr.contains(sign));
    match status.code() {
        Some(_) => sign.map_or("wrong", |&(_, verdict)| verdict),
        None => "crash",
    }
}

/// How long a process may take before it counts as hung.
pub fn patience() -> Duration {
    Duration::from_secs(setting("FERROZE_DEV_PATIENCE").unwrap_or(300))
}

/// The size of a test: `quick` in every run, and `full` when `FERROZE_DEV_FULL` is 1.
pub fn scale(quick: u32, full: u32) -> u32 {
    if setting("FERROZE_DEV_FULL") == Some(1) {
        full
    } else {
        quick
    }
}

/// A number that the environment may give.
pub fn setting(name: &str) -> Option<u64> {
    let text = env::var(name).ok()?;
    Some(
        text.trim()
            .parse()
            .unwrap_or_else(|_| panic!("{name}={text:?} is not a number")),
    )
}

/// The adapter under test. Only a body may ask.
pub fn adapter_file() -> PathBuf {
    env::var_os("UR_ADAPTERS_FORCE_LOAD")
        .expect("set for each body")
        .into()
}

/// `kernels.cl`, compiled. Only a body may ask.
pub fn spirv() -> Vec<u8> {
    std::fs::read(env::var_os(SPIRV).expect("set for each body")).unwrap()
}

pub fn under_valgrind() -> bool {
    matches!(Checker::chosen(), Some(Checker::Valgrind))
}
