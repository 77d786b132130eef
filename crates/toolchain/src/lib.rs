//! The development toolchain: installs oneAPI on demand and runs programs on it.
//!
//! Everything is installed on first use under [`cache_dir`], so any function here may take minutes
//! once and is cheap afterwards. Concurrent threads and processes share one installation.
//!
//! ```no_run
//! use ferroze_toolchain::{Adapter, Driver, Release, Setup, sycl_program, workspace_root};
//!
//! let release = Release::newest();
//! let program = sycl_program(release, &[workspace_root().join("examples/heat.cpp")])?;
//! Setup::new(release, Adapter::Ferroze, Driver::Cpu).command(program)?.status()?;
//! # anyhow::Ok(())
//! ```

mod artifact;
mod cache;
mod compile;
mod debian;
mod packages;
mod process;
mod release;
mod setup;
mod spirv_tools;
mod user_tools;

pub use anyhow::Result;
pub use artifact::{Artifact, cargo, workspace_root};
pub use cache::cache_dir;
pub use compile::{recent_sycl_test_program, spirv, sycl_program, sycl_test_program};
pub use debian::{gpu_driver_root, level_zero_headers, ocloc};
pub use packages::{Libclang, dpnp_python, libclang, loader_libraries, python_tool, valgrind};
pub use process::{output_within, run};
pub use release::{RELEASES, Release};
pub use setup::{Adapter, Driver, Gpu, Setup};
pub use spirv_tools::{
    assemble, device_images, gpu_binary, merged_image, shipped_libraries, spirv_grammars,
    spirv_of_text, spirv_tool,
};
pub use user_tools::user_tools;
