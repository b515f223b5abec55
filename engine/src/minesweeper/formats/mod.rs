//! Boards and positions as other tools and people exchange them.

mod board_text;
mod mbf;
mod position;

pub use position::Position;
