//! Scores for positions and verdicts on moves: proofs where there are any, and estimates elsewhere.

mod appraisal;
mod estimator;
mod evaluation;
mod odds;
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
use crate::opponent::open_middle;
use crate::solvers::Method;
use crate::{Budget, Outcome, Searcher, Solution, generic};
use appraisal::Appraisal;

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
                survey(board, question, budget, report)
            }
            None => Appraisal::new(board, question, self).run(budget, report),
        }
    }
}

/// Picks the answer out of what the generic search finds of all the moves.
fn survey(
    board: &Board,
    Question { lines, played, .. }: Question,
    budget: &mut Budget,
    report: &mut dyn FnMut(&Evaluation),
) -> Evaluation {
    let mut latest = Evaluation::of_ended(Solution::UNKNOWN);
    let mut pick = |all: &Evaluation| {
        let mut moves = all.candidates.clone();
        moves.retain(|it| board.foul(it.cell(), board.turn()).is_none());
        if let Some(at) = moves.iter().position(|it| Some(it.cell()) == open_middle(board))
            && all.solution.outcome == Outcome::Unknown
        {
            moves[at].score = all.score;
            moves[..=at].rotate_right(1);
        }
        let own = played.and_then(|played| moves.iter().position(|it| it.cell() == played.cell()));
        let own = own.zip(played).map(|(at, played)| {
            let is_unproven = moves[at].solution.outcome == Outcome::Unknown;
            if is_unproven || played.solution.tells_more_than(moves[at].solution) {
                moves[at] = played.clone();
            }
            moves[at].clone()
        });
        let mut found = Evaluation::of_moves(all.solution, moves);
        found.candidates.truncate(lines);
        if let Some(own) = own.filter(|own| own.can_stand_for(&found.candidates[0])) {
            let is_won = own.solution.outcome == Outcome::Win && all.score < WON;
            let solution =
                if is_won { Solution { plies: None, ..own.solution } } else { all.solution };
            found = Evaluation::of_moves(solution, vec![own]);
        }
        found.depth = found.depth.max(latest.depth);
        if found != latest {
            report(&found);
            latest = found;
        }
    };
    let all = generic::survey(board, lines > 1, budget, &mut pick);
    pick(&all);
    latest
}
