//! The positions of eight pieces that need a search, in a fixed order that stands in for keys.

use super::super::bitboard::Bitboard;
use super::super::bits::Bits;
use super::super::geometry::{CONNECT_FOUR, Geometry};

/// The number of pieces in each position.
pub const PIECES: i32 = 8;

const GEOMETRY: &Geometry<u64> = &CONNECT_FOUR.narrow();

/// Each set of cells that the pieces can fill, in ascending order. Of two mirror images, the lesser.
pub fn skylines() -> Vec<u64> {
    fn stack(occupied: u64, cols: u32, pieces: u32, skylines: &mut Vec<u64>) {
        if pieces == 0 {
            skylines.extend((occupied <= GEOMETRY.mirror(occupied)).then_some(occupied));
        } else if let Some(col) = cols.checked_sub(1) {
            for height in 0..=pieces.min(GEOMETRY.rows) {
                let column = ((1 << height) - 1) << (col * GEOMETRY.stride());
                stack(occupied | column, col, pieces - height, skylines);
            }
        }
    }
    let mut skylines = Vec::new();
    stack(0, GEOMETRY.cols, PIECES as u32, &mut skylines);
    skylines
}

/// The positions on a skyline that a game can reach and that do not end within two plies, in
/// ascending order of the mover's pieces.
pub fn positions(occupied: u64) -> impl Iterator<Item = Bitboard<u64>> {
    let next_subset = move |own: &u64| Some(own.wrapping_sub(occupied) & occupied);
    std::iter::successors(Some(0), next_subset)
        .take(1 << PIECES)
        .filter(|own| own.count() == PIECES / 2)
        .map(move |own| Bitboard::new(GEOMETRY, own, occupied))
        .filter(|it| is_open(it) && can_take_back(it.theirs(), it.occupied))
}

fn is_open(position: &Bitboard<u64>) -> bool {
    let has_line = |pieces| {
        (GEOMETRY.lines(pieces, 1) | GEOMETRY.sideways(|step| GEOMETRY.lines(pieces, step))).any()
    };
    !(position.playable(GEOMETRY) & position.own_threats).any()
        && position.safe_moves(GEOMETRY).any()
        && !has_line(position.own)
        && !has_line(position.theirs())
}

/// Whether the players can take turns to lift all their pieces off, starting with one of `last`.
fn can_take_back(last: u64, occupied: u64) -> bool {
    let tops = last & !(occupied >> 1);
    occupied == 0 || tops.each().any(|cell| can_take_back(occupied ^ last, occupied ^ cell))
}
