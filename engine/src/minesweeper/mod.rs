//! Minesweeper.

mod action;
mod assist;
mod attempts;
mod face;
mod field;
mod flood;
mod formats;
mod game;
mod generator;
mod journal;
mod laying;
mod layout;
mod marks;
mod options;
mod review;
mod saved;
mod small_boards;
mod solver;
mod stats;

pub use face::{Face, View};
pub use field::Status;
pub use formats::Position;
pub use game::Minesweeper;
pub use laying::no_guess_failed;
pub use layout::Layout;
pub use marks::Mark;
pub use options::{FirstClick, Flags, Options, Place, Request, Win};
pub use review::ReviewedMove;
#[cfg(feature = "tuning")]
pub use solver::tuning;
pub use solver::{Advice, Gamble, Hint, Probabilities};
pub use stats::Stats;
