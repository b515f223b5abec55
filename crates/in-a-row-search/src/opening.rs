//! The computer in a Swap2 opening, whose positions it judges as those of a free game.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::Board;

use crate::judging::{Candidate, DOUBT, EVEN, Question, Score, WON};
use crate::move_list::MoveList;
use crate::{Budget, Outcome, Searcher, Solution};

/// The cells that are tried for the piece that leaves the choice. Each round halves them, and
/// doubles the work for each, which starts at this.
const TRIED: usize = 32;
const FIRST_WORK: u64 = Budget::DEFAULT_WORK / 300;

/// What White's solution is to a player who may take Black instead.
pub fn with_choice(as_white: Solution) -> Solution {
    match as_white.outcome {
        Outcome::Loss => Solution { outcome: Outcome::Win, ..Solution::UNKNOWN },
        _ => as_white,
    }
}

/// The first piece goes near an edge, where play is calm enough for a short search to judge. The
/// others tend to go near the first.
fn by_lot(board: &Board, rng: &mut Rng) -> MoveList {
    let (grid, mut order) = (board.rules().grid, MoveList::default());
    for cell in board.legal_moves() {
        let (row, col) = grid.coordinates(cell);
        let distance = match board.moves().first().map(|&first| grid.coordinates(first)) {
            Some(first) => row.abs_diff(first.0).max(col.abs_diff(first.1)),
            None => {
                row.min(col).min(grid.rows() - 1 - row).min(grid.cols() - 1 - col).abs_diff(1) * 4
            }
        };
        order.push(
            cell,
            -(((distance + 1).pow(2) * (100 + rng.below(1000)) / 10) as i32).min(1 << 14),
        );
    }
    order
}

impl Searcher {
    /// Whether to swap. To defer would only hand the better side over.
    pub(crate) fn prefers_black(&mut self, board: &Board, budget: &mut Budget) -> bool {
        self.solvers.start(board.rules());
        self.white_score(board, Budget::DEFAULT_WORK / 4, budget) < EVEN
    }

    /// Cells for the next piece, best first. The last piece is the one that evens the position, and
    /// those before it are drawn by lot. A `played` one wins ties.
    pub(crate) fn placings(
        &mut self,
        board: &Board,
        played: Option<&Candidate>,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Vec<Candidate> {
        self.solvers.start(board.rules());
        let order = by_lot(board, rng);
        let place =
            |cell, score| Candidate::new(Solution::UNKNOWN.before(Some(cell)), score, vec![cell]);
        let mut best: Vec<Candidate> = order.take(TRIED).map(|cell| place(cell, EVEN)).collect();
        let (mut count, mut work) = (TRIED, FIRST_WORK);
        while board.is_last_to_place() && count > 1 {
            let mut judged = best.clone();
            judged.truncate(count);
            let mut order = MoveList::default();
            for (index, candidate) in judged.iter_mut().enumerate() {
                let mut next = board.clone();
                _ = next.place(candidate.cell());
                let white = self.white_score(&next, work, budget);
                candidate.score = white.min(WON - white).max(DOUBT);
                order.push(index, candidate.score.into());
            }
            // A round that was cut short is worth less than the one before.
            if budget.is_exhausted() && count < TRIED {
                break;
            }
            best.iter_mut().zip(order).for_each(|(slot, index)| *slot = judged[index].clone());
            (count, work) = (count / 2, work * 2);
        }
        for at in 1..best.len() {
            best[at].score = best[at].score.min(best[at - 1].score);
        }
        if let Some(played) =
            played.filter(|it| !board.is_last_to_place() || it.can_stand_for(&best[0]))
        {
            best[0] = played.clone();
        }
        best
    }

    fn white_score(&mut self, board: &Board, work: u64, budget: &mut Budget) -> Score {
        let board = &board.opened();
        budget.portion(work, |budget| self.judge(board, Question::BEST, budget, &mut |_| {})).score
    }
}
