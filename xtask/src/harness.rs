//! `cargo xtask harness`: the options become the variables that tests/harness reads.

use std::process::Command;

use ferroze_toolchain::cargo;

#[derive(clap::Args, Default)]
pub struct Options {
    /// ferroze, v1, v2, v2-batched, or the path of any adapter file
    #[arg(long)]
    pub adapter: Option<String>,
    /// Use the full sizes, such as ten million launches
    #[arg(long)]
    pub full: bool,
    /// Run each process under this tool
    #[arg(long, ignore_case = true, value_parser = ["valgrind", "validation"])]
    pub under: Option<String>,
    /// The driver's schedule, and the model test's first program
    #[arg(long)]
    pub seed: Option<u64>,
    /// How many programs the model test runs
    #[arg(long)]
    pub programs: Option<u64>,
    /// Seconds after which a process counts as hung
    #[arg(long)]
    pub patience: Option<u64>,
    /// Parts of the names of the tests to run. All of them, if there is none
    pub tests: Vec<String>,
}

impl Options {
    pub fn of(tests: &[&str]) -> Self {
        Self {
            tests: tests.iter().map(|&name| name.into()).collect(),
            ..Self::default()
        }
    }

    pub fn command(&self) -> Command {
        let text = |number: Option<u64>| number.map(|number| number.to_string());
        // Cargo runs the tests from the root of the checkout.
        let whole = |adapter: &String| match std::path::absolute(adapter) {
            Ok(path) if adapter.contains('/') => path.display().to_string(),
            _ => adapter.clone(),
        };
        let variables = [
            ("FERROZE_DEV_ADAPTER", self.adapter.as_ref().map(whole)),
            ("FERROZE_DEV_FULL", text(self.full.then_some(1))),
            ("FERROZE_DEV_CHECKER", self.under.clone()),
            ("FERROZE_DEV_SEED", text(self.seed)),
            ("FERROZE_DEV_PROGRAMS", text(self.programs)),
            ("FERROZE_DEV_PATIENCE", text(self.patience)),
        ];
        let mut cargo = cargo();
        cargo
            .args("test --release --package ferroze --features oneapi --test harness --".split(' '))
            .args(&self.tests)
            .envs(
                variables
                    .into_iter()
                    .filter_map(|(name, value)| Some((name, value?))),
            );
        cargo
    }
}
