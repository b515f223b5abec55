//! The rectangle that every game is played on. A cell is its flat index, `row * cols + col`.

use crate::error::{Code, Result};
use crate::phrase;
use crate::room;

/// The most cells that any board may have.
pub const MAX_CELLS: usize = 1 << 22;

/// The size of a board: at least 1×1 and at most [`MAX_CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
}

impl Grid {
    /// Checks a size as a caller gave it, and that a game of it would leave room to play.
    pub fn new(rows: i64, cols: i64) -> Result<Grid> {
        for (name, value) in [("rows", rows), ("cols", cols)] {
            if value < 1 {
                let message = phrase!("{} must be at least 1, got {}", name, value);
                return Err(Code::InvalidArgument.error(message));
            }
        }
        if rows.saturating_mul(cols) > MAX_CELLS as i64 {
            let message =
                phrase!("rows × cols must be at most {}, got {} × {}", MAX_CELLS, rows, cols);
            return Err(Code::TooLarge.error(message));
        }
        let grid = Grid { rows: rows as usize, cols: cols as usize };
        room::check_new_game(grid.area()).map(|()| grid)
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    /// Checks coordinates as a caller gave them.
    pub fn cell(self, row: i64, col: i64) -> Result<usize> {
        Ok(within("row", row, self.rows)? * self.cols + self.column(col)?)
    }

    /// Checks a column as a caller gave it.
    pub fn column(self, col: i64) -> Result<usize> {
        within("col", col, self.cols)
    }

    /// The row and column of a cell.
    pub fn coordinates(self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// The cell one step away, unless that leaves the board.
    pub fn step(self, cell: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (row, col) = self.coordinates(cell);
        let row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
        let col = col.checked_add_signed(right).filter(|&col| col < self.cols)?;
        Some(row * self.cols + col)
    }

    /// The up to eight cells that touch a cell, in ascending order.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let (row, col) = self.coordinates(cell);
        let (mut found, mut count) = ([0; 8], 0);
        for r in row.saturating_sub(1)..(row + 2).min(self.rows) {
            for c in col.saturating_sub(1)..(col + 2).min(self.cols) {
                if (r, c) != (row, col) {
                    found[count] = r * self.cols + c;
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }

    /// An ASCII letter for each cell, as a line per row.
    pub fn draw(self, letters: impl Iterator<Item = u8>) -> String {
        let mut text = String::with_capacity(self.area() + self.rows);
        for (cell, letter) in letters.enumerate() {
            if cell > 0 && cell % self.cols == 0 {
                text.push('\n');
            }
            text.push(char::from(letter));
        }
        text
    }
}

/// Checks that the argument `name` is in `0..len`.
pub fn within(name: &str, value: i64, len: usize) -> Result<usize> {
    usize::try_from(value).ok().filter(|&value| value < len).ok_or_else(|| {
        Code::OutOfBounds.error(phrase!("{} must be from 0 to {}, got {}", name, len - 1, value))
    })
}
