//! Estimates for moves, from the search that plays best under the rules.

use gridplay_in_a_row::Board;

use super::evaluation::{Score, WON};
use super::odds::{DOUBT, curve};
use crate::gravity::Playouts;
use crate::opponent::Ranking;
use crate::solvers::Method;
use crate::{Budget, Searcher};

/// A score for the player who makes the first move of a line.
pub type Estimate = (Score, Vec<usize>);

pub enum Estimator {
    Sampling(Box<Playouts>),
    Lookahead(Ranking),
}

impl Estimator {
    /// For rules that a fast search claims.
    pub fn new(board: &Board, searcher: &mut Searcher) -> Estimator {
        match searcher.solvers.method(board.rules()) {
            Method::Bitboard => Estimator::Sampling(Box::new(Playouts::new(board))),
            Method::Shapes | Method::Generic => {
                let mut position = searcher.solvers.catalogues.position(board);
                Estimator::Lookahead(Ranking::new(board, &mut position, &mut searcher.estimates))
            }
        }
    }

    /// Looks further, for the best `lines` of the moves that are open. Tells whether that gave new
    /// estimates, which takes a step that the budget has not cut short.
    pub fn deepen(
        &mut self,
        board: &Board,
        (lines, is_open): (usize, &dyn Fn(usize) -> bool),
        searcher: &mut Searcher,
        budget: &mut Budget,
    ) -> bool {
        match self {
            Estimator::Sampling(playouts) => playouts.deepen(budget),
            Estimator::Lookahead(ranking) => {
                let mut position = searcher.solvers.catalogues.position(board);
                let table = &mut searcher.estimates;
                ranking.deepen(board, &mut position, (lines, is_open), table, budget)
            }
        }
    }

    pub fn depth(&self) -> u32 {
        match self {
            Estimator::Sampling(playouts) => playouts.depth(),
            Estimator::Lookahead(ranking) => ranking.depth(),
        }
    }

    /// One for every move that is no foul. Of moves that were not looked at, the likelier come first.
    pub fn estimates(&self, board: &Board) -> Vec<Estimate> {
        let mut estimates = Vec::new();
        match self {
            Estimator::Sampling(playouts) => {
                for cell in board.legal_moves() {
                    let (share, line) = playouts.prospect(cell);
                    let score = (share * f32::from(WON)) as Score;
                    estimates.push((score.clamp(DOUBT, WON - DOUBT), line));
                }
            }
            Estimator::Lookahead(ranking) => {
                let expected = curve(board, ranking);
                for (score, line) in ranking.moves() {
                    estimates.push((expected(score), line));
                }
            }
        }
        estimates
    }
}
