//! Finds out which release is loading us, and fills its tables.
//!
//! Every release calls itself 0.12. But a loader's getter arguments all point into one struct, so
//! their offsets are a fingerprint. The loader copies each table as its getter returns, so a table is
//! written as long as a known layout still matches, and the verdict waits for `urAdapterGet`.

use std::sync::OnceLock;

use parking_lot::Mutex;
use ur_sys::*;

use super::{FromAbi, OutList, Owned, Result, caller, entry, guard};
use crate::ur::Adapter;

/// No release's struct is near this size.
const LARGEST_TABLE: usize = 4096 * size_of::<usize>();

/// One pass of a loader over our getters. A process may have several loaders.
struct Loader {
    /// The address of its Adapter table, which comes first.
    base: usize,
    release: Option<String>,
    /// The layouts that fit so far, oldest first.
    candidates: Vec<&'static Layout>,
    seen: Vec<Table>,
    thread: libc::pthread_t,
    /// One loader has opened us under two names, as it does when we stand in for both of Intel's
    /// adapters. This is the second name, which offers no adapter.
    is_twin: bool,
    /// What it gets instead of our adapter, once refused.
    inert: Option<Owned<Adapter>>,
}

/// `urAdapterGet` has no parameter that tells its caller, so each loader gets its own copy.
type AdapterGet = unsafe extern "C" fn(u32, *mut ur_adapter_handle_t, *mut u32) -> ur_result_t;
const ADAPTER_GETS: [AdapterGet; 8] = [
    adapter_get::<0>,
    adapter_get::<1>,
    adapter_get::<2>,
    adapter_get::<3>,
    adapter_get::<4>,
    adapter_get::<5>,
    adapter_get::<6>,
    adapter_get::<7>,
];

struct Loaders {
    slots: [Option<Loader>; ADAPTER_GETS.len()],
    started: usize,
}

static LOADERS: Mutex<Loaders> = Mutex::new(Loaders {
    slots: [const { None }; ADAPTER_GETS.len()],
    started: 0,
});

/// The first layout to match in full, and its whole table. Every handle points at that table, so a
/// process is served in one layout only.
static ACTIVE: OnceLock<(&'static Layout, Box<[usize]>)> = OnceLock::new();

#[inline]
pub fn active_table() -> usize {
    ACTIVE.get().map_or(0, |(_, table)| table.as_ptr() as usize)
}

fn addresses(slots: &[(Table, Option<EntryPoint>)]) -> impl Iterator<Item = usize> {
    slots
        .iter()
        .map(|(_, entry_point)| entry_point.map_or(0, entry::address))
}

macro_rules! getters {
    ($($table:ident $getter:ident;)*) => {$(
        /// # Safety
        /// `table` is null, or the caller's table of this name within its whole dispatch table.
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $getter(_version: ur_api_version_t, table: *mut usize) -> ur_result_t {
            // SAFETY: the caller's promise.
            guard(stringify!($getter), || unsafe { get(Table::$table, table) })
        }
    )*};
}

tables!(getters);

/// Succeeds for any release: after an error, some loaders crash.
///
/// # Safety
/// As for the getters.
unsafe fn get(table: Table, start: *mut usize) -> Result {
    crate::logging::start();
    if start.is_null() {
        return Err(UR_RESULT_ERROR_INVALID_NULL_POINTER.into());
    }
    let mut loaders = LOADERS.lock();
    if table == Table::Adapter {
        loaders.begin(start as usize);
    }
    let matched = loaders
        .owner_of(start as usize)
        .and_then(|(index, loader)| Some((index, loader.narrow(table, start as usize)?, &*loader)));
    let write = |start: *mut usize, values: &mut dyn Iterator<Item = usize>| {
        // SAFETY: each caller below stays within a table that the loader has given us.
        values
            .enumerate()
            .for_each(|(slot, value)| unsafe { start.add(slot).write(value) });
    };
    match matched {
        // Earlier tables too, in case the caller's order has only now told two layouts apart.
        Some((index, layout, loader)) => {
            for span in loader.seen.iter().filter_map(|&table| layout.span(table)) {
                write(
                    (loader.base as *mut usize).wrapping_add(span.start),
                    &mut addresses(&layout.slots[span]),
                );
            }
            write(
                loader.base as *mut usize,
                &mut std::iter::once(ADAPTER_GETS[index] as usize),
            );
        }
        // Just enough, in every release, to report an adapter with no platforms.
        None if table == Table::Platform => write(
            start,
            &mut std::iter::once(entry::address(EntryPoint::urPlatformGet)),
        ),
        None => {}
    }
    Ok(())
}

impl Loaders {
    fn begin(&mut self, base: usize) {
        // A loader whose struct overlaps this one has gone.
        let smallest = LAYOUTS
            .iter()
            .map(|layout| layout.slots.len())
            .min()
            .unwrap_or(0)
            * size_of::<usize>();
        for slot in &mut self.slots {
            slot.take_if(|loader| loader.base.abs_diff(base) < smallest);
        }
        let index = self
            .slots
            .iter()
            .position(Option::is_none)
            .unwrap_or(self.started % self.slots.len());
        self.started += 1;
        // SAFETY: the call has no preconditions.
        let thread = unsafe { libc::pthread_self() };
        // A loader asks each of its libraries for one table before it asks any for the next.
        let mut others = self.slots.iter().flatten();
        let is_twin = others.any(|other| other.thread == thread && other.seen == [Table::Adapter]);
        self.slots[index] = Some(Loader {
            base,
            release: caller::release(),
            candidates: LAYOUTS.iter().collect(),
            seen: Vec::new(),
            thread,
            is_twin,
            inert: None,
        });
    }

    fn owner_of(&mut self, address: usize) -> Option<(usize, &mut Loader)> {
        let loaders = self
            .slots
            .iter_mut()
            .enumerate()
            .filter_map(|(index, slot)| Some((index, slot.as_mut()?)));
        loaders
            .filter(|(_, loader)| address.wrapping_sub(loader.base) < LARGEST_TABLE)
            .max_by_key(|(_, loader)| loader.base)
    }
}

impl Loader {
    /// Drops the layouts that have `table` elsewhere, and returns the best that is left.
    fn narrow(&mut self, table: Table, address: usize) -> Option<&'static Layout> {
        let slot = (address - self.base) / size_of::<usize>();
        // The Adapter table never differs, and a refusal needs it too.
        if table != Table::Adapter {
            let named = |layout: &Layout| {
                self.release
                    .as_deref()
                    .is_none_or(|name| layout.release == name || layout.also.contains(&name))
            };
            self.candidates.retain(|layout| {
                named(layout) && layout.span(table).is_some_and(|span| span.start == slot)
            });
        }
        self.seen.push(table);
        self.candidates.last().copied()
    }

    /// Why this loader cannot be served, if it cannot.
    fn refusal(&self) -> Option<String> {
        let whole = |layout: &&Layout| {
            layout
                .slots
                .iter()
                .all(|(table, _)| self.seen.contains(table))
        };
        let Some(layout) = self.candidates.last().copied().filter(whole) else {
            let supported = ferroze_release::supported();
            let release = self
                .release
                .as_ref()
                .map_or("this oneAPI release".to_owned(), |name| {
                    format!("oneAPI {name}")
                });
            return Some(format!(
                "{release} is not supported, so no device is offered; Ferroze works with {}",
                supported.join(", ")
            ));
        };
        let (active, _) = ACTIVE.get_or_init(|| {
            log::info!("serving oneAPI {}", layout.release);
            (layout, addresses(layout.slots).collect())
        });
        (active.release != layout.release).then(|| {
            format!(
                "this process already uses oneAPI {}, so no device is offered to oneAPI {}",
                active.release, layout.release
            )
        })
    }
}

/// # Safety
/// As for `urAdapterGet`.
unsafe extern "C" fn adapter_get<const INDEX: usize>(
    capacity: u32,
    adapters: *mut ur_adapter_handle_t,
    count: *mut u32,
) -> ur_result_t {
    // With several adapters, loaders before 2026.2 ask for the count with room for one and no array.
    let capacity = if adapters.is_null() { 0 } else { capacity };
    guard("urAdapterGet", || {
        // SAFETY: the caller's promise.
        let (adapters, count): (OutList<_>, _) = unsafe {
            (
                FromAbi::from_abi((adapters, capacity))?,
                FromAbi::from_abi(count)?,
            )
        };
        if LOADERS.lock().slots[INDEX]
            .as_ref()
            .is_some_and(|loader| loader.is_twin)
        {
            return adapters.fill([], count);
        }
        if let Some(loader) = &mut LOADERS.lock().slots[INDEX]
            && let Some(reason) = loader.refusal()
        {
            // The loader's own struct is the one table that is sure to have its layout.
            let inert = loader.inert.get_or_insert_with(|| {
                log::error!("{reason}");
                Owned::with_table(loader.base, Adapter::inert())
            });
            return adapters.fill([inert.clone().into_raw()], count);
        }
        crate::ur::urAdapterGet(adapters, count)
    })
}
