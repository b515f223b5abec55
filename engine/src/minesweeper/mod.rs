//! Minesweeper.

mod face;

pub use face::{Face, View};
