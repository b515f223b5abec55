//! An allocator that can free, all at once, what a call has allocated.
//!
//! A call that runs out of memory cannot unwind, so no destructor frees its blocks. Each block
//! therefore has a header that links it into a ring with the others of its call.
//!
//! ```text
//! [ padding, for a large alignment ][ Header ][ the caller's bytes ]
//! ```

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr::null_mut;

use super::account::fail_call;

#[repr(align(8))]
struct Header {
    previous: *mut Header,
    next: *mut Header,
    /// Of the whole block.
    layout: Layout,
}

// Wasm has one thread, and these are only read and written whole.
/// The start and end of the ring of the call under way.
static mut RING: Header =
    Header { previous: &raw mut RING, next: &raw mut RING, layout: Layout::new::<()>() };
static mut IN_USE: usize = 0;

/// The bytes in all blocks.
pub fn in_use() -> usize {
    // SAFETY: see above.
    unsafe { IN_USE }
}

/// Whether one more block of this size could be had. Wasm's memory never shrinks, so it stays there.
pub fn has_room(bytes: usize) -> bool {
    let Ok(layout) = Layout::array::<u8>(bytes.max(1)) else { return false };
    // SAFETY: the layout is not empty, and the block is freed with it.
    unsafe {
        let block = std::hint::black_box(System.alloc(layout));
        (!block.is_null()).then(|| System.dealloc(block, layout)).is_some()
    }
}

/// Lets the blocks so far outlive [`free_recent`]. They stay in a ring of their own.
pub fn keep_recent() {
    let ring = &raw mut RING;
    // SAFETY: every link leads to a live header.
    unsafe {
        link((*ring).previous, (*ring).next);
        link(ring, ring);
    }
}

/// Frees the blocks allocated since [`keep_recent`].
///
/// # Safety
///
/// None of them is used or freed again.
pub unsafe fn free_recent() {
    // SAFETY: every link leads to a live header.
    unsafe {
        while RING.next != &raw mut RING {
            free(RING.next);
        }
    }
}

unsafe fn link(first: *mut Header, second: *mut Header) {
    // SAFETY: the caller gives live headers.
    unsafe { ((*first).next, (*second).previous) = (second, first) }
}

/// How far into a block the caller's bytes start.
fn offset(layout: Layout) -> usize {
    layout.align().max(size_of::<Header>())
}

unsafe fn free(header: *mut Header) {
    // SAFETY: the caller gives a live header, which `place` wrote.
    unsafe {
        let Header { previous, next, layout } = header.read();
        link(previous, next);
        IN_USE -= layout.size();
        System.dealloc(header.add(1).cast::<u8>().sub(offset(layout)), layout);
    }
}

/// The layout of a block with `size` bytes for the caller.
fn whole(size: usize, layout: Layout) -> Layout {
    Layout::from_size_align(size + offset(layout), layout.align().max(align_of::<Header>()))
        .unwrap_or_else(|_| fail_call())
}

/// Links a block that the system gave between two others, and returns the caller's part of it.
unsafe fn place(block: *mut u8, layout: Layout, [previous, next]: [*mut Header; 2]) -> *mut u8 {
    if block.is_null() {
        fail_call();
    }
    // SAFETY: the block has room for a header before `offset`, and the neighbours are live.
    unsafe {
        let header = block.add(offset(layout)).cast::<Header>().sub(1);
        header.write(Header { previous: header, next: header, layout });
        if !previous.is_null() {
            link(previous, header);
            link(header, next);
        }
        IN_USE += layout.size();
        header.add(1).cast()
    }
}

struct Ringed;

#[global_allocator]
static ALLOCATOR: Ringed = Ringed;

// SAFETY: each block is the system's, with the caller's part aligned as asked.
unsafe impl GlobalAlloc for Ringed {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let layout = whole(layout.size(), layout);
        // SAFETY: the layout is not empty.
        unsafe { place(System.alloc(layout), layout, [&raw mut RING, RING.next]) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, bytes: *mut u8, _: Layout) {
        // SAFETY: a header stands before the bytes.
        unsafe { free(bytes.cast::<Header>().sub(1)) }
    }

    /// A block that grows stays in its ring, as it has the same owner.
    #[inline(never)]
    unsafe fn realloc(&self, bytes: *mut u8, _: Layout, size: usize) -> *mut u8 {
        // SAFETY: a header stands before the bytes. If the system fails, the block is as it was.
        unsafe {
            let header = bytes.cast::<Header>().sub(1);
            let Header { previous, next, layout: old } = header.read();
            let layout = whole(size, old);
            let neighbours = if previous == header { [null_mut(); 2] } else { [previous, next] };
            let block = System.realloc(bytes.sub(offset(old)), old, layout.size());
            let bytes = place(block, layout, neighbours);
            IN_USE -= old.size();
            bytes
        }
    }
}
