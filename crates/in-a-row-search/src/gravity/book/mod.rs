//! Connect Four's opening book, whose file has two parts: [`outcomes`], and then [`lines`] of play.

pub mod lines;
pub mod outcomes;
pub mod roster;

use std::borrow::Cow;
use std::cell::OnceCell;

use super::position::Position;
use super::proof::Proof;
use super::shape::CONNECT_FOUR;

const FILE: &[u8] = include_bytes!("../../../data/book.bin");

/// The empty cells of the positions whose outcomes are stored.
pub const EMPTIES: i32 = (CONNECT_FOUR.rows * CONNECT_FOUR.cols) as i32 - roster::PIECES;

/// The units of a budget that reading a stored outcome takes.
pub const WORK: u64 = 250;

pub struct Book {
    file: Cow<'static, [u8]>,
    /// Each skyline, with the number of positions that come before it.
    directory: OnceCell<Vec<(u64, usize)>>,
}

impl Book {
    /// The bytes in the file. A constant, so that using it does not build the file in.
    pub const LENGTH: usize = FILE.len();

    /// `file` has the [`Book::LENGTH`].
    pub fn new(file: Cow<'static, [u8]>) -> Book {
        Book { file, directory: OnceCell::new() }
    }

    /// A page fetches the book apart, and only when it needs it.
    pub fn built_in() -> Option<Book> {
        if cfg!(target_family = "wasm") { None } else { Some(Book::new(FILE.into())) }
    }

    /// What the lines tell of a position.
    pub fn line(&self, position: Position) -> Option<Proof> {
        lines::look_up(&self.file[outcomes::LENGTH..], position)
    }

    /// All that the book tells of a position. At eight pieces a win or a draw has no `best` move.
    pub fn recall(&self, position: Position) -> Option<Proof> {
        if let Some(proof) = self.line(position) {
            return Some(proof);
        }
        let mut proof = Proof::new(&CONNECT_FOUR, position);
        if proof.is_exact() {
            return None;
        }
        let (outcome, best) = self.outcome_and_move(position)?;
        proof.learn_outcome(outcome);
        if best != 0 || outcome >= 0 {
            proof.best = best;
        }
        Some(proof)
    }
}
