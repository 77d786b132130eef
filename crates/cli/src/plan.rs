//! Decides which environment variables put a program on Ferroze.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::gpu::{self, Gpu};
use crate::libraries::{self, Dependency, GPU_DRIVER, LOADER, OPENCL_CPU};

const DRIVERS: &str = "ZE_ENABLE_ALT_DRIVERS";
const LIBRARY_PATH: &str = "LD_LIBRARY_PATH";

/// All that a plan depends on.
pub struct Machine {
    /// The folder of this command.
    own_folder: PathBuf,
    gpu: Gpu,
    /// Whether the user has named Level Zero drivers.
    drivers_chosen: bool,
    library_path: Option<OsString>,
    loads: fn(&str) -> bool,
    unlisted_folders: Vec<PathBuf>,
}

impl Machine {
    /// This machine, as `program` would find it.
    pub fn this(program: &OsStr) -> Result<Self> {
        let command = env::current_exe().context("cannot find this command's own file")?;
        let setting = |name| env::var_os(name).filter(|value| !value.is_empty());
        Ok(Self {
            own_folder: command.with_file_name(""),
            gpu: gpu::find(Path::new("/")),
            drivers_chosen: setting(DRIVERS).is_some(),
            library_path: setting(LIBRARY_PATH),
            loads: libraries::loads,
            unlisted_folders: libraries::unlisted_folders(program),
        })
    }

    /// Why the GPU cannot be used, if it cannot.
    fn gpu_obstacle(&self) -> Option<String> {
        let driver_loads = || (self.loads)(GPU_DRIVER.file);
        match &self.gpu {
            _ if self.drivers_chosen => None,
            Gpu::Usable | Gpu::LentByWindows if driver_loads() => None,
            Gpu::Usable => Some(missing(&GPU_DRIVER)),
            Gpu::Forbidden(file) => Some(format!(
                "cannot open {} (join its group, usually `render`)",
                file.display()
            )),
            Gpu::LentByWindows | Gpu::Absent => Some("no Intel GPU found".into()),
        }
    }

    /// One of our libraries: beside this command in a build, or in `../lib` once installed.
    fn own_library(&self, file: &str) -> Result<OsString> {
        let folder = &self.own_folder;
        let library = [folder.join(file), folder.with_file_name("lib").join(file)]
            .into_iter()
            .find(|library| library.is_file())
            .with_context(|| {
                format!(
                    "{file} is neither in {} nor in ../lib; `cargo build --release` builds it",
                    folder.display()
                )
            })?;
        ensure!(
            !library.to_string_lossy().contains([',', ':', ';']),
            "oneAPI cannot load {}: move it to a path with no comma, colon or semicolon",
            library.display()
        );
        Ok(library.into())
    }
}

#[derive(Debug, Default)]
pub struct Plan {
    pub variables: Vec<(&'static str, OsString)>,
    /// What the user should know, a line each.
    pub notes: Vec<String>,
}

impl Plan {
    pub fn new(machine: &Machine, cpu_requested: bool) -> Result<Self> {
        let mut plan = Self::default();
        let adapter = machine.own_library("libferroze.so")?;
        plan.variables.push(("UR_ADAPTERS_FORCE_LOAD", adapter));

        let mut needed = vec![&LOADER];
        let obstacle = if cpu_requested {
            None
        } else {
            machine.gpu_obstacle()
        };
        if cpu_requested || obstacle.is_some() {
            plan.variables
                .push((DRIVERS, machine.own_library("libferroze_cpu.so")?));
            needed.push(&OPENCL_CPU);
        }
        plan.notes
            .extend(obstacle.map(|why| format!("{why}; running on the CPU driver")));
        plan.make_loadable(machine, &needed)?;
        Ok(plan)
    }

    /// Extends the library path, but only by folders that hold something otherwise missing.
    fn make_loadable(&mut self, machine: &Machine, needed: &[&Dependency]) -> Result<()> {
        let mut added = Vec::new();
        for dependency in needed.iter().filter(|needed| !(machine.loads)(needed.file)) {
            let mut folders = machine.unlisted_folders.iter();
            match folders.find(|folder| folder.join(dependency.file).is_file()) {
                Some(folder) if added.contains(folder) => {}
                Some(folder) => added.push(folder.clone()),
                // No reason to refuse: the program's own RPATH, or a script, may yet supply it.
                None => self.notes.push(missing(dependency)),
            }
        }
        if !added.is_empty() {
            let listed = machine.library_path.iter().flat_map(env::split_paths);
            let path = env::join_paths(listed.chain(added.iter().cloned()))
                .with_context(|| format!("cannot add {added:?} to {LIBRARY_PATH}"))?;
            self.variables.push((LIBRARY_PATH, path));
        }
        Ok(())
    }
}

fn missing(dependency: &Dependency) -> String {
    let Dependency {
        file,
        description,
        how_to_install,
    } = dependency;
    format!("cannot load {file}, {description} (install it with {how_to_install})")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    /// An installation of Ferroze on a machine where every other library loads.
    fn machine(gpu: Gpu) -> (TempDir, Machine) {
        let root = tempfile::tempdir().unwrap();
        create(root.path(), &["libferroze.so", "libferroze_cpu.so"]);
        let machine = Machine {
            own_folder: root.path().to_owned(),
            gpu,
            drivers_chosen: false,
            library_path: None,
            loads: |_| true,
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

    fn variable<'a>(plan: &'a Plan, wanted: &str) -> Option<&'a OsString> {
        let found = plan.variables.iter().find(|(name, _)| *name == wanted);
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
            machine.loads = |file| file != GPU_DRIVER.file;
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
        machine.loads = |_| false;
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

        machine.loads = |_| false;
        let plan = Plan::new(&machine, true).unwrap();
        let expected = format!("/mine:{}", venv.display());
        assert_eq!(variable(&plan, LIBRARY_PATH), Some(&expected.into()));
        assert!(plan.notes.is_empty());
    }
}
