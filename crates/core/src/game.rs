//! What every game offers.

use std::ops::Range;

use serde::Serialize;

use crate::changes::Moved;
use crate::grid::Grid;
use crate::history::{Direction, Step};

/// The part of a game that does not depend on its rules.
pub trait Game: Clone {
    /// The letter that [`Game::ascii`] draws for each value of [`Game::looks`].
    const SYMBOLS: &[u8];

    /// The size of the board.
    fn grid(&self) -> Grid;

    /// How cells look to a player, each as a small number.
    fn looks(&self, cells: Range<usize>) -> impl Iterator<Item = u8>;

    /// The options in force, with defaults filled in and without secrets.
    fn options(&self) -> impl Serialize;

    /// All that a player may see, apart from the cells.
    fn summary(&self) -> impl Serialize;

    /// How many steps the history holds, undone ones too.
    fn steps(&self) -> usize;

    /// How many of them stand.
    fn played(&self) -> usize;

    /// What was done in each of them.
    fn log(&self) -> impl Iterator<Item = Step>;

    /// Undoes or redoes all the steps, or none.
    fn travel(&mut self, direction: Direction, steps: usize) -> Moved;

    /// The board as its player sees it, a line per row.
    fn ascii(&self) -> String {
        let grid = self.grid();
        grid.draw(self.looks(0..grid.area()).map(|look| Self::SYMBOLS[usize::from(look)]))
    }
}
