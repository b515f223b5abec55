//! Coin flips: places where two layouts differ and no number can ever tell them apart.
//!
//! ```text
//! * . . *      *     *
//! * a b *        a b       With mines or the edge at each `*`, no other cell
//! * . . *        b a       sees a difference between mines at `a` and at `b`.
//!              *     *
//! ```
//!
//! A mine met in such a layout costs little, since a guess there was bound to come.

use super::budget::Budget;
use super::chart::Chart;
use super::clue::Few;
use super::knowledge::{Knowledge, State};
use super::supposition::Premises;

type Steps = &'static [(i8, i8)];

/// With `(0, 0)` a mine, as steps from it: the mines of the flip, its safe cells, and the
/// cells that could tell it from its opposite. Turning them gives every direction.
const SHAPES: [(Steps, Steps, Steps); 2] = [
    (&[(0, 0)], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    (&[(0, 0), (1, 1)], &[(0, 1), (1, 0)], &[(-1, -1), (-1, 2), (2, -1), (2, 2)]),
];

/// A flip that needs more undecided cells than this to be mines is too unlikely to matter.
const MOST_UNDECIDED_WALLS: usize = 3;

/// One way round of a coin flip.
pub struct Flip {
    safe: Few<u32>,
    /// As many of its own cells as are safe, then the undecided walls.
    mines: Few<u32>,
}

impl Flip {
    /// How many cells change between its two layouts.
    pub fn cells(&self) -> usize {
        2 * self.safe.len()
    }

    /// The chance of it, either way round, from the risks of single cells.
    pub fn rough_chance(&self, chart: &Chart) -> f32 {
        let (own, walls) = self.mines.split_at(self.safe.len());
        let doubt = |&cell: &u32| 1.0 - (1.0 - 2.0 * chart.risk(cell)).abs();
        let least = own.iter().chain(&*self.safe).map(doubt).fold(1.0, f32::min);
        let own = if own.len() == 1 { least } else { least * least };
        walls.iter().fold(own, |chance, &wall| chance * chart.risk(wall))
    }
}

/// The flips in which `cell` could be a mine.
pub fn at(knowledge: &Knowledge, cell: usize) -> impl Iterator<Item = Flip> {
    let (row, col) = knowledge.grid().coordinates(cell);
    (0..8).filter_map(move |index| place(knowledge, (row, col), SHAPES[index / 4], index % 4))
}

/// The chance that `cell` is a mine and part of a coin flip, in its likeliest one. It may give
/// less where that is below `floor`.
pub fn chance(
    premises: &Premises,
    risks: &[f64],
    cell: usize,
    floor: f64,
    budget: &mut Budget,
) -> Option<f64> {
    let mut likeliest: f64 = 0.0;
    for Flip { safe, mines } in at(premises.knowledge, cell) {
        if mines.iter().any(|&mine| risks[mine as usize] < floor.max(likeliest)) {
            continue;
        }
        let chance = premises.suppose(safe, mines, budget)?.chance(mines.len(), None, budget)?;
        likeliest = likeliest.max(chance);
    }
    Some(likeliest)
}

/// A shape at a cell, if what is known allows it.
fn place(
    knowledge: &Knowledge,
    (row, col): (usize, usize),
    (partners, opposites, walls): (Steps, Steps, Steps),
    turns: usize,
) -> Option<Flip> {
    let grid = knowledge.grid();
    let at = |&(down, right): &(i8, i8)| {
        let (down, right) = [(down, right), (right, -down), (-down, -right), (-right, down)][turns];
        let (row, col) =
            (row.wrapping_add_signed(down.into()), col.wrapping_add_signed(right.into()));
        (row < grid.rows() && col < grid.cols()).then(|| row * grid.cols() + col)
    };
    let undecided = |step| {
        at(step).filter(|&cell| knowledge.state(cell) == State::Undecided).map(|cell| cell as u32)
    };
    let mut flip = Flip { safe: Few::default(), mines: Few::default() };
    for step in opposites {
        flip.safe.push(undecided(step)?);
    }
    for step in partners {
        flip.mines.push(undecided(step)?);
    }
    for wall in walls.iter().filter_map(at) {
        match knowledge.state(wall) {
            State::Mine => {}
            State::Undecided if flip.mines.len() < partners.len() + MOST_UNDECIDED_WALLS => {
                flip.mines.push(wall as u32)
            }
            _ => return None,
        }
    }
    Some(flip)
}
