//! Which moves a position calls for.

use super::PatternBoard;
use super::cells::Cells;
use crate::move_list::MoveList;
use crate::patterns::{Shape, Threat};

const FEW_MOVES: usize = 12;

/// What the threats on the board mean for the mover. Each case is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tension {
    /// This cell wins in so many plies, 1 or 3, and nothing wins sooner.
    Wins(usize, u8),
    /// The opponent wins on this cell, and also on another or because to take it would be a foul.
    Lost(usize),
    /// The opponent wins on this cell and no other.
    Block(usize),
    /// The opponent is about to make two winning cells: all but the defences lose in 4 plies.
    Threatened,
    Calm,
}

impl PatternBoard<'_> {
    pub fn tension(&self) -> Tension {
        let (mover, waiter) = (self.mover, self.mover ^ 1);
        if self.has(mover, Threat::Five)
            && let Some(cell) = self.winning_cells(mover).next()
        {
            return Tension::Wins(cell, 1);
        }
        if self.has(waiter, Threat::Five) {
            let mut cells = self.winning_cells(waiter);
            match (cells.next(), cells.next()) {
                (Some(cell), Some(_)) => return Tension::Lost(cell),
                (Some(cell), None) if self.is_foul(cell, mover) => return Tension::Lost(cell),
                (Some(cell), None) => return Tension::Block(cell),
                _ => {}
            }
        }
        if self.rules().gravity() {
            // The cells that a four threatens may be out of reach.
            Tension::Calm
        } else if self.has(mover, Threat::DoubleFour)
            && let Some(cell) =
                self.cells_with(mover, Threat::DoubleFour).find(|&cell| !self.is_foul(cell, mover))
        {
            Tension::Wins(cell, 3)
        } else if self.has(waiter, Threat::DoubleFour)
            && (!self.is_black(waiter) || self.sure_forks(waiter).next().is_some())
        {
            Tension::Threatened
        } else {
            Tension::Calm
        }
    }

    /// Whether a side has a cell with at least this threat, or for a double three with just that.
    #[inline(always)]
    pub fn has(&self, side: usize, least: Threat) -> bool {
        self.unions[side] & least.mask() != 0
    }

    #[inline(always)]
    pub fn threat(&self, cell: usize, side: usize) -> Threat {
        self.catalogue.threat(self.state(cell).patterns[side])
    }

    /// Whether no window of either side passes through a cell.
    pub fn is_dead(&self, cell: usize) -> bool {
        self.state(cell).patterns == <[_; 2]>::default()
    }

    pub fn touches_piece(&self, cell: usize) -> bool {
        self.rules().grid().neighbours(cell).any(|near| self.pieces[near].is_some())
    }

    /// Whether two cells are close enough along a line to lie in one window.
    pub fn are_in_line(&self, from: usize, to: usize) -> bool {
        (0..4).any(|direction| self.are_in_line_along(from, to, direction))
    }

    /// Where the mover's four on a cell would have to be blocked. An overline may mislead it.
    pub fn likely_block(&self, cell: usize) -> Option<usize> {
        let pattern = self.state(cell).patterns[self.mover];
        let direction = (0..4).find(|&direction| pattern.shape(direction) == Shape::Four)?;
        self.lines.last_gap(cell, direction, self.mover, self.rules().win_length() as u32)
    }

    /// The cells on which a side's threat is at least `least`, which is more than none.
    pub fn cells_with(&self, side: usize, least: Threat) -> Cells<'_> {
        Cells::new([&self.threats[side], &self.threats[side]], least)
    }

    /// Lists every legal move. Like the other lists, it is yet to be weighed, and may hold fouls,
    /// which are cheaper to skip when their turn comes.
    pub fn list_legal(&self, list: &mut MoveList) {
        let grid = self.rules().grid();
        if !self.rules().gravity() {
            return self.list((0..grid.area()).filter(|&cell| self.pieces[cell].is_none()), list);
        }
        for col in 0..grid.cols() {
            let mut upwards = (0..grid.rows()).rev().map(|row| row * grid.cols() + col);
            if let Some(cell) = upwards.find(|&cell| self.pieces[cell].is_none()) {
                // A piece opens the cell above it to the opponent.
                let above = cell.checked_sub(grid.cols());
                let gift =
                    above.is_some_and(|above| self.threat(above, self.mover ^ 1) == Threat::Five);

                list.push(cell, if gift { -4000 } else { 0 });
            }
        }
    }

    /// Lists the moves that share a window with a piece; all moves, if those are few.
    pub fn list_promising(&self, list: &mut MoveList) {
        if !self.rules().gravity() {
            self.list(Cells::new([&self.threats[0], &self.threats[1]], Threat::Two), list);
        }
        if list.len() < FEW_MOVES {
            list.clear();
            self.list_legal(list);
        }
    }

    /// Lists the moves that make at least this threat.
    pub fn list_attacks(&self, least: Threat, list: &mut MoveList) {
        self.list(self.cells_with(self.mover, least), list);
    }

    /// When [`Tension::Threatened`], lists every move that may not lose in 4 plies: the mover's own
    /// fours, and the cells that lie in a four of each of the opponent's double fours.
    pub fn list_defences(&self, list: &mut MoveList) {
        let attacker = self.mover ^ 1;
        self.list_attacks(Threat::Four, list);
        let fours = list.len();
        let blocks = self.cells_with(attacker, Threat::Four);
        self.list(blocks.filter(|&cell| self.threat(cell, self.mover) < Threat::Four), list);
        for fork in self.sure_forks(attacker) {
            list.retain_from(fours, |cell| {
                (0..4).any(|direction| {
                    self.are_in_line_along(fork, cell, direction)
                        && self.state(cell).patterns[attacker].shape(direction) >= Shape::Four
                })
            });
        }
    }

    /// Takes the mover's fouls off a list.
    pub fn strike_fouls(&self, list: &mut MoveList) {
        list.retain_from(0, |cell| !self.is_foul(cell, self.mover));
    }

    fn list(&self, cells: impl Iterator<Item = usize>, list: &mut MoveList) {
        for cell in cells {
            list.push(cell, 0);
        }
    }

    fn are_in_line_along(&self, from: usize, to: usize, direction: usize) -> bool {
        let distance = self.lines.distance(from, to, direction);
        distance.is_some_and(|distance| distance < self.rules().win_length())
    }

    fn winning_cells(&self, side: usize) -> impl Iterator<Item = usize> {
        let (gravity, cols) = (self.rules().gravity(), self.rules().grid().cols());
        let floats = move |cell: usize| gravity && self.pieces.get(cell + cols) == Some(&None);
        self.cells_with(side, Threat::Five).filter(move |&cell| !floats(cell))
    }
}
