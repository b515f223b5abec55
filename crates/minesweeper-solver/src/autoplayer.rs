//! Plays a game to its end, carrying what it has deduced from one move to the next.

use gridplay_minesweeper::View;

use super::budget::Budget;
use super::guess::guess;
use super::knowledge::{Knowledge, State};
use super::odds::ANSWER_STEPS;
use super::region::{Walker, deduce_by_counting};
use super::survey::Survey;

/// The counting for a whole game. Once it is spent, only the two rules and blind guesses are left.
const COUNTING_STEPS: usize = 400_000_000;

/// The weighing of guesses for a whole game. Once it is spent, the safest cell is guessed.
const FORESIGHT_STEPS: usize = 200_000_000;

/// A player who names cells to open and is told their numbers.
pub struct Autoplayer {
    knowledge: Knowledge,
    mines: usize,
    walker: Walker,
    budget: Budget,
    foresight: Budget,
    /// No cell before this one is undecided.
    cursor: usize,
}

impl Autoplayer {
    /// Takes over a game.
    pub fn new(view: View) -> Autoplayer {
        let knowledge = Knowledge::of(view.grid, view.faces);
        let walker = Walker::new(&knowledge);
        let (budget, foresight) = (Budget::new(COUNTING_STEPS), Budget::new(FORESIGHT_STEPS));
        Autoplayer { knowledge, mines: view.mines, walker, budget, foresight, cursor: 0 }
    }

    /// The cell to open next, which a flood may have opened already. `None` if only mines are left.
    pub fn choose(&mut self) -> Option<usize> {
        let Autoplayer { knowledge, mines, walker, budget, foresight, cursor } = self;
        loop {
            if let Some(cell) = knowledge.next_safe() {
                return Some(cell);
            }
            if budget.is_spent() {
                let mut cells = *cursor..knowledge.grid().area();
                *cursor = cells.find(|&cell| knowledge.state(cell) == State::Undecided)?;
                return Some(*cursor);
            }
            let undecided = knowledge.undecided();
            budget.lend(ANSWER_STEPS, |budget| deduce_by_counting(knowledge, walker, budget));
            if knowledge.undecided() < undecided {
                continue;
            }
            budget.spend(4 * knowledge.grid().area());
            let survey = Survey::new(knowledge, Some(*mines), budget)?;
            if !survey.teach(knowledge) {
                return guess(knowledge, &survey, foresight);
            }
        }
    }

    /// Learns the number of a cell that it did not know.
    pub fn see(&mut self, cell: usize, number: u8) {
        self.knowledge.open(cell, number);
    }
}
