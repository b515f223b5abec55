//! Tic-tac-toe, four in a row, gomoku, renju and their variants: one game with different rules.

mod added;
mod attempts;
mod board;
mod fouls;
mod game;
mod lines;
mod names;
mod opening;
mod options;
mod player;
mod rules;
mod saved;
mod set_up;
mod turns;
mod variants;

use added::{Added, Point};
pub use board::{Board, Ending, Move, Ply};
pub use fouls::{FIVE, Foul, foul_at};
pub use game::{Concession, InARow, Score};
pub use lines::DIRECTIONS;
pub use opening::{Opening, Phase};
pub use options::{Options, Request};
pub use player::Player;
pub use rules::{Fouls, MAX_SIDE, Overline, Rules, Terms, Threes};
pub use set_up::{Details, SetUp, read_numbers};
pub use variants::ultimate::{place_of, small_of};
pub use variants::{Aim, Variant};
