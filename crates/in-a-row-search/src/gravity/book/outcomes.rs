//! The outcome of every position of five to eight pieces.
//!
//! They have no keys, as they follow the order of the [`roster`]:
//!
//! ```text
//! | for each skyline, a byte: how many positions it has | for each position, a digit in base 3 |
//! ```
//!
//! A digit is 0 for a loss, 1 for a draw and 2 for a win. The lowest of a byte comes first.
//! Positions with fewer pieces follow by minimax.

use super::super::bitboard::Bitboard;
use super::super::bits::Bits;
use super::super::geometry::CONNECT_FOUR;
use super::super::score_range::ScoreRange;
use super::lines::EXACT_PIECES;
use super::{Book, roster};

/// The bytes that they take, which the roster fixes.
pub const LENGTH: usize = 17_083;

/// The lines have every position with fewer pieces.
const FEWEST_PIECES: i32 = EXACT_PIECES as i32 + 1;

/// The digits in a byte.
pub const PER_BYTE: usize = 5;

impl Book {
    /// The sign of the score. A position that no game reaches may have none.
    pub fn outcome(&self, position: Bitboard) -> Option<i32> {
        let glance = ScoreRange::new(&CONNECT_FOUR, position);
        if glance.is_exact() {
            Some(glance.lower.signum())
        } else {
            Some(self.outcome_and_move(position)?.0)
        }
    }

    /// The outcome, and below eight pieces the most central move that keeps it. The mover must have
    /// a safe move and no winning one.
    pub(super) fn outcome_and_move(&self, position: Bitboard) -> Option<(i32, u128)> {
        match position.occupied.count() {
            FEWEST_PIECES..roster::PIECES => self.minimax(position),
            roster::PIECES => {
                Some((self.stored(position.own as u64, position.occupied as u64)?, 0))
            }
            _ => None,
        }
    }

    fn minimax(&self, position: Bitboard) -> Option<(i32, u128)> {
        let geometry = &CONNECT_FOUR;
        let safe = position.safe_moves(geometry);
        let mut best = None;
        for cell in [3, 2, 4, 1, 5, 0, 6].map(|col| safe & geometry.column(col)) {
            if cell.any() && !matches!(best, Some((1, _))) {
                let outcome = -self.outcome(position.after(geometry, cell))?;
                best = best.filter(|&(most, _)| most >= outcome).or(Some((outcome, cell)));
            }
        }
        best
    }

    fn stored(&self, own: u64, occupied: u64) -> Option<i32> {
        let (geometry, directory) = (CONNECT_FOUR.narrow(), self.directory());
        let (occupied, own) =
            (occupied, own).min((geometry.mirror(occupied), geometry.mirror(own)));
        let skyline = directory.binary_search_by_key(&occupied, |&(skyline, _)| skyline).ok()?;
        let rank =
            directory[skyline].1 + roster::positions(occupied).position(|it| it.own == own)?;
        let byte = self.file.get(directory.len() + rank / PER_BYTE)?;
        Some(i32::from(byte / 3u8.pow((rank % PER_BYTE) as u32) % 3) - 1)
    }

    fn directory(&self) -> &[(u64, usize)] {
        self.directory.get_or_init(|| {
            let mut total = 0;
            let entry = |(skyline, &count): (u64, &u8)| {
                total += usize::from(count);
                (skyline, total - usize::from(count))
            };
            roster::skylines().into_iter().zip(self.file.iter()).map(entry).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// John Tromp's database has each position whose move is not forced, without mirror images.
    #[test]
    fn the_totals_are_those_of_tromps_database() {
        let geometry = CONNECT_FOUR.narrow();
        let book = Book::built_in().unwrap();
        let mut totals = [0; 3];
        for position in roster::skylines().into_iter().flat_map(roster::positions) {
            let Bitboard { own, occupied, .. } = position;
            let is_twin = occupied == geometry.mirror(occupied) && own > geometry.mirror(own);
            if !is_twin && position.safe_moves(&geometry).count() > 1 {
                totals[(book.stored(own, occupied).unwrap() + 1) as usize] += 1;
            }
        }
        assert_eq!(totals, [16_635, 6_449, 44_473]);
    }

    #[test]
    fn the_outcomes_end_where_the_lines_start() {
        let skylines = roster::skylines();
        let positions = skylines.iter().copied().flat_map(roster::positions).count();
        assert_eq!(skylines.len() + positions.div_ceil(PER_BYTE), LENGTH);
    }

    #[test]
    fn the_whole_book_is_within_20_kb() {
        assert!(Book::built_in().unwrap().file.len() <= 20_000);
    }
}
