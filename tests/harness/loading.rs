//! How the library meets a loader: each release's table, a stranger's, two at once, and its exports.

use std::collections::BTreeSet;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

use elf::ElfBytes;
use elf::endian::LittleEndian;
use ferroze_toolchain::Artifact;
use libloading::Library;

use crate::support::*;

const NEWEST: &Layout = &LAYOUTS[LAYOUTS.len() - 1];
/// Slots after the table, which no getter may write.
const MARGIN: usize = 64;

/// A loader of any layout. As Intel's does, it keeps each table as it was when its getter returned.
struct Loader {
    library: Library,
    layout: &'static Layout,
    offered: &'static mut [usize],
    kept: Vec<usize>,
    getters: std::vec::IntoIter<(&'static str, usize)>,
}

/// Calls through the loader's slot for `$name`, or through the table of the handle `in` which it is sent.
macro_rules! dispatch {
    ($loader:expr, $table:expr, $name:ident($($argument:expr => $type:ty),*)) => {{
        let slot = $loader.layout.slots.iter().position(|slot| slot.1 == Some(EntryPoint::$name)).unwrap();
        let function: Option<unsafe extern "C" fn($($type),*) -> ur_result_t> = *$table.add(slot).cast();
        check(stringify!($name), function.expect(stringify!($name))($($argument),*))
    }};
}

impl Loader {
    fn new(layout: &'static Layout) -> Self {
        Self {
            // SAFETY: the adapter's initializers ask nothing of us.
            library: unsafe { Library::new(adapter_file()) }.unwrap(),
            layout,
            offered: vec![0; layout.slots.len() + MARGIN].leak(),
            kept: vec![0; layout.slots.len()],
            getters: getters_in_loader_order(layout).into_iter(),
        }
    }

    /// Calls the next getter, if one is left.
    fn step(&mut self) -> bool {
        type Getter = unsafe extern "C" fn(ur_api_version_t, *mut usize) -> ur_result_t;
        let Some((name, start)) = self.getters.next() else {
            return false;
        };
        // SAFETY: every getter has this type, and is given its part of the table.
        let code = unsafe {
            self.library.get::<Getter>(name).unwrap()(
                UR_API_VERSION_CURRENT,
                self.offered.as_mut_ptr().add(start),
            )
        };
        assert_eq!(code, UR_RESULT_SUCCESS, "{name}");
        let part = self.layout.span(self.layout.slots[start].0).unwrap();
        self.kept[part.clone()].copy_from_slice(&self.offered[part]);
        assert_eq!(
            self.offered[self.kept.len()..],
            [0; MARGIN],
            "{name} wrote past the table"
        );
        true
    }

    fn loaded(layout: &'static Layout) -> Self {
        let mut loader = Self::new(layout);
        while loader.step() {}
        loader
    }

    /// The name of each device, found as the SYCL runtime finds it.
    fn device_names(&self) -> Result<Vec<String>> {
        fn table_of<T>(handle: *mut T) -> *const usize {
            // SAFETY: a handle's first word points at its table.
            unsafe { *handle.cast() }
        }
        let mut names = Vec::new();
        // SAFETY: each slot has the type given, and each array is as long as its count.
        unsafe {
            let adapters = listed::<ur_adapter_handle_t_>(
                |room, out, count| dispatch!(self, self.kept.as_ptr(), urAdapterGet(room => _, out => _, count => _)),
            )?;
            assert_eq!(adapters.len(), 1);
            let adapter = adapters[0];
            for platform in listed::<ur_platform_handle_t_>(
                |room, out, count| dispatch!(self, table_of(adapter), urPlatformGet(adapter => _, room => _, out => _, count => _)),
            )? {
                for device in listed::<ur_device_handle_t_>(
                    |room, out, count| dispatch!(self, table_of(platform), urDeviceGet(platform => _, UR_DEVICE_TYPE_ALL => _, room => _, out => _, count => _)),
                )? {
                    let mut name = [0_u8; 256];
                    // The query follows `urDeviceGet`, under a name that differs between releases.
                    let query = table_of(device).add(1);
                    dispatch!(self, query, urDeviceGet(device => _, UR_DEVICE_INFO_NAME => _, name.len() => _, name.as_mut_ptr() => _, null_mut::<c_void>() => _))?;
                    names.push(
                        CStr::from_bytes_until_nul(&name)
                            .unwrap()
                            .to_string_lossy()
                            .into_owned(),
                    );
                }
            }
            dispatch!(self, table_of(adapter), urAdapterRelease(adapter => _))?;
        }
        Ok(names)
    }

    #[track_caller]
    fn assert_served(&self) {
        let names = self.device_names().unwrap();
        assert!(names.len() == 1 && names[0].contains("CPU"), "{names:?}");
        for (&(table, entry), &function) in self.layout.slots.iter().zip(&self.kept) {
            assert_eq!(entry.is_some(), function != 0, "{table:?} {entry:?}");
        }
    }

    #[track_caller]
    fn assert_refused(&self) {
        for _ in 0..2 {
            assert_eq!(self.device_names(), Ok(Vec::new()));
        }
    }
}

/// The functions that a loader of this release gets, slot by slot. The adapter stays open.
pub fn table_for(layout: &'static Layout) -> Vec<usize> {
    let Loader { library, kept, .. } = Loader::loaded(layout);
    std::mem::forget(library);
    kept
}

fn assert_one_line(printed: Option<Printed>, parts: &[&str]) {
    let Some(Printed { stderr, .. }) = printed else {
        return;
    };
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
    assert!(parts.iter().all(|part| stderr.contains(part)), "{stderr}");
}

#[test]
fn each_release_is_recognized_by_its_layout() {
    for layout in LAYOUTS {
        let process = Process::new()
            .env("FERROZE_LOG", "info")
            .env("RELEASE", layout.release);
        let printed = process.run(|| Loader::loaded(layout).assert_served());
        let serving = format!("serving oneAPI {}\n", layout.release);
        assert!(printed.is_none_or(|printed| printed.stderr.contains(&serving)));
    }
}

#[test]
fn an_unknown_layout_gets_one_line_and_no_device() {
    for (table, grows) in [
        (Table::Event, true),
        (Table::Kernel, false),
        (Table::VirtualMem, true),
    ] {
        let printed = Process::new().env("CHANGED", format!("{table:?}")).run(|| {
            let (mut slots, end) = (NEWEST.slots.to_vec(), NEWEST.span(table).unwrap().end);
            if grows {
                slots.insert(end, (table, None));
            } else {
                slots.remove(end - 1);
            }
            let unknown = Layout {
                release: "unknown",
                also: &[],
                slots: slots.leak(),
            };
            Loader::loaded(Box::leak(Box::new(unknown))).assert_refused();
        });
        assert_one_line(
            printed,
            &["not supported", LAYOUTS[0].release, NEWEST.release],
        );
    }
}

fn interleaved(layouts: [&'static Layout; 2]) -> [Loader; 2] {
    let [mut first, mut second] = layouts.map(Loader::new);
    // Calls that interleave on one thread are one loader's, which has opened the file under two names.
    std::thread::scope(|scope| scope.spawn(|| first.step()).join()).unwrap();
    while second.step() | first.step() {}
    [first, second]
}

#[test]
fn two_interleaved_loaders_of_one_release_are_both_served() {
    Process::new().run(|| {
        interleaved([NEWEST; 2])
            .iter()
            .for_each(Loader::assert_served)
    });
}

#[test]
fn of_two_interleaved_releases_the_second_gets_one_line_and_no_device() {
    let printed = Process::new().run(|| {
        let [first, second] = interleaved([&LAYOUTS[0], NEWEST]);
        first.assert_served();
        second.assert_refused();
        first.assert_served();
    });
    assert_one_line(
        printed,
        &["already uses", LAYOUTS[0].release, NEWEST.release],
    );
}

#[test]
fn the_library_exports_only_the_getters_and_its_own_functions() {
    let bytes = std::fs::read(Artifact::Adapter.path().unwrap()).unwrap();
    let file = ElfBytes::<LittleEndian>::minimal_parse(&bytes).unwrap();
    let (symbols, names) = file.dynamic_symbol_table().unwrap().unwrap();
    let exported: BTreeSet<_> = symbols
        .iter()
        .filter(|symbol| !symbol.is_undefined())
        .map(|symbol| names.get(symbol.st_name as usize).unwrap())
        .filter(|name| !name.starts_with("ferroze_"))
        .collect();
    let getters = LAYOUTS
        .iter()
        .flat_map(getters_in_loader_order)
        .map(|(name, _)| name);
    assert_eq!(exported, getters.collect());
}
