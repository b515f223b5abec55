//! WebAssembly, through the imports that `js/runtime/instance.ts` supplies.
//!
//! Node-API on wasm would weigh more than a game does. wasm-bindgen leaves an object borrowed for
//! good when a call on it runs out of memory, and here a game must survive that.

mod account;
mod allocator;
mod values;
#[cfg(any(feature = "minesweeper", feature = "search"))]
mod worker;

pub use account::{Account, begin_call, end_call};
pub use values::*;
pub use wasm_export::export as napi;

mod js {
    #[link(wasm_import_module = "gridplay")]
    unsafe extern "C" {
        /// Whether the next argument is left out. If so, it is passed over.
        pub safe fn absent() -> bool;
        /// Takes the next argument as a number.
        pub safe fn number() -> f64;
        /// Takes the next argument as bytes, a string's in UTF-8, and counts them.
        pub safe fn measure() -> usize;
        /// Writes the bytes that were last measured.
        pub fn copy(to: *mut u8);

        pub safe fn give_number(number: f64);
        pub safe fn give_boolean(boolean: bool);
        pub safe fn give_text(text: *const u8, len: usize);
        pub safe fn give_bytes(bytes: *const u8, len: usize, signed: bool);
        /// Makes the text given last the message of an error with this code.
        pub safe fn give_error(code: *const u8, len: usize);
        /// Throws `TOO_LARGE` through the call.
        pub safe fn out_of_memory() -> !;

        /// The time in milliseconds, as wasm has no clock.
        pub safe fn now() -> f64;
        pub safe fn report(text: *const u8, len: usize);
    }
}
