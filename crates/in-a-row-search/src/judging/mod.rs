//! Scores for positions and verdicts on moves: proofs where there are any, and estimates elsewhere.

mod appraisal;
mod estimator;
mod evaluation;
mod odds;
mod picking;
mod review;
mod verdict;

pub use evaluation::{Candidate, Evaluation, Score};
pub(crate) use evaluation::{EVEN, WON};
pub(crate) use odds::DOUBT;
pub use review::Review;
pub use verdict::{MoveReview, Verdict};

use std::num::NonZero;

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Phase};

use crate::opening::with_choice;
use crate::solvers::Method;
use crate::{Budget, Searcher, Solution};
use appraisal::Appraisal;
use picking::pick_from_survey;

/// What is asked of a position.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    /// How many of the best moves to give, at least one.
    pub lines: usize,
    /// The move that was played, as the position after it has been judged. It wins ties.
    pub played: Option<&'a Candidate>,
    /// What is proven already.
    pub known: Solution,
}

impl Question<'_> {
    pub const BEST: Question<'static> =
        Question { lines: 1, played: None, known: Solution::UNKNOWN };
}

impl Searcher {
    /// A score and the best `lines` moves. Each time that they change, they are reported.
    pub fn evaluate(
        &mut self,
        board: &Board,
        lines: NonZero<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Evaluation {
        self.solvers.start(board.rules());
        self.judge(board, Question { lines: lines.get(), ..Question::BEST }, budget, report)
    }

    /// The solvers must have started.
    pub(crate) fn judge(
        &mut self,
        board: &Board,
        question: Question,
        budget: &mut Budget,
        report: &mut dyn FnMut(&Evaluation),
    ) -> Evaluation {
        if board.is_over() {
            return Evaluation::of_ended(Solution::of_ended(board.winner(), board.turn()));
        }
        match board.phase() {
            Some(Phase::Placing) => {
                let rng = &mut Rng::new("survey", "");
                let mut candidates = self.placings(board, question.played, rng, budget);
                candidates.truncate(question.lines);
                let (score, solution) = (candidates[0].score, Solution::UNKNOWN);
                let evaluation = Evaluation { score, solution, depth: 1, candidates };
                report(&evaluation);
                evaluation
            }
            Some(Phase::Choosing) => {
                let chosen = |as_white: &Evaluation| Evaluation {
                    score: as_white.score.max(WON - as_white.score),
                    solution: with_choice(as_white.solution),
                    ..as_white.clone()
                };
                chosen(
                    &self.judge(&board.opened(), question, budget, &mut |it| report(&chosen(it))),
                )
            }
            None if self.solvers.method(board.rules()) == Method::Generic => {
                pick_from_survey(board, question, budget, report)
            }
            None => Appraisal::new(board, question, self).run(budget, report),
        }
    }
}
