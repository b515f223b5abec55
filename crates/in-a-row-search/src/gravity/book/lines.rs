//! The first moves' exact scores, and the lines that level 5 plays from them.
//!
//! They are a tree of moves in depth-first order, two bytes a position:
//!
//! ```text
//! | pieces on the board: 5 bits | column just played: 3 | score + 12: 5 bits | best column: 3 |
//! ```
//!
//! Of positions that are transpositions or mirror images of each other, one has the entry.

use super::super::position::Position;
use super::super::proof::Proof;
use super::super::shape::CONNECT_FOUR;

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
pub fn look_up(lines: &[u8], position: Position) -> Option<Proof> {
    let shape = &CONNECT_FOUR;
    let pieces = (shape.area() - position.empties) as usize;
    if pieces > MAX_PIECES {
        return None;
    }
    let (entry, mirrored) = find(lines, position.key(shape) as u64, pieces)?;
    let (score, col) = unpack(entry);
    let score = score as i32 - SCORE_OFFSET;
    let col = if mirrored { shape.cols - 1 - col } else { col };

    let mut proof = Proof::new(shape, position);
    proof.best = position.playable(shape) & shape.column(col);
    if pieces <= EXACT_PIECES {
        (proof.lower, proof.upper) = (score, score);
    } else {
        proof.learn_outcome(score);
    }
    Some(proof)
}

/// The entry on a key, and whether it was given for the mirror image.
fn find(lines: &[u8], key: u64, pieces: usize) -> Option<(u8, bool)> {
    let shape = CONNECT_FOUR.narrow();
    let mirrored = shape.mirror(key);
    // The mover's pieces and all pieces, after each move that leads to the current record.
    let mut line = [(0, 0); MAX_PIECES + 1];
    for &[step, entry] in lines.as_chunks().0 {
        let (depth, col) = unpack(step);
        if (1..=pieces).contains(&depth) {
            let (own, occupied) = line[depth - 1];
            line[depth] =
                (own ^ occupied, occupied | (occupied + shape.bottom) & shape.column(col));
        }
        if depth == pieces && entry != NO_ENTRY {
            let found = line[depth].0 + line[depth].1 + shape.bottom;
            if found == key || found == mirrored {
                return Some((entry, found != key));
            }
        }
    }
    None
}
