//! Frees, all at once, what the Minesweeper solver has allocated. Only its module has this.
//!
//! The solver's need of memory cannot be known beforehand, and if it runs out it cannot unwind, so
//! no destructor frees its blocks. Each block therefore has a header that links it into a ring.
//!
//! ```text
//! [ padding, for a large alignment ][ Header ][ the caller's bytes ]
//! ```

use std::alloc::{GlobalAlloc, Layout};
use std::ptr::null_mut;

use super::{HEAP, js, napi};

#[repr(align(8))]
struct Header {
    previous: *mut Header,
    next: *mut Header,
    /// Of the whole block.
    layout: Layout,
}

// Wasm has one thread, and these are only read and written whole.
/// The start and end of the ring of the work under way.
static mut RING: Header =
    Header { previous: &raw mut RING, next: &raw mut RING, layout: Layout::new::<()>() };
static mut IS_AT_WORK: bool = false;

/// Runs work that changes no game. If it runs out of memory, all that it took is freed, and the call
/// throws.
pub fn all_or_nothing<T>(work: impl FnOnce() -> T) -> T {
    let ring = &raw mut RING;
    // SAFETY: every link leads to a live header. The blocks so far stay in a ring of their own.
    unsafe {
        link((*ring).previous, (*ring).next);
        link(ring, ring);
        IS_AT_WORK = true;
    }
    let answer = work();
    end_work();
    answer
}

/// For the loader, after any throw: no work is under way any more.
#[napi]
fn end_work() {
    // SAFETY: see above.
    unsafe { IS_AT_WORK = false };
}

/// Gives up the work under way, if there is any.
fn run_out() -> *mut u8 {
    // SAFETY: no game owns the blocks of the work, which never goes on.
    unsafe {
        if !std::ptr::replace(&raw mut IS_AT_WORK, false) {
            return null_mut();
        }
        while RING.next != &raw mut RING {
            free(RING.next);
        }
    }
    js::out_of_memory()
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
        HEAP.dealloc(header.add(1).cast::<u8>().sub(offset(layout)), layout);
    }
}

/// The layout of a block with `size` bytes for the caller.
fn whole(size: usize, layout: Layout) -> Option<Layout> {
    Layout::from_size_align(size + offset(layout), layout.align().max(align_of::<Header>())).ok()
}

/// Links a block that the heap gave between two others, and returns the caller's part of it.
unsafe fn place(block: *mut u8, layout: Layout, [previous, next]: [*mut Header; 2]) -> *mut u8 {
    if block.is_null() {
        return run_out();
    }
    // SAFETY: the block has room for a header before `offset`, and the neighbours are live.
    unsafe {
        let header = block.add(offset(layout)).cast::<Header>().sub(1);
        header.write(Header { previous: header, next: header, layout });
        if !previous.is_null() {
            link(previous, header);
            link(header, next);
        }
        header.add(1).cast()
    }
}

struct Ringed;

#[global_allocator]
static ALLOCATOR: Ringed = Ringed;

// SAFETY: each block is the heap's, with the caller's part aligned as asked.
unsafe impl GlobalAlloc for Ringed {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Some(layout) = whole(layout.size(), layout) else { return run_out() };
        // SAFETY: the layout is not empty.
        unsafe { place(HEAP.alloc(layout), layout, [&raw mut RING, RING.next]) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, bytes: *mut u8, _: Layout) {
        // SAFETY: a header stands before the bytes.
        unsafe { free(bytes.cast::<Header>().sub(1)) }
    }

    /// A block that grows stays in its ring, as it has the same owner.
    #[inline(never)]
    unsafe fn realloc(&self, bytes: *mut u8, _: Layout, size: usize) -> *mut u8 {
        // SAFETY: a header stands before the bytes. If the heap fails, the block is as it was.
        unsafe {
            let header = bytes.cast::<Header>().sub(1);
            let Header { previous, next, layout: old } = header.read();
            let Some(layout) = whole(size, old) else { return run_out() };
            let neighbours = if previous == header { [null_mut(); 2] } else { [previous, next] };
            let block = HEAP.realloc(bytes.sub(offset(old)), old, layout.size());
            place(block, layout, neighbours)
        }
    }
}
