//! Compiled parts, and the plans that name them, on disk. Whole images are left to the driver's cache.

use std::collections::BTreeSet;
use std::os::unix::ffi::OsStrExt;
use std::sync::LazyLock;
use std::{env, fs};

use ferroze_disk_cache::{DiskCache, Key};

use super::input::Input;
use crate::Device;
use crate::config::CONFIG;

/// Starts of the names of variables that can change what a compiler emits.
const COMPILER_SETTINGS: &[&str] = &["IGC_", "NEO_", "ZET_", "L0_", "CL_CONFIG_"];
/// These two only place the driver's cache and switch it on.
const HARMLESS_SETTINGS: &[&str] = &["NEO_CACHE_DIR", "NEO_CACHE_PERSISTENT"];
/// Starts of the names of a driver's and its compiler's files.
const COMPILER_FILES: &[&str] = &["libze_intel_gpu", "libigc", "libferroze_cpu", "libintelocl"];

/// The folder, and a digest of the compiler. The driver has loaded its files by now.
static DISK: LazyLock<Option<(DiskCache, Key)>> = LazyLock::new(|| {
    // With this, Intel's driver reads hundreds of settings that have no common name.
    if env::var_os("NEOReadDebugKeys").is_some() {
        return None;
    }
    let disk = DiskCache::from_env("parts")?;
    let facts = compiler_files()?.into_iter().chain(compiler_settings());
    Some((disk, Key::new(facts)))
});

/// The compiler is a package of its own, whose version no driver call tells.
fn compiler_files() -> Option<BTreeSet<Vec<u8>>> {
    let maps = fs::read("/proc/self/maps").ok()?;
    let maps = String::from_utf8_lossy(&maps);
    let is_compiler = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or_default();
        COMPILER_FILES.iter().any(|start| name.starts_with(start))
    };
    let paths = maps
        .lines()
        .filter_map(|line| Some(&line[line.find('/')?..]));
    // A file that was replaced while loaded has no metadata, and then nothing is cached.
    let describe = |path| {
        let file = fs::metadata(path).ok()?;
        Some(format!("{path} {} {:?}", file.len(), file.modified().ok()?).into_bytes())
    };
    BTreeSet::from_iter(paths.filter(is_compiler))
        .into_iter()
        .map(describe)
        .collect()
}

fn compiler_settings() -> BTreeSet<Vec<u8>> {
    let matters = |name: &str| {
        COMPILER_SETTINGS
            .iter()
            .any(|start| name.starts_with(start))
            && !HARMLESS_SETTINGS.contains(&name)
    };
    env::vars_os()
        .filter(|(name, _)| name.to_str().is_some_and(matters))
        .map(|(name, value)| [name.as_bytes(), value.as_bytes()].join(&b'='))
        .collect()
}

/// The entries for one image, built in one way for one kind of device.
pub struct Cache {
    disk: &'static DiskCache,
    /// All that affects a binary, other than its SPIR-V.
    recipe: Key,
    plan: Key,
}

impl Cache {
    pub fn new(device: &Device, input: &Input) -> Option<Self> {
        let (disk, compiler) = DISK.as_ref()?;
        let mut constants: Vec<_> = input.constants.iter().map(|c| (c.id, c.value)).collect();
        constants.sort_unstable();
        let properties = device.properties();
        let facts = (
            env!("CARGO_PKG_VERSION"),
            &device.platform.driver.version,
            (&properties.name, properties.core.deviceId),
            (properties.ip_version, properties.eu_count),
            constants,
        );
        let facts = format!("{facts:?}");
        let recipe = Key::new([
            compiler.as_bytes(),
            facts.as_bytes(),
            input.options.to_bytes(),
        ]);
        let policy = [CONFIG.always_split.into()];
        Some(Self {
            disk,
            recipe,
            plan: Key::new([recipe.as_bytes(), &policy[..], &input.image.bytes]),
        })
    }

    pub fn plan(&self) -> Option<Vec<u8>> {
        self.disk.get(&self.plan)
    }

    /// Of racing processes the last wins, and the others' new parts may be compiled again.
    pub fn save_plan(&self, plan: &[u8]) {
        self.disk.put(&self.plan, plan);
    }

    pub fn binary(&self, spirv: &[u8]) -> Option<Vec<u8>> {
        self.disk.get(&self.key(spirv))
    }

    pub fn save_binary(&self, spirv: &[u8], binary: &[u8]) {
        self.disk.put(&self.key(spirv), binary);
    }

    fn key(&self, spirv: &[u8]) -> Key {
        Key::new([self.recipe.as_bytes(), spirv])
    }
}
