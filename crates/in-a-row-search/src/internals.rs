//! What `crates/lab` needs to make the weights and the book. It is no part of the API.

pub use crate::move_list::MoveList;
pub use crate::network::{SCALE, Sight, offsets, seats};
pub use crate::opponent::{DECIDED, Opponent, WIN, win_by_fours, worth_a_search};
pub use crate::patterns::{
    MAX_COUNTED, PAIRS, SCORE_DIVISOR, Shape, Threat, Weights, pair, pairs_among,
};
pub use crate::position::{Catalogue, PatternBoard, Tension};
pub use crate::solvers::Catalogues;
pub use crate::transpositions::Transpositions;

pub mod book {
    pub use crate::gravity::book::lines::{EXACT_PIECES, MAX_PIECES, NO_ENTRY, SCORE_OFFSET};
    pub use crate::gravity::book::outcomes::{LENGTH as OUTCOMES_LENGTH, PER_BYTE};
    pub use crate::gravity::book::roster;
}

pub mod gravity {
    pub use crate::gravity::bitboard::Bitboard;
    pub use crate::gravity::bits::Bits;
    pub use crate::gravity::geometry::{CONNECT_FOUR, Geometry};
    pub use crate::gravity::prover::{BitboardProver, Memory};
    pub use crate::gravity::score_range::ScoreRange;
}
