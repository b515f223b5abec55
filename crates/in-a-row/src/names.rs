//! What cells and moves are called.

use gridplay_core::phrase;

use super::{InARow, Move, Rules};

/// On boards up to this wide a column is one digit, so that moves need nothing between them.
const WIDEST_IN_DIGITS: usize = 9;

impl Rules {
    /// A move to a cell as notation writes it: `h8`, or with gravity the column from 1.
    pub fn cell_name(self, cell: usize) -> String {
        let (row, col) = self.grid.coordinates(cell);
        if self.gravity {
            phrase!("{}", col + 1)
        } else {
            phrase!("{}{}", &letters(col), self.grid.rows() - row)
        }
    }
}

impl InARow {
    /// The moves, passes and choices of the round, as `fromMoves` reads them.
    pub fn notation(&self) -> String {
        let rules = self.options.rules;
        let run_together = rules.gravity && rules.grid.cols() <= WIDEST_IN_DIGITS;
        let mut text = String::new();
        for ply in self.board().plies() {
            if !run_together && !text.is_empty() {
                text.push(' ');
            }
            match ply {
                Move::Place(cell) => text.push_str(&rules.cell_name(cell.into())),
                Move::Pass => text.push_str("pass"),
                Move::Swap => text.push_str("swap"),
                Move::Defer => text.push_str("defer"),
            }
        }
        text
    }
}

/// A column in letters: after `z` come `aa`, `ab` and so on.
fn letters(col: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (col / 26).checked_sub(1).map(letter).into_iter().chain([letter(col % 26)]).collect()
}
