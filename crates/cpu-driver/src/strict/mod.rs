//! The `strict` option. A broken rule is reported and counted, and the call then goes on as it
//! would have, so that one mistake does not hide behind the failures that a refusal would cause.

pub mod call;
pub mod ending;
pub mod output;
pub mod traps;

use std::fmt;

use crate::counts::{self, Counter};
use crate::options;

macro_rules! rules {
    ($($rule:ident $name:literal,)*) => {
        #[derive(Clone, Copy)]
        pub enum Rule { $($rule,)* }

        const NAMES: &[&str] = &[$($name,)*];
    };
}

rules! {
    DestroyInUse "destroy-in-use",
    ResetInUse "reset-in-use",
    UpdateInUse "update-in-use",
    SubmitInUse "submit-in-use",
    UseAfterDestroy "use-after-destroy",
    ParentFirst "parent-first",
    ForeignContext "foreign-context",
    WrongEngine "wrong-engine",
    UnreachableMemory "unreachable-memory",
    CounterEvent "counter-event",
    HiddenEvent "hidden-event",
    TwoThreads "two-threads",
    CallInHostFunction "call-in-host-function",
    EndlessWait "endless-wait",
    DeviceMemory "device-memory",
    Leak "leak",
}

static BREACHES: [Counter; NAMES.len()] = [const { Counter::new() }; NAMES.len()];

pub fn is_on() -> bool {
    options::get().strict
}

/// Reports a rule unless the condition holds. Only a strict driver evaluates the condition.
macro_rules! rule {
    ($rule:expr, $holds:expr, $($detail:tt)+) => {
        if $crate::strict::is_on() && !$holds {
            $rule.report(format_args!($($detail)+));
        }
    };
}
pub(crate) use rule;

impl Rule {
    pub fn report(self, detail: fmt::Arguments) {
        BREACHES[self as usize].add(1);
        counts::VIOLATIONS.add(1);
        let place = call::function().map(|name| format!(" in {name}"));
        let (name, place) = (NAMES[self as usize], place.unwrap_or_default());
        log::error!("broken rule `{name}`{place}: {detail}{}", seed_note());
    }
}

/// How often the rule of this name has been broken.
pub fn breaches(name: &str) -> Option<&'static Counter> {
    let index = NAMES.iter().position(|&known| known == name)?;
    Some(&BREACHES[index])
}

/// The end of a message about a failure.
pub fn seed_note() -> String {
    let note = options::get().seed.map(|seed| format!(" (seed={seed})"));
    note.unwrap_or_default()
}
