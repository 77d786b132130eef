//! The release that Intel's loader says it is. Offsets alone miss a change that keeps every size.

use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// The oneAPI release of the calling library, as in "2026.2". `None` if the caller is not one of
/// Intel's loaders: a test harness, say, or a build from source.
pub fn release() -> Option<String> {
    let path = calling_file()?;
    let name = path.file_name()?.to_str()?;
    if !name.starts_with("libur_loader") && !name.starts_with("libsycl") {
        return None;
    }
    ferroze_release::of_library(&path)
}

/// The nearest file on the stack that is not this library.
fn calling_file() -> Option<PathBuf> {
    let file_of = |address: *const c_void| {
        // SAFETY: `dladdr` only looks the address up, and on success gives a C string.
        unsafe {
            let mut found = std::mem::zeroed::<libc::Dl_info>();
            (libc::dladdr(address, &mut found) != 0 && !found.dli_fname.is_null()).then(|| {
                PathBuf::from(OsStr::from_bytes(
                    CStr::from_ptr(found.dli_fname).to_bytes(),
                ))
            })
        }
    };
    let ours = file_of(calling_file as *const c_void)?;
    let mut frames = [std::ptr::null_mut(); 32];
    // SAFETY: the array has the length given.
    let depth = unsafe { libc::backtrace(frames.as_mut_ptr(), frames.len() as i32) };
    frames[..depth as usize]
        .iter()
        .filter_map(|&frame| file_of(frame))
        .find(|file| *file != ours)
}
