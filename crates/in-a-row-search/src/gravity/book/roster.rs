//! The positions of eight pieces that need a search, in a fixed order that stands in for keys.

use super::super::bits::Bits;
use super::super::position::Position;
use super::super::shape::{CONNECT_FOUR, Shape};

/// The number of pieces in each position.
pub const PIECES: i32 = 8;

const SHAPE: &Shape<u64> = &CONNECT_FOUR.narrow();

/// Each set of cells that the pieces can fill, in ascending order. Of two mirror images, the lesser.
pub fn skylines() -> Vec<u64> {
    fn stack(occupied: u64, cols: u32, pieces: u32, skylines: &mut Vec<u64>) {
        if pieces == 0 {
            skylines.extend((occupied <= SHAPE.mirror(occupied)).then_some(occupied));
        } else if let Some(col) = cols.checked_sub(1) {
            for height in 0..=pieces.min(SHAPE.rows) {
                let column = ((1 << height) - 1) << (col * SHAPE.stride());
                stack(occupied | column, col, pieces - height, skylines);
            }
        }
    }
    let mut skylines = Vec::new();
    stack(0, SHAPE.cols, PIECES as u32, &mut skylines);
    skylines
}

/// The positions on a skyline that a game can reach and that do not end within two plies, in
/// ascending order of the mover's pieces.
pub fn positions(occupied: u64) -> impl Iterator<Item = Position<u64>> {
    let next_subset = move |own: &u64| Some(own.wrapping_sub(occupied) & occupied);
    std::iter::successors(Some(0), next_subset)
        .take(1 << PIECES)
        .filter(|own| own.count() == PIECES / 2)
        .map(move |own| Position::new(SHAPE, own, occupied))
        .filter(|it| is_open(it) && can_take_back(it.theirs(), it.occupied))
}

fn is_open(position: &Position<u64>) -> bool {
    let has_line =
        |pieces| (SHAPE.lines(pieces, 1) | SHAPE.sideways(|step| SHAPE.lines(pieces, step))).any();
    !(position.playable(SHAPE) & position.own_threats).any()
        && position.safe_moves(SHAPE).any()
        && !has_line(position.own)
        && !has_line(position.theirs())
}

/// Whether the players can take turns to lift all their pieces off, starting with one of `last`.
fn can_take_back(last: u64, occupied: u64) -> bool {
    let tops = last & !(occupied >> 1);
    occupied == 0 || tops.each().any(|cell| can_take_back(occupied ^ last, occupied ^ cell))
}
