//! Tools that watch a test's process from outside, chosen by `FERROZE_DEV_CHECKER`.

use std::path::Path;
use std::process::Command;

use ferroze_toolchain::{Result, Setup, valgrind, workspace_root};

#[derive(Clone, Copy)]
pub enum Checker {
    Valgrind,
    /// The parameter and leak checks of Level Zero's validation layer.
    Validation,
}

impl Checker {
    pub fn chosen() -> Option<Self> {
        match std::env::var("FERROZE_DEV_CHECKER")
            .ok()?
            .trim()
            .to_lowercase()
            .as_str()
        {
            "valgrind" => Some(Self::Valgrind),
            "validation" => Some(Self::Validation),
            other => panic!("there is no checker {other:?}: choose valgrind or validation"),
        }
    }

    pub fn command(self, setup: Setup, program: &Path, may_leak: bool) -> Result<Command> {
        let mut command;
        match self {
            Self::Valgrind => {
                command = setup.command(valgrind()?)?;
                command.args([
                    "--quiet",
                    "--error-exitcode=1",
                    "--fair-sched=yes",
                    "--read-inline-info=no",
                    if may_leak {
                        "--leak-check=no"
                    } else {
                        "--leak-check=full"
                    },
                ]);
                command.args([
                    "--show-leak-kinds=definite",
                    "--errors-for-leak-kinds=definite",
                    "--num-callers=40",
                ]);
                let others = workspace_root().join("tests/harness/valgrind.supp");
                command
                    .arg(format!("--suppressions={}", others.display()))
                    .arg(program);
            }
            Self::Validation => {
                command = setup.command(program)?;
                let switches = [
                    "ZE_ENABLE_VALIDATION_LAYER",
                    "ZE_ENABLE_PARAMETER_VALIDATION",
                    "ZEL_ENABLE_BASIC_LEAK_CHECKER",
                ];
                command.envs(switches.map(|name| (name, "1")));
            }
        }
        Ok(command)
    }

    /// Checks the tool's report at the end of `stderr`, and returns the rest.
    pub fn judge(self, stderr: &str, may_leak: bool) -> &str {
        let (own, report) = stderr
            .split_once("Check balance of create/destroy calls")
            .unwrap_or((stderr, ""));
        // The layer misses `zeEventCounterBasedCreate`, and calls the surplus of destroys a negative leak.
        let leaks = |line: &str| {
            line.contains("LEAK") && !(line.contains("zeEventDestroy") && line.contains("LEAK = -"))
        };
        assert!(
            may_leak || !report.lines().any(leaks),
            "the validation layer found a leak"
        );
        own
    }
}
