//! The summary that `FERROZE_STATS` prints when the process exits.

use std::io::Write;

use parking_lot::Mutex;

use crate::Statistics;
use crate::config::CONFIG;

static OF_GONE_CONTEXTS: Mutex<Option<Statistics>> = Mutex::new(None);

pub fn add_gone_context(counts: Statistics) {
    *OF_GONE_CONTEXTS.lock().get_or_insert_default() += counts;
}

/// A process that made no context, such as a launcher, stays silent.
pub fn print() {
    if !CONFIG.statistics {
        return;
    }
    let live = crate::context::every_context();
    let mut total = *OF_GONE_CONTEXTS.lock();
    for context in &live {
        *total.get_or_insert_default() += context.statistics();
    }
    if let Some(total) = total {
        // One write, so that the summaries of several ranks do not mix.
        let _ = std::io::stderr().write_all(describe(std::process::id(), &total).as_bytes());
    }
}

fn describe(process: u32, counts: &Statistics) -> String {
    let share =
        |part: u64, whole: u64| format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64);
    let mut flushes: Vec<_> = counts
        .counters()
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .filter_map(|(name, count)| Some((count, name.to_str().ok()?.strip_prefix("flushes_")?)))
        .collect();
    flushes.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let flushes: Vec<_> = flushes
        .iter()
        .map(|(count, reason)| format!("{count} {}", reason.replace('_', " ")))
        .collect();
    let flushes = if flushes.is_empty() {
        "none".to_owned()
    } else {
        flushes.join(", ")
    };
    let &Statistics {
        commands,
        launches,
        batches,
        events_taken,
        allocations,
        compiles,
        compile_cache_hits,
        ..
    } = counts;
    let batched = share(counts.commands_batched, commands);
    let replayed = share(counts.commands_replayed, commands);
    let reused = share(
        events_taken.saturating_sub(counts.events_created),
        events_taken,
    );
    let pooled = share(counts.allocations_pooled, allocations);
    let seconds = counts.compile_nanoseconds as f64 / 1e9;
    format!(
        "ferroze: statistics of process {process}
  launches     {launches} of {commands} commands
  batched      {batched} of commands, in {batches} batches; {replayed} replayed
  flushes      {flushes}
  events       {events_taken}, {reused} reused
  allocations  {allocations}, {pooled} from pools
  compiles     {compiles} in {seconds:.2} s; {compile_cache_hits} more from the disk cache
"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shares_and_flush_reasons_are_spelled_out() {
        let counts = Statistics {
            commands: 200,
            commands_batched: 150,
            batches: 9,
            flushes_finish: 2,
            flushes_batch_due: 7,
            ..Statistics::default()
        };
        let text = describe(1, &counts);
        assert!(text.contains("75.0% of commands, in 9 batches"), "{text}");
        assert!(text.contains("7 batch due, 2 finish\n"), "{text}");
        assert!(text.contains("0, 0.0% reused"), "{text}");
    }
}
