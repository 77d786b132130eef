//! The bare-driver rows: what plain launches cost with no adapter at all.

use anyhow::{Context, Result};

use super::level_zero::{Event, Gpu, List};
use super::serve;
use super::workload::Launches;
use crate::rows::{Burst, Events, Series, Variant, Work};

const LAUNCHES_PER_LIST: u32 = 128;
/// Enough that a list has finished by the time it is needed again.
const LISTS: usize = 4;
const EVENTS: usize = 64;

#[derive(Clone, Copy, PartialEq)]
pub enum Lists {
    /// Each launch goes to the immediate list.
    Immediate,
    /// Launches go to regular lists, which go to the immediate list. A repeated step is encoded once.
    Batched,
}

/// The work as a burst, if it is one that needs no adapter logic.
pub fn burst_of(work: Work) -> Option<Burst> {
    match work {
        Work::Burst(
            burst @ Burst {
                variant: Variant::Plain,
                events: Events::None | Events::Released,
                series: Series::NewArguments | Series::Random | Series::Repeated(_),
                ..
            },
        ) => Some(burst),
        _ => None,
    }
}

pub fn run(work: Work, lists: Lists, spirv: &[u8]) -> Result<()> {
    let burst = burst_of(work).context("the bare driver does not run this row")?;
    let gpu = &Gpu::open(spirv)?;
    let mut encode = encoder(gpu, burst)?;
    if lists == Lists::Immediate {
        return serve(|| encode(None, burst.commands).and_then(|()| gpu.finish()));
    }

    let batches: Vec<(List, Event)> = (0..LISTS)
        .map(|_| Ok((gpu.create_list()?, gpu.create_event()?)))
        .collect::<Result<_>>()?;
    let mut record = |list, count| {
        gpu.reset(list)?;
        encode(Some(list), count)?;
        gpu.close(list)
    };
    let per_list = burst.series.period().unwrap_or(LAUNCHES_PER_LIST);
    let replays = burst.series.period().is_some();
    if replays {
        batches
            .iter()
            .try_for_each(|&(list, _)| record(list, per_list))?;
    }
    serve(|| {
        let firsts = (0..burst.commands).step_by(per_list as usize);
        for (first, &(list, done)) in firsts.zip(batches.iter().cycle()) {
            gpu.wait(done)?;
            if !replays {
                record(list, per_list.min(burst.commands - first))?;
            }
            gpu.submit(list, done)?;
        }
        gpu.finish()
    })
}

/// Returns a function that appends the next launches. In a row with events, each signals one.
fn encoder(gpu: &Gpu, burst: Burst) -> Result<impl FnMut(Option<List>, u32) -> Result<()>> {
    let count = if burst.events == Events::None {
        0
    } else {
        EVENTS
    };
    let events: Vec<Event> = (0..count)
        .map(|_| gpu.create_event())
        .collect::<Result<_>>()?;
    let mut launches = Launches::new(burst.series);
    Ok(move |list, count| {
        (0..count).try_for_each(|_| {
            let launch = launches.next();
            gpu.launch(
                list,
                launch,
                events.get(launch.value as usize % EVENTS).copied(),
            )
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rows::ROWS;

    #[test]
    fn repeated_rows_are_whole_replays() {
        for burst in ROWS.iter().filter_map(|row| burst_of(row.work)) {
            assert_eq!(burst.commands % burst.series.period().unwrap_or(1), 0);
        }
    }
}
