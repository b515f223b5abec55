//! A position as text, as in `.mine` files.

use crate::drawing::{self, Symbols};
use gridplay_core::error::Result;
use gridplay_core::grid::Grid;
use gridplay_minesweeper::Face;

const SYMBOLS: Symbols = Symbols::new(b"012345678hfqm?", "0 to 8, H, F, Q, M or ?");

/// What a player sees of a board from elsewhere. It may be that no layout fits it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The size of the board.
    pub grid: Grid,
    /// A face for each cell.
    pub faces: Vec<Face>,
    /// The mine count of the size line, if there is one. It is not checked.
    pub mines: Option<usize>,
}

impl Position {
    /// Reads `0`–`8` as open, `H` as hidden, `F` as flagged, `Q` as a question mark, and `M` or
    /// `?` as a known mine.
    pub fn from_text(text: &str) -> Result<Position> {
        let drawing = drawing::read(text, SYMBOLS)?;
        if drawing.mines.is_none() {
            drawing.check_shape(b"0h".iter().all(|symbol| drawing.cells.contains(symbol)))?;
            drawing.check_digits()?;
        }
        let faces = drawing.cells.iter().map(|&symbol| match symbol {
            b'h' => Face::HIDDEN,
            b'f' => Face::FLAGGED,
            b'q' => Face::QUESTIONED,
            b'm' | b'?' => Face::MINE,
            digit => Face::open(digit - b'0'),
        });
        Ok(Position { grid: drawing.grid, faces: faces.collect(), mines: drawing.mines })
    }
}
