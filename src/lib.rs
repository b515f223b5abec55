//! The binding: napi-rs classes, which also compile to plain WebAssembly exports. They convert
//! arguments and results, and hold no rule. Their only callers are the classes in `js/`, which
//! check types first.

// A wasm module takes only a part of what they all share.
#![cfg_attr(target_family = "wasm", allow(unused))]

mod crossing;
mod handle;
pub mod host;
#[cfg(any(feature = "in-a-row", feature = "in-a-row-rules"))]
pub mod in_a_row;
#[cfg(any(feature = "minesweeper", feature = "search"))]
mod jobs;
#[cfg(any(feature = "minesweeper", feature = "minesweeper-rules"))]
pub mod minesweeper;
