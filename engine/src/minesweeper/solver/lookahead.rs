//! Ranks guesses by the positions they lead to.
//!
//! A guess scores its chance of being safe times the mean worth of the numbers that it may show. A
//! number is worth the safety of the move after it, or about 1 if it frees cells outright.
//! The constants were tuned by playing expert games.

use super::budget::Budget;
use super::clue::Few;
use super::coin_flip;
use super::knowledge::State;
use super::supposition::{Premises, Supposition};

/// A guess is weighed only if it is at least this safe, relative to the safest.
const MARGIN: f64 = 0.88;

/// How much of the risk that comes from a coin flip is forgiven.
const FLIP_CREDIT: f64 = 0.9;

/// The worth of freeing one cell, two, and so on. A lone freed cell often leads nowhere.
const FREED_WORTH: [f64; 6] = [0.98, 1.035, 1.055, 1.06, 1.065, MOST_WORTH];
const MOST_WORTH: f64 = 1.07;

/// Where nothing is freed, the weight of the second safest next guess beside the safest.
const RUNNER_UP: f64 = 0.2;

/// Chances that differ by less than this are taken as equal.
const ROUNDING: f64 = 1e-9;

struct Candidate {
    cell: usize,
    /// Its chance of being safe, with the credit for coin flips.
    stake: f64,
}

/// The best guess that the budget lets it find. `None` if no guess can tell anything.
pub fn best(
    premises: &Premises,
    risks: &[f64],
    least_risk: f64,
    budget: &mut Budget,
) -> Option<usize> {
    let mut candidates = Vec::new();
    let mut is_dead = vec![false; risks.len()];
    let most_risk = (1.0 - MARGIN * (1.0 - least_risk)).max(0.5 + ROUNDING);
    for cell in distinct_cells(premises).filter(|&cell| risks[cell] <= most_risk) {
        budget.spend(100)?;
        let flip = coin_flip::chance(premises, cell, budget)?;
        if flip > risks[cell] * (1.0 - ROUNDING) {
            // It is a mine only where a guess is bound to come, so opening it costs nothing.
            return Some(cell);
        }
        is_dead[cell] = shows_one_number(premises, cell, 1.0 - risks[cell], budget)?;
        if !is_dead[cell] {
            candidates.push(Candidate { cell, stake: 1.0 - risks[cell] + FLIP_CREDIT * flip });
        }
    }

    let (mut best, mut best_score, mut least_stake) = (None, 0.0, 0.0);
    while let Some(Candidate { cell, stake }) = take_highest(&mut candidates) {
        if stake < least_stake || stake * MOST_WORTH < best_score {
            break;
        }
        least_stake = f64::max(least_stake, stake * MARGIN);
        let Some(worth) = mean_worth(premises, cell, &is_dead, budget) else { break };
        if stake * worth > best_score + ROUNDING {
            (best, best_score) = (Some(cell), stake * worth);
        }
    }
    best
}

/// The undecided cells, except that those far from any clue are alike if they have as many
/// undecided neighbours, and one stands for all.
fn distinct_cells(premises: &Premises) -> impl Iterator<Item = usize> {
    let mut met = [false; 9];
    premises.knowledge.cells(State::Undecided).filter(move |&cell| {
        let around = premises.knowledge.undecided_around(cell);
        let is_far = around.iter().chain(&[cell as u32]).all(|&cell| premises.is_interior(cell));
        !(is_far && std::mem::replace(&mut met[around.len()], true))
    })
}

fn take_highest(candidates: &mut Vec<Candidate>) -> Option<Candidate> {
    let higher = |a: usize, b: usize| if candidates[b].stake > candidates[a].stake { b } else { a };
    (0..candidates.len()).reduce(higher).map(|index| candidates.remove(index))
}

/// Supposes that a cell is opened, and gives the numbers that it might show, less the known mines.
fn open<'a>(
    premises: &'a Premises,
    cell: usize,
    budget: &mut Budget,
) -> Option<(Supposition<'a>, std::ops::Range<usize>)> {
    let around = premises.knowledge.undecided_around(cell);
    Some((premises.suppose(Few::from_iter([cell as u32]), around, budget)?, 0..around.len() + 1))
}

/// Whether a cell is *dead*: if it is safe, its number is known already.
fn shows_one_number(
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

/// What opening a cell is worth on average, given that it is safe.
fn mean_worth(
    premises: &Premises,
    cell: usize,
    is_dead: &[bool],
    budget: &mut Budget,
) -> Option<f64> {
    let (mut opened, numbers) = open(premises, cell, budget)?;
    let (mut sum, mut safety) = (0.0, 0.0);
    for number in numbers {
        let mut outcome = Outcome::default();
        let mut observe = |cells: &[u32], size: usize, risk: f64| {
            let idle =
                cells.iter().filter(|&&other| other as usize == cell || is_dead[other as usize]);
            outcome.add(size - idle.count(), risk);
            outcome.goes_on |= size > 0 && risk > 0.0 && risk < 1.0;
        };
        let chance = opened.chance(number, Some(&mut observe), budget)?;
        sum += chance * outcome.worth();
        safety += chance;
    }
    Some(sum / safety)
}

/// What there is to open after a guess has shown its number, dead cells aside.
#[derive(Default)]
struct Outcome {
    freed: usize,
    /// The safety of the two safest guesses, or 0 where there are not so many.
    safest: [f64; 2],
    /// Whether any cell, dead or not, is still undecided.
    goes_on: bool,
}

impl Outcome {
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

    fn worth(&self) -> f64 {
        match (self.freed, self.safest) {
            (1.., _) => FREED_WORTH[self.freed.min(FREED_WORTH.len()) - 1],
            (0, [0.0, _]) if self.goes_on => 0.5,
            (0, [0.0, _]) => 1.0,
            (0, [only, 0.0]) => only,
            (0, [first, second]) => first + RUNNER_UP * (second - first),
        }
    }
}
