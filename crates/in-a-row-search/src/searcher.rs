//! The way in to the opponents and the solvers.

use gridplay_core::error::{Code, Result};
use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Move, Phase};

use super::gravity::Book;
use super::network::offsets;
use super::opening::with_choice;
use super::opponent::{Level, Opponent};
use super::solution::Goal;
use super::solvers::{Method, Solvers};
use super::transpositions::Transpositions;
use super::{Budget, Solution, generic};

/// Plays and solves any board. Keep one for each thread: it holds memory, allocated when first
/// needed. Nothing that one search leaves in it changes the answer of another, except that a move with
/// no limit on its work goes on from the last such move.
#[derive(Default)]
pub struct Searcher {
    pub(super) solvers: Solvers,
    pub(super) estimates: Transpositions,
}

impl Searcher {
    /// A searcher that treats all rules as it would a new one, which no fast search claims.
    pub fn generic() -> Searcher {
        Searcher {
            solvers: Solvers { is_generic: true, ..Solvers::default() },
            ..Searcher::default()
        }
    }

    /// Gives it a file of [`Data`](crate::Data), which it knows by its length. On wasm neither is
    /// built in: until it has them, it searches Connect Four's opening like any other position, and
    /// judges five in a row by its patterns.
    pub fn take_data(&mut self, bytes: &[u8]) -> Result<()> {
        const { assert!(Book::LENGTH != offsets::LENGTH) };
        match bytes.len() {
            Book::LENGTH => self.solvers.gravity.take_book(bytes),
            offsets::LENGTH => self.solvers.catalogues.take_weights(bytes),
            _ => return Err(Code::InvalidArgument.error("the data is not that of this release")),
        }
        Ok(())
    }

    /// A move for the player whose turn it is, unless the game is over or they had better pass.
    /// Even with no budget left, every level from 2 up takes a win and blocks a loss. Any opening must
    /// be over.
    pub fn best_move(
        &mut self,
        board: &Board,
        level: Level,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<usize> {
        match self.solvers.method(board.rules()) {
            _ if board.is_over() => None,
            Method::Generic => generic::best_move(board, level, rng, budget),
            Method::Bitboard if level == Level::STRONGEST => {
                Some(self.solvers.gravity.best_move(board, rng, budget))
            }
            Method::Bitboard | Method::Shapes => {
                let position = self.solvers.catalogues.position(board);
                let opponent = Opponent { board, position, rng, budget };
                opponent.choose(level, &mut self.estimates, &mut self.solvers.proofs)
            }
        }
    }

    /// As [`best_move`](Self::best_move), for a board that may be in its opening. `None` also if the
    /// player had better pass.
    pub fn choose(
        &mut self,
        board: &Board,
        level: Level,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Move> {
        let cell = match board.phase().filter(|_| !board.is_over()) {
            Some(Phase::Placing) => {
                self.placings(board, None, rng, budget).first().map(|it| it.cell())
            }
            Some(Phase::Choosing) if self.prefers_black(board, budget) => return Some(Move::Swap),
            _ => self.best_move(&board.opened(), level, rng, budget),
        };
        cell.map(|cell| Some(cell).into())
    }

    /// What can be proven within the budget, for the player to move.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Solution {
        self.solvers.start(board.rules());
        match board.phase().filter(|_| !board.is_over()) {
            Some(Phase::Placing) => Solution::UNKNOWN,
            phase => {
                let board = &board.opened();
                let solution = self.solvers.prove(board, Goal::Length, Solution::UNKNOWN, budget);
                if phase.is_some() { with_choice(solution) } else { solution }
            }
        }
    }

    /// A solution for each of [`Board::legal_moves`], for the player who makes the move and with
    /// that move counted. The moves share the budget.
    pub fn analyze(&mut self, board: &Board, budget: &mut Budget) -> Vec<Solution> {
        if board.phase() == Some(Phase::Placing) {
            let unknown = |cell| Solution::UNKNOWN.before(Some(cell));
            return board.legal_moves().into_iter().map(unknown).collect();
        }
        self.solvers.start(board.rules());
        self.solvers.prove_each(&board.opened(), budget)
    }
}
