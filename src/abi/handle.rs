//! Handles. Each is the address of a counted allocation, and that count is its only one.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::Arc;

/// Something that the application holds by handle.
pub trait Object: Send + Sync + Sized {
    /// The opaque struct that the C handle points to.
    type Opaque;
}

#[repr(C)]
struct Handle<T> {
    /// With several adapters loaded, the loader dispatches through a handle's first word.
    table: usize,
    object: T,
}

/// One reference. An entry point that takes this consumes the caller's.
pub struct Owned<T>(Arc<Handle<T>>);

/// A handle that the caller keeps alive during the call.
#[repr(transparent)]
pub struct Ref<'a, T>(NonNull<Handle<T>>, PhantomData<&'a T>);

impl<T: Object> Owned<T> {
    #[inline]
    pub fn new(object: T) -> Self {
        Self::with_table(super::detect::active_table(), object)
    }

    pub(super) fn with_table(table: usize, object: T) -> Self {
        Self(Arc::new(Handle { table, object }))
    }

    /// Gives this reference to the application.
    pub fn into_raw(self) -> *mut T::Opaque {
        Arc::into_raw(self.0).cast_mut().cast()
    }

    pub fn as_ref(&self) -> Ref<'_, T> {
        Ref(
            NonNull::new(Arc::as_ptr(&self.0).cast_mut()).expect("an Arc is not null"),
            PhantomData,
        )
    }

    /// The handle, without a reference of its own.
    pub fn raw(&self) -> *mut T::Opaque {
        self.as_ref().raw()
    }
}

impl<'a, T: Object> Ref<'a, T> {
    /// # Safety
    /// `raw` is null, or came from `Owned::into_raw` and stays alive for `'a`.
    pub unsafe fn from_raw(raw: *mut T::Opaque) -> Option<Self> {
        NonNull::new(raw.cast()).map(|handle| Self(handle, PhantomData))
    }

    pub fn raw(self) -> *mut T::Opaque {
        self.0.as_ptr().cast()
    }

    pub fn get(self) -> &'a T {
        // SAFETY: the handle is alive for `'a`.
        unsafe { &self.0.as_ref().object }
    }

    /// # Safety
    /// The caller has a reference to give up.
    pub(super) unsafe fn adopt(self) -> Owned<T> {
        // SAFETY: the pointer is an `Arc`'s, and the caller gives up one count.
        Owned(unsafe { Arc::from_raw(self.0.as_ptr()) })
    }

    fn peek(self) -> ManuallyDrop<Owned<T>> {
        // SAFETY: the count that this borrows is never released.
        ManuallyDrop::new(unsafe { self.adopt() })
    }

    pub fn share(self) -> Owned<T> {
        Owned::clone(&self.peek())
    }

    /// Gives the application another reference.
    pub fn retain(self) -> super::Result {
        self.share().into_raw();
        Ok(())
    }

    /// The application's references, and those of the objects made from this one.
    pub fn reference_count(self) -> u32 {
        Arc::strong_count(&self.peek().0) as u32
    }
}

impl<T> Clone for Owned<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0.object
    }
}

impl<T> Clone for Ref<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<'_, T> {}

impl<T: Object> Deref for Ref<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get()
    }
}
