//! Events.

use ferroze_runtime::{Event, Status};

use super::status::FerrozeStatus;
use super::{check, guard, release};
use crate::abi::Out;

/// The completion of one command.
pub struct FerrozeEvent(pub(super) Event);

/// Returns once the command is complete, or with its failure.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_event_wait(event: *const FerrozeEvent) -> FerrozeStatus {
    guard("ferroze_event_wait", || {
        check! { event: &FerrozeEvent; }
        Ok(event.0.wait()?)
    })
}

/// Tells, without waiting, whether the command is complete.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_event_query(
    event: *const FerrozeEvent,
    complete: *mut bool,
) -> FerrozeStatus {
    guard("ferroze_event_query", || {
        check! { event: &FerrozeEvent; complete: Out<bool>; }
        complete.write(event.0.status()? == Status::Complete);
        Ok(())
    })
}

/// Waits for a command of a profiling queue, and gives its times in device nanoseconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_event_times(
    event: *const FerrozeEvent,
    start: *mut u64,
    end: *mut u64,
) -> FerrozeStatus {
    guard("ferroze_event_times", || {
        check! { event: &FerrozeEvent; start: Out<u64>; end: Out<u64>; }
        event.0.wait()?;
        let times = event.0.times()?;
        start.write(times.start);
        end.write(times.end);
        Ok(())
    })
}

/// The command still runs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ferroze_event_release(event: *mut FerrozeEvent) {
    // SAFETY: the API's contract.
    unsafe { release("ferroze_event_release", event) }
}
