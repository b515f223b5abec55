//! The next move for a person, with its reasons.

use gridplay_minesweeper::{Face, View};

use super::budget::Budget;
use super::claim::Claim;
use super::guess::guess;
use super::knowledge::{Knowledge, State};
use super::odds::ANSWER_STEPS;
use super::region::{Walker, deduce_by_counting};
use super::survey::Survey;

/// How many certain moves are compared for the shortest proof, and how many open cells around each.
const CONTENDERS: usize = 48;
const REACH: usize = 24;

/// The work for each stage of finding a proof.
const PROOF_STEPS: usize = 4_000_000;

/// What to do with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Open it.
    Reveal,
    /// Flag it, as it is a mine.
    Flag,
    /// Take its flag off, as it is the cell to open.
    Unflag,
}

/// A move that the rules allow, and why to make it.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    /// Where.
    pub cell: usize,
    /// What.
    pub action: Advice,
    /// The chance of a mine there: exactly 0 or 1 only if the move is certain.
    pub risk: f64,
    /// The open cells that force a certain move, nearest first.
    pub because: Vec<u32>,
    /// Whether it also takes the mine count, and with it all that the numbers alone decide.
    pub uses_mine_count: bool,
    /// The closed cells, flagged or not, that the same reasons show to be mines, in no set order.
    pub mines: Vec<u32>,
}

impl Hint {
    /// Advises opening a cell, for no reason on the board.
    pub(crate) fn to_open(view: View, cell: usize, risk: f64) -> Hint {
        let action =
            if view.faces[cell] == Face::FLAGGED { Advice::Unflag } else { Advice::Reveal };
        Hint { cell, action, risk, because: Vec::new(), uses_mine_count: false, mines: Vec::new() }
    }

    /// Whether the move cannot be wrong.
    pub fn is_certain(&self) -> bool {
        self.risk == 0.0 || self.risk == 1.0
    }

    fn proven(view: View, claim: &Claim, because: Vec<u32>) -> Hint {
        let hint = Hint {
            because,
            uses_mine_count: claim.mines.is_some(),
            ..Hint::to_open(view, claim.cell, 0.0)
        };
        if claim.is_mine { Hint { action: Advice::Flag, risk: 1.0, ..hint } } else { hint }
    }
}

/// A safe cell if there is one, else a mine without its flag, else the best guess. `None` if no
/// layout fits or nothing is left to do.
pub fn hint(view: View) -> Option<Hint> {
    let budget = &mut Budget::new(ANSWER_STEPS);
    let shown = Knowledge::of(view.grid, view.faces);
    let walker = &mut Walker::new(&shown);
    let mut deduced = shown.clone();
    budget.lend(ANSWER_STEPS / 3, |budget| deduce_by_counting(&mut deduced, walker, budget));
    if !deduced.safe().is_empty() {
        return by_numbers(view, &shown, &deduced, deduced.safe(), walker);
    }

    let mut survey = Survey::new(&deduced, Some(view.mines), budget)?;
    let counted = |risk: f64| {
        let wanted = |cell: usize| risk == 0.0 || view.faces[cell].is_unflagged();
        let cell = deduced
            .cells(State::Undecided)
            .find(|&cell| survey.risks[cell] == risk && wanted(cell))?;
        let claim =
            Claim { knowledge: &deduced, cell, is_mine: risk == 1.0, mines: Some(view.mines) };
        Some(by_count(view, &claim, &survey.risks))
    };
    let unflagged = deduced.cells(State::Mine).filter(|&cell| view.faces[cell].is_unflagged());
    let unflagged: Vec<u32> = unflagged.take(CONTENDERS).map(|cell| cell as u32).collect();
    let certain = counted(0.0)
        .or_else(|| by_numbers(view, &shown, &deduced, &unflagged, walker))
        .or_else(|| counted(1.0));
    if certain.is_some() {
        return certain;
    }

    if survey.teach(&mut deduced) {
        deduced.deduce();
        survey = Survey::new(&deduced, Some(view.mines), &mut Budget::new(ANSWER_STEPS))?;
    }
    let budget = &mut Budget::new(ANSWER_STEPS);
    guess(&deduced, &survey, budget).map(|cell| Hint::to_open(view, cell, survey.risks[cell]))
}

/// Of `cells`, which the numbers alone decide, the one with the shortest proof.
fn by_numbers(
    view: View,
    shown: &Knowledge,
    deduced: &Knowledge,
    cells: &[u32],
    walker: &mut Walker,
) -> Option<Hint> {
    let is_mine = deduced.state(*cells.first()? as usize) == State::Mine;
    let claim = |cell: u32| Claim { knowledge: shown, cell: cell as usize, is_mine, mines: None };
    let first = claim(cells[0]);
    let budget = &mut Budget::new(PROOF_STEPS);
    let mut best: Option<Hint> = None;
    for claim in cells.iter().take(CONTENDERS).map(|&cell| claim(cell)) {
        let Some(because) = claim.prove_nearby(REACH, walker, budget) else { continue };
        if best.as_ref().is_none_or(|best| because.len() < best.because.len()) {
            best = Some(Hint::proven(view, &claim, because));
        }
        // Only a 0 proves a cell safe by itself, and a flood leaves none.
        if best.as_ref().is_some_and(|best| best.because.len() <= if is_mine { 1 } else { 2 }) {
            break;
        }
    }
    let mut hint = best.unwrap_or_else(|| {
        let budget = &mut Budget::new(PROOF_STEPS);
        let because = first.prove_nearby(usize::MAX, walker, budget);
        // All the numbers joined to the cell prove it, however many they are.
        let because = because.unwrap_or_else(|| first.nearest(usize::MAX, walker));
        Hint::proven(view, &first, because)
    });
    let claim = claim(hint.cell as u32);
    let beside = hint.because.iter().flat_map(|&open| shown.neighbours(open as usize));
    let suspects = beside.filter(|&cell| deduced.state(cell) == State::Mine);
    hint.mines = claim.mines_among(suspects.collect(), &hint.because, Budget::new(PROOF_STEPS));
    Some(hint)
}

fn by_count(view: View, claim: &Claim, risks: &[f64]) -> Hint {
    let clues = claim.knowledge.clues().map(|cell| cell as u32).collect();
    let mut hint = Hint::proven(view, claim, claim.pare(clues, &mut Budget::new(PROOF_STEPS)));
    let suspects = claim.knowledge.cells(State::Undecided).filter(|&cell| risks[cell] == 1.0);
    hint.mines = claim.mines_among(suspects.collect(), &hint.because, Budget::new(PROOF_STEPS));
    hint.mines.extend(claim.knowledge.cells(State::Mine).map(|cell| cell as u32));
    hint
}
