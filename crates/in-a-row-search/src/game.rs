//! The searches, asked of a game. Unlike its board, a game may also have ended by resignation, forfeit or agreement.

use std::num::NonZero;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{InARow, Move};

use crate::{Budget, Evaluation, Level, Searcher, Solution};

/// What a game can be asked.
pub trait Searched {
    /// The move of an opponent of this level, unless the round is over or it passes.
    fn best_move(
        &self,
        searcher: &mut Searcher,
        level: Level,
        seed: &str,
        budget: &mut Budget,
    ) -> Option<Move>;

    /// What can be proven for the player to move.
    fn solve(&self, searcher: &mut Searcher, budget: &mut Budget) -> Solution;

    /// What can be proven about each legal move, for the player who makes it.
    fn analyze(&self, searcher: &mut Searcher, budget: &mut Budget) -> Vec<Solution>;

    /// See [`Searcher::evaluate`].
    fn evaluate(
        &self,
        searcher: &mut Searcher,
        lines: NonZero<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Evaluation;
}

impl Searched for InARow {
    fn best_move(
        &self,
        searcher: &mut Searcher,
        level: Level,
        seed: &str,
        budget: &mut Budget,
    ) -> Option<Move> {
        if self.is_over() {
            return None;
        }
        // One seed for a whole game must not roll the same dice on every move.
        let mut rng = Rng::new(&format!("move {}", self.board().moves().len()), seed);
        searcher.choose(self.board(), level, &mut rng, budget)
    }

    fn solve(&self, searcher: &mut Searcher, budget: &mut Budget) -> Solution {
        match self.is_over() {
            true => Solution::of_ended(self.winner(), self.board().turn()),
            false => searcher.solve(self.board(), budget),
        }
    }

    fn analyze(&self, searcher: &mut Searcher, budget: &mut Budget) -> Vec<Solution> {
        if self.is_over() { Vec::new() } else { searcher.analyze(self.board(), budget) }
    }

    fn evaluate(
        &self,
        searcher: &mut Searcher,
        lines: NonZero<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Evaluation {
        match self.is_over() {
            true => Evaluation::of_ended(self.solve(searcher, budget)),
            false => searcher.evaluate(self.board(), lines, budget, report),
        }
    }
}
