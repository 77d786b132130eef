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
