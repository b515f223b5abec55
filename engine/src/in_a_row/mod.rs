//! Tic-tac-toe, four in a row, Connect Four and gomoku: one game with different rules.

mod advice;
mod board;
mod diagram;
mod game;
mod notation;
mod options;
mod rules;
mod saved;
pub mod search;

pub use board::{Board, Player};
pub use diagram::read_diagram;
pub use game::InARow;
pub use options::{Options, Request};
pub use rules::{MAX_SIDE, Overline, Rules};
