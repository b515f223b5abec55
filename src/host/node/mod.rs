//! Node, through napi-rs.

pub mod thread;

pub use napi::bindgen_prelude::{Int8Array, Uint8Array};
pub use napi::{Either, Env};
pub use napi_derive::napi;

/// An error that reaches JavaScript with a `code`.
pub type Error = napi::Error<&'static str>;

pub fn to_error(error: gridplay_core::error::Error) -> Error {
    Error::new(error.code.name(), error.to_string())
}

/// JSON, as text.
pub type Json = String;

/// A result that is more than a number or a string. As JSON it crosses faster than field by field.
pub type Value = String;
pub use gridplay_core::save::to_json as to_value;

/// ASCII letters in bulk. A typed array would be freed by a finalizer, which waits for the event loop.
pub type Digits = String;

pub fn to_digits(letters: Vec<u8>) -> Digits {
    String::from_utf8(letters).unwrap_or_default()
}

/// The memory of one game. V8 cannot see it, and must be told so that it collects in time.
pub struct Footprint(i64);

impl Footprint {
    pub const NONE: Footprint = Footprint(0);

    pub fn set(&mut self, env: &Env, cells: usize) {
        let bytes = if cells == 0 { 0 } else { 512 + 3 * cells as i64 };
        // A failure only loses a hint.
        let _ = env.adjust_external_memory(bytes - self.0);
        self.0 = bytes;
    }
}

/// Only on wasm is memory so scarce that the solver must be ready for its end.
pub const SOLVER_CAN_RUN_OUT: bool = false;

pub fn all_or_nothing<T>(work: impl FnOnce() -> T) -> T {
    work()
}
