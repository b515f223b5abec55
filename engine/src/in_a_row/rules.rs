//! What tells one in-a-row game from another.

use serde::{Deserialize, Serialize};

use crate::error::{Code, Result};
use crate::grid::Grid;

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: i64 = 100;

/// What a run longer than the winning length does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Overline {
    /// It wins.
    #[default]
    Wins,
    /// Only a run of exactly the winning length wins.
    Ignored,
}

/// A checked set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    grid: Grid,
    win_length: usize,
    gravity: bool,
    overline: Overline,
}

impl Rules {
    /// Checks rules as a caller gave them. A winning line must fit on the board.
    pub fn new(
        rows: i64,
        cols: i64,
        win_length: i64,
        gravity: bool,
        overline: Overline,
    ) -> Result<Rules> {
        for (name, value) in [("rows", rows), ("cols", cols)] {
            if value > MAX_SIDE {
                let message = format!("{name} must be at most {MAX_SIDE}, got {value}");
                return Err(Code::TooLarge.error(message));
            }
        }
        let grid = Grid::new(rows, cols)?;
        let longest = rows.max(cols);
        if !(1..=longest).contains(&win_length) {
            return Err(Code::InvalidArgument.error(format!(
                "winLength must be from 1 to {longest} on a {rows} × {cols} board, got {win_length}"
            )));
        }
        Ok(Rules { grid, win_length: win_length as usize, gravity, overline })
    }

    /// The size of the board.
    pub fn grid(self) -> Grid {
        self.grid
    }

    /// How many pieces in a line win.
    pub fn win_length(self) -> usize {
        self.win_length
    }

    /// Whether pieces fall to the bottom of their column, which is the last row.
    pub fn gravity(self) -> bool {
        self.gravity
    }

    /// What a longer run does.
    pub fn overline(self) -> Overline {
        self.overline
    }

    /// Whether an unbroken run of this many pieces wins.
    pub fn wins(self, run: usize) -> bool {
        run == self.win_length || (run > self.win_length && self.overline == Overline::Wins)
    }
}
