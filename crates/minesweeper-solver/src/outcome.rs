//! The positions that a guess may lead to, and a rough worth for each.
//!
//! A number is worth the safety of the move after it, or about 1 if it frees cells outright.

use std::ops::Range;

use super::budget::Budget;
use super::clue::Few;
use super::supposition::{Premises, Supposition};

/// The worth of freeing one cell, two, and so on. A lone freed cell often leads nowhere.
const FREED_WORTH: [f64; 6] = [0.98, 1.035, 1.055, 1.06, 1.065, MOST_WORTH];
pub const MOST_WORTH: f64 = 1.07;

/// Where nothing is freed, the weight of the second safest next guess beside the safest.
const RUNNER_UP: f64 = 0.2;

/// Chances that differ by less than this are taken as equal.
pub const ROUNDING: f64 = 1e-9;

/// The position after a guess has shown a number.
#[derive(Default)]
pub struct GuessOutcome {
    /// Less the known mines around the cell.
    pub number: usize,
    /// That the cell is safe and shows this number.
    pub chance: f64,
    /// Of every cell under a clue.
    pub risks: Vec<(u32, f32)>,
    pub interior_risk: f32,
    /// How many cells it proves safe, dead ones aside.
    pub freed: usize,
    /// The safety of the two safest guesses that are not dead, or 0 where there are not so many.
    pub safest: [f64; 2],
    /// Whether any cell, dead or not, is still undecided.
    goes_on: bool,
}

impl GuessOutcome {
    pub fn worth(&self) -> f64 {
        match (self.freed, self.safest) {
            (1.., _) => FREED_WORTH[self.freed.min(FREED_WORTH.len()) - 1],
            (0, [0.0, _]) if self.goes_on => 0.5,
            (0, [0.0, _]) => 1.0,
            (0, [only, 0.0]) => only,
            (0, [first, second]) => first + RUNNER_UP * (second - first),
        }
    }

    fn add(&mut self, cells: usize, risk: f64) {
        if risk == 0.0 {
            self.freed += cells;
            return;
        }
        for _ in 0..cells.min(2) {
            let [first, second] = self.safest;
            self.safest = [first.max(1.0 - risk), second.max(first.min(1.0 - risk))];
        }
    }
}

/// What may come of opening a cell. It gives up, with an empty list, once they are sure to fall
/// short of [`MOST_WORTH`] by more than `allowance`, each weighed by its chance.
pub fn outcomes(
    premises: &Premises,
    cell: usize,
    is_dead: &[bool],
    mut allowance: f64,
    budget: &mut Budget,
) -> Option<Vec<GuessOutcome>> {
    let (mut opened, numbers) = open(premises, cell, budget)?;
    let mut outcomes = Vec::new();
    for number in numbers {
        let mut outcome = GuessOutcome { number, ..GuessOutcome::default() };
        let mut observe = |cells: &[u32], size: usize, risk: f64| {
            let idle =
                cells.iter().filter(|&&other| other as usize == cell || is_dead[other as usize]);
            outcome.add(size - idle.count(), risk);
            outcome.goes_on |= size > 0 && risk > 0.0 && risk < 1.0;
            if outcome.risks.is_empty() {
                outcome.risks.reserve(64);
            }
            outcome.risks.extend(cells.iter().map(|&cell| (cell, risk as f32)));
            // The interior comes last.
            outcome.interior_risk = risk as f32;
        };
        outcome.chance = opened.chance(number, Some(&mut observe), budget)?;
        allowance -= outcome.chance * (MOST_WORTH - outcome.worth());
        if allowance < 0.0 {
            return Some(Vec::new());
        }
        if outcome.chance > 0.0 {
            outcomes.push(outcome);
        }
    }
    Some(outcomes)
}

/// Whether a cell is *dead*: if it is safe, its number is known already.
pub fn shows_one_number(
    premises: &Premises,
    cell: usize,
    safety: f64,
    budget: &mut Budget,
) -> Option<bool> {
    if premises.knowledge.undecided_around(cell).iter().any(|&cell| premises.is_interior(cell)) {
        return Some(false);
    }
    let (mut opened, numbers) = open(premises, cell, budget)?;
    for number in numbers {
        let chance = opened.chance(number, None, budget)?;
        if chance > 0.0 {
            return Some(chance > safety * (1.0 - ROUNDING));
        }
    }
    Some(true)
}

/// Supposes that a cell is opened, and gives the numbers that it might show, less the known mines.
fn open<'a>(
    premises: &'a Premises,
    cell: usize,
    budget: &mut Budget,
) -> Option<(Supposition<'a>, Range<usize>)> {
    let around = premises.knowledge.undecided_around(cell);
    Some((premises.suppose(Few::from_iter([cell as u32]), around, budget)?, 0..around.len() + 1))
}
