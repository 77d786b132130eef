//! The test suites that ship inside dpctl and dpnp, with Intel's v2 adapter as the reference.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ferroze_toolchain::{Adapter, Driver, Release, Setup, dpnp_python, workspace_root};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Suite {
    /// All of dpctl's tests
    Dpctl,
    /// A fixed sample of dpnp's tests, one in 15
    Dpnp,
}

/// "passed", "skipped", "failed" or "xfailed" for each test's name.
type Outcomes = BTreeMap<String, String>;

impl Suite {
    fn selection(self) -> &'static [&'static str] {
        match self {
            Self::Dpctl => &["--pyargs", "dpctl"],
            // oneMKL's FFT fails on the CPU driver under every adapter.
            Self::Dpnp => &["--pyargs", "dpnp", "--one-in=15", "--without=fft"],
        }
    }

    /// Fewer passes under v2 mean a broken driver, on which the comparison would prove nothing.
    fn fewest_reference_passes(self) -> usize {
        match self {
            Self::Dpctl => 1500,
            Self::Dpnp => 5750,
        }
    }

    /// A command that runs the suite under `adapter` on the CPU driver.
    pub fn command(self, adapter: Adapter) -> Result<Command> {
        let setup = Setup::new(Release::newest(), adapter, Driver::Cpu);
        let mut python = setup.command(dpnp_python()?)?;
        python
            .env("PYTHONPATH", workspace_root().join("tests/python"))
            // Some tests take their parameters from sets.
            .env("PYTHONHASHSEED", "0")
            .args([
                "-m",
                "pytest",
                "-p",
                "upstream_suite",
                "-p",
                "no:cacheprovider",
            ])
            .args(["-q", "--tb=short", "--disable-warnings"])
            .args(self.selection());
        Ok(python)
    }

    /// Fails unless Ferroze does at least as well as v2 on every test.
    pub fn compare(self, pytest_arguments: &[OsString]) -> Result<()> {
        let reference = self.outcomes(Adapter::IntelV2, pytest_arguments)?;
        let passes = count(&reference, "passed");
        let whole_suite = pytest_arguments.is_empty();
        let fewest = if whole_suite {
            self.fewest_reference_passes()
        } else {
            1
        };
        ensure!(
            passes >= fewest,
            "only {passes} tests pass under Intel's v2, and {fewest} should"
        );

        let ours = self.outcomes(Adapter::Ferroze, pytest_arguments)?;
        for (adapter, outcomes) in [("Intel's v2", &reference), ("Ferroze", &ours)] {
            let [passed, skipped, failed] =
                ["passed", "skipped", "failed"].map(|o| count(outcomes, o));
            eprintln!("{adapter}: {passed} passed, {skipped} skipped, {failed} failed");
        }
        let worse = regressions(&reference, &ours);
        ensure!(
            worse.is_empty(),
            "{} tests do worse under Ferroze:\n{}",
            worse.len(),
            worse.join("\n")
        );
        Ok(())
    }

    fn outcomes(self, adapter: Adapter, pytest_arguments: &[OsString]) -> Result<Outcomes> {
        // Some tests write files into the current folder.
        let scratch = tempfile::tempdir()?;
        let mut pytest = self.command(adapter)?;
        pytest.current_dir(&scratch).arg("--outcomes=outcomes.tsv");
        if adapter != Adapter::Ferroze {
            pytest.args(["--tb=no", "-rN"]);
        }
        eprintln!("Running the suite under {}", adapter.name());
        let status = pytest
            .args(pytest_arguments)
            .status()
            .context("cannot start Python")?;
        // 1 only says that some tests failed.
        ensure!(
            matches!(status.code(), Some(0 | 1)),
            "under {}, pytest ended with {status}",
            adapter.name()
        );

        // The file is written last, so it is missing after a test that timed out.
        let table = fs::read_to_string(scratch.path().join("outcomes.tsv"))
            .with_context(|| format!("under {}, pytest did not finish", adapter.name()))?;
        let rows = table.lines().filter_map(|line| line.split_once('\t'));
        Ok(rows
            .map(|(outcome, test)| (test.into(), outcome.into()))
            .collect())
    }
}

fn count(outcomes: &Outcomes, wanted: &str) -> usize {
    outcomes
        .values()
        .filter(|outcome| *outcome == wanted)
        .count()
}

/// A line for each test that no longer passes, or that is skipped only for us.
fn regressions(reference: &Outcomes, ours: &Outcomes) -> Vec<String> {
    let describe = |(test, before): (&String, &String)| {
        let now = ours.get(test).map_or("missing", String::as_str);
        let worse = now != before && (before == "passed" || matches!(now, "skipped" | "missing"));
        worse.then(|| format!("  {test}: {before} under v2, {now} under Ferroze"))
    };
    reference.iter().filter_map(describe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lost_passes_and_new_skips_are_regressions() {
        let outcomes = |outcome: &str| Outcomes::from([("test".into(), outcome.into())]);
        let worse = |before, now| !regressions(&outcomes(before), &outcomes(now)).is_empty();
        assert!(worse("passed", "failed") && worse("passed", "xfailed"));
        assert!(worse("passed", "skipped") && worse("failed", "skipped"));
        assert!(!worse("passed", "passed") && !worse("skipped", "skipped"));
        assert!(!worse("failed", "failed") && !worse("failed", "passed"));
        assert_eq!(regressions(&outcomes("passed"), &Outcomes::new()).len(), 1);
    }
}
