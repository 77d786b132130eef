//! The size-then-data protocol of every `…GetInfo` call.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use ur_sys::*;

use super::{FromAbi, Out, Result};

pub struct Info<'a> {
    buffer: Option<&'a mut [MaybeUninit<u8>]>,
    size: Option<Out<'a, usize>>,
    /// Reported only with the answer, since a query that has none says so first.
    lacks_pointer: bool,
}

/// Only an `Info` makes one, so a query cannot succeed without answering.
pub struct Answered(());

impl FromAbi<(*mut c_void, usize, *mut usize)> for Info<'_> {
    #[inline]
    unsafe fn from_abi((buffer, capacity, size): (*mut c_void, usize, *mut usize)) -> Result<Self> {
        let lacks_pointer = buffer.is_null() && (capacity != 0 || size.is_null());
        // SAFETY: the caller vouches for both pointers.
        unsafe {
            let buffer = (!buffer.is_null()).then(|| {
                std::slice::from_raw_parts_mut(buffer.cast(), capacity.min(isize::MAX as usize))
            });
            Ok(Self {
                buffer,
                size: FromAbi::from_abi(size)?,
                lacks_pointer,
            })
        }
    }
}

impl<'a> Info<'a> {
    pub fn has_empty_buffer(&self) -> bool {
        self.buffer.as_ref().is_some_and(|buffer| buffer.is_empty())
    }

    #[inline]
    pub fn list<T: Copy>(self, items: &[T]) -> Result<Answered> {
        if self.lacks_pointer {
            return Err(UR_RESULT_ERROR_INVALID_NULL_POINTER.into());
        }
        let length = size_of_val(items);
        if let Some(buffer) = self.buffer {
            let buffer = buffer
                .get_mut(..length)
                .ok_or(UR_RESULT_ERROR_INVALID_SIZE)?;
            // SAFETY: both sides have `length` bytes, and padding is copied as uninitialized bytes.
            unsafe {
                std::ptr::copy_nonoverlapping(items.as_ptr().cast(), buffer.as_mut_ptr(), length)
            };
        }
        if let Some(size) = self.size {
            size.write(length);
        }
        Ok(Answered(()))
    }

    #[inline]
    pub fn value<T: Copy>(self, value: T) -> Result<Answered> {
        self.list(&[value])
    }

    pub fn text(self, text: impl AsRef<[u8]>) -> Result<Answered> {
        self.list(&[text.as_ref(), &[0]].concat())
    }

    /// For a property that a device or driver may lack.
    pub fn optional<T: Copy>(self, value: Option<T>) -> Result<Answered> {
        self.value(value.ok_or(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION)?)
    }

    /// Answers a query whose buffer holds a pointer for each of `contents`. Null ones are skipped.
    ///
    /// # Safety
    /// Each other pointer has room for its content.
    pub unsafe fn scatter(self, contents: &[impl AsRef<[u8]>]) -> Result<Answered> {
        let length = contents.len() * size_of::<*mut u8>();
        if let Some(buffer) = self.buffer {
            let targets = buffer
                .get(..length)
                .ok_or(UR_RESULT_ERROR_INVALID_SIZE)?
                .as_ptr()
                .cast::<*mut u8>();
            for (index, content) in contents.iter().map(AsRef::as_ref).enumerate() {
                // SAFETY: the index is in the buffer, and the caller vouches for the pointer there.
                unsafe {
                    let target = targets.add(index).read_unaligned();
                    if !target.is_null() {
                        std::ptr::copy_nonoverlapping(content.as_ptr(), target, content.len());
                    }
                }
            }
        }
        Info {
            buffer: None,
            size: self.size,
            lacks_pointer: self.lacks_pointer,
        }
        .list(&vec![0usize; contents.len()])
    }
}
