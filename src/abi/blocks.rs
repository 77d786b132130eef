//! Memory for handles. Each thread keeps the small blocks that it frees, so a steady launch makes
//! no heap allocation. A thread whose cache is gone, as at exit, simply uses the heap.

use std::cell::RefCell;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

/// Fits an event.
type Small = MaybeUninit<[u64; 12]>;
const MOST_SPARE: usize = 1024;

thread_local! {
    #[allow(clippy::vec_box, reason = "the boxes are what is kept")]
    static SPARE: RefCell<Vec<Box<Small>>> = const { RefCell::new(Vec::new()) };
}

const fn is_small<T>() -> bool {
    size_of::<T>() <= size_of::<Small>() && align_of::<T>() <= align_of::<Small>()
}

/// Uninitialized memory for a `T`.
#[inline]
pub fn allocate<T>() -> NonNull<T> {
    if is_small::<T>() {
        let spare = SPARE
            .try_with(|spare| spare.borrow_mut().pop())
            .ok()
            .flatten();
        NonNull::from(Box::leak(spare.unwrap_or_else(Box::new_uninit))).cast()
    } else {
        NonNull::from(Box::leak(Box::<T>::new_uninit())).cast()
    }
}

/// # Safety
/// `block` came from `allocate::<T>`, and is never used again.
#[inline]
pub unsafe fn free<T>(block: NonNull<T>) {
    if is_small::<T>() {
        // SAFETY: `allocate` leaked a box of this type.
        let block = unsafe { Box::<Small>::from_raw(block.as_ptr().cast()) };
        let _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < MOST_SPARE {
                spare.push(block);
            }
        });
    } else {
        // SAFETY: as above.
        drop(unsafe { Box::<MaybeUninit<T>>::from_raw(block.as_ptr().cast()) });
    }
}
