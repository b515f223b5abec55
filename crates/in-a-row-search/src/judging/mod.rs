//! Scores for positions and verdicts on moves: proofs where there are any, and estimates elsewhere.

mod appraisal;
mod estimator;
mod evaluation;
mod odds;
mod review;
mod verdict;

pub use evaluation::{Candidate, Evaluation, Score};
pub use review::Review;
pub use verdict::{MoveReview, Verdict};

use std::num::NonZero;

use gridplay_in_a_row::Board;

use crate::{Budget, Searcher};
use appraisal::Appraisal;

impl Searcher {
    /// A score and the best `lines` moves. Each time that they change, they are reported.
    pub fn evaluate(
        &mut self,
        board: &Board,
        lines: NonZero<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Evaluation {
        if board.is_over() {
            return Evaluation::of_ended(self.solve(board, budget));
        }
        self.solvers.start(board.rules());
        Appraisal::new(board, lines.get(), self).run(budget, report)
    }
}
