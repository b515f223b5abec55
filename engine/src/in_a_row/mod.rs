//! Tic-tac-toe, four in a row, Connect Four and gomoku: one game with different rules.

mod board;
mod rules;
pub mod search;

pub use board::{Board, Player};
pub use rules::{MAX_SIDE, Overline, Rules};
