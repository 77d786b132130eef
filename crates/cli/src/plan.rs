//! Decides which environment variables put a program on Ferroze.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::libraries::{Dependency, LOADER, OPENCL_CPU};
use crate::links;
use crate::machine::{DRIVERS, FORCE_LOAD, LIBRARY_PATH, Machine, SEARCH_PATH, is_listable};
use crate::oneapi::Runtime;

const INTEL_ADAPTERS: [&str; 2] = [
    "libur_adapter_level_zero.so.0",
    "libur_adapter_level_zero_v2.so.0",
];

pub type Variables = Vec<(&'static str, OsString)>;

#[derive(Debug)]
pub struct Plan {
    pub adapter: PathBuf,
    /// What makes the SYCL runtime load the adapter.
    loading: (&'static str, OsString),
    /// What supplies the driver, to any adapter.
    pub driver_variables: Variables,
    pub on_cpu: bool,
    /// What the user should know, a line each.
    pub notes: Vec<String>,
}

impl Plan {
    pub fn new(machine: &Machine, cpu_requested: bool) -> Result<Self> {
        let adapter = machine.own_library("libferroze.so")?;
        let obstacle = if cpu_requested {
            None
        } else {
            machine.gpu_obstacle()
        };
        let mut plan = Self {
            loading: match search_path(machine, &adapter) {
                Some(path) => (SEARCH_PATH, path),
                None => (FORCE_LOAD, adapter.clone().into()),
            },
            adapter,
            driver_variables: Vec::new(),
            on_cpu: cpu_requested || obstacle.is_some(),
            notes: Vec::from_iter(obstacle.map(|why| format!("{why}; running on the CPU driver"))),
        };
        let mut folders = Vec::new();
        if plan.on_cpu {
            let driver = machine.own_library("libferroze_cpu.so")?;
            // oneMKL and dpctl open the loader by its name.
            let stand_in = || link(machine, &driver, &[LOADER.file]);
            folders.extend(plan.folder_to_add(machine, &LOADER, stand_in));
            folders.extend(plan.folder_to_add(machine, &OPENCL_CPU, || None));
            plan.driver_variables.push((DRIVERS, driver.into()));
        } else {
            folders.extend(plan.folder_to_add(machine, &LOADER, || None));
        }
        folders.dedup();
        if !folders.is_empty() {
            let listed = machine.library_path.iter().flat_map(env::split_paths);
            let path = env::join_paths(listed.chain(folders.iter().cloned()))
                .with_context(|| format!("cannot add {folders:?} to {LIBRARY_PATH}"))?;
            plan.driver_variables.push((LIBRARY_PATH, path));
        }
        Ok(plan)
    }

    pub fn variables(&self) -> Variables {
        [std::slice::from_ref(&self.loading), &self.driver_variables].concat()
    }

    /// Forcing an adapter hides those of all other backends.
    pub fn keeps_opencl(&self) -> bool {
        self.loading.0 == SEARCH_PATH
    }

    /// The library path grows only by folders that hold something otherwise missing.
    fn folder_to_add(
        &mut self,
        machine: &Machine,
        dependency: &Dependency,
        stand_in: impl FnOnce() -> Option<PathBuf>,
    ) -> Option<PathBuf> {
        if (machine.load)(dependency.file).is_some() {
            return None;
        }
        let folder = machine
            .unlisted_folder_with(dependency)
            .cloned()
            .or_else(stand_in);
        if folder.is_none() {
            // No reason to refuse: a script may yet supply it.
            self.notes.push(dependency.missing());
        }
        folder
    }
}

/// A search path on which we come first under the names of Intel's adapters. A runtime that ignored
/// it would run on Intel's adapter in silence, so any doubt gives `None`.
fn search_path(machine: &Machine, adapter: &Path) -> Option<OsString> {
    let obeyed =
        !machine.runtimes.is_empty() && machine.runtimes.iter().all(Runtime::obeys_search_path);
    if !obeyed || machine.adapters_forced {
        return None;
    }
    let mut path = OsString::from(link(machine, adapter, &INTEL_ADAPTERS)?);
    if let Some(theirs) = machine
        .adapter_search_path
        .as_ref()
        .filter(|theirs| **theirs != path)
    {
        path.push(",");
        path.push(theirs);
    }
    Some(path)
}

fn link(machine: &Machine, library: &Path, names: &[&str]) -> Option<PathBuf> {
    let root = machine.links.as_deref().filter(|root| is_listable(root))?;
    links::folder(root, library, names).ok()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::gpu::Gpu;
    use crate::libraries::GPU_DRIVER;

    /// An installation of Ferroze on a machine where every other library loads.
    fn machine(gpu: Gpu) -> (TempDir, Machine) {
        let root = tempfile::tempdir().unwrap();
        create(root.path(), &["libferroze.so", "libferroze_cpu.so"]);
        let machine = Machine {
            own_folder: root.path().to_owned(),
            gpu,
            drivers_chosen: false,
            library_path: None,
            load: |file| Some(file.into()),
            adapters_forced: false,
            adapter_search_path: None,
            runtimes: Vec::new(),
            links: Some(root.path().join("links")),
            unlisted_folders: Vec::new(),
        };
        (root, machine)
    }

    fn create(folder: &Path, files: &[&str]) {
        fs::create_dir_all(folder).unwrap();
        files
            .iter()
            .for_each(|file| fs::write(folder.join(file), "").unwrap());
    }

    fn variable(plan: &Plan, wanted: &str) -> Option<OsString> {
        let found = plan
            .variables()
            .into_iter()
            .find(|(name, _)| *name == wanted);
        found.map(|(_, value)| value)
    }

    /// Whether the CPU driver is used, and the notes.
    fn choice(machine: &Machine, cpu_requested: bool) -> (bool, Vec<String>) {
        let plan = Plan::new(machine, cpu_requested).unwrap();
        (variable(&plan, DRIVERS).is_some(), plan.notes)
    }

    #[test]
    fn a_working_gpu_is_used_in_silence_unless_the_cpu_is_asked_for() {
        for gpu in [Gpu::Usable, Gpu::LentByWindows] {
            let (_root, machine) = machine(gpu);
            assert_eq!(choice(&machine, false), (false, vec![]));
            assert_eq!(choice(&machine, true), (true, vec![]));
        }
    }

    #[test]
    fn falling_back_to_the_cpu_says_why_in_one_line() {
        for (gpu, why) in [
            (Gpu::Absent, "no Intel GPU"),
            (Gpu::LentByWindows, "no Intel GPU"),
            (
                Gpu::Forbidden("renderD128".into()),
                "cannot open renderD128",
            ),
            (Gpu::Usable, "apt install libze-intel-gpu1"),
        ] {
            let (_root, mut machine) = machine(gpu);
            machine.load = |file| (file != GPU_DRIVER.file).then(|| file.into());
            let (on_cpu, notes) = choice(&machine, false);
            assert!(on_cpu && notes.len() == 1, "{notes:?}");
            assert!(
                notes[0].contains(why) && notes[0].ends_with("CPU driver"),
                "{notes:?}"
            );
        }
    }

    #[test]
    fn the_users_own_driver_is_kept() {
        let (_root, mut machine) = machine(Gpu::Absent);
        machine.drivers_chosen = true;
        assert_eq!(choice(&machine, false), (false, vec![]));
        assert_eq!(choice(&machine, true), (true, vec![]));
    }

    #[test]
    fn missing_libraries_are_named_but_do_not_stop_the_program() {
        let (_root, mut machine) = machine(Gpu::Absent);
        machine.load = |_| None;
        machine.links = None;
        let (_, notes) = choice(&machine, true);
        assert!(notes[0].contains("libze_loader.so.1") && notes[0].contains("libze1"));
        assert!(notes[1].contains("libintelocl.so") && notes[1].contains("intel-opencl-rt"));
    }

    #[test]
    fn the_library_path_grows_only_by_what_is_missing() {
        let (root, mut machine) = machine(Gpu::Absent);
        let [empty, venv] = ["empty", "venv"].map(|name| root.path().join(name));
        create(&venv, &[LOADER.file, OPENCL_CPU.file]);
        machine.unlisted_folders = vec![empty, venv.clone()];
        machine.library_path = Some("/mine".into());
        assert_eq!(
            variable(&Plan::new(&machine, true).unwrap(), LIBRARY_PATH),
            None
        );

        machine.load = |_| None;
        let plan = Plan::new(&machine, true).unwrap();
        let expected = format!("/mine:{}", venv.display());
        assert_eq!(variable(&plan, LIBRARY_PATH), Some(expected.into()));
        assert!(plan.notes.is_empty());
    }

    #[test]
    fn the_cpu_driver_stands_in_for_a_missing_loader() {
        let (root, mut machine) = machine(Gpu::Absent);
        machine.load = |file| (file != LOADER.file).then(|| file.into());
        let plan = Plan::new(&machine, true).unwrap();
        let folder = PathBuf::from(variable(&plan, LIBRARY_PATH).unwrap());
        assert_eq!(
            fs::read_link(folder.join(LOADER.file)).unwrap(),
            root.path().join("libferroze_cpu.so")
        );
        assert!(plan.notes.is_empty());
    }

    #[test]
    fn the_search_path_is_used_only_if_every_runtime_obeys_it() {
        let (root, mut machine) = machine(Gpu::Usable);
        let mut is_searched = |releases: &[Option<&str>], forced| {
            let runtime = |release: &Option<&str>| Runtime {
                folder: root.path().into(),
                release: release.map(String::from),
            };
            machine.runtimes = releases.iter().map(runtime).collect();
            machine.adapters_forced = forced;
            let plan = Plan::new(&machine, false).unwrap();
            assert_ne!(
                variable(&plan, SEARCH_PATH).is_some(),
                variable(&plan, FORCE_LOAD).is_some()
            );
            plan.keeps_opencl()
        };
        assert!(is_searched(&[Some("2025.3"), Some("2026.2")], false));
        assert!(!is_searched(&[Some("2026.2")], true));
        assert!(!is_searched(&[Some("2026.2"), Some("2026.3")], false));
        assert!(!is_searched(&[None], false));
        assert!(!is_searched(&[], false));
    }
}
