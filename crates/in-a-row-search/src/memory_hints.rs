//! Hints that make a large table faster where the platform takes them. None changes a result.

#![allow(unsafe_code)]

/// Starts to load an address into the cache.
#[inline(always)]
pub fn prefetch<T>(_address: *const T) {
    // SAFETY: a prefetch cannot fault, whatever the address, and every x86-64 has SSE.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}

/// Asks for huge pages, without which nearly every look-up misses the TLB.
#[cfg(target_os = "linux")]
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    use std::ffi::{c_int, c_void};

    const HUGE_PAGE: usize = 2 << 20;
    const MADV_HUGEPAGE: c_int = 14;
    unsafe extern "C" {
        fn madvise(address: *mut c_void, length: usize, advice: c_int) -> c_int;
    }

    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
    unsafe { madvise(start.wrapping_add(skipped).cast(), length, MADV_HUGEPAGE) };
}

/// Only Linux needs to be asked.
#[cfg(not(target_os = "linux"))]
pub fn prefer_huge_pages<T>(_memory: &mut [T]) {}
