//! Programs and kernels: the steps of a build, images in parts, and the cache.

mod cache;
mod parts;
mod steps;

use std::ffi::{CStr, CString};
use std::fmt::Write;
use std::ptr::{null, null_mut};

use crate::support::*;

/// Calls an entry point through any handle. Each call here passes live handles, C strings, and
/// arrays as long as their counts.
macro_rules! ur {
    ($handle:expr, $($call:tt)*) => {
        // SAFETY: see above.
        unsafe { call!($handle.api(), $($call)*) }
    };
}
use ur;

/// Call this outside a body too, where the compiler can run.
fn image(source: &str) -> Vec<u8> {
    std::fs::read(ferroze_toolchain::spirv_of_text(source).unwrap()).unwrap()
}

fn mixed_image() -> Vec<u8> {
    image(include_str!("mixed.cl"))
}

/// Enough kernels, and large enough, for a budget of three parts.
const MANY: u32 = 36;

/// Kernel `k<n>` adds n. `more` follows them.
fn large_image(more: &str) -> Vec<u8> {
    let mut source = String::new();
    for number in 0..MANY {
        let padding = "out[0] = out[0];".repeat(30);
        let head = format!("kernel void k{number}(global volatile uint *out)");
        writeln!(source, "{head} {{ {padding} out[0] += {number}; }}").unwrap();
    }
    image(&(source + more))
}

fn numbered(number: u32) -> CString {
    CString::new(format!("k{number}")).unwrap()
}

/// A process with no disk cache for parts, so that its counts do not depend on earlier runs.
/// Unlike `FERROZE_CACHE=off`, this leaves the CPU driver its own cache.
fn uncached() -> Process {
    Process::new().env("NEOReadDebugKeys", 0)
}

fn always_split() -> Process {
    uncached().env("FERROZE_DEV_SPLIT", 1)
}

fn adopt(create: impl FnOnce(*mut ur_program_handle_t) -> Result<()>) -> Result<Program> {
    // SAFETY: the new program is ours.
    created(create).map(|raw| unsafe { Program::from_raw(raw) })
}

fn unbuilt(context: &Context, image: &[u8]) -> Result<Program> {
    let (start, size) = (image.as_ptr().cast(), image.len());
    adopt(|out| {
        ur!(
            context,
            urProgramCreateWithIL(context.raw(), start, size, null(), out)
        )
    })
}

fn build(context: &Context, program: &Program, options: &CStr) -> Result<()> {
    ur!(
        context,
        urProgramBuild(context.raw(), program.raw(), options.as_ptr())
    )
}

fn set_constant(program: &Program, value: u32) -> Result<()> {
    let constant = ur_specialization_constant_info_t {
        id: 7,
        size: size_of_val(&value),
        pValue: (&raw const value).cast(),
    };
    ur!(
        program,
        urProgramSetSpecializationConstants(program.raw(), 1, &constant)
    )
}

fn build_log(program: &Program, device: &Device) -> String {
    let mut log = vec![0_u8; 1 << 16];
    let (query, size, start) = (
        UR_PROGRAM_BUILD_INFO_LOG,
        log.len(),
        log.as_mut_ptr().cast(),
    );
    ur!(
        program,
        urProgramGetBuildInfo(program.raw(), device.raw(), query, size, start, null_mut())
    )
    .unwrap();
    String::from_utf8_lossy(&log).trim_end_matches('\0').into()
}

/// What a kernel makes of one word.
fn apply(queue: &Queue, context: &Context, kernel: &Kernel, input: u32) -> Result<u32> {
    let word = context.allocate(UsmKind::Host, 4)?;
    queue.write(word.all(), &[input])?;
    Launch::new(kernel, 1).pointer(word.all()).on(queue)?;
    Ok(queue.read(word.all())?[0])
}

fn run(rig: &Rig, program: &Program, name: &CStr, input: u32) -> Result<u32> {
    apply(&rig.queue()?, &rig.context, &program.kernel(name)?, input)
}

/// Gives the (compiles, cache hits) since its previous call.
fn meter(rig: &Rig) -> impl FnMut() -> (u64, u64) {
    let read = || {
        let counts = rig.statistics();
        (counts["compiles"], counts["compile_cache_hits"])
    };
    let mut last = read();
    move || {
        let before = std::mem::replace(&mut last, read());
        (last.0 - before.0, last.1 - before.1)
    }
}
