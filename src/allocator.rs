//! `malloc` and `free` over Rust's allocator, which emnapi needs and this target has no libc for.

use std::alloc::{Layout, alloc, dealloc};
use std::ptr::null_mut;

/// Each block starts with its size, padded to the alignment that C promises.
const HEADER: usize = 16;

#[unsafe(no_mangle)]
pub extern "C" fn malloc(size: usize) -> *mut u8 {
    let Ok(layout) = Layout::from_size_align(size.saturating_add(HEADER), HEADER) else {
        return null_mut();
    };
    // SAFETY: the layout is not empty, and the block is aligned and large enough for its header.
    unsafe {
        let block = alloc(layout);
        if block.is_null() {
            return block;
        }
        block.cast::<usize>().write(layout.size());
        block.add(HEADER)
    }
}

/// # Safety
///
/// `pointer` is null, or came from [`malloc`] and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn free(pointer: *mut u8) {
    if pointer.is_null() {
        return;
    }
    // SAFETY: `malloc` wrote the size of a valid layout in front of the pointer.
    unsafe {
        let block = pointer.sub(HEADER);
        dealloc(block, Layout::from_size_align_unchecked(block.cast::<usize>().read(), HEADER));
    }
}
