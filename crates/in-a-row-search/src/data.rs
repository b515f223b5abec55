//! The files in `data/`. On wasm they are not built in, so that a page fetches only what it needs.

use gridplay_in_a_row::Rules;

use crate::gravity::Solver;
use crate::network::Network;

/// A file for [`Searcher::take_data`](crate::Searcher::take_data).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Data {
    /// Connect Four's opening book.
    Book,
    /// The weights of the five-in-a-row network.
    Network,
}

impl Data {
    /// The file that searches read under these rules. A module with no search calls this, so it must
    /// not reach any.
    pub fn for_rules(rules: Rules) -> Option<Data> {
        if Solver::is_connect_four(rules) {
            Some(Data::Book)
        } else {
            Network::fits(rules).then_some(Data::Network)
        }
    }

    /// The file's name, without `.bin`.
    pub fn name(self) -> &'static str {
        match self {
            Data::Book => "book",
            Data::Network => "network",
        }
    }
}

/// Whether a search under these rules needs the bitboard solver, which the lean wasm module lacks.
pub fn needs_whole_module(rules: Rules) -> bool {
    Solver::fits(rules)
}
