//! Verdicts on the moves of a game.
//!
//! It goes from the end to the start, so that a move's worth is known from the position after it
//! before the other moves are searched. A best move thus changes no score.

use gridplay_in_a_row::{Board, Player};

use super::Question;
use super::evaluation::{Candidate, Evaluation, WON};
use super::verdict::{HOPELESS, MoveReview, Verdict, explain_loss, much_longer};
use crate::solution::Goal;
use crate::{Budget, Outcome, Searcher, Solution, gravity};

/// The work for a position by default, which keeps 40 moves of a close game to about ten seconds,
/// also on wasm with SIMD.
const DEFAULT_WORK: u64 = Budget::DEFAULT_WORK / 10;

/// A move that loses in so many plies or fewer is worth this work, to prove that another holds out.
const QUICK_LOSS: u32 = 6;
const DEFENCE_WORK: u64 = DEFAULT_WORK / 4;

/// A review in progress. The caller gives each position its own budget.
pub struct Review<'a> {
    board: Board,
    searcher: &'a mut Searcher,
    /// Of the position on the board, once it has been judged.
    latest: Option<Evaluation>,
    backwards: Vec<MoveReview>,
}

impl<'a> Review<'a> {
    /// A review of the moves that have led to a position.
    pub fn new(board: &Board, searcher: &'a mut Searcher) -> Review<'a> {
        searcher.solvers.start(board.rules());
        Review { board: board.clone(), searcher, latest: None, backwards: Vec::new() }
    }

    /// The number of moves that have no verdict yet.
    pub fn moves_left(&self) -> usize {
        self.board.moves().len()
    }

    /// Judges one more position with `work` of the budget. By default that is a fixed amount, and
    /// in Connect Four whatever more it takes to prove the outcome.
    pub fn go_on(&mut self, work: Option<u64>, budget: &mut Budget) {
        let Some(later) = self.latest.take() else {
            self.latest = Some(self.judge(None, work, budget));
            return;
        };
        let turn = self.board.turn();
        let Some(made) = self.board.take_back() else { return };
        let has_kept_turn = self.board.turn() == turn;
        let played = made.cell().map(|cell| {
            let score = if has_kept_turn { later.score } else { WON - later.score };
            Candidate::new(later.solution.after_move(Some(cell), has_kept_turn), score, vec![cell])
        });
        let evaluation = self.judge(played.as_ref(), work, budget);
        if let Some(played) = played {
            let reviewed = self.review_move(&played, &evaluation);
            self.backwards.push(reviewed);
        }
        self.latest = Some(evaluation);
    }

    /// The reviewed moves, in the order of play.
    pub fn finish(mut self, winner: Option<Player>) -> Vec<MoveReview> {
        self.backwards.reverse();
        if let Some(winner) = winner {
            explain_loss(&mut self.backwards, winner.other() as u8);
        }
        self.backwards
    }

    fn judge(
        &mut self,
        played: Option<&Candidate>,
        work: Option<u64>,
        budget: &mut Budget,
    ) -> Evaluation {
        let Review { board, searcher, .. } = self;
        let mut question = Question { played, ..Question::BEST };
        if work.is_none() && gravity::Solver::is_connect_four(board.rules()) {
            let favourite = played.map_or(Solution::UNKNOWN, |played| played.solution);
            question.known = searcher.solvers.prove(board, Goal::Outcome, favourite, budget);
        }
        let work = work.unwrap_or(DEFAULT_WORK);
        budget.portion(work, |budget| searcher.judge(board, question, budget, &mut |_| {}))
    }

    /// A move that is proven to hold out much longer than the one that was played.
    fn longer_defence(&mut self, played: &Candidate, best: &Candidate) -> Option<usize> {
        let plies = played.solution.plies?;
        match best.solution.plies {
            Some(longest) => (longest >= much_longer(plies)).then(|| best.cell()),
            None if plies > QUICK_LOSS || self.board.phase().is_some() => None,
            None => {
                // The search of the position may have used up its time.
                let budget = &mut Budget::new(DEFENCE_WORK, &|| false);
                let plies = much_longer(plies) as u8 - 2;
                self.searcher.solvers.outlast(&self.board, plies, best.cell(), budget)
            }
        }
    }

    fn review_move(&mut self, played: &Candidate, evaluation: &Evaluation) -> MoveReview {
        let best = evaluation.candidates.first().unwrap_or(played);
        let (cell, before) = (played.cell(), best.score);
        // The search may have proven more of the move than the position after it did.
        let played = if best.cell() == cell { best } else { played };
        let after = played.score.min(before);
        let proven = match best.solution.outcome {
            Outcome::Unknown => false,
            Outcome::Loss => true,
            // Another move may yet win.
            Outcome::Draw if evaluation.solution.outcome != Outcome::Draw => false,
            Outcome::Win | Outcome::Draw => played.solution.outcome != Outcome::Unknown,
        };
        let defence = (before <= HOPELESS).then(|| self.longer_defence(played, best)).flatten();
        let (best, hastened) = (defence.unwrap_or(best.cell()), defence.is_some());
        MoveReview {
            cell,
            player: self.board.turn() as u8,
            best,
            before,
            after,
            verdict: Verdict::of(before, after, best == cell, hastened),
            proven,
            decisive: false,
            hastened,
        }
    }
}
