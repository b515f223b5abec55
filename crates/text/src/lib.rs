//! Boards, positions and moves as people type and save them, and as other tools exchange them.

mod board_text;
mod caption;
mod diagram;
mod doubt;
mod drawing;
mod lines;
mod mbf;
mod notation;
mod plain;
mod position;
mod rows;
mod strays;
mod title;

pub use board_text::{read_board, write_board};
pub use diagram::read_diagram;
pub use mbf::{read_mbf, write_mbf};
pub use notation::read_moves;
pub use position::Position;

use lines::{Chars, Line, lines};
use plain::{IDEOGRAPH, ORDINAL, is_letter, is_listed, is_separator, number, tokens};
