//! Typed handles. A client's handle is only ever a key into a table of live objects, so one that is
//! stale, foreign or of the wrong type gives an error and is never followed.

use std::any::Any;
use std::collections::{HashMap, VecDeque};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::ptr;
use std::sync::{Arc, LazyLock};

use parking_lot::RwLock;

use crate::api::HandleHeader;
use crate::counts::Population;
use crate::driver::Context;
use crate::error::{Result, ensure, error};
use crate::life::Life;
use crate::strict::{Rule, call, rule};

/// How many later destructions it takes before a handle's value can come back.
const QUARANTINE: usize = 4096;

/// Something that a client holds by a handle.
pub trait Object: Send + Sync + 'static {
    /// What the handle's C type points to.
    type Raw;

    fn population() -> &'static Population;

    /// The context that owns it.
    fn context(&self) -> Option<&Ref<Context>>;
}

/// Implements [`Object`], given how to reach the owning context if there is one.
macro_rules! object {
    ($type:ty, $raw:ident, $population:ident $(, owned by $($path:ident).+)?) => {
        impl $crate::handle::Object for $type {
            type Raw = level_zero_sys::$raw;

            fn population() -> &'static $crate::counts::Population {
                &$crate::counts::$population
            }

            fn context(&self) -> Option<&$crate::handle::Ref<$crate::driver::Context>> {
                None$(.or(Some(&self$(.$path)+)))?
            }
        }
    };
}
pub(crate) use object;

/// A counted reference to an object. It keeps the object, not the handle, alive.
pub struct Ref<T>(Arc<Entry<T>>);

struct Entry<T> {
    address: usize,
    life: Arc<Life>,
    object: T,
}

#[derive(Default)]
struct Table {
    live: HashMap<usize, Arc<dyn Any + Send + Sync>>,
    /// Headers are never freed, because the loader reads one before we can check its handle.
    retired: VecDeque<usize>,
}

static TABLE: LazyLock<RwLock<Table>> = LazyLock::new(RwLock::default);

impl Table {
    fn unused_address(&mut self) -> usize {
        let recycled = (self.retired.len() > QUARANTINE).then(|| self.retired.pop_front());
        let fresh = || Box::into_raw(Box::new(HandleHeader::new())).expose_provenance();
        recycled.flatten().unwrap_or_else(fresh)
    }
}

impl<T: Object> Ref<T> {
    /// Gives `object` a handle, which is live until [`Ref::destroy`].
    pub fn create(object: T) -> Self {
        let mut table = TABLE.write();
        let address = table.unused_address();
        let entry = Arc::new(Entry {
            address,
            life: Life::new(T::population().kind, address),
            object,
        });
        table.live.insert(entry.address, entry.clone());
        drop(table);
        T::population().note_created();
        let created = Self(entry);
        created.log("created");
        created
    }

    pub fn from_handle(handle: *mut T::Raw) -> Result<Self> {
        let kind = T::population().kind;
        ensure!(
            !handle.is_null(),
            ZE_RESULT_ERROR_INVALID_NULL_HANDLE,
            "the {kind} is null"
        );
        let entry = TABLE.read().live.get(&handle.addr()).cloned();
        entry
            .and_then(|entry| entry.downcast().ok())
            .map(Self)
            .inspect(call::meet)
            .ok_or_else(|| {
                error!(
                    ZE_RESULT_ERROR_INVALID_ARGUMENT,
                    "{handle:p} is not a live {kind}"
                )
            })
    }

    pub fn handle(&self) -> *mut T::Raw {
        ptr::with_exposed_provenance_mut(self.0.address)
    }

    pub fn life(&self) -> &Arc<Life> {
        &self.0.life
    }

    /// Checks that the client has destroyed each `Child` that has this for its `parent`.
    pub fn expect_childless<Child: Object>(&self, parent: impl Fn(&Child) -> Option<&Self>) {
        let is_child = |entry: &Arc<dyn Any + Send + Sync>| {
            let parent = entry
                .downcast_ref::<Entry<Child>>()
                .and_then(|entry| parent(&entry.object));
            parent == Some(self)
        };
        rule!(
            Rule::ParentFirst,
            !TABLE.read().live.values().any(is_child),
            "{} still has a live {}",
            self.life(),
            Child::population().kind
        );
    }

    /// Ends the handle. The object lasts while commands or other objects refer to it.
    pub fn destroy(self) -> Result {
        self.life().expect_idle(Rule::DestroyInUse);
        self.life().end();
        let mut table = TABLE.write();
        ensure!(
            table.live.remove(&self.0.address).is_some(),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "another thread has destroyed this {}",
            T::population().kind
        );
        table.retired.push_back(self.0.address);
        drop(table);
        T::population().note_destroyed();
        self.log("destroyed");
        Ok(())
    }

    fn log(&self, change: &str) {
        let (kind, handle) = (T::population().kind, self.handle());
        match self.context() {
            Some(owner) => {
                log::debug!("{change} {kind} {handle:p} of context {:p}", owner.handle())
            }
            None => log::debug!("{change} {kind} {handle:p}"),
        }
    }
}

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Eq for Ref<T> {}

impl<T> Hash for Ref<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.address.hash(state);
    }
}

impl<T> Deref for Ref<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.object
    }
}

#[cfg(test)]
mod tests {
    use level_zero_sys::*;

    use super::*;
    use crate::module::BuildLog;
    use crate::queue::Fence;

    #[test]
    fn only_a_live_handle_of_the_right_type_is_followed() {
        let refusal = |handle| {
            Ref::<BuildLog>::from_handle(handle)
                .err()
                .map(|error| error.code)
        };
        let log = Ref::create(BuildLog {
            text: "text".into(),
        });
        let handle = log.handle();
        assert_eq!(refusal(handle), None);
        assert_eq!(
            refusal(ptr::null_mut()),
            Some(ZE_RESULT_ERROR_INVALID_NULL_HANDLE)
        );
        assert!(Ref::<Fence>::from_handle(handle.cast()).is_err());

        log.clone().destroy().unwrap();
        assert_eq!(log.text, "text");
        assert_ne!(
            Ref::create(BuildLog {
                text: String::new()
            })
            .handle(),
            handle
        );
        assert_eq!(refusal(handle), Some(ZE_RESULT_ERROR_INVALID_ARGUMENT));
        assert!(log.destroy().is_err());
    }
}
