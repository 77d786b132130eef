//! `cargo xtask faults`: runs the same tests on each adapter, and writes the tables of docs/faults.md.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};
use ferroze_toolchain::{Release, workspace_root};

use crate::harness::Options;

const ADAPTERS: [&str; 3] = ["ferroze", "v1", "v2"];
/// A module of the harness, and its heading.
const GROUPS: [(&str, &str); 2] = [("faults::", "Faults"), ("rules::", "Rules")];
const MARK: &str = "<!-- `cargo xtask faults` writes everything below. -->";

/// Each test's verdict, by its name.
type Verdicts = BTreeMap<String, String>;

pub fn write_table() -> Result<()> {
    let path = workspace_root().join("docs/faults.md");
    let old = std::fs::read_to_string(&path)?;
    let (introduction, _) = old
        .split_once(MARK)
        .context("docs/faults.md has lost its mark")?;
    let columns: Vec<_> = ADAPTERS.into_iter().map(run_on).collect::<Result<_>>()?;

    let mut text = format!(
        "{introduction}{MARK}\n\nIntel's adapters are those of oneAPI {}.\n",
        Release::newest().package_version
    );
    for (module, heading) in GROUPS {
        write!(
            text,
            "\n## {heading}\n\n| Subject | Test | Ferroze | v1 | v2 |\n|---|---|---|---|---|\n"
        )?;
        for test in columns[0].keys() {
            let Some((subject, name)) = test
                .strip_prefix(module)
                .and_then(|rest| rest.split_once("::"))
            else {
                continue;
            };
            let cells: Vec<_> = columns
                .iter()
                .map(|verdicts| verdicts.get(test).map_or("not run", String::as_str))
                .collect();
            writeln!(
                text,
                "| {subject} | {} | {} |",
                name.replace('_', " "),
                cells.join(" | ")
            )?;
        }
    }
    std::fs::write(&path, text)?;
    eprintln!("wrote {}", path.display());
    ensure!(
        columns[0].values().all(|verdict| verdict == "pass"),
        "Ferroze fails a test"
    );
    Ok(())
}

fn run_on(adapter: &str) -> Result<Verdicts> {
    eprintln!("Testing {adapter}");
    let options = Options {
        adapter: Some(adapter.into()),
        patience: Some(120),
        ..Options::of(&GROUPS.map(|group| group.0))
    };
    let output = options.command().stderr(Stdio::inherit()).output()?;
    let log = workspace_root().join(format!("target/faults-{adapter}.log"));
    std::fs::create_dir_all(workspace_root().join("target"))?;
    std::fs::write(&log, &output.stdout)?;
    let verdicts = verdicts(&String::from_utf8_lossy(&output.stdout));
    ensure!(!verdicts.is_empty(), "no test ran on {adapter}");
    eprintln!("The output is in {}", log.display());
    Ok(verdicts)
}

/// The test runner lists each test, and then the output of each that failed.
fn verdicts(output: &str) -> Verdicts {
    let (list, failures) = output.split_once("\nfailures:\n").unwrap_or((output, ""));
    let verdict = |test: &str| {
        let (_, rest) = failures.split_once(&format!("---- {test} stdout ----"))?;
        rest.split("\n---- ")
            .next()?
            .lines()
            .find_map(|line| line.strip_prefix("verdict: "))
    };
    list.lines()
        .filter_map(|line| line.strip_prefix("test ")?.split_once(" ... "))
        .map(|(test, outcome)| match outcome {
            "ok" => (test.into(), "pass".into()),
            _ => (
                test.into(),
                format!("**{}**", verdict(test).unwrap_or("wrong")),
            ),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_failure_gets_its_own_verdict() {
        let output = "test a ... FAILED\ntest b ... ok\ntest c ... FAILED\n\nfailures:\n\n\
            ---- a stdout ----\ntest a ... ok\n\n---- c stdout ----\nverdict: hang\n";
        let found: Vec<_> = verdicts(output).into_values().collect();
        assert_eq!(found, ["**wrong**", "pass", "**hang**"]);
    }
}
