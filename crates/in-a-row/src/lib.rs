//! Tic-tac-toe, four in a row, Connect Four, gomoku and renju: one game with different rules.

mod attempts;
mod board;
mod fouls;
mod game;
mod lines;
mod names;
mod options;
mod player;
mod rules;
mod saved;
mod set_up;
mod turns;

pub use board::{Board, Ending, Ply};
pub use fouls::{FIVE, Foul, foul_at};
pub use game::{Concession, InARow, Score};
pub use options::{Options, Request};
pub use player::Player;
pub use rules::{Fouls, MAX_SIDE, Overline, Rules, Terms, Threes};
pub use set_up::{SetUp, read_numbers};
