//! A position as text, as in `.mine` files.

use crate::error::Result;
use crate::grid::Grid;
use crate::minesweeper::Face;
use crate::text::drawing;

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
    /// Reads `0`–`8` as open, `H` as hidden, `F` as flagged, and `M` or `?` as a known mine.
    pub fn from_text(text: &str) -> Result<Position> {
        let drawing = drawing::read(text, None, "0 to 8, H, F, M or ?", |symbol| match symbol {
            '0'..='8' => Some(Face::open(symbol as u8 - b'0')),
            'h' => Some(Face::HIDDEN),
            'f' => Some(Face::FLAGGED),
            'm' | '?' => Some(Face::MINE),
            _ => None,
        })?;
        Ok(Position { grid: drawing.grid, faces: drawing.cells, mines: drawing.mines })
    }
}
