//! The games of gridplay. Every rule lives in this crate, which knows nothing of JavaScript.

pub mod error;
pub mod grid;
pub mod in_a_row;
pub mod minesweeper;
pub mod rng;
