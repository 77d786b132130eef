//! Everything that these tests leave out or excuse, each with its reason.

#[derive(Clone, Copy)]
pub enum Exception {
    /// Ferroze does the work instead of refusing.
    Accepted,
    NotProbed,
}
use Exception::*;

/// Part of a function's name, and words of a condition.
#[rustfmt::skip]
const EXCEPTIONS: &[(&str, &str, Exception)] = &[
    // SYCL allows empty ranges, so refusing one would break valid programs.
    ("USMPrefetch", "with size = 0", Accepted),
    ("USMAdvise", "with size = 0", Accepted),
    ("urEnqueueMemBufferFill", "with size = 0", Accepted),
    ("urEnqueueKernelLaunch", "`pGlobalWorkSize[0] == 0", Accepted),
    // Before 2026.2 this formula reads beyond the launch's dimensions. Its later form is probed.
    ("urEnqueueKernelLaunch", "|| pLocalWorkSize[1] == 0 ||", NotProbed),
    // Only 2025.3 demands an offset.
    ("urCommandBufferAppendKernelLaunch", "`NULL == pGlobalWorkOffset`", NotProbed),
    // A fill may start at any byte. Its pattern may have any length too, if the size is a multiple.
    ("urEnqueueMemBufferFill", "offset % patternSize", Accepted),
    // The first flag was valid before 2026.2. `MORE` has another.
    ("urPhysicalMemCreate", "UR_PHYSICAL_MEM_FLAGS_MASK", NotProbed),
    // The header also calls these two outputs optional, and SYCL leaves one out.
    ("urIPCGet", "MemHandleData`", NotProbed),
    ("urIPCGet", "MemHandleDataSizeRet`", NotProbed),
    // Any power of two is served, as `sycl::aligned_alloc` needs.
    ("Alloc", "largest data type", NotProbed),
    ("Alloc", "largest supported data type", NotProbed),
    // Ferroze needs no device.
    ("urMemGetNativeHandle", "`hDevice == NULL`", NotProbed),
    // It has no such parameter.
    ("urBindlessImagesImageGetInfoExp", "`propSize`", NotProbed),
    // Only a null handle can be told from a valid one.
    ("urProgram", "valid program object", NotProbed),
    // Code is first read when it is built, and the build fails.
    ("urProgramCreateWithIL", "not a valid IL", NotProbed),
    ("urProgramCreateWithBinary", "isn't a valid binary", NotProbed),
    // Constants go to the driver with the code, and are not compared with it before.
    ("urProgramSetSpecializationConstants", "not a valid specialization constant identifier", NotProbed),
    // These are limits and hints, and measure no memory.
    ("urUSMPoolTrimToExp", "a huge minBytesToKeep", Accepted),
    ("urKernelSuggestMaxCooperativeGroupCount", "a huge dynamicSharedMemorySize", Accepted),
    ("urKernelGetSuggestedLocalWorkSize", "a huge pGlobalWorkSize", Accepted),
];

pub fn exception(function: &str, what: &str) -> Option<Exception> {
    let row = EXCEPTIONS
        .iter()
        .find(|row| function.contains(row.0) && what.contains(row.1));
    row.map(|row| row.2)
}

/// Parts of the names of functions that cannot succeed on the CPU driver. Intel's has their probes.
pub const NOT_ON_CPU: &[&str] = &[
    // The driver has no addresses of device functions.
    "GetFunctionPointer",
];

/// The same for Intel's driver over the mock. `docs/entry-points.md` gives the reasons.
pub const NOT_ON_INTEL: &[&str] = &[
    "urUsmP2P",
    "urDevicePartition",
    "urIPC",
    "ExportMemoryHandle",
];
