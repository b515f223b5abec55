//! A board as text: `*` is a mine, and `.` or a digit a safe cell.

use crate::error::{Code, Result};
use crate::minesweeper::Layout;
use crate::text::drawing;

impl Layout {
    /// Reads a text board.
    pub fn from_text(text: &str) -> Result<Layout> {
        let drawing = drawing::read(text, None, "*, . or a digit", |symbol| match symbol {
            '*' => Some(true),
            '.' | '0'..='9' => Some(false),
            _ => None,
        })?;
        let mines = (0..).zip(drawing.cells).filter_map(|(cell, mine)| mine.then_some(cell));
        let layout = Layout::new(drawing.grid, mines)?;
        match drawing.mines {
            Some(stated) if stated != layout.mines() => Err(Code::InvalidBoard.error(format!(
                "the size line gives {stated} mines, but the board has {}",
                layout.mines()
            ))),
            _ => Ok(layout),
        }
    }

    /// Writes a text board.
    pub fn to_text(&self) -> String {
        self.grid().draw(self.values().iter().map(|&value| if value < 0 { b'*' } else { b'.' }))
    }
}
