//! Who is timed, and how each one's worker starts.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use ferroze_toolchain::{Adapter, Driver, Release, Setup, dpnp_python, spirv, sycl_program};

use crate::options::Options;
use crate::rows::{Row, Variant, Work};
use crate::worker::driver::{self, Lists};

#[derive(Clone, Copy, PartialEq)]
pub enum Contender {
    Adapter(Adapter),
    /// The same launches with no adapter.
    Driver(Lists),
}

impl Contender {
    pub const ALL: [Self; 6] = [
        Self::Adapter(Adapter::Ferroze),
        Self::Adapter(Adapter::IntelV1),
        Self::BASELINE,
        Self::Adapter(Adapter::IntelV2Batched),
        Self::Driver(Lists::Immediate),
        Self::Driver(Lists::Batched),
    ];

    /// Intel's default adapter, which ratios refer to.
    pub const BASELINE: Self = Self::Adapter(Adapter::IntelV2);

    pub fn name(self) -> &'static str {
        match self {
            Self::Adapter(adapter) => adapter.name(),
            Self::Driver(Lists::Immediate) => "driver",
            Self::Driver(Lists::Batched) => "driver-batched",
        }
    }

    pub fn runs(self, row: &Row) -> bool {
        match (self, row.work) {
            // Its events have no times: it answers that profiling information is not available.
            (Self::Adapter(Adapter::IntelV2Batched), Work::Burst(burst)) => {
                !matches!(burst.variant, Variant::Profiling | Variant::Silence)
            }
            // It can hang there.
            (Self::Adapter(Adapter::IntelV2Batched), Work::Dpnp { .. }) => false,
            (Self::Adapter(Adapter::IntelV2Batched), work) => !work.is_delay(),
            (Self::Adapter(_), _) => true,
            (Self::Driver(_), work) => driver::burst_of(work).is_some(),
        }
    }

    pub fn worker_command(self, row: &Row, options: &Options) -> Result<Command> {
        let adapter = match self {
            Self::Adapter(adapter) => adapter,
            // The bare driver's worker never loads it.
            Self::Driver(_) => Adapter::IntelV2,
        };
        let setup = Setup::new(Release::newest(), adapter, Driver::Intel(options.gpu));
        let mut command;
        if let Work::Sycl {
            launches,
            events,
            period,
        } = row.work
        {
            command = setup.command(sycl_program(setup.release, &[source("launches.cpp")])?)?;
            command.arg(if events { "events" } else { "no-events" });
            command.args([launches, period.unwrap_or(0)].map(|number| number.to_string()));
        } else if let Work::Dpnp { additions } = row.work {
            command = setup.command(dpnp_python()?)?;
            command
                .arg(source("small_operations.py"))
                .arg(additions.to_string());
        } else {
            command = setup.command(env::current_exe()?)?;
            command.args(["worker", row.name, self.name()]);
            command.arg(spirv(source("kernels.cl"))?);
            command.arg(adapter.library(setup.release)?);
        }
        command.env("XE_MOCK_IDLE_US", "0");
        command.env("XE_MOCK_KERNEL_US", options.kernel_us.to_string());
        Ok(command)
    }
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("programs")
        .join(name)
}
