//! The release that Intel's loader says it is. Offsets alone miss a change that keeps every size.

use std::ffi::{CStr, OsStr, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

use elf::ElfStream;
use elf::endian::LittleEndian;

/// The oneAPI release of the calling library, as in "2026.2". `None` if the caller is not one of
/// Intel's loaders: a test harness, say, or a build from source.
pub fn release() -> Option<String> {
    let path = calling_file()?;
    let name = path.file_name()?.to_str()?;
    if !name.starts_with("libur_loader") && !name.starts_with("libsycl") {
        return None;
    }
    let mut file =
        ElfStream::<LittleEndian, _>::open_stream(std::fs::File::open(&path).ok()?).ok()?;
    let header = *file.section_header_by_name(".comment").ok()??;
    release_in(&String::from_utf8_lossy(file.section_data(&header).ok()?.0))
}

fn release_in(comment: &str) -> Option<String> {
    let (_, version) = comment.split_once("Intel(R) oneAPI DPC++/C++ Compiler ")?;
    let mut numbers = version.split(['.', ' ']);
    Some(format!("{}.{}", numbers.next()?, numbers.next()?))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_release_is_read_from_intels_comment_only() {
        let intel =
            "GCC: (GNU) 8.5.0\0Intel(R) oneAPI DPC++/C++ Compiler 2025.3.2 (2025.3.2.20260112)\0";
        assert_eq!(
            [release_in(intel), release_in("GCC: (GNU) 8.5.0")],
            [Some("2025.3".to_owned()), None]
        );
    }
}
