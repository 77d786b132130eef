//! The loader's part: filling a dispatch table, and calling through it.

use std::ffi::c_void;
use std::ptr;

use libloading::Library;
use ur_sys::*;

use crate::{OpenError, check};

const LAYOUT: &Layout = &LAYOUTS[LAYOUTS.len() - 1];

/// A dispatch table in the newest release's layout, with a method for every entry point.
///
/// As with the real loader, an empty or missing slot gives `UR_RESULT_ERROR_UNINITIALIZED`.
#[repr(transparent)]
pub struct Api([Option<unsafe extern "C" fn()>; LAYOUT.slots.len()]);

impl Api {
    /// Calls an adapter's getters. The table stays until the process ends, since an adapter may tell
    /// its callers apart by their tables' addresses.
    pub fn load(library: &Library) -> Result<&'static Self, OpenError> {
        type Getter = unsafe extern "C" fn(ur_api_version_t, *mut c_void) -> ur_result_t;
        let api = Box::leak(Box::new(Self([None; _])));
        let first_slot = api.0.as_mut_ptr();
        for (name, offset) in getters_in_loader_order(LAYOUT) {
            // SAFETY: every getter has this type, and writes its own part of the table.
            let code = unsafe {
                library.get::<Getter>(name)?(UR_API_VERSION_CURRENT, first_slot.add(offset).cast())
            };
            check(name, code)?;
        }
        Ok(api)
    }

    /// The functions that a real loader exports. Only those whose signature in its release is the
    /// newest one may be called, and the wrappers, which find their table in a handle, may not be used.
    pub fn of_loader(loader: &'static Library) -> &'static Self {
        Box::leak(Box::new(Self(std::array::from_fn(|slot| {
            let name = format!("{:?}", LAYOUT.slots[slot].1?);
            // SAFETY: a slot is given its type only when it is called.
            unsafe { loader.get(name.as_str()) }
                .ok()
                .map(|symbol| *symbol)
        }))))
    }

    /// The table that the first word of every handle points at.
    ///
    /// # Safety
    /// `handle` is a live handle from a table that [`Api::load`] filled.
    #[inline]
    pub unsafe fn of<T>(handle: *mut T) -> &'static Self {
        // SAFETY: the caller's promise.
        unsafe { ptr::read(handle.cast()) }
    }
}

/// Each getter, with the first slot of its part.
pub fn getters_in_loader_order(layout: &Layout) -> Vec<(&'static str, usize)> {
    macro_rules! list {
        ($($table:ident $getter:ident;)*) => {
            [$((Table::$table, stringify!($table), stringify!($getter))),*]
        };
    }
    let mut tables = tables!(list);
    tables
        .sort_by_key(|&(table, name, _)| (matches!(table, Table::Device | Table::DeviceExp), name));
    let in_layout = |&(table, _, getter)| Some((getter, layout.span(table)?.start));
    tables.iter().filter_map(in_layout).collect()
}

const fn slot_of(wanted: EntryPoint) -> Option<usize> {
    let mut slot = 0;
    while slot < LAYOUT.slots.len() {
        if matches!(LAYOUT.slots[slot].1, Some(entry) if entry as usize == wanted as usize) {
            return Some(slot);
        }
        slot += 1;
    }
    None
}

macro_rules! methods {
    ($($name:ident($($parameter:ident: $type:ty),*)
        renumbers $renumbers:tt rejects $rejects:tt calls $implementation:ident $arguments:tt;)*) => {
        #[allow(non_snake_case, clippy::too_many_arguments, reason = "these follow the C header")]
        impl Api {$(
            /// # Safety
            /// The arguments are what the specification asks of this function.
            #[inline]
            pub unsafe fn $name(&self, $($parameter: $type),*) -> ur_result_t {
                type Function = unsafe extern "C" fn($($type),*) -> ur_result_t;
                let slot = const { slot_of(EntryPoint::$name) };
                let Some(function) = slot.and_then(|slot| self.0[slot]) else {
                    return UR_RESULT_ERROR_UNINITIALIZED;
                };
                // SAFETY: the layout gives the slot this type, and the caller the arguments.
                unsafe { std::mem::transmute::<unsafe extern "C" fn(), Function>(function)($($parameter),*) }
            }
        )*}
    };
}
entry_points!(methods);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn getters_run_alphabetically_with_the_device_last() {
        let getters = getters_in_loader_order(LAYOUT);
        let place = |table: &str| {
            let getter = format!("urGet{table}ProcAddrTable");
            getters
                .iter()
                .position(|&(name, _)| name == getter)
                .unwrap()
        };
        assert_eq!(getters[0], ("urGetAdapterProcAddrTable", 0));
        assert_eq!(place("BindlessImagesExp"), 1);
        assert!(
            [
                "Enqueue",
                "EnqueueExp",
                "Mem",
                "MemoryExportExp",
                "USM",
                "UsmP2PExp"
            ]
            .map(place)
            .is_sorted()
        );
        assert_eq!(
            ["Device", "DeviceExp"].map(place),
            [getters.len() - 2, getters.len() - 1]
        );
    }

    #[test]
    fn an_empty_slot_is_uninitialized() {
        // SAFETY: no function is called.
        let code = unsafe { Api([None; _]).urQueueFinish(ptr::null_mut()) };
        assert_eq!(code, UR_RESULT_ERROR_UNINITIALIZED);
    }

    #[test]
    fn a_library_that_is_no_adapter_is_an_error() {
        assert!(crate::Adapter::open("libc.so.6").is_err());
    }
}
