//! Tic-tac-toe, four in a row, Connect Four, gomoku and renju: one game with different rules.

mod advice;
mod attempts;
mod board;
mod diagram;
mod fouls;
mod game;
mod lines;
mod names;
mod notation;
mod options;
mod player;
mod rules;
mod saved;
pub mod search;
mod set_up;
mod strays;
mod title;
mod turns;

pub use board::{Board, Ending, Ply};
pub use diagram::{read_diagram, read_numbers};
pub use fouls::Foul;
pub use game::{Concession, InARow};
pub use options::{Options, Request};
pub use player::Player;
pub use rules::{Fouls, MAX_SIDE, Overline, Rules, Threes};
pub use set_up::SetUp;
