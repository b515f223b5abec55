//! The search for rules that no faster one claims. All that it holds true it has from [`Board`], so
//! a new rule gets five levels, proofs and estimates from the start.

mod graph;
mod levels;
mod node;
mod sandbox;
mod small_boards;
mod survey;
mod tree;
mod urges;
mod wins;

pub use levels::best_move;
pub use survey::{analyze, survey};

/// The games that are played before a small game is solved outright, in case that is cut short.
const FIRST_GAMES: u32 = 200;
