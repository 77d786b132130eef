//! The events that a command in a command buffer waits for and signals, and their updates.

use std::sync::Arc;

use ferroze_runtime::{self as runtime, HeldEvent, StepEvents};
use parking_lot::Mutex;
use ur_sys::*;

use super::*;
use crate::abi::{Out, WaitList};

pub(super) struct CommandEvents {
    pub step: Arc<StepEvents>,
    kind: ur_command_t,
    /// A handle.
    context: usize,
}

struct Held(Owned<Event>);

impl AsRef<runtime::Event> for Held {
    fn as_ref(&self) -> &runtime::Event {
        &self.0.inner
    }
}

fn hold(waits: WaitList) -> Vec<HeldEvent> {
    let held = |event: &Ref<Event>| Arc::new(Held(event.share())) as _;
    waits.0.iter().map(held).collect()
}

impl CommandEvents {
    pub(super) fn new(
        context: Ref<Context>,
        kind: ur_command_t,
        waits: WaitList,
        timed: bool,
    ) -> Self {
        Self {
            step: Arc::new(StepEvents {
                waits: Mutex::new(hold(waits)),
                signal: Mutex::new(None),
                timed,
            }),
            kind,
            context: context.raw() as usize,
        }
    }

    /// A new event, which later submissions signal in place of any earlier one.
    pub(super) fn renew_signal(&self) -> Owned<Event> {
        let event = Owned::new(Event {
            inner: runtime::Event::reusable(self.step.timed),
            kind: self.kind,
            queue: 0,
            context: self.context,
        });
        let earlier = (self.step.signal.lock()).replace(Arc::new(Held(event.clone())));
        drop(earlier);
        event
    }
}

pub fn urCommandBufferUpdateSignalEventExp(
    command: Ref<GraphCommand>,
    event: Out<ur_event_handle_t>,
) -> Result {
    let events = (command.updatable_events()?)
        .filter(|events| events.step.signal.lock().is_some())
        .ok_or(UR_RESULT_ERROR_INVALID_OPERATION)?;
    answer(event, events.renew_signal().into_raw())
}

pub fn urCommandBufferUpdateWaitEventsExp(command: Ref<GraphCommand>, waits: WaitList) -> Result {
    let events = command.updatable_events()?;
    require(
        events.map_or(0, |events| events.step.waits.lock().len()) == waits.0.len(),
        UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST,
    )?;
    let earlier =
        events.map(|events| std::mem::replace(&mut *events.step.waits.lock(), hold(waits)));
    drop(earlier);
    Ok(())
}
