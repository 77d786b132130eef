//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use ferroze_toolchain::Gpu;

use crate::contender::Contender;
use crate::rows::{ROWS, Row};

/// Times Ferroze beside Intel's adapters and the bare driver, on Intel's driver over a mock GPU.
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench", disable_help_subcommand = true)]
pub struct Options {
    /// The GPU that the mock poses as
    #[arg(long, default_value = "bmg", ignore_case = true, value_parser = gpu())]
    pub gpu: Gpu,

    /// What to time, separated by commas
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = row())]
    #[arg(default_values = ROWS.iter().map(|row| row.name), hide_default_value = true)]
    pub rows: Vec<&'static Row>,

    /// Whom to time, separated by commas
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = contender())]
    #[arg(default_values = Contender::ALL.map(Contender::name), hide_default_value = true)]
    pub contenders: Vec<Contender>,

    /// How many timed turns each contender gets in a row
    #[arg(long, default_value = "31")]
    pub rounds: NonZeroUsize,

    /// The length of a turn in milliseconds. A turn is at least one step
    #[arg(long, default_value_t = 10)]
    pub turn_ms: u64,

    /// How long each kernel occupies the mock GPU, in microseconds
    #[arg(long, default_value = "0", value_parser = microseconds)]
    pub kernel_us: f64,

    /// Report the processor time of all threads but the mock's, instead of the time that passes
    #[arg(long)]
    pub cpu_time: bool,

    /// Also draw Ferroze's speed-ups over v2 into this SVG file
    #[arg(long)]
    pub chart: Option<PathBuf>,

    #[command(subcommand)]
    pub role: Option<Role>,
}

#[derive(Subcommand)]
pub enum Role {
    /// Time the way from SPIR-V to the first result, and to all, beside v2
    Startup(crate::startup::Options),
    #[command(hide = true)]
    Worker(WorkerOptions),
}

#[derive(Args)]
pub struct WorkerOptions {
    #[arg(value_parser = row())]
    pub row: &'static Row,
    #[arg(value_parser = contender())]
    pub contender: Contender,
    pub spirv: PathBuf,
    pub adapter: PathBuf,
}

fn gpu() -> impl TypedValueParser<Value = Gpu> {
    one_of(Gpu::ALL, |gpu| gpu.name().into())
}

fn contender() -> impl TypedValueParser<Value = Contender> {
    one_of(Contender::ALL, |contender| contender.name().into())
}

fn row() -> impl TypedValueParser<Value = &'static Row> {
    one_of(ROWS, |row| PossibleValue::new(row.name).help(row.about))
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = T>,
    describe: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<T> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().copied().map(describe)).map(move |name| {
        let chosen = choices
            .iter()
            .find(|&&choice| describe(choice).matches(&name, true));
        *chosen.expect("clap has checked the name")
    })
}

fn microseconds(text: &str) -> anyhow::Result<f64> {
    let count: f64 = text.trim().parse()?;
    Duration::try_from_secs_f64(count / 1e6)?;
    Ok(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Options, clap::Error> {
        Options::try_parse_from(["bench"].into_iter().chain(line.split_whitespace()))
    }

    #[test]
    fn the_default_is_everything() {
        let options = parse("").unwrap();
        assert_eq!(options.rows.len(), ROWS.len());
        assert!(options.contenders == Contender::ALL);
    }

    #[test]
    fn names_are_lists_in_any_case() {
        let options = parse("--gpu PVC --rows Chain,burst-10").unwrap();
        assert_eq!(options.gpu, Gpu::Pvc);
        assert!(
            options
                .rows
                .iter()
                .map(|row| row.name)
                .eq(["chain", "burst-10"])
        );
    }

    #[test]
    fn bad_values_are_refused() {
        for line in [
            "--rows nothing",
            "--rounds 0",
            "--kernel-us=-1",
            "--kernel-us NaN",
        ] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
