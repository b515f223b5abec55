//! The files in `data/`. On wasm they are not built in, so that a page fetches only what it needs.

use gridplay_in_a_row::Rules;

use crate::gravity::Solver;
use crate::network::Network;
use crate::position::PatternBoard;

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

/// The smallest wasm module that has the search for these rules. The lean one lacks the bitboard
/// solver, and only the generic one has the generic search.
pub fn module_for(rules: Rules) -> &'static str {
    if Solver::fits(rules) {
        "search-whole"
    } else if PatternBoard::fits(rules) {
        "search"
    } else {
        "search-generic"
    }
}
