//! The games of gridplay. Every rule lives in this crate, which knows nothing of JavaScript.

pub mod changes;
pub mod error;
pub mod game;
pub mod grid;
pub mod history;
pub mod in_a_row;
mod json;
pub mod minesweeper;
pub mod recording;
pub mod rng;
pub mod save;
mod text;
