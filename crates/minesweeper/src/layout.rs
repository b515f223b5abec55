//! Where the mines are: the secret of a game.

use gridplay_core::error::{Code, Result};
use gridplay_core::grid::Grid;
use gridplay_core::phrase;
use gridplay_core::rng::Rng;

const MINE: i8 = -1;

/// The mines of a board, and how many of them each safe cell touches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    values: Vec<i8>,
    mines: usize,
}

impl Layout {
    /// Checks a list of mines: each on the board, none twice, and a safe cell left.
    pub fn new(grid: Grid, mines: impl IntoIterator<Item = i64>) -> Result<Layout> {
        let invalid = |message: String| Err(Code::InvalidBoard.error(message));
        let mut layout = Layout::empty(grid);
        for index in mines {
            match usize::try_from(index).ok().filter(|&cell| cell < grid.area()) {
                Some(cell) if !layout.is_mine(cell) => layout.lay(cell),
                Some(_) => return invalid(phrase!("the mine at index {} is given twice", index)),
                None => {
                    let last = grid.area() - 1;
                    return invalid(phrase!(
                        "a mine's index must be from 0 to {}, got {}",
                        last,
                        index
                    ));
                }
            }
        }
        if layout.mines == grid.area() {
            return invalid("a board needs a safe cell, and this one has only mines".to_owned());
        }
        Ok(layout)
    }

    /// Lays mines outside the ascending cells `kept_clear`, every layout equally likely (Floyd's
    /// sampling). Links to boards rely on these exact draws in every release.
    pub(super) fn random(grid: Grid, mines: usize, kept_clear: &[usize], rng: &mut Rng) -> Layout {
        let nth_free = |n| kept_clear.iter().fold(n, |at, &clear| at + usize::from(clear <= at));
        let free = grid.area() - kept_clear.len();
        let mut layout = Layout::empty(grid);
        for last in free - mines..free {
            let drawn = nth_free(rng.below(last + 1));
            layout.lay(if layout.is_mine(drawn) { nth_free(last) } else { drawn });
        }
        layout
    }

    fn empty(grid: Grid) -> Layout {
        Layout { grid, values: vec![0; grid.area()], mines: 0 }
    }

    fn lay(&mut self, cell: usize) {
        self.values[cell] = MINE;
        self.mines += 1;
        for neighbour in self.grid.neighbours(cell) {
            self.values[neighbour] += i8::from(!self.is_mine(neighbour));
        }
    }

    /// The size of the board.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// For each cell -1 if it is a mine, else the number of mines around it.
    pub fn values(&self) -> &[i8] {
        &self.values
    }

    /// Whether a cell holds a mine.
    pub fn is_mine(&self, cell: usize) -> bool {
        self.values[cell] == MINE
    }
}
