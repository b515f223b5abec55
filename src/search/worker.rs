//! Searches on wasm. A worker calls [`gridplay_answer`] directly, and so needs no copy of emnapi.

use std::cell::RefCell;

use gridplay_engine::in_a_row::search::Searcher;
use napi_derive::napi;

#[link(wasm_import_module = "gridplay")]
unsafe extern "C" {
    /// The time in milliseconds, as wasm has no clock.
    safe fn now() -> f64;
    /// Hands the worker `len` bytes of UTF-8.
    fn reply(text: *const u8, len: usize);
}

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::default();
}

/// Searches on the calling thread, for pages that may not start a worker.
#[napi]
pub fn answer_here(question: String, time_ms: f64) -> String {
    let deadline = now() + time_ms;
    SEARCHER.with_borrow_mut(|searcher| super::answer(searcher, &question, &|| now() >= deadline))
}

/// # Safety
///
/// `question` points to `len` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridplay_answer(question: *const u8, len: usize, time_ms: f64) {
    // SAFETY: the caller vouches for the bytes.
    let question = unsafe { std::slice::from_raw_parts(question, len) };
    let answer = answer_here(String::from_utf8(question.to_vec()).unwrap_or_default(), time_ms);
    // SAFETY: the worker copies the text before it returns.
    unsafe { reply(answer.as_ptr(), answer.len()) }
}
