//! The first moves' exact scores, and the lines that level 5 plays from them.
//!
//! They are a tree of moves in depth-first order, two bytes a position:
//!
//! ```text
//! | pieces on the board: 5 bits | column just played: 3 | score + 12: 5 bits | best column: 3 |
//! ```
//!
//! Of positions that are transpositions or mirror images of each other, one has the entry.

use super::super::bitboard::Bitboard;
use super::super::geometry::CONNECT_FOUR;
use super::super::score_range::ScoreRange;

/// Every position with up to this many pieces has its exact score. Later ones have only its sign.
pub const EXACT_PIECES: usize = 4;
/// No position in the lines has more pieces.
pub const MAX_PIECES: usize = 20;
/// In place of an entry, where a position only leads to others.
pub const NO_ENTRY: u8 = 0;
pub const SCORE_OFFSET: i32 = 12;

fn unpack(byte: u8) -> (usize, u32) {
    (usize::from(byte >> 3), u32::from(byte & 7))
}

/// What the lines tell of a position.
pub fn look_up(lines: &[u8], position: Bitboard) -> Option<ScoreRange> {
    let geometry = &CONNECT_FOUR;
    let pieces = (geometry.area() - position.empties) as usize;
    if pieces > MAX_PIECES {
        return None;
    }
    let (entry, mirrored) = find(lines, position.key(geometry) as u64, pieces)?;
    let (score, col) = unpack(entry);
    let score = score as i32 - SCORE_OFFSET;
    let col = if mirrored { geometry.cols - 1 - col } else { col };

    let mut range = ScoreRange::new(geometry, position);
    range.best = position.playable(geometry) & geometry.column(col);
    if pieces <= EXACT_PIECES {
        (range.lower, range.upper) = (score, score);
    } else {
        range.learn_outcome(score);
    }
    Some(range)
}

/// The entry on a key, and whether it was given for the mirror image.
fn find(lines: &[u8], key: u64, pieces: usize) -> Option<(u8, bool)> {
    let geometry = CONNECT_FOUR.narrow();
    let mirrored = geometry.mirror(key);
    // The mover's pieces and all pieces, after each move that leads to the current record.
    let mut line = [(0, 0); MAX_PIECES + 1];
    for &[step, entry] in lines.as_chunks().0 {
        let (depth, col) = unpack(step);
        if (1..=pieces).contains(&depth) {
            let (own, occupied) = line[depth - 1];
            line[depth] =
                (own ^ occupied, occupied | (occupied + geometry.bottom) & geometry.column(col));
        }
        if depth == pieces && entry != NO_ENTRY {
            let found = line[depth].0 + line[depth].1 + geometry.bottom;
            if found == key || found == mirrored {
                return Some((entry, found != key));
            }
        }
    }
    None
}
