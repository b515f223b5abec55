//! The way in: picks the search that suits the board, and keeps the tables between searches.

use super::opponent::{Level, Opponent};
use super::position::{Catalogue, Position, Weights};
use super::proof::{self, Proof, Prover};
use super::table::Table;
use super::{Budget, Outcome, Solution, gravity};
use crate::in_a_row::Board;
use crate::rng::Rng;

/// Plays and solves any board. Keep one for each thread: it holds memory, allocated when first
/// needed, but nothing that one search leaves in it changes the answer of another.
#[derive(Default)]
pub struct Searcher {
    gravity: gravity::Solver,
    catalogue: Option<Catalogue>,
    /// For estimates, and for proofs.
    tables: [Table; 2],
}

impl Searcher {
    /// A move for the player whose turn it is, unless the game is over. Even with no budget left,
    /// every level from 2 up takes a win and blocks a loss.
    pub fn best_move(
        &mut self,
        board: &Board,
        level: Level,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<usize> {
        if board.is_over() {
            return None;
        }
        if level == Level::STRONGEST && gravity::Solver::fits(board.rules()) {
            return Some(self.gravity.best_move(board, rng, budget));
        }
        let position = set_up(board, &mut self.catalogue);
        Some(Opponent { board, position, rng, budget }.choose(level, &mut self.tables))
    }

    /// What can be proven within the budget, for the player to move.
    pub fn solve(&mut self, board: &Board, budget: &mut Budget) -> Solution {
        if board.winner().is_some() {
            return Solution { outcome: Outcome::Loss, plies: Some(0), cell: None };
        }
        if board.is_over() {
            return Solution { outcome: Outcome::Draw, plies: None, cell: None };
        }
        if gravity::Solver::fits(board.rules()) {
            return self.gravity.solve(board, budget);
        }
        let mut position = set_up(board, &mut self.catalogue);
        let mut prover = Prover::new(board, &position, &mut self.tables[1]);
        let mut proof = Proof::default();
        proof.complete(&mut prover, &mut position, budget);
        proof.solution()
    }

    /// A solution for each of [`Board::legal_moves`], for the player who makes the move and with
    /// that move counted. The moves share the budget evenly.
    pub fn analyze(&mut self, board: &Board, budget: &mut Budget) -> Vec<Solution> {
        if board.is_over() {
            return Vec::new();
        }
        if gravity::Solver::fits(board.rules()) {
            return self.gravity.analyze(board, budget);
        }
        let mut position = set_up(board, &mut self.catalogue);
        let mut prover = Prover::new(board, &position, &mut self.tables[1]);
        proof::analyze(&board.legal_moves(), &mut prover, &mut position, budget)
    }
}

fn set_up<'a>(board: &Board, catalogue: &'a mut Option<Catalogue>) -> Position<'a> {
    let rules = board.rules();
    catalogue.take_if(|catalogue| catalogue.rules != rules);
    Position::new(
        board,
        catalogue.get_or_insert_with(|| Catalogue::new(rules, Weights::for_rules(rules))),
    )
}
