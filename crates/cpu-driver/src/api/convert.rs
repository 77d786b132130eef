//! From C arguments to checked Rust values, and Level Zero's protocols for returning arrays.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::NonNull;
use std::slice;

use crate::error::{Error, Result, ensure, error};
use crate::handle::{Object, Ref};
use crate::scheduler::Timeout;

pub trait FromC<C>: Sized {
    /// # Safety
    /// A pointer that is not null, and not a handle, is valid for as long as the result is used.
    unsafe fn from_c(argument: C) -> Result<Self>;
}

/// Implements [`FromC`] with an expression that may rely on its safety contract.
macro_rules! conversions {
    ($([$($generics:tt)*] $c:ty => $rust:ty, |$argument:ident| $body:expr;)*) => {$(
        impl<$($generics)*> FromC<$c> for $rust {
            #[allow(unused_unsafe, reason = "only some conversions follow the pointer")]
            unsafe fn from_c($argument: $c) -> Result<Self> {
                // SAFETY: the caller vouches for the pointer, and each body checks it for null.
                unsafe { $body }
            }
        }
    )*};
}

conversions! {
    [T] T => T, |same| Ok(same);
    [] u64 => Timeout, |nanoseconds| Ok(Timeout(nanoseconds));
    [T: Object] *mut T::Raw => Ref<T>, |handle| Ref::from_handle(handle);
    [T: Object] *mut T::Raw => Option<Ref<T>>,
        |handle| (!handle.is_null()).then(|| Ref::from_handle(handle)).transpose();
    [T] *const T => &T, |pointer| pointer.as_ref().ok_or_else(null_pointer);
    [T] *const T => Option<&T>, |pointer| Ok(pointer.as_ref());
    [T] *mut T => &mut T, |pointer| pointer.as_mut().ok_or_else(null_pointer);
    [T] *mut T => Out<T>, |pointer| NonNull::new(pointer).map(Out).ok_or_else(null_pointer);
    [T] *mut T => Option<Out<T>>, |pointer| Ok(NonNull::new(pointer).map(Out));
    [] *const c_void => Address, |pointer| Address::new(pointer);
    [] *mut c_void => Address, |pointer| Address::new(pointer);
    [] *mut u64 => Address, |pointer| Address::new(pointer);
    [] *const c_char => Text<'_>, |pointer| match pointer.is_null() {
        true => Err(null_pointer()),
        false => Text::new(CStr::from_ptr(pointer)),
    };
}

fn null_pointer() -> Error {
    error!(
        ZE_RESULT_ERROR_INVALID_NULL_POINTER,
        "a required pointer is null"
    )
}

/// The address of a client's data. It is not null.
#[derive(Clone, Copy)]
pub struct Address(pub usize);

impl Address {
    fn new<T>(pointer: *const T) -> Result<Self> {
        (!pointer.is_null())
            .then(|| Self(pointer.expose_provenance()))
            .ok_or_else(null_pointer)
    }
}

pub struct Text<'a>(pub &'a str);

impl<'a> Text<'a> {
    fn new(text: &'a CStr) -> Result<Self> {
        let text = text.to_str();
        text.map(Self)
            .map_err(|_| error!(ZE_RESULT_ERROR_INVALID_ARGUMENT, "a string is not UTF-8"))
    }
}

/// A place for a result, which may be uninitialized.
pub struct Out<T>(pub(super) NonNull<T>);

impl<T> Out<T> {
    pub fn write(&self, value: T) -> Result {
        // SAFETY: whoever made this vouched for the pointer.
        unsafe { self.0.write(value) };
        Ok(())
    }
}

impl<Raw> Out<*mut Raw> {
    /// Gives `object` a handle, and returns that to the client.
    pub fn create(&self, object: impl Object<Raw = Raw>) -> Result {
        self.write(Ref::create(object).handle())
    }
}

/// # Safety
/// `first` is null or points to `count` values.
pub unsafe fn array<'a, T>(first: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    ensure!(
        !first.is_null(),
        ZE_RESULT_ERROR_INVALID_NULL_POINTER,
        "an array of {count} is null"
    );
    // SAFETY: the caller's promise.
    Ok(unsafe { slice::from_raw_parts(first, count) })
}

/// # Safety
/// `first` is null or points to `size` bytes.
pub unsafe fn optional_bytes<'a>(first: *const c_void, size: usize) -> Option<&'a [u8]> {
    // SAFETY: the caller's promise.
    (!first.is_null()).then(|| unsafe { slice::from_raw_parts(first.cast(), size) })
}

/// # Safety
/// `first` is null or points to `count` values.
pub unsafe fn objects<T: Object>(first: *const *mut T::Raw, count: u32) -> Result<Vec<Ref<T>>> {
    // SAFETY: the caller's promise.
    unsafe { array(first, count as usize) }?
        .iter()
        .copied()
        .map(Ref::from_handle)
        .collect()
}

/// Answers a query for an array: with the number of items if `count` is zero or there is no array,
/// and otherwise with as many as fit.
///
/// # Safety
/// `first` is null or has room for `count` values.
pub unsafe fn enumerate<T, Item>(
    count: &mut u32,
    first: *mut T,
    items: &[Item],
    write: impl Fn(Out<T>, &Item) -> Result,
) -> Result {
    let available = items.len() as u32;
    let Some(first) = NonNull::new(first).filter(|_| *count > 0) else {
        *count = available;
        return Ok(());
    };
    *count = available.min(*count);
    // SAFETY: each index is below the count that the caller gave.
    (0..*count as usize)
        .try_for_each(|index| write(Out(unsafe { first.add(index) }), &items[index]))
}

/// Answers a query for bytes: with their number if `size` is zero or there is no buffer.
///
/// # Safety
/// `buffer` is null or has room for `size` bytes.
pub unsafe fn return_bytes(size: &mut usize, buffer: *mut u8, bytes: &[u8]) -> Result {
    if !buffer.is_null() && *size > 0 {
        let needed = bytes.len();
        ensure!(
            *size >= needed,
            ZE_RESULT_ERROR_INVALID_SIZE,
            "{needed} bytes do not fit in {size}"
        );
        // SAFETY: the buffer has room, and is the client's, so it does not overlap.
        unsafe { buffer.copy_from_nonoverlapping(bytes.as_ptr(), needed) };
    }
    *size = bytes.len();
    Ok(())
}

/// Like [`return_bytes`] for a C string, which is cut to fit.
///
/// # Safety
/// `buffer` is null or has room for `size` bytes.
pub unsafe fn return_text(size: &mut usize, buffer: *mut c_char, text: &str) -> Result {
    let room = if buffer.is_null() || *size == 0 {
        usize::MAX
    } else {
        *size - 1
    };
    let terminated: Vec<_> = text.bytes().take(room).chain([0]).collect();
    // SAFETY: the caller's promise.
    unsafe { return_bytes(size, buffer.cast(), &terminated) }
}
