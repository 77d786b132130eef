//! `ferroze run` with a real venv, whose libraries are on no search path.

use std::process::Command;
use std::time::Duration;

use ferroze_toolchain::{Artifact, dpnp_python, loader_libraries, output_within};

const SCRIPT: &str = "
import dpnp
values = dpnp.arange(1000, dtype='i8')
print(values.sycl_device.backend.name, int((values * values).sum()))
print('/libferroze.so' in open('/proc/self/maps').read())
";

#[test]
fn a_dpnp_script_runs_from_a_venv_that_is_not_activated() {
    Artifact::Adapter.path().unwrap();
    Artifact::CpuDriver.path().unwrap();
    let mut ferroze = Command::new(env!("CARGO_BIN_EXE_ferroze"));
    ferroze
        .args(["run", "--cpu", "--"])
        .arg(dpnp_python().unwrap())
        .args(["-c", SCRIPT]);
    // The one piece that PyPI lacks.
    ferroze.env("LD_LIBRARY_PATH", loader_libraries().unwrap());

    let output = output_within(&mut ferroze, Duration::from_secs(300)).unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "level_zero 332833500\nTrue\n"
    );
    assert!(output.status.success());
}
