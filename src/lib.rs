//! The napi-rs classes, built as a Node addon and as WebAssembly. They convert arguments and
//! results, and hold no rule. Their only callers are the classes in `js/`, which check types first.

#[cfg(target_family = "wasm")]
mod allocator;
mod crossing;
mod handle;
pub mod in_a_row;
pub mod minesweeper;
pub mod search;
pub mod solver;
