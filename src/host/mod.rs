//! What the binding needs of JavaScript, under the same names in Node and on wasm.

#[cfg(not(target_family = "wasm"))]
mod node;
#[cfg(target_family = "wasm")]
mod wasm;

#[cfg(not(target_family = "wasm"))]
pub use node::*;
#[cfg(target_family = "wasm")]
pub use wasm::*;
