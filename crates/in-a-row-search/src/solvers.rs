//! Picks the solver that suits a board, and keeps the memory of each between searches.

use std::borrow::Cow;

use gridplay_in_a_row::{Board, Rules};

use super::network::Network;
use super::patterns::Weights;
use super::position::{Catalogue, PatternBoard};
use super::proof::{self, Memory, Proof, Prover};
use super::solution::Goal;
use super::{Budget, Solution, generic, gravity};

/// The wasm module with SIMD leaves out the bitboard solver, which has no use for it. Boards that
/// need it go to another: see [`module_for`](crate::module_for).
const IS_LEAN: bool = cfg!(target_feature = "simd128");

/// A wasm module has the fast searches or the generic one, and is given only the rules for those.
const HAS_FAST: bool = cfg!(feature = "fast");
const HAS_GENERIC: bool = cfg!(feature = "generic");

/// The ways to search, fastest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Bitboard,
    Shapes,
    Generic,
}

#[derive(Default)]
pub struct Solvers {
    pub gravity: gravity::Solver,
    pub catalogues: Catalogues,
    pub proofs: Memory,
    pub is_generic: bool,
}

impl Solvers {
    /// The fastest method that claims the rules. Inlined, it lets the lean module drop a solver.
    #[inline(always)]
    pub fn method(&self, rules: Rules) -> Method {
        match rules {
            _ if !HAS_FAST || (HAS_GENERIC && self.is_generic) => Method::Generic,
            _ if !IS_LEAN && gravity::Solver::fits(rules) => Method::Bitboard,
            _ if !HAS_GENERIC || PatternBoard::fits(rules) => Method::Shapes,
            _ => Method::Generic,
        }
    }

    /// Must come before the proofs of one call, which may learn from each other.
    pub fn start(&mut self, rules: Rules) {
        match self.method(rules) {
            Method::Bitboard => self.gravity.start(rules),
            Method::Shapes => self.proofs.start(rules.grid().area(), None),
            Method::Generic => {}
        }
    }

    /// `favourite` is a move that looks best, with what has been proven of it.
    pub fn prove(
        &mut self,
        board: &Board,
        goal: Goal,
        favourite: Solution,
        budget: &mut Budget,
    ) -> Solution {
        match self.method(board.rules()) {
            _ if board.is_over() => Solution::of_ended(board.winner(), board.turn()),
            Method::Bitboard => self.gravity.prove(board, goal, favourite, budget),
            Method::Shapes => {
                let mut position = self.catalogues.position(board);
                position.consult_network();
                let mut prover = Prover::new(board, &position, &mut self.proofs);
                let mut proof = Proof::default();
                prover.favourite = favourite.cell;
                proof.find_outcome(&mut prover, &mut position, budget);
                if goal == Goal::Length {
                    proof.complete(&mut prover, &mut position, budget);
                }
                proof.solution_on(board)
            }
            Method::Generic => generic::survey(board, false, budget, &mut |_| {}).solution,
        }
    }

    /// A move that is proven not to lose within so many plies. The `favourite` is tried first.
    pub fn outlast(
        &mut self,
        board: &Board,
        plies: u8,
        favourite: usize,
        budget: &mut Budget,
    ) -> Option<usize> {
        if self.method(board.rules()) == Method::Generic {
            return None;
        }
        if self.method(board.rules()) != Method::Shapes {
            self.proofs.start(board.empty_cells(), None);
        }
        let mut position = self.catalogues.position(board);
        let mut prover = Prover::new(board, &position, &mut self.proofs);
        prover.favourite = Some(favourite);
        prover.outlast(&mut position, plies, budget)
    }

    pub fn prove_each(&mut self, board: &Board, budget: &mut Budget) -> Vec<Solution> {
        match self.method(board.rules()) {
            _ if board.is_over() => Vec::new(),
            Method::Bitboard => self.gravity.prove_each(board, budget),
            Method::Shapes => {
                let mut position = self.catalogues.position(board);
                position.consult_network();
                let mut prover = Prover::new(board, &position, &mut self.proofs);
                proof::analyze(&board.legal_moves(), &mut prover, &mut position, budget)
            }
            Method::Generic => generic::analyze(board, budget),
        }
    }
}

/// The catalogue last used. With fouls the two sides' shapes differ, so there is one for each side
/// that Black can be on.
pub struct Catalogues {
    by_black: [Option<Catalogue>; 2],
    /// Empty where they have not been given.
    network_weights: Cow<'static, [u8]>,
}

impl Default for Catalogues {
    /// A page fetches the network's weights apart, and only when it needs them.
    fn default() -> Catalogues {
        let built_in: &[u8] =
            if cfg!(target_family = "wasm") { &[] } else { include_bytes!("../data/network.bin") };
        Catalogues::new(built_in.into())
    }
}

impl Catalogues {
    pub fn new(network_weights: Cow<'static, [u8]>) -> Catalogues {
        Catalogues { by_black: [None, None], network_weights }
    }

    pub fn take_weights(&mut self, network_weights: &[u8]) {
        if *self.network_weights != *network_weights {
            *self = Catalogues::new(network_weights.to_vec().into());
        }
    }

    /// The position on a board that [`PatternBoard::fits`].
    pub fn position(&mut self, board: &Board) -> PatternBoard<'_> {
        PatternBoard::new(board, self.for_board(board))
    }

    pub fn for_board(&mut self, board: &Board) -> &mut Catalogue {
        let rules = board.rules();
        let black = board.black().map(|black| usize::from(black != board.turn()));
        let has_network = Network::fits(rules) && !self.network_weights.is_empty();
        let catalogue = &mut self.by_black[black.unwrap_or(0)];
        catalogue.take_if(|catalogue| catalogue.rules != rules);
        let new = || {
            let network = has_network.then(|| Network::new(&self.network_weights, rules, black));
            Catalogue::new(rules, black, Weights::for_rules(rules), network)
        };
        catalogue.get_or_insert_with(new)
    }
}
