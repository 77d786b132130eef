//! The images whose start is timed.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::Result;
use ferroze_toolchain::{merged_image, spirv_of_text};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Image {
    /// 100 stencils with transcendental functions
    #[value(name = "stencil-100")]
    Stencil100,
    /// 50 of them
    #[value(name = "stencil-50")]
    Stencil50,
    /// One of them
    #[value(name = "stencil-1")]
    Stencil1,
    /// 100 kernels of one line, the worst case for splitting
    #[value(name = "tiny-100")]
    Tiny100,
    /// An image of dpnp as it is shipped, with one kernel
    #[value(name = "dpnp-1")]
    Dpnp1,
    /// 100 of dpnp's reductions, linked into one image
    #[value(name = "dpnp-100")]
    Dpnp100,
    /// An image of oneMKL as it is shipped, with one kernel
    #[value(name = "mkl-1")]
    Mkl1,
    /// 100 of oneMKL's LAPACK kernels, linked into one image
    #[value(name = "mkl-100")]
    Mkl100,
}

impl Image {
    pub fn path(self) -> Result<PathBuf> {
        const DPNP: &str = "_tensor_reductions_impl";
        const MKL: &str = "libmkl_sycl_lapack";
        match self {
            Self::Stencil100 => generated(100, STENCIL),
            Self::Stencil50 => generated(50, STENCIL),
            Self::Stencil1 => generated(1, STENCIL),
            Self::Tiny100 => tiny(100),
            Self::Dpnp1 => merged_image(DPNP, 1),
            Self::Dpnp100 => merged_image(DPNP, 100),
            Self::Mkl1 => merged_image(MKL, 1),
            Self::Mkl100 => merged_image(MKL, 100),
        }
    }
}

const STENCIL: &str = "
    float sum = 0, weights = 0;
    #pragma unroll
    for (int tap = 0; tap < 6; tap++) {
        float x = in[i + tap * (NUMBER + 1)];
        float weight = exp(-x * x / (NUMBER + tap + 1));
        sum += weight * sin(x + NUMBER);
        weights += weight;
    }
    out[i] = sum / weights;";

pub fn tiny(kernels: usize) -> Result<PathBuf> {
    generated(kernels, "out[i] = in[i] + NUMBER;")
}

/// Kernels that differ in `NUMBER`, so that no compiler can share their code.
fn generated(kernels: usize, body: &str) -> Result<PathBuf> {
    let mut source = String::new();
    for number in 0..kernels {
        writeln!(
            source,
            "kernel void k{number}(global float *out, global const float *in) {{
                size_t i = get_global_id(0); {} }}",
            body.replace("NUMBER", &number.to_string())
        )?;
    }
    spirv_of_text(&source)
}
