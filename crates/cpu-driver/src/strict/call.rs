//! Rules about the handles of one call: they share a context, and no other thread is changing them.

use std::cell::Cell;
use std::thread::{self, ThreadId};

use parking_lot::Mutex;

use super::{Rule, rule};
use crate::driver::Context;
use crate::handle::{Object, Ref};

// None has a destructor, so all last through exit handlers.
thread_local! {
    static FUNCTION: Cell<Option<&'static str>> = const { Cell::new(None) };
    /// The handle of the first context that the call has met.
    static CONTEXT: Cell<Option<usize>> = const { Cell::new(None) };
    static IN_HOST_FUNCTION: Cell<bool> = const { Cell::new(false) };
}

struct Claim {
    thread: ThreadId,
    function: &'static str,
    handle: usize,
    changes: bool,
}

/// The lists and kernels that calls in progress depend on.
static CLAIMS: Mutex<Vec<Claim>> = Mutex::new(Vec::new());

/// A call in progress on this thread.
pub struct Call(());

impl Call {
    pub fn begin(function: &'static str) -> Option<Self> {
        super::is_on().then(|| {
            FUNCTION.set(Some(function));
            // A graph's destruction callback makes calls within a call.
            CONTEXT.set(None);
            rule!(
                Rule::CallInHostFunction,
                !IN_HOST_FUNCTION.get(),
                "a host function may not call Level Zero"
            );
            Self(())
        })
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        FUNCTION.set(None);
        CONTEXT.set(None);
        CLAIMS
            .lock()
            .retain(|claim| claim.thread != thread::current().id());
    }
}

pub fn as_host_function(function: impl FnOnce()) {
    IN_HOST_FUNCTION.set(true);
    function();
    IN_HOST_FUNCTION.set(false);
}

pub fn function() -> Option<&'static str> {
    FUNCTION.get()
}

/// The call has been given `object`.
pub fn meet<T: Object>(object: &Ref<T>) {
    let Some(function) = function() else { return };
    let (kind, handle) = (T::population().kind, object.handle().addr());
    match object.context() {
        Some(context) => meet_context(context),
        None if kind == "context" => meet_context_handle(handle),
        None => {}
    }
    let Some(changes) = changes(function, kind) else {
        return;
    };
    let thread = thread::current().id();
    let mut claims = CLAIMS.lock();
    let clashes = |claim: &&Claim| {
        claim.handle == handle && claim.thread != thread && (changes || claim.changes)
    };
    if let Some(Claim { function, .. }) = claims.iter().find(clashes) {
        Rule::TwoThreads.report(format_args!(
            "another thread has {} in {function}",
            object.life()
        ));
    }
    claims.push(Claim {
        thread,
        function,
        handle,
        changes,
    });
}

/// The call has been given something that belongs to `context`.
pub fn meet_context(context: &Ref<Context>) {
    meet_context_handle(context.handle().addr());
}

fn meet_context_handle(context: usize) {
    if function().is_some_and(|name| !name.contains("FromContext") && !name.contains("MemGet")) {
        let first = CONTEXT.get().unwrap_or(context);
        CONTEXT.set(Some(first));
        rule!(
            Rule::ForeignContext,
            first == context,
            "the arguments belong to contexts {first:#x} and {context:#x}"
        );
    }
}

/// Whether `function` changes an object of this kind or only reads it. `None` if any number of
/// threads may call it, whatever else is going on.
fn changes(function: &str, kind: &str) -> Option<bool> {
    let starts = |prefix, verbs: &[&str]| {
        let rest = function.strip_prefix(prefix);
        rest.is_some_and(|rest| verbs.iter().any(|verb| rest.starts_with(verb)))
    };
    match kind {
        "list" => starts(
            "zeCommandList",
            &[
                "Append", "Begin", "End", "Close", "Reset", "Update", "Destroy",
            ],
        )
        .then_some(true),
        "kernel" if starts("zeKernel", &["Set", "Destroy"]) => Some(true),
        "kernel" => starts("zeCommandList", &["Append"]).then_some(false),
        _ => None,
    }
}
