//! Connect Four's opening book, in two parts: [`lines`] of play, and [`outcomes`].

mod generate;
mod lines;
mod outcomes;
mod roster;

pub use generate::{Journal, generate_lines, generate_outcomes};
pub use lines::look_up as line;
pub use outcomes::outcome;

use super::position::Position;
use super::proof::Proof;
use super::shape::CONNECT_FOUR;

/// The empty cells of the positions whose outcomes are stored.
pub const EMPTIES: i32 = (CONNECT_FOUR.rows * CONNECT_FOUR.cols) as i32 - roster::PIECES;

/// The units of a budget that reading a stored outcome takes.
pub const WORK: u64 = 250;

/// All that the book tells of a position. At eight pieces a win or a draw has no `best` move.
pub fn recall(position: Position) -> Option<Proof> {
    if let Some(proof) = line(position) {
        return Some(proof);
    }
    let mut proof = Proof::new(&CONNECT_FOUR, position);
    if proof.is_exact() {
        return None;
    }
    let (outcome, best) = outcomes::look_up(position)?;
    proof.learn_outcome(outcome);
    if best != 0 || outcome >= 0 {
        proof.best = best;
    }
    Some(proof)
}
