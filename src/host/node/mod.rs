//! Node, through napi-rs.

pub mod thread;

pub use napi::bindgen_prelude::{Int8Array, Uint8Array};
pub use napi::{Either, Env};
pub use napi_derive::napi;

/// An error that reaches JavaScript with a `code`.
pub type Error = napi::Error<&'static str>;

/// The memory of one game. V8 cannot see it, and must be told so that it collects in time.
pub struct Account(i64);

impl Account {
    pub const EMPTY: Account = Account(0);

    pub fn before_holding(&mut self, env: &Env, cells: usize) {
        let bytes = if cells == 0 { 0 } else { 512 + 3 * cells as i64 };
        // A failure only loses a hint.
        let _ = env.adjust_external_memory(bytes - self.0);
        self.0 = bytes;
    }

    /// Only on wasm is memory so scarce that a change must be ready for its end.
    pub fn before_steps<G>(&mut self, _cells: usize, _game: &mut G) {}

    pub fn before_small_step<G>(&mut self, _game: &mut G) {}

    pub fn before_any_change<G>(&mut self, _game: &mut G) {}
}
