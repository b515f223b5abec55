//! WebAssembly, through the imports that `js/runtime/instance.ts` supplies.

mod reader;
#[cfg(feature = "minesweeper")]
mod rollback;
mod values;
#[cfg(any(feature = "minesweeper", feature = "search"))]
mod worker;
mod writer;

pub use reader::Json;
#[cfg(feature = "minesweeper")]
pub use rollback::all_or_nothing;
pub use values::*;
pub use wasm_export::export as napi;
pub use writer::{Value, to_value};

#[cfg_attr(not(feature = "minesweeper"), global_allocator)]
static HEAP: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

pub const SOLVER_CAN_RUN_OUT: bool = cfg!(feature = "minesweeper");

/// With no solver, all work stays within the room that its call has made sure of.
#[cfg(not(feature = "minesweeper"))]
pub fn all_or_nothing<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// JavaScript sees wasm's memory by itself.
pub struct Footprint;

impl Footprint {
    pub const NONE: Footprint = Footprint;

    pub fn set(&mut self, _: &Env, _cells: usize) {}
}

/// JavaScript keeps a stack of values. A call starts with its arguments on it, and leaves its result.
mod js {
    #[link(wasm_import_module = "gridplay")]
    unsafe extern "C" {
        /// The [`Kind`](super::reader::Kind) of the next value, which stays.
        pub safe fn kind() -> u32;
        pub safe fn skip();
        pub safe fn number() -> f64;
        /// Takes a string or a typed array as bytes, a string's in UTF-8, and counts them.
        pub safe fn measure() -> usize;
        /// Writes the bytes that were last measured.
        pub fn copy(to: *mut u8);
        /// Replaces a list by its items, and counts them.
        pub safe fn unfold() -> usize;
        /// Puts a field of an object above it, and may take it out. The name is static.
        pub safe fn field(name: *const u8, len: usize, takes: bool);
        /// Replaces an object by the name of a field that was not taken out, if it has one.
        pub safe fn other_field();
        /// Takes a text of JSON aside, and gives its length.
        pub safe fn keep() -> usize;
        /// Puts the value of that text on the stack, or else the reason why it has none.
        pub safe fn parse() -> bool;

        pub safe fn give_null();
        pub safe fn give_number(number: f64);
        pub safe fn give_boolean(boolean: bool);
        pub safe fn give_text(text: *const u8, len: usize);
        /// A static text, which is decoded only once.
        pub safe fn give_name(name: *const u8, len: usize);
        pub safe fn give_bytes(bytes: *const u8, len: usize, signed: bool);
        pub safe fn give_empty(is_list: bool);
        /// Moves the value given last into the list below it.
        pub safe fn add_item();
        /// The same for an object. The key is static.
        pub safe fn add_field(key: *const u8, len: usize);
        /// Makes the text given last the message of an error with this code.
        pub safe fn give_error(code: *const u8, len: usize);
        /// Throws `TOO_LARGE` through the call.
        pub safe fn out_of_memory() -> !;

        /// The time in milliseconds, as wasm has no clock.
        pub safe fn now() -> f64;
        /// Takes the value given last as word of a job's progress.
        pub safe fn report();
    }
}
