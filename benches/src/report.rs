//! The Markdown table of results.

use anyhow::Result;

use crate::contender::Contender;
use crate::measure::Samples;
use crate::options::Options;
use crate::rows::Row;

pub fn heading(options: &Options) -> String {
    let Options {
        gpu,
        rounds,
        kernel_us,
        contenders,
        ..
    } = options;
    let unit = if options.cpu_time {
        "Processor nanoseconds"
    } else {
        "Nanoseconds"
    };
    let mut text = format!(
        "{unit} per operation on `{}`, final wait included, with kernels of {kernel_us} µs.\n\
         Median of {rounds} rounds ± half the interquartile range.",
        gpu.name()
    );
    if contenders.contains(&Contender::BASELINE) {
        let baseline = Contender::BASELINE.name();
        text += &format!(" In brackets, the median ratio to {baseline}'s time in the same round.");
    }
    let names = contenders
        .iter()
        .map(|contender| contender.name().to_owned());
    let rules = contenders.iter().map(|_| "---:".to_owned());
    format!("{text}\n\n{}\n{}", line("Row", names), line("---", rules))
}

pub fn row(row: &Row, columns: &[Contender], results: &[(Contender, Result<Samples>)]) -> String {
    let result_of = |wanted| result_of(wanted, results);
    let baseline = result_of(Contender::BASELINE).and_then(|result| result.as_deref().ok());
    let cells = columns.iter().map(|&column| match result_of(column) {
        None => String::new(),
        Some(Err(_)) => "failed".to_owned(),
        Some(Ok(samples)) => cell(samples, baseline.filter(|_| column != Contender::BASELINE)),
    });
    line(row.name, cells)
}

fn line(first: &str, cells: impl Iterator<Item = String>) -> String {
    cells.fold(format!("| {first:17} |"), |line, cell| {
        format!("{line} {cell:>19} |")
    })
}

fn cell(samples: &[f64], baseline: Option<&[f64]>) -> String {
    let [low, median, high] = quartiles(samples.to_vec());
    let figure = format!("{median:.0} ±{:.0}%", (high - low) / 2.0 / median * 100.0);
    let Some(baseline) = baseline else {
        return figure;
    };
    let ratio = ratio(samples, baseline);
    let decimals = if ratio < 0.1 { 4 } else { 2 };
    format!("{figure} ({ratio:.decimals$}×)")
}

fn ratio(samples: &[f64], baseline: &[f64]) -> f64 {
    quartiles(
        samples
            .iter()
            .zip(baseline)
            .map(|(own, base)| own / base)
            .collect(),
    )[1]
}

fn result_of(
    wanted: Contender,
    results: &[(Contender, Result<Samples>)],
) -> Option<&Result<Samples>> {
    results
        .iter()
        .find(|(contender, _)| *contender == wanted)
        .map(|(_, result)| result)
}

/// How many times faster than the baseline Ferroze was.
pub fn speedup(results: &[(Contender, Result<Samples>)]) -> Option<f64> {
    let [ours, baseline] = [Contender::ALL[0], Contender::BASELINE]
        .map(|contender| result_of(contender, results)?.as_deref().ok());
    Some(1.0 / ratio(ours?, baseline?))
}

/// Interpolates between neighbours. There is at least one value.
pub fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [0.25, 0.5, 0.75].map(|share| {
        let place = share * (values.len() - 1) as f64;
        let (below, above) = (values[place as usize], values[place.ceil() as usize]);
        below + (above - below) * place.fract()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rows::ROWS;

    #[test]
    fn quartiles_interpolate_and_ignore_an_outlier() {
        assert_eq!(quartiles(vec![5.0]), [5.0; 3]);
        assert_eq!(quartiles(vec![4.0, 0.0]), [1.0, 2.0, 3.0]);
        assert_eq!(quartiles(vec![1e9, 3.0, 1.0, 4.0, 2.0]), [2.0, 3.0, 4.0]);
    }

    #[test]
    fn a_ratio_pairs_the_rounds() {
        let text = cell(&[80.0, 100.0, 120.0], Some(&[160.0, 50.0, 240.0]));
        assert_eq!(text, "100 ±10% (0.50×)");
    }

    #[test]
    fn a_row_tells_failure_from_absence() {
        let [ferroze, v1, v2, ..] = Contender::ALL;
        let results = [
            (ferroze, Err(anyhow::anyhow!("crash"))),
            (v2, Ok(vec![7.0])),
        ];
        let text = row(&ROWS[0], &[ferroze, v1, v2], &results);
        assert_eq!(text.replace(' ', ""), "|launch-wait|failed||7±0%|");
    }
}
