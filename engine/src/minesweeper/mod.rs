//! Minesweeper.

mod action;
mod assist;
mod face;
mod flood;
mod formats;
mod game;
mod generator;
mod layout;
mod options;
mod saved;
mod solver;
mod stats;
mod table;

pub use face::{Face, View};
pub use formats::Position;
pub use game::Minesweeper;
pub use layout::Layout;
pub use options::{FirstClick, Options, Request};
pub use solver::{Advice, Hint, Probabilities};
pub use stats::Stats;
pub use table::Status;
