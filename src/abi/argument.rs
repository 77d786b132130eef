//! Raw parameters into checked types. The type that a function declares says what may be null.

use std::ffi::{CStr, c_char, c_void};
use std::mem::MaybeUninit;

use ferroze_runtime::ze::{Address, Native};
use ur_sys::*;

use super::{Object, Owned, Ref, Result};
use crate::ur::{Device, Event, Kernel};

pub trait FromAbi<Raw>: Sized {
    /// # Safety
    /// Each pointer in `raw` is null or as the Unified Runtime's specification demands, and the
    /// result does not outlive the call.
    unsafe fn from_abi(raw: Raw) -> Result<Self>;
}

/// Where a result goes. It is written only on success, unless the specification says otherwise.
pub type Out<'a, T> = &'a mut MaybeUninit<T>;

/// Memory that the driver, not Rust, reads or writes. Not null.
#[derive(Clone, Copy)]
pub struct Pointer(pub Address);

pub struct WaitList<'a>(pub &'a [Ref<'a, Event>]);

/// An array to fill, which the caller may leave out to ask for the count.
pub struct OutList<'a, T>(Option<&'a mut [MaybeUninit<T>]>);

/// An optional struct that more may follow through `pNext`.
pub struct Chain<'a, T>(Option<&'a T>);

macro_rules! conversions {
    ($(impl[$($generics:tt)*] $raw:pat => $from:ty => $to:ty $body:block)*) => {$(
        impl<$($generics)*> FromAbi<$from> for $to {
            #[inline]
            #[allow(unused_unsafe)]
            unsafe fn from_abi($raw: $from) -> Result<Self> {
                // SAFETY: the caller vouches for every pointer that is not null.
                unsafe { $body }
            }
        }
    )*};
}

fn required<T>(value: Option<T>) -> Result<T> {
    value.ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER.into())
}

conversions! {
    impl[T: Copy] raw => T => T { Ok(raw) }
    impl[T: Copy] _ => T => Ignored { Ok(Ignored) }

    impl[T: Object] raw => *mut T::Opaque => Option<Ref<'_, T>> { Ok(Ref::from_raw(raw)) }
    impl[T: Object] raw => *mut T::Opaque => Ref<'_, T> { Ref::from_raw(raw).ok_or(UR_RESULT_ERROR_INVALID_NULL_HANDLE.into()) }
    impl[T: Object] raw => *mut T::Opaque => Owned<T> { Ref::<T>::from_abi(raw).map(|handle| handle.adopt()) }

    impl[T] raw => *const T => Option<&T> { Ok(raw.as_ref()) }
    impl[T] raw => *mut T => Option<&T> { Ok(raw.as_ref()) }
    impl[T] raw => *const T => &T { required(raw.as_ref()) }
    impl[T] raw => *const T => Chain<'_, T> { Ok(Chain(raw.as_ref())) }
    impl[T] raw => *mut T => Chain<'_, T> { Ok(Chain(raw.as_ref())) }
    impl[T] raw => *mut T => Option<Out<'_, T>> { Ok(raw.cast::<MaybeUninit<T>>().as_mut()) }
    impl[T] raw => *mut T => Out<'_, T> { required(raw.cast::<MaybeUninit<T>>().as_mut()) }

    impl[] raw => *const c_char => Option<&CStr> { Ok((!raw.is_null()).then(|| CStr::from_ptr(raw))) }
    impl[] raw => *const c_char => &CStr { required(Option::<&CStr>::from_abi(raw)?) }
    impl[] raw => *const c_void => Pointer { required((!raw.is_null()).then_some(Pointer(raw as Address))) }
    impl[] raw => *mut c_void => Pointer { Pointer::from_abi(raw.cast_const()) }

    impl[T] (start, count) => (*const T, u32) => &[T] { slice(start, count as usize) }
    impl[T] (start, count) => (*mut T, u32) => &[T] { slice(start, count as usize) }
    impl[T: Object] (start, count) => (*const *mut T::Opaque, u32) => &[Ref<'_, T>] {
        if slice(start, count as usize)?.iter().any(|handle| handle.is_null()) {
            return Err(UR_RESULT_ERROR_INVALID_NULL_HANDLE.into());
        }
        slice(start.cast(), count as usize)
    }
    impl[] (start, count) => (*mut ur_device_handle_t, u32) => &[Ref<'_, Device>] { FromAbi::from_abi((start.cast_const(), count)) }
    // A launch's alternatives, which have an error of their own.
    impl[] (start, count) => (*mut ur_kernel_handle_t, u32) => &[Ref<'_, Kernel>] {
        if start.is_null() != (count == 0) {
            return Err(UR_RESULT_ERROR_INVALID_VALUE.into());
        }
        FromAbi::from_abi((start.cast_const(), count))
    }
    impl[] (start, count) => (*const ur_event_handle_t, u32) => WaitList<'_> {
        let events = FromAbi::from_abi((start, count)).ok().filter(|_| start.is_null() == (count == 0));
        events.map(WaitList).ok_or(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST.into())
    }
    impl[T] (start, count) => (*mut T, u32) => OutList<'_, T> {
        match (start.is_null(), count) {
            (false, 0) => Err(UR_RESULT_ERROR_INVALID_SIZE.into()),
            (true, 1..) => Err(UR_RESULT_ERROR_INVALID_NULL_POINTER.into()),
            (absent, _) => Ok(OutList((!absent).then(|| std::slice::from_raw_parts_mut(start.cast(), count as usize)))),
        }
    }
}

/// # Safety
/// `start` is null, or points to `length` items that outlive `'a`.
#[inline]
unsafe fn slice<'a, T>(start: *const T, length: usize) -> Result<&'a [T]> {
    match (start.is_null(), length) {
        (_, 0) => Ok(&[]),
        (true, _) => required(None),
        _ if length > isize::MAX as usize / size_of::<T>() => {
            Err(UR_RESULT_ERROR_INVALID_SIZE.into())
        }
        // SAFETY: the caller's promise.
        _ => Ok(unsafe { std::slice::from_raw_parts(start, length) }),
    }
}

/// # Safety
/// `start` is null, or points to `length` bytes that outlive `'a`.
#[inline]
pub unsafe fn bytes<'a>(start: *const c_void, length: usize) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise.
    unsafe {
        slice(
            required((!start.is_null()).then_some(start))?.cast(),
            length,
        )
    }
}

/// # Safety
/// `handle` is as `Native::new` demands, or 0.
pub unsafe fn native(handle: ur_native_handle_t, owned: Option<bool>) -> Result<Native> {
    if handle == 0 {
        return Err(UR_RESULT_ERROR_INVALID_NULL_HANDLE.into());
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { Native::new(handle, owned.unwrap_or(false)) })
}

impl<T> OutList<'_, T> {
    pub fn is_present(&self) -> bool {
        self.0.is_some()
    }

    /// Writes as many items as fit, and how many there are.
    pub fn fill(self, items: impl IntoIterator<Item = T>, count: Option<Out<u32>>) -> Result {
        let mut items = items.into_iter();
        let written = self
            .0
            .into_iter()
            .flatten()
            .zip(items.by_ref())
            .map(|(slot, item)| slot.write(item))
            .count();
        if let Some(count) = count {
            count.write((written + items.count()) as u32);
        }
        Ok(())
    }
}

/// A struct that may appear in a chain.
pub trait Chained {
    const TAG: ur_structure_type_t;
}

macro_rules! chained {
    ($($structure:ident $tag:ident)*) => {$(
        impl Chained for $structure {
            const TAG: ur_structure_type_t = $tag;
        }
    )*};
}

chained! {
    ur_exp_external_mem_desc_t UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC
    ur_exp_external_semaphore_desc_t UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC
    ur_exp_file_descriptor_t UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR
    ur_usm_pool_desc_t UR_STRUCTURE_TYPE_USM_POOL_DESC
    ur_usm_pool_limits_desc_t UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC
    ur_usm_pool_buffer_desc_t UR_STRUCTURE_TYPE_USM_POOL_BUFFER_DESC
    ur_queue_properties_t UR_STRUCTURE_TYPE_QUEUE_PROPERTIES
    ur_queue_index_properties_t UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES
    ur_queue_native_properties_t UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES
    ur_queue_native_desc_t UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC
    ur_kernel_launch_ext_properties_t UR_STRUCTURE_TYPE_KERNEL_LAUNCH_EXT_PROPERTIES
    ur_kernel_launch_cluster_property_t UR_STRUCTURE_TYPE_KERNEL_LAUNCH_CLUSTER_PROPERTY
    ur_kernel_launch_workgroup_property_t UR_STRUCTURE_TYPE_KERNEL_LAUNCH_WORKGROUP_PROPERTY
}

impl<'a, T: Chained> Chain<'a, T> {
    pub fn head(&self) -> Option<&'a T> {
        self.0
    }

    #[inline]
    pub fn find<U: Chained>(&self) -> Option<&'a U> {
        // SAFETY: every chained struct starts with the base's fields, and its tag tells its type.
        unsafe {
            let head = &*std::ptr::from_ref(self.0?).cast::<ur_base_desc_t>();
            let mut chain = std::iter::successors(Some(head), |link| {
                link.pNext.cast::<ur_base_desc_t>().as_ref()
            })
            .skip(1);
            chain
                .find(|link| link.stype == U::TAG)
                .map(|link| &*std::ptr::from_ref(link).cast())
        }
    }
}

/// A parameter of an unsupported entry point.
pub struct Ignored;
