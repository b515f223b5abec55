//! Connect Four's opening book, whose file has two parts: [`outcomes`], and then [`lines`] of play.

pub mod lines;
pub mod outcomes;
pub mod roster;

use std::borrow::Cow;
use std::cell::OnceCell;

use super::bitboard::Bitboard;
use super::geometry::CONNECT_FOUR;
use super::score_range::ScoreRange;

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
    pub fn line(&self, position: Bitboard) -> Option<ScoreRange> {
        lines::look_up(&self.file[outcomes::LENGTH..], position)
    }

    /// All that the book tells of a position. At eight pieces a win or a draw has no `best` move.
    pub fn recall(&self, position: Bitboard) -> Option<ScoreRange> {
        if let Some(range) = self.line(position) {
            return Some(range);
        }
        let mut range = ScoreRange::new(&CONNECT_FOUR, position);
        if range.is_exact() {
            return None;
        }
        let (outcome, best) = self.outcome_and_move(position)?;
        range.learn_outcome(outcome);
        if best != 0 || outcome >= 0 {
            range.best = best;
        }
        Some(range)
    }
}
