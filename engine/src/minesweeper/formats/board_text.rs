//! A board as text: `*` is a mine, and `.` or a digit a safe cell.

use crate::error::{Code, Result};
use crate::minesweeper::Layout;
use crate::text::drawing::{self, Symbols};

const SYMBOLS: Symbols = Symbols::new(b"*.0123456789", "*, . or a digit");

impl Layout {
    /// Reads a text board.
    pub fn from_text(text: &str) -> Result<Layout> {
        let drawing = drawing::read(text, SYMBOLS)?;
        let mines = (0..).zip(&drawing.cells).filter(|&(_, &symbol)| symbol == b'*');
        let layout = Layout::new(drawing.grid, mines.map(|(cell, _)| cell))?;
        match drawing.mines {
            Some(stated) if stated != layout.mines() => Err(Code::InvalidBoard.error(format!(
                "the size line gives {stated} mines, but the board has {}",
                layout.mines()
            ))),
            None if layout.has_stray_digits(&drawing.cells) => {
                let cause = "the digits of this board do not count its mines, which are written *";
                Err(drawing.top.error(1, cause))
            }
            _ => Ok(layout),
        }
    }

    /// Whether the digits are something other than cells, such as a date, hexadecimal bytes or a
    /// tally in the margin. A wrong digit alone proves nothing, since people move mines by hand.
    fn has_stray_digits(&self, symbols: &[u8]) -> bool {
        let (rows, cols) = (self.grid().rows(), self.grid().cols());
        let mut digits = (0..symbols.len()).filter(|&cell| symbols[cell].is_ascii_digit());
        let (Some(first), Some(last)) = (digits.clone().next(), digits.clone().next_back()) else {
            return false;
        };
        let span_a_row = first % cols == 0 && last == first + cols - 1;
        let span_a_column = first < cols
            && last / cols == rows - 1
            && digits.clone().all(|cell| cell % cols == first);
        (self.mines() == 0 || rows > 1 && cols > 1 && (span_a_row || span_a_column))
            && digits.any(|cell| ![0, self.values()[cell] as u8].contains(&(symbols[cell] - b'0')))
    }

    /// Writes a text board.
    pub fn to_text(&self) -> String {
        self.grid().draw(self.values().iter().map(|&value| if value < 0 { b'*' } else { b'.' }))
    }
}
