//! Judges a player's moves one after another, carrying what it has deduced from each to the next.

use gridplay_minesweeper::View;

use super::budget::Budget;
use super::estimate::doubted;
use super::guess::guess;
use super::knowledge::{Knowledge, State};
use super::odds::ANSWER_STEPS;
use super::region::{Walker, deduce_by_counting};
use super::survey::Survey;

/// The counting for a whole game. Once it is spent, only the two rules and the density are left.
const COUNTING_STEPS: usize = 1_000_000_000;

/// The weighing of guesses for a whole game. Once it is spent, the safest cell counts as the best.
const FORESIGHT_STEPS: usize = 200_000_000;

/// A move that was not proven safe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gamble {
    /// The chance that it opens a mine.
    pub risk: f64,
    /// The nearest safe cell, or else the best guess.
    pub best: usize,
    /// The chance that `best` holds a mine.
    pub best_risk: f64,
    /// Whether `best` was proven safe.
    pub is_needless: bool,
    /// False past the bound on work, where the risk is an estimate and a proof may have been missed.
    pub exact: bool,
}

/// An onlooker who is told the cells that each move is about to open, and then their numbers.
pub struct Critic {
    knowledge: Knowledge,
    mines: usize,
    walker: Walker,
    budget: Budget,
    foresight: Budget,
    /// Cells proven safe, of which some have been opened since.
    safe: Vec<usize>,
}

impl Critic {
    /// Before the first move, knowing the cells that the rules `promise` to be safe.
    pub fn new(view: View, promised: &[usize]) -> Critic {
        let mut knowledge = Knowledge::blank(view.grid);
        promised.iter().for_each(|&cell| knowledge.decide(cell, State::Safe));
        let walker = Walker::new(&knowledge);
        let (budget, foresight) = (Budget::new(COUNTING_STEPS), Budget::new(FORESIGHT_STEPS));
        Critic { knowledge, mines: view.mines, walker, budget, foresight, safe: Vec::new() }
    }

    /// Learns the number of a cell that it did not know.
    pub fn see(&mut self, cell: usize, number: u8) {
        self.knowledge.open(cell, number);
    }

    /// Judges a move on `cell` that opens `targets`. `None` if they are all proven safe.
    pub fn judge(&mut self, cell: usize, targets: &[usize]) -> Option<Gamble> {
        let survey = loop {
            let Critic { knowledge, mines, walker, budget, .. } = self;
            knowledge.deduce();
            if targets.iter().all(|&target| knowledge.state(target) == State::Safe) {
                return None;
            }
            let undecided = knowledge.undecided();
            budget.lend(ANSWER_STEPS, |budget| deduce_by_counting(knowledge, walker, budget));
            if knowledge.undecided() == undecided {
                match survey(knowledge, *mines, budget) {
                    Some(survey) if survey.teach(knowledge) => {}
                    survey => break survey,
                }
            }
        };
        let (risk, exact) = self.risk(targets, survey.as_ref());
        let safe = self.nearest_safe(cell);
        let best_guess = || {
            let survey = survey.as_ref()?;
            let best = guess(&self.knowledge, survey, &mut self.foresight)?;
            Some((best, if exact { survey.risks[best] } else { doubted(survey.risks[best]) }))
        };
        let (best, best_risk) =
            safe.map(|safe| (safe, 0.0)).or_else(best_guess).unwrap_or((cell, risk));
        Some(Gamble { risk, best, best_risk, is_needless: safe.is_some(), exact })
    }

    /// The chance of a mine in any of the targets, and whether it is exact. Their risks depend on
    /// each other, so each is taken on the supposition that those before it are safe.
    fn risk(&mut self, targets: &[usize], first: Option<&Survey>) -> (f64, bool) {
        let Critic { knowledge, mines, budget, .. } = self;
        let Some(first) = first else { return (rough_risk(knowledge, *mines, targets), false) };
        let mut supposed = knowledge.clone();
        let (mut risk, mut exact) = (0.0, first.exact);
        for &target in targets {
            let own = match supposed.state(target) {
                State::Safe | State::Open => continue,
                State::Mine => 1.0,
                State::Undecided if risk == 0.0 => first.risks[target],
                State::Undecided => {
                    let next = survey(&supposed, *mines, budget);
                    exact &= next.as_ref().is_some_and(|next| next.exact);
                    next.as_ref().unwrap_or(first).risks[target]
                }
            };
            if own == 1.0 {
                return (1.0, exact);
            }
            risk += (1.0 - risk) * own;
            supposed.decide(target, State::Safe);
            supposed.deduce();
        }
        (if exact { risk } else { doubted(risk) }, exact)
    }

    /// The closed cell proven safe that is nearest to `cell`, or any once the budget is spent.
    fn nearest_safe(&mut self, cell: usize) -> Option<usize> {
        let Critic { knowledge, budget, safe, .. } = self;
        safe.extend(std::iter::from_fn(|| knowledge.next_safe()));
        let is_closed = |cell: &usize| knowledge.state(*cell) == State::Safe;
        if budget.spend(safe.len()).is_none() {
            while safe.pop_if(|cell| !is_closed(cell)).is_some() {}
            return safe.last().copied();
        }
        safe.retain(is_closed);
        let grid = knowledge.grid();
        let (row, col) = grid.coordinates(cell);
        let square = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
        safe.iter().copied().min_by_key(|&other| {
            let (other_row, other_col) = grid.coordinates(other);
            (square(row, other_row) + square(col, other_col), other)
        })
    }
}

/// `None` once the budget is spent.
fn survey(knowledge: &Knowledge, mines: usize, budget: &mut Budget) -> Option<Survey> {
    budget.spend(4 * knowledge.grid().area())?;
    budget.lend(ANSWER_STEPS, |budget| Survey::new(knowledge, Some(mines), budget))
}

/// Takes the undecided targets to be as likely as any other cell to hold a mine.
fn rough_risk(knowledge: &Knowledge, mines: usize, targets: &[usize]) -> f64 {
    let density = (mines - knowledge.mines_found()) as f64 / knowledge.undecided() as f64;
    let mut survival = 1.0;
    for &target in targets {
        match knowledge.state(target) {
            State::Mine => return 1.0,
            State::Undecided => survival *= 1.0 - density,
            State::Safe | State::Open => {}
        }
    }
    doubted(1.0 - survival)
}
