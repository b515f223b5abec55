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
use super::clue::Few;
use super::knowledge::{Knowledge, State};
use super::supposition::Premises;

type Steps = &'static [(i8, i8)];

/// With `(0, 0)` a mine, as steps from it: the other mines of the flip, its safe cells, and the
/// cells that could tell it from its opposite. Turning them gives every direction.
const SHAPES: [(Steps, Steps, Steps); 2] = [
    (&[], &[(0, 1)], &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)]),
    (&[(1, 1)], &[(0, 1), (1, 0)], &[(-1, -1), (-1, 2), (2, -1), (2, 2)]),
];

/// A flip that needs more undecided cells than this to be mines is too unlikely to matter.
const MOST_UNDECIDED_WALLS: usize = 3;

/// The chance that `cell` is a mine and part of a coin flip, in its likeliest one.
pub fn chance(premises: &Premises, cell: usize, budget: &mut Budget) -> Option<f64> {
    let mut likeliest: f64 = 0.0;
    for shape in SHAPES {
        for turns in 0..4 {
            if let Some((safe, mines)) = place(premises.knowledge, cell, shape, turns) {
                let chance =
                    premises.suppose(safe, mines, budget)?.chance(mines.len(), None, budget)?;
                likeliest = likeliest.max(chance);
            }
        }
    }
    Some(likeliest)
}

/// The undecided cells that must be safe and that must be mines for a shape to be at `cell`.
fn place(
    knowledge: &Knowledge,
    cell: usize,
    shape: (Steps, Steps, Steps),
    turns: usize,
) -> Option<(Few<u32>, Few<u32>)> {
    let at = |&(down, right): &(i8, i8)| {
        let step = (0..turns)
            .fold((down.into(), right.into()), |(down, right): (isize, isize), _| (right, -down));
        knowledge.grid().step(cell, step)
    };
    let undecided = |step| {
        at(step).filter(|&cell| knowledge.state(cell) == State::Undecided).map(|cell| cell as u32)
    };
    let (partners, opposites, walls) = shape;
    let safe: Few<u32> = opposites.iter().map(undecided).collect::<Option<_>>()?;
    let mut mines: Few<u32> = partners.iter().map(undecided).collect::<Option<_>>()?;
    for wall in walls.iter().filter_map(at) {
        match knowledge.state(wall) {
            State::Mine => {}
            State::Undecided if mines.len() < partners.len() + MOST_UNDECIDED_WALLS => {
                mines.push(wall as u32)
            }
            _ => return None,
        }
    }
    mines.push(cell as u32);
    Some((safe, mines))
}
