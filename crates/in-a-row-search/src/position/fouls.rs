//! What Black's fouls mean for a search. Shapes only pick out the suspects: the rules judge them.

use gridplay_in_a_row::{FIVE, foul_at};

use super::{PLAYERS, PatternBoard};
use crate::patterns::{Shape, Threat};

impl PatternBoard<'_> {
    /// Whether fouls bind a side.
    #[inline(always)]
    pub fn is_black(&self, side: usize) -> bool {
        self.catalogue.black == Some(side)
    }

    /// Whether a side's piece on an empty cell would be a foul.
    #[inline(always)]
    pub fn is_foul(&self, cell: usize, side: usize) -> bool {
        self.is_black(side) && self.is_foul_of_black(cell, side)
    }

    /// The cells on which a side can make two winning cells, whatever the other plays elsewhere.
    pub fn sure_forks(&self, side: usize) -> impl Iterator<Item = usize> {
        // Beside a straight four, a far-off piece of White's can turn false threes into real ones.
        let is_sure = move |cell| {
            self.lines_with(cell, side, Shape::OpenThree) < 3 && !self.is_foul(cell, side)
        };
        self.cells_with(side, Threat::DoubleFour)
            .filter(move |&cell| !self.is_black(side) || is_sure(cell))
    }

    fn is_foul_of_black(&self, cell: usize, black: usize) -> bool {
        let is_suspect = matches!(
            self.threat(cell, black),
            Threat::DoubleThree | Threat::FourThree | Threat::DoubleFour
        ) || self.lines.longest_run(cell, black) > FIVE as u32;
        is_suspect && foul_at(self.rules(), &self.pieces, PLAYERS[black], cell).is_some()
    }

    fn lines_with(&self, cell: usize, side: usize, least: Shape) -> usize {
        self.state(cell).patterns[side].shapes().iter().filter(|&&shape| shape >= least).count()
    }
}
