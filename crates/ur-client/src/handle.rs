//! What all wrappers share: ownership of a handle, and the specification's calling patterns.

use std::ffi::c_void;
use std::ptr::null_mut;

use bytemuck::Pod;

use crate::Result;

/// Calls an entry point, and names it in the error.
#[macro_export]
macro_rules! call {
    ($api:expr, $function:ident($($argument:expr),* $(,)?)) => {
        $crate::check(stringify!($function), $api.$function($($argument),*))
    };
}

/// Declares a wrapper with the layout of its handle, so a slice of them is a C array of handles.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($raw:ty), $get_info:ident($query:ty)) => {
        $(#[$doc])*
        #[derive(Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name($raw);

        // SAFETY: the specification lets any thread use a handle.
        unsafe impl Send for $name {}
        // SAFETY: the wrapped entry points may be called from several threads at once.
        unsafe impl Sync for $name {}

        impl $name {
            /// # Safety
            /// `raw` is live, and the caller gives up its reference.
            #[inline]
            pub unsafe fn from_raw(raw: $raw) -> Self {
                Self(raw)
            }

            #[inline]
            pub fn raw(&self) -> $raw {
                self.0
            }

            #[inline]
            pub fn api(&self) -> &'static $crate::Api {
                // SAFETY: the handle is live.
                unsafe { $crate::Api::of(self.0) }
            }

            /// A query whose answer has a fixed size.
            pub fn info<T: bytemuck::Pod>(&self, query: $query) -> $crate::Result<T> {
                // SAFETY: the buffer is as large as its size says.
                $crate::handle::value(|size, data| unsafe {
                    $crate::handle::call!(self.api(), $get_info(self.0, query, size, data, std::ptr::null_mut()))
                })
            }

            /// A query whose answer is an array.
            pub fn info_list<T: bytemuck::Pod>(&self, query: $query) -> $crate::Result<Vec<T>> {
                // SAFETY: the buffer is as large as its size says.
                $crate::handle::values(|size, data, needed| unsafe {
                    $crate::handle::call!(self.api(), $get_info(self.0, query, size, data, needed))
                })
            }

            /// A query whose answer is a string.
            pub fn info_text(&self, query: $query) -> $crate::Result<String> {
                let bytes = self.info_list(query)?;
                Ok(String::from_utf8_lossy(&bytes).trim_end_matches('\0').to_owned())
            }
        }
    };
    ($(#[$doc:meta])* $name:ident($raw:ty), $get_info:ident($query:ty), $retain:ident, $release:ident) => {
        $crate::handle::handle!($(#[$doc])* $name($raw), $get_info($query));

        impl Clone for $name {
            #[inline]
            fn clone(&self) -> Self {
                // SAFETY: the handle is live.
                $crate::handle::must(unsafe { $crate::handle::call!(self.api(), $retain(self.0)) });
                Self(self.0)
            }
        }

        impl Drop for $name {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: we own one reference.
                $crate::handle::must(unsafe { $crate::handle::call!(self.api(), $release(self.0)) });
            }
        }
    };
}

pub(crate) use {crate::call, handle};

/// Fails the test on an error that cannot be returned, unless it is failing already.
#[inline]
pub fn must(result: Result<()>) {
    if let Err(error) = result {
        assert!(std::thread::panicking(), "{error}");
    }
}

/// Runs a call that writes one pointer.
#[inline]
pub fn created<T>(create: impl FnOnce(*mut *mut T) -> Result<()>) -> Result<*mut T> {
    let mut raw = null_mut();
    create(&mut raw)?;
    Ok(raw)
}

/// Runs a call that gives a count, and then that many handles.
pub fn listed<T>(get: impl Fn(u32, *mut *mut T, *mut u32) -> Result<()>) -> Result<Vec<*mut T>> {
    let mut count = 0;
    get(0, null_mut(), &mut count)?;
    let mut handles = vec![null_mut(); count as usize];
    if count > 0 {
        get(count, handles.as_mut_ptr(), null_mut())?;
    }
    Ok(handles)
}

/// Runs a query into one value.
pub fn value<T: Pod>(get: impl FnOnce(usize, *mut c_void) -> Result<()>) -> Result<T> {
    let mut value = T::zeroed();
    get(size_of::<T>(), (&raw mut value).cast())?;
    Ok(value)
}

/// Runs a query for its size, and then into an array.
pub fn values<T: Pod>(
    get: impl Fn(usize, *mut c_void, *mut usize) -> Result<()>,
) -> Result<Vec<T>> {
    let mut size = 0;
    get(0, null_mut(), &mut size)?;
    let mut values = vec![T::zeroed(); size.div_ceil(size_of::<T>())];
    if size > 0 {
        get(size, values.as_mut_ptr().cast(), null_mut())?;
    }
    Ok(values)
}
