//! How `ferroze run` gets the adapter into a real SYCL runtime.

use ferroze_toolchain::{dpnp_python, loader_libraries};

use super::*;

const SCRIPT: &str = "
import dpctl, dpnp
values = dpnp.arange(1000, dtype='i8')
print(values.sycl_device.backend.name, int((values * values).sum()))
print(*sorted(device.backend.name for device in dpctl.get_devices()))
maps = open('/proc/self/maps').read()
print('/libferroze.so' in maps, 'libur_adapter_level_zero' in maps)
";

#[test]
fn a_venv_that_is_not_activated_keeps_its_opencl_device() {
    let mut run = ferroze("run", &[loader_libraries().unwrap()]);
    run.env("OCL_ICD_FILENAMES", newest_runtime().join("libintelocl.so"));
    let (code, stdout, stderr) = outcome(run.arg(dpnp_python().unwrap()).args(["-c", SCRIPT]));
    assert_eq!((code, &*stderr), (Some(0), ""));
    assert_eq!(
        stdout,
        "level_zero 332833500\nlevel_zero opencl\nTrue False\n"
    );
}

#[test]
fn a_runtime_is_found_through_the_programs_run_path() {
    let folder = tempfile::tempdir().unwrap();
    let [file, program, runtime] =
        ["app.c", "app", "own runtime"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink(newest_runtime(), runtime).unwrap();
    std::fs::write(&file, "int main(void) { return 0; }").unwrap();
    succeed(
        Command::new("cc")
            .arg(file)
            .arg("-Wl,-rpath,$ORIGIN/own runtime")
            .arg("-o")
            .arg(&program),
    );
    let settings = succeed(ferroze("env", &[]).arg(program));
    assert_says(&settings, "export UR_ADAPTERS_SEARCH_PATH=");
    assert_says(&settings, "/own runtime");
}
