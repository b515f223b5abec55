//! Draws up a short list of guesses by the positions they lead to.
//!
//! A guess scores its chance of being safe times the mean worth of its [outcomes](super::outcome).

use super::budget::Budget;
use super::coin_flip;
use super::knowledge::State;
use super::outcome::{GuessOutcome, MOST_WORTH, ROUNDING, outcomes, shows_one_number};
use super::supposition::Premises;

/// A guess is weighed only if it is at least this safe, relative to the safest.
const MARGIN: f64 = 0.86;

/// How much of the risk that comes from a coin flip is forgiven.
const FLIP_CREDIT: f64 = 0.9;

/// The most guesses on the list, and the least score of one, relative to the first.
const MOST_PROSPECTS: usize = 8;
const LEAST_SCORE: f64 = 0.96;

/// A guess, and what may come of it.
pub struct Prospect {
    pub cell: usize,
    pub safety: f64,
    /// Its safety with the credit for coin flips.
    pub stake: f64,
    pub score: f64,
    pub outcomes: Vec<GuessOutcome>,
}

/// The guesses that deserve a closer look.
pub struct Shortlist {
    /// The highest score first. Empty if no guess can tell anything.
    pub prospects: Vec<Prospect>,
    /// By cell: whether it was found to be dead.
    pub is_dead: Vec<bool>,
}

impl Prospect {
    pub fn new(cell: usize, risk: f64, flip: f64) -> Prospect {
        let safety = 1.0 - risk;
        let stake = safety + FLIP_CREDIT * flip;
        Prospect { cell, safety, stake, score: 0.0, outcomes: Vec::new() }
    }
}

/// The best guesses that the budget lets it find.
pub fn shortlist(
    premises: &Premises,
    risks: &[f64],
    least_risk: f64,
    budget: &mut Budget,
) -> Option<Shortlist> {
    let mut candidates = Vec::new();
    let mut is_dead = vec![false; risks.len()];
    let least_stake = MARGIN * (1.0 - least_risk);
    let most_risk = (1.0 - least_stake).max(0.5 + ROUNDING);
    for cell in distinct_cells(premises).filter(|&cell| risks[cell] <= most_risk) {
        budget.spend(100)?;
        let shortfall = least_stake - (1.0 - risks[cell]);
        let flip = coin_flip::chance(premises, risks, cell, shortfall, budget)?;
        let candidate = Prospect::new(cell, risks[cell], flip);
        if flip > risks[cell] * (1.0 - ROUNDING) {
            // It is a mine only where a guess is bound to come, so opening it costs nothing.
            return Some(Shortlist { prospects: vec![candidate], is_dead });
        }
        is_dead[cell] = shows_one_number(premises, cell, candidate.safety, budget)?;
        if !is_dead[cell] && candidate.stake >= least_stake {
            candidates.push(candidate);
        }
    }

    let mut prospects: Vec<Prospect> = Vec::new();
    let (mut least_score, mut least_stake) = (0.0, 0.0);
    while let Some(mut next) = take_highest(&mut candidates) {
        let Prospect { cell, safety, stake, .. } = next;
        let allowance = safety * (MOST_WORTH - least_score / stake);
        if stake < least_stake || allowance < 0.0 {
            break;
        }
        least_stake = f64::max(least_stake, stake * MARGIN);
        let Some(outcomes) = outcomes(premises, cell, &is_dead, allowance, budget) else { break };
        let worth: f64 = outcomes.iter().map(|outcome| outcome.chance * outcome.worth()).sum();
        (next.score, next.outcomes) = (worth * stake / safety, outcomes);
        let rank = prospects.iter().take_while(|other| other.score + ROUNDING > next.score).count();
        prospects.insert(rank, next);
        least_score = prospects[0].score * LEAST_SCORE;
        prospects.truncate(MOST_PROSPECTS);
        prospects.retain(|prospect| prospect.score >= least_score);
        if let Some(last) = prospects.get(MOST_PROSPECTS - 1) {
            least_score = last.score;
        }
    }
    Some(Shortlist { prospects, is_dead })
}

/// The undecided cells, except that those far from any clue are alike if they have as many
/// undecided neighbours, and one stands for all. Each corner stands for itself.
fn distinct_cells(premises: &Premises) -> impl Iterator<Item = usize> {
    let mut met = [0; 9];
    premises.knowledge.cells(State::Undecided).filter(move |&cell| {
        let around = premises.knowledge.undecided_around(cell);
        let is_far = around.iter().chain(&[cell as u32]).all(|&cell| premises.is_interior(cell));
        met[around.len()] += usize::from(is_far);
        !is_far || met[around.len()] <= if around.len() == 3 { 4 } else { 1 }
    })
}

fn take_highest(candidates: &mut Vec<Prospect>) -> Option<Prospect> {
    let higher = |a: usize, b: usize| if candidates[b].stake > candidates[a].stake { b } else { a };
    (0..candidates.len()).reduce(higher).map(|index| candidates.remove(index))
}
