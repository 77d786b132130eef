//! Handles. Each is the address of a counted allocation, and that count is its only one.

use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicUsize, Ordering, fence};

use super::blocks;

/// Something that the application holds by handle.
pub trait Object: Send + Sync + Sized {
    /// The opaque struct that the C handle points to.
    type Opaque;
}

#[repr(C)]
struct Handle<T> {
    /// With several adapters loaded, the loader dispatches through a handle's first word.
    table: usize,
    references: AtomicUsize,
    object: T,
}

/// One reference. An entry point that takes this consumes the caller's.
///
/// It is an `Arc` with no weak count, whose small allocations are reused: an event's handle is made
/// and dropped on every launch.
pub struct Owned<T>(NonNull<Handle<T>>, PhantomData<T>);

// SAFETY: as for `Arc`: any holder may share the object, and the last one drops it.
unsafe impl<T: Send + Sync> Send for Owned<T> {}
// SAFETY: as above.
unsafe impl<T: Send + Sync> Sync for Owned<T> {}

/// A handle that the caller keeps alive during the call.
#[repr(transparent)]
pub struct Ref<'a, T>(NonNull<Handle<T>>, PhantomData<&'a T>);

impl<T: Object> Owned<T> {
    #[inline]
    pub fn new(object: T) -> Self {
        Self::with_table(super::detect::active_table(), object)
    }

    #[inline]
    pub(super) fn with_table(table: usize, object: T) -> Self {
        let handle = blocks::allocate();
        // SAFETY: the block is fresh, and fits a `Handle<T>`.
        unsafe {
            handle.write(Handle {
                table,
                references: AtomicUsize::new(1),
                object,
            })
        };
        Self(handle, PhantomData)
    }

    /// Gives this reference to the application.
    pub fn into_raw(self) -> *mut T::Opaque {
        std::mem::ManuallyDrop::new(self).raw()
    }

    /// The handle, without a reference of its own.
    pub fn raw(&self) -> *mut T::Opaque {
        self.as_ref().raw()
    }
}

impl<T> Owned<T> {
    pub fn as_ref(&self) -> Ref<'_, T> {
        Ref(self.0, PhantomData)
    }
}

impl<T> Drop for Owned<T> {
    #[inline]
    fn drop(&mut self) {
        let references = &self.as_ref().handle().references;
        // A count of one is ours alone, so no one can change it.
        if references.load(Ordering::Relaxed) == 1
            || references.fetch_sub(1, Ordering::Release) == 1
        {
            fence(Ordering::Acquire);
            // SAFETY: this was the last reference, and the block came from `blocks::allocate`.
            unsafe {
                self.0.drop_in_place();
                blocks::free(self.0);
            }
        }
    }
}

impl<'a, T> Ref<'a, T> {
    fn handle(self) -> &'a Handle<T> {
        // SAFETY: the handle is alive for `'a`.
        unsafe { self.0.as_ref() }
    }

    pub fn get(self) -> &'a T {
        &self.handle().object
    }

    pub fn share(self) -> Owned<T> {
        self.handle().references.fetch_add(1, Ordering::Relaxed);
        Owned(self.0, PhantomData)
    }

    /// The application's references, and those of the objects made from this one.
    pub fn reference_count(self) -> u32 {
        self.handle().references.load(Ordering::Relaxed) as u32
    }
}

impl<T: Object> Ref<'_, T> {
    /// # Safety
    /// `raw` is null, or came from `Owned::into_raw` and outlives the result.
    pub unsafe fn from_raw(raw: *mut T::Opaque) -> Option<Self> {
        NonNull::new(raw.cast()).map(|handle| Self(handle, PhantomData))
    }

    pub fn raw(self) -> *mut T::Opaque {
        self.0.as_ptr().cast()
    }

    /// Where the object would be if `raw` were a handle.
    pub fn object_address(raw: *mut T::Opaque) -> usize {
        (raw as usize).wrapping_add(std::mem::offset_of!(Handle<T>, object))
    }

    /// # Safety
    /// The caller has a reference to give up.
    pub(super) unsafe fn adopt(self) -> Owned<T> {
        Owned(self.0, PhantomData)
    }

    /// Gives the application another reference.
    pub fn retain(self) -> super::Result {
        self.share().into_raw();
        Ok(())
    }
}

impl<T> Clone for Owned<T> {
    fn clone(&self) -> Self {
        self.as_ref().share()
    }
}

impl<T> Deref for Owned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.as_ref().get()
    }
}

impl<T> Clone for Ref<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<'_, T> {}

impl<T> Deref for Ref<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.get()
    }
}
