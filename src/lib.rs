//! The binding: napi-rs classes, which also compile to plain WebAssembly exports. They convert
//! arguments and results, and hold no rule. Their only callers are the classes in `js/`, which
//! check types first.

// A wasm module takes only a part of what the three share.
#![cfg_attr(
    not(all(feature = "in-a-row", feature = "minesweeper", feature = "search")),
    allow(unused)
)]

mod crossing;
mod handle;
pub mod host;
#[cfg(feature = "in-a-row")]
pub mod in_a_row;
mod jobs;
#[cfg(feature = "minesweeper")]
pub mod minesweeper;
